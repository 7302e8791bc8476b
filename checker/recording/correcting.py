"""Finds the submission that a correction replaces, and what the correction changes."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from checker.base.spelling import counted
from checker.base.terms import Term
from checker.errors import bad
from checker.files.record import Submission
from checker.judging.awaiting import speaks_for
from checker.judging.game_so_far import GameSoFar
from checker.language.turn_file import draft_of
from checker.packs.pack import UMPIRE, Manifest
from checker.recording.rewriting import taken_back


class Amendment(NamedTuple):
    """As exact lines."""

    dropped: tuple[str, ...]
    added: tuple[str, ...]

    def lines(self) -> list[str]:
        said = [*(f"Drops: {each}" for each in self.dropped), *(f"Adds: {each}" for each in self.added)]
        return said or ["It changes no move, fact or claim."]


def _is_from(manifest: Manifest, submission: Submission, senders: Sequence[Term]) -> bool:
    """Whether it is wholly these senders' own."""
    if UMPIRE in senders or UMPIRE in submission.senders:
        return UMPIRE in senders and UMPIRE in submission.senders
    spoken = speaks_for(manifest, submission)
    return bool(spoken) and spoken <= manifest.players_of(senders)


def own_submissions(so_far: GameSoFar, senders: Sequence[Term]) -> list[tuple[int, Submission]]:
    listed = enumerate(so_far.record.submissions)
    return [(index, each) for index, each in listed if _is_from(so_far.manifest, each, senders)]


def last_turn_of(so_far: GameSoFar, senders: Sequence[Term]) -> int:
    own = own_submissions(so_far, senders)
    return own[-1][1].turn if own else so_far.record.last_turn


def without_replaced(so_far: GameSoFar, senders: Sequence[Term], turn: int) -> tuple[GameSoFar, Submission]:
    """The game without the senders' last submission of that turn, and that submission."""
    manifest, record = so_far.manifest, so_far.record
    own = [(index, each) for index, each in own_submissions(so_far, senders) if each.turn == turn]
    if not own:
        whose, when = manifest.sender_names(senders), manifest.calendar.phrase(turn)
        hint = "Send the correction from whoever sent the turn, or add it as a new one."
        raise bad(f"the record holds no submission from {whose} alone for {when} to replace", hint)
    index, replaced = own[-1]
    without, later = taken_back(so_far, "replaced by a corrected turn", index), record.submissions[index + 1 :]
    is_closed = record.strict and UMPIRE not in senders and so_far.is_finished(turn)
    if later and (is_closed or later[-1].turn > turn or _breaks_later_play(so_far, without)):
        raise bad(
            f"the turn cannot be corrected now: later play ({counted(len(later), 'submission')}) follows from it",
            "Take that back first, with the other players' consent, and have it sent again afterwards.",
        )
    return without, replaced


def _breaks_later_play(so_far: GameSoFar, without: GameSoFar) -> bool:
    return without.report().verdict == "illegal" and so_far.report().verdict != "illegal"


def amendment(so_far: GameSoFar, replaced: Submission, correction: Submission) -> Amendment:
    old, new = (
        Counter(play for line in draft_of(so_far, each).lines for play in line.plays if not line.passes)
        for each in (replaced, correction)
    )
    return Amendment(tuple((old - new).elements()), tuple((new - old).elements()))
