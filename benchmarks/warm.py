"""Calls through the API, in a process that has already played the game once.

casus remembers the solver's answers. They are forgotten before every call here, but for the listings that are made
in the order of play: each of those has the answers of the positions before it, as it would at a table.
"""

from __future__ import annotations

import copy
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import yaml
from diplomacy import Game as Peer

import checker
from benchmarks.measuring import GAMES, Row, fixture, ratio, timed
from benchmarks.peer import Orders, movement_phases, process
from checker.solving.programs import forget_answers

_ROUNDS = 5
_PEER_PHASES = 20
_Calls = Sequence[Callable[[], object]]


def calls() -> Iterator[Row]:
    phases = movement_phases(_PEER_PHASES)
    phases = phases[len(phases) // 2 :]
    peer_lists = [game.get_all_possible_orders for game, _ in phases]
    for game in GAMES:
        record = yaml.safe_load(fixture(game).read_text("utf-8"))
        listing = [before.moves for before in _positions(record)]
        for how, times_of in (("in play", _times_in_order), ("afresh", _times)):
            pairs = [(times_of(listing), statistics.mean(_times(peer_lists))) for _ in range(_ROUNDS + 1)][1:]
            ours, peer = zip(*pairs, strict=True)
            by_position = [statistics.median(times) for times in zip(*ours, strict=True)]
            slowest = by_position.index(max(by_position))
            yield ratio(f"list {how} / peer, median, {game}", list(map(statistics.median, ours)), peer, 5)
            yield ratio(f"list {how} / peer, slowest, {game}", [times[slowest] for times in ours], peer, 5)
        judging = _turns(record)
        rounds = [(_times(judging), _times(_peer_judging(phases))) for _ in range(_ROUNDS + 1)][1:]
        own, theirs = ([statistics.mean(each) for each in side] for side in zip(*rounds, strict=True))
        yield ratio(f"judge a game turn / peer's phase, {game}", own, theirs, None)


def _positions(record: dict[str, list[dict[str, list[str]]]]) -> list[checker.Game]:
    """The game as it stood before each move in its middle half. Some have a demand or an attack unanswered."""
    texts = []
    for index, submission in enumerate(record["turns"]):
        for count in range(len(moves := submission.get("moves", []))):
            begun: dict[str, object] = {
                "turn": submission["turn"],
                "facts": submission.get("facts", {}),
                "moves": moves[:count],
            }
            texts.append(yaml.safe_dump(record | {"turns": [*record["turns"][:index], begun]}))
    return list(map(checker.parse, texts[len(texts) // 4 : len(texts) * 3 // 4]))


def _turns(record: dict[str, list[dict[str, object]]]) -> _Calls:
    """Each turn's moves, from all the players, as one submission: the nearest thing to a phase of the peer's."""
    found = []
    for turn in dict.fromkeys(each["turn"] for each in record["turns"] if each.get("moves")):
        first = next(at for at, each in enumerate(record["turns"]) if each["turn"] == turn)
        own = [{**each, "claims": None} for each in record["turns"] if each["turn"] == turn]
        before = checker.parse(yaml.safe_dump(record | {"turns": record["turns"][:first]}))
        merged = {"turn": turn, "moves": [move for each in own for move in each.get("moves") or ()]}  # type: ignore[attr-defined]
        found.append(partial(before.check, yaml.safe_dump(merged, sort_keys=False)))
    return found


def _times(each_call: _Calls) -> list[float]:
    times = []
    for call in each_call:
        forget_answers()
        times.append(timed(call))
    return times


def _times_in_order(each_call: _Calls) -> list[float]:
    forget_answers()
    return list(map(timed, each_call))


def _peer_judging(phases: Sequence[tuple[Peer, Orders]]) -> _Calls:
    return [partial(process, copy.deepcopy(game), orders) for game, orders in phases]
