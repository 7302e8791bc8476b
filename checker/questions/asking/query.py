"""A question as the evaluator takes it. Plain English, the page's form and an assistant all come down to one."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from checker.base.terms import ANY, Atom, Term
from checker.files.record import Entry, Stated
from checker.packs.charts import Chart
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Domain, Fact

Subject: TypeAlias = Literal[
    "verdict", "needs", "effects", "plan", "record", "figure", "chart", "rule", "moves", "status", "state", "graph"
]
Operation: TypeAlias = Literal[
    "value", "yes/no", "which", "none", "count", "sum", "difference", "most", "least", "when", "why"
]
#: These run over a key that the question leaves open.
LISTING = ("which", "none", "count", "most", "least")
#: A move to play, a fact to set, or a turn to move on to.
Supposition: TypeAlias = Entry | Stated | int
Source: TypeAlias = MoveKind | Fact | Chart


def domains_of(source: Source) -> tuple[Domain, ...]:
    if isinstance(source, Chart):
        return tuple(source.fields.values())
    return source.domains if isinstance(source, MoveKind) else source.keys


def name_of(source: Source) -> str:
    if isinstance(source, Chart):
        return source.predicate
    return source.id if isinstance(source, MoveKind) else source.name


class Topic(NamedTuple):
    """Some moves of one kind, facts of one family or cells of one chart."""

    source: Source
    #: For each key, the values asked about. An empty tuple stands for any.
    keys: tuple[tuple[Term, ...], ...]

    @property
    def patterns(self) -> list[Atom]:
        return list(product([name_of(self.source)], *(values or (ANY,) for values in self.keys)))

    @property
    def open_keys(self) -> list[int]:
        return [at for at, values in enumerate(self.keys) if not values]

    @property
    def open_names(self) -> list[int]:
        """The places of the open keys, other than a move's amount."""
        amount_at = self.source.amount_at if isinstance(self.source, MoveKind) else None
        return [at for at in self.open_keys if at + 1 != amount_at]  # An atom has its name in place 0.

    @property
    def is_several(self) -> bool:
        return any(len(values) != 1 for values in self.keys)

    def with_key(self, at: int, values: tuple[Term, ...]) -> Topic:
        return self._replace(keys=(*self.keys[:at], values, *self.keys[at + 1 :]))


@dataclass(frozen=True)
class AskedQuery:
    subject: Subject
    operation: Operation = "value"
    move: Topic | None = None
    #: The figure or chart asked about; or, for a move's effects, the figure to watch.
    figure: Topic | None = None
    turn: int | None = None
    scenario: Term | None = None
    supposed: tuple[Supposition, ...] = ()
    #: Recorded moves to leave out.
    struck: tuple[Atom, ...] = ()
    #: The face that a die is taken to show.
    face: int | None = None
    #: For "moves" and "figure", whose doing.
    player: Term | None = None
    #: For "rule", the passages by their numbers in the pack's library.
    passages: tuple[int, ...] = ()
    #: The rule's number, if the question gave one.
    cited: str = ""
