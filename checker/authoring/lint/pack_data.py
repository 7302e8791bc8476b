"""Checks on what the grounded pack holds: its prerequisite graph, its charts and its own checks of its data."""

from collections.abc import Iterator
from itertools import product

import networkx

from checker.authoring.lint.source import Column, Source
from checker.base.terms import ANY, Atom, Term, as_atom, write
from checker.errors import Problem
from checker.judging.prerequisites import prerequisite_graph, with_relations
from checker.judging.referee import make_setting, referee_for
from checker.judging.wording import note
from checker.packs.charts import Chart
from checker.questions.rules import cells, shown, table_of
from checker.solving.position import Position


def cycles(source: Source) -> Iterator[Problem]:
    """Steps that need one another can never begin."""
    for referee in source.referees:
        needs = with_relations(prerequisite_graph(referee), "needs")
        for members in networkx.strongly_connected_components(needs):
            first = min(members, key=write)
            if len(members) > 1 or needs.has_edge(first, first):
                edges = networkx.find_cycle(needs.subgraph(members), first)
                loop = " -> ".join(write(step) for step in (edges[0][0], *(edge[1] for edge in edges)))
                rows = [("needs", edge[1], edge[0]) for edge in edges]
                yield source.problem_with(rows, f"the prerequisites form a cycle: {loop}", "Remove one of its needs/2.")


def unreachable(source: Source) -> Iterator[Problem]:
    """A step that waits for something impossible bans its move for the whole game."""
    done = source.inference.held.get(Column(("done", 2), 0), frozenset())
    for referee in source.referees:
        graph = prerequisite_graph(referee)
        needs, opens, closes = (with_relations(graph, relation) for relation in ("needs", "opens", "closes"))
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
            if earlier := min(barred[step], key=write, default=None):
                rows: list[Atom] = [("closes", earlier, step)]
                why, hint = f"it needs {write(earlier)}, which closes it", "Remove one of the two."
            elif earlier := min(set(needs.pred[step]) - reached, key=write, default=None):
                rows = [("needs", step, earlier)]
                cause = "no move attempts and no rule marks as done" if earlier in idle else "cannot be reached either"
                why, hint = f"it needs {write(earlier)}, which {cause}", "Check its attempt/2, done/2 and needs/2."
            elif opens.pred[step] and reached.isdisjoint(opens.pred[step]):
                rows = [("opens", ANY, step)]
                why, hint = "nothing that opens it can be", "Check their attempt/2, done/2 and needs/2."
            else:
                rows = [(name, *pair) for name in ("needs", "opens", "closes") for pair in ((step, ANY), (ANY, step))]
                why, hint = "no move attempts it and no rule marks it as done", "Give it an attempt/2 or a done/2."
            yield source.problem_with(rows, f"{write(step)} can never be reached: {why}", hint)


def unacknowledged_oddities(source: Source) -> Iterator[Problem]:
    """A chart that fails the pack's own check is a slip in copying until someone says that it is printed so."""
    for reason in _unmatched(source, "oddity", "acknowledged"):
        hint = f"Correct the data or, if the source has it so, add  acknowledged({write(reason)})."
        yield source.problem_with([("oddity", reason)], note(source.pack, as_atom(reason)), hint)


def stale_acknowledgements(source: Source) -> Iterator[Problem]:
    """An acknowledgement that outlives its oddity would hide the same slip next time."""
    for reason in _unmatched(source, "acknowledged", "oddity"):
        message = f"{write(reason)} is acknowledged, but there is no such oddity"
        problem = source.problem_with([("acknowledged", reason)], message, "Remove it, or check the data.")
        if source.is_own(problem.file or ""):
            yield problem


def missing_cells(source: Source) -> Iterator[Problem]:
    """Without its row of a chart, a turn would pass with nothing to play."""
    pack = source.pack
    for name, chart in pack.manifest.charts.items():
        if not chart.is_whole:
            continue
        referees = (referee_for(pack, make_setting(pack, each)) for each in pack.manifest.scenarios.values or [None])
        given = {cell[1 : len(chart.keys) + 1] for referee in referees for cell in cells(referee, chart, chart.pattern)}
        gaps: dict[tuple[str, int | None], list[Atom]] = {}
        for keys in product(*(domain.values for domain in chart.keys.values())):
            if keys not in given:
                table = table_of(pack.manifest, chart, (chart.predicate, *keys, *chart.pattern[len(keys) + 1 :]))
                rule = pack.by_id.get(table.id) if table else None
                gaps.setdefault((rule.file, 1) if rule else source.declaration("charts", name), []).append(keys)
        for (file, line), missing in gaps.items():
            message = f"the chart {name} has nothing for {_describe_gaps(chart, missing)}"
            yield Problem(message, "Add the row or column. Write 0 where nothing is meant.", file, line)


def _unmatched(source: Source, name: str, other: str) -> list[Term]:
    """The reasons for which the predicate `name` holds and `other` does not."""
    opening = Position(source.pack.manifest.calendar.opening, {})
    goals = (("oddity", ANY), ("acknowledged", ANY))
    atoms = {atom for referee in source.referees for atom in referee.ask(opening, goals)}
    return sorted((atom[1] for atom in atoms if atom[0] == name and (other, atom[1]) not in atoms), key=write)


def _describe_gaps(chart: Chart, missing: list[Atom]) -> str:
    """Each key with its missing values, unless that is all of them."""
    named = []
    for (key, domain), column in zip(chart.keys.items(), zip(*missing, strict=True), strict=True):
        if len(values := dict.fromkeys(column)) < len(domain.values):
            said = ", ".join(shown(domain, each) for each in values)
            named.append(said if said.startswith(key) else f"{key} {said}")
    return "; ".join(named) or "any key"
