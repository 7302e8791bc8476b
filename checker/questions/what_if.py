"""What some moves, or other rulings, would change: the same turns played with them and without."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice
from typing import Any, NamedTuple

from checker.base.terms import ANY, Atom, as_term
from checker.files.game_file import read_ruling
from checker.files.record import Entry
from checker.game import Game
from checker.judging import wording
from checker.judging.awaiting import awaited_rolls
from checker.judging.comparison import DieOutcome, Side, lasting_facts, new_gaps, outcomes
from checker.judging.figures import Contribution, Value, contributions_to
from checker.judging.referee import Referee, Verdict
from checker.judging.replay import Replay
from checker.judging.results import Document, JsonFields, Note, Part, Report, Result, Violation, private, sparse, worst
from checker.packs.vocabulary import Fact
from checker.questions.differences import Difference, Pair, Run, Shift, shifts, side_by_side, spans
from checker.questions.supposing import SUPPOSED, Supposition, supposing, without
from checker.solving.queries import Occasion


class Effect(JsonFields):
    """A fact as the turn ends, without the moves and with them. It is listed again whenever the gap changes."""

    turn: str
    fact: str
    before: Any
    after: Any
    #: For a sum, the parts that it has only with the moves, and only without them.
    parts: tuple[Part, ...] = sparse(())
    lost: tuple[Part, ...] = sparse(())


class Duty(JsonFields):
    """Something that must be done before a turn can close, and that need not be without the moves."""

    turn: str
    violation: Violation


class WhatIf(Document):
    turn: str
    verdict: Verdict
    results: tuple[Result, ...]
    changes: tuple[Effect, ...]
    opens: tuple[Shift, ...]
    closes: tuple[Shift, ...]
    #: For a last move that awaits a die. If that move is illegal, what the die would bring were it allowed.
    outcomes: tuple[DieOutcome, ...]
    #: The turns looked at.
    turns: tuple[str, ...]
    warnings: tuple[str, ...] = sparse(())
    duties: tuple[Duty, ...] = sparse(())
    #: For moves that are illegal only because they come too soon: the next turn's answer, if they can be played
    #: then, or else this turn's with the missing prerequisites waived.
    supposed: WhatIf | None = sparse(None)
    #: The recorded moves that were struck, and the later ones that would then be illegal.
    without: tuple[str, ...] = sparse(())
    made_illegal: tuple[Result, ...] = sparse(())


class TurnByTurn(NamedTuple):
    turns: tuple[str, ...]
    changes: tuple[Effect, ...]
    duties: tuple[Duty, ...]
    #: The two positions with which each turn goes on.
    begun: list[Pair]
    spans: list[Run[Difference]]


class Revision(JsonFields):
    """A verdict or a figure, as the record has it and as it would be. A figure is listed whenever its gap changes."""

    turn: str
    before: Any
    after: Any
    move: str | None = None
    fact: str | None = None
    #: For a verdict, its line and the result that is not legal.
    line: int | None = sparse(None)
    result: Result | None = sparse(None)
    turn_number: int = private(0)


class Ruled(Report):
    rulings: Mapping[str, str]
    changes: tuple[Revision, ...]


def what_if(game: Game, replay: Replay, items: Sequence[Supposition], struck: Sequence[Atom] = ()) -> WhatIf:
    if struck:
        other, refused = without(game, struck)
        answer = _answer(replay, items, other.at(replay.turn))
        sentences = tuple(map(replay.manifest.sentences.write, struck))
        return replace(answer, without=sentences, made_illegal=tuple(refused))
    answer = _answer(replay, items)
    moves = [item for item in items if isinstance(item, Entry)]
    if answer.verdict != "illegal" or answer.outcomes or len(moves) < len(items):
        return answer
    return replace(answer, supposed=_answer_next_turn(replay, moves) or _answer_if_waived(replay, moves))


def compare(replay: Replay, trial: Replay, briefly: bool = False) -> TurnByTurn:
    """Play both on from the trial's turn with no more moves, to the horizon or to the last change if later.

    `briefly` gives only the first turn's changes, and misses a span that begins after all else has settled.
    """
    referee, calendar = replay.referee, replay.manifest.calendar
    first, reached = replay.position.turn, trial.position.turn
    base = replay.ahead_to(reached)
    pair = base.position, trial.position
    lasting = lasting_facts(referee.manifest)
    passing = [each for each in referee.manifest.facts.values() if each.lasts == "turn"]
    closely = 2 if briefly else calendar.last
    found = spans(referee, pair, lasting, closely) or spans(referee, pair, passing, closely)
    news = [run.last + 1 if run.last else run.first for run in found]
    last = reached if briefly else min(max([reached + calendar.horizon, *news]), calendar.last)
    begun, ended = [], [(base.history[turn], trial.history[turn]) for turn in range(first, reached)]
    duties: dict[Atom, Duty] = {}
    for opened, closed in islice(side_by_side(referee, pair), last + 1 - reached):
        begun.append(opened)
        ended.append(closed)
        plain, supposed = (referee.close(each).reasons for each in opened)
        for reason in (reason for reason in supposed if reason[0] not in {each[0] for each in plain}):
            duties.setdefault(reason[:1], Duty(calendar.show(opened[0].turn), wording.violation(referee, reason)))
    stated = {fact for facts in trial.position.facts.values() for fact in facts}
    changes = tuple(_effects(referee, ended, lasting, stated)) or tuple(_effects(referee, ended[:1], passing, stated))
    runs = [run for run in found if _is_news(referee, run.item.fact, run.item.before, stated)]
    return TurnByTurn(tuple(map(calendar.show, range(first, last + 1))), changes, tuple(duties.values()), begun, runs)


def under_rulings(game: Game, rulings: Mapping[str, str]) -> Ruled:
    manifest = game.manifest
    chosen = {name: read_ruling(manifest, name, value) for name, value in rulings.items()}
    other = Game(game.record._replace(rulings={**game.record.rulings, **chosen}))
    report, shown = other.report(), {name: manifest.rulings[name].values.show(value) for name, value in chosen.items()}
    changes = [*_revised_verdicts(game.report(), report), *_revised_figures(game, other)]
    return Ruled(**vars(report), rulings=shown, changes=tuple(sorted(changes, key=lambda each: each.turn_number)))


def _answer_next_turn(replay: Replay, moves: Sequence[Entry]) -> WhatIf | None:
    if replay.position.turn == replay.manifest.calendar.last:
        return None
    later = replay.without_results().at_turn(replay.position.turn + 1)
    return None if later.results or reduce(Replay.played, moves, later).illegal else _answer(later, moves)


def _answer_if_waived(replay: Replay, moves: Sequence[Entry]) -> WhatIf | None:
    referee, position, entries = replay.referee, replay.position, []
    for entry in moves:
        step = referee.judge(position, entry.move)
        is_early = step.verdict == "illegal"
        if is_early and not all(referee.pack.rule_for(reason).chain for reason in step.reasons):
            return None
        entries.append(Entry(entry.move, allowed=SUPPOSED if is_early else None))
        position = step.after
    return _answer(replay, entries)


def _answer(replay: Replay, items: Sequence[Supposition], start: Replay | None = None) -> WhatIf:
    """What the suppositions change in the replay. They are played on from `start`, if that is given."""
    referee, trial = replay.referee, (start or replay).without_results()
    chances: tuple[DieOutcome, ...] = ()
    notes: tuple[Note, ...] = ()
    for item in items:
        before, trial = trial.position, supposing(trial, item)
        if isinstance(item, Entry):
            step = referee.judge(before, item.move)
            chances = outcomes(referee, before, step.after)
            notes = trial.notes(step if chances else referee.close(trial.position))
    results = list(trial.results)
    if results and (chances or trial.position != replay.position):
        results[-1] = replace(results[-1], noted=tuple(dict.fromkeys(results[-1].noted + notes)))
    compared = compare(replay, trial)
    moves = [item.move for item in items if isinstance(item, Entry)]
    # While a die is awaited every other move is closed, which is not worth listing.
    moved = [] if awaited_rolls(referee, trial.position) else shifts(referee, compared.begun, moves)
    rank = {"illegal": 0, "depends": 1, "legal": 2}
    return WhatIf(
        replay.turn,
        worst(result.verdict for result in results),
        tuple(results),
        compared.changes,
        tuple(shift for shift in moved if rank[shift.after] > rank[shift.before]),
        tuple(shift for shift in moved if rank[shift.after] < rank[shift.before]),
        chances,
        compared.turns,
        replay.warnings(),
        compared.duties,
    )


def _is_news(referee: Referee, fact: Atom, before: Value, stated: Container[Atom]) -> bool:
    """Whether a change is worth listing. One that only settles a fact that nobody had reported is not."""
    return before is not None or fact in stated or not referee.manifest.facts[fact[0]].can_be_unknown


def _effects(
    referee: Referee, ended: Sequence[Pair], watched: Sequence[Fact], stated: Container[Atom]
) -> Iterator[Effect]:
    manifest = referee.manifest

    def extra_parts(fact: Atom, own: Sequence[Contribution], other: Sequence[Contribution]) -> tuple[Part, ...]:
        extra = (part for part in own if part not in other and not _is_carried(referee, fact, part.reason))
        return tuple(wording.part(referee.pack, part) for part in extra)

    sides = [(Side(referee, plain), Side(referee, with_them)) for plain, with_them in ended]
    for (plain, with_them), news in zip(ended, new_gaps(sides, watched), strict=True):
        sums = [fact for fact, (before, after) in news.items() if manifest.facts[fact[0]].is_sum and before != after]
        old, new = (contributions_to(referee, position, sums) for position in (plain, with_them))
        for fact, pair in news.items():
            if not _is_news(referee, fact, pair[0], stated):
                continue
            had, has = old.get(fact, []), new.get(fact, [])
            gained, lost = extra_parts(fact, has, had), extra_parts(fact, had, has)
            before, after = (wording.shown(manifest, fact, each) for each in pair)
            yield Effect(manifest.calendar.show(plain.turn), manifest.path(fact), before, after, gained, lost)


def _is_carried(referee: Referee, figure: Atom, reason: Atom) -> bool:
    """Whether a part is the level that a running total brings into the turn, which is not worth listing."""
    levels = {family.start for family in referee.manifest.facts.values() if family.start}
    goal = ("part", as_term(figure), as_term(reason), ANY)
    return bool(levels) and {*referee.solver.reads((goal,), Occasion())} - {"now"} <= levels


def _revised_verdicts(old: Report, new: Report) -> Iterator[Revision]:
    def placed(report: Report) -> dict[tuple[Any, ...], Result]:
        """The results by key: a move's is its place, and a claim's or a duty's its line, as a legal one has none."""
        moves = enumerate(each for each in report.results if each.move)
        others = {(each.turn, each.line, each.fact): each for each in report.results if not each.move}
        return {**{(at,): each for at, each in moves}, **others}

    before, after = placed(old), placed(new)
    for key, result in (before | after).items():
        was, would_be = (side[key].verdict if key in side else "legal" for side in (before, after))
        if was != would_be:
            fault = result if would_be != "legal" else before[key]
            yield Revision(result.turn, was, would_be, result.move, result.fact, result.line, fault, result.turn_number)


def _revised_figures(old: Game, new: Game) -> Iterator[Revision]:
    manifest, closed = old.manifest, [each.replayed.closed() for each in (old, new)]
    one, other = ([Side(each.referee, position) for position in each.history.values()] for each in closed)
    watched = [each for each in manifest.facts.values() if each.lasts != "turn"]
    for turn, news in zip(closed[0].history, new_gaps(zip(one, other, strict=True), watched), strict=True):
        for fact, pair in news.items():
            was, would_be = (wording.shown(manifest, fact, each) for each in pair)
            yield Revision(manifest.calendar.show(turn), was, would_be, fact=manifest.path(fact), turn_number=turn)
