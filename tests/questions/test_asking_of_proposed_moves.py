"""The questions, on a sentence of half a million forms whose moves the rules propose."""

from itertools import permutations, product

import pytest

import checker
from checker.packs.sentences import MoveKind

TOWNS = ["Ash", "Birch", "Cedar", "Dale", *(f"{one}{other}ton" for one, other in product("EFGHJKLMNP", "aeiouyrl"))]
MANIFEST = f"""game: roads
calendar: {{turns: 4}}
types:
  power: [Red]
  town: [{", ".join(TOWNS)}]
  milestone: [Patrol, Visit]
players: power
moves:
  escort:
    slots: {{guard: town, origin: town, goal: town}}
    say: "{{guard}} escorts {{origin}} to {{goal}}"
    by: Red
    within: can_escort
facts:
  paved: {{kind: tracked, value: turn}}
  flooded: {{kind: tracked, value: turn}}
  visited: {{kind: tracked, value: turn}}
"""
RULES = """% rule: roads
% cite: 1
% text: Three towns are joined. So is Dale to Cedar once that road is paved, and Ash is cut off from Birch by a flood.
road(birch, cedar). road(cedar, ash).
road(ash, birch) :- not under_water.
road(cedar, dale) :- paved(_).
under_water :- flooded(Then), now(Now), Now <= Then + 1.
joined(One, Other) :- road(One, Other).
joined(One, Other) :- road(Other, One).

% rule: escort_by_road
% cite: 2
% text: A guard escorts a neighbor to a town that both are joined to.
% says: The guard and the traveller must both be joined to the goal.
can_escort(Guard, Origin, Goal) :- joined(Guard, Goal), joined(Origin, Goal), Guard != Origin.

% rule: roadworks
% cite: 3
% text: One escort paves the road to Dale, one floods a road for this turn and the next, and one visits Dale.
becomes(paved, Now) :- played(escort(ash, birch, cedar)), now(Now).
becomes(flooded, Now) :- played(escort(birch, ash, cedar)), now(Now).
becomes(visited, Now) :- played(escort(dale, ash, cedar)), now(Now).

% rule: milestones
% cite: 4
% text: A visit needs a patrol.
needs(visit, patrol).
attempt(patrol, escort(ash, birch, cedar)).
attempt(visit, escort(dale, ash, cedar)).
done(patrol, Then) :- paved(Then).
done(visit, Then) :- visited(Then).
"""
PAVING, FLOODING, VISITING = "Ash escorts Birch to Cedar", "Birch escorts Ash to Cedar", "Dale escorts Ash to Cedar"
WITH_DALE = {f"{one} escorts {other} to Cedar" for town in TOWNS[:2] for one, other in permutations((town, "Dale"))}
OVER_THE_FLOOD = {
    f"{one} escorts {other} to {goal}"
    for town, goal in permutations(TOWNS[:2])
    for one, other in permutations((town, "Cedar"))
}


@pytest.fixture
def game(write, tmp_path, monkeypatch):
    def lowest(kind, pattern, every=MoveKind.lowest):
        assert set(map(type, pattern)) == {str}, "the forms of the sentence were listed"
        return every(kind, pattern)

    monkeypatch.setattr(MoveKind, "lowest", lowest)
    write("roads/pack.yaml", MANIFEST)
    write("roads/rules.lp", RULES)
    return checker.load("roads", rules=tmp_path / "roads")


def test_why_cites_the_rule_that_proposes(game):
    legal = game.why(PAVING)
    assert (legal.verdict, [(each.cite, each.standing) for each in legal.rules]) == ("legal", [("2", "met")])
    (broken,) = game.why(VISITING).rules
    assert (broken.cite, broken.standing, [each.fact for each in broken.facts]) == ("2", "broken", ["paved"])


def test_so_does_a_reply(game, casus):
    ran = casus("check", "roads", "-", "--rules", "roads", "--format", "reply", stdin=f"Turn 1\n{PAVING}\n")
    assert "Checked against: 2; 3." in ran.out


def test_a_new_road_opens_the_moves_that_use_it(game):
    assert {each.move for each in game.what_if([PAVING]).opens} == WITH_DALE
    found = game.effects(PAVING)
    assert (set(found.opens), found.closes) == (WITH_DALE, ())
    assert [(each.cite, each.turn, each.through) for each in found.lifts] == [("2", "1", None)]


def test_a_flood_closes_them_while_it_lasts(game):
    assert {(each.move, each.through) for each in game.what_if([FLOODING]).closes} == {*product(OVER_THE_FLOOD, "2")}
    found = game.effects(FLOODING)
    assert (found.opens, set(found.closes)) == ((), OVER_THE_FLOOD)
    assert [(each.cite, each.turn, each.through) for each in found.sets] == [("2", "1", "2")]


def test_a_plan_builds_the_road_that_it_needs(game):
    assert [each.move for each in game.plan(VISITING).steps] == [PAVING, VISITING]
    never = game.plan("Ash escorts Birch to Eaton")
    assert (never.reachable, [each.cite for each in never.violations]) == (False, ["2"])


def test_the_graph_and_the_rules(game, casus):
    assert {each.name: each.standing for each in game.graph().nodes} == {"Patrol": "open", "Visit": "waiting"}
    assert [each.cite for each in game.rules("escorts neighbor").rules] == ["2"]
    assert "`GUARD escorts ORIGIN to GOAL`" in casus("rules", "roads", "--rules", "roads", "--format", "markdown").out
