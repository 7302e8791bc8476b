"""The rules and facts behind a move or a figure, and the turn and move that made each fact so."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import Any

from checker.base.terms import ANY, Atom, Binding, as_term, bind, fits, write
from checker.files.record import Start
from checker.judging import wording
from checker.judging.figures import Uncertain, Value, evaluate, path_of
from checker.judging.replay import Cause, Replay, Trail
from checker.judging.results import JsonFields, private, sparse
from checker.judging.starts import first_position
from checker.packs.pack import Pack
from checker.packs.rule_files import Rule
from checker.proving.obstacles import reason_pattern
from checker.solving.derivation import Derivation, Support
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


def evidence(replay: Replay, fact: Atom, value: Value, in_full: bool = False, is_earlier: bool = False) -> Evidence:
    """A fact with its cause. The rule is given `in_full`, or if an event set it and it is not another fact's cause."""
    manifest, family, now = replay.manifest, replay.manifest.facts[fact[0]], replay.position
    found = Evidence(manifest.path(fact), wording.shown(manifest, fact, value), internal=family.internal)
    step = next(replay.steps_changing(fact), None) or (_starting_step(replay, fact) if in_full else None)
    if (cause := step.cause if step else replay.origins.get(fact)) is None:
        return found
    is_traced = in_full or not is_earlier and step and step.occasion and step.occasion.events
    # A passing fact that is no longer set has lapsed by itself, unless a rule has just cleared it.
    is_cleared = step and cause.turn == now.turn and dict(step.changes)[fact] in (None, family.default)
    is_gone = family.lasts in ("turn", "submission") and fact not in now.facts.get(fact[0], ())
    if is_gone and not (is_traced and is_cleared):
        return found
    because = grounds_of_change(replay, step, fact) if step and is_traced else None
    turn, file, line = manifest.calendar.show(cause.turn), cause.file or None, cause.line or None
    return replace(found, turn=turn, cause=cause.what, file=file, line=line, because=because)


def _starting_step(replay: Replay, fact: Atom) -> Trail | None:
    """The last of the rounds by which the rules completed the start that changed a fact."""
    referee, record, family = replay.referee, replay.record, replay.manifest.facts[fact[0]]
    start, found = record.start or Start(record.first_turn), None
    position = first_position(referee, record._replace(start=start._replace(allowed="as it is written")))
    cause = replay.origins.get(fact, Cause(start.turn, "the start"))
    stated = [("stated", name) for name in sorted(start.mentioned)]
    while not start.allowed and (step := referee.event(position, "starting", stated)).after != position:
        if step.after.value(family, fact) != position.value(family, fact):
            found = Trail(cause, position, step.changes, None, _STARTING, stated)
        position = step.after
    return found


def grounds_of_change(replay: Replay, step: Trail, fact: Atom) -> Grounds | None:
    """The rule by which a step changed a fact, with the other facts as they stood then."""
    if step.occasion is None:
        return None
    referee, value = replay.referee, dict(step.changes)[fact]
    derivation = Derivation(referee.solver, step.before, [("becomes", as_term(fact), ANY)], step.occasion, step.given)
    goals = (("becomes", as_term(fact), said) for said in (value, "unknown", "none"))
    goal = next(each for each in goals if each in derivation.instances)
    support = derivation.behind(goal)
    # A rule need not name its moment, and then no path leads from it to one.
    if not (rule := referee.pack.by_id.get(derivation.rule_of_change(goal) or next(iter(support.rules)))):
        return None
    support.facts.pop(fact, None)
    # A move speaks for itself, and the facts of a start have no earlier cause.
    if step.occasion.move or step.occasion == _STARTING:
        support.facts.clear()
    return grounds(replay._replace(position=step.before, trail=step.earlier), rule, support, is_earlier=True)


def facts_behind(replay: Replay, support: Support, also_unset: bool, is_earlier: bool = False) -> Iterator[Evidence]:
    """The facts that are set, earliest first, and then, with `also_unset`, those whose absence matters."""
    manifest, values = replay.manifest, evaluate(replay.referee, replay.position, support.facts)
    held = {fact: value for fact, value in values.items() if value not in (None, manifest.facts[fact[0]].default)}
    # One line is enough for a whole family that is secret.
    untold = [fact for fact, value in held.items() if isinstance(value, Uncertain) and value.secret and not value.shown]
    for fact in set(untold) - set({fact[0]: fact for fact in untold}.values()):
        del held[fact], values[fact]
    causes = {fact: replay.cause_of(fact) or Cause(0, "") for fact in held}
    for fact in sorted(held, key=lambda fact: (causes[fact].turn, causes[fact].line)):
        yield evidence(replay, fact, held[fact], is_earlier=is_earlier)
    wanted = [each for each, matters in support.facts.items() if matters and not manifest.facts[each[0]].internal]
    for pattern in sorted(wanted, key=write) if also_unset else ():
        if ANY in pattern and not any(fits(fact, pattern) for fact in held):
            yield Evidence(path_of(manifest, pattern) + (".*" if pattern[-1] is ANY else ""), None)
        elif pattern in values and pattern not in held:
            yield evidence(replay, pattern, values[pattern], is_earlier=is_earlier)


def grounds(
    replay: Replay, rule: Rule, support: Support, reason: Atom = (), standing: str = "applies", is_earlier: bool = False
) -> Grounds:
    pack, (rulings, in_words) = replay.referee.pack, wording.rulings_of(replay.referee, support.rulings)
    rests_on = [rule, *(each for each in pack.rules if each.id in support.rules and each is not rule)]
    readings = tuple(Basis(each.id, each.citation, each.reading) for each in rests_on if each.reading)
    cite = pack.word(rule.cite, reason) if reason else rule.citation
    message = pack.word(rule.says, reason) if reason and rule.says else None
    facts = tuple(facts_behind(replay, support, standing != "met", is_earlier))
    return Grounds(rule.id, cite, rule.text, standing, message, readings, rulings, facts, in_words)


def derivation_of(replay: Replay, *goals: Atom) -> Derivation:
    return Derivation(replay.referee.solver, replay.position, goals, Occasion())


def rules_limiting(
    replay: Replay, move: Atom, broken: Sequence[Atom] = (), given: Sequence[Atom] = ()
) -> Iterator[tuple[Rule, Support, Atom]]:
    """The rule of each `broken` reason, and then, with no reason, the other rules that could forbid the move."""
    pack, subject, within = replay.referee.pack, as_term(move), replay.manifest.sentences.kinds[move[0]].within
    goal = ("violation", subject, ANY)
    derivation = Derivation(replay.referee.solver, replay.position, [goal], Occasion(subject), given)
    for reason in broken:
        yield pack.rule_for(reason), derivation.behind(("violation", subject, as_term(reason))), reason
    bearing = derivation.behind(goal).rules
    for rule in (rule for rule in pack.rules if rule.id and all(reason[0] != rule.id for reason in broken)):
        support = derivation.behind(("violation", subject, reason_pattern(rule))) if rule.id in bearing else Support()
        # The rule that proposes such moves limits them, even where no position could make it refuse this one.
        if support.rules or any(each.name == within for each in rule.statements):
            yield rule, support, ()


def citations_for(replay: Replay, move: Atom) -> list[str]:
    """A move's citations: first the rules that could forbid it, then its effects, then the rules for any move."""
    pack, limiting = replay.referee.pack, {rule.id: support for rule, support, _ in rules_limiting(replay, move)}
    ranked: list[tuple[tuple[bool, int], str]] = []
    for rule in (rule for rule in pack.rules if rule.id):
        binding = _binding(rule, move)
        if support := limiting.get(rule.id):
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
    return pack.word(rule.cite, (rule.id, *(binding.get(name, name) for name in rule.parameters)))
