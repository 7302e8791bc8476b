"""ASP terms as plain values, and patterns over them.

A constant is a `str`, a number an `int`, and `f(a, 1)` the tuple `("f", "a", 1)`. An atom, which is also how
moves, facts and reasons are held, is always a tuple, even with no arguments. A pattern is a term that may hold
`ANY`; a rule's terms may also hold named variables.
"""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import repeat
from typing import Any, TypeAlias

Term: TypeAlias = Any
Atom: TypeAlias = tuple[Any, ...]
Binding: TypeAlias = dict[str, Term]


class Variable(str):
    __slots__ = ()


ANY = Variable("_")
_DEEPEST = 5
_SIMPLE = re.compile(r"(-?\d{1,10})|(_*[a-z][\w']*)|(_*[A-Z][\w']*)", re.ASCII)
_CALL = re.compile(r"(_*[a-z][\w']*)\s*\((.*)\)", re.ASCII | re.DOTALL)
_BRACKET_OR_MARK = re.compile(r"[(){},;:]")


def split(text: str, mark: str) -> list[str]:
    """Split at each `mark` that stands outside all brackets."""
    if mark not in text:
        return [text]
    if "(" not in text and "{" not in text:
        return text.split(mark)
    pieces, depth, start = [], 0, 0
    for found in _BRACKET_OR_MARK.finditer(text):
        char = found[0]
        if char in "({":
            depth += 1
        elif char in ")}":
            depth -= 1
        elif char == mark and not depth:
            pieces.append(text[start : found.start()])
            start = found.end()
    return [*pieces, text[start:]]


@lru_cache(maxsize=16384)
def parse(text: str) -> Term:
    """Read a term. Arithmetic, pools and intervals become `ANY`: only the grounder gives them a value."""
    text = text.strip()
    if simple := _SIMPLE.fullmatch(text):
        return int(text) if simple[1] else text if simple[2] else Variable(text)
    call = _CALL.fullmatch(text)
    if not call or not _balanced(call[2]):
        return ANY
    if not call[2].strip():
        return call[1]
    pool = split(call[2], ";")
    if len(pool) > 1:
        arities = {len(split(choice, ",")) for choice in pool}
        return (call[1], *[ANY] * arities.pop()) if len(arities) == 1 else ANY
    return (call[1], *map(parse, split(call[2], ",")))


def _balanced(text: str) -> bool:
    depth = 0
    for bracket in re.findall(r"[()]", text):
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return False
    return depth == 0


def write(term: Term) -> str:
    if not isinstance(term, tuple):
        return str(term)
    return f"{term[0]}({','.join(map(write, term[1:]))})" if len(term) > 1 else str(term[0])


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


def narrower(one: Term, other: Term) -> Term:
    if type(one) is tuple and type(other) is tuple:
        return tuple(map(narrower, one, other))
    return other if one is ANY else one


def fill(term: Term, binding: Binding) -> Term:
    """The pattern left when known variables are put in and the others become `ANY`."""
    if type(term) is Variable:
        return binding.get(term, ANY)
    if type(term) is tuple:
        return tuple([part if type(part) is str else fill(part, binding) for part in term])
    return term


def shallow(term: Term, depth: int = _DEEPEST) -> Term:
    """Cut a pattern's depth, so that a rule which nests terms without end has finitely many patterns."""
    if type(term) is not tuple:
        return term
    return tuple([shallow(part, depth - 1) for part in term]) if depth else ANY
