"""A statement's atoms and terms, sorted into the scopes of their variables."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from checker.errors import Problem
from checker.packs.statements import Statement
from checker.packs.syntax import AspNode, Formula

#: A name and an arity: of a predicate, a constant or a function term.
Key: TypeAlias = tuple[str, int]


class Read(NamedTuple):
    atom: AspNode
    positive: bool


class Relation(NamedTuple):
    left: AspNode
    right: AspNode
    equal: bool


@dataclass
class Scope:
    """A statement's own body, or one element of an aggregate or condition, which has variables of its own."""

    reads: list[Read] = field(default_factory=list)
    comparisons: list[Relation] = field(default_factory=list)
    #: An aggregate element's tuple.
    terms: tuple[AspNode, ...] = ()
    summed: bool = False

    def nodes(self) -> list[AspNode]:
        sides = [side for left, right, _ in self.comparisons for side in (left, right)]
        return [*(read.atom for read in self.reads), *sides, *self.terms]


@dataclass(frozen=True, eq=False)
class Clause:
    statement: Statement
    #: More than one if the head is a pool.
    heads: tuple[AspNode, ...]
    #: The body comes first.
    scopes: tuple[Scope, ...]

    @property
    def reads(self) -> list[Read]:
        return [read for scope in self.scopes for read in scope.reads]

    def problem(self, node: AspNode, message: str, hint: str) -> Problem:
        return Problem(message, hint, self.statement.file, self.statement.line_of(node.start))


@lru_cache(maxsize=8192)
def clause_of(statement: Statement) -> Clause:
    scopes = [_scope(statement.formulas)]
    for formula in statement.formulas:
        summed = any(term.name.startswith("#sum") for term in formula.terms)
        scopes += [_scope(each, formula.kind == "conditional", terms, summed) for terms, each in formula.elements]
    return Clause(statement, tuple(statement.head_node.choices()), tuple(scopes))


def _scope(
    formulas: Iterable[Formula], tests: bool = False, terms: tuple[AspNode, ...] = (), summed: bool = False
) -> Scope:
    """With `tests`, the first formula stands before a condition: it is tested for each case, and narrows nothing."""
    scope = Scope(terms=terms, summed=summed)
    for at, formula in enumerate(formulas):
        positive = not formula.negations and not (tests and not at)
        if formula.kind == "atom":
            scope.reads += [Read(each, positive) for each in formula.terms[0].choices()]
        for left, relation, right in zip(formula.terms, formula.relations, formula.terms[1:], strict=False):
            scope.comparisons.append(Relation(left, right, positive and relation.name == "="))
    return scope
