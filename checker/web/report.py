"""One turn's position, with its explanations: as the page shows them, and as one HTML file with nothing to fetch."""

import base64
import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import count, pairwise
from typing import NamedTuple

from markupsafe import Markup

from checker.answers.kinds import outline_of
from checker.answers.outline import Line
from checker.answers.positions import families_of
from checker.answers.submissions import items_of
from checker.base.terms import Atom
from checker.errors import printable
from checker.files.record import Submission
from checker.game import Game
from checker.judging.figures import evaluate
from checker.judging.replay import Replay
from checker.judging.results import Unknown
from checker.judging.sheets import Sheet, pattern_of
from checker.judging.status import status
from checker.packs.grammar import capitalized
from checker.packs.screen import MAP, screen_of
from checker.questions.why import why, why_step
from checker.questions.why_fact import WhyFact
from checker.web.game_folder import shown_name
from checker.web.panels import Tiles, presumed_answers
from checker.web.prospects import part_played
from checker.web.rendering import render

_STEP = "step:"
_MOST_MOVES_EXPLAINED = 50
_HEIGHT, _LABEL_HEIGHT, _MOST_TICKS = 260, 16, 6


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


class Plot:
    """The plot of each turn's closing values, which are `known` by their facts and turns."""

    def __init__(self, closed: Replay, known: dict[Atom, dict[int, int]]) -> None:
        manifest, calendar = closed.manifest, closed.manifest.calendar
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
        self.series = []
        for fact, values in known.items():
            path = manifest.path(fact)
            name = manifest.fact_words.named(path)
            label = name.rpartition(": ")[2] if len(families) == 1 else name  # The title names a lone family.
            points = tuple(Point(x(turn), y(value), calendar.show(turn), value) for turn, value in values.items())
            self.series.append(Series(path, label, points, ends[fact]))
        years = [turn for turn in closed.history if calendar.year(turn) != calendar.year(turn - 1)]
        named = {turn: str(calendar.year(turn)) for turn in years[:: len(years) // _MOST_TICKS + 1]}
        labels = named if len(years) > 1 else {turn: calendar.show(turn) for turn in (first, last)}
        #: Each tick's place and label.
        self.across = [(x(turn), label) for turn, label in labels.items()]
        self.up = [(y(tick), tick) for tick in ticks]
        self.title, self.height = "; ".join(manifest.facts[name].about or name for name in families), _HEIGHT


@lru_cache(maxsize=64)
class PositionView:
    """The map, the plot, the sheets, the graph and the facts of one turn."""

    def __init__(self, game: Game, turn: str | None, through: str | None = None) -> None:
        replay = game.at(turn)
        self.sheets, self.graph = game.sheets(turn, through=through), game.graph(turn)
        self.turn, self.heading = replay.turn, _heading(game, replay.position.turn)
        self.families = list(families_of(game.manifest, game.state(turn), self.sheets))
        self.presumed, self.faults = presumed_answers(replay), replay.illegal
        #: What the table may report for the sheets to mark. None are offered in a turn that is past.
        self.levels = levels_of(self.sheets) if replay.position.turn >= game.record.last_turn else []
        # Tiles that only take moves have nothing to show here.
        panels = [each for each in screen_of(game.pack).panels if not each.sheet and any(row.show for row in each.rows)]
        panels = [MAP, *panels] if game.manifest.board and not any(each.is_board for each in panels) else panels
        self.tiles = [Tiles(replay, each, replay.ended()) for each in panels]
        known = _plotted_values(closed := replay.closed())
        self.plot = Plot(closed, known) if known else None


class Explained:
    """Each subject, explained as of `replay`. That may stand `within` a submission, with so many moves `played`."""

    def __init__(
        self, game: Game, replay: Replay, subjects: Sequence[str], within: Submission | None, played: int | None
    ) -> None:
        within = None if played is None else within
        sent = next(iter(within.moves[played:]), None) if within else None
        answers = [
            why_step(replay, each.removeprefix(_STEP)) if each.startswith(_STEP) else why(replay, each, within)
            for each in subjects
        ]
        self.outlines, self.faults = [outline_of(answer, game) for answer in answers], replay.illegal
        if isinstance(answers[0], WhyFact) and (presumed := " and ".join(presumed_answers(replay))):
            self.outlines[0].insert(0, Line(f"An answer is still awaited. What follows holds if {presumed}."))
        if sent and sent.allowed and replay.manifest.sentences.write(sent.move) in subjects:
            alone = [Line("The rules alone would say this:")]
            self.outlines[0].insert(0, Line(f"Allowed by the umpire: {sent.allowed}", children=alone, mark="allowed"))


def report_html(game: Game, turn: str | None = None) -> str:
    name = shown_name(game.record.file)
    submissions = tuple(each._replace(file=name) for each in game.record.submissions)
    game = Game(game.record._replace(file=name, submissions=submissions))
    record, now = game.record, game.at(turn).without_results()
    ids: dict[tuple[tuple[str, ...], int | None, int | None], str] = {}
    answers: dict[str, Explained] = {}

    def explain(
        subject: str | Sequence[str], turn: str | None = None, item: int | None = None, played: int | None = None
    ) -> str | None:
        """An explanation's id. Only the report's own turn and refused moves get one: all turns would be too many."""
        subjects = (subject,) if isinstance(subject, str) else tuple(subject)
        key = subjects, item, played
        if item is None and turn != now.turn:
            return None
        if key not in ids and (item is None or sum(at is not None for _, at, _ in ids) < _MOST_MOVES_EXPLAINED):
            ids[key] = f"why-{len(ids)}"
            within = None if item is None else submissions[item]
            replay = part_played(game.replayed_to(item), within, played) if within else now
            answers[ids[key]] = Explained(game, replay, subjects, within, played)
        return ids.get(key)

    style, shown = files("checker.web").joinpath("static/page.css").read_text("utf-8"), now.position.turn
    page = render(
        "report.html",
        game,
        book=game.rules(),
        position=PositionView(game, turn),
        items=items_of(game, shown),
        pending=game.report().pending if shown >= record.last_turn else (),
        now=status(game.replayed) if shown == record.last_turn else None,
        style=Markup(style),
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        live=False,
        explain=explain,
        answers=answers,
    )
    # The page may be printed to a terminal, which would obey a note's escape codes.
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda found: printable(found[0]), page.replace("\r\n", "\n"))


def levels_of(sheets: Sequence[Sheet]) -> list[tuple[Unknown, str]]:
    """Each level that the sheets can mark, with its value. That is empty while the level is not reported."""
    values = {mark.fact: str(mark.level) for sheet in sheets for mark in sheet.marks}
    asked = {each.fact: each for sheet in sheets for each in sheet.levels}
    return [(each, values.get(path, "")) for path, each in asked.items()]


def _heading(game: Game, turn: int) -> str:
    name = game.manifest.calendar.phrase(turn)
    if turn > game.turn_in_play:
        return f"{capitalized(name)}, if nothing more is played"
    has_ended = turn < game.turn_in_play or game.is_finished(turn)
    return f"At the end of {name}" if has_ended else f"{capitalized(name)}, so far"


def _plotted_values(closed: Replay) -> dict[Atom, dict[int, int]]:
    """Each plotted fact's number, by turn. A value that depends on unknown facts is left out."""
    known: dict[Atom, dict[int, int]] = {}
    for turn, position in closed.history.items():
        for fact, value in evaluate(closed.referee, position, map(pattern_of, closed.manifest.plot)).items():
            if isinstance(value, int):
                known.setdefault(fact, {})[turn] = value
    return known


def _ticks(values: list[int]) -> range:
    """Round numbers that take in 0 and every value."""
    low, high = min(0, *values), max(1, *values)
    steps = (size * 10**power for power in count() for size in (1, 2, 5))
    step = next(each for each in steps if high - low <= each * _MOST_TICKS)
    return range(low // step * step, high + step, step)
