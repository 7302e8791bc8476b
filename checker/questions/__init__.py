"""Answers to rules questions, from the rules that judge a turn."""
