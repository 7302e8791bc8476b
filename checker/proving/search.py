"""Looks for the earliest legal way to a goal by stepping the rules.

It works back from what stands in the way: the facts that a broken rule reads, the moves that can change those, the
rules that forbid those moves, and so on. Only such moves are tried, and positions that agree on all those facts
count as one. So every way found is real, but finding none proves nothing.
"""

from __future__ import annotations

import heapq
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from checker.files.record import Entry, Stated, Submission
from checker.judging.referee import Referee
from checker.judging.survey import Option, survey
from checker.judging.ways import ways
from checker.packs.terms import Atom, as_term
from checker.packs.vocabulary import Numbers
from checker.proving.needs import Need, Writer, is_open, to_lift, within, writers
from checker.solving.position import Change, Position
from checker.solving.programs import instances

#: The share of the time that goes to a narrow search, with no dice and only promising needs.
_NARROW = 0.7


class Play(NamedTuple):
    turn: int
    #: None only reports the facts, or begins the turn.
    move: Atom | None
    #: Unknown facts that the table is assumed to report first.
    assumed: tuple[Change, ...] = ()


class Goal(NamedTuple):
    #: What a position still needs, or None where the goal is reached.
    obstacles: Callable[[Position], list[Need] | None]
    #: Patterns of all the facts that bear on it, which other moves had better leave alone.
    reads: Sequence[Atom]
    #: An amount to keep in hand for the goal.
    reserve: int = 0
    #: Whether a need is worth following in the first, narrower search.
    promising: Callable[[Position, Need], bool] = lambda position, need: True


class Outcome(NamedTuple):
    plays: tuple[Play, ...] | None
    position: Position
    #: Whether the search stopped for time, and not for want of anything to try.
    timed_out: bool = False


def is_roll(referee: Referee, move: Atom) -> bool:
    return any(
        isinstance(domain, Numbers) and domain.die for domain in referee.manifest.sentences.kinds[move[0]].domains
    )


def assuming(referee: Referee, position: Position, move: Atom) -> tuple[tuple[Change, ...], Position] | None:
    """The facts to assume for a move to be legal, and the position with them. None if it is illegal."""
    step = referee.judge(position, move)
    if step.verdict != "depends":
        return ((), position) if step.verdict == "legal" else None
    found = ways(referee, position, move, step.deciding, most=1)
    if not found:
        return None
    assumed = tuple((condition.fact, condition.least) for condition in found[0])
    return assumed, referee.report(position, assumed)


def next_turn(referee: Referee, position: Position) -> Position | None:
    """The beginning of the next turn, if this one may close."""
    submitted = referee.end_submission(position)
    closed = referee.close(submitted.after)
    if submitted.reasons or closed.reasons or position.turn == referee.manifest.calendar.last:
        return None
    return referee.advance(closed.after).after


def submissions(plays: Iterable[Play], file: str = "") -> list[Submission]:
    """One submission for each turn, and a further one wherever facts must be reported first."""
    found: list[Submission] = []
    for turn, move, assumed in plays:
        if assumed or not found or found[-1].turn != turn:
            found.append(Submission(turn, facts=tuple(Stated(*change) for change in assumed), file=file))
        if move is not None:
            found[-1] = found[-1]._replace(moves=(*found[-1].moves, Entry(move)))
    return [each for each in found if each.moves or each.facts or each is found[-1]]


def search(referee: Referee, start: Position, goal: Goal, seconds: float) -> Outcome:
    began = time.monotonic()
    narrow = _Search(referee, goal, wide=False).run(start, began + seconds * _NARROW)
    if narrow.plays is not None:
        return narrow
    wide = _Search(referee, goal, wide=True).run(start, began + seconds)
    return wide._replace(timed_out=wide.timed_out or narrow.timed_out)


class _Search:
    def __init__(self, referee: Referee, goal: Goal, wide: bool) -> None:
        self.referee, self.goal, self.wide = referee, goal, wide
        self.families = referee.manifest.facts
        self.delicate = self._instances(goal.reads)
        self.relevant: set[Atom] = set()
        self.patterns: set[Atom] = set()
        self.expanded: list[Position] = []
        self.seen: set[object] = set()

    def _instances(self, patterns: Iterable[Atom]) -> set[Atom]:
        return {
            fact for each in patterns if each[0] in self.families for fact in instances(self.families[each[0]], each)
        }

    def _key(self, position: Position) -> object:
        held = (item for stored in position.facts.values() for item in stored.items())
        return position.turn, frozenset(item for item in held if item[0] in self.relevant)

    def run(self, start: Position, deadline: float) -> Outcome:
        if self.goal.obstacles(start) is None:
            return Outcome((), start)
        order = count()
        queue: list[tuple[int, int, int, Position, tuple[Play, ...]]] = [(start.turn, 0, next(order), start, ())]
        while queue:
            _, cost, _, position, plays = heapq.heappop(queue)
            obstacles = self.goal.obstacles(position)
            if obstacles is None:
                return Outcome(plays, position)
            if self._key(position) in self.seen:
                continue
            groups, needed = self._useful(position, obstacles)
            self.expanded.append(position)
            self.seen.add(self._key(position))
            for play, after, harm in self._successors(position, groups, needed, plays):
                if time.monotonic() > deadline:
                    return Outcome(None, start, timed_out=True)
                if self.goal.obstacles(after) is None:
                    return Outcome((*plays, play), after)
                if self._key(after) not in self.seen:
                    heapq.heappush(queue, (after.turn, cost + 1 + harm, next(order), after, (*plays, play)))
            if (later := next_turn(self.referee, position)) is not None:
                heapq.heappush(queue, (later.turn, cost, next(order), later, plays))
            if time.monotonic() > deadline:
                return Outcome(None, start, timed_out=True)
        return Outcome(None, start)

    def _useful(self, position: Position, obstacles: list[Need]) -> tuple[list[list[Option]], set[Atom]]:
        """The open moves that bear on the obstacles or on closing the turn, and the facts directly in the way."""
        referee = self.referee
        direct = [need for need in dict.fromkeys(obstacles) if self.wide or self.goal.promising(position, need)]
        duties = [
            need for reason in referee.close(position).reasons for need in to_lift(referee, "turn", as_term(reason))
        ]
        waiting = list(dict.fromkeys([*direct, *duties]))
        met, followed = set(waiting), set()
        groups: dict[Writer, list[Option]] = {}
        for need in waiting:
            if not is_open(referee, position, need):
                continue
            followed.add(need.fact)
            moves, by_itself = writers(referee, need)
            further = list(by_itself)
            for writer in moves:
                if writer in groups or not self.wide and is_roll(referee, writer.move):
                    continue
                options = survey(referee, position, [writer.move], everything=True)
                groups[writer] = [option for option in options if option.verdict != "illegal"]
                for option in options:
                    lifts = [to_lift(referee, option.move, as_term(reason)) for reason in option.reasons]
                    if option.verdict == "illegal" and all(lifts):
                        further += [each for lift in lifts for need in lift for each in within(need, writer)]
            waiting += [each for each in dict.fromkeys(further) if each not in met]
            met.update(further)
        if fresh := followed - self.patterns:
            self.patterns |= fresh
            self.relevant |= self._instances(fresh)
            self.seen = set(map(self._key, self.expanded))
        return list(groups.values()), self._instances(need.fact for need in direct)

    def _successors(
        self, position: Position, groups: list[list[Option]], needed: set[Atom], plays: tuple[Play, ...]
    ) -> Iterator[tuple[Play, Position, int]]:
        tried: set[Option] = set()
        for group in groups:
            harmless: set[object] = set()
            for option in (option for option in group if option not in tried):
                tried.add(option)
                keys = set()
                for move in self._amounts(position, option, needed, plays):
                    if (found := assuming(self.referee, position, move)) is not None:
                        step = self.referee.judge(found[1], move)
                        harm = sum(fact in self.delicate and fact not in needed for fact, _ in step.changes)
                        yield Play(position.turn, move, found[0]), step.after, len(found[0]) + harm
                        keys |= set() if harm else {self._key(step.after)}
                # Moves that differ only in what does not matter come to the same thing; the rest of them will too.
                if keys and keys <= harmless and not self.wide:
                    break
                harmless |= keys

    def _amounts(self, position: Position, option: Option, needed: set[Atom], plays: tuple[Play, ...]) -> list[Atom]:
        """Every face of a die. Of other amounts the most, the most less the goal's reserve, and once the least."""
        move, kind = option.move, self.referee.manifest.sentences.kinds[option.move[0]]
        if option.span is None:
            return [move]
        low, high = option.span
        amounts = [high, high - self.goal.reserve]
        if is_roll(self.referee, move):
            amounts = list(range(low, high + 1))
        elif Play(position.turn, move) not in plays:
            changes = self.referee.judge(position, move).changes
            if any(fact in needed and self.families[fact[0]].lasts == "lasting" for fact, _ in changes):
                amounts.append(low)
        return [kind.with_amount(move, amount) for amount in dict.fromkeys(amounts) if amount >= low]
