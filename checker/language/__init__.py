"""Reads a player's words as moves and facts. Plain English is known here; a game's own words are in its pack."""
