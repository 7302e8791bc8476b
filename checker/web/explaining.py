"""What the page and the report show when a move, a figure or a step is pressed."""

from collections.abc import Sequence
from typing import NamedTuple

from checker.files.record import Submission
from checker.judging.replay import Replay
from checker.questions.why import why
from checker.questions.why_step import why_step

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
