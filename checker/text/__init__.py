"""Results as an umpire would write them."""
