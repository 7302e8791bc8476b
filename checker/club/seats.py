"""Who may open a game's page: the seats, each with its link and key, and the keeper."""

import os
import re
import secrets
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlsplit

from checker.base.terms import Term
from checker.club.store import Store
from checker.errors import bad, quote
from checker.files.game_file import read_senders
from checker.game import Game
from checker.packs.pack import Manifest
from checker.recording.changes import made_strict


class Seat(NamedTuple):
    id: str
    game: str
    name: str
    key_hash: str
    email: str
    #: What the last notice asked of the seat.
    told: str = ""

    @property
    def path(self) -> str:
        return f"/seats/{self.id}/"

    def opens_with(self, key: str) -> bool:
        return secrets.compare_digest(_hashed(key), self.key_hash)


def seats_of(store: Store, game: str | None = None) -> list[Seat]:
    return [Seat(*row) for row in store.run("SELECT * FROM seats WHERE ? IN (game, '')", game or "")]


def senders_for(manifest: Manifest, seat: Seat, others: Iterable[Seat]) -> tuple[Term, ...]:
    """The seat's player or side; or, if some of its players have seats of their own, the rest of them."""
    own = read_senders(manifest, seat.name)
    players = manifest.players_of(own)
    seated = (manifest.players_of(read_senders(manifest, each.name)) for each in others)
    apart = frozenset[Term]().union(*(each for each in seated if each < players))
    return tuple(who for who in manifest.senders.values if who in players - apart) if apart else own


def seat_name(game: Game, typed: str) -> str:
    who = read_senders(game.manifest, typed)
    if len(who) != 1:
        raise bad("a seat is one player, one side or the Umpire", "Invite each by itself.")
    return game.manifest.sender_name(who[0])


def invite(store: Store, game: str, opened: Game, name: str, email: str | None, save: Callable[[Game], None]) -> str:
    """Makes a new link for the seat of this `seat_name`. Any earlier link stops working.

    A link fixes the sender, so the table is first made strict. The seat keeps its address unless another is given.
    """
    site, address = origin(store), checked_email(email or "")
    if not opened.record.strict:
        save(made_strict(opened))
    if email is None:
        address = next((each.email for each in seats_of(store, game) if each.name == name), "")
    key = secrets.token_urlsafe(32)
    seat = Seat(secrets.token_hex(8), game, name, _hashed(key), address)
    store.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)", *seat)
    return f"{site}{seat.path}?key={key}"


def revoke(store: Store, game: str, name: str) -> None:
    store.run("DELETE FROM seats WHERE game = ? AND name = ?", game, name)


def set_email(store: Store, seat: Seat, address: str) -> None:
    store.run("UPDATE seats SET email = ? WHERE id = ?", checked_email(address), seat.id)


def keepers_key(store: Store) -> str:
    """The keeper's key. It is not hashed, since the server prints it at each start, but its file is private."""
    file = store.private / "key"
    store.run("SELECT 1")  # Makes the private folder.
    if not file.exists() or not file.stat().st_size:
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT, 0o600), "w") as opened:
            opened.write(secrets.token_urlsafe(32))
    return file.read_text("ascii").strip()


def checked_origin(url: str) -> str:
    parts = urlsplit(url.strip())
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"[\w.-]+(?::\d+)?|\[[\w:]+\](?::\d+)?", parts.netloc):
        raise bad(f"{quote(url)} is not an address", "Give it as https://games.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise bad("the page needs a host of its own, with no path", f"Give {parts.scheme}://{parts.netloc}")
    return f"{parts.scheme}://{parts.netloc.removesuffix(':443' if parts.scheme == 'https' else ':80')}".lower()


def checked_email(address: str) -> str:
    if address.strip() and not re.fullmatch(r"[\w.!#$%&'*+/=?^`{|}~-]+@[\w-]+(?:\.[\w-]+)*", address.strip(), re.ASCII):
        raise bad(f"{quote(address)} is not an e-mail address", "Give one address, as name@example.org.")
    return address.strip()


def origin(store: Store) -> str:
    """Where players reach the page: as last given to --public or, failing that, where it was last served."""
    found = store.setting("public") or store.setting("local")
    if found is None:
        hint = "Start `casus serve --folder DIR --public URL` once."
        raise bad("this folder has no address for links yet", terminal_hint=hint)
    return found


def _hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
