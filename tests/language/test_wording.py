"""Model-written, model-labelled orders and mails. `pytest -s` prints the counts.

`python tests/language/test_wording.py FILE... [--misses]` scores each order, waiting order, fact and claim of any set.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml

import checker
from checker.language.exact_lines import canonical, read_exact
from checker.language.frames import frames_of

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


def drafted(item):
    game = checker.parse(json.dumps({"game": item["game"], **item.get("top", {}), "turns": item["before"]}))
    turn = f"Turn {item['turn']}" if str(item["turn"]).isdigit() else item["turn"]
    return game.manifest, game.read(item.get("mail") or f"{turn}\n{item['line']}", sender=item["from"])


def outcome(item):
    _, draft = drafted(item)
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


def labels(manifest, item):
    """All that the item means, as exact lines, each with its sort."""
    lines = [("orders", line) for line in item["means"]] + [("waiting", line) for line in item.get("waiting", ())]
    for sort in ("facts", "claims"):
        lines += [(sort, f"{sort[:-1]} {path} = {value}") for path, value in item.get(sort, {}).items()]
    return [(sort, *bag([canonical(manifest, read_exact(manifest, line))])) for sort, line in lines]


def shared_words(manifest, one, other):
    """How much of the game two texts both speak of. A player's name tells least."""
    first, second = map(frames_of(manifest).loose_lexicon.tokens, (one, other))
    said = {key for token in second for key in (*token.names, *token.keys, token.word)}
    telling = (token for token in first if token.role in ("name", "pack", "number"))
    return sum(1 if token.is_sender else 3 for token in telling if said & {*token.names, *token.keys, token.word})


def scored(item):
    """Each label with its result, each play that was not meant, and each line of talk that was made open.

    A label that is neither drafted nor offered is put down to the unplayed line that has most of its words.
    """
    manifest, draft = drafted(item)
    sorts = {"orders": "moves", "waiting": "waiting", "facts": "facts", "claims": "claims"}
    played = {sort: bag(play for line in draft.lines for play in getattr(line, name)) for sort, name in sorts.items()}
    unplayed = [line for line in draft.lines if line.kind != "exact" and not line.plays]
    wanted = []
    for sort, label in labels(manifest, item):
        if played[sort][label]:
            played[sort][label] -= 1
            yield sort, "right", label
            continue
        offering = [line for line in draft.open_lines if any(label in bag(each) for each in line.candidates)]
        ranks = {line: (shared_words(manifest, label, line.written), line.kind == "open") for line in unplayed}
        source = offering[0] if offering else max(ranks, key=ranks.get, default=None)
        wanted += offering or [source]
        yield sort, "offered" if offering else "asked" if source and source.kind == "open" else "missed", label
    yield from ((sort, "wrong", play) for sort, plays in played.items() for play in plays.elements())
    for line in unplayed:
        if line.kind != "old" and line not in wanted:
            yield "talk", line.kind, line.written


def score(file, shown=()):
    counts = {}
    for number, item in enumerate(yaml.safe_load(Path(file).read_bytes()), 1):
        for sort, result, text in scored(item):
            counts.setdefault(sort, Counter())[result] += 1
            if result in shown:
                print(f"{number}: {result}: {text}")
    print(*(f"{sort}: {dict(results)}" for sort, results in counts.items()), sep="\n")
    return counts


@pytest.mark.parametrize("number", [4, 5, 6, 7, 8])
def test_labelled_reports_and_waiting_orders(number):
    counts = score(WORDING / f"mails-{number}.yaml")
    talk = counts.pop("talk")
    meant = sum(counts.values(), Counter())
    assert meant["wrong"] + meant["missed"] <= 0.02 * meant.total()
    assert meant["right"] + meant["offered"] >= 0.9 * meant.total()
    assert talk["open"] <= 0.15 * talk.total()


if __name__ == "__main__":
    for name in (each for each in sys.argv[1:] if each != "--misses"):
        score(name, ("asked", "missed", "wrong", "open") if "--misses" in sys.argv else ())
