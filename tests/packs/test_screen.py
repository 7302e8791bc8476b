"""Lint finds each slip in screen.yaml at its line, and a pack opens in spite of it."""

import pytest

from checker.authoring.lint import lint
from checker.authoring.loading import load_folder
from checker.packs.screen import screen_of

ROW = """panels:
  land:
    rows:
      - over: region
        offers:
          - {move: occupy, with: {region: $row}}
"""
SLIPS = [
    (ROW + "          - {move: ocupy}", 'Did you mean "occupy"?'),
    (ROW + "          - {fact: holds}", "unknown reported fact"),
    (ROW + "          - {label: Go}", "a move, or else of a fact"),
    (ROW + "          - {move: occupy, with: {place: $row}}", "unknown slot"),
    (ROW + "          - {move: occupy, with: {region: Red}}", "does not fit this slot"),
    (ROW + "          - {move: occupy, with: {player: $row}}", "offers nothing"),
    (ROW + '          - {move: occupy, label: "Take {town}"}', "unknown slot"),
    (ROW + "          - {move: occupy, when: [holds.$player.$town]}", "unknown region"),
    (ROW + "          - {move: occupy, remind: [holds.$player.$region=often]}", "cannot be"),
    (ROW + "          - {move: occupy, steps: [1]}", "with a number"),
    (ROW + "          - {move: occupy, colour: red}", "unknown key"),
    (ROW + "      - {over: town}", "unknown type"),
    (ROW + "      - {label: Score, show: [{fact: scores.$me}]}", 'Did you mean "score"?'),
    (ROW + "      - {label: Coast, apart: {nonesuch: Only once}}", "unknown rule"),
    (ROW + "    footnotes: [nonesuch]", "unknown rule"),
    (ROW + "  other: {sheet: tally}", "unknown sheet"),
    (ROW + "  other: {board: yes}", "no board"),
]


def findings(folder):
    return [each for trial in lint(folder) for each in trial.findings]


@pytest.mark.parametrize(("text", "said"), SLIPS)
def test_a_slip_is_found_and_left_out(casus, write, tmp_path, text, said):
    casus("new", "--pack", "hills")
    write("hills/screen.yaml", text)
    (found,) = findings(tmp_path / "hills")
    assert (found.check, found.line) == ("screen", 7) and said in f"{found.message} {found.hint}"
    assert screen_of(load_folder(tmp_path / "hills")).has_offers


def test_house_rules_replace_a_panel_and_a_row_that_the_sheet_lacks_is_found(casus, write, tmp_path):
    casus("new", "world-at-war", "--pack", "club")
    write("club/screen.yaml", "panels:\n  usjt:\n    sheet: usjt\n    rows: [{label: Oil embargos}]\n")
    (found,) = findings(tmp_path / "club")
    assert 'Did you mean "Oil embargo"?' in found.hint
    panels = screen_of(load_folder(tmp_path / "club")).panels
    assert [(each.id, bool(each.rows)) for each in panels] == [
        ("rgt", True),
        ("usat", True),
        ("usjt", False),
        ("diplomacy", True),
        ("allotments", True),
    ]


def test_house_rules_that_reshape_a_move_still_open_and_are_not_blamed_for_the_games_screen(write, tmp_path):
    move = '{slots: {who: power}, say: "{who} gives up"}'
    write("club/pack.yaml", f"game: world-at-war\nhouse_rules: club\nmoves:\n  surrender: {move}\n")
    assert screen_of(load_folder(tmp_path / "club")).problems
    assert [each for each in findings(tmp_path / "club") if each.check == "screen"] == []
