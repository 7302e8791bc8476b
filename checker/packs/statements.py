"""A statement: what it derives and what it reads, as patterns. Each part is read when it is first wanted."""

import re
from collections.abc import Container, Iterable
from typing import NamedTuple

from checker.base.caching import cached_property
from checker.base.terms import ANY, Atom, Predicate, Term, Variable, as_atom, fill, is_ground, write
from checker.packs.syntax import AspNode, Formula, read_body, read_head

#: Atoms that the engine supplies: the move in hand, or the moment of the turn.
TRIGGERS = ("considered", "played")
EVENTS = ("starting", "inheriting", "reporting", "submitted", "closing", "advancing")
_FLAT = re.compile(r"\w+\((?:(?:[a-z]\w*|\d+), ?)*(?:[a-z]\w*|\d+)\)")


class Literal(NamedTuple):
    #: "holds", "absent", "=", "!=", or "other" for any other comparison, an aggregate, a condition or a pool.
    kind: str
    atoms: tuple[Atom, ...] = ()
    sides: tuple[Term, Term] = (ANY, ANY)


class Statement:
    """One ASP rule or fact, without its closing full stop."""

    def __init__(self, text: str | Atom, rule: str = "", file: str = "", line: int = 0) -> None:
        if isinstance(text, tuple):
            self.head, text = text, write(text)
        self.text, self.rule, self.file, self.line = text, rule, file, line
        self.head_text, _, body_text = text.partition(":-")
        self.body_text = body_text.strip()
        #: Most statements are rows of names and numbers, which need no parser.
        self.is_flat = bool(_FLAT.fullmatch(text))
        #: The name of the head's predicate, which can be found without the parser.
        self.name = self.head_text.partition("(")[0].strip()

    @cached_property
    def head_node(self) -> AspNode:
        return read_head(self.head_text)

    @cached_property
    def formulas(self) -> tuple[Formula, ...]:
        return read_body(self.text, len(self.head_text) + 2) if self.body_text else ()

    @cached_property
    def head(self) -> Atom:
        if self.is_flat:
            name, *words = re.findall(r"\w+", self.text)
            return (name, *[int(word) if word.isdigit() else word for word in words])
        return _atom_patterns(self.head_node)[0]

    @cached_property
    def body(self) -> tuple[Literal, ...]:
        return tuple(map(_literal, self.formulas))

    @cached_property
    def is_table_row(self) -> bool:
        return self.is_flat or (not self.body_text and is_ground(self.head))

    @cached_property
    def trigger(self) -> Term | None:
        """The move to which this statement applies, in its own variables, if it names one."""
        for kind, atoms, _ in self.body:
            if kind == "holds" and atoms[0][0] in TRIGGERS and len(atoms[0]) == 2:
                move: Term = atoms[0][1]
                spelt = (other.sides[1] for other in self.body if other.kind == "=" and other.sides[0] == move)
                return next(spelt, move) if isinstance(move, Variable) and move is not ANY else move
        return None

    @cached_property
    def occasion(self) -> str | None:
        """The one kind of move, or the event, outside which this statement cannot fire."""
        if self.trigger is not None and not isinstance(self.trigger, Variable):
            return str(as_atom(self.trigger)[0])
        held = (atoms[0] for kind, atoms, _ in self.body if kind == "holds")
        return next((atom[0] for atom in held if atom[0] in EVENTS and not atom[1:]), None)

    @cached_property
    def reads(self) -> tuple[Atom, ...]:
        return tuple(fill(atom, {}) for literal in self.body for atom in literal.atoms)

    @cached_property
    def atoms_read(self) -> list[AspNode]:
        every = (each for formula in self.formulas for each in formula.walk() if each.kind == "atom")
        return [atom for each in every for atom in each.terms[0].choices()]

    def nodes(self) -> list[AspNode]:
        """Every atom, term and part of a term."""
        terms = (term for formula in self.formulas for each in formula.walk() for term in each.own_terms())
        return [node for term in (self.head_node, *terms) for node in term.walk()]

    def line_of(self, at: int) -> int:
        return self.line + self.text.count("\n", 0, at)

    def edited(self, edits: Iterable[tuple[int, int, str]], start: int = 0, end: int | None = None) -> str:
        """The statement's text, or a stretch of it, with some spans replaced."""
        pieces, end = [], len(self.text) if end is None else end
        for first, last, new in sorted(set(edits)):
            if start <= first and last <= end:
                pieces += [self.text[start:first], new]
                start = last
        return "".join(pieces) + self.text[start:end]

    def marks(self, predicates: Container[Predicate], mark: str) -> list[tuple[int, int, str]]:
        """The edits that put a mark before the names of some predicates."""
        atoms = (self.head_node.choices()[0], *self.atoms_read)
        return [(each.start, each.start, mark) for each in atoms if (each.name, len(each.arguments) + 1) in predicates]


def pattern(node: AspNode) -> Term:
    """Arithmetic, pools and intervals become `ANY`: only the grounder gives them a value."""
    kind, name, arguments, _, _ = node
    if kind == "function":
        return (name, *map(pattern, arguments)) if arguments or not name else name
    if kind == "variable" and name != "_":
        return Variable(name)
    if kind == "number":
        return int(name)
    return name if kind == "extreme" else ANY


def _atom_patterns(atom: AspNode) -> tuple[Atom, ...]:
    """A pattern for each predicate that an atom, or a pool of them, stands for."""
    if atom.kind != "pool":
        return (as_atom(pattern(atom)),)
    return tuple(dict.fromkeys((each.name, *[ANY] * len(each.arguments)) for each in atom.arguments))


def is_several(node: AspNode) -> bool:
    return node.kind == "pool" or node.name == ".." or any(map(is_several, node.arguments))


def _literal(formula: Formula) -> Literal:
    kind, negations, terms, relations = formula[:4]
    if kind == "comparison" and not negations and len(relations) == 1 and relations[0].name in ("=", "!="):
        return Literal(relations[0].name, sides=(pattern(terms[0]), pattern(terms[1])))
    # A pool or interval makes several literals of one, so nothing follows from a single match.
    if kind == "atom" and negations < 2 and not is_several(terms[0]):
        return Literal("absent" if negations else "holds", _atom_patterns(terms[0]))
    within = (each.terms[0] for each in formula.walk() if each.kind == "atom")
    return Literal("other", tuple(atom for each in within for atom in _atom_patterns(each)))
