"""The page's addresses: the list of games, playing a turn, and looking at a game."""
