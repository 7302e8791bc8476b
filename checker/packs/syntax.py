"""The one parser of ASP text. It reads the part of clingo's language that a pack may use, and refuses the rest.

clingo's own syntax tree costs more to walk from Python than a whole `check`. Tests hold this reading to clingo's.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, TypeVar

from checker.errors import Code, quote

_TOKEN = re.compile(r"0x[\da-fA-F]+|0o[0-7]+|0b[01]+|0|\d+|_*[A-Za-z][\w']*|#sum\+|#\w+|\*\*|\.\.|:-|[<>=!]=|<>|\S")
_BINDING = {"..": 1, "+": 2, "-": 2, "*": 3, "/": 3, "\\": 3, "**": 4}
_RELATIONS = {"<": "<", "<=": "<=", ">": ">", ">=": ">=", "=": "=", "==": "=", "!=": "!=", "<>": "!="}
_AGGREGATES = ("{", "#sum", "#sum+", "#count", "#min", "#max")
_AFTER_A_HEAD = {":": "a condition", ";": "a disjunction", "|": "a disjunction", "": "a pool of different lengths"}
#: clingo recurses over a term, and its stack overflow would end the process.
_DEEPEST, _MOST_OPERATORS = 32, 200
LARGEST = 2**31 - 1
_Item = TypeVar("_Item")
_NodeKind = Literal["function", "variable", "number", "arithmetic", "pool", "extreme"]


class AspNode(NamedTuple):
    """A term or an atom. A constant is a function with no arguments, a tuple one with no name."""

    kind: _NodeKind
    #: For arithmetic the operator, with "|" for an absolute value.
    name: str
    arguments: tuple[AspNode, ...]
    #: Its place in the statement's text.
    start: int
    end: int

    @property
    def key(self) -> tuple[str, int]:
        return self.name, len(self.arguments)

    def walk(self) -> Iterator[AspNode]:
        yield self
        for argument in self.arguments:
            yield from argument.walk()

    def choices(self) -> list[AspNode]:
        return [each for choice in self.arguments for each in choice.choices()] if self.kind == "pool" else [self]


class Element(NamedTuple):
    """One element of an aggregate. In `{ a : b }` and in `a : b` there are no terms, and `a` is the first formula."""

    terms: tuple[AspNode, ...]
    formulas: tuple[Formula, ...]


class Formula(NamedTuple):
    """A literal of a body."""

    kind: Literal["atom", "comparison", "aggregate", "conditional", "truth"]
    negations: int
    #: An atom, or the terms that are compared. An aggregate stands among its guards as a node of its own.
    terms: tuple[AspNode, ...]
    #: What stands between each term and the next, and where.
    relations: tuple[AspNode, ...]
    start: int
    end: int
    elements: tuple[Element, ...] = ()

    def walk(self) -> Iterator[Formula]:
        yield self
        for element in self.elements:
            for formula in element.formulas:
                yield from formula.walk()

    def own_terms(self) -> list[AspNode]:
        return [*self.terms, *(term for element in self.elements for term in element.terms)]


class Unreadable(Exception):
    def __init__(self, message: str, hint: str, at: int, code: Code = "other") -> None:
        self.message, self.hint, self.at, self.code = message, hint, at, code


def read_head(text: str) -> AspNode:
    """The atom that stands before `:-`. Any other sort of head is refused."""
    if not text.strip():
        hint = "Derive violation(Move, reason) for an illegal move, or broken(reason) for an invariant."
        message = "an integrity constraint: it would hide the reason, and every other verdict with it"
        raise Unreadable(message, hint, 0, "integrity-constraint")
    parser = _Parser(text, 0)
    is_term = "{" not in parser.words and "not" not in parser.words and "#" not in parser.words[0]
    head = parser.term() if is_term else None
    if head is None or parser.next or len({each.key for each in parser.atom(head).choices()}) > 1:
        cause = _AFTER_A_HEAD.get(parser.next, "more") if head else "more"
        if "{" in text:
            cause = "a choice"
        hint = "Check for a missing full stop. A pack makes no choices: declare an unknown fact in pack.yaml instead."
        message = f"syntax error: the head {quote(' '.join(text.split()))} is not one plain atom, but {cause}"
        raise Unreadable(message, hint, 0)
    return head


def read_body(text: str, start: int) -> tuple[Formula, ...]:
    parser = _Parser(text, start)
    body = parser.listed(parser.conditional, ",;", "")
    parser.take("")
    return body


class _Parser:
    def __init__(self, text: str, start: int) -> None:
        self.tokens = list(_TOKEN.finditer(text, start))
        self.words = [token[0] for token in self.tokens] + [""]
        self.at, self.next, self.depth, self.operators, self.length = 0, self.words[0], 0, 0, len(text)

    @property
    def start(self) -> int:
        return self.tokens[self.at].start() if self.next else self.length

    @property
    def end(self) -> int:
        return self.tokens[self.at - 1].end()

    def refuse(self, message: str, hint: str = "Check the statement's brackets, commas and full stop.") -> Unreadable:
        return Unreadable(message, hint, self.start)

    def take(self, wanted: str | None = None) -> str:
        word = self.next
        if word != wanted and (wanted is not None or not word):
            raise self.refuse(f"syntax error, unexpected {quote(word) if word else 'full stop'}")
        if word:
            self.at += 1
            self.next = self.words[self.at]
        return word

    def listed(self, item: Callable[[], _Item], between: str, *ends: str) -> tuple[_Item, ...]:
        items = [] if self.next in ends else [item()]
        while items and self.next and self.next in between:
            self.take()
            items.append(item())
        return tuple(items)

    def conditional(self) -> Formula:
        first = self.formula(True)
        if self.next != ":" or first.kind == "aggregate":
            return first
        element = self.element(first)
        return Formula("conditional", 0, (), (), first.start, self.end, (element,))

    def element(self, first: Formula | None = None) -> Element:
        terms = () if first else self.listed(self.term, ",", ":", ";", "}")
        condition = self.listed(self.formula, ",", ";", "}", "") if self.next == ":" and self.take() else ()
        return Element(terms, (first, *condition) if first else condition)

    def formula(self, may_aggregate: bool = False) -> Formula:
        start, negations = self.start, 0
        while self.next == "not" and negations < 2 and self.take():
            negations += 1
        if self.next in ("#true", "#false") and self.take():
            return Formula("truth", negations, (), (), start, self.end)
        terms: list[AspNode] = []
        relations: list[AspNode] = []
        elements = None
        while True:
            if may_aggregate and self.next in _AGGREGATES and elements is None and len(terms) < 2:
                node, elements = self.aggregate()
            else:
                node = self.term()
            terms.append(node)
            is_guard = elements is not None and node.name in _AGGREGATES and self.next not in (",", ";", "")
            if self.next in _RELATIONS:
                at, relation = self.start, self.take()
                relations.append(AspNode("extreme", _RELATIONS[relation], (), at, at + len(relation)))
            elif is_guard or (may_aggregate and self.next in _AGGREGATES):
                relations.append(AspNode("extreme", "<=", (), self.start, self.start))
            else:
                break
        if elements is None and not relations:
            return Formula("atom", negations, (self.atom(terms[0]),), (), start, self.end)
        kind: Literal["comparison", "aggregate"] = "comparison" if elements is None else "aggregate"
        return Formula(kind, negations, tuple(terms), tuple(relations), start, self.end, elements or ())

    def aggregate(self) -> tuple[AspNode, tuple[Element, ...]]:
        start, function = self.start, self.take()
        if function != "{":
            self.take("{")
        elements = self.listed(lambda: self.element(self.formula() if function == "{" else None), ";", "}")
        self.take("}")
        kind: _NodeKind = "extreme" if function in ("#min", "#max") else "arithmetic"
        return AspNode(kind, function, (), start, self.end), elements

    def atom(self, node: AspNode) -> AspNode:
        if node.name == "-" and len(node.arguments) == 1:
            raise Unreadable("classical negation is not allowed in a pack", "Write not for it.", node.start)
        if any(each.kind != "function" or not each.name or each.start != node.start for each in node.choices()):
            raise Unreadable("syntax error, this is no atom", "An atom begins with a small letter.", node.start)
        return node

    def term(self, above: int = 0) -> AspNode:
        start, left = self.start, self.operand()
        while _BINDING.get(self.next, 0) > above:
            operator = self.operator()
            right = self.term(_BINDING["*" if operator == "**" else operator])  # A power groups to the right.
            left = AspNode("arithmetic", operator, (left, right), start, self.end)
        return left

    def operator(self) -> str:
        self.operators += 1
        if self.operators > _MOST_OPERATORS:
            raise self.refuse("the statement's arithmetic is too long to check", "Split it up.")
        return self.take()

    def operand(self) -> AspNode:
        start, word = self.start, self.next
        first = word.lstrip("_")[:1]
        if first.islower() and word != "not":
            self.take()
            return self.bracketed(word, start) if self.next == "(" else AspNode("function", word, (), start, self.end)
        if first.isupper() or word in ("_", "#inf", "#sup"):
            return AspNode("extreme" if first == "#" else "variable", self.take(), (), start, self.end)
        if first.isdigit():
            if len(word) > 40 or int(word, 0) > LARGEST:
                raise self.refuse(f"the number {quote(word)} passes 32 bits", "clingo would wrap it round.")
            return AspNode("number", str(int(self.take(), 0)), (), start, self.end)
        if word == "-":
            self.operator()
            inner = self.operand()
            if inner.kind == "number":
                return AspNode("number", str(-int(inner.name)), (), start, self.end)
            return AspNode("arithmetic", "-", (inner,), start, self.end)
        if word == "|" and self.operator():
            inners = self.listed(self.term, ";")
            self.take("|")
            return AspNode("arithmetic", "|", inners, start, self.end)
        return self.bracketed("", start)

    def bracketed(self, name: str, start: int) -> AspNode:
        self.take("(")
        self.depth += 1
        if self.depth > _DEEPEST:
            raise self.refuse(f"terms nested more than {_DEEPEST} deep", "Flatten them.")
        choices = []
        while True:
            arguments: list[AspNode] = []
            is_open = True
            while is_open and self.next not in (";", ")"):
                arguments.append(self.term())
                is_open = self.next == "," and bool(self.take())
            is_bare = not name and len(arguments) == 1 and not is_open
            function = AspNode("function", name, tuple(arguments), start, self.start + 1)
            choices.append(arguments[0] if is_bare else function)
            if self.next != ";":
                break
            self.take()
        self.take(")")
        self.depth -= 1
        return AspNode("pool", "", tuple(choices), start, self.end) if choices[1:] else choices[0]
