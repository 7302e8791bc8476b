"""The outline of a report: each verdict and remark, in the order of judging."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, Any

from checker.answers.outline import (
    Line,
    Link,
    Outline,
    amount,
    note_lines,
    place,
    section,
    unchecked_lines,
    violation_lines,
)
from checker.base.spelling import counted
from checker.errors import quote
from checker.judging.results import Remark, Report, Result, Unknown, Violation
from checker.packs.fact_words import FactWords
from checker.packs.grammar import capitalized
from checker.packs.pack import UMPIRE
from checker.packs.vocabulary import turn_name

if TYPE_CHECKING:
    from checker.language.draft import Draft

#: The marks of those kinds of remark that are not marked by their own names.
_MARKS = {
    "reported": "fact",
    "empty": "no order",
    **dict.fromkeys(("presumed", "crossed", "unsettled", "orders", "secret"), "note"),
}


def as_read_outline(report: Report, draft: Draft | None, words: FactWords, open_lines: int = 0) -> Outline:
    """A sent turn's verdicts, with all that was not judged. The report itself names only what was like an order."""
    if draft is None:
        return report_outline(report, words)
    talk = (each for each in draft.lines if each.kind == "talk" and not each.cause)
    unsaid = [(each.line, f"{quote(each.written)} is talk") for each in talk]
    if (old := [each for each in draft.lines if each.kind == "old"]) and not any(each.cause for each in old):
        unsaid.append((old[0].line, f"{counted(len(old), 'line')} of headers, old mail or a signature"))
    added = (Remark("skipped", draft.turn, draft.file, line, message, len(report.results)) for line, message in unsaid)
    remarks = sorted([*report.remarks, *added], key=lambda each: each.line if each.kind == "skipped" else 0)
    return draft_heading(draft) + report_outline(replace(report, remarks=tuple(remarks)), words, open_lines)


def as_read_json(report: Report, draft: Draft | None) -> dict[str, Any]:
    """A sent turn's verdicts. Those on prose come with its draft, which has the lines that were not judged."""
    return report.to_json() | ({"draft": draft.to_json()} if draft and not draft.exact else {})


def draft_heading(draft: Draft) -> Outline:
    """Says whose turn it was taken for, unless the turn says so exactly."""
    if draft.exact and not draft.is_undated:
        return []
    assumed = [what for what, is_assumed in (("turn", draft.is_undated), ("sender", draft.is_unsigned)) if is_assumed]
    aside = f" (nothing names the {' or the '.join(assumed)})" if assumed else ""
    return [Line(f"{draft.heading[0]}, {draft.heading[1]}{aside}, as read:")]


def report_outline(report: Report, words: FactWords, open_lines: int = 0) -> Outline:
    """The whole verdict comes last, where a terminal leaves it in view."""
    lines = verdict_lines(report.results, report.remarks, words)
    turns = [(turn, list(run)) for turn, run in groupby(lines, lambda line: judged_in(line).turn)]
    if len(turns) > 1:
        lines = [line for turn, run in turns for line in (Line(capitalized(turn_name(turn)), style="heading"), *run)]
    return [*lines, *pending_lines(report.pending), _summary(report, open_lines)]


def verdict_lines(results: Sequence[Result], remarks: Sequence[Remark], words: FactWords) -> Outline:
    placed: list[tuple[int, Result | Remark]] = [*((each.after, each) for each in remarks), *enumerate(results)]
    played: Counter[str] = Counter()
    lines = []
    for _, each in sorted(placed, key=lambda pair: pair[0]):
        line = _remark_line(each) if isinstance(each, Remark) else _result_line(each, words, played[each.file])
        lines.append(line._replace(reference=place(each.file, each.line), source=each))
        if isinstance(each, Result) and each.move and not each.waits_for:
            played[each.file] += 1
    return lines


def judged_in(line: Line) -> Result | Remark:
    """What one of `verdict_lines` is about."""
    assert isinstance(line.source, (Result, Remark))
    return line.source


def pending_lines(duties: Sequence[Violation]) -> Outline:
    return section("Before this turn can close:", violation_lines(duties))


def fault_lines(results: Sequence[Result], words: FactWords) -> Outline:
    """Verdicts out of their place in the record, so each with its turn."""
    lines = verdict_lines(results, (), words)
    return [line._replace(aside=f"({turn_name(judged_in(line).turn)})", link=None) for line in lines]


def question_line(unknown: Unknown, file: str = "") -> Line:
    """What the table must say, and how to say it in the form that the file is written in."""
    who = f"{' or '.join(unknown.who)} answers" if unknown.who else "Answer"
    if unknown.who_terms == (UMPIRE,):
        who = "The Umpire, or else each of two sides, answers"
    if (suffix := file.lower().rpartition(".")[2]) not in ("yaml", "yml", "json"):
        return Line(f"{unknown.question} {who} with:", children=list(map(Line, unknown.answers)), source=unknown)
    mark = '"' if suffix == "json" else ""
    values = f"{unknown.range[0]} to {unknown.range[1]}" if unknown.range else " or ".join(unknown.choices)
    entry = Line(f"{mark}facts{mark}: {{{mark}{unknown.fact}{mark}: <{values}>}}")
    return Line(unknown.question, children=[Line(f"{who} with:", children=[entry], style="hint")], source=unknown)


def _remark_line(remark: Remark) -> Line:
    hint = Line("If this turn corrects the earlier one, apply it with --replace.", style="hint")
    return Line(
        remark.in_words or remark.message,
        children=[hint] if remark.kind == "repeated" else [],
        mark=_MARKS.get(remark.kind, remark.kind),
        link=Link(remark.fact) if remark.fact and remark.kind == "right" else None,
    )


def _result_line(result: Result, words: FactWords, played: int) -> Line:
    details = [Line(f'Written: "{result.written}"', style="written")] if result.written else []
    if result.parts:
        parts = [Line(part.message, part.cite, mark=amount(part.amount, part.up_to)) for part in result.parts]
        details.append(Line(result.violations[0].message, children=parts))
    else:
        details += violation_lines(result.violations)
    details += [question_line(unknown, result.file) for unknown in result.unknowns]
    details += [Line(f"Allowed by the umpire: {result.allowed}")] if result.allowed else []
    details += [*note_lines(result.notes), *unchecked_lines(result.not_checked)]
    text, link = _subject(result, words, played)
    return Line(text, children=details, mark="allowed" if result.allowed else result.verdict, link=link)


def _subject(result: Result, words: FactWords, played: int) -> tuple[str, Link | None]:
    if result.waits_for:
        return f"{result.waits_for}: {result.move}", None
    if result.move:
        # `why` knows only the rules of the game, so it would call such a move legal.
        return result.move, None if result.is_against_the_table else Link(result.move, played=played)
    if result.fact:
        return f"Claim: {words.stated(result.fact, result.claimed)}", Link(result.fact)
    if result.reported:
        return result.reported, None
    if result.is_against_the_table:
        return "This cannot be accepted as it was sent", None
    verb = "is" if result.verdict == "illegal" else "may be"
    return f"Something that {turn_name(result.turn)} requires {verb} left undone", None


def _summary(report: Report, open_lines: int) -> Line:
    remarks = Counter(each.kind for each in report.remarks)
    if open_lines:
        return Line(f"open: {counted(open_lines, 'line')} to settle, so this is not yet the whole turn.", style="title")
    if report.verdict == "legal" and remarks["empty"]:
        return Line("no order was found, and no pass, so there is nothing to record.", style="title")
    judged = counted(sum(result.move is not None for result in report.results), "move")
    if claims := sum(result.fact is not None for result in report.results) + remarks["right"]:
        judged += f" and {counted(claims, 'claim')}"
    if others := sum(not result.subject for result in report.results):
        judged += f" and {counted(others, 'other point')}"
    if remarks["skipped"]:
        judged += f" ({counted(remarks['skipped'], 'line')} skipped)"
    if report.senders:
        judged += f" from {' and '.join(report.senders)}"
    if report.verdict == "legal":
        limits = f"`casus rules {report.game}` lists what is not checked."
        waived = " but as the umpire allowed" if any(result.allowed for result in report.results) else ""
        return Line(f"legal: {judged}, no encoded rule broken{waived}. {limits}", style="title")
    tally: Counter[str] = Counter(result.verdict for result in report.results)
    counts = [f"{tally[key]} {word}" for key, word in (("illegal", "illegal"), ("depends", "to settle")) if tally[key]]
    return Line(f"{report.verdict}: {judged}; {', '.join(counts)}.", style="title")
