"""The umpire's view of a draft: its verdicts or its unreadable lines, and the reply to send."""

from __future__ import annotations

from dataclasses import dataclass

from checker.errors import BadInput, Problem
from checker.files.record import Submission
from checker.game import Game, Sending, as_sent
from checker.judging.results import Report, Result
from checker.text.reply import reply
from checker.views.lines import Line, judged_lines
from checker.web.tables import DRAFT


@dataclass(frozen=True)
class Review:
    report: Report
    turn: str
    senders: str
    note: str
    lines: tuple[Line, ...]
    #: Illegal moves already in the record, which keep any turn from being added.
    earlier: tuple[Result, ...]
    #: Whether the record holds this very submission.
    repeated: bool
    reply: str


@dataclass(frozen=True)
class Unreadable:
    problem: Problem
    #: The line as it was typed.
    text: str


def review(game: Game, draft: Submission, report: Report, recorded: bool = False) -> Review:
    record = game._record
    manifest = record.pack.manifest
    turn, gist = manifest.calendar.show(draft.turn), draft.gist()
    senders = " and ".join(map(manifest.senders.show, draft.senders))
    return Review(
        report,
        turn,
        senders,
        draft.note,
        tuple(each for each in judged_lines(report.results, report.remarks, manifest.fact_words) if each.file == DRAFT),
        tuple(result for result in report.results if result.file != DRAFT),
        any(each.turn == draft.turn and each.gist() == gist for each in record.submissions),
        reply(record.pack, draft, report, recorded),
    )


def judge(game: Game, text: str) -> Review | list[Unreadable]:
    try:
        return review(*game._judged(Sending(as_sent(text + "\n")))[:3])
    except BadInput as error:
        typed = dict(enumerate(text.split("\n"), 1))
        return [Unreadable(each, each.written or typed.get(each.line or 0, "")[:200]) for each in error.problems]
