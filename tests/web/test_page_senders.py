"""The page lists and explains a move as its senders would send it, or did."""

import pytest
from visiting import Html, keeper, opened

from checker.web.game_folder import GameFolder

MANIFEST = """
game: duel
calendar: {turns: 2}
types: {power: [Red, Blue], region: [Coast, Hills]}
players: power
moves:
  advance: {slots: {power: power, region: region}, say: "{power} advances on {region}"}
facts:
  holder: {kind: tracked, keys: [region], value: power}
"""
RULES = """
% rule: coast_is_shut
% cite: 1
% text: Red sends no advance on the Coast, and Blue none on the Hills unless it signs for it.
% says: Not from that sender.
violation(Move, coast_is_shut) :- considered(Move), Move = advance(_, coast), sender(red).
violation(Move, coast_is_shut) :- considered(Move), Move = advance(_, hills), sender(blue), not stated(sender).
"""


@pytest.fixture
def duel(tmp_path, write):
    write("duel/pack.yaml", MANIFEST)
    write("duel/rules.lp", RULES)
    client = keeper(GameFolder(tmp_path / "games", [tmp_path / "duel"]))
    return lambda turns="[]": opened(client, f"game: duel\nturns: {turns}\n")


@pytest.mark.parametrize(
    ("player", "moves"),
    [
        ("Red", {"Red advances on Hills"}),
        ("Blue", {"Blue advances on Coast", "Blue advances on Hills"}),
        ("Umpire", {f"{power} advances on {region}" for power in ("Red", "Blue") for region in ("Coast", "Hills")}),
    ],
)
def test_the_open_moves_are_those_that_the_drafts_senders_could_send(duel, player, moves):
    page = Html(duel().post("check", edits={"player": player}).text)
    assert {each for each in page.values("aria-label") if "advances on" in each} == moves


@pytest.mark.parametrize(
    ("sent", "subject", "is_legal"),
    [
        ("from: Blue, moves: [Blue advances on Hills]", "Blue advances on Hills", True),
        ("moves: [Blue advances on Hills]", "Blue advances on Hills", False),
        ("from: Umpire, moves: [Red advances on Coast]", "Red advances on Coast", True),
        ("moves: [Blue advances on Coast, Red advances on Hills]", "Blue advances on Coast", False),
        ("from: Red, moves: [Red advances on Hills]", "Blue advances on Coast", True),
    ],
)
def test_a_recorded_move_is_explained_with_its_submissions_senders(duel, sent, subject, is_legal):
    said = Html(duel(f"[{{turn: 1, {sent}}}]").get("why", subject=subject, item=0, played=0).text).words
    assert ("It breaks no rule that is checked." in said) == is_legal
    assert ("Not from that sender." in said) != is_legal


def test_the_report_explains_a_refused_move_with_its_submissions_senders(duel):
    report = duel("[{turn: 1, moves: [Blue advances on Coast, Red advances on Hills]}]").words("report")
    assert "It breaks no rule that is checked." not in report
    assert "The rule: Red sends no advance on the Coast" in report
