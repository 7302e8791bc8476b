"""`effects` against the Aggression Effects chart, and the wider `what-if`."""

from pathlib import Path

import pytest
import yaml

import checker
from checker.questions.effects import effects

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
    derived = {name for name, each in game.manifest.facts.items() if each.kind == "derived"}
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


RHINELAND, PACT = "Germany demands Rhineland", "Germany signs the Pact"
#: The chart's "may" and "may not" lines: the cause, and a move that it opens or closes.
OPENED = [
    ("Italy demands Ethiopia", "Italy demands Albania", "Spring 1936"),
    (RHINELAND, "Germany places a military counter in Belgium/Luxembourg", "Summer 1935"),
    (RHINELAND, "Germany researches West Wall", "Summer 1935"),
    (RHINELAND, "Germany demands Poland", "Summer 1935"),
    ("Germany demands Austria", "Britain declares war on Germany", "Fall 1935"),
    ("Germany demands Austria", "France declares war on Italy", "Fall 1935"),
    ("Germany demands Austria", "Allies research Anglo-French cooperation", "Fall 1935"),
    ("Germany demands Baltic States", "Russia mobilizes a civilian factory", "Fall 1935"),
    ("Italy demands Albania", "Italy demands Greece", "Summer 1936"),
    ("Italy demands Albania", "Italy demands Yugoslavia", "Summer 1936"),
]
CLOSED = [
    (RHINELAND, "Allies threaten war over Ethiopia"),
    ("Germany demands Austria", "France places a diplomatic counter in Austria"),
    ("Germany demands Baltic States", PACT),
    ("Germany demands Danzig", PACT),
    ("Germany demands Danzig", "Russia places a military counter in Poland"),
    (PACT, "Axis places the anti-Comintern counter in Spain"),
    (PACT, "Germany demands Baltic States"),
    (PACT, "Italy demands Greece"),
    (PACT, "Germany declares war on Russia"),
    (PACT, "Russia declares war on Germany"),
    (PACT, "Russia mobilizes a civilian factory"),
]


@pytest.mark.parametrize(("cause", "move", "turn"), OPENED)
def test_what_the_chart_says_may_then_be_done(cause, move, turn):
    found = checker.load("gathering-storm").effects(cause)
    assert move in found.opens and move not in found.closes
    assert [(each.turn, each.through) for each in found.lifts if move in each.moves] == [(turn, None)]


@pytest.mark.parametrize(("cause", "move"), CLOSED)
def test_what_the_chart_says_may_not(cause, move):
    found = checker.load("gathering-storm").effects(cause)
    (bar,) = (each for each in found.sets if move in each.moves)
    assert move in found.closes and bar.through is None
    assert bar.depends == (cause == PACT and "demands" in move), "only the ban on demands rests on the flags"


def test_the_rhineland_opens_and_closes_nothing_else():
    found = checker.load("gathering-storm").effects(RHINELAND)
    assert found.closes == ("Allies threaten war over Ethiopia",)
    assert len(found.opens) == 10, "six targets, the West Wall, Belgium and, by 32.22A, two declarations"


def test_each_effect_is_given_once_with_its_turns_and_a_citation(casus):
    found = checker.load("gathering-storm").effects("Germany demands Austria")
    support = [(each.turn, each.through) for each in found.gives if each.fact == "aggression_support.Britain"]
    assert support == [("Fall 1935", None), ("Fall 1935", "Winter 1935")] and all(each.cite for each in found.gives)
    out = casus("effects", "gathering-storm", "Germany demands Austria").out
    assert out.count("Extra events (Germany)") == 1 and "unknown" not in out and "either way" not in out


def test_a_status_counts_from_then_on_and_an_event_once():
    found = checker.load("world-at-war").effects("Axis captures Alexandria").gives
    assert [(each.part.rule, each.through) for each in found if each.part] == [
        ("axis_in_mediterranean", None),
        ("usat_capture", "Fall 1939"),
    ]


def house(write, manifest, rules):
    write("own/pack.yaml", f"game: gathering-storm\nhouse_rules: own\n{manifest}")
    write("own/rules.lp", f"% rule: own\n% cite: House 1\n% text: Our own.\n% says: Our own\n{rules}\n")


def test_a_move_that_undoes_another_is_not_taken_to_complete_it(casus, write):
    undoing = 'moves: {undo: {slots: {power: power, country: country}, say: "{power} thinks better of {country}"}}'
    rules = """violation(Move, own) :- considered(Move), Move = undo(Power, Country), not diplomat(Country, Power).
    becomes(diplomat(Country, Power), no) :- played(undo(Power, Country))."""
    house(write, undoing, rules)
    move = "Germany places a diplomatic counter in Hungary"
    found = casus("effects", "gathering-storm", move, "--rules", "own", "--format", "json").json
    assert (found["assumed"], [each["fact"] for each in found["changes"]]) == ([], ["diplomat.Hungary.Germany"])


@pytest.mark.parametrize(("span", "last"), [(8, "Spring 1937"), (20, "Spring 1940")])
def test_an_effect_is_followed_to_its_end_however_far_off(casus, write, span, last):
    house(write, "", f"part(aggression_support(russia), own, 1) :- turns_since(rhineland, Turns), Turns <= {span}.")
    assert f"from Summer 1935 through {last}" in casus("effects", "gathering-storm", RHINELAND, "--rules", "own").out
    question = "What happens if Germany takes the Rhineland?"
    assert (
        f"through {last}"
        in casus("ask", "gathering-storm", question, "--rules", "own", "--format", "json").json["summary"]
    )
    game = write(
        "g.yaml", f"game: gathering-storm\nhouse_rules: own\nturns: [{{turn: Spring 1935, moves: [{RHINELAND}]}}]"
    )
    (part,) = casus("why", game, "aggression_support.Russia", "--rules", "own", "--format", "json").json["coming"]
    assert part["lapses"] == last.replace("Spring", "Summer")


def test_a_bar_is_followed_to_its_end_however_far_off(casus, write):
    rule = (
        "violation(Move, own) :- considered(Move), Move = mobilize_factory, turns_since(rhineland, Turns), Turns <= 9."
    )
    house(write, "", rule)
    found = casus("effects", "gathering-storm", RHINELAND, "--rules", "own", "--format", "json").json
    assert [each["through"] for each in found["sets"] if each["rule"] == "own"] == ["Summer 1937"]


def test_an_attack_that_is_under_way_is_not_made_again():
    game = checker.parse(
        "game: gathering-storm\nturns: [{turn: Spring 1935, moves: [Italy demands Ethiopia]}, {turn: Fall 1935}]"
    )
    found = game.effects("Italy demands Albania")
    assert (found.turn, [each.move for each in found.assumed]) == ("Spring 1936", ["Italy conquers Albania"])


@pytest.mark.parametrize("game", ["gathering-storm", "world-at-war"])
def test_a_brief_look_finds_all_that_a_step_gives(game):
    opened = checker.load(game)
    moves = [opened.manifest.sentences.read(each.move) for each in opened.graph().nodes if each.move]
    brief, whole = ([effects(opened.in_play, move, briefly).gives for move in moves] for briefly in (True, False))
    assert brief == whole and any(whole)
