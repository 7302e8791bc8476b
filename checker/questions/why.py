"""Explains whatever is named: a move by its sentence, a fact by its path, or a step of the prerequisite graph."""

import re
from typing import NamedTuple

from checker.base.terms import ANY
from checker.errors import BadInput, bad, nearest, quote
from checker.files.facts import find_family, read_keys, split_path
from checker.judging.replay import Replay
from checker.packs.pack import Manifest
from checker.packs.rule_files import Rule
from checker.questions.evidence import Evidence, facts_behind
from checker.questions.graph import GraphStep, graph
from checker.questions.why_fact import WhyFact, why_fact
from checker.questions.why_move import WhyMove, why_move
from checker.solving.derivation import Derivation
from checker.solving.queries import Occasion


def why(replay: Replay, subject: str) -> WhyMove | WhyFact:
    manifest = replay.manifest
    try:
        return why_move(replay, manifest.sentences.read(subject))
    except BadInput as error:
        path = subject.strip().removesuffix(".")
        is_path = re.fullmatch(r"\w+(?:\..+)?", path)
        if not is_path or "." not in path and path.casefold() not in manifest.facts:
            from checker.questions.asking.mentions import fact_named

            if fact := fact_named(replay.referee.pack, subject):
                return why_fact(replay, fact)
        if not is_path:
            raise _with_advice(manifest, subject, error) from None
    name, *keys = split_path(path)
    family = find_family(manifest, name)
    stand_ins = [
        str(names.show(names.values[0])) if key == "*" else key for names, key in zip(family.keys, keys, strict=False)
    ]
    fact = read_keys(family, stand_ins + keys[len(stand_ins) :], whole=False)
    pattern = (family.name, *(ANY if key == "*" else each for key, each in zip(keys, fact[1:], strict=True)))
    return why_fact(replay, (*pattern, *[ANY] * (len(family.keys) - len(keys))))


def _with_advice(manifest: Manifest, subject: str, error: BadInput) -> BadInput:
    """Words that are like no move may have been meant for a fact, or for a question."""
    if error.problems[0].code != "no_such_move":
        return error
    close = nearest("_".join(subject.split()), (name for name, each in manifest.facts.items() if not each.internal))
    message = f"{quote(subject)} is neither a move nor a fact of this game"
    if close:
        return bad(message, f'Did you mean "{close}"?')
    return bad(message, terminal_hint="`casus ask` reads a question in plain English.")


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
    step, is_done = node.term, node.standing == "done"
    goals = [(relation, ANY, ANY) for relation in ("needs", "opens", "closes", "done")]
    derivation = Derivation(referee.solver, position, goals, Occasion())
    ties = [(relation, *pair) for relation, *_ in goals[:3] for pair in ((step, ANY), (ANY, step))]
    tying = {rule for tie in ties for rule in derivation.behind(tie).rules}
    facts = facts_behind(replay, position, derivation.behind(("done", step, ANY)), False) if is_done else ()
    attempt = why_move(replay, node.attempts[0]) if node.attempts and not is_done else None
    rules = tuple(rule for rule in referee.pack.rules if rule.id in tying)
    return WhyStep(replay.turn, node, tuple(facts), rules, attempt)
