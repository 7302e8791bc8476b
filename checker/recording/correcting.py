"""Finds the submission that a correction replaces, and what the correction changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from checker.base.spelling import counted
from checker.base.terms import Term
from checker.errors import bad
from checker.files.record import Submission
from checker.judging.course import Course
from checker.judging.table import speaks_for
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


def own_submissions(course: Course, senders: Sequence[Term]) -> list[tuple[int, Submission]]:
    listed = enumerate(course.record.submissions)
    return [(index, each) for index, each in listed if _is_from(course.manifest, each, senders)]


def last_turn_of(course: Course, senders: Sequence[Term]) -> int:
    own = own_submissions(course, senders)
    return own[-1][1].turn if own else course.record.last_turn


def without_replaced(course: Course, senders: Sequence[Term], turn: int) -> tuple[Course, Submission]:
    """The game without the senders' last submission of that turn, and that submission."""
    manifest, record = course.manifest, course.record
    own = [(index, each) for index, each in own_submissions(course, senders) if each.turn == turn]
    if not own:
        whose, when = manifest.sender_names(senders), manifest.calendar.phrase(turn)
        hint = "Send the correction from whoever sent the turn, or add it as a new one."
        raise bad(f"the record holds no submission from {whose} alone for {when} to replace", hint)
    index, replaced = own[-1]
    without, later = taken_back(course, "replaced by a corrected turn", index), record.submissions[index + 1 :]
    is_closed = record.strict and UMPIRE not in senders and course.is_finished(turn)
    if later and (
        is_closed or later[-1].turn > turn or without.report().verdict == "illegal" != course.report().verdict
    ):
        raise bad(
            f"the turn cannot be corrected now: what was played after it ({counted(len(later), 'submission')}) follows from it",
            "Take that back first, with the other players' consent, and have it sent again afterwards.",
        )
    return without, replaced


def amendment(course: Course, replaced: Submission, correction: Submission) -> Amendment:
    old, new = (
        Counter(play for line in draft_of(course, each).lines for play in line.plays if not line.passes)
        for each in (replaced, correction)
    )
    return Amendment(tuple((old - new).elements()), tuple((new - old).elements()))
