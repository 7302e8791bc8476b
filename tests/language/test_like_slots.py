"""Moves and facts with several slots of one type: a name takes the slot that its place in the sentence gives it."""

import json

import pytest

import checker

TYPES = {"power": ["Red", "Blue"], "town": ["Arden", "Brill", "Corfe", "Dover"], "coins": {"min": 0, "max": 9}}
MOVES = {
    "escort": {
        "slots": {"guard": "town", "ward": "town", "goal": "town"},
        "say": ["{guard} escorts {ward} to {goal}", "{ward} follows {guard} to {goal}"],
        "by": "Red",
    },
    "march": {
        "slots": {"power": "power", "goal": "town", "origin": "town"},
        "say": "{power} marches from {origin} to {goal}",
    },
    "move": {"slots": {"power": "power", "unit": "town", "goal": "town"}, "say": "{power} moves {unit} to {goal}"},
    "support": {
        "slots": {"power": "power", "unit": "town", "other": "town", "goal": "town"},
        "say": "{power} has {unit} support {other} to {goal}",
    },
}
FACTS = {"toll": {"kind": "reported", "keys": ["town", "town"], "value": "coins", "say": "{2} owes {1} {value} coins"}}
RULES = """\
% rule: closed
% cite: 1
% text: Nobody is escorted to Dover, and Dover is escorted by nobody.
% says: Dover is closed.
violation(Move, closed) :- considered(Move), Move = escort(_, _, dover).
violation(Move, closed) :- considered(Move), Move = escort(_, dover, _).
"""
ESCORT = "Arden escorts Brill to Corfe"


@pytest.fixture
def game(tmp_path, write):
    manifest = {"game": "roads", "calendar": {"turns": 2}, "types": TYPES}
    write("roads/pack.yaml", json.dumps(manifest | {"players": "power", "moves": MOVES, "facts": FACTS}))
    write("roads/rules.lp", RULES)
    return checker.load("roads", rules=tmp_path / "roads")


READ = {
    "Arden will escort Brill to Corfe.": [ESCORT],
    "Corfe now escorts Brill into Arden.": ["Corfe escorts Brill to Arden"],
    "To Corfe, Arden will escort Brill.": [ESCORT],
    "Brill will follow Arden to Corfe.": [ESCORT],
    "Brill is escorted to Corfe by Arden.": [ESCORT],
    "Arden has escorted Brill to Corfe.": [ESCORT],
    "Arden will escort Dover to Corfe.": [
        "Arden escorts Dover to Corfe"
    ],  # It is illegal, and Dover could be the guard.
    "Arden will escort Brill and Dover to Corfe.": [ESCORT, "Arden escorts Dover to Corfe"],
    "Arden escorts Brill to Corfe, and Dover escorts Arden there.": [ESCORT, "Dover escorts Arden to Corfe"],
    "I march from Brill to Arden.": ["Red marches from Brill to Arden"],
    "I march to Brill from Arden.": ["Red marches from Arden to Brill"],
    "I move the army in Corfe to Arden.": ["Red moves Corfe to Arden"],
    "I will have Dover support Brill into Arden.": ["Red has Dover support Brill to Arden"],
    "Arden now owes Brill 3 coins.": ["Arden owes Brill 3 coins"],
}
OFFERED = {
    "Arden gallantly escorts Brill to Corfe.": ESCORT,
    "Escort Brill to Corfe with Arden.": ESCORT,
    "Escort: Arden Brill Corfe": ESCORT,
    "Arden will escort Brill against Corfe.": ESCORT,
    "Dover supports Brill to Arden.": "Red has Dover support Brill to Arden",
    "Sadly Arden owes Brill 3 coins.": "Arden owes Brill 3 coins",
}
IN_DOUBT = [
    "Arden will escort Dover.",
    "Arden will escort to Dover.",
    "Dover gets an escort to Corfe.",
    "Arden escorts Brill to Corfe and escorts Corfe to Brill.",
    "Arden escorts Brill to Corfe and Dover to Arden.",
]


def test_each_name_takes_its_own_slot(game):
    assert {text: list(game.read(text, sender="Red").lines[0].plays) for text in READ} == READ


def test_the_first_candidate_follows_the_order_of_the_names(game):
    lines = {text: game.read(text, sender="Red").lines[0] for text in OFFERED}
    assert {text: line.kind == "open" and line.candidates[0][0] for text, line in lines.items()} == OFFERED


def test_a_doubtful_order_stays_open(game):
    assert [text for text in IN_DOUBT if game.read(text, sender="Red").lines[0].kind != "open"] == []


def test_a_question_is_about_the_move_that_it_words(game):
    for text in ("Can Arden escort Brill to Corfe?", "Can Brill be escorted to Corfe by Arden?"):
        assert game.ask(text).understood_as == f'why "{ESCORT}"'
    assert game.ask("Can Red move Corfe to Arden?").understood_as == 'why "Red moves Corfe to Arden"'
    assert game.ask("Can Arden escort Dover to Corfe?").verdict == "illegal"
    assert game.ask("Would it be daft for Arden to escort Brill to Corfe?").cards[0].moves == (ESCORT,)


def test_a_list_of_moves_keeps_each_name_in_its_slot(game):
    listed = {each.move for each in game.ask("Where can Arden escort Brill?").answer.moves}
    assert listed == {f"Arden escorts Brill to {town}" for town in ("Arden", "Brill", "Corfe")}
