"""The moves that answer what a player is awaited for, such as those of a crisis."""

from collections.abc import Iterable
from dataclasses import replace

from checker.base.terms import Atom
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.solving.position import Position

#: A kind of move with more open than this is no answer to one thing.
_MOST_OF_A_KIND = 2


def answers(replay: Replay) -> list[Atom]:
    """Each ends a wait that is more than the turn's call for orders."""
    waits = {wait for wait in replay.waits() if wait.how != "once"}
    kinds = [kind for kind in replay.manifest.sentences.kinds.values() if not kind.amount_at] if waits else []
    found = []
    for kind in kinds:
        options = legal_moves(replay.referee, replay.position, [kind.pattern], deciding=False)
        for option in options if len(options) <= _MOST_OF_A_KIND else ():
            owed = {
                wait
                for wait in waits
                if replay.manifest.is_made_by(option.move, replay.manifest.players_of([wait.who]))
            }
            if owed - set(after(replay, option.move).waits()):
                found.append(option.move)
    return found


def after(replay: Replay, *moves: Atom) -> Replay:
    """With those of the moves made that are not illegal."""
    return replace(replay, position=position_after(replay.referee, replay.position, moves))


def position_after(referee: Referee, position: Position, moves: Iterable[Atom]) -> Position:
    for move in moves:
        step = referee.judge(position, move)
        position = position if step.verdict == "illegal" else step.after
    return position
