"""Tries every game up to some length."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.proving.search import Play, assuming, next_turn
from checker.solving.position import Position


class Exhausted(NamedTuple):
    #: The shortest way to a position that was wanted, if one was found.
    plays: tuple[Play, ...] | None
    #: Every game of at most this many steps was tried. A step is a move or the turn's end.
    depth: int
    positions: int


def exhaust(referee: Referee, start: Position, wanted: Callable[[Position], object], seconds: float) -> Exhausted:
    deadline, seen, depth = time.monotonic() + seconds, {_key(start)}, 0
    layer: list[tuple[Position, tuple[Play, ...]]] = [(start, ())]
    while layer:
        following = []
        for position, plays in layer:
            for play, after in _steps(referee, position):
                if (key := _key(after)) not in seen:
                    seen.add(key)
                    if wanted(after):
                        return Exhausted((*plays, play), depth, len(seen))
                    following.append((after, (*plays, play)))
                if time.monotonic() > deadline:
                    return Exhausted(None, depth, len(seen))
        layer, depth = following, depth + 1
    return Exhausted(None, depth, len(seen))


def _key(position: Position) -> object:
    return position.turn, frozenset(item for stored in position.facts.values() for item in stored.items())


def _steps(referee: Referee, position: Position) -> Iterator[tuple[Play, Position]]:
    for option in legal_moves(referee, position):
        kind = referee.manifest.sentences.kinds[option.move[0]]
        low, high = option.span or (0, 0)
        for move in (kind.with_amount(option.move, amount) for amount in range(low, high + 1)):
            if (found := assuming(referee, position, move)) is not None:
                yield Play(position.turn, move, found[0]), referee.judge(found[1], move).after
    if (later := next_turn(referee, position)) is not None:
        yield Play(later.turn, None), later
