"""A step of the prerequisite graph: how it stands, and the rules that tie it to others."""

from typing import NamedTuple

from checker.base.terms import ANY, write
from checker.errors import bad, quote
from checker.judging.prerequisites import prerequisite_graph, steps_done
from checker.judging.replay import Replay
from checker.packs.rule_files import Rule
from checker.questions.evidence import Evidence, facts_behind
from checker.questions.graph import GraphStep, graph
from checker.questions.why_move import WhyMove, why_move
from checker.solving.derivation import Derivation
from checker.solving.queries import Occasion


class WhyStep(NamedTuple):
    turn: str
    node: GraphStep
    #: What shows that it is done.
    facts: tuple[Evidence, ...]
    rules: tuple[Rule, ...]
    #: For a step still to do, a move that attempts it.
    attempt: WhyMove | None


def why_step(replay: Replay, name: str) -> WhyStep:
    referee, position = replay.referee, replay.position
    node = next((each for each in graph(replay).nodes if each.id == name), None)
    if node is None:
        raise bad(f"{quote(name)} is no step of this game")
    steps, done = prerequisite_graph(referee), steps_done(referee, position)
    step = next(each for each in steps if write(each) == name)
    goals = [(relation, ANY, ANY) for relation in ("needs", "opens", "closes", "done")]
    derivation = Derivation(referee.solver, position, goals, Occasion())
    ties = [(relation, *pair) for relation, *_ in goals[:3] for pair in ((step, ANY), (ANY, step))]
    tying = {rule for tie in ties for rule in derivation.behind(tie).rules}
    facts = facts_behind(replay, position, derivation.behind(("done", step, ANY)), False) if step in done else ()
    move = replay.manifest.sentences.read(node.move) if node.move and step not in done else None
    rules = tuple(rule for rule in referee.pack.rules if rule.id in tying)
    return WhyStep(replay.turn, node, tuple(facts), rules, why_move(replay, move) if move else None)
