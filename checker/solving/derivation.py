"""How the rules came to an atom in one position: the statements that fired, and the facts that they read.

The rules are solved once more, with an extra rule for each statement that records its instances. What did not hold has
no instance to record, so it is explained by what it could have read.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from checker.base.caching import cached_property
from checker.base.terms import ANY, Atom, Predicate, Term, as_atom, predicate, write
from checker.packs.statements import EVENTS, TRIGGERS, Statement, is_several
from checker.packs.syntax import Formula
from checker.solving.position import Position
from checker.solving.programs import global_variables
from checker.solving.queries import BLANK, Occasion, Query
from checker.solving.slicing import Slicer
from checker.solving.solver import Solver

_INSTANCE = "'instance"


class _Firing(NamedTuple):
    """One firing of a statement."""

    statement: Statement
    #: Whether these are the atoms of an element that it counted or summed, and not of its body.
    counted: bool
    held: tuple[Atom, ...]
    absent: tuple[Atom, ...]


@dataclass
class Support:
    """The facts, rules and rulings on which one atom rests, in the order met. The mappings serve as ordered sets."""

    #: Patterns of declared facts, each with whether it matters even when it is not set.
    facts: dict[Atom, bool] = field(default_factory=dict)
    rules: dict[str, None] = field(default_factory=dict)
    rulings: dict[str, None] = field(default_factory=dict)
    atoms: dict[Atom, None] = field(default_factory=dict)


class Derivation:
    """Every firing of the statements that some goals need, in one position."""

    def __init__(
        self, solver: Solver, position: Position, goals: Sequence[Atom], occasion: Occasion, given: Sequence[Atom] = ()
    ) -> None:
        self.solver, self.occasion, self._goals = solver, occasion, goals
        self._family_of = solver.pack.manifest.family_of
        query = Query(tuple(goals), occasion, mode="instances")
        self._slice = solver.prepared(query, position).slice
        rules = [statement for statement in self._slice.statements if statement.body_text]
        answer = solver.answer(query, position, [("considered", occasion.move), ("played", occasion.move), *given])
        self.instances: dict[Atom, list[_Firing]] = {}
        for atom in sorted((atom for atom in answer.possible if atom[0] == _INSTANCE), key=write):
            _, index, head, role, held, absent = atom
            firing = _Firing(rules[index], role == "counted", _recorded_atoms(held), _recorded_atoms(absent))
            self.instances.setdefault(as_atom(head), []).append(firing)

    def behind(self, goal: Atom) -> Support:
        """What makes an atom hold or, for one that does not and for a pattern, all that bears on it."""
        support = Support()
        if goal in self.instances:
            self._add_derived(goal, support)
        else:
            self._add_possible_reads(goal, support)
        return support

    def rule_of_change(self, goal: Atom) -> str | None:
        """The rule by which the move or event in hand gives an atom.

        Where several rules feed one helper, as each way of taking a town might, it is the one that fed it.
        """
        if not (way := self._path_to_occasion(goal)):
            return None
        rule = way[0].rule
        for statement in way[1:]:
            if len({each.rule for each in self.solver.pack.statements if each.name == statement.name}) == 1:
                break
            rule = statement.rule
        return rule

    def _path_to_occasion(self, goal: Atom, passed: tuple[Atom, ...] = ()) -> list[Statement]:
        for statement, _, held, _ in self.instances.get(goal, ()):
            if any(atom[0] in (*EVENTS, *TRIGGERS) for atom in held):
                return [statement]
            for atom in (each for each in held if each not in passed):
                if way := self._path_to_occasion(atom, (*passed, goal)):
                    return [statement, *way]
        return []

    def _add_derived(self, atom: Atom, support: Support) -> None:
        if atom in support.atoms:
            return
        support.atoms[atom] = None
        support.rules |= dict.fromkeys(row.rule for row in self.solver.slicer.matching_rows(atom))
        for statement, counted, held, absent in self.instances.get(atom, ()):
            support.rules[statement.rule] = None
            for each in held:
                self._add_held(each, counted, support)
            for each in absent:
                if self._family_of(each):
                    self._add_fact(each, True, support)
                if predicate(each) not in self._leaves:
                    self._add_possible_reads(each, support)

    def _add_held(self, atom: Atom, counted: bool, support: Support) -> None:
        if predicate(atom) == ("ruling", 3):
            support.rulings[atom[1]] = None
        elif predicate(atom) in self._leaves:
            self._add_fact(atom, not counted, support)
        else:
            self._add_derived(atom, support)

    def _add_possible_reads(self, pattern: Atom, support: Support) -> None:
        reached = self._narrowed_slicer.reach(pattern, self.occasion, self._leaves - {predicate(pattern)})
        for statement in reached.statements:
            support.rules[statement.rule] = None
            if statement.is_table_row:
                self._add_held(statement.head, True, support)
        for read in reached.inputs:
            if family := self._family_of(read):
                self._add_fact(read, ANY not in read[: len(family.keys) + 1], support)

    def _add_fact(self, atom: Atom, matters: bool, support: Support) -> None:
        fact = atom[: len(self.solver.pack.manifest.facts[atom[0]].keys) + 1]
        support.facts[fact] = matters or support.facts.get(fact, False)

    @cached_property
    def _leaves(self) -> frozenset[Predicate]:
        """Where an explanation stops: at a stored fact, or at a sum, which has an explanation of its own."""
        families = self.solver.pack.manifest.facts.values()
        return frozenset(each.predicate for each in families if each.kind != "derived" or each.is_sum)

    @cached_property
    def _narrowed_slicer(self) -> Slicer:
        """A slicer to which all that the move and the charts alone decide is a table, which narrows a search."""
        slicer = Slicer(self.solver.pack, self.solver.setting)
        changing = {*(name for name, _ in slicer.inputs), *EVENTS, "played", *(goal[0] for goal in self._goals)}
        statements = self._slice.statements
        while more := {s.head[0] for s in statements if any(read[0] in changing for read in s.reads)} - changing:
            changing |= more
        for name in {statement.head[0] for statement in statements} - changing:
            slicer.rules.pop(name, None)
        for atom in self.instances:
            if atom[0] not in changing:
                slicer.rows.setdefault(atom[0], []).append(Statement(atom))
        return slicer


def recording_rules(statements: Iterable[Statement]) -> str:
    """Rules that show each firing: the statement's index, its head, a role, the atoms held and those absent."""
    rules = (each for each in statements if each.body_text)
    return "".join(rule for index, each in enumerate(rules) for rule in _recording_rules(index, each))


def _recording_rules(index: int, statement: Statement) -> Iterator[str]:
    """One rule for the statement's body, and one for each element that it counts."""
    shared = global_variables(statement)

    def is_plain(formula: Formula, negations: int) -> bool:
        return formula.kind == "atom" and formula.negations == negations and not is_several(formula.terms[0])

    def spelt(formula: Formula, blank: str = "_") -> str:
        """Each `_` of a held atom gets a name, and an element's own variables are kept apart from its aggregate's."""
        is_element = formula not in statement.formulas
        edits = []
        terms = (term for each in formula.walk() for term in each.own_terms())
        for node in (node for term in terms for node in term.walk() if node.kind == "variable"):
            if node.name == "_":
                edits.append((node.start, node.end, f"'A{node.start}" if is_plain(formula, 0) else blank))
            elif is_element and node.name not in shared:
                edits.append((node.start, node.end, f"'Own{node.name}"))
        return statement.edited(edits, formula.start if blank == "_" else formula.terms[0].start, formula.end)

    def rule(role: str, recorded: Sequence[Formula], body: Sequence[Formula]) -> str:
        held = "".join(f",{spelt(each)}" for each in recorded if is_plain(each, 0))
        absent = "".join(f",{spelt(each, BLANK)}" for each in recorded if is_plain(each, 1))
        shown = f"{_INSTANCE}({index},{statement.head_text},{role},atoms(0{held}),atoms(0{absent}))"
        return f"#show {shown} : {';'.join(map(spelt, body))}.\n"

    yield rule("body", statement.formulas, statement.formulas)
    for formula in statement.formulas:
        for element in formula.elements:
            yield rule("counted", element.formulas, (*statement.formulas, *element.formulas))


def _recorded_atoms(term: Atom) -> tuple[Atom, ...]:
    """The atoms of  atoms(0, ...), in which the 0 only keeps the list from being empty."""
    return tuple(as_atom(_with_blanks_open(each)) for each in term[2:])


def _with_blanks_open(term: Term) -> Term:
    return tuple(map(_with_blanks_open, term)) if isinstance(term, tuple) else ANY if term == BLANK else term
