"""The `check` command. The code for a turn, or for a folder of games, is imported only when it is given one."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from checker.answers.verdicts import report_outline
from checker.cli.options import (
    FORMAT_OR_REPLY,
    TURN_HELP,
    InTurn,
    RulesOption,
    SeatOption,
    Sender,
    complete_game,
    open_game,
    played_through,
    rulings_in,
)
from checker.cli.output import EXIT, say, say_data, show
from checker.errors import bad
from checker.game import Game


def check(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game file, or a game's id.", autocompletion=complete_game)
    ] = None,
    turn: Annotated[Path | None, typer.Argument(metavar="TURN", help=TURN_HELP)] = None,
    sender: Sender = None,
    in_turn: InTurn = None,
    every: Annotated[
        Path | None, typer.Option("--all", metavar="DIR", help="Judge every game file in a folder.")
    ] = None,
    ruling: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Show what another ruling would change in the record."),
    ] = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: Annotated[Literal["text", "json", "reply", "junit", "sarif", "github"], FORMAT_OR_REPLY] = "text",
) -> int:
    """Judge a submitted turn, or the whole record."""
    if (game is None) == (every is None):
        raise bad(
            "name one game, or a folder with --all", terminal_hint="casus check GAME [TURN], or casus check --all DIR"
        )
    if turn is None and (sender or in_turn or form == "reply"):
        raise bad("--from, --turn and --format reply are for a submitted turn", terminal_hint="casus check GAME TURN")
    if ruling and (turn or every or form not in ("text", "json")):
        raise bad(
            "--ruling is for one whole record, as text or JSON", terminal_hint="casus check GAME --ruling NAME=VALUE"
        )
    if every is not None and seat:
        raise bad("--as is for one game", terminal_hint="casus check GAME --as SEAT")
    if every is not None:
        from checker.cli.batch import check_all

        return check_all(every, tuple(rules or ()), form)
    if turn is not None:
        from checker.cli.turns import check_turn
        from checker.recording.drafting import sent_turn

        return check_turn(str(game), sent_turn(turn, sender, in_turn), rules, seat, form)
    opened = open_game(str(game), rules, seat)
    if ruling:
        return _check_under_rulings(opened, rulings_in(ruling), form)
    report = played_through(opened).check()
    if form == "text":
        say(report_outline(report, opened.manifest.fact_words))
    else:
        say_data(report, str(game), form)
    return EXIT[report.verdict]


def _check_under_rulings(game: Game, rulings: dict[str, str], form: str) -> int:
    from checker.answers.effects import ruled_outline
    from checker.questions.what_if import under_rulings

    ruled = under_rulings(game, rulings)
    show(ruled, form, lambda: ruled_outline(ruled, game))
    return EXIT[ruled.verdict]
