"""What judging gives back. `to_json` gives the command line's JSON.

A public field holds words, for users' programs. Our own code never reads those: beside them a result keeps the terms
and turn numbers that they stand for, in fields made by `private`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self, TypeVar, dataclass_transform

from checker.base.terms import Atom, Term
from checker.files.facts import as_typed
from checker.files.record import FORMAT
from checker.judging.referee import Verdict

T = TypeVar("T")


def private(default: T) -> T:
    """A field that JSON and `repr` leave out."""
    return field(default=default, repr=False, compare=False)


def sparse(default: T) -> T:
    """A field that JSON leaves out when it is empty."""
    return field(default=default, metadata={"sparse": True})


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class JsonFields:
    """Each subclass is a frozen dataclass, which converts to JSON field by field."""

    def __init_subclass__(cls) -> None:
        # Without a docstring, dataclass() spends time in every start-up on making one.
        cls.__doc__ = cls.__doc__ or cls.__name__
        if cls.__annotations__:
            dataclass(frozen=True)(cls)

    def to_json(self) -> dict[str, Any]:
        public = ((each, getattr(self, each.name)) for each in fields(self) if each.repr)  # type: ignore[arg-type]
        shown = ((each.name, value) for each, value in public if value or "sparse" not in each.metadata)
        return {"from" if name == "senders" else name: _plain(value) for name, value in shown}


class Document(JsonFields):
    """A command's whole output."""

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **super().to_json()}


class Note(str):
    """A sentence that goes with a verdict, with its citation. An outline shows the two apart, and so they are kept."""

    message: str
    cite: str

    def __new__(cls, message: str, cite: str = "") -> Self:
        note = super().__new__(cls, f"{message}  {bracketed(cite)}" if cite else message)
        note.message, note.cite = message, cite
        return note


class FactValue(NamedTuple):
    """A fact's path, and its value as JSON shows it."""

    path: str
    value: Any

    def __str__(self) -> str:
        return f"{self.path} = {as_typed(self.value)}"


def _plain(value: Any) -> Any:
    if isinstance(value, JsonFields):
        return JsonFields.to_json(value) if isinstance(value, Document) else value.to_json()
    if isinstance(value, (tuple, list)):
        return [_plain(each) for each in value]
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return str(value) if isinstance(value, Note) else value


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    found = set(verdicts)
    return "illegal" if "illegal" in found else "depends" if "depends" in found else "legal"


def bracketed(cite: str) -> str:
    """A citation in parentheses, with any of its own made square."""
    return f"({cite.replace('(', '[').replace(')', ']')})"


class Violation(JsonFields):
    """A rule that is broken or at stake."""

    rule: str
    cite: str
    message: str
    #: Our interpretation, where the rule rests on one.
    reading: str | None = sparse(None)
    #: The table's rulings that the rule follows, as "name: value".
    rulings: tuple[str, ...] = sparse(())
    #: For a missing prerequisite, the whole chain and how far the game has come.
    chain: str | None = sparse(None)
    #: The reason's arguments. Two rules with the same arguments speak of one duty.
    about: tuple[object, ...] = private(())
    rulings_in_words: tuple[str, ...] = private(())


class Unknown(JsonFields):
    """A fact that the table must report, and the values that it can take."""

    fact: str
    about: str
    choices: tuple[str, ...] = sparse(())
    range: tuple[int, int] | None = sparse(None)
    #: The question in a player's words, and the sentences that answer it. One may have a blank to fill in.
    question: str = ""
    answers: tuple[str, ...] = ()
    #: At a strict table, who may answer.
    who: tuple[str, ...] = sparse(())
    who_terms: tuple[Term, ...] = private(())


class Part(JsonFields):
    """One term of a figure. If unknown facts bear on it, it lies between `amount` and `up_to`."""

    rule: str
    cite: str
    message: str
    amount: int
    up_to: int
    #: The reason's arguments.
    about: tuple[object, ...] = private(())


class Result(JsonFields):
    """The verdict on a move or, with `move` None, a finding about a claim or a whole submission."""

    turn: str
    move: str | None
    file: str
    line: int
    verdict: Verdict
    violations: tuple[Violation, ...] = ()
    depends_on: tuple[str, ...] = ()
    unknowns: tuple[Unknown, ...] = sparse(())
    notes: tuple[Note, ...] = sparse(())
    #: The umpire's reason, where an override made the move legal.
    allowed: str | None = sparse(None)
    fact: str | None = None
    claimed: Any = None
    actual: Any = None
    parts: tuple[Part, ...] = sparse(())
    #: The player's words, where they were not the exact sentence.
    written: str | None = sparse(None)
    #: For an order that waits, what it waits for.
    waits_for: str | None = sparse(None)
    #: The rules that would govern such a move, and that the pack lacks.
    not_checked: tuple[str, ...] = sparse(())
    #: For a report that the rules refuse, its sentence.
    reported: str | None = sparse(None)
    term: Atom = private(())
    turn_number: int = private(0)

    @property
    def subject(self) -> str | None:
        """The move, the report or the claimed fact. A finding about a whole submission has none."""
        return self.move or self.reported or self.fact

    @property
    def is_against_the_table(self) -> bool:
        """Whether it is about who sent what and when, which is no rule of the game."""
        return any(each.rule in ("table", "sender") for each in self.violations)

    def to_json(self) -> dict[str, Any]:
        claim_only = () if self.fact else ("fact", "claimed", "actual")
        return {name: value for name, value in super().to_json().items() if name not in claim_only}


class Remark(JsonFields):
    """A line that is not a verdict: a fact reported, a claim found right, a move presumed, a line skipped."""

    kind: str
    turn: str
    file: str
    line: int
    message: str
    #: How many of the report's results were judged before it. Lines cannot tell: a whole game may stand on one.
    after: int = 0
    #: For a fact or a claim, whose message gives its path: the same as a sentence.
    in_words: str | None = sparse(None)
    fact: str | None = private(None)


class Report(Document):
    verdict: Verdict
    #: Duties still to be done before the turn in play can close.
    pending: tuple[Violation, ...]
    results: tuple[Result, ...]
    remarks: tuple[Remark, ...]
    game: str
    #: Who sent a submitted turn, or whose moves it holds.
    senders: tuple[str, ...] = field(default=(), kw_only=True, metadata={"sparse": True})


class Move(JsonFields):
    move: str
    verdict: Verdict
    violations: tuple[Violation, ...] = ()
    depends_on: tuple[str, ...] = ()
    #: For a move with an amount, the lowest and highest that have this verdict.
    range: tuple[int, int] | None = sparse(None)
    term: Atom = private(())


class Moves(Document):
    turn: str
    moves: tuple[Move, ...]
    warnings: tuple[str, ...] = sparse(())


class State(Document):
    turn: str
    #: Nested as in files. A value that turns on unknown facts is a mapping with the key "depends_on".
    facts: Mapping[str, Any] = field(default_factory=dict)
    warnings: tuple[str, ...] = sparse(())


class Awaited(JsonFields):
    #: A player, a side or the Umpire.
    who: str
    message: str
    cite: str
    who_term: Term = private("")
    #: Who is awaited, and then the `about` of the violation that gives the reason.
    about: tuple[object, ...] = private(())


class Status(Document):
    #: The turn to send for: the next one, once everyone has been heard in this.
    turn: str
    waiting_for: tuple[str, ...]
    pending: tuple[Violation, ...]
    fingerprint: str
    awaited: tuple[Awaited, ...]
    table: str
    #: How the game ended, once it has.
    over: str | None
    reminders: tuple[str, ...] = sparse(())
    warnings: tuple[str, ...] = sparse(())
    #: A sentence for each roll that was taken back since the last recorded turn began.
    taken_back: tuple[str, ...] = sparse(())
    turn_number: int = private(0)
