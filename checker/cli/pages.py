"""serve, report and schema."""

import json

import typer

from checker.cli.judging import open_game
from checker.cli.output import Format, FormatOption, IdArgument, RulesOption


def schema(game: IdArgument, rules: RulesOption = None, form: FormatOption = Format.text) -> None:
    """Print a JSON Schema with which an editor completes and checks game files."""
    from checker.files.schema import game_schema

    typer.echo(json.dumps(game_schema(open_game(game, rules)._record.pack), indent=2 if form == "text" else None))
