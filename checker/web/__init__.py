"""The local page and the HTML report. Only the commands `serve` and `report` import it."""
