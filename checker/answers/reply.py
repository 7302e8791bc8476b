"""Renders the reply that an umpire would mail. It names no file or command, and plays nothing if pasted back."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import TextWrapper
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from checker.answers.changes import amendment_lines, knock_on_lines
from checker.answers.outline import Line, Outline, unchecked_lines
from checker.answers.status import status_outline, still_awaited, untold
from checker.answers.submissions import offer_lines, problem_lines
from checker.answers.verdicts import judged_in, pending_lines, question_line, verdict_lines
from checker.base.spelling import counted
from checker.errors import Problem, printable
from checker.files.record import REPLY_BEGINS, REPLY_ENDS
from checker.game import Game
from checker.judging.results import Remark, Result, Status, bracketed
from checker.judging.secrecy import conceals, shown_to_all
from checker.judging.status import status
from checker.packs.pack import UMPIRE
from checker.questions.evidence import citations_for
from checker.recording.adding import Judged
from checker.recording.changes import Change
from checker.recording.corrections import author_of

WIDTH = 72
_MOST_CITED = 3
#: Windows opens no longer mailto address.
_LONGEST_LINK = 2000
#: What a remark begins with, by its mark. Any other is a warning.
_LEADS = {
    "fact": "Noted as reported",
    "right": "Checked and right",
    "note": "Note",
    "waits": "Waits",
    "skipped": "Not played",
}


class Mail(NamedTuple):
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


def reply(turn: Judged, made: Change[Any] | None = None) -> Mail:
    """`made` is the change that recorded it, if one did. All of the reply comes from its reader's view."""
    submission, manifest, senders = turn.submission, turn.seen.manifest, " and ".join(turn.report.senders)
    heading, seat = f"{manifest.title}, {manifest.calendar.phrase(submission.turn)}", author_of(manifest, submission)
    if UMPIRE in seat:  # It may be passed round.
        seat, turn = (), _for_everyone(turn)
    after, report = made and made.after, turn.report
    seen = (after or turn.game).known_to(seat)
    now = status(seen.replayed)
    body = [*_paragraphs(turn, bool(after)), knock_on_lines(made, seen) if made else []]
    # Whoever is awaited is told below what for, and a duty that is broken has been told above.
    broken = [each for result in report.results if not result.move for each in result.violations]
    body.append(pending_lines(untold(report.pending, now, broken)))
    body.append(still_awaited(manifest, submission, now) if after else [])
    return _letter(f"{heading}, from {senders}" if senders else heading, body, now)


def unread_reply(game: Game, problems: Sequence[Problem]) -> Mail:
    """The reply to a turn that could not be read."""
    lead = "Nothing was judged or recorded. Please send the turn again, with these points made plain."
    points = ([line._replace(text=f"{at}. {line.text}")] for at, line in enumerate(problem_lines(problems), 1))
    return _letter(game.manifest.title, [[Line(lead, style="paragraph")], *points], status(game.known_to(()).replayed))


def _for_everyone(turn: Judged) -> Judged:
    if not conceals(turn.seen.pack):
        return turn
    seen = turn.before.known_to(())
    shown, replaced = (each and shown_to_all(seen.in_play, each) for each in (turn.submission, turn.replaced))
    assert shown is not None
    return turn._replace(seen=seen, submission=shown, report=seen.judge(shown)[0], replaced=replaced)


def _paragraphs(turn: Judged, is_recorded: bool) -> Iterator[Outline]:
    """The report's lines, with the verdicts numbered, and with what several of them would say gathered below."""
    report, open_lines = turn.report, turn.draft.open_lines if turn.draft else ()
    lines = verdict_lines(report.results, report.remarks, turn.seen.manifest.fact_words)
    own = [line for line in lines if judged_in(line).file == turn.submission.file]
    judged = [(line, line.source) for line in own if isinstance(line.source, Result)]
    results = [result for _, result in judged]
    yield [Line(_outcome(turn, results, len(open_lines), is_recorded), style="paragraph")]
    yield amendment_lines(turn.amendment)
    if any(each.file != turn.submission.file for each in report.results):
        yield [Line("An earlier turn in the record breaks a rule, and must be put right first.")]
    for number, (line, result) in enumerate(judged, 1):
        details = [each for each in line.children if each.style != "unchecked" and each.source is None]
        yield [Line(f"{number}. {line.mark.upper()}: {line.text}", children=details + _rules_met(turn.seen, result))]
    yield unchecked_lines(text for result in results for text in result.not_checked)
    for each in open_lines:
        offers = offer_lines(each.candidates, each.hint or "Is this an order, and if so, which?")
        yield [Line(f'Not played, please confirm: "{each.written}"', children=offers)]
    yield [Line(f"{_LEADS.get(each.mark, 'Careful')}: {each.text}") for each in own if isinstance(each.source, Remark)]
    for unknown in {each.fact: each for result in results for each in result.unknowns}.values():
        asked = question_line(unknown)
        yield [asked._replace(text=f"Still needed: {asked.text}")]


def _outcome(turn: Judged, judged: Sequence[Result], open_lines: int, is_recorded: bool) -> str:
    verdict, as_read = turn.report.verdict, " as read" if turn.draft and not turn.draft.exact else ""
    if verdict == "illegal":
        said = f"Not legal: {counted(sum(each.verdict == 'illegal' for each in judged), 'point')} to put right."
    elif verdict == "depends":
        said = "It depends on something that the table has yet to report."
    elif any(each.allowed for each in judged):
        said = "It stands, with what the umpire has allowed."
    else:
        said = f"Legal{as_read}, as far as the encoded rules go." if judged else "There is no move to judge."
    if open_lines:
        said += f" Please confirm {counted(open_lines, 'line')}, below."
    if is_recorded:
        return f"{said} The turn has been recorded."
    return f"{said} The turn has not been recorded{' yet' if verdict == 'legal' else ''}."


def _rules_met(game: Game, result: Result) -> Outline:
    is_legal_move = result.move and result.verdict == "legal" and not result.allowed
    cites = citations_for(game.in_play, result.term) if is_legal_move else []
    more = ", among others" if len(cites) > _MOST_CITED else ""
    return [Line(f"Checked against: {'; '.join(cites[:_MOST_CITED])}{more}.")] if cites else []


def _letter(heading: str, body: Iterable[Outline], now: Status) -> Mail:
    paragraphs = [[Line(f"{REPLY_BEGINS}: {heading}")], *filter(None, body), status_outline(now, with_duties=False)]
    return Mail(heading, "".join("\n".join(_rows(each)) + "\n\n" for each in paragraphs) + f"{REPLY_ENDS}.\n")


def _rows(lines: Iterable[Line], indent: str = "") -> Iterator[str]:
    for line in (line for line in lines if line.style != "hint"):
        text = f"{line.mark} {line.text} {bracketed(line.cite) if line.cite else ''}"
        hanging = indent if line.style == "paragraph" else "   "
        wrapper = TextWrapper(WIDTH, indent, hanging, break_long_words=False, break_on_hyphens=False)
        for row in text.splitlines():
            # A player's words must not end the reply early when it is pasted back.
            yield from wrapper.wrap(printable(" ".join(row.split())).replace(REPLY_ENDS, REPLY_ENDS.lower()))
            wrapper.initial_indent = hanging
        yield from _rows(line.children, "   ")
