"""What can be asked of the rules, and what comes back."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from checker.base.terms import ANY, Atom, Term, as_term
from checker.packs.statements import EVENTS, Statement

#: The engine's own names begin with a mark that a pack's cannot.
WATCHED = "'watch"
BLANK = "'any"


class Occasion(NamedTuple):
    """What is happening while the rules are asked."""

    #: A pattern for the move in hand.
    move: Term | None = None
    played: bool = False
    events: tuple[str, ...] = ()


#: Any move and any event: for asking what a rule could ever read.
WHENEVER = Occasion(ANY, True, EVENTS)


class Query(NamedTuple):
    #: Patterns of the atoms wanted. The answer may hold others of their predicates, which mean nothing.
    goals: tuple[Atom, ...] = ()
    occasion: Occasion = Occasion()
    #: Patterns with named variables. The answer holds `(WATCHED, instance)` where any atom fits, whatever stands for
    #: `ANY`. With goals, it does so only when some fact is unknown.
    watch: tuple[Atom, ...] = ()
    #: "deciding" adds the unknown facts that decide each watched instance, at twice the cost of "worlds". "exact"
    #: does so, and lets no bounds stand for a fact's values. "instances" gives each firing of each statement.
    mode: Literal["worlds", "deciding", "exact", "instances"] = "worlds"
    #: If given, only these statements derive what is watched.
    rules: frozenset[Statement] | None = None


class Answer(NamedTuple):
    #: Atoms that hold whatever the unknown facts are, and those that hold for some values of them.
    certain: frozenset[Atom] = frozenset()
    possible: frozenset[Atom] = frozenset()
    #: For each watched instance, the unknown facts of which one alone can change it.
    deciding: Mapping[Term, tuple[Atom, ...]] = {}

    def __hash__(self) -> int:
        return hash(self.possible)


def watched(pattern: Atom) -> tuple[str, Term]:
    """A watched instance as an answer holds it."""
    return WATCHED, as_term(tuple([BLANK if each is ANY else each for each in pattern]))
