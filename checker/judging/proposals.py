"""The moves that the rules propose, for the kinds that are declared `within` a predicate."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from checker.base.terms import ANY, Atom, as_term, write
from checker.judging.referee import Referee, pause
from checker.packs.batching import arguments_read
from checker.packs.sentences import MoveKind
from checker.solving.position import Position
from checker.solving.queries import Answer, Occasion, Query
from checker.solving.stages import can_be_batched


class Proposer:
    """Asks for the moves of several kinds in one program, since their predicates mostly rest on the same rules."""

    def __init__(self, referee: Referee, kinds: Iterable[MoveKind]) -> None:
        self.referee = referee
        self._query = Query(tuple(dict.fromkeys((each.within, *each.pattern[1:]) for each in kinds if each.within)))

    def moves(self, kind: MoveKind, positions: Iterable[Position]) -> tuple[Atom, ...]:
        """Those that may be proposed in any of the positions, in the order of a listing."""
        moves = {move for each in positions for move in _moves(kind, self._answer(each).possible)}
        places = {move: place for move in moves if (place := kind.place(move)) is not None}
        return tuple(sorted(places, key=places.__getitem__))

    def certain(self, kind: MoveKind, position: Position) -> set[Atom]:
        """Those that are proposed whatever the unknown facts are."""
        return set(_moves(kind, self._answer(position).certain))

    def places_of_play(self, kind: MoveKind, position: Position) -> list[Position]:
        """The position, and those to which a move of the kind might first bring the game by presuming others."""
        positions = [position]
        for each in positions if "presumes" in self.referee.pack.derived else ():
            presumed = verdict_atoms(self.referee, each, "presumes", kind, _one_of_each_sort(self.referee, kind))
            # Of several that a move presumes, the first is played, and the rules are then asked again.
            first = {atom[1]: (atom[2], is_certain) for atom, is_certain in reversed([*presumed])}
            for move, is_certain in dict.fromkeys(first.values()):
                if (after := self.referee.presume(each, move, is_certain).after) not in positions:
                    positions.append(after)
        return positions

    def _answer(self, position: Position) -> Answer:
        return self.referee.solver.answer(self._query, position)


def verdict_atoms(
    referee: Referee, position: Position, name: str, kind: MoveKind, moves: Sequence[Atom]
) -> Iterator[tuple[Atom, bool]]:
    """The atoms of violation or presumes for some moves, each with whether it is certain. The certain come last."""
    pause()
    is_batched, pattern = can_be_batched(referee.solver, kind), as_term(kind.pattern)
    query = Query(((name, pattern, ANY),), Occasion(pattern, not is_batched))
    for batch in [moves] if is_batched and moves else [(move,) for move in moves]:
        judged = dict.fromkeys(map(as_term, batch))
        given = [*(("considered", each) for each in judged), ("played", as_term(batch[0]))]
        answer = referee.solver.answer(query, position, given)
        found = ((atom, atom in answer.certain) for atom in answer.possible if atom[0] == name and atom[1] in judged)
        yield from sorted(found, key=lambda pair: (pair[1], write(pair[0][2])))


def _moves(kind: MoveKind, atoms: Iterable[Atom]) -> Iterator[Atom]:
    length = len(kind.pattern)
    return ((kind.id, *atom[1:]) for atom in atoms if atom[0] == kind.within and len(atom) == length)


@lru_cache(maxsize=256)
def _one_of_each_sort(referee: Referee, kind: MoveKind) -> list[Atom]:
    """A move for each combination of the arguments that bear on what it presumes."""
    move = as_term(kind.pattern)
    statements = referee.solver.needed([("presumes", move, ANY)], Occasion(move, True)).statements
    read = arguments_read(statements, kind.pattern)
    is_all_read = bool(statements) and not can_be_batched(referee.solver, kind)
    values = (each.values if is_all_read or at in read else each.values[:1] for at, each in enumerate(kind.domains, 1))
    return list(product([kind.id], *values))
