"""`why` cites the rule that changed a fact, at each moment at which rules can. Each rule is cited by its own name."""

import json

import pytest

import checker

MANIFEST = """game: moments
calendar: {turns: 4}
types: {power: [Red, Blue], count: {min: 0, max: 99}}
players: power
moves:
  dig: {slots: {player: power}, say: "{player} dig(s)", by: player}
facts:
  weather: {kind: reported, value: count, default: 0}
  map: {kind: reported, value: count, default: 0, lasts: fixed}
  dug: {kind: tracked, keys: [power], value: yes/no, lasts: turn}
  tired: {kind: tracked, keys: [power], value: yes/no, lasts: turn}
  signed: {kind: tracked, keys: [power], value: yes/no}
  founded: {kind: tracked, value: yes/no}
  rich: {kind: tracked, value: yes/no}
  heard: {kind: tracked, value: yes/no}
  spoke: {kind: tracked, value: yes/no, lasts: turn}
  gold: {kind: tracked, keys: [power], value: count}
  letters: {kind: tracked, keys: [power], value: count}
  reports: {kind: tracked, keys: [power], value: count}
  age: {kind: tracked, value: count}
  walls: {kind: tracked, value: count}
  tide: {kind: tracked, value: count}
  moon: {kind: tracked, value: count}
"""
RULES = {
    "founding": "becomes(founded, yes) :- starting, not founded.",
    "walling": "becomes(walls, 3) :- starting, not founded.",
    "filing": "becomes(reports(Player), Count + 1) :- reporting, sender(Player), reports(Player, Count).",
    "speaking": "becomes(spoke, yes) :- reporting.",
    "digging": "becomes(dug(Player), yes) :- played(dig(Player)). becomes(tired(Player), yes) :- played(dig(Player)).",
    "signing": "becomes(signed(Player), yes) :- played(dig(_)), sender(Player).",
    "posting": "becomes(letters(Player), Count + 1) :- submitted, sender(Player), letters(Player, Count).",
    "red_heard": "becomes(heard, yes) :- submitted, sender(red).",
    "blue_heard": "becomes(heard, yes) :- submitted, sender(blue).",
    "income": "becomes(gold(Player), Gold + 1) :- closing, dug(Player), gold(Player, Gold).",
    "resting": "becomes(tired(Player), no) :- closing, tired(Player).",
    "tides": "becomes(tide, Moon + 1) :- closing, moon(Moon).",
    "moons": "becomes(moon, Tide + 1) :- closing, tide(Tide).",
    "ageing": "becomes(age, Age + 1) :- advancing, age(Age).",
    "riches": "becomes(rich, yes) :- gold(_, Gold), Gold > 0, not rich.",
}
TURNS = [
    {"turn": 1, "from": "Red", "facts": {"weather": 1}, "moves": ["Red digs"]},
    {"turn": 2, "from": "Red", "facts": {"weather": 2}, "moves": ["Red digs"]},
    {"turn": 2, "from": "Blue", "facts": {"map": 1}},
]
GAME = "game: moments\nturns:\n" + "".join(f"  - {json.dumps(each)}\n" for each in TURNS)


@pytest.fixture
def pack(write, tmp_path):
    write("moments/pack.yaml", MANIFEST)
    rules = (f"% rule: {name}\n% cite: {name}\n% text: A rule.\n{text}\n\n" for name, text in RULES.items())
    write("moments/rules.lp", "".join(rules))
    return tmp_path / "moments"


@pytest.mark.parametrize(
    ("fact", "value", "turn", "cite"),
    [
        ("founded", True, "1", "founding"),
        ("walls", 3, "1", "walling"),
        ("reports.Red", 2, "2", "filing"),
        ("reports.Blue", 1, "2", "filing"),
        ("spoke", True, "2", "speaking"),
        ("dug.Red", True, "2", "digging"),
        ("signed.Red", True, "2", "signing"),
        ("letters.Red", 2, "2", "posting"),
        ("heard", True, "2", "blue_heard"),
        ("gold.Red", 2, "2", "income"),
        ("tired.Red", False, "2", "resting"),
        ("tide", 2, "2", "tides"),
        ("age", 1, "2", "ageing"),
        ("rich", True, "2", "riches"),
    ],
)
def test_the_rule_that_changed_a_fact_is_cited(casus, write, pack, fact, value, turn, cite):
    asked = ("why", write("game.yaml", GAME), fact, "--rules", pack)
    source = casus(*asked, "--format", "json").json["source"]
    assert (source["value"], source["turn"], source["because"]["cite"]) == (value, turn, cite)
    assert f"({cite})" in casus(*asked).out


@pytest.mark.parametrize(
    ("fact", "cites"),
    [
        ("reports.Red", ["filing", "filing"]),
        ("heard", ["red_heard", "red_heard", "blue_heard"]),
        ("gold.Red", ["income", "income"]),
    ],
)
def test_so_is_the_rule_of_each_earlier_change(pack, fact, cites):
    assert [each.cite for each in checker.parse(GAME, rules=pack).why(fact).history] == cites


def test_a_game_on_one_line_has_the_same_causes(pack):
    game = checker.parse(json.dumps({"game": "moments", "turns": TURNS}), name="game.json", rules=pack)
    assert [game.why(f"letters.{who}").source.because.cite for who in ("Red", "Blue")] == ["posting", "posting"]


def test_a_cause_is_given_as_it_stood_then(pack):
    (moon,) = checker.parse(GAME, rules=pack).why("tide").source.because.facts
    assert (moon.fact, moon.value, moon.turn) == ("moon", 1, "1")


@pytest.mark.parametrize(("fact", "turn"), [("weather", "2"), ("dug.Red", "3")], ids=["reported", "lapsed"])
def test_no_rule_is_cited_for_what_no_rule_did(pack, fact, turn):
    assert checker.parse(GAME, rules=pack).why(fact, turn).source.because is None
