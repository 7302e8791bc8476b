"""Looks for the earliest legal way to a goal by stepping the rules, within a budget of steps."""

from __future__ import annotations

import heapq
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from math import inf
from typing import NamedTuple, TypeAlias, TypeVar

from checker.base.terms import ANY, Atom, Term, as_term, fits
from checker.judging.legal_moves import Option, legal_moves, ways_to_be_legal
from checker.judging.referee import Referee, Step, pausing_with
from checker.proving.obstacles import Need, Writer, is_counted, is_unmet, narrowed_to, to_lift, writers
from checker.solving.position import Change, Position

#: The searches, in order: whether it is wide, how many positions it tries a turn, and its share of what is left of the
#: budget. One that is not wide rolls no dice, follows only promising needs and takes no detours.
_STAGES = ((False, None, 0.5), (False, 8, 0.8), (True, None, 1.0))
#: In a search of few positions, the cost of disturbing a fact that the goal reads.
_HARM = 3
#: How many patterns of one kind of move are listed one by one.
_SINGLY = 3
Job = TypeVar("Job")


class BudgetSpent(Exception):
    """A search has used all its steps or all its time."""


class Budget:
    """The steps and the time that are left. With `inf` steps, only the time counts."""

    def __init__(self, steps: float, seconds: float, whole: Budget | None = None) -> None:
        self.steps, self.deadline, self.whole = steps, time.monotonic() + seconds, whole

    @property
    def seconds(self) -> float:
        return self.deadline - time.monotonic()

    def share(self, fraction: float) -> Budget:
        """Part of what is left. What it spends is spent of this budget too."""
        return Budget(self.steps * fraction, self.seconds * (fraction if self.steps == inf else 1), self)

    def among(self, jobs: Collection[Job]) -> Iterator[tuple[Job, Budget]]:
        """Each job with a share of what those before it have left. Of many jobs, the first get more than the rest."""
        for done, job in enumerate(jobs):
            yield job, self.share(1 / min(len(jobs) - done, done + 3))

    @contextmanager
    def enforced(self) -> Iterator[Budget]:
        """Leaves the block, at its next question to the rules, once the time is up."""
        with suppress(BudgetSpent), pausing_with(lambda: self.spend(0)):
            yield self

    def spend(self, steps: float = 1) -> None:
        if steps > self.steps or self.seconds <= 0:
            raise BudgetSpent
        self.steps -= steps
        if self.whole:
            self.whole.spend(min(steps, self.whole.steps))


class Play(NamedTuple):
    """One step of a game that a search has made."""

    turn: int
    #: None only reports the facts, or begins the turn.
    move: Atom | None
    #: Unknown facts that the table is assumed to report first.
    assumed: tuple[Change, ...] = ()
    #: The senders of its submission, and whether it begins a new one even after a play of the same senders.
    senders: tuple[Term, ...] = ()
    begins: bool = False


#: A play, or just its turn, its move and the facts that it assumes.
Played: TypeAlias = Play | tuple[int, Atom, tuple[Change, ...]]


class Goal(NamedTuple):
    #: What a position still needs, or None where the goal is reached.
    obstacles: Callable[[Position], list[Need] | None]
    #: Patterns of all the facts that bear on it, which other moves had better leave alone.
    reads: Sequence[Atom]
    #: An amount to keep in hand for the goal.
    reserve: int = 0
    #: Whether a need is worth following in the first, narrower search.
    promising: Callable[[Position, Need], bool] = lambda position, need: True


class SearchResult(NamedTuple):
    plays: tuple[Play, ...] | None
    position: Position
    #: Whether the search stopped for its budget, and not for want of anything to try.
    timed_out: bool = False
    #: Whether the budget ran out before every earlier turn was searched, so that a sooner way may exist.
    hurried: bool = False


def assuming(referee: Referee, position: Position, move: Atom) -> tuple[tuple[Change, ...], Position] | None:
    """The facts to assume for a move to be legal, and the position with them. None if it is illegal."""
    step = referee.judge(position, move)
    if step.verdict != "depends":
        return ((), position) if step.verdict == "legal" else None
    found = ways_to_be_legal(referee, position, move, step.deciding, most=1)
    if not found:
        return None
    assumed = tuple((condition.fact, condition.least) for condition in found[0])
    return assumed, referee.after_reporting(position, assumed, (), [move])


def ending(referee: Referee, position: Position, plays: Sequence[Played]) -> Step:
    """The end of the submission that these plays leave in hand. It names no sender, so it is from their makers."""
    in_hand: list[Atom] = []
    for turn, move, assumed, *_ in plays:
        if turn != position.turn:
            continue
        if assumed:  # Facts begin a new submission.
            in_hand.clear()
        if move:
            in_hand.append(move)
    return referee.end_submission(position, (), in_hand)


def next_turn(referee: Referee, position: Position, plays: Sequence[Played]) -> Position | None:
    """The beginning of the next turn, if the submission in hand may end and this turn may close."""
    submitted = ending(referee, position, plays)
    return None if submitted.reasons else turn_after(referee, submitted.after)


def turn_after(referee: Referee, position: Position) -> Position | None:
    closed = referee.close(position)
    if closed.reasons or position.turn == referee.manifest.calendar.last:
        return None
    return referee.advance(closed.after).after


def search(referee: Referee, start: Position, goal: Goal, budget: Budget) -> SearchResult:
    stopped_in = None
    for wide, beam, share in _STAGES:
        if beam and stopped_in is None:
            continue
        stage = _GoalSearch(referee, goal, wide, beam, budget.share(share))
        try:
            stage.run(start)
        except BudgetSpent:
            stopped_in = stopped_in or stage.turn
        if found := stage.best:
            return found._replace(hurried=stopped_in is not None and stopped_in < found.position.turn)
    return SearchResult(None, start, timed_out=stopped_in is not None)


class _GoalSearch:
    def __init__(self, referee: Referee, goal: Goal, wide: bool, beam: int | None, budget: Budget) -> None:
        self.referee, self.goal, self.wide, self.beam, self.budget = referee, goal, wide, beam, budget
        #: The turn being searched, and the earliest way found.
        self.turn = 1
        self.best: SearchResult | None = None
        self.families = referee.manifest.facts
        self.goal_facts = self._instances(goal.reads)
        #: The facts that tell two positions apart, and the patterns from which they came.
        self.relevant: set[Atom] = set()
        self.patterns: set[Atom] = set()
        self.expanded: list[Position] = []
        self.seen: set[object] = set()
        #: All the moves of some kinds, in the position being expanded.
        self.kinds_listed: dict[str, list[Option]] = {}

    def _instances(self, patterns: Iterable[Atom]) -> set[Atom]:
        return {fact for each in patterns if each[0] in self.families for fact in self.families[each[0]].fitting(each)}

    def _key(self, position: Position) -> object:
        held = (item for stored in position.facts.values() for item in stored.items())
        return position.turn, frozenset(item for item in held if item[0] in self.relevant)

    def run(self, start: Position) -> None:
        """Finds a way that ends as the next turn begins, if one turns up, and then any that ends a turn sooner."""
        if self.goal.obstacles(start) is None:
            self.best = SearchResult((), start)
            return
        order, end = count(), self.referee.manifest.calendar.last + 1
        queue: list[tuple[int, int, int, Position, tuple[Play, ...]]] = [(start.turn, 0, next(order), start, ())]
        tried: Counter[int] = Counter()
        while queue and queue[0][0] < end:
            self.turn, cost, _, position, plays = heapq.heappop(queue)
            if self._key(position) in self.seen or tried[self.turn] == self.beam:
                continue
            self.budget.spend(3)
            tried[self.turn] += 1
            groups, needed = self._useful_moves(position, self.goal.obstacles(position) or [])
            self.expanded.append(position)
            self.seen.add(self._key(position))
            for play, after, harm in self._successors(position, groups, needed, plays):
                self.budget.spend(1)
                if self.goal.obstacles(after) is None:
                    self.best = SearchResult((*plays, play), after)
                    return
                if self._key(after) not in self.seen:
                    # With few positions to try, the best are those in which the most has been done harmlessly.
                    price = _HARM * harm - 1 if self.beam else harm + 1
                    heapq.heappush(queue, (after.turn, cost + price, next(order), after, (*plays, play)))
            if position.turn + 1 < end and (later := next_turn(self.referee, position, plays)) is not None:
                if self.goal.obstacles(later) is None:
                    self.best, end = SearchResult(plays, later), later.turn
                heapq.heappush(queue, (later.turn, cost, next(order), later, plays))

    def _useful_moves(self, position: Position, obstacles: list[Need]) -> tuple[list[list[Option]], set[Atom]]:
        """The available moves that bear on the obstacles or on closing the turn, and the facts directly in the way."""
        referee = self.referee
        direct = [need for need in dict.fromkeys(obstacles) if self.wide or self.goal.promising(position, need)]
        unmet = referee.close(position).reasons
        duties = [need for reason in unmet for need in to_lift(referee, "turn", as_term(reason))]
        waiting = list(dict.fromkeys([*direct, *duties]))
        met, followed = set(waiting), set()
        listed: dict[Writer, list[Option]] = {}
        self.kinds_listed = {}
        for need in waiting:
            if not is_unmet(referee, position, need):
                continue
            followed.add(need.fact)
            further = self._follow_need(position, need, listed)
            waiting += [each for each in dict.fromkeys(further) if each not in met]
            met.update(further)
        if fresh := followed - self.patterns:
            self.patterns |= fresh
            self.relevant |= self._instances(fresh)
            self.seen = set(map(self._key, self.expanded))
        groups = [[option for option in options if option.verdict != "illegal"] for options in listed.values()]
        return groups, self._instances(need.fact for need in direct)

    def _follow_need(self, position: Position, need: Need, listed: dict[Writer, list[Option]]) -> list[Need]:
        """Add to `listed` the moves that could meet a need, and give what they need in turn."""
        moves, by_itself = writers(self.referee, need)
        moves = tuple(writer for writer in moves if self.wide or not self.referee.manifest.is_roll(writer.move))
        for writer in moves:
            if writer not in listed:
                listed[writer] = self._options(position, writer.move, listed)
        if not self.wide and any(self._meets(position, option, need) for each in moves for option in listed[each]):
            return list(by_itself)
        return [*by_itself, *(each for writer in moves for each in self._enabling(writer, listed[writer]))]

    def _options(self, position: Position, pattern: Atom, listed: dict[Writer, list[Option]]) -> list[Option]:
        """Where many moves of one kind are wanted, it is cheaper to list them all at once."""
        if sum(each.move[0] == pattern[0] for each in listed) < _SINGLY:
            self.budget.spend(2)
            return legal_moves(self.referee, position, [pattern], everything=True)
        kind = self.referee.manifest.sentences.kinds[pattern[0]]
        if kind.id not in self.kinds_listed:
            self.budget.spend(2 * _SINGLY)
            self.kinds_listed[kind.id] = legal_moves(self.referee, position, [kind.pattern], everything=True)
        return [option for option in self.kinds_listed[kind.id] if fits(option.move, kind.with_amount(pattern, ANY))]

    def _meets(self, position: Position, option: Option, need: Need) -> bool:
        """Whether a move meets the need outright, so that a longer way to it would be a detour."""
        if option.verdict != "legal" or is_counted(self.families[need.fact[0]]):
            return False
        return not is_unmet(self.referee, self.referee.judge(position, option.move).after, need)

    def _enabling(self, writer: Writer, options: list[Option]) -> Iterator[Need]:
        """What would make these moves legal, without assuming anything that bears on the goal."""
        if self.referee.manifest.sentences.kinds[writer.move[0]].within:
            # Those that the rules do not yet propose are not listed, so they have no reasons to go by.
            yield from (each for need in to_lift(self.referee, writer.move, ANY) for each in narrowed_to(need, writer))
        for option in options:
            if option.verdict == "illegal" or not self.goal_facts.isdisjoint(option.deciding):
                lifts = [to_lift(self.referee, option.move, as_term(reason)) for reason in option.reasons]
                if all(lifts):
                    yield from (each for lift in lifts for need in lift for each in narrowed_to(need, writer))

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
                        harm = sum(fact in self.goal_facts and fact not in needed for fact, _ in step.changes)
                        yield Play(position.turn, move, found[0]), step.after, len(found[0]) + harm
                        if not harm:
                            keys.add(self._key(step.after))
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
        if self.referee.manifest.is_roll(move):
            amounts = list(range(low, high + 1))
        elif Play(position.turn, move) not in plays:
            changes = self.referee.judge(position, move).changes
            if any(fact in needed and self.families[fact[0]].lasts == "lasting" for fact, _ in changes):
                amounts.append(low)
        return [kind.with_amount(move, amount) for amount in dict.fromkeys(amounts) if amount >= low]
