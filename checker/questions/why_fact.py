"""Why a fact has its value: the steps that set it or, for a sum, each part with its rule, its cause and its end."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from checker.base.terms import ANY, Atom, as_atom, as_term
from checker.files.facts import nest
from checker.judging import wording
from checker.judging.figures import Contribution, Uncertain, Value, contributions, evaluate, not_counted, path_of
from checker.judging.look_ahead import Course
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import Document, JsonFields, Unknown, Violation, private, sparse
from checker.packs.rule_files import Rule
from checker.questions.evidence import (
    Evidence,
    Grounds,
    derivation_of,
    evidence,
    grounds,
    grounds_of_change,
)
from checker.solving.derivation import Derivation, Support
from checker.solving.queries import WHENEVER

#: How many of a fact's changes are listed. Each takes a run of the solver.
_LATEST = 20


class Event(JsonFields):
    turn: str
    cause: str
    #: What the fact became.
    value: Any
    cite: str


class Share(JsonFields):
    """One part of a figure."""

    amount: int
    up_to: int
    rule: str
    cite: str
    message: str
    #: The first turn without it, if nothing more is played. None if it lasts.
    lapses: str | None
    grounds: Grounds
    #: For a part still to come, its first turn.
    begins: str | None = sparse(None)


class WhyFact(Document):
    turn: str
    fact: str
    about: str
    kind: str
    value: Any
    parts: tuple[Share, ...] = ()
    rules: tuple[Grounds, ...] = ()
    #: For a tracked or reported fact, what set it.
    source: Evidence | None = None
    #: For a path that leaves keys open, each fact under it that has a value to speak of.
    each: tuple[WhyFact, ...] = sparse(())
    warnings: tuple[str, ...] = sparse(())
    #: The parts that what has been played will add in later turns.
    coming: tuple[Share, ...] = sparse(())
    #: For a reported fact that is unknown, the values that the table may give it.
    unknown: Unknown | None = sparse(None)
    #: For a tracked fact, its latest changes.
    history: tuple[Event, ...] = sparse(())
    #: For a sum, what might have counted and does not.
    lacking: tuple[Violation, ...] = sparse(())
    is_sum: bool = private(False)
    is_family: bool = private(False)


def why_fact(replay: Replay, pattern: Atom) -> WhyFact:
    manifest, family, course = replay.manifest, replay.manifest.facts[pattern[0]], Course(replay)
    goal = ("part", as_term(pattern), ANY, ANY) if family.is_sum else family.atom(family.pattern())
    derivation_in = cache(lambda turn: derivation_of(course.closed(turn), goal))
    values = evaluate(replay.referee, course.ended(course.now), [pattern])
    if ANY not in pattern:
        return replace(_why_one(course, derivation_in, pattern, values[pattern]), warnings=replay.warnings())
    left_out = (None,) if family.is_sum else (None, family.default)
    held = {fact: value for fact, value in values.items() if value not in left_out}
    nested = nest(manifest, [(fact, wording.value(manifest, fact, each)) for fact, each in held.items()])
    found = WhyFact(replay.turn, path_of(manifest, pattern), family.about, family.kind, nested.get(family.name, {}))
    members = tuple(_why_one(course, derivation_in, fact, value) for fact, value in held.items())
    return replace(found, each=members, warnings=replay.warnings(), is_family=True)


def _why_one(course: Course, derivation_in: Callable[[int], Derivation], fact: Atom, value: Value) -> WhyFact:
    """A fact as the turn ends. `derivation_in` derives its family as any turn of the course ends."""
    closed, referee = course.closed(course.now), course.referee
    manifest, pack, family = referee.manifest, referee.pack, referee.manifest.facts[fact[0]]
    found = WhyFact(closed.turn, manifest.path(fact), family.about, family.kind, wording.value(manifest, fact, value))
    if isinstance(value, Uncertain) and value.secret:
        return replace(found, rules=(grounds(closed, pack.rule_for(value.secret), Support(), value.secret),))
    if family.kind != "derived":
        source = evidence(closed, fact, value, in_full=True)
        unknown = wording.unknown(manifest, fact) if value is None and family.can_be_unknown else None
        history = tuple(_history_of(closed, fact))[::-1] if family.kind == "tracked" else ()
        found = replace(found, value=source.value, source=source, unknown=unknown, history=history)
        idle = [] if source.turn or unknown else _rules_that_could_set(referee, fact)
    elif family.is_sum:
        shares, reasons = list(_shares(course, derivation_in, fact)), not_counted(referee, closed.position, fact)
        parts, coming = (each for each in shares if not each.begins), (each for each in shares if each.begins)
        found = replace(found, parts=tuple(parts), coming=tuple(coming), lacking=wording.violations(referee, reasons))
        idle = [] if shares or reasons else pack.rules_giving(family.name)
    else:
        goal = fact if family.is_flag else (*fact, ANY if value is None or isinstance(value, Uncertain) else value)
        return replace(found, rules=_rules_deriving(closed, family.name, derivation_in(course.now).behind(goal)))
    # If there is nothing else to show, the rules that could give it a value are listed.
    return replace(found, is_sum=family.is_sum, rules=tuple(grounds(closed, rule, Support()) for rule in idle))


def _history_of(replay: Replay, fact: Atom) -> Iterator[Event]:
    manifest = replay.manifest
    for step in islice(replay.steps_changing(fact), _LATEST):
        if manifest.facts[fact[0]].lasts == "lasting" or step.cause.turn == replay.position.turn:
            why, value = grounds_of_change(replay, step, fact), wording.shown(manifest, fact, dict(step.changes)[fact])
            yield Event(manifest.calendar.show(step.cause.turn), step.cause.what, value, why.cite if why else "")


def _rules_deriving(replay: Replay, name: str, support: Support) -> tuple[Grounds, ...]:
    """The rules that derive a fact, after the charts that they read."""
    pack = replay.referee.pack
    deriving = [rule for rule in pack.rules if any(each.head[0] == name for each in rule.statements)]
    used = [rule for rule in deriving if rule.id in support.rules] or deriving
    read = {atom[0] for rule in used for each in rule.statements for atom in each.reads}
    tables = [rule for rule in pack.rules if rule.is_table and rule.id in support.rules and rule not in used]
    used = [rule for rule in tables if any(each.name in read for each in rule.statements)] + used
    # The facts stand behind the rules together, so they are given once.
    return tuple(grounds(replay, rule, support if rule is used[-1] else Support()) for rule in used)


def _rules_that_could_set(referee: Referee, fact: Atom) -> list[Rule]:
    """The rules that set a fact in play, and those by which a move or an event feeds them."""
    needed = referee.solver.needed([("becomes", as_term(fact), ANY)], WHENEVER).statements
    in_play = [each for each in needed if each.occasion not in ("starting", "inheriting")]
    setting = [each for each in in_play if each.name == "becomes"]
    read = {atom[0] for each in setting for atom in each.reads}
    names = {each.rule for each in in_play if each in setting or each.occasion and each.name in read}
    return [rule for rule in referee.pack.rules if rule.id in names]


def _shares(course: Course, derivation_in: Callable[[int], Derivation], figure: Atom) -> Iterator[Share]:
    """The figure's parts now, and then those to come."""
    referee, calendar, now = course.referee, course.referee.manifest.calendar, course.now

    def behind(turn: int, part: Contribution) -> Support:
        return derivation_in(turn).behind(("part", as_term(figure), as_term(part.reason), part.high or part.low))

    parts = {now: contributions(referee, course.ended(now), figure)}
    # Nothing leaves a running total: a part that ends has gone into the level carried on.
    feeds = {as_atom(atom[1])[0] for part in parts[now] for atom in behind(now, part).atoms if atom[0] == "part"}
    if not any(referee.manifest.facts[name].start for name in feeds):
        parts |= {turn: contributions(referee, course.ended(turn), figure) for turn in course.turns[1:]}
    reasons = {turn: {part.reason for part in each} for turn, each in parts.items()}
    for turn, each in parts.items():
        for part in (part for part in each if part.reason not in reasons.get(turn - 1, ())):
            worded, rule = wording.part(referee.pack, part), referee.pack.rule_for(part.reason)
            gone = (calendar.show(later) for later in parts if later > turn and part.reason not in reasons[later])
            why = grounds(course.closed(turn), rule, behind(turn, part), part.reason)
            begins = calendar.show(turn) if turn > now else None
            yield Share(part.low, part.high, rule.id, worded.cite, worded.message, next(gone, None), why, begins)
