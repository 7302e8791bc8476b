"""Reads a chart from the file that a spreadsheet saves. Each cell is read, set aside for a reason, or refused."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import webencodings

from checker.base.spelling import keyword, said_in, tidy, words
from checker.base.terms import Atom, Term
from checker.errors import BadInput, Problem, bad, quote
from checker.packs.charts import Chart, ChartFile
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Calendar, Domain, Names, Numbers

_EMPTY = ("", "-", "--", "n/a")
_MONTH = "jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = rf"(?i)\d\d?[-./ ]+(?:{_MONTH}).*|(?:{_MONTH})\w*[-./ ]+\d+|\d+[-./]\d+[-./]\d+.*"
#: A spreadsheet may show a whole number with its decimals.
_DECIMALS = re.compile(r"(?<=\d)[.,]00?(?![\d.,])")
_PIECE = re.compile(r"(?<![^\s:=(])[-+]\d+|\d+|[^\W\d]+(?: [^\W\d]+)*")
_SEPARATORS = "\t;,"
_SUMS = ("total", "totals", "sum")
_REMARKS = re.compile(r"(?i)(?:remark|note|comment|source)s?")
_MOST_CELLS, _LONGEST_HEADING = 100_000, 40


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("excel", _as_windows_1252)


class ChartCell(NamedTuple):
    atom: Atom
    line: int


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [each for each in self.cells if each.strip()]


def read_cells(table: ChartFile, data: bytes, file: str, manifest: Manifest) -> tuple[list[ChartCell], list[Problem]]:
    """Either key may run down the rows. If the table can be read both ways, its corner or its `rows` must tell."""
    try:
        rows = _rows(webencodings.decode(data, "utf-8", errors="excel")[0], file)
    except BadInput as error:
        return [], list(error.problems)
    free = [key for key in table.chart.keys if key not in table.fixed]
    orders = [order for order in dict.fromkeys((tuple(free), tuple(free[::-1]))) if table.rows in (None, order[0])]
    ways = [_Orientation(table, rows, order, file, manifest) for order in orders]
    sound = [way for way in ways if not way.problems]
    named = [way for way in sound if way.is_named_by_corner]
    meanings = {frozenset(cell.atom for cell in way.cells) for way in sound}
    if len(meanings) > 1 and len(named) != 1:
        hint = f"Add to the table  rows: {free[0]}  if the rows are its first key, or  rows: {free[1]}  if its second."
        return [], [Problem("the table can be read both ways round", hint, file, sound[0].top.line)]
    best = max(named or sound or ways, key=lambda way: (way.headings_known, len(way.cells) - len(way.problems)))
    return best.cells, best.problems


def _rows(text: str, file: str) -> list[_Row]:
    """The rows that hold anything. The separator is the one that most lines have."""
    lines = [line for line in re.split(r"\r\n?|\n", re.sub(r'"[^"\n]*"', "x", text)) if line.strip(_SEPARATORS + " ")]
    separator = max(_SEPARATORS, key=lambda each: sum(each in line for line in lines))
    reader = csv.reader(io.StringIO(re.sub(r"\r\n?", "\n", text)), delimiter=separator, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                rows.append(_Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        message = "a quotation mark here is not closed where its cell ends"
        raise bad(message, "Close it, or take it out.", file, line) from None
    if sum(len(row.filled) for row in rows) > _MOST_CELLS:
        raise bad(f"more than {_MOST_CELLS:,} cells", "Save the chart alone.", file)
    return rows


class _Orientation:
    """The table with its keys one way round: the first down the rows, and any second along the columns."""

    def __init__(
        self, table: ChartFile, rows: Sequence[_Row], keys: Sequence[str], file: str, manifest: Manifest
    ) -> None:
        self.table, self.chart, self.keys, self.file, self.manifest = table, table.chart, keys, file, manifest
        self.problems: list[Problem] = []
        self.cells: list[ChartCell] = []
        self.headings_known = 0
        self.left = min((row.cells.index(row.filled[0]) for row in rows), default=0)
        start = next((at for at, row in enumerate(rows) if self._is_first_row(row)), None)
        self.top = _Row(1, []) if start is None else rows[start]
        if start is None:
            wanted = keys[-1].rstrip("12").replace("_", " ")
            hint = "Give the table headings, and a row below them."
            self._add_problem(1, None, bad(f"no row names each {wanted}", hint))
            return
        below = rows[start:] if len(keys) == 1 else rows[start + 1 :]
        for row in (*rows[:start], *below):
            if row.line < self.top.line or len(row.filled) == 1:
                self._check_remark(row)
        self._read([row for row in below if len(row.filled) > 1 or self._heading(row.at(self.left), 0) is not None])
        if not self.cells and not self.problems:
            self._add_problem(self.top.line, None, bad("the table has no cells", "Fill some in, or remove it."))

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
            return len(row.filled) > 1 and (is_named or _is_value(row.at(self.left + 1), self.chart))
        cells = [each for each in row.cells[self.left + 1 :] if each.strip()]
        known = sum(self._heading(each, 1) is not None or _is_date(each) for each in cells[:50])
        return known > 0 and known * 2 >= len(cells[:50]) - 1

    def _heading_error(self, said: str, key_at: int) -> BadInput:
        """What is wrong with a cell that should be a heading."""
        if _is_date(said):
            hint = "A spreadsheet makes a date of a heading such as 1-1. Format the row as text, and type it again."
            return bad(f"{quote(said)} is a date", hint)
        if _is_empty(said):
            return bad("there are cells here with no heading", "Give them one, or take them out.")
        try:
            self.chart.keys[self.keys[key_at]].read(re.sub(r"(?i)^in | player$", "", said[:200]))
        except BadInput as error:
            return error
        return bad(f"{quote(said)} is no heading", "Give the name alone.")

    def _check_remark(self, row: _Row) -> None:
        """A title or a footnote is passed over. A row that has lost its separators or its place is refused."""
        text = " ".join(row.filled)
        for length in range(1, min(len(text), _LONGEST_HEADING)):
            rest = re.split(r"[\t;,|]", text[length:].strip("\t;,| "))[0]
            is_headed = self._heading(text[:length].strip("\t;,| "), 0) is not None and self._heading(text, 0) is None
            if is_headed and any(_is_value(" ".join(rest.split()[:count]), self.chart) for count in (1, 2, 3)):
                hint = "Part its cells as in the other rows, and put it below the headings."
                self._add_problem(row.line, self.left, bad(f"{quote(text)} looks like a row of the table", hint))
                return

    def _read(self, rows: Sequence[_Row]) -> None:
        self._check_widths(rows)
        columns = dict(self._columns(rows))
        seen: set[Term] = set()
        for row in rows:
            said = row.at(self.left)
            key = self._heading(said, 0)
            if keyword(said) in _SUMS:
                continue
            if key is None or key in seen:
                self._add_problem(row.line, self.left, self._heading_error(said, 0) if key is None else _repeated(said))
                continue
            seen.add(key)
            self.headings_known += len(columns)
            for column, other in columns.items():
                self._read_cell(row, column, dict(zip(self.keys, (key, other), strict=False)))

    def _read_cell(self, row: _Row, column: int, keys: dict[str, Term | None]) -> None:
        if _is_empty(row.at(column)):
            return
        try:
            whole = map({**self.table.fixed, **keys}.get, self.chart.keys)
            self.cells.append(
                ChartCell((self.chart.predicate, *whole, *_read_values(row.at(column), self.chart)), row.line)
            )
        except BadInput as error:
            self._add_problem(row.line, column, error)

    def _check_widths(self, rows: Sequence[_Row]) -> None:
        """A separator too few or too many would shift the cells. Rows may stop short only if several do."""
        if len(self.keys) == 1:
            return
        if self._heading(self.top.at(self.left), 1) is not None and not self.is_named_by_corner:
            message = "the corner is missing: a column's heading stands in it"
            hint = "Put a cell before it, over the names of the rows."
            self._add_problem(self.top.line, self.left, bad(message, hint))
            return
        width = len(self.top.cells)
        is_padded = any(not row.cells[-1].strip() for row in rows if len(row.cells) == width)
        short = [row for row in rows if 1 < len(row.cells) < width and keyword(row.at(self.left)) not in _SUMS]
        uneven = [row for row in rows if len(row.cells) > width]
        if is_padded or len(short) == 1:
            uneven += short
        for row in uneven:
            message = f"this row has {len(row.cells)} cells, and the headings have {width}"
            self._add_problem(row.line, None, bad(message, "Give it a cell for each column, even an empty one."))

    def _columns(self, rows: Sequence[_Row]) -> Iterator[tuple[int, Term | None]]:
        """The columns that hold values, each with its key. One of totals or of remarks is passed over."""
        used = {at for row in (self.top, *rows) for at, cell in enumerate(row.cells) if cell.strip()}
        has_headings, seen = len(self.keys) == 2, set()
        for column in sorted(used - {self.left}):
            said = self.top.at(column) if has_headings else ""
            key = self._heading(said, 1) if has_headings else None
            if key in seen:
                self._add_problem(self.top.line, column, _repeated(said))
            elif key is not None:
                seen.add(key)
                yield column, key
            elif not has_headings and column == self.left + 1:
                yield column, None
            elif keyword(said) in _SUMS or _REMARKS.fullmatch(said.strip()):
                continue
            elif any(_is_value(row.at(column), self.chart) for row in rows):
                line = self.top.line if has_headings else next(row.line for row in rows if row.at(column).strip())
                self._add_problem(line, column, self._heading_error(said, -1))

    def _add_problem(self, line: int, column: int | None, error: BadInput) -> None:
        problem, place = error.problems[0], ""
        if column is not None:
            letters = (chr(64 + column // 26 % 27) if column >= 26 else "") + chr(65 + column % 26)
            place = f"cell {letters}{line}: "
        self.problems.append(replace(problem, message=place + problem.message, file=self.file, line=line))


def _repeated(said: str) -> BadInput:
    return bad(f"{quote(said)} is repeated", "Give each row and column once.")


def _is_empty(said: str) -> bool:
    return keyword(said) in _EMPTY


def _is_date(said: str) -> bool:
    return bool(re.fullmatch(_DATE, said.strip()[:40]))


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
    pieces = _PIECE.findall(text)
    if len(pieces) != len(domains) or _PIECE.sub("", text).strip(" :=()/-"):
        raise bad(f"{quote(said)} is not a whole cell", f"Give its {' and its '.join(chart.cell)}, and nothing else.")
    return [domain.read(_pop_piece(pieces, domain)) for domain in domains]


def _is_value(said: str, chart: Chart) -> bool:
    try:
        return bool(_read_values(said, chart))
    except BadInput:
        return False


def _pop_piece(pieces: list[str], domain: Domain) -> str:
    own = next((each for each in pieces if each[-1].isdigit() == isinstance(domain, Numbers)), pieces[0])
    pieces.remove(own)
    return own


def _has_odd_digits(said: str) -> bool:
    """A raised footnote mark is such a digit, and tidying would join it to the number before it."""
    return any(each.isnumeric() and not each.isascii() for each in said)
