"""The prerequisite graph, with each step's standing in one game."""

from checker.base.terms import Atom, Term, write
from checker.judging import wording
from checker.judging.replay import Replay
from checker.judging.results import Document, JsonFields, private, sparse
from checker.judging.status import status
from checker.questions.plan import budget_for, closed_for_good

_PROOF_SECONDS = 1.0


class GraphStep(JsonFields):
    id: str
    name: str
    #: "done"; "open" now; "closed" for good; or "waiting", which is none of those.
    standing: str
    #: When it was done, or why it can no longer be attempted.
    detail: str | None
    #: A move that attempts it.
    move: str | None
    #: Its column in a drawing: every step stands to the right of all that lead to it.
    depth: int
    term: Term = private("")
    attempts: tuple[Atom, ...] = private(())


class Edge(JsonFields):
    source: str
    target: str
    #: The target "needs" the source, or the source "opens" or "closes" it.
    relation: str


class Graph(Document):
    title: str
    turn: str
    nodes: tuple[GraphStep, ...]
    edges: tuple[Edge, ...]
    warnings: tuple[str, ...] = sparse(())


def graph(replay: Replay) -> Graph:
    import networkx  # It is slow to import, and other answers need the classes above.

    from checker.judging.prerequisites import prerequisite_graph, step_name, steps_done, with_relations

    referee, manifest = replay.referee, replay.manifest
    steps = prerequisite_graph(referee)
    done = steps_done(referee, replay.position)
    needs, closes = with_relations(steps, "needs"), with_relations(steps, "closes")
    layers = with_relations(steps, "needs", "opens")
    for one, other in closes.edges:
        if not networkx.has_path(layers, other, one):
            layers.add_edge(one, other)
    condensed = networkx.condensation(layers)
    depth = {
        step: level
        for level, group in enumerate(networkx.topological_generations(condensed))
        for index in group
        for step in condensed.nodes[index]["members"]
    }
    is_over = status(replay).over is not None
    nodes: dict[Term, GraphStep] = {}

    def standing(step: Term) -> tuple[str, str | None]:
        if step in done:
            return "done", manifest.calendar.phrase(done[step]) if done[step] else None
        moves = steps.nodes[step]["moves"]
        if any(referee.judge(replay.position, move).verdict != "illegal" for move in moves):
            return "open", None
        shut = [each for each in closes.predecessors(step) if each in done]
        shut += [each for each in needs.predecessors(step) if each in nodes and nodes[each].standing == "closed"]
        if shut:
            return "closed", f"by {step_name(referee, shut[0])}"
        if is_over:
            return "closed", "the game is over"
        reasons = []
        for move in moves:
            if (reason := closed_for_good(referee, replay.position, move, budget_for(_PROOF_SECONDS))) is None:
                return "waiting", None
            reasons.append(reason)
        if reasons:
            # A bar that names the step itself means that the attempt was made, and its outcome is still to come.
            return "waiting" if step in reasons[0] else "closed", wording.violation(referee, reasons[0]).message
        ready = needs.in_degree(step) or not steps.in_degree(step)
        return "open" if ready and all(each in done for each in needs.predecessors(step)) else "waiting", None

    declared = {name: at for at, name in enumerate(manifest.names)}
    order = sorted(steps, key=lambda step: (depth[step], declared.get(step, 0)))
    for step in order:
        name, attempts = step_name(referee, step), tuple(steps.nodes[step]["moves"])
        move = manifest.sentences.write(attempts[0]) if attempts else None
        nodes[step] = GraphStep(write(step), name, *standing(step), move, depth[step], step, attempts)
    links = sorted(steps.edges(keys=True), key=lambda edge: (order.index(edge[0]), order.index(edge[1])))
    edges = tuple(Edge(write(source), write(target), str(relation)) for source, target, relation in links)
    return Graph(manifest.title, replay.turn, tuple(nodes.values()), edges, replay.warnings())
