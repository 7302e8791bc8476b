"""What a move gives and costs, whether or not it can be played now."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from checker.base.terms import Atom, Term
from checker.judging.comparing import differing
from checker.judging.game_so_far import GameSoFar
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.judging.results import Document, Plain, Violation
from checker.judging.wording import violations
from checker.questions.dice import Outcome, outcomes
from checker.questions.supposing import completing, reaching
from checker.questions.what_if import Effect, compare
from checker.solving.position import Position


@dataclass(frozen=True)
class Assumed(Plain):
    turn: str
    move: str
    #: Whether it comes after the move, to complete it.
    completes: bool


@dataclass(frozen=True)
class Effects(Document):
    move: str
    turn: str
    #: Whether it is worked out from the opening, because this game has played the move or gone past it.
    from_opening: bool
    assumed: tuple[Assumed, ...]
    #: The rules that were set aside to play it.
    waived: tuple[Violation, ...]
    notes: tuple[str, ...]
    changes: tuple[Effect, ...]
    outcomes: tuple[Outcome, ...]
    turns: tuple[str, ...]
    #: The rules by which it closes moves of other kinds, beyond its own turn.
    bars: tuple[Violation, ...] = ()


def effects(replay: Replay, move: Atom, families: Container[str] | None = None, here: bool = False) -> Effects:
    """Only the `families` of facts are watched, if any are given. With `here`, never from the opening."""
    found = _worked_out(replay, move, families, from_opening=False)
    if here or not found.waived or found.outcomes:
        return found
    afresh = _worked_out(opening_of(replay), move, families, from_opening=True)
    return found if afresh.waived else afresh


def opening_of(replay: Replay) -> Replay:
    return GameSoFar(replay.record._replace(start=None, submissions=(), struck=())).replayed()


def _worked_out(replay: Replay, move: Atom, families: Container[str] | None, from_opening: bool) -> Effects:
    referee, write = replay.referee, replay.manifest.sentences.write
    base = reaching(replay.afresh(), move)
    before = [Assumed(each.turn, each.move, False) for each in base.results if each.move]
    step, trial = referee.judge(base.position, move), completing(base.afresh(), move)
    closing = referee.close(trial.position)
    presumed = [write(each) for each, _ in closing.presumed]
    sequels = [each.move for each in trial.results[1:] if each.move]
    compared, chances = compare(base, trial, families), outcomes(referee, base.position, step.after)
    return Effects(
        write(move),
        base.turn,
        from_opening,
        (*before, *(Assumed(base.turn, each, True) for each in (*sequels, *presumed))),
        violations(referee, step.reasons) if step.verdict == "illegal" else (),
        _notes(trial.notes(step), trial.notes(closing)),
        compared.changes,
        chances,
        compared.turns,
        () if families or chances else _bars(referee, *compared.begun[:2][-1], move),
    )


def _bars(referee: Referee, before: Position, after: Position, move: Atom) -> tuple[Violation, ...]:
    """For each other kind of move, the first rule that only the move makes it break."""
    changed = differing(before, after)
    found: dict[Term, Atom] = {}
    for kind in referee.manifest.sentences.kinds.values():
        if kind.id != move[0] and changed & referee.rules_read(kind.pattern):
            old, new = (legal_moves(referee, each, [kind.pattern], True, False) for each in (before, after))
            known = {reason[0] for option in old for reason in option.reasons}
            fresh = (reason for option in new if option.verdict == "illegal" for reason in option.reasons)
            found |= {reason[0]: reason for reason in [each for each in fresh if each[0] not in known][:1]}
    return violations(referee, found.values())


def _notes(*told: Sequence[str]) -> tuple[str, ...]:
    return tuple(note for notes in told for note in notes if not note.startswith("Unanswered"))
