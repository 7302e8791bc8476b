"""Reads a question in plain English into a query."""
