"""Checks on the prerequisite graph and the pack's own data, under each scenario and each ruling."""

from collections.abc import Iterator

import networkx

from checker.authoring.lint.inference import Column
from checker.authoring.lint.source import Source
from checker.base.terms import ANY, Term, as_atom, write
from checker.errors import Problem
from checker.judging.prerequisites import only, prerequisite_graph
from checker.judging.wording import note
from checker.solving.position import Position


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


def _unmatched(source: Source, name: str, other: str) -> list[Term]:
    opening = Position(source.pack.manifest.calendar.opening, {})
    goals = (("oddity", ANY), ("acknowledged", ANY))
    atoms = {atom for referee in source.referees for atom in referee.ask(opening, goals)}
    return sorted((atom[1] for atom in atoms if atom[0] == name and (other, atom[1]) not in atoms), key=write)


def unacknowledged(source: Source) -> Iterator[Problem]:
    """A chart that fails the pack's own check is a slip in copying until someone says that it is printed so."""
    for reason in _unmatched(source, "oddity", "acknowledged"):
        hint = f"Correct the data or, if the source has it so, add  acknowledged({write(reason)})."
        yield source.problem_with([("oddity", reason)], note(source.pack, as_atom(reason)), hint)


def stale(source: Source) -> Iterator[Problem]:
    """An acknowledgement that outlives its oddity would hide the same slip next time."""
    for reason in _unmatched(source, "acknowledged", "oddity"):
        message = f"{write(reason)} is acknowledged, but there is no such oddity"
        problem = source.problem_with([("acknowledged", reason)], message, "Remove it, or check the data.")
        if source.is_own(problem.file or ""):
            yield problem
