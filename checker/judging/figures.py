"""The values of facts in a position, and the parts of which a figure is the sum."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias, cast

from checker.base.terms import ANY, Atom, Term, Variable, as_atom, as_term, write
from checker.errors import Incoherent, Problem
from checker.judging.referee import Referee, Verdict
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Fact
from checker.solving.position import Position
from checker.solving.programs import variables
from checker.solving.queries import Answer, Query, watched


class Uncertain(NamedTuple):
    """A value that turns on unknown facts, or that the viewer may not know."""

    deciding: tuple[Atom, ...]
    low: int | None
    high: int | None
    #: For a secret, the pack's reason for keeping it; and how much of it has been shown, if any.
    secret: Atom | None = None
    shown: Term | None = None


#: None is a fact that is not set, or unknown.
Value: TypeAlias = Term | Uncertain | None


class Contribution(NamedTuple):
    reason: Atom
    low: int
    high: int


def path_of(manifest: Manifest, pattern: Atom) -> str:
    """A pattern as the path that `why` reads, with a star for each open key that is not at the end."""
    family = manifest.facts[pattern[0]]
    keys = ["*" if key is ANY else names.show(key) for names, key in zip(family.keys, pattern[1:], strict=True)]
    return ".".join([family.name, *keys]).rstrip("*.")


def evaluate(referee: Referee, position: Position, wanted: Iterable[Atom], deciding: bool = True) -> dict[Atom, Value]:
    """The value of every fact that fits a wanted pattern."""
    values = _true_values(referee, position, wanted, deciding)
    for family in {referee.manifest.facts[fact[0]] for fact in values}:
        for fact, reason in referee.secrets(position.turn, family.name).items():
            if fact in values:
                is_partly_shown = family.kind != "derived" and values[fact] != family.default
                values[fact] = Uncertain((), None, None, reason, values[fact] if is_partly_shown else None)
    return values


def judge_claim(
    referee: Referee, position: Position, fact: Atom, claimed: Term | None
) -> tuple[Verdict, tuple[Atom, ...]]:
    """Judge a claim on an uncertain value by solving, with every value of the unknown facts."""
    family = referee.manifest.facts[fact[0]]
    absent = claimed is None or family.is_flag and claimed == "no"
    atom = family.atom(fact, ANY if claimed is None else claimed)
    answer, watch = referee.solver.answer(Query(watch=(atom,), mode="exact"), position), watched(atom)
    if watch in answer.possible and watch not in answer.certain:
        return "depends", answer.deciding[watch[1]]
    return "legal" if (watch in answer.certain) != absent else "illegal", ()


def contributions(referee: Referee, position: Position, figure: Atom) -> list[Contribution]:
    """A figure's parts, in the order of the pack's rules. One that may not apply at all runs from 0."""
    return contributions_to(referee, position, [figure])[figure]


def contributions_to(referee: Referee, position: Position, figures: Sequence[Atom]) -> dict[Atom, list[Contribution]]:
    """The parts of several figures, from one run of the solver."""
    goals = tuple(("part", as_term(figure), ANY, ANY) for figure in figures)
    answer = referee.solver.answer(Query(goals, watch=(("part", Variable("F"), Variable("R"), ANY),)), position)
    amounts: dict[Atom, dict[Atom, list[int]]] = {figure: {} for figure in figures}
    for atom in answer.possible:
        if atom[0] == "part" and (parts := amounts.get(as_atom(atom[1]))) is not None:
            always = atom in answer.certain or watched((*atom[:3], ANY)) in answer.certain
            parts.setdefault(as_atom(atom[2]), []).extend([atom[3]] if always else [0, atom[3]])
    order = list(referee.pack.by_id)

    def place(reason: Atom) -> tuple[int, str]:
        return order.index(referee.pack.rule_for(reason).id), write(reason)

    return {
        figure: [Contribution(reason, min(parts[reason]), max(parts[reason])) for reason in sorted(parts, key=place)]
        for figure, parts in amounts.items()
    }


def not_counted(referee: Referee, position: Position, figure: Atom) -> list[Atom]:
    """The reasons why something that might have added to a sum does not."""
    return [as_atom(reason) for _, _, reason in referee.matching(position, ("not_counted", as_term(figure), ANY))]


def _true_values(referee: Referee, position: Position, wanted: Iterable[Atom], deciding: bool) -> dict[Atom, Value]:
    families = referee.manifest.facts
    patterns = tuple(dict.fromkeys(wanted))
    values: dict[Atom, Value] = {
        fact: position.value(families[pattern[0]], fact)
        for pattern in patterns
        for fact in families[pattern[0]].fitting(pattern)
    }
    derived = tuple(pattern for pattern in patterns if families[pattern[0]].kind == "derived")
    if not derived:
        return values
    asked = [families[name] for name in dict.fromkeys(pattern[0] for pattern in derived)]
    goals = tuple(families[pattern[0]].atom(pattern) for pattern in derived)
    watch = tuple(family.atom(variables(family), Variable("V")) for family in asked if deciding)
    answer = referee.solver.answer(Query(goals, watch=watch, mode="deciding" if deciding else "worlds"), position)
    found: dict[Atom, list[Atom]] = {}
    for atom in answer.possible:
        if family := referee.manifest.family_of(atom):
            found.setdefault(atom if family.is_flag else atom[:-1], []).append(atom)
    for fact, atoms in found.items():
        if fact in values:
            values[fact] = _derived_value(families[fact[0]], fact, atoms, answer)
    return values


def _derived_value(family: Fact, fact: Atom, atoms: Sequence[Atom], answer: Answer) -> Term | Uncertain:
    """A fact's value, from those of its atoms that hold for some values of the unknown facts."""
    seen: list[Any] = ["yes" if family.is_flag else atom[-1] for atom in atoms]
    if not all(map(family.value.holds, seen)) or len(atoms) > 1 and not answer.certain.isdisjoint(atoms):
        message = f"{family.path(fact)} has no single declared value: {seen}"
        raise Incoherent(Problem(message, "Check the rules that derive it."))
    if atoms[0] in answer.certain:
        return cast(Term, seen[0])
    deciding = tuple(sorted({each for atom in atoms for each in answer.deciding.get(as_term(atom), ())}, key=write))
    if family.is_flag or not isinstance(family.value.show(seen[0]), int):
        return Uncertain(deciding, None, None)
    return Uncertain(deciding, min(seen), max(seen))
