"""status, roll, undo, merge and allow."""

from pathlib import Path
from typing import Annotated

import typer

from checker import game as api
from checker.cli.opening import open_game, played_through
from checker.cli.output import (
    EXIT,
    Format,
    FormatOption,
    GameArgument,
    RulesOption,
    SeatOption,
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


def status(
    game: GameArgument, seat: SeatOption = None, rules: RulesOption = None, form: FormatOption = Format.text
) -> None:
    """Say whose move it is, and give the record's fingerprint."""
    now = played_through(open_game(game, rules, seat), None).status()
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
    from checker.recording.dice import rolled

    with api.changing(game, api.outside(rules)) as file:
        judged = rolled(file.so_far, " ".join(purpose or ()), turn)
        file.save(judged.after)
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
    from checker.recording.rewriting import taken_back

    with api.changing(game, api.outside(rules)) as file:
        before, after = file.so_far, taken_back(file.so_far, reason)
        file.save(after)
    last, manifest = before.record.submissions[-1], before.manifest
    with already_done(f"The submission at line {last.line} was taken back."):
        try:
            now = api.Game(after).status()
        except CasusError as error:
            now = None
            warn(each.message for each in error.problems)
        if form == "json":
            return say_json({"undone": submission_data(manifest, last), "status": now and now.to_json()})
        sender = f" from {manifest.sender_names(last.senders)}" if last.senders else ""
        heading = f"Took back the submission{sender} for {manifest.calendar.phrase(last.turn)}."
        moves = [f"    {manifest.sentences.write(entry.move)}" for entry in last.moves]
        kept = f"It stays in {printable(str(game))} at line {last.line}, marked as undone."
        return say([heading, *moves, kept, *(["", *status_lines(now)] if now else [])])


def merge(
    mine: Annotated[Path, typer.Argument(metavar="MINE", help="Your game file.")],
    theirs: Annotated[Path, typer.Argument(metavar="THEIRS", help="Another player's copy; it is only read.")],
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> int:
    """Compare two copies of a game, and bring yours up to date if theirs continues it."""
    from checker.text.drafts import merge_lines

    merged = api.merge(mine, theirs, rules=rules)
    with already_done(f"{mine} is up to date." if merged.agrees else "Nothing was changed."):
        show(merged, form, lambda: merge_lines(merged))
    return 0 if merged.agrees else 1


def allow(
    game: GameFile,
    reason: Annotated[list[str], typer.Argument(metavar="REASON", help="Why; it is kept in the file.")],
    rules: RulesOption = None,
    form: FormatOption = Format.text,
) -> None:
    """As the Umpire, let every recorded move stand that is now illegal, as after a rule has been corrected."""
    from checker.recording.allowing import let_stand
    from checker.text.verdicts import violation_lines

    with api.changing(game, api.outside(rules)) as file:
        after, moves = let_stand(file.so_far, " ".join(reason))
        file.save(after)
    with already_done(f"The moves now stand in {game}."):
        if form == "json":
            return say_json({"allowed": [each.to_json() for each in moves]})
        lines = []
        for each in moves:
            lines += [
                f"Now stands: {each.move}, {each.turn}",
                *(f"    {line}" for line in violation_lines(each.violations)),
            ]
        return say([*lines, "", *status_lines(api.Game(after).status())])
