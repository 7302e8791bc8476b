"""Lets the recorded moves stand that a corrected rule has made illegal."""

from typing import NamedTuple

from checker.errors import bad
from checker.judging.game_so_far import GameSoFar
from checker.judging.replay import Replay
from checker.judging.results import Result
from checker.recording.adding import try_out
from checker.recording.rewriting import checked_reason, with_move_allowed


class Allowed(NamedTuple):
    after: GameSoFar
    #: Each move with the verdict that it had.
    moves: tuple[Result, ...]


def let_stand(so_far: GameSoFar, reason: str) -> Allowed:
    """One at a time, since a move may be legal once an earlier one has taken effect."""
    reason, results = checked_reason(reason, "Say why the moves may stand."), []
    while found := _first_illegal(so_far):
        index, number, result = found
        so_far = with_move_allowed(so_far, index, number, reason)
        results.append(result)
    if left := [each for each in so_far.report().results if each.verdict == "illegal"]:
        hint = "Only a move can be let stand. Take that submission back, or correct it in the file."
        raise bad(
            f"the record has a fault that is no move: {left[0].violations[0].message}", hint, left[0].file, left[0].line
        )
    if not results:
        raise bad("no recorded move is illegal", "To let a move of a new turn stand, use `casus apply --allow`.")
    try_out(so_far.replayed())
    return Allowed(so_far, tuple(results))


def _first_illegal(so_far: GameSoFar) -> tuple[int, int, Result] | None:
    replay = Replay(so_far.record)
    for index, submission in enumerate(so_far.record.submissions):
        replay = replay.fork()
        replay.submit(submission)
        for number, result in enumerate(each for each in replay.results if each.move):
            if result.verdict == "illegal":
                return index, number, result
    return None
