"""serve, report and schema."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from checker.cli.opening import open_game
from checker.cli.output import (
    Format,
    FormatOption,
    GameArgument,
    IdArgument,
    RulesOption,
    TurnOption,
    complete_game,
    say,
    say_document,
    say_json,
)
from checker.errors import bad, printable


def serve(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]",
            help="A game file or a game's id, to open first.",
            autocompletion=complete_game,
        ),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="The port: 8039 if left out, or else a free one.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(metavar="DIR", envvar="CASUS_FOLDER", help="Where games are kept; your data folder if left out."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Print the address, and open nothing.")] = False,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Run a game on a local web page."""
    from platformdirs import user_data_path

    from checker.web.game_folder import GameFolder
    from checker.web.server import listen, run

    if game == "-":
        raise bad("the page cannot save turns to standard input", "Name a game file, or leave GAME out.")
    if game and os.path.isdir(game):
        folder, game = Path(game), None
    file = Path(game) if game and os.path.isfile(game) else None
    games = GameFolder(folder or user_data_path("casus-belli", appauthor=False), rules or (), file)
    # What cannot be played at all is refused here, where the user is looking.
    games.offered()
    if game:
        (opened := open_game(game, rules)).report()
        games.first = games.first or games.holding(f"{opened.manifest.title}.yaml", opened.text)
    server = listen(games, port)
    address, kept = f"http://127.0.0.1:{server.port}/", f"Games are saved in {printable(str(games.path))}"
    kept += f", and this one in {printable(str(file))}." if file else "."
    if form == "json":
        say_json({"url": address, "file": file and str(file), "folder": str(games.path)})
    else:
        say([f"Casus Belli is at {address}", kept, "Keep this window open while you play. Press Ctrl+C to stop."])
    try:
        run(server, None if no_browser else address)
    except KeyboardInterrupt:
        typer.echo(f"\nStopped. {kept}", err=True)
        raise


def report(
    game: GameArgument,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Where to write it; standard output if left out.")
    ] = None,
    turn: TurnOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Write the position and the record as one HTML file, to mail to the table."""
    from checker.files.storage import create_text
    from checker.web.report import report_html

    page = report_html(open_game(game, rules), turn)
    if file is not None:
        create_text(file, page)
    if form == "json":
        say_json({"file": str(file)} if file else {"file": None, "html": page})
    elif file is None:
        say_document(page)
    else:
        say([f"Wrote {printable(str(file))}."])


def schema(game: IdArgument, rules: RulesOption = None, form: FormatOption = Format.text) -> None:
    """Print a JSON Schema with which an editor completes and checks game files."""
    from checker.files.schema import game_schema

    typer.echo(json.dumps(game_schema(open_game(game, rules).pack), indent=2 if form == "text" else None))
