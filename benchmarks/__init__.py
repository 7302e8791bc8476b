"""Measures the product beside a hand-written adjudicator and the import floor."""
