"""What the page and the report explain when a move, a figure or a step is pressed, and the moment at which they do."""

from collections.abc import Sequence
from typing import NamedTuple

from checker.files.record import Submission
from checker.game import Game
from checker.judging.replay import Replay
from checker.questions.why import why, why_step

STEP = "step:"


class Explained(NamedTuple):
    answers: list[object]
    #: For a move that the umpire let stand, the reason.
    allowed: str | None = None


def explained(
    replay: Replay, subjects: Sequence[str], within: Submission | None = None, played: int | None = None
) -> Explained:
    answers: list[object] = [
        why_step(replay, each.removeprefix(STEP)) if each.startswith(STEP) else why(replay, each) for each in subjects
    ]
    entries = within.moves[played : played + 1] if within and played is not None else ()
    written = replay.manifest.sentences.write
    return Explained(answers, next((each.allowed for each in entries if written(each.move) in subjects), None))


def in_record(game: Game, item: int, played: int | None) -> Replay:
    """After `played` moves of the record's submission number `item`, or after all of it."""
    return _into(game.replayed_to(item), game.record.submissions[item], played)


def in_draft(game: Game, draft: Submission, played: int | None) -> Replay:
    """As `in_record`, for a submission that is to follow the record."""
    return _into(game.before(draft), draft, played)


def _into(replay: Replay, submission: Submission, played: int | None) -> Replay:
    reached = replay.submitted(submission) if played is None else replay.begun(submission).midway(submission, played)
    # The verdicts so far are on the page already, and need not come back as warnings.
    return reached.afresh()
