"""A chart is read rightly, or refused by its cell. The numbers are made up."""

import csv
import io
from random import Random

import pytest

import checker
from checker.authoring.lint import lint
from checker.packs.chart_files import read_cells
from checker.packs.library import built_in

MANIFEST = built_in("origins").manifest
TABLES = {table.id: table for table in (*MANIFEST.tables, *built_in("gathering-storm").manifest.tables)}
GOALS = {("usa", "austria", "nc", 7), ("france", "austria", "c", 9)}


def read(data, name="historical_objectives"):
    manifest = built_in("gathering-storm").manifest if name == "points" else MANIFEST
    cells, problems = read_cells(TABLES[name], data if isinstance(data, bytes) else data.encode(), "t.csv", manifest)
    return problems or {cell.atom[1 + len(TABLES[name].fixed) :] for cell in cells}


@pytest.mark.parametrize(
    "data",
    [
        "Area,USA,France\rAustria,NC 7,C 9\r",
        "Ziele – Größe,,,\r\nArea,USA,France,Why\r\nAustria,NC 7,C 9,as agreed\r\nPoland,–,–,\r\n".encode("cp1252"),
        "Area\tUSA\tFrance\r\nAustria\tNC 7\tC 9\r\n".encode("utf-16"),
        ",In Austria\nFrench Player,9 C\nUSA,NC 7.00\n* A footnote, with a comma.\n".replace(", with", " with"),
        "Area;USA;France;Total\nAustria;NC 7;C 9;16\nTotal;7;9;16\n",
    ],
    ids=["CR", "Windows-1252 with remarks", "UTF-16", "turned", "totals"],
)
def test_what_a_spreadsheet_saves_is_read(data):
    assert read(data) == GOALS


@pytest.mark.parametrize(
    ("text", "name", "line", "cause"),
    [
        ("USA,France,Britain\nAustria,NC 7,C 9,\n", "historical_objectives", 1, "corner"),
        ('Area,USA\nAustria,NC 7\n"Poland,NC 4\nItaly,U 3\n', "historical_objectives", 3, "quotation mark"),
        ("Area,USA\nAustria,NC 7\nItaly,U 1\nPoland;NC 4\n", "historical_objectives", 4, "looks like a row"),
        ("Area,USA\nAustria,NC 3²\n", "historical_objectives", 2, "cell B2"),
        ("Area,USA\nAustria,NC 3*\n", "historical_objectives", 2, "cell B2"),
        ("Target,Points\nAustria,1,050\n", "points", 2, "cell C2"),
        ("Target,Points\nAustria,1,as agreed\nPoland,1,050\n", "points", 3, "cell C3"),
        ('Target,Points\nAustria,"1,050"\n', "points", 2, "cell B2"),
        ("Die,01-Jan,02-Jan\n1,exchange,exchange\n", "conflict_table", 1, "is a date"),
        (",Britain\nFrance,U 2\n", "historical_objectives", 1, "both ways"),
    ],
)
def test_what_could_be_misread_is_refused(text, name, line, cause):
    problem = next(iter(read(text, name)))
    assert (problem.line, cause in problem.message) == (line, True), problem


def test_commas_and_blank_lines_cost_nothing_but_their_reading(monkeypatch):
    headings = []
    monkeypatch.setattr("checker.packs.chart_files._read_heading", lambda *said: headings.append(said))
    assert read("," * 16_000 + "\n" * 16_000)
    assert headings == []


def random_chart(random):
    """Its name, its grid in one of the layouts, and its facts."""
    if random.random() < 0.25:
        facts = {(name, random.randint(1, 40)) for name in random.sample(["austria", "poland", "greece", "danzig"], 3)}
        return "points", [["Target", "Points"], *([name.title(), str(points)] for name, points in sorted(facts))], facts
    players = random.sample(["usa", "france", "britain", "russia", "germany"], random.randint(2, 5))
    areas = random.sample(["austria", "poland", "italy", "romania", "rhineland"], random.randint(2, 5))
    cells = {(player, area): (random.choice("UC"), random.randint(1, 20)) for player in players for area in areas}
    cells = {key: value for at, (key, value) in enumerate(cells.items()) if not at or random.random() < 0.7}
    grid = [[random.choice(["", "Chart"]), *map(str.title, players)]]
    grid += [[area.title(), *(" ".join(map(str, cells.get((who, area), ()))) for who in players)] for area in areas]
    grid = [list(row) for row in zip(*grid, strict=True)] if random.random() < 0.5 else grid
    return "historical_objectives", grid, {(*key, kind.lower(), points) for key, (kind, points) in cells.items()}


def damaged(text, separator, random):
    """With one separator lost, doubled or changed, or one cell given a mark that no value has."""
    at = random.choice([at for at, each in enumerate(text) if each == separator])
    other = random.choice([each for each in ",;\t| " if each != separator])
    changes = ["", separator * 2, other, f'{separator}"', f"²{separator}", f"?{separator}", f"{separator}#"]
    return text[:at] + random.choice(changes) + text[at + 1 :]


def test_a_damaged_chart_gives_the_same_facts_or_an_error():
    refused = 0
    for seed in range(1500):
        name, grid, facts = random_chart(random := Random(seed))
        separator, out = random.choice(",;\t"), io.StringIO()
        title = [["Our chart"] + [""] * (len(grid[0]) - 1)] if random.random() < 0.3 else []
        csv.writer(out, delimiter=separator, lineterminator=random.choice(["\n", "\r\n", "\r"])).writerows(title + grid)
        assert read(out.getvalue(), name) == facts, out.getvalue()
        text = damaged(out.getvalue(), separator, random)
        found = read(text, name)
        assert isinstance(found, list) or found == facts, text
        refused += isinstance(found, list)
    assert 1000 < refused < 1500


def house(write, manifest, **files):
    for name, text in files.items():
        write(f"club/{name}.{'lp' if name == 'rules' else 'csv'}", text)
    return write("club/pack.yaml", f"house_rules: club\n{manifest}").removesuffix("/pack.yaml")


def findings(folder):
    return {each.check: each.message for trial in lint(folder) for each in trial.findings}


def test_a_table_whose_keys_take_the_same_names_must_say_which_way_it_runs(casus, write):
    table = "game: world-at-war\ntables:\n  t: {{chart: war_threshold, file: war.csv, cite: Ours{}}}".format
    war = "Level,USA,Russia\nGermany,77,66\nJapan,88,\n"
    assert "both ways" in casus("state", "world-at-war", "--rules", house(write, table(""), war=war)).err
    game = checker.load("world-at-war", rules=house(write, table(", rows: power2"), war=war))
    assert game.state().facts["war_threshold"]["USA"] == {"Germany": 77, "Japan": 88}
    for named in (war.replace("Level", "Enemy"), "Declarer,Germany,Japan\nUSA,77,88\nRussia,66,\n"):
        assert checker.load("world-at-war", rules=house(write, table(""), war=named)).state() == game.state()


def test_lint_names_a_missing_row_and_test_passes_a_pack_of_tables(casus, write, tmp_path):
    manifest = (
        "game: origins\nscenarios: [ours]\ntables:\n  t: {chart: allotments, scenario: ours, file: pfs.csv, cite: A}"
    )
    rows = [f"{turn},1,1,1,1,1\n" for turn in range(1, 7)]
    house(write, manifest, pfs="Turn,USA,France,Britain,Russia,Germany\n" + "".join(rows[:3] + rows[4:]))
    assert "turn 4" in findings(tmp_path / "club")["missing-cell"]
    write("club/cases/.hidden.yaml", "{not a case")
    assert casus("test", "club").status == 0


def test_lint_names_a_replacement_that_is_not_said_to_be_meant_and_the_pack_still_loads(casus, write, tmp_path):
    rule = "% rule: one_demand\n% cite: Ours\n% text: Any number of demands will do.\n"
    house(write, "game: gathering-storm", rules=rule)
    assert "silent-replacement" in findings(tmp_path / "club")
    assert casus("check", "gathering-storm", "--rules", "club").status == 0
    house(write, "game: gathering-storm\nreplaces: [one_demand]", rules=rule)
    assert "silent-replacement" not in findings(tmp_path / "club")


def test_a_second_set_of_house_rules_leaves_the_firsts_default_scenario(write, tmp_path):
    write(
        "one/pack.yaml",
        "game: origins\nhouse_rules: one\nscenarios: [british-us-alliance, historical, anti-bolshevik-crusade]",
    )
    write("two/pack.yaml", "game: origins\nhouse_rules: two\nnot_checked: [Table talk.]")
    game = checker.load("origins", rules=[tmp_path / "one", tmp_path / "two"])
    assert game.state().facts["allotment"]["Britain"] == 9
