"""The steps that made a tracked fact what it is, each with the rule by which it did."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from checker.base.terms import Atom
from checker.judging import wording
from checker.judging.replay import Replay
from checker.judging.results import Plain
from checker.questions.evidence import grounds_of_change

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
    manifest, found = replay.manifest, []
    is_lasting = manifest.facts[fact[0]].lasts == "lasting"
    for step in islice(replay.steps_changing(fact), _LATEST):
        if is_lasting or step.cause.turn == replay.position.turn:
            why, value = grounds_of_change(replay, step, fact), wording.shown(manifest, fact, dict(step.changes)[fact])
            found.append(
                Event(manifest.calendar.show(step.cause.turn), step.cause.what, value, why.cite if why else "")
            )
    return tuple(reversed(found))
