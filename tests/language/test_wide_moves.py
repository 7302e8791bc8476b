"""A move with millions of forms: no mail, question or suggestion goes through them all."""

import json

import pytest

import checker
from checker.asking import move_names
from checker.asking.suggestions import suggestions
from checker.packs.sentences import MoveKind

TOWNS = [f"{first}{middle}ia" for first in "ABCDEFGH" for middle in "cdfgklmnrt"]
ESCORT = {
    "slots": {"guard": "town", "origin": "town", "way": "town", "goal": "town"},
    "say": "{guard} escorts {origin} by {way} to {goal}",
    "by": "Red",
    "within": "can_escort",
}
RULES = "% rule: road\n% cite: 1\n% text: There is one road.\n% says: No road.\ncan_escort(acia, bcia, ccia, dcia).\n"
ONLY = "Acia escorts Bcia by Ccia to Dcia"


@pytest.fixture
def game(tmp_path, write, monkeypatch):
    def few(walk):
        def counted(*arguments):
            for count, each in enumerate(walk(*arguments)):
                assert count < 1000
                yield each

        return counted

    manifest = {"game": "wide", "calendar": {"turns": 2}, "types": {"power": ["Red"], "town": TOWNS}}
    write("wide/pack.yaml", json.dumps(manifest | {"players": "power", "moves": {"escort": ESCORT}}))
    write("wide/rules.lp", RULES)
    monkeypatch.setattr(MoveKind, "lowest", few(MoveKind.lowest))
    monkeypatch.setattr(move_names, "product", few(move_names.product))
    return checker.load("wide", rules=tmp_path / "wide")


@pytest.mark.parametrize("text", ["I escort.", "We escort them to Dcia, come what may."])
def test_a_vague_order_is_given_the_one_legal_move(game, text):
    (line,) = game.read(text, sender="Red").lines
    assert (ONLY,) in (line.plays, *line.candidates)


@pytest.mark.parametrize("question", ["Can Red escort?", "Who can escort?", f"Escort {' '.join(TOWNS[:50])}?"])
def test_a_vague_question_is_answered(game, question):
    assert "escorts" in game.ask(question).summary
    assert any("escorts" in each for each in suggestions(game, question))
