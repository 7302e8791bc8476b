"""Finds recursion through negation among a pack's statements."""

import networkx

from checker.base.terms import fill, fits
from checker.errors import Problem
from checker.packs.pack import Pack
from checker.packs.statements import Statement


def negative_cycles(pack: Pack) -> list[Problem]:
    """Statements that depend on themselves through `not` or an aggregate, and so may have no one answer."""
    rules = [statement for statement in pack.statements if statement.body_text]
    heads: dict[str, list[Statement]] = {}
    for statement in rules:
        heads.setdefault(statement.name, []).append(statement)
    graph: networkx.DiGraph[Statement] = networkx.DiGraph()
    negative = []
    for statement in rules:
        for literal in statement.body:
            for atom in literal.atoms:
                for source in heads.get(atom[0], ()):
                    if fits(fill(atom, {}), source.head):
                        graph.add_edge(source, statement)
                        if literal.kind != "holds":
                            negative.append((source, statement))
    components = enumerate(networkx.strongly_connected_components(graph))
    component = {statement: index for index, members in components for statement in members}
    problems = {}
    for source, statement in negative:
        if component[source] == component[statement]:
            loop = networkx.shortest_path(graph, statement, source)
            written = next((each for each in loop if each.file), statement)
            names = " -> ".join(str(each.head[0]) for each in (*loop, statement))
            hint = "A position must have exactly one answer set: derive one of these without the other."
            message = f"recursion through negation or a sum: {names}"
            problems[written] = Problem(message, hint, written.file, written.line)
    return list(problems.values())
