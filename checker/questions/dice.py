"""What the die may bring, after a move that awaits one."""

from dataclasses import dataclass
from typing import Any

from checker.base.terms import Atom
from checker.judging import wording
from checker.judging.awaiting import awaited_rolls
from checker.judging.comparison import Side, differences, explained, lasting_facts
from checker.judging.referee import Referee
from checker.judging.results import JsonFields, Note, WithNotes
from checker.solving.position import Change, Position


@dataclass(frozen=True)
class FactChange(JsonFields):
    fact: str
    before: Any
    after: Any


@dataclass(frozen=True)
class DieOutcome(WithNotes):
    #: The rolls that give it.
    moves: tuple[str, ...]
    faces: tuple[int, ...]
    out_of: int
    chance: float
    noted: tuple[Note, ...]
    changes: tuple[FactChange, ...]


def outcomes(referee: Referee, before: Position, after: Position) -> tuple[DieOutcome, ...]:
    """The results of the roll that a move between these positions calls for. None if the rules give it no result."""
    manifest = referee.manifest
    rolls = [] if awaited_rolls(referee, before) else awaited_rolls(referee, after)
    alike: dict[tuple[tuple[Atom, ...], tuple[Change, ...]], list[Atom]] = {}
    for roll in rolls:
        step = referee.judge(after, roll)
        alike.setdefault((step.notes, step.changes), []).append(roll)
    found = []
    for (notes, changes), moves in alike.items():
        sides = Side(referee, after), Side(referee, after.changed(changes, manifest.facts))
        changed = tuple(
            FactChange(manifest.path(fact), *(wording.value(manifest, fact, each) for each in pair))
            for fact, pair in explained(*sides, differences(*sides, lasting_facts(manifest))).items()
        )
        faces = tuple(part for move in moves for part in move if isinstance(part, int))
        said = tuple(wording.note_of(referee.pack, reason) for reason in notes)
        sentences = tuple(map(manifest.sentences.write, moves))
        found.append(DieOutcome(sentences, faces, len(rolls), round(len(moves) / len(rolls), 4), said, changed))
    return tuple(found) if any(each.noted or each.changes for each in found) else ()
