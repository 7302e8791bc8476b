"""Words for results. Each kind of answer is one `outline` of lines, which the terminal, the page and a reply render."""
