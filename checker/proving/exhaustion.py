"""Tries every game up to some length, by every kind of step that a record can hold."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, combinations
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.packs.pack import UMPIRE
from checker.proving.search import Play, turn_after
from checker.solving.position import Change, Position


class Reached(NamedTuple):
    position: Position
    #: The senders of the submission in hand, or None between two submissions.
    senders: tuple[Term, ...] | None = None
    plays: tuple[Play, ...] = ()
    #: A step begins a submission, from anyone and with at most one fact; or is a move; or ends a submission or a turn.
    steps: int = 0


def every_position(referee: Referee, start: Position) -> Iterator[Reached]:
    """Each position that a game can reach, by its shortest way, and the nearest first."""
    waiting, seen = deque([Reached(start)]), set()
    yield waiting[0]
    while waiting:
        position, senders, plays, steps = waiting.popleft()
        for one in _between_submissions(referee, position) if senders is None else _sending(referee, position, senders):
            held = frozenset(item for stored in one.position.facts.values() for item in stored.items())
            if (key := (one.position.turn, held, one.senders)) not in seen:
                seen.add(key)
                waiting.append(one._replace(plays=plays + one.plays, steps=steps + 1))
                yield waiting[-1]


def legal_steps(
    referee: Referee, position: Position, senders: tuple[Term, ...] = ()
) -> Iterator[tuple[Atom, Position]]:
    """Each legal move that these senders can make, at each amount, with the position after it."""
    for option in legal_moves(referee, position, with_deciding=False, senders=senders):
        if option.verdict == "legal":
            low, high = option.span or (0, 0)
            for amount in range(low, high + 1):
                move = referee.manifest.sentences.kinds[option.move[0]].with_amount(option.move, amount)
                yield move, referee.judge(position, move, senders).after


def _between_submissions(referee: Referee, position: Position) -> Iterator[Reached]:
    if (later := turn_after(referee, position)) is not None:
        yield Reached(later, None, (Play(later.turn, None),))
    # If any rule asks who sends, the senders to try are the Umpire and every set of players.
    players, reads = referee.manifest.players, (read for each in referee.pack.statements for read in each.reads)
    is_asked = any(read[0] == "sender" or read == ("stated", "sender") for read in reads)
    sets = (each for size in range(len(players)) for each in combinations(players, size + 1))
    for senders in chain([(UMPIRE,)], sets) if is_asked else [()]:
        for facts in _reports(referee, position):
            after = referee.after_reporting(position, facts, senders) if facts else position
            yield Reached(after, senders, (Play(position.turn, None, facts, senders, begins=True),))


def _reports(referee: Referee, position: Position) -> Iterator[tuple[Change, ...]]:
    yield ()
    for family in (each for each in referee.manifest.facts.values() if each.kind == "reported"):
        for fact in family.instances:
            if family.lasts != "fixed":
                yield from (((fact, value),) for value in (*family.value.values, None))
            elif position.value(family, fact) is None:
                yield from (((fact, value),) for value in family.value.values)


def _sending(referee: Referee, position: Position, senders: tuple[Term, ...]) -> Iterator[Reached]:
    for move, after in legal_steps(referee, position, senders):
        yield Reached(after, senders, (Play(position.turn, move, (), senders),))
    ended = referee.end_submission(position, senders)
    if not ended.reasons:
        yield Reached(ended.after)
