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


@pytest.fixture
def sealed(load):
    """A game under the manual's pattern, in which Red has sent its first order."""
    manual = (Path(__file__).parents[2] / "docs/packs.md").read_text("utf-8")
    rules = re.search(r"### Sealed orders.*?```\n(.*?)```", manual, re.DOTALL)[1]
    return load(rules).play("Turn 1\nRed advances on Hills", sender="Red")[1]


def test_sealed_orders_are_secret_until_all_have_sent(sealed):
    game = sealed
    seen = game.seen_by("Blue")
    assert "Hills" not in seen.text
    assert seen.state().facts["holder"]["Hills"]["secret"]
    assert "Red advances on Hills" in game.seen_by("Red").text
    _, game = game.play("Turn 1\nBlue advances on Coast", sender="Blue")
    assert "Red advances on Hills" in game.seen_by("Blue").text
    assert game.seen_by("Blue").state("1").facts["holder"] == {"Coast": "Blue", "Hills": "Red"}


def test_what_sealed_orders_decide_is_secret_in_later_turns_too(sealed):
    assert sealed.seen_by("Blue").state("2").facts["holder"]["Hills"]["secret"]


def test_only_the_umpire_closes_a_turn_of_sealed_orders_on_someone(sealed):
    report, after = sealed.play("Turn 2\nBlue advances on Coast", sender="Blue")
    assert (report.verdict, after) == ("illegal", None)
    assert "Waiting for Blue" in report.results[0].violations[0].message
    assert sealed.play("Turn 2\nBlue advances on Coast", sender="Umpire")[0].verdict == "legal"


def test_a_sealed_order_can_be_corrected_only_until_the_orders_open(sealed):
    game = sealed.play("Turn 1\nRed advances on Coast", sender="Red", replace=True)[1]
    for turn in (1, 2):
        game = game.play(f"Turn {turn}\npass", sender="Red")[1] if turn == 2 else game
        game = game.play(f"Turn {turn}\npass", sender="Blue")[1]
        with pytest.raises(checker.BadInput, match="have been opened"):
            game.play(f"Turn {turn}\nBlue advances on Coast", sender="Blue", replace=True)


def test_the_last_turns_orders_open_when_the_game_is_over(sealed):
    game = sealed.play("Turn 1\npass", sender="Blue")[1].play("Turn 2\nRed advances on Coast", sender="Red")[1]
    assert "Coast" not in game.seen_by("Blue").text
    seen = game.play("Turn 2\npass", sender="Blue")[1].seen_by("Blue")
    assert seen.state().facts["holder"] == {"Coast": "Red", "Hills": "Red"}


def test_secret_dps_do_not_keep_a_player_from_closing_a_turn():
    assert checker.load("world-at-war").check("Spring 1940\npass", sender="Germany").verdict == "legal"


def test_house_rules_over_an_outside_game_are_checked_with_its_folder(casus):
    assert casus("new", "--pack", "small").status == 0
    assert casus("new", "small", "--pack", "club", "--rules", "small").status == 0
    for command in (["lint"], ["test", "--mutate", "--killed", "0", "--sample", "2"], ["prove"]):
        assert casus(*command, "club", "--rules", "small").status == 0
    assert "They part in" in casus("diff", "small", "club", "--rules", "small").out


def test_an_outside_pack_is_loaded_again_only_when_a_file_changes(load):
    first = load()
    assert load().pack is first.pack
    edited = load(RULES.replace("advance(_, coast)", "advance(_, hills)"))
    assert edited.check("Turn 1\nRed advances on Coast").verdict == "legal"
