"""The authors' commands and `plan`, on a move of half a million forms that the rules propose."""

import json
import shutil
from math import inf
from pathlib import Path

import pytest

import checker
from checker.authoring.loading import load_folder
from checker.authoring.scaffold import _example
from checker.judging.referee import make_setting, referee_for
from checker.packs.pack import UMPIRE
from checker.packs.sentences import MoveKind
from checker.proving.exhaustion import legal_steps
from checker.proving.induction import induct, invariant
from checker.proving.random_games import opening_position, random_game
from checker.proving.search import Budget

TOWNS = [f"{first}{second}ia" for first in "ABCDEFGHI" for second in "rnlmkvxzt"]
MANIFEST = f"""\
game: caravan
calendar: {{turns: 2}}
types:
  power: [Red]
  town: {json.dumps(TOWNS)}
players: power
moves:
  escort:
    slots: {{guard: town, origin: town, goal: town}}
    say: "{{guard}} escorts {{origin}} to {{goal}}"
    by: Red
    within: can_escort
facts:
  road: {{kind: tracked, keys: [town, town], value: yes/no}}
"""
RULES = """\
% rule: old_roads
% cite: 1
% text: One road runs from Aria through Bria, Cria and Dria to Eria.
becomes(road(aria, bria; bria, cria; cria, dria; dria, eria), yes) :- starting.

% rule: roads_run_both_ways
% cite: 1
% text: A road runs both ways.
joined(One, Other) :- road(One, Other).
joined(One, Other) :- road(Other, One).

% rule: by_road
% cite: 2
% text: A guard escorts another town to one that both are joined to.
% says: Both must be joined to the goal.
can_escort(Guard, Origin, Goal) :- joined(Guard, Goal), joined(Origin, Goal), Guard != Origin.

% rule: new_road
% cite: 3
% text: An escort leaves a road from the guard to the origin.
becomes(road(Guard, Origin), yes) :- played(escort(Guard, Origin, _)).

% rule: no_loop(Town)
% cite: 4
% text: No road leads back to its own town.
% says: {Town} has a road to itself.
broken(no_loop(Town)) :- road(Town, Town).
"""
CASES = """\
- name: An escort opens the way for another
  turns:
    - turn: 1
      moves:
        - {move: Aria escorts Dria to Cria, expect: illegal, rules: [by_road]}
        - {move: Aria escorts Aria to Bria, expect: illegal}
        - Aria escorts Cria to Bria
        - Aria escorts Dria to Cria
      claims: {road: {Aria: {Cria: yes, Dria: yes, Eria: no}}}
- name: A start may have no loop
  start: {turn: 2, facts: {road: {Aria: {Aria: yes}}}}
  refused: [no_loop]
"""
HEADER = "\n% rule: {}\n% cite: 9\n% text: A rule.\n% says: It applies.\n".format


@pytest.fixture(autouse=True)
def caravan(casus, write, monkeypatch):
    write("caravan/pack.yaml", MANIFEST)
    write("caravan/rules.lp", RULES)
    write("caravan/cases/escorts.yaml", CASES)
    lowest = MoveKind.lowest

    def never_every_form(kind, pattern):
        assert not kind.within or "_" not in pattern, "the forms are enumerated"
        return lowest(kind, pattern)

    monkeypatch.setattr(MoveKind, "lowest", never_every_form)


def edit(file, old, new):
    assert old in Path(file).read_text()
    Path(file).write_text(Path(file).read_text().replace(old, new))


def add(rules):
    Path("caravan/rules.lp").write_text(RULES + rules)


def reviewed(casus, *arguments):
    return casus(*arguments, "caravan", "--format", "json").json["packs"][0]


def opening_referee():
    pack = load_folder("caravan")
    return referee_for(pack, make_setting(pack))


def test_lint_takes_the_predicate_as_read(casus):
    assert reviewed(casus, "lint")["findings"] == []


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("can_escort(Who, aria, Goal) :- power(Who), joined(_, Goal).", "Who is of the type power, but its slot is of"),
        ("can_escort(aria, bria, Turn) :- now(Turn).", "Turn is a number, but its slot is of the type town"),
        ("can_escort(aria, red, bria).", "red is not of the type town"),
    ],
)
def test_lint_holds_the_predicate_to_the_slots(casus, statement, words):
    add(HEADER("ferry") + statement)
    (finding,) = reviewed(casus, "lint")["findings"]
    assert (finding["check"], finding["line"], words in finding["message"]) == ("wrong-type", 33, True)


def test_lint_points_a_move_of_too_many_forms_to_within(casus):
    edit("caravan/pack.yaml", "    within: can_escort\n", "")
    (finding,) = reviewed(casus, "lint")["findings"]
    assert "100,000 forms" in finding["message"] and "within" in finding["hint"]


def test_cases_exercise_the_rule_and_only_what_was_written_is_mutated(casus):
    review = reviewed(casus, "test", "--mutate", "--killed", 0)
    assert (review["passed"], review["exercised"], review["rules"]) == (True, 5, 5)
    assert not [each for each in review["findings"] if each["line"] in (12, 16)]


def test_an_invariant_is_proved_from_the_predicate_on_any_map(casus):
    shutil.rmtree("caravan/cases")
    review = reviewed(casus, "prove", "--strict")
    assert [each["detail"] for each in review["invariants"]] == ["A full proof, by induction; it uses by_road."]
    assert review["findings"] == []


def test_a_hole_in_the_predicate_gives_a_game(casus):
    edit("caravan/rules.lp", ", Guard != Origin", "")
    (proof,) = reviewed(casus, "prove")["invariants"]
    (result,) = checker.parse(proof["counterexample"], rules="caravan").check().results
    guard, _, origin, _, _ = result.move.split()
    assert (proof["result"], result.verdict, guard) == ("broken", "legal", origin)


@pytest.mark.parametrize(
    "body",
    [
        "road(itia, _)",
        "road(_, Town), far(Town).\nfar(htia; itia)",
        "road(Town, _), Town > htia",
        "road(Town, _), #count { Other : town(Other), Other < Town } = 80",
    ],
)
def test_no_name_that_a_rule_can_tell_apart_is_left_out_of_a_proof(body):
    """The goal is fixed here, which keeps the forms few. Any town can come to have a road of its own."""
    add(HEADER("remote") + f"broken(remote) :- {body}.")
    edit("caravan/rules.lp", "joined(Guard, Goal), joined(Origin, Goal)", "town(Guard), town(Origin), Goal = aria")
    referee = opening_referee()
    assert "escorts" in induct(referee, invariant(referee.pack.by_id["remote"]), Budget(inf, 600)).obstacle


def test_a_rule_for_moves_that_are_never_proposed_is_not_called_dead(casus):
    add(HEADER("alone") + "violation(Move, alone) :- considered(Move), Move = escort(Town, Town, Town).")
    assert [each["check"] for each in reviewed(casus, "prove")["findings"]] == ["undecided-rule"]


@pytest.mark.parametrize(("turn", "found"), [(1, []), (2, ["undecided-rule"])])
def test_a_statement_of_the_predicate_fires_if_it_can_propose_a_move(casus, turn, found):
    add(HEADER("ferry") + f"can_escort(One, Other, itia) :- road(One, Other), now(Turn), Turn > {turn}.")
    assert [each["check"] for each in reviewed(casus, "prove")["findings"]] == found


def test_exhaustion_tries_a_move_that_is_proposed_only_for_its_sender():
    add(HEADER("ferry") + "can_escort(fria, gria, hria) :- sender(red).")
    referee = opening_referee()
    unsent, sent = (
        {move for move, _ in legal_steps(referee, opening_position(referee), by)} for by in ((UMPIRE,), ("red",))
    )
    assert (len(unsent), sent - unsent) == (6, {("escort", "fria", "gria", "hria")})


def test_a_random_game_is_played_to_its_end():
    assert random_game(load_folder("caravan"), 1)[1][-1].position.turn == 2


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("rules.lp", "Guard != Origin", "Guard != Origin, Guard != eria"), ("pack.yaml", "can_escort", "may_escort")],
)
def test_diff_notices_a_change_to_the_predicate_or_to_which_it_is(casus, file, old, new):
    add(HEADER("westerners") + "may_escort(Guard, Origin, Goal) :- can_escort(Guard, Origin, Goal), Guard != eria.")
    shutil.copytree("caravan", "next")
    edit(f"next/{file}", old, new)
    assert casus("diff", "caravan", "next", "--format", "json").json["differences"] == [
        {"kind": "move", "subject": "Eria escorts Cria to Dria", "old": "legal", "new": "illegal"}
    ]


def test_a_plan_finds_moves_that_only_earlier_ones_bring_within_the_predicate():
    """Aria needs a road to Eria. They lie four roads apart, and each escort brings them one nearer."""
    plan = checker.load("caravan", rules="caravan").plan("Aria escorts Dria to Eria")
    assert (plan.reachable, len(plan.steps)) == (True, 4)
    moves = json.dumps([step.move for step in plan.steps])
    assert (
        checker.parse(f"game: caravan\nturns: [{{turn: 1, moves: {moves}}}]", rules="caravan").check().verdict
        == "legal"
    )


def test_a_sample_house_rule_bans_the_first_proposed_move():
    assert _example(load_folder("caravan"))["sentence"] == "Aria escorts Cria to Bria"
