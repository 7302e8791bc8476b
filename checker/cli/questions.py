"""why, what-if, plan, ask, rules and graph."""

from enum import StrEnum
from typing import Annotated

import typer

from checker.cli.judging import open_game
from checker.cli.output import Format, FormatOption, GameArgument, IdArgument, RulesOption, TurnOption, show
from checker.judging.results import State
from checker.text.render import lines_of
from checker.text.style import paint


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


def why(
    game: GameArgument,
    subject: Annotated[list[str], typer.Argument(metavar="MOVE|FACT", help="A move's sentence, or a fact's path.")],
    turn: TurnOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Show the rules and facts behind a move's verdict, or behind a figure."""
    show(open_game(game, rules).why(" ".join(subject), turn), form)


def what_if(
    game: GameArgument,
    moves: Annotated[list[str], typer.Argument(metavar="MOVE...", help="Moves, each in quotes.")],
    turn: TurnOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Show what some moves would change, now and in later turns."""
    show(open_game(game, rules).what_if(moves, turn), form)


def plan(
    game: GameArgument,
    move: Annotated[list[str], typer.Argument(metavar="MOVE", help="The move to reach.")],
    turn: TurnOption = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.01, max=3600, help="How long to search before giving up.")
    ] = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Find the earliest legal way to a move, or the rule that closes it for good."""
    show(open_game(game, rules).plan(" ".join(move), turn, seconds=seconds), form)


def ask(
    game: GameArgument,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION", help="A question in plain English.")],
    turn: TurnOption = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Answer a question in plain English, and say how it was understood."""
    opened = open_game(game, rules)
    answer = opened.ask(" ".join(question), turn)

    def lines() -> list[str]:
        from checker.text.positions import state_lines

        inner = answer.answer
        body = state_lines(inner, opened.sheets(inner.turn)) if isinstance(inner, State) else lines_of(inner)
        return [paint(f"Understood as: {answer.understood_as}", "faint"), "", *body]

    show(answer, form, lines)


def rules(
    game: IdArgument,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS", help="Words or a rule number to look for.")
    ] = None,
    rules: RulesOption = None,
    form: Annotated[RulesFormat, typer.Option("--format", help="The form of the output.")] = RulesFormat.text,
) -> None:
    """Browse or search the encoded rules, with citations, readings, rulings and what is not checked."""
    from checker.text.rulebook import rulebook_markdown

    opened = open_game(game, rules)
    book = opened.rules(" ".join(words or ()))
    show(book, form, rulebook_markdown(book, opened._record.pack).splitlines if form == "markdown" else None)


def graph(
    game: GameArgument,
    turn: TurnOption = None,
    rules: RulesOption = None,
    form: Annotated[GraphFormat, typer.Option("--format", help="The form of the output.")] = GraphFormat.text,
) -> None:
    """Draw the prerequisite chains, each step marked done, open, waiting or closed."""
    from checker.text import drawing

    drawn = open_game(game, rules).graph(turn)
    draw = {"mermaid": drawing.mermaid, "dot": drawing.dot, "svg": drawing.svg}.get(form)
    show(drawn, form, draw(drawn).splitlines if draw else None)
