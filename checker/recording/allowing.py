"""Lets the recorded moves stand that a corrected rule has made illegal."""

from checker.errors import bad
from checker.files.record import Submission
from checker.judging.game_so_far import GameSoFar
from checker.judging.results import Result
from checker.recording.changing import Proposal
from checker.recording.rewriting import checked_reason
from checker.recording.waivers import try_out, with_move_allowed


def let_stand(game: GameSoFar, reason: str) -> Proposal[tuple[Result, ...]]:
    """Gives each move with the verdict that it had. The next may be legal once an earlier one has taken effect."""
    reason, results = checked_reason(reason, "Say why the moves may stand."), []
    while found := _first_illegal(game):
        submission, number, result = found
        allowed = with_move_allowed(submission, number, reason)
        game = game.holding([allowed if each is submission else each for each in game.record.entries])
        results.append(result)
    if left := [each for each in game.report().results if each.verdict == "illegal"]:
        hint = "Only a move can be let stand. Take that submission back, or correct it in the file."
        raise bad(
            f"the record has a fault that is no move: {left[0].violations[0].message}", hint, left[0].file, left[0].line
        )
    if not results:
        raise bad("no recorded move is illegal", "To let a move of a new turn stand, use `casus apply --allow`.")
    try_out(game.replayed())
    return Proposal(tuple(results), game)


def _first_illegal(game: GameSoFar) -> tuple[Submission, int, Result] | None:
    for count, submission in enumerate(game.record.submissions, 1):
        for number, result in enumerate(each for each in game.replays(count)[-1].results if each.move):
            if result.verdict == "illegal":
                return submission, number, result
    return None
