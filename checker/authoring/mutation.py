"""Runs a pack's cases against its mutants."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from checker.authoring.admission import load_folder
from checker.authoring.case_running import run_case
from checker.authoring.cases import read_cases, selected
from checker.authoring.coverage import Run, run_traced
from checker.authoring.mutants import Mutant, mutated
from checker.packs.pack import Pack
from checker.workers import on_every_core


def killed(folder: Path, only: str, mutants: Sequence[Mutant]) -> Iterator[bool]:
    """For each mutant in turn, whether some case fails on it."""
    yield from on_every_core(partial(_is_killed, folder, only), mutants)
    _prepared.cache_clear()


@cache
def _prepared(folder: Path, only: str) -> tuple[Pack, list[Run]]:
    pack = load_folder(folder)
    return pack, run_traced(pack, selected(read_cases(pack), only))


def _is_killed(folder: Path, only: str, mutant: Mutant) -> bool:
    pack, runs = _prepared(folder, only)
    statement, variant = pack.statements[mutant.statement], mutated(pack, mutant)
    # Any case may kill it, but those that use the statement, and the short ones, are the best to try first.
    runs = sorted(
        runs, key=lambda run: (statement not in run.trace.fired, statement not in run.trace.read, len(run.trace.read))
    )
    return any(next(run_case(run.case, variant), None) for run in runs)
