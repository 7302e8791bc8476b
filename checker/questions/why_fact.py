"""Why a fact has its value: the steps that set it or, for a sum, each part with its rule, its cause and its end."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from checker.base.terms import ANY, Atom, Term, as_atom, as_term
from checker.files.facts import nest
from checker.judging import wording
from checker.judging.figures import Contribution, Uncertain, contributions, evaluate, not_counted, path_of
from checker.judging.look_ahead import Course
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import Document, JsonFields, Unknown, Violation, private, sparse
from checker.packs.rule_files import Rule
from checker.questions.evidence import Evidence, Grounds, evidence, grounds, grounds_of_change
from checker.solving.derivation import Derivation, Support
from checker.solving.queries import WHENEVER, Occasion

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
    manifest, family = replay.manifest, replay.manifest.facts[pattern[0]]
    outlook = _Outlook(replay, pattern)
    values = evaluate(replay.referee, outlook.now.position, [pattern])
    if ANY not in pattern:
        return replace(_why_one(outlook, pattern, values[pattern]), warnings=replay.warnings())
    left_out = (None,) if family.is_sum else (None, family.default)
    held = {fact: value for fact, value in values.items() if value not in left_out}
    nested = nest(manifest, [(fact, wording.value(manifest, fact, each)) for fact, each in held.items()])
    return WhyFact(
        replay.turn,
        path_of(manifest, pattern),
        family.about,
        family.kind,
        nested.get(family.name, {}),
        each=tuple(_why_one(outlook, fact, value) for fact, value in held.items()),
        warnings=replay.warnings(),
        is_family=True,
    )


def _history_of(replay: Replay, fact: Atom) -> tuple[Event, ...]:
    manifest, found = replay.manifest, []
    is_lasting = manifest.facts[fact[0]].lasts == "lasting"
    for step in islice(replay.steps_changing(fact), _LATEST):
        if is_lasting or step.cause.turn == replay.position.turn:
            why, value = grounds_of_change(replay, step, fact), wording.shown(manifest, fact, dict(step.changes)[fact])
            turn = manifest.calendar.show(step.cause.turn)
            found.append(Event(turn, step.cause.what, value, why.cite if why else ""))
    return tuple(reversed(found))


class _Outlook:
    """The turn as it ends, and those after it with nothing more played, each worked out when first wanted."""

    def __init__(self, replay: Replay, pattern: Atom) -> None:
        family, course, solver = replay.manifest.facts[pattern[0]], Course(replay), replay.referee.solver
        goal = ("part", as_term(pattern), ANY, ANY) if family.is_sum else family.atom(family.pattern())
        self.at, self.now, self.later = course.closed, course.closed(course.now), course.turns[1:]
        self.derivation = cache(lambda turn: Derivation(solver, course.closed(turn).position, [goal], Occasion()))


def _why_one(outlook: _Outlook, fact: Atom, value: Term | Uncertain | None) -> WhyFact:
    closed = outlook.now
    manifest, pack, position = closed.manifest, closed.referee.pack, closed.position
    family = manifest.facts[fact[0]]
    found = WhyFact(closed.turn, manifest.path(fact), family.about, family.kind, wording.value(manifest, fact, value))
    if isinstance(value, Uncertain) and value.secret:
        kept = grounds(closed, position, pack.rule_for(value.secret), Support(), value.secret)
        return replace(found, rules=(kept,))
    if family.kind != "derived":
        source = evidence(closed, position, fact, value, in_full=True)
        unknown = wording.unknown(manifest, fact) if value is None and family.can_be_unknown else None
        events = _history_of(closed, fact) if family.kind == "tracked" else ()
        # If there is nothing else to show, list the rules that could set it.
        idle = _rules_that_could_set(closed.referee, fact) if not source.turn and not unknown else []
        rules = tuple(grounds(closed, position, rule, Support()) for rule in idle)
        return replace(found, value=source.value, source=source, unknown=unknown, history=events, rules=rules)
    if family.is_sum:
        return _with_parts(found, outlook, fact)
    goal = fact if family.is_flag else (*fact, ANY if value is None or isinstance(value, Uncertain) else value)
    support = outlook.derivation(position.turn).behind(goal)
    deriving = [rule for rule in pack.rules if any(each.head[0] == family.name for each in rule.statements)]
    used = [rule for rule in deriving if rule.id in support.rules] or deriving
    read = {atom[0] for rule in used for each in rule.statements for atom in each.reads}
    tables = [rule for rule in pack.rules if rule.is_table and rule.id in support.rules and rule not in used]
    used = [rule for rule in tables if any(each.name in read for each in rule.statements)] + used
    # The facts stand behind the rules together, so they are given once.
    applied = (grounds(closed, position, rule, support if rule is used[-1] else Support()) for rule in used)
    return replace(found, rules=tuple(applied))


def _rules_that_could_set(referee: Referee, fact: Atom) -> list[Rule]:
    """The rules that set a fact in play, and those by which a move or an event feeds them."""
    needed = referee.solver.needed([("becomes", as_term(fact), ANY)], WHENEVER).statements
    in_play = [each for each in needed if each.occasion not in ("starting", "inheriting")]
    setting = [each for each in in_play if each.name == "becomes"]
    read = {atom[0] for each in setting for atom in each.reads}
    names = {each.rule for each in in_play if each in setting or each.occasion and each.name in read}
    return [rule for rule in referee.pack.rules if rule.id in names]


def _with_parts(found: WhyFact, outlook: _Outlook, figure: Atom) -> WhyFact:
    closed, shares = outlook.now, list(_shares(outlook, figure))
    reasons = not_counted(closed.referee, closed.position, figure)
    # If there is nothing else to show, list the rules that could add to it.
    idle = [] if shares or reasons else closed.referee.pack.rules_giving(figure[0])
    return replace(
        found,
        is_sum=True,
        parts=tuple(each for each in shares if not each.begins),
        coming=tuple(each for each in shares if each.begins),
        lacking=wording.violations(closed.referee, reasons),
        rules=tuple(grounds(closed, closed.position, rule, Support()) for rule in idle),
    )


def _shares(outlook: _Outlook, figure: Atom) -> Iterator[Share]:
    """The figure's parts now, and then those to come."""
    referee, calendar, now = outlook.now.referee, outlook.now.manifest.calendar, outlook.now.position.turn

    def behind(turn: int, part: Contribution) -> Support:
        return outlook.derivation(turn).behind(("part", as_term(figure), as_term(part.reason), part.high or part.low))

    parts = {now: contributions(referee, outlook.now.position, figure)}
    # Nothing leaves a running total: a part that ends has gone into the level carried on.
    feeds = {as_atom(atom[1])[0] for part in parts[now] for atom in behind(now, part).atoms if atom[0] == "part"}
    if not any(referee.manifest.facts[name].start for name in feeds):
        parts |= {turn: contributions(referee, outlook.at(turn).position, figure) for turn in outlook.later}
    reasons = {turn: {part.reason for part in each} for turn, each in parts.items()}
    for turn, each in parts.items():
        replay = outlook.at(turn)
        for part in (part for part in each if part.reason not in reasons.get(turn - 1, ())):
            worded, rule = wording.part(referee.pack, part), referee.pack.rule_for(part.reason)
            gone = (calendar.show(later) for later in parts if later > turn and part.reason not in reasons[later])
            why = grounds(replay, replay.position, rule, behind(turn, part), part.reason)
            begins = replay.turn if turn > now else None
            yield Share(part.low, part.high, rule.id, worded.cite, worded.message, next(gone, None), why, begins)
