"""What a move gives and costs, whether or not it can be played now."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from checker.base.terms import Atom, as_term
from checker.game import Game
from checker.judging import wording
from checker.judging.awaiting import awaited_rolls
from checker.judging.comparison import DieOutcome, differing, outcomes
from checker.judging.legal_moves import Against, rules_against
from checker.judging.look_ahead import Course
from checker.judging.referee import Referee, Step
from checker.judging.replay import Replay
from checker.judging.results import Document, JsonFields, Note, Part, Violation, private
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Numbers
from checker.proving.obstacles import is_undoing, reason_pattern, to_lift, writers
from checker.questions.evidence import evidence
from checker.questions.supposing import play_through, with_prerequisites
from checker.questions.what_if import Difference, Effect, Pair, Run, compare, kinds_affected, runs, side_by_side
from checker.solving.position import Position
from checker.solving.queries import Occasion

_MET, _AT_STAKE, _BROKEN = range(3)


class Assumed(JsonFields):
    turn: str
    move: str
    #: Whether it comes after the move, to complete it.
    completes: bool


class Gain(JsonFields):
    """One effect, from its first turn to its last: a part of a sum, or else a fact's value."""

    fact: str
    turn: str
    #: None if it lasts.
    through: str | None
    cite: str
    #: Whether the move ends or averts this effect, instead of giving it.
    lost: bool
    part: Part | None = None
    value: Any = None
    instead_of: Any = None
    #: For how many turns it holds. None if it lasts.
    length: int | None = private(None)


class Bar(JsonFields):
    """One rule that is lifted from some moves, or set on them."""

    rule: str
    cite: str
    text: str
    moves: tuple[str, ...]
    turn: str
    #: The last turn in which that is so. None if it lasts.
    through: str | None
    #: Whether it is so only for some values of what the table reports.
    depends: bool
    #: The moves as terms, and one of the reasons against them.
    terms: tuple[Atom, ...] = private(())
    reason: Atom = private(())
    is_lifted: bool = private(False)
    #: For how many turns it is so.
    length: int | None = private(None)


@dataclass(frozen=True)
class _RuleShift:
    """A rule that is lifted from one move, or set on it. It is the same in a later turn whatever its reason then."""

    move: Atom
    rule: str
    is_lifted: bool
    depends: bool
    reason: Atom = field(compare=False)


class Effects(Document):
    move: str
    turn: str
    #: Whether it is worked out from the opening, because this game has played the move or gone past it.
    from_opening: bool
    assumed: tuple[Assumed, ...]
    #: The rules that were set aside to play it.
    waived: tuple[Violation, ...]
    notes: tuple[Note, ...]
    changes: tuple[Effect, ...]
    outcomes: tuple[DieOutcome, ...]
    turns: tuple[str, ...]
    gives: tuple[Gain, ...]
    #: If it is worked out from the opening, what forbids it in this game.
    forbidden: tuple[Violation, ...]
    not_checked: tuple[str, ...]
    #: The moves from which it lifts a bar, and those on which it sets one; and the same rule by rule.
    opens: tuple[str, ...] = ()
    closes: tuple[str, ...] = ()
    lifts: tuple[Bar, ...] = ()
    sets: tuple[Bar, ...] = ()
    #: A reason for each of the rules that it sets.
    bars: tuple[Violation, ...] = ()
    term: Atom = private(())


def effects(replay: Replay, move: Atom, briefly: bool = False) -> Effects:
    """What a move gives and costs. `briefly` is quicker: it leaves out what is opened and closed."""
    base, in_this_game = with_prerequisites(replay.without_results(), move), tuple[Violation, ...]()
    referee, write = replay.referee, replay.manifest.sentences.write
    step = referee.judge(base.position, move)
    if step.verdict == "illegal" and not outcomes(referee, base.position, step.after):
        afresh = with_prerequisites(opening_of(replay), move)
        if (anew := afresh.referee.judge(afresh.position, move)).verdict != "illegal":
            in_this_game = wording.violations(referee, step.reasons)
            base, step, referee = afresh, anew, afresh.referee
    trial, played = play_through(base.without_results(), move)
    closing = referee.close(trial.position)
    played += [each for each, _ in closing.presumed]
    compared = compare(plain := _unanswered(base, move, step), trial, briefly)
    chances = outcomes(referee, base.position, step.after)
    before = (Assumed(each.turn, each.move, False) for each in base.results if each.move)
    found = Effects(
        write(move),
        base.turn,
        bool(in_this_game),
        (*before, *(Assumed(base.turn, write(each), True) for each in played[1:])),
        wording.violations(referee, step.reasons) if step.verdict == "illegal" else (),
        tuple(wording.note(referee.pack, reason) for reason in (*step.notes, *closing.notes)),
        compared.changes,
        chances,
        compared.turns,
        tuple(_gains(Course(plain), Course(trial), compared.spans)),
        in_this_game,
        replay.manifest.not_checked_for(move),
        term=move,
    )
    # While a die is awaited every other move is closed, which is not worth listing.
    if briefly or awaited_rolls(referee, trial.position):
        return found
    _, *later = (begun for begun, _ in side_by_side(referee, (base.position, trial.position)))
    own = _with_answers(referee, base.position), _with_answers(referee, trial.position)
    bars = list(_bars(referee, [own, *later], len(compared.turns), played))
    lifts, sets = tuple(each for each in bars if each.is_lifted), tuple(each for each in bars if not each.is_lifted)
    reasons = wording.violations(referee, {each.rule: each.reason for each in sets}.values())
    return replace(found, opens=_moves(lifts), closes=_moves(sets), lifts=lifts, sets=sets, bars=reasons)


def opening_of(replay: Replay) -> Replay:
    return Game(replay.record._replace(start=None, submissions=(), struck=())).replayed


def _unanswered(replay: Replay, move: Atom, step: Step) -> Replay:
    """What to compare a move with: if the turn's end would presume it anyway, the turn without what it answers."""
    families = replay.manifest.facts
    if move not in dict(replay.referee.close(replay.position).presumed):
        return replay
    passing = [(fact, value) for fact, value in step.changes if families[fact[0]].lasts == "turn"]
    return replay._replace(position=replay.position.changed(passing, families))


def _with_answers(referee: Referee, position: Position) -> Position:
    """The position after the moves that the turn's end would presume."""
    presumed = referee.close(position).presumed
    return presumed[-1][1].after if presumed else position


def _moves(found: Sequence[Bar]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(move for bar in found for move in bar.moves))


def _gains(plain: Course, trial: Course, spans: Iterable[Run[Difference]]) -> Iterator[Gain]:
    pack, manifest = trial.referee.pack, trial.referee.manifest
    order, show = list(manifest.facts), manifest.calendar.show
    for each, first, last in sorted(spans, key=lambda run: (run.first, run.last or 0, order.index(run.item.fact[0]))):
        found = Gain(manifest.path(each.fact), show(first), show(last) if last else None, "", each.is_lost)
        found = replace(found, length=last and last - first + 1)
        if each.part:
            part = wording.part(pack, each.part)
            yield replace(found, cite=part.cite, part=part)
            continue
        setting = (evidence(course.closed(first), each.fact, None, in_full=True).because for course in (trial, plain))
        cite = next((one.cite for one in setting if one), pack.cite_of(each.fact[0]))
        before, after = (wording.shown(manifest, each.fact, value) for value in (each.before, each.after))
        value, instead_of = (before, None) if each.is_lost else (after, before)
        yield replace(found, cite=cite, value=value, instead_of=instead_of)


def _bars(referee: Referee, turns: Sequence[Pair], closely: int, played: Collection[Atom]) -> Iterator[Bar]:
    """The bars lifted and set, each with all the moves for which it is so in the same turns."""
    now, show = turns[0][0].turn, referee.manifest.calendar.show
    alike: dict[Run[tuple[str, bool, bool]], dict[Atom, Atom]] = {}
    closed: set[Atom] = set()
    found = runs(turns, lambda pair: list(_rule_shifts(referee, pair, is_own_turn=pair is turns[0])), closely)
    for shift, first, last in sorted(found, key=lambda run: run.first):
        # Leave out a bar that ends with the move's own turn, and a second bar on a move that is already closed.
        if shift.move in played or not shift.is_lifted and (last == now or shift.move in closed):
            continue
        if last is not None and _is_overtaken(referee, shift, turns[last - now], turns[last + 1 - now]):
            last = None
        if last is None and not shift.is_lifted and not shift.depends:
            closed.add(shift.move)
        alike.setdefault(Run((shift.rule, shift.is_lifted, shift.depends), first, last), {})[shift.move] = shift.reason
    for run in sorted(alike, key=lambda run: (run.first, run.last or 0, run.item[2])):
        ((name, is_lifted, depends), first, last), reasons = run, alike[run]
        rule, moves, length = referee.pack.by_id[name], tuple(reasons), last and last - first + 1
        cites = {referee.pack.word(rule.cite, reason) for reason in reasons.values()}
        cite, sentences = rule.citation if len(cites) > 1 else cites.pop(), map(referee.manifest.sentences.write, moves)
        bar = Bar(name, cite, rule.text, tuple(sentences), show(first), show(last) if last else None, depends)
        yield replace(bar, terms=moves, reason=reasons[moves[0]], is_lifted=is_lifted, length=length)


def _is_overtaken(referee: Referee, shift: _RuleShift, last: Pair, following: Pair) -> bool:
    """Whether the difference ends only because the same has come about without the move."""
    against = rules_against(referee, following[1], referee.manifest.sentences.kinds[shift.move[0]], beside=last)
    return ((shift.move, shift.rule) not in against) == shift.is_lifted


def _rule_shifts(referee: Referee, pair: Pair, is_own_turn: bool) -> Iterator[_RuleShift]:
    """The rules lifted from moves or set on them in one turn."""
    families = referee.manifest.facts
    for kind in kinds_affected(referee, pair):
        against_in = partial(rules_against, referee, kind=kind, beside=pair)
        old, new = map(against_in, pair)
        both = [key for key in old if key in new]
        hopeless = {move for move, rule in both if new[move, rule].is_certain and _is_final(referee, kind, rule)}
        # In its own turn a move is opened only if it can then be played, and never if it is closed afresh.
        shut = {move for move, rule in new if new[move, rule].is_certain and (is_own_turn or (move, rule) not in old)}
        doubtful = {rule for move, rule in both if not old[move, rule].is_certain and not new[move, rule].is_certain}
        found: dict[tuple[Atom, str], _RuleShift] = {}
        for probe in [pair, *_with_each_value(referee, pair, kind, doubtful)]:
            before, after = (old, new) if probe is pair else map(against_in, probe)
            for move, rule in sorted({*before, *after} - {*found}, key=str):
                was, now = _severity(before.get((move, rule))), _severity(after.get((move, rule)))
                if was != now and move not in hopeless and (now > was or move not in shut):
                    read = [families[name] for name in _read_by(referee, kind, rule)] if now > was else []
                    depends = probe is not pair or now == _AT_STAKE or any(each.can_be_unknown for each in read)
                    reason = (new.get((move, rule)) or old[move, rule]).reason
                    found[move, rule] = _RuleShift(move, rule, now < was, depends, reason)
        order = {move: at for at, move in enumerate(kind.in_order({move for move, _ in found}))}
        yield from sorted(found.values(), key=lambda each: order[each.move])


def _severity(against: Against | None) -> int:
    return _MET if against is None else _BROKEN if against.is_certain else _AT_STAKE


def _is_final(referee: Referee, kind: MoveKind, rule: str) -> bool:
    """Whether only the undoing of something could lift a rule."""
    families, needs = referee.manifest.facts, to_lift(referee, kind.pattern, reason_pattern(referee.pack.by_id[rule]))
    tracked = (need for need in needs if need.fact[0] in families and families[need.fact[0]].kind == "tracked")
    never = {need for need in tracked if need.present and not any(writers(referee, need))}
    left = [need for need in needs if need not in never]
    return not left or is_undoing(referee, left)


def _read_by(referee: Referee, kind: MoveKind, rule: str) -> frozenset[str]:
    move = as_term(kind.pattern)
    read = referee.solver.reads((("violation", move, reason_pattern(referee.pack.by_id[rule])),), Occasion(move))
    return read.intersection(referee.manifest.facts)


def _with_each_value(referee: Referee, pair: Pair, kind: MoveKind, rules: Collection[str]) -> Iterator[Pair]:
    """The pair with each value of the unknown facts that these rules read, numbers apart.

    A rule that is at stake in both positions may still have been eased for some value.
    """
    families, changed = referee.manifest.facts, differing(*pair)
    reads = (_read_by(referee, kind, rule) for rule in rules)
    for name in sorted({name for read in reads if read & changed for name in read}):
        family = families[name]
        unknown = [fact for fact in family.instances if all(each.value(family, fact) is None for each in pair)]
        if family.can_be_unknown and not isinstance(family.value, Numbers):
            for value in family.value.values:
                plain, supposed = (each.changed([(fact, value) for fact in unknown], families) for each in pair)
                yield plain, supposed
