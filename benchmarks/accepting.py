"""What sending a turn costs as the submissions in one turn mount up, on the page's routes and from a cold command."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

import yaml

from benchmarks.club import Seat, invited
from benchmarks.measuring import Row, casus, process, ratio, timed
from benchmarks.page import serving

_FEW, _MANY, _ROUNDS = 15, 150, 7


def _game(submissions: int, chance: Random) -> str:
    """A strict table, whose amounts are drawn at random so that few verdicts come from memory."""
    turns = [
        {"turn": "Fall 1939", "from": "Axis", "moves": [f"Axis spends {chance.randint(2, 999)} BRPs on offensives"]}
        for _ in range(submissions)
    ]
    return yaml.safe_dump({"game": "world-at-war", "table": "strict", "turns": turns})


def _accept(seat: Seat, text: str) -> float:
    shown = dict(re.findall(r'name="(version|mark)" value="(\w+)"', seat.open("check", {"text": text})))
    answers: list[str] = []
    seconds = timed(lambda: answers.append(seat.open("accept", {"text": text, **shown})))
    if 'data-outcome="accepted"' not in answers[0]:
        raise RuntimeError("The turn was not accepted.")
    return seconds


def accepts() -> Iterator[Row]:
    turn, chance = "Fall 1939\nfrom Axis\nAxis spends 1 BRP on offensives\n", Random(1)
    times: dict[tuple[str, int], list[float]] = {}
    with tempfile.TemporaryDirectory() as name, serving("--folder", name) as (address, _):
        Seat(address, "")
        Path(name, "turn.txt").write_text(turn, "utf-8")
        for number, count in enumerate([_FEW, _MANY] * (_ROUNDS + 1)):
            served, apart = Path(name, f"{number}.yaml"), Path(name, f".{number}.yaml")
            for file in (served, apart):
                file.write_text(_game(count, chance), "utf-8")
            seat = Seat(invited(served, "Axis"), "")
            times.setdefault(("sending from a seat", count), []).append(_accept(seat, turn))
            times.setdefault(("a cold apply", count), []).append(
                process(casus("apply", apart, Path(name, "turn.txt"))).seconds
            )
    for way in ("sending from a seat", "a cold apply"):
        many, few = times[way, _MANY][1:], times[way, _FEW][1:]
        row = ratio(f"{way}, {_MANY} submissions / {_FEW}", many, few, 11)
        yield row._replace(
            detail=f"{row.detail}; worst {max(one / other for one, other in zip(many, few, strict=True)):.1f}"
        )
