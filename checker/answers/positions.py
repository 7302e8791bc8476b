"""The outline of a position: its record sheets, and its other facts family by family. Also the sheets as CSV."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from checker.answers.outline import Line, Link, Outline, section
from checker.files.facts import as_typed
from checker.judging.look_ahead import Dates, Mark
from checker.judging.results import State
from checker.judging.sheets import Sheet
from checker.packs.fact_words import span_of
from checker.packs.grammar import capitalized
from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name

#: More facts of one family than this are listed under its name.
_MOST_SENTENCES = 4


class Figure(NamedTuple):
    fact: str
    #: Its last key, if it has any.
    key: str
    #: Empty for a keyed fact that simply holds.
    value: str
    sentence: str


class Family(NamedTuple):
    name: str
    title: str
    about: str
    kind: str
    #: The figures, under all their keys but the last.
    rows: tuple[tuple[str, tuple[Figure, ...]], ...]


def families_of(manifest: Manifest, state: State, sheets: Sequence[Sheet]) -> Iterator[Family]:
    """The facts that are set, and on no sheet. A 0 or a no is shown only if it might have been unknown."""
    on_sheets = {name for sheet in sheets if not sheet.ahead for name in sheet.facts}
    for name, held in state.facts.items():
        family = manifest.facts[name]
        rows = tuple(
            (", ".join(lead), tuple(_figure(manifest, name, keys, value) for keys, value in run))
            for lead, run in groupby(_leaves((), held, family.can_be_unknown), lambda leaf: leaf[0][:-1])
        )
        if rows and name not in on_sheets:
            yield Family(name, manifest.fact_words.named(name), family.about, family.kind, rows)


def _leaves(keys: tuple[str, ...], held: Any, in_full: bool) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(held, Mapping) and "depends_on" not in held:
        for key, inner in held.items():
            yield from _leaves((*keys, str(key)), inner, in_full)
    elif held or in_full:
        yield keys, held


def _figure(manifest: Manifest, name: str, keys: tuple[str, ...], value: Any) -> Figure:
    text = span_of(value) if isinstance(value, Mapping) else as_typed(value)
    if value is True and keys:
        text = ""
    path = ".".join([name, *keys])
    return Figure(path, keys[-1] if keys else "", text, manifest.fact_words.stated(path, value))


def state_outline(state: State, sheets: Sequence[Sheet], manifest: Manifest) -> Outline:
    facts = []
    for family in families_of(manifest, state, sheets):
        figures = [figure for _, row in family.rows for figure in row]
        if len(figures) <= _MOST_SENTENCES:
            facts += [Line(figure.sentence, link=Link(figure.fact, state.turn)) for figure in figures]
            continue
        rows = (
            f"{lead}{': ' if lead else ''}{', '.join(f'{each.key} {each.value}'.strip() for each in row)}"
            for lead, row in family.rows
        )
        facts.append(Line(f"{family.title}: {'; '.join(rows)}", style="paragraph"))
    title = Line(f"As if {turn_name(state.turn)} ended here", style="title")
    return [title, *sheets_outline(sheets), *section("Facts (any not shown is 0, no, unset or unknown)", facts)]


def sheets_outline(sheets: Sequence[Sheet]) -> Outline:
    lines = [Line("", picture=sheet) for sheet in sheets]
    levels = [each for sheet in sheets for each in sheet.levels]
    if not any(mark.fact for sheet in sheets for mark in sheet.marks):
        examples = {each.fact.partition(".")[0]: Line(each.answers[0]) for each in reversed(levels)}
        lines += section("To see when a level is reached, report it once, as in:", examples.values())
    return lines


def turns_to_come(sheet: Sheet) -> str:
    if not sheet.ahead:
        return ""
    turns = [row.label for row in sheet.rows if row.ahead] or sheet.columns[-sheet.ahead :]
    return f"from {turn_name(turns[0])}, if nothing more is played"


def reaching(mark: Mark) -> str:
    """When a level is reached, in words."""
    said = f"{mark.message}, at {mark.level}: {dated(mark.dates)}"
    if mark.on_time is None:
        return said
    moves = " and ".join(f'"{move}"' for move in mark.on_time.moves)
    return f"{said}. But if {moves} is played as it falls due: {dated(mark.on_time)}"


def dated(dates: Dates) -> str:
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
        remarks = [turns_to_come(sheet), *map(reaching, sheet.marks)] if sheet.marks or sheet.levels else []
        writer.writerows([_inert(capitalized(each))] for each in remarks if each)
    return output.getvalue()


def _inert(cell: str) -> str:
    """A cell that a spreadsheet reads as a number or as text, and never as a formula."""
    if re.fullmatch(r"[-+]?\d+", cell):
        return cell.removeprefix("+")
    return f"'{cell}" if cell.lstrip()[:1] in ("=", "+", "-", "@") else cell
