"""What the page and the report draw of one turn's position: the map, the plot, the sheets and the graph."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from itertools import count, pairwise
from typing import Any, NamedTuple

from checker.answers.changes import changed_figures
from checker.answers.positions import Family, families_of
from checker.base.terms import ANY, Atom
from checker.game import Game
from checker.judging.figures import evaluate
from checker.judging.replay import Replay
from checker.judging.results import Result
from checker.judging.sheets import Holding, Sheet, fill_board
from checker.packs.vocabulary import constant
from checker.questions.graph import Graph
from checker.web.keeper_forms import Level, levels_of

_COLOURS = 5
_HEIGHT = 260
_MOST_TICKS = 6
_LABEL_HEIGHT = 16


class PositionView(NamedTuple):
    turn: str
    plot: Plot | None
    board: Drawing | None
    sheets: tuple[Sheet, ...]
    graph: Graph
    families: tuple[Family, ...]
    faults: list[Result]
    #: What the table may report for the sheets to mark. None are offered in a turn that is past.
    levels: list[Level]


class Place(NamedTuple):
    name: str
    #: Each holding, with the number of its owner's colour.
    holdings: list[tuple[Holding, int]]
    is_changed: bool


class Drawing(NamedTuple):
    turn: str
    #: None stands for a gap.
    rows: list[list[Place | None]]


class Point(NamedTuple):
    x: float
    y: float
    turn: str
    value: int


class Series(NamedTuple):
    fact: str
    label: str
    points: tuple[Point, ...]
    #: Where its label stands, clear of the others.
    label_y: float


class Plot(NamedTuple):
    title: str
    series: tuple[Series, ...]
    #: Each tick's place and label.
    across: tuple[tuple[float, str], ...]
    up: tuple[tuple[float, int], ...]
    height: int = _HEIGHT


@lru_cache(maxsize=64)
def position_of(game: Game, turn: str | None, through: str | None = None) -> PositionView:
    replay, state, sheets = game.at(turn), game.state(turn), game.sheets(turn, through=through)
    rest = tuple(families_of(game.manifest, state, sheets))
    levels = levels_of(sheets) if replay.position.turn >= game.record.last_turn else []
    plot, board = _plot(replay), _drawing(replay)
    return PositionView(state.turn, plot, board, sheets, game.graph(turn), rest, replay.illegal, levels)


def shown_changes(before: Game, after: Game) -> dict[str, Any]:
    """What a change did, in sentences and, if a place has changed, on the map."""
    found = changed_figures(before, after)
    board = _drawing(after.replayed, found.certain)
    is_moved = board and any(place and place.is_changed for row in board.rows for place in row)
    return {"changes": found, "board": board if is_moved else None}


def _drawing(replay: Replay, changed: Collection[Atom] | None = None) -> Drawing | None:
    """The map. If `changed` is given, the places of those facts stand out, and no answer is presumed."""
    manifest = replay.manifest
    if manifest.board is None or not manifest.board.places:
        return None
    position = replay.ended() if changed is None else replay.referee.closed_unanswered(replay.position)
    grid, filled = manifest.board.places, fill_board(replay.referee, position)
    colours = {name: at % _COLOURS for at, name in enumerate(manifest.senders.shown.values())}
    shown = {each.fact.partition(".")[0] for each in manifest.board.show}
    touched = {fact[1] for fact in changed or () if fact[0] in shown and fact[1:]}
    places = {
        at: Place(name, [(each, colours.get(each.owner, _COLOURS)) for each in filled[name]], constant(name) in touched)
        for name, at in grid.items()
    }
    width, height = (max(at[way] for at in places) + 1 for way in (0, 1))
    return Drawing(replay.turn, [[places.get((column, row)) for column in range(width)] for row in range(height)])


def _plot(replay: Replay) -> Plot | None:
    """The plot of each turn's closing values. A value that depends on unknown facts is left out."""
    manifest, calendar, closed = replay.manifest, replay.manifest.calendar, replay.closed()
    known = _plotted_values(closed)
    if not known:
        return None
    ticks = _ticks([value for values in known.values() for value in values.values()])
    first, last = min(closed.history), max(closed.history)

    def x(turn: int) -> float:
        return round(100 * (turn - first) / (last - first), 2) if last > first else 100

    def y(value: int) -> float:
        return round(_HEIGHT * (ticks[-1] - value) / (ticks[-1] - ticks[0]), 1)

    ends = {fact: y(values[max(values)]) for fact, values in known.items()}
    for lower, upper in pairwise(sorted(ends, key=lambda fact: -ends[fact])):
        ends[upper] = min(ends[upper], ends[lower] - _LABEL_HEIGHT)
    families = dict.fromkeys(fact[0] for fact in known)
    series = []
    for fact, values in known.items():
        path = manifest.path(fact)
        name = manifest.fact_words.named(path)
        label = name.rpartition(": ")[2] if len(families) == 1 else name  # The title names a lone family.
        points = tuple(Point(x(turn), y(value), calendar.show(turn), value) for turn, value in values.items())
        series.append(Series(path, label, points, ends[fact]))
    years = [turn for turn in closed.history if calendar.year(turn) != calendar.year(turn - 1)]
    if len(years) > 1:
        across = tuple((x(turn), str(calendar.year(turn))) for turn in years[:: len(years) // _MOST_TICKS + 1])
    else:
        across = tuple((x(turn), calendar.show(turn)) for turn in dict.fromkeys((first, last)))
    title = "; ".join(manifest.facts[name].about or name for name in families)
    return Plot(title, tuple(series), across, tuple((y(tick), tick) for tick in ticks))


def _plotted_values(closed: Replay) -> dict[Atom, dict[int, int]]:
    """Each plotted fact's number, by turn."""
    patterns = [
        (name, *(ANY if key[0] in "*$" else constant(key) for key in keys))
        for name, *keys in (path.split(".") for path in closed.manifest.plot)
    ]
    known: dict[Atom, dict[int, int]] = {}
    for turn, position in closed.history.items():
        for fact, value in evaluate(closed.referee, position, patterns).items():
            if isinstance(value, int):
                known.setdefault(fact, {})[turn] = value
    return known


def _ticks(values: list[int]) -> range:
    """Round numbers that take in 0 and every value."""
    low, high = min(0, *values), max(1, *values)
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(each for each in steps if high - low <= each * _MOST_TICKS)
    return range(low // step * step, high + step, step)
