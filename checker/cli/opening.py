"""Opens a command's game, and reads the options that choose its rules."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from checker import game as api
from checker.cli.output import progress, warn
from checker.errors import bad, quote
from checker.judging.game_so_far import GameSoFar
from checker.packs.library import Outside

_LONG_RECORD = 1000


def open_game(name: str, rules: list[Path] | None, seat: str | None = None) -> GameSoFar:
    packs = api.outside(rules)
    so_far = api.open_game(name, packs)
    warn_if_unused(name, so_far, packs)
    return api.played_so_far(api.Game(so_far).seen_by(seat)) if seat else so_far


def warn_if_unused(name: str, so_far: GameSoFar, packs: Outside) -> None:
    for pack in (each for each in packs.packs if each.folders[-1] not in so_far.pack.folders):
        game = pack.manifest.game
        remedy = f"add  house_rules: {pack.name}  to it" if game == so_far.manifest.game else f"they are for {game}"
        warn([f"{name} is not played under the rules in {pack.folders[-1]}, so they were not used; {remedy}"])


def replaying(so_far: GameSoFar) -> AbstractContextManager[Callable[[], None]]:
    count = so_far.record.move_count
    return progress("Checking moves", count, count >= _LONG_RECORD)


def played_through(so_far: GameSoFar, turn: str | None) -> api.Game:
    """The game, replayed in sight if the turn needs its whole record."""
    if turn is None or so_far.manifest.calendar.read(turn) >= so_far.record.last_turn:
        with replaying(so_far) as advance:
            so_far.replays(progress=advance)
    return api.Game(so_far)


def rulings_in(options: list[str] | None) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for option in options or ():
        name, equals, value = (part.strip() for part in option.partition("="))
        if not equals or name in chosen:
            cause = "is given twice" if equals else "has no value"
            raise bad(f"the ruling {quote(name)} {cause}", "Give each once, as --ruling NAME=VALUE.")
        chosen[name] = value
    return chosen
