"""Draws in plain text what an outline holds as a picture: a record sheet, a chart, or the prerequisite graph."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from checker.answers.positions import reaching, turns_to_come
from checker.answers.terminal import aligned, paint
from checker.errors import printable
from checker.judging.results import bracketed
from checker.judging.sheets import Sheet
from checker.questions.charts import Grid
from checker.questions.graph import Graph, GraphStep


def picture_rows(picture: object, width: int) -> list[str]:
    if isinstance(picture, Sheet):
        return _sheet_rows(picture, width)
    if isinstance(picture, Grid):
        return list(map(printable, aligned([picture.columns, *picture.rows])))
    assert isinstance(picture, Graph)
    return _tree_rows(picture)


def _sheet_rows(sheet: Sheet, width: int) -> list[str]:
    heads = _heads(sheet.columns)
    table = [["", *head] for head in heads] + [
        [row.label, *("*" * cell.marked + (cell.text or ".") for cell in row.cells)] for row in sheet.rows
    ]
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
        rows = aligned([[row[column] for column in page] for row in table], right=range(1, len(page)))
        lines += ([""] if page is not pages[0] else []) + [
            paint(row, role) for row, role in zip(rows, roles, strict=True)
        ]
    for mark in sheet.marks:
        lines += textwrap.wrap(f"* {reaching(mark)}  {bracketed(mark.cite)}", width, subsequent_indent="    ")
    return lines


def _heads(columns: Sequence[str]) -> list[list[str]]:
    """Dates go on two rows, each season no wider than its year unless two would then look alike."""
    if not all(re.fullmatch(r"\D+ \d{4}", column) for column in columns):
        return [list(columns)]
    seasons = [column[:-5] for column in columns]
    short = [season if len(season) <= 4 else season[:3] for season in seasons]
    return [[column[-4:] for column in columns], short if len(set(short)) == len(set(seasons)) else seasons]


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
            last = child is children[-1]
            yield from branch(
                child, under + ("`-- " if last else "|-- "), under + ("    " if last else "|   "), above | {node.id}
            )

    # Steps that need each other in a ring have no root, so the first of them stands for one.
    tops = sorted(graph.nodes, key=lambda node: node.id in needed)
    return [line for node in tops if node.id not in drawn for line in branch(node, "", "", frozenset())]
