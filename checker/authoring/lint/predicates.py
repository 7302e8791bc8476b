"""Checks on names that look mistyped: predicates that are not both derived and read, and lone variables."""

from collections import Counter
from collections.abc import Iterator

from checker.authoring.lint.clauses import Clause
from checker.authoring.lint.inference import Column
from checker.authoring.lint.source import Source
from checker.base.terms import as_atom
from checker.errors import Problem, nearest
from checker.packs.dependencies import negative_cycles
from checker.packs.manifest import CONSUMED, SUPPLIED
from checker.packs.syntax import AspNode


def _heads(source: Source) -> list[tuple[Clause, AspNode]]:
    return [(clause, head) for clause in source.clauses for head in clause.heads]


def _reads(source: Source) -> list[tuple[Clause, AspNode]]:
    return [(clause, read.atom) for clause in source.clauses for read in clause.reads]


def undefined(source: Source) -> Iterator[Problem]:
    """A predicate that nothing derives is always false, and clingo runs on."""
    defined = {head.name for _, head in _heads(source)} | (source.signatures.predicates.keys() - CONSUMED.keys())
    for clause, atom in _reads(source):
        if atom.name not in defined:
            close = nearest(atom.name, defined)
            hint = f'Did you mean "{close}"?' if close else "Derive it in a rule, or declare it in pack.yaml."
            message = f"{atom.name}/{len(atom.arguments)} is read but never derived"
            yield clause.problem(atom, message, source.displaced_hint(atom.name) or hint)


def unused(source: Source) -> Iterator[Problem]:
    """A head that nothing reads is most often a misspelling of one that matters."""
    used = {atom.name for clause, atom in _reads(source) if atom.name != clause.heads[0].name}
    used |= source.signatures.predicates.keys()
    for clause, head in _heads(source):
        if head.name not in used and source.is_own(clause.statement.file):
            close = nearest(head.name, used)
            hint = f'Did you mean "{close}"?' if close else "Remove it, or declare it as a derived fact in pack.yaml."
            yield clause.problem(head, f"{head.name}/{len(head.arguments)} is derived but never read", hint)


def wrong_arity(source: Source) -> Iterator[Problem]:
    """To clingo, the same name with another number of arguments is another predicate."""
    atoms = _heads(source) + _reads(source)
    derived = {head.key for _, head in _heads(source)}
    arities = {name: len(sorts) for name, sorts in source.signatures.predicates.items()}
    # A helper's arity is the one most used among those derived; under house rules, the game has the first word.
    inherited = (atom.key for clause, atom in atoms if not source.is_own(clause.statement.file))
    for name, arity in (*inherited, *(key for key, _ in Counter(atom.key for _, atom in atoms).most_common())):
        if (name, arity) in derived:
            arities.setdefault(name, arity)
    for clause, atom in atoms:
        name, count = atom.key
        if (arity := arities.get(name, count)) != count:
            hint = "Give it the same arguments everywhere."
            if fact := source.pack.manifest.facts.get(name):
                columns = [key.id.title() for key in fact.keys] + (["Value"] if not fact.is_flag else [])
                hint = f"Write {name}({', '.join(columns)})." if columns else f"Write {name} alone."
            yield clause.problem(atom, f"{name} takes {arity} argument{'s' if arity != 1 else ''}, not {count}", hint)


def reserved_heads(source: Source) -> Iterator[Problem]:
    """The engine supplies these, and they are not the rules' to add to."""
    manifest = source.pack.manifest
    for clause, head in _heads(source):
        name, fact = head.name, manifest.facts.get(head.name)
        if name in SUPPLIED:
            yield clause.problem(
                head, f"{name} is supplied by the engine", "Read it in a body, or choose another name."
            )
        elif name in manifest.types:
            yield clause.problem(head, f"{name} is a type", "List its names in pack.yaml.")
        elif fact and fact.kind != "derived":
            yield clause.problem(head, f"{name} is a {fact.kind} fact", "Change it with becomes(Fact, Value).")
        elif fact and fact.is_sum:
            yield clause.problem(head, f"{name} is the sum of its parts", "Add to it with part(Fact, Reason, Amount).")


def underived_facts(source: Source) -> Iterator[Problem]:
    """A derived fact with no rule shows as 0 or no for ever, and claims are judged against that."""
    derived = {head.name for _, head in _heads(source)}
    figures = Column(("part", 3), 0)
    summed = source.inference.holds(figures) if source.inference.writers.get(figures) else frozenset()
    for head in (statement.head for rule in source.pack.displaced for statement in rule.statements):
        derived.add(as_atom(head[1])[0] if head[0] == "part" else head[0])
    for name, fact in source.pack.manifest.facts.items():
        has_parts = fact.is_sum and (summed is None or (name, len(fact.keys)) in summed)
        if fact.kind == "derived" and name not in derived and not has_parts:
            hint = f"Write a rule with {'part/3' if fact.is_sum else name} in its head, or remove the fact."
            yield Problem(f"no rule derives the fact {name}", hint, *source.declaration("facts", name))


def negative_recursion(source: Source) -> list[Problem]:
    """A position must have exactly one answer set, and a loop through `not` or an aggregate may give none or two."""
    return negative_cycles(source.pack)


def singletons(source: Source) -> Iterator[Problem]:
    """A variable that appears once joins nothing, so a misspelt one matches everything."""
    variables = source.inference.of_variable
    for variable, uses in variables.items():
        own = [use for use in uses if use.variable == variable]
        # The middle of a chain such as 1 < X < 3 is one occurrence in two comparisons.
        if len({id(use.term) for use in own}) == 1 and not variable.name.startswith("_"):
            others = {other.name for other in variables if other.clause is variable.clause} - {variable.name}
            close = nearest(variable.name, others)
            hint = f'Did you mean "{close}"?' if close else "Write _ for a value that does not matter."
            yield variable.clause.problem(own[0].term, f"the variable {variable.name} appears only once", hint)


def keyless_sums(source: Source) -> Iterator[Problem]:
    """#sum adds a set of tuples, so without a key two equal amounts count once."""
    for clause in source.clauses:
        for scope in clause.scopes:
            if scope.summed and len(scope.terms) == 1:
                hint = "Add what tells the amounts apart:  #sum { Amount, Key : ... }"
                yield clause.problem(scope.terms[0], "a #sum without a key counts equal amounts once", hint)
