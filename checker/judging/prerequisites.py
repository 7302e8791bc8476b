"""The prerequisite graph, for showing chains and routes. A step here is a milestone that a pack names in needs/2."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache, partial
from itertools import islice, product

import networkx

from checker.base.terms import ANY, Term, as_atom, write
from checker.judging.referee import Referee
from checker.solving.position import Position

_GOALS = tuple((name, ANY, ANY) for name in ("needs", "opens", "closes", "attempt"))
_MOST_ROUTES = 32


@lru_cache(maxsize=64)
def prerequisite_graph(referee: Referee) -> networkx.MultiDiGraph[Term]:
    """The steps, with an edge from each to what it bears on, keyed "needs", "opens" or "closes".

    Each node has `moves`, those that attempt it.
    """
    atoms = sorted(referee.ask(Position(referee.manifest.calendar.opening, {}), _GOALS), key=write)
    graph: networkx.MultiDiGraph[Term] = networkx.MultiDiGraph()
    for name, one, other in atoms:
        if name == "needs":
            graph.add_edge(other, one, key=name)
        elif name != "attempt":
            graph.add_edge(one, other, key=name)
    for step in graph:
        graph.nodes[step]["moves"] = [as_atom(move) for name, each, move in atoms if (name, each) == ("attempt", step)]
    return graph


def with_relations(graph: networkx.MultiDiGraph[Term], *relations: str) -> networkx.DiGraph[Term]:
    view: networkx.DiGraph[Term] = networkx.DiGraph()
    view.add_nodes_from(graph)
    view.add_edges_from((one, other) for one, other, key in graph.edges(keys=True) if key in relations)
    return view


def steps_done(referee: Referee, position: Position) -> dict[Term, int]:
    """Each step that is done, with its first turn, or 0 if the rules keep no date."""
    done: dict[Term, int] = {}
    for _, step, turn in referee.ask(position, (("done", ANY, ANY),)):
        done[step] = min(turn, done[step]) if step in done else turn
    return done


def step_name(referee: Referee, step: Term) -> str:
    return referee.manifest.names.get(step) or write(step)


def routes_to(referee: Referee, step: Term, done: Collection[Term]) -> list[list[Term]]:
    """Each way to make a step possible, as the steps still to do, in an order in which they can be.

    A step needs all that it needs or, if that is nothing, any one of the steps that open it.
    """
    graph = prerequisite_graph(referee)
    if step not in graph:
        return [[]]  # One route, with nothing to do.
    needs, opens = with_relations(graph, "needs"), with_relations(graph, "opens")
    leading = networkx.ancestors(with_relations(graph, "needs", "opens"), step) | {step}
    openers = {each: sorted(opens.pred[each], key=write) for each in graph if each in leading and not needs.pred[each]}
    choices = {each: steps for each, steps in openers.items() if steps and set(steps).isdisjoint(done)}
    routes = []
    for chosen in islice(product(*choices.values()), _MOST_ROUTES):
        before = needs.reverse()
        before.add_edges_from(zip(choices, chosen, strict=True))
        before.remove_nodes_from(each for each in done if each != step)
        routes.append([*networkx.dfs_postorder_nodes(before, step, sort_neighbors=partial(sorted, key=write))][:-1])
    return routes


def steps_leading_to(referee: Referee, step: Term) -> list[list[Term]]:
    """What leads to a step, earliest first, and then the step. Steps in one group stand side by side."""
    graph = prerequisite_graph(referee)
    if step not in graph:
        return [[step]]
    needs = with_relations(graph, "needs")
    if not needs.in_degree(step):
        # Any one of the steps that open it will do.
        needs.add_edges_from(with_relations(graph, "opens").in_edges(step))
    before = needs.subgraph(networkx.ancestors(needs, step) | {step})
    if not networkx.is_directed_acyclic_graph(before):
        return [sorted(before, key=write)]
    return [sorted(group, key=write) for group in networkx.topological_generations(before)]


def chain_text(referee: Referee, position: Position, step: Term) -> str:
    """The steps that lead to a step, on one line: "First (done, Summer 1936) -> Second -> Third"."""
    done, calendar = steps_done(referee, position), referee.manifest.calendar
    needs = with_relations(prerequisite_graph(referee), "needs")

    def shown(each: Term) -> str:
        when = f", {calendar.phrase(done[each])}" if done.get(each) else ""
        return step_name(referee, each) + (f" (done{when})" if each in done else "")

    groups = steps_leading_to(referee, step)
    openers = groups[-2] if len(groups) > 1 and not needs.in_degree(step) else None
    return " -> ".join((" or " if group is openers else " and ").join(map(shown, group)) for group in groups)
