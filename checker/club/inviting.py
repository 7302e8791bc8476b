"""Gives a player a seat."""

from __future__ import annotations

from collections.abc import Callable

from checker.club import seats
from checker.club.store import Store
from checker.errors import bad
from checker.files.game_file import read_senders
from checker.judging.course import Course
from checker.recording.rewriting import made_strict


def seat_names(course: Course) -> list[str]:
    return [*course.manifest.senders.shown.values(), "Umpire"]


def seat_name(course: Course, typed: str) -> str:
    who = read_senders(course.manifest, typed)
    if len(who) != 1:
        raise bad("a seat is one player, one side or the Umpire", "Invite each by itself.")
    return course.manifest.sender_name(who[0])


def invited(
    store: Store, game: str, course: Course, typed: str, email: str | None, save: Callable[[Course], None]
) -> tuple[str, str]:
    """The seat's name and its link. A link fixes the sender, so the table is first made strict."""
    name = seat_name(course, typed)
    seats.origin(store)
    seats.checked_email(email or "")
    if not course.record.strict:
        save(made_strict(course))
    return name, seats.invite(store, game, name, email)
