"""What the rules are told of who sent a turn, and the manual's pattern for sealed orders."""

import re
from pathlib import Path

import pytest

import checker

MANIFEST = """
game: duel
calendar: {turns: 2}
types: {power: [Red, Blue], region: [Coast, Hills]}
players: power
moves:
  advance: {slots: {power: power, region: region}, say: "{power} advances on {region}"}
facts:
  ordered: {kind: tracked, keys: [power], value: region, lasts: turn, internal: yes}
  holder: {kind: tracked, keys: [region], value: power}
  heard: {kind: tracked, keys: [power], value: yes/no}
"""
RULES = """
% rule: coast_is_shut
% cite: 1
% text: Red sends no advance on the Coast, and Blue none on the Hills unless it signs for it.
% says: Not from that sender.
violation(Move, coast_is_shut) :- considered(Move), Move = advance(_, coast), sender(red).
violation(Move, coast_is_shut) :- considered(Move), Move = advance(_, hills), sender(blue), not stated(sender).

% rule: hearing
% cite: 2
% text: Whoever sends is heard.
becomes(heard(Power), yes) :- submitted, sender(Power).
"""


@pytest.fixture
def load(tmp_path, write):
    def load(rules=RULES, turns="[]"):
        write("duel/pack.yaml", MANIFEST)
        write("duel/rules.lp", rules)
        return checker.parse(f"game: duel\nturns: {turns}", rules=tmp_path / "duel")

    return load


@pytest.mark.parametrize(
    ("turn", "verdicts"),
    [
        ("moves: [Red advances on Coast]", ["illegal"]),
        ("moves: [Blue advances on Coast]", ["legal"]),
        ("moves: [Blue advances on Coast, Red advances on Hills]", ["illegal", "illegal"]),
        ("from: Blue, moves: [Blue advances on Hills]", ["legal"]),
        ("from: Umpire, moves: [Red advances on Coast]", ["legal"]),
    ],
)
def test_with_no_from_the_senders_are_those_whose_moves_it_holds(load, turn, verdicts):
    assert [each.verdict for each in load(turns=f"[{{turn: 1, {turn}}}]").check().results] == verdicts


def test_the_end_of_a_submission_knows_its_inferred_senders(load):
    game = load(turns="[{turn: 1, moves: [Red advances on Hills]}]")
    assert game.state().facts["heard"] == {"Red": True}
    assert game.why("heard.Red").source.because.rule == "hearing"


@pytest.mark.parametrize(
    ("player", "moves"),
    [
        (None, ["Red advances on Hills", "Blue advances on Coast"]),
        ("Red", ["Red advances on Hills"]),
        ("Blue", ["Blue advances on Coast", "Blue advances on Hills"]),
    ],
)
def test_a_listing_is_for_the_player_named_or_else_for_each_moves_maker(load, player, moves):
    assert [each.move for each in load().moves(player=player).moves] == moves


def test_why_agrees_with_check_on_a_move_from_its_maker(load):
    answer = load().why("Red advances on Coast")
    assert answer.verdict == "illegal"
    assert [(each.rule, each.standing) for each in answer.rules] == [("coast_is_shut", "broken")]


def test_the_manuals_sealed_orders_are_secret_until_all_have_sent(load):
    manual = (Path(__file__).parents[2] / "docs/packs.md").read_text("utf-8")
    rules = re.search(r"### Sealed orders.*?```\n(.*?)```", manual, re.DOTALL)[1]
    _, game = load(rules).play("Turn 1\nRed advances on Hills", sender="Red")
    seen = game.seen_by("Blue")
    assert "Hills" not in seen.text
    assert seen.state().facts["holder"]["Hills"]["secret"]
    assert "Red advances on Hills" in game.seen_by("Red").text
    _, game = game.play("Turn 1\nBlue advances on Coast", sender="Blue")
    assert "Red advances on Hills" in game.seen_by("Blue").text
    assert game.seen_by("Blue").state("1").facts["holder"] == {"Coast": "Blue", "Hills": "Red"}


def test_an_outside_pack_is_loaded_again_only_when_a_file_changes(load):
    first = load()
    assert load().pack is first.pack
    edited = load(RULES.replace("advance(_, coast)", "advance(_, hills)"))
    assert edited.check("Turn 1\nRed advances on Coast").verdict == "legal"
