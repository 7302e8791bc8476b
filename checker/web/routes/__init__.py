"""The page's addresses: playing a turn, looking at a game, keeping the games, and seating their players."""
