"""Looks for any position within the declared bounds, and a step from it, that meet some conditions.

The position is left open and the pack's own statements make the step. Each condition before or after the step has a
copy of the statements that it needs, under names of its own.
"""

from collections.abc import Iterable
from functools import lru_cache

from checker.base.terms import ANY, Atom, Predicate, Variable, as_atom, as_term, fill, fits, predicate, write
from checker.errors import Problem
from checker.packs.pack import Manifest, Pack
from checker.packs.statements import Statement
from checker.packs.vocabulary import Fact, Names
from checker.solving import sandbox
from checker.solving.program_text import located, program_text
from checker.solving.programs import values_text, variables
from checker.solving.queries import Answer, Condition, Occasion, Query
from checker.solving.slicing import Slice, Slicer

#: The most values, over all facts, that one program leaves open.
WIDEST = 40_000
AFTER = "'after'"


def width(manifest: Manifest, patterns: Iterable[Atom]) -> int:
    return sum(len(facts) * len(family.value.values) for family, facts in _facts(manifest, patterns).items())


def _facts(manifest: Manifest, patterns: Iterable[Atom]) -> dict[Fact, list[Atom]]:
    found: dict[Fact, set[Atom]] = {}
    for pattern in patterns:
        if family := manifest.facts.get(pattern[0]):
            found.setdefault(family, set()).update(family.fitting(pattern))
    return {family: sorted(found[family], key=write) for family in manifest.facts.values() if family in found}


def witness(pack: Pack, slicer: Slicer, query: Query, seconds: float | None) -> Answer:
    """The witness's facts, turn and move, and the goals that hold after it. Nothing, if there is none."""
    text, statements = program_for(pack, slicer, query)[:2]
    if not text:
        return Answer()
    atoms = _solved.get(text)
    if atoms is None:
        found, _, errors = sandbox.run(text, False, seconds)
        if errors:
            raise located(errors, statements)
        if len(_solved) >= 500:
            _solved.clear()
        atoms = _solved[text] = frozenset(found or ())
    return Answer(atoms, atoms)


#: Most programs are the same under every scenario and ruling, so the answers are kept.
_solved: dict[str, frozenset[Atom]] = {}


@lru_cache(maxsize=64)
def program_for(pack: Pack, slicer: Slicer, query: Query) -> tuple[str, list[Statement], int]:
    """The text, the statements with which it begins, and its width. No text, if plainly there is no witness."""
    manifest, occasion = pack.manifest, query.occasion
    event = occasion.events[0] if occasion.events else ""
    step, inputs, text = Slice(), dict[Atom, None](), _happening(manifest, occasion)
    for index, condition in enumerate(query.conditions):
        goal, holds, when, move = condition
        if isinstance(goal, Statement):
            step.add(found := slicer.slice([fill(goal.head, {})], occasion))
            if goal not in found.statements:
                return "", [], 0
            text += f"'fires :- {goal.body_text}.\n:- not 'fires.\n"
        elif when == "during":
            step.add(slicer.slice([(goal[0], occasion.move, *goal[2:])], occasion))
            text += f":- played(M), {'not ' if holds else ''}{write((goal[0], Variable('M'), *goal[2:]))}.\n"
        else:
            found = _needed(slicer, goal, move)
            inputs |= found.inputs
            shared = set(map(predicate, found.inputs)) - {("considered", 2), ("played", 2), ("sender", 2)}
            if when == "after":
                read = _facts(manifest, found.inputs)
                changes = slicer.slice(_changes(manifest, found), occasion)
                is_restless = _changes_by_itself(event, read, ("now", 2) in shared) or ("on_record", 2) in shared
                if not changes.statements and not is_restless:
                    return "", [], 0
                step.add(changes)
                text += _frames(manifest, read, event)
                shared = set()
            text += _copy(pack, found, goal, condition, shared, AFTER if when == "after" else f"'c{index}'")
    inputs |= step.inputs
    if (wide := width(manifest, inputs)) > WIDEST:
        raise sandbox.LimitReached(Problem("it reads too many numbers to leave them all open"))
    for fact in _on_record(manifest, inputs):
        text += f"{{on_record({write(fact)}); {AFTER}on_record({write(fact)})}}.\n"
    text += f"1{{now(1..{manifest.calendar.last})}}1. #show now/1. #show played/1. #show sender/1.\n"
    text += "".join(f"#show {AFTER}{goal[0]}/{len(goal) - 1}." for goal in query.goals)
    for family, facts in _facts(manifest, inputs).items():
        text += f"{_any_value(family, facts, '')}#show {family.name}/{family.predicate[1] - 1}.\n"
    return program_text(step.statements, pack) + text, list(step.statements), wide


def _on_record(manifest: Manifest, inputs: Iterable[Atom]) -> list[Atom]:
    asked = [each[1] for each in inputs if predicate(each) == ("on_record", 2)]
    facts = (fact for each in manifest.facts.values() if asked and each.kind == "reported" for fact in each.instances)
    return [fact for fact in facts if any(fits(as_term(fact), pattern) for pattern in asked)]


@lru_cache(maxsize=512)
def _needed(slicer: Slicer, goal: Atom, move: Atom | None) -> Slice:
    return slicer.slice([goal], Occasion(as_term(move), True) if move else Occasion())


def _changes(manifest: Manifest, found: Slice) -> Iterable[Atom]:
    for pattern in found.inputs:
        if (family := manifest.family_of(pattern)) and family.kind == "tracked":
            yield "becomes", as_term(pattern[: len(family.keys) + 1]), ANY


def _is_reset(family: Fact, event: str) -> bool:
    return family.lasts in {"advancing": ("turn", "submission"), "submitted": ("submission",)}.get(event, ())


def _changes_by_itself(event: str, read: Iterable[Fact], reads_now: bool) -> bool:
    """The table may report anything, so one event stands for every change to a reported fact."""
    by_report = event == "reporting" and any(family.kind == "reported" for family in read)
    return by_report or event == "advancing" and reads_now or any(_is_reset(family, event) for family in read)


def _copy(pack: Pack, found: Slice, goal: Atom, condition: Condition, shared: set[Predicate], mark: str) -> str:
    named = {predicate(atom) for each in found.statements for atom in (each.head, *each.reads)} - shared
    text, move = program_text(found.statements, pack, named, mark), condition.move
    text += f"{mark}considered({write(move)}). {mark}played({write(move)}).\n" if move else ""
    return f"{text}:- {'not ' if condition.holds else ''}{mark}{write(goal)}.\n"


def _happening(manifest: Manifest, occasion: Occasion) -> str:
    players = ";".join(sorted(map(str, manifest.players_of(manifest.senders.values))))
    text = "".join(f"{event}.\n" for event in occasion.events) + f"{{sender({players})}}.\n"
    if "starting" in occasion.events:
        text += f"{{stated({';'.join(manifest.facts or ['none'])})}}.\n"
    if occasion.move is None:
        return text
    kind = manifest.sentences.kinds[as_atom(occasion.move)[0]]
    slots = (
        f"({';'.join(map(str, domain.values))})" if isinstance(domain, Names) else f"({domain.low}..{domain.high})"
        for domain in kind.domains
    )
    return f"{text}1{{played({write((kind.id, *slots))})}}1.\nconsidered(M) :- played(M).\n"


def _any_value(family: Fact, facts: Iterable[Atom], mark: str) -> str:
    least = int(not family.is_flag and (family.default is not None or family.can_be_unknown))
    return "".join(f"{least}{{{mark}{write(family.atom(fact, values_text(family)))}}}1.\n" for fact in facts)


def _frames(manifest: Manifest, read: dict[Fact, list[Atom]], event: str) -> str:
    """The position after the step: what the step sets, and the rest as it was."""
    text = f"{AFTER}now(T+{int(event == 'advancing')}) :- now(T).\n"
    text += f":- now({manifest.calendar.last}).\n" if event == "advancing" else ""
    for family, facts in read.items():
        fact, default = variables(family), family.default
        name, atom = write(fact), write(family.atom(fact, "V"))
        has_default = default is not None and (default == "yes" or not family.is_flag)
        if family.kind == "reported":
            text += _any_value(family, facts, AFTER)
        elif _is_reset(family, event):
            text += "".join(f"{AFTER}{write(family.atom(each, default or 0))}.\n" for each in facts if has_default)
        else:
            is_set = "V = yes" if family.is_flag else "V != none, V != unknown"
            text += f"{AFTER}{atom} :- becomes({name},V), {is_set}.\n{AFTER}{atom} :- {atom}, not becomes({name},_).\n"
            cleared = f"{AFTER}{write(family.atom(fact, default or 0))} :- becomes({name},(none;unknown)).\n"
            text += cleared if has_default else ""
    return text
