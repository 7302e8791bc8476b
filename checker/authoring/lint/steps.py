"""Checks on the prerequisite graph, under each scenario and each ruling."""

from collections.abc import Iterator

import networkx

from checker.authoring.lint.inference import Column
from checker.authoring.lint.source import Source
from checker.base.terms import ANY, Term, as_atom, write
from checker.errors import Problem
from checker.judging.prerequisites import only, prerequisite_graph


def cycles(source: Source) -> Iterator[Problem]:
    """Steps that need one another can never begin."""
    for referee in source.referees:
        needs = only(prerequisite_graph(referee), "needs")
        for members in networkx.strongly_connected_components(needs):
            first = min(members, key=write)
            if len(members) > 1 or needs.has_edge(first, first):
                edges = networkx.find_cycle(needs.subgraph(members), first)
                loop = " -> ".join(write(step) for step in (edges[0][0], *(edge[1] for edge in edges)))
                rows = [("needs", edge[1], edge[0]) for edge in edges]
                yield source.problem_with(rows, f"the prerequisites form a cycle: {loop}", "Remove one of its needs/2.")


def unreachable(source: Source) -> Iterator[Problem]:
    """A step that waits for something impossible bans its move for the whole game."""
    column = Column(("done", 2), 0)
    done = source.inference.holds(column) if source.inference.writers.get(column) else frozenset()
    for referee in source.referees:
        graph = prerequisite_graph(referee)
        needs, opens, closes = (only(graph, relation) for relation in ("needs", "opens", "closes"))
        # A step that no move attempts and no rule marks as done never happens.
        idle = {
            step
            for step in graph
            if not graph.nodes[step]["moves"] and done is not None and (as_atom(step)[0], 0) not in done
        }
        barred = {step: networkx.ancestors(needs, step) & set(closes.pred[step]) for step in closes}
        reached: set[Term] = set()
        while more := {
            step
            for step in set(graph) - reached - idle
            if not barred[step]
            and reached.issuperset(needs.pred[step])
            and (not opens.pred[step] or not reached.isdisjoint(opens.pred[step]))
        }:
            reached |= more
        for step in sorted(set(graph) - reached, key=write):
            lost = f"{write(step)} can never be reached"
            if earlier := min(barred[step], key=write, default=None):
                message = f"{lost}: it needs {write(earlier)}, which closes it"
                yield source.problem_with([("closes", earlier, step)], message, "Remove one of the two.")
            elif earlier := min(set(needs.pred[step]) - reached, key=write, default=None):
                cause = "no move attempts and no rule marks as done" if earlier in idle else "cannot be reached either"
                message = f"{lost}: it needs {write(earlier)}, which {cause}"
                yield source.problem_with(
                    [("needs", step, earlier)], message, "Check its attempt/2, done/2 and needs/2."
                )
            elif opens.pred[step] and reached.isdisjoint(opens.pred[step]):
                message = f"{lost}: nothing that opens it can be"
                yield source.problem_with([("opens", ANY, step)], message, "Check their attempt/2, done/2 and needs/2.")
            else:
                rows = [(name, *pair) for name in ("needs", "opens", "closes") for pair in ((step, ANY), (ANY, step))]
                message = f"{lost}: no move attempts it and no rule marks it as done"
                yield source.problem_with(rows, message, "Give it an attempt/2 or a done/2.")
