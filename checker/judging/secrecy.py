"""A seat's view: the record without what that seat may not know. Whatever reads a view keeps its secrets unawares."""

from collections.abc import Sequence
from functools import lru_cache

from checker.base.terms import Term
from checker.files.fingerprint import meaning_of
from checker.files.game_file import read_game
from checker.files.record import Entry, Record, Start, Submission
from checker.files.writing import write_record
from checker.judging.awaiting import has_roll, speaks_for
from checker.judging.concealment import conceals, start_of, without_secrets
from checker.judging.game_so_far import GameSoFar
from checker.judging.replay import Replay
from checker.packs.pack import UMPIRE, Manifest


@lru_cache(maxsize=256)
def view(so_far: GameSoFar, seat: tuple[Term, ...]) -> GameSoFar:
    """`known_to`, written out afresh, since comments and the places of lines tell too."""
    if UMPIRE in seat:
        return so_far
    record = known_to(so_far, seat).record
    text = write_record(record, as_json=record.file.lower().endswith(".json"))
    return GameSoFar(read_game(text, record.file, so_far.pack)._replace(seen_by=record.seen_by), text)


@lru_cache(maxsize=256)
def known_to(so_far: GameSoFar, seat: tuple[Term, ...]) -> GameSoFar:
    """With no seat, what every seat may know. Each submission keeps its line and its place in the whole file."""
    if UMPIRE in seat:
        return so_far
    return so_far.changed(shortened(so_far.record, seat, so_far.in_play() if conceals(so_far.pack) else None))


def shortened(record: Record, seat: tuple[Term, ...], now: Replay | None) -> Record:
    """`now` is the moment at which the rules are asked what is secret, if they conceal anything."""
    manifest, entries = record.pack.manifest, record.entries
    players = manifest.players_of(seat)
    if now is not None:
        start, *standing = without_secrets(now, players, [start_of(record), *record.submissions])
        shown = iter(standing)
        # What was taken back reveals nothing else.
        entries = [without_secrets(now, players, [each])[0] if each.undone else next(shown) for each in entries]
        seen_by = seat if record.seen_by is None else record.seen_by
        record = record._replace(start=record.start and _start_with(record.start, start), seen_by=seen_by)
    kept: list[Submission] = []
    standing_as_seen = {meaning_of(each) for each in entries if not each.undone} if record.struck else set()
    for each in entries:
        each = each._replace(arrived=None, is_correction=False, rolled_for=each.rolled_for if now is None else None)
        if not _is_own(manifest, players, each):
            each = each._replace(note="", waiting=(), orders_stay=False, cancels_orders=False)
            # If what was struck out looks just like what stands, showing it would say that a secret was changed.
            is_restated = each.undone and not has_roll(manifest, each) and meaning_of(each) in standing_as_seen
            if is_restated or _tells_nothing(record, each, kept):
                continue
        kept.append(each)
    return record.holding(kept)


def shown_to_all(public: GameSoFar, submission: Submission) -> Submission:
    """A submission that is to follow what every seat may know, without what would be secret in it."""
    if not conceals(public.pack):
        return submission

    def shown(next_one: Submission) -> Submission:
        return without_secrets(public.in_play(), frozenset(), [*public.record.submissions, next_one])[-1]

    # An order that waits is secret if its move would be. It has not been played, so it reveals nothing else.
    waiting = (order for order in submission.waiting if shown(Submission(submission.turn, (Entry(order.move),))).moves)
    return shown(submission)._replace(waiting=tuple(waiting))


def may_hide(so_far: GameSoFar, submission: Submission) -> bool:
    """Whether a submission in a view might hold more than is shown. If so, it is never called a pass."""
    manifest, seat = so_far.manifest, so_far.record.seen_by
    if seat is None or submission.is_die:
        return False
    return not speaks_for(manifest, submission) or not speaks_for(manifest, submission) <= manifest.players_of(seat)


def _is_own(manifest: Manifest, players: frozenset[Term], submission: Submission) -> bool:
    return bool(submission.senders) and not players.isdisjoint(speaks_for(manifest, submission))


def _start_with(start: Start, shown: Submission) -> Start:
    """A family with no fact left is not mentioned, or the mention would tell."""
    emptied = {each.fact[0] for each in start.facts} - {each.fact[0] for each in shown.facts}
    return start._replace(facts=shown.facts, mentioned=start.mentioned - emptied)


def _tells_nothing(record: Record, seen: Submission, earlier: Sequence[Submission]) -> bool:
    """Whether another's submission is left out. Only what is seen of it counts, so a pass goes as a secret does."""
    if not seen.is_blank:
        return False
    if seen.undone or seen.is_partial:
        return True
    if record.seen_by is None:
        return False
    manifest, this_turn = record.pack.manifest, [each for each in earlier if each.turn == seen.turn and not each.undone]
    heard = frozenset[Term]().union(*(speaks_for(manifest, each) for each in this_turn if not each.is_partial))
    return bool(this_turn) and speaks_for(manifest, seen) <= heard
