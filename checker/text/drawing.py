"""The prerequisite graph as a text tree, Mermaid, DOT and SVG."""

import textwrap
from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise

from checker.errors import printable
from checker.packs.vocabulary import turn_name
from checker.questions.graph import Edge, Graph, GraphStep
from checker.text.layout import STEP_ROOM, GraphSlot, heights, route
from checker.text.style import paint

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


def _standing(node: GraphStep) -> str:
    return f"{node.standing}, {node.detail}" if node.standing == "done" and node.detail else node.standing


def tree_lines(graph: Graph) -> list[str]:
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
            last = child is children[-1]
            yield from branch(
                child, under + ("`-- " if last else "|-- "), under + ("    " if last else "|   "), above | {node.id}
            )

    # Steps that need each other in a ring have no root, so the first of them stands for one.
    tops = sorted(graph.nodes, key=lambda node: node.id in needed)
    lines = [line for node in tops if node.id not in drawn for line in branch(node, "", "", frozenset())]
    heading = paint(printable(f"{graph.title}, {turn_name(graph.turn)}"), "strong")
    return [heading, *(lines or ["This game has no prerequisites."])]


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
