"""The commands that show where a game stands or answer questions about it, and change nothing."""

import json
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

import typer

from checker.answers.status import moves_outline, status_outline
from checker.cli import options
from checker.cli.options import FORMAT, FormatOption, RulesOption, SeatOption, TurnOption, game_command, played_through
from checker.cli.output import say, say_document, say_json, show, warn
from checker.errors import bad, printable, quote, suggest
from checker.files.storage import create_text
from checker.game import Game
from checker.judging.results import Document
from checker.packs.vocabulary import turn_name

MoveArgument = Annotated[list[str], typer.Argument(metavar="MOVE", help="A move's sentence.")]


def _show_answer(answer: Document, game: Game, form: str) -> None:
    from checker.answers.kinds import outline_of

    show(answer, form, lambda: outline_of(answer, game))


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

    position, is_wanted = played_through(game, turn).state(turn), form != "json" or sheet is not None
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


@game_command
def why(
    game: Game,
    subject: Annotated[
        list[str], typer.Argument(metavar="MOVE|FACT", help="A move's sentence, or a fact in words or by its path.")
    ],
    turn: TurnOption = None,
    form: FormatOption = "text",
) -> None:
    """Show the rules and facts behind a move's verdict, or behind a figure."""
    _show_answer(game.why(" ".join(subject), turn), game, form)


@game_command
def what_if(
    game: Game,
    moves: Annotated[
        list[str] | None,
        typer.Argument(metavar="MOVE...", help="Moves, facts to suppose and turns to move on to, each in quotes."),
    ] = None,
    without: Annotated[list[str] | None, typer.Option(metavar="MOVE", help="A recorded move to strike.")] = None,
    turn: TurnOption = None,
    form: FormatOption = "text",
) -> None:
    """Show what some moves would change, now and in later turns."""
    if not moves and not without:
        hint = "Or strike a move with --without."
        raise bad("nothing is supposed", "Give a move, a fact or a turn.", terminal_hint=hint)
    _show_answer(game.what_if(moves or (), turn, without=without or ()), game, form)


@game_command
def effects(game: Game, move: MoveArgument, turn: TurnOption = None, form: FormatOption = "text") -> None:
    """Show what a move gives and costs, whether or not it can be played now."""
    _show_answer(game.effects(" ".join(move), turn), game, form)


@game_command
def plan(
    game: Game,
    move: MoveArgument,
    turn: TurnOption = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.01, max=3600, help="How long to search before giving up.")
    ] = None,
    form: FormatOption = "text",
) -> None:
    """Find a legal way to a move, as early as it can, or the rule that closes it for good."""
    _show_answer(game.plan(" ".join(move), turn, seconds=seconds), game, form)


def ask(
    game: options.GameArgument,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="A question in plain English.")],
    turn: TurnOption = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Answer a question in plain English, or show where the answer is."""
    answer = options.open_game(game, rules, seat).ask(" ".join(question), turn, asker=seat)
    show(answer, form, answer.outline)


def rules(
    game: options.IdArgument,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS", help="Words or a rule number to look for.")
    ] = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: Annotated[Literal["text", "json", "markdown"], FORMAT] = "text",
) -> None:
    """Browse or search the encoded rules, with citations, readings, rulings and what is not checked."""
    from checker.answers.rulebook import rulebook_markdown

    opened = options.open_game(game, rules, seat)
    book = opened.rules(" ".join(words or ()))
    if form == "markdown":
        return say_document(rulebook_markdown(book, opened.pack))
    return _show_answer(book, opened, form)


@game_command
def graph(
    game: Game,
    turn: TurnOption = None,
    form: Annotated[Literal["text", "json", "mermaid", "dot", "svg"], FORMAT] = "text",
) -> None:
    """Draw the prerequisite chains, each step marked done, open, waiting or closed."""
    from checker.answers.drawings import dot, mermaid, svg

    drawn, draw = game.graph(turn), {"mermaid": mermaid, "dot": dot, "svg": svg}.get(form)
    if draw is None:
        return _show_answer(drawn, game, form)
    warn(drawn.warnings)
    return say_document(draw(drawn))


def mcp(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Game files to open, beside each game's opening.")
    ] = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    setting: Annotated[bool, typer.Option("--setting", help="Print what to add to the assistant's settings.")] = False,
    form: FormatOption = "text",
) -> None:
    """Let an assistant ask the engine, over the Model Context Protocol. Nothing is written."""
    if find_spec("mcp") is None:
        hint = 'In the folder of Casus Belli, run  uv tool install ".[mcp]"'
        raise bad("this needs the extra named mcp", terminal_hint=hint)
    from checker import assistant

    if setting:
        return say_document(json.dumps(assistant.setting(games or (), rules or (), seat), indent=2))
    return assistant.server_for(games or (), rules or (), seat).run()
