"""Finds the submission that a correction replaces, and what the correction changes."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from checker.base.spelling import counted
from checker.base.terms import Term
from checker.errors import bad
from checker.files.record import Submission
from checker.judging.awaiting import senders_of, speaks_for
from checker.judging.game_so_far import GameSoFar
from checker.judging.results import Result
from checker.language.restating import plays_of
from checker.packs.pack import UMPIRE, Manifest
from checker.recording.waivers import judged_with_waivers


class Amendment(NamedTuple):
    """As exact lines."""

    dropped: tuple[str, ...]
    added: tuple[str, ...]

    def lines(self) -> list[str]:
        said = [*(f"Drops: {each}" for each in self.dropped), *(f"Adds: {each}" for each in self.added)]
        return said or ["It changes no move, fact or claim."]


def amendment(manifest: Manifest, replaced: Submission, correction: Submission) -> Amendment:
    old, new = (Counter(plays_of(manifest, each)) for each in (replaced, correction))
    return Amendment(tuple((old - new).elements()), tuple((new - old).elements()))


def author_of(manifest: Manifest, submission: Submission) -> tuple[Term, ...]:
    """Who may correct it. What names nobody, and holds nobody's move, is the Umpire's."""
    return senders_of(manifest, submission) or (UMPIRE,)


def own_submissions(so_far: GameSoFar, senders: Sequence[Term], turn: int) -> list[Submission]:
    """Those of just these senders or, failing that, those of some of their members."""
    manifest = so_far.manifest
    sent = [each for each in so_far.record.submissions if each.turn == turn and not each.is_in_advance]
    umpires = [each for each in sent if UMPIRE in author_of(manifest, each)]
    if UMPIRE in senders:
        return umpires
    players, members = manifest.players_of(senders), {member for who in senders for member in manifest.members(who)}
    spoken = [(each, speaks_for(manifest, each)) for each in sent if UMPIRE not in author_of(manifest, each)]
    return [each for each, who in spoken if who == players] or [
        each for each, who in spoken if who <= players and who & members
    ]


def last_turn_of(so_far: GameSoFar, senders: Sequence[Term]) -> int:
    turns = sorted({each.turn for each in so_far.record.submissions}, reverse=True)
    return next((turn for turn in turns if own_submissions(so_far, senders, turn)), so_far.record.last_turn)


def to_replace(so_far: GameSoFar, senders: Sequence[Term], turn: int, which: int | None) -> tuple[int, Submission]:
    """One of the senders' submissions in that turn, with its number among them. By default it is the last."""
    manifest, own = so_far.manifest, own_submissions(so_far, senders, turn)
    whose, when = manifest.sender_names(senders), manifest.calendar.phrase(turn)
    if not own:
        hint = "Send the correction from whoever sent the turn, or add it as a new one."
        raise bad(f"the record holds no submission from {whose} alone for {when} to replace", hint)
    which = len(own) if which is None else which
    if not 1 <= which <= len(own):
        hint = "They are numbered from 1, in the order of the record."
        raise bad(
            f"the record holds {counted(len(own), 'submission')} from {whose} for {when}, so none is number {which}",
            hint,
        )
    if turn < so_far.record.last_turn:
        hint = "Take that back first, with the other players' consent, and have it sent again afterwards."
        raise bad(f"the turn cannot be corrected now: play has gone on from {when} to a later turn", hint)
    return which, own[which - 1]


def earlier_waivers(seen: GameSoFar, replaced: Submission) -> Callable[[Result], str | None]:
    """A move that was let stand does so in a correction too, unless it then breaks a further rule."""
    write = seen.manifest.sentences.write
    reasons = {write(entry.move): entry.allowed for entry in replaced.moves if entry.allowed}
    bare = replaced._replace(moves=tuple(entry._replace(allowed=None) for entry in replaced.moves))
    waived = judged_with_waivers(seen, bare, lambda result: reasons.get(result.move or "")).moves if reasons else ()

    def covers(old: Result, new: Result) -> bool:
        is_no_worse = new.verdict in (old.verdict, "depends")
        return is_no_worse and {each.rule for each in new.violations} <= {each.rule for each in old.violations}

    def reason_for(result: Result) -> str | None:
        is_covered = any(old.move == result.move and covers(old, result) for old in waived)
        return reasons[result.move or ""] if is_covered else None

    return reason_for
