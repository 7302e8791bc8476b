"""Draws what words cannot show: a sheet or a chart as text, and the prerequisite graph as text, Mermaid, DOT or SVG."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from checker.answers.positions import reaching, turns_to_come
from checker.answers.terminal import aligned, paint
from checker.errors import printable
from checker.judging.results import bracketed
from checker.judging.sheets import Sheet
from checker.packs.vocabulary import turn_name
from checker.questions.graph import Edge, Graph, GraphStep
from checker.questions.rules import Grid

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
_WIDTH, _HEIGHT, _COLUMN_PITCH, _MARGIN = 180, 50, 260, 16
#: The letters of a name that fit across a box, in the widest of the usual system fonts.
_LETTERS = 19
_STEP_ROOM, _LANE_ROOM = 62, 12
_SWEEPS = 8


def picture_rows(picture: object, width: int) -> list[str]:
    if isinstance(picture, Sheet):
        return _sheet_rows(picture, width)
    if isinstance(picture, Grid):
        rows = [list(row) for row in picture.rows]
        for row, column in picture.marked:
            rows[row][column] = f"[{rows[row][column] or ' '}]"
        return list(map(printable, aligned([picture.columns, *rows] if any(picture.columns) else rows)))
    assert isinstance(picture, Graph)
    return _tree_rows(picture)


def _sheet_rows(sheet: Sheet, width: int) -> list[str]:
    heads = _heads(sheet)
    table = [["", *head] for head in heads]
    table += [[row.label, *("*" * cell.marked + (cell.text or ".") for cell in row.cells)] for row in sheet.rows]
    widths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
    pages, used = [[0]], widths[0]
    for column in range(1, len(widths)):
        if used + widths[column] > width + 2 and len(pages[-1]) > 1:
            pages, used = [*pages, [0]], widths[0]
        pages[-1].append(column)
        used += widths[column]
    legend = "; ".join(filter(None, [sheet.legend, turns_to_come(sheet)]))
    lines = [paint(sheet.title, "strong") + (paint(f"  ({legend})", "faint") if legend else "")]
    roles = ["faint"] * len(heads) + ["strong" if row.total else "faint" if row.ahead else "" for row in sheet.rows]
    for page in pages:
        rows = aligned([[row[column] for column in page] for row in table], str.rjust)
        lines += [*([""] if page is not pages[0] else []), *map(paint, rows, roles)]
    for mark in sheet.marks:
        lines += textwrap.wrap(f"* {reaching(mark)}  {bracketed(mark.cite)}", width, subsequent_indent="    ")
    return lines


def _heads(sheet: Sheet) -> list[list[str]]:
    """Dates go on two rows, each season no wider than its year unless two would then look alike."""
    if not sheet.dates:
        return [list(sheet.columns)]
    years, seasons = map(list, zip(*sheet.dates, strict=True))
    short = [season if len(season) <= 4 else season[:3] for season in seasons]
    return [years, short if len(set(short)) == len(set(seasons)) else seasons]


def _tree_rows(graph: Graph) -> list[str]:
    nodes = {node.id: node for node in graph.nodes}
    needed = {edge.target for edge in graph.edges if edge.relation == "needs"}
    drawn: set[str] = set()

    def branch(node: GraphStep, lead: str, under: str, above: frozenset[str]) -> Iterator[str]:
        detail = f" ({printable(node.detail)})" if node.detail else ""
        yield f"{lead}{printable(node.name)}  {paint(f'[{node.standing}]', node.standing)}{detail}"
        drawn.add(node.id)
        edges = [edge for edge in graph.edges if edge.source == node.id]
        children = [nodes[edge.target] for edge in edges if edge.relation == "needs" and edge.target not in above]
        for relation, label in (("opens", "leads to"), ("closes", "forbids")):
            if names := [printable(nodes[edge.target].name) for edge in edges if edge.relation == relation]:
                yield f"{under}{'|' if children else ' '}   {paint(f'{label}: ' + ', '.join(names), 'faint')}"
        for child in children:
            fork, stem = ("`-- ", "    ") if child is children[-1] else ("|-- ", "|   ")
            yield from branch(child, under + fork, under + stem, above | {node.id})

    # Steps that need each other in a ring have no root, so the first of them stands for one.
    tops = sorted(graph.nodes, key=lambda node: node.id in needed)
    return [line for node in tops if node.id not in drawn for line in branch(node, "", "", frozenset())]


def _standing(node: GraphStep) -> str:
    return f"{node.standing}, {node.detail}" if node.standing == "done" and node.detail else node.standing


def mermaid(graph: Graph) -> str:
    def label(text: str) -> str:
        return "".join(char if char.isalnum() or char in " ,/-" else f"#{ord(char)};" for char in text)

    ids = {node.id: f"n{index}" for index, node in enumerate(graph.nodes)}
    arrows = {"needs": "-->", "opens": "-.->", "closes": "-. forbids .-x"}
    lines = ["flowchart LR"]
    for node in graph.nodes:
        lines.append(f'    {ids[node.id]}["{label(node.name)}<br>{label(_standing(node))}"]:::{node.standing}')
    lines += [f"    {ids[edge.source]} {arrows[edge.relation]} {ids[edge.target]}" for edge in graph.edges]
    lines += [f"    classDef {name} fill:{fill},stroke:{line},color:#222" for name, (fill, line, _) in _LOOKS.items()]
    return "\n".join(lines) + "\n"


def dot(graph: Graph) -> str:
    def quoted(*lines: str) -> str:
        escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
        return '"' + "\\n".join(printable(line).translate(escapes) for line in lines) + '"'

    styles = {"needs": "", "opens": " [style=dashed]", "closes": ' [arrowhead=tee, color="#a8321f", label="forbids"]'}
    lines = ["rankdir=LR", 'node [shape=box, style="rounded,filled", fontname="sans-serif"]']
    for node in graph.nodes:
        (fill, line, _), label = _LOOKS[node.standing], quoted(node.name, _standing(node))
        lines.append(f'{quoted(node.id)} [label={label}, fillcolor="{fill}", color="{line}"]')
    lines += [f"{quoted(edge.source)} -> {quoted(edge.target)}{styles[edge.relation]}" for edge in graph.edges]
    return "digraph prerequisites {\n" + "".join(f"    {line};\n" for line in lines) + "}\n"


def svg(graph: Graph) -> str:
    """Each step is a group of class "step", whose data-move attribute holds a move that attempts it."""
    at = _middles(graph)
    width = max([_left(slot) + _WIDTH + _MARGIN for slot in at] + [480])
    height = max(at.values(), default=0) + _STEP_ROOM + _MARGIN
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
        slot = _GraphSlot(node.depth, node.id)
        parts += _box(node, _left(slot), at[slot] - _HEIGHT // 2)
    for index, (stroke, marker, label) in enumerate(_LINES.values()):
        x, y = _MARGIN + index * 150, height - _MARGIN
        parts.append(f'<path d="M{x} {y}h36" {stroke} marker-end="url(#{marker})"/>')
        parts.append(f'<text x="{x + 44}" y="{y + 4}" font-size="12">{label}</text>')
    return "\n".join([*parts, "</svg>"]) + "\n"


def _left(slot: _GraphSlot) -> int:
    return _MARGIN + slot.column * _COLUMN_PITCH


def _xml(text: str) -> str:
    return escape(printable(text))


def _edge_paths(graph: Graph, edge: Edge, at: Mapping[_GraphSlot, int]) -> Iterator[str]:
    """A path for each gap between columns, so that edges which share a lane draw it once."""
    stroke, marker, _ = _LINES[edge.relation]
    for one, other in pairwise(_route(graph, edge)):
        leaves, arrives = (1 if other.column >= one.column else -1), (1 if other.column > one.column else -1)
        # What forbids meets a step below its middle, or above it when it runs backwards.
        aside = 13 * arrives if edge.relation == "closes" else 0
        x1, y1 = _left(one) + (_WIDTH if leaves > 0 else 0), at[one] + (0 if one.lane else aside)
        x2, y2 = _left(other) + (_WIDTH if arrives < 0 else 0), at[other] + (0 if other.lane else aside)
        bend = (_COLUMN_PITCH - _WIDTH) // 2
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


class _GraphSlot(NamedTuple):
    """A place in a column: a step, or a lane shared by all the edges of one relation to that step."""

    column: int
    step: str
    lane: str = ""


def _route(graph: Graph, edge: Edge) -> list[_GraphSlot]:
    start, end = (next(node.depth for node in graph.nodes if node.id == each) for each in (edge.source, edge.target))
    onward = 1 if end > start else -1
    lanes = (_GraphSlot(column, edge.target, edge.relation) for column in range(start + onward, end, onward))
    return [_GraphSlot(start, edge.source), *lanes, _GraphSlot(end, edge.target)]


def _middles(graph: Graph) -> dict[_GraphSlot, int]:
    """The middle of each slot, from 0 down: as nearly level with its neighbours as its column has room."""
    neighbours: dict[_GraphSlot, list[_GraphSlot]] = {_GraphSlot(node.depth, node.id): [] for node in graph.nodes}
    for one, other in dict.fromkeys(pair for edge in graph.edges for pair in pairwise(_route(graph, edge))):
        neighbours.setdefault(one, []).append(other)
        neighbours.setdefault(other, []).append(one)
    columns = sorted({slot.column for slot in neighbours})
    # Steps with nothing before them begin far apart, so that each gathers its own before they are drawn together.
    at = {slot: 1000.0 * index for index, slot in enumerate(neighbours)}
    for sweep in range(_SWEEPS):
        for column in columns[:: -1 if sweep % 2 else 1]:
            preferred = {
                slot: mean([at[each] for each in near if sweep or each.column < column] or [at[slot]])
                for slot, near in neighbours.items()
                if slot.column == column
            }
            at |= _spread(preferred)
    return _closed_up(at)


def _spread(preferred: dict[_GraphSlot, float]) -> dict[_GraphSlot, float]:
    """The nearest heights at which no two overlap: slots that would are pooled, and move as a block."""
    order = sorted(preferred, key=preferred.__getitem__)
    offsets = [0.0]
    for one, other in pairwise(order):
        offsets.append(offsets[-1] + (_room(one) + _room(other)) / 2)
    blocks: list[list[float]] = []
    for slot, offset in zip(order, offsets, strict=True):
        blocks.append([preferred[slot] - offset])
        while blocks[1:] and mean(blocks[-2]) > mean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    tops = (mean(block) for block in blocks for _ in block)
    return {slot: top + offset for slot, top, offset in zip(order, tops, offsets, strict=True)}


def _closed_up(at: dict[_GraphSlot, float]) -> dict[_GraphSlot, int]:
    """Each slot lifted as far as the one above it in the whole drawing, its column and its own height allow."""
    placed: dict[_GraphSlot, int] = {}
    floors: dict[int, int] = {}
    above = None
    for slot in sorted(at, key=at.__getitem__):
        drop = 0 if above is None else placed[above] + min(round(at[slot] - at[above]), _STEP_ROOM // 4)
        placed[slot] = max(drop, floors.get(slot.column, 0) + _room(slot) // 2)
        floors[slot.column], above = placed[slot] + _room(slot) // 2, slot
    return placed


def _room(slot: _GraphSlot) -> int:
    return _LANE_ROOM if slot.lane else _STEP_ROOM
