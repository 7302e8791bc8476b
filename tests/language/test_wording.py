"""Model-written, model-labelled orders and mails: none may be misread. `pytest -s` prints the counts."""

import json
import re
from collections import Counter
from pathlib import Path

import yaml

import checker

WORDING = Path(__file__).parents[2] / "fixtures" / "wording"
#: The fewest of each group that must be read rightly.
FLOORS = {"easy": 40, "ordinary": 63, "hard": 11, "traps": 39, "mails": 10}


def bag(moves):
    """Two players who act together may be named in either order."""
    return Counter(re.sub(r"^(\w+) and (\w+)", lambda both: " and ".join(sorted(both.groups())), m) for m in moves)


def outcome(item):
    game = checker.parse(json.dumps({"game": item["game"], **item.get("top", {}), "turns": item["before"]}))
    turn = f"Turn {item['turn']}" if str(item["turn"]).isdigit() else item["turn"]
    try:
        report = game.check(item.get("mail") or f"{turn}\n{item['line']}", sender=item["from"])
    except checker.BadInput:
        return "doubtful"
    read, meant = bag(each.move for each in report.results if each.move), bag(item["means"])
    return "right" if read == meant else "misread" if read - meant else "dropped"


def test_labelled_orders_and_mails():
    items = [item for name in ("orders", "mails") for item in yaml.safe_load((WORDING / f"{name}.yaml").read_bytes())]
    counts = {group: Counter() for group in FLOORS}
    for item in items:
        counts["mails" if "mail" in item else item["level"] if item["means"] else "traps"][outcome(item)] += 1
    print(counts)
    total = sum(counts.values(), Counter())
    assert (total["misread"], max(total["dropped"], 2)) == (0, 2)
    assert [group for group, floor in FLOORS.items() if counts[group]["right"] < floor] == []
