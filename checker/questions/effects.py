"""What a move gives and costs, whether or not it can be played now."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field, replace
from typing import Any

from checker.base.terms import Atom
from checker.game import Game
from checker.judging import wording
from checker.judging.awaiting import awaited_rolls
from checker.judging.comparison import DieOutcome, outcomes
from checker.judging.look_ahead import Course
from checker.judging.referee import Referee, Step
from checker.judging.replay import Replay
from checker.judging.results import Document, JsonFields, Note, Part, Violation, WithNotes, private
from checker.questions.differences import Bar, Difference, Run, bars, side_by_side
from checker.questions.evidence import evidence
from checker.questions.supposing import play_through, with_prerequisites
from checker.questions.what_if import Effect, compare
from checker.solving.position import Position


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


class Effects(Document, WithNotes):
    move: str
    turn: str
    #: Whether it is worked out from the opening, because this game has played the move or gone past it.
    from_opening: bool
    assumed: tuple[Assumed, ...]
    #: The rules that were set aside to play it.
    waived: tuple[Violation, ...]
    noted: tuple[Note, ...] = field(repr=False)
    notes: tuple[str, ...] = field(init=False)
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
        tuple(wording.note_of(referee.pack, reason) for reason in (*step.notes, *closing.notes)),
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
    lifts, sets = bars(referee, [own, *later], len(compared.turns), played)
    reasons = wording.violations(referee, {each.rule: each.reason for each in sets}.values())
    return replace(found, opens=_moves(lifts), closes=_moves(sets), lifts=(*lifts,), sets=(*sets,), bars=reasons)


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
