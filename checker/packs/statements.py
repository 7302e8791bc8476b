"""ASP statements, read just far enough to tell what each derives and what it reads.

clingo's own syntax tree costs more to walk from Python than a whole `check`, so only lint uses that.
"""

from __future__ import annotations

import re
from collections.abc import Container
from functools import cached_property, lru_cache
from typing import NamedTuple

from checker.packs.terms import ANY, Atom, Term, Variable, as_atom, fill, is_ground, parse, split

#: Atoms that the engine supplies: the move in hand, or the moment of the turn.
TRIGGERS = ("considered", "played")
EVENTS = ("starting", "inheriting", "reporting", "submitted", "closing", "advancing")

COMPARISON = re.compile(r"<=|>=|!=|<>|==|=|<|>")
VARIABLE = re.compile(r"(?<![\w'#])_*[A-Z][\w']*")
_NOT = re.compile(r"not\s+")
_NAME_OR_BRACKET = re.compile(r"[()]|(?<![\w'#])_*[a-z][\w']*")
_COMPARED = re.compile(r"\s*[<>=!]")


class Literal(NamedTuple):
    text: str
    #: "holds", "absent", "=", "!=", or "other" for any other comparison, an aggregate or a condition.
    kind: str
    atoms: tuple[Atom, ...] = ()
    sides: tuple[Term, Term] = (ANY, ANY)


class Statement:
    """One ASP rule or fact, without its closing full stop."""

    def __init__(self, text: str, rule: str = "", file: str = "", line: int = 0) -> None:
        self.text, self.rule, self.file, self.line = text, rule, file, line
        self.head_text, _, self.body_text = text.partition(":-")
        self.head: Atom = as_atom(parse(self.head_text))

    @cached_property
    def body(self) -> tuple[Literal, ...]:
        return tuple(_literal(text) for text in split_body(self.body_text))

    @cached_property
    def is_table_row(self) -> bool:
        return not self.body_text and is_ground(self.head)

    @cached_property
    def trigger(self) -> Term | None:
        """The move to which this statement applies, in its own variables, if it names one."""
        for literal in self.body:
            if literal.kind == "holds" and literal.atoms[0][0] in TRIGGERS and len(literal.atoms[0]) == 2:
                move = literal.atoms[0][1]
                spelt = (other.sides[1] for other in self.body if other.kind == "=" and other.sides[0] == move)
                return next(spelt, move) if isinstance(move, Variable) and move is not ANY else move
        return None

    @cached_property
    def occasion(self) -> str | None:
        """The one kind of move, or the event, outside which this statement cannot fire."""
        if self.trigger is not None and not isinstance(self.trigger, Variable):
            return str(as_atom(self.trigger)[0])
        held = (literal.atoms[0][0] for literal in self.body if literal.kind == "holds")
        return next((name for name in held if name in EVENTS), None)

    @cached_property
    def reads(self) -> tuple[Atom, ...]:
        return tuple(fill(atom, {}) for literal in self.body for atom in literal.atoms)


def split_body(body: str) -> list[str]:
    """A body's literals. A condition runs to the next semicolon, commas and all."""
    literals = []
    for group in split(body, ";") if body.strip() else ():
        pieces = split(group, ",")
        for index, piece in enumerate(pieces):
            if len(split(piece, ":")) > 1:
                literals.append(",".join(pieces[index:]).strip())
                break
            literals.append(piece.strip())
    return literals


@lru_cache(maxsize=4096)
def _literal(text: str) -> Literal:
    if "{" in text or ":" in text:
        return Literal(text, "other", _atoms_within(text))
    if comparison := COMPARISON.search(text):
        plain = comparison[0] in ("=", "!=") and not _NOT.match(text) and len(COMPARISON.findall(text)) == 1
        sides = parse(text[: comparison.start()]), parse(text[comparison.end() :])
        return Literal(text, comparison[0], sides=sides) if plain else Literal(text, "other")
    bare, negations = _NOT.subn("", text, count=2) if _NOT.match(text) else (text, 0)
    atom = as_atom(parse(bare))
    if isinstance(atom[0], Variable) or not isinstance(atom[0], str):
        return Literal(text, "other", tuple((name,) for name in re.findall(r"^-?\s*([a-z]\w*)", bare)))
    # A pool or interval makes several literals of one, so nothing follows from a single match.
    return Literal(text, "other" if negations > 1 or ";" in bare else "absent" if negations else "holds", (atom,))


def _atoms_within(text: str) -> tuple[Atom, ...]:
    before, brace, inside = text.partition("{")
    atoms: list[Atom] = []
    for element in split(inside.rpartition("}")[0], ";") if brace else [text]:
        first, *conditions = split(element, ":")
        for group in conditions if "#" in before and brace else [first, *conditions]:
            for piece in split(group, ","):
                if "{" not in piece and ":" not in piece:
                    atoms.extend(_literal(piece.strip()).atoms)
    return tuple(atoms)


def renamed(text: str, names: Container[str], suffix: str) -> str:
    """`text` with a suffix on the named predicates. Terms that share a predicate's name are left alone."""
    pieces, depth, start = [], 0, 0
    for found in _NAME_OR_BRACKET.finditer(text):
        word = found[0]
        if word in "()":
            depth += 1 if word == "(" else -1
        elif not depth and word in names and not _is_operand(text, found.start(), found.end()):
            pieces.append(text[start : found.end()] + suffix)
            start = found.end()
    return "".join(pieces) + text[start:]


def _is_operand(text: str, start: int, end: int) -> bool:
    if text[:start].rstrip()[-1:] in ("=", "<", ">"):
        return True
    if text[end : end + 1] == "(":
        depth = 0
        for end in range(end, len(text)):  # noqa: B020
            depth += {"(": 1, ")": -1}.get(text[end], 0)
            if not depth:
                break
        end += 1
    return bool(_COMPARED.match(text, end))
