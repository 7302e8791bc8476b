"""A legal way to a move, as early as the search can find, or the rule that closes it for good."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from checker.base.terms import ANY, Atom, as_term, without_numbers
from checker.judging import wording
from checker.judging.look_ahead import Course
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import Document, JsonFields, Violation, private, sparse
from checker.packs.pack import Manifest
from checker.proving.induction import persists
from checker.proving.obstacles import Need, is_counted, is_undoing, reason_pattern, to_lift
from checker.proving.search import Budget, Goal, assuming, ending, next_turn, search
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
    facts_in_words: tuple[str, ...] = private(())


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
    assumes_in_words: tuple[str, ...] = private(())

    @property
    def standing(self) -> str:
        return "depends" if self.depends else {True: "reachable", False: "unreachable", None: "no plan"}[self.reachable]


class _PlannedMove(NamedTuple):
    turn: int
    move: Atom
    assumed: tuple[Change, ...] = ()


_Way: TypeAlias = list[_PlannedMove]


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
    reason = closed_for_good(referee, start, move, budget.share(_PROVING_FIRST), likely_only=True)
    way, is_cut_short = (None, False) if reason else _find_way(replay, move, budget.share(_SEARCHING), seconds)
    if not way and (reason := reason or closed_for_good(referee, start, move, budget)):
        return Plan(sentence, False, violations=wording.violations(referee, [reason]), warnings=replay.warnings())
    waited = _first_legal(Course(replay), move)
    by_waiting = manifest.calendar.show(waited) if waited and waited > start.turn else None
    at_its_limit = f"the search reached its limit, of about {seconds:g} s of work"
    if not way:
        why = at_its_limit if is_cut_short else "none of the moves that bear on it leads there"
        now = wording.violations(referee, referee.judge(start, move).reasons)
        return Plan(sentence, None, violations=now, gave_up=why, warnings=replay.warnings(), by_waiting=by_waiting)
    way = _tidied(referee, start, way)
    assumptions = [(manifest.calendar.phrase(turn), *said) for turn, said in _assumptions(referee, start, way)]
    guessed = tuple(dict.fromkeys(manifest.path(fact) for play in way for fact, _ in play.assumed))
    return Plan(
        sentence,
        True,
        manifest.calendar.show(way[-1].turn),
        tuple(_plan_step(manifest, play) for play in way),
        tuple(f"{exact} ({turn})" for turn, exact, _ in assumptions),
        warnings=replay.warnings() + ((f"{at_its_limit}, so there may be an earlier way",) if is_cut_short else ()),
        earliest=way[-1].turn == start.turn,
        depends=bool(guessed),
        depends_on=guessed,
        not_checked=manifest.not_checked_for(move),
        by_waiting=by_waiting,
        assumes_in_words=tuple(f"{in_words} ({turn})" for turn, _, in_words in assumptions),
    )


def _find_way(replay: Replay, move: Atom, budget: Budget, seconds: float) -> tuple[_Way | None, bool]:
    """The earliest way found, and whether the search was cut short. Where it falls short, two short cuts are tried."""
    way, is_cut_short = _searched(replay, move, budget)
    if way and not is_cut_short:
        return way, False
    chain = _along_the_chain(replay, move, budget_for(seconds / 2)) if is_cut_short else None
    ways = filter(None, [way, chain, _on_time(replay, move)])
    return min(ways, key=lambda each: each[-1].turn, default=None), is_cut_short


def _searched(replay: Replay, move: Atom, budget: Budget) -> tuple[_Way | None, bool]:
    plays, end, timed_out, hurried = search(replay.referee, replay.position, _goal(replay.referee, move), budget)
    made = [_PlannedMove(play.turn, play.move) for play in plays or () if play.move is not None]
    return None if plays is None else [*made, _PlannedMove(end.turn, move)], timed_out or hurried


def _first_legal(course: Course, move: Atom) -> int | None:
    verdicts = ((turn, course.referee.judge(course.begun(turn).position, move).verdict) for turn in course.turns)
    return next((turn for turn, verdict in verdicts if verdict == "legal"), None)


def _on_time(replay: Replay, move: Atom) -> _Way | None:
    """A way that only waits, and plays the moves that fall due."""
    course = Course(replay, due_for=ANY)
    if (turn := _first_legal(course, move)) is None:
        return None
    way = [_PlannedMove(*each) for each in (*course.played, (turn, move))]
    return _if_all_legal(replay.referee, replay.position, way)


def _along_the_chain(replay: Replay, move: Atom, budget: Budget) -> _Way | None:
    """A way that plays the prerequisites one by one and searches on, for when there is too much to try."""
    prepared = prepared_for(replay.without_results(), move)
    made = [_PlannedMove(each.turn_number, each.term) for each in prepared.results]
    rest = _searched(prepared, move, budget)[0] if _if_all_legal(replay.referee, replay.position, made) else None
    return rest and made + rest


def _goal(referee: Referee, move: Atom) -> Goal:
    families = referee.manifest.facts

    def obstacles(position: Position) -> list[Need] | None:
        step = referee.judge(position, move)
        if step.verdict == "illegal":
            return [need for reason in step.reasons for need in to_lift(referee, move, as_term(reason))]
        duties = referee.end_submission(step.after, (), [move]).reasons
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


def _if_all_legal(referee: Referee, position: Position, plays: _Way) -> _Way | None:
    """The plays with the facts that they must assume, or None if they are not all legal."""
    played: _Way = []
    for turn, move, _ in plays:
        while position.turn < turn:
            if (later := next_turn(referee, position, played)) is None:
                return None
            position = later
        if (found := assuming(referee, position, move)) is None:
            return None
        played.append(_PlannedMove(turn, move, found[0]))
        position = referee.judge(found[1], move).after
    return None if ending(referee, position, played).reasons else played


def _tidied(referee: Referee, start: Position, plays: _Way) -> _Way:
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


def _guesses(manifest: Manifest, play: _PlannedMove) -> list[tuple[str, str]]:
    """Each fact that a play assumes, by its path and in words."""
    values = (wording.fact_value(manifest, fact, value) for fact, value in play.assumed)
    return [(str(each), manifest.fact_words.stated(*each)) for each in values]


def _plan_step(manifest: Manifest, play: _PlannedMove) -> PlanStep:
    guesses = _guesses(manifest, play)
    lines, in_words = tuple(f"fact {exact}" for exact, _ in guesses), tuple(said for _, said in guesses)
    return PlanStep(manifest.calendar.show(play.turn), manifest.sentences.write(play.move), lines, in_words)


def _assumptions(referee: Referee, position: Position, plays: _Way) -> Iterator[tuple[int, tuple[str, str]]]:
    """What a plan counts on in each turn, exactly and in words: a roll, another player's move, or an unknown fact."""
    manifest, write = referee.manifest, referee.manifest.sentences.write
    makers = manifest.sentences.kinds[plays[-1].move[0]].makers(plays[-1].move)
    own = frozenset(member for maker in makers for member in manifest.members(maker))

    def relied_on(moves: Iterable[Atom], turn: int) -> Iterator[tuple[int, tuple[str, str]]]:
        others = (move for move in moves if manifest.is_roll(move) or not manifest.is_made_by(move, own))
        return ((turn, (write(move), write(move))) for move in others)

    for play in plays:
        while position.turn < play.turn:
            closed = referee.close(ending(referee, position, plays).after)
            yield from relied_on([move for move, _ in closed.presumed], position.turn)
            position = referee.advance(closed.after).after
        yield from ((play.turn, each) for each in _guesses(manifest, play))
        position = referee.after_reporting(position, play.assumed, (), [play.move]) if play.assumed else position
        step = referee.judge(position, play.move)
        yield from relied_on([move for move, _ in step.presumed], play.turn)
        if play is not plays[-1]:
            yield from relied_on([play.move], play.turn)
        position = step.after
