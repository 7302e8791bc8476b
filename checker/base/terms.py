"""ASP terms as plain values, and patterns over them.

A constant is a `str`, a number an `int`, `f(a, 1)` the tuple `("f", "a", 1)`, and `(a, 1)` is `("", "a", 1)`. An atom,
which is also how moves, facts and reasons are held, is always a tuple, even with no arguments. A pattern is a term
that may hold `ANY`; a rule's terms may also hold named variables.
"""

from itertools import repeat
from typing import Any, TypeAlias

Atom: TypeAlias = tuple[Any, ...]
Term: TypeAlias = str | int | Atom
Binding: TypeAlias = dict[str, Term]
#: A name, and the length of its atoms.
Predicate: TypeAlias = tuple[str, int]


class Variable(str):
    __slots__ = ()


ANY = Variable("_")
_DEEPEST = 5


def write(term: Term | range) -> str:
    if not isinstance(term, tuple):
        return f"{term[0]}..{term[-1]}" if isinstance(term, range) else str(term)
    if term[0] in ("", "-"):
        return f"{term[0]}({','.join(map(write, term[1:]))}{',' if len(term) == 2 else ''})"
    return f"{term[0]}({','.join(map(write, term[1:]))})" if len(term) > 1 else str(term[0])


def predicate(atom: Atom) -> Predicate:
    return atom[0], len(atom)


def as_atom(term: Term) -> Atom:
    return term if isinstance(term, tuple) else (term,)


def as_term(atom: Atom) -> Term:
    return atom if len(atom) > 1 else atom[0]


def is_ground(term: Term) -> bool:
    return all(map(is_ground, term)) if type(term) is tuple else type(term) is not Variable


def fits(one: Term, other: Term) -> bool:
    """Whether two patterns could stand for the same term."""
    if type(one) is tuple and type(other) is tuple:
        return len(one) == len(other) and all(map(fits, one, other))
    return bool(one == other or type(one) is Variable or type(other) is Variable)


def bind(term: Term, pattern: Term, binding: Binding) -> bool:
    """Match a rule's term to a pattern, adding to `binding` what that says about its variables."""
    if pattern is ANY or term is ANY:
        return True
    if type(term) is Variable:
        known = binding.setdefault(term, pattern)
        if known is not pattern:
            if not fits(known, pattern):
                return False
            binding[term] = narrower(known, pattern)
        return True
    if type(term) is tuple:
        if type(pattern) is not tuple or len(term) != len(pattern):
            return False
        return all(map(bind, term, pattern, repeat(binding)))
    return bool(term == pattern)


def narrower(one: Term, other: Term) -> Any:
    """The pattern for what both stand for, given two that fit."""
    if type(one) is tuple and type(other) is tuple:
        return tuple(map(narrower, one, other))
    return other if one is ANY else one


def fill(term: Term, binding: Binding) -> Any:
    """The pattern left when known variables are put in and the others become `ANY`."""
    if type(term) is Variable:
        return binding.get(term, ANY)
    if type(term) is tuple:
        return tuple([part if type(part) is str else fill(part, binding) for part in term])
    return term


def shallow(term: Term, depth: int = _DEEPEST) -> Any:
    """Cut a pattern's depth, so that a rule which nests terms without end has finitely many patterns."""
    if type(term) is not tuple:
        return term
    return tuple([shallow(part, depth - 1) for part in term]) if depth else ANY


def without_numbers(atom: Atom) -> Atom:
    return tuple(each for each in atom if not isinstance(each, int))
