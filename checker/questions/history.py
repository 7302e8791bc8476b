"""The moves that made a tracked fact what it is, each with the rule by which it did."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from checker.base.terms import ANY, Atom, as_term
from checker.judging import wording
from checker.judging.replay import Replay, Trail
from checker.judging.results import Plain
from checker.solving.derivation import Derivation
from checker.solving.queries import Occasion

#: Each step takes a run of the solver.
_LATEST = 20


@dataclass(frozen=True)
class Event(Plain):
    turn: str
    cause: str
    #: What the fact became.
    value: Any
    cite: str


def history(replay: Replay, fact: Atom) -> tuple[Event, ...]:
    found = [event for _, event in zip(range(_LATEST), _backwards(replay, fact), strict=False)]
    return tuple(reversed(found))


def _backwards(replay: Replay, fact: Atom) -> Iterator[Event]:
    manifest, trail = replay.manifest, replay.trail
    is_lasting = manifest.facts[fact[0]].lasts == "lasting"
    while trail is not None and (is_lasting or trail.cause.turn == replay.position.turn):
        for value in (value for each, value in trail.changes if each == fact):
            turn, shown = manifest.calendar.show(trail.cause.turn), wording.value(manifest, fact, value)
            yield Event(turn, trail.cause.what, shown, _citation(replay, trail, fact))
        trail = trail.earlier


def _citation(replay: Replay, trail: Trail, fact: Atom) -> str:
    sentences, pack = replay.manifest.sentences, replay.referee.pack
    if not sentences.is_move(trail.cause.what):
        return ""
    goal, occasion = ("becomes", as_term(fact), ANY), Occasion(as_term(sentences.read(trail.cause.what)), True)
    support = Derivation(replay.referee.solver, trail.before, [goal], occasion).behind(goal)
    return next((pack.by_id[rule].citation for rule in support.rules if rule in pack.by_id), "")
