"""Checks on rule data, for those who write packs."""
