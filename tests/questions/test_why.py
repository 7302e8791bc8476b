"""`why`, for moves and for facts. The figures come from the games' charts."""

from pathlib import Path

import pytest

import checker
from checker.answers.kinds import outline_of
from checker.answers.terminal import terminal_text, without_colour

FIXTURES = Path(__file__).parents[2] / "fixtures"
STORM, WAR, ORIGINS = "gathering-storm", "world-at-war", "origins"
ITALY = """game: gathering-storm
turns:
  - turn: Spring 1935
    moves:
      - Italy demands Ethiopia
      - Allies accept Ethiopia
  - turn: Spring 1936
    moves:
      - Germany demands Rhineland
      - Allies accept Rhineland
  - turn: Summer 1936
    moves:
      - Germany demands Austria
      - Allies accept Austria
"""
SKIRMISH = """game: origins
turns:
  - turn: 1
    moves:
      - USA places 2 in Poland
      - France places 4 in Austria
      - Britain places 8 in France
      - Britain claims understanding in France
      - Russia places 6 in Romania
      - Germany places 12 in Austria
"""


def as_text(answer, source=STORM):
    return without_colour(terminal_text(outline_of(answer, checker.load(source))))


def game(source):
    return checker.parse(source) if "\n" in source else checker.load(source)


def traced(facts):
    return {each.fact: (each.value, each.turn, each.cause, each.line) for each in facts}


def standing(answer, wanted):
    return [rule for rule in answer.rules if rule.standing == wanted]


def test_a_legal_move_shows_what_permits_it():
    answer = game(ITALY).why("Italy demands Albania")
    assert (answer.verdict, {rule.standing for rule in answer.rules}) == ("legal", {"met"})
    assert "26.11A" in [rule.cite for rule in answer.rules]
    assert traced(fact for rule in answer.rules for fact in rule.facts)["taken.Ethiopia"][0] == "Winter 1935"


def test_an_illegal_move_is_traced_down_its_whole_chain():
    answer = game(ITALY).why("Italy invades Greece")
    assert (answer.move, answer.verdict) == ("Italy demands Greece", "illegal")
    assert [rule.cite for rule in answer.rules] == ["Aggression effects: Albania"]
    assert [(link.step, link.turn, link.move, link.verdict) for link in answer.chain] == [
        ("Ethiopia", "Winter 1935", None, None),
        ("Albania", None, "Italy demands Albania", "legal"),
        ("Greece", None, None, None),
    ]
    (fall,) = answer.chain[0].facts
    assert fall.because.cite == "29.32"
    assert traced(fall.because.facts)["attacked.Ethiopia"] == (
        "Spring 1935",
        "Spring 1935",
        "Allies accept Ethiopia",
        6,
    )
    assert "Chain: Ethiopia (done, Winter 1935) -> Albania -> Greece" in as_text(answer)


def test_a_broken_rule_names_its_ruling_and_the_move_behind_it():
    (rule,) = standing(game(ITALY).why("Germany declares war on the Allies"), "broken")
    assert (rule.cite, rule.rulings) == ("26.12A", ("war_after_aggression: forbidden",))
    assert traced(rule.facts)["has_demanded.Germany"][1:] == ("Summer 1936", "Germany demands Austria", 13)


def test_a_reading_is_marked_and_a_printed_rule_is_not():
    text = as_text(game(STORM).why("Germany signs the Pact"))
    assert "our reading" in text
    assert "Our readings, where the sources are silent:" in text
    assert "reading" not in as_text(game(STORM).why("Italy declares war on Britain"))


@pytest.mark.parametrize(
    ("source", "move", "conditions"),
    [
        (
            STORM,
            "Britain declares war on Germany",
            ("fully_mobilized.Britain is yes", "war_threshold_met.Britain.Germany is yes"),
        ),
        (STORM, "Russia mobilizes a civilian factory", ("russian_cohesion is full",)),
        (STORM, "France places a military counter in Spain", ("support.France is 1 or more",)),
        # The automatic point, and one for two Allied powers at war with Germany.
        (WAR, "Russia mobilizes", ("next_mobilization_at.RGT is 2 or less",)),
        (WAR, "USA declares war on Japan", ("war_threshold.USA.Japan is 1 or less",)),
    ],
)
def test_depends_gives_lines_that_settle_it(source, move, conditions):
    opening = game(source)
    answer = opening.why(move)
    (way,) = answer.ways
    assert (answer.verdict, way.conditions) == ("depends", conditions)
    assert opening.check("\n".join([answer.turn, *way.lines, move])).verdict == "legal"
    record = f"game: {source}\nturns:\n  - {{turn: {answer.turn}, facts: {way.yaml}, moves: [{move}]}}"
    assert checker.parse(record).check().verdict == "legal"
    pasted = as_text(answer, source).split("true value")[1].split("\n\n")[0].splitlines()[1:]
    assert opening.check("\n".join([answer.turn, *pasted, move])).verdict == "legal"


def test_a_war_is_a_link_in_a_chain():
    answer = game(WAR).why("Russia names Sweden")
    assert (answer.verdict, answer.chain[0].step, answer.chain[0].done) == ("illegal", "Russo-German war", False)
    at_war = game("game: world-at-war\nturns: [{turn: Fall 1939, moves: [Germany declares war on Russia]}]")
    answer = at_war.why("Russia names Sweden")
    assert answer.verdict == "legal"
    assert [each.cause for each in answer.chain[0].facts] == ["Germany declares war on Russia"]


def test_an_attack_shows_its_odds_and_chances():
    answer = game(SKIRMISH).why("Germany attacks France in Austria")
    assert "3-1" in answer.notes[0]
    assert [(each.faces, each.out_of) for each in answer.outcomes] == [((1, 2, 3), 6), ((4, 5), 6), ((6,), 6)]


@pytest.mark.parametrize("name", [STORM, WAR, ORIGINS])
def test_why_agrees_with_moves_and_says_why_not(name):
    played = checker.load(FIXTURES / f"{name}.yaml")
    listed = played.moves(everything=True).moves
    for each in listed[:: len(listed) // 12]:
        answer = played.why(each.move)
        assert answer.verdict == each.verdict
        assert bool(standing(answer, "broken")) == (each.verdict == "illegal")
        assert bool(answer.ways) == (each.verdict == "depends")


def test_a_figure_has_parts_with_causes_and_ends():
    answer = game(ITALY).why("aggression_support.UK", "Fall 1936")
    assert (answer.fact, answer.value) == ("aggression_support.Britain", 2)
    assert [(part.amount, part.lapses) for part in answer.parts] == [(1, "Spring 1937"), (1, None)]
    assert "Austria" in answer.parts[0].cite
    assert all("Allies accept Austria" in [each.cause for each in part.grounds.facts] for part in answer.parts)
    assert "lapses in Spring 1937" in as_text(answer)


def test_parts_still_to_come_are_not_counted():
    answer = game(ITALY).why("aggression_support.Italy", "Spring 1935")
    assert (answer.value, answer.parts) == (0, ())
    assert [(part.amount, part.begins, part.lapses) for part in answer.coming] == [(1, "Spring 1936", None)]


def test_a_level_is_what_was_carried_and_this_turns_rows():
    record = "game: world-at-war\nturns: [{turn: Winter 1939, moves: [Axis captures Paris]}]"
    answer = game(record).why("tension.USAT")
    assert (answer.value, sorted(part.amount for part in answer.parts)) == (6, [1, 1, 2, 2])
    (paris,) = (part for part in answer.parts if part.cite == "U.S.-Axis Tension Record, note 6")
    assert (paris.amount, paris.lapses) == (2, None)
    assert "Axis captures Paris" in [each.cause for each in paris.grounds.facts]


def test_a_score_is_the_objectives_met():
    played = game(SKIRMISH)
    (part,) = played.why("score.Britain").parts
    assert (part.amount, [each.line for each in part.grounds.facts]) == (6, [8])
    # All 25 but the 2 for no understanding in France.
    assert played.why("score.USA").value == sum(part.amount for part in played.why("score.USA").parts) == 23


def test_a_path_may_leave_keys_open():
    assert game(SKIRMISH).why("pfs.Austria").value == {"Austria": {"France": 4, "Germany": 12}}
    assert game(SKIRMISH).why("pfs.*.France").value == {"Austria": {"France": 4}}


def test_an_unknown_fact_says_how_to_state_it(casus):
    assert "Russia has ___ flags in Poland" in casus("why", STORM, "flags.Poland.Russia").out


def test_an_illegal_move_is_still_an_answer(casus):
    ran = casus("why", STORM, "Italy demands Greece", "--format", "json")
    assert (ran.status, ran.json["verdict"]) == (0, "illegal")


@pytest.mark.parametrize(
    ("subject", "advice"),
    [
        ("Italy invades Grece", "Italy demands Greece"),
        ("suport", '"support"'),
        ("aggression_support.Britian", '"Britain"'),
        ("who is ahead", "casus ask"),
    ],
)
def test_a_near_miss_is_refused_with_advice(casus, subject, advice):
    ran = casus("why", STORM, subject)
    assert (ran.status, ran.out) == (2, "")
    assert advice in ran.err


ITALIAN_WARS = """
game: gathering-storm
turns:
  - {turn: Spring 1935, moves: [Germany demands Rhineland, Italy demands Ethiopia]}
  - {turn: Spring 1936, moves: [Italy demands Albania, Italy conquers Albania]}
  - {turn: Summer 1936, moves: [Italy demands Greece]}
  - {turn: Fall 1936, facts: {war_threshold_met: {Germany: {Allies: yes}}}, moves: [Germany declares war on the Allies]}
"""
BALKANS = "game: world-at-war\nturns: [{turn: Fall 1939, moves: [Axis enters Hungary, Russia enters Turkey]}]"


@pytest.mark.parametrize(
    ("game", "fact", "cite"),
    [
        (ITALIAN_WARS, "taken.Rhineland", "29.21"),
        (ITALIAN_WARS, "taken.Ethiopia", "29.32"),
        (ITALIAN_WARS, "taken.Albania", "29.31"),
        (BALKANS, "axis_in_balkans", "Russo-German Tension Record, note 3"),
        (BALKANS, "russia_in_balkans", "Russo-German Tension Record, note 6"),
        (BALKANS, "at_war.Japan.China", "57.11, 2.11"),
    ],
)
def test_a_fact_cites_the_rule_that_set_it(casus, write, game, fact, cite):
    assert checker.parse(game).why(fact).source.because.cite == cite
    assert cite in casus("why", write("g.yaml", game), fact).out


@pytest.mark.parametrize("name", ["gathering-storm", "world-at-war", "origins"])
def test_every_stored_fact_that_the_table_did_not_state_has_a_rule_behind_it(name):
    game = checker.load(Path(__file__).parents[2] / "fixtures" / f"{name}.yaml")
    stored = (each for each in game.manifest.facts.values() if each.kind != "derived" and not each.internal)
    answers = [one for why in (game.why(each.name) for each in stored) for one in why.each or [why]]
    sources = [each.source for each in answers if each.source and each.source.turn]
    assert sources and [each for each in sources if not each.because and "report" not in each.cause] == []


def test_an_unfinished_attack_is_carried_into_the_next_game_and_said(casus, write):
    out = casus("new", "world-at-war", "war.yaml", "--after", write("storm.yaml", ITALIAN_WARS)).out
    assert "Italy had attacked Greece but not conquered it" in out and "Make concessions to Germany" in out
    assert checker.load("war.yaml").state().facts["at_war"]["Italy"] == {"Greece": True}


@pytest.mark.parametrize("name", ["gathering-storm", "world-at-war", "origins"])
def test_a_figure_can_be_named_as_it_is_printed(name):
    game = checker.load(name)
    words, families = game.manifest.fact_words, (each for each in game.manifest.facts.values() if not each.internal)
    paths = [family.path(family.instances[len(family.instances) // 3]) for family in families]
    assert [game.why(words.named(path)).fact for path in paths] == paths
