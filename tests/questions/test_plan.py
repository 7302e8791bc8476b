"""`plan`: every way replays through `check`, and "unreachable" is said only with a proof."""

import time
from pathlib import Path
from types import SimpleNamespace

import pytest

import checker

FIXTURES = Path(__file__).parents[2] / "fixtures"
#: Far more than any of these needs, so that a busy machine changes no result.
AMPLE = 120
BALTIC_STATES_TAKEN = """
game: gathering-storm
turns:
  - {turn: Spring 1935, moves: [Germany demands Rhineland]}
  - {turn: Summer 1935, moves: [Germany demands Baltic States, Allies accept Baltic States]}
"""


def replayed(game, plan):
    """The game with the plan's steps mailed in, a new submission at each turn and wherever facts come first."""
    mails = []
    for index, step in enumerate(plan.steps):
        if not index or step.facts or step.turn != plan.steps[index - 1].turn:
            mails.append([step.turn if game.id != "origins" else f"Turn {step.turn}", *step.facts])
        mails[-1].append(step.move)
    for mail in mails:
        report, game = game.play("\n".join(mail), again=True)
        assert report.verdict == "legal", (mail, report.results)
    return game


@pytest.mark.parametrize(
    ("game", "move", "turn"),
    [
        # Ethiopia, attacked in Spring 1935, falls three turns later; Albania and Greece each wait one more.
        ("gathering-storm", "Italy demands Greece", "Summer 1936"),
        ("gathering-storm", "Italy conquers Yugoslavia", "Summer 1936"),
        ("gathering-storm", "Germany demands Rhineland", "Spring 1935"),
        ("gathering-storm", "Germany signs the Pact", "Summer 1935"),
        ("gathering-storm", "Germany defies the ultimatum over Poland", "Summer 1935"),
        ("gathering-storm", "Allies research Anglo-French cooperation", "Fall 1935"),
        ("origins", "Germany claims control of Austria", "1"),
        ("origins", "Germany attacks France in Austria", "1"),
        ("origins", "Germany and Russia share control of Poland", "1"),
        # The USA has 2 PFs in the first turn and 4 in the second, and an understanding takes 5.
        ("origins", "USA claims an understanding in Britain", "2"),
        ("world-at-war", "Germany declares war on Russia", "Fall 1939"),
    ],
)
def test_the_earliest_way_replays(game, move, turn):
    opening = checker.load(game)
    plan = opening.plan(move, seconds=AMPLE)
    assert (plan.reachable, plan.turn, plan.warnings) == (True, turn, ())
    assert plan.steps[-1].move == plan.move
    assert replayed(opening, plan).check().verdict == "legal"


def test_a_plan_makes_no_idle_move_and_names_the_answers_that_it_counts_on():
    plan = checker.load("gathering-storm").plan("Italy demands Greece", seconds=AMPLE)
    assert [(step.turn, step.move) for step in plan.steps] == [
        ("Spring 1935", "Italy demands Ethiopia"),
        ("Spring 1936", "Italy demands Albania"),
        ("Spring 1936", "Italy conquers Albania"),
        ("Summer 1936", "Italy demands Greece"),
    ]
    assert plan.assumes == ("Allies accept Ethiopia (Spring 1935)", "Allies accept Albania (Spring 1936)")


def test_an_unknown_fact_is_assumed_in_the_open():
    game = checker.load(FIXTURES / "gathering-storm.yaml")
    plan = game.plan("Germany demands Baltic States", seconds=AMPLE)
    assert (plan.turn, plan.steps[-1].facts) == ("Winter 1938", ("fact flags.Baltic States.Russia = 0",))
    assert "flags.Baltic States.Russia = 0 (Winter 1938)" in plan.assumes
    assert replayed(game, plan).turn == "Winter 1938"


def test_an_assumption_that_would_forbid_the_goal_is_planned_around():
    """Britain declares war early only if fully mobilized, and then no concession stops it."""
    opening = checker.load("gathering-storm")
    plan = opening.plan("Germany makes concessions to Britain", seconds=AMPLE)
    assert plan.turn == "Fall 1935"
    assert replayed(opening, plan).turn == "Fall 1935"


def test_the_pact_is_closed_for_good_once_the_baltic_states_fall(casus, write):
    game = write("game.yaml", BALTIC_STATES_TAKEN)
    ran = casus("plan", game, "Germany signs the Pact", "--seconds", AMPLE, "--format", "json")
    assert (ran.status, ran.json["reachable"], ran.json["steps"]) == (0, False, [])
    (violation,) = ran.json["violations"]
    assert violation["rule"] == "pact_after_baltic_states"
    assert "Baltic States" in violation["cite"]


@pytest.mark.parametrize(
    ("game", "move", "rule"),
    [
        ("gathering-storm", "Italy demands Austria", "not_a_target"),
        ("origins", "USA claims control of Poland", "control_objective"),
    ],
)
def test_a_move_that_no_position_allows(game, move, rule):
    plan = checker.load(game).plan(move, seconds=AMPLE)
    assert (plan.reachable, [each.rule for each in plan.violations]) == (False, [rule])


def test_a_ban_that_lapses_with_the_turn_closes_nothing():
    plan = checker.parse(BALTIC_STATES_TAKEN).plan("Germany demands Austria", seconds=AMPLE)
    assert (plan.reachable, plan.turn) == (True, "Fall 1935")


def test_a_search_out_of_time_says_so_and_claims_nothing():
    plan = checker.load("gathering-storm").plan("Italy demands Greece", seconds=0)
    assert (plan.reachable, plan.steps) == (None, ())
    assert "limit" in plan.gave_up
    assert [each.rule for each in plan.violations] == ["prerequisite"]


def test_a_busy_machine_finds_the_same_plan(monkeypatch):
    calm, clock = checker.load("gathering-storm").plan("Italy demands Greece"), time.monotonic
    monkeypatch.setattr("checker.proving.search.time", SimpleNamespace(monotonic=lambda: 10 * clock()))
    assert checker.load("gathering-storm").plan("Italy demands Greece") == calm and calm.reachable


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("gathering-storm", ["Allies research Anglo-French cooperation", "Italy conquers Albania",
            "Germany signs the Pact", "Germany defies the ultimatum over Austria", "Allies make concessions to Germany",
            "Allies back down over Danzig"]),
        ("origins", ["France attacks USA in Poland", "France rolls 3", "Britain claims understanding in Italy",
            "Germany claims control in Austria", "Russia and Germany share control in Poland"]),
        ("world-at-war", ["Russia names Sweden", "Japan rolls 2 for USJT", "USA mobilizes in Europe"]),
    ],
)  # fmt: skip
def test_each_kind_of_move_that_is_not_open_at_once_gets_a_plan(game, moves):
    opening = checker.load(game)
    assert [move for move in moves if not opening.plan(move).reachable] == []


def test_the_default_budget_finds_the_soonest_of_several_chains():
    plan = checker.load("gathering-storm").plan("Allies research Anglo-French cooperation")
    assert (plan.turn, plan.depends, plan.earliest) == ("Fall 1935", False, False)


def test_only_a_date_that_is_proved_earliest_stands_alone(casus):
    first_lines = [
        casus("plan", "gathering-storm", f"Germany demands {target}").out.splitlines()[0]
        for target in ("Rhineland", "Austria")
    ]
    assert first_lines[0] == "reachable  Germany demands Rhineland, in Spring 1935"
    assert first_lines[1].endswith("an earlier way is not ruled out")


def test_a_plan_that_counts_on_an_unknown_fact_says_so_first(casus):
    arguments = "world-at-war", "USA declares war on Germany"
    found = casus("plan", *arguments, "--format", "json").json
    assert (found["depends"], found["depends_on"]) == (True, ["war_threshold.USA.Germany"])
    assert casus("plan", *arguments).out.startswith("depends  USA declares war on Germany, on what the table has not")
    assert checker.load("world-at-war").ask("When can the US declare war on Germany?").summary.startswith("It depends")


def test_a_plan_says_what_waiting_alone_does():
    """RGT rises by 2 a turn. By Fall 1942 Japan has had to mobilize, or the turns could not have closed."""
    game = checker.parse(
        "game: world-at-war\nturns: [{turn: Fall 1939, facts: {war_threshold: {Russia: {Germany: 26}}}}]"
    )
    plan = game.plan("Russia declares war on Germany", seconds=0)
    assert (plan.by_waiting, plan.turn) == ("Fall 1942", "Fall 1942")
    assert [step.move for step in plan.steps] == ["Japan mobilizes", plan.move]
    assert replayed(game, plan).check().verdict == "legal"
