"""Which values of the unknown facts make a `depends` move legal."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.judging.referee import Referee
from checker.solving.position import Position

_MOST_WORLDS = 512


class Condition(NamedTuple):
    fact: Atom
    #: The values that will do, given the way's other conditions.
    values: Sequence[Term]
    #: Of those, the one that asks least.
    least: Term


def ways(
    referee: Referee, position: Position, move: Atom, deciding: Sequence[Atom], most: int = 4
) -> list[list[Condition]]:
    """Sets of conditions, each of which is enough."""
    families, monotone = referee.manifest.facts, referee.monotone(position, move)

    def legal(world: Mapping[Atom, Term]) -> bool:
        return referee.judge(position.changed(world.items(), families), move).verdict == "legal"

    def to_try(fact: Atom) -> Sequence[Term]:
        values = families[fact[0]].value.values
        return (values[0], values[-1]) if families[fact[0]] in monotone else values

    def widened(world: Mapping[Atom, Term], fact: Atom, earlier: Sequence[Condition]) -> Condition:
        """All the values that will do for a fact, whichever of theirs the earlier conditions take."""
        values = families[fact[0]].value.values
        tried = [[each.least] if families[each.fact[0]] in monotone else each.values for each in earlier]
        others = [dict(zip((each.fact for each in earlier), choice, strict=True)) for choice in product(*tried)]

        def will_do(value: Term) -> bool:
            return all(legal({**world, **other, fact: value}) for other in others)

        if families[fact[0]] not in monotone:
            return Condition(fact, list(filter(will_do, values)), world[fact])
        upwards = world[fact] == values[-1]
        edge = bisect_left(values, True, key=lambda value: will_do(value) == upwards)
        return Condition(fact, values[edge:] if upwards else values[:edge], values[edge if upwards else edge - 1])

    found: list[list[Condition]] = []
    for values in islice(product(*map(to_try, deciding)), _MOST_WORLDS):
        world = dict(zip(deciding, values, strict=True))
        if any(all(world[each.fact] in each.values for each in way) for way in found) or not legal(world):
            continue
        for fact in deciding:
            if legal(rest := {other: value for other, value in world.items() if other != fact}):
                world = rest
        way: list[Condition] = []
        for fact in world:
            way.append(widened(world, fact, way))
        found.append(way)
        if len(found) == most:
            break
    return found
