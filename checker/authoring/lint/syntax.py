"""clingo's syntax tree, copied once into plain values that are cheap to walk."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from clingo import SymbolType, ast
from clingo.ast import AST, ASTType

from checker.errors import Problem
from checker.packs.pack import Pack
from checker.packs.statements import Statement

#: A name and an arity: of a predicate, a constant or a function term.
Key: TypeAlias = tuple[str, int]

# clingo and this module both recurse over a term, and clingo's stack overflow would end the process.
_MOST_OPERATORS = 2000
_DEEPEST = 100
_TOO_DEEP = "the statement's arithmetic is too long to check"


class Node(NamedTuple):
    """A term or an atom. A constant is a function with no arguments, and a tuple is one with no name."""

    kind: Literal["function", "variable", "number", "arithmetic", "pool", "extreme"]
    name: str
    arguments: tuple[Node, ...]
    #: Lines below the statement's first.
    offset: int

    @property
    def key(self) -> Key:
        return self.name, len(self.arguments)

    def walk(self) -> Iterator[Node]:
        yield self
        for argument in self.arguments:
            yield from argument.walk()

    def choices(self) -> list[Node]:
        return [each for choice in self.arguments for each in choice.choices()] if self.kind == "pool" else [self]

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(str, self.arguments))})" if self.arguments else self.name


class Read(NamedTuple):
    atom: Node
    positive: bool


class Comparison(NamedTuple):
    left: Node
    right: Node
    equal: bool


@dataclass
class Scope:
    """A statement's own body, or one element of an aggregate or condition, which has variables of its own."""

    reads: list[Read] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    #: An aggregate element's tuple.
    terms: list[Node] = field(default_factory=list)
    summed: bool = False

    def nodes(self) -> list[Node]:
        sides = [side for left, right, _ in self.comparisons for side in (left, right)]
        return [*(read.atom for read in self.reads), *sides, *self.terms]


@dataclass(frozen=True, eq=False)
class Clause:
    statement: Statement
    #: More than one if the head is a pool.
    heads: tuple[Node, ...]
    #: The body comes first.
    scopes: tuple[Scope, ...]

    @property
    def reads(self) -> list[Read]:
        return [read for scope in self.scopes for read in scope.reads]

    def problem(self, node: Node, message: str, hint: str) -> Problem:
        return Problem(message, hint, self.statement.file, self.statement.line + node.offset)


class _Unreadable(Exception):
    """Its arguments are a message and a line offset."""


def read_clauses(pack: Pack, problems: list[Problem]) -> tuple[Clause, ...]:
    """The statements of the pack's files. The loader has screened them, so clingo's parser is safe to call."""
    clauses = []
    for statement in (statement for rule in pack.rules for statement in rule.statements):
        try:
            clauses.append(Clause(statement, *_parse(statement.text)))
        except _Unreadable as error:
            message, offset = error.args
            hint = "Split it up." if message == _TOO_DEEP else "Check the statement's brackets, commas and full stop."
            problems.append(Problem(message, hint, statement.file, statement.line + offset))
    return tuple(clauses)


@lru_cache(maxsize=8192)
def _parse(text: str) -> tuple[tuple[Node, ...], tuple[Scope, ...]]:
    if len(re.findall(r"[-+*/\\|.]", text)) > _MOST_OPERATORS:
        raise _Unreadable(_TOO_DEEP, 0)
    parsed: list[AST] = []
    errors: list[str] = []
    try:
        ast.parse_string(f"{text} .", parsed.append, logger=lambda _, message: errors.append(message))
    except RuntimeError:
        found = re.match(r"<string>:(\d+)\S* error: (.*)", errors[0] if errors else "")
        offset = min(int(found[1]) - 1, text.count("\n")) if found else 0
        raise _Unreadable(found[2] if found else "syntax error", offset) from None
    rule, reader = parsed[-1], _Reader("\n" in text)
    for literal in rule.body:
        reader.literal(literal, reader.scopes[0])
    return tuple(reader.atoms(rule.head.atom.symbol)), tuple(reader.scopes)


class _Reader:
    def __init__(self, several_lines: bool) -> None:
        self.several_lines = several_lines
        self.scopes = [Scope()]

    def offset(self, node: AST) -> int:
        return int(node.location.begin.line) - 1 if self.several_lines else 0

    def literal(self, literal: AST, scope: Scope) -> None:
        if literal.ast_type == ASTType.ConditionalLiteral:
            inner = self.inner(literal.condition)
            conditions, equations = len(inner.reads), len(inner.comparisons)
            self.literal(literal.literal, inner)
            # What stands before the colon is tested for each case of the condition, and narrows nothing.
            inner.reads[conditions:] = [Read(read.atom, False) for read in inner.reads[conditions:]]
            inner.comparisons[equations:] = [each._replace(equal=False) for each in inner.comparisons[equations:]]
            return
        atom, positive = literal.atom, literal.sign == ast.Sign.NoSign
        kind = atom.ast_type
        if kind == ASTType.SymbolicAtom:
            scope.reads += [Read(each, positive) for each in self.atoms(atom.symbol)]
        elif kind == ASTType.Comparison:
            left = self.term(atom.term)
            for guard in atom.guards:
                right = self.term(guard.term)
                scope.comparisons.append(Comparison(left, right, positive and _is_equality(guard)))
                left = right
        elif kind in (ASTType.BodyAggregate, ASTType.Aggregate):
            self.aggregate(literal, scope, positive)

    def aggregate(self, literal: AST, scope: Scope, positive: bool) -> None:
        atom, functions = literal.atom, ast.AggregateFunction
        function = atom.function if atom.ast_type == ASTType.BodyAggregate else None
        extreme = function in (functions.Min, functions.Max)
        value = Node("extreme" if extreme else "arithmetic", "", (), self.offset(literal))
        for guard in (atom.left_guard, atom.right_guard):
            if guard is not None:
                scope.comparisons.append(Comparison(self.term(guard.term), value, positive and _is_equality(guard)))
        for element in atom.elements:
            if function is None:
                self.inner([element.literal, *element.condition])
                continue
            inner = self.inner(element.condition)
            inner.terms = [self.term(term) for term in element.terms]
            inner.summed = function in (functions.Sum, functions.SumPlus)

    def inner(self, literals: Iterable[AST]) -> Scope:
        self.scopes.append(scope := Scope())
        for literal in literals:
            self.literal(literal, scope)
        return scope

    def atoms(self, symbol: AST) -> list[Node]:
        node = self.term(symbol)
        if node.kind == "arithmetic":  # Classical negation, which no pack can derive.
            return [atom._replace(name=f"-{atom.name}") for atom in node.arguments[0].choices()]
        return node.choices()

    def term(self, term: AST, depth: int = 0) -> Node:
        kind, offset = term.ast_type, self.offset(term)
        if depth > _DEEPEST:
            raise _Unreadable(_TOO_DEEP, offset)
        if kind == ASTType.Variable:
            return Node("variable", term.name, (), offset)
        if kind == ASTType.SymbolicTerm:
            symbol = term.symbol
            if symbol.type == SymbolType.Function:
                return Node("function", symbol.name, (), offset)
            return Node("number" if symbol.type == SymbolType.Number else "extreme", str(symbol), (), offset)
        if kind in (ASTType.Function, ASTType.Pool):
            arguments = tuple(self.term(each, depth + 1) for each in term.arguments)
            if kind == ASTType.Pool:
                return Node("pool", "", arguments, offset)
            return Node("function", term.name, arguments, offset)
        if kind == ASTType.UnaryOperation:
            operand = self.term(term.argument, depth + 1)
            if operand.kind == "number" and term.operator_type == ast.UnaryOperator.Minus:
                return operand._replace(name=str(-int(operand.name)))
            return Node("arithmetic", "", (operand,), offset)
        return Node("arithmetic", "", (self.term(term.left, depth + 1), self.term(term.right, depth + 1)), offset)


def _is_equality(guard: AST) -> bool:
    return bool(guard.comparison == ast.ComparisonOperator.Equal)
