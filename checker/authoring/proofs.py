"""Proves a pack's invariants under every scenario and ruling, or finds a game that breaks one."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf
from random import Random
from typing import Literal

from checker.authoring.cases import own_rules, read_cases, run_traced
from checker.base.terms import ANY, Atom, fits
from checker.errors import BadInput
from checker.files.writing import write_record
from checker.judging import wording
from checker.judging.referee import Referee, referee_for
from checker.judging.results import JsonFields
from checker.judging.starts import broken_invariants
from checker.packs.pack import Pack
from checker.packs.rule_files import Rule
from checker.packs.statements import Statement
from checker.proving.exhaustion import exhaust
from checker.proving.induction import Induction, broken_pattern, can_fire, induct
from checker.proving.obstacles import needs_for
from checker.proving.random_games import last_positions, opening_position, playout, record_of, settings, shrunk
from checker.proving.search import Budget, Goal, Play, search
from checker.solving.position import Position
from checker.solving.queries import Occasion, Query
from checker.solving.witnesses import Condition

#: Random games: those that try the conditions on starts, and the most that are played to break an invariant.
_GAMES, _MOST_GAMES = 5, 200


class Proof(JsonFields):
    invariant: str
    text: str
    file: str
    line: int
    #: "bounded" is neither proved nor broken. "sampled" is a condition on starts, which random games kept.
    result: Literal["proved", "broken", "bounded", "sampled"]
    detail: str
    #: For "bounded", the number of steps to which every game was tried.
    depth: int | None = None
    #: For "broken", a game file of legal moves that ends in the position.
    counterexample: str | None = None


def prove(pack: Pack, seconds: float) -> list[Proof]:
    """Tries every invariant. Under each setting it gets `seconds` to be proved, and as long again to be broken."""
    referees = [referee_for(pack, setting) for setting in settings(pack)]
    invariants = [rule for rule in pack.rules if any(each.head[0] == "broken" for each in rule.statements)]
    lasting = [rule for rule in invariants if not _is_for_starts(rule)]
    found: dict[str, Proof] = {}
    needed: dict[str, set[str]] = {rule.id: set() for rule in lasting}
    for referee in referees:
        unbroken = [rule for rule in lasting if rule.id not in found or found[rule.id].result != "broken"]
        results = _inductions(referee, unbroken, seconds)
        for name, result in results.items():
            needed[name] |= result.rules
            if not result.proved:
                # The worst setting counts: one that breaks it, or else the one that was searched least deeply.
                proof = _refute(referee, pack.by_id[name], result, seconds)
                found[name] = min(proof, found.get(name, proof), key=lambda each: (each.result != "broken", each.depth))
    for rule in lasting:
        resting = f"; it uses {', '.join(sorted(needed[rule.id]))}" if needed[rule.id] else ""
        found.setdefault(rule.id, _proof(rule, "proved", f"A full proof, by induction{resting}."))
    found |= _sample_start_conditions(referees, invariants, found)
    return [found[rule.id] for rule in invariants]


def dead_statements(pack: Pack, proofs: Sequence[Proof], seconds: float) -> dict[Statement, bool]:
    """The statements that fire in no case: True if no position could make one fire, False if that is undecided."""
    fired: set[Statement] = set()
    with suppress(BadInput):  # Cases only save work here; `test` reports those that cannot be read.
        fired = {statement for run in run_traced(pack, read_cases(pack)) for statement in run.trace.fired}
    kept = [pack.by_id[proof.invariant] for proof in proofs if proof.result == "proved"]
    invariants = {proof.invariant for proof in proofs}
    referees = [referee_for(pack, setting) for setting in settings(pack)]
    dead = {}
    for statement in (each for rule in own_rules(pack) if rule.id not in invariants for each in rule.statements):
        if statement.body_text and statement not in fired:
            answers = (can_fire(referee, statement, kept, Budget(inf, seconds)) for referee in referees)
            fires = next((answer for answer in answers if answer is not False), False)
            if not fires:
                dead[statement] = fires is False
    return dead


def _proof(rule: Rule, result: Literal["proved", "broken", "bounded", "sampled"], detail: str) -> Proof:
    return Proof(rule.id, rule.text, rule.file, rule.line, result, detail)


def _is_for_starts(rule: Rule) -> bool:
    return all(each.occasion == "starting" for each in rule.statements if each.head[0] == "broken")


def _reasons(referee: Referee, position: Position, rule: Rule, starting: bool = False) -> list[Atom]:
    return [reason for reason in broken_invariants(referee, position, starting) if reason[0] == rule.id]


def _inductions(referee: Referee, rules: Sequence[Rule], seconds: float) -> dict[str, Induction]:
    """Tries each invariant by induction. A proof stands only if all the invariants that it assumes are proved."""
    at_first = referee.solver.answer(Query((("broken", ANY),), mode="exact"), opening_position(referee)).possible
    results = {
        rule.id: Induction(False, obstacle="the opening breaks it, for some values of any unknown facts")
        if any(fits(atom, broken_pattern(rule)) for atom in at_first)
        else induct(referee, Condition(broken_pattern(rule), False), Budget(inf, seconds), may_assume=True)
        for rule in rules
    }
    while shaky := [
        (name, other)
        for name, result in results.items()
        for other in sorted(result.assumed)
        if result.proved and not (other in results and results[other].proved)
    ]:
        results |= {name: Induction(False, obstacle=f"its proof needs {other}") for name, other in shaky}
    return results


def _refute(referee: Referee, rule: Rule, failed: Induction, seconds: float) -> Proof:
    start, goal = opening_position(referee), failed.outcome or broken_pattern(rule)

    def is_broken(position: Position) -> bool:
        return bool(_reasons(referee, position, rule)) and not referee.end_submission(position).reasons

    needs = list(needs_for(referee, goal, True, Occasion()))
    aimed = Goal(lambda position: None if is_broken(position) else needs, [need.fact for need in needs])
    found = search(referee, start, aimed, Budget(inf, seconds / 3))
    plays: Sequence[Play] | None = None if found.plays is None else [*found.plays, Play(found.position.turn, None)]
    deadline, games = time.monotonic() + seconds / 3, 0
    while plays is None and time.monotonic() < deadline and games < _MOST_GAMES:
        plays, games = next((way for way, end in _random_prefixes(referee, games) if is_broken(end)), None), games + 1
    # Those searches take short cuts, so what they find must also hold as a record.
    if plays is None or not any(_reasons(referee, each, rule) for each in last_positions(referee, plays)):
        plays, depth, positions = exhaust(referee, start, lambda each: _reasons(referee, each, rule), seconds / 3)
    if plays is None:
        tried = f"It holds to depth {depth} ({positions:,} positions), and in {games} random games."
        return replace(_proof(rule, "bounded", f"Not proved: {failed.obstacle}. {tried}"), depth=depth)
    return _counterexample(referee, rule, plays, starting=False)


def _random_prefixes(referee: Referee, seed: int) -> Iterator[tuple[list[Play], Position]]:
    """The plays so far, and the position, at each step of a random game."""
    plays: list[Play] = []
    for position, play in playout(referee, Random(seed)):
        plays.append(play)
        yield plays, position


def _counterexample(referee: Referee, rule: Rule, plays: Sequence[Play], starting: bool) -> Proof:
    start = opening_position(referee)

    def reasons(plays: Sequence[Play]) -> list[Atom]:
        reached = last_positions(referee, plays)
        if starting:
            reached = reached[:1] if not plays or _begins_turn(plays) else []
        return next(filter(None, (_reasons(referee, each, rule, starting) for each in reached)), [])

    plays = shrunk(plays, start.turn, reasons)
    detail = " ".join(wording.note(referee.pack, reason) for reason in reasons(plays))
    where = " A start at this game's last turn would be refused." if starting else ""
    return replace(_proof(rule, "broken", detail + where), counterexample=write_record(record_of(referee, plays)))


def _begins_turn(plays: Sequence[Play]) -> bool:
    last = plays[-1]
    return last.move is None and not last.assumed and all(play.turn < last.turn for play in plays[:-1])


def _sample_start_conditions(
    referees: Sequence[Referee], invariants: Sequence[Rule], found: dict[str, Proof]
) -> dict[str, Proof]:
    """Tries the conditions on starts: they must accept the start of every turn in some random games."""
    conditions = [rule for rule in invariants if rule.id not in found]
    refuted: dict[str, Proof] = {}
    turns = 0
    for seed in range(_GAMES if conditions else 0):
        referee = Random(seed).choice(referees)
        for plays, position in _random_prefixes(referee, seed):
            if _begins_turn(plays):
                turns += 1
                for rule in conditions:
                    if rule.id not in refuted and _reasons(referee, position, rule, starting=True):
                        refuted[rule.id] = _counterexample(referee, rule, plays, starting=True)
    detail = f"A condition on starts, and not proved: all {turns} turns of {_GAMES} random games began within it."
    return {rule.id: _proof(rule, "sampled", detail) for rule in conditions} | refuted
