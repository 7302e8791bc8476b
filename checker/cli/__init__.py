"""The `casus` command: a thin layer over the API, which builds only the command that was asked for."""

import errno
import os
import sys
from contextlib import suppress
from importlib import import_module
from itertools import pairwise

import typer

from checker.cli.output import fail
from checker.errors import BadInput, Fault, Problem

#: Each command's module, and its panel in the help.
_GROUPS = (
    ("check", "Judge a turn", ["check", "read"]),
    ("changes", "Judge a turn", ["apply"]),
    ("changes", "Run the table", ["roll", "undo", "merge", "allow"]),
    ("changes", "Keep a game", ["new"]),
    ("questions", "Keep a game", ["status", "moves", "state"]),
    ("questions", "Ask about it", ["why", "what-if", "effects", "plan", "ask", "rules", "graph", "mcp"]),
    ("pages", "In a browser or an editor", ["serve", "invite", "report", "schema"]),
    ("authoring", "Check rule data", ["lint", "test", "prove", "diff"]),
)
_HELP = """A rules checker for board wargames: every verdict cited, and never a guess.

GAME is a game file, or a game's id for its opening position.
Exit status: 0 legal or answered, 1 illegal or findings, 2 bad input, 3 depends, 4 fault."""


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"casus {version('casus-belli')}")
        raise typer.Exit


def _options(
    version: bool = typer.Option(False, "--version", is_eager=True, callback=_show_version, help="Show the version."),
) -> None:
    """Options that stand before the command."""


def build(only: str | None = None) -> typer.Typer:
    known = any(only in names for _, _, names in _GROUPS)
    app = typer.Typer(name="casus", add_completion=not known, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(help=_HELP, context_settings={"help_option_names": ["-h", "--help"]})(_options)
    for module, panel, names in _GROUPS:
        for name in names:
            if not known or name == only:
                command = getattr(import_module(f"checker.cli.{module}"), name.replace("-", "_"))
                app.command(name, rich_help_panel=panel)(command)
    return app


def run(arguments: list[str]) -> int:
    words = [part for each in arguments for part in (each.split("=", 1) if each.startswith("--format=") else [each])]
    form = dict(pairwise(words)).get("--format", "text")
    try:
        return _run(arguments, form)
    except OSError as error:
        status = 141 if _is_closed_pipe(error) else 4
        if status == 4:
            with suppress(OSError):
                fail([Problem(f"cannot write the output: {error.strerror}", "Check the disk.")], 4)
    # What is still buffered would fail again as Python exits, and change the status.
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status


def _is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or sys.platform == "win32" and error.errno == errno.EINVAL


def _run(arguments: list[str], form: str) -> int:
    try:
        return int(build(arguments[0] if arguments else None)(arguments, "casus", standalone_mode=False) or 0)
    except BadInput as error:
        if error.draft and not error.report and form == "text":
            typer.echo(error.draft.text, err=True)
        return fail(error.problems, 2, form, error.as_read())
    except Fault as error:
        return fail(error.problems, 4, form)
    except (typer.Abort, KeyboardInterrupt):
        return 130
    except SystemExit as error:
        # typer answers a closed pipe with status 1, which here would mean illegal.
        if isinstance(error.__context__, BrokenPipeError):
            raise error.__context__ from None
        raise
    except Exception as error:
        return _report_unexpected(error, bool(arguments), form)


def _report_unexpected(error: Exception, has_arguments: bool, form: str) -> int:
    if isinstance(error, OSError) and not error.filename and (_is_closed_pipe(error) or error.errno == errno.ENOSPC):
        raise error
    # typer keeps its usage errors in a private module, so they are known by what they offer.
    if usage := getattr(error, "format_message", None):
        problem = Problem(usage(), terminal_hint="Add --help to see the arguments.")
        return fail([problem], 2, form) if has_arguments else 2
    if isinstance(error.__cause__, KeyboardInterrupt):  # Python wraps one that lands in the making of a class.
        return 130
    if os.environ.get("CASUS_DEBUG"):
        raise error
    cause = "out of memory" if isinstance(error, MemoryError) else f"a bug in casus: {error!r}"
    return fail([Problem(cause, "This is no verdict. Run it with CASUS_DEBUG=1 and report the trace.")], 4, form)
