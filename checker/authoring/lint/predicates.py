"""Checks on names that look mistyped: predicates that are not both derived and read, and lone variables."""

from collections import Counter
from collections.abc import Iterator

from checker.authoring.lint.inference import Column
from checker.authoring.lint.source import Source, problem_at
from checker.base.terms import as_atom, predicate
from checker.errors import Problem, nearest
from checker.packs.manifest import CONSUMED, SUPPLIED
from checker.solving.programs import is_sum
from checker.solving.slicing import input_predicates


def undefined(source: Source) -> Iterator[Problem]:
    """A predicate that nothing derives is always false, and clingo runs on."""
    defined = source.pack.derived | (source.signatures.predicates.keys() - CONSUMED.keys())
    for statement, atom in source.reads:
        fatal = atom.key not in source.readable and source.is_own(statement.file)
        # A chart with no table is declared, and still has no rows.
        if atom.name not in defined or (fatal and source.signatures.arguments(atom) is not None):
            close = nearest(atom.name, defined - {atom.name})
            hint = f'Did you mean "{close}"?' if close else "Derive it in a rule, or declare it in pack.yaml."
            message = f"{atom.name}/{len(atom.arguments)} is read but never derived"
            yield problem_at(statement, atom, message, source.advice_if_displaced(atom.name) or hint, fatal)


def unused(source: Source) -> Iterator[Problem]:
    """A head that nothing reads is most often a misspelling of one that matters."""
    used = {atom.name for statement, atom in source.reads if atom.name != statement.head[0]}
    used |= source.signatures.predicates.keys()
    for statement, head in source.heads:
        if head.name not in used and source.is_own(statement.file):
            close = nearest(head.name, used)
            hint = f'Did you mean "{close}"?' if close else "Remove it, or declare it as a derived fact in pack.yaml."
            yield problem_at(statement, head, f"{head.name}/{len(head.arguments)} is derived but never read", hint)


def wrong_arity(source: Source) -> Iterator[Problem]:
    """To clingo, the same name with another number of arguments is another predicate."""
    arities, read = _arities(source), {atom.key for _, atom in source.reads}
    for statement, atom in source.heads + source.reads:
        name, count = atom.key
        # Neither the engine nor a rule would read such a head.
        is_lost = name in CONSUMED and count != CONSUMED[name] and atom.key not in read
        arity = CONSUMED[name] if is_lost else arities.get(name, count)
        if arity != count:
            hint = "Give it the same arguments everywhere."
            if fact := source.pack.manifest.facts.get(name):
                columns = [key.id.title() for key in fact.keys] + (["Value"] if not fact.is_flag else [])
                hint = f"Write {name}({', '.join(columns)})." if columns else f"Write {name} alone."
            message = f"{name} takes {arity} argument{'s' if arity != 1 else ''}, not {count}"
            yield problem_at(statement, atom, message, hint, fatal=is_lost or atom.key not in source.readable)


def reserved_heads(source: Source) -> Iterator[Problem]:
    """The engine supplies these, and they are not the rules' to add to."""
    manifest = source.pack.manifest
    inputs = input_predicates(manifest)
    for statement, head in source.heads:
        name, fact = head.name, manifest.facts.get(head.name)
        if name in SUPPLIED:
            what, hint = "supplied by the engine", "Read it in a body, or choose another name."
        elif name in manifest.types:
            what, hint = "a type", "List its names in pack.yaml."
        elif fact and fact.kind != "derived":
            what, hint = f"a {fact.kind} fact", "Change it with becomes(Fact, Value)."
        elif fact and fact.is_sum:
            what, hint = "the sum of its parts", "Add to it with part(Fact, Reason, Amount)."
        else:
            continue
        yield problem_at(statement, head, f"{name} is {what}", hint, fatal=predicate(statement.head) in inputs)


def underived_facts(source: Source) -> Iterator[Problem]:
    """A derived fact with no rule shows as 0 or no for ever, and claims are judged against that."""
    derived = {head.name for _, head in source.heads}
    summed = source.inference.written_in(Column(("part", 3), 0))
    for head in (statement.head for rule in source.pack.displaced for statement in rule.statements):
        derived.add(as_atom(head[1])[0] if head[0] == "part" else head[0])
    for name, fact in source.pack.manifest.facts.items():
        has_parts = fact.is_sum and (summed is None or (name, len(fact.keys)) in summed)
        if fact.kind == "derived" and name not in derived and not has_parts:
            hint = f"Write a rule with {'part/3' if fact.is_sum else name} in its head, or remove the fact."
            yield Problem(f"no rule derives the fact {name}", hint, *source.declaration("facts", name))


def singletons(source: Source) -> Iterator[Problem]:
    """A variable that appears once joins nothing, so a misspelt one matches everything."""
    variables = source.inference.of_variable
    for variable, uses in variables.items():
        own = [use for use in uses if use.variable == variable]
        # The middle of a chain such as 1 < X < 3 is one occurrence in two comparisons.
        if len({id(use.term) for use in own}) == 1 and not variable.name.startswith("_"):
            others = {other.name for other in variables if other.statement is variable.statement} - {variable.name}
            close = nearest(variable.name, others)
            hint = f'Did you mean "{close}"?' if close else "Write _ for a value that does not matter."
            yield problem_at(variable.statement, own[0].term, f"the variable {variable.name} appears only once", hint)


def keyless_sums(source: Source) -> Iterator[Problem]:
    """#sum adds a set of tuples, so without a key two equal amounts count once."""
    for statement in source.statements:
        for terms, _ in (element for each in statement.formulas if is_sum(each) for element in each.elements):
            if len(terms) == 1:
                hint = "Add what tells the amounts apart:  #sum { Amount, Key : ... }"
                yield problem_at(statement, terms[0], "a #sum without a key counts equal amounts once", hint)


def _arities(source: Source) -> dict[str, int]:
    """A helper's arity is the most used of those derived. Under house rules, the game's own comes first."""
    arities = {name: len(sorts) for name, sorts in source.signatures.predicates.items()}
    atoms = source.heads + source.reads
    inherited = [atom.key for statement, atom in atoms if not source.is_own(statement.file)]
    by_use = [key for key, _ in Counter(atom.key for _, atom in atoms).most_common()]
    for name, arity in (*inherited, *by_use, *source.derived):
        if (name, arity) in source.derived:
            arities.setdefault(name, arity)
    return arities
