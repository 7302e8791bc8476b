"""The one place that runs clingo: program text in, atoms as text out."""

from __future__ import annotations

from typing import NamedTuple

import clingo


class Solved(NamedTuple):
    #: Atoms shown in every answer set, and in some. Both are None when there is no answer set.
    certain: list[str] | None
    possible: list[str] | None
    #: What clingo found wrong with the program, if anything.
    errors: list[str]


def run(program: str, worlds: bool) -> Solved:
    """Solve for one answer set or, with `worlds`, for the consequences of all of them."""
    errors: list[str] = []

    def log(code: clingo.MessageCode, message: str) -> None:
        # An undefined operation drops its rule silently, and with it perhaps a violation.
        if code in (clingo.MessageCode.RuntimeError, clingo.MessageCode.OperationUndefined):
            errors.append(message)

    control = clingo.Control(["--warn=no-atom-undefined"], logger=log, message_limit=1000)
    try:
        control.add("base", [], program)
        control.ground([("base", [])])
    except RuntimeError as error:
        return Solved(None, None, errors or [str(error)])
    if errors:
        return Solved(None, None, errors)
    if not worlds:
        atoms = _last_model(control)
        return Solved(atoms, atoms, errors)
    settings = control.configuration.solve
    assert isinstance(settings, clingo.Configuration)
    settings.models = 0
    settings.enum_mode = "cautious"
    certain = _last_model(control)
    settings.enum_mode = "brave"
    return Solved(certain, _last_model(control), errors)


def _last_model(control: clingo.Control) -> list[str] | None:
    models: list[list[str]] = []
    control.solve(on_last=lambda model: models.append([str(symbol) for symbol in model.symbols(shown=True)]))
    return models[0] if models else None
