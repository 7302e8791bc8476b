"""Answers to a question in plain English, by what it is about."""
