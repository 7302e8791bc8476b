"""Why a move has its verdict: the rules and facts behind it, its chain, and what would make a `depends` legal."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from checker.base.terms import ANY, Atom, Term, as_term, write
from checker.files.facts import as_typed, nest
from checker.files.writing import flow
from checker.judging import wording
from checker.judging.legal_moves import Requirement, ways_to_be_legal
from checker.judging.referee import Referee, Step, Verdict
from checker.judging.replay import Cause, Replay
from checker.judging.results import Document, FactValue, JsonFields, Note, Unknown, Violation, WithNotes, private
from checker.packs.pack import Manifest
from checker.questions.dice import DieOutcome, outcomes
from checker.questions.evidence import Evidence, Grounds, facts_behind, grounds
from checker.solving.derivation import Derivation
from checker.solving.position import Position
from checker.solving.queries import Occasion


@dataclass(frozen=True)
class ChainLink(JsonFields):
    """One step of a prerequisite chain."""

    step: str
    done: bool
    facts: tuple[Evidence, ...]
    #: The turn in which it was done, where the rules keep one.
    turn: str | None = None
    #: For a step still to do, the move that attempts it, and that move's verdict now.
    move: str | None = None
    verdict: Verdict | None = None


@dataclass(frozen=True)
class Way(JsonFields):
    """Values of the unknown facts under which the move is legal."""

    conditions: tuple[str, ...]
    #: One such set of values, as lines of a mailed turn and as the `facts` of a YAML submission.
    lines: tuple[str, ...]
    yaml: str
    #: The conditions as sentences.
    in_words: tuple[str, ...] = ()
    values: tuple[FactValue, ...] = private(())


@dataclass(frozen=True)
class WhyMove(Document, WithNotes):
    turn: str
    move: str
    verdict: Verdict
    violations: tuple[Violation, ...]
    depends_on: tuple[str, ...]
    unknowns: tuple[Unknown, ...]
    rules: tuple[Grounds, ...]
    chain: tuple[ChainLink, ...]
    ways: tuple[Way, ...]
    noted: tuple[Note, ...]
    outcomes: tuple[DieOutcome, ...]
    warnings: tuple[str, ...]
    #: The chain on one line, with what is done and when.
    chain_line: str | None = None
    not_checked: tuple[str, ...] = ()
    _sparse = ("warnings", "not_checked")


def why_move(replay: Replay, move: Atom, every_rule: bool = False) -> WhyMove:
    """With `every_rule`, even an illegal move has the rules that it meets."""
    referee, manifest = replay.referee, replay.manifest
    step = referee.judge(replay.position, move)
    judged = replay.afresh().presuming(step, Cause(replay.position.turn, "the move"))
    enough = ways_to_be_legal(referee, replay.position, move, step.deciding) if step.deciding else []
    links, line = _chain(judged, move, step)
    return WhyMove(
        replay.turn,
        manifest.sentences.write(move),
        step.verdict,
        wording.violations(referee, step.reasons, judged.position),
        tuple(map(manifest.path, step.deciding)),
        tuple(wording.unknown(manifest, fact) for fact in step.deciding),
        tuple(_rules(judged, move, step, every_rule or step.verdict != "illegal")),
        links,
        tuple(_way(manifest, way) for way in enough),
        replay.notes(step),
        outcomes(referee, replay.position, step.after),
        replay.warnings(),
        line,
        manifest.not_checked_for(move),
    )


def _rules(replay: Replay, move: Atom, step: Step, with_met: bool) -> Iterator[Grounds]:
    """The rules broken or at stake and, `with_met`, the others that could have forbidden it."""
    referee, pack, position, subject = replay.referee, replay.referee.pack, replay.position, as_term(move)
    derivation = Derivation(referee.solver, position, [("violation", subject, ANY)], Occasion(subject))
    standing = "broken" if step.verdict == "illegal" else "at stake"
    for reason in step.reasons:
        support = derivation.behind(("violation", subject, as_term(reason)))
        yield grounds(replay, position, support, pack.rule_for(reason), standing, reason)
    if with_met:
        bearing = derivation.behind(("violation", subject, ANY)).rules.keys() - {each[0] for each in step.reasons}
        for rule in (rule for rule in pack.rules if rule.id in bearing):
            support = derivation.behind(("violation", subject, as_term((rule.id, *[ANY] * len(rule.parameters)))))
            if support.rules:
                yield grounds(replay, position, support, rule, "met")


def _step_attempted(referee: Referee, position: Position, move: Atom, step: Step) -> Term | None:
    """The step that a broken rule names, or else one that the move attempts and that has something before it."""
    rules = [(referee.pack.rule_for(reason), reason) for reason in step.reasons]
    named = [reason[1 + rule.parameters.index(rule.chain)] for rule, reason in rules if rule.chain in rule.parameters]
    if named or step.verdict == "illegal":
        return next(iter(named), None)
    atoms = referee.ask(position, (("attempt", ANY, ANY), ("needs", ANY, ANY), ("opens", ANY, ANY)))
    later = {atom[1 if atom[0] == "needs" else 2] for atom in atoms if atom[0] != "attempt"}
    return min((each for each in later if ("attempt", each, as_term(move)) in atoms), key=write, default=None)


def _chain(replay: Replay, move: Atom, step: Step) -> tuple[tuple[ChainLink, ...], str | None]:
    referee, manifest, position = replay.referee, replay.manifest, replay.position
    attempted = _step_attempted(referee, position, move, step)
    if attempted is None:
        return (), None
    from checker.judging.prerequisites import chain, lineage, prerequisite_graph, step_name, steps_done

    done = steps_done(referee, position)
    derivation = Derivation(referee.solver, position, [("done", ANY, ANY)], Occasion())

    def link(each: Term) -> ChainLink:
        name = step_name(referee, each)
        if each in done:
            facts = facts_behind(replay, position, derivation.behind(("done", each, done[each])), also_unset=False)
            return ChainLink(name, True, tuple(facts), manifest.calendar.show(done[each]) if done[each] else None)
        attempts = [] if each == attempted else prerequisite_graph(referee).nodes[each]["moves"]
        judged = [(manifest.sentences.write(one), referee.judge(position, one).verdict) for one in attempts]
        best = min(judged, key=lambda pair: pair[1] == "illegal", default=(None, None))
        return ChainLink(name, False, (), None, *best)

    links = tuple(link(each) for group in lineage(referee, attempted) for each in group)
    return links, chain(referee, position, attempted)


def _way(manifest: Manifest, requirements: list[Requirement]) -> Way:
    conditions, in_words, least = [], [], {}
    for each in requirements:
        values = _values_in_words(manifest, each)
        least[each.fact] = wording.value(manifest, each.fact, each.least)
        conditions.append(f"{manifest.path(each.fact)} is {values}")
        in_words.append(
            manifest.fact_words.of(each.fact, least[each.fact] if manifest.facts[each.fact[0]].is_flag else values)
        )
    reported = tuple(FactValue(manifest.path(fact), value) for fact, value in least.items())
    lines = tuple(f"fact {each}" for each in reported)
    return Way(tuple(conditions), lines, flow(nest(manifest, least.items())), tuple(in_words), reported)


def _values_in_words(manifest: Manifest, condition: Requirement) -> str:
    domain, values = manifest.facts[condition.fact[0]].value, condition.values
    if isinstance(values, range) and len(values) > 1:
        return f"{values[-1]} or less" if values[0] == domain.values[0] else f"{values[0]} or more"
    return " or ".join(as_typed(domain.show(value)) for value in values)
