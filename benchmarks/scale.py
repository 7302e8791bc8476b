"""Long records, long-lived processes and full folders."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

import yaml

import checker
from benchmarks.measuring import GAMES, Row, casus, fixture, process, processes, ratio
from checker.files.writing import write_record
from checker.packs.library import built_in
from checker.proving.random_games import random_game, record_of

#: Moves that may be repeated. Their amounts are drawn at random, so that few verdicts come from memory.
_PADDING = (
    "Axis spends {} BRPs on offensives",
    "Axis loses {} BRPs to bombing",
    "Western Allies lose {} BRPs to bombing",
)
_MOVE_LIMIT, _CALLS, _FILES, _DISTINCT = 10_000, 10_000, 500, 50


def long_records() -> Iterator[Row]:
    usual = len(checker.load(fixture("world-at-war")).check().results)
    with tempfile.TemporaryDirectory() as folder:
        commands = {}
        for name, moves in (("usual", usual), ("tenfold", 10 * usual), ("limit", _MOVE_LIMIT)):
            Path(folder, f"{name}.yaml").write_text(_padded(moves - usual), "utf-8")
            commands[name] = casus("check", Path(folder, f"{name}.yaml"))
        longest = process(commands.pop("limit"))
        costs = processes(commands, 3)
    yield ratio(f"check of {10 * usual} moves / of {usual}", costs["tenfold"], costs["usual"], 11)
    yield Row(f"check of {_MOVE_LIMIT:,} moves, memory", longest.megabytes, "MB", 150, f"{longest.seconds:.1f} s")


def _padded(more: int) -> str:
    """The A World at War fixture with more moves, spread over its submissions, and without its claims."""
    record = yaml.safe_load(fixture("world-at-war").read_text("utf-8"))
    submissions, random = record["turns"], Random(1)
    padding = (move.format(random.randint(1, 6)) for move in cycle(_PADDING))
    for index, submission in enumerate(submissions):
        share = len(range(index, more, len(submissions)))
        submission["moves"] = [*submission.get("moves", []), *islice(padding, share)]
        submission["claims"] = submission["from"] = None
    return yaml.safe_dump(record)


def memory() -> Iterator[Row]:
    """Random pairs of placements, which are too many to be remembered."""
    game, random, sizes = checker.load("origins"), Random(1), []
    listed = [each.move for each in game.moves(everything=True).moves if " places 1 " in each.move]
    for _ in range(_CALLS):
        moves = (move.replace("1", str(random.randint(1, 30))) for move in random.sample(listed, 2))
        game.check("\n".join(["Turn 1", *moves]))
        sizes.append(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20)
    half = sizes[_CALLS // 2]
    yield Row(f"growth in the second half of {_CALLS:,} calls", sizes[-1] - half, "MB", 2, f"from {half:.0f} MB")


def folder() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        texts = [_random_game(GAMES[seed % len(GAMES)], seed) for seed in range(_DISTINCT)]
        for index, text in zip(range(_FILES), cycle(texts), strict=False):
            Path(name, f"{index:03}.yaml").write_text(text, "utf-8")
        command, cores = casus("check", "--all", name), len(os.sched_getaffinity(0))
        every, one = process(command), process(["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), *command])
    yield Row(f"check --all, {_FILES} files", every.seconds, "s", None, f"{one.seconds:.1f} s on one core")
    yield Row("cores kept busy by it", every.processor_seconds / every.seconds, "cores", None, f"of {cores}")


def _random_game(game: str, seed: int) -> str:
    referee, moments = random_game(built_in(game), seed)
    return write_record(record_of(referee, [moment.play for moment in moments]))
