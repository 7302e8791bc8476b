"""Where a drawing puts each step, and the lanes that carry an edge past the columns between its ends."""

from __future__ import annotations

from itertools import pairwise
from statistics import mean
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from checker.questions.graph import Edge, Graph

STEP_ROOM, _LANE_ROOM = 62, 12
_SWEEPS = 8


class GraphSlot(NamedTuple):
    """A place in a column: a step, or a lane shared by all the edges of one relation to that step."""

    column: int
    step: str
    lane: str = ""


def route(graph: Graph, edge: Edge) -> list[GraphSlot]:
    start, end = (next(node.depth for node in graph.nodes if node.id == each) for each in (edge.source, edge.target))
    onward = 1 if end > start else -1
    lanes = (GraphSlot(column, edge.target, edge.relation) for column in range(start + onward, end, onward))
    return [GraphSlot(start, edge.source), *lanes, GraphSlot(end, edge.target)]


def heights(graph: Graph) -> dict[GraphSlot, int]:
    """The middle of each slot, from 0 down: as nearly level with its neighbours as its column has room."""
    neighbours: dict[GraphSlot, list[GraphSlot]] = {GraphSlot(node.depth, node.id): [] for node in graph.nodes}
    for one, other in dict.fromkeys(pair for edge in graph.edges for pair in pairwise(route(graph, edge))):
        neighbours.setdefault(one, []).append(other)
        neighbours.setdefault(other, []).append(one)
    columns = sorted({slot.column for slot in neighbours})
    # Steps with nothing before them begin far apart, so that each gathers its own before they are drawn together.
    at = {slot: 1000.0 * index for index, slot in enumerate(neighbours)}
    for sweep in range(_SWEEPS):
        for column in columns[:: -1 if sweep % 2 else 1]:
            wishes = {
                slot: mean([at[each] for each in near if sweep or each.column < column] or [at[slot]])
                for slot, near in neighbours.items()
                if slot.column == column
            }
            at |= _spread(wishes)
    return _closed_up(at)


def _spread(wishes: dict[GraphSlot, float]) -> dict[GraphSlot, float]:
    """The nearest heights at which no two overlap: slots that would are pooled, and move as a block."""
    order = sorted(wishes, key=wishes.__getitem__)
    offsets = [0.0]
    for one, other in pairwise(order):
        offsets.append(offsets[-1] + (_room(one) + _room(other)) / 2)
    blocks: list[list[float]] = []
    for slot, offset in zip(order, offsets, strict=True):
        blocks.append([wishes[slot] - offset])
        while blocks[1:] and mean(blocks[-2]) > mean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    tops = (mean(block) for block in blocks for _ in block)
    return {slot: top + offset for slot, top, offset in zip(order, tops, offsets, strict=True)}


def _closed_up(at: dict[GraphSlot, float]) -> dict[GraphSlot, int]:
    """Each slot lifted as far as the one above it in the whole drawing, its column and its own height allow."""
    placed: dict[GraphSlot, int] = {}
    floors: dict[int, int] = {}
    above = None
    for slot in sorted(at, key=at.__getitem__):
        drop = 0 if above is None else placed[above] + min(round(at[slot] - at[above]), STEP_ROOM // 4)
        placed[slot] = max(drop, floors.get(slot.column, 0) + _room(slot) // 2)
        floors[slot.column], above = placed[slot] + _room(slot) // 2, slot
    return placed


def _room(slot: GraphSlot) -> int:
    return _LANE_ROOM if slot.lane else STEP_ROOM
