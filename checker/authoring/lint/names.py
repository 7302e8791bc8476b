"""Checks on names that look mistyped: predicates, constants, function terms and variables."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations

from checker.authoring.lint.signatures import NUMBER, REASON, Key, Sort
from checker.authoring.lint.source import Column, RuleVariable, Source, Use, problem_at
from checker.base.spelling import counted
from checker.base.terms import as_atom, predicate
from checker.errors import Problem, nearest, quote, suggest
from checker.packs.conditions import WithinCondition
from checker.packs.library import game_ids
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
            if atom.name in source.pack.manifest.number_types:
                hint = "Only a type of names is a predicate. Give the numbers as an interval, such as  N = 1..9"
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
            message = f"{name} takes {counted(arity, 'argument')}, not {count}"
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
    summed = source.inference.held.get(Column(("part", 3), 0), frozenset())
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


def unknown_constants(source: Source) -> Iterator[Problem]:
    """A misspelt constant matches nothing, so a prohibition that holds one permits the move."""
    if (follows := source.pack.manifest.follows) and not source.signatures.earlier:
        message = f"follows names {quote(follows)}, which is not a built-in game"
        yield Problem(message, suggest(follows, game_ids()), *source.declaration("follows"))
    yield from _unknown_words(source, compound=False)


def unknown_terms(source: Source) -> Iterator[Problem]:
    """A move, fact or reason with the wrong name or number of arguments is some other term, which nothing reads."""
    return _unknown_words(source, compound=True)


def wrong_types(source: Source) -> Iterator[Problem]:
    """A name of one type where another belongs, as when two arguments are swapped, never matches."""
    fit_for_rows = cache(partial(_fit_for_rows, source))
    for use in source.inference.uses:
        term, place, keys = use.term, use.place, source.inference.keys_of(use.term)
        if keys is None or not (isinstance(place, Sort) or source.is_own(use.statement.file)):
            continue
        is_row = isinstance(place, Column) and use.mode == "writes"
        expected = fit_for_rows(place) if is_row else _expected(source, use)
        if expected is None:
            continue
        allowed = place.numbers if isinstance(place, Sort) and term.kind == "number" else None
        if keys.isdisjoint(expected) or (allowed is not None and int(term.name) not in allowed):
            said = "" if term.kind == "arithmetic" else term.name
            hint = suggest(said, _names(expected)) if _names(expected) and said else "Check the arguments."
            message = f"{said or 'a calculated number'} is not {_label(source, use, expected)}"
            yield problem_at(use.statement, term, message, hint)
    yield from _variables_of_two_types(source)
    yield from _variables_unfit_for_slots(source)


def _arities(source: Source) -> dict[str, int]:
    """Each predicate's arity. A helper's is the most used of those derived, and the game's before a house rule's."""
    arities = {name: len(sorts) for name, sorts in source.signatures.predicates.items()}
    atoms = source.heads + source.reads
    inherited = [atom.key for statement, atom in atoms if not source.is_own(statement.file)]
    by_use = [key for key, _ in Counter(atom.key for _, atom in atoms).most_common()]
    for name, arity in (*inherited, *by_use, *source.derived):
        if (name, arity) in source.derived:
            arities.setdefault(name, arity)
    return arities


def _unknown_words(source: Source, compound: bool) -> Iterator[Problem]:
    known = source.signatures.known
    names = {name for name, _ in known}
    for use in source.inference.uses:
        term = use.term
        if term.kind != "function" or not term.name or term.key in known:
            continue
        if compound != (bool(term.arguments) or term.name in names):
            continue
        expected = _expected(source, use)
        if term.name in names:
            keys = expected if expected and term.name in _names(expected) else known
            right = " or ".join(str(arity) for name, arity in sorted(keys) if name == term.name)
            noun = "argument" if right == "1" else "arguments"
            message = f"the term {term.name} takes {right} {noun}, not {len(term.arguments)}"
            hint = "Follow its slots or keys in pack.yaml, or its rule's header."
        else:
            message = f"{term.name} {'is not a move, fact or reason' if compound else 'is not in the vocabulary'}"
            hint = source.advice_if_displaced(term.name) or _spelling_hint(
                term.name, compound, expected or frozenset(), known
            )
        yield problem_at(use.statement, term, message, hint, fatal=_must_be_declared(source, use))


def _must_be_declared(source: Source, use: Use) -> bool:
    """Whether only a declared term could match here, so that any other switches the statement off."""
    if isinstance(use.place, Sort):
        return REASON not in use.place.keys
    return isinstance(use.place, RuleVariable) and use.mode == "binds" and bool(_bound_to(source, use))


def _spelling_hint(name: str, compound: bool, expected: frozenset[Key], known: frozenset[Key]) -> str:
    if close := nearest(name, _names(expected)) or nearest(name, _names(known)):
        return f'Did you mean "{close}"?'
    if compound or REASON in expected:
        return f"Declare the move or fact in pack.yaml, or give the reason a header:  % rule: {name}"
    return suggest(name, _names(expected)) if expected else "Declare it under types in pack.yaml."


def _names(keys: frozenset[Key]) -> list[str]:
    return sorted({name for name, _ in keys - {NUMBER, REASON}})


def _expected(source: Source, use: Use) -> frozenset[Key] | None:
    """What would fit where the term stands, if that can be told."""
    if isinstance(use.place, Sort):
        return use.place.keys
    if isinstance(use.place, Column) and use.mode == "writes":
        return source.inference.wanted(use.place) or None
    # The variable's own equation with this term must not vouch for it.
    held = _bound_to(source, use) if isinstance(use.place, RuleVariable) else source.inference.holds(use.place)
    return source.signatures.widened(held) if held else None


def _bound_to(source: Source, use: Use) -> frozenset[Key] | None:
    assert isinstance(use.place, RuleVariable)
    inference = source.inference
    binders = (each for each in inference.of_variable[use.place] if each.variable and each.mode == "binds")
    limits = (inference.holds(each.place) for each in binders if not isinstance(each.place, RuleVariable))
    return min(filter(None, limits), key=len, default=None)


def _fit_for_rows(source: Source, column: Column) -> frozenset[Key] | None:
    """What a table's column may hold. Rows that nothing reads are in order while one type holds the whole column."""
    if column.predicate[0] in source.signatures.predicates:
        return source.signatures.step.keys  # The engine draws every step, whether or not a rule reads it.
    wanted, held = source.inference.wanted(column), source.inference.holds(column)
    one_type = held and any(held <= sort.keys and not wanted.isdisjoint(sort.keys) for sort in source.signatures.types)
    return None if one_type or not wanted else wanted


def _variables_of_two_types(source: Source) -> Iterator[Problem]:
    inference, signatures = source.inference, source.signatures
    for variable, uses in inference.of_variable.items():
        places: dict[frozenset[Key], Use] = {}
        for use in sorted(uses, key=lambda use: use.term.start):
            if use.variable != variable or isinstance(use.place, RuleVariable):
                continue
            if isinstance(use.place, Sort):
                places.setdefault(use.place.keys, use)
            elif use.mode != "writes" and (held := inference.holds(use.place)):
                places.setdefault(signatures.widened(held), use)
        for (one, first), (other, second) in combinations(places.items(), 2):
            if one.isdisjoint(other) and not isinstance(variable.statement, WithinCondition):
                both = f"{_label(source, first, one)} and {_label(source, second, other)}"
                message = f"{variable.name} cannot be both {both}"
                yield problem_at(second.statement, second.term, message, "Check the order of the arguments.")
                break


def _variables_unfit_for_slots(source: Source) -> Iterator[Problem]:
    """The arguments of a predicate that proposes moves. It may propose several kinds, and need fit only one."""
    slots: dict[Column, list[Sort]] = defaultdict(list)
    for kind in source.pack.manifest.sentences.kinds.values():
        for at, sort in enumerate(source.signatures.moves.inside[kind.id, len(kind.slots)] if kind.within else ()):
            slots[Column((str(kind.within), len(kind.slots)), at)].append(sort)
    for column, sorts in slots.items():
        for use in source.inference.writers[column]:
            if (held := source.inference.holds(use.variable)) and all(held.isdisjoint(sort.keys) for sort in sorts):
                message = f"{use.term.name} is {source.signatures.describe(held)}, but its slot is {sorts[0].label}"
                yield problem_at(use.statement, use.term, message, "Follow the order of the move's slots.")


def _label(source: Source, use: Use, keys: frozenset[Key]) -> str:
    return use.place.label if isinstance(use.place, Sort) else source.signatures.describe(keys)
