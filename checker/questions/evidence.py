"""The rules and facts behind a derived atom, and the turn and move that made each fact so."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from checker.judging import wording
from checker.judging.figures import evaluate
from checker.judging.replay import Replay
from checker.judging.results import Plain
from checker.packs.rule_files import Rule
from checker.packs.terms import ANY, Atom, Term
from checker.questions.rules import citation
from checker.solving.programs import instances
from checker.solving.slicing import Occasion


@dataclass(frozen=True)
class Evidence(Plain):
    fact: str
    #: None for a fact that is not set, and "unknown" for one that the table has not reported.
    value: Any
    turn: str | None = None
    cause: str | None = None
    file: str | None = None
    line: int | None = None


@dataclass(frozen=True)
class Basis(Plain):
    """A reading of ours, on which a rule rests."""

    rule: str
    cite: str
    reading: str


@dataclass(frozen=True)
class Grounds(Plain):
    """One rule's bearing on a move or a fact."""

    rule: str
    cite: str
    text: str
    #: "broken", "at stake" or "met" for a move; "applies" for a fact.
    standing: str
    message: str | None
    readings: tuple[Basis, ...]
    rulings: tuple[str, ...]
    facts: tuple[Evidence, ...]


def evidence(replay: Replay, fact: Atom, value: Term | None) -> Evidence:
    manifest = replay.manifest
    unknown = value is None and manifest.facts[fact[0]].can_be_unknown
    shown = "unknown" if unknown else wording.value(manifest, fact, value)
    cause = replay.causes.get(fact)
    # A fact that lasts only a turn has lapsed since its cause, unless it is still held.
    lapsed = manifest.facts[fact[0]].lasts in ("turn", "submission") and fact not in replay.position.facts.get(
        fact[0], ()
    )
    if cause is None or lapsed:
        return Evidence(manifest.path(fact), shown)
    turn = manifest.calendar.show(cause.turn)
    return Evidence(manifest.path(fact), shown, turn, cause.what, cause.file or None, cause.line or None)


def facts_behind(replay: Replay, goal: Atom, occasion: Occasion, also_unset: bool = True) -> tuple[Evidence, ...]:
    """The declared facts that `goal` reads: those that are set, and those that it asks for by name."""
    families = replay.manifest.facts
    derived = frozenset(name for name, family in families.items() if family.kind == "derived") - {goal[0]}
    inputs = replay.referee.slicer.reach(goal, occasion, stop_at=derived).inputs
    patterns = [read[: len(families[read[0]].keys) + 1] for read in inputs if read[0] in families]
    named = {fact for pattern in patterns if ANY not in pattern for fact in instances(families[pattern[0]], pattern)}
    values = evaluate(replay.referee, replay.position, patterns)
    is_set = {fact: value not in (None, families[fact[0]].default) for fact, value in values.items()}
    return tuple(
        evidence(replay, fact, values[fact])
        for fact in sorted(values, key=lambda fact: (not is_set[fact], replay.manifest.path(fact)))
        if is_set[fact] or also_unset and fact in named
    )


def grounds(replay: Replay, rule: Rule, goal: Atom, occasion: Occasion, standing: str, reason: Atom | None) -> Grounds:
    referee, pack = replay.referee, replay.referee.pack
    derived = frozenset(name for name, family in replay.manifest.facts.items() if family.kind == "derived") - {goal[0]}
    used = {statement.rule for statement in referee.slicer.reach(goal, occasion, stop_at=derived).statements}
    rests_on = [rule, *(each for each in pack.rules if each.id in used and each is not rule)]
    return Grounds(
        rule.id,
        pack.word(rule.cite, reason) if reason else citation(rule),
        rule.text,
        standing,
        pack.word(rule.says, reason) if reason and rule.says else None,
        tuple(Basis(each.id, citation(each), each.reading) for each in rests_on if each.reading),
        wording.rulings_of(referee, rests_on),
        facts_behind(replay, goal, occasion, also_unset=standing != "met"),
    )
