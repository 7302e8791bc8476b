"""Makes one list of entries out of those in two copies of a game, struck-out ones included.

A copy that is kept up by mail never sees what was taken back before it was sent, so either may lack that.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from checker.files.fingerprint import meaning_of
from checker.files.record import FOLLOWED, REPLACED, Submission
from checker.judging.awaiting import has_roll
from checker.judging.game_so_far import GameSoFar
from checker.packs.pack import Manifest
from checker.recording.crossing import may_cross, rank


class Pair(NamedTuple):
    """One entry as each copy has it, if it does."""

    mine: Submission | None
    theirs: Submission | None


class _Deeds(NamedTuple):
    """What one copy has done that the other has not."""

    sent: list[Submission]
    #: The place in the pairs of each shared entry that it has corrected.
    corrected: set[int]
    took_back: bool


def as_sent(submission: Submission) -> Hashable:
    """What it says, whether or not it has since been let stand or struck out."""
    bare = submission._replace(moves=tuple(entry._replace(allowed=None) for entry in submission.moves))
    return meaning_of(bare), tuple(order[:2] for order in submission.waiting), submission.cancels_orders


def _fate(entry: Submission) -> str | None:
    return entry.undone if entry.undone in (None, REPLACED, FOLLOWED) else "taken back"


def _worth(own: Submission, other: Submission) -> int:
    """Of matching two entries that say the same. A turn may be sent twice, so more is alike in the better match."""
    if own.is_in_advance != other.is_in_advance:
        return 1
    # What was set off goes with its cause, however it fared.
    if _fate(own) != _fate(other) or own.is_set_off:
        return 2
    return 3 if own.is_correction == other.is_correction else 1


def paired(mine: Sequence[Submission], theirs: Sequence[Submission]) -> list[Pair]:
    """The alignment with the most in common."""
    ours, others = [*map(as_sent, mine)], [*map(as_sent, theirs)]

    def worth(one: int, other: int) -> int:
        return _worth(mine[one], theirs[other]) if ours[one] == others[other] else 0

    shared = range(min(len(mine), len(theirs)))
    start = sum(1 for _ in takewhile(lambda at: worth(at, at) and _fate(mine[at]) == _fate(theirs[at]), shared))
    # The most that what follows these two places can have in common.
    best: dict[tuple[int, int], int] = {}
    for one in reversed(range(start, len(mine))):
        for other in reversed(range(start, len(theirs))):
            matched = worth(one, other) + best.get((one + 1, other + 1), 0)
            best[one, other] = max(matched, best.get((one + 1, other), 0), best.get((one, other + 1), 0))
    pairs, one, other = list(map(Pair, mine[:start], theirs[:start])), start, start
    while one < len(mine) and other < len(theirs):
        if worth(one, other) and best[one, other] == worth(one, other) + best.get((one + 1, other + 1), 0):
            pairs.append(Pair(mine[one], theirs[other]))
        elif best[one, other] == best.get((one + 1, other), 0):
            pairs.append(Pair(mine[one], None))
        else:
            pairs.append(Pair(None, theirs[other]))
        one, other = one + bool(pairs[-1].mine), other + bool(pairs[-1].theirs)
    return [*pairs, *(Pair(each, None) for each in mine[one:]), *(Pair(None, each) for each in theirs[other:])]


def joined_entries(mine: GameSoFar, pairs: Sequence[Pair]) -> list[Submission] | None:
    """My entries with all that they have done; or None if that cannot stand with what I have."""
    manifest = mine.manifest
    ours, theirs = _deeds(manifest, pairs), _deeds(manifest, [Pair(other, own) for own, other in pairs])
    if ours.took_back and any(theirs) or theirs.took_back and any(ours) or ours.corrected & theirs.corrected:
        return None
    if ours.sent and theirs.sent:
        shared = takewhile(lambda pair: pair.mine not in ours.sent and pair.theirs not in theirs.sent, pairs)
        if not may_cross(mine.holding([pair.mine for pair in shared if pair.mine]), ours.sent, theirs.sent):
            return None
    entries: list[Submission] = []
    for is_shared, run in groupby(pairs, all):
        both = list(run)
        if is_shared:
            entries += (_with_news_of(own, other) for own, other in both if own and other)
        else:
            offered = [_imported(other, bool(ours.sent)) for _, other in both if other]
            entries += _interleaved(mine, [own for own, _ in both if own], offered)
    return _with_corrections_settled(entries, pairs)


def _deeds(manifest: Manifest, pairs: Sequence[Pair]) -> _Deeds:
    sent, corrected, took_back, original = [], set(), False, None
    for at, (own, other) in enumerate(pairs):
        if own is None:
            continue
        if other is not None:
            original = at
            took_back |= _fate(own) == "taken back" != _fate(other)
            continue
        original = original if own.is_correction else None
        if own.undone:
            # A roll that is struck out counts, since it must come up the same again.
            took_back |= _fate(own) == "taken back" and has_roll(manifest, own)
        elif original is not None:
            corrected.add(original)
        elif not own.is_in_advance:
            sent.append(own)
    return _Deeds(sent, corrected, took_back)


def _with_news_of(own: Submission, other: Submission) -> Submission:
    both = zip(own.moves, other.moves, strict=True)
    return own._replace(
        moves=tuple(entry._replace(allowed=entry.allowed or theirs.allowed) for entry, theirs in both),
        orders_stay=own.orders_stay or other.orders_stay,
        is_correction=own.is_correction or other.is_correction,
        undone=other.undone if _fate(other) == "taken back" != _fate(own) else own.undone,
    )


def _imported(entry: Submission, is_crossed: bool) -> Submission:
    return entry._replace(place=None, arrived=entry.arrived or is_crossed or None)


def _interleaved(mine: GameSoFar, own: Sequence[Submission], offered: Sequence[Submission]) -> Iterator[Submission]:
    """What only one copy has, between two entries that both have. It goes where `apply` would put it."""

    def is_news(lot: Sequence[Submission]) -> bool:
        is_recent = lot[0].turn >= mine.record.last_turn and lot[-1].undone != REPLACED
        return is_recent or any(not each.undone or has_roll(mine.manifest, each) for each in lot)

    def goes_first(lot: Sequence[Submission], other: Sequence[Submission]) -> bool:
        if lot[0].is_correction or other[0].is_correction:
            return lot[0].is_correction
        if lot[0].is_set_off or other[0].is_set_off:
            return lot[0].is_set_off
        return other[-1].undone == REPLACED or rank(mine.manifest, lot[0]) < rank(mine.manifest, other[0])

    ours = _lots(own)
    for lot in filter(is_news, _lots(offered)):
        while ours and not goes_first(lot, ours[0]):
            yield from ours.pop(0)
        yield from lot
    yield from (each for lot in ours for each in lot)


def _lots(entries: Sequence[Submission]) -> list[list[Submission]]:
    """Each submission with its corrections, and with what it set off."""
    lots: list[list[Submission]] = []
    for each in entries:
        if not lots or not (each.is_correction or each.is_set_off):
            lots.append([])
        lots[-1].append(each)
    return lots


def _with_corrections_settled(entries: list[Submission], pairs: Sequence[Pair]) -> list[Submission]:
    """What stands in one copy and is replaced in the other stays replaced just if a correction of it now stands."""
    disputed = {own.place for own, other in pairs if own and other and {own.undone, other.undone} == {None, REPLACED}}
    is_corrected = False
    for at, entry in reversed(list(enumerate(entries))):
        if entry.place in disputed:
            entries[at] = entry = entry._replace(undone=REPLACED if is_corrected else None)
        is_corrected = entry.is_correction and (is_corrected or not entry.undone)
    return entries
