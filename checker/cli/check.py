"""The commands `check` and `read`. The code for a turn, or for a folder of games, is imported only when given one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from checker import api
from checker.answers.verdicts import as_read_json, as_read_outline
from checker.cli import options
from checker.cli.options import FORMAT_OR_REPLY, TURN, FormatOption, InTurn, RulesOption, SeatOption, Sender
from checker.cli.output import EXIT, say, say_document, say_json, show
from checker.errors import BadInput, bad
from checker.game import Game
from checker.judging.results import Report

if TYPE_CHECKING:
    from checker.language.draft import Draft
    from checker.recording.drafting import SentTurn


def check(
    game: Annotated[str | None, options.GAME] = None,
    turn: Annotated[Path | None, TURN] = None,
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
        raise _misuse("name one game, or a folder with --all", "GAME [TURN], or casus check --all DIR")
    if turn is None and (sender or in_turn or form == "reply"):
        raise _misuse("--from, --turn and --format reply are for a submitted turn", "GAME TURN")
    if ruling and (turn or every or form not in ("text", "json")):
        raise _misuse("--ruling is for one whole record, as text or JSON", "GAME --ruling NAME=VALUE")
    if every is not None and seat:
        raise _misuse("--as is for one game", "GAME --as SEAT")
    if every is not None:
        from checker.cli.batch import check_all

        return check_all(every, tuple(rules or ()), form)
    if turn is not None:
        from checker.recording.drafting import sent_turn

        with api.with_turn_problems(sent := sent_turn(turn, sender, in_turn)):
            opened = options.open_game(str(game), rules, seat)
        return _check_turn(opened, sent, form)
    opened = options.open_game(str(game), rules, seat)
    if ruling:
        from checker.answers.effects import ruled_outline
        from checker.questions.what_if import under_rulings

        ruled = under_rulings(opened, options.rulings_in(ruling))
        show(ruled, form, lambda: ruled_outline(ruled, opened))
        return EXIT[ruled.verdict]
    report = options.played_through(opened).check()
    _say_report(opened, report, None, str(game), form)
    return EXIT[report.verdict]


def _misuse(message: str, usage: str) -> BadInput:
    return bad(message, terminal_hint=f"casus check {usage}")


def _check_turn(game: Game, sent: "SentTurn", form: str) -> int:
    from checker.recording.adding import judge_draft, settled_report
    from checker.recording.drafting import read_draft

    with replying_if_unreadable(form, game, sent):
        judged = judge_draft(options.played_through(game), draft := read_draft(game, sent))
    if form == "reply":
        from checker.answers.reply import reply

        say_document(reply(judged).text)
    elif form == "text" or not draft.open_lines:  # A program gets the verdicts on an open turn with its errors.
        _say_report(game, judged.report, draft, sent.sent.name, form)
    return EXIT[settled_report(judged).verdict]


def _say_report(game: Game, report: Report, draft: "Draft | None", name: str, form: str) -> None:
    if form == "text":
        return say(as_read_outline(report, draft, game.manifest.fact_words, len(draft.open_lines) if draft else 0))
    if form == "json":
        return say_json(as_read_json(report, draft))
    from checker.authoring.findings import report_trials, trials_text

    return typer.echo(trials_text(report_trials(name, report), form))


@contextmanager
def replying_if_unreadable(form: str, game: Game, sent: "SentTurn") -> Iterator[None]:
    """With --format reply, prints a reply for a turn that cannot be read, too."""
    try:
        yield
    except BadInput as error:
        if form == "reply" and all(each.file == sent.sent.name for each in error.problems):
            from checker.answers.reply import unread_reply

            say_document(unread_reply(game, error.problems).text)
        raise


@options.game_command
def read(
    game: Game,
    turn: Annotated[Path, TURN],
    sender: Sender = None,
    in_turn: InTurn = None,
    form: FormatOption = "text",
) -> None:
    """Print a mail's draft as an exact turn, to edit and apply."""
    draft = game.read(turn, sender=sender, in_turn=in_turn)
    return say_json(draft.to_json()) if form == "json" else say_document(draft.text)
