"""The commands that start a game and show where it stands: new, status, moves and state."""

import shutil
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from checker import api
from checker.answers.moves import moves_outline
from checker.answers.status import status_outline
from checker.cli.options import (
    FORMAT,
    FormatOption,
    RulesOption,
    TurnOption,
    complete_id,
    game_command,
    played_through,
    rulings_in,
)
from checker.cli.output import say, say_document, say_json, show, warn
from checker.errors import bad, printable, quote, suggest
from checker.files.storage import create_text
from checker.game import Game
from checker.packs.library import game_ids
from checker.packs.vocabulary import turn_name


def new(
    game: Annotated[str | None, typer.Argument(metavar="ID", help="The game's id.", autocompletion=complete_id)] = None,
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Where to write it; standard output if left out.")
    ] = None,
    scenario: Annotated[str | None, typer.Option(help="The scenario, where the game has them.")] = None,
    ruling: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A ruling; may be repeated.")] = None,
    strict: Annotated[bool, typer.Option("--strict", help="For players who send their own turns: see status.")] = False,
    after: Annotated[str | None, typer.Option(metavar="GAME", help="A finished game to continue.")] = None,
    pack: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a pack: house rules for ID or, with no ID, a new game.")
    ] = None,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Write a commented starter file for a game. Never overwrites."""
    if pack is not None:
        from checker.authoring.scaffold import scaffold

        files = [str(path) for path in scaffold(pack, game)]
        lines = [*(f"Wrote {name}" for name in files), f"Next: casus test {pack}"]
        return say_json({"files": files}) if form == "json" else say(lines)
    if game is None:
        raise bad("name the game to start", suggest("", game_ids()))
    file = None if file == Path("-") else file
    packs = api.load_rules(rules)
    before = api.open_game(after, packs) if after else None
    started, notes = api.start(game, packs, str(file or "game.yaml"), scenario, rulings_in(ruling), before, strict)
    if file is not None:
        create_text(file, started.text)
    if form == "json":
        made = {"game": started.id, "turn": started.turn, "file": file and str(file), "text": started.text}
        return say_json(made | {"notes": notes})
    return say([*notes, f"Wrote {file}. Next: casus status {file}"]) if file else say_document(started.text)


@game_command
def status(game: Game, form: FormatOption = "text") -> None:
    """Say whose move it is, and give the record's fingerprint."""
    now = played_through(game).status()
    show(now, form, lambda: status_outline(now))


@game_command
def moves(
    game: Game,
    turn: TurnOption = None,
    player: Annotated[str | None, typer.Option(help="Only this player's or side's moves.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Add the illegal moves, with their reasons.")] = False,
    form: FormatOption = "text",
) -> None:
    """List the moves that could come next: the legal ones, and those that depend on unknown facts."""
    listed = played_through(game, turn).moves(turn, player=player, everything=everything)
    show(listed, form, lambda: moves_outline(listed, game))


@game_command
def state(
    game: Game,
    turn: TurnOption = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a game file that starts at the next turn.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="ID", help="Only this record sheet; in JSON, add it.")] = None,
    through: Annotated[
        str | None, typer.Option(metavar="TURN|end", help="How far the sheets look ahead, if nothing more is played.")
    ] = None,
    form: Annotated[Literal["text", "json", "csv"], FORMAT] = "text",
) -> None:
    """Show the position and the record sheets, as if the turn ended here."""
    from checker.answers.positions import sheets_csv, sheets_outline, state_outline

    played_through(game, turn)
    position = game.state(turn)
    is_wanted = form != "json" or sheet is not None
    sheets = {each.id.casefold(): each for each in game.sheets(turn, through=through)} if is_wanted else {}
    if sheet is not None and (sheet := sheet.casefold()) not in sheets:
        raise bad(f"unknown sheet {quote(sheet)}", suggest(sheet, sheets))
    if form == "csv" and not sheets:
        raise bad("this game has no record sheet to write as CSV", terminal_hint="Use --format json for its facts.")
    if save is not None:
        saved = game.saved(turn, name=str(save))
        create_text(save, saved.text)
        typer.echo(f"Wrote {printable(str(save))}, which starts at {turn_name(saved.turn)}.", err=True)
    chosen = [each for name, each in sheets.items() if sheet in (None, name)]
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 160
    warn(position.warnings)
    if form == "json":
        say_json(position.to_json() | ({"sheet": chosen[0].to_json()} if chosen else {}))
    elif form == "csv":
        say_document(sheets_csv(chosen))
    else:
        say(sheets_outline(chosen) if sheet else state_outline(position, chosen, game.manifest), width)
