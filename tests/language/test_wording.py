"""Model-written, model-labelled orders and mails. `pytest -s` prints the counts."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

import checker

WORDING = Path(__file__).parents[2] / "fixtures" / "wording"
#: For each set, the share of each group that must be right as drafted.
FLOORS = {
    "1": {"easy": 0.95, "ordinary": 0.4, "traps": 0.94},
    "2": {"easy": 0.95, "ordinary": 0.7, "traps": 0.94, "mails": 0.5},
    "3": {"easy": 0.95, "ordinary": 0.7, "traps": 0.94, "mails": 0.5},
}


def bag(moves):
    """Two players who act together may be named in either order."""
    return Counter(re.sub(r"^(\w+) and (\w+)", lambda both: " and ".join(sorted(both.groups())), m) for m in moves)


def outcome(item):
    game = checker.parse(json.dumps({"game": item["game"], **item.get("top", {}), "turns": item["before"]}))
    turn = f"Turn {item['turn']}" if str(item["turn"]).isdigit() else item["turn"]
    draft = game.read(item.get("mail") or f"{turn}\n{item['line']}", sender=item["from"])
    read, meant = bag(draft.moves), bag(item["means"])
    if read == meant:
        return "right"
    return "wrong" if read - meant else "open" if draft.open_lines else "missed"


@pytest.mark.parametrize("number", FLOORS)
def test_labelled_orders_and_mails(number):
    counts = {group: Counter() for group in ("easy", "ordinary", "hard", "traps", "mails")}
    for name in ("orders", "mails"):
        for item in yaml.safe_load((WORDING / f"{name}-{number}.yaml").read_bytes()):
            counts["mails" if "mail" in item else item["level"] if item["means"] else "traps"][outcome(item)] += 1
    print(counts)
    orders = counts["easy"] + counts["ordinary"] + counts["hard"]
    assert orders["wrong"] + orders["missed"] <= 0.03 * orders.total()
    short = [group for group, floor in FLOORS[number].items() if counts[group]["right"] < floor * counts[group].total()]
    assert short == []
