"""`casus test`, on the scaffold's small game: each way in which a case, the coverage or a mutant can fail."""

from pathlib import Path

import pytest

RULES, CASES = Path("game/rules.lp"), Path("game/cases/rules.yaml")


@pytest.fixture(autouse=True)
def game(casus):
    casus("new", "--pack", "game")


def findings(ran):
    return [(each["check"], each["line"], each["message"]) for each in ran.json["packs"][0]["findings"]]


@pytest.mark.parametrize(
    ("submission", "expected", "actual"),
    [
        ("moves: [{move: Red occupies Coast, expect: illegal}]", "illegal", "legal."),
        ("moves: [Red takes Coast, {move: Red takes Coast, expect: illegal, rules: [x]}]", "x", "already_held"),
        ("moves: [{move: Red occupies Coast, says: well done}]", "well done", "nothing said"),
        ("claims: {score: {Red: 1}}", "1", "0"),
        ("moves: [Red occupies Coast], parts: {score.Red: {region_scored: 2}}", "2", "1"),
        ("uncertain: {score.Red: {min: 0}}", "uncertain", "0"),
        ("findings: yes", "some", "none"),
        ("pending: yes", "some", "none"),
    ],
)
def test_a_failing_case_shows_expected_against_actual(casus, submission, expected, actual):
    CASES.write_text(f"- name: wrong\n  turns:\n    - {{turn: 1, {submission}}}\n")
    ran = casus("test", "game", "--only", "wrong", "--format", "json")
    ((rule, line, message),) = findings(ran)
    assert (ran.status, rule, line) == (1, "case", 3)
    assert message.splitlines()[1:] == [f"expected: {expected}", f"actual:   {actual}"]


def test_a_start_that_should_be_refused_and_is_not_fails(casus):
    CASES.write_text("- {name: wrong, start: {turn: 2}, refused: yes}\n")
    assert "expected: refused" in casus("test", "game", "--only", "wrong").out


def test_a_case_fails_if_its_legal_moves_break_an_invariant(casus):
    RULES.write_text(RULES.read_text().replace("holds(Holder, Region).", "holds(Holder, Region), Holder = blue."))
    CASES.write_text("- {name: both, turns: [{turn: 1, moves: [Red occupies Coast, Blue occupies Coast]}]}\n")
    assert "actual:   one_holder" in casus("test", "game", "--only", "both").out


def test_no_cases_and_a_filter_that_matches_none_fail(casus):
    assert casus("test", "game", "--only", "no such case").status == 1
    CASES.unlink()
    ran = casus("test", "game")
    assert (ran.status, "has no cases" in ran.out) == (1, True)


def test_rules_that_no_case_exercises_are_named_and_held_to_a_threshold(casus):
    CASES.write_text("- {name: one, turns: [{turn: 1, moves: [Red occupies Coast], claims: {score: {Red: 1}}}]}\n")
    ran = casus("test", "game", "--format", "json")
    assert ran.status == 1
    assert {message for *_, message in findings(ran)} == {
        "no case exercises already_held",
        "no case exercises one_holder",
    }
    assert [casus("test", "game", "--coverage", share).status for share in (50, 51)] == [0, 1]


def test_a_surviving_mutant_is_reported_with_its_line(casus):
    assert casus("test", "game", "--mutate", "--killed", 100).status == 0
    # These cases still read the score, but one that is never claimed to be more than 0 may be any amount.
    kept = CASES.read_text().replace("{Red: 2, Blue: 1}", "{}").replace("{Red: 1, Blue: 0}", "{Blue: 0}")
    CASES.write_text(kept)
    ran = casus("test", "game", "--mutate", "--coverage", 0, "--format", "json")
    line = 1 + RULES.read_text().splitlines().index(next(x for x in RULES.read_text().splitlines() if "part(" in x))
    survivors = [(at, message.split(" in ")[0]) for rule, at, message in findings(ran) if rule == "surviving-mutant"]
    assert ran.status == 1
    assert survivors == [
        (line, f"every case passes {each}") for each in ("without this statement", "2 for 1", "0 for 1")
    ]


def test_a_sample_of_mutants_is_that_large(casus):
    assert casus("test", "game", "--mutate", "--sample", 2, "--format", "json").json["packs"][0]["mutants"] == 2
    assert casus("test", "game", "--sample", 2).status == 2


def test_no_mutant_is_tried_against_a_failing_case(casus):
    CASES.write_text(CASES.read_text().replace("Red: 2", "Red: 3"))
    ran = casus("test", "game", "--mutate", "--format", "json")
    assert (ran.status, "mutants" in ran.json["packs"][0]) == (1, False)


def test_a_case_fails_on_words_that_it_says_are_left_out(casus, write):
    write("own/pack.yaml", "game: gathering-storm\nhouse_rules: own\n")
    case = "- {name: quiet, turns: [{turn: Spring 1935, moves: [{move: Italy demands Ethiopia, omits: %s}]}]}"
    write("own/cases/own.yaml", case % "falls at the end")
    ran = casus("test", "own")
    assert ran.status == 1 and "not: falls at the end" in ran.out
    write("own/cases/own.yaml", case % "Albania")
    assert casus("test", "own").status == 0
