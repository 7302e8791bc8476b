"""The rules and facts behind a move's verdict."""

from __future__ import annotations

from dataclasses import dataclass

from checker.files.facts import as_typed, nest
from checker.files.writing import flow
from checker.judging import wording
from checker.judging.referee import Referee, Step, Verdict
from checker.judging.replay import Cause, Replay
from checker.judging.results import Document, Plain, Unknown, Violation
from checker.judging.ways import Condition, ways
from checker.packs.pack import Manifest
from checker.packs.terms import ANY, Atom, Term, as_term
from checker.questions.dice import Outcome, outcomes
from checker.questions.evidence import Evidence, Grounds, facts_behind, grounds
from checker.solving.slicing import Occasion


@dataclass(frozen=True)
class Link(Plain):
    """One step of a prerequisite chain."""

    step: str
    done: bool
    facts: tuple[Evidence, ...]


@dataclass(frozen=True)
class Way(Plain):
    """Values of the unknown facts under which the move is legal."""

    conditions: tuple[str, ...]
    #: One such set of values, as lines of a mailed turn and as the `facts` of a YAML submission.
    lines: tuple[str, ...]
    yaml: str


@dataclass(frozen=True)
class WhyMove(Document):
    turn: str
    move: str
    verdict: Verdict
    violations: tuple[Violation, ...]
    depends_on: tuple[str, ...]
    unknowns: tuple[Unknown, ...]
    rules: tuple[Grounds, ...]
    chain: tuple[Link, ...]
    ways: tuple[Way, ...]
    notes: tuple[str, ...]
    outcomes: tuple[Outcome, ...]
    warnings: tuple[str, ...]
    _sparse = ("warnings",)


def why_move(replay: Replay, move: Atom) -> WhyMove:
    referee, manifest, pack = replay.referee, replay.manifest, replay.referee.pack
    step = referee.judge(replay.position, move)
    judged = replay.fork()
    judged.presume(step, Cause(replay.position.turn, "the move"))
    subject = as_term(move)
    occasion = Occasion(subject)
    standing = "broken" if step.verdict == "illegal" else "at stake"
    found = [
        grounds(judged, pack.rule_for(reason), ("violation", subject, as_term(reason)), occasion, standing, reason)
        for reason in step.reasons
    ]
    if step.verdict != "illegal":
        reached = referee.slicer.reach(("violation", subject, ANY), occasion).statements
        met = {each.rule for each in reached if each.head[0] == "violation"} - {reason[0] for reason in step.reasons}
        for rule in (rule for rule in pack.rules if rule.id in met):
            goal = ("violation", subject, as_term((rule.id, *[ANY] * len(rule.parameters))))
            found.append(grounds(judged, rule, goal, occasion, "met", None))
    enough = ways(referee, replay.position, move, step.deciding) if step.deciding else []
    return WhyMove(
        replay.turn,
        manifest.sentences.write(move),
        step.verdict,
        wording.violations(referee, step.reasons, judged.position),
        tuple(map(manifest.path, step.deciding)),
        tuple(wording.unknown(manifest, fact) for fact in step.deciding),
        tuple(found),
        _chain(judged, move, step),
        tuple(_way(manifest, way) for way in enough),
        replay.notes(step),
        outcomes(referee, step.after) if step.after != replay.position and step.notes else (),
        replay.warnings(),
    )


def _steps_attempted(referee: Referee, move: Atom, step: Step) -> list[Term]:
    rules = [(referee.pack.rule_for(reason), reason) for reason in step.reasons]
    named = [reason[1 + rule.parameters.index(rule.chain)] for rule, reason in rules if rule.chain in rule.parameters]
    position = step.after._replace(facts={})
    attempts = referee.ask(position, (("attempt", ANY, ANY), ("needs", ANY, ANY)))
    chained = {atom[1] for atom in attempts if atom[0] == "needs"}
    return named + sorted(
        atom[1] for atom in attempts if atom[0] == "attempt" and atom[2] == as_term(move) and atom[1] in chained
    )


def _chain(replay: Replay, move: Atom, step: Step) -> tuple[Link, ...]:
    attempted = _steps_attempted(replay.referee, move, step)
    if not attempted:
        return ()
    from checker.judging.prerequisites import lineage, step_name, steps_done

    done = steps_done(replay.referee, replay.position)
    return tuple(
        Link(
            step_name(replay.referee, each), each in done, facts_behind(replay, ("done", each, ANY), Occasion(), False)
        )
        for group in lineage(replay.referee, attempted[0])
        for each in group
    )


def _way(manifest: Manifest, conditions: list[Condition]) -> Way:
    values = [(each.fact, wording.value(manifest, each.fact, each.least)) for each in conditions]
    return Way(
        tuple(f"{manifest.path(each.fact)} is {_span(manifest, each)}" for each in conditions),
        tuple(f"fact {manifest.path(fact)} = {as_typed(value)}" for fact, value in values),
        flow(nest(manifest, values)),
    )


def _span(manifest: Manifest, condition: Condition) -> str:
    domain, values = manifest.facts[condition.fact[0]].value, condition.values
    if isinstance(values, range) and len(values) > 1:
        return f"{values[-1]} or less" if values[0] == domain.values[0] else f"{values[0]} or more"
    return " or ".join(as_typed(domain.show(value)) for value in values)
