"""Whole commands, each in a new process."""

from __future__ import annotations

from collections.abc import Iterator

from benchmarks.measuring import GAMES, Row, casus, fixture, process, processes, python, ratio

_ROUNDS = 15
_FLOOR = python("import clingo, typer, yaml")
_PEER = python("from diplomacy import Game; Game().get_all_possible_orders()")
#: For each fixture: a move, a figure and a question.
_ASKED = {
    "gathering-storm": ("Italy demands Albania", "aggression_support.Britain", "Can Italy invade Greece?"),
    "world-at-war": ("Russia mobilizes", "tension.USAT", "Where can Russia place DPs?"),
    "origins": ("Germany claims understanding in Poland", "score.Germany", "What is the French score?"),
}
#: Questions that get cards: about one move, about two, and about none.
_FOR_CARDS = {
    "gathering-storm": (
        "What would the EAI be if Germany had not taken Austria?",
        "What keeps British support up for longer, Czechoslovakia or Poland?",
        "Do support modifiers pile up from turn to turn?",
    ),
    "world-at-war": (
        "What would USAT be if Germany declares war on Spain?",
        "Which costs more RGT, entering Sweden or Hungary?",
        "What is the gap between USAT and RGT?",
    ),
    "origins": (
        "What would Germany's score be if Germany claims understanding in Poland?",
        "Is an understanding in Italy or in Poland worth more to Britain?",
        "How far is France behind the leader?",
    ),
}
_UNREADABLE = ("What about Germny Polnad Frnace wibble Russia zorp Italy " * 6)[:299] + "?"
_PLANNED = {
    "gathering-storm": ("Italy demands Greece", "Germany signs the Pact", "Allies back down over Danzig"),
    "world-at-war": ("Russia declares war on Germany", "USA declares war on Japan"),
    "origins": ("Germany claims control in Poland", "Germany rolls 3"),
}


def checks() -> Iterator[Row]:
    costs = processes(
        {"floor": _FLOOR, "peer": _PEER} | {game: casus("check", fixture(game)) for game in GAMES}, _ROUNDS
    )
    floor, peer, storm, war, origins = (costs[name] for name in ("floor", "peer", *GAMES))
    yield ratio("check gathering-storm / import floor", storm, floor, 2)
    yield ratio("check gathering-storm / peer", storm, peer, 0.45)
    yield ratio("check origins / peer", origins, peer, 0.7)
    yield ratio("check world-at-war / peer", war, peer, None)
    yield Row("check gathering-storm, memory", process(casus("check", fixture("gathering-storm"))).megabytes, "MB", 100)


def questions() -> Iterator[Row]:
    for game, (move, figure, question) in _ASKED.items():
        file = fixture(game)
        commands = {
            "check": casus("check", file),
            "why MOVE": casus("why", file, move),
            "why FACT": casus("why", file, figure),
            "what-if": casus("what-if", file, move),
            "ask": casus("ask", file, question),
            **{f"cards {at}": casus("ask", file, each) for at, each in enumerate(_FOR_CARDS[game], 1)},
            "cards, gibberish": casus("ask", file, _UNREADABLE),
        }
        if game == "gathering-storm":
            commands["far-reaching what-if"] = casus("what-if", file, "Germany demands Poland", "--turn", "Winter 1938")
        costs = processes(commands, _ROUNDS // 2)
        check = costs.pop("check")
        yield from (
            ratio(f"{name} / check, {game}", times, check, 3 if "cards" in name else 2) for name, times in costs.items()
        )


def plans() -> Iterator[Row]:
    for game, moves in _PLANNED.items():
        costs = [process(casus("plan", start, move)) for move in moves for start in (game, fixture(game))]
        memory = f"at most {max(cost.megabytes for cost in costs):.0f} MB"
        target = 3 if game == "gathering-storm" else None
        yield Row(f"slowest of {len(costs)} plans, {game}", max(cost.seconds for cost in costs), "s", target, memory)


def authoring() -> Iterator[Row]:
    for command, target in (("lint", 2), ("test", 20), ("prove", 60)):
        yield from (Row(f"{command} {game}", process(casus(command, game)).seconds, "s", target) for game in GAMES)
