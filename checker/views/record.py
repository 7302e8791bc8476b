"""The record as a player reads it, submission by submission."""

from dataclasses import dataclass, replace

from checker.game import Game
from checker.judging.referee import Verdict
from checker.judging.results import worst
from checker.judging.secrecy import may_hide
from checker.language.restating import plays_of
from checker.views.lines import ReportLine, judged_lines


@dataclass(frozen=True)
class RecordItem:
    """One submission of the record."""

    index: int
    turn: str
    senders: str
    note: str
    verdict: Verdict
    lines: tuple[ReportLine, ...]
    #: Why it was taken back, if it was. Its lines then have no verdicts.
    undone: str | None = None
    #: Whether it may hold more than the viewer is shown.
    may_hide: bool = False
    cancels_orders: bool = False


def items_of(game: Game, last_turn: int | None = None) -> list[RecordItem]:
    """Every submission up to a turn, with those that were taken back."""
    manifest, items = game.manifest, []
    standing = enumerate(game.replays()[1:])
    for submission in game.record.entries:
        turn, senders = manifest.calendar.show(submission.turn), manifest.sender_names(submission.senders)
        item = RecordItem(
            -1,
            turn,
            senders,
            submission.note,
            "legal",
            (),
            submission.undone,
            may_hide(game.record, submission),
            submission.cancels_orders,
        )
        if submission.undone:
            said = plays_of(manifest, submission)
            lines = tuple(ReportLine(turn, submission.file, submission.line, "undone", text) for text in said)
            item = replace(item, lines=lines)
        else:
            index, replay = next(standing)
            lines = tuple(judged_lines(replay.results, replay.remarks, manifest.fact_words))
            item = replace(item, index=index, verdict=worst(each.verdict for each in replay.results), lines=lines)
        if last_turn is None or submission.turn <= last_turn:
            items.append(item)
    return items
