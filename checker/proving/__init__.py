"""What can and cannot be reached: searches that step the rules, and induction over one step of them."""
