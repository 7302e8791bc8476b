"""Verdicts and lists of moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from checker.errors import printable
from checker.files.facts import as_typed
from checker.judging.results import Move, Moves, Remark, Report, Result, Unknown, Violation
from checker.text.style import amount, cited, counted, indented, paint, place, turn_name


def violation_lines(violations: Iterable[Violation], chains: bool = True) -> list[str]:
    lines, seen = [], set()
    for each in violations:
        marks = ["our reading"] * bool(each.reading) + [f"ruling {ruling}" for ruling in each.rulings]
        lines.append(cited(each.message, "; ".join([each.cite, *marks])))
        if chains and each.chain:
            seen.add(each.chain)
    return lines + [f"Chain: {chain}" for chain in sorted(seen)]


def _values(unknown: Unknown) -> str:
    return f"<{unknown.range[0]} to {unknown.range[1]}>" if unknown.range else f"<{' or '.join(unknown.choices)}>"


def blank_for(unknown: Unknown) -> str:
    return f"fact {unknown.fact} = {_values(unknown)}"


def _blanks(unknowns: Sequence[Unknown], file: str) -> list[str]:
    """The lines to add, in the form that the file is written in."""
    suffix = file.lower().rpartition(".")[2]
    if not unknowns or suffix not in ("yaml", "yml", "json"):
        return list(map(blank_for, unknowns))
    mark = '"' * (suffix == "json")
    pairs = ", ".join(f"{mark}{each.fact}{mark}: {_values(each)}" for each in unknowns)
    return [f"{mark}facts{mark}: {{{pairs}}}"]


def result_lines(result: Result, located: bool = True) -> list[str]:
    subject = result.move or (
        f"claim {result.fact} = {as_typed(result.claimed)}"
        if result.fact
        else f"{turn_name(result.turn)}: a duty {'is' if result.verdict == 'illegal' else 'may be'} not done"
    )
    where = place(result.file, result.line) if located else ""
    details = violation_lines(result.violations)
    if result.parts:
        details = [result.violations[0].message]
        details += [
            f"  {amount(part.amount, part.up_to):>5}  {cited(part.message, part.cite)}" for part in result.parts
        ]
    details += [f"To settle it, state  {blank}" for blank in _blanks(result.unknowns, result.file)]
    if result.allowed:
        details.append(f"Allowed by the umpire: {printable(' '.join(result.allowed.split()))}")
    return [
        f"{where}{'  ' * bool(where)}{paint(result.verdict.ljust(7))}  {subject}",
        *indented([*details, *map(printable, result.notes)]),
    ]


def _remark_line(remark: Remark) -> str:
    label = {"reported": "fact", "right": "right", "presumed": "note", "skipped": "skipped"}[remark.kind]
    text = "claim " * (label == "right") + printable(remark.message)
    role = {"right": "legal", "skipped": "depends"}.get(label, "faint")
    return f"{place(remark.file, remark.line)}  {paint(label.ljust(7), role)}  {text}"


def report_lines(report: Report) -> list[str]:
    placed: list[tuple[int, Result | Remark]] = [*((each.after, each) for each in report.remarks)]
    placed += enumerate(report.results)
    items = [item for _, item in sorted(placed, key=lambda pair: pair[0])]
    lines: list[str] = []
    several = len({each.turn for each in items}) > 1
    for turn, group in groupby(items, key=lambda each: each.turn):
        lines += [paint(turn_name(turn).capitalize(), "strong")] * several
        for item in group:
            lines += result_lines(item) if isinstance(item, Result) else [_remark_line(item)]
    if report.pending:
        lines += ["", "Before this turn can close:", *indented(violation_lines(report.pending))]
    return [*lines, *[""] * bool(lines), summary(report)]


def summary(report: Report) -> str:
    moves = sum(result.move is not None for result in report.results)
    claims = sum(result.fact is not None for result in report.results) + sum(
        each.kind == "right" for each in report.remarks
    )
    judged = counted(moves, "move") + (f" and {counted(claims, 'claim')}" if claims else "")
    if duties := sum(result.move is None and result.fact is None for result in report.results):
        judged += f" and {counted(duties, 'finding')} on duties"
    if skipped := sum(each.kind == "skipped" for each in report.remarks):
        judged += f" ({counted(skipped, 'line')} skipped)"
    tally: Counter[str] = Counter(result.verdict for result in report.results)
    if report.verdict == "legal":
        limits = f"`casus rules {report.game}` lists what is not checked."
        return f"{paint('legal')}: {judged}, no encoded rule broken. {limits}"
    counts = [f"{tally[key]} {word}" for key, word in (("illegal", "illegal"), ("depends", "to settle")) if tally[key]]
    return f"{paint(report.verdict)}: {judged}; {', '.join(counts)}."


def _move_lines(move: Move) -> list[str]:
    span = (
        paint(f"  # {move.range[0]} to {move.range[1]}", "faint")
        if move.range and move.range[0] != move.range[1]
        else ""
    )
    details = violation_lines(move.violations) if move.verdict == "illegal" else []
    needs = paint(f"  # on {', '.join(move.depends_on)}", "faint") if move.depends_on else ""
    return [f"{paint(move.verdict.ljust(7))}  {move.move}{span}{needs}", *indented(details)]


def moves_lines(moves: Moves) -> list[str]:
    tally = Counter(move.verdict for move in moves.moves)
    counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in ("legal", "depends", "illegal") if tally[verdict])
    listed = [line for move in moves.moves for line in _move_lines(move)]
    return [*listed, *[""] * bool(listed), f"{turn_name(moves.turn).capitalize()}: {counts or 'no move is open'}."]
