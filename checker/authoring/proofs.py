"""Proves a pack's invariants under every scenario and ruling, or finds a game that breaks one; and finds dead rules."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from math import inf
from multiprocessing.pool import ThreadPool
from random import Random
from typing import Literal, TypeAlias, TypeVar

from checker.authoring.cases import DATA_CHECKS, own_rules, read_cases, run_case, traced
from checker.authoring.lint.source import upstream
from checker.base.terms import ANY, Atom, fits
from checker.errors import CasusError
from checker.files.writing import write_record
from checker.judging import wording
from checker.judging.referee import Referee
from checker.judging.results import JsonFields
from checker.judging.starts import broken_invariants
from checker.packs.conditions import without_conditions
from checker.packs.manifest import CONSUMED
from checker.packs.pack import Pack
from checker.packs.rule_files import Rule
from checker.packs.statements import Statement
from checker.proving import random_games
from checker.proving.exhaustion import every_position
from checker.proving.induction import OUT_OF_TIME, Induction, can_fire, induct, invariant
from checker.proving.obstacles import needs_for
from checker.proving.search import Budget, Goal, Play, search
from checker.solving.position import Position
from checker.solving.queries import Occasion, Query

#: Random games: those that try the conditions on starts, and the most that are played to break an invariant.
_GAMES, _MOST_GAMES = 5, 200
#: The seconds that work has in which to notice that its time is up, before it is left behind.
_GRACE = 0.5
#: "sampled" is a condition on starts, which random games kept. "bounded" is neither proved nor broken.
Outcome: TypeAlias = Literal["proved", "sampled", "bounded", "unsettled", "broken"]
Done = TypeVar("Done")


class Proof(JsonFields):
    invariant: str
    text: str
    file: str
    line: int
    result: Outcome = "unsettled"
    detail: str = "The time ran out before it was proved or broken."
    #: For "bounded", the number of steps to which every game was tried.
    depth: int | None = None
    #: For "broken", a game file of legal moves that ends in the position.
    counterexample: str | None = None


def in_time(work: Callable[[], Done], budget: Budget, each_second: Callable[[], None]) -> Done | None:
    """The work's result, or None if it is late. It has a thread of its own, since not all of it can be interrupted."""
    with ThreadPool(1) as pool:
        running = pool.apply_async(work)
        try:
            while not running.ready() and budget.seconds > 0:
                running.wait(min(1, budget.seconds))
                each_second()
        finally:
            if not running.ready():
                budget.deadline = -inf
                running.wait(_GRACE)
    return running.get() if running.ready() else None


class Prover:
    """Works on one pack. It enters each result as it is found, so what it holds is true whenever it is stopped."""

    def __init__(self, pack: Pack, budget: Budget) -> None:
        self.pack, self.budget = pack, budget
        self.invariants = [rule for rule in pack.rules if any(each.name == "broken" for each in rule.statements)]
        self.proofs = {rule.id: Proof(rule.id, rule.text, rule.file, rule.line) for rule in self.invariants}
        #: The statements that are not known to fire, each "dead", "undecided" or "unsettled".
        self.idle = dict.fromkeys(self._meant_to_fire(), "unsettled")
        self.referee = lru_cache(maxsize=256)(partial(Referee, pack))

    def run(self) -> None:
        failures = self._induct(self.budget.share(2 / 3))
        for name, share in self.budget.share(2 / 3).among(failures):
            self._refute(self.pack.by_id[name], failures[name], share)
        with self.budget.share(1 / 2).enforced():
            self._sample_starts([rule for rule in self.invariants if _is_for_starts(rule)])
        if self.idle:
            self._watch_cases()
        for statement in list(self.idle):
            with self.budget.share(1 / 2).enforced() as share:
                self._try_to_fire(statement, share)

    def _enter(self, rule: Rule, result: Outcome, said: str, depth: int | None = None, game: str | None = None) -> None:
        self.proofs[rule.id] = Proof(rule.id, rule.text, rule.file, rule.line, result, said, depth, game)

    def _is(self, rule: Rule, result: Outcome) -> bool:
        return self.proofs[rule.id].result == result

    def _induct(self, budget: Budget) -> dict[str, dict[Referee, Induction]]:
        """Tries induction under each setting. Gives, for each invariant that is not proved, the settings that fail."""
        failures, needed = defaultdict[str, dict[Referee, Induction]](dict), defaultdict[str, set[str]](set)
        rules = [rule for rule in self.invariants if not _is_for_starts(rule)]
        with budget.enforced():
            for referee in map(self.referee, random_games.settings(self.pack)):
                if not rules:
                    break
                for name, result in _inductions(referee, rules, budget).items():
                    needed[name] |= result.rules
                    if result.obstacle:
                        failures[name][referee], rule = result, self.pack.by_id[name]
                        if result.obstacle == OUT_OF_TIME or self._breaks(referee, rule, ()):
                            rules.remove(rule)
            for rule in rules:
                if failed := failures.get(rule.id):
                    self._enter(rule, "bounded", f"Not proved: {next(iter(failed.values())).obstacle}.", depth=0)
                else:
                    uses = f"; it uses {', '.join(sorted(needed[rule.id]))}" if needed[rule.id] else ""
                    self._enter(rule, "proved", f"A full proof, by induction{uses}.")
        return failures

    def _refute(self, rule: Rule, failures: dict[Referee, Induction], budget: Budget) -> None:
        tried = []
        for referee, share in budget.among(failures):
            if not self._is(rule, "broken"):
                tried.append(self._search(referee, rule, failures[referee].outcome or invariant(rule).goal, share))
        if self._is(rule, "bounded"):
            depth, positions, games = min(tried)  # The setting that was searched least deeply counts.
            held = f"It holds to depth {depth} ({positions:,} positions), and in {games} random games."
            self._enter(rule, "bounded", f"{self.proofs[rule.id].detail} {held}", depth)

    def _search(self, referee: Referee, rule: Rule, goal: Atom, budget: Budget) -> tuple[int, int, int]:
        """Looks for a game that breaks the invariant, in three ways. Gives the depth, positions and games tried."""
        depth = positions = games = 0

        def is_broken(position: Position) -> bool:
            return bool(_reasons(referee, position, rule)) and not referee.end_submission(position).reasons

        with budget.share(1 / 3).enforced() as share:
            needs = list(needs_for(referee, goal, True, Occasion()))
            aimed = Goal(lambda position: None if is_broken(position) else needs, [need.fact for need in needs])
            found = search(referee, random_games.opening_position(referee), aimed, share)
            if found.plays is not None:
                self._enter_shortest(referee, rule, [*found.plays, Play(found.position.turn, None)])
        with budget.share(1 / 2).enforced():
            while games < _MOST_GAMES and not self._is(rule, "broken"):
                if plays := next((way for way, end in _random_prefixes(referee, games) if is_broken(end)), None):
                    self._enter_shortest(referee, rule, plays)
                games += 1
        with budget.enforced():
            for reached in every_position(referee, random_games.opening_position(referee)):
                if self._is(rule, "broken"):
                    break
                depth, positions = max(0, reached.steps - 1), positions + 1
                if _reasons(referee, reached.position, rule):
                    self._enter_shortest(referee, rule, reached.plays)
            else:
                depth = reached.steps
        return depth, positions, games

    def _breaks(self, referee: Referee, rule: Rule, plays: Sequence[Play]) -> bool:
        """Whether the plays break the invariant as a record, for searches take short cuts. If so, that is entered."""
        starting = _is_for_starts(rule)
        reached = random_games.last_positions(referee, plays)
        if starting:
            reached = reached[:1] if not plays or _begins_turn(plays) else []
        if reasons := next(filter(None, (_reasons(referee, position, rule) for position in reached)), []):
            detail = " ".join(wording.note(self.pack, reason) for reason in reasons)
            detail += " A start at this game's last turn would be refused." if starting else ""
            self._enter(rule, "broken", detail, game=write_record(random_games.record_of(referee, plays)))
        return bool(reasons)

    def _enter_shortest(self, referee: Referee, rule: Rule, plays: Sequence[Play]) -> None:
        with self.budget.share(1 / 2).enforced():
            if self._breaks(referee, rule, plays):
                random_games.shrunk(plays, self.pack.manifest.calendar.opening, partial(self._breaks, referee, rule))

    def _sample_starts(self, conditions: Sequence[Rule]) -> None:
        """Tries the conditions on starts: they must accept the start of every turn in some random games."""
        turns = 0
        for seed in range(_GAMES if conditions else 0):
            referee = self.referee(random_games.random_setting(self.pack, Random(seed)))
            for plays, position in _random_prefixes(referee, seed):
                turns += _begins_turn(plays)
                for rule in conditions if _begins_turn(plays) else ():
                    if not self._is(rule, "broken") and _reasons(referee, position, rule):
                        self._enter_shortest(referee, rule, plays)
        detail = f"A condition on starts, and not proved: all {turns} turns of {_GAMES} random games began within it."
        for rule in conditions:
            if not self._is(rule, "broken"):
                self._enter(rule, "sampled", detail)

    def _meant_to_fire(self) -> list[Statement]:
        """The pack's own statements, but for invariants and what serves only its data checks: those should not fire."""
        pack = self.pack
        read = {*CONSUMED, *pack.manifest.facts, *(pack.derived - upstream(pack.statements, DATA_CHECKS))}
        in_play = upstream(pack.statements, read - DATA_CHECKS)
        rules = (without_conditions(rule) for rule in own_rules(pack) if rule.id not in self.proofs)
        return [each for rule in rules for each in rule.statements if each.body_text and each.name in in_play]

    def _watch_cases(self) -> None:
        """Strikes off the statements that fire in a case. That only saves work, so `test` is left to report a fault."""
        pack, trace = traced(self.pack)
        with self.budget.share(2 / 3).enforced(), suppress(CasusError):
            for case in read_cases(pack):
                list(run_case(case, pack))
        self.idle = {statement: fate for statement, fate in self.idle.items() if statement not in trace.fired}

    def _try_to_fire(self, statement: Statement, budget: Budget) -> None:
        kept = [rule for rule in self.invariants if self._is(rule, "proved")]
        answers = (can_fire(self.referee(each), statement, kept, budget) for each in random_games.settings(self.pack))
        fires = next((answer for answer in answers if answer is not False), False)
        if fires:
            del self.idle[statement]
        elif budget.seconds > 0:
            self.idle[statement] = "dead" if fires is False else "undecided"


def _is_for_starts(rule: Rule) -> bool:
    return all(each.occasion == "starting" for each in rule.statements if each.name == "broken")


def _reasons(referee: Referee, position: Position, rule: Rule) -> list[Atom]:
    return [reason for reason in broken_invariants(referee, position, _is_for_starts(rule)) if reason[0] == rule.id]


def _inductions(referee: Referee, rules: Sequence[Rule], budget: Budget) -> dict[str, Induction]:
    """Tries each invariant by induction. A proof stands only if all the invariants that it assumes are proved."""
    opening = random_games.opening_position(referee)
    at_first = referee.solver.answer(Query((("broken", ANY),), mode="exact"), opening).possible
    results = {
        rule.id: Induction("the opening breaks it, for some values of any unknown facts")
        if any(fits(atom, invariant(rule).goal) for atom in at_first)
        else induct(referee, invariant(rule), budget.share(1 / min(len(rules), 2)), may_assume=True)
        for rule in rules
    }
    while shaky := {
        name: Induction(f"its proof needs {other}")
        for name, result in results.items()
        for other in sorted(result.assumed)
        if other not in results or results[other].obstacle
    }:
        results |= shaky
    return results


def _random_prefixes(referee: Referee, seed: int) -> Iterator[tuple[list[Play], Position]]:
    """The plays so far, and the position, at each step of a random game."""
    plays: list[Play] = []
    for position, play in random_games.playout(referee, Random(seed)):
        plays.append(play)
        yield plays, position


def _begins_turn(plays: Sequence[Play]) -> bool:
    last = plays[-1]
    return last.move is None and not last.assumed and all(play.turn < last.turn for play in plays[:-1])
