"""Whose move it is."""

from __future__ import annotations

from checker.base.terms import ANY, as_atom, write
from checker.files.fingerprint import fingerprint
from checker.judging import wording
from checker.judging.replay import Replay
from checker.judging.results import Awaited, Status, Violation
from checker.judging.table import Wait
from checker.packs.pack import UMPIRE


def status(whole: Replay) -> Status:
    referee, manifest, replay = whole.referee, whole.manifest, whole.fork()

    def said(name: str) -> tuple[str, ...]:
        atoms = sorted(referee.ask(replay.position, ((name, ANY),)), key=write)
        return tuple(wording.note(referee.pack, as_atom(atom[1])) for atom in atoms)

    found, over = replay.waits(), None
    if not found and replay.position.turn == manifest.calendar.last:
        over = " ".join(said("ends_game")) or "The last turn has been played."
    elif not found:
        later = replay.fork()
        later.go_to(replay.position.turn + 1)
        replay, ended = later, replay
        if over := " ".join(said("ends_game")) or None:
            replay = ended
        else:
            found = replay.waits() or [
                Wait(UMPIRE, Violation("table", "The strict table", "No player is left to move."), "once")
            ]
    awaited = tuple(Awaited(manifest.sender_name(who), why.message, why.cite) for who, why, _ in found)
    return Status(
        replay.turn,
        tuple(dict.fromkeys(each.who for each in awaited)),
        wording.violations(referee, referee.close(replay.position).reasons),
        fingerprint(whole.record),
        awaited,
        "strict" if whole.record.strict else "open",
        over,
        () if over else said("reminder"),
        whole.warnings(),
    )
