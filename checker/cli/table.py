"""status, roll and undo."""

from pathlib import Path
from typing import Annotated

import typer

from checker import game as api
from checker import keeping
from checker.cli.opening import open_game, played_through
from checker.cli.output import (
    EXIT,
    Format,
    FormatOption,
    GameArgument,
    RulesOption,
    already_done,
    say,
    say_json,
    show,
    warn,
)
from checker.cli.turns import ApplyFormat, say_judged
from checker.errors import CasusError, printable
from checker.files.writing import submission_data
from checker.views.status import status_lines

GameFile = Annotated[Path, typer.Argument(metavar="GAME", help="The game file.")]


def status(game: GameArgument, rules: RulesOption = None, form: FormatOption = Format.text) -> None:
    """Say whose move it is, and give the record's fingerprint."""
    now = played_through(open_game(game, rules), None).status()
    show(now, form, lambda: status_lines(now))


def roll(
    game: GameFile,
    purpose: Annotated[
        list[str] | None, typer.Argument(metavar="[FOR]", help="What to roll for, where no roll is awaited.")
    ] = None,
    turn: Annotated[
        str | None, typer.Option("--turn", metavar="TURN", help="Its turn, if not the one in play.")
    ] = None,
    rules: RulesOption = None,
    form: Annotated[ApplyFormat, typer.Option("--format", help="The form of the output.")] = ApplyFormat.text,
) -> int:
    """Roll the die that is awaited, and record it as the Umpire's."""
    judged = api.change(game, api.outside(rules), lambda course: keeping.rolled(course, " ".join(purpose or ()), turn))
    with already_done(f"The roll was added to {game}." if judged.after else "Nothing was added."):
        say_judged(judged, game, form)
    return EXIT[judged.report.verdict]


def undo(
    game: GameFile,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why; it is kept in the file.")] = None,
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """Take back the last submission. It stays in the file, and counts for nothing."""
    before, after = api.take_back(game, api.outside(rules), reason)
    last, manifest = before.record.submissions[-1], before.manifest
    with already_done(f"The submission at line {last.line} was taken back."):
        try:
            now = api.Game(after).status()
        except CasusError as error:
            now = None
            warn(each.message for each in error.problems)
        if form == "json":
            return say_json({"undone": submission_data(manifest, last), "status": now and now.to_json()})
        sender = f" from {manifest.sender_names(last.senders)}" * bool(last.senders)
        heading = f"Took back the submission{sender} for {manifest.calendar.phrase(last.turn)}."
        moves = [f"    {manifest.sentences.write(entry.move)}" for entry in last.moves]
        kept = f"It stays in {printable(str(game))} at line {last.line}, marked as undone."
        return say([heading, *moves, kept, *(["", *status_lines(now)] if now else [])])
