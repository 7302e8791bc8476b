"""The turns to the calendar's end if nothing more is played, and the turn in which a figure reaches each level."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, as_term
from checker.files.record import Entry
from checker.judging import wording
from checker.judging.comparison import bounds_of
from checker.judging.figures import evaluate
from checker.judging.replay import Replay
from checker.judging.results import JsonFields, private, sparse
from checker.solving.position import Position

#: A rule that has a move fall due without end would never let the turn close.
_MOST_DUE_IN_A_TURN = 20


class Course:
    """The turns to come, each worked out when it is first wanted.

    `due_for` is a pattern of figures. The moves that fall due for those figures are played as soon as they are legal.
    """

    def __init__(self, replay: Replay, due_for: Term | None = None) -> None:
        self.referee, self.now, self._due_for = replay.referee, replay.position.turn, due_for
        self.turns = range(self.now, replay.manifest.calendar.last + 1)
        #: The moves that have fallen due so far, each with its turn.
        self.played: list[tuple[int, Atom]] = []
        self._first, self._begun = replay.without_results(), dict[int, Replay]()
        self.closed = cache(lambda turn: self.begun(turn).closed().without_results())

    def begun(self, turn: int) -> Replay:
        for each in range(self.now + len(self._begun), turn + 1):
            self._begun[each] = self._with_what_is_due(self._begun.get(each - 1, self._first).ahead_to(each))
        return self._begun[turn]

    def ended(self, turn: int) -> Position:
        """The last position of any turn, one that is past included."""
        return self.closed(max(turn, self.now)).history[turn]

    def _with_what_is_due(self, replay: Replay) -> Replay:
        referee, goal = self.referee, ("falls_due", self._due_for, ANY)
        for _ in range(_MOST_DUE_IN_A_TURN if self._due_for and referee.manifest.has_marks else 0):
            moves = (referee.known_move(due) for _, _, due in referee.matching(replay.position, goal))
            move = next((each for each in moves if referee.judge(replay.position, each).verdict == "legal"), None)
            if move is None:
                break
            self.played.append((replay.position.turn, move))
            replay = replay.played(Entry(move)).without_results()
        return replay


class Dates(JsonFields):
    """The turns in which a figure reaches a level. Each is None if the calendar ends first."""

    #: The turn if nothing more is rolled.
    turn: str | None
    #: The turns with the highest rolls, and with the lowest.
    earliest: str | None
    latest: str | None
    #: Whether the figure stands at the level now.
    is_reached: bool
    #: The moves that are taken to be played as they fall due, if any are.
    moves: tuple[str, ...] = sparse(())
    turn_number: int | None = private(None)


class Mark(JsonFields):
    figure: str
    level: int
    #: The reported fact that gives the level, if one does.
    fact: str | None
    rule: str
    cite: str
    message: str
    #: The dates if nothing more is played; and, where they differ, those if moves are played as they fall due.
    dates: Dates
    on_time: Dates | None = sparse(None)


def marks_for(course: Course, figure: Atom) -> tuple[list[Mark], list[Atom]]:
    """The figure's marks, and the facts that give its levels, reported or not."""
    referee, position = course.referee, course.ended(course.now)
    manifest, levels = referee.manifest, referee.matching(position, ("level_to_reach", as_term(figure), ANY, ANY))
    plain, on_time = Track(course, figure), Track(Course(course.begun(course.now), due_for=as_term(figure)), figure)
    marks, facts = [], []
    for _, _, given, reason in levels:
        fact = None if isinstance(given, int) else as_atom(given)
        level = position.value(manifest.facts[fact[0]], fact) if fact else given
        facts += [fact] if fact else []
        if isinstance(level, int) and plain.reach(course.now):
            said, path = wording.violation(referee, as_atom(reason)), manifest.path(fact) if fact else None
            mark = Mark(manifest.path(figure), level, path, said.rule, said.cite, said.message, plain.dates(level))
            other = on_time.dates(level)
            marks.append(mark if replace(other, moves=()) == mark.dates else replace(mark, on_time=other))
    facts.sort(key=lambda fact: (fact[0], manifest.facts[fact[0]].instances.index(fact)))
    return marks, facts


class _Reach(NamedTuple):
    """A figure in one turn, and the most and least that a die could make of it."""

    plain: int
    most: int
    least: int


class Track:
    """A figure, turn by turn."""

    def __init__(self, course: Course, figure: Atom) -> None:
        self.course, self.figure, self.reach = course, figure, cache(self._reach)

    def _reach(self, turn: int) -> _Reach | None:
        """The figure in that turn, or None if it is secret or not a number."""
        referee, position = self.course.referee, self.course.ended(turn)
        low, high = bounds_of(evaluate(referee, position, [self.figure], deciding=False)[self.figure])
        if low is None or high is None:
            return None
        rolls = (
            referee.matching(position, ("die_may_add", as_term(self.figure), ANY)) if turn >= self.course.now else []
        )
        shifts = [0, *(amount for _, _, amount in rolls)]
        return _Reach(low, high + max(shifts), low + min(shifts))

    def dates(self, level: int) -> Dates:
        """When the figure reaches a level. If it is there now, the date is when it last came up to it."""
        course, manifest = self.course, self.course.referee.manifest

        def is_reached(turn: int) -> bool:
            return (reach := self.reach(turn)) is not None and reach.plain >= level

        def first_turn(value: Callable[[_Reach], int]) -> int | None:
            turns = range(since, manifest.calendar.last + 1)
            return next((turn for turn in turns if (reach := self.reach(turn)) and value(reach) >= level), None)

        since, past = course.now, course.begun(course.now).history
        while is_reached(since) and since - 1 in past and is_reached(since - 1):
            since -= 1
        plain, lucky, unlucky = (first_turn(attrgetter(name)) for name in ("plain", "most", "least"))
        turn, earliest, latest = (manifest.calendar.show(each) if each else None for each in (plain, lucky, unlucky))
        moves = (manifest.sentences.write(move) for _, move in course.played)
        return Dates(turn, earliest, latest, is_reached(course.now), tuple(dict.fromkeys(moves)), plain)
