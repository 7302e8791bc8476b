"""The sheets run on past the turn in play. With nothing played, RGT and USAT rise by 2 a turn and USJT by 1."""

import csv
import io

import pytest

import checker

LEVELS = """
game: world-at-war
turns:
  - turn: Fall 1939
    facts: {war_threshold: {USA: {Germany: 8}}, mobilization_at: {RGT: {first: 30}}}
    moves: [Germany places 2 DPs in Turkey, Russia gets a diplomatic result of 0 in Greece]
"""


def sheet(name, **options):
    return next(each for each in checker.parse(LEVELS).sheets(**options) if each.id == name)


def test_the_summary_has_a_row_for_each_turn_and_marks_where_a_level_is_reached():
    summary = sheet("summary")
    assert (summary.columns, summary.ahead) == (("RGT", "USAT", "USJT"), 4)
    assert [(row.label, row.ahead, *(cell.text for cell in row.cells)) for row in summary.rows[:2]] == [
        ("Fall 1939", False, "2", "2", "1"),
        ("Winter 1939", True, "4", "4", "2"),
    ]
    assert [(row.label, cell.fact) for row in summary.rows for cell in row.cells if cell.marked] == [
        ("Summer 1940", "tension.USAT")
    ]


def test_a_level_beyond_the_turns_shown_is_dated_all_the_same():
    (mark,) = sheet("rgt").marks
    assert (mark.fact, mark.level, mark.dates.turn) == ("mobilization_at.RGT.first", 30, "Spring 1943")


@pytest.mark.parametrize(
    ("through", "last", "level"),
    [("end", "Fall 1946", "58"), ("Spring 1940", "Spring 1940", "6"), ("Fall 1939", "Fall 1939", "2")],
)
def test_a_record_runs_as_far_as_it_is_asked_to(through, last, level):
    record = sheet("usat", through=through)
    actual = next(row for row in record.rows if row.label == "Actual level")
    assert (record.columns[-1], actual.cells[-1].text, record.ahead) == (last, level, len(record.columns) - 1)
    assert sheet("diplomacy", through=through).columns == ("Basic", "1939")


def test_turns_that_are_named_but_not_played_are_still_to_come():
    assert sheet("rgt", turn="Fall 1946").ahead == 28


@pytest.mark.parametrize("form", ["text", "csv"])
def test_the_terminal_and_a_spreadsheet_give_the_dates(casus, write, form):
    out = " ".join(casus("state", write("g.yaml", LEVELS), "--sheet", "usat", "--format", form).out.split())
    assert "Winter 1939, if nothing more is played" in out
    assert "at 8: Summer 1940; by the die, Spring 1940 at the earliest and Fall 1940 at the latest" in out


def test_with_no_level_reported_it_says_how_to_report_one(casus):
    out = casus("state", "world-at-war", "--sheet", "usat").out
    assert "*" not in out and "USA's threshold for war on Germany is ___" in out


def test_a_tables_own_chart_gives_the_levels(casus, write):
    write(
        "own/pack.yaml",
        "game: world-at-war\nhouse_rules: own\ntables: {t: {chart: war_threshold, file: t.csv, cite: Ours}}",
    )
    write("own/t.csv", "Declarer,Germany\nRussia,6\n")
    found = casus("state", "world-at-war", "--rules", "own", "--sheet", "rgt", "--format", "json").json["sheet"]
    assert [each["dates"]["turn"] for each in found["marks"]] == ["Spring 1940"]


def test_the_diplomatic_sheet_shows_who_named_a_target_and_a_result_of_0(casus, write):
    rows = csv.reader(
        io.StringIO(casus("state", write("g.yaml", LEVELS), "--sheet", "diplomacy", "--format", "csv").out)
    )
    assert ["Greece", "1", "Russia named it, Russia result 0"] in rows


def test_each_record_asks_for_its_own_levels_and_for_no_threshold_against_a_minor():
    asked = {name: [each.fact for each in sheet(name).levels] for name in ("rgt", "usat")}
    assert (len(asked["rgt"]), asked["rgt"][-1]) == (5 + 1, "war_threshold.Russia.Germany")
    assert asked["usat"][12:] == ["war_threshold.USA.Germany", "war_threshold.USA.Italy"]
