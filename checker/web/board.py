"""The pack's schematic map, as rows of places."""

from collections.abc import Collection
from typing import Any, NamedTuple

from checker.judging.game_so_far import GameSoFar
from checker.judging.replay import Replay
from checker.judging.sheets import Holding, fill_board
from checker.views.changes import changes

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


def drawing(replay: Replay, changed: Collection[str] | None = None) -> Drawing | None:
    """`changed` holds the paths of facts whose places are to stand out. No answer is then presumed."""
    manifest = replay.manifest
    if manifest.board is None or not manifest.board.places:
        return None
    position = replay.ended() if changed is None else replay.referee.closed_unanswered(replay.position)
    grid, filled = manifest.board.places, fill_board(replay.referee, position)
    colours = {name: at % _COLOURS for at, name in enumerate(manifest.senders.shown.values())}
    shown = {each.fact.partition(".")[0] for each in manifest.board.show}
    touched = {key for path in changed or () if path.partition(".")[0] in shown for key in path.split(".")[1:2]}
    places = {
        at: Place(name, [(each, colours.get(each.owner, _COLOURS)) for each in filled[name]], name in touched)
        for name, at in grid.items()
    }
    width, height = (max(at[way] for at in places) + 1 for way in (0, 1))
    return Drawing(replay.turn, [[places.get((column, row)) for column in range(width)] for row in range(height)])


def shown_changes(before: GameSoFar, after: GameSoFar) -> dict[str, Any]:
    """What a change did, in sentences and, if a place has changed, on the map."""
    found = changes(before, after)
    board = drawing(after.replayed(), found.certain.paths)
    is_moved = board and any(place and place.is_changed for row in board.rows for place in row)
    return {"changes": found, "board": board if is_moved else None}
