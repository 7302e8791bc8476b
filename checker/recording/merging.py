"""Compares two copies of a game, and proposes mine with whatever theirs has that it lacks.

A copy that is kept up by mail never sees what was taken back before it was sent, so either may lack that.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product, takewhile, zip_longest
from typing import Literal, NamedTuple, TypeAlias

from checker.files.fingerprint import fingerprint, meaning_of, setting_of
from checker.files.record import FOLLOWED, REPLACED, Record, Submission
from checker.game import Game
from checker.judging.awaiting import has_roll
from checker.judging.results import Document, JsonFields, Result
from checker.language.draft import submission_line
from checker.packs.pack import Manifest
from checker.recording.changes import Proposal, entered_and_gone
from checker.recording.consequences import new_faults, played_on
from checker.recording.crossed_turns import may_cross, rank
from checker.recording.waivers import without_waivers

#: One entry as my copy has it and as theirs does, where they do.
_Pair: TypeAlias = tuple[Submission | None, Submission | None]


class FirstDifference(JsonFields):
    """Where two copies first differ, in words, and the line of each."""

    mine: str
    theirs: str
    my_line: int = 0
    their_line: int = 0


class Merge(Document):
    #: "same"; "ahead" if mine continues theirs; "merged"; "parted"; or "illegal" if their new part is.
    outcome: Literal["same", "ahead", "merged", "parted", "illegal"]
    fingerprint: str
    added: tuple[str, ...] = ()
    taken_back: tuple[str, ...] = ()
    difference: FirstDifference | None = None
    illegal: tuple[Result, ...] = ()
    #: The moves that it lets stand against the rules, each with the reason.
    allowed: tuple[str, ...] = ()
    #: Whether mine has something that theirs lacks, as when turns crossed.
    theirs_is_behind: bool = False
    #: Whether they look like copies of one game: they are set up alike, and begin alike.
    is_same_game: bool = False

    @property
    def agrees(self) -> bool:
        return self.outcome not in ("parted", "illegal")


class _OwnChanges(NamedTuple):
    """What one copy has done that the other has not."""

    sent: list[Submission]
    #: The place in the pairs of each shared entry that it has corrected.
    corrected: set[int]
    took_back: bool


def merge(mine: Game, theirs: Game) -> Proposal[Merge]:
    report = Merge("parted", fingerprint(mine.record))
    if _setting(mine.record) != _setting(theirs.record):
        return Proposal(replace(report, difference=_first_difference(mine, theirs)))
    # Turns that crossed may stand in another order.
    own, other = ([meaning_of(each) for each in one.record.entries if each.moves][:3] for one in (mine, theirs))
    report = replace(report, is_same_game=not set(own).isdisjoint(other))
    pairs = _paired(mine.record.entries, theirs.record.entries)
    joined = _joined_entries(mine, pairs)
    if joined is None and report.fingerprint == fingerprint(theirs.record):
        return Proposal(replace(report, outcome="same"))
    if joined is None:
        return Proposal(replace(report, difference=_first_difference(mine, theirs)))
    planned = mine if joined == mine.record.entries else _replayed(mine, joined)
    if illegal := _new_illegal_results(mine, theirs, planned, pairs):
        return Proposal(replace(report, outcome="illegal", illegal=illegal))
    now = fingerprint(planned.record)
    report = replace(report, theirs_is_behind=now != fingerprint(theirs.record))
    entered, gone = entered_and_gone(mine.record, planned.record)
    if now == report.fingerprint and not entered and not gone:
        return Proposal(replace(report, outcome="ahead" if report.theirs_is_behind else "same"))
    undone = (*gone, *(each for _, each in planned.record.struck if each.place is None))
    added = tuple(submission_line(mine, each) + (" (a correction)" if each.is_correction else "") for each in entered)
    taken_back = tuple(submission_line(mine, each) for each in undone)
    allowed = tuple((_overrides(planned.record) - _overrides(mine.record)).elements())
    report = replace(report, outcome="merged", fingerprint=now, added=added, taken_back=taken_back, allowed=allowed)
    return Proposal(report, planned)


def _overrides(record: Record) -> Counter[str]:
    write = record.pack.manifest.sentences.write
    moves = (entry for each in record.submissions for entry in each.moves if entry.allowed)
    return Counter(f"{write(entry.move)} ({entry.allowed})" for entry in moves)


def _setting(record: Record) -> dict[str, object]:
    return setting_of(record) | {"seen by": record.pack.manifest.sender_names(record.seen_by or ()) or "all"}


def _replayed(mine: Game, entries: list[Submission]) -> Game:
    """My game with these entries, played on from the last turn sent before they differ, for what it set off."""
    first = next(at for at, (old, new) in enumerate(zip_longest(mine.record.entries, entries)) if old != new)
    sent = (at for at, each in enumerate(entries[:first]) if not each.undone and not each.is_set_off)
    return played_on(mine, entries, max(sent, default=0))


def _new_illegal_results(mine: Game, theirs: Game, planned: Game, pairs: Sequence[_Pair]) -> tuple[Result, ...]:
    """What their copy would make illegal in mine; and what it adds to a turn that a strict table had finished."""
    found = [each for each in new_faults(mine, planned) if each.verdict == "illegal"]
    arrived = theirs.record.by_arrival()
    for each in (other for own, other in pairs if mine.record.strict and other and not own and not other.undone):
        is_plain = not (each.is_set_off or each.is_correction or each.arrived)
        if is_plain and mine.manifest.players_of(each.senders):
            earlier = {one.place for one in arrived[: arrived.index(each)]}
            then = theirs.holding([one for one in theirs.record.entries if one.place in earlier])
            if then.is_finished(each.turn):
                found += then.judge(each, is_late=True)[1].results[:1]
    return tuple(found)


def _first_difference(mine: Game, theirs: Game) -> FirstDifference:
    my_setting, their_setting = _setting(mine.record), _setting(theirs.record)
    for name in my_setting | their_setting:
        if my_setting.get(name) != their_setting.get(name):
            return FirstDifference(f"{name}: {my_setting.get(name)}", f"{name}: {their_setting.get(name)}")

    def said(entry: Submission | None) -> str:
        return "nothing" if entry is None else ("taken back: " if entry.undone else "") + submission_line(mine, entry)

    struck = ([each for _, each in one.record.struck] for one in (mine, theirs))
    for own, other in (*zip_longest(mine.record.submissions, theirs.record.submissions), *zip_longest(*struck)):
        if own is None or other is None or _as_sent(own) != _as_sent(other):
            return FirstDifference(said(own), said(other), own.line if own else 0, other.line if other else 0)
    return FirstDifference("one set of submissions taken back", "another")


def _as_sent(submission: Submission) -> object:
    """What a submission says, whether or not it has since been let stand or struck out."""
    return meaning_of(without_waivers(submission)), submission.gist()


def _fate(entry: Submission) -> str | None:
    return entry.undone if entry.undone in (None, REPLACED, FOLLOWED) else "taken back"


def _match_score(own: Submission, other: Submission) -> int:
    """How well two entries that say the same match. A turn may be sent twice, so the more alike scores higher."""
    if own.is_in_advance != other.is_in_advance:
        return 1
    # An entry that was set off follows its cause, so whether it was struck out says nothing.
    if _fate(own) != _fate(other) or own.is_set_off:
        return 2
    return 3 if own.is_correction == other.is_correction else 1


def _paired(mine: Sequence[Submission], theirs: Sequence[Submission]) -> list[_Pair]:
    """The two copies' entries side by side, in the alignment with the highest score."""
    ours, others = [*map(_as_sent, mine)], [*map(_as_sent, theirs)]

    def score(one: int, other: int) -> int:
        return _match_score(mine[one], theirs[other]) if ours[one] == others[other] else 0

    shared = range(min(len(mine), len(theirs)))
    start = sum(1 for _ in takewhile(lambda at: score(at, at) and _fate(mine[at]) == _fate(theirs[at]), shared))
    # For a place in each copy, the highest score for the entries from there on.
    best: Counter[tuple[int, int]] = Counter()
    for one, other in product(reversed(range(start, len(mine))), reversed(range(start, len(theirs)))):
        best[one, other] = max(score(one, other) + best[one + 1, other + 1], best[one + 1, other], best[one, other + 1])
    pairs: list[_Pair] = list(zip(mine[:start], theirs[:start], strict=True))
    one = other = start
    while one < len(mine) and other < len(theirs):
        if score(one, other) and best[one, other] == score(one, other) + best[one + 1, other + 1]:
            pairs.append((mine[one], theirs[other]))
        else:
            pairs.append((mine[one], None) if best[one, other] == best[one + 1, other] else (None, theirs[other]))
        one, other = one + bool(pairs[-1][0]), other + bool(pairs[-1][1])
    # At most one copy has entries left.
    return [*pairs, *zip_longest(mine[one:], theirs[other:])]


def _joined_entries(mine: Game, pairs: Sequence[_Pair]) -> list[Submission] | None:
    """My entries with all that their copy adds, or None if the two conflict."""
    ours, theirs = _own_changes(mine.manifest, pairs), _own_changes(mine.manifest, [pair[::-1] for pair in pairs])
    if ours.took_back and any(theirs) or theirs.took_back and any(ours) or ours.corrected & theirs.corrected:
        return None
    if ours.sent and theirs.sent:
        shared = takewhile(lambda pair: pair[0] not in ours.sent and pair[1] not in theirs.sent, pairs)
        if not may_cross(mine.holding([own for own, _ in shared if own]), ours.sent, theirs.sent):
            return None
    entries: list[Submission] = []
    for is_shared, run in groupby(pairs, all):
        both = list(run)
        if is_shared:
            entries += (_with_marks_of(own, other) for own, other in both if own and other)
        else:
            crossed = True if ours.sent else None
            offered = [other._replace(place=None, arrived=other.arrived or crossed) for _, other in both if other]
            entries += _interleaved(mine, [own for own, _ in both if own], offered)
    return _with_corrections_settled(entries, pairs)


def _own_changes(manifest: Manifest, pairs: Sequence[_Pair]) -> _OwnChanges:
    sent, corrected, took_back, original = [], set(), False, None
    for at, (own, other) in enumerate(pairs):
        if own is None:
            continue
        if other is not None:
            original = at
            took_back |= _fate(own) == "taken back" and _fate(other) != "taken back"
            continue
        original = original if own.is_correction else None
        if own.undone:
            # A roll that is struck out counts, since it must come up the same again.
            took_back |= _fate(own) == "taken back" and has_roll(manifest, own)
        elif original is not None:
            corrected.add(original)
        elif not own.is_in_advance:
            sent.append(own)
    return _OwnChanges(sent, corrected, took_back)


def _with_marks_of(own: Submission, other: Submission) -> Submission:
    both = zip(own.moves, other.moves, strict=True)
    return own._replace(
        moves=tuple(entry._replace(allowed=entry.allowed or theirs.allowed) for entry, theirs in both),
        orders_stay=own.orders_stay or other.orders_stay,
        is_correction=own.is_correction or other.is_correction,
        undone=other.undone if _fate(other) == "taken back" and _fate(own) != "taken back" else own.undone,
    )


def _interleaved(mine: Game, own: Sequence[Submission], offered: Sequence[Submission]) -> Iterator[Submission]:
    """The entries that only one copy has, between two that both have, in the order that `apply` would give."""

    def is_worth_keeping(group: Sequence[Submission]) -> bool:
        is_recent = group[0].turn >= mine.record.last_turn and group[-1].undone != REPLACED
        return is_recent or any(not each.undone or has_roll(mine.manifest, each) for each in group)

    def goes_first(group: Sequence[Submission], other: Sequence[Submission]) -> bool:
        if group[0].is_correction or other[0].is_correction:
            return group[0].is_correction
        if group[0].is_set_off or other[0].is_set_off:
            return group[0].is_set_off
        return other[-1].undone == REPLACED or rank(mine.manifest, group[0]) < rank(mine.manifest, other[0])

    ours = _groups(own)
    for group in filter(is_worth_keeping, _groups(offered)):
        while ours and not goes_first(group, ours[0]):
            yield from ours.pop(0)
        yield from group
    yield from (each for group in ours for each in group)


def _groups(entries: Sequence[Submission]) -> list[list[Submission]]:
    """The entries in groups: each submission with its corrections, and with what it set off."""
    groups: list[list[Submission]] = []
    for each in entries:
        if not groups or not (each.is_correction or each.is_set_off):
            groups.append([])
        groups[-1].append(each)
    return groups


def _with_corrections_settled(entries: list[Submission], pairs: Sequence[_Pair]) -> list[Submission]:
    """The entries, with one that only one copy replaced kept so only if its correction stands."""
    disputed = {own.place for own, other in pairs if own and other and {own.undone, other.undone} == {None, REPLACED}}
    is_corrected = False
    for at, entry in reversed(list(enumerate(entries))):
        if entry.place in disputed:
            entries[at] = entry = entry._replace(undone=REPLACED if is_corrected else None)
        is_corrected = entry.is_correction and (is_corrected or not entry.undone)
    return entries
