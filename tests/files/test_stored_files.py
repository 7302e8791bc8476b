"""Files written for format 1 open whole in every release. The figures are worked from the games' charts."""

import shutil
from pathlib import Path

import pytest

import checker

STORED = Path(__file__).parents[2] / "fixtures" / "format-1"
STORM = {
    "victory_points.Germany": 3,
    "taken.Ethiopia": "Winter 1936",
    "flags.Poland": {"Russia": 1},
    "flags.Rumania.France": 1,
    "eai": 1,
}
ORIGINS = {
    "pfs.Poland.USA": 2,
    "control.Romania.Russia": True,
    "understanding.France.Britain": True,
    "score.Germany": 5,
}
WAR = {"oil_embargo": True, "war_threshold.USA.Germany": 50, "last_roll.USAT": 6}
HOUSE_RULES = {"origins-strict.yaml": ("club", "mild"), "world-at-war-turned.yaml": ("turned",)}
#: The turn in play, the moves, the claims, and some facts.
EXPECTED = {
    "gathering-storm.yaml": ("Winter 1937", 6, 4, STORM),
    "gathering-storm-saved.yaml": ("Spring 1938", 0, 0, STORM),
    "gathering-storm-waiting.yaml": ("Spring 1935", 1, 0, {"russian_cohesion": "full"}),
    "gathering-storm-lapsed.yaml": ("Spring 1935", 2, 0, {}),
    "origins-rolled.yaml": ("1", 7, 0, {"pfs.Austria.France": 1, "pfs.Austria.USA": 0, "pfs.Poland.USA": 1}),
    # Its correction stands after the report of Poland's fall, so Poland is unconquered in Winter too.
    "world-at-war-corrected.yaml": ("Winter 1939", 2, 0, {"poland_unconquered": True, "tension.RGT": 13}),
    "world-at-war-turned.yaml": ("Fall 1939", 0, 0, {"war_threshold.USA": {"Germany": 77, "Japan": 88}}),
    "origins.yaml": ("2", 9, 4, ORIGINS),
    "origins-saved.yaml": ("2", 0, 0, ORIGINS),
    "origins.json": ("1", 3, 2, {"pfs.Italy.Britain": 8, "control.Italy.Britain": True}),
    "origins-strict.yaml": ("1", 4, 1, {"pfs.Austria.France": 4, "pfs.Austria.USA": 0, "pfs.Poland.USA": 0}),
    "world-at-war-levels.yaml": ("Fall 1939", 1, 0, {"mobilization_at.RGT.first": 6, "plays_on.France": True}),
    "world-at-war.yaml": ("Winter 1939", 3, 4, WAR | {"tension": {"RGT": 3, "USAT": 5, "USJT": 3}}),
    "world-at-war-saved.yaml": ("Spring 1940", 0, 0, WAR | {"tension": {"RGT": 5, "USAT": 7, "USJT": 5}}),
}


@pytest.mark.parametrize("name", sorted({path.name for path in STORED.glob("*.*")} | set(EXPECTED)))
def test_a_stored_file_opens_whole(name):
    turn, moves, claims, facts = EXPECTED[name]
    game = checker.load(STORED / name, rules=[STORED / each for each in HOUSE_RULES.get(name, ())])
    report, state = game.check(), game.state()
    assert (report.verdict, game.turn, len(report.results)) == ("legal", turn, moves)
    assert sum(remark.kind == "right" for remark in report.remarks) == claims
    for path, value in facts.items():
        held = state.facts
        for key in path.split("."):
            held = held[key]
        assert held == value, path


def test_a_saved_position_keeps_the_rulings():
    assert "italian_eai: next_turn" in checker.load(STORED / "gathering-storm-saved.yaml").saved().text


def test_a_fingerprint_is_the_same_in_every_release():
    assert checker.new("origins", strict=True).status().fingerprint == "d8c7b95f66"


def test_a_stored_order_still_waits_and_a_partial_sender_is_still_awaited():
    game = checker.load(STORED / "gathering-storm-waiting.yaml")
    _, after = game.play("Spring 1935\nfrom Allies\nAllies threaten war over Rhineland")
    assert after.check().results[-1].move == "Germany presses on over Rhineland"
    _, after = after.play("Spring 1935\nfrom Allies\nAllies back down over Rhineland")
    assert "Russia" in after.status().waiting_for


@pytest.mark.parametrize(
    ("name", "fingerprint"),
    [
        ("gathering-storm-lapsed", "37240e4b5a"),
        ("world-at-war-corrected", "5df47e80c1"),
        ("origins-rolled", "fa1b77f458"),
    ],
)
def test_a_file_with_no_order_waiting_has_the_fingerprint_that_release_2_0_gave_it(name, fingerprint):
    assert checker.load(STORED / f"{name}.yaml").status().fingerprint == fingerprint


@pytest.mark.parametrize(("name", "is_played"), [("lapsed", False), ("waiting", True)])
def test_an_order_that_had_lapsed_stays_so_and_one_that_had_not_outlasts_a_later_mail(name, is_played):
    game = checker.load(STORED / f"gathering-storm-{name}.yaml")
    for turn in ("from Axis\npass", "from Allies\nAllies threaten war over Rhineland"):
        game = game.play(f"Spring 1935\n{turn}")[1]
    assert ("presses on" in game.check().results[-1].move) == is_played


def test_a_stored_correction_is_taken_back_to_its_original_and_a_stored_die_comes_up_the_same(tmp_path, monkeypatch):
    war, origins = (
        shutil.copy(STORED / f"{name}.yaml", tmp_path) for name in ("world-at-war-corrected", "origins-rolled")
    )
    after = checker.undo(war)
    assert (after.check().results[-1].move, "Russia" in after.status().waiting_for) == (
        "Axis spends 30 BRPs on offensives",
        False,
    )
    monkeypatch.setattr("secrets.choice", lambda faces: faces[0])
    assert checker.roll(origins).results[-1].move == "France rolls 4"


@pytest.mark.parametrize(
    ("rule", "submission", "new", "old"),
    [
        ("joint_declarations", "moves: [Britain declares war on Italy, France declares war on Italy], "
         "claims: {tension_change: {USAT: -2}}", "illegal", "legal"),
        ("war_in_china", "moves: [Japan declares war on China]", "illegal", "legal"),
        ("war_threshold", "moves: [USA declares war on Italy]", "depends", "legal"),
        ("dp_allotment", "moves: [Germany places 30 DPs in Spain]", "depends", "illegal"),
    ],
)  # fmt: skip
def test_the_changelogs_line_keeps_a_games_old_result(rule, submission, new, old):
    changelog = (STORED.parents[1] / "CHANGELOG.md").read_text("utf-8")
    line = next(row for row in changelog.splitlines() if f"| `{rule}` |" in row).split("|")[-2].split("`")[1]

    def verdict(top="", own=""):
        return (
            checker.parse(f"game: world-at-war\n{top}\nturns: [{{turn: Spring 1940, {own} {submission}}}]")
            .check()
            .verdict
        )

    assert (verdict(), verdict(own=f"{line},") if line.startswith("facts") else verdict(top=line)) == (new, old)
