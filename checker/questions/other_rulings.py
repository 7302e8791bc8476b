"""What other rulings would change in a game that is already in play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from checker.files.game_file import read_ruling
from checker.game import Game
from checker.judging import wording
from checker.judging.comparison import Side, new_gaps
from checker.judging.results import JsonFields, Report, Result, private


@dataclass(frozen=True)
class Revision(JsonFields):
    """A verdict or a figure, as the record has it and as it would be. A figure is listed whenever its gap changes."""

    turn: str
    before: Any
    after: Any
    move: str | None = None
    fact: str | None = None
    #: For a verdict, its line and the result that is not legal.
    line: int | None = None
    result: Result | None = None
    turn_number: int = private(0)
    _sparse = ("line", "result")


@dataclass(frozen=True)
class Ruled(Report):
    rulings: Mapping[str, str]
    changes: tuple[Revision, ...]


def under_rulings(game: Game, rulings: Mapping[str, str]) -> Ruled:
    manifest = game.manifest
    chosen = {name: read_ruling(manifest, name, value) for name, value in rulings.items()}
    other = Game(game.record._replace(rulings={**game.record.rulings, **chosen}))
    report, shown = other.report(), {name: manifest.rulings[name].values.show(value) for name, value in chosen.items()}
    changes = sorted(
        [*_verdicts(game.report(), report), *_figures(game, other)],
        key=lambda each: each.turn_number,
    )
    return Ruled(**vars(report), rulings=shown, changes=tuple(changes))


def _verdicts(old: Report, new: Report) -> Iterator[Revision]:
    def placed(report: Report) -> dict[tuple[Any, ...], Result]:
        """A move is known by its place in the record; a claim or a duty, with no result when legal, by its line."""
        moves = enumerate(each for each in report.results if each.move)
        others = {(each.turn, each.line, each.fact): each for each in report.results if not each.move}
        return {**{(at,): each for at, each in moves}, **others}

    before, after = placed(old), placed(new)
    for key, result in (before | after).items():
        was, would_be = (side[key].verdict if key in side else "legal" for side in (before, after))
        if was != would_be:
            told = result if would_be != "legal" else before[key]
            yield Revision(result.turn, was, would_be, result.move, result.fact, result.line, told, result.turn_number)


def _figures(old: Game, new: Game) -> Iterator[Revision]:
    manifest, closed = old.manifest, [each.replayed().closed() for each in (old, new)]
    one, other = ([Side(each.referee, position) for position in each.history.values()] for each in closed)
    watched = [each for each in manifest.facts.values() if each.lasts != "turn"]
    for turn, news in zip(closed[0].history, new_gaps(zip(one, other, strict=True), watched), strict=True):
        for fact, pair in news.items():
            was, would_be = (wording.shown(manifest, fact, each) for each in pair)
            yield Revision(manifest.calendar.show(turn), was, would_be, fact=manifest.path(fact), turn_number=turn)
