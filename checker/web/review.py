"""The umpire's view of a draft: its verdicts or its unreadable lines, and the reply to send."""

from __future__ import annotations

import re
from dataclasses import dataclass

from checker.errors import BadInput, Problem
from checker.files.mail import is_mail
from checker.files.record import Submission
from checker.game import Game
from checker.judging.results import Report, Result
from checker.packs.pack import Manifest
from checker.text.render import lines_of, plain_text
from checker.text.style import turn_name
from checker.web.drafts import read_draft
from checker.web.lines import Line, judged_lines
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
    #: A move that the user may put in its place.
    offer: str | None
    #: Whether it may be a greeting, or some other line that the user would have skipped.
    skippable: bool


def review(game: Game, draft: Submission, report: Report) -> Review:
    record = game._record
    manifest = record.pack.manifest
    turn, gist = manifest.calendar.show(draft.turn), draft.gist()
    senders = " and ".join(map(manifest.senders.show, draft.senders))
    heading = f"{manifest.title}, {turn_name(turn)}" + (f", from {senders}" if senders else "")
    return Review(
        report,
        turn,
        senders,
        draft.note,
        tuple(judged_lines(report.results, report.remarks, DRAFT)),
        tuple(result for result in report.results if result.file != DRAFT),
        any(each.turn == draft.turn and each.gist() == gist for each in record.submissions),
        plain_text([heading, "", *lines_of(report), ""]),
    )


def judge(game: Game, text: str) -> Review | list[Unreadable]:
    try:
        draft = read_draft(game._record, text)
        return review(game, draft, game.check(text))
    except BadInput as error:
        typed, mail = dict(enumerate(text.split("\n"), 1)), is_mail(text)
        manifest = game._record.pack.manifest
        return [
            Unreadable(
                problem,
                typed.get(problem.line or 0, "")[:200],
                _offer(manifest, problem) if mail else None,
                mail and "put # before" in (problem.hint or ""),
            )
            for problem in error.problems
        ]


def _offer(manifest: Manifest, problem: Problem) -> str | None:
    meant = re.search(r'Did you mean "([^"]+)"\?', problem.hint or "")
    if meant is None or problem.line is None:
        return None
    try:
        return manifest.sentences.write(manifest.sentences.read(meant[1]))
    except BadInput:  # The hint is for one word, and not for the whole line.
        return None
