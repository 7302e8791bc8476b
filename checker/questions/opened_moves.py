"""The moves whose verdicts differ between two courses of the same turns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from checker.base.terms import Atom
from checker.judging.comparing import differing
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee, Verdict
from checker.judging.results import Plain
from checker.packs.sentences import MoveKind
from checker.solving.position import Position


@dataclass(frozen=True)
class Shift(Plain):
    """A move whose verdict differs, from this turn. One with an amount is judged at the lowest that is open."""

    turn: str
    move: str
    before: Verdict
    after: Verdict
    #: The last turn in which it differs so. None if it still does in the last turn looked at.
    through: str | None = None
    #: The kind of move, and what stands in its slots.
    kind: str = ""
    names: tuple[str, ...] = ()


def shifts(referee: Referee, turns: Sequence[tuple[Position, Position]], played: Sequence[Atom]) -> list[Shift]:
    """From the two positions of each turn. That a move just played cannot be played again goes without saying."""
    manifest = referee.manifest
    ended: list[Shift] = []
    running: dict[tuple[Atom, Verdict, Verdict], Shift] = {}
    for without, with_them in turns:
        changed = differing(without, with_them)
        kinds = [kind for kind in manifest.sentences.kinds.values() if changed & referee.rules_read(kind.pattern)]
        before, after = (_verdicts(referee, position, kinds) for position in (without, with_them))
        now: dict[tuple[Atom, Verdict, Verdict], Shift] = {}
        for move in {**before, **after}:
            key = move, before.get(move, "illegal"), after.get(move, "illegal")
            if key[1] != key[2] and (move in after or move not in played):
                kind = manifest.sentences.kinds[move[0]]
                names = tuple(str(domain.show(value)) for domain, value in zip(kind.domains, move[1:], strict=True))
                turn, sentence = manifest.calendar.show(without.turn), manifest.sentences.write(move)
                now[key] = running.pop(key, Shift(turn, sentence, key[1], key[2], None, kind.id, names))
        ended += [replace(shift, through=manifest.calendar.show(without.turn - 1)) for shift in running.values()]
        running = now
    return sorted([*running.values(), *ended], key=lambda shift: manifest.calendar.read(shift.turn))


def _verdicts(referee: Referee, position: Position, kinds: Sequence[MoveKind]) -> dict[Atom, Verdict]:
    found: dict[Atom, Verdict] = {}
    for kind in kinds:
        least = kind.domains[kind.amount_at - 1].values[0] if kind.amount_at else None
        for option in legal_moves(referee, position, [kind.pattern], deciding=False):
            found.setdefault(kind.with_amount(option.move, least), option.verdict)
    return found
