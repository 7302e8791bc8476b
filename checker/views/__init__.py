"""What to show, worked out once. The terminal, the reply and the page only lay it out."""
