"""A busy club: 50 games in one folder, and 20 seats that each have a turn checked every second or two."""

from __future__ import annotations

import re
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import yaml

from benchmarks.measuring import Row, casus, fixture
from benchmarks.page import serving

_GAMES, _SEATS, _SECONDS = 50, 20, 15
_AREAS = ("Poland", "Austria", "Romania", "Italy", "France", "Britain")
#: Each game's seat, and a turn in its own words that differs from one check to the next.
_WRITERS = {
    "gathering-storm": ("Axis", "The Germans put a diplomat in Rumania.\nItaly demands Albania\nnote: {number}"),
    "world-at-war": ("Axis", "Axis spends {number} BRPs on offensives\nWe declare war on Spain."),
    "origins": ("USA", "{number} in {area}, the rest in Germany"),
}


class Seat:
    def __init__(self, link: str, turn: str) -> None:
        self.link, self.turn = link, turn
        self.opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
        address, _, key = link.partition("#key=")
        if key:
            self.open("enter", {"key": key})
        self.open(address)

    def open(self, address: str, form: dict[str, str] | None = None) -> str:
        data = urlencode(form).encode() if form else None
        with self.opener.open(urljoin(self.link, address), data) as answer:
            return str(answer.read().decode())

    def check(self, chance: Random) -> Iterator[float]:
        """Milliseconds to the verdict and then to the sheets, which are asked for as the page does."""
        text, began = self.turn.format(number=chance.randint(1, 40), area=chance.choice(_AREAS)), time.perf_counter()
        for address in ("verdict", "check"):
            if "data-outcome" not in self.open(address, {"text": text}):
                raise RuntimeError("The page gave no verdict.")
            yield 1000 * (time.perf_counter() - began)

    def write(self, chance: Random) -> list[list[float]]:
        ends, times = time.monotonic() + _SECONDS, []
        while time.monotonic() < ends:
            time.sleep(chance.uniform(0.5, 2.5))
            times.append(list(self.check(chance)))
        return times

    def plan(self, stopped: threading.Event) -> None:
        """One plan after another, none of them asked before."""
        for number in count():
            if stopped.is_set():
                return
            question = f"How soon can Germany place {20 - number % 12} in {_AREAS[number // 12 % 6]}?"
            self.open("ask?" + urlencode({"question": question}))


def _seat(folder: Path, number: int) -> Seat:
    name, turn = list(_WRITERS.values())[number % 3]
    return Seat(invited(folder / f"{number}.yaml", name), turn)


def invited(game: Path, seat: str) -> str:
    return subprocess.check_output(casus("invite", game, seat), text=True).split()[-1]


def club() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number in range(_GAMES):
            record = yaml.safe_load(fixture(list(_WRITERS)[number % 3]).read_text("utf-8"))
            # As the Umpire's, half of each game's turns keep to the strict table that seats need.
            turns = [each | {"from": "Umpire"} for each in record["turns"][: len(record["turns"]) // 2]]
            (folder / f"{number}.yaml").write_text(f"# {number}\n{yaml.safe_dump(record | {'turns': turns})}", "utf-8")
        with serving("--folder", folder) as (address, server), ThreadPoolExecutor(_SEATS + 1) as pool:
            Seat(address, "")
            seats = [_seat(folder, number) for number in range(_SEATS + 1)]
            for label in ("", ", while plans run"):
                stopped = threading.Event()
                planning = pool.submit(seats[_SEATS].plan, stopped) if label else None
                runs = pool.map(Seat.write, seats, [Random(f"{at}{label}") for at in range(_SEATS)])
                verdicts, sheets = zip(*(each for run in runs for each in run), strict=True)
                stopped.set()
                if planning:
                    planning.result()
                for name, times in (("verdicts", verdicts), ("sheets", sheets)):
                    detail = f"median {statistics.median(times):.0f}, worst {max(times):.0f}, of {len(times)}"
                    yield Row(f"95% of {name}{label}", statistics.quantiles(times, n=20)[-1], "ms", 300, detail)
            peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
            yield Row("the server's memory", int(peak[0]) / 1024, "MB", 500)
