"""Lays out the figures that a pack asks to have plotted. Across is in per cent, so the plot fits any width."""

from dataclasses import dataclass
from itertools import count, pairwise

from checker.base.terms import ANY, Atom
from checker.judging.figures import evaluate
from checker.judging.replay import Replay
from checker.packs.vocabulary import constant

HEIGHT = 260
_MOST_TICKS = 6
_LABEL_HEIGHT = 16


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    turn: str
    value: int


@dataclass(frozen=True)
class Series:
    fact: str
    label: str
    points: tuple[Point, ...]
    #: Where its label stands, clear of the others.
    label_y: float


@dataclass(frozen=True)
class Plot:
    title: str
    series: tuple[Series, ...]
    #: Each tick's place and label.
    across: tuple[tuple[float, str], ...]
    up: tuple[tuple[float, int], ...]
    height: int = HEIGHT


def plot(replay: Replay) -> Plot | None:
    """Each turn's closing values. One that turns on unknown facts is left out."""
    manifest, calendar, closed = replay.manifest, replay.manifest.calendar, replay.closed()
    known = _values(closed)
    if not known:
        return None
    ticks = _ticks([value for values in known.values() for value in values.values()])
    first, last = min(closed.history), max(closed.history)

    def x(turn: int) -> float:
        return round(100 * (turn - first) / (last - first), 2) if last > first else 100

    def y(value: int) -> float:
        return round(HEIGHT * (ticks[-1] - value) / (ticks[-1] - ticks[0]), 1)

    ends = {fact: y(values[max(values)]) for fact, values in known.items()}
    for lower, upper in pairwise(sorted(ends, key=lambda fact: -ends[fact])):
        ends[upper] = min(ends[upper], ends[lower] - _LABEL_HEIGHT)
    families = dict.fromkeys(fact[0] for fact in known)
    series = tuple(
        Series(
            manifest.path(fact),
            manifest.fact_words.named(manifest.path(fact)).rpartition(": " if len(families) == 1 else "\n")[2],
            tuple(Point(x(turn), y(value), calendar.show(turn), value) for turn, value in values.items()),
            ends[fact],
        )
        for fact, values in known.items()
    )
    years = [turn for turn in closed.history if calendar.year(turn) != calendar.year(turn - 1)]
    if len(years) > 1:
        across = tuple((x(turn), str(calendar.year(turn))) for turn in years[:: len(years) // _MOST_TICKS + 1])
    else:
        across = tuple((x(turn), calendar.show(turn)) for turn in dict.fromkeys((first, last)))
    title = "; ".join(manifest.facts[name].about or name for name in families)
    return Plot(title, series, across, tuple((y(tick), tick) for tick in ticks))


def _values(closed: Replay) -> dict[Atom, dict[int, int]]:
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
