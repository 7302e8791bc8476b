"""The seats at a game: each one's link and key, its player's address, and whom it plays for."""

import secrets
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import NamedTuple

from checker.base.terms import Term
from checker.club.addresses import checked_email
from checker.club.identity import id_in_file
from checker.club.store import Store
from checker.errors import bad
from checker.files.game_file import read_senders
from checker.game import Game
from checker.packs.pack import Manifest
from checker.recording.changes import made_ready_for_seats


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


def seats_of(store: Store, game: str | None = None) -> list[Seat]:
    return [Seat(*row) for row in store.run("SELECT * FROM seats WHERE ? IN (game, '')", game or "")]


def seat_named(store: Store, game: str, name: str) -> Seat | None:
    return next((each for each in seats_of(store, game) if each.name == name), None)


def senders_for(manifest: Manifest, name: str, others: Iterable[Seat]) -> tuple[Term, ...]:
    """The seat's player or side; or, if some of its players have seats of their own, the rest of them."""
    own = read_senders(manifest, name)
    players = manifest.players_of(own)
    seated = (manifest.players_of(read_senders(manifest, each.name)) for each in others)
    apart = frozenset[Term]().union(*(each for each in seated if each < players))
    return tuple(who for who in manifest.senders.values if who in players - apart) if apart else own


def seat_name(game: Game, typed: str) -> str:
    who = read_senders(game.manifest, typed)
    if len(who) != 1:
        raise bad("a seat is one player, one side or the Umpire", "Invite each by itself.")
    return game.manifest.sender_name(who[0])


def make_ready(store: Store, game: str, opened: Game, save: Callable[[Game], None]) -> None:
    """A link fixes the sender and opens one game only, so its file needs a strict table and an id."""
    known_as = id_in_file(store, game)
    if not opened.record.strict or opened.record.id != known_as:
        save(made_ready_for_seats(opened, known_as))


def invite(store: Store, game: str, name: str, email: str = "", is_same_player: bool = False) -> str:
    """Makes a link for the seat of this `seat_name` in a game that is ready, and ends any earlier one.

    A new player gets nothing of the last one's: no draft, and no address to which the seat's secrets would be mailed.
    """
    site, address, key = origin(store), checked_email(email), secrets.token_urlsafe(32)
    seat, earlier = Seat(secrets.token_hex(8), game, name, _hashed(key), address), seat_named(store, game, name)
    if not (earlier and is_same_player):
        revoke(store, game, name)
    elif address in ("", earlier.email):
        seat = earlier._replace(id=seat.id, key_hash=seat.key_hash)
    store.run("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", *seat)
    return link(site + seat.path, key)


def link(address: str, key: str) -> str:
    """A browser does not send what follows the #, so no proxy can log it. The page's script hands the key in."""
    return f"{address}#key={key}"


def revoke(store: Store, game: str, name: str) -> None:
    store.run("DELETE FROM seats WHERE game = ? AND name = ?", game, name)
    store.run("DELETE FROM drafts WHERE game = ? AND seat = ?", game, name)


def move_seats(store: Store, old: str, new: str) -> None:
    """Gives one game's seats, with their drafts, to another that is ready and has none."""
    store.run("UPDATE OR REPLACE drafts SET game = ? WHERE game = ? AND seat != ''", new, old)
    store.run("UPDATE seats SET game = ? WHERE game = ?", new, old)


def set_email(store: Store, seat: Seat, address: str, tells_again: bool) -> None:
    if (address := checked_email(address)) != seat.email:
        told = "" if tells_again else seat.told
        store.run("UPDATE seats SET email = ?, told = ?, failure = '' WHERE id = ?", address, told, seat.id)


def origin(store: Store) -> str:
    """Where players reach the page: as last given to --public or, failing that, where it was last served."""
    found = store.setting("public") or store.setting("local")
    if found is None:
        hint = "Start `casus serve --folder DIR --public URL` once."
        raise bad("this folder has no address for links yet", terminal_hint=hint)
    return found


def _hashed(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()
