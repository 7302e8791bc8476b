"""The check that a move gets the same verdict in a list of moves as it does alone."""

from __future__ import annotations

from collections.abc import Iterator

import networkx

from checker.authoring.lint.source import Source
from checker.authoring.lint.syntax import Clause, Node
from checker.errors import Problem

_VERDICTS = ("violation", "presumes")


def moves_not_carried(source: Source) -> Iterator[Problem]:
    """Listing considers many moves at once and plays none, so what is derived for one move must name that move."""
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    graph.add_nodes_from(_VERDICTS)
    graph.add_edges_from((read[0], each.head[0]) for each in source.pack.statements for read in each.reads)
    upstream = set(_VERDICTS).union(*(networkx.ancestors(graph, name) for name in _VERDICTS))
    clauses = [clause for clause in source.clauses if clause.heads[0].name in upstream]
    #: Predicates and columns that hold the move under consideration.
    carriers = {("considered", 0)}
    while more := {
        (head.name, at)
        for clause in clauses
        for _, move in _moves(clause, carriers)
        for head in clause.heads
        for at in _columns(clause, head, move)
    }.difference(carriers):
        carriers |= more
    for clause in clauses:
        head = clause.heads[0]
        for atom, move in _moves(clause, carriers):
            if not _columns(clause, head, move):
                message = f"{head.name} reads the move from {atom.name} but does not carry it in its head"
                hint = f"Write {head.name}(Move, ...) :- {atom.name}(Move), ... or one move will be blamed for another."
                yield clause.problem(atom, message, hint)
        for atom, _ in clause.reads:
            if atom.name == "played":
                message = f"{head.name} bears on a verdict but reads played, which a listed move never is"
                yield clause.problem(atom, message, "Read considered(Move) instead.")


def _moves(clause: Clause, carriers: set[tuple[str, int]]) -> Iterator[tuple[Node, Node]]:
    for atom, _ in clause.reads:
        yield from ((atom, move) for at, move in enumerate(atom.arguments) if (atom.name, at) in carriers)


def _columns(clause: Clause, head: Node, move: Node) -> list[int]:
    """Where the head holds this move."""
    spellings = {str(move)} if all(node.name != "_" for node in move.walk()) else set()
    for left, right, equal in clause.scopes[0].comparisons:
        if equal and spellings & {str(left), str(right)}:
            spellings |= {str(left), str(right)}
    arguments = head.arguments[:1] if head.name in _VERDICTS else head.arguments
    return [at for at, argument in enumerate(arguments) if str(argument) in spellings]
