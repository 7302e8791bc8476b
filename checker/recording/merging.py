"""Compares two copies of a game, and proposes mine with whatever theirs has that it lacks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Literal

from checker.files.fingerprint import fingerprint, meaning_of, setting_of
from checker.files.record import Record, Submission
from checker.judging.game_so_far import GameSoFar
from checker.judging.results import Document, Plain, Result
from checker.language.restating import described
from checker.recording.changing import Proposal
from checker.recording.following import new_faults, played_on
from checker.recording.joining import Pair, as_sent, joined_entries, paired
from checker.recording.rewriting import entered_and_gone


@dataclass(frozen=True)
class Difference(Plain):
    """Where two copies first part, in words, and the line of each."""

    mine: str
    theirs: str
    my_line: int = 0
    their_line: int = 0


@dataclass(frozen=True)
class Merge(Document):
    #: "same"; "ahead" if mine continues theirs; "merged"; "parted"; or "illegal" if their new part is.
    outcome: Literal["same", "ahead", "merged", "parted", "illegal"]
    fingerprint: str
    added: tuple[str, ...] = ()
    taken_back: tuple[str, ...] = ()
    difference: Difference | None = None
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


def merge(mine: GameSoFar, theirs: GameSoFar) -> Proposal[Merge]:
    report = Merge("parted", fingerprint(mine.record))
    if _setting(mine.record) != _setting(theirs.record):
        return Proposal(replace(report, difference=_difference(mine, theirs)))
    # Turns that crossed may stand in another order.
    played = [set([meaning_of(each) for each in one.record.entries if each.moves][:3]) for one in (mine, theirs)]
    report = replace(report, is_same_game=bool(played[0] & played[1]))
    pairs = paired(mine.record.entries, theirs.record.entries)
    joined = joined_entries(mine, pairs)
    if joined is None and report.fingerprint == fingerprint(theirs.record):
        return Proposal(replace(report, outcome="same"))
    if joined is None:
        return Proposal(replace(report, difference=_difference(mine, theirs)))
    planned = mine if joined == mine.record.entries else _played(mine, joined)
    if illegal := _illegal(mine, theirs, planned, pairs):
        return Proposal(replace(report, outcome="illegal", illegal=illegal))
    now = fingerprint(planned.record)
    report = replace(report, theirs_is_behind=now != fingerprint(theirs.record))
    entered, gone = entered_and_gone(mine.record, planned.record)
    if now == report.fingerprint and not entered and not gone:
        return Proposal(replace(report, outcome="ahead" if report.theirs_is_behind else "same"))
    undone = (*gone, *(each for _, each in planned.record.struck if each.place is None))
    added = tuple(described(mine, each) + " (a correction)" * each.is_correction for each in entered)
    taken_back = tuple(described(mine, each) for each in undone)
    allowed = tuple((_overrides(planned.record) - _overrides(mine.record)).elements())
    return Proposal(
        replace(report, outcome="merged", fingerprint=now, added=added, taken_back=taken_back, allowed=allowed), planned
    )


def _overrides(record: Record) -> Counter[str]:
    write = record.pack.manifest.sentences.write
    moves = (entry for each in record.submissions for entry in each.moves if entry.allowed)
    return Counter(f"{write(entry.move)} ({entry.allowed})" for entry in moves)


def _setting(record: Record) -> dict[str, object]:
    return setting_of(record) | {"seen by": record.pack.manifest.sender_names(record.seen_by or ()) or "all"}


def _played(mine: GameSoFar, entries: list[Submission]) -> GameSoFar:
    """From the last submission that was sent before the first difference, since what that set off may come after."""
    first = next(at for at, (old, new) in enumerate(zip_longest(mine.record.entries, entries)) if old != new)
    sent = (at for at, each in enumerate(entries[:first]) if not each.undone and not each.is_set_off)
    return played_on(mine, entries, max(sent, default=0))


def _illegal(mine: GameSoFar, theirs: GameSoFar, planned: GameSoFar, pairs: Sequence[Pair]) -> tuple[Result, ...]:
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


def _difference(mine: GameSoFar, theirs: GameSoFar) -> Difference:
    settings = _setting(mine.record), _setting(theirs.record)
    for name in settings[0] | settings[1]:
        if (own := settings[0].get(name)) != (other := settings[1].get(name)):
            return Difference(f"{name}: {own}", f"{name}: {other}")
    for prefix, lists in (
        ("", (mine.record.submissions, theirs.record.submissions)),
        ("taken back: ", tuple([each for _, each in one.record.struck] for one in (mine, theirs))),
    ):
        for pair in zip_longest(*lists):
            if None in pair or as_sent(pair[0]) != as_sent(pair[1]):
                said = [prefix + described(mine, each) if each else "nothing" for each in pair]
                lines = [each.line if each else 0 for each in pair]
                return Difference(said[0], said[1], *lines)
    return Difference("one set of submissions taken back", "another")
