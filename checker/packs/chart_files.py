"""Reads a chart from the file that a spreadsheet saves. Each cell is read, set aside for a reason, or refused."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from checker.base.spelling import keyword, said_in, tidy, words
from checker.base.terms import Atom, Term
from checker.base.text_files import encoding_of
from checker.errors import BadInput, Problem, bad, quote
from checker.packs.charts import Chart, ChartFile
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Calendar, Domain, Names, Numbers

_EMPTY = ("", "-", "--", "n/a")
_MONTH = "jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = rf"(?i)\d\d?[-./ ]+(?:{_MONTH}).*|(?:{_MONTH})\w*[-./ ]+\d+|\d+[-./]\d+[-./]\d+.*"
#: A spreadsheet may show a whole number with its decimals.
_DECIMALS = re.compile(r"(?<=\d)[.,]00?(?![\d.,])")
_PIECE = r"(?<![^\s:=(])[-+]\d+|\d+|[^\W\d]+(?: [^\W\d]+)*"
_SEPARATORS = "\t;,"
_SUMS = ("total", "totals", "sum")
_REMARKS = r"(?i)(?:remark|note|comment|source)s?"
_MOST_CELLS, _LONGEST_HEADING = 100_000, 40


class ChartCell(NamedTuple):
    atom: Atom
    line: int


class _Row(NamedTuple):
    line: int
    #: The cells that hold anything, by their column; and how many it has with the empty ones.
    cells: dict[int, str]
    width: int

    def at(self, column: int) -> str:
        return self.cells.get(column, "")


def read_cells(table: ChartFile, data: bytes, file: str, manifest: Manifest) -> tuple[list[ChartCell], list[Problem]]:
    """Either key may run down the rows. If the table can be read both ways, its corner or its `rows` must tell."""
    try:
        rows = _rows(_decoded(data), file)
    except BadInput as error:
        return [], list(error.problems)
    free = [key for key in table.chart.keys if key not in table.fixed]
    orders = [order for order in dict.fromkeys((tuple(free), tuple(free[::-1]))) if table.rows in (None, order[0])]
    ways = [_Orientation(table, rows, order, file, manifest) for order in orders]
    for way in sorted(ways, key=lambda way: not way.is_named_by_corner):
        way.read(rows)
        if way.is_named_by_corner and not way.problems:
            return way.cells, []
    sound = [way for way in ways if not way.problems]
    if len({frozenset(cell.atom for cell in way.cells) for way in sound}) > 1:
        hint = f"Add to the table  rows: {free[0]}  if the rows are its first key, or  rows: {free[1]}  if its second."
        return [], [Problem("the table can be read both ways round", hint, file, sound[0].top.line)]
    best = max(sound or ways, key=lambda way: (way.headings_known, len(way.cells) - len(way.problems)))
    return best.cells, best.problems


def _decoded(data: bytes) -> str:
    """A byte that is not UTF-8 is taken for Windows-1252, in which Excel saves."""
    encoding = encoding_of(data)
    text = data.decode(encoding, "surrogateescape" if encoding == "utf-8" else "replace").removeprefix("\ufeff")
    return re.sub("[\udc80-\udcff]", lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace"), text)


def _rows(text: str, file: str) -> list[_Row]:
    """The rows that hold anything. The separator is the one that most lines have."""
    text = re.sub(r"\r\n?", "\n", text)
    lines = [line for line in re.sub(r'"[^"\n]*"', "x", text).split("\n") if line.strip(_SEPARATORS + " ")]
    separator = max(_SEPARATORS, key=lambda each: sum(each in line for line in lines))
    reader, rows, line = csv.reader(io.StringIO(text), delimiter=separator, strict=True), [], 1
    try:
        for cells in reader:
            if filled := {column: cell for column, cell in enumerate(cells) if cell.strip()}:
                rows.append(_Row(line, filled, len(cells)))
            line = reader.line_num + 1
    except csv.Error:
        message = "a quotation mark here is not closed where its cell ends"
        raise bad(message, "Close it, or take it out.", file, line) from None
    if sum(len(row.cells) for row in rows) > _MOST_CELLS:
        raise bad(f"more than {_MOST_CELLS:,} cells", "Save the chart alone.", file)
    return rows


class _Orientation:
    """The table with its keys one way round: the first down the rows, and any second along the columns."""

    def __init__(self, table: ChartFile, rows: list[_Row], keys: Sequence[str], file: str, manifest: Manifest) -> None:
        self.table, self.chart, self.keys, self.file, self.manifest = table, table.chart, keys, file, manifest
        self.problems: list[Problem] = []
        self.cells: list[ChartCell] = []
        self.headings_known = 0
        self.left = min((min(row.cells) for row in rows), default=0)
        self.top = next(filter(self._is_first_row, rows), _Row(1, {}, 0))

    def read(self, rows: list[_Row]) -> None:
        """Fills in the cells and the problems."""
        if not self.top.cells:
            wanted = self.keys[-1].rstrip("12").replace("_", " ")
            self._refuse(1, None, bad(f"no row names each {wanted}", "Give the table headings, and a row below them."))
            return
        below = rows[rows.index(self.top) + len(self.keys) - 1 :]
        for row in rows:
            if row.line < self.top.line or len(row.cells) == 1 and row is not self.top:
                self._check_remark(row)
        body = [row for row in below if len(row.cells) > 1 or self._heading(row.at(self.left), 0) is not None]
        self._read_rows(body, self._value_column(body) if len(self.keys) == 1 else self._headed_columns(body))
        if not self.cells and not self.problems:
            self._refuse(self.top.line, None, bad("the table has no cells", "Fill some in, or remove it."))

    def _heading(self, said: str, key_at: int) -> Term | None:
        return _read_heading(said, self.chart.keys[self.keys[key_at]], self.manifest) if len(said) <= 200 else None

    @property
    def is_named_by_corner(self) -> bool:
        names = (self.keys[0], self.chart.roles.get(self.keys[0], self.keys[0]))
        return keyword(self.top.at(self.left)).removesuffix("s") in (each.removesuffix("s") for each in names)

    def _is_first_row(self, row: _Row) -> bool:
        """With two keys, the row of headings; with one, the first row of cells."""
        if len(self.keys) == 1:
            is_named = self._heading(row.at(self.left), 0) is not None
            return len(row.cells) > 1 and (is_named or _is_value(row.at(self.left + 1), self.chart))
        cells = [cell for column, cell in row.cells.items() if column > self.left][:50]
        known = sum(self._heading(each, 1) is not None or _is_date(each) for each in cells)
        return known > 0 and known * 2 >= len(cells) - 1

    def _heading_error(self, said: str, key_at: int) -> BadInput:
        """What is wrong with a cell that should be a heading."""
        if self._heading(said, key_at) is not None:
            return bad(f"{quote(said)} is repeated", "Give each row and column once.")
        if _is_date(said):
            hint = "A spreadsheet makes a date of a heading such as 1-1. Format the row as text, and type it again."
            return bad(f"{quote(said)} is a date", hint)
        if keyword(said) in _EMPTY:
            return bad("there are cells here with no heading", "Give them one, or take them out.")
        try:
            self.chart.keys[self.keys[key_at]].read(re.sub(r"(?i)^in | player$", "", said[:200]))
        except BadInput as error:
            return error
        return bad(f"{quote(said)} is no heading", "Give the name alone.")

    def _check_remark(self, row: _Row) -> None:
        """A title or a footnote is passed over. A row that has lost its separators or its place is refused."""
        text = " ".join(row.cells.values())
        for length in range(1, min(len(text), _LONGEST_HEADING)):
            rest = re.split(r"[\t;,|]", text[length:].strip("\t;,| "))[0]
            is_headed = self._heading(text[:length].strip("\t;,| "), 0) is not None and self._heading(text, 0) is None
            if is_headed and any(_is_value(" ".join(rest.split()[:count]), self.chart) for count in (1, 2, 3)):
                hint = "Part its cells as in the other rows, and put it below the headings."
                self._refuse(row.line, self.left, bad(f"{quote(text)} looks like a row of the table", hint))
                return

    def _read_rows(self, rows: Sequence[_Row], columns: dict[Term | None, int]) -> None:
        seen: set[Term] = set()
        for row in (each for each in rows if keyword(each.at(self.left)) not in _SUMS):
            key = self._heading(row.at(self.left), 0)
            if key is None or key in seen:
                self._refuse(row.line, self.left, self._heading_error(row.at(self.left), 0))
                continue
            seen.add(key)
            self.headings_known += len(columns)
            for other, column in columns.items():
                if keyword(row.at(column)) not in _EMPTY:
                    self._read_cell(row, column, {**self.table.fixed, self.keys[-1]: other, self.keys[0]: key})

    def _read_cell(self, row: _Row, column: int, keys: dict[str, Term | None]) -> None:
        try:
            atom = (self.chart.predicate, *map(keys.get, self.chart.keys), *_read_values(row.at(column), self.chart))
            self.cells.append(ChartCell(atom, row.line))
        except BadInput as error:
            self._refuse(row.line, column, error)

    def _value_column(self, rows: Sequence[_Row]) -> dict[Term | None, int]:
        """With one key, the values stand beside it. Any further column may hold only remarks."""
        for column in sorted({column for row in rows for column in row.cells if column > self.left + 1}):
            if line := next((row.line for row in rows if _is_value(row.at(column), self.chart)), None):
                self._refuse(line, column, self._heading_error("", 0))
        return {None: self.left + 1}

    def _headed_columns(self, rows: Sequence[_Row]) -> dict[Term | None, int]:
        """Each key's column. One of totals or of remarks is passed over."""
        self._check_widths(rows)
        columns: dict[Term | None, int] = {}
        for column in sorted({column for row in (self.top, *rows) for column in row.cells} - {self.left}):
            said, key = self.top.at(column), self._heading(self.top.at(column), 1)
            if key is not None and key not in columns:
                columns[key] = column
            elif key is None and (keyword(said) in _SUMS or re.fullmatch(_REMARKS, said.strip())):
                continue
            elif key is not None or any(_is_value(row.at(column), self.chart) for row in rows):
                self._refuse(self.top.line, column, self._heading_error(said, 1))
        return columns

    def _check_widths(self, rows: Sequence[_Row]) -> None:
        """A separator too few or too many would shift the cells. Rows may stop short only if several do."""
        if self._heading(self.top.at(self.left), 1) is not None and not self.is_named_by_corner:
            hint = "Put a cell before it, over the names of the rows."
            self._refuse(self.top.line, self.left, bad("the corner is missing: a column's heading stands in it", hint))
            return
        width = self.top.width
        is_padded = any(row.width == width and not row.at(width - 1) for row in rows)
        short = [row for row in rows if 1 < row.width < width and keyword(row.at(self.left)) not in _SUMS]
        for row in [row for row in rows if row.width > width] + (short if is_padded or len(short) == 1 else []):
            message = f"this row has {row.width} cells, and the headings have {width}"
            self._refuse(row.line, None, bad(message, "Give it a cell for each column, even an empty one."))

    def _refuse(self, line: int, column: int | None, error: BadInput) -> None:
        problem, place = error.problems[0], ""
        if column is not None:
            letters = (chr(64 + column // 26 % 27) if column >= 26 else "") + chr(65 + column % 26)
            place = f"cell {letters}{line}: "
        self.problems.append(replace(problem, message=place + problem.message, file=self.file, line=line))


def _is_date(said: str) -> bool:
    return any(map(str.isdigit, said)) and bool(re.fullmatch(_DATE, said.strip()[:40]))


@lru_cache(maxsize=4096)
def _read_heading(said: str, domain: Domain, manifest: Manifest) -> Term | None:
    """The key that a heading names, as charts print it: "In Redland", "Reddish Player", "Turn 2", "3-1"."""
    if _is_date(said) or _has_odd_digits(said):
        return None
    spelt = said_in(_DECIMALS.sub("", said))
    if isinstance(domain, Names):
        is_for_players = all(map(manifest.senders.holds, domain.values))
        bare = tuple(word for word in spelt if word != ("player" if is_for_players else "in"))
        ordinals = ((f"{said.strip()}{ending}",) for ending in ("st", "nd", "rd", "th"))
        by_name = filter(None, map(domain.spellings.get, (spelt, bare, *ordinals)))
        by_adjective = (each for each in domain.values if bare in map(words, manifest.adjectives.get(each, ())))
        return next(by_name, None) or next(by_adjective, None)
    if isinstance(domain, Calendar):
        turn = domain.find(tuple(word for word in spelt if word != "in"))
        return turn if domain.holds(turn) else None
    number = re.fullmatch(r"[^\W\d]* ?([-+]?\d{1,9})(?: ?[-:] ?1)?", tidy(_DECIMALS.sub("", said)))
    return int(number[1]) if number and domain.holds(int(number[1])) else None


def _read_values(said: str, chart: Chart) -> list[Term]:
    """The values in a cell, all of which must be read. Digits go to a number and words to a name, in any order."""
    if _has_odd_digits(said) or "\n" in said.strip():
        raise bad(f"{quote(said)} holds more than its value", "Take out any footnote mark or second line.")
    text, domains = tidy(_DECIMALS.sub("", said)), list(chart.cell.values())
    if len(domains) == 1:
        return [domains[0].read(text)]
    pieces = re.findall(_PIECE, text)
    if len(pieces) != len(domains) or re.sub(_PIECE, "", text).strip(" :=()/-"):
        raise bad(f"{quote(said)} is not a whole cell", f"Give its {' and its '.join(chart.cell)}, and nothing else.")
    values = []
    for domain in domains:
        own = next((each for each in pieces if each[-1].isdigit() == isinstance(domain, Numbers)), pieces[0])
        pieces.remove(own)
        values.append(domain.read(own))
    return values


def _is_value(said: str, chart: Chart) -> bool:
    try:
        return bool(_read_values(said, chart))
    except BadInput:
        return False


def _has_odd_digits(said: str) -> bool:
    """A raised footnote mark is such a digit, and tidying would join it to the number before it."""
    return not said.isascii() and any(each.isnumeric() and not each.isascii() for each in said)
