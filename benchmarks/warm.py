"""Calls through the API, in a process that has already played the game once.

casus remembers the solver's answers, so asking one thing twice would time a dictionary. They are forgotten before
each walk through the middle of a game ("in play") or before every single call ("afresh").
"""

from __future__ import annotations

import copy
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

import yaml
from diplomacy import Game as Peer

import checker
from benchmarks.measuring import GAMES, Row, fixture, ratio, timed
from checker.solving.programs import forget_answers

_ROUNDS = 3
_PEER_PHASES = 20


def calls() -> Iterator[Row]:
    peer_turns = _peer_turns()
    for game in GAMES:
        steps = _middle(game)
        judging = [partial(before.check, turn) for before, turn in steps]
        listing = [before.moves for before, _ in steps]
        for name, ours, theirs, target in (("judge", judging, _peer_judges, 1), ("list", listing, _peer_lists, 3)):
            rounds = [(_walk(ours, False), _walk(ours, True), theirs(peer_turns)) for _ in range(_ROUNDS + 1)][1:]
            in_play, afresh, peer = zip(*rounds, strict=True)
            yield ratio(f"{name} in play / peer, {game}", in_play, peer, target)
            yield ratio(f"{name} afresh / peer, {game}", afresh, peer, None)


def _middle(game: str) -> list[tuple[checker.Game, str]]:
    """Each move in the middle half of a fixture, as a turn's text, with the game as it stood just before."""
    record = yaml.safe_load(fixture(game).read_text("utf-8"))
    steps = []
    for index, submission in enumerate(record["turns"]):
        for count, move in enumerate(moves := submission.get("moves", [])):
            begun = {"turn": submission["turn"], "facts": submission.get("facts", {}), "moves": moves[:count]}
            text = yaml.safe_dump(record | {"turns": [*record["turns"][:index], begun]})
            steps.append((text, f"{submission['turn']}\n{move}\n"))
    return [(checker.parse(text), move) for text, move in steps[len(steps) // 4 : len(steps) * 3 // 4]]


def _walk(each_call: Sequence[Callable[[], object]], afresh: bool) -> float:
    forget_answers()
    times = []
    for call in each_call:
        if afresh:
            forget_answers()
        times.append(timed(call))
    return statistics.mean(times)


def _peer_turns() -> list[tuple[Peer, dict[str, list[str]]]]:
    """The movement phases in the second half of a seeded random game, each with every power's orders."""
    game, random, turns = Peer(), Random(1), []
    for _ in range(_PEER_PHASES):
        possible = game.get_all_possible_orders()
        orders = {
            power: [random.choice(sorted(possible[place])) for place in sorted(places) if possible[place]]
            for power, places in game.get_orderable_locations().items()
        }
        if game.phase_type == "M":
            turns.append((copy.deepcopy(game), orders))
        _process(game, orders)
    return turns[len(turns) // 2 :]


def _process(game: Peer, orders: dict[str, list[str]]) -> None:
    for power, own in orders.items():
        game.set_orders(power, own)
    game.process()


def _peer_judges(turns: Sequence[tuple[Peer, dict[str, list[str]]]]) -> float:
    return statistics.mean(timed(partial(_process, copy.deepcopy(game), orders)) for game, orders in turns)


def _peer_lists(turns: Sequence[tuple[Peer, dict[str, list[str]]]]) -> float:
    return statistics.mean(timed(game.get_all_possible_orders) for game, _ in turns)
