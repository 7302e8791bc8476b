"""The one place that runs clingo: program text in, atoms out.

Run as a script, this file is the sandbox's child process. So it imports nothing else of the engine.
"""

import json
import math
import operator
import re
import sys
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


class _CheckedArithmetic:
    """The functions that replace an outside pack's operators, since clingo's own silently wrap round at 32 bits."""

    def __init__(self, errors: list[str]) -> None:
        self.errors = errors
        self.totals: Counter[clingo.Symbol] = Counter()

    def _within(self, line: clingo.Symbol, number: int) -> list[clingo.Symbol]:
        if abs(number) <= _LARGEST:
            return [clingo.Number(number)]
        return self._fail(line, "error: the arithmetic passes 32 bits")

    def _fail(self, line: clingo.Symbol, message: str) -> list[clingo.Symbol]:
        """Keep the first error, in the form of clingo's own, and give no value."""
        if not self.errors:
            self.errors.append(f"<block>:{line}: {message}")
        return []

    def calc(self, line: clingo.Symbol, name: clingo.Symbol, *operands: clingo.Symbol) -> list[clingo.Symbol]:
        if any(each.type != clingo.SymbolType.Number for each in operands):
            return self._fail(line, f"info: operation undefined:\n{operands[0]}, {operands[1]}")
        left, right = (each.number for each in operands)
        if name.name == "pow":
            if abs(right) >= 40:  # Any larger exponent of the same sign and parity has the same outcome.
                right = (40 + right % 2) * (1 if right > 0 else -1)
            if right < 0:  # clingo's own rule for what is no whole number.
                if left == 0:
                    self.errors.append(f"<block>:{line}: info: operation undefined:\n0**{right}")
                return [clingo.Number(0)]
        return self._within(line, _OPERATIONS[name.name](left, right))

    def weight(self, line: clingo.Symbol, weight: clingo.Symbol, *_: clingo.Symbol) -> list[clingo.Symbol]:
        self.totals[line] += abs(weight.number) if weight.type == clingo.SymbolType.Number else 0
        return [weight] if self._within(line, self.totals[line]) else []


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
        control.ground([("base", [])], _CheckedArithmetic(errors) if "@" in program else None)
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


def _serve(megabytes: int) -> None:
    """Solve one program for each line of input, within a limit of memory."""
    if sys.platform == "linux":
        import resource

        inherited = resource.getrlimit(resource.RLIMIT_AS)[0]
        if inherited == resource.RLIM_INFINITY or inherited > megabytes << 20:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    for line in sys.stdin:
        program, worlds, seconds = json.loads(line)
        _die_after(math.ceil(seconds) + 2)
        solved = run(program, worlds)
        _die_after(0)
        if any("bad_alloc" in error for error in solved.errors):
            return
        print(json.dumps(solved), flush=True)


def _die_after(seconds: int) -> None:
    """The parent keeps the time limit. This ends a runaway whose parent was killed first."""
    if sys.platform != "win32":
        import signal

        signal.alarm(seconds)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
