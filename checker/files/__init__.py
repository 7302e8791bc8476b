"""Game and turn files: text in, checked records out, and back again."""
