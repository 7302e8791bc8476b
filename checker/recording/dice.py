"""Rolls a die on request, and records it as the Umpire's."""

from checker.base.spelling import said_in
from checker.base.terms import ANY, Atom, Term
from checker.errors import bad, quote
from checker.game import Game
from checker.judging.awaiting import awaited_rolls
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.packs.pack import UMPIRE
from checker.recording.adding import Judged, proposed
from checker.recording.changes import Proposal
from checker.recording.consequences import thrown


def rolls_on_request(replay: Replay) -> dict[str, list[Atom]]:
    """The faces of each die that may be rolled though none is awaited, under the names that say what it is for."""
    found: dict[str, list[Atom]] = {}
    kinds = [kind for kind in replay.manifest.sentences.kinds.values() if kind.is_roll]
    for option in legal_moves(replay.referee, replay.position, [kind.pattern for kind in kinds]):
        kind = replay.manifest.sentences.kinds[option.move[0]]
        slots = zip(kind.slots.items(), kind.with_amount(option.move, ANY)[1:], strict=True)
        names = (str(domain.show(value)) for (slot, domain), value in slots if value is not ANY and slot not in kind.by)
        found.setdefault(" ".join(names) or kind.id, [kind.with_amount(option.move, face) for face in kind.amounts])
    return found


def roll(
    game: Game, purpose: str | None, turn: str | None = None, seat: tuple[Term, ...] = (UMPIRE,)
) -> Proposal[Judged]:
    """Roll a die and propose the game with it. It is judged by the view of the `seat` that asks for it."""
    seen, calendar = game.known_to(seat), game.manifest.calendar
    replay = seen.for_moves(turn)
    now = replay.position.turn
    awaited = [] if purpose else awaited_rolls(replay.referee, replay.position)
    faces = awaited or _requested(replay, purpose)
    if now < seen.record.last_turn or seen.record.strict and now > seen.turn_in_play:
        raise bad(f"{calendar.phrase(now)} is not the turn in play", f"Roll in {calendar.phrase(seen.turn_in_play)}.")
    submission, entries = thrown(game, now, faces), game.record.entries
    judged = Judged(game, game, seen, submission, seen.judge(submission)[0], (*entries, submission), len(entries))
    return proposed(judged, seat)


def _requested(replay: Replay, purpose: str | None) -> list[Atom]:
    manifest, offered, said = replay.manifest, rolls_on_request(replay), said_in(purpose or "")
    aliased = (names.show(names.spellings[said]) for names in manifest.types.values() if said in names.spellings)
    asked = {said, *map(said_in, aliased)}
    for name, faces in offered.items():
        if said_in(name) in asked:
            return faces
    advice = f"To roll on request, name one of: {', '.join(offered)}." if offered else "See whose move it is."
    what = f"no roll for {quote(purpose)} is open" if purpose else "no roll is awaited"
    raise bad(f"{what} in {manifest.calendar.phrase(replay.position.turn)}", advice)
