"""How a draft is introduced, and what it set off."""

from checker.judging.game_so_far import GameSoFar
from checker.language.draft import Draft
from checker.recording.adding import Judged


def draft_heading(draft: Draft) -> str:
    assumed = [what for what, is_assumed in (("turn", draft.is_undated), ("sender", draft.is_unsigned)) if is_assumed]
    aside = f" (nothing names the {' or the '.join(assumed)})" if assumed else ""
    return f"{draft.heading[0]}, {draft.heading[1]}{aside}, as read:"


def followed_lines(judged: Judged, seen: GameSoFar) -> list[str]:
    """The orders that waited for a submission and were then played, as far as they are in a view of the game."""
    shown = {
        entry.move for each in seen.record.submissions if each.turn == judged.submission.turn for entry in each.moves
    }
    moves = (entry.move for each in judged.followed for entry in each.moves if entry.move in shown)
    return [f"{seen.manifest.sentences.write(move)}, as ordered in advance." for move in moves]
