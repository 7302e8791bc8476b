"""The one place that runs clingo: program text in, atoms out. The sandbox's child loads this file alone."""

import operator
import re
from collections import Counter
from typing import Any, NamedTuple

import clingo

_LARGEST = 2**31 - 1
_OPERATIONS = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "pow": operator.pow}
#: clingo interns its symbols and never frees them, so each is converted once, and known again by its handle.
_terms: dict[int, Any] = {}


class Solved(NamedTuple):
    #: Atoms shown in every answer set, and in some. Both are None when there is no answer set.
    certain: list[Any] | None
    possible: list[Any] | None
    #: What clingo found wrong with the program, if anything.
    errors: list[str]


class _Arithmetic:
    """What an outside pack's operators call, since clingo's own wrap round at 32 bits without a word."""

    def __init__(self, errors: list[str]) -> None:
        self.errors = errors
        self.totals: Counter[clingo.Symbol] = Counter()

    def _within(self, line: clingo.Symbol, number: int) -> list[clingo.Symbol]:
        if abs(number) <= _LARGEST:
            return [clingo.Number(number)]
        self.errors[:] = self.errors or [f"<block>:{line}: error: the arithmetic passes 32 bits"]
        return []

    def calc(self, line: clingo.Symbol, name: clingo.Symbol, *operands: clingo.Symbol) -> list[clingo.Symbol]:
        if any(each.type != clingo.SymbolType.Number for each in operands):
            self.errors[:] = self.errors or [
                f"<block>:{line}: info: operation undefined:\n{operands[0]}, {operands[1]}"
            ]
            return []
        left, right = (each.number for each in operands)
        if name.name == "pow":
            right = right if abs(right) < 40 else (40 + right % 2) * (1 if right > 0 else -1)
            if right < 0:  # clingo's own rule for what is no whole number.
                if left == 0:
                    self.errors.append(f"<block>:{line}: info: operation undefined:\n0**{right}")
                return [clingo.Number(0)]
        return self._within(line, _OPERATIONS[name.name](left, right))

    def weight(self, line: clingo.Symbol, weight: clingo.Symbol, *_: clingo.Symbol) -> list[clingo.Symbol]:
        self.totals[line] += abs(weight.number) if weight.type == clingo.SymbolType.Number else 0
        return [weight] * len(self._within(line, self.totals[line]))


def run(program: str, worlds: bool) -> Solved:
    """Solve for one answer set or, with `worlds`, for the consequences of all of them."""
    errors: list[str] = []

    def log(_: object, message: str) -> None:
        # That #sum+ leaves out a negative weight is its meaning, and no fault.
        if len(errors) < 20 and not re.search(r"tuple ignored:\s+-\d", message):
            errors.append(message)

    # An undefined operation drops its rule, and with it perhaps a violation. No other warning may crowd that one out.
    options = ["--warn=none", "--warn=operation-undefined", *(["--models=0", "--enum-mode=cautious"] if worlds else [])]
    control = clingo.Control(options, logger=log, message_limit=_LARGEST)
    try:
        control.add("base", [], program)
        control.ground([("base", [])], _Arithmetic(errors) if "@" in program else None)
    except RuntimeError as error:
        return Solved(None, None, errors or [str(error)])
    if errors:
        return Solved(None, None, errors)
    certain = _last_model(control)
    if not worlds:
        return Solved(certain, certain, errors)
    settings = control.configuration.solve
    assert isinstance(settings, clingo.Configuration)
    settings.enum_mode = "brave"
    return Solved(certain, _last_model(control), errors)


def _last_model(control: clingo.Control) -> list[Any] | None:
    # No callback, for clingo ends the process if one raises, as any may on Ctrl+C.
    symbols = None
    with control.solve(yield_=True) as handle:
        for model in handle:
            symbols = model.symbols(shown=True)
    atoms = None if symbols is None else [_terms.get(each._rep) or _term(each) for each in symbols]
    return atoms and [atom if type(atom) is tuple else (atom,) for atom in atoms]


def _term(symbol: clingo.Symbol) -> Any:
    if symbol.type != clingo.SymbolType.Function:
        return symbol.number if symbol.type == clingo.SymbolType.Number else str(symbol)
    name = symbol.name if symbol.positive else f"-{symbol.name}"
    arguments = [_terms.get(each._rep) or _term(each) for each in symbol.arguments]
    if len(_terms) > 200_000:
        _terms.clear()
    term = _terms[symbol._rep] = (name, *arguments) if arguments or name in ("", "-") else name
    return term
