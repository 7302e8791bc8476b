"""`effects` against the Aggression Effects chart, and the wider `what-if`."""

from pathlib import Path

import pytest
import yaml

import checker

CHART = yaml.safe_load((Path(__file__).parent / "aggression_effects.yaml").read_bytes())
FIXTURES = Path(__file__).parents[2] / "fixtures"
#: The chart leaves these to the table, or they only say who took a target.
LEFT_OUT = ("taken_by",)


def least(value):
    """With no reaction by Britain or France."""
    return value["min"] if isinstance(value, dict) else value or 0


@pytest.mark.parametrize("move", CHART)
def test_every_effect_on_the_chart_and_no_other(move):
    game, expected = checker.load("gathering-storm"), dict(CHART[move])
    found, unknown = game.effects(move), expected.pop("unknown", [])
    derived = {name for name, each in game._so_far.manifest.facts.items() if each.kind == "derived"}
    worked_out = {}
    for path in {each.fact for each in found.changes}:
        if path.partition(".")[0] not in derived - {*LEFT_OUT, *unknown}:
            continue
        changes = {each.turn: each for each in found.changes if each.fact == path}
        last = [*changes.values()][-1].after
        if isinstance(last, (bool, str)):
            worked_out[path] = last
            continue
        gaps = [0]
        for turn in found.turns:
            gaps.append(least(changes[turn].after) - least(changes[turn].before) if turn in changes else gaps[-1])
        worked_out |= {path: gaps[1:]} if any(gaps) else {}
    assert worked_out == expected


def test_it_says_what_it_assumed_before_the_move_and_to_complete_it():
    assumed = checker.load("gathering-storm").effects("Italy demands Albania").assumed
    assert [(each.move, each.completes) for each in assumed] == [
        ("Italy demands Ethiopia", False),
        ("Italy conquers Albania", True),
    ]


def test_what_if_sets_a_fact_and_moves_on_to_a_turn():
    """The USA has a DP for each 10 of USAT."""
    found = checker.load("world-at-war").what_if(["USAT is 34", "Spring 1940"])
    after = {(each.turn, each.fact): each.after for each in found.changes}
    assert (after["Fall 1939", "tension.USAT"], least(after["Spring 1940", "dp_allotment.USA"])) == (34, 3)


def test_a_struck_move_takes_with_it_those_that_needed_it(casus):
    arguments = FIXTURES / "gathering-storm.yaml", "--without", "Germany demands Rhineland", "--format", "json"
    assert "Germany demands Austria" in [each["move"] for each in casus("what-if", *arguments).json["made_illegal"]]
    assert casus("what-if", "gathering-storm", *arguments[1:]).status == 2


def test_rules_prints_a_charts_cells(casus):
    """At 1-1, a 1 eliminates the defender."""
    (grid,) = casus("rules", "origins", "conflict_table", "--format", "json").json["charts"]
    assert (grid["columns"][1], grid["rows"][0][:2]) == ("odds 1", ["die 1", "defender eliminated"])
    assert "defender eliminated" in casus("rules", "origins", "conflict_table").out


def test_a_score_of_nothing_lists_each_objective_and_why_it_fails():
    why = checker.load("origins").why("score.Germany")
    assert why.value == 0 and sum(int(each.message.split("worth ")[1][0]) for each in why.lacking) == 25
