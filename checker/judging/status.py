"""Which turn is in play, whose move it is, and the moves that would answer what they owe."""

from collections.abc import Iterable, Iterator, Set

from checker.base.terms import ANY, Atom, Term, as_atom
from checker.files.fingerprint import fingerprint
from checker.files.record import NO_REASON, Record
from checker.judging import wording
from checker.judging.awaiting import Wait, table_violation
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import Awaited, Status
from checker.packs.pack import UMPIRE
from checker.solving.position import Position

_NOBODY_LEFT = Wait(UMPIRE, table_violation("No player is left to move."), "once")
#: A kind of move counts as an answer only if at most this many of its moves are open.
_MOST_OF_A_KIND = 2


def in_play(whole: Replay) -> Replay:
    """The record carried to the turn in play: its last turn while anyone is awaited there, and then the next."""
    if whole.waits() or whole.position.turn == whole.manifest.calendar.last:
        return whole
    later = whole.ahead_to(whole.position.turn + 1)
    return whole if _notes_of(later, "ends_game") else later


def status(whole: Replay) -> Status:
    manifest, record, replay = whole.manifest, whole.record, in_play(whole)
    found, over = replay.waits(), None
    if not found and replay is whole:
        later = whole.ahead_to(min(whole.position.turn + 1, manifest.calendar.last))
        over = " ".join(_notes_of(later, "ends_game")) or "The last turn has been played."
    awaited = tuple(
        Awaited(manifest.sender_name(who), why.message, why.cite, who, (who, *why.about))
        for who, why, _ in found or ([] if over else [_NOBODY_LEFT])
    )
    struck = [each for _, each in record.struck if each.turn >= record.last_turn]
    rolls = [
        f'An earlier roll, "{manifest.sentences.write(entry.move)}", was taken back'
        + ("." if each.undone == NO_REASON else f": {each.undone}")
        for each in struck
        for entry in each.moves
        if manifest.is_roll(entry.move)
    ]
    return Status(
        replay.turn,
        tuple(dict.fromkeys(each.who for each in awaited)),
        replay.pending(),
        fingerprint(record),
        awaited,
        "strict" if record.strict else "open",
        over,
        () if over else (*_notes_of(replay, "reminder"), *_dropped_orders(record)),
        whole.warnings(),
        tuple(rolls),
        replay.position.turn,
    )


def answering_moves(replay: Replay, sent: Set[Term] = frozenset()) -> list[Atom]:
    """The moves that answer a duty, a call to move first, or a further call on players who have `sent` their orders."""
    manifest = replay.manifest
    waits = {wait for wait in replay.waits() if wait.how != "once" or wait.who in sent}
    kinds = [kind for kind in manifest.sentences.kinds.values() if not kind.amount_at] if waits else []
    found = []
    for kind in kinds:
        options = legal_moves(replay.referee, replay.position, [kind.pattern], with_deciding=False)
        for option in options if len(options) <= _MOST_OF_A_KIND else ():
            owed = {wait for wait in waits if manifest.is_made_by(option.move, manifest.players_of([wait.who]))}
            if owed - set(after_moves(replay, option.move).waits()):
                found.append(option.move)
    return found


def after_moves(replay: Replay, *moves: Atom) -> Replay:
    """The replay at the position after these moves. Illegal ones are skipped."""
    return replay._replace(position=position_after(replay.referee, replay.position, moves))


def position_after(referee: Referee, position: Position, moves: Iterable[Atom]) -> Position:
    for move in moves:
        step = referee.judge(position, move)
        position = position if step.verdict == "illegal" else step.after
    return position


def _notes_of(replay: Replay, name: str) -> tuple[str, ...]:
    atoms = replay.referee.matching(replay.position, (name, ANY))
    return tuple(wording.note(replay.referee.pack, as_atom(reason)) for _, reason in atoms)


def _dropped_orders(record: Record) -> Iterator[str]:
    """A reminder for each sender whose waiting orders could not be played, until they next send."""
    latest = {each.senders: each for each in record.submissions if each.turn == record.last_turn}
    for senders, each in latest.items():
        if each.is_in_advance and not each.moves and each.note:
            yield f"{record.pack.manifest.sender_names(senders)}: {each.note}"
