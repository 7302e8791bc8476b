"""Lets moves stand that are not legal, each with the umpire's reason."""

from collections.abc import Callable
from typing import NamedTuple

from checker.files.record import Submission
from checker.game import Game, state_of
from checker.judging.awaiting import awaited_rolls
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay, blaming_overrides
from checker.judging.results import Report, Result
from checker.judging.status import status


class Waived(NamedTuple):
    submission: Submission
    report: Report
    replay: Replay
    #: The moves that were let stand, each with the verdict that it had.
    moves: tuple[Result, ...]


def judged_with_waivers(
    game: Game,
    submission: Submission,
    reason_for: Callable[[Result], str | None],
    is_late: bool = False,
    is_new: bool = False,
) -> Waived:
    """Judge a submission, allowing its moves one at a time: one may be legal once an earlier one stands."""
    waived: list[Result] = []
    while True:
        report, replay = game.judge(submission, is_late, is_new)
        results = [result for result in replay.results if result.move is not None]
        reasons = {at: why for at, each in enumerate(results) if each.verdict != "legal" and (why := reason_for(each))}
        refused = next((at for at, result in enumerate(results) if result.verdict == "illegal"), None)
        if not reasons or refused is not None and refused not in reasons:
            return Waived(submission, report, replay, tuple(waived))
        submission = with_move_allowed(submission, min(reasons), reasons[min(reasons)])
        waived.append(results[min(reasons)])


def with_move_allowed(submission: Submission, at: int, reason: str) -> Submission:
    moves = submission.moves
    return submission._replace(moves=(*moves[:at], moves[at]._replace(allowed=reason), *moves[at + 1 :]))


def without_waivers(submission: Submission) -> Submission:
    return submission._replace(moves=tuple(entry._replace(allowed=None) for entry in submission.moves))


def try_out(replay: Replay) -> None:
    """Raise `BadInput` now if the rules could not carry on from an override."""
    with blaming_overrides(replay.record, replay.overriding):
        state_of(replay)
        status(replay)
        legal_moves(replay.referee, replay.position)
        for roll in awaited_rolls(replay.referee, replay.position):
            replay.referee.judge(replay.position, roll)
        replay.at_turn(min(replay.position.turn + 1, replay.manifest.calendar.last))
