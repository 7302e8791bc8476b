"""Verdicts, legal moves and figures, for one step or a whole record."""
