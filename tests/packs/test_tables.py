"""Charts as spreadsheets save them, and several sets of house rules at once. The numbers are made up."""

import shutil

import pytest

import checker

MANIFEST = """game: origins
house_rules: club
scenarios: [made-up]
tables:
  our_goals: {chart: objectives, scenario: made-up, file: goals.csv, cite: Our chart}
  our_pfs: {chart: allotments, scenario: made-up, file: pfs.tsv, cite: Our chart}
"""
GOALS = "\ufeffOur scenario;;;;;\r\nArea;USA;France;Britain;Russia;Germany\r\nAustria;NC 7;;;;C 9\r\nPoland;;U 2;;;\r\n"
PFS = "Turn\tUSA\tFrance\tBritain\tRussia\tGermany\n" + "".join(f"{turn}\t3\t1\t1\t1\t1\n" for turn in range(1, 7))
GAME = "game: origins\nscenario: made-up\nhouse_rules: club\nturns: [{turn: 1, moves: [USA places 3 in Poland]}]\n"


@pytest.fixture
def club(write):
    for name, text in {"pack.yaml": MANIFEST, "goals.csv": GOALS, "pfs.tsv": PFS}.items():
        write(f"club/{name}", text)
    write("game.yaml", GAME)
    return "--rules", "club"


def test_a_misspelt_area_draws_one_error_that_names_its_cell_and_the_mended_table_plays(casus, write, club):
    write("club/goals.csv", GOALS.replace("Poland", "Polnad"))
    (error,) = casus("check", "game.yaml", *club, "--format", "json").json["errors"]
    assert error["message"].startswith("cell A4:") and "Poland" in error["hint"]
    write("club/goals.csv", GOALS)
    assert casus("check", "game.yaml", *club).status == 0
    assert checker.load("game.yaml", rules="club").state().facts["score"]["USA"] == 7


def test_ask_and_diff_see_a_table(casus, write, club):
    said = casus("ask", "game.yaml", "What is Austria worth to Germany?", *club, "--format", "json").json["summary"]
    assert "9" in said and "Our chart" in said
    shutil.copytree("club", "later")
    write("later/pfs.tsv", PFS.replace("\t3", "\t2"))
    assert casus("diff", "club:scenario=made-up", "later:scenario=made-up").status == 1


def house(write, name, manifest):
    write(f"{name}/pack.yaml", f"game: gathering-storm\nhouse_rules: {name}\n{manifest}\n")
    return "--rules", name


def test_each_game_gets_the_sets_that_it_names(casus, write):
    loaded = (*house(write, "eager", "off: [one_demand]"), *house(write, "quiet", "not_checked: [Table talk.]"))
    moves = "turns: [{turn: Spring 1935, moves: [Germany demands Rhineland, Germany demands Rhineland]}]"
    for name, sets in {"both": "[eager, quiet]", "one": "quiet"}.items():
        write(f"games/{name}.yaml", f"game: gathering-storm\nhouse_rules: {sets}\n{moves}")
    files = casus("check", "--all", "games", *loaded, "--format", "json").json["files"]
    assert ["one_demand" in str(each["results"]) for each in files] == [False, True]
    assert "one_demand" in casus("rules", "games/both.yaml", *loaded).out.rpartition("witched off")[2]


def test_a_clash_names_both_sets(casus, write):
    loaded = (
        *house(write, "north", "rulings: {pace: {values: [slow, fast]}}"),
        *house(write, "south", "rulings: {pace: {values: [fast, slow]}}"),
    )
    ran = casus("check", write("game.yaml", "game: gathering-storm\nhouse_rules: [north, south]"), *loaded)
    assert ran.status in (2, 4) and all(each in ran.err for each in ("north", "south", "clash over pace"))


def test_another_ruling_shows_what_it_would_change(casus, write):
    placed = "USA places 2 in Italy, France places 4 in Italy, Britain places 8 in Italy, Russia places 5 in Poland"
    moves = f"[{placed}, Russia places 1 in Italy, Russia claims control in Poland]"
    write("game.yaml", f"game: origins\nturns: [{{turn: 1, moves: {moves}}}]")
    ran = casus("check", "game.yaml", "--ruling", "control_needs=5")
    assert (casus("check", "game.yaml").status, ran.status) == (1, 0)
    assert "Russia claims control in Poland" in ran.out and "score" in ran.out and "USA places" not in ran.out
