"""A game file once read: every name checked against the pack, nothing yet judged."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.packs.pack import Pack

FORMAT = 1
#: The first and last words of a reply, by which one that is pasted back is known.
REPLY_BEGINS, REPLY_ENDS = "Umpire's reply", "End of the umpire's reply"
#: How a note begins that tells a player of waiting orders which could not be played.
DROPPED = "Waiting orders were dropped: "


class Stated(NamedTuple):
    """A fact with a value. None is `unknown` for a reported fact, and `none` for any other."""

    fact: Atom
    value: Term | None
    line: int = 0


class Entry(NamedTuple):
    move: Atom
    line: int = 0
    #: The umpire's reason for letting the move stand.
    allowed: str | None = None
    #: The player's words, where they were not the exact sentence.
    written: str | None = None


class Waiting(NamedTuple):
    """An order that waits for a move, for a fact or, with no condition, for the die."""

    condition: Atom | Stated | None
    move: Atom
    line: int = 0

    def waits_as(self, other: Waiting) -> bool:
        return self.condition == other.condition


class Sent(NamedTuple):
    """A turn as it came, and what messages call it."""

    content: str | bytes
    name: str


class Note(NamedTuple):
    """What the reader of a turn has to say about one of its lines."""

    kind: str
    line: int
    message: str


class Submission(NamedTuple):
    turn: int
    moves: tuple[Entry, ...] = ()
    facts: tuple[Stated, ...] = ()
    claims: tuple[Stated, ...] = ()
    senders: tuple[Term, ...] = ()
    note: str = ""
    file: str = ""
    line: int = 0
    remarks: tuple[Note, ...] = ()
    #: The fingerprint of the record that it says it was written against.
    against: str | None = None
    #: Whether it only answers a question, so that its sender is still awaited.
    is_partial: bool = False
    waiting: tuple[Waiting, ...] = ()

    def gist(self) -> object:
        """What makes two submissions the same, wherever and however they were written."""
        facts, claims = (frozenset(stated[:2] for stated in each) for each in (self.facts, self.claims))
        # Two players who both pass have not sent the same thing.
        passing = frozenset(() if self.moves or facts or claims else self.senders)
        return (
            self.turn,
            tuple(entry.move for entry in self.moves),
            facts,
            claims,
            passing,
            [each[:2] for each in self.waiting],
        )


class Start(NamedTuple):
    turn: int
    facts: tuple[Stated, ...] = ()
    #: The families that the start mentions, even with no entries.
    mentioned: frozenset[str] = frozenset()
    #: The umpire's reason for taking the position exactly as written.
    allowed: str | None = None
    line: int = 0


class Struck(NamedTuple):
    #: Its place among all the file's submissions, from 0.
    at: int
    submission: Submission
    reason: str


class Record(NamedTuple):
    pack: Pack
    scenario: Term | None = None
    rulings: Mapping[str, Term] = {}
    start: Start | None = None
    submissions: tuple[Submission, ...] = ()
    file: str = ""
    strict: bool = False
    #: The submissions that were taken back. They count for nothing.
    struck: tuple[Struck, ...] = ()

    @property
    def first_turn(self) -> int:
        return self.start.turn if self.start else self.pack.manifest.calendar.opening

    @property
    def last_turn(self) -> int:
        return self.submissions[-1].turn if self.submissions else self.first_turn

    def followed_by(self, submission: Submission) -> Record:
        return self._replace(submissions=(*self.submissions, submission))

    @property
    def everything(self) -> list[tuple[Submission, str | None]]:
        """The file's submissions in order, each with the reason for which it was taken back, if it was."""
        every: list[tuple[Submission, str | None]] = [(each, None) for each in self.submissions]
        for at, submission, reason in self.struck:
            every.insert(at, (submission, reason))
        return every

    def place_of(self, index: int) -> int:
        """Where a standing submission is among all the file's."""
        for each in self.struck:
            index += each.at <= index
        return index

    @property
    def move_count(self) -> int:
        return sum(len(submission.moves) for submission in self.submissions)
