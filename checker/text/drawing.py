"""The prerequisite graph as a text tree, Mermaid, DOT and SVG."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from html import escape
from statistics import mean

from checker.questions.graph import Graph, Node
from checker.text.style import paint, turn_name

#: Fill, outline and a mark, so that colour never carries the meaning alone.
_LOOKS = {
    "done": ("#dff0df", "#2c6e37", "✓"),
    "open": ("#e1edfa", "#1f5fa8", "▸"),
    "closed": ("#f9e3e0", "#a8321f", "✕"),
    "waiting": ("#f5f3ee", "#77726a", "…"),
}
_WIDTH, _HEIGHT, _ACROSS, _DOWN, _MARGIN = 168, 50, 240, 62, 16


def _standing(node: Node) -> str:
    return f"{node.standing}, {node.detail}" if node.standing == "done" and node.detail else node.standing


def tree_lines(graph: Graph) -> list[str]:
    nodes = {node.id: node for node in graph.nodes}
    needed = {edge.target for edge in graph.edges if edge.relation == "needs"}

    def branch(node: Node, lead: str, under: str, above: frozenset[str]) -> Iterator[str]:
        detail = f" ({node.detail})" if node.detail else ""
        yield f"{lead}{node.name}  {paint(f'[{node.standing}]', node.standing)}{detail}"
        edges = [edge for edge in graph.edges if edge.source == node.id]
        children = [nodes[edge.target] for edge in edges if edge.relation == "needs" and edge.target not in above]
        for relation, label in (("opens", "leads to"), ("closes", "forbids")):
            if names := [nodes[edge.target].name for edge in edges if edge.relation == relation]:
                yield f"{under}{'|' if children else ' '}   {paint(f'{label}: ' + ', '.join(names), 'faint')}"
        for child in children:
            last = child is children[-1]
            yield from branch(
                child, under + ("`-- " if last else "|-- "), under + ("    " if last else "|   "), above | {node.id}
            )

    lines = [line for node in graph.nodes if node.id not in needed for line in branch(node, "", "", frozenset())]
    return [paint(f"{graph.title}, {turn_name(graph.turn)}", "strong"), *(lines or ["This game has no prerequisites."])]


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
        return '"' + "\\n".join(line.replace("\\", "\\\\").replace('"', '\\"') for line in lines) + '"'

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


def _rows(graph: Graph) -> dict[str, float]:
    """Each step's row: level with those that lead to it, as nearly as its column has room."""
    rows: dict[str, float] = {}
    for depth in sorted({node.depth for node in graph.nodes}):
        column = [node for node in graph.nodes if node.depth == depth]
        wish = {}
        for index, node in enumerate(column):
            sources = [rows[edge.source] for edge in graph.edges if edge.target == node.id and edge.source in rows]
            wish[node.id] = mean(sources) if sources else index * 100.0 if not depth else max(rows.values())
        column.sort(key=lambda node: wish[node.id])
        tallest = max(sum(node.depth == other.depth for other in graph.nodes) for node in graph.nodes)
        free = 0.0
        for index, node in enumerate(column):
            rows[node.id] = min(max(wish[node.id], free), tallest - len(column) + index)
            free = rows[node.id] + 1
    for node in (node for node in graph.nodes if not node.depth):
        targets = [rows[edge.target] for edge in graph.edges if edge.source == node.id]
        others = [rows[other.id] for other in graph.nodes if not other.depth and other is not node]
        if targets and all(abs(mean(targets) - row) >= 1 for row in others):
            rows[node.id] = mean(targets)
    return rows


def svg(graph: Graph) -> str:
    """Each step is a group of class "step", whose data-move attribute holds a move that attempts it."""
    rows = _rows(graph)
    at = {node.id: (_MARGIN + node.depth * _ACROSS, _MARGIN + round(rows[node.id] * _DOWN)) for node in graph.nodes}
    width = max([x + _WIDTH + _MARGIN for x, _ in at.values()] + [480])
    height = max([y + _HEIGHT for _, y in at.values()] + [0]) + 44
    strokes = {
        "needs": 'stroke="#4a463f" stroke-width="1.5" marker-end="url(#arrow)"',
        "opens": 'stroke="#a39e94" stroke-dasharray="5 4" marker-end="url(#arrow)"',
        "closes": 'stroke="#a8321f" stroke-width="1.5" stroke-dasharray="2 3" marker-end="url(#bar)"',
    }
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" '
        'font-family="system-ui, sans-serif" font-size="13" fill="#222">',
        f"<title>{escape(graph.title)}: prerequisites, {escape(turn_name(graph.turn))}</title>",
        '<defs><marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="8" markerHeight="8" '
        'markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0L8 4L0 8z" fill="#4a463f"/></marker>'
        '<marker id="bar" viewBox="0 0 8 12" refX="7" refY="6" markerWidth="8" markerHeight="12" '
        'markerUnits="userSpaceOnUse" orient="auto"><path d="M1 0h3v12h-3z" fill="#a8321f"/></marker></defs>',
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
    ]
    for edge in graph.edges:
        (x1, y1), (x2, y2) = at[edge.source], at[edge.target]
        x1, y1, y2 = x1 + _WIDTH, y1 + _HEIGHT // 2, y2 + _HEIGHT // 2 + 12 * (edge.relation == "closes")
        bend = max(30, (x2 - x1) // 2)
        parts.append(
            f'<path d="M{x1} {y1}C{x1 + bend} {y1} {x2 - bend} {y2} {x2} {y2}" fill="none" {strokes[edge.relation]}/>'
        )
    for node in graph.nodes:
        (x, y), (fill, line, mark) = at[node.id], _LOOKS[node.standing]
        name = textwrap.wrap(node.name, 22, max_lines=2, placeholder="…")
        top = y + (21 if len(name) == 1 else 15)
        parts += [
            f'<g class="step" data-move="{escape(node.move or "")}"><title>{escape(" ".join(filter(None, [node.name + ":", node.standing, node.detail])))}</title>',
            f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="{fill}" stroke="{line}"/>',
            *(
                f'<text x="{x + 9}" y="{top + 14 * row}" font-weight="600">{escape(text)}</text>'
                for row, text in enumerate(name)
            ),
            f'<text x="{x + 9}" y="{top + 14 * len(name) + 2 * (len(name) == 1)}" font-size="11" fill="{line}">{mark} {escape(_standing(node))}</text></g>',
        ]
    for index, (relation, label) in enumerate(
        (("needs", "is needed for"), ("opens", "leads to"), ("closes", "forbids"))
    ):
        x, y = _MARGIN + index * 150, height - 16
        parts.append(
            f'<path d="M{x} {y}h36" {strokes[relation]}/><text x="{x + 44}" y="{y + 4}" font-size="12">{label}</text>'
        )
    return "\n".join([*parts, "</svg>"]) + "\n"
