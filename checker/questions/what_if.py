"""What some moves, or other rulings, would change: the same turns played with them and without."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial, reduce
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from checker.base.terms import ANY, Atom, as_atom, as_term, without_numbers
from checker.files.game_file import read_ruling
from checker.files.record import Entry
from checker.game import Game
from checker.judging import wording
from checker.judging.awaiting import awaited_rolls
from checker.judging.comparison import DieOutcome, Side, differences, differing, lasting_facts, new_gaps, outcomes
from checker.judging.figures import Contribution, Value, contributions_to
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee, Verdict
from checker.judging.replay import Replay
from checker.judging.results import Document, JsonFields, Note, Part, Report, Result, Violation, private, sparse, worst
from checker.packs.pack import subject_of
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact
from checker.proving.obstacles import TURN
from checker.questions.supposing import SUPPOSED, Supposition, read_each, read_supposition, supposing, without
from checker.solving.position import Position
from checker.solving.queries import Occasion

#: A position without the moves, and the same moment with them.
Pair: TypeAlias = tuple[Position, Position]
Item = TypeVar("Item", bound=Hashable)
_RANKS = {"illegal": 0, "depends": 1, "legal": 2}


class Difference(NamedTuple):
    """A part of a sum, or else another fact's two values."""

    fact: Atom
    part: Contribution | None = None
    before: Value = None
    after: Value = None
    #: Whether it is something that holds only without the moves.
    is_lost: bool = False


class Run(NamedTuple, Generic[Item]):
    """Something that holds for an unbroken run of turns."""

    item: Item
    first: int
    #: None if it holds to the end.
    last: int | None


class Shift(JsonFields):
    """A move whose verdict differs, from this turn. One with an amount is judged at the lowest that is open."""

    turn: str
    move: str
    before: Verdict
    after: Verdict
    #: The last turn in which it differs in this way. None if it still does in the last turn looked at.
    through: str | None = None
    #: The kind of move, and what stands in its slots.
    kind: str = ""
    names: tuple[str, ...] = ()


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


def what_if(game: Game, turn: str | None, supposed: Sequence[str], to_strike: Sequence[str]) -> WhatIf:
    items = read_each(partial(read_supposition, game.manifest), supposed)
    struck, replay = read_each(game.manifest.sentences.read, to_strike), game.for_moves(turn)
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
    found = _spans(referee, pair, lasting, closely) or _spans(referee, pair, passing, closely)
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
    spans = [run for run in found if _is_news(referee, run.item.fact, run.item.before, stated)]
    return TurnByTurn(tuple(map(calendar.show, range(first, last + 1))), changes, tuple(duties.values()), begun, spans)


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
        results[-1] = replace(results[-1], notes=tuple(dict.fromkeys(results[-1].notes + notes)))
    compared = compare(replay, trial)
    moves = [item.move for item in items if isinstance(item, Entry)]
    # While a die is awaited every other move is closed, which is not worth listing.
    moved = [] if awaited_rolls(referee, trial.position) else list(_shifts(referee, compared.begun, moves))
    return WhatIf(
        replay.turn,
        worst(result.verdict for result in results),
        tuple(results),
        compared.changes,
        tuple(shift for shift in moved if _RANKS[shift.after] > _RANKS[shift.before]),
        tuple(shift for shift in moved if _RANKS[shift.after] < _RANKS[shift.before]),
        chances,
        compared.turns,
        replay.warnings(),
        compared.duties,
    )


def _shifts(referee: Referee, turns: Sequence[Pair], played: Sequence[Atom]) -> Iterator[Shift]:
    """The moves whose verdicts differ between each turn's two positions, but for a played move that is now closed."""
    sentences, show = referee.manifest.sentences, referee.manifest.calendar.show

    def changed_verdicts(pair: Pair) -> list[tuple[Atom, Verdict, Verdict]]:
        before, after = (_verdicts(referee, position, kinds_affected(referee, pair)) for position in pair)
        every = [(move, before.get(move, "illegal"), after.get(move, "illegal")) for move in {**before, **after}]
        return [(move, old, new) for move, old, new in every if old != new and (move in after or move not in played)]

    found = runs(turns, changed_verdicts, len(turns))
    for (move, old, new), first, last in sorted(found, key=lambda run: (run.first, run.last is not None)):
        kind, through = sentences.kinds[move[0]], show(last) if last else None
        yield Shift(show(first), sentences.write(move), old, new, through, kind.id, kind.names(move))


def kinds_affected(referee: Referee, pair: Pair) -> list[MoveKind]:
    """The kinds of move whose rules read a fact in which the two positions differ."""
    changed = differing(*pair)
    return [kind for kind in referee.manifest.sentences.kinds.values() if changed & referee.rules_read(kind.pattern)]


def _verdicts(referee: Referee, position: Position, kinds: Sequence[MoveKind]) -> dict[Atom, Verdict]:
    found: dict[Atom, Verdict] = {}
    for kind in kinds:
        least = kind.domains[kind.amount_at - 1].values[0] if kind.amount_at else None
        for option in legal_moves(referee, position, [kind.pattern], with_deciding=False):
            found.setdefault(kind.with_amount(option.move, least), option.verdict)
    return found


def side_by_side(referee: Referee, pair: Pair, alike: frozenset[str] = frozenset()) -> Iterator[tuple[Pair, Pair]]:
    """Each turn's positions as it goes on and as it ends, until the two agree. `alike` facts are kept equal."""
    while True:
        plain, supposed = pair
        shared = {name: facts for name, facts in plain.facts.items() if name in alike}
        pair = plain, Position(supposed.turn, {**supposed.without(alike).facts, **shared})
        ended = referee.close(pair[0]).after, referee.close(pair[1]).after
        yield pair, ended
        if pair[0] == pair[1] or plain.turn == referee.manifest.calendar.last:
            return
        pair = referee.advance(ended[0]).after, referee.advance(ended[1]).after


def runs(turns: Sequence[Pair], items_in: Callable[[Pair], list[Item]], closely: int) -> list[Run[Item]]:
    """The runs of each turn's items. After `closely` turns, it looks on only until they match the last turn's."""
    items_at = cache(lambda at: items_in(turns[at]))
    found: list[Run[Item]] = []
    running: dict[Item, int] = {}
    for at, (plain, _) in enumerate(turns):
        now = {item: running.pop(item, plain.turn) for item in items_at(at)}
        found += [Run(item, first, plain.turn - 1) for item, first in running.items()]
        running = now
        if at + 1 >= closely and set(now) == set(items_at(len(turns) - 1)):
            break
    return found + [Run(item, first, None) for item, first in running.items()]


def _spans(referee: Referee, pair: Pair, families: Sequence[Fact], closely: int) -> list[Run[Difference]]:
    """Each difference with its turns. A change to a running total counts only in the turn in which it is added."""
    facts, sums = referee.manifest.facts, dict[Atom, None]()

    def differences_in(ended: Pair) -> list[Difference]:
        found = differences(Side(referee, ended[0]), Side(referee, ended[1]), families)
        # Parts can differ where their total does not.
        sums.update({fact: None for fact in found if facts[fact[0]].is_sum})
        others = [
            Difference(fact, None, before, after, is_lost=after in (None, "no") and not facts[fact[0]].can_be_unknown)
            for fact, (before, after) in found.items()
            if fact not in sums
        ]
        return others + (_part_differences(referee, ended, list(sums)) if sums else [])

    return runs([ended for _, ended in side_by_side(referee, pair, _running_totals(referee))], differences_in, closely)


def _part_differences(referee: Referee, pair: Pair, sums: Sequence[Atom]) -> list[Difference]:
    """The parts in which these sums differ. A part that one sum takes from another is given only once."""
    old, new = (contributions_to(referee, position, sums) for position in pair)
    found = [each for fact in sums for each in _net_parts(fact, old[fact], new[fact])]
    giving = (each for each in referee.pack.statements if each.name == "part")
    takes = {(subject_of(each), as_atom(read[1])[0]) for each in giving for read in each.reads if read[0] == "part"}
    taken = {(name, each.part) for each in found for name, source in takes if name != source == each.fact[0]}
    return [each for each in found if (each.fact[0], each.part) not in taken]


def _net_parts(fact: Atom, old: Sequence[Contribution], new: Sequence[Contribution]) -> Iterator[Difference]:
    """The differences between a sum's parts. Two whose reasons differ only in their numbers are netted."""
    gone = [part for part in old if part not in new]
    for part in (part for part in new if part not in old):
        if was := next((each for each in gone if without_numbers(each.reason) == without_numbers(part.reason)), None):
            gone.remove(was)
            part = Contribution(part.reason, *sorted((part.low - was.low, part.high - was.high)))
        if part.low or part.high:
            yield Difference(fact, part)
    yield from (Difference(fact, part, is_lost=True) for part in gone if part.low or part.high)


@lru_cache(maxsize=64)
def _running_totals(referee: Referee) -> frozenset[str]:
    """The stored facts that hold a running total, or that the turns' own changes work out from one."""
    families = referee.manifest.facts.values()
    found = {family.start for family in families if family.start}
    reads = {
        family.name: referee.solver.reads((("becomes", as_term(family.pattern()), ANY),), TURN)
        for family in families
        if found and family.kind != "derived" and family.lasts == "lasting"
    }
    while more := {name for name, read in reads.items() if read & found} - found:
        found |= more
    return frozenset(found)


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
