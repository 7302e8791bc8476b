"""Shows that no single step can end a property, from any position at all within the declared bounds.

The position before the step is left open, the pack's own statements make the step, and a renamed copy of the
property reads the position after. At first every move is taken as legal. Each time the solver finds a way out, the
referee says which rule or invariant forbids it, and that one joins the program: so only what the proof needs is
ever grounded.
"""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.errors import Fault
from checker.judging.referee import Referee
from checker.judging.starts import broken_invariants
from checker.packs.rule_files import Rule
from checker.packs.statements import EVENTS, Statement, renamed
from checker.packs.terms import ANY, Atom, as_atom, as_term, fill, parse, write
from checker.packs.vocabulary import Fact, Names
from checker.solving import sandbox
from checker.solving.position import Position
from checker.solving.programs import instances, listing, located, values_text, variables
from checker.solving.slicing import Occasion, Slice

#: The most values, over all facts, that one proof leaves open.
_WIDEST = 40_000
_TURN_EVENTS = ("reporting", "submitted", "closing", "advancing")


class Property(NamedTuple):
    """That some atom fits `goal`, or that none does, with `move` under consideration."""

    goal: Atom
    holds: bool
    move: Atom | None = None


class Induction(NamedTuple):
    proved: bool
    #: The invariants that the proof takes for granted before the step.
    assumed: frozenset[str] = frozenset()
    #: The rules without which it fails.
    rules: frozenset[str] = frozenset()
    #: If not proved: why not, and the atom that a step could bring about.
    obstacle: str = ""
    outcome: Atom | None = None


def reason_pattern(rule: Rule) -> object:
    return as_term((rule.id, *[ANY] * len(rule.parameters)))


def invariant(rule: Rule) -> Property:
    return Property(("broken", reason_pattern(rule)), holds=False)


def persists(referee: Referee, move: Atom, reason: Atom, deadline: float) -> bool:
    """Whether the rule behind `reason`, once it forbids the move, does so for the rest of the game."""
    goal = ("violation", as_term(move), reason_pattern(referee.pack.rule_for(reason)))
    return induct(referee, Property(goal, True, move), deadline).proved


def induct(referee: Referee, wanted: Property, deadline: float, may_assume: bool = False) -> Induction:
    assumed: set[str] = set()
    rules: set[str] = set()
    for occasion in occasions(referee, _TURN_EVENTS):
        used: list[str] = []
        while True:
            seconds = deadline - time.monotonic()
            if seconds <= 0:
                return Induction(False, obstacle="the time ran out")
            try:
                escape = _escape(referee, wanted, occasion, used, sorted(assumed), seconds)
            except sandbox.LimitReached as limit:
                return Induction(False, obstacle=limit.problems[0].message)
            except _TooWide:
                return Induction(False, obstacle="it reads too many numbers to leave them all open")
            if escape is None:
                break
            position, move, outcome = escape
            forbidding = [rule for rule in _forbidding(referee, position, move) if rule not in used] if move else []
            impossible = {reason[0] for reason in broken_invariants(referee, position)} if may_assume else set()
            if forbidding:
                used.append(forbidding[0])
            elif impossible - assumed:
                assumed.add(min(impossible - assumed))
            else:
                step = f'"{referee.manifest.sentences.write(move)}"' if move else f"the event {occasion.events[0]}"
                return Induction(False, obstacle=f"{step} ends it in some position, reachable or not", outcome=outcome)
        rules.update(used)
    return Induction(True, frozenset(assumed), frozenset(rules))


def can_fire(referee: Referee, statement: Statement, invariants: Sequence[Rule], seconds: float) -> bool | None:
    """Whether a statement's body can hold in a position that keeps the invariants. None if that cannot be told."""
    undecided = False
    for occasion in (Occasion(), *occasions(referee, EVENTS)):
        found = referee.slicer.slice([fill(statement.head, {})], occasion)
        if statement not in found.statements:
            continue
        if not statement.body_text or "previous" in {read[0] for read in found.inputs}:
            return True
        text = listing(found.statements) + f"_fires :- {statement.body_text}.\n:- not _fires.\n"
        text += _happening(referee, occasion) + "{stated(" + ";".join(referee.manifest.facts or ["none"]) + ")}.\n"
        inputs = dict(found.inputs)
        for index, rule in enumerate(() if "starting" in occasion.events else invariants):
            kept = _slice(referee, invariant(rule))
            text += _copy(kept, invariant(rule), f"_{index}", ()) + f":- not _kept_{index}.\n"
            inputs |= kept.inputs
        try:
            if _solve(text + _opened(referee, inputs), seconds) is not None:
                return True
        except (_TooWide, sandbox.LimitReached):
            undecided = True
    return None if undecided else False


def occasions(referee: Referee, events: Iterable[str]) -> Iterator[Occasion]:
    for kind in referee.manifest.sentences.kinds.values():
        yield Occasion(as_term(kind.pattern), played=True)
    for event in events:
        yield Occasion(events=(event,))


class _TooWide(Exception):
    pass


@lru_cache(maxsize=512)
def _slice(referee: Referee, wanted: Property) -> Slice:
    return referee.slicer.slice([wanted.goal], Occasion(as_term(wanted.move) if wanted.move else None))


def _escape(
    referee: Referee, wanted: Property, occasion: Occasion, rules: Sequence[str], assumed: Sequence[str], seconds: float
) -> tuple[Position, Atom | None, Atom | None] | None:
    """A position with the property and a step from it that ends the property, if there is one."""
    families, by_id = referee.manifest.facts, referee.pack.by_id
    after = _slice(referee, wanted)
    read = [families[name] for name in dict.fromkeys(pattern[0] for pattern in after.inputs) if name in families]
    changes = [
        ("becomes", as_term(pattern[: len(families[pattern[0]].keys) + 1]), ANY)
        for pattern in after.inputs
        if pattern[0] in families and families[pattern[0]].kind == "tracked"
    ]
    step = referee.slicer.slice(changes, occasion)
    event = occasion.events[0] if occasion.events else None
    reset = {"advancing": referee.for_the_turn, "submitted": referee.for_the_submission}.get(event or "", frozenset())
    moves_on = event == "advancing" and any(pattern[0] == "now" for pattern in after.inputs)
    by_itself = any(family.name in reset or event == "reporting" and family.kind == "reported" for family in read)
    if not (step.statements or moves_on or by_itself):
        return None
    bans = [("violation", occasion.move, reason_pattern(by_id[rule])) for rule in rules]
    step.add(referee.slicer.slice(bans, occasion))
    inputs = step.inputs | after.inputs
    text = listing(step.statements) + _happening(referee, occasion) + "".join(f":- {write(ban)}.\n" for ban in bans)
    for index, before in enumerate([wanted, *(invariant(by_id[rule]) for rule in assumed)]):
        inputs |= _slice(referee, before).inputs
        text += _copy(_slice(referee, before), before, f"_{index}", ()) + f":- not _kept_{index}.\n"
    text += _copy(after, wanted, "_z", ["now", *(family.name for family in read)]) + ":- _kept_z.\n"
    text += (
        f"now_z(T+1) :- now(T).\n:- now({referee.manifest.calendar.last}).\n" if moves_on else "now_z(T) :- now(T).\n"
    )
    text += "".join(_frame(family, _facts_of(family, after.inputs), family.name in reset) for family in read)
    atoms = _solve(text + _opened(referee, inputs) + "#show now/1. #show played/1. #show broken_z/1.", seconds)
    return None if atoms is None else _read_escape(referee, atoms, wanted)


def _copy(found: Slice, wanted: Property, suffix: str, also: Iterable[str]) -> str:
    """The property under names of its own. `_kept` with the suffix holds when the property does."""
    shared = {pattern[0] for pattern in found.inputs} - {"considered", "sender", *also}
    named = {atom[0] for statement in found.statements for atom in (statement.head, *statement.reads)}
    text = listing(found.statements) + f"_kept :- {'' if wanted.holds else 'not '}{write(wanted.goal)}.\n"
    text += f"considered({write(wanted.move)}).\n" if wanted.move else ""
    return renamed(text, (named | {wanted.goal[0], "considered", "_kept"}) - shared, suffix)


def _happening(referee: Referee, occasion: Occasion) -> str:
    if occasion.move is None:
        return "".join(f"{event}.\n" for event in occasion.events)
    kind = referee.manifest.sentences.kinds[as_atom(occasion.move)[0]]
    slots = (
        f"({';'.join(map(str, domain.values))})" if isinstance(domain, Names) else f"({domain.low}..{domain.high})"
        for domain in kind.domains
    )
    senders = ";".join(map(str, referee.manifest.senders.values))
    return f"1{{played({write((kind.id, *slots))})}}1.\nconsidered(M) :- played(M).\n{{sender({senders})}}.\n"


def _facts_of(family: Fact, patterns: Iterable[Atom]) -> list[Atom]:
    return sorted({fact for pattern in patterns if pattern[0] == family.name for fact in instances(family, pattern)})


def width(referee: Referee, patterns: Iterable[Atom]) -> int:
    """How many values a proof must leave open for the facts that fit these patterns."""
    families = referee.manifest.facts
    read = [families[name] for name in {pattern[0] for pattern in patterns} if name in families]
    return sum(len(_facts_of(family, patterns)) * len(family.value.values) for family in read)


def _any_value(family: Fact, facts: Iterable[Atom], suffix: str = "") -> str:
    least = int(family.default is not None or family.kind == "reported")
    atoms = [(family.name + suffix, *fact[1:]) for fact in facts]
    if family.is_flag:
        return "".join(f"{{{write(atom)}}}.\n" for atom in atoms)
    return "".join(f"{least}{{{write((*atom, values_text(family)))}}}1.\n" for atom in atoms)


def _opened(referee: Referee, patterns: Iterable[Atom]) -> str:
    if width(referee, patterns) > _WIDEST:
        raise _TooWide
    names = {pattern[0] for pattern in patterns}
    text = f"1{{now(1..{referee.manifest.calendar.last})}}1.\n"
    for family in referee.manifest.facts.values():
        if family.name in names:
            text += _any_value(family, _facts_of(family, patterns))
            text += f"#show {family.name}/{len(family.keys) + (not family.is_flag)}.\n"
    return text


def _frame(family: Fact, facts: list[Atom], reset: bool) -> str:
    """The family after the step: what the step sets, and the rest as it was. The table may report anything."""
    if family.kind == "reported":
        return _any_value(family, facts, "_z")
    fact = variables(family)
    name, after = write(fact), (f"{family.name}_z", *fact[1:])
    if reset:
        blank = family.is_flag and family.default != "yes" or family.default is None
        value = () if family.is_flag else (family.default,)
        return "" if blank else "".join(f"{write((after[0], *each[1:], *value))}.\n" for each in facts)
    cleared = f"becomes({name},(none;unknown))"
    if family.is_flag:
        text = f"{write(after)} :- becomes({name},yes).\n{write(after)} :- {name}, not becomes({name},_).\n"
        return text + (f"{write(after)} :- {cleared}.\n" if family.default == "yes" else "")
    text = f"{write((*after, 'V'))} :- becomes({name},V), V != none, V != unknown.\n"
    text += f"{write((*after, 'V'))} :- {write((*fact, 'V'))}, not becomes({name},_).\n"
    return text + (f"{write((*after, family.default))} :- {cleared}.\n" if family.default is not None else "")


_solved: dict[str, tuple[Atom, ...] | None] = {}


def _solve(text: str, seconds: float) -> tuple[Atom, ...] | None:
    """Most programs are the same under every scenario and ruling, so the answers are kept."""
    if text not in _solved:
        atoms, _, errors = sandbox.run(text, False, seconds)
        if errors:
            raise Fault(*located(errors, ()))
        if len(_solved) >= 500:
            _solved.clear()
        _solved[text] = None if atoms is None else tuple(as_atom(parse(atom)) for atom in atoms)
    return _solved[text]


def _read_escape(
    referee: Referee, atoms: Sequence[Atom], wanted: Property
) -> tuple[Position, Atom | None, Atom | None]:
    families = referee.manifest.facts
    facts = [(a, "yes") if families[a[0]].is_flag else (a[:-1], a[-1]) for a in atoms if a[0] in families]
    turn = next(atom[1] for atom in atoms if atom[0] == "now")
    move = next((as_atom(atom[1]) for atom in atoms if atom[0] == "played"), None)
    rule = as_atom(wanted.goal[-1])[0]
    outcome = next((("broken", a[1]) for a in atoms if a[0] == "broken_z" and as_atom(a[1])[0] == rule), None)
    return Position(turn, {}).changed(facts, families), move, outcome


def _forbidding(referee: Referee, position: Position, move: Atom) -> list[str]:
    """The rules that the move breaks in exactly this position, the one that reads least first."""
    broken = {reason[0] for reason in referee.broken_as_it_stands(position, move)}
    kind = Occasion(as_term(referee.manifest.sentences.kinds[move[0]].pattern))

    def cost(rule: str) -> tuple[int, str]:
        goal = ("violation", kind.move, reason_pattern(referee.pack.by_id[rule]))
        return width(referee, referee.slicer.slice([goal], kind).inputs), rule

    return sorted(broken, key=cost)
