"""How statements hand on the move under consideration, which decides whether many moves can be judged at once."""

from collections.abc import Collection, Iterator
from typing import TypeAlias

from checker.base.terms import Atom, Term
from checker.packs.statements import Statement, is_several, pattern
from checker.packs.syntax import AspNode

VERDICTS = (("violation", 2), ("presumes", 2))
#: The predicates that hold the move, each with its column.
_Carriers: TypeAlias = set[tuple[tuple[str, int], int]]


def uncarried_moves(statements: Collection[Statement]) -> Iterator[tuple[Statement, AspNode]]:
    """Among the statements that lead to a verdict, the atoms through which one move could be blamed for another."""
    carriers = _carriers(statements)
    for each in statements:
        yield from (
            (each, atom) for atom, move in _carried_moves(each.atoms_read, carriers) if not _head_columns(each, move)
        )
        yield from ((each, atom) for atom in each.atoms_read if atom.key == ("played", 1))


def arguments_read(statements: Collection[Statement], kind: Atom) -> frozenset[int]:
    """Which arguments of a kind of move can make a difference to these statements."""
    rules = [each for each in statements if each.body_text or each.head_node.key in VERDICTS]
    carriers, every = _carriers(rules), frozenset(range(1, len(kind)))
    read: set[int] = set()
    derived = {each.name for each in statements}
    for each in (*rules, *(row for row in statements if any(row.name == key[0] for key, _ in carriers))):
        moves = _moves_in(each, carriers)
        if _reads_whole(each, moves, derived):
            return every
        spelt = (move for move in moves if move.key == (kind[0], len(every)))
        read |= {at for move in spelt for at in every if move.arguments[at - 1].name != "_"}
    return frozenset(read)


def _carriers(statements: Collection[Statement]) -> _Carriers:
    carriers: _Carriers = {(("considered", 1), 0), *((key, 0) for key in VERDICTS)}
    while more := {
        (each.head_node.key, at)
        for each in statements
        for _, move in _carried_moves(each.atoms_read, carriers)
        for at in _head_columns(each, move)
    }.difference(carriers):
        carriers |= more
    return carriers


def _carried_moves(atoms: list[AspNode], carriers: _Carriers) -> Iterator[tuple[AspNode, AspNode]]:
    return ((atom, move) for atom in atoms for at, move in enumerate(atom.arguments) if (atom.key, at) in carriers)


def _head_columns(statement: Statement, move: AspNode) -> list[int]:
    """The columns in which the statement's head holds this move."""
    if any(node.name == "_" or node.kind in ("arithmetic", "pool") for node in move.walk()):
        return []
    spellings: list[Term] = [pattern(move)]
    for literal in statement.body:
        if literal.kind == "=" and any(side in spellings for side in literal.sides):
            spellings += [side for side in literal.sides if "'_'" not in repr(side)]
    head = statement.head_node
    columns = head.arguments[:1] if head.key in VERDICTS else head.arguments
    return [at for at, each in enumerate(columns) if head.kind == "function" and pattern(each) in spellings]


def _moves_in(statement: Statement, carriers: _Carriers) -> list[AspNode]:
    """The terms that stand for the move, with those that an equation gives it."""
    moves = [move for _, move in _carried_moves([*statement.head_node.choices(), *statement.atoms_read], carriers)]
    names = {move.name for move in moves if move.kind == "variable"}
    for formula, literal in zip(statement.formulas, statement.body, strict=True):
        if literal.kind == "=" and formula.terms[0].name in names and formula.terms[1].kind == "function":
            moves += formula.terms
    return moves


def _reads_whole(statement: Statement, moves: list[AspNode], derived: set[str]) -> bool:
    """Whether the statement does more with the move than match and carry it, so that any argument may matter."""
    names = {move.name for move in moves if move.kind == "variable"}
    # No fact holds a move, so an atom that none of these statements derives is false for every move alike.
    idle = [term for atom in statement.atoms_read if atom.name not in derived for term in atom.arguments]
    others = (node for node in statement.nodes() if node.name in names and node not in (*moves, *idle))
    return any(map(is_several, moves)) or any(others)
