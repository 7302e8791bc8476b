"""What the die may bring, in a position that awaits one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from checker.judging import wording
from checker.judging.referee import Referee
from checker.judging.results import Plain
from checker.packs.terms import ANY, Atom, write
from checker.solving.position import Change, Position


@dataclass(frozen=True)
class Difference(Plain):
    fact: str
    before: Any
    after: Any


@dataclass(frozen=True)
class Outcome(Plain):
    #: The rolls that give it.
    moves: tuple[str, ...]
    faces: tuple[int, ...]
    out_of: int
    chance: float
    notes: tuple[str, ...]
    changes: tuple[Difference, ...]


def outcomes(referee: Referee, position: Position) -> tuple[Outcome, ...]:
    manifest = referee.manifest
    rolls = [referee.known_move(atom[1]) for atom in sorted(referee.ask(position, (("awaits", ANY),)), key=write)]
    alike: dict[tuple[tuple[Atom, ...], tuple[Change, ...]], list[Atom]] = {}
    for roll in rolls:
        step = referee.judge(position, roll)
        alike.setdefault((step.notes, step.changes), []).append(roll)
    found = []
    for (notes, changes), moves in alike.items():
        differences = tuple(
            Difference(manifest.path(fact), wording.value(manifest, fact, before), wording.value(manifest, fact, value))
            for fact, value in changes
            if manifest.facts[fact[0]].lasts == "lasting"
            and (before := position.value(manifest.facts[fact[0]], fact)) != value
        )
        faces = tuple(part for move in moves for part in move if isinstance(part, int))
        said = tuple(wording.note(referee.pack, reason) for reason in notes)
        sentences = tuple(map(manifest.sentences.write, moves))
        found.append(Outcome(sentences, faces, len(rolls), round(len(moves) / len(rolls), 4), said, differences))
    return tuple(found)
