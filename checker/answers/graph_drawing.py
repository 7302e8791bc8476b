"""Draws the prerequisite graph as Mermaid, DOT and SVG."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise
from statistics import mean
from typing import TYPE_CHECKING, NamedTuple

from checker.errors import printable
from checker.packs.vocabulary import turn_name
from checker.questions.graph import Edge, Graph, GraphStep

if TYPE_CHECKING:
    from checker.questions.graph import Edge, Graph

#: Fill, outline and a mark, so that colour never carries the meaning alone.
_LOOKS = {
    "done": ("#dff0df", "#2c6e37", "✓"),
    "open": ("#e1edfa", "#1f5fa8", "▸"),
    "closed": ("#f9e3e0", "#a8321f", "✕"),
    "waiting": ("#f5f3ee", "#77726a", "…"),
}
#: Each relation's stroke, the mark at its end, and its name in the legend.
_LINES = {
    "needs": ('stroke="#4a463f" stroke-width="1.5"', "arrow", "is needed for"),
    "opens": ('stroke="#8d887e" stroke-dasharray="5 4"', "arrow", "leads to"),
    "closes": ('stroke="#a8321f" stroke-width="1.5" stroke-dasharray="2 3"', "bar", "forbids"),
}
_WIDTH, _HEIGHT, _ACROSS, _MARGIN = 180, 50, 260, 16
#: The letters of a name that fit across a box, in the widest of the usual system fonts.
_LETTERS = 19
STEP_ROOM, _LANE_ROOM = 62, 12
_SWEEPS = 8


def _standing(node: GraphStep) -> str:
    return f"{node.standing}, {node.detail}" if node.standing == "done" and node.detail else node.standing


def mermaid(graph: Graph) -> str:
    def label(text: str) -> str:
        return "".join(char if char.isalnum() or char in " ,/-" else f"#{ord(char)};" for char in text)

    ids = {node.id: f"n{index}" for index, node in enumerate(graph.nodes)}
    arrows = {"needs": "-->", "opens": "-.->", "closes": "-. forbids .-x"}
    lines = ["flowchart LR"]
    lines += [
        f'    {ids[node.id]}["{label(node.name)}<br>{label(_standing(node))}"]:::{node.standing}'
        for node in graph.nodes
    ]
    lines += [f"    {ids[edge.source]} {arrows[edge.relation]} {ids[edge.target]}" for edge in graph.edges]
    lines += [f"    classDef {name} fill:{fill},stroke:{line},color:#222" for name, (fill, line, _) in _LOOKS.items()]
    return "\n".join(lines) + "\n"


def dot(graph: Graph) -> str:
    def quoted(*lines: str) -> str:
        escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
        return '"' + "\\n".join(printable(line).translate(escapes) for line in lines) + '"'

    styles = {"needs": "", "opens": " [style=dashed]", "closes": ' [arrowhead=tee, color="#a8321f", label="forbids"]'}
    lines = [
        "digraph prerequisites {",
        "    rankdir=LR;",
        '    node [shape=box, style="rounded,filled", fontname="sans-serif"];',
    ]
    for node in graph.nodes:
        fill, line, _ = _LOOKS[node.standing]
        lines.append(
            f'    {quoted(node.id)} [label={quoted(node.name, _standing(node))}, fillcolor="{fill}", color="{line}"];'
        )
    lines += [f"    {quoted(edge.source)} -> {quoted(edge.target)}{styles[edge.relation]};" for edge in graph.edges]
    return "\n".join([*lines, "}"]) + "\n"


def svg(graph: Graph) -> str:
    """Each step is a group of class "step", whose data-move attribute holds a move that attempts it."""
    at = heights(graph)
    width = max([_left(slot) + _WIDTH + _MARGIN for slot in at] + [480])
    height = max(at.values(), default=0) + STEP_ROOM + _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        'font-family="system-ui, sans-serif" font-size="13" fill="#222">',
        f"<title>{_xml(graph.title)}: prerequisites, {_xml(turn_name(graph.turn))}</title>",
        '<defs><marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" '
        'markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z" fill="#4a463f"/></marker>'
        '<marker id="bar" viewBox="0 0 8 12" refX="7" refY="6" markerWidth="8" markerHeight="12" '
        'markerUnits="userSpaceOnUse" orient="auto"><path d="M1 0h3v12h-3z" fill="#a8321f"/></marker></defs>',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        *dict.fromkeys(path for edge in graph.edges for path in _edge_paths(graph, edge, at)),
    ]
    for node in graph.nodes:
        slot = GraphSlot(node.depth, node.id)
        parts += _box(node, _left(slot), at[slot] - _HEIGHT // 2)
    for index, (stroke, marker, label) in enumerate(_LINES.values()):
        x, y = _MARGIN + index * 150, height - _MARGIN
        parts.append(f'<path d="M{x} {y}h36" {stroke} marker-end="url(#{marker})"/>')
        parts.append(f'<text x="{x + 44}" y="{y + 4}" font-size="12">{label}</text>')
    return "\n".join([*parts, "</svg>"]) + "\n"


def _left(slot: GraphSlot) -> int:
    return _MARGIN + slot.column * _ACROSS


def _xml(text: str) -> str:
    return escape(printable(text))


def _edge_paths(graph: Graph, edge: Edge, at: Mapping[GraphSlot, int]) -> Iterator[str]:
    """A path for each gap between columns, so that edges which share a lane draw it once."""
    stroke, marker, _ = _LINES[edge.relation]
    for one, other in pairwise(route(graph, edge)):
        leaves, arrives = (1 if other.column >= one.column else -1), (1 if other.column > one.column else -1)
        # What forbids meets a step below its middle, or above it when it runs backwards.
        aside = 13 * arrives if edge.relation == "closes" else 0
        x1, y1 = _left(one) + (_WIDTH if leaves > 0 else 0), at[one] + (0 if one.lane else aside)
        x2, y2 = _left(other) + (_WIDTH if arrives < 0 else 0), at[other] + (0 if other.lane else aside)
        bend = (_ACROSS - _WIDTH) // 2
        curve = f"M{x1} {y1}C{x1 + bend * leaves} {y1} {x2 - bend * arrives} {y2} {x2} {y2}"
        arrow = "" if other.lane else f' marker-end="url(#{marker})"'
        yield f'<path d="{curve}" fill="none" {stroke}{arrow}/>'
        if other.lane:
            yield f'<path d="M{x2} {y2}h{_WIDTH * arrives}" {stroke}/>'


def _box(node: GraphStep, x: int, y: int) -> list[str]:
    fill, line, mark = _LOOKS[node.standing]
    name = textwrap.wrap(node.name, _LETTERS, max_lines=2, placeholder="…")
    top = y + (21 if len(name) == 1 else 15)
    foot = top + 14 * len(name) + (2 if len(name) == 1 else 0)
    title = " ".join(filter(None, [f"{node.name}:", node.standing, node.detail]))
    return [
        f'<g class="step" data-move="{_xml(node.move or "")}" data-step="{_xml(node.id)}">',
        f"<title>{_xml(title)}</title>",
        f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="{fill}" stroke="{line}"/>',
        *(f'<text x="{x + 9}" y="{top + 14 * at}" font-weight="600">{_xml(row)}</text>' for at, row in enumerate(name)),
        f'<text x="{x + 9}" y="{foot}" font-size="11" fill="{line}">{mark} {_xml(_standing(node))}</text></g>',
    ]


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
