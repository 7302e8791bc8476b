"""Judges every game file in a folder, on every core, for `check --all`."""

from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import typer

from checker import api
from checker.answers.outline import Line, Outline
from checker.answers.verdicts import verdict_lines
from checker.authoring.findings import Trial, report_trials, stopped, trials_text
from checker.base.spelling import counted
from checker.base.text_files import read_text
from checker.base.yaml_nodes import compose
from checker.cli.options import GAME_SUFFIXES
from checker.cli.output import EXIT, fail, progress, say, say_json
from checker.errors import BadInput, CasusError, Problem, bad, problem_data
from checker.judging.results import Report, worst
from checker.packs.library import MANIFEST, WORDS
from checker.workers import on_every_core

_loaded_rules = cache(api.load_rules)


class Checked(NamedTuple):
    file: str
    #: A verdict, "bad input" or "fault"; or "skipped" for a turn file or other data kept beside the games.
    outcome: str
    report: Report | None = None
    problems: tuple[Problem, ...] = ()
    #: The report's lines for whatever is not legal.
    lines: Outline = []

    @property
    def status(self) -> int:
        """The exit status for the file's problems, if it has any."""
        return 4 if self.outcome == "fault" else 2

    def to_json(self) -> dict[str, Any]:
        if self.report:
            return {"file": self.file, **self.report.to_json()}
        return {"file": self.file, "verdict": None, "errors": list(map(problem_data, self.problems))}

    def trials(self) -> list[Trial]:
        if self.report:
            return report_trials(self.file, self.report)
        return [stopped(self.file, self.status, self.problems, self.file)]


def check_all(folder: Path, rules: tuple[Path, ...], form: str) -> int:
    _loaded_rules(rules)  # A broken pack is one fault, not one for each file.
    if not folder.is_dir():
        hint = "Name a folder, or leave out --all to judge one file."
        raise bad("there is no such folder", file=str(folder), terminal_hint=hint)
    paths = _game_files(folder)
    found = []
    with progress("Checking files", len(paths), len(paths) >= 20) as advance:
        for checked in on_every_core(partial(_check_one, rules), paths):
            found.append(checked)
            advance()
    games = [each for each in found if each.outcome != "skipped"]
    if not games:
        raise bad("no game files were found there", "Name a folder that holds .yaml or .json game files.", str(folder))
    outcomes = {each.outcome for each in games}
    verdict = worst(each.report.verdict for each in games if each.report)
    status = 4 if "fault" in outcomes else 2 if "bad input" in outcomes else EXIT[verdict]
    for each in games:
        fail(each.problems, each.status)
    if form == "json":
        errors = [problem_data(problem) for each in games for problem in each.problems]
        files, skipped = [each.to_json() for each in games], [each.file for each in found if each.outcome == "skipped"]
        overall = None if errors and verdict != "illegal" else verdict
        say_json({"verdict": overall, "files": files, "skipped": skipped, "errors": errors})
    elif form == "text":
        say([*(Line(each.file, children=each.lines, mark=each.outcome.ljust(9)) for each in found), _summary(games)])
    else:
        typer.echo(trials_text([trial for each in games for trial in each.trials()], form))
    return status


def _check_one(rules: tuple[Path, ...], path: Path) -> Checked:
    file = str(path)
    try:
        if path.exists() and not path.is_file():  # Reading a pipe would wait for ever.
            return Checked(file, "skipped")
        game = api.open_game(path, _loaded_rules(rules))
        report = game.check()
        doubtful = [each for each in report.results if each.verdict != "legal"]
        return Checked(file, report.verdict, report, (), verdict_lines(doubtful, (), game.manifest.fact_words))
    except BadInput as error:
        return Checked(file, "skipped") if _is_other_data(path) else Checked(file, "bad input", None, error.problems)
    except CasusError as error:
        return Checked(file, "fault", None, error.problems)
    except Exception as error:  # One file must not stop the rest, whatever it does to us.
        bug = Problem(f"a bug in casus: {error!r}", "Check this file by itself.", file)
        return Checked(file, "fault", None, (bug,))


def _is_other_data(path: Path) -> bool:
    try:
        root = compose(read_text(path), str(path))
    except BadInput:
        return False
    # A list of submissions is as likely a game file that has lost its head, so it is not let off.
    if root.kind == "list":
        return all(item.get("turn") is None for item in root.children)
    keys = {key for key in ("game", "turns", "turn", "$schema") if root.get(key) is not None}
    return bool(keys) and keys.isdisjoint(("game", "turns"))


def _game_files(folder: Path) -> list[Path]:
    of_packs = {path.with_name(name) for path in folder.rglob(MANIFEST) for name in (MANIFEST, WORDS, "cases")}
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in GAME_SUFFIXES and not path.is_dir()
        if of_packs.isdisjoint((path, *path.parents))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _summary(games: list[Checked]) -> Line:
    outcomes = [each.outcome for each in games]
    tally = ", ".join(f"{outcomes.count(each)} {each}" for each in sorted(set(outcomes)))
    return Line(f"{counted(len(games), 'game file')}: {tally}.", style="title")
