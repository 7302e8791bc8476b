"""Gives a player a seat."""

from collections.abc import Callable

from checker.club import seats
from checker.club.store import Store
from checker.errors import bad
from checker.files.game_file import read_senders
from checker.judging.game_so_far import GameSoFar
from checker.recording.rewriting import made_strict


def seat_names(so_far: GameSoFar) -> list[str]:
    return [*so_far.manifest.senders.shown.values(), "Umpire"]


def seat_name(so_far: GameSoFar, typed: str) -> str:
    who = read_senders(so_far.manifest, typed)
    if len(who) != 1:
        raise bad("a seat is one player, one side or the Umpire", "Invite each by itself.")
    return so_far.manifest.sender_name(who[0])


def invited(
    store: Store, game: str, so_far: GameSoFar, typed: str, email: str | None, save: Callable[[GameSoFar], None]
) -> tuple[str, str]:
    """The seat's name and its link. A link fixes the sender, so the table is first made strict."""
    name = seat_name(so_far, typed)
    seats.origin(store)
    seats.checked_email(email or "")
    if not so_far.record.strict:
        save(made_strict(so_far))
    return name, seats.invite(store, game, name, email)
