"""Opens a command's game, and reads the options that choose its rules."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from checker import game as api
from checker.cli.output import progress, warn
from checker.errors import bad, quote
from checker.judging.course import Course
from checker.packs.library import Outside

_LONG_RECORD = 1000


def open_game(name: str, rules: list[Path] | None, seat: str | None = None) -> Course:
    packs = api.outside(rules)
    course = api.open_game(name, packs)
    warn_if_unused(name, course, packs)
    return api.course_of(api.Game(course).seen_by(seat)) if seat else course


def warn_if_unused(name: str, course: Course, packs: Outside) -> None:
    for pack in (each for each in packs.packs if each.folders[-1] not in course.pack.folders):
        game = pack.manifest.game
        remedy = f"add  house_rules: {pack.name}  to it" if game == course.manifest.game else f"they are for {game}"
        warn([f"{name} is not played under the rules in {pack.folders[-1]}, so they were not used; {remedy}"])


def replaying(course: Course) -> AbstractContextManager[Callable[[], None]]:
    count = course.record.move_count
    return progress("Checking moves", count, count >= _LONG_RECORD)


def played_through(course: Course, turn: str | None) -> api.Game:
    """The game, replayed in sight if the turn needs its whole record."""
    if turn is None or course.manifest.calendar.read(turn) >= course.record.last_turn:
        with replaying(course) as advance:
            course.replayed(advance)
    return api.Game(course)


def rulings_in(options: list[str] | None) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for option in options or ():
        name, equals, value = (part.strip() for part in option.partition("="))
        if not equals or name in chosen:
            cause = "is given twice" if equals else "has no value"
            raise bad(f"the ruling {quote(name)} {cause}", "Give each once, as --ruling NAME=VALUE.")
        chosen[name] = value
    return chosen
