"""A position and its record sheets, as text and as CSV."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Collection, Sequence
from typing import Any

from checker.judging.results import State
from checker.judging.sheets import Sheet
from checker.text.style import aligned, paint, turn_name, value_text


def state_lines(state: State, sheets: Sequence[Sheet], width: int = 120, in_full: Collection[str] = ()) -> list[str]:
    """`in_full` names the facts for which a 0 or a no is worth showing, since they might have been unknown."""
    lines = [paint(f"As if {turn_name(state.turn)} ended here", "strong")]
    for sheet in sheets:
        lines += ["", *sheet_lines(sheet, width)]
    shown = {name for sheet in sheets if not sheet.ahead for name in sheet.facts}
    facts = {
        name: kept
        for name, value in state.facts.items()
        if name not in shown and (kept := value if name in in_full else _notable(value)) is not None
    }
    margin = max(map(len, facts), default=0) + 2
    lines += ["", paint("Facts", "strong") + paint("  (any not shown is 0, no, unset or unknown)", "faint")] * bool(
        facts
    )
    for name, value in facts.items():
        first, *rest = value_text(value).split(", ")
        lines.append(name.ljust(margin) + first)
        for piece in rest:
            if len(lines[-1]) + len(piece) + 3 > width:
                lines[-1:] = [f"{lines[-1]},", " " * margin + piece]
            else:
                lines[-1] += f", {piece}"
    return lines


def _notable(value: Any) -> Any:
    if not isinstance(value, dict) or "depends_on" in value:
        return value or None
    return {key: kept for key, inner in value.items() if (kept := _notable(inner)) is not None} or None


def _heads(columns: Sequence[str]) -> list[list[str]]:
    """Dates go on two rows, each season no wider than its year unless two would then look alike."""
    if not all(re.fullmatch(r"\D+ \d{4}", column) for column in columns):
        return [list(columns)]
    seasons = [column[:-5] for column in columns]
    short = [season if len(season) <= 4 else season[:3] for season in seasons]
    return [[column[-4:] for column in columns], short if len(set(short)) == len(set(seasons)) else seasons]


def sheet_lines(sheet: Sheet, width: int = 120) -> list[str]:
    heads = _heads(sheet.columns)
    table = [["", *head] for head in heads] + [
        [row.label, *(cell.text or "." for cell in row.cells)] for row in sheet.rows
    ]
    widths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
    pages, used = [[0]], widths[0]
    for column in range(1, len(widths)):
        if used + widths[column] > width + 2 and len(pages[-1]) > 1:
            pages, used = [*pages, [0]], widths[0]
        pages[-1].append(column)
        used += widths[column]
    legend = "; ".join(
        filter(None, [sheet.legend, f"the last {sheet.ahead} turns are still to come" if sheet.ahead else ""])
    )
    lines = [paint(sheet.title, "strong") + (paint(f"  ({legend})", "faint") if legend else "")]
    roles = ["faint"] * len(heads) + ["strong" if row.total else "" for row in sheet.rows]
    for page in pages:
        rows = aligned([[row[column] for column in page] for row in table], right=range(1, len(page)))
        lines += [""] * (page is not pages[0]) + [
            paint(row, role) if role else row for row, role in zip(rows, roles, strict=True)
        ]
    return lines


def sheets_csv(sheets: Sequence[Sheet]) -> str:
    """Each sheet under its title, with a blank row between sheets."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    for sheet in sheets:
        if sheet is not sheets[0]:
            writer.writerow([])
        writer.writerow(map(_inert, [sheet.title, *sheet.columns]))
        writer.writerows(map(_inert, [row.label, *(cell.text for cell in row.cells)]) for row in sheet.rows)
    return output.getvalue()


def _inert(cell: str) -> str:
    """A cell that a spreadsheet reads as a number or as text, and never as a formula."""
    if re.fullmatch(r"[-+]?\d+", cell):
        return cell.removeprefix("+")
    return f"'{cell}" if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell
