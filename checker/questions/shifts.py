"""The moves whose verdicts differ between two courses of the same turns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from checker.judging.figures import differing
from checker.judging.referee import Referee, Verdict
from checker.judging.results import Plain
from checker.judging.survey import survey
from checker.packs.sentences import MoveKind
from checker.packs.terms import ANY, Atom, as_term, write
from checker.solving.position import Position
from checker.solving.programs import Program
from checker.solving.slicing import Occasion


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
        least = kind.domains[kind.amount - 1].values[0] if kind.amount else None
        for option in survey(referee, _past_presumed(referee, position, kind), [kind.pattern], deciding=False):
            found.setdefault(kind.with_amount(option.move, least), option.verdict)
    return found


def _past_presumed(referee: Referee, position: Position, kind: MoveKind) -> Position:
    """The position after a move that every move of the kind presumes, in which they can all be judged at once."""
    goal, occasion = ("presumes", as_term(kind.pattern), ANY), Occasion(as_term(kind.pattern))
    read = referee.families_read((goal,), occasion)
    if kind.amount or not read:
        return position
    moves, empty = [as_term(move) for move in kind.lowest(kind.pattern)], referee.empty(position) & read

    def build() -> Program:
        considered = "".join(f"considered({write(move)})." for move in moves)
        return referee.compile(referee.slicer.slice([goal], occasion, empty), f"{considered}#show presumes/2.")

    answer = referee.program(("presumed", kind.id, empty), build).answer(position)
    first = min((atom[2] for atom in answer.possible if atom[0] == "presumes"), key=write, default=None)
    if first is None or any(("presumes", move, first) not in answer.certain for move in moves):
        return position
    step = referee.judge(position, referee.known_move(first))
    return step.after if step.verdict == "legal" else position
