"""From one sentence to the moves that it orders."""
