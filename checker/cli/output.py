"""How every command prints: its answer, its warnings and errors, and its progress."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import typer

from checker.answers.outline import Line, Outline
from checker.answers.terminal import WIDTH, terminal_text, without_colour
from checker.errors import Problem, printable, problem_data
from checker.files.record import FORMAT
from checker.judging.results import Document

EXIT = {"legal": 0, "illegal": 1, "depends": 3}


def say(outline: Iterable[Line | str], width: int = WIDTH) -> None:
    """Prints an outline, in which a string is a plain line. typer drops the colour off a terminal."""
    text = terminal_text((Line(each) if isinstance(each, str) else each for each in outline), width)
    typer.echo(without_colour(text) if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" else text)


def say_document(text: str) -> None:
    """Prints a file's text. Redirected output is UTF-8, whatever the console's code page."""
    typer.echo(text if sys.stdout.isatty() else text.encode("utf-8"), nl=not text.endswith("\n"))


def say_json(document: Mapping[str, Any]) -> None:
    typer.echo(json.dumps({"format": FORMAT, **document}, indent=2))


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        typer.echo(f"warning: {printable(warning)}", err=True)


def show(result: Document, form: str, outline: Callable[[], Outline]) -> None:
    warn(getattr(result, "warnings", ()))
    return say_json(result.to_json()) if form == "json" else say(outline())


def fail(problems: Sequence[Problem], status: int, form: str = "text", more: Mapping[str, Any] = {}) -> int:
    """Prints what stopped the run. A program that reads standard output still gets a whole document."""
    for problem in problems:
        lines = map(printable, str(problem).split("\n"))
        typer.echo(("error: " if status == 2 else "fault: ") + "\n".join(lines), err=True)
    if form == "json":
        say_json({**more, "errors": list(map(problem_data, problems))})
    elif form in ("junit", "sarif", "github"):
        from checker.authoring.findings import stopped, trials_text

        typer.echo(trials_text([stopped("casus", status, problems)], form))
    return status


@contextmanager
def progress(what: str, total: int, worth_it: bool = True) -> Iterator[Callable[[], None]]:
    """Shows a bar on a terminal, and elsewhere a line on standard error for each tenth of the work."""
    if worth_it and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(what, total=total)
            yield lambda: bar.advance(task)
        return
    done = 0

    def advance() -> None:
        nonlocal done
        done += 1
        if worth_it and done <= total and done * 10 // total > (done - 1) * 10 // total:
            typer.echo(f"{what}: {done}/{total}", err=True)

    yield advance
