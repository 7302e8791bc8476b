"""Fills in a pack's record sheets."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.files.facts import as_typed
from checker.judging.figures import Contribution, Uncertain, contributions, evaluate
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import Plain
from checker.packs.layouts import TIME_AXES, Layout, RowOrColumn, Shown
from checker.packs.vocabulary import constant
from checker.solving.position import Position


@dataclass(frozen=True)
class Cell(Plain):
    text: str
    #: The fact and turn to ask `why` about.
    fact: str | None = None
    turn: str | None = None
    #: The other facts that it shows.
    others: tuple[str, ...] = ()
    _sparse = ("others",)


@dataclass(frozen=True)
class Row(Plain):
    label: str
    cells: tuple[Cell, ...]
    total: bool = False


@dataclass(frozen=True)
class Sheet(Plain):
    id: str
    title: str
    legend: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    #: How many of the last columns are turns still to come, shown as if nothing more were played.
    ahead: int
    #: The names of the facts that it shows.
    facts: tuple[str, ...]


class Holding(NamedTuple):
    """What one owner has in a place, or what stands there if nobody owns it."""

    owner: str
    text: str
    facts: tuple[str, ...]


class _Axis(NamedTuple):
    line: RowOrColumn
    label: str
    member: Term
    turn: int


def fill_sheets(replay: Replay) -> tuple[Sheet, ...]:
    """Every sheet, up to the replay's turn as if it ended there."""
    layouts, now = replay.manifest.layouts, replay.position.turn
    ahead = max((line.ahead for layout in layouts for line in layout.columns), default=0)
    future = replay.at_turn(min(now + ahead, replay.manifest.calendar.last)).closed()
    filler = _Filler(replay.referee, future.history, now)
    return tuple(filler.sheet(layout) for layout in layouts)


def fill_board(referee: Referee, position: Position) -> dict[str, list[Holding]]:
    """Each place of the pack's board, with what it holds."""
    manifest, filler = referee.manifest, _Filler(referee, {}, position.turn)
    shown = manifest.board.show if manifest.board else ()
    values = evaluate(referee, position, (filler.pattern(each.fact) for each in shown))
    filled: dict[str, list[Holding]] = {}
    for place in manifest.board.places if manifest.board else ():
        owned: dict[str, list[tuple[str, str]]] = {}
        for each in shown:
            for text, fact in filler.pieces(each, constant(place), ANY, values, zeros=False):
                # A path with no $row shows in the place that is its value.
                if "$row" not in each.fact and values[fact] != constant(place):
                    continue
                path = manifest.path(fact)
                keys = zip(path.split(".")[1:], each.fact.split(".")[1:], strict=True)
                owner = " ".join(key for key, wanted in keys if wanted == "*")
                owned.setdefault(owner, []).append((text.removeprefix(owner).strip(), path))
        filled[place] = [
            Holding(owner, ", ".join(text for text, _ in held), tuple(path for _, path in held))
            for owner, held in owned.items()
        ]
    return filled


class _Filler:
    def __init__(self, referee: Referee, history: Mapping[int, Position], now: int) -> None:
        self.referee, self.manifest, self.history, self.now = referee, referee.manifest, history, now

    def sheet(self, layout: Layout) -> Sheet:
        rows, columns = (
            [each for line in lines for each in self.axes(line)] for lines in (layout.rows, layout.columns)
        )
        by_column = [self.column(layout, rows, column) for column in columns]
        filled = (
            Row(row.label, tuple(cells[at] for cells in by_column), row.line.total) for at, row in enumerate(rows)
        )
        ahead = sum(column.turn > self.now for column in columns)
        facts = dict.fromkeys(each.fact.split(".")[0] for line in (*layout.rows, *layout.columns) for each in line.show)
        labels = tuple(each.label for each in columns)
        return Sheet(layout.id, layout.title, layout.legend, labels, tuple(filled), ahead, tuple(facts))

    def axes(self, line: RowOrColumn) -> Iterator[_Axis]:
        calendar = self.manifest.calendar
        if line.over in TIME_AXES:
            name = calendar.show if line.over == "turns" else lambda turn: str(calendar.year(turn))
            last = {name(turn): turn for turn in self.history if turn <= self.now + line.ahead}
            yield from (_Axis(line, label, ANY, turn) for label, turn in last.items())
        elif line.over:
            for member, shown in self.manifest.types[line.over].shown.items():
                yield _Axis(
                    line, line.label.replace("$row", shown).replace("$column", shown) or shown, member, self.now
                )
        else:
            yield _Axis(line, line.label, ANY, self.now)

    def pattern(self, path: str, row: Term = ANY, column: Term = ANY) -> Atom:
        name, *keys = path.split(".")
        return (name, *({"$row": row, "$column": column, "*": ANY}.get(key) or constant(key) for key in keys))

    def column(self, layout: Layout, rows: list[_Axis], column: _Axis) -> list[Cell]:
        position, turn = self.history[column.turn], self.manifest.calendar.show(column.turn)
        shown = [row.line.show or column.line.show for row in rows]
        values = evaluate(self.referee, position, (self.pattern(each.fact) for show in shown for each in show))
        parts = contributions(self.referee, position, self.pattern(layout.parts)) if layout.parts else []
        cells = []
        for row, show in zip(rows, shown, strict=True):
            if row.line.rules:
                cells.append(
                    Cell(_sum([part for part in parts if part.reason[0] in row.line.rules]), layout.parts, turn)
                )
                continue
            plain = row.line.total or column.line.total
            pieces = [piece for each in show for piece in self.pieces(each, row.member, column.member, values, plain)]
            text = (", " if any("*" in each.fact for each in show) else " ").join(text for text, _ in pieces)
            paths = [self.manifest.path(fact) for _, fact in pieces]
            cells.append(Cell(text, paths[0], turn, tuple(paths[1:])) if pieces else Cell(""))
        return cells

    def pieces(
        self, shown: Shown, row: Term, column: Term, values: Mapping[Atom, Term | None], zeros: bool
    ) -> Iterator[tuple[str, Atom]]:
        pattern = self.pattern(shown.fact, row, column)
        family = self.manifest.facts[pattern[0]]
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
            open_keys = [
                names.show(key)
                for names, key, wanted in zip(family.keys, fact[1:], pattern[1:], strict=True)
                if wanted is ANY
            ]
            is_empty = False
            yield " ".join([*open_keys, text]), fact
        if secret:
            yield "secret" if is_empty else "rest secret", secret


def _sum(parts: list[Contribution]) -> str:
    low, high = sum(part.low for part in parts), sum(part.high for part in parts)
    return "" if not parts else f"{low}..{high}" if low != high else f"{low:+}" if low else "0"
