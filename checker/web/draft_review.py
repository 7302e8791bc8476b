"""A draft as the page shows it: its lines, its verdicts, and what to send."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from checker.answers.outline import Outline
from checker.answers.reply import reply
from checker.answers.verdicts import judged_in, verdict_lines
from checker.base.terms import Term
from checker.files.record import Submission
from checker.judging.awaiting import senders_of
from checker.judging.results import Result
from checker.language.draft import Draft, DraftLine
from checker.recording.adding import Judged
from checker.recording.changes import Change
from checker.recording.remarks import own_orders, recorded_as
from checker.web.edits import line_keys

#: Windows opens no longer mailto address.
_LONGEST_LINK = 2000
_MOST_ROWS = 400


@dataclass(frozen=True)
class Mail:
    subject: str
    text: str
    to: str = ""

    @property
    def fits(self) -> bool:
        return len(self._link(self.text)) <= _LONGEST_LINK

    @property
    def link(self) -> str:
        return self._link(self.text if self.fits else "")

    def _link(self, body: str) -> str:
        fields = {"subject": self.subject, "body": body.replace("\n", "\r\n")}
        return f"mailto:{quote(self.to, '@')}?" + urlencode(fields, quote_via=quote)


class DraftRow(NamedTuple):
    line: DraftLine
    #: Its key among the text's lines, or its place among those that were added.
    key: str | None
    added: int | None


def rows_of(draft: Draft, added: int) -> list[DraftRow]:
    """Lines of fixed form that play nothing are left out, since the turn and the sender are shown above."""
    own = len(draft.lines) - added
    rows = [DraftRow(line, key, None) for line, key in zip(draft.lines[:own], line_keys(draft.lines), strict=False)]
    rows = [row for row in rows if row.line.kind != "exact" or row.line.plays][:_MOST_ROWS]
    return rows + [DraftRow(line, None, at) for at, line in enumerate(draft.lines[own:])]


def draft_mark(draft: Draft) -> str:
    """Accept sends it back, so that just what was shown is recorded."""
    return sha256(f"{draft.text}{draft.corrects}".encode()).hexdigest()[:16]


@dataclass(frozen=True)
class DraftReview:
    judged: Judged
    #: The verdict; or accepted, unfinished or empty.
    outcome: str
    lines: Outline
    #: Illegal moves already in the record, which keep any turn from being added.
    earlier: tuple[Result, ...]
    #: Whether the record holds this submission, or moves of it.
    repeated: bool
    #: The change that recorded it, if one did.
    made: Change[Any] | None

    @property
    def reply(self) -> Mail:
        return Mail(*reply(self.judged, self.made))

    @property
    def senders(self) -> tuple[Term, ...]:
        return senders_of(self.judged.seen.manifest, self.judged.submission)

    @property
    def leaves_orders(self) -> bool:
        """Whether orders that its sender gave earlier would go on waiting."""
        sent = self.judged.submission
        return (
            not sent.waiting
            and not sent.cancels_orders
            and bool(own_orders(self.judged.seen.record, sent.senders, sent.turn))
        )

    @property
    def quiet_turns(self) -> int:
        """How many turns it passes over."""
        record = self.judged.seen.record
        return max(0, self.judged.submission.turn - record.last_turn - bool(record.submissions))


def is_repeated(judged: Judged) -> bool:
    return bool(judged.notes("repeated")) or recorded_as(judged.seen, judged.submission) is not None


def review(judged: Judged, made: Change[Any] | None = None) -> DraftReview:
    game, submission, report = judged.seen, judged.submission, judged.report
    every = verdict_lines(report.results, report.remarks, game.manifest.fact_words)
    lines = [
        each for each in every if judged_in(each).file == submission.file and each.mark not in ("skipped", "no order")
    ]
    faults = [each for each in report.results if each.verdict == "illegal"]
    outcome: str = report.verdict
    if made and made.after:
        outcome = "accepted"
    elif judged.notes("empty"):
        outcome = "empty"
    elif faults and all(_is_unfinished(each, submission) for each in faults):
        outcome = "unfinished"
        lines = [
            each._replace(mark="pending", text="There is more to do") if each.mark == "illegal" else each
            for each in lines
        ]
    earlier = tuple(result for result in report.results if result.file != submission.file)
    return DraftReview(
        judged, outcome, lines, earlier, outcome not in ("accepted", "empty") and is_repeated(judged), made
    )


def _is_unfinished(result: Result, submission: Submission) -> bool:
    """Whether it only says that the sender has more to do."""
    is_duty = not result.subject and not result.is_against_the_table
    return is_duty and result.file == submission.file and result.turn_number == submission.turn
