"""Rolls a die and records it as the Umpire's. A roll that was taken back comes up the same again."""

from collections.abc import Sequence

from checker.base.spelling import said_in
from checker.base.terms import ANY, Atom
from checker.errors import bad, quote
from checker.files.record import Entry, Record, Submission
from checker.judging.awaiting import awaited_rolls
from checker.judging.game_so_far import GameSoFar
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.packs.pack import UMPIRE
from checker.recording.adding import Judged, extended


def rolls_on_request(replay: Replay) -> dict[str, list[Atom]]:
    """The faces of each die that may be rolled though none is awaited, under the names that say what it is for."""
    found: dict[str, list[Atom]] = {}
    kinds = [kind for kind in replay.manifest.sentences.kinds.values() if kind.is_roll]
    for option in legal_moves(replay.referee, replay.position, [kind.pattern for kind in kinds]):
        kind = replay.manifest.sentences.kinds[option.move[0]]
        slots = zip(kind.slots.items(), kind.with_amount(option.move, ANY)[1:], strict=True)
        name = " ".join(
            str(domain.show(value)) for (slot, domain), value in slots if value is not ANY and slot not in kind.by
        )
        found.setdefault(name or kind.id, [kind.with_amount(option.move, face) for face in kind.amounts])
    return found


def rolled(so_far: GameSoFar, purpose: str | None, turn: str | None = None) -> Judged:
    from secrets import choice

    replay, calendar = so_far.at(turn) if turn else so_far.in_play(), so_far.manifest.calendar
    now = replay.position.turn
    awaited = [] if purpose else awaited_rolls(replay.referee, replay.position)
    faces = awaited or _requested(replay, purpose)
    if now < so_far.record.last_turn or so_far.record.strict and now > so_far.turn_in_play:
        raise bad(f"{calendar.phrase(now)} is not the turn in play", "Roll in the turn that `casus status` names.")
    face = _taken_back(so_far.record, now, faces, bool(awaited))
    note = "Rolled by casus; the same as the roll that was taken back." if face else "Rolled by casus."
    return extended(so_far, Submission(now, (Entry(face or choice(faces)),), senders=(UMPIRE,), note=note, file="roll"))


def _requested(replay: Replay, purpose: str | None) -> list[Atom]:
    manifest, offered, said = replay.manifest, rolls_on_request(replay), said_in(purpose or "")
    aliased = (names.show(names.spellings[said]) for names in manifest.types.values() if said in names.spellings)
    asked = {said, *map(said_in, aliased)}
    for name, faces in offered.items():
        if said_in(name) in asked:
            return faces
    hint = f"To roll on request, name one of: {', '.join(offered)}." if offered else "`casus status` says what is."
    what = f"no roll for {quote(purpose)} is open" if purpose else "no roll is awaited"
    raise bad(f"{what} in {manifest.calendar.phrase(replay.position.turn)}", hint)


def _taken_back(record: Record, turn: int, faces: Sequence[Atom], is_awaited: bool) -> Atom | None:
    """The face that this same die first showed. An awaited die is known by the move that called for it."""
    kinds = record.pack.manifest.sentences.kinds
    standing = [entry.move for each in record.submissions for entry in each.moves if not kinds[entry.move[0]].is_roll]
    called_by = None
    for submission, reason in record.everything:
        for move in (entry.move for entry in submission.moves):
            if not kinds[move[0]].is_roll:
                called_by = move
            elif (
                reason
                and submission.turn == turn
                and move in faces
                and (not is_awaited or [called_by] == standing[-1:])
            ):
                return move
    return None
