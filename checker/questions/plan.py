"""A legal way to a move, as early as the search can find, or the rule that closes it for good."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.base.terms import ANY, Atom, as_term, without_numbers
from checker.judging import wording
from checker.judging.look_ahead import Course
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import Document, FactValue, JsonFields, Violation, private, sparse
from checker.packs.fact_words import FactWords
from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name
from checker.proving.induction import persists
from checker.proving.obstacles import Need, is_counted, is_undoing, reason_pattern, to_lift
from checker.proving.search import Budget, Goal, SearchResult, assuming, next_turn, search
from checker.questions.supposing import prepared_for
from checker.solving.position import Change, Position
from checker.solving.witnesses import count_values

SECONDS = 2.0
#: About as many steps as a usual machine makes in a second. The clock is a backstop, for one this many times slower.
_STEPS_A_SECOND, _SLOWEST = 800, 10
#: The share of the budget that a proof may take before the search, and the search's share of what is left.
_PROVING_FIRST, _SEARCHING = 0.5, 0.8


class PlanStep(JsonFields):
    turn: str
    move: str
    #: Lines to put before the move, reporting the unknown facts as the plan assumes them.
    facts: tuple[str, ...] = sparse(())
    guesses: tuple[FactValue, ...] = private(())


class Assumption(NamedTuple):
    """What a plan counts on in a turn: a roll or another player's move, or the value of an unknown fact."""

    turn: str
    what: str | FactValue

    def in_words(self, words: FactWords) -> str:
        return f"{words.stated(*self.what) if isinstance(self.what, FactValue) else self.what} ({self.turn})"


class Plan(Document):
    move: str
    #: False only when proved, and None when the search gave up.
    reachable: bool | None
    turn: str | None = None
    steps: tuple[PlanStep, ...] = ()
    assumes: tuple[str, ...] = ()
    #: The rule that closes the move for good or, where the search gave up, those that forbid it now.
    violations: tuple[Violation, ...] = ()
    gave_up: str | None = sparse(None)
    warnings: tuple[str, ...] = sparse(())
    #: Whether it is proved that no way is earlier.
    earliest: bool = False
    #: Whether it counts on values for unknown facts, and which.
    depends: bool = False
    depends_on: tuple[str, ...] = sparse(())
    not_checked: tuple[str, ...] = sparse(())
    #: For a move that is illegal now, the turn in which it becomes legal if nothing more is played.
    by_waiting: str | None = sparse(None)
    assumptions: tuple[Assumption, ...] = private(())

    @property
    def waiting(self) -> list[str]:
        """A sentence on when the move becomes legal with nothing played, unless that is the way found."""
        is_news = self.by_waiting and (self.by_waiting != self.turn or self.steps[1:])
        return [f"If nothing more is played, it is legal from {turn_name(self.by_waiting or '')}."] if is_news else []

    @property
    def standing(self) -> str:
        return "depends" if self.depends else {True: "reachable", False: "unreachable", None: "no plan"}[self.reachable]

    def when(self, words: FactWords) -> str:
        """The date of a way that was found, with all that it rests on."""
        said = f"in {turn_name(self.turn or '')}"
        if self.depends:
            unknown = "; ".join(map(words.label, self.depends_on))
            said = f"on what the table has not reported ({unknown}): {said} only on the guess below"
        elif self.assumes:
            said += " if play goes as assumed below"
        return said if self.earliest else f"{said}; an earlier way is not ruled out"


class _PlannedMove(NamedTuple):
    turn: int
    move: Atom
    assumed: tuple[Change, ...] = ()


def budget_for(seconds: float) -> Budget:
    return Budget(seconds * _STEPS_A_SECOND, seconds * _SLOWEST)


def closed_for_good(
    referee: Referee, position: Position, move: Atom, budget: Budget, likely_only: bool = False
) -> Atom | None:
    """A reason against the move that is proved, within the budget, to hold here and in every later position.

    The likely ones are those that only the undoing of something could lift.
    """
    if referee.judge(position, move).verdict != "illegal":
        return None
    # A presumed move is not yet made and may never be, so only what is broken without it can close anything.
    lifts = {reason: to_lift(referee, move, as_term(reason)) for reason in referee.broken_as_it_stands(position, move)}
    for reason, needs in lifts.items():
        if not needs:
            return reason
    for reason in sorted(lifts, key=lambda each: count_values(referee.manifest, [need.fact for need in lifts[each]])):
        rule = referee.pack.rule_for(reason)
        # A missing prerequisite is there to be met, so no proof is spent on it.
        hopeless = rule.chain or likely_only and not is_undoing(referee, lifts[reason])
        # A rule on who sends the move closes nothing, since someone else may send it.
        hopeless = hopeless or any(need.fact[0] == "sender" for need in to_lift(referee, move, reason_pattern(rule)))
        if not hopeless and persists(referee, move, reason, budget):
            return reason
    return None


def plan(replay: Replay, move: Atom, seconds: float | None = None) -> Plan:
    referee, start, manifest = replay.referee, replay.position, replay.manifest
    seconds = SECONDS if seconds is None else seconds
    budget, sentence = budget_for(seconds), manifest.sentences.write(move)
    found, first = SearchResult(None, start), list[_PlannedMove]()
    reason = closed_for_good(referee, start, move, budget.share(_PROVING_FIRST), likely_only=True)
    if reason is None:
        first, found = _find_way(replay, move, budget.share(_SEARCHING), seconds)
    waited = None if reason else _first_legal(Course(replay), move)
    by_waiting = manifest.calendar.show(waited.turn) if waited and waited.turn > start.turn else None
    plays, position, timed_out, hurried = found
    if plays is None and (reason := reason or closed_for_good(referee, start, move, budget)):
        return Plan(sentence, False, violations=wording.violations(referee, [reason]), warnings=replay.warnings())
    at_its_limit = f"the search reached its limit, of about {seconds:g} s of work"
    if plays is None:
        why = at_its_limit if timed_out else "none of the moves that bear on it leads there"
        now = wording.violations(referee, referee.judge(start, move).reasons)
        return Plan(sentence, None, violations=now, gave_up=why, warnings=replay.warnings(), by_waiting=by_waiting)
    made = [_PlannedMove(play.turn, play.move) for play in plays if play.move is not None]
    way = _tidied(referee, start, [*first, *made, _PlannedMove(position.turn, move)])
    steps = tuple(_plan_step(manifest, play) for play in way)
    assumptions = tuple(_assumptions(referee, start, way))
    caveat = (f"{at_its_limit}, so there may be an earlier way",) if hurried else ()
    guessed = tuple(dict.fromkeys(manifest.path(fact) for play in way for fact, _ in play.assumed))
    return Plan(
        sentence,
        True,
        steps[-1].turn,
        steps,
        tuple(f"{each.what} ({each.turn})" for each in assumptions),
        warnings=replay.warnings() + caveat,
        earliest=way[-1].turn == start.turn,
        depends=bool(guessed),
        depends_on=guessed,
        not_checked=manifest.not_checked_for(move),
        by_waiting=by_waiting,
        assumptions=assumptions,
    )


def _find_way(replay: Replay, move: Atom, budget: Budget, seconds: float) -> tuple[list[_PlannedMove], SearchResult]:
    """Some first moves, and the search from there. Where the search alone is cut short, two short cuts are tried."""
    found = search(replay.referee, replay.position, _goal(replay.referee, move), budget)
    if found.plays is not None and not found.hurried:
        return [], found
    is_cut_short = found.timed_out or found.hurried
    chain = _along_the_chain(replay, move, budget_for(seconds / 2)) if is_cut_short else None
    ways = [([], found), chain, _on_time(replay, move, is_cut_short)]
    real = [way for way in ways if way and way[1].plays is not None]
    return min(real, key=lambda way: way[1].position.turn, default=([], found))


def _first_legal(course: Course, move: Atom) -> Position | None:
    begun = (course.begun(turn).position for turn in course.turns)
    return next((each for each in begun if course.referee.judge(each, move).verdict == "legal"), None)


def _on_time(replay: Replay, move: Atom, hurried: bool) -> tuple[list[_PlannedMove], SearchResult] | None:
    """A way that only waits, and plays the moves that fall due."""
    course = Course(replay, due_for=ANY)
    if (position := _first_legal(course, move)) is None:
        return None
    made = [_PlannedMove(*each) for each in course.played]
    is_legal = _if_all_legal(replay.referee, replay.position, [*made, _PlannedMove(position.turn, move)])
    return (made, SearchResult((), position, hurried=hurried)) if is_legal else None


def _along_the_chain(replay: Replay, move: Atom, budget: Budget) -> tuple[list[_PlannedMove], SearchResult] | None:
    """A way that plays the prerequisites one by one and searches on, for when there is too much to try."""
    referee, prepared = replay.referee, prepared_for(replay.without_results(), move)
    made = [_PlannedMove(each.turn_number, each.term) for each in prepared.results]
    if not made or _if_all_legal(referee, replay.position, made) is None:
        return None
    found = search(referee, prepared.position, _goal(referee, move), budget)
    return None if found.plays is None else (made, found._replace(hurried=True))


def _goal(referee: Referee, move: Atom) -> Goal:
    families = referee.manifest.facts

    def obstacles(position: Position) -> list[Need] | None:
        step = referee.judge(position, move)
        if step.verdict == "illegal":
            return [need for reason in step.reasons for need in to_lift(referee, move, as_term(reason))]
        duties = referee.end_submission(step.after).reasons
        if duties or assuming(referee, position, move) is None:
            return [need for reason in duties for need in to_lift(referee, "submission", as_term(reason))]
        return None

    probed: dict[tuple[Need, frozenset[Atom]], bool] = {}

    def promising(position: Position, need: Need) -> bool:
        """Whether a fact is worth changing. A number is, if one of its bounds lifts a rule."""
        step, family = referee.judge(position, move), families.get(need.fact[0])
        if step.verdict != "illegal" or family is None or not is_counted(family):
            return True
        broken = frozenset(map(without_numbers, step.reasons))
        if (need, broken) not in probed:
            ends = family.value.values[-1], family.value.values[0]
            probes = (position.changed([(fact, end) for fact in family.fitting(need.fact)], families) for end in ends)
            left = (set(map(without_numbers, referee.broken_as_it_stands(probe, move))) for probe in probes)
            probed[need, broken] = any(not broken <= rules for rules in left)
        return probed[need, broken]

    at = referee.manifest.sentences.kinds[move[0]].amount_at
    return Goal(obstacles, [need.fact for need in to_lift(referee, move, ANY)], move[at] if at else 0, promising)


def _if_all_legal(
    referee: Referee, position: Position, plays: Sequence[_PlannedMove]
) -> tuple[_PlannedMove, ...] | None:
    """The plays with the facts that they must assume, or None if they are not all legal."""
    played = []
    for turn, move, _ in plays:
        while position.turn < turn:
            if (later := next_turn(referee, position)) is None:
                return None
            position = later
        if (found := assuming(referee, position, move)) is None:
            return None
        played.append(_PlannedMove(turn, move, found[0]))
        position = referee.judge(found[1], move).after
    return None if referee.end_submission(position).reasons else tuple(played)


def _tidied(referee: Referee, start: Position, plays: list[_PlannedMove]) -> tuple[_PlannedMove, ...]:
    """The plays without idle moves and with the least amounts that will do, since the search plays the most."""
    for index in reversed(range(len(plays) - 1)):
        if _if_all_legal(referee, start, without := plays[:index] + plays[index + 1 :]) is not None:
            plays = without
    for index, (turn, move, _) in enumerate(plays[:-1]):
        kind = referee.manifest.sentences.kinds[move[0]]
        if kind.amount_at is None or referee.manifest.is_roll(move):
            continue
        amounts = range(kind.amounts[0], move[kind.amount_at] + 1)
        trials = [_PlannedMove(turn, kind.with_amount(move, amount)) for amount in amounts]

        def enough(trial: _PlannedMove, index: int = index) -> bool:
            return _if_all_legal(referee, start, [*plays[:index], trial, *plays[index + 1 :]]) is not None

        if len(trials) > 1 and enough(trials[-2]):
            least = trials[bisect_left(trials, True, key=enough)]
            plays[index] = least if enough(least) else plays[index]
    played = _if_all_legal(referee, start, plays)
    assert played is not None, "the search found a way that does not replay"
    return played


def _plan_step(manifest: Manifest, play: _PlannedMove) -> PlanStep:
    guesses = tuple(wording.fact_value(manifest, fact, value) for fact, value in play.assumed)
    lines = tuple(f"fact {each}" for each in guesses)
    return PlanStep(manifest.calendar.show(play.turn), manifest.sentences.write(play.move), lines, guesses)


def _assumptions(referee: Referee, position: Position, plays: Sequence[_PlannedMove]) -> Iterator[Assumption]:
    manifest = referee.manifest
    makers = manifest.sentences.kinds[plays[-1].move[0]].makers(plays[-1].move)
    own = frozenset(member for maker in makers for member in manifest.members(maker))

    def relied_on(moves: Sequence[Atom], turn: int) -> Iterator[Assumption]:
        others = (move for move in moves if referee.manifest.is_roll(move) or not manifest.is_made_by(move, own))
        return (Assumption(manifest.calendar.phrase(turn), manifest.sentences.write(move)) for move in others)

    for play in plays:
        while position.turn < play.turn:
            closed = referee.close(referee.end_submission(position).after)
            yield from relied_on([move for move, _ in closed.presumed], position.turn)
            position = referee.advance(closed.after).after
        yield from (
            Assumption(manifest.calendar.phrase(play.turn), each) for each in _plan_step(manifest, play).guesses
        )
        step = referee.judge(referee.after_reporting(position, play.assumed) if play.assumed else position, play.move)
        yield from relied_on([move for move, _ in step.presumed], play.turn)
        if play is not plays[-1]:
            yield from relied_on([play.move], play.turn)
        position = step.after
