"""Casus Belli: a rules checker for board wargames.

The names below are the public API, with the attributes of the results that they return. Every module is private.
"""

from checker.errors import BadInput, CasusError, Fault, Problem
from checker.game import Game, apply, load, new, parse
from checker.judging.results import Move, Moves, Report, Result, State, Violation

__all__ = [
    "BadInput", "CasusError", "Fault", "Game", "Move", "Moves", "Problem", "Report", "Result", "State", "Violation",
    "apply", "load", "new", "parse",
]  # fmt: skip
