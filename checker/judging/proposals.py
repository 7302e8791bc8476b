"""The moves that the rules propose, for the kinds that are declared `within` a predicate."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from checker.base.terms import ANY, Atom, as_term, write
from checker.judging.referee import Referee, pause
from checker.packs.batching import arguments_read
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.solving.position import Position
from checker.solving.queries import Answer, Occasion, Query
from checker.solving.stages import can_be_batched


def proposed(referee: Referee, position: Position, kind: MoveKind, sent: Sequence[Atom] = ()) -> dict[Atom, bool]:
    """A kind's moves in the order of a listing, each with whether it is proposed whatever the unknown facts are."""
    # One program serves every kind, since their predicates mostly rest on the same rules.
    kinds = referee.manifest.sentences.kinds.values()
    goals = tuple((each.within, *each.pattern[1:]) for each in kinds if each.within)
    return _by_kind(referee.manifest, referee.solver.answer(Query(goals), position, sent))[kind.id]


@lru_cache(maxsize=8)
def _by_kind(manifest: Manifest, answer: Answer) -> dict[str, dict[Atom, bool]]:
    atoms: dict[str | None, list[Atom]] = {}
    for atom in answer.possible:
        atoms.setdefault(atom[0], []).append(atom)
    return {
        kind.id: {(kind.id, *atom[1:]): atom in answer.certain for atom in kind.in_order(atoms.get(kind.within, ()))}
        for kind in manifest.sentences.kinds.values()
    }


def proposed_in_any(
    referee: Referee, positions: Sequence[Position], kind: MoveKind, sent: Sequence[Atom] = ()
) -> tuple[Atom, ...]:
    moves = dict.fromkeys(move for each in positions for move in proposed(referee, each, kind, sent))
    return tuple(kind.in_order(moves) if positions[1:] else moves)


def places_of_play(
    referee: Referee, position: Position, kind: MoveKind, moves: Sequence[Atom], sent: Sequence[Atom]
) -> list[Position]:
    """The position, and those to which one of these moves might first bring the game by presuming others."""
    positions = [position]
    for each in positions:
        presumed = verdict_atoms(referee, each, "presumes", kind, moves, sent)
        # Of several that a move presumes, the first is played, and the rules are then asked again.
        first = {atom[1]: (atom[2], is_certain) for atom, is_certain in reversed([*presumed])}
        for move, is_certain in dict.fromkeys(first.values()):
            if (after := referee.presume(each, move, is_certain).after) not in positions:
                positions.append(after)
    return positions


def verdict_atoms(
    referee: Referee, position: Position, name: str, kind: MoveKind, moves: Sequence[Atom], sent: Iterable[Atom] = ()
) -> Iterator[tuple[Atom, bool]]:
    """The atoms of violation or presumes for some moves, each with whether it is certain. The certain come last."""
    pause()
    is_batched, pattern = can_be_batched(referee.solver, kind), as_term(kind.pattern)
    query = Query(((name, pattern, ANY),), Occasion(pattern, not is_batched))
    for batch in [moves] if is_batched and moves else [(move,) for move in moves]:
        judged = dict.fromkeys(map(as_term, batch))
        given = [*(("considered", each) for each in judged), ("played", as_term(batch[0])), *sent]
        answer = referee.solver.answer(query, position, given)
        found = ((atom, atom in answer.certain) for atom in answer.possible if atom[0] == name and atom[1] in judged)
        yield from sorted(found, key=lambda pair: (pair[1], write(pair[0][2])))


@lru_cache(maxsize=256)
def one_of_each_sort(referee: Referee, kind: MoveKind, pattern: Atom) -> tuple[Atom, ...]:
    """A move for each maker, and each combination of the arguments that bear on what it presumes, if it can presume."""
    move = as_term(kind.pattern)
    if not (statements := referee.solver.needed([("presumes", move, ANY)], Occasion(move, True)).statements):
        return ()
    read = arguments_read(statements, kind.pattern) if can_be_batched(referee.solver, kind) else range(len(pattern))
    choices = []
    for at, (slot, domain) in enumerate(kind.slots.items(), 1):
        values = domain.values if pattern[at] is ANY else [pattern[at]]
        choices.append(values if at in read or slot in kind.by else values[:1])
    return tuple(product([kind.id], *choices))
