"""Opens a command's game, and reads the options that choose its rules."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from checker import api
from checker.cli.output import progress, warn
from checker.errors import bad, quote
from checker.game import Game
from checker.packs.library import OutsidePacks

_LONG_RECORD = 1000


def open_game(name: str, rules: list[Path] | None, seat: str | None = None) -> Game:
    packs = api.load_rules(rules)
    game = api.open_game(name, packs)
    warn_if_unused(name, game, packs)
    return game.seen_by(seat) if seat else game


def warn_if_unused(name: str, opened: Game, packs: OutsidePacks) -> None:
    for pack in (each for each in packs.packs if each.folders[-1] not in opened.pack.folders):
        game = pack.manifest.game
        remedy = f"add  house_rules: {pack.name}  to it" if game == opened.manifest.game else f"they are for {game}"
        warn([f"{name} is not played under the rules in {pack.folders[-1]}, so they were not used; {remedy}"])


def replaying(game: Game) -> AbstractContextManager[Callable[[], None]]:
    count = game.record.move_count
    return progress("Checking moves", count, count >= _LONG_RECORD)


def played_through(game: Game, turn: str | None) -> Game:
    """The game, replayed in sight if the turn needs its whole record."""
    if turn is None or game.manifest.calendar.read(turn) >= game.record.last_turn:
        with replaying(game) as advance:
            game.replays(progress=advance)
    return game


def rulings_in(options: list[str] | None) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for option in options or ():
        name, equals, value = (part.strip() for part in option.partition("="))
        if not equals or name in chosen:
            cause = "is given twice" if equals else "has no value"
            raise bad(f"the ruling {quote(name)} {cause}", "Give each once, as --ruling NAME=VALUE.")
        chosen[name] = value
    return chosen
