"""The commands that feed a browser or an editor: serve, invite, report and schema."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from checker import api
from checker.base.text_files import read_text
from checker.cli.options import (
    FormatOption,
    GameArgument,
    IdArgument,
    RulesOption,
    SeatOption,
    TurnOption,
    complete_game,
    open_game,
)
from checker.cli.output import say, say_document, say_json, warn
from checker.errors import bad, printable
from checker.files.storage import create_text, locked, replace_text


def serve(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]", help="A game file or a game's id, to open first.", autocompletion=complete_game
        ),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="The port: 8039 if left out, or else a free one.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(metavar="DIR", envvar="CASUS_FOLDER", help="Where games are kept; your data folder if left out."),
    ] = None,
    public: Annotated[
        str | None, typer.Option(metavar="URL", help="Where players reach the page, through a proxy or a tunnel.")
    ] = None,
    listen: Annotated[str | None, typer.Option(metavar="HOST", help="Another address than loopback to bind.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Print the address, and open nothing.")] = False,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Run games on a web page. Set CASUS_SMTP to tell seats by e-mail that it is their move."""
    from platformdirs import user_data_path

    from checker.club.mailing import mail_server
    from checker.club.seats import checked_origin
    from checker.club.store import Store
    from checker.web.game_folder import GameFolder
    from checker.web.server import Server

    if game == "-":
        raise bad("the page cannot save turns to standard input", "Name a game file, or leave GAME out.")
    if game and os.path.isdir(game):
        folder, game = Path(game), None
    file = Path(game) if game and os.path.isfile(game) else None
    public = checked_origin(public) if public else None
    mail = mail_server(os.environ["CASUS_SMTP"]) if os.environ.get("CASUS_SMTP") else None
    if file and public:
        Store.beside(file).set("public", public)
    games = GameFolder(folder or user_data_path("casus-belli", appauthor=False), rules or (), file)
    if game:
        games.put_first(game)
    games.rules.offered()
    warn(f"these rules are not loaded: {each}" for each in games.rules.problems)
    server = Server(games, port, listen, public, mail)
    warn(f"{each.message}. {each.advice}" for store in games.stores for each in store.damage)
    saved = f"Games are saved in {printable(str(games.path))}"
    kept = f"{saved}, and this one in {printable(str(file))}." if file else f"{saved}."
    address, public = server.keepers_address, server.door.public
    if form == "json":
        say_json({"url": address, "file": file and str(file), "folder": str(games.path), "public": public})
    else:
        lines = [f"Casus Belli is at {address}", "That address holds your key: do not pass it on."]
        if public:
            lines += [
                f"From another computer, yours is {public}/#key={server.door.key}",
                f"Players reach it at {public}",
            ]
        say([*lines, kept, "Keep this window open while you play. Press Ctrl+C to stop."])
    if not no_browser:
        server.open_browser()
    try:
        server.run()
    except KeyboardInterrupt:
        typer.echo(f"\nStopped. {kept}", err=True)
        raise


def invite(
    game: Annotated[Path, typer.Argument(metavar="GAME", help="A game file in a folder that is served.")],
    seat: Annotated[str, typer.Argument(metavar="SEAT", help="A player, a side or Umpire.")],
    email: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Where a server with CASUS_SMTP tells it of its move.")
    ] = None,
    same_player: Annotated[
        bool, typer.Option("--same-player", help="Keep the seat's draft and address, for a player who lost the link.")
    ] = False,
    revoke: Annotated[bool, typer.Option("--revoke", help="Only end the seat's link.")] = False,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Print a seat's link, and end its earlier one."""
    from checker.club.identity import identify
    from checker.club.seats import Seating, checked_email, seat_name
    from checker.club.store import Store

    store, address, link = Store.beside(game), checked_email(email or ""), None
    with locked(game):
        opened = api.open_game(game, api.load_rules(rules))
        name = seat_name(opened.manifest, seat)
        _ = store.origin  # A folder that has never been served is refused before anything is stored in it.
        seating = Seating(store, identify(store, game, opened.text))
        if revoke:
            seating.revoke(name)
        else:
            seating.make_ready(opened, lambda ready: replace_text(game, ready.text))
            identify(store, game, read_text(game), seating.key)
            link = seating.invite(name, address, same_player)
    warn(f"{each.message}. {each.advice}" for each in store.damage)
    lines = [f"The link for {name}, which is for that player alone:", link] if link else [f"{name} has no link now."]
    return say_json({"seat": name, "link": link}) if form == "json" else say(lines)


def report(
    game: GameArgument,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Where to write it; standard output if left out.")
    ] = None,
    turn: TurnOption = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Write the position and the record as one HTML file. It shows what every seat may know."""
    from checker.web.report import report_html

    page = report_html(open_game(game, rules, seat) if seat else open_game(game, rules).view(()), turn)
    if file is not None:
        create_text(file, page)
    if form == "json":
        say_json({"file": str(file)} if file else {"file": None, "html": page})
    elif file is None:
        say_document(page)
    else:
        say([f"Wrote {file}."])


def schema(game: IdArgument, rules: RulesOption = None, form: FormatOption = "text") -> None:
    """Print a JSON Schema with which an editor completes and checks game files."""
    from checker.files.schema import game_schema

    typer.echo(json.dumps(game_schema(open_game(game, rules).pack), indent=2 if form == "text" else None))
