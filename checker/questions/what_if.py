"""What some moves would change: the same turns played with them and without."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from checker.files.record import Entry
from checker.judging import wording
from checker.judging.figures import Uncertain, evaluate, goal_for, pattern_of
from checker.judging.referee import Referee, Verdict
from checker.judging.replay import Replay
from checker.judging.results import Document, Plain, Result, worst
from checker.judging.survey import survey
from checker.packs.terms import Atom, Term
from checker.questions.dice import Outcome, outcomes
from checker.solving.position import Position
from checker.solving.slicing import Occasion


@dataclass(frozen=True)
class Effect(Plain):
    """A fact as the turn ends, without the moves and with them. It is listed again whenever the gap changes."""

    turn: str
    fact: str
    before: Any
    after: Any


@dataclass(frozen=True)
class Shift(Plain):
    """A move whose verdict differs, from this turn."""

    turn: str
    move: str
    before: Verdict
    after: Verdict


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
    _sparse = ("warnings",)


def what_if(replay: Replay, moves: Sequence[Atom]) -> WhatIf:
    referee, calendar = replay.referee, replay.manifest.calendar
    trial = replay.fork()
    trial.chains = True
    steps = [trial.play(Entry(move)) for move in moves]
    results = list(trial.results)
    chances = outcomes(referee, steps[-1].after) if steps and steps[-1].notes else ()
    if results and (notes := trial.notes(referee.close(trial.position)) if not chances else trial.notes(steps[-1])):
        results[-1] = Result(**vars(results[-1]) | {"notes": tuple(dict.fromkeys(results[-1].notes + notes))})
    effects: list[Effect] = []
    shifts: dict[tuple[str, Verdict, Verdict], Shift] = {}
    gaps: dict[Atom, object] = {}
    last = min(replay.position.turn + calendar.horizon, calendar.last)
    without, with_them, differing = replay.position, trial.position, None
    while without != with_them:
        turn = calendar.show(without.turn)
        now_differing = _differing(without, with_them)
        # While a die is awaited every other move is closed, which is no news.
        if not chances and (now_differing != differing or without.turn == replay.position.turn + 1):
            for shift in _shifts(referee, without, with_them, now_differing):
                shifts.setdefault((shift.move, shift.before, shift.after), shift)
        differing = now_differing
        without, with_them = referee.close(without).after, referee.close(with_them).after
        effects += _effects(referee, without, with_them, gaps, turn)
        if without.turn == last:
            break
        without, with_them = referee.advance(without).after, referee.advance(with_them).after
    rank = {"illegal": 0, "depends": 1, "legal": 2}
    return WhatIf(
        replay.turn,
        worst(result.verdict for result in results),
        tuple(results),
        tuple(effects),
        tuple(shift for shift in shifts.values() if rank[shift.after] > rank[shift.before]),
        tuple(shift for shift in shifts.values() if rank[shift.after] < rank[shift.before]),
        chances,
        tuple(map(calendar.show, range(replay.position.turn, last + 1))),
        replay.warnings(),
    )


def _differing(one: Position, other: Position) -> frozenset[str]:
    return frozenset(name for name in {*one.facts, *other.facts} if one.facts.get(name) != other.facts.get(name))


def _effects(
    referee: Referee, without: Position, with_them: Position, gaps: dict[Atom, object], turn: str
) -> list[Effect]:
    """The facts whose gap is not what `gaps` holds for them. `gaps` is brought up to date."""
    manifest, differing = referee.manifest, _differing(without, with_them)
    known = {fact[0] for fact in gaps}
    patterns = [
        pattern_of(family)
        for family in manifest.facts.values()
        if not family.internal and family.lasts in ("lasting", "fixed")
        if family.name in known or differing & referee.families_read((goal_for(family),), Occasion())
    ]
    before, after = (evaluate(referee, position, patterns) for position in (without, with_them))
    effects = []
    for fact, value in after.items():
        gap = _gap(before[fact], value)
        if gap != gaps.get(fact) and not (
            manifest.facts[fact[0]].kind == "reported" and before[fact] is None and value == 0
        ):
            gaps[fact] = gap
            shown = (wording.value(manifest, fact, each) for each in (before[fact], value))
            effects.append(Effect(turn, manifest.path(fact), *shown))
    return effects


def _gap(before: Term | Uncertain | None, after: Term | Uncertain | None) -> object:
    if before == after:
        return None
    spans = [(each.low, each.high) if isinstance(each, Uncertain) else (each, each) for each in (before, after)]
    if all(isinstance(end, int) for span in spans for end in span):
        return spans[1][0] - spans[0][0], spans[1][1] - spans[0][1]  # type: ignore[operator]
    return before, after


def _shifts(referee: Referee, without: Position, with_them: Position, differing: frozenset[str]) -> list[Shift]:
    manifest = referee.manifest
    patterns = [
        kind.pattern for kind in manifest.sentences.kinds.values() if differing & referee.rules_read(kind.pattern)
    ]

    def verdicts(position: Position) -> Mapping[Atom, Verdict]:
        """Each move's verdict at its lowest amount."""
        found: dict[Atom, Verdict] = {}
        for option in survey(referee, position, patterns):
            kind = manifest.sentences.kinds[option.move[0]]
            lowest = (
                kind.with_amount(option.move, kind.domains[kind.amount - 1].values[0]) if kind.amount else option.move
            )
            found.setdefault(lowest, option.verdict)
        return found

    before, after = verdicts(without), verdicts(with_them)
    turn = manifest.calendar.show(without.turn)
    return [
        Shift(turn, manifest.sentences.write(move), before.get(move, "illegal"), after.get(move, "illegal"))
        for move in {**before, **after}
        if before.get(move) != after.get(move)
    ]
