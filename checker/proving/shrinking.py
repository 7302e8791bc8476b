"""Replays a list of plays, and cuts it down to what an outcome needs."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from checker.judging.referee import Referee
from checker.proving.search import Play, next_turn
from checker.solving.position import Position


def stepped(referee: Referee, position: Position, play: Play) -> Position | None:
    """The position after a play, or None if the play is not legal as it stands."""
    while position.turn < play.turn:
        if (later := next_turn(referee, position)) is None:
            return None
        position = later
    if play.assumed:
        if (ended := referee.end_submission(position)).reasons:
            return None
        position = referee.report(ended.after, play.assumed)
    if play.move is None:
        return position
    step = referee.judge(position, play.move)
    return step.after if step.verdict == "legal" else None


def replayed(referee: Referee, start: Position, plays: Sequence[Play]) -> Position | None:
    position: Position | None = start
    for play in plays:
        position = position and stepped(referee, position, play)
    return position


def shrunk(plays: Sequence[Play], first_turn: int, still: Callable[[Sequence[Play]], object]) -> list[Play]:
    """The plays without any run of them, or any quiet turn, that `still` can do without."""
    plays, before = list(plays), None
    while plays != before:
        before = plays
        for size in sorted({max(1, len(plays) >> halvings) for halvings in range(12)} | {2, 3}, reverse=True):
            for at in range(len(plays) - size, -1, -1 if size <= 3 else -size):
                if at + size <= len(plays) and still(trial := plays[:at] + plays[at + size :]):
                    plays = trial
        for at in range(len(plays)):
            while plays[at].turn > (plays[at - 1].turn if at else first_turn):
                trial = plays[:at] + [play._replace(turn=play.turn - 1) for play in plays[at:]]
                if not still(trial):
                    break
                plays = trial
    return plays
