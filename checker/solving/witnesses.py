"""Looks for any position within the declared bounds, and a step from it, that meet some conditions.

The position is left open and the pack's own statements make the step. Each condition before or after the step has a
copy of the statements that it needs, under names of its own.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from checker.base.terms import ANY, Atom, Predicate, Term, as_atom, as_term, fill, predicate, write
from checker.errors import Problem
from checker.packs.pack import Manifest, Pack
from checker.packs.sentences import MoveKind
from checker.packs.statements import EVENTS, TRIGGERS, Statement
from checker.packs.syntax import Formula
from checker.packs.vocabulary import Fact
from checker.solving import programs, sandbox
from checker.solving.programs import encoding, facts_read, is_sparse, program_text, values_text, variables
from checker.solving.queries import Occasion
from checker.solving.slicing import Slice, Slicer

#: The most values, over all facts, that one program leaves open.
_WIDEST = 40_000
#: Marks the predicates of the position after the step.
AFTER = "'after'"
#: Beside the facts, the inputs that a witness leaves open. It shows nothing of a rule that reads any other.
OPEN_INPUTS = frozenset({"now", "sender", "stated", "on_record", *TRIGGERS, *EVENTS})
#: Most programs are the same under every scenario and ruling, so the answers are kept.
_solved: dict[str, frozenset[Atom]] = {}


class Condition(NamedTuple):
    """A demand on a witness: that some atom fits `goal`, or that none does."""

    goal: Atom
    holds: bool
    #: In the position before the occasion's step or after it, with `move` in hand; or as part of the step.
    when: Literal["before", "during", "after"] = "before"
    move: Atom | None = None
    #: If given, it is this statement that must derive the atom.
    fired: Statement | None = None


class WitnessProgram(NamedTuple):
    text: str
    #: The statements with which the text begins.
    statements: list[Statement]
    #: How many values it leaves open.
    width: int


def count_values(manifest: Manifest, patterns: Iterable[Atom]) -> int:
    """How many values the facts that fit the patterns have between them."""
    return sum(len(facts) * len(family.value.values) for family, facts in facts_read(manifest, patterns).items())


def witness(program: WitnessProgram, seconds: float | None) -> frozenset[Atom]:
    """The witness's facts, turn and move, and the invariants broken after it. Nothing, if there is none."""
    if (atoms := _solved.get(program.text)) is None:
        found, _, errors = sandbox.run(program.text, False, seconds)
        if errors:
            raise programs.located_fault(errors, program.statements)
        if len(_solved) >= 500:
            _solved.clear()
        atoms = _solved[program.text] = frozenset(found or ())
    return atoms


@lru_cache(maxsize=64)
def witness_program(
    pack: Pack, slicer: Slicer, occasion: Occasion, conditions: tuple[Condition, ...]
) -> WitnessProgram | None:
    """A program that leaves the position open, and asks for a step from it that meets the conditions, if any could."""
    manifest, parts = pack.manifest, encoding("witnesses.lp")
    event = occasion.events[0] if occasion.events else ""
    kind = manifest.sentences.kinds[as_atom(occasion.move)[0]] if occasion.move else None
    proposing = [each for each in pack.statements if each.name == kind.within] if kind and kind.within else []
    if (fired := conditions[0].fired) and fired in proposing:  # It fires if it opens a move, which is narrower to ask.
        proposing, conditions = [fired], ()
    step, copied = slicer.slice([read for each in proposing for read in each.reads], occasion), Slice()
    players = ";".join(sorted(map(str, manifest.players_of(manifest.senders.values))))
    text = f"{{sender({players}); stated(sender)}}.\n" + (f"{event}.\n" if event else "")
    if event == "starting":
        text += f"{{stated({';'.join(manifest.facts or ['none'])})}}.\n"
    for index, condition in enumerate(conditions):
        goal, holds, when, move, fired = condition
        if fired:
            step.add(found := slicer.slice([fill(goal, {})], occasion))
            if fired not in found.statements:
                return None
            text += f"'fires :- {fired.body_text}.\n" + parts["firing"]
        elif when == "during":
            step.add(slicer.slice([(goal[0], occasion.move, *goal[2:])], occasion))
            text += f":- played(Move), {'not ' if holds else ''}{write((goal[0], 'Move', *goal[2:]))}.\n"
        elif when == "before":
            copied.add(found := _slice_for(slicer, goal, move))
            shared = {predicate(each) for each in found.inputs if each[0] not in (*TRIGGERS, "sender")}
            text += _condition_text(pack, found, condition, shared, f"'c{index}'")
        else:
            copied.add(found := _slice_for(slicer, goal, move))
            step.add(changes := slicer.slice(_effect_goals(manifest, found), occasion))
            if not changes.statements and not any(_changes_by_itself(manifest, each, event) for each in found.inputs):
                return None
            text += parts["after"] + _position_after(_sorted_facts(manifest, found.inputs), event)
            text += _condition_text(pack, found, condition, set(), AFTER)
    if kind and kind.within:
        spare = _spare_names(manifest, [*proposing, *step.statements, *copied.statements], conditions, len(kind.slots))
        text += _proposed_moves(kind, proposing, spare) + parts["move"]
    elif kind:
        text += f"'open({write((kind.id, *map(values_text, kind.domains)))}).\n" + parts["move"]
    inputs = copied.inputs | step.inputs
    if (wide := count_values(manifest, inputs)) > _WIDEST:
        raise sandbox.LimitReached(Problem("it reads too many numbers to leave them all open"))
    if any(each[0] == "on_record" for each in inputs):
        for family in (each for each in manifest.facts.values() if each.kind == "reported"):
            pool = write((family.name, *map(values_text, family.keys)))
            text += f"{{on_record({pool}); {AFTER}on_record({pool})}}.\n"
    text += f"#const 'last_turn = {manifest.calendar.last}.\n" + parts["base"]
    for family, facts in _sorted_facts(manifest, inputs).items():
        text += f"{_any_value(family, facts, '')}#show {family.name}/{family.predicate[1] - 1}.\n"
    return WitnessProgram(program_text(step.statements, pack) + text, list(step.statements), wide)


@lru_cache(maxsize=512)
def _slice_for(slicer: Slicer, goal: Atom, move: Atom | None) -> Slice:
    return slicer.slice([goal], Occasion(as_term(move), True) if move else Occasion())


def _effect_goals(manifest: Manifest, found: Slice) -> Iterable[Atom]:
    for pattern in found.inputs:
        if (family := manifest.family_of(pattern)) and family.kind == "tracked":
            yield "becomes", as_term(pattern[: len(family.keys) + 1]), ANY


def _is_reset(family: Fact, event: str) -> bool:
    return family.lasts in {"advancing": ("turn", "submission"), "submitted": ("submission",)}.get(event, ())


def _changes_by_itself(manifest: Manifest, read: Atom, event: str) -> bool:
    """Whether the event can change an input with no rule. "reporting" stands for any change to a reported fact."""
    if family := manifest.facts.get(read[0]):
        return _is_reset(family, event) or (event, family.kind) == ("reporting", "reported")
    return read[0] == "on_record" or (event, read[0]) == ("advancing", "now")


def _condition_text(pack: Pack, found: Slice, condition: Condition, shared: set[Predicate], mark: str) -> str:
    """A marked copy of the statements that a condition needs, and a constraint that it be met."""
    named = {predicate(atom) for each in found.statements for atom in (each.head, *each.reads)} - shared
    text, move = program_text(found.statements, pack, named, mark), condition.move
    text += f"{mark}considered({write(move)}). {mark}played({write(move)}).\n" if move else ""
    return f"{text}:- {'not ' if condition.holds else ''}{mark}{write(condition.goal)}.\n"


def _proposed_moves(kind: MoveKind, proposing: Iterable[Statement], spare: set[Term]) -> str:
    """The statements that derive the kind's predicate, made to open its moves, with no spare name in any slot."""
    slots = [f"'Slot{at}" for at in range(len(kind.slots))]
    move, text = write((kind.id, *slots)), ""
    for at, domain in enumerate(kind.domains):
        text += "".join(f"'fits({at},{value})." for value in domain.values if value not in spare)
    fitting = "".join(f"'fits({at},{slot})," for at, slot in enumerate(slots))
    for each in proposing:
        head = each.head_text.replace(each.name, kind.id, 1)
        text += f"'open({move}) :- {fitting} {move} = {head}, {each.body_text or '#true'}.\n"
    return text


def _spare_names(
    manifest: Manifest, statements: Sequence[Statement], conditions: Iterable[Condition], slots: int
) -> set[Term]:
    """Names that no witness needs in its move. With a map left open, the rules could propose every form of it.

    Names of the same types that the program does not mention can be swapped in any witness, unless it puts names in
    order. So as many of them as the move has slots stand for them all.
    """
    written = [each for each in statements if each.file or each.name not in manifest.types]
    if any(
        _may_order_names(each) for statement in written for formula in statement.formulas for each in formula.walk()
    ):
        return set()
    terms = [term for each in conditions for term in (each.goal, each.move)]
    terms += [(family.default,) for family in manifest.facts.values()]
    mentioned = set(re.findall(r"\w+", " ".join([*(each.text for each in written), *map(str, terms)])))
    alike = defaultdict(list)
    for name in manifest.names:
        if isinstance(name, str) and name not in mentioned:
            alike[tuple(names.holds(name) for names in (manifest.senders, *manifest.types.values()))].append(name)
    return {name for names in alike.values() for name in names[slots:]}


def _may_order_names(formula: Formula) -> bool:
    compared = zip(formula.terms, formula.relations, formula.terms[1:], strict=False)
    ordered = ({left.kind, right.kind} for left, relation, right in compared if relation.name not in ("=", "!="))
    is_extreme = any(term.name in ("#min", "#max") for term in formula.terms)
    return is_extreme or any(kinds.isdisjoint(("number", "arithmetic")) for kinds in ordered)


def _any_value(family: Fact, facts: Iterable[Atom], mark: str) -> str:
    least = 1 if not family.is_flag and (family.default is not None or family.can_be_unknown) else 0
    # One rule serves them all, since the time that clingo takes grows with the square of the number of choice rules.
    fact, free = variables(family), "".join(f"{mark}'free({write(each)})." for each in facts)
    chosen = mark + write(family.atom(fact, values_text(family.value)))
    return f"{free}{least}{{{chosen}}}1 :- {mark}'free({write(fact)}).\n"


def _position_after(read: dict[Fact, list[Atom]], event: str) -> str:
    """Rules for the facts after the step: what the step sets, and the rest as it was."""
    text = ""
    for family, facts in read.items():
        fact, default = variables(family), family.default
        name, atom = write(fact), write(family.atom(fact, "V"))
        has_default = not is_sparse(family)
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


def _sorted_facts(manifest: Manifest, patterns: Iterable[Atom]) -> dict[Fact, list[Atom]]:
    found = facts_read(manifest, patterns)
    return {family: sorted(found[family], key=write) for family in manifest.facts.values() if family in found}
