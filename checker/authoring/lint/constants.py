"""Checks on constants and function terms."""

from collections.abc import Iterator
from itertools import combinations

from checker.authoring.lint.clauses import Key
from checker.authoring.lint.inference import Column, Name, Use
from checker.authoring.lint.signatures import NUMBER, REASON, Sort
from checker.authoring.lint.source import Source
from checker.errors import Problem, nearest, quote, suggest
from checker.packs.library import game_ids


def unknown_constants(source: Source) -> Iterator[Problem]:
    """A misspelt constant matches nothing, so a prohibition that holds one permits the move."""
    if (follows := source.pack.manifest.follows) and not source.signatures.earlier:
        message = f"follows names {quote(follows)}, which is not a built-in game"
        yield Problem(message, suggest(follows, game_ids()), *source.declaration("follows"))
    yield from _unknown(source, False)


def unknown_terms(source: Source) -> Iterator[Problem]:
    """A move, fact or reason with the wrong name or number of arguments is some other term, which nothing reads."""
    return _unknown(source, True)


def unmatchable(source: Source) -> Iterator[Problem]:
    """Those of the two sorts that stand where only a declared term could, and so switch their statements off."""
    return (problem for compound in (False, True) for problem in _unknown(source, compound, declared_only=True))


def _unknown(source: Source, compound: bool, declared_only: bool = False) -> Iterator[Problem]:
    known = source.signatures.known
    names = {name for name, _ in known}
    for use in source.inference.uses:
        term = use.term
        if term.kind != "function" or not term.name or term.key in known:
            continue
        if compound != (bool(term.arguments) or term.name in names):
            continue
        if declared_only and not _must_be_declared(source, use):
            continue
        expected = _expected(source, use)
        if term.name in names:
            yield _wrong_arity(use, expected if expected and term.name in _names(expected) else known)
        else:
            lack = "is not a move, fact or reason" if compound else "is not in the vocabulary"
            hint = source.displaced_hint(term.name) or _hint(term.name, compound, expected or frozenset(), known)
            yield use.clause.problem(term, f"{term.name} {lack}", hint)


def _must_be_declared(source: Source, use: Use) -> bool:
    if isinstance(use.place, Sort):
        return REASON not in use.place.keys
    return isinstance(use.place, Name) and use.mode == "binds" and bool(_bound_to(source, use))


def _hint(name: str, compound: bool, expected: frozenset[Key], known: frozenset[Key]) -> str:
    if close := nearest(name, _names(expected)) or nearest(name, _names(known)):
        return f'Did you mean "{close}"?'
    if compound or REASON in expected:
        return f"Declare the move or fact in pack.yaml, or give the reason a header:  % rule: {name}"
    return suggest(name, _names(expected)) if expected else "Declare it under types in pack.yaml."


def _wrong_arity(use: Use, keys: frozenset[Key]) -> Problem:
    name, count = use.term.key
    right = " or ".join(str(arity) for other, arity in sorted(keys) if other == name)
    message = f"the term {name} takes {right} argument{'s' if right != '1' else ''}, not {count}"
    return use.clause.problem(use.term, message, "Follow its slots or keys in pack.yaml, or its rule's header.")


def _names(keys: frozenset[Key]) -> list[str]:
    return sorted({name for name, _ in keys - {NUMBER, REASON}})


def _expected(source: Source, use: Use) -> frozenset[Key] | None:
    """What would fit where the term stands, if that can be told."""
    if isinstance(use.place, Sort):
        return use.place.keys
    if isinstance(use.place, Column) and use.mode == "writes":
        return source.inference.wanted(use.place) or None
    # The variable's own equation with this term must not vouch for it.
    held = _bound_to(source, use) if isinstance(use.place, Name) else source.inference.holds(use.place)
    return source.signatures.widened(held) if held else None


def _bound_to(source: Source, use: Use) -> frozenset[Key] | None:
    assert isinstance(use.place, Name)
    inference = source.inference
    binders = (each for each in inference.of_variable[use.place] if each.variable and each.mode == "binds")
    limits = [keys for each in binders if not isinstance(each.place, Name) and (keys := inference.holds(each.place))]
    return min(limits, key=len, default=None)


def wrong_types(source: Source) -> Iterator[Problem]:
    """A name of one type where another belongs, as when two arguments are swapped, never matches."""
    rows: dict[Column, frozenset[Key] | None] = {}
    for use in source.inference.uses:
        term, place, keys = use.term, use.place, source.inference.keys_of(use.term)
        if keys is None or not isinstance(place, Sort) and not source.is_own(use.clause.statement.file):
            continue
        if isinstance(place, Column) and use.mode == "writes":
            expected = rows[place] if place in rows else rows.setdefault(place, _fit_for_rows(source, place))
        else:
            expected = _expected(source, use)
        if expected is None:
            continue
        allowed = place.numbers if isinstance(place, Sort) and term.kind == "number" else None
        if keys.isdisjoint(expected) or allowed is not None and int(term.name) not in allowed:
            label = place.label if isinstance(place, Sort) else source.signatures.describe(expected)
            said = "" if term.kind == "arithmetic" else term.name
            hint = suggest(said, _names(expected)) if _names(expected) and said else "Check the arguments."
            yield use.clause.problem(term, f"{said or 'a calculated number'} is not {label}", hint)
    yield from _clashes(source)


def _fit_for_rows(source: Source, column: Column) -> frozenset[Key] | None:
    """What a table's column may hold. Rows that nothing reads are in order while one type holds the whole column."""
    if column.predicate[0] in source.signatures.predicates:
        return source.signatures.step.keys  # The engine draws every step, whether or not a rule reads it.
    wanted, held = source.inference.wanted(column), source.inference.holds(column)
    one_type = held and any(held <= sort.keys and not wanted.isdisjoint(sort.keys) for sort in source.signatures.types)
    return None if one_type or not wanted else wanted


def _clashes(source: Source) -> Iterator[Problem]:
    inference, signatures = source.inference, source.signatures
    for variable, uses in inference.of_variable.items():
        places: dict[frozenset[Key], Use] = {}
        for use in sorted(uses, key=lambda use: use.term.start):
            if use.variable != variable or isinstance(use.place, Name):
                continue
            if isinstance(use.place, Sort):
                places.setdefault(use.place.keys, use)
            elif use.mode != "writes" and (held := inference.holds(use.place)):
                places.setdefault(signatures.widened(held), use)
        for (one, first), (other, second) in combinations(places.items(), 2):
            if one.isdisjoint(other):
                labels = [
                    use.place.label if isinstance(use.place, Sort) else signatures.describe(keys)
                    for use, keys in ((first, one), (second, other))
                ]
                message = f"{variable.name} cannot be both {labels[0]} and {labels[1]}"
                yield second.clause.problem(second.term, message, "Check the order of the arguments.")
                break
