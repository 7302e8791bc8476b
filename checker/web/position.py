"""What the page and the report draw of one turn's position: the map, the plot, the sheets and the graph."""

from __future__ import annotations

from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

from checker.answers.positions import Family, families_of
from checker.base.terms import ANY, Atom
from checker.game import Game
from checker.judging.figures import evaluate
from checker.judging.replay import Replay
from checker.judging.results import Result
from checker.judging.sheets import Sheet
from checker.packs.grammar import capitalized
from checker.packs.screen import MAP, screen_of
from checker.packs.vocabulary import constant
from checker.questions.graph import Graph
from checker.web.explanations import presumed_answers
from checker.web.keeper_forms import Level, levels_of
from checker.web.panels import Tiles, tiles_of

_HEIGHT = 260
_MOST_TICKS = 6
_LABEL_HEIGHT = 16


class PositionView(NamedTuple):
    turn: str
    heading: str
    presumed: list[str]
    plot: Plot | None
    tiles: list[Tiles]
    sheets: tuple[Sheet, ...]
    graph: Graph
    families: tuple[Family, ...]
    faults: list[Result]
    #: What the table may report for the sheets to mark. None are offered in a turn that is past.
    levels: list[Level]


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
    rest, number = tuple(families_of(game.manifest, state, sheets)), replay.position.turn
    levels = levels_of(sheets) if number >= game.record.last_turn else []
    # Tiles that only take moves have nothing to show here.
    panels = [each for each in screen_of(game.pack).panels if not each.sheet and any(row.show for row in each.rows)]
    panels = [MAP, *panels] if game.manifest.board and not any(each.is_board for each in panels) else panels
    tiles = [tiles_of(replay, each, replay.ended()) for each in panels]
    heading, presumed = _heading(game, number), presumed_answers(replay)
    return PositionView(
        state.turn, heading, presumed, _plot(replay), tiles, sheets, game.graph(turn), rest, replay.illegal, levels
    )


def _heading(game: Game, turn: int) -> str:
    name = game.manifest.calendar.phrase(turn)
    if turn > game.turn_in_play:
        return f"{capitalized(name)}, if nothing more is played"
    return (
        f"At the end of {name}"
        if turn < game.turn_in_play or game.is_finished(turn)
        else f"{capitalized(name)}, so far"
    )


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
