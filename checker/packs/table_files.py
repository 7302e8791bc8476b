"""A chart's cells, from a CSV or TSV file as a spreadsheet saves it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from checker.base.spelling import Words, keyword, said_in, tidy, words
from checker.base.terms import Atom, Term
from checker.errors import BadInput, Problem, bad, quote
from checker.packs.charts import Table
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Calendar, Domain, Names, Numbers

_EMPTY = ("", "-", "--", "n/a")
_SUMS = ("total", "totals", "sum")
_MOST_CELLS = 100_000


class Cell(NamedTuple):
    atom: Atom
    line: int


def read_cells(table: Table, text: str, file: str, manifest: Manifest) -> tuple[list[Cell], list[Problem]]:
    """Title rows come before the headings. Either key may run down the rows: the way that fits better is taken."""
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=max("\t;,", key=text.count)))
    except csv.Error as error:
        return [], [Problem(f"this is not a table: {error}", "Save it from the spreadsheet as CSV.", file)]
    if sum(map(len, rows)) > _MOST_CELLS:
        return [], [Problem(f"more than {_MOST_CELLS:,} cells", "Save the chart alone.", file)]
    free = [key for key in table.chart.keys if key not in table.fixed]
    cells, problems = _Sheet(table, rows, file, manifest).read(free)
    if problems and free[1:]:
        turned = _Sheet(table, rows, file, manifest).read(free[::-1])
        return max((cells, problems), turned, key=lambda way: len(way[0]) - len(way[1]))
    return cells, problems


class _Sheet:
    def __init__(self, table: Table, rows: Sequence[Sequence[str]], file: str, manifest: Manifest) -> None:
        self.table, self.rows, self.file, self.manifest = table, rows, file, manifest
        self.problems: list[Problem] = []

    def read(self, free: Sequence[str]) -> tuple[list[Cell], list[Problem]]:
        chart, filled = self.table.chart, (row for row in self.rows if any(map(str.strip, row)))
        left = min((next(at for at, cell in enumerate(row) if cell.strip()) for row in filled), default=0)
        top = next((at for at, row in enumerate(self.rows) if self._is_top(row[left:], free)), None)
        if top is None:
            wanted = f"names each {free[-1].rstrip('12').replace('_', ' ')}"
            return [], [Problem(f"no row {wanted}", "Give the table headings, and a row below them.", self.file, 1)]
        across: Mapping[int, Term | None] = {left + 1: None}
        if free[1:]:
            across = self._headings([(top, at) for at in range(left + 1, max(map(len, self.rows)))], free[1], 1)
        down = self._headings([(at, left) for at in range(top + len(free) - 1, len(self.rows))], free[0], 0)
        cells = []
        for row, one in down.items():
            for column, other in across.items():
                if keyword(said := self._at(row, column)) not in _EMPTY:
                    keys = {**self.table.fixed, **dict(zip(free, (one, other), strict=False))}
                    try:
                        atom = (chart.predicate, *map(keys.get, chart.keys), *self._values(said))
                        cells.append(Cell(atom, row + 1))
                    except BadInput as error:
                        self._complain(row, column, error)
        if not cells and not self.problems:
            self.problems.append(Problem("the table has no cells", "Fill some in, or remove it.", self.file, top + 1))
        return cells, self.problems

    def _at(self, row: int, column: int) -> str:
        return tidy(self.rows[row][column]) if column < len(self.rows[row]) else ""

    def _is_top(self, row: Sequence[str], free: Sequence[str]) -> bool:
        """With two keys, the row of headings; with one, the first row of cells."""
        cells = [each for each in (row[1:] if free[1:] else row[:1]) if each.strip()]
        known = [each for each in cells if self._find(each, self.table.chart.keys[free[-1]]) is not None]
        is_a_list = not free[1:] and any(map(str.strip, row[1:2]))
        return bool(known) and len(known) * 2 >= len(cells) or is_a_list and self._holds_values(row[1])

    def _holds_values(self, said: str) -> bool:
        with suppress(BadInput):
            return bool(self._values(said))
        return False

    def _headings(self, places: Sequence[tuple[int, int]], key: str, axis: int) -> dict[int, Term]:
        """The rows or columns that have a heading. One with cells and no heading is an error, and a total is left."""
        domain, found = self.table.chart.keys[key], dict[int, Term]()
        for row, column in places:
            said = self._at(row, column)
            beside = (
                self.rows[row][column + 1 :]
                if not axis
                else [self._at(at, column) for at in range(row, len(self.rows))]
            )
            value = self._find(said, domain)
            if keyword(said) in _SUMS or value is None and not any(map(str.strip, beside[axis:])):
                continue
            try:
                if value is None:
                    domain.read(re.sub(r"(?i)^in | player$", "", said))
                if value is None or value in found.values():
                    raise bad(f"{quote(said)} is repeated", "Give each row and column once.")
                found[(row, column)[axis]] = value
            except BadInput as error:
                self._complain(row, column, error)
        return found

    def _find(self, said: str, domain: Domain) -> Term | None:
        """A heading as charts print it: "In Redland", "Reddish Player", "Turn 2", "3-1"."""
        bare = tuple(word for word in said_in(said) if word not in ("in", "player"))
        if isinstance(domain, Names):
            spelt = (said_in(said), bare, *((f"{said.strip()}{ending}",) for ending in ("st", "nd", "rd", "th")))
            return next(filter(None, map(domain.spellings.get, spelt)), None) or self._described(bare, domain)
        if isinstance(domain, Calendar):
            return next(filter(domain.holds, [domain.find(bare)]), None)
        number = re.fullmatch(r"[^\W\d]* ?([-+]?\d{1,9})(?: ?[-:] ?1)?", tidy(said))
        return int(number[1]) if number and domain.holds(int(number[1])) else None

    def _described(self, said: Words, domain: Names) -> Term | None:
        adjectives = self.manifest.adjectives
        return next((each for each in domain.values if said in map(words, adjectives.get(each, ()))), None)

    def _values(self, said: str) -> list[Term]:
        domains = list(self.table.chart.cell.values())
        if len(domains) == 1:
            return [domains[0].read(said)]
        pieces = [each.strip() for each in re.findall(r"(?<![^\s:=])[-+]\d+|\d+|[^\W\d]+(?: [^\W\d]+)*", said)]
        if len(pieces) != len(domains):
            raise bad(f"{quote(said)} is not a whole cell", f"Give its {' and its '.join(self.table.chart.cell)}.")
        return list(_each_to_its_own(pieces, domains))

    def _complain(self, row: int, column: int, error: BadInput) -> None:
        letters = (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
        problem = error.problems[0]
        self.problems.append(Problem(f"cell {letters}{row + 1}: {problem.message}", problem.hint, self.file, row + 1))


def _each_to_its_own(pieces: list[str], domains: Sequence[Domain]) -> Iterator[Term]:
    """Numbers go to numbers and words to names, so "U 3" and "3 U" are one."""
    for domain in domains:
        own = next((each for each in pieces if each[-1].isdigit() == isinstance(domain, Numbers)), pieces[0])
        pieces.remove(own)
        yield domain.read(own)
