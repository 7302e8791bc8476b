"""The outline of a list of moves. Those that differ in a word share a line, so that a position's fit on a screen."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from checker.answers.outline import Line, Link, Outline, violation_lines
from checker.game import Game
from checker.judging.results import Moves
from checker.packs.grammar import capitalized
from checker.packs.vocabulary import turn_name

Member = TypeVar("Member")


class MoveGroup(NamedTuple, Generic[Member]):
    first: Member
    #: For each slot, the names that may stand in it, the first move's own first. Any mix of them is meant.
    slots: tuple[tuple[str, ...], ...]
    #: What all its moves have in common.
    shared: Hashable

    def line(self, sentence: str, remarks: Sequence[str] = ()) -> Line:
        others = (f"instead of {own}: {', '.join(names)}" for own, *names in self.slots if names)
        return Line(sentence, style="move", aside="; ".join([*remarks, *others]))


def grouped(moves: Iterable[tuple[Member, Sequence[str], Hashable]]) -> list[MoveGroup[Member]]:
    """Each move comes with the names in its slots, and with what any other in its group must share."""
    groups = [MoveGroup(move, tuple((name,) for name in names), shared) for move, names, shared in moves]
    for at in reversed(range(max((len(group.slots) for group in groups), default=0))):
        joined: dict[Hashable, MoveGroup[Member]] = {}
        for group in groups:
            before, after = group.slots[:at], group.slots[at + 1 :]
            kept = joined.setdefault(key := (group.shared, before, after), group)
            if kept is not group and at < len(group.slots):
                joined[key] = kept._replace(slots=(*before, kept.slots[at] + group.slots[at], *after))
        groups = list(joined.values())
    return groups


def moves_outline(moves: Moves, game: Game) -> Outline:
    words, kinds = game.manifest.fact_words, game.manifest.sentences.kinds
    described = []
    for move in moves.moves:
        reasons = move.violations if move.verdict == "illegal" else words.about(move.depends_on)
        described.append(
            (move, kinds[move.term[0]].names(move.term), (move.term[0], move.verdict, move.range, reasons))
        )
    tally = Counter(move.verdict for move in moves.moves)
    counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in ("legal", "depends", "illegal") if tally[verdict])
    lines = [Line(f"{capitalized(turn_name(moves.turn))}: {counts or 'no move is open'}.", style="title")]
    for group in grouped(described):
        move = group.first
        remarks = [f"{move.range[0]} to {move.range[1]}"] if move.range and move.range[0] != move.range[1] else []
        remarks += [f"on {words.about(move.depends_on)}"] if move.depends_on else []
        broken = violation_lines(move.violations) if move.verdict == "illegal" else []
        line = group.line(move.move, remarks)
        lines.append(line._replace(mark=move.verdict, children=broken, link=Link(move.move, moves.turn)))
    return lines
