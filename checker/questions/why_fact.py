"""A fact's value and where it comes from: for a figure, each part with its rule, its cause and its end."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from checker.files.facts import nest
from checker.judging import wording
from checker.judging.figures import Uncertain, contributions, evaluate
from checker.judging.replay import Replay
from checker.judging.results import Document, Plain
from checker.packs.terms import ANY, Atom, Term, as_term
from checker.questions.evidence import Evidence, Grounds, evidence, grounds
from checker.solving.slicing import Occasion


@dataclass(frozen=True)
class Share(Plain):
    """One part of a figure."""

    amount: int
    up_to: int
    rule: str
    cite: str
    message: str
    #: The first turn without it, if nothing more is played. None if it lasts.
    lapses: str | None
    grounds: Grounds


@dataclass(frozen=True)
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
    each: tuple[WhyFact, ...] = ()
    warnings: tuple[str, ...] = ()
    _sparse = ("each", "warnings")


def why_fact(replay: Replay, pattern: Atom) -> WhyFact:
    manifest, family = replay.manifest, replay.manifest.facts[pattern[0]]
    closed = replay.fork()
    closed.close()
    values = evaluate(replay.referee, closed.position, [pattern])
    if ANY not in pattern:
        return WhyFact(**vars(_one(closed, pattern, values[pattern])) | {"warnings": replay.warnings()})
    held = {
        fact: value
        for fact, value in values.items()
        if value is not None and (family.is_sum or value != family.default)
    }
    keys = ["*" if key is ANY else names.show(key) for names, key in zip(family.keys, pattern[1:], strict=True)]
    path = ".".join([family.name, *keys]).rstrip("*.")
    value = nest(manifest, [(fact, wording.value(manifest, fact, each)) for fact, each in held.items()]).get(
        family.name, {}
    )
    each = tuple(_one(closed, fact, value) for fact, value in held.items())
    return WhyFact(replay.turn, path, family.about, family.kind, value, each=each, warnings=replay.warnings())


def _one(closed: Replay, fact: Atom, value: Term | Uncertain | None) -> WhyFact:
    manifest, pack = closed.manifest, closed.referee.pack
    family = manifest.facts[fact[0]]
    heading = closed.turn, manifest.path(fact), family.about, family.kind
    if family.kind != "derived":
        source = evidence(closed, fact, value)
        return WhyFact(*heading, source.value, source=source)
    shown = wording.value(manifest, fact, value)
    if family.is_sum:
        return WhyFact(*heading, shown, _shares(closed, fact))
    goal = fact if family.is_flag else (*fact, ANY)
    reached = closed.referee.slicer.reach(goal, Occasion()).statements
    ids = {statement.rule for statement in reached if statement.head[0] == family.name}
    ids = ids or {statement.rule for statement in pack.statements if statement.head[0] == family.name}
    rules = tuple(grounds(closed, rule, goal, Occasion(), "applies", None) for rule in pack.rules if rule.id in ids)
    return WhyFact(*heading, shown, rules=rules)


def _shares(closed: Replay, figure: Atom) -> tuple[Share, ...]:
    referee, calendar = closed.referee, closed.manifest.calendar
    parts = contributions(referee, closed.position, figure)
    lapses: dict[Atom, str] = {}
    position = closed.position
    while len(lapses) < len(parts) and position.turn < min(closed.position.turn + calendar.horizon, calendar.last):
        position = referee.close(referee.advance(position).after).after
        later = {part.reason for part in contributions(referee, position, figure)}
        lapses = {part.reason: calendar.show(position.turn) for part in parts if part.reason not in later} | lapses
    shares = []
    for part in parts:
        worded, goal = wording.part(referee.pack, part), ("part", as_term(figure), as_term(part.reason), ANY)
        behind = grounds(closed, referee.pack.rule_for(part.reason), goal, Occasion(), "applies", part.reason)
        shares.append(
            Share(part.low, part.high, worded.rule, worded.cite, worded.message, lapses.get(part.reason), behind)
        )
    return tuple(shares)
