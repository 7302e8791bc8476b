"""The commands that answer questions about a game or its rules, and change nothing."""

import json
from importlib.util import find_spec
from typing import Annotated, Literal

import typer

from checker.cli.options import (
    FORMAT,
    FormatOption,
    GameArgument,
    IdArgument,
    RulesOption,
    SeatOption,
    TurnOption,
    game_command,
    open_game,
)
from checker.cli.output import say_document, show, show_answer, warn
from checker.errors import bad
from checker.game import Game

MoveArgument = Annotated[list[str], typer.Argument(metavar="MOVE", help="A move's sentence.")]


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
    show_answer(game.why(" ".join(subject), turn), game, form)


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
    show_answer(game.what_if(moves or (), turn, without=without or ()), game, form)


@game_command
def effects(game: Game, move: MoveArgument, turn: TurnOption = None, form: FormatOption = "text") -> None:
    """Show what a move gives and costs, whether or not it can be played now."""
    show_answer(game.effects(" ".join(move), turn), game, form)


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
    show_answer(game.plan(" ".join(move), turn, seconds=seconds), game, form)


def ask(
    game: GameArgument,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="A question in plain English.")],
    turn: TurnOption = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Answer a question in plain English, or show where the answer is."""
    answer = open_game(game, rules, seat).ask(" ".join(question), turn, asker=seat)
    show(answer, form, answer.outline)


def rules(
    game: IdArgument,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS", help="Words or a rule number to look for.")
    ] = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: Annotated[Literal["text", "json", "markdown"], FORMAT] = "text",
) -> None:
    """Browse or search the encoded rules, with citations, readings, rulings and what is not checked."""
    from checker.answers.rulebook import rulebook_markdown

    opened = open_game(game, rules, seat)
    book = opened.rules(" ".join(words or ()))
    if form == "markdown":
        return say_document(rulebook_markdown(book, opened.pack))
    return show_answer(book, opened, form)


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
        return show_answer(drawn, game, form)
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
