"""serve, report and schema."""

import json
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from checker import game as api
from checker.cli.judging import open_game
from checker.cli.output import (
    Format,
    FormatOption,
    GameArgument,
    IdArgument,
    RulesOption,
    TurnOption,
    complete_game,
    say,
    say_json,
)
from checker.errors import bad, printable


def _need_extra(command: str) -> None:
    if find_spec("flask") is None:
        raise bad(
            f"`casus {command}` needs the serve extra",
            "In your clone of Casus Belli, run  pipx install --force '.[serve]'",
        )


def serve(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]",
            help="A game file to save accepted turns to, or a game's id.",
            autocompletion=complete_game,
        ),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="The port: 8039 if left out, or else a free one.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Print the address, and open nothing.")] = False,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Run a game on a local web page."""
    _need_extra("serve")
    from checker.web.server import listen, run
    from checker.web.tables import Host

    if game == "-":
        raise bad("the page cannot save turns to standard input", "Name a game file, or leave GAME out.")
    opened = open_game(game, rules) if game else None
    if opened is not None:
        opened.check()  # What cannot be played at all is refused here, where the user is looking.
    host = Host(api.outside(rules), opened, Path(game) if game and os.path.isfile(game) else None)
    server = listen(host, port)
    address = f"http://127.0.0.1:{server.port}/"
    if form == "json":
        say_json({"url": address, "file": host.path and str(host.path)})
    else:
        saving = [f"Accepted turns are saved to {printable(str(host.path))}."] if host.path else []
        say([f"Casus Belli is at {address}", *saving, "Press Ctrl+C to stop."])
    run(server, None if no_browser else address)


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
    _need_extra("report")
    from checker.files.storage import create_text
    from checker.web.report import report_html

    page = report_html(open_game(game, rules), turn)
    if file is not None:
        create_text(file, page)
    if form == "json":
        say_json({"file": str(file)} if file else {"file": None, "html": page})
    elif file is None:
        typer.echo(page.encode("utf-8"))
    else:
        say([f"Wrote {printable(str(file))}."])


def schema(game: IdArgument, rules: RulesOption = None, form: FormatOption = Format.text) -> None:
    """Print a JSON Schema with which an editor completes and checks game files."""
    from checker.files.schema import game_schema

    typer.echo(json.dumps(game_schema(open_game(game, rules)._record.pack), indent=2 if form == "text" else None))
