"""The values of facts in a position, and the parts of which a figure is the sum."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from checker.errors import fault
from checker.judging.referee import Referee, Verdict
from checker.packs.pack import Manifest
from checker.packs.terms import ANY, Atom, Term, as_atom, as_term, write
from checker.packs.vocabulary import Fact
from checker.solving.position import Position
from checker.solving.programs import Program, instances, variables
from checker.solving.slicing import Occasion


class Uncertain(NamedTuple):
    """A value that turns on unknown facts."""

    deciding: tuple[Atom, ...]
    low: int | None
    high: int | None


#: Facts with their values in two positions.
Pairs: TypeAlias = dict[Atom, tuple[Term | Uncertain | None, Term | Uncertain | None]]


class Contribution(NamedTuple):
    reason: Atom
    low: int
    high: int


def pattern_of(family: Fact, keys: Atom = ()) -> Atom:
    """A pattern for the facts of a family that begin with these keys."""
    return (family.name, *keys, *[ANY] * (len(family.keys) - len(keys)))


def path_of(manifest: Manifest, pattern: Atom) -> str:
    """A pattern as `why` reads it: a star for each open key, but for those at the end."""
    family = manifest.facts[pattern[0]]
    keys = ["*" if key is ANY else names.show(key) for names, key in zip(family.keys, pattern[1:], strict=True)]
    return ".".join([family.name, *keys]).rstrip("*.")


def goal_for(family: Fact) -> Atom:
    """A pattern for every atom of a family, value and all."""
    return _atom(family, pattern_of(family), ANY)


def _atom(family: Fact, fact: Atom, value: Term) -> Atom:
    return fact if family.is_flag else (*fact, value)


def evaluate(
    referee: Referee, position: Position, wanted: Iterable[Atom], deciding: bool = True
) -> dict[Atom, Term | Uncertain | None]:
    """The value of every fact that fits a wanted pattern. None is a fact that is not set, or unknown."""
    families = referee.manifest.facts
    patterns = tuple(dict.fromkeys(wanted))
    values: dict[Atom, Term | Uncertain | None] = {
        fact: position.value(families[pattern[0]], fact)
        for pattern in patterns
        for fact in instances(families[pattern[0]], pattern)
    }
    derived = tuple(pattern for pattern in patterns if families[pattern[0]].kind == "derived")
    if not derived:
        return values
    empty = referee.empty(position)

    def build() -> Program:
        goals = [_atom(families[pattern[0]], pattern, ANY) for pattern in derived]
        asked = [families[name] for name in dict.fromkeys(pattern[0] for pattern in derived)]
        shown = "".join(f"#show {family.name}/{len(family.keys) + (not family.is_flag)}." for family in asked)
        watch = "".join(
            f"_watch({write(variables(f))},{'yes' if f.is_flag else 'V'}) :- {write(_atom(f, variables(f), 'V'))}.\n"
            for f in asked
        )
        return referee.compile(referee.slicer.slice(goals, Occasion(), empty), shown, watch)

    answer = referee.program(("values", derived, empty), build).answer(position, deciding=deciding)
    found: dict[Atom, list[Atom]] = {}
    for atom in answer.possible:
        if family := families.get(atom[0]):
            found.setdefault(atom if family.is_flag else atom[:-1], []).append(atom)
    for fact, atoms in found.items():
        if fact not in values:
            continue
        family = families[fact[0]]
        seen = ["yes" if family.is_flag else atom[-1] for atom in atoms]
        if not all(map(family.value.holds, seen)) or len(atoms) > 1 and not answer.certain.isdisjoint(atoms):
            raise fault(f"{family.path(fact)} has no single declared value: {seen}", "Check the rules that derive it.")
        if atoms[0] in answer.certain:
            values[fact] = seen[0]
        else:
            bounds = (
                (min(seen), max(seen))
                if isinstance(family.value.show(seen[0]), int) and not family.is_flag
                else (None, None)
            )
            values[fact] = Uncertain(answer.deciding.get(as_term(fact), ()), *bounds)
    return values


def differing(one: Position, other: Position) -> frozenset[str]:
    """The stored families in which two positions differ."""
    return frozenset(name for name in {*one.facts, *other.facts} if one.facts.get(name) != other.facts.get(name))


def differences(referee: Referee, one: Position, other: Position, also: Container[str] = ()) -> Pairs:
    """The facts that outlast a turn and differ, with both values; and every fact of the families in `also`.

    Deciding facts are left out: `explained` finds them for the few values that are shown.
    """
    changed = differing(one, other)
    patterns = [
        pattern_of(family)
        for family in referee.manifest.facts.values()
        if not family.internal and family.lasts in ("lasting", "fixed")
        if family.name in also or changed & referee.families_read((goal_for(family),), Occasion())
    ]
    before, after = (evaluate(referee, position, patterns, deciding=False) for position in (one, other))
    return {fact: (before[fact], value) for fact, value in after.items() if before[fact] != value or fact[0] in also}


def explained(referee: Referee, one: Position, other: Position, pairs: Pairs) -> Pairs:
    """The same differences, each uncertain value with its deciding facts."""
    before, after = (
        evaluate(referee, position, (fact for fact, pair in pairs.items() if isinstance(pair[side], Uncertain)))
        for side, position in enumerate((one, other))
    )
    return {fact: (before.get(fact, old), after.get(fact, new)) for fact, (old, new) in pairs.items()}


def judge_claim(
    referee: Referee, position: Position, fact: Atom, claimed: Term | None
) -> tuple[Verdict, tuple[Atom, ...]]:
    """Judge a claim on an uncertain value by solving, with every value of the unknown facts."""
    family = referee.manifest.facts[fact[0]]
    absent = claimed is None or family.is_flag and claimed == "no"
    right = "not " * absent + write(_atom(family, fact, "_" if claimed is None else claimed))
    found = referee.slicer.slice([_atom(family, fact, ANY)], Occasion(), referee.empty(position))
    answer = referee.compile(found, "#show.", f"_watch(claim,0) :- {right}.\n", exact=True).answer(position)
    if ("_watch", "claim", 0) in answer.certain:
        return "legal", ()
    return ("depends", answer.deciding["claim"]) if ("_watch", "claim", 0) in answer.possible else ("illegal", ())


def contributions(referee: Referee, position: Position, figure: Atom) -> list[Contribution]:
    """A figure's parts, in the order of the pack's rules. One that may not apply at all runs from 0."""
    return contributions_to(referee, position, [figure])[figure]


def contributions_to(referee: Referee, position: Position, figures: Sequence[Atom]) -> dict[Atom, list[Contribution]]:
    """The parts of several figures, from one solving."""
    empty = referee.empty(position)
    goals = tuple(("part", as_term(figure), ANY, ANY) for figure in figures)

    def build() -> Program:
        found = referee.slicer.slice(goals, Occasion(), empty)
        return referee.compile(found, "#show part/3.", "_watch(part(F,R),0) :- part(F,R,_).\n")

    answer = referee.program((goals, empty), build).answer(position, deciding=False)
    amounts: dict[Atom, dict[Atom, list[int]]] = {figure: {} for figure in figures}
    for atom in answer.possible:
        if atom[0] == "part" and (parts := amounts.get(as_atom(atom[1]))) is not None:
            always = atom in answer.certain or ("_watch", atom[:3], 0) in answer.certain
            parts.setdefault(as_atom(atom[2]), []).extend([atom[3]] if always else [0, atom[3]])
    order = list(referee.pack.by_id)

    def place(reason: Atom) -> tuple[int, str]:
        return order.index(referee.pack.rule_for(reason).id), write(reason)

    return {
        figure: [Contribution(reason, min(parts[reason]), max(parts[reason])) for reason in sorted(parts, key=place)]
        for figure, parts in amounts.items()
    }
