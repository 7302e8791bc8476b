"""A turn that was written against an earlier record: it may have crossed with others in the mail.

Only its sender's view is searched, so that no answer to a quoted fingerprint tells of a secret.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import islice, product

from checker.base.spelling import counted
from checker.base.terms import Term
from checker.files.fingerprint import fingerprint, is_fingerprint_of
from checker.files.record import Record, Submission
from checker.game import Game
from checker.judging.secrecy import conceals, shortened
from checker.packs.pack import UMPIRE, Manifest

#: How far back a quoted fingerprint is looked for: in submissions, in one sender's, and in mixes of those.
_MOST_SINCE, _MOST_EACH, _MOST_MIXES = 30, 5, 300


def is_up_to_date(game: Game, seat: tuple[Term, ...], against: str) -> bool:
    """Whether a quoted fingerprint is current: the seat's own, as in a reply, or that of every seat's view."""
    return any(is_fingerprint_of(against, game.known_to(who).record) for who in (seat, ()))


def sent_since(seen: Game, against: str) -> Sequence[Submission] | None:
    """The submissions added since the view had that fingerprint, or None if it has not had it lately."""
    standing = seen.record.submissions
    earlier = range(len(standing) - 1, max(len(standing) - _MOST_SINCE, 0) - 1, -1)
    return next((standing[at:] for at in earlier if is_fingerprint_of(against, seen.up_to(at).record)), None)


def staleness(seen: Game, against: str) -> str:
    said = f"this turn was written against the fingerprint {against}, but its sender's view of the record now has"
    said += f" {fingerprint(seen.record)}"
    if (since := sent_since(seen, against)) is None:
        return f"{said}: the two files differ, and swapping them will show where"
    senders = seen.manifest.sender_names(dict.fromkeys(who for each in since for who in each.senders))
    return f"{said}: it has since had {counted(len(since), 'submission')}" + (f" from {senders}" if senders else "")


def crossed_place(game: Game, seat: tuple[Term, ...], submission: Submission, against: str) -> int | None:
    """A submission's place among the file's entries, if its sender missed only turns that crossed with it."""
    seen = game.known_to(seat)
    if submission.turn != seen.record.last_turn:
        return None
    now = seen.replayed if conceals(game.pack) else None
    for unseen in islice(_ways_to_have_missed(seen.record, submission), 1, _MOST_MIXES):
        places = {each.place for each in unseen}
        then = seen.record.holding([each for each in seen.record.entries if each.place not in places])
        if any(is_fingerprint_of(against, shortened(then, who, now)) for who in (seat, ())):
            first = min(map(seen.record.submissions.index, unseen))
            if may_cross(seen.up_to(first), [submission], unseen):
                known = {each.place for each in then.submissions}
                return _place_among(game, known, places, submission)
    return None


def may_cross(then: Game, some: Sequence[Submission], others: Sequence[Submission]) -> bool:
    """Whether two groups of submissions are from different players, all awaited at once in the same turn."""
    manifest = then.manifest
    ours, theirs = ([each for each in group if not each.is_in_advance] for group in (some, others))
    our_players, their_players = ([manifest.players_of(each.senders) for each in group] for group in (ours, theirs))
    turns = {each.turn for each in (*ours, *theirs)}
    if len(turns) != 1 or any(one & other for one, other in product(our_players, their_players)):
        return False
    begun = then.up_to(sum(each.turn not in turns for each in then.record.submissions))
    for moment in (then.in_play, begun.replayed.ahead_to(min(turns))):
        awaited = manifest.players_of([wait.who for wait in moment.waits() if wait.who != UMPIRE])
        if moment.position.turn in turns and all(awaited & players for players in (*our_players, *their_players)):
            return True
    return False


def rank(manifest: Manifest, submission: Submission) -> int:
    """A crossed turn's place in the pack's order of players, by which every copy ends with the same record."""
    return min(map(manifest.senders.values.index, manifest.players_of(submission.senders)), default=-1)


def _ways_to_have_missed(record: Record, submission: Submission) -> Iterator[list[Submission]]:
    """What a sender may have missed: each other sender's last few submissions, with what they set off."""
    runs: dict[tuple[Term, ...], list[list[Submission]]] = {}
    run: list[Submission] = []
    for each in (each for each in record.submissions if each.turn == submission.turn):
        if not each.is_set_off:
            runs.setdefault(each.senders, []).append(run := [])
        run.append(each)
    others = [sent for senders, sent in runs.items() if senders != submission.senders]
    for counts in product(*(range(min(len(sent), _MOST_EACH) + 1) for sent in others)):
        missed = (sent[len(sent) - count :] for sent, count in zip(others, counts, strict=True))
        yield [each for sent in missed for run in sent for each in run]


def _place_among(game: Game, known: Container[int | None], unseen: Container[int | None], sent: Submission) -> int:
    """The place for a crossed turn: after all that its sender knew of, and among the rest by rank."""
    manifest, entries = game.manifest, game.record.entries
    start = max((at + 1 for at, each in enumerate(entries) if each.place in known), default=0)
    for at, each in enumerate(entries[start:], start):
        if each.place in unseen and not each.is_set_off and rank(manifest, each) > rank(manifest, sent):
            while entries[at].is_correction:  # Nothing may come between a correction and what it replaces.
                at -= 1
            return at
    return len(entries)
