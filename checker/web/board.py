"""Lays out the pack's schematic map, in pixels."""

from collections.abc import Collection
from itertools import accumulate
from typing import NamedTuple

from checker.judging.replay import Replay
from checker.judging.sheets import Holding, fill_board

WIDTH, LINE, _HEAD, _GAP = 148, 25, 32, 10


class Place(NamedTuple):
    name: str
    x: int
    y: int
    height: int
    #: Each with the number of its owner's colour.
    holdings: list[tuple[Holding, int]]
    is_changed: bool


class Drawing(NamedTuple):
    turn: str
    width: int
    height: int
    places: list[Place]
    place_width: int = WIDTH
    line: int = LINE


def drawing(replay: Replay, changed: Collection[str] = ()) -> Drawing | None:
    """`changed` holds the paths of facts whose places are to stand out."""
    manifest = replay.manifest
    if manifest.board is None or not manifest.board.places:
        return None
    grid, filled = manifest.board.places, fill_board(replay.referee, replay.ended())
    owners, shown = [*manifest.senders.shown.values()], {each.fact.partition(".")[0] for each in manifest.board.show}
    touched = {key for path in changed if path.partition(".")[0] in shown for key in path.split(".")[1:2]}
    heights = [
        _HEAD + LINE * max([1, *(len(filled[name]) for name, at in grid.items() if at[1] == row)])
        for row in range(max(row for _, row in grid.values()) + 1)
    ]
    tops = [2, *(2 + each for each in accumulate(height + _GAP for height in heights))]
    places = [
        Place(
            name,
            2 + column * (WIDTH + _GAP),
            tops[row],
            heights[row],
            [(each, owners.index(each.owner) % 5 if each.owner in owners else 5) for each in filled[name]],
            name in touched,
        )
        for name, (column, row) in grid.items()
    ]
    return Drawing(replay.turn, max(each.x for each in places) + WIDTH + 2, tops[-1] - _GAP + 2, places)
