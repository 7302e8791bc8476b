"""A correction stands where the original stood, and a take-back restores what was there."""

from pathlib import Path

import pytest

import checker

SPEND = "Fall 1939\nfrom Axis\nPoland is unconquered\nAxis spends {} BRPs on offensives".format
ATTACK = "Turn 1\nfrom France\nFrance places 2 in Austria\nFrance places 2 in Poland\nFrance attacks USA in {}".format
ORIGINS = "game: origins\nturns: [{turn: 1, from: USA, moves: [USA places 1 in Austria, USA places 1 in Poland]}]\n"


def moves(file):
    return [each.move for each in checker.load(file).check().results]


@pytest.fixture(params=["game.yaml", "game.json"])
def war(request, tmp_path):
    (file := tmp_path / request.param).write_text(checker.new("world-at-war", name=request.param).text)
    return file


def test_a_later_report_still_comes_after_the_correction(war):
    checker.apply(war, SPEND(15))
    checker.apply(war, "Fall 1939\nfrom Umpire\nPoland has fallen")
    checker.apply(war, SPEND(30), replace=True)
    # Each turn has 1 that is automatic, and 1 for two Allied powers at war. Fall has 5 for Poland.
    assert checker.load(war).state("Winter 1939").facts["tension"]["RGT"] == 9
    assert moves(war) == ["Axis spends 30 BRPs on offensives"]


def test_taking_corrections_back_restores_each_original_in_turn(war):
    seen = []
    for turn, replace in [
        (SPEND(15), False),
        ("Fall 1939\nfrom Russia\npass", False),
        (SPEND(30), True),
        (SPEND(45), True),
    ]:
        seen.append(checker.load(war).status().fingerprint)
        checker.apply(war, turn, replace=replace)
    assert [checker.undo(war).status().fingerprint for _ in seen] == seen[::-1]


def test_any_of_a_senders_submissions_can_be_chosen_and_the_axis_is_not_japan(casus, war):
    for turn in (
        SPEND(15),
        "Fall 1939\nfrom Axis\nGermany declares war on Norway",
        "Fall 1939\nfrom Japan\nJapan mobilizes",
    ):
        checker.apply(war, turn)
    assert casus("apply", war, "-", "--replace", "--which", 1, stdin=SPEND(30)).status == 0
    assert (
        casus("apply", war, "-", "--replace", stdin="Fall 1939\nfrom Axis\nGermany declares war on Denmark").status == 0
    )
    assert moves(war) == ["Axis spends 30 BRPs on offensives", "Germany declares war on Denmark", "Japan mobilizes"]
    ran = casus("apply", war, "-", "--replace", "--which", 3, stdin=SPEND(45))
    assert (ran.status, "2 submissions from Axis" in ran.err) == (2, True)


def test_a_move_that_was_let_stand_still_stands_but_no_other_does():
    turn = "Spring 1935\nfrom Axis\nItaly demands Greece\n"
    game = checker.new("gathering-storm").play(turn, allow="agreed by all")[1]
    report, corrected = game.play(turn + "Germany places a diplomatic counter in Hungary", replace=True)
    assert (report.verdict, corrected.check().results[0].allowed) == ("legal", "agreed by all")
    assert game.play(turn.replace("Greece", "Albania"), replace=True)[0].verdict == "illegal"


def test_waiting_orders_are_played_again_as_if_the_correction_had_been_sent(tmp_path):
    (file := tmp_path / "game.yaml").write_text("game: gathering-storm\n")
    threat, order = "Allies threaten war over Rhineland", "Germany presses on over Rhineland"
    checker.apply(file, f"Spring 1935\nfrom Axis\nGermany demands Rhineland\nIf {threat}: {order}")
    checker.apply(file, f"Spring 1935\nfrom Allies\n{threat}")
    checker.apply(file, "Spring 1935\nfrom Allies\nAllies accept Rhineland", replace=True)
    assert moves(file)[1:] == ["Allies accept Rhineland"]
    checker.undo(file)
    assert moves(file)[1:] == [threat, order]


def test_a_die_belongs_to_its_attack_through_corrections(tmp_path, monkeypatch):
    (file := tmp_path / "game.yaml").write_text(ORIGINS)
    for face, (area, replace) in enumerate([("Austria", False), ("Poland", True)]):
        monkeypatch.setattr("secrets.choice", lambda faces, face=face: faces[face])
        checker.apply(file, ATTACK(area), replace=replace)
        checker.roll(file)
    assert moves(file)[-2:] == ["France attacks USA in Poland", "France rolls 2"]
    checker.apply(file, ATTACK("Austria"), replace=True)
    assert moves(file)[-2:] == ["France attacks USA in Austria", "France rolls 1"]


def test_attacks_that_change_places_keep_their_dice(tmp_path):
    (file := tmp_path / "game.yaml").write_text(ORIGINS)
    checker.apply(file, f"{ATTACK('Austria')}\nFrance attacks USA in Poland")
    for face in (1, 6):
        checker.apply(file, f"Turn 1\nfrom Umpire\nFrance rolls {face}")
    checker.apply(file, f"{ATTACK('Poland')}\nFrance attacks USA in Austria", replace=True)
    assert moves(file)[-4:] == [
        "France attacks USA in Poland",
        "France rolls 6",
        "France attacks USA in Austria",
        "France rolls 1",
    ]


def test_a_correction_that_changes_the_odds_of_a_rolled_die_says_so():
    game = checker.parse(ORIGINS).play(ATTACK("Austria"))[1].play("Turn 1\nfrom Umpire\nFrance rolls 2")[1]
    report, _ = game.play("Turn 1\nfrom USA\nUSA places 2 in Austria", replace=True)
    assert '"France rolls 2" now has another result' in report.remarks[-1].message


def test_a_die_that_was_typed_wrongly_is_corrected_and_that_can_be_taken_back(tmp_path):
    (file := tmp_path / "game.yaml").write_text(ORIGINS)
    checker.apply(file, ATTACK("Austria"))
    checker.apply(file, "Turn 1\nfrom Umpire\nFrance rolls 6")
    checker.apply(file, "Turn 1\nfrom Umpire\nFrance rolls 1", replace=True)
    assert moves(file)[-2:] == ["France attacks USA in Austria", "France rolls 1"]
    checker.undo(file)
    assert moves(file)[-2:] == ["France attacks USA in Austria", "France rolls 6"]


def test_a_correction_that_would_leave_a_later_move_in_doubt_is_refused():
    game = checker.new("gathering-storm")
    for turn in (
        "from Britain\nBritain meets its threshold for war on Germany",
        "from Axis\nGermany demands Rhineland",
        "from Allies\nAllies threaten war over Rhineland",
        "from Axis\nGermany presses on over Rhineland",
        "from Allies\nAllies issue an ultimatum over Rhineland",
    ):
        game = game.play(f"Spring 1935\n{turn}")[1]
    with pytest.raises(checker.BadInput, match="ultimatum over Rhineland. would hang on a fact"):
        game.play("Spring 1935\nfrom Britain\npass", replace=True)


@pytest.mark.parametrize(
    "bulk",
    [f"note: {'x' * 4_999_850}", "moves: [" + "Axis spends 1 BRP on offensives, " * 9_999 + "]"],
    ids=["a note", "moves"],
)
def test_a_full_file_can_be_taken_back_and_played_on_and_nothing_is_lost(casus, write, bulk):
    text = "game: world-at-war\nturns:\n- {turn: Fall 1939, from: Japan, moves: [Japan mobilizes]}\n"
    text += f"- {{turn: Fall 1939, from: Axis, {bulk}}}"
    checker.undo(Path(write("game.yaml", text)).absolute())
    assert checker.apply("game.yaml", SPEND(15)).verdict == "legal"
    assert moves("game.yaml") == ["Japan mobilizes", "Axis spends 15 BRPs on offensives"]
    assert Path("game.yaml.1.bak").read_text() == text
