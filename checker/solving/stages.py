"""Divides the rules that may forbid a kind of move into stages, so that many moves can be judged cheaply.

Most moves fall to a rule that reads little, so such rules go first, and each later stage sees only what is left. Of
moves that a stage cannot tell apart it sees one. Nothing is guessed: every rule that could fire is in some stage.
"""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Variable, as_term, predicate
from checker.packs.batching import arguments_read, uncarried_moves
from checker.packs.conditions import WithinCondition
from checker.packs.sentences import MoveKind
from checker.packs.statements import Statement
from checker.solving.queries import Occasion, Query
from checker.solving.solver import Solver

#: Rules get an earlier stage if they see _NARROWER times fewer moves, and the kind has at least _MANY.
_NARROWER, _MANY = 4, 60


class Stage(NamedTuple):
    query: Query
    #: The arguments of the move that it reads.
    read: tuple[int, ...]


class Stages(NamedTuple):
    #: The rules that read nothing of the position but which of its families are empty.
    fixed: Stage | None
    #: The rules that read neither an amount nor a fact that may be unknown.
    certain: tuple[Stage, ...]
    #: The other rules that forbid.
    last: Stage | None
    #: The rules by which a move presumes another.
    presuming: Stage | None


def watching(name: str, kind: MoveKind) -> Atom:
    """The pattern that watches a predicate, such as violation, for each move of a kind."""
    return name, as_term((kind.id, *(Variable(f"A{at}") for at in range(len(kind.slots))))), ANY


@lru_cache(maxsize=1024)
def can_be_batched(solver: Solver, kind: MoveKind) -> bool:
    """Whether many moves of the kind can be judged in one program. Lint ensures it for a built-in pack."""
    if solver.pack.trusted:
        return True
    move = as_term(kind.pattern)
    needed = solver.needed([("violation", move, ANY), ("presumes", move, ANY)], Occasion(move, True)).statements
    reads_verdicts = any(predicate(read) in (("violation", 3), ("presumes", 3)) for s in needed for read in s.reads)
    return not reads_verdicts and next(uncarried_moves(needed), None) is None


@lru_cache(maxsize=2048)
def stages(solver: Solver, kind: MoveKind, empty: frozenset[str], presuming: frozenset[str]) -> Stages:
    """`empty` names the empty families that the kind's violations read, `presuming` those that its presumptions do."""
    move, manifest = as_term(kind.pattern), solver.pack.manifest
    sizes = [1, *(1 if at == kind.amount_at else len(each.values) for at, each in enumerate(kind.domains, 1))]
    groups: dict[str, dict[Statement, frozenset[int]]] = {}
    for statement, part in solver.parts(("violation", move, ANY), Occasion(move), empty).items():
        if isinstance(statement, WithinCondition):  # It is met by the moves that the rules propose.
            continue
        read = arguments_read(part.statements, kind.pattern)
        families = [family for each in part.inputs if (family := manifest.family_of(each))]
        if kind.amount_at in read or any(family.can_be_unknown for family in families):
            name = "last"
        elif not families and not any(each[0] in ("now", "on_record", "sender", "stated") for each in part.inputs):
            name = "fixed"
        else:
            is_narrow = prod(sizes) >= max(_MANY, _NARROWER * prod(sizes[at] for at in read))
            name = "narrow" if is_narrow and len(read) < 2 else "wide"
        groups.setdefault(name, {})[statement] = read

    def stage(name: str) -> Stage | None:
        if not (rules := groups.get(name)):
            return None
        query = Query((), Occasion(move), (watching("violation", kind),), rules=frozenset(rules))
        return Stage(query, tuple(sorted(frozenset[int]().union(*rules.values()))))

    presumes, first = solver.parts(("presumes", move, ANY), Occasion(move), presuming), None
    if presumes:
        read = arguments_read([each for part in presumes.values() for each in part.statements], kind.pattern)
        watch = (watching("presumes", kind),)
        first = Stage(Query((("presumes", move, ANY),), Occasion(move), watch, rules=frozenset(presumes)), (*read,))
    return Stages(stage("fixed"), tuple(filter(None, (stage("narrow"), stage("wide")))), stage("last"), first)
