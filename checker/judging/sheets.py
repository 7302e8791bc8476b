"""Fills in a pack's record sheets and its board."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import inf
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.files.facts import as_typed
from checker.judging import wording
from checker.judging.figures import Contribution, Uncertain, Value, contributions, evaluate
from checker.judging.look_ahead import Course, Mark, marks_for
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import JsonFields, Unknown, private, sparse
from checker.packs.layouts import TIME_AXES, Layout, RowOrColumn, Shown
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Names, constant
from checker.solving.position import Position


class Cell(JsonFields):
    text: str
    #: The fact and turn to ask `why` about.
    fact: str | None = None
    turn: str | None = None
    #: The other facts that it shows.
    others: tuple[str, ...] = sparse(())
    #: Whether one of the sheet's marks falls here.
    marked: bool = sparse(False)


class Row(JsonFields):
    label: str
    cells: tuple[Cell, ...]
    total: bool = False
    #: Whether it is a turn still to come.
    ahead: bool = sparse(False)
    #: The label or the type by which the pack names it, and its name in that type.
    declared_as: str = private("")
    member: Term = private("")


class Sheet(JsonFields):
    id: str
    title: str
    legend: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    #: How many of the last columns, or rows, are turns still to come, shown as if nothing more were played.
    ahead: int
    #: The names of the facts that it shows.
    facts: tuple[str, ...]
    marks: tuple[Mark, ...] = sparse(())
    #: The facts that give its marks their levels, whether or not the table has reported them.
    levels: tuple[Unknown, ...] = sparse(())
    #: If every column is a turn with a season, the year and the season of each.
    dates: tuple[tuple[str, str], ...] = private(())
    #: The place of the column that holds the turn for which it was filled, if its columns run over time.
    now: int | None = private(None)
    #: The places of the columns for earlier turns or years.
    past: tuple[int, ...] = private(())


class Holding(NamedTuple):
    """What one owner has in a place, or what stands there if nobody owns it."""

    owner: str
    texts: tuple[str, ...]
    facts: tuple[str, ...]


class _Heading(NamedTuple):
    line: RowOrColumn
    label: str
    member: Term
    #: None for a line that does not run over time.
    turn: int | None = None


def fill_sheets(replay: Replay, through: int | None = None) -> tuple[Sheet, ...]:
    """Every sheet, up to the replay's turn as if it ended there. One that looks ahead may be taken `through` a turn."""
    played = min(replay.position.turn, replay.record.last_turn)
    return tuple(map(_SheetFiller(replay, through, replay.record.first_turn, played).sheet, replay.manifest.layouts))


def fill_columns(replay: Replay, layouts: Mapping[str, Layout]) -> dict[str, Sheet]:
    """These sheets with only the replay's turn, the one before it and those that they look ahead to."""
    filler = _SheetFiller(replay, None, max(replay.record.first_turn, replay.position.turn - 1), replay.position.turn)
    return {name: filler.sheet(layout) for name, layout in layouts.items()}


def values_shown(referee: Referee, position: Position, show: Iterable[Shown]) -> dict[Atom, Value]:
    return evaluate(referee, position, (pattern_of(each.fact) for each in show))


def readings(manifest: Manifest, shown: Shown, values: Mapping[Atom, Value], player: Term) -> list[tuple[str, str]]:
    """What is shown of a fact outside any sheet, with its path. `player` stands for $me."""
    return [(text, manifest.path(fact)) for text, fact in _pieces(manifest, shown, ANY, player, values, zeros=True)]


def holdings(
    manifest: Manifest, show: Iterable[Shown], values: Mapping[Atom, Value], place: Term, player: Term = ANY
) -> list[Holding]:
    """What a place holds, by owner. `player` stands for $me."""
    owned: dict[str, list[tuple[str, str]]] = {}
    for each in show:
        for text, fact in _pieces(manifest, each, place, player, values, zeros=False):
            # A fact whose value is a name, and whose path has no $row, shows in the place of that name.
            is_a_name = "$row" not in each.fact and isinstance(manifest.facts[fact[0]].value, Names)
            if is_a_name and values[fact] != place:
                continue
            path = manifest.path(fact)
            keys = zip(path.split(".")[1:], each.fact.split(".")[1:], strict=True)
            owner = " ".join(key for key, wanted in keys if wanted == "*")
            owned.setdefault(owner, []).append((text.removeprefix(owner).strip(), path))
    return [
        Holding(owner, tuple(text for text, _ in held), tuple(path for _, path in held))
        for owner, held in owned.items()
    ]


class _SheetFiller:
    def __init__(self, replay: Replay, through: int | None, first: int, played: int) -> None:
        """`played` is the last turn that is not still to come."""
        self.referee, self.manifest, self.course = replay.referee, replay.manifest, Course(replay)
        self.first, self.now, self.through, self.played = first, replay.position.turn, through, played
        self.marks = cache(lambda path: marks_for(self.course, pattern_of(path)))

    def sheet(self, layout: Layout) -> Sheet:
        lines = (*layout.rows, *layout.columns)
        rows = [each for line in layout.rows for each in self.headings(line)]
        columns = [each for line in layout.columns for each in self.headings(line)]
        wanted = tuple(pattern_of(each.fact) for line in lines for each in line.show)

        @cache
        def figures(turn: int) -> tuple[Mapping[Atom, Value], list[Contribution]]:
            position = self.course.ended(turn)
            parts = contributions(self.referee, position, pattern_of(layout.parts)) if layout.parts else []
            return evaluate(self.referee, position, wanted), parts

        def cell(row: _Heading, column: _Heading) -> Cell:
            turn = row.turn or column.turn or self.now
            (values, parts), shown_turn = figures(turn), self.manifest.calendar.show(turn)
            if rules := row.line.rules or column.line.rules:
                return Cell(_sum([part for part in parts if part.reason[0] in rules]), layout.parts, shown_turn)
            return self.cell(row, column, shown_turn, values)

        def filled(row: _Heading) -> Row:
            cells, line = tuple(cell(row, column) for column in columns), row.line
            return Row(row.label, cells, line.total, self.is_ahead(row), line.over or line.label, row.member)

        marked = [self.marks(path) for line in lines for path in line.marks]
        marks = (mark for own, _ in marked for mark in own)
        return Sheet(
            layout.id,
            layout.title,
            layout.legend,
            tuple(each.label for each in columns),
            tuple(map(filled, rows)),
            sum(map(self.is_ahead, (*rows, *columns))),
            tuple(dict.fromkeys(each[0] for each in wanted)),
            tuple(sorted(marks, key=lambda mark: (mark.dates.turn_number or inf, mark.level))),
            tuple(wording.unknown(self.manifest, fact) for _, facts in marked for fact in facts),
            self.dates(columns),
            next((at for at, each in enumerate(columns) if each.turn and each.turn >= self.now), None),
            tuple(at for at, each in enumerate(columns) if each.turn and each.turn < self.now),
        )

    def dates(self, columns: list[_Heading]) -> tuple[tuple[str, str], ...]:
        calendar, seasons = self.manifest.calendar, self.manifest.calendar.seasons
        if not seasons or any(each.line.over != "turns" for each in columns):
            return ()
        turns = (each.turn or 0 for each in columns)
        return tuple((str(calendar.year(turn)), seasons[(turn + calendar.offset) % len(seasons)]) for turn in turns)

    def is_ahead(self, heading: _Heading) -> bool:
        return bool(heading.line.ahead and heading.turn and heading.turn > self.played)

    def headings(self, line: RowOrColumn) -> Iterator[_Heading]:
        calendar = self.manifest.calendar
        if line.over in TIME_AXES:
            name = calendar.show if line.over == "turns" else lambda turn: str(calendar.year(turn))
            end = max(self.through, self.now) if self.through and line.ahead else self.now + line.ahead
            last = {name(turn): turn for turn in range(self.first, min(end, calendar.last) + 1)}
            yield from (_Heading(line, label, ANY, turn) for label, turn in last.items())
        elif line.over:
            for member, shown in self.manifest.types[line.over].shown.items():
                yield _Heading(line, line.label.replace("$row", shown).replace("$column", shown) or shown, member)
        else:
            yield _Heading(line, line.label, ANY)

    def cell(self, row: _Heading, column: _Heading, turn: str, values: Mapping[Atom, Value]) -> Cell:
        show, plain = row.line.show or column.line.show, row.line.total or column.line.total
        pieces = [
            one for each in show for one in _pieces(self.manifest, each, row.member, column.member, values, plain)
        ]
        if not pieces:
            return Cell("")
        text = (", " if any("*" in each.fact for each in show) else " ").join(text for text, _ in pieces)
        first, *others = (self.manifest.path(fact) for _, fact in pieces)
        marks = (mark for path in (*row.line.marks, *column.line.marks) for mark in self.marks(path)[0])
        return Cell(text, first, turn, tuple(others), any(mark.dates.turn == turn for mark in marks))


def pattern_of(path: str, row: Term = ANY, column: Term = ANY) -> Atom:
    name, *keys = path.split(".")
    stand_ins = {"$row": row, "$column": column, "$me": column, "*": ANY}
    return (name, *(stand_ins.get(key) or constant(key) for key in keys))


def _pieces(
    manifest: Manifest, shown: Shown, row: Term, column: Term, values: Mapping[Atom, Value], zeros: bool
) -> Iterator[tuple[str, Atom]]:
    pattern = pattern_of(shown.fact, row, column)
    family = manifest.facts[pattern[0]]
    # A 0 is shown where it differs from a fact that is not set.
    zeros = zeros or family.kind == "tracked" and family.optional
    secret, is_empty = None, True
    for fact in family.fitting(pattern):
        value = values.get(fact)
        if isinstance(value, Uncertain) and value.secret:
            secret, value = secret or fact, value.shown
        if isinstance(value, Uncertain):
            narrow = value.low is not None and value.high is not None and value.high - value.low < 5
            text = f"{value.low}..{value.high}" if narrow else "?"
            text = shown.mark.replace("$value", text) if "$value" in shown.mark else text
        elif value is None or value == "no" or value == 0 and not zeros:
            continue
        else:
            text = f"{value:+}" if shown.signed and value else as_typed(family.value.show(value))
            text = shown.mark.replace("$value", text) or text
        keys = zip(family.keys, fact[1:], pattern[1:], strict=True)
        is_empty = False
        yield " ".join([*(names.show(key) for names, key, wanted in keys if wanted is ANY), text]), fact
    if secret:
        yield "secret" if is_empty else "rest secret", secret


def _sum(parts: list[Contribution]) -> str:
    low, high = sum(part.low for part in parts), sum(part.high for part in parts)
    if low != high:
        return f"{low}..{high}"
    return f"{low:+}" if low else "0" if parts else ""
