"""Times processes and calls. Rivals take turns within one run, so that a change in the machine's load hits both."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

FIXTURES = Path(__file__).parent.parent / "fixtures"
GAMES = ("gathering-storm", "world-at-war", "origins")


class Row(NamedTuple):
    subject: str
    figure: float
    unit: str
    #: The most that the figure should be.
    target: float | None = None
    detail: str = ""


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def ratio(subject: str, ours: Sequence[float], theirs: Sequence[float], target: float | None) -> Row:
    """The median of the rounds' ratios, from the seconds that each side took in each round."""
    figure = statistics.median(one / other for one, other in zip(ours, theirs, strict=True))
    detail = " against ".join(f"{statistics.median(times) * 1000:,.1f} ms" for times in (ours, theirs))
    return Row(subject, figure, "x", target, detail)


def casus(*arguments: object) -> list[str]:
    return [str(Path(sys.executable).with_name("casus")), *map(str, arguments)]


def python(code: str) -> list[str]:
    return [sys.executable, "-c", code]


def fixture(game: str) -> Path:
    return FIXTURES / f"{game}.yaml"


def process(command: Sequence[str], status: int = 0) -> Cost:
    """One cold run. Python may keep its compiled modules, as it does wherever it is installed."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    began = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment)
    _, ended, usage = os.wait4(child.pid, 0)
    seconds, child.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(ended)
    if child.returncode != status:
        raise RuntimeError(f"{' '.join(command)} ended with status {child.returncode}, not {status}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def processes(commands: Mapping[str, Sequence[str]], rounds: int) -> dict[str, list[float]]:
    """Each command's seconds in each round, after a round that warms the disk's cache."""
    runs = [{name: process(command).seconds for name, command in commands.items()} for _ in range(rounds + 1)][1:]
    return {name: [run[name] for run in runs] for name in commands}


def timed(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return time.perf_counter() - began
