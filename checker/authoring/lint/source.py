"""A pack as the lint checks see it: its heads and reads, where things are declared, and the types inferred for it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from checker.authoring.lint.signatures import ANY_NUMBER, Key, Signatures, Sort
from checker.base.caching import cached_property
from checker.base.terms import Atom, fill, fits, is_ground
from checker.base.text_files import read_text
from checker.base.yaml_nodes import YamlNode, compose
from checker.errors import Problem
from checker.judging.referee import Referee, make_setting
from checker.packs.library import MANIFEST
from checker.packs.manifest import CONSUMED, SUPPLIED
from checker.packs.pack import Pack
from checker.packs.statements import Statement
from checker.packs.syntax import AspNode, Formula
from checker.solving.programs import global_variables, is_sum

#: None is a set of which nothing is known, and so no fault is found with it.
Keys: TypeAlias = frozenset[Key] | None
#: "binds" limits a variable to what the place can hold; "tests" does not.
Mode: TypeAlias = Literal["writes", "binds", "tests"]


class Column(NamedTuple):
    """One argument of a predicate."""

    predicate: Key
    at: int


class RuleVariable(NamedTuple):
    """A variable in its scope: 0 for the statement's own, or else the number of an aggregate's element."""

    statement: Statement
    scope: int
    name: str


class Use(NamedTuple):
    """A term in a place: a declared sort, a helper's column, the other side of a comparison, or nowhere special."""

    statement: Statement
    term: AspNode
    place: Sort | Column | RuleVariable | None
    mode: Mode
    #: The term itself, if it is a named variable.
    variable: RuleVariable | None


class Inference:
    """What each variable, and each column of a helper predicate, can hold."""

    def __init__(self, signatures: Signatures, statements: Iterable[Statement]) -> None:
        self.signatures = signatures
        self.uses: list[Use] = []
        self.of_variable: dict[RuleVariable, list[Use]] = defaultdict(list)
        #: What heads put in each column, those of declared predicates too.
        self.writers: dict[Column, list[Use]] = defaultdict(list)
        self.readers: dict[Column, list[Use]] = defaultdict(list)
        for statement in statements:
            _UseFinder(self, statement).run()
        #: Every term that some head puts in each column.
        self.held: dict[Column, Keys] = dict.fromkeys(self.writers, frozenset())
        while changed := {
            column: held for column in self.writers if (held := self._from_writers(column)) != self.held[column]
        }:
            self.held |= changed

    def keys_of(self, term: AspNode) -> Keys:
        if term.kind in ("number", "arithmetic"):
            return ANY_NUMBER.keys
        # An unknown word is reported where it stands, and not again wherever it flows.
        return frozenset({term.key}) if term.kind == "function" and term.key in self.signatures.known else None

    def _from_writers(self, column: Column) -> Keys:
        each = [self.holds(use.variable) if use.variable else self.keys_of(use.term) for use in self.writers[column]]
        return None if None in each else frozenset().union(*(keys for keys in each if keys))

    def holds(self, place: Sort | Column | RuleVariable | None, seen: frozenset[RuleVariable] = frozenset()) -> Keys:
        """Every term that can be found in a place."""
        if isinstance(place, Sort):
            return place.keys
        if isinstance(place, Column):
            return self.held.get(place)
        if place is None or place in seen or len(seen) > 3:
            return None
        limits = [
            self.holds(use.place, seen | {place}) if use.variable == place else self.keys_of(use.term)
            for use in self.of_variable[place]
            if use.mode == "binds"
        ]
        known = [keys for keys in limits if keys is not None]
        return frozenset.intersection(*known) if known else None

    def wanted(self, column: Column) -> frozenset[Key]:
        """The terms for which some reader of a helper's column has a use. Empty if no reader tells."""
        wanted, columns = set[Key](), [column]
        for reader in (reader for each in columns for reader in self.readers[each]):
            for use in self.of_variable[reader.variable] if reader.variable else [reader]:
                if not reader.variable or use.variable != reader.variable:
                    wanted |= self.keys_of(use.term) or set()
                elif isinstance(use.place, Column) and use.mode == "writes" and use.place not in columns:
                    columns.append(use.place)
                elif not isinstance(use.place, RuleVariable) and use.place not in columns:
                    wanted |= self.holds(use.place) or set()
        return frozenset(wanted)


class FatalProblem(Problem):
    """A slip that could silently change a verdict. An outside pack with one in its own files is not loaded."""


@dataclass(frozen=True, eq=False)
class Source:
    pack: Pack
    #: The statements to check: all those in its files or, when it is loaded, only the author's own.
    statements: tuple[Statement, ...]

    @cached_property
    def heads(self) -> list[tuple[Statement, AspNode]]:
        return [(statement, head) for statement in self.statements for head in statement.head_node.choices()]

    @cached_property
    def reads(self) -> list[tuple[Statement, AspNode]]:
        return [(statement, atom) for statement in self.statements for atom in statement.atoms_read]

    @cached_property
    def derived(self) -> dict[Key, None]:
        """The predicates that any statement of the pack derives, as an ordered set."""
        return dict.fromkeys((each.head[0], len(each.head) - 1) for each in self.pack.statements)

    @cached_property
    def readable(self) -> set[Key]:
        """The predicates that a rule may read: those derived, the engine's, and the declared facts."""
        facts = (each.predicate for each in self.pack.manifest.facts.values())
        return {*self.derived, *SUPPLIED.items(), *CONSUMED.items(), *((name, length - 1) for name, length in facts)}

    @cached_property
    def signatures(self) -> Signatures:
        return Signatures(self.pack)

    @cached_property
    def inference(self) -> Inference:
        return Inference(self.signatures, self.statements)

    @cached_property
    def referees(self) -> tuple[Referee, ...]:
        """The default setting, and each that differs from it in the scenario or in one ruling."""
        pack, manifest = self.pack, self.pack.manifest
        settings = [make_setting(pack), *(make_setting(pack, scenario) for scenario in manifest.scenarios.values)]
        for name, ruling in manifest.rulings.items():
            settings += [make_setting(pack, rulings={name: value}) for value in ruling.values.values]
        return tuple(Referee(pack, setting) for setting in dict.fromkeys(settings))

    def advice_if_displaced(self, name: str) -> str | None:
        """Advice for a reason or a helper whose rule the house rules replace or switch off."""
        for rule in self.pack.displaced:
            gone = name == rule.id and name not in self.pack.by_id
            if gone or any(statement.head[0] == name for statement in rule.statements):
                return f"It went with the rule {rule.id}. Define it in the house rules, or replace its readers too."
        return None

    def is_own(self, file: str) -> bool:
        """Whether the author can edit the file: under house rules, the game's own are not theirs."""
        return not self.pack.house_rules or not Path(file).is_relative_to(self.pack.folders[0])

    @cached_property
    def _manifests(self) -> dict[str, YamlNode]:
        files = (str(folder / MANIFEST) for folder in reversed(self.pack.folders))
        return {file: compose(read_text(file), file) for file in files}

    def declaration(self, section: str, key: str = "") -> tuple[str, int | None]:
        """The file and line of an entry in pack.yaml."""
        for file, root in self._manifests.items():
            if node := root.get(section):
                lines = [name.line for name, _ in node.pairs(section) if name.text == key] if key else [node.line]
                if lines:
                    return file, lines[0]
        return str(self.pack.folders[-1] / MANIFEST), None

    def problem_with(self, atoms: list[Atom], message: str, advice: str) -> Problem:
        """A problem at the statement most likely to derive one of these atoms: the author's own, and a plain row."""
        statements = [each for each in self.statements if any(fits(fill(each.head, {}), atom) for atom in atoms)]
        best = max(statements, key=lambda each: (self.is_own(each.file), is_ground(each.head)), default=None)
        return Problem(message, advice, *((best.file, best.line) if best else self.declaration("game")))


def problem_at(statement: Statement, node: AspNode, message: str, advice: str, fatal: bool = False) -> Problem:
    return (FatalProblem if fatal else Problem)(message, advice, statement.file, statement.line_of(node.start))


def upstream(statements: Sequence[Statement], names: Iterable[str]) -> set[str]:
    """These predicates' names, and those of all that they read, however indirectly."""
    found = set(names)
    while more := {read[0] for each in statements if each.name in found for read in each.reads} - found:
        found |= more
    return found


class _UseFinder:
    """Finds the place of every term in one statement."""

    def __init__(self, inference: Inference, statement: Statement) -> None:
        self.inference, self.statement, self.scope = inference, statement, 0
        self.outer = global_variables(statement)

    def run(self) -> None:
        for head in self.statement.head_node.choices():
            self.atom(head, "writes")
        self.body(self.statement.formulas)
        for formula in self.statement.formulas:
            for terms, formulas in formula.elements:
                self.scope += 1
                self.body(formulas, tested=formulas[0] if formula.kind == "conditional" else None)
                for at, term in enumerate(terms):
                    self.term(term, ANY_NUMBER if at == 0 and is_sum(formula) else None, "tests")

    def body(self, formulas: Sequence[Formula], tested: Formula | None = None) -> None:
        """Walks a body. `tested`, the literal before a condition, is tested for each case and narrows nothing."""
        for formula in sorted(formulas, key=lambda each: each.kind != "atom"):
            mode: Mode = "tests" if formula.negations or formula is tested else "binds"
            if formula.kind == "atom":
                for atom in formula.terms[0].choices():
                    self.atom(atom, mode)
            for left, relation, right in zip(formula.terms, formula.relations, formula.terms[1:], strict=False):
                for term, other in ((left, right), (right, left)):
                    numeric = self.inference.keys_of(other) == ANY_NUMBER.keys and term.kind != "number"
                    place = self.variable(other) or (ANY_NUMBER if numeric else None)
                    self.term(term, place, mode if relation.name == "=" else "tests")

    def variable(self, term: AspNode) -> RuleVariable | None:
        if term.kind != "variable" or term.name == "_":
            return None
        return RuleVariable(self.statement, 0 if term.name in self.outer else self.scope, term.name)

    def atom(self, atom: AspNode, mode: Mode) -> None:
        signatures = self.inference.signatures
        sorts = signatures.arguments(atom)
        for at, argument in enumerate(atom.arguments):
            column = Column(atom.key, at)
            uses = self.term(argument, column if sorts is None or sorts[at] is signatures.step else sorts[at], mode)
            (self.inference.writers if mode == "writes" else self.inference.readers)[column] += uses

    def term(self, whole: AspNode, place: Sort | Column | RuleVariable | None, mode: Mode) -> list[Use]:
        inference, uses = self.inference, []
        for term in whole.choices():
            variable = self.variable(term)
            # One choice of a pool says nothing of the others, and a test inside an aggregate nothing of its outside.
            owner = variable or (place if isinstance(place, RuleVariable) else None)
            loose = whole.kind == "pool" or (owner is not None and owner.scope != self.scope)
            use = Use(self.statement, term, place, "tests" if loose and mode == "binds" else mode, variable)
            uses.append(use)
            if owner:
                inference.of_variable[owner].append(use)
            if term.kind == "arithmetic":
                for operand in term.arguments:
                    self.term(operand, ANY_NUMBER, "tests")
            elif term.arguments:
                sorts = inference.signatures.inside(term, place if isinstance(place, Sort) else None)
                for at, argument in enumerate(term.arguments):
                    self.term(argument, sorts[at] if sorts else None, "tests" if whole.kind == "pool" else mode)
        inference.uses += uses
        return uses
