"""The two ways in which a command ends without a verdict."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias
from unicodedata import category

#: The sorts of problem that code must tell apart. Those with a hyphen are also checks of `lint`.
Code: TypeAlias = Literal[
    "other", "no_such_move", "rules_not_loaded", "ambiguous-alias", "integrity-constraint", "rule-id", "unsafe-variable"
]


@dataclass(frozen=True)
class Problem:
    """What is wrong, where, and what to do about it."""

    message: str
    #: What anyone can do about it. It names no command, since the page and a mailed reply show it.
    advice: str | None = None
    file: str | None = None
    line: int | None = None
    #: For an open line of a draft, the readings to choose from, each a list of exact sentences; and its words.
    candidates: tuple[tuple[str, ...], ...] | None = None
    written: str | None = None
    #: What can be done about it with a command or an option.
    terminal_hint: str | None = None
    code: Code = "other"

    @property
    def hint(self) -> str | None:
        """The advice and the terminal hint together."""
        return " ".join(filter(None, (self.advice, self.terminal_hint))) or None

    def __str__(self) -> str:
        place = ":".join(printable(str(part)) for part in (self.file, self.line) if part is not None)
        return (f"{place}: " if place else "") + self.message + (f"\n    {self.hint}" if self.hint else "")


def problem_data(problem: Problem) -> dict[str, Any]:
    data = {"file": problem.file, "line": problem.line, "message": problem.message, "hint": problem.hint}
    if problem.candidates is not None:
        return {**data, "candidates": problem.candidates, "written": problem.written}
    return data


class CasusError(Exception):
    """An error that carries every problem found in one run."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadInput(CasusError):
    """A file, move or question cannot be read. Nothing was judged or changed."""

    #: For a game file with bad lines, its `Pack` if that is known: a turn sent for it can still be read.
    pack: Any = None

    def __init__(self, *problems: Problem, draft: Any = None, report: Any = None) -> None:
        super().__init__(*problems)
        #: For a turn that a person has yet to confirm or make plain: its `Draft`, and any `Report` on it as read.
        self.draft, self.report = draft, report

    def as_read(self) -> dict[str, Any]:
        """The JSON of what was read. The turn is not whole, so its verdict is "open", whatever its moves' are."""
        judged = {**self.report.to_json(), "verdict": "open"} if self.report else {}
        return judged | ({"draft": self.draft.to_json()} if self.draft else {})


class Fault(CasusError):
    """A pack is broken, or a limit of time or memory was reached. It says nothing about the move."""


class Incoherent(Fault):
    """The rules give no one sensible result in a position, which an override or a start may have led to."""


def bad(
    message: str,
    advice: str | None = None,
    file: str | None = None,
    line: int | None = None,
    *,
    terminal_hint: str | None = None,
    code: Code = "other",
) -> BadInput:
    return BadInput(Problem(message, advice, file, line, terminal_hint=terminal_hint, code=code))


def fault(message: str, advice: str | None = None, file: str | None = None, line: int | None = None) -> Fault:
    return Fault(Problem(message, advice, file, line))


def broken_pack(message: str, pack: str) -> Fault:
    """The fault for a mistake in the rules that `lint` would have found."""
    return Fault(Problem(message, terminal_hint=f"Run `casus lint` on {pack}."))


class Problems:
    """Gathers a file's problems, so that one run reports every bad line."""

    MOST = 200

    def __init__(self, file: str | None) -> None:
        self.file = file
        self.found: list[Problem] = []

    def add(self, line: int | None, message: str, advice: str | None = None) -> None:
        self.keep(Problem(message, advice, self.file, line))

    def keep(self, problem: Problem) -> None:
        self.found.append(problem)
        if len(self.found) >= self.MOST:
            raise BadInput(*self.found, Problem(f"stopped after {self.MOST} problems", "Fix these first.", self.file))

    @contextmanager
    def at(self, line: int | None) -> Iterator[None]:
        """Note any bad input raised inside against `line`, and carry on after the block."""
        try:
            yield
        except BadInput as error:
            if len(self.found) >= self.MOST:
                raise
            for problem in error.problems:
                self.keep(replace(problem, file=self.file, line=problem.line or line))

    def raise_any(self) -> None:
        if self.found:
            raise BadInput(*sorted(self.found, key=lambda problem: problem.line or 0))


def quote(text: str) -> str:
    """A user's words for a message: shortened, and with nothing that a terminal would obey."""
    shown = text if len(text) <= 80 else text[:77] + "..."
    return f'"{printable(shown)}"'


def printable(text: str) -> str:
    """The text with escapes for what a terminal would obey or hide. Tabs, wide spaces and emoji joiners are kept."""
    if text.isprintable():
        return text
    kept = {each for each in text if each.isprintable() or category(each) == "Zs" or each in "\t\u200c\u200d"}
    return "".join(each if each in kept else ascii(each)[1:-1] for each in text)


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    found = get_close_matches(word[:80].casefold(), folded, n=1, cutoff=cutoff)
    return folded[found[0]] if found else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """Advice for an unknown word: the nearest choice, or else all of them."""
    choices = list(choices)
    if close := nearest(word, choices):
        return f'Did you mean "{close}"?'
    if not choices:
        return "There is none to choose here; leave it out."
    return f"Choose from: {', '.join(choices[:40])}{', ...' if len(choices) > 40 else ''}."
