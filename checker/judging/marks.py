"""The turn in which a figure reaches each level that the rules or the table have set for it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from checker.base.terms import ANY, Atom, as_atom, as_term, write
from checker.judging import wording
from checker.judging.comparing import ends_of
from checker.judging.course import Course
from checker.judging.figures import evaluate
from checker.judging.results import Plain


@dataclass(frozen=True)
class Mark(Plain):
    """A turn is None if the calendar ends first."""

    figure: str
    level: int
    #: The reported fact that gives the level, if one does.
    fact: str | None
    rule: str
    cite: str
    message: str
    #: With nothing more played or rolled.
    turn: str | None
    #: With the highest rolls, and with the lowest.
    earliest: str | None
    latest: str | None


class _Reach(NamedTuple):
    """A figure in one turn, and the most and least that a die could make of it."""

    plain: int
    most: int
    least: int


def marks_for(course: Course, figure: Atom) -> tuple[list[Mark], list[Atom]]:
    """The figure's marks, and the facts that would give more if the table reported them."""
    referee, position = course.referee, course.ended(course.now)
    manifest, about = referee.manifest, ("level_to_reach", as_term(figure))
    reach = cache(lambda turn: _reach(course, figure, turn))
    marks, unreported = [], []
    for *_, given, reason in sorted(
        (atom for atom in referee.ask(position, ((*about, ANY, ANY),)) if atom[:2] == about), key=write
    ):
        fact = None if isinstance(given, int) else as_atom(given)
        level = position.value(manifest.facts[fact[0]], fact) if fact else given
        if fact and level is None:
            unreported.append(fact)
        elif isinstance(level, int) and reach(course.now):
            said, turns = wording.violation(referee, as_atom(reason)), _turns(course, reach, level)
            path = manifest.path(fact) if fact else None
            marks.append(Mark(manifest.path(figure), level, path, said.rule, said.cite, said.message, *turns))
    unreported.sort(key=lambda fact: (fact[0], manifest.facts[fact[0]].instances.index(fact)))
    return sorted(marks, key=lambda mark: mark.level), unreported


def _reach(course: Course, figure: Atom, turn: int) -> _Reach | None:
    """None for a figure that is secret, or no number."""
    position, about = course.ended(turn), ("die_may_add", as_term(figure))
    low, high = ends_of(evaluate(course.referee, position, [figure], deciding=False)[figure])
    if low is None or high is None:
        return None
    rolls = course.referee.ask(position, ((*about, ANY),)) if turn >= course.now else ()
    shifts = [0, *(atom[2] for atom in rolls if atom[:2] == about)]
    return _Reach(low, high + max(shifts), low + min(shifts))


def _turns(course: Course, reach: Callable[[int], _Reach | None], level: int) -> list[str | None]:
    """A level that the figure stands at now is dated from when it last came up to it."""
    calendar, past = course.referee.manifest.calendar, course.closed(course.now).history

    def is_reached(turn: int, way: int = 0) -> bool:
        return (found := reach(turn)) is not None and found[way] >= level

    since = course.now
    while is_reached(since) and since - 1 in past and is_reached(since - 1):
        since -= 1
    firsts = (
        next((turn for turn in range(since, calendar.last + 1) if is_reached(turn, way)), None) for way in range(3)
    )
    return [None if turn is None else calendar.show(turn) for turn in firsts]
