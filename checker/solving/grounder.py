"""The one place that runs clingo: program text in, atoms out.

Run as a script, this file is the sandbox's child process. So it imports nothing else of the engine.
"""

import json
import operator
import os
import re
import sys
import threading
import time
from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple

import clingo

#: The child's exit status when it reaches a limit.
OUT_OF_TIME, OUT_OF_MEMORY = 71, 72
_LARGEST = 2**31 - 1
_OPERATIONS = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "pow": operator.pow}
_TOKEN = re.compile(r"([^(),]*\()|(-?\d+)|([^(),]+)|\)")
_MOST_KEPT = 200_000
#: clingo interns its symbols and never frees them, so each is written out once, and known again by its handle.
_texts: dict[int, str] = {}


class Solved(NamedTuple):
    #: Atoms shown in every answer set, and in some. Both are None when there is no answer set.
    certain: list[Any] | None
    possible: list[Any] | None
    #: What clingo found wrong with the program, if anything.
    errors: list[str]

    def with_terms(self) -> "Solved":
        """The same, with each atom's text read as a term."""
        certain, possible = (texts and list(map(_atom, texts)) for texts in (self.certain, self.possible))
        return Solved(certain, certain if possible is None else possible, self.errors)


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
    return _as_texts(program, worlds).with_terms()


def _as_texts(program: str, worlds: bool) -> Solved:
    """Atoms leave clingo as text: walking a symbol from Python takes three times as long as reading its text."""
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
        return Solved(certain, None, errors)
    settings = control.configuration.solve
    assert isinstance(settings, clingo.Configuration)
    settings.enum_mode = "brave"
    return Solved(certain, _last_model(control), errors)


def _last_model(control: clingo.Control) -> list[str] | None:
    # No callback, for clingo ends the process if one raises, as any may on Ctrl+C.
    with control.solve(yield_=True) as handle:
        while handle.model():
            handle.resume()
        if (last := handle.last()) is None:
            return None
        symbols = last.symbols(shown=True)
    if len(_texts) > _MOST_KEPT:
        _texts.clear()
    return [_texts.get(each._rep) or _texts.setdefault(each._rep, str(each)) for each in symbols]


@lru_cache(maxsize=_MOST_KEPT)
def _atom(text: str) -> tuple[Any, ...]:
    """An atom from its text. A pack holds no strings, so brackets and commas alone give it its shape."""
    unclosed: list[list[Any]] = [[]]
    for opening, number, name in _TOKEN.findall(text):
        if opening:
            unclosed.append([sys.intern(opening[:-1])])
        else:
            term = int(number) if number else sys.intern(name) if name else tuple(unclosed.pop())
            unclosed[-1].append(term)
    whole = unclosed[0][0]
    return whole if type(whole) is tuple else (whole,)


def _serve(megabytes: int) -> None:
    """Solve one program for each line of input, within limits of memory and time."""
    if sys.platform == "linux":
        import resource

        inherited = resource.getrlimit(resource.RLIMIT_AS)[0]
        if inherited == resource.RLIM_INFINITY or inherited > megabytes << 20:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    watchdog = _Watchdog()
    # A file of its own is always buffered, and so finishes a write that a signal cuts short. sys.stdout may not be.
    with open(sys.stdout.fileno(), "w", encoding="ascii") as replies:
        for line in sys.stdin:
            program, worlds, clock, seconds = json.loads(line)
            watchdog.limit = clock, getattr(time, clock)() + seconds
            try:
                solved = _as_texts(program, worlds)
            except MemoryError:
                os._exit(OUT_OF_MEMORY)
            watchdog.limit = None
            if any("bad_alloc" in error for error in solved.errors):
                os._exit(OUT_OF_MEMORY)
            print(json.dumps(solved), file=replies, flush=True)


class _Watchdog:
    """Ends the process at a limit of time, since nothing else can stop clingo's grounder."""

    def __init__(self) -> None:
        #: The name of a clock in `time`, and the reading that it must not pass.
        self.limit: tuple[str, float] | None = None
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        while True:
            time.sleep(0.1)
            if (limit := self.limit) and getattr(time, limit[0])() > limit[1]:
                os._exit(OUT_OF_TIME)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
