"""The arguments and options that commands share, and the opening of the game that they name."""

import os
from collections.abc import Callable
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from checker import api
from checker.cli.output import progress, warn
from checker.errors import bad, quote
from checker.game import Game
from checker.packs.library import OutsidePacks, game_ids

_LONG_RECORD = 1000
GAME_SUFFIXES = (".yaml", ".yml", ".json")


def complete_id(incomplete: str) -> list[str]:
    return [name for name in game_ids() if name.startswith(incomplete)]


def complete_game(incomplete: str) -> list[str]:
    from glob import escape, glob

    paths = (path + ("/" if os.path.isdir(path) else "") for path in sorted(glob(f"{escape(incomplete)}*")))
    return complete_id(incomplete) + [path for path in paths if path.lower().endswith(("/", *GAME_SUFFIXES))]


GAME = typer.Argument(metavar="GAME", help="A game file, or a game's id.", autocompletion=complete_game)
GameArgument = Annotated[str, GAME]
ID = typer.Argument(metavar="ID", help="A game's id.", autocompletion=complete_id)
IdArgument = Annotated[str, ID]
FORMAT = typer.Option("--format", help="The form of the output.")
FormatOption = Annotated[Literal["text", "json"], FORMAT]
RulesOption = Annotated[
    list[Path] | None,
    typer.Option("--rules", metavar="DIR", help="A new game's or house rules' folder; may be repeated."),
]
SeatOption = Annotated[
    str | None, typer.Option("--as", metavar="SEAT", help="See only what this player or side may know.")
]
TurnOption = Annotated[str | None, typer.Option("--turn", metavar="TURN", help="The turn to look at.")]
TURN = typer.Argument(metavar="TURN", help="A turn: a pasted or saved mail, YAML or JSON; or - for standard input.")
FORMAT_OR_REPLY = typer.Option("--format", help="The form of the output; reply is one to mail back.")
Sender = Annotated[str | None, typer.Option("--from", metavar="WHO", help="Whom the turn came from.")]
InTurn = Annotated[str | None, typer.Option("--turn", metavar="TURN", help="Its turn, if it names none.")]
GameFile = Annotated[Path, typer.Argument(metavar="GAME", help="The game file.")]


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


def played_through(game: Game, turn: str | None = None) -> Game:
    """Replays the game, with a progress bar if it is long, unless `turn` comes before the record's last."""
    if turn is None or game.manifest.calendar.read(turn) >= game.record.last_turn:
        count = game.record.move_count
        with progress("Checking moves", count, count >= _LONG_RECORD) as advance:
            game.replays(progress=advance)
    return game


def rulings_in(options: list[str] | None) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for option in options or ():
        name, equals, value = (part.strip() for part in option.partition("="))
        if not equals or name in chosen:
            cause = "is given twice" if equals else "has no value"
            raise bad(f"the ruling {quote(name)} {cause}", terminal_hint="Give each once, as --ruling NAME=VALUE.")
        chosen[name] = value
    return chosen


def game_command(act: Callable[..., None]) -> Callable[..., None]:
    """Makes a command of a function that takes a `Game` first and `form` last, by adding GAME, --as and --rules."""

    def command(game: GameArgument, seat: SeatOption = None, rules: RulesOption = None, **own: Any) -> None:
        act(open_game(game, rules, seat), **own)

    # typer reads a command's arguments from its signature, and its help from its docstring.
    game, seat, rules, _ = signature(command).parameters.values()
    _, *own, form = signature(act).parameters.values()
    parameters = [game, *own, seat, rules, form]
    vars(command)["__signature__"], command.__doc__ = Signature(parameters), act.__doc__
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command
