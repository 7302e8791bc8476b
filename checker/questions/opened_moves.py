"""The moves whose verdicts differ between two courses of the same turns."""

from collections.abc import Sequence
from dataclasses import dataclass

from checker.base.terms import Atom
from checker.judging.comparing import differing
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee, Verdict
from checker.judging.results import Plain
from checker.packs.sentences import MoveKind
from checker.questions.spans import Pair, runs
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


def shifts(referee: Referee, turns: Sequence[Pair], played: Sequence[Atom]) -> list[Shift]:
    """From the two positions of each turn. That a move just played cannot be played again goes without saying."""
    manifest, show = referee.manifest, referee.manifest.calendar.show

    def differences(without: Position, with_them: Position) -> list[tuple[Atom, Verdict, Verdict]]:
        changed = differing(without, with_them)
        kinds = [kind for kind in manifest.sentences.kinds.values() if changed & referee.rules_read(kind.pattern)]
        before, after = (_verdicts(referee, position, kinds) for position in (without, with_them))
        every = [(move, before.get(move, "illegal"), after.get(move, "illegal")) for move in {**before, **after}]
        return [(move, old, new) for move, old, new in every if old != new and (move in after or move not in played)]

    found = runs((pair[0].turn, differences(*pair)) for pair in turns)
    return [
        Shift(
            show(first),
            manifest.sentences.write(move),
            old,
            new,
            show(last) if last else None,
            move[0],
            manifest.sentences.kinds[move[0]].names(move),
        )
        for (move, old, new), first, last in sorted(found, key=lambda run: (run[1], run[2] is not None))
    ]


def _verdicts(referee: Referee, position: Position, kinds: Sequence[MoveKind]) -> dict[Atom, Verdict]:
    found: dict[Atom, Verdict] = {}
    for kind in kinds:
        least = kind.domains[kind.amount_at - 1].values[0] if kind.amount_at else None
        for option in legal_moves(referee, position, [kind.pattern], deciding=False):
            found.setdefault(kind.with_amount(option.move, least), option.verdict)
    return found
