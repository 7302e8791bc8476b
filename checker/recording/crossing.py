"""A turn that was written against an earlier record: it may have crossed with others in the mail."""

from checker.base.spelling import counted
from checker.files.fingerprint import fingerprint, fingerprints
from checker.files.record import Submission
from checker.judging.game_so_far import GameSoFar
from checker.judging.secrecy import shortened
from checker.packs.pack import UMPIRE


def staleness(so_far: GameSoFar, submission: Submission) -> str | None:
    """What to say if the turn was written against another record, or against another view of it."""
    record = so_far.record
    if submission.against is None or submission.against == fingerprint(record):
        return None
    known = [*fingerprints(record)]
    if submission.senders and submission.against not in known:
        record = shortened(so_far, submission.senders)
        known = [*fingerprints(record)]
    if submission.against == known[-1]:
        return None
    said = f"this turn was written against the fingerprint {submission.against}, and the record has {known[-1]}"
    if submission.against not in known:
        return f"{said}: the two files differ"
    since = record.submissions[known.index(submission.against) :]
    senders = record.pack.manifest.sender_names(dict.fromkeys(who for each in since for who in each.senders))
    return f"{said}: it has since had {counted(len(since), 'submission')}" + (f" from {senders}" if senders else "")


def _written_at(so_far: GameSoFar, submission: Submission) -> int | None:
    """How many submissions the record, or a view of it, had then; if that was since its last turn began."""
    record = so_far.record
    in_this_turn = [index for index, each in enumerate(record.submissions) if each.turn == record.last_turn]
    for index in reversed(in_this_turn):
        then = so_far.up_to(index)
        if submission.against in (fingerprint(then.record), fingerprint(shortened(then, submission.senders))):
            return index
    return None


def crossed_place(so_far: GameSoFar, submission: Submission) -> int | None:
    """Its index among the turns that it crossed with, if all their senders were awaited at once.

    They go in the pack's order of players, whichever came first, so that every copy ends with the same record.
    """
    record, manifest = so_far.record, so_far.manifest
    start = _written_at(so_far, submission)
    if start is None:
        return None
    since, then = record.submissions[start:], so_far.up_to(start).in_play()
    awaited = manifest.players_of([wait.who for wait in then.waits() if wait.who != UMPIRE])
    own = manifest.players_of(submission.senders)
    for each in (*since, submission):
        players = manifest.players_of(each.senders)
        if each.turn != then.position.turn or awaited.isdisjoint(players) or each is not submission and own & players:
            return None

    def rank(each: Submission) -> int:
        return min(map(manifest.senders.values.index, manifest.players_of(each.senders)))

    later = (index for index, each in enumerate(since, start) if rank(each) > rank(submission))
    return next(later, len(record.submissions))
