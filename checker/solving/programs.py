"""Writes the programs that clingo gets, and reads its replies: an answer over all worlds, or a fault at a line."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

from checker.base.caching import cached_property
from checker.base.terms import Atom, Predicate, Term, Variable, as_atom, as_term, predicate, write
from checker.errors import Fault, Problem, broken_pack
from checker.packs.pack import Manifest, Pack
from checker.packs.rule_files import without_comments
from checker.packs.statements import Statement
from checker.packs.syntax import AspNode, Formula
from checker.packs.vocabulary import Domain, Fact, Names
from checker.solving import grounder
from checker.solving.position import Position
from checker.solving.queries import WATCHED, Answer, Query, watched
from checker.solving.slicing import Slice, dependents

#: Marks the predicates of a second world, which differs from the first in one unknown fact.
_OTHER = "'other'"
#: The operators that can overflow, and the grounder's names for them.
_CHECKED = {"+": "add", "-": "sub", "*": "mul", "**": "pow"}
#: Stands for a statement's line in the program, until that is known.
_LINE = "\0"
#: The lines of a marked copy are numbered from here, so that none is taken for a line of the pack.
_COPY_LINES = 1_000_000


class Program:
    """A slice ready to be grounded against any position."""

    def __init__(self, pack: Pack, query: Query, found: Slice, extra: str = "") -> None:
        self.pack, self.query, self.slice = pack, query, found
        self.statements = sorted(found.statements, key=lambda each: (each.file, each.line, each.text))
        derived = {each.name for each in self.statements}
        self.watch = [(watched(each), each) for each in query.watch if each[0] in derived]
        shown = dict.fromkeys(predicate(goal) for goal in query.goals if goal[0] in derived and not extra)
        self.text = program_text(self.statements, pack) + extra + "#show."
        self.text += "".join(f"#show {name}/{length - 1}." for name, length in shown)
        if not query.goals:
            self.text += self._watch_rules()
        if pack.trace is not None:
            probes = (f"#show 'fired({at}) : {each.body_text or '#true'}.\n" for at, each in enumerate(self.statements))
            self.text += "".join(probes)
        self.supplied = frozenset(map(predicate, found.inputs))
        self.facts = sorted(facts_read(pack.manifest, found.inputs).items(), key=lambda pair: pair[0].name)
        self._worlds: dict[tuple[tuple[Fact, ...], bool], str] = {}

    def answer(self, position: Position, given: Iterable[Atom]) -> Answer:
        if not self.statements:
            return Answer()
        lines, unknown = self._inputs(position, given)
        families, unknowns = tuple(unknown), [fact for facts in unknown.values() for fact in facts]
        is_deciding = self.query.mode in ("deciding", "exact") and bool(self.watch)
        rules = self._over_worlds(families, is_deciding and len(unknowns) > 1) if families else self.text
        answer = _solve(rules, "".join(lines), bool(families), self.pack.trusted)
        if isinstance(answer, list):
            raise located_fault(answer, self.statements)
        if is_deciding and len(unknowns) == 1:
            unsure = (atom[1] for atom in answer.possible - answer.certain if atom[0] == WATCHED)
            answer = answer._replace(deciding=dict.fromkeys(unsure, tuple(unknowns)))
        if (trace := self.pack.trace) is not None:
            probes = {atom for atom in answer.possible if atom[0] == "'fired"}
            trace.read.update(self.statements)
            trace.fired.update(self.statements[atom[1]] for atom in probes)
            return Answer(answer.certain - probes, answer.possible - probes, answer.deciding)
        return answer

    def _inputs(self, position: Position, given: Iterable[Atom]) -> tuple[list[str], dict[Fact, list[Atom]]]:
        """The position as ASP facts, and those of its facts that are unknown."""
        lines = [_atom_text(atom) for atom in (("now", position.turn), *given) if (atom[0], len(atom)) in self.supplied]
        if ("on_record", 2) in self.supplied:
            for name, facts in position.facts.items():
                if self.pack.manifest.facts[name].kind == "reported":
                    lines += [_atom_text(("on_record", as_term(fact))) for fact in facts]
        unknown: dict[Fact, list[Atom]] = {}
        for family, wanted in self.facts:
            stored, is_flag = position.facts.get(family.name, {}), family.is_flag
            if is_sparse(family):
                lines += [_fact_text(fact, value, is_flag) for fact, value in stored.items() if fact in wanted]
                if family.can_be_unknown and (lacking := [fact for fact in wanted if fact not in stored]):
                    lines += [_atom_text(("'open", fact)) for fact in lacking]
                    unknown[family] = lacking
            else:
                lines += [_fact_text(fact, stored.get(fact, family.default), is_flag) for fact in wanted]
        return lines, unknown

    @cached_property
    def monotone(self) -> frozenset[Fact]:
        """The families of which only the lowest and highest values need be tried for this query."""
        promised = [family for family, _ in self.facts if family.monotone and self.query.mode != "exact"]
        if not promised:
            return frozenset()
        from checker.solving.monotonicity import is_monotone

        goals = (*self.query.goals, *self.query.watch)
        return frozenset(family for family in promised if is_monotone(self.statements, family, goals))

    def _watch_rules(self) -> str:
        return "".join(f"{write(head)} :- {write(body)}." for head, body in self.watch) + f"#show {WATCHED}/1."

    def _over_worlds(self, unknown: tuple[Fact, ...], deciding: bool) -> str:
        """The program with a choice for each unknown fact, and with `deciding` a second world."""
        if (unknown, deciding) not in self._worlds:
            text = self.text + (self._watch_rules() if self.query.goals else "")
            text += "".join(self._choice(family, "", "'open") for family in unknown)
            self._worlds[unknown, deciding] = text + (self._second_world(unknown) if deciding else "")
        return self._worlds[unknown, deciding]

    def _second_world(self, unknown: Sequence[Fact]) -> str:
        """A copy of all that depends on the unknown facts, for deciding_facts.lp to compare with the original."""
        copied = dependents(self.statements, {family.predicate for family in unknown})
        statements = [each for each in self.statements if predicate(each.head) in copied]
        text = program_text(statements, self.pack, copied, _OTHER)
        for family in unknown:
            fact = variables(family)
            atom = write(family.atom(fact, "V"))
            text += self._choice(family, _OTHER, "'flip") + f"{_OTHER}{atom} :- {atom}, not 'flip({write(fact)})."
        for head, body in self.watch:
            text += f"{_OTHER}{write(head)} :- {_OTHER if predicate(body) in copied else ''}{write(body)}."
        return text + encoding("deciding_facts.lp")["base"]

    def _choice(self, family: Fact, mark: str, when: str) -> str:
        """A rule that chooses a value for each of the family's facts of which the predicate `when` holds."""
        fact = variables(family)
        chosen = mark + write(family.atom(fact, values_text(family.value, family in self.monotone)))
        return f"{0 if family.is_flag else 1}{{{chosen}}}1 :- {when}({write(fact)})."


def program_text(
    statements: Iterable[Statement], pack: Pack, marked: Collection[Predicate] = (), mark: str = ""
) -> str:
    """Statements as text, line for line. `mark` goes before the `marked` predicates, which makes a separate copy.

    An outside pack's arithmetic is checked as it is done. A built-in pack's is held within bounds by its tests.
    """
    if pack.trusted and not marked:
        return "".join(f"{statement.text}.\n" for statement in statements)
    texts = (
        each.edited([*each.marks(marked, mark), *(() if pack.trusted else _overflow_checks(each))])
        for each in statements
    )
    lines = enumerate("".join(f"{text}.\n" for text in texts).split("\n"), _COPY_LINES if marked else 1)
    return "\n".join(line.replace(_LINE, str(number)) for number, line in lines)


@cache
def encoding(file: str) -> dict[str, str]:
    """The `#program` parts of an .lp file in this folder, by name. Each is one line, without comments."""
    code = " ".join(without_comments(Path(__file__).with_name(file).read_text("utf-8")).split())
    return dict(part.split(".", 1) for part in code.split("#program ")[1:])


def ground_alone(statements: Sequence[Statement], pack: Pack) -> None:
    """Ground statements with no position, which finds unsafe variables and runaway tables."""
    if errors := _run_clingo(program_text(statements, pack) + "#show.", False, pack.trusted).errors:
        raise located_fault(errors, statements)


def located_fault(errors: Sequence[str], statements: Sequence[Statement]) -> Fault:
    """clingo's errors at the pack's own lines. The program must begin with the text of these statements."""
    origins = [(each.file or None, each.line + at) for each in statements for at in range(each.text.count("\n") + 1)]
    problems: dict[Problem, None] = {}
    for error in errors:
        found = re.match(r"<block>:(\d+)\S* (?:error|info): (.*)", error)
        file, line = origins[int(found[1]) - 1] if found and int(found[1]) <= len(origins) else (None, None)
        message, hint = (found[2] if found else error).rstrip(":"), "Check the statement."
        if unsafe := re.findall(r"note: '([A-Z_]\w*)' is unsafe", re.sub(r"#Anon\d+", "_", error)):
            message = f"unsafe variable{'s' if len(unsafe) > 1 else ''} {', '.join(unsafe)}"
            hint = "Bind each variable in a positive literal; check for a misspelt one."
        elif "undefined" in message or "ignored" in message:
            message = f"operation undefined: {error.splitlines()[-1].strip()}"
            hint = "Guard the arithmetic: clingo would drop this rule without a word."
        elif "32 bits" in message:
            hint = "Keep the numbers smaller: clingo would wrap them round without a word."
        problems[Problem(message, hint, file, line, code="unsafe-variable" if unsafe else "other")] = None
    return Fault(*problems)


def forget_answers() -> None:
    _solve.cache_clear()


def facts_read(manifest: Manifest, patterns: Iterable[Atom]) -> dict[Fact, dict[Atom, None]]:
    """The facts that fit the patterns, as an ordered set for each family."""
    found: dict[Fact, dict[Atom, None]] = {}
    for pattern in patterns:
        if family := manifest.facts.get(pattern[0]):
            found.setdefault(family, {}).update(dict.fromkeys(family.fitting(pattern)))
    return found


def is_sparse(family: Fact) -> bool:
    """Whether a fact that is not stored gives no atom."""
    return family.default is None or (family.is_flag and family.default == "no")


def variables(family: Fact) -> Atom:
    """A fact of the family, with a variable for each key."""
    return (family.name, *(Variable(f"K{index}") for index in range(len(family.keys))))


def values_text(domain: Domain, bounds_only: bool = False) -> str:
    """A pool or interval that stands for each value of a domain."""
    values = domain.values
    if isinstance(domain, Names):
        return f"({';'.join(map(str, values))})"
    return f"({values[0]}{';' if bounds_only else '..'}{values[-1]})"


def variable_names(nodes: Iterable[AspNode]) -> set[str]:
    """The variables in some terms, `_` included."""
    return {each.name for node in nodes for each in node.walk() if each.kind == "variable"}


def global_variables(statement: Statement) -> set[str]:
    """The variables that a statement has outside the elements of its aggregates and conditions."""
    return variable_names([statement.head_node, *(term for formula in statement.formulas for term in formula.terms)])


def is_sum(formula: Formula) -> bool:
    return any(term.name.startswith("#sum") for term in formula.terms)


@lru_cache(maxsize=32768)
def _atom_text(atom: Atom) -> str:
    return f"{write(atom)}."


@lru_cache(maxsize=16384)
def _fact_text(fact: Atom, value: Term, is_flag: bool) -> str:
    if is_flag:
        return _atom_text(fact) if value == "yes" else ""
    return _atom_text((*fact, value))


@lru_cache(maxsize=2048)
def _solve(rules: str, facts: str, worlds: bool, trusted: bool) -> Answer | list[str]:
    certain, possible, errors = _run_clingo(rules + facts, worlds, trusted)
    if errors:
        return errors
    if certain is None or possible is None:
        raise broken_pack("the rules have no answer set in this position", "the pack")
    always = frozenset(certain)
    deciding: dict[Term, tuple[Atom, ...]] = {}
    for atom in sorted((atom for atom in possible if atom[0] == "'decides"), key=write) if worlds else ():
        deciding[atom[1]] = (*deciding.get(atom[1], ()), as_atom(atom[2]))
    return Answer(always, frozenset(possible) if worlds else always, deciding)


def _run_clingo(text: str, worlds: bool, trusted: bool) -> grounder.Solved:
    if trusted:
        return grounder.run(text, worlds)
    from checker.solving import sandbox

    return sandbox.run(text, worlds)


@lru_cache(maxsize=8192)
def _overflow_checks(statement: Statement) -> list[tuple[int, int, str]]:
    """The edits that send a statement's arithmetic and sums through the grounder's checked functions."""
    formulas = [each for formula in statement.formulas for each in formula.walk()]
    scopes = [(each, _bound(each.walk())) for each in statement.formulas if each.elements]
    everywhere = _bound(statement.formulas)

    def edits(node: AspNode) -> Iterator[tuple[int, int, str]]:
        # clingo solves  p(X + 1)  for an X that nothing else binds, which it cannot do through a call.
        bound = everywhere.union(*(names for each, names in scopes if each.start <= node.start < each.end))
        is_solved = not variable_names([node]) <= bound
        if node.kind == "arithmetic" and node.name in _CHECKED and node.arguments[1:] and not is_solved:
            breaks = "\n" * statement.text.count("\n", node.start, node.end)
            operands = ",".join(spelt(each).replace("\n", " ") for each in node.arguments)
            yield node.start, node.end, f"@calc({_LINE},{_CHECKED[node.name]},{operands}){breaks}"
        else:
            yield from (edit for each in node.arguments for edit in edits(each))

    def spelt(node: AspNode) -> str:
        return f"({statement.edited(edits(node), node.start, node.end)})"

    tuples = [element.terms for each in formulas if is_sum(each) for element in each.elements if element.terms]
    weights = [each[0] for each in tuples]
    terms = (statement.head_node, *(term for each in formulas for term in each.own_terms() if term not in weights))
    found = [edit for term in terms for edit in edits(term)]
    for weight, *keys in tuples:
        # With a tuple's variables among its arguments, a call is made for each tuple, though the weight be constant.
        arguments = ",".join([_LINE, spelt(weight), *sorted(variable_names(keys) - {"_"})])
        found.append((weight.start, weight.end, f"@weight({arguments})"))
    return found


def _bound(formulas: Iterable[Formula]) -> set[str]:
    """The variables that get their values from an atom, or from an equation of which they are not on both sides."""
    found = set()
    for each in (each for each in formulas if not each.negations and {one.name for one in each.relations} <= {"="}):
        every = [term for part in each.walk() for term in part.own_terms()]
        for term in each.terms:
            found |= _outside_arithmetic(term) - variable_names(other for other in every if other is not term)
    return found


def _outside_arithmetic(node: AspNode) -> set[str]:
    """The named variables of a term that stand in no arithmetic."""
    if node.kind == "variable":
        return {node.name} - {"_"}
    return set() if node.kind == "arithmetic" else set().union(*map(_outside_arithmetic, node.arguments))
