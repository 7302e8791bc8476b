"""The record as a player reads it, submission by submission."""

from typing import NamedTuple

from checker.answers.outline import Line, Outline
from checker.answers.verdicts import verdict_lines
from checker.files.record import Submission
from checker.game import Game
from checker.judging.referee import Verdict
from checker.judging.results import worst
from checker.language.restating import plays_of


class RecordItem(NamedTuple):
    submission: Submission
    #: Its place among the submissions that stand, or None if it was taken back. Its lines then have no verdicts.
    number: int | None
    turn: str
    verdict: Verdict
    lines: Outline


def items_of(game: Game, last_turn: int | None = None) -> list[RecordItem]:
    """Every submission up to a turn, with those that were taken back."""
    manifest, standing, items = game.manifest, enumerate(game.replays()[1:]), []
    for submission in game.record.entries:
        turn = manifest.calendar.show(submission.turn)
        if submission.undone:
            item = RecordItem(submission, None, turn, "legal", list(map(Line, plays_of(manifest, submission))))
        else:
            number, replay = next(standing)
            lines = verdict_lines(replay.results, replay.remarks, manifest.fact_words)
            item = RecordItem(submission, number, turn, worst(each.verdict for each in replay.results), lines)
        if last_turn is None or submission.turn <= last_turn:
            items.append(item)
    return items
