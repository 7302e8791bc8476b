"""The page's addresses: the list of games, playing a turn, looking at a game, and keeping it."""
