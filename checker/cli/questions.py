"""why, what-if, effects, plan, ask, rules, graph and mcp."""

from enum import StrEnum
from importlib.util import find_spec
from typing import Annotated

import typer

from checker.cli.options import (
    Format,
    FormatOption,
    GameArgument,
    IdArgument,
    RulesOption,
    SeatOption,
    TurnOption,
    open_game,
)
from checker.cli.output import say_document, show, warn
from checker.errors import bad
from checker.game import Game
from checker.judging.results import Document


class RulesFormat(StrEnum):
    text = "text"
    json = "json"
    markdown = "markdown"


class GraphFormat(StrEnum):
    text = "text"
    json = "json"
    mermaid = "mermaid"
    dot = "dot"
    svg = "svg"


def _show(game: Game, answer: Document, form: str) -> None:
    from checker.answers.kinds import outline_of

    show(answer, form, lambda: outline_of(answer, game))


def why(
    game: GameArgument,
    subject: Annotated[
        list[str], typer.Argument(metavar="MOVE|FACT", help="A move's sentence, or a fact in words or by its path.")
    ],
    turn: TurnOption = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Show the rules and facts behind a move's verdict, or behind a figure."""
    opened = open_game(game, rules, seat)
    _show(opened, opened.why(" ".join(subject), turn), form)


def what_if(
    game: GameArgument,
    moves: Annotated[
        list[str] | None,
        typer.Argument(metavar="MOVE...", help="Moves, facts to suppose and turns to move on to, each in quotes."),
    ] = None,
    without: Annotated[list[str] | None, typer.Option(metavar="MOVE", help="A recorded move to strike.")] = None,
    turn: TurnOption = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Show what some moves would change, now and in later turns."""
    if not moves and not without:
        raise bad("nothing is supposed", "Give a move, a fact or a turn, or strike a move with --without.")
    opened = open_game(game, rules, seat)
    _show(opened, opened.what_if(moves or (), turn, without=without or ()), form)


def effects(
    game: GameArgument,
    move: Annotated[list[str], typer.Argument(metavar="MOVE", help="A move's sentence.")],
    turn: TurnOption = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Show what a move gives and costs, whether or not it can be played now."""
    opened = open_game(game, rules, seat)
    _show(opened, opened.effects(" ".join(move), turn), form)


def plan(
    game: GameArgument,
    move: Annotated[list[str], typer.Argument(metavar="MOVE", help="The move to reach.")],
    turn: TurnOption = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.01, max=3600, help="How long to search before giving up.")
    ] = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Find a legal way to a move, as early as it can, or the rule that closes it for good."""
    opened = open_game(game, rules, seat)
    _show(opened, opened.plan(" ".join(move), turn, seconds=seconds), form)


def ask(
    game: GameArgument,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="A question in plain English.")],
    turn: TurnOption = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Answer a question in plain English, and say how it was understood."""
    from checker.questions.asking.ask import as_asked_by

    opened = open_game(game, rules, seat)
    _show(opened, opened.ask(as_asked_by(" ".join(question), seat), turn), form)


def rules(
    game: IdArgument,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS", help="Words or a rule number to look for.")
    ] = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: Annotated[RulesFormat, typer.Option("--format", help="The form of the output.")] = RulesFormat.text,
) -> None:
    """Browse or search the encoded rules, with citations, readings, rulings and what is not checked."""
    from checker.answers.rulebook import rulebook_markdown

    opened = open_game(game, rules, seat)
    book = opened.rules(" ".join(words or ()))
    if form == "markdown":
        return say_document(rulebook_markdown(book, opened.pack))
    return _show(opened, book, form)


def graph(
    game: GameArgument,
    turn: TurnOption = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: Annotated[GraphFormat, typer.Option("--format", help="The form of the output.")] = GraphFormat.text,
) -> None:
    """Draw the prerequisite chains, each step marked done, open, waiting or closed."""
    from checker.answers.graph_drawing import dot, mermaid, svg

    opened = open_game(game, rules, seat)
    drawn, draw = opened.graph(turn), {"mermaid": mermaid, "dot": dot, "svg": svg}.get(form)
    if draw is None:
        return _show(opened, drawn, form)
    warn(drawn.warnings)
    return say_document(draw(drawn))


def mcp(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Game files to open, beside each game's opening.")
    ] = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Let an assistant ask the engine, over the Model Context Protocol. Nothing is written."""
    if find_spec("mcp") is None:
        raise bad("this needs the extra named mcp", 'In the folder of Casus Belli, run  uv tool install ".[mcp]"')
    from checker.assistant import server_for

    server_for(games or (), rules or (), seat).run()
