"""Positions of the peer's own game, from seeded random play."""

from __future__ import annotations

import copy
from random import Random

from diplomacy import Game as Peer

#: The orders of each power.
Orders = dict[str, list[str]]


def movement_phases(count: int, seed: int = 1) -> list[tuple[Peer, Orders]]:
    """Those among the first `count` phases of a game, each with the orders that were then given."""
    game, random, found = Peer(), Random(seed), []
    for _ in range(count):
        possible = game.get_all_possible_orders()
        orders = {
            power: [random.choice(sorted(possible[place])) for place in sorted(places) if possible[place]]
            for power, places in game.get_orderable_locations().items()
        }
        if game.phase_type == "M":
            found.append((copy.deepcopy(game), orders))
        process(game, orders)
    return found


def process(game: Peer, orders: Orders) -> None:
    for power, own in orders.items():
        game.set_orders(power, own)
    game.process()
