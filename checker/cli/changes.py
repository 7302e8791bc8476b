"""The commands that change a record without a sent turn: roll, undo, merge and allow."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from checker import api
from checker.answers.changes import (
    allowed_outline,
    change_json,
    figures_of,
    figures_outline,
    merge_outline,
    take_back_outline,
)
from checker.answers.status import status_outline
from checker.cli.options import FORMAT, FormatOption, GameFile, RulesOption
from checker.cli.output import EXIT, if_printing_fails, say, say_json, warn
from checker.cli.turns import say_judged
from checker.errors import CasusError
from checker.files.writing import submission_data
from checker.recording import adding, merging
from checker.recording.corrections import let_stand, take_back


def roll(
    game: GameFile,
    purpose: Annotated[
        list[str] | None, typer.Argument(metavar="[FOR]", help="What to roll for, where no roll is awaited.")
    ] = None,
    turn: Annotated[
        str | None, typer.Option("--turn", metavar="TURN", help="Its turn, if not the one in play.")
    ] = None,
    rules: RulesOption = None,
    form: Annotated[Literal["text", "json", "reply"], FORMAT] = "text",
) -> int:
    """Roll the die that is awaited, and record it as the Umpire's."""
    made = api.change_file(
        game, api.load_rules(rules), partial(adding.roll, purpose=" ".join(purpose or ()), turn=turn)
    )
    with if_printing_fails(f"The roll was added to {game}." if made.after else "Nothing was added."):
        say_judged(made, game, form)
    return EXIT[made.outcome.report.verdict]


def undo(
    game: GameFile,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why; it is kept in the file.")] = None,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Take back what was last sent, with the dice and orders that it set off. It stays in the file, struck out."""
    made = api.change_file(game, api.load_rules(rules), partial(take_back, reason=reason))
    last, manifest = made.outcome, made.before.manifest
    with if_printing_fails(f"The submission at line {last.line} was taken back."):
        try:
            now = made.game.status()
        except CasusError as error:
            now = None
            warn(each.message for each in error.problems)
        if form == "json":
            undone = {"undone": submission_data(manifest, last), "status": now and now.to_json()}
            return say_json(undone | change_json(made))
        return say(take_back_outline(made) + figures_outline(figures_of(made)) + (status_outline(now) if now else []))


def merge(
    mine: Annotated[Path, typer.Argument(metavar="MINE", help="Your game file.")],
    theirs: Annotated[Path, typer.Argument(metavar="THEIRS", help="Another player's copy; it is only read.")],
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> int:
    """Bring your copy of a game up to date with another player's, unless the two have parted."""
    packs = api.load_rules(rules)
    made = api.change_file(mine, packs, partial(merging.merge, theirs=api.open_game(theirs, packs)))
    merged = made.outcome
    with if_printing_fails(f"{mine} is up to date." if merged.agrees else "Nothing was changed."):
        if form == "json":
            say_json(merged.to_json() | change_json(made))
        else:
            done = "Your copy is now up to date with theirs." if made.after else "Nothing was changed."
            lines = merge_outline(merged, made.game) + figures_outline(figures_of(made))
            say([*lines, done, f"Fingerprint: {merged.fingerprint}"])
    return 0 if merged.agrees else 1


def allow(
    game: GameFile,
    reason: Annotated[list[str], typer.Argument(metavar="REASON", help="Why; it is kept in the file.")],
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """As the Umpire, let every recorded move stand that is now illegal, as after a rule has been corrected."""
    made = api.change_file(game, api.load_rules(rules), partial(let_stand, reason=" ".join(reason)))
    with if_printing_fails(f"The moves now stand in {game}."):
        if form == "json":
            return say_json({"allowed": [each.to_json() for each in made.outcome]} | change_json(made))
        return say([*allowed_outline(made), *figures_outline(figures_of(made)), *status_outline(made.game.status())])
