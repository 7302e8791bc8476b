"""The local page and the HTML report. It needs the serve extra, and nothing else in the package imports it."""
