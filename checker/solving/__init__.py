"""From a position and a question to a small ASP program, and from clingo back to plain values."""
