"""The peer's own work, done by casus: an outside pack, in the sandbox, lists the orders of Diplomacy's full boards."""

from __future__ import annotations

import json
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path

from diplomacy import Game as Peer

import checker
from benchmarks.measuring import Row, timed
from benchmarks.peer import movement_phases
from checker.solving.programs import forget_answers

_SEEDS, _PHASES, _ROUNDS = (1, 2, 3), 60, 5
#: Each kind of move in the peer's notation. A unit is written with its type, as in "A PAR".
_NOTATION = {
    "hold": "{unit} H",
    "move": "{unit} - {goal}",
    "embark": "{unit} - {goal} VIA",
    "support_hold": "{unit} S {other}",
    "support_move": "{unit} S {other} - {goal}",
    "convoy": "{unit} C {other} - {goal}",
}


def like_work() -> Iterator[Row]:
    boards = [board for seed in _SEEDS for board, _ in movement_phases(_PHASES, seed)]
    with tempfile.TemporaryDirectory() as temporary:
        pack = write_pack(Path(temporary, "orders"))
        opened = [partial(checker.parse, game_text(board), rules=pack) for board in boards]
        rounds: list[list[tuple[float, float, float]]] = []
        for _ in range(_ROUNDS + 1):
            rounds.append([])
            for board, open_game in zip(boards, opened, strict=True):
                forget_answers()
                ours = timed(open_game), timed(open_game().moves)
                rounds[-1].append((*ours, timed(board.get_all_possible_orders)))
        orders = [check(board, open_game()) for board, open_game in zip(boards, opened, strict=True)]
    detail = f"{min(orders)} to {max(orders)} orders each, all the same as the peer's"
    yield Row("boards", len(boards), "", None, detail)
    warm = [[statistics.median(side) for side in zip(*each, strict=True)] for each in zip(*rounds[1:], strict=True)]
    # The very first listing makes the programs, which happens once in a process.
    for name, times in (("list", warm), ("list a board never seen", rounds[0][1:])):
        ratios = [ours / theirs for _, ours, theirs in times]
        _, ours, theirs = (statistics.median(side) * 1000 for side in zip(*times, strict=True))
        yield Row(f"{name} / peer, median", statistics.median(ratios), "x", 10, f"{ours:.1f} against {theirs:.1f} ms")
        yield Row(f"{name} / peer, worst", max(ratios), "x", 10)
    yield Row("parse, with the pack loaded before", statistics.median(each[0] for each in warm) * 1000, "ms")


def write_pack(folder: Path) -> Path:
    """The pack in orders/, with the peer's map."""
    shutil.copytree(Path(__file__).with_name("orders"), folder)
    board = Peer().map
    places = sorted(place.upper() for place in board.locs if board.area_type(place) != "SHUT")
    with (folder / "pack.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write(f"types: {json.dumps({'power': list(board.powers), 'place': places})}\n")
    facts = [f"sea({place})" for place in places if board.area_type(place) == "WATER"]
    facts += [f"coast_of({place}, {place[:3]})" for place in places if "/" in place]
    for (name, unit), one, other in product((("march", "A"), ("sail", "F")), places, places):
        if board.is_valid_unit(f"{unit} {one}") and board.abuts(unit, one, "-", other):
            facts.append(f"{name}({one}, {other})")
    header = "% rule: map\n% cite: The map\n% text: The places, and which are next to which.\n"
    (folder / "map.lp").write_text(header + ".\n".join(facts).lower().replace("/", "_") + ".\n", "utf-8")
    return folder


def game_text(board: Peer) -> str:
    facts: dict[str, dict[str, str]] = {"army": {}, "fleet": {}}
    for power, units in board.get_units().items():
        for unit in units:
            facts["army" if unit[0] == "A" else "fleet"][unit[2:]] = power
    return json.dumps({"game": "orders", "start": {"turn": 1, "facts": facts}})


def check(board: Peer, game: checker.Game) -> int:
    """How many orders there are, if casus and the peer list the same."""
    units = {unit[2:]: (power, unit) for power, own in board.get_units().items() for unit in own}
    theirs = {(units[order.split()[1]][0], order) for own in board.get_all_possible_orders().values() for order in own}
    ours = set()
    for listed in game.moves().moves:
        kind = game.manifest.sentences.kinds[listed.term[0]]
        names = dict(zip(kind.slots, kind.names(listed.term), strict=True))
        names |= {slot: units[names[slot]][1] for slot in ("unit", "other") if slot in names}
        ours.add((names["power"], _NOTATION[kind.id].format(**names)))
    if ours != theirs:
        raise RuntimeError(f"only casus lists {sorted(ours - theirs)}, and only the peer {sorted(theirs - ours)}")
    return len(ours)
