"""Checks on constants and function terms."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations

from checker.authoring.lint.inference import Column, RuleVariable, Use
from checker.authoring.lint.signatures import NUMBER, REASON, Key, Sort
from checker.authoring.lint.source import Source, problem_at
from checker.errors import Problem, nearest, quote, suggest
from checker.packs.library import game_ids


def unknown_constants(source: Source) -> Iterator[Problem]:
    """A misspelt constant matches nothing, so a prohibition that holds one permits the move."""
    if (follows := source.pack.manifest.follows) and not source.signatures.earlier:
        message = f"follows names {quote(follows)}, which is not a built-in game"
        yield Problem(message, suggest(follows, game_ids()), *source.declaration("follows"))
    yield from _unknown(source, compound=False)


def unknown_terms(source: Source) -> Iterator[Problem]:
    """A move, fact or reason with the wrong name or number of arguments is some other term, which nothing reads."""
    return _unknown(source, compound=True)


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
            yield problem_at(
                use.statement, term, f"{said or 'a calculated number'} is not {_label(source, use, expected)}", hint
            )
    yield from _variables_of_two_types(source)


def _unknown(source: Source, compound: bool) -> Iterator[Problem]:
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
            message = (
                f"the term {term.name} takes {right} argument{'s' if right != '1' else ''}, not {len(term.arguments)}"
            )
            hint = "Follow its slots or keys in pack.yaml, or its rule's header."
        else:
            message = f"{term.name} {'is not a move, fact or reason' if compound else 'is not in the vocabulary'}"
            hint = source.advice_if_displaced(term.name) or _hint(term.name, compound, expected or frozenset(), known)
        yield problem_at(use.statement, term, message, hint, fatal=_must_be_declared(source, use))


def _must_be_declared(source: Source, use: Use) -> bool:
    """Whether only a declared term could match here, so that any other switches the statement off."""
    if isinstance(use.place, Sort):
        return REASON not in use.place.keys
    return isinstance(use.place, RuleVariable) and use.mode == "binds" and bool(_bound_to(source, use))


def _hint(name: str, compound: bool, expected: frozenset[Key], known: frozenset[Key]) -> str:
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
    limits = [
        keys for each in binders if not isinstance(each.place, RuleVariable) and (keys := inference.holds(each.place))
    ]
    return min(limits, key=len, default=None)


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
            if one.isdisjoint(other):
                message = (
                    f"{variable.name} cannot be both {_label(source, first, one)} and {_label(source, second, other)}"
                )
                yield problem_at(second.statement, second.term, message, "Check the order of the arguments.")
                break


def _label(source: Source, use: Use, keys: frozenset[Key]) -> str:
    return use.place.label if isinstance(use.place, Sort) else source.signatures.describe(keys)
