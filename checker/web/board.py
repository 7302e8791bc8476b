"""The pack's schematic map, as rows of places."""

from collections.abc import Collection
from typing import NamedTuple

from checker.judging.replay import Replay
from checker.judging.sheets import Holding, fill_board

_COLOURS = 5


class Place(NamedTuple):
    name: str
    #: Each with the number of its owner's colour.
    holdings: list[tuple[Holding, int]]
    is_changed: bool


class Drawing(NamedTuple):
    turn: str
    #: None stands for a gap.
    rows: list[list[Place | None]]


def drawing(replay: Replay, changed: Collection[str] = ()) -> Drawing | None:
    """`changed` holds the paths of facts whose places are to stand out."""
    manifest = replay.manifest
    if manifest.board is None or not manifest.board.places:
        return None
    grid, filled = manifest.board.places, fill_board(replay.referee, replay.ended())
    colours = {name: at % _COLOURS for at, name in enumerate(manifest.senders.shown.values())}
    shown = {each.fact.partition(".")[0] for each in manifest.board.show}
    touched = {key for path in changed if path.partition(".")[0] in shown for key in path.split(".")[1:2]}
    places = {
        at: Place(name, [(each, colours.get(each.owner, _COLOURS)) for each in filled[name]], name in touched)
        for name, at in grid.items()
    }
    width, height = (max(at[way] for at in places) + 1 for way in (0, 1))
    return Drawing(replay.turn, [[places.get((column, row)) for column in range(width)] for row in range(height)])
