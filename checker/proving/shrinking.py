"""Replays a list of plays, and cuts it down to what an outcome needs."""

from collections.abc import Callable, Sequence

from checker.judging.referee import Referee
from checker.judging.starts import first_position
from checker.proving.playouts import record_of
from checker.proving.search import Play, next_turn, turn_after
from checker.solving.position import Position


def stepped(referee: Referee, position: Position, play: Play) -> Position | None:
    """The position after a play with no sender, or None if the play is not legal as it stands."""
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


def passed_through(referee: Referee, plays: Sequence[Play]) -> list[Position]:
    """The positions of the last submission of the record that the plays make. None at all unless that is legal.

    The last submission need not be complete.
    """
    record = record_of(referee, plays)
    position = first_position(referee, record)
    reached = [position]
    for submission in record.submissions:
        while position.turn < submission.turn:
            if (later := turn_after(referee, position)) is None:
                return []
            position = later
        players = referee.manifest.players_of(submission.senders)
        reached = [position]
        if submission.facts:
            reached.append(referee.report(position, [stated[:2] for stated in submission.facts], players))
        for entry in submission.moves:
            step = referee.judge(reached[-1], entry.move, players)
            if step.verdict != "legal" or players and not referee.manifest.is_made_by(entry.move, players):
                return []
            reached.append(step.after)
        ended = referee.end_submission(reached[-1], players)
        if ended.reasons:
            return reached if submission is record.submissions[-1] else []
        reached.append(position := ended.after)
    return reached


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
