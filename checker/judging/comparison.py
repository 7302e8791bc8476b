"""The figures in which two positions differ, and so what each face of a die would bring."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from checker.base.terms import Atom
from checker.judging import wording
from checker.judging.awaiting import awaited_rolls
from checker.judging.figures import Uncertain, Value, evaluate
from checker.judging.referee import Referee
from checker.judging.results import JsonFields, Note
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Fact
from checker.solving.position import Change, Position
from checker.solving.queries import Occasion

#: Facts with their values on two sides.
Pairs: TypeAlias = dict[Atom, tuple[Value, Value]]


class Side(NamedTuple):
    """A position, and the rules by which it is read."""

    referee: Referee
    position: Position

    def values(self, names: Sequence[str]) -> dict[Atom, Value]:
        declared = self.referee.manifest.facts
        patterns = (declared[name].pattern() for name in names if name in declared)
        return evaluate(self.referee, self.position, patterns, deciding=False)


class FactChange(JsonFields):
    fact: str
    before: Any
    after: Any


class DieOutcome(JsonFields):
    #: The rolls that give it.
    moves: tuple[str, ...]
    faces: tuple[int, ...]
    out_of: int
    chance: float
    notes: tuple[Note, ...]
    changes: tuple[FactChange, ...]


def lasting_facts(manifest: Manifest) -> list[Fact]:
    return [family for family in manifest.facts.values() if family.lasts in ("lasting", "fixed")]


def differing(one: Position, other: Position) -> frozenset[str]:
    """The names of the stored facts in which two positions differ."""
    return frozenset(name for name in {*one.facts, *other.facts} if one.facts.get(name) != other.facts.get(name))


def differences(one: Side, other: Side, families: Iterable[Fact], also: Container[str] = ()) -> Pairs:
    """The facts of these families that differ, and every fact of those named in `also`.

    Deciding facts are left out: `explained` finds them for the few values that are shown.
    """
    changed, reads = differing(one.position, other.position), one.referee.solver.reads
    is_alike = one.referee == other.referee and one.position.turn == other.position.turn
    wanted = [
        family.name
        for family in families
        if not family.internal
        if not is_alike or family.name in also or changed & reads((family.atom(family.pattern()),), Occasion())
    ]
    before, after = one.values(wanted), other.values(wanted)
    pairs = {fact: (before.get(fact), after.get(fact)) for fact in after | before}
    return {fact: pair for fact, pair in pairs.items() if pair[0] != pair[1] or fact[0] in also}


def explained(one: Side, other: Side, pairs: Pairs) -> Pairs:
    """The same differences, each uncertain value with its deciding facts."""
    before = evaluate(*one, (fact for fact, (old, _) in pairs.items() if isinstance(old, Uncertain)))
    after = evaluate(*other, (fact for fact, (_, new) in pairs.items() if isinstance(new, Uncertain)))
    return {fact: (before.get(fact, old), after.get(fact, new)) for fact, (old, new) in pairs.items()}


def new_gaps(turns: Iterable[tuple[Side, Side]], families: Sequence[Fact]) -> Iterator[Pairs]:
    """For each turn of two courses of a game, the facts whose difference is not what it was the turn before."""
    gaps: dict[Atom, object] = {}
    for one, other in turns:
        found = differences(one, other, families, also={fact[0] for fact in gaps})
        news = {fact: pair for fact, pair in found.items() if _gap(*pair) != gaps.get(fact)}
        gaps |= {fact: _gap(*pair) for fact, pair in news.items()}
        yield explained(one, other, news)


def bounds_of(value: Value) -> tuple[int | None, int | None]:
    if isinstance(value, Uncertain):
        return value.low, value.high
    return (value, value) if isinstance(value, int) else (None, None)


def outcomes(referee: Referee, before: Position | None, after: Position) -> tuple[DieOutcome, ...]:
    """The results of the roll that a move between these positions calls for, if the rules give it any.

    With no position before, it is whatever roll is awaited.
    """
    manifest = referee.manifest
    rolls = [] if before is not None and awaited_rolls(referee, before) else awaited_rolls(referee, after)
    alike: dict[tuple[tuple[Atom, ...], tuple[Change, ...]], list[Atom]] = {}
    for roll in rolls:
        step = referee.judge(after, roll)
        alike.setdefault((step.notes, step.changes), []).append(roll)
    found = []
    for (notes, changes), moves in alike.items():
        sides = Side(referee, after), Side(referee, after.changed(changes, manifest.facts))
        changed = tuple(
            FactChange(manifest.path(fact), *(wording.value(manifest, fact, each) for each in pair))
            for fact, pair in explained(*sides, differences(*sides, lasting_facts(manifest))).items()
        )
        faces = tuple(part for move in moves for part in move if isinstance(part, int))
        said = tuple(wording.note(referee.pack, reason) for reason in notes)
        sentences = tuple(map(manifest.sentences.write, moves))
        found.append(DieOutcome(sentences, faces, len(rolls), round(len(moves) / len(rolls), 4), said, changed))
    return tuple(found) if any(each.notes or each.changes for each in found) else ()


def _gap(before: Value, after: Value) -> object:
    if before == after:
        return None
    (old_low, old_high), (new_low, new_high) = bounds_of(before), bounds_of(after)
    if old_low is None or old_high is None or new_low is None or new_high is None:
        return before, after
    return new_low - old_low, new_high - old_high
