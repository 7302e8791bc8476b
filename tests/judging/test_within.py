"""Moves that the rules propose."""

import json

import pytest

import checker

TOWNS = [
    f"{first}{rest}"
    for first in "ABCDEFGHI"
    for rest in (["ria", "nia", "lia", "mia", "kia", "via", "xia", "zia", "tia"])
]
ESCORT = {
    "slots": {"guard": "town", "origin": "town", "goal": "town"},
    "say": "{guard} escorts {origin} to {goal}",
    "by": "Red",
    "within": "can_escort",
}
ROADS = """
% rule: roads
% cite: 1
% text: Roads join three towns.
road(aria, bria). road(bria, cria). road(cria, aria).
joined(A, B) :- road(A, B).
joined(A, B) :- road(B, A).
"""
BY_ROAD = """
% rule: by_road(Goal)
% cite: 2
% text: Both come by road.
% says: Both need a road to {Goal}.
can_escort(A, B, Goal) :- joined(A, Goal), joined(B, Goal), A != B.
"""
SIX = [
    "Aria escorts Bria to Cria", "Aria escorts Cria to Bria", "Bria escorts Aria to Cria",
    "Bria escorts Cria to Aria", "Cria escorts Aria to Bria", "Cria escorts Bria to Aria",
]  # fmt: skip


def rule(name, statements):
    return f"\n% rule: {name}\n% cite: 9\n% text: A rule.\n% says: It applies.\n{statements}\n"


@pytest.fixture
def load(tmp_path, write):
    def load(rules=ROADS + BY_ROAD, moves=None, facts=None):
        types = {"power": ["Red"], "town": TOWNS, "coins": {"min": 1, "max": 9000}}
        manifest = {"game": "wide", "calendar": {"turns": 2}, "types": types, "players": "power"}
        write("wide/pack.yaml", json.dumps(manifest | {"moves": moves or {"escort": ESCORT}, "facts": facts or {}}))
        write("wide/rules.lp", rules)
        return checker.load("wide", rules=tmp_path / "wide")

    return load


def test_half_a_million_forms_list_as_the_six_that_are_proposed(load):
    assert [each.move for each in load().moves().moves] == SIX


def test_any_other_sentence_is_illegal_under_the_rule_that_derives_the_predicate(load):
    (result,) = load().check("Turn 1\nAria escorts Bria to Dria").results
    assert result.verdict == "illegal"
    assert [(each.rule, each.cite, each.message) for each in result.violations] == [
        ("by_road", "2", "Both need a road to Dria.")
    ]


def test_each_rule_that_might_have_allowed_it_is_cited(load):
    game = load(ROADS + BY_ROAD + rule("by_air", "can_escort(iria, iria, aria)."))
    assert [each.move for each in game.moves().moves] == [*SIX, "Iria escorts Iria to Aria"]
    broken = game.check("Turn 1\nAria escorts Bria to Dria").results[0].violations
    assert [each.rule for each in broken] == ["by_air", "by_road"]


def test_other_rules_still_judge_what_is_proposed(load):
    game = load(ROADS + BY_ROAD + rule("plague", "violation(M, plague) :- considered(M), M = escort(_, _, aria)."))
    listed = {each.move: each.verdict for each in game.moves(everything=True).moves}
    assert listed == {move: "illegal" if move.endswith("Aria") else "legal" for move in SIX}


def test_a_proposal_that_turns_on_an_unknown_fact_depends_on_it(load):
    ferry = rule("by_ferry", "can_escort(aria, bria, dria) :- calm.")
    game = load(ROADS + BY_ROAD + ferry, facts={"calm": {"kind": "reported", "value": "yes/no"}})
    doubtful = [(each.move, each.depends_on) for each in game.moves().moves if each.verdict != "legal"]
    assert doubtful == [("Aria escorts Bria to Dria", ("calm",))]


def test_amounts_are_listed_in_unbroken_runs_and_within_their_bounds(load):
    pay = {
        "slots": {"coins": "coins", "town": "town"},
        "say": "Red pays {coins} to {town}",
        "within": "toll",
        "by": "Red",
    }
    game = load(rule("tolls", "toll((0..2; 7..9), aria). toll(9000..9001, bria). toll(3, red)."), {"pay": pay})
    assert [(each.move, each.range) for each in game.moves().moves] == [
        ("Red pays 1 to Aria", (1, 2)),
        ("Red pays 7 to Aria", (7, 9)),
        ("Red pays 9000 to Bria", (9000, 9000)),
    ]


def test_a_move_is_listed_if_it_is_proposed_once_what_it_presumes_is_played(load):
    rules = rule("gate", "presumes(M, unbar) :- considered(M), M = escort(_, _, _), not unbarred.")
    rules += rule("unbarring", "becomes(unbarred, yes) :- played(unbar).")
    rules += rule("by_gate", "can_escort(aria, bria, cria) :- unbarred. can_escort(aria, bria, dria) :- not unbarred.")
    moves = {"escort": ESCORT, "unbar": {"say": "Red unbars the gate", "by": "Red"}}
    game = load(rules, moves, {"unbarred": {"kind": "tracked", "value": "yes/no"}})
    assert [each.move for each in game.moves().moves if "escorts" in each.move] == ["Aria escorts Bria to Cria"]
    assert game.check("Turn 1\nAria escorts Bria to Cria").verdict == "legal"
    assert game.check("Turn 1\nAria escorts Bria to Dria").verdict == "illegal"


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (ROADS, "no rule derives that with 3 arguments"),
        (ROADS + rule("short", "can_escort(A, B) :- joined(A, B)."), "no rule derives that with 3 arguments"),
        (ROADS + BY_ROAD.replace("by_road(Goal)", "by_road(Road)"), "no slot for its parameter Road"),
        (rule("vain", "can_escort(A, B, C) :- asked(A, B, C). asked(A, B, C) :- considered(escort(A, B, C))."), "rest"),
    ],
)
def test_a_predicate_that_cannot_propose_is_refused_on_loading(load, rules, words):
    with pytest.raises(checker.Fault, match=words) as raised:
        load(rules)
    assert raised.value.problems[0].line


def test_a_move_with_too_many_forms_is_pointed_to_within(load):
    with pytest.raises(checker.Fault, match="more than 100,000 forms") as raised:
        load(moves={"escort": {key: value for key, value in ESCORT.items() if key != "within"}})
    assert "within" in raised.value.problems[0].hint


def test_house_rules_may_add_a_way_or_replace_the_one_there_is(load, write, tmp_path):
    load()
    write("club/pack.yaml", "game: wide\nhouse_rules: club")
    for name, expected in (("by_air", SIX), ("by_road", [])):
        write("club/rules.lp", rule(name, "can_escort(iria, iria, aria)."))
        game = checker.load("wide", rules=[tmp_path / "wide", tmp_path / "club"])
        assert [each.move for each in game.moves().moves] == [*expected, "Iria escorts Iria to Aria"]
        broken = game.check("Turn 1\nAria escorts Bria to Dria").results[0].violations
        assert {each.rule for each in broken} == {name, "by_road"}
