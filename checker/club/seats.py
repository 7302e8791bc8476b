"""The seats at a game: each one's link and key, its player's address, whom it plays for, and the turn being written.

A seat may ask to take back what it last sent, which the keeper or all the other seats grant.
"""

import json
import re
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import idna

from checker.base.terms import Term
from checker.base.text_files import read_text
from checker.club.identity import id_in_file
from checker.club.store import Store
from checker.errors import BadInput, bad, quote
from checker.files.fingerprint import fingerprint, meaning_of
from checker.files.game_file import read_senders
from checker.files.record import THE_KEEPER, Submission
from checker.game import Game
from checker.language.draft import submission_line
from checker.packs.pack import UMPIRE, Manifest
from checker.recording.changes import made_ready_for_seats

#: The keeper's draft is stored as that of a seat with no name.
KEEPER = ""
_OLD_READING = re.compile(r"(?m)^\[read (\".*\") as (\[.*\])\]\r?(?:\n|\Z)")
#: A mail program takes "=?" for the start of encoded text, which can hold anything.
_ATOM = r"(?:(?!=\?)[\w!#$%&'*+/=?^`{|}~-])+"
_EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@[\w-]+(?:\.[\w-]+)*", re.ASCII)
_HOST = re.compile(r"(?P<name>[\w.-]+|\[[\w:]+\])(?::(?P<port>\d{1,5}))?")
MOST_REASON = 300


class Seat(NamedTuple):
    #: A new link gives the seat a new id.
    id: str
    game: str
    name: str
    key_hash: str
    email: str
    #: The keys of the matters, still standing, that need no further notice; with spaces between.
    told: str = ""
    #: Why the last notice did not go, if it did not.
    failure: str = ""

    @property
    def path(self) -> str:
        return f"/seats/{self.id}/"

    def opens_with(self, key: str) -> bool:
        return secrets.compare_digest(_hashed(key), self.key_hash)


class KeptDraft(NamedTuple):
    #: The player's words, and as JSON the readings that were chosen for them.
    text: str = ""
    edits: str = "{}"
    revision: int = 0

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing to lose. A choice of player or turn is not that."""
        return not self.text and '"added"' not in self.edits and '"aside"' not in self.edits


class Seating:
    """The seats and the drafts of the game that has this key in the store."""

    def __init__(self, store: Store, key: str) -> None:
        self.store, self.key = store, key

    @property
    def seats(self) -> list[Seat]:
        return [Seat(*row) for row in self.store.run("SELECT * FROM seats WHERE game = ? ORDER BY rowid", self.key)]

    def seat_named(self, name: str) -> Seat | None:
        return next((each for each in self.seats if each.name == name), None)

    def senders_for(self, manifest: Manifest, name: str) -> tuple[Term, ...]:
        """The seat's player or side; or, if some of its players have seats of their own, the rest of them."""
        own = read_senders(manifest, name)
        players = manifest.players_of(own)
        seated = (manifest.players_of(read_senders(manifest, each.name)) for each in self.seats)
        apart = frozenset[Term]().union(*(each for each in seated if each < players))
        return tuple(who for who in manifest.senders.values if who in players - apart) if apart else own

    def make_ready(self, opened: Game, save: Callable[[Game], None]) -> None:
        """A link fixes the sender and opens one game only, so its file needs a strict table and an id."""
        known_as = id_in_file(self.store, self.key)
        if not opened.record.strict or opened.record.id != known_as:
            save(made_ready_for_seats(opened, known_as))

    def invite(self, name: str, address: str, is_same_player: bool) -> str:
        """Makes a link for the seat of this `seat_name` in a game that is ready, and ends any earlier one.

        A new player gets nothing of the last one's: no draft, and no address to which secrets would be mailed.
        """
        site, key, earlier = self.store.origin, secrets.token_urlsafe(32), self.seat_named(name)
        seat = Seat(secrets.token_hex(8), self.key, name, _hashed(key), address)
        if not (earlier and is_same_player):
            self.revoke(name)
        elif address in ("", earlier.email):
            seat = earlier._replace(id=seat.id, key_hash=seat.key_hash)
        self.store.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", *seat)
        # A browser does not send what follows the #, so no proxy can log it. The page's script hands the key in.
        return f"{site}{seat.path}#key={key}"

    def revoke(self, name: str) -> None:
        self.store.run("DELETE FROM seats WHERE game = ? AND name = ?", self.key, name)
        self.store.run("DELETE FROM drafts WHERE game = ? AND seat = ?", self.key, name)

    def take_seats_of(self, other: str) -> None:
        """Gives another game's seats, with their drafts, to this one, which is ready and has none."""
        self.store.run("UPDATE OR REPLACE drafts SET game = ? WHERE game = ? AND seat != ''", self.key, other)
        self.store.run("UPDATE seats SET game = ? WHERE game = ?", self.key, other)

    def set_email(self, seat: Seat, address: str, tells_again: bool) -> None:
        if (address := checked_email(address)) != seat.email:
            told = "" if tells_again else seat.told
            self.store.run("UPDATE seats SET email = ?, told = ?, failure = '' WHERE id = ?", address, told, seat.id)

    def draft(self, name: str = KEEPER) -> KeptDraft:
        rows = self.store.run("SELECT text, edits, revision FROM drafts WHERE game = ? AND seat = ?", self.key, name)
        return KeptDraft(*rows[0]) if rows else KeptDraft()

    def keep_draft(self, name: str, draft: KeptDraft) -> KeptDraft:
        """Stores the draft and returns it. If a newer revision than its writer saw is stored, returns that instead."""
        kept = self.draft(name)
        is_stale = draft.revision != kept.revision and not kept.is_blank
        if is_stale or (draft.text, draft.edits) == (kept.text, kept.edits):
            return kept
        saved = draft._replace(revision=kept.revision + 1)
        self.store.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", self.key, name, *saved)
        return saved

    def take_drafts_from(self, other: Store) -> None:
        """Drafts belong in the store that holds the seats, where they go with the link of the player who wrote them."""
        for row in other.run("SELECT * FROM drafts WHERE game = ?", self.key):
            self.store.run("INSERT OR IGNORE INTO drafts VALUES (?, ?, ?, ?, ?)", *row)
        other.run("DELETE FROM drafts WHERE game = ?", self.key)

    def import_draft(self, file: Path) -> None:
        """Takes over any draft that release 1.0 kept as a text file, with each chosen reading on a line of its own."""
        lines = {}

        def take_reading(found: re.Match[str]) -> str:
            with suppress(ValueError):
                moves = json.loads(found[2])
                lines[f"0:{json.loads(found[1])}"] = {"kind": "read" if moves else "talk", "plays": moves}
                return ""
            return found[0]

        with suppress(BadInput, OSError):
            text = _OLD_READING.sub(take_reading, read_text(file))
            self.keep_draft(KEEPER, KeptDraft(text, json.dumps({"lines": lines} if lines else {})))
            file.unlink()


class Request(NamedTuple):
    id: str
    asker: Seat
    submission: Submission
    reason: str
    #: By the id of a seat, or for the keeper: whether it agreed, and how the game then stood.
    answers: Mapping[str, tuple[bool, str]]
    #: The other seats whose agreement is lacking, and the names of those who have refused.
    lacking: list[Seat]
    refusers: list[str]
    #: Whether a refusal is final, so that only the asker is still shown it.
    is_closed: bool

    @property
    def awaited(self) -> list[str]:
        """The ids of the seats that are to answer. After a refusal none is, as only the keeper could still grant it."""
        return [] if self.refusers else [each.id for each in self.lacking]


def is_own(manifest: Manifest, submission: Submission, who: tuple[Term, ...]) -> bool:
    """Whether it was sent by these senders alone."""
    senders = submission.senders
    if not senders or submission.is_set_off or (UMPIRE in who) != (UMPIRE in senders):
        return False
    return manifest.players_of(senders) <= manifest.players_of(who)


def last_sent(game: Game, who: tuple[Term, ...]) -> Submission | None:
    return next((each for each in reversed(game.record.submissions) if is_own(game.manifest, each, who)), None)


def what_would_go(game: Game, first: Submission, who: tuple[Term, ...]) -> list[str]:
    """The submission and those after it, as these senders may know them.

    With no senders it is for the keeper, who is told of each but may also be a player, so is shown no secret move.
    """
    seen, standing = game.known_to(who), game.record.submissions
    shown, may_hide = {each.place: each for each in seen.record.submissions}, seen.record.seen_by is not None
    lines = [
        submission_line(seen, shown.get(each.place, Submission(each.turn, senders=each.senders)))
        for each in standing[standing.index(first) :]
        if each.place in shown or each == first or may_hide and not who
    ]
    return lines + (["Any later move that is secret from you"] if may_hide and who else [])


class TakeBacks:
    """The requests in one game, as it stands."""

    def __init__(self, seating: Seating, game: Game) -> None:
        self.seating, self.store, self.game = seating, seating.store, game

    @property
    def requests(self) -> list[Request]:
        """A request is dropped when its submission goes, or its seat sends another.

        When play goes on, an agreement lapses, and a refusal becomes final.
        """
        seats, found = {each.id: each for each in self.seating.seats}, []
        names = {THE_KEEPER: THE_KEEPER} | {each.id: each.name for each in seats.values()}
        rows = self.store.run("SELECT requests.* FROM requests JOIN seats ON seat = seats.id ORDER BY name")
        for seat, request, target, reason, stored in (row for row in rows if row[0] in seats):
            submission = self.last_sent_from(seats[seat])
            if submission is None or self._target(submission) != target:
                self.store.run("DELETE FROM requests WHERE id = ?", request)
                continue
            answers, now = json.loads(stored), self._as_it_stands()
            lacking = [each for each in seats.values() if each.id != seat and answers.get(each.id) != [True, now]]
            refusals = {names[who]: then for who, (agrees, then) in answers.items() if not agrees and who in names}
            is_closed = THE_KEEPER in refusals or any(then != now for then in refusals.values())
            found.append(Request(request, seats[seat], submission, reason, answers, lacking, [*refusals], is_closed))
        return found

    def last_sent_from(self, seat: Seat) -> Submission | None:
        return last_sent(self.game, self.seating.senders_for(self.game.manifest, seat.name))

    def ask(self, seat: Seat, reason: str) -> None:
        submission, reason = self.last_sent_from(seat), " ".join(reason.split())
        if submission is None:
            raise bad("you have sent nothing that could be taken back")
        if len(reason) > MOST_REASON:
            raise bad(f"the reason is longer than {MOST_REASON} characters", "Shorten it.")
        row = seat.id, secrets.token_hex(8), self._target(submission), reason
        self.store.run("INSERT OR REPLACE INTO requests VALUES (?, ?, ?, ?, '{}')", *row)

    def answer(self, request: Request, seat: Seat | None, agrees: bool) -> None:
        """Keeps an answer that does not yet grant the request. With no seat it is the keeper's refusal."""
        answers = {**request.answers, seat.id if seat else THE_KEEPER: (agrees, self._as_it_stands())}
        self.store.run("UPDATE requests SET answers = ? WHERE id = ?", json.dumps(answers), request.id)

    def withdraw(self, request: Request) -> None:
        self.store.run("DELETE FROM requests WHERE id = ?", request.id)

    def _target(self, submission: Submission) -> str:
        """It holds no place in the file, which a correction of an earlier submission would change."""
        meaning, standing = meaning_of(submission), self.game.record.submissions
        alike = sum(meaning_of(each) == meaning for each in standing if each.turn == submission.turn)
        return sha256(f"{alike} {meaning}".encode()).hexdigest()[:16]

    def _as_it_stands(self) -> str:
        """Only what every seat may know counts, or an agreement's lapse would tell of a secret."""
        return fingerprint(self.game.known_to(()).record)


def all_seats(*stores: Store) -> list[Seat]:
    return [Seat(*row) for store in stores for row in store.run("SELECT * FROM seats")]


def seat_name(manifest: Manifest, typed: str) -> str:
    who = read_senders(manifest, typed)
    if len(who) != 1:
        raise bad("a seat is one player, one side or the Umpire", "Invite each by itself.")
    return manifest.sender_name(who[0])


def checked_origin(url: str) -> str:
    """The address with which links begin, as a browser would send it."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        if parts.scheme in ("http", "https") and (host := _HOST.fullmatch(parts.netloc)):
            if parts.path.strip("/") or parts.query or parts.fragment:
                raise bad("the page needs a host of its own, with no path", f"Give {parts.scheme}://{parts.netloc}")
            is_usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
            return f"{parts.scheme}://{_in_ascii(host['name'])}" + ("" if is_usual else f":{parts.port}")
    raise bad(f"{quote(url)} is not an address", "Give it as https://games.example.org")


def checked_email(address: str, may_be_local: bool = False) -> str:
    """The address as a mail server takes it, or nothing for a blank. A typed one with no dot is taken for a slip."""
    if not address.strip():
        return ""
    name, _, domain = address.strip().rpartition("@")
    with suppress(ValueError):
        if _EMAIL.fullmatch(whole := f"{name}@{_in_ascii(domain)}") and ("." in domain or may_be_local):
            return whole
    raise bad(f"{quote(address)} is not an e-mail address", "Give one address, as name@example.org.")


def _in_ascii(host: str) -> str:
    return host if host.isascii() else idna.encode(host, uts46=True).decode()


def _hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
