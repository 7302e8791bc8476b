"""Which facts would have to change for a rule to allow a move, and which moves could change them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, fits, narrower
from checker.judging.referee import Referee, pause
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import Fact
from checker.solving.position import Position
from checker.solving.queries import Occasion

#: The events of an ordinary turn.
TURN = Occasion(events=("reporting", "submitted", "closing", "advancing"))


class Need(NamedTuple):
    """A wanted change: some fact that fits a pattern takes a value, or loses it."""

    fact: Atom
    value: Term
    present: bool


class Writer(NamedTuple):
    """A pattern of moves that can change a fact."""

    move: Atom
    #: The facts that the move's effect itself reads.
    conditions: tuple[Atom, ...]


def is_counted(family: Fact) -> bool:
    """Whether the fact always has some value, so that only its size can matter."""
    return family.default is not None and not family.is_flag


@lru_cache(maxsize=8192)
def needs_for(referee: Referee, goal: Atom, holds: bool, occasion: Occasion) -> tuple[Need, ...]:
    """The changes that could help to make a goal hold, or fail."""
    pause()
    families, found = referee.manifest.facts, []
    for pattern, present in referee.solver.slicer.helpful_inputs(goal, holds, occasion):
        if pattern[0] in ("now", "sender", "stated"):
            found.append(Need(("now" if pattern[0] == "now" else "sender",), ANY, True))
        elif family := families.get(pattern[0]):
            fact, value = pattern[: len(family.keys) + 1], "yes" if family.is_flag else pattern[-1]
            found.append(Need(fact, ANY, True) if is_counted(family) else Need(fact, value, present))
    return tuple(dict.fromkeys(found))


def to_lift(referee: Referee, subject: Atom | str, reason: Term) -> tuple[Need, ...]:
    """What could lift a violation by a move, or by "turn" or "submission". Empty if nothing ever could."""
    pause()
    if isinstance(subject, str):
        return needs_for(referee, ("violation", subject, reason), False, TURN)
    return needs_for(referee, ("violation", as_term(subject), reason), False, Occasion(as_term(subject), True))


def reason_pattern(rule: Rule) -> Term:
    return as_term((rule.id, *[ANY] * len(rule.parameters)))


def is_conceivable(referee: Referee, position: Position, move: Atom) -> bool:
    """False for a move that no position could allow, such as one on another player's target."""
    pattern = referee.manifest.sentences.kinds[move[0]].pattern
    rules = map(referee.pack.rule_for, referee.broken_as_it_stands(position, move))
    return all(to_lift(referee, pattern, reason_pattern(rule)) for rule in rules)


def is_undoing(referee: Referee, needs: Sequence[Need]) -> bool:
    """Whether the needs could be met only by the loss of a lasting fact."""
    families = referee.manifest.facts
    facts = [need for need in needs if need.fact[0] in families]
    return bool(facts) and all(not need.present and families[need.fact[0]].lasts == "lasting" for need in facts)


def is_unmet(referee: Referee, position: Position, need: Need) -> bool:
    """Whether the position does not yet meet the need."""
    pause()
    family = referee.manifest.facts.get(need.fact[0])
    if family is None or is_counted(family):
        return family is not None
    values = (position.value(family, fact) for fact in family.fitting(need.fact))
    met = [value is not None and fits(value, need.value) for value in values]
    return not all(met) if need.present else any(met)


@lru_cache(maxsize=4096)
def writers(referee: Referee, need: Need) -> tuple[tuple[Writer, ...], tuple[Need, ...]]:
    """The moves that could meet a need, and what the turn's own changes would need in order to meet it."""
    pause()
    family = referee.manifest.facts[need.fact[0]]
    goal = ("becomes", as_term(need.fact), need.value if need.present else "no" if family.is_flag else ANY)
    found = []
    for kind in referee.manifest.sentences.kinds.values():
        occasion = Occasion(as_term(kind.pattern), played=True)
        for read in referee.solver.slicer.reach(goal, occasion).inputs:
            if read[0] == "played":
                conditions = tuple(each.fact for each in needs_for(referee, goal, True, occasion))
                found.append(Writer(kind.pattern if read[1] is ANY else as_atom(read[1]), conditions))
    return tuple(found), needs_for(referee, goal, True, TURN)


def narrowed_to(need: Need, writer: Writer) -> list[Need]:
    """A need that enables a move, narrowed to where the move would have the effect wanted."""
    narrowed = [narrower(need.fact, condition) for condition in writer.conditions if fits(need.fact, condition)]
    return [need._replace(fact=fact) for fact in narrowed] or [need]
