"""A game file once read: every name checked against the pack, nothing yet judged."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.packs.pack import Manifest, Pack

FORMAT = 1
#: The first and last words of a reply, by which one that is pasted back is known.
REPLY_BEGINS, REPLY_ENDS = "Umpire's reply", "End of the umpire's reply"
#: The reasons that casus gives for striking out a corrected submission, and what it had set off. Files hold them.
REPLACED, FOLLOWED = "replaced by a corrected turn", "it followed from a turn that was changed"
NO_REASON = "taken back"
THE_KEEPER = "the keeper"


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
    #: The umpire's reason for letting it be played though it depends on unknown facts.
    allowed: str | None = None


class Sent(NamedTuple):
    """A turn as it came, and what messages call it."""

    content: str | bytes
    name: str


class LineNote(NamedTuple):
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
    remarks: tuple[LineNote, ...] = ()
    #: The fingerprint of the record that it says it was written against.
    against: str | None = None
    #: Whether it only answers a question, so that its sender is still awaited.
    is_partial: bool = False
    waiting: tuple[Waiting, ...] = ()
    #: Whether those orders stay through their owner's later submissions. In release 2.0 none did.
    orders_stay: bool = False
    #: Whether it says "no waiting orders".
    cancels_orders: bool = False
    #: Whether casus made it out of orders that waited.
    is_in_advance: bool = False
    #: If it begins with a roll that was awaited, the move that called for the die.
    rolled_for: Atom | None = None
    #: Whether it corrects the submission above it in the file.
    is_correction: bool = False
    #: Why it was taken back, if it was.
    undone: str | None = None
    #: Its place among all the submissions of the file that it was read from, counting from 0.
    place: int | None = None
    #: If it was put in front of others or crossed with them, how many submissions the file held with it.
    arrived: int | None = None
    #: In a game with seats, who entered it if its sender did not.
    entered_by: str = ""

    @property
    def is_die(self) -> bool:
        return self.rolled_for is not None and len(self.moves) == 1 and not self.facts

    @property
    def is_set_off(self) -> bool:
        """Whether it only follows from an earlier submission, and so stands or falls with that."""
        return self.is_in_advance or self.is_die

    @property
    def is_blank(self) -> bool:
        return not (self.moves or self.facts or self.claims)

    def gist(self) -> object:
        """What makes two submissions the same, wherever and however they were written."""
        facts, claims = (frozenset(stated[:2] for stated in each) for each in (self.facts, self.claims))
        # Two players who both pass have not sent the same thing.
        passing = frozenset(self.senders if self.is_blank else ())
        moves, orders = [entry.move for entry in self.moves], [order[:2] for order in self.waiting]
        return self.turn, moves, facts, claims, passing, orders, self.cancels_orders


class Start(NamedTuple):
    turn: int
    facts: tuple[Stated, ...] = ()
    #: The families that the start mentions, even with no entries.
    mentioned: frozenset[str] = frozenset()
    #: The umpire's reason for taking the position exactly as written.
    allowed: str | None = None
    line: int = 0


class Record(NamedTuple):
    pack: Pack
    scenario: Term | None = None
    rulings: Mapping[str, Term] = {}
    start: Start | None = None
    submissions: tuple[Submission, ...] = ()
    file: str = ""
    strict: bool = False
    #: The submissions that were taken back, each with its place among them all. They count for nothing.
    struck: tuple[tuple[int, Submission], ...] = ()
    #: For a view of a game with secrets, whose view it is. With no seat it is what every seat may know.
    seen_by: tuple[Term, ...] | None = None
    #: For a game with seats, the name by which its server knows it, whatever the file is called.
    id: str = ""

    @property
    def first_turn(self) -> int:
        return self.start.turn if self.start else self.pack.manifest.calendar.opening

    @property
    def last_turn(self) -> int:
        return self.submissions[-1].turn if self.submissions else self.first_turn

    def followed_by(self, submission: Submission) -> Record:
        return self._replace(submissions=(*self.submissions, submission))

    @property
    def entries(self) -> list[Submission]:
        """The file's submissions in order, with those that were taken back."""
        every = list(self.submissions)
        for at, submission in self.struck:
            every.insert(at, submission)
        return every

    def holding(self, entries: Sequence[Submission]) -> Record:
        standing = tuple(each for each in entries if not each.undone)
        struck = tuple((at, each) for at, each in enumerate(entries) if each.undone)
        return self._replace(submissions=standing, struck=struck)

    def by_arrival(self) -> list[Submission]:
        """The standing submissions in the order in which they were added."""
        entries = self.entries
        order = [each for each in entries if not each.arrived]
        for number, at in sorted((each.arrived, at) for at, each in enumerate(entries) if each.arrived):
            order.insert(number - 1, entries[at])
        return [each for each in order if not each.undone]

    @property
    def move_count(self) -> int:
        return sum(len(submission.moves) for submission in self.submissions)


def last_order(pack: Pack, submissions: Sequence[Submission]) -> Atom | None:
    """Their last move that is no roll: the one that called for the die, if a die is awaited after them."""
    moves = (entry.move for each in reversed(submissions) for entry in reversed(each.moves))
    return next((move for move in moves if not pack.manifest.is_roll(move)), None)


def waiting_orders(record: Record) -> list[tuple[Submission, Waiting]]:
    """Each with the submission that gave it, and each sender's in their order of play. All lapse with their turn."""
    held: list[tuple[Submission, Waiting]] = []
    for each in record.submissions:
        if each.turn == record.last_turn:
            kept = [(holder, order) for holder, order in held if not _ends(record.pack.manifest, each, holder, order)]
            held = [*((each, order) for order in each.waiting), *kept]
    return sorted(held, key=lambda pair: list(map(str, pair[0].senders)))


def _ends(manifest: Manifest, later: Submission, holder: Submission, order: Waiting) -> bool:
    if later.is_in_advance:  # It carries on those of its sender's orders that it does not play.
        return later.senders == holder.senders
    players = manifest.players_of(later.senders)
    if players.isdisjoint(manifest.players_of(holder.senders)):
        return False
    is_replaced = later.cancels_orders or any(each.condition for each in later.waiting)
    return not holder.orders_stay or is_replaced and manifest.is_made_by(order.move, players)


def own_orders(record: Record, senders: Sequence[Term], turn: int) -> list[Waiting]:
    """Those that wait in that turn for any of these senders' players."""
    players_of, held = record.pack.manifest.players_of, waiting_orders(record) if turn == record.last_turn else []
    return [order for holder, order in held if players_of(holder.senders) & players_of(senders)]
