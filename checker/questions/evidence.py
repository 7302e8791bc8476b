"""The rules and facts behind a move or a figure, and the turn and move that made each fact so."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter
from typing import Any

from checker.base.terms import ANY, Atom, Binding, as_term, bind, fits, write
from checker.judging import wording
from checker.judging.figures import Uncertain, Value, evaluate, path_of
from checker.judging.replay import Cause, Replay, Trail
from checker.judging.results import JsonFields, private, sparse
from checker.judging.starts import first_position
from checker.packs.pack import Pack
from checker.packs.rule_files import Rule
from checker.solving.derivation import Derivation, Support
from checker.solving.position import Position
from checker.solving.queries import Occasion

_STARTING = Occasion(events=("starting",))


class Evidence(JsonFields):
    fact: str
    #: None for a fact that is not set, and "unknown" for one that the table has not reported.
    value: Any
    turn: str | None = None
    cause: str | None = None
    file: str | None = None
    line: int | None = None
    #: The rule that set it, with the facts as they stood then.
    because: Grounds | None = sparse(None)
    #: Whether it is the rules' own bookkeeping, of which only the cause means anything to a player.
    internal: bool = sparse(False)
    #: The move that set it, if one did by itself.
    move: Atom = private(())


class Basis(JsonFields):
    """A reading of ours, on which a rule rests."""

    rule: str
    cite: str
    reading: str


class Grounds(JsonFields):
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
    rulings_in_words: tuple[str, ...] = private(())


def evidence(replay: Replay, position: Position, fact: Atom, value: Value, in_full: bool = False) -> Evidence:
    """A fact in a position of the replay, with its cause. The rule is given if an event set it, or with `in_full`."""
    manifest, family = replay.manifest, replay.manifest.facts[fact[0]]
    found = Evidence(manifest.path(fact), wording.shown(manifest, fact, value), internal=family.internal)
    cause = replay.cause_of(fact)
    if cause is None or cause.turn > position.turn and family.lasts != "fixed":
        return found
    if family.lasts in ("turn", "submission") and fact not in position.facts.get(fact[0], ()):
        return found
    step = next(replay.steps_changing(fact), None)
    is_from_an_event = step and step.occasion and step.occasion.events
    return replace(
        found,
        turn=manifest.calendar.show(cause.turn),
        cause=cause.what,
        move=cause.move,
        file=cause.file or None,
        line=cause.line or None,
        because=how_it_was_set(replay, fact) if in_full or is_from_an_event else None,
    )


def how_it_was_set(replay: Replay, fact: Atom) -> Grounds | None:
    """The rule that last set a fact. None if the table stated it, or nothing has."""
    if step := next(replay.steps_changing(fact), None):
        return grounds_of_change(replay, step, fact)
    record, families = replay.record, replay.manifest.facts
    if fact not in replay.origins or record.start and any(each.fact == fact for each in record.start.facts):
        return None
    first = first_position(replay.referee, record)
    change = fact, first.value(families[fact[0]], fact)
    step = Trail(replay.origins[fact], first.changed([(fact, None)], families), (change,), None, _STARTING)
    return grounds_of_change(replay, step, fact)


def grounds_of_change(replay: Replay, step: Trail, fact: Atom) -> Grounds | None:
    """The rule by which a step changed a fact, found by deriving the step again."""
    if step.occasion is None:
        return None
    value, start = dict(step.changes)[fact], replay.record.start
    given = [("stated", name) for name in (start.mentioned if start else ())]
    derivation = Derivation(replay.referee.solver, step.before, [("becomes", as_term(fact), ANY)], step.occasion, given)
    for said in ("unknown", "none") if value is None else (value,):
        goal = ("becomes", as_term(fact), said)
        if rule := replay.referee.pack.by_id.get(derivation.rule_of_change(goal) or ""):
            support = derivation.behind(goal)
            support.facts.pop(fact, None)
            # A move speaks for itself, and the facts of a start have no earlier cause.
            if step.occasion.move or step.occasion == _STARTING:
                support.facts.clear()
            return grounds(replay, step.before, rule, support)
    return None


def facts_behind(replay: Replay, position: Position, support: Support, also_unset: bool) -> Iterator[Evidence]:
    """The facts that are set, earliest first, and then, with `also_unset`, those whose absence matters."""
    manifest = replay.manifest
    values = evaluate(replay.referee, position, support.facts)
    held = {fact: value for fact, value in values.items() if value not in (None, manifest.facts[fact[0]].default)}
    # One line is enough for a whole family that is secret.
    untold = [fact for fact, value in held.items() if isinstance(value, Uncertain) and value.secret and not value.shown]
    for fact in set(untold) - set({fact[0]: fact for fact in untold}.values()):
        del held[fact], values[fact]
    causes = {fact: replay.cause_of(fact) or Cause(0, "") for fact in held}
    for fact in sorted(held, key=lambda fact: (causes[fact].turn, causes[fact].line)):
        yield evidence(replay, position, fact, held[fact])
    wanted = [each for each, matters in support.facts.items() if matters and not manifest.facts[each[0]].internal]
    for pattern in sorted(wanted, key=write) if also_unset else ():
        if ANY in pattern and not any(fits(fact, pattern) for fact in held):
            yield Evidence(path_of(manifest, pattern) + (".*" if pattern[-1] is ANY else ""), None)
        elif pattern in values and pattern not in held:
            yield evidence(replay, position, pattern, values[pattern])


def grounds(
    replay: Replay, position: Position, rule: Rule, support: Support, reason: Atom = (), standing: str = "applies"
) -> Grounds:
    referee, pack = replay.referee, replay.referee.pack
    rests_on = [rule, *(each for each in pack.rules if each.id in support.rules and each is not rule)]
    rulings, in_words = wording.rulings_of(referee, support.rulings)
    return Grounds(
        rule.id,
        pack.word(rule.cite, reason) if reason else rule.citation,
        rule.text,
        standing,
        pack.word(rule.says, reason) if reason and rule.says else None,
        tuple(Basis(each.id, each.citation, each.reading) for each in rests_on if each.reading),
        rulings,
        tuple(facts_behind(replay, position, support, also_unset=standing != "met")),
        in_words,
    )


def citations_for(replay: Replay, move: Atom) -> list[str]:
    """A move's citations: first the rules that could forbid it, then its effects, then the rules for any move."""
    pack, subject = replay.referee.pack, as_term(move)
    goals = [("violation", subject, ANY)]
    derivation = Derivation(replay.referee.solver, replay.position, goals, Occasion(subject))
    ranked: list[tuple[tuple[bool, int], str]] = []
    for rule in pack.rules:
        binding = _binding(rule, move)
        reason = as_term((rule.id, *[ANY] * len(rule.parameters)))
        support = derivation.behind(("violation", subject, reason)) if rule.id else None
        if support and support.rules:
            is_specific = any(value in fact[1:] for fact in support.facts for value in move[2:] or move[1:])
            ranked.append(((binding is None, 0 if is_specific else 1), _citation(pack, rule, binding or {})))
        elif binding is not None and all(each.name != "violation" for each in rule.statements):
            ranked.append(((False, 2), _citation(pack, rule, binding)))
    cites = (cite for _, whole in sorted(ranked, key=itemgetter(0)) for cite in whole.split("; ") if cite)
    return list(dict.fromkeys(cites))


def _binding(rule: Rule, move: Atom) -> Binding | None:
    """The values of a rule's variables, if the rule is written for such a move."""
    for statement in rule.statements:
        binding: Binding = {}
        if statement.occasion == move[0] and statement.trigger and bind(statement.trigger, as_term(move), binding):
            return binding
    return None


def _citation(pack: Pack, rule: Rule, binding: Binding) -> str:
    if any(f"{{{name}" in rule.cite and name not in binding for name in rule.parameters):
        return rule.citation
    return pack.word(rule.cite, (rule.id, *(binding.get(name, name) for name in rule.parameters))) if rule.id else ""
