"""What some moves would change: the same turns played with them and without."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from checker.base.terms import ANY, Atom, Term, as_term
from checker.files.record import Entry
from checker.judging import wording
from checker.judging.figures import Uncertain, contributions_to, differences, explained
from checker.judging.referee import Referee, Verdict
from checker.judging.replay import Replay
from checker.judging.results import Document, Part, Plain, Result, Violation, worst
from checker.judging.table import awaited_rolls
from checker.questions.dice import Outcome, outcomes
from checker.questions.opened_moves import Shift, shifts
from checker.solving.position import Position
from checker.solving.queries import Occasion


@dataclass(frozen=True)
class Effect(Plain):
    """A fact as the turn ends, without the moves and with them. It is listed again whenever the gap changes."""

    turn: str
    fact: str
    before: Any
    after: Any
    #: For a sum, the parts that it has only with the moves, and only without them.
    parts: tuple[Part, ...] = ()
    lost: tuple[Part, ...] = ()
    _sparse = ("parts", "lost")


@dataclass(frozen=True)
class Duty(Plain):
    """Something that must be done before a turn can close, and that need not be without the moves."""

    turn: str
    violation: Violation


@dataclass(frozen=True)
class WhatIf(Document):
    turn: str
    verdict: Verdict
    results: tuple[Result, ...]
    changes: tuple[Effect, ...]
    opens: tuple[Shift, ...]
    closes: tuple[Shift, ...]
    #: For a last move that awaits a die. If that move is illegal, what the die would bring were it allowed.
    outcomes: tuple[Outcome, ...]
    #: The turns looked at.
    turns: tuple[str, ...]
    warnings: tuple[str, ...]
    duties: tuple[Duty, ...] = ()
    #: For moves that are illegal only because they come too soon: the next turn's answer, if they can be played
    #: then, or else this turn's with the missing prerequisites waived.
    supposed: WhatIf | None = None
    _sparse = ("warnings", "duties", "supposed")


def what_if(replay: Replay, moves: Sequence[Atom]) -> WhatIf:
    answer = _compared(replay, [Entry(move) for move in moves])
    if answer.verdict != "illegal" or answer.outcomes:
        return answer
    return replace(answer, supposed=_next_turn(replay, moves) or _waived(replay, moves))


def as_if(replay: Replay, moves: Sequence[Atom]) -> WhatIf:
    """What the moves would do, whatever forbids them."""
    return _compared(replay, [Entry(move, allowed="supposed") for move in moves])


def _next_turn(replay: Replay, moves: Sequence[Atom]) -> WhatIf | None:
    if replay.position.turn == replay.manifest.calendar.last:
        return None
    later = replay.fork()
    later.go_to(replay.position.turn + 1)
    trial = later.fork()
    trial.chains = False
    if later.results or any(trial.play(Entry(move)).verdict == "illegal" for move in moves):
        return None
    return _compared(later, [Entry(move) for move in moves])


def _waived(replay: Replay, moves: Sequence[Atom]) -> WhatIf | None:
    referee, position, entries = replay.referee, replay.position, []
    for move in moves:
        step = referee.judge(position, move)
        is_early = step.verdict == "illegal"
        if is_early and not all(referee.pack.rule_for(reason).chain for reason in step.reasons):
            return None
        entries.append(Entry(move, allowed="supposed" if is_early else None))
        position = step.after
    return _compared(replay, entries)


def _compared(replay: Replay, entries: Sequence[Entry]) -> WhatIf:
    referee, calendar = replay.referee, replay.manifest.calendar
    trial = replay.fork()
    trial.chains = False
    chances: tuple[Outcome, ...] = ()
    notes: tuple[str, ...] = ()
    for entry in entries:
        before, step = trial.position, trial.play(entry)
        chances = outcomes(referee, before, step.after)
        notes = trial.notes(step if chances else referee.close(trial.position))
    results = trial.results
    if results and (chances or trial.position != replay.position):
        results[-1] = replace(results[-1], notes=tuple(dict.fromkeys(results[-1].notes + notes)))
    turns = range(replay.position.turn, min(replay.position.turn + calendar.horizon, calendar.last) + 1)
    begun, ended = [], []
    duties: dict[Atom, Duty] = {}
    pair = replay.position, trial.position
    for turn in turns:
        without, with_them = (referee.close(each) for each in pair)
        begun.append(pair)
        ended.append((without.after, with_them.after))
        if pair[0] == pair[1]:
            break
        for reason in with_them.reasons:
            if reason[0] not in {each[0] for each in without.reasons}:
                duties.setdefault(reason[:1], Duty(calendar.show(turn), wording.violation(referee, reason)))
        if turn != turns[-1]:
            pair = referee.advance(without.after).after, referee.advance(with_them.after).after
    # While a die is awaited every other move is closed, which is no news.
    moved = [] if awaited_rolls(referee, trial.position) else shifts(referee, begun, [entry.move for entry in entries])
    rank = {"illegal": 0, "depends": 1, "legal": 2}
    return WhatIf(
        replay.turn,
        worst(result.verdict for result in results),
        tuple(results),
        tuple(_effects(referee, ended)) or tuple(_effects(referee, ended[:1], passing=True)),
        tuple(shift for shift in moved if rank[shift.after] > rank[shift.before]),
        tuple(shift for shift in moved if rank[shift.after] < rank[shift.before]),
        chances,
        tuple(map(calendar.show, turns)),
        replay.warnings(),
        tuple(duties.values()),
    )


def _effects(referee: Referee, ended: Sequence[tuple[Position, Position]], passing: bool = False) -> Iterator[Effect]:
    """Turn by turn, the facts whose gap is not what it was."""
    manifest = referee.manifest
    gaps: dict[Atom, object] = {}
    for without, with_them in ended:
        found = differences(referee, without, with_them, {fact[0] for fact in gaps}, passing)
        news = {fact: pair for fact, pair in found.items() if _gap(*pair) != gaps.get(fact)}
        gaps |= {fact: _gap(*pair) for fact, pair in news.items()}
        sums = [fact for fact, (before, after) in news.items() if manifest.facts[fact[0]].is_sum and before != after]
        old, new = (contributions_to(referee, position, sums) for position in (without, with_them))
        for fact, pair in explained(referee, without, with_them, news).items():
            gained, lost = (
                tuple(
                    wording.part(referee.pack, part)
                    for part in one.get(fact, ())
                    if part not in other[fact] and not _is_carried(referee, fact, part.reason)
                )
                for one, other in ((new, old), (old, new))
            )
            before, after = (wording.shown(manifest, fact, each) for each in pair)
            yield Effect(manifest.calendar.show(without.turn), manifest.path(fact), before, after, gained, lost)


def _is_carried(referee: Referee, figure: Atom, reason: Atom) -> bool:
    """Whether a part is the level that a running total brings into the turn, which differs without being news."""
    levels = {family.start for family in referee.manifest.facts.values() if family.start}
    goal = ("part", as_term(figure), as_term(reason), ANY)
    return bool(levels) and {*referee.solver.reads((goal,), Occasion())} - {"now"} <= levels


def _gap(before: Term | Uncertain | None, after: Term | Uncertain | None) -> object:
    if before == after:
        return None
    ends = [end for each in (before, after) for end in (each[1:] if isinstance(each, Uncertain) else (each, each))]
    numbers = [end for end in ends if isinstance(end, int)]
    return (numbers[2] - numbers[0], numbers[3] - numbers[1]) if numbers == ends else (before, after)
