"""Makes one list of submissions out of those in two copies of a game."""

from collections import Counter
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from typing import NamedTuple

from checker.files.fingerprint import meaning_of
from checker.files.record import FOLLOWED, REPLACED, Record, Submission
from checker.judging.game_so_far import GameSoFar
from checker.recording.crossing import above_its_originals, may_cross, place_among


class _CaughtUp(NamedTuple):
    """One copy's entries, once it has followed the other's corrections and take-backs."""

    entries: list[Submission]
    is_corrected: bool
    is_cut_short: bool


def as_sent(submission: Submission) -> tuple[str, Hashable, bool]:
    """What is sent, whether or not it has since been let stand."""
    bare = submission._replace(moves=tuple(entry._replace(allowed=None) for entry in submission.moves))
    return meaning_of(bare), tuple(order[:2] for order in submission.waiting), submission.cancels_orders


def joined_entries(mine: GameSoFar, theirs: GameSoFar) -> list[Submission] | None:
    """My entries with all that they have done; or None if that cannot stand with what I have."""
    ours, others = _caught_up(mine.record, theirs.record), _caught_up(theirs.record, mine.record)
    entries = ours.entries
    standing, offered = ([each for each in one.entries if not each.undone] for one in (ours, others))
    pairs = _matched(standing, offered)
    only_mine = [each for at, each in enumerate(standing) if at not in pairs.values() and not each.is_in_advance]
    only_theirs = [each for at, each in enumerate(offered) if at not in pairs and not each.is_in_advance]
    struck_rolls = _unknown_struck(theirs.record.holding(others.entries), mine.record, rolls_only=True)
    unknown = _unknown_struck(mine.record.holding(entries), theirs.record)
    i_took_back = others.is_cut_short or any(each.undone != FOLLOWED for each in struck_rolls)
    they_took_back = ours.is_cut_short or any(
        _has_roll(mine.record, each) and each.undone != FOLLOWED for each in unknown
    )
    if i_took_back and (they_took_back or ours.is_corrected or only_theirs):
        return None
    if they_took_back and (others.is_corrected or only_mine):
        return None
    if only_mine and only_theirs:
        first = min(standing.index(only_mine[0]), offered.index(only_theirs[0]))
        if not may_cross(mine.holding(standing[:first]), only_mine, only_theirs):
            return None
    return [*_interleaved(mine, entries, standing, offered, pairs), *map(_imported, unknown)]


def _matched(standing: Sequence[Submission], offered: Sequence[Submission]) -> dict[int, int]:
    """For each of their submissions that I have too, its index among mine."""
    matcher = SequenceMatcher(None, [*map(as_sent, standing)], [*map(as_sent, offered)], autojunk=False)
    return {block.b + step: block.a + step for block in matcher.get_matching_blocks() for step in range(block.size)}


def _interleaved(
    mine: GameSoFar,
    entries: list[Submission],
    standing: Sequence[Submission],
    offered: Sequence[Submission],
    pairs: dict[int, int],
) -> list[Submission]:
    """Each that only they have goes where `apply` would put it."""
    entries, after = list(entries), 0
    for index, submission in enumerate(offered):
        upcoming = next((standing[pairs[later]] for later in range(index, len(offered)) if later in pairs), None)
        end = entries.index(upcoming, after) if upcoming else len(entries)
        if index in pairs:
            entries[end], after = _with_marks_of(entries[end], submission), end + 1
            continue
        end = max(after, above_its_originals(entries, end))
        between = entries[after:end]
        unseen = {each.place for each in between if not each.undone}
        is_prompt = submission.is_set_off and bool(unseen)
        at = after if is_prompt else after + place_among(mine.manifest, between, (), unseen, submission)
        is_crossed = len(pairs) < len(standing) and not submission.is_set_off
        entries.insert(at, _imported(submission._replace(arrived=len(entries) + 1) if is_crossed else submission))
        after = at + 1
    return entries


def _with_marks_of(own: Submission, other: Submission) -> Submission:
    pairs = zip(own.moves, other.moves, strict=True)
    moves = tuple(entry._replace(allowed=entry.allowed or theirs.allowed) for entry, theirs in pairs)
    return own._replace(moves=moves, orders_stay=own.orders_stay or other.orders_stay)


def _imported(submission: Submission, is_correction: bool = False) -> Submission:
    return submission._replace(place=None, is_correction=is_correction)


def _has_roll(record: Record, submission: Submission) -> bool:
    return any(record.pack.manifest.sentences.kinds[entry.move[0]].is_roll for entry in submission.moves)


def surplus(some: Sequence[Submission], others: Sequence[Submission]) -> list[Submission]:
    """Those of the first that the second lack. Of several alike, they are the later."""
    known, found = Counter(map(as_sent, others)), []
    for each in some:
        known[as_sent(each)] -= 1
        if known[as_sent(each)] < 0:
            found.append(each)
    return found


def struck_in(record: Record) -> list[Submission]:
    return [each for _, each in record.struck]


def _unknown_struck(one: Record, other: Record, rolls_only: bool = False) -> list[Submission]:
    """What the other copy has struck out, and this one never saw: any roll, and what was lately taken back."""
    unseen = surplus([each for each in struck_in(other) if each.undone != FOLLOWED], struck_in(one))
    followed = surplus([each for each in struck_in(other) if each.undone == FOLLOWED], one.entries)
    return [
        each
        for each in (*unseen, *followed)
        if _has_roll(one, each)
        or not rolls_only
        and each.turn >= one.last_turn
        and each.undone not in (REPLACED, FOLLOWED)
    ]


def _caught_up(one: Record, other: Record) -> _CaughtUp:
    """A copy that is kept up by mail never sees what was taken back before it was sent, so either may lack that."""
    entries, theirs = one.entries, other.entries
    undone = {as_sent(each): each for each in surplus(struck_in(other), struck_in(one))}
    withdrawn = {as_sent(each) for each in surplus(struck_in(one), struck_in(other)) if each.undone != REPLACED}
    lacking = {as_sent(each) for each in surplus(other.submissions, one.submissions)}
    is_corrected = is_cut_short = False
    for entry in reversed(surplus(one.submissions, other.submissions)):
        if (twin := undone.pop(as_sent(entry), None)) is None or twin.undone == FOLLOWED:
            continue
        at, correction = entries.index(entry), _standing_correction(theirs, twin)
        if correction and as_sent(correction) in withdrawn:
            continue
        entries[at] = entry._replace(undone=twin.undone)
        if correction:
            entries.insert(at + 1, _imported(correction, is_correction=True))
        elif entry.is_correction and as_sent(entries[at - 1]) in lacking:
            entries[at - 1] = entries[at - 1]._replace(undone=None)
        else:
            is_cut_short = True
        is_corrected = True
    return _CaughtUp(entries, is_corrected, is_cut_short)


def _standing_correction(entries: Sequence[Submission], original: Submission) -> Submission | None:
    chain = takewhile(lambda each: each.is_correction, entries[entries.index(original) + 1 :])
    return next((each for each in chain if not each.undone), None) if original.undone == REPLACED else None
