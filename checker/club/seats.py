"""The seats at a game: each one's link and key, its player's address, whom it plays for, and the turn being written."""

import json
import re
import secrets
from collections.abc import Callable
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
from checker.files.game_file import read_senders
from checker.game import Game
from checker.packs.pack import Manifest
from checker.recording.changes import made_ready_for_seats

#: The keeper's draft is stored as that of a seat with no name.
KEEPER = ""
_OLD_READING = re.compile(r"(?m)^\[read (\".*\") as (\[.*\])\]\r?(?:\n|\Z)")
#: A mail program takes "=?" for the start of encoded text, which can hold anything.
_ATOM = r"(?:(?!=\?)[\w!#$%&'*+/=?^`{|}~-])+"
_EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@[\w-]+(?:\.[\w-]+)*", re.ASCII)
_HOST = re.compile(r"(?P<name>[\w.-]+|\[[\w:]+\])(?::(?P<port>\d{1,5}))?")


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
