"""What a server keeps beside the game files: which game is which, drafts, seats, and what each seat has been told."""
