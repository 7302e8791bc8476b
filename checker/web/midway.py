"""The position part-way through a submission, where a move in it is judged and where the next would be."""

from checker.files.record import Submission
from checker.judging.game_so_far import GameSoFar
from checker.judging.replay import Replay


def in_record(so_far: GameSoFar, item: int, played: int | None) -> Replay:
    """After `played` moves of the record's submission number `item`, or after all of it."""
    return _into(so_far.replayed_to(item), so_far.record.submissions[item], played)


def in_draft(so_far: GameSoFar, draft: Submission, played: int | None) -> Replay:
    """As `in_record`, for a submission that is to follow the record."""
    return _into(so_far.before(draft), draft, played)


def _into(replay: Replay, submission: Submission, played: int | None) -> Replay:
    reached = replay.submitted(submission) if played is None else replay.begun(submission).midway(submission, played)
    # The verdicts so far are on the page already, and need not come back as warnings.
    return reached.afresh()
