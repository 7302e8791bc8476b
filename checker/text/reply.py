"""What an umpire would mail back. It names no file and no command, and pasted into a turn it plays nothing."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

from checker.base.spelling import counted
from checker.errors import Problem, printable
from checker.files.record import REPLY_BEGINS, REPLY_ENDS
from checker.judging.course import Course
from checker.judging.results import Report, bracketed
from checker.judging.status import status
from checker.keeping import Judged
from checker.packs.pack import Pack
from checker.text.style import amount, plain_text
from checker.text.verdicts import violation_lines
from checker.views.lines import Line, for_a_player, judged_lines
from checker.views.status import status_lines

WIDTH = 72
_MOST_CITED = 3
_LEADS = {
    "fact": "Noted as reported",
    "right": "Checked and right",
    "note": "Note",
    "skipped": "Not played",
    "repeated": "Careful",
    "no order": "Careful",
    "fingerprint": "Careful",
}


def reply(turn: Judged) -> str:
    course, submission, report, after, replaced = turn
    pack, manifest, recorded = course.pack, course.manifest, after is not None
    senders = manifest.sender_names(submission.senders)
    heading = f"{manifest.title}, {manifest.calendar.phrase(submission.turn)}" + f", from {senders}" * bool(senders)
    lines = list(judged_lines(report.results, report.remarks, manifest.fact_words))
    own = [line for line in lines if line.file == submission.file]
    judged = [line for line in own if line.result]
    body = [_wrapped(_outcome(report, judged, recorded))]
    if replaced and recorded:
        body.append(
            _wrapped(f"It replaces the earlier one for {manifest.calendar.phrase(replaced.turn)}, which is struck out.")
        )
    if any(line.result and line not in own for line in lines):
        body.append(_wrapped("An earlier turn in the record breaks a rule, and must be put right first."))
    body += ["\n".join(_judged(pack, number, line)) for number, line in enumerate(judged, 1)]
    remarks = [f"{_LEADS[line.mark]}: {for_a_player(line.text)}" for line in own if not line.result]
    body += ["\n".join(_wrapped(each, "", "   ") for each in remarks)] * bool(remarks)
    unknowns = {each.fact: each for line in judged if line.result for each in line.result.unknowns}
    for each in unknowns.values():
        lead = "Answer with this line, filled in:" if len(each.answers) == 1 else "Answer with one of these lines:"
        body.append("\n".join([_wrapped(f"Still needed: {each.question} {lead}"), *map(_item, each.answers)]))
    if report.pending:
        body.append("\n".join(["Before this turn can close:", *map(_item, violation_lines(report.pending))]))
    return _letter(heading, body, after or turn.course)


def queries(course: Course, problems: Sequence[Problem]) -> str:
    """The reply to a turn that could not be read."""
    body = [_wrapped("Nothing was judged or recorded. Please send the turn again, with these points made plain.")]
    for number, problem in enumerate(problems, 1):
        lines = [_wrapped(f"{number}. {problem.message[:1].upper()}{problem.message[1:]}.", "", "   ")]
        lines += [_item(f"Did you mean: {'; '.join(each)}?") for each in problem.candidates or ()]
        if not problem.candidates and (hint := for_a_player(problem.hint or "")):
            lines.append(_item(hint))
        body.append("\n".join(lines))
    return _letter(course.manifest.title, body, course)


def _letter(heading: str, body: Sequence[str], course: Course) -> str:
    lines = status_lines(status(course.replayed()), pending=False)
    closing = "\n".join(_item(line) if line[0] == " " else _wrapped(line) for line in lines)
    return "\n\n".join([_wrapped(f"{REPLY_BEGINS}: {heading}"), *body, closing, f"{REPLY_ENDS}."]) + "\n"


def _outcome(report: Report, judged: Sequence[Line], recorded: bool) -> str:
    verdicts = [line.mark for line in judged]
    said = {
        "legal": "Legal, as far as the encoded rules go." if judged else "There is no move to judge.",
        "illegal": f"Not legal: {counted(verdicts.count('illegal'), 'point')} to put right.",
        "depends": "It depends on something that the table has yet to report.",
    }
    kept = "The turn has been recorded." if recorded else "The turn has not been recorded"
    return f"{said[report.verdict]} {kept}{'' if recorded else ' yet.' if report.verdict == 'legal' else '.'}"


def _judged(pack: Pack, number: int, line: Line) -> Iterator[str]:
    result = line.result
    assert result is not None
    yield _wrapped(f"{number}. {line.mark.upper()}: {line.text}", "", "   ")
    if result.written:
        yield _item(f'You wrote: "{result.written}"')
    if line.correction:
        yield _item(f"In fact: {line.correction}")
        for part in result.parts:
            yield _item(f"{amount(part.amount, part.up_to)} {part.message} {bracketed(part.cite)}")
    else:
        yield from map(_item, violation_lines(result.violations))
    yield from map(_item, result.notes)
    if result.allowed:
        yield _item(f"Allowed by the umpire: {result.allowed}")
    elif result.move and result.verdict == "legal":
        cites = pack.citations_on(pack.manifest.sentences.read(result.move)[0])
        more = ", among others" * (len(cites) > _MOST_CITED)
        yield from [_item(f"Checked against: {'; '.join(cites[:_MOST_CITED])}{more}.")] * bool(cites)


def _item(text: str) -> str:
    return _wrapped(text, "   ", "   ")


def _wrapped(text: str, first: str = "", rest: str = "") -> str:
    # A player's words must not end the reply early when it is pasted back.
    safe = printable(" ".join(plain_text([text]).split())).replace(REPLY_ENDS, REPLY_ENDS.lower())
    return textwrap.fill(safe, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
