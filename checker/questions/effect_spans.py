"""Each difference that some moves make, with its first turn and its last, as far as the calendar goes."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

from checker.base.terms import ANY, Atom, as_atom, as_term, without_numbers
from checker.judging.comparison import Side, differences
from checker.judging.figures import Contribution, Value, contributions_to
from checker.judging.referee import Referee
from checker.packs.pack import Pack, subject_of
from checker.packs.vocabulary import Fact
from checker.proving.obstacles import TURN
from checker.solving.position import Position

#: A position without the moves, and the same moment with them.
Pair: TypeAlias = tuple[Position, Position]
Item = TypeVar("Item", bound=Hashable)


class Difference(NamedTuple):
    """A part of a sum, or else another fact's two values."""

    fact: Atom
    part: Contribution | None = None
    before: Value = None
    after: Value = None
    #: Whether it is something that holds only without the moves.
    is_lost: bool = False


def side_by_side(referee: Referee, pair: Pair, alike: frozenset[str] = frozenset()) -> Iterator[tuple[Pair, Pair]]:
    """Each turn as it goes on and as it ends, until the two are the same. Facts named in `alike` are kept so."""
    while True:
        plain, supposed = pair
        shared = {name: facts for name, facts in plain.facts.items() if name in alike}
        pair = plain, Position(supposed.turn, {**supposed.without(alike).facts, **shared})
        ended = referee.close(pair[0]).after, referee.close(pair[1]).after
        yield pair, ended
        if pair[0] == pair[1] or plain.turn == referee.manifest.calendar.last:
            return
        pair = referee.advance(ended[0]).after, referee.advance(ended[1]).after


def runs(turns: Iterable[tuple[int, Iterable[Item]]]) -> list[tuple[Item, int, int | None]]:
    """Each item with the first and last turn of an unbroken run. The last is None if it is there to the end."""
    found: list[tuple[Item, int, int | None]] = []
    running: dict[Item, int] = {}
    for turn, items in turns:
        now = {item: running.pop(item, turn) for item in items}
        found += [(item, first, turn - 1) for item, first in running.items()]
        running = now
    return found + [(item, first, None) for item, first in running.items()]


def spans(referee: Referee, pair: Pair, families: Sequence[Fact]) -> list[tuple[Difference, int, int | None]]:
    """What a running total carries on is left out, with all that follows from it: it was told as it was added."""

    def turn_by_turn() -> Iterator[tuple[int, list[Difference]]]:
        sums: dict[Atom, None] = {}
        for _, (plain, supposed) in side_by_side(referee, pair, _carried(referee)):
            found = differences(Side(referee, plain), Side(referee, supposed), families)
            # Parts can differ where their total does not.
            sums |= {fact: None for fact in found if referee.manifest.facts[fact[0]].is_sum}
            others = [_of_values(referee, fact, *values) for fact, values in found.items() if fact not in sums]
            yield plain.turn, [*others, *_of_parts(referee, plain, supposed, list(sums))]

    return runs(turn_by_turn())


def _of_values(referee: Referee, fact: Atom, before: Value, after: Value) -> Difference:
    is_lost = after is None or after == "no"
    return Difference(fact, None, before, after, is_lost and not referee.manifest.facts[fact[0]].can_be_unknown)


def _of_parts(referee: Referee, plain: Position, supposed: Position, sums: Sequence[Atom]) -> list[Difference]:
    """A part that one sum takes over from another is given once, for the other."""
    if not sums:
        return []
    old, new = (contributions_to(referee, position, sums) for position in (plain, supposed))
    found = [each for fact in sums for each in _netted(fact, old[fact], new[fact])]
    held = {(each.fact[0], each.part) for each in found}
    sources = _sources(referee.pack)
    return [each for each in found if not any((name, each.part) in held for name in sources.get(each.fact[0], ()))]


def _netted(fact: Atom, old: Sequence[Contribution], new: Sequence[Contribution]) -> Iterator[Difference]:
    """A part takes the place of one whose reason differs only in its numbers."""
    gone = [part for part in old if part not in new]
    for part in (part for part in new if part not in old):
        if was := next((each for each in gone if without_numbers(each.reason) == without_numbers(part.reason)), None):
            gone.remove(was)
            part = Contribution(part.reason, *sorted((part.low - was.low, part.high - was.high)))
        if part.low or part.high:
            yield Difference(fact, part)
    yield from (Difference(fact, part, is_lost=True) for part in gone if part.low or part.high)


@lru_cache(maxsize=64)
def _sources(pack: Pack) -> dict[str, set[str]]:
    """For a sum, the others whose parts its rules read."""
    found: dict[str, set[str]] = {}
    for statement in (each for each in pack.statements if each.name == "part"):
        read = {str(as_atom(each[1])[0]) for each in statement.reads if each[0] == "part"}
        found.setdefault(subject_of(statement), set()).update(read - {subject_of(statement)})
    return found


@lru_cache(maxsize=64)
def _carried(referee: Referee) -> frozenset[str]:
    """The stored facts that hold a running total, or that the turns' own changes work out from one."""
    families = referee.manifest.facts.values()
    found = {family.start for family in families if family.start}
    reads = {
        family.name: referee.solver.reads((("becomes", as_term(family.pattern()), ANY),), TURN)
        for family in families
        if found and family.kind != "derived" and family.lasts == "lasting"
    }
    while more := {name for name, read in reads.items() if read & found} - found:
        found |= more
    return frozenset(found)
