"""What an umpire would mail back. It names no file and no command, and pasted into a turn it plays nothing."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from checker.base.spelling import counted
from checker.errors import Problem, printable
from checker.files.record import REPLY_BEGINS, REPLY_ENDS
from checker.game import Game
from checker.judging.results import Result, Status, bracketed
from checker.judging.secrecy import conceals, shown_to_all
from checker.judging.status import status
from checker.language.draft import DraftLine
from checker.packs.pack import UMPIRE
from checker.questions.evidence import citations_for
from checker.recording.adding import Judged
from checker.recording.changes import Change
from checker.recording.corrections import author_of
from checker.text.changes import knock_on_lines
from checker.text.style import amount, plain_text
from checker.text.verdicts import violation_lines
from checker.views.lines import ReportLine, for_a_player, judged_lines, unchecked, who_answers
from checker.views.status import status_lines, still_awaited, untold

WIDTH = 72
_MOST_CITED = 3
_LEADS = {
    "fact": "Noted as reported",
    "right": "Checked and right",
    "note": "Note",
    "waits": "Waits",
    "skipped": "Not played",
    "repeated": "Careful",
    "no order": "Careful",
    "fingerprint": "Careful",
    "doubt": "Careful",
}


def reply(turn: Judged, made: Change[Any] | None = None) -> str:
    """`made` is the change that recorded it, if one did. All of the reply comes from its reader's view."""
    submission, manifest, senders = turn.submission, turn.seen.manifest, " and ".join(turn.report.senders)
    heading, seat = f"{manifest.title}, {manifest.calendar.phrase(submission.turn)}", author_of(manifest, submission)
    if UMPIRE in seat:  # It may be passed round.
        seat, turn = (), _for_everyone(turn)
    after, report = made and made.after, turn.report
    seen = (after or turn.game).known_to(seat)
    now = status(seen.replayed())
    body = [*_verdicts(turn, bool(after)), _remarks(knock_on_lines(made, seen) if made else ())]
    # Whoever is awaited is told below what for, and a duty that is broken has been told above.
    broken = [each for result in report.results if not result.move for each in result.violations]
    if duties := untold(report.pending, now, broken):
        body.append(_listed("Before this turn can close:", violation_lines(duties)))
    if after:
        body += map(_wrapped, still_awaited(manifest, submission, now))
    return _letter(f"{heading}, from {senders}" if senders else heading, body, now)


def _for_everyone(turn: Judged) -> Judged:
    if not conceals(turn.seen.pack):
        return turn
    seen = turn.before.known_to(())
    shown, replaced = (each and shown_to_all(seen.in_play(), each) for each in (turn.submission, turn.replaced))
    assert shown is not None
    return turn._replace(seen=seen, submission=shown, report=seen.judge(shown)[0], replaced=replaced)


def _verdicts(turn: Judged, is_recorded: bool) -> Iterator[str]:
    """The paragraphs about the turn itself."""
    report, open_lines = turn.report, turn.draft.open_lines if turn.draft else ()
    lines = list(judged_lines(report.results, report.remarks, turn.seen.manifest.fact_words))
    own = [line for line in lines if line.file == turn.submission.file]
    judged = [line for line in own if line.result]
    yield _wrapped(_outcome(turn, judged, len(open_lines), is_recorded))
    if turn.amendment:
        yield _listed("It corrects the earlier turn, which is then struck out.", turn.amendment.lines())
    if any(line.result and line not in own for line in lines):
        yield _wrapped("An earlier turn in the record breaks a rule, and must be put right first.")
    yield from ("\n".join(_judged(turn.seen, number, line)) for number, line in enumerate(judged, 1))
    yield _remarks(unchecked(text for line in judged if line.result for text in line.result.not_checked))
    yield from map(_query, open_lines)
    yield _remarks(f"{_LEADS[line.mark]}: {for_a_player(line.text)}" for line in own if not line.result)
    yield from _still_needed(line.result for line in judged if line.result)


def _still_needed(results: Iterable[Result]) -> Iterator[str]:
    for each in {each.fact: each for result in results for each in result.unknowns}.values():
        form = "this line, filled in" if len(each.answers) == 1 else "one of these lines"
        yield _listed(f"Still needed: {each.question} {who_answers(each)} with {form}:", each.answers)


def _listed(lead: str, items: Iterable[str]) -> str:
    return "\n".join([_wrapped(lead), *map(_item, items)])


def _remarks(remarks: Iterable[str]) -> str:
    return "\n".join(_wrapped(each, "", "   ") for each in remarks)


def _query(line: DraftLine) -> str:
    lines = [_wrapped(f'Not played, please confirm: "{line.written}"', "", "   ")]
    lines += [_item(f"Did you mean: {'; '.join(each)}?") for each in line.candidates]
    return "\n".join(
        lines if line.candidates else [*lines, _item(for_a_player(line.hint) or "Is this an order, and if so, which?")]
    )


def queries(game: Game, problems: Sequence[Problem]) -> str:
    """The reply to a turn that could not be read."""
    body = [_wrapped("Nothing was judged or recorded. Please send the turn again, with these points made plain.")]
    for number, problem in enumerate(problems, 1):
        lines = [_wrapped(f"{number}. {problem.message[:1].upper()}{problem.message[1:]}.", "", "   ")]
        lines += [_item(f"Did you mean: {'; '.join(each)}?") for each in problem.candidates or ()]
        if not problem.candidates and (hint := for_a_player(problem.hint or "")):
            lines.append(_item(hint))
        body.append("\n".join(lines))
    return _letter(game.manifest.title, body, status(game.known_to(()).replayed()))


def _letter(heading: str, body: Sequence[str], now: Status) -> str:
    lines = status_lines(now, pending=False)
    closing = "\n".join(_item(line) if line[0] == " " else _wrapped(line) for line in lines)
    return "\n\n".join([_wrapped(f"{REPLY_BEGINS}: {heading}"), *filter(None, body), closing, f"{REPLY_ENDS}."]) + "\n"


def _outcome(turn: Judged, judged: Sequence[ReportLine], open_lines: int, is_recorded: bool) -> str:
    verdict, is_prose = turn.report.verdict, turn.draft is not None and not turn.draft.exact
    said = {
        "legal": f"Legal{' as read' if is_prose else ''}, as far as the encoded rules go."
        if judged
        else "There is no move to judge.",
        "illegal": f"Not legal: {counted(sum(line.mark == 'illegal' for line in judged), 'point')} to put right.",
        "depends": "It depends on something that the table has yet to report.",
    }[verdict]
    if open_lines:
        said += f" Please confirm {counted(open_lines, 'line')}, below."
    if is_recorded:
        return f"{said} The turn has been recorded."
    return f"{said} The turn has not been recorded{' yet' if verdict == 'legal' else ''}."


def _judged(game: Game, number: int, line: ReportLine) -> Iterator[str]:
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
        cites = citations_for(game.in_play(), game.manifest.sentences.read(result.move))
        more = ", among others" if len(cites) > _MOST_CITED else ""
        if cites:
            yield _item(f"Checked against: {'; '.join(cites[:_MOST_CITED])}{more}.")


def _item(text: str) -> str:
    return _wrapped(text, "   ", "   ")


def _wrapped(text: str, first: str = "", rest: str = "") -> str:
    # A player's words must not end the reply early when it is pasted back.
    safe = printable(" ".join(plain_text([text]).split())).replace(REPLY_ENDS, REPLY_ENDS.lower())
    return textwrap.fill(safe, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
