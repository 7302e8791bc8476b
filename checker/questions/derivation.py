"""How the rules came to an atom in one position: the statements that fired, and the facts that they read.

The rules are solved once more, each statement with a twin that records its own instances. What did not hold has no
instance to record, so it is explained by what it could have read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import NamedTuple

from checker.judging.referee import Referee
from checker.packs.statements import EVENTS, VARIABLE, Literal, Statement
from checker.packs.terms import ANY, Atom, Term, as_atom, as_term, split, write
from checker.solving.position import Position
from checker.solving.slicing import Occasion, Slicer, setting_rows

_ANONYMOUS = re.compile(r"(?<![\w'])_(?![\w'])")


class Instance(NamedTuple):
    """One firing of a statement."""

    statement: Statement
    #: Whether these are the atoms of an element that it counted or summed, and not of its body.
    counted: bool
    held: tuple[Atom, ...]
    absent: tuple[Atom, ...]


@dataclass
class Support:
    """All that stands behind one atom, in the order met. The mappings serve as ordered sets."""

    #: Patterns of declared facts, each with whether it matters even when it is not set.
    facts: dict[Atom, bool] = field(default_factory=dict)
    rules: dict[str, None] = field(default_factory=dict)
    rulings: dict[str, None] = field(default_factory=dict)
    atoms: dict[Atom, None] = field(default_factory=dict)


class Derivation:
    def __init__(self, referee: Referee, position: Position, goals: Sequence[Atom], occasion: Occasion) -> None:
        self.referee, self.position, self.occasion = referee, position, occasion
        self._goals, self._families = goals, referee.manifest.facts
        self._slice = referee.slicer.slice(goals, occasion)
        rules = [statement for statement in self._slice.statements if statement.body_text]
        twins = "".join(twin for index, statement in enumerate(rules) for twin in _twins(index, statement))
        given = "".join(f"{event}." for event in occasion.events)
        given += "" if occasion.move is None else f"considered({write(occasion.move)})."
        answer = referee.compile(self._slice, f"{twins}#show _instance/5.").answer(position, given)
        self.instances: dict[Atom, list[Instance]] = {}
        for atom in sorted((atom for atom in answer.possible if atom[0] == "_instance"), key=write):
            held, absent = (tuple(as_atom(_pattern(each)) for each in as_atom(part)[1:]) for part in atom[4:])
            instance = Instance(rules[atom[1]], atom[3] == "counted", held, absent)
            self.instances.setdefault(as_atom(atom[2]), []).append(instance)

    def behind(self, goal: Atom) -> Support:
        """What makes an atom hold or, for one that does not and for a pattern, all that bears on it."""
        support = Support()
        if goal in self.instances:
            self._open(goal, support)
        else:
            self._could_read(goal, support)
        return support

    def rule_of_event(self, goal: Atom) -> str | None:
        """The rule that ties an atom to the event in hand: the last on the way that derives more than a bare word."""
        for statement, _, held, _ in self.instances.get(goal, ()):
            for atom in held:
                if atom[0] in EVENTS:
                    return statement.rule
                if atom[0] != goal[0] and (rule := self.rule_of_event(atom)):
                    return rule if atom[1:] else statement.rule
        return None

    def _open(self, atom: Atom, support: Support) -> None:
        if atom in support.atoms:
            return
        support.atoms[atom] = None
        support.rules |= dict.fromkeys(row.rule for row in self.referee.slicer.matching_rows(atom))
        for statement, counted, held, absent in self.instances.get(atom, ()):
            support.rules[statement.rule] = None
            for each in held:
                self._held(each, counted, support)
            for each in absent:
                if each[0] in self._families:
                    self._note(each, True, support)
                if each[0] not in self._ends:
                    self._could_read(each, support)

    def _held(self, atom: Atom, counted: bool, support: Support) -> None:
        if atom[0] == "ruling":
            support.rulings[atom[1]] = None
        elif atom[0] in self._ends:
            self._note(atom, not counted, support)
        else:
            self._open(atom, support)

    def _could_read(self, pattern: Atom, support: Support) -> None:
        reached = self._tabled.reach(pattern, self.occasion, self._ends - {pattern[0]})
        for statement in reached.statements:
            support.rules[statement.rule] = None
            if statement.is_table_row:
                self._held(statement.head, True, support)
        for read in reached.inputs:
            if family := self._families.get(read[0]):
                self._note(read, ANY not in read[: len(family.keys) + 1], support)

    def _note(self, atom: Atom, matters: bool, support: Support) -> None:
        fact = atom[: len(self._families[atom[0]].keys) + 1]
        support.facts[fact] = matters or support.facts.get(fact, False)

    @cached_property
    def _ends(self) -> frozenset[str]:
        """Where an explanation stops: at a stored fact, or at a sum, which has an explanation of its own."""
        return frozenset(name for name, each in self._families.items() if each.kind != "derived" or each.is_sum)

    @cached_property
    def _tabled(self) -> Slicer:
        """A slicer to which all that the move and the charts alone decide is a table, which narrows a search."""
        setting = self.referee.setting
        slicer = Slicer(self.referee.pack, setting_rows(setting.scenario, dict(setting.rulings)))
        changing = {*slicer.inputs, *EVENTS, "played", *(goal[0] for goal in self._goals)}
        statements = self._slice.statements
        while more := {s.head[0] for s in statements if any(read[0] in changing for read in s.reads)} - changing:
            changing |= more
        for name in {statement.head[0] for statement in statements} - changing:
            slicer.rules.pop(name, None)
        for atom in self.instances:
            if atom[0] not in changing:
                slicer.rows.setdefault(atom[0], []).append(Statement(write(atom)))
        return slicer


def _pattern(term: Term) -> Term:
    return tuple(map(_pattern, term)) if isinstance(term, tuple) else ANY if term == "_any" else term


def _twins(index: int, statement: Statement) -> Iterator[str]:
    """Statements that derive `_instance` whenever this one fires, and for each element that it counts."""
    fresh = (f"_Anonymous{number}" for number in count())

    def named(literals: Sequence[Literal]) -> list[tuple[str, str]]:
        return [
            (each.kind, _ANONYMOUS.sub(lambda _: next(fresh), each.text) if each.kind == "holds" else each.text)
            for each in literals
        ]

    def twin(role: str, recorded: list[tuple[str, str]], body: list[tuple[str, str]]) -> str:
        held = ["_held", *(text for kind, text in recorded if kind == "holds")]
        absent = ["_absent", *(_ANONYMOUS.sub("_any", text[3:]) for kind, text in recorded if kind == "absent")]
        head = ("_instance", index, statement.head_text, role, as_term(tuple(held)), as_term(tuple(absent)))
        return f"{write(head)} :- {';'.join(text for _, text in body)}.\n"

    body = named(statement.body)
    yield twin("body", body, body)
    outside = (re.sub(r"(?s)\{.*\}", "", text) for _, text in body if "{" in text or ":" not in text)
    shared = set(VARIABLE.findall(" ".join([statement.head_text, *outside])))
    for condition in (condition for literal in statement.body for condition in _conditions(literal.text)):
        # An element's own variables would bind those of the aggregate, were they to stand beside it unchanged.
        apart = VARIABLE.sub(lambda found: found[0] if found[0] in shared else f"_Own{found[0]}", condition)
        element = named(Statement(f"element :- {apart}").body)
        yield twin("counted", element, body + element)


def _conditions(literal: str) -> Iterator[str]:
    """What must hold for each element of an aggregate, or for a conditional literal."""
    before, brace, inside = literal.partition("{")
    for element in split(inside.rpartition("}")[0], ";") if brace else [literal] * (":" in literal):
        if parts := split(element, ":")[bool(brace) and "#" in before :]:
            yield ",".join(parts)
