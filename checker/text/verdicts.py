"""Verdicts and lists of moves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from checker.base.spelling import counted
from checker.errors import printable
from checker.judging.results import Move, Moves, Report, Unknown, Violation
from checker.packs.fact_words import FactWords
from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name
from checker.text.style import amount, cited, indented, paint, place, with_alternatives
from checker.views.lines import ReportLine, judged_lines, unchecked, who_answers
from checker.views.move_groups import grouped

_ROLES = {
    "right": "legal",
    "skipped": "depends",
    "repeated": "depends",
    "no order": "depends",
    "fingerprint": "depends",
    "doubt": "depends",
}


def violation_lines(violations: Iterable[Violation], chains: bool = True) -> list[str]:
    lines, seen = [], set()
    for each in violations:
        marks = (["our reading"] if each.reading else []) + [f"ruling {ruling}" for ruling in each.rulings]
        lines.append(cited(each.message, "; ".join([each.cite, *marks])))
        if chains and each.chain:
            seen.add(each.chain)
    return lines + [f"Chain: {chain}" for chain in sorted(seen)]


def unchecked_lines(texts: Iterable[str]) -> list[str]:
    return [paint(printable(line), "faint") for line in unchecked(texts)]


def question_lines(unknown: Unknown, file: str = "") -> list[str]:
    """What the table must say, and the line that says it in the form that the file is written in."""
    suffix, lead = file.lower().rpartition(".")[2], f"{unknown.question} {who_answers(unknown)} with:"
    if suffix not in ("yaml", "yml", "json"):
        return [lead, *indented(unknown.answers)]
    mark = '"' if suffix == "json" else ""
    values = f"{unknown.range[0]} to {unknown.range[1]}" if unknown.range else " or ".join(unknown.choices)
    return [lead, f"    {mark}facts{mark}: {{{mark}{unknown.fact}{mark}: <{values}>}}"]


def shown_lines(line: ReportLine, located: bool = True) -> list[str]:
    result, where = line.result, place(line.file, line.number) if located else ""
    role = line.mark if result else _ROLES.get(line.mark, "faint")
    heading = f"{where}{'  ' if where else ''}{paint(line.mark.ljust(7), role)}  {printable(line.text)}"
    if result is None:
        return [heading]
    details = [paint(f'Written: "{printable(result.written)}"', "faint")] if result.written else []
    if line.correction:
        details.append(line.correction + (f"  ({result.violations[0].cite})" if not result.parts else ""))
        details += [
            f"  {amount(part.amount, part.up_to):>5}  {cited(part.message, part.cite)}" for part in result.parts
        ]
    else:
        details += violation_lines(result.violations)
    details += [each for unknown in result.unknowns for each in question_lines(unknown, result.file)]
    if result.allowed:
        details.append(f"Allowed by the umpire: {printable(' '.join(result.allowed.split()))}")
    return [heading, *indented([*details, *map(printable, result.notes), *unchecked_lines(result.not_checked)])]


def report_lines(report: Report, words: FactWords, open_lines: int = 0) -> list[str]:
    judged = list(judged_lines(report.results, report.remarks, words))
    lines: list[str] = []
    several = len({each.turn for each in judged}) > 1
    for turn, group in groupby(judged, key=lambda each: each.turn):
        lines += [paint(turn_name(turn).capitalize(), "strong")] if several else []
        lines += [line for each in group for line in shown_lines(each)]
    if report.pending:
        lines += ["", "Before this turn can close:", *indented(violation_lines(report.pending))]
    ending = f"{paint('open', 'depends')}: {counted(open_lines, 'line')} to settle, so this is not yet the whole turn."
    return [*lines, *([""] if lines else []), ending if open_lines else summary(report)]


def summary(report: Report) -> str:
    moves = sum(result.move is not None for result in report.results)
    claims = sum(result.fact is not None for result in report.results) + sum(
        each.kind == "right" for each in report.remarks
    )
    judged = counted(moves, "move") + (f" and {counted(claims, 'claim')}" if claims else "")
    if duties := sum(not result.subject for result in report.results):
        judged += f" and {counted(duties, 'finding')} on duties"
    if skipped := sum(each.kind == "skipped" for each in report.remarks):
        judged += f" ({counted(skipped, 'line')} skipped)"
    if report.senders:
        judged += f" from {' and '.join(report.senders)}"
    tally: Counter[str] = Counter(result.verdict for result in report.results)
    if report.verdict == "legal" and any(each.kind == "empty" for each in report.remarks):
        return f"{paint('no order was found', 'depends')}, and no pass, so there is nothing to record."
    if report.verdict == "legal":
        limits = f"`casus rules {report.game}` lists what is not checked."
        return f"{paint('legal')}: {judged}, no encoded rule broken. {limits}"
    counts = [f"{tally[key]} {word}" for key, word in (("illegal", "illegal"), ("depends", "to settle")) if tally[key]]
    return f"{paint(report.verdict)}: {judged}; {', '.join(counts)}."


def _move_lines(move: Move, choices: Iterable[Sequence[str]], words: FactWords) -> list[str]:
    remarks = [f"{move.range[0]} to {move.range[1]}"] if move.range and move.range[0] != move.range[1] else []
    remarks += [f"on {words.about(move.depends_on)}"] if move.depends_on else []
    details = violation_lines(move.violations) if move.verdict == "illegal" else []
    return [*with_alternatives(f"{paint(move.verdict.ljust(7))}  {move.move}", remarks, choices), *indented(details)]


def moves_lines(moves: Moves, manifest: Manifest) -> list[str]:
    def sorted_out(move: Move) -> tuple[object, Sequence[str], Move]:
        term = manifest.sentences.read(move.move)
        kind, names = term[0], manifest.sentences.kinds[term[0]].names(term)
        reasons = move.violations if move.verdict == "illegal" else words.about(move.depends_on)
        return (kind, move.verdict, move.range, reasons), names, move

    words, tally = manifest.fact_words, Counter(move.verdict for move in moves.moves)
    counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in ("legal", "depends", "illegal") if tally[verdict])
    listed = [line for group in grouped(map(sorted_out, moves.moves)) for line in _move_lines(*group, words)]
    return [*listed, *([""] if listed else []), f"{turn_name(moves.turn).capitalize()}: {counts or 'no move is open'}."]
