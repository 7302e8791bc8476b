"""`what-if`: later turns, moves opened and closed, and dice. The figures come from the games' charts."""

import pytest

import checker
from checker.answers.kinds import outline_of
from checker.answers.terminal import terminal_text, without_colour

STORM, WAR, ORIGINS = "gathering-storm", "world-at-war", "origins"
RHINELAND = "game: gathering-storm\nstart: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}"


def as_text(answer, game=STORM):
    return without_colour(terminal_text(outline_of(answer, checker.load(game))))


def so_far(answer, fact):
    return [(each.turn, each.before, each.after) for each in answer.changes if each.fact == fact]


def shifted(shifts):
    return {each.move: (each.turn, each.through) for each in shifts}


@pytest.fixture(scope="module")
def anschluss():
    return checker.parse(RHINELAND).what_if(["Germany demands Austria"])


def test_effects_come_in_their_turns_and_lapse(anschluss):
    assert so_far(anschluss, "activity_counters.France") == [("Spring 1938", 0, 1)]
    assert so_far(anschluss, "eai") == [("Summer 1938", 0, 1)]
    assert so_far(anschluss, "extra_events.Germany") == [("Summer 1938", 0, 1), ("Winter 1938", 0, 0)]
    assert so_far(anschluss, "aggression_support.Britain") == [("Summer 1938", 0, 2), ("Winter 1938", 0, 1)]
    assert so_far(anschluss, "aggression_support.Russia") == []


def test_an_effect_is_cited_and_a_presumed_answer_is_told(anschluss):
    (eai,) = (each for each in anschluss.changes if each.fact == "eai")
    assert [(part.amount, "23.21A" in part.cite) for part in eai.parts] == [(1, True)]
    assert "Allies accept Austria" in " ".join(anschluss.results[0].notes)


def test_moves_open_and_close_for_everyone(anschluss):
    opens, closes = shifted(anschluss.opens), shifted(anschluss.closes)
    assert opens["Allies threaten war over Austria"] == ("Spring 1938", "Spring 1938")
    assert opens["Allies research Anglo-French cooperation"] == ("Summer 1938", None)
    assert closes["Germany demands Poland"] == ("Spring 1938", "Spring 1938")
    assert closes["Britain declares war on Germany"] == ("Spring 1938", "Spring 1938")
    assert closes["Russia places a diplomatic counter in Austria"][1] is None
    assert {"Italy demands Ethiopia", "Russia declares war on Germany"}.isdisjoint({*opens, *closes})


def test_what_opens_and_closes_now_is_what_moves_would_list():
    before = checker.parse(RHINELAND)
    after = checker.parse(f"{RHINELAND}\nturns: [{{turn: Spring 1938, moves: [Germany demands Danzig]}}]")
    old, new = ({each.move for each in game.moves().moves} for game in (before, after))
    answer = before.what_if(["Germany demands Danzig"])
    now = [each for each in (*answer.opens, *answer.closes) if each.turn == "Spring 1938"]
    assert {each.move for each in now if each.before == "illegal"} == new - old > {"Germany signs the Pact"}
    assert {each.move for each in now if each.after == "illegal"} == old - new - {"Germany demands Danzig"}


def test_a_slow_conquest_reaches_four_turns_ahead():
    answer = checker.load(STORM).what_if(["Italy demands Ethiopia"])
    assert so_far(answer, "taken.Ethiopia") == [("Winter 1935", None, "Winter 1935")]
    assert so_far(answer, "aggression_support.Italy") == [("Spring 1936", 0, 1)]
    assert shifted(answer.opens)["Italy demands Albania"] == ("Spring 1936", None)


def test_several_moves_are_played_in_order():
    game = checker.parse(RHINELAND)
    alone, signed = (game.what_if(["Germany demands Poland", *more]) for more in ([], ["Germany signs the Pact"]))
    assert so_far(alone, "purge_increase") == [("Spring 1938", 0, 7)]
    assert so_far(alone, "polish_satellite") != so_far(signed, "polish_satellite") == []
    assert so_far(signed, "aggression_support.Russia") == [("Summer 1938", 0, 3)]


def test_an_illegal_move_changes_nothing(casus):
    ran = casus("what-if", STORM, "Italy demands Austria")
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "An illegal move changes nothing.")


def test_a_move_that_comes_too_soon_is_also_supposed():
    answer = checker.load(STORM).what_if(["Germany demands Austria"])
    assert (answer.verdict, answer.changes, answer.opens) == ("illegal", (), ())
    assert so_far(answer.supposed, "eai") == [("Summer 1935", 0, 1)]
    assert "Were the missing prerequisite waived:" in as_text(answer)
    begun = checker.parse("game: gathering-storm\nturns: [{turn: Spring 1935, moves: [Germany demands Rhineland]}]")
    answer = begun.what_if(["Germany demands Austria"])
    assert (answer.verdict, answer.supposed.verdict, answer.supposed.turn) == ("illegal", "legal", "Summer 1935")


def test_an_event_counts_once_on_each_track():
    answer = checker.load(WAR).what_if(["Axis captures Paris"])
    assert [so_far(answer, f"tension.{track}") for track in ("RGT", "USAT", "USJT")] == [
        [("Fall 1939", 2, 4)],
        [("Fall 1939", 2, 4)],
        [("Fall 1939", 1, 3)],
    ]


def test_a_status_counts_again_every_turn():
    answer = checker.load(WAR).what_if(["Axis enters Hungary"])
    assert so_far(answer, "tension.RGT") == [("Fall 1939", 2, 5), ("Winter 1939", 4, 8), ("Spring 1940", 6, 11)]


def test_a_war_opens_diplomacy():
    answer = checker.load(WAR).what_if(["Germany declares war on Russia"])
    assert {"Russia names Sweden", "Russia names Yugoslavia"} <= shifted(answer.opens).keys()
    assert "Russia declares war on Germany" in shifted(answer.closes)


def test_a_duty_is_announced():
    answer = checker.load(WAR).what_if(["Japan declares war on Britain"])
    assert so_far(answer, "tension.USJT")[0] == ("Fall 1939", 1, 20)
    assert [(duty.turn, duty.violation.cite) for duty in answer.duties] == [("Fall 1939", "36.11C")]


@pytest.mark.parametrize(
    ("attackers", "column"), [(2, "DX--AA"), (5, "DXXX--"), (6, "DDDXX-"), (8, "DDDDXX"), (12, "DDDDDX")]
)
def test_each_roll_with_its_chance(attackers, column):
    others = ["USA places 2 in Austria", "France places 4 in Italy", "Britain places 8 in Italy"]
    others += ["Russia places 6 in Italy", f"Germany places {attackers} in Austria"]
    others += [f"Germany places {12 - attackers} in Poland"] * (attackers < 12)
    answer = checker.load(ORIGINS).what_if([*others, "Germany attacks USA in Austria"])
    left = {
        "D": {"pfs.Austria.USA": 0},
        "A": {"pfs.Austria.Germany": 0},
        "X": {"pfs.Austria.USA": 0, "pfs.Austria.Germany": attackers - 2},
        "-": {},
    }
    assert sorted(face for each in answer.outcomes for face in each.faces) == [1, 2, 3, 4, 5, 6]
    for each in answer.outcomes:
        (result,) = {column[face - 1] for face in each.faces}
        assert each.chance == pytest.approx(column.count(result) / 6, abs=1e-4)
        assert {change.fact: change.after for change in each.changes} == left[result]


def test_odds_are_given_for_an_attack_that_must_wait():
    start = "game: origins\nstart: {turn: 2, facts: {pfs: {Austria: {France: 2, Germany: 4}}}}"
    answer = checker.parse(start).what_if(["Germany attacks France in Austria"])
    assert (answer.verdict, [each.faces for each in answer.outcomes]) == ("illegal", [(1,), (2, 3, 4), (5, 6)])
    assert "Were it allowed, the die would bring:" in as_text(answer, ORIGINS)


def test_a_claim_changes_a_rivals_score():
    start = "game: origins\nstart: {turn: 2, facts: {pfs: {Austria: {Germany: 6}}}}"
    placed = (
        f"{who} places {pfs} in Italy" for who, pfs in [("USA", 4), ("France", 6), ("Britain", 10), ("Russia", 8)]
    )
    answer = checker.parse(start).what_if([*placed, "Germany places 16 in Italy", "Germany claims control in Austria"])
    assert (so_far(answer, "score.Germany"), so_far(answer, "score.USA")) == ([("2", 0, 4)], [("2", 25, 23)])


def test_the_game_is_left_as_it_was():
    game = checker.load(WAR)
    before = game.state().to_json()
    game.what_if(["Axis captures Paris"])
    assert game.state().to_json() == before
