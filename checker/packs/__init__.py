"""Packs: a declared vocabulary and the rules that use it."""
