"""The umpire's view of a draft: its verdicts or its unreadable lines, and the reply to send."""

from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from checker import keeping
from checker.errors import BadInput, Problem
from checker.files.record import Submission
from checker.judging.course import Course
from checker.judging.results import Result
from checker.keeping import Judged
from checker.text.reply import queries, reply
from checker.views.lines import Line, judged_lines
from checker.web.drafts import sending
from checker.web.marking import Mark, Piece, marked, quoted

#: Windows opens no longer mailto address.
_LONGEST_LINK = 2000


@dataclass(frozen=True)
class Reply:
    text: str

    @property
    def fits(self) -> bool:
        return len(self._link(self.text)) <= _LONGEST_LINK

    @property
    def link(self) -> str:
        return self._link(self.text if self.fits else "")

    def _link(self, body: str) -> str:
        subject = " ".join(self.text.partition("\n\n")[0].partition(": ")[2].split())
        return "mailto:?" + urlencode({"subject": subject, "body": body.replace("\n", "\r\n")}, quote_via=quote)


@dataclass(frozen=True)
class Review:
    judged: Judged
    #: The verdict; or accepted, unfinished or empty.
    outcome: str
    lines: tuple[Line, ...]
    #: Illegal moves already in the record, which keep any turn from being added.
    earlier: tuple[Result, ...]
    #: Whether the record holds this submission, or moves of it.
    repeated: bool
    mail: list[Piece]
    reply: Reply

    @property
    def talk(self) -> int:
        """How many sentences speak of the game and play nothing."""
        return sum(line.mark == "skipped" and bool(quoted(line.text)) for line in self.lines)

    @property
    def quiet_turns(self) -> int:
        """How many turns it passes over."""
        record = self.judged.course.record
        return max(0, self.judged.submission.turn - record.last_turn - bool(record.submissions))


@dataclass(frozen=True)
class Unread:
    #: Each with the line as it was typed.
    problems: list[tuple[Problem, str]]
    #: As far as it could be read.
    submission: Submission | None
    mail: list[Piece]
    reply: Reply


def is_repeated(course: Course, draft: Submission) -> bool:
    return any(each.kind == "repeated" for each in draft.remarks) or keeping.is_recorded(course, draft)


def review(judged: Judged, text: str) -> Review:
    course, draft, report, after, _ = judged
    manifest = course.manifest
    everything = judged_lines(report.results, report.remarks, manifest.fact_words)
    lines = tuple(each for each in everything if each.file == draft.file)
    faults = [each for each in report.results if each.verdict == "illegal"]
    outcome: str = report.verdict
    if after:
        outcome = "accepted"
    elif faults and all(each.file == draft.file and is_unfinished(each, draft, course) for each in faults):
        outcome = "unfinished"
    elif outcome == "legal" and any(each.mark == "no order" for each in lines):
        outcome = "empty"
    marks = [
        Mark(line.number, _written(line), line.mark, number)
        for number, line in enumerate(lines, 1)
        if line.mark not in ("no order", "repeated", "fingerprint", "note") and (line.subject or _written(line))
    ]
    marks += [Mark(line.number, None, line.mark, number) for number, line in enumerate(lines, 1) if line.mark == "fact"]
    earlier = tuple(result for result in report.results if result.file != draft.file)
    repeated = not after and is_repeated(course, draft)
    return Review(judged, outcome, lines, earlier, repeated, marked(manifest, text, marks), Reply(reply(judged)))


def is_unfinished(result: Result, draft: Submission, course: Course) -> bool:
    """Whether it only says that the sender has more to do."""
    is_duty = not result.move and not result.fact and result.violations[0].rule != "table"
    return is_duty and result.turn == course.manifest.calendar.show(draft.turn)


def _written(line: Line) -> str | None:
    if line.result:
        return line.result.written or line.result.move
    return quoted(line.text)


def judge(course: Course, text: str, replace: bool) -> Review | Unread:
    sent, replaced = sending(text), None
    try:
        if replace:
            course, replaced = keeping.corrected(course, sent)
        return review(keeping.checked(course, sent)._replace(replaced=replaced), text)
    except BadInput as error:
        problems, partly = error.problems, None
    with suppress(BadInput):
        partly = keeping.partly_read(course, sent)
    typed = dict(enumerate(text.split("\n"), 1))
    marks = [Mark(each.line or 0, each.written, "doubt", at) for at, each in enumerate(problems, 1) if each.written]
    for entry in partly.moves if partly else ():
        marks.append(Mark(entry.line, entry.written or course.manifest.sentences.write(entry.move), "order", 0))
    return Unread(
        [(each, each.written or typed.get(each.line or 0, "")[:200] * (not each.candidates)) for each in problems],
        partly,
        marked(course.manifest, text, marks),
        Reply(queries(course, problems)),
    )


def last_reply(course: Course) -> Reply:
    """The reply to the record's last submission, written again."""
    *earlier, last = course.record.submissions
    before, last = Course(course.record._replace(submissions=tuple(earlier))), last._replace(file="last")
    return Reply(reply(Judged(before, last, before.judge(last)[0], course)))
