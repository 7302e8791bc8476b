"""lint, test, prove and diff."""
