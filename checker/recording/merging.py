"""Compares two copies of a game, and brings one up to date if the other continues it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, NamedTuple

from checker.files.fingerprint import fingerprint, meaning_of, setting_of
from checker.files.record import Record, Submission
from checker.judging.awaiting import has_roll
from checker.judging.game_so_far import GameSoFar
from checker.judging.results import Document, Plain, Result
from checker.language.turn_file import draft_of
from checker.recording.rewriting import taken_back, with_submission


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

    @property
    def agrees(self) -> bool:
        return self.outcome not in ("parted", "illegal")


class Merged(NamedTuple):
    report: Merge
    after: GameSoFar | None = None


class _Sequel(NamedTuple):
    #: Indexes of my standing submissions that they took back, with their reasons; then what they added.
    undone: list[tuple[int, str]]
    added: list[tuple[Submission, str | None]]


def merged(mine: GameSoFar, theirs: GameSoFar) -> Merged:
    own = fingerprint(mine.record)
    sequel = _sequel(mine.record, theirs.record)
    if sequel is None or not sequel.undone and not sequel.added:
        if own == fingerprint(theirs.record):
            return Merged(Merge("same", own))
        if _sequel(theirs.record, mine.record) is not None:
            return Merged(Merge("ahead", own))
        return Merged(Merge("parted", own, difference=_difference(mine, theirs)))
    after, undone = mine, [described(mine, mine.record.submissions[index]) for index, _ in sequel.undone]
    for index, reason in reversed(sequel.undone):
        after = taken_back(after, reason, index)
    known = Counter(map(_fault, mine.report().results))
    for submission, why in sequel.added:
        report = None if why else after.judge(submission)[0]
        if report and (illegal := _new_faults(report.results, known)):
            return Merged(Merge("illegal", own, illegal=illegal))
        after = with_submission(after, submission)
        if why:
            after = taken_back(after, why)
            undone.append(described(mine, submission))
    if illegal := _new_faults(after.report().results, known):
        return Merged(Merge("illegal", own, illegal=illegal))
    added = tuple(described(mine, submission) for submission, why in sequel.added if not why)
    return Merged(Merge("merged", fingerprint(after.record), added, tuple(undone)), after)


def _fault(result: Result) -> object:
    return result.turn, result.move, result.violations


def _new_faults(results: tuple[Result, ...], known: Counter[object]) -> tuple[Result, ...]:
    seen = Counter(map(_fault, results)) - known
    return tuple(each for each in results if each.verdict == "illegal" and _fault(each) in seen)


def _sequel(mine: Record, theirs: Record) -> _Sequel | None:
    """What they have done since my copy, or None if theirs does not continue it.

    A copy that is kept up by mail never sees what was taken back before it was sent, so either may lack that; unless
    it was a roll.
    """
    if setting_of(mine) != setting_of(theirs):
        return None
    my_struck, their_struck = (Counter(meaning_of(each.submission) for each in one.struck) for one in (mine, theirs))
    only_mine, only_theirs = my_struck - their_struck, their_struck - my_struck
    if any(
        only_mine[meaning_of(each.submission)] and has_roll(mine.pack.manifest, each.submission) for each in mine.struck
    ):
        return None
    reasons = {meaning_of(each.submission): each.reason for each in theirs.struck}
    undone, shared = [], 0
    for index, said in enumerate(map(meaning_of, mine.submissions)):
        if shared < len(theirs.submissions) and said == meaning_of(theirs.submissions[shared]):
            shared += 1
        elif only_theirs[said]:
            only_theirs[said] -= 1
            undone.append((index, reasons[said]))
        else:
            return None
    if any(only_mine[meaning_of(each)] for each in theirs.submissions[shared:]):
        return None
    return _Sequel(undone, list(_added(mine, theirs, shared, only_theirs)))


def _added(
    mine: Record, theirs: Record, shared: int, struck_by_them: Counter[str]
) -> Iterator[tuple[Submission, str | None]]:
    """What follows the `shared` submissions in their copy, each with the reason if they took it back."""
    standing = 0
    for submission, reason in theirs.everything:
        if reason is None:
            standing += 1
            if standing > shared:
                yield submission, None
            continue
        is_later = standing >= shared and submission.turn >= mine.last_turn
        if struck_by_them[meaning_of(submission)] and (is_later or has_roll(mine.pack.manifest, submission)):
            struck_by_them[meaning_of(submission)] -= 1
            yield submission, reason


def described(so_far: GameSoFar, submission: Submission) -> str:
    manifest = so_far.manifest
    senders = f", from {manifest.sender_names(submission.senders)}" if submission.senders else ""
    plays = [play for line in draft_of(so_far, submission).lines for play in line.plays]
    overrides = [
        f"allowed against the rules: {manifest.sentences.write(entry.move)} ({entry.allowed})"
        for entry in submission.moves
        if entry.allowed
    ]
    return f"{manifest.calendar.phrase(submission.turn).capitalize()}{senders}: {'; '.join([*plays, *overrides])}"


def _difference(mine: GameSoFar, theirs: GameSoFar) -> Difference:
    settings = setting_of(mine.record), setting_of(theirs.record)
    for name in settings[0] | settings[1]:
        if (own := settings[0].get(name)) != (other := settings[1].get(name)):
            return Difference(f"{name}: {own}", f"{name}: {other}")
    for lists in (
        (mine.record.submissions, theirs.record.submissions),
        tuple([each.submission for each in one.record.struck] for one in (mine, theirs)),
    ):
        for pair in zip_longest(*lists):
            if None in pair or meaning_of(pair[0]) != meaning_of(pair[1]):
                prefix = "" if lists[0] is mine.record.submissions else "taken back: "
                said = [prefix + described(mine, each) if each else "nothing" for each in pair]
                lines = [each.line if each else 0 for each in pair]
                return Difference(said[0], said[1], *lines)
    return Difference("one set of submissions taken back", "another")
