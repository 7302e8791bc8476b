"""Which turn is in play, whose move it is, and the moves that would answer what they owe."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from checker.base.terms import ANY, Atom, as_atom, write
from checker.files.fingerprint import fingerprint
from checker.files.record import NO_REASON, Record
from checker.judging import wording
from checker.judging.awaiting import Wait
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import Awaited, Status, Violation
from checker.packs.pack import UMPIRE
from checker.solving.position import Position

_NOBODY_LEFT = Wait(UMPIRE, Violation("table", "The strict table", "No player is left to move."), "once")
#: A kind of move with more open than this is no answer to one thing.
_MOST_OF_A_KIND = 2


def in_play(whole: Replay) -> Replay:
    """The record carried to the turn in play: its last turn while anyone is awaited there, and then the next."""
    if whole.waits() or whole.position.turn == whole.manifest.calendar.last:
        return whole
    later = whole.ahead_to(whole.position.turn + 1)
    return whole if _said(later, "ends_game") else later


def _said(replay: Replay, name: str) -> tuple[str, ...]:
    atoms = sorted(replay.referee.ask(replay.position, ((name, ANY),)), key=write)
    return tuple(wording.note(replay.referee.pack, as_atom(atom[1])) for atom in atoms)


def _ending(whole: Replay) -> str:
    later = whole.ahead_to(min(whole.position.turn + 1, whole.manifest.calendar.last))
    return " ".join(_said(later, "ends_game")) or "The last turn has been played."


def _dropped(record: Record) -> Iterator[str]:
    """Tells each player whose waiting orders could not be played, until they next send."""
    latest = {each.senders: each for each in record.submissions if each.turn == record.last_turn}
    for senders, each in latest.items():
        if each.is_in_advance and not each.moves and each.note:
            yield f"{record.pack.manifest.sender_names(senders)}: {each.note}"


def status(whole: Replay) -> Status:
    referee, manifest, record, replay = whole.referee, whole.manifest, whole.record, in_play(whole)
    found = replay.waits()
    over = _ending(whole) if not found and replay is whole else None
    awaited = tuple(
        Awaited(manifest.sender_name(who), why.message, why.cite, who, (who, *why.about))
        for who, why, _ in found or ([] if over else [_NOBODY_LEFT])
    )
    struck = [each for _, each in record.struck if each.turn >= record.last_turn]
    rolls = [
        f'The roll "{manifest.sentences.write(entry.move)}" was taken back'
        + ("." if each.undone == NO_REASON else f": {each.undone}")
        for each in struck
        for entry in each.moves
        if manifest.sentences.kinds[entry.move[0]].is_roll
    ]
    return Status(
        replay.turn,
        tuple(dict.fromkeys(each.who for each in awaited)),
        wording.violations(referee, referee.close(replay.position).reasons),
        fingerprint(record),
        awaited,
        "strict" if record.strict else "open",
        over,
        () if over else (*_said(replay, "reminder"), *_dropped(record)),
        whole.warnings(),
        tuple(rolls),
        replay.position.turn,
    )


def answering_moves(replay: Replay) -> list[Atom]:
    """Each ends a wait that is more than the turn's call for orders."""
    waits = {wait for wait in replay.waits() if wait.how != "once"}
    kinds = [kind for kind in replay.manifest.sentences.kinds.values() if not kind.amount_at] if waits else []
    found = []
    for kind in kinds:
        options = legal_moves(replay.referee, replay.position, [kind.pattern], deciding=False)
        for option in options if len(options) <= _MOST_OF_A_KIND else ():
            owed = {
                wait
                for wait in waits
                if replay.manifest.is_made_by(option.move, replay.manifest.players_of([wait.who]))
            }
            if owed - set(after_moves(replay, option.move).waits()):
                found.append(option.move)
    return found


def after_moves(replay: Replay, *moves: Atom) -> Replay:
    """With those of the moves made that are not illegal."""
    return replace(replay, position=position_after(replay.referee, replay.position, moves))


def position_after(referee: Referee, position: Position, moves: Iterable[Atom]) -> Position:
    for move in moves:
        step = referee.judge(position, move)
        position = position if step.verdict == "illegal" else step.after
    return position
