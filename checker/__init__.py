"""Casus Belli: a rules checker for board wargames.

The names below are the public API, with the attributes of the results that they return. Every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadInput", "CasusError", "Draft", "DraftLine", "Fault", "Game", "Move", "Moves", "Problem", "Report", "Result",
    "State", "Status", "Violation", "apply", "load", "merge", "new", "parse", "roll", "undo",
]  # fmt: skip

if TYPE_CHECKING:
    from checker.api import apply, load, merge, new, parse, roll, undo
    from checker.errors import BadInput, CasusError, Fault, Problem
    from checker.game import Game
    from checker.judging.results import Move, Moves, Report, Result, State, Status, Violation
    from checker.language.draft import Draft, DraftLine
else:
    # Imported on first use, so that the command can quieten the garbage collector before the heavy imports.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'checker' has no attribute {name!r}")
        modules = (
            import_module(f"checker.{module}") for module in ("errors", "judging.results", "api", "language.draft")
        )
        return next(getattr(module, name) for module in modules if hasattr(module, name))

    def __dir__() -> list[str]:
        return __all__
