"""A position and its record sheets, as text and as CSV."""

import csv
import io
import re
import textwrap
from collections.abc import Sequence

from checker.judging.look_ahead import Dates, Mark
from checker.judging.results import State, bracketed
from checker.judging.sheets import Sheet
from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name
from checker.text.style import aligned, indented, paint
from checker.views.facts import families_of

#: More facts of one family than this are listed under its name.
_MOST_SENTENCES = 4


def state_lines(state: State, sheets: Sequence[Sheet], manifest: Manifest, width: int = 120) -> list[str]:
    lines = [paint(f"As if {turn_name(state.turn)} ended here", "strong")]
    lines += ["", *sheets_lines(sheets, width)] if sheets else []
    shown = {name for sheet in sheets if not sheet.ahead for name in sheet.facts}
    families = [each for each in families_of(manifest, state) if each.name not in shown]
    if families:
        lines += ["", paint("Facts", "strong") + paint("  (any not shown is 0, no, unset or unknown)", "faint")]
    for family in families:
        figures = [figure for _, row in family.rows for figure in row]
        if len(figures) <= _MOST_SENTENCES:
            lines += [figure.sentence for figure in figures]
            continue
        rows = (
            f"{lead}{': ' if lead else ''}{', '.join(f'{each.key} {each.value}'.strip() for each in row)}"
            for lead, row in family.rows
        )
        lines += textwrap.wrap(f"{family.title}: {'; '.join(rows)}", width, subsequent_indent="    ")
    return lines


def _heads(columns: Sequence[str]) -> list[list[str]]:
    """Dates go on two rows, each season no wider than its year unless two would then look alike."""
    if not all(re.fullmatch(r"\D+ \d{4}", column) for column in columns):
        return [list(columns)]
    seasons = [column[:-5] for column in columns]
    short = [season if len(season) <= 4 else season[:3] for season in seasons]
    return [[column[-4:] for column in columns], short if len(set(short)) == len(set(seasons)) else seasons]


def sheets_lines(sheets: Sequence[Sheet], width: int) -> list[str]:
    lines = [line for sheet in sheets for line in ("", *_sheet_lines(sheet, width))][1:]
    levels = [each for sheet in sheets for each in sheet.levels]
    if levels and not any(mark.fact for sheet in sheets for mark in sheet.marks):
        examples = {each.fact.partition(".")[0]: each.answers[0] for each in reversed(levels)}
        lines += ["", "To see when a level is reached, report it once, as in:", *indented(examples.values())]
    return lines


def _sheet_lines(sheet: Sheet, width: int) -> list[str]:
    heads = _heads(sheet.columns)
    table = [["", *head] for head in heads] + [
        [row.label, *("*" * cell.marked + (cell.text or ".") for cell in row.cells)] for row in sheet.rows
    ]
    widths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
    pages, used = [[0]], widths[0]
    for column in range(1, len(widths)):
        if used + widths[column] > width + 2 and len(pages[-1]) > 1:
            pages, used = [*pages, [0]], widths[0]
        pages[-1].append(column)
        used += widths[column]
    legend = "; ".join(filter(None, [sheet.legend, _to_come(sheet)]))
    lines = [paint(sheet.title, "strong") + (paint(f"  ({legend})", "faint") if legend else "")]
    roles = ["faint"] * len(heads) + ["strong" if row.total else "faint" if row.ahead else "" for row in sheet.rows]
    for page in pages:
        rows = aligned([[row[column] for column in page] for row in table], right=range(1, len(page)))
        lines += ([""] if page is not pages[0] else []) + [
            paint(row, role) if role else row for row, role in zip(rows, roles, strict=True)
        ]
    for mark in sheet.marks:
        lines += textwrap.wrap(f"* {reaching(mark)}  {bracketed(mark.cite)}", width, subsequent_indent="    ")
    return lines


def _to_come(sheet: Sheet) -> str:
    if not sheet.ahead:
        return ""
    turns = [row.label for row in sheet.rows if row.ahead] or sheet.columns[-sheet.ahead :]
    return f"from {turn_name(turns[0])}, if nothing more is played"


def reaching(mark: Mark) -> str:
    """When a level is reached, in words."""
    said = f"{mark.message}, at {mark.level}: {_dated(mark.dates)}"
    if mark.on_time is None:
        return said
    moves = " and ".join(f'"{move}"' for move in mark.on_time.moves)
    return f"{said}. But if {moves} is played as it falls due: {_dated(mark.on_time)}"


def _dated(dates: Dates) -> str:
    said = turn_name(dates.turn) if dates.turn else "not reached in this game"
    if dates.is_reached:
        said = f"reached in {said}"
    if dates.earliest is None or dates.earliest == dates.latest:
        return said
    latest = f"{turn_name(dates.latest)} at the latest" if dates.latest else "perhaps never"
    return f"{said}; by the die, {turn_name(dates.earliest)} at the earliest and {latest}"


def sheets_csv(sheets: Sequence[Sheet]) -> str:
    """Each sheet under its title, with a blank row between sheets."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    for sheet in sheets:
        if sheet is not sheets[0]:
            writer.writerow([])
        writer.writerow(map(_inert, [sheet.title, *sheet.columns]))
        writer.writerows(map(_inert, [row.label, *(cell.text for cell in row.cells)]) for row in sheet.rows)
        remarks = [_to_come(sheet), *map(reaching, sheet.marks)] if sheet.marks or sheet.levels else []
        writer.writerows([_inert(each[:1].upper() + each[1:])] for each in remarks if each)
    return output.getvalue()


def _inert(cell: str) -> str:
    """A cell that a spreadsheet reads as a number or as text, and never as a formula."""
    if re.fullmatch(r"[-+]?\d+", cell):
        return cell.removeprefix("+")
    return f"'{cell}" if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell
