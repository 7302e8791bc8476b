"""Tries every game up to some length, by every kind of step that a record can hold."""

import time
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from checker.base.terms import Term
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.proving.search import Play, turn_after
from checker.solving.position import Change, Position


class Exhausted(NamedTuple):
    #: The shortest way to a position that was wanted, if one was found.
    plays: tuple[Play, ...] | None
    #: Every game of at most this many steps was tried. A step begins a submission, from anyone and with at most one
    #: fact; or is a move; or ends the submission; or ends the turn.
    depth: int
    positions: int


class _GameState(NamedTuple):
    position: Position
    #: The senders of the submission in hand, or None between two submissions.
    senders: tuple[Term, ...] | None


def exhaust(referee: Referee, start: Position, wanted: Callable[[Position], object], seconds: float) -> Exhausted:
    first = _GameState(start, None)
    deadline, seen, depth = time.monotonic() + seconds, {_identity(first)}, 0
    layer: list[tuple[_GameState, tuple[Play, ...]]] = [(first, ())]
    while layer:
        following = []
        for state, plays in layer:
            steps = _steps_between_submissions if state.senders is None else _steps_in_submission
            for step, after in steps(referee, state):
                if (key := _identity(after)) not in seen:
                    seen.add(key)
                    if wanted(after.position):
                        return Exhausted((*plays, *step), depth, len(seen))
                    following.append((after, (*plays, *step)))
                if time.monotonic() > deadline:
                    return Exhausted(None, depth, len(seen))
        layer, depth = following, depth + 1
    return Exhausted(None, depth, len(seen))


def _identity(state: _GameState) -> object:
    held = frozenset(item for stored in state.position.facts.values() for item in stored.items())
    return state.position.turn, held, state.senders


def _all_senders(referee: Referee) -> Iterator[tuple[Term, ...]]:
    """The senders to try: nobody in particular and, if any rule asks who sends, every set of players."""
    manifest = referee.manifest
    players = manifest.players
    is_asked = any(read[0] == "sender" for statement in referee.pack.statements for read in statement.reads)
    for size in range(len(players) + 1 if is_asked else 1):
        yield from combinations(players, size)


def _reports(referee: Referee, position: Position) -> Iterator[tuple[Change, ...]]:
    yield ()
    for family in (each for each in referee.manifest.facts.values() if each.kind == "reported"):
        for fact in family.instances:
            if family.lasts != "fixed":
                yield from (((fact, value),) for value in (*family.value.values, None))
            elif position.value(family, fact) is None:
                yield from (((fact, value),) for value in family.value.values)


def _steps_between_submissions(referee: Referee, state: _GameState) -> Iterator[tuple[list[Play], _GameState]]:
    position = state.position
    if (later := turn_after(referee, position)) is not None:
        yield [Play(later.turn, None)], _GameState(later, None)
    for senders in _all_senders(referee):
        players = referee.manifest.players_of(senders)
        for facts in _reports(referee, position):
            after = referee.after_reporting(position, facts, players) if facts else position
            yield [Play(position.turn, None, facts, senders, begins=True)], _GameState(after, senders)


def _steps_in_submission(referee: Referee, state: _GameState) -> Iterator[tuple[list[Play], _GameState]]:
    manifest, position, senders = referee.manifest, state.position, state.senders or ()
    players = manifest.players_of(senders)
    for option in legal_moves(referee, position, everything=bool(senders)):
        kind = manifest.sentences.kinds[option.move[0]]
        low, high = option.span or (0, 0)
        # A listing is made for no sender, so with one every amount is judged anew.
        amounts = kind.amounts if senders and kind.amounts else range(low, high + 1)
        for move in (kind.with_amount(option.move, each) for each in amounts):
            if not players or manifest.is_made_by(move, players):
                step = referee.judge(position, move, players)
                if step.verdict == "legal":
                    yield [Play(position.turn, move, (), senders)], _GameState(step.after, senders)
    ended = referee.end_submission(position, players)
    if not ended.reasons:
        yield [], _GameState(ended.after, None)
