"""`ask`: a direct answer is right, and any other question gets cards that hold its answer."""

import doctest
import json
import re
import shlex
from functools import cache
from pathlib import Path

import pytest

import checker
from checker.asking.suggestions import suggestions

FIXTURES = Path(__file__).parents[2] / "fixtures"
STORM, WAR, ORIGINS = "gathering-storm", "world-at-war", "origins"
PAGE = (FIXTURES.parent / "docs" / "questions.md").read_text("utf-8")


@cache
def game(name):
    return checker.load(FIXTURES / name if "." in name else name)


def card(name, question, wanted):
    answer = game(name).ask(question)
    assert (answer.direct, answer.verdict, answer.understood_as) == (False, None, None)
    (found,) = (each for each in answer.cards if each.id == wanted)
    return " ".join(f"{found.title} {found.text}".split())


@pytest.mark.parametrize(
    ("record", "question", "said"),
    [
        (STORM, "What does Poland give?", r"Victory points \(Germany\): \+1.*Victory points \(Germany\): \+3"),
        (f"{STORM}.yaml", "What do I get for taking the Sudetenland?", r"Victory points \(Germany\): \+1"),
        (STORM, "How would annexing Austria affect the EAI?", r"^The EAI: \+1 from Fall 1935"),
        (STORM, "Home from holiday. Can Germnay reoccupy the Rhineland?", "^Yes "),
        (STORM, "Can Italy invade Ethiopia next turn?", "^Yes, if nothing more is played"),
        (f"{STORM}.yaml", "When was Austria taken?", "^Austria was taken in Spring 1937"),
        (WAR, "If the Axis spends 38 BRPs on offensives, how much does USAT go up?", r"^USAT: \+3 "),
        (WAR, "When can the US declare war on Germany?", "^It depends (?!.*guess)"),
        (f"{WAR}.yaml", "Has Paris fallen?", "^Yes"),
        (WAR, "Has Paris fallen?", "^No"),
        # The track opens at 0 and gains 2 a turn, so its 25th turn brings 50.
        (WAR, "When will USAT reach 50?", "^If nothing more is played: Fall 1945"),
        (f"{WAR}.yaml", "What was USAT at the end of 1941?", r"^USAT is 54 \(Winter 1941"),
        (ORIGINS, "What does X mean?", "exchange"),
        (ORIGINS, "How many PFs does Russia still have to place?", "^Russia has 6 PFs left"),
        (ORIGINS, "How many PFs has Russia placed?", "^Russia has placed 0 "),
        (f"{ORIGINS}.yaml", "Who won?", "^(?!.*(USA|France|Britain|Russia) is a winner).*Germany is a winner"),
        (f"{ORIGINS}.yaml", "Who is ahead?", "^In the lead: Germany's score is 20"),
        (f"{ORIGINS}.yaml", "Who controls Austria?", "Germany holds control of Austria"),
    ],
    ids=lambda each: each[:25],
)
def test_a_direct_answer_leads_and_is_to_the_question_asked(record, question, said):
    answer = game(record).ask(question)
    assert answer.direct and not answer.cards and re.search(said, answer.summary), answer.summary


@pytest.mark.parametrize(
    ("record", "question", "wanted", "said"),
    [
        (STORM, "Does the Sudetenland raise the EAI?", "move:demand", "^Germany demands Sudetenland(?!.*EAI)"),
        (f"{STORM}.yaml", "Does the Sudetenland raise the EAI?", "rule:eai_aggression", "Austria, Czechoslovakia"),
        (f"{STORM}.yaml", "Did the Anschluss come with a free factory?", "move:demand", r"factories \(military\): \+1"),
        (STORM, "Which pays Italy more VPs, Greece or Yugoslavia?", "chart:points", r"Greece \[2\] Yugoslavia \[3\]"),
        (STORM, "If Italy has taken Albania, can it invade Greece?", "move:demand", "Ethiopia -> Albania -> Greece"),
        (
            f"{STORM}.yaml",
            "Does Germany have a trade pact with Austria?",
            "figure:trade_pacts",
            "Austria belongs to Germ",
        ),
        (f"{STORM}.yaml", "Can Germany attack Poland next year?", "move:demand", "whether it is legal in Winter 1938"),
        (f"{STORM}.yaml", "What moves has Germany played?", "record", r"Germany demands Austria \(Spring 1937\)"),
        (STORM, "Is it smart for Italy to invade Greece?", "move:demand", "illegal Italy demands Greece"),
        (WAR, "Can Russia name Sweden before war with Germany?", "move:name", "illegal Russia names Sweden"),
        (STORM, "Can Germany attack Russia?", "move:declare", "illegal Germany declares war on Russia"),
        (WAR, "What happens if Germany invades Norway?", "move:declare", r"Tension change \(USAT\): \+1"),
        (
            WAR,
            "Germany has two DPs in Hungary. Can it put 2 into Rumania?",
            "move:place_dps",
            "^Germany places 2 DPs in Rum",
        ),
        (WAR, "Germany DoWs Denmark, Norway and Holland: USAT?", "move:declare", "Not shown.* Netherlands"),
        (WAR, "What does an oil embargo do?", "rule:oil_embargo", "USJT rises by 1"),
        (WAR, "How many mobilizations does Japan have left?", "figure:mobilizations", "Japan has made 1 "),
        (f"{WAR}.yaml", "When will USAT reach 50?", "figure:tension", "Summer 1941 38 46 23 Fall 1941 45 51 30"),
        (
            ORIGINS,
            "Which areas does Russia score for?",
            "chart:historical_objectives",
            r"Baltic States NC 4.* \[C \d\]",
        ),
        (ORIGINS, "How many PFs does Germany get over the whole game?", "chart:historical_allotments", "Total .* 132 "),
        (ORIGINS, "How many PFs does Britain get in the Crusade?", "chart:crusade_allotments", "Anti-Bolshevik"),
        (ORIGINS, "I attack with 9 against 4 and roll a 1. What happens?", "move:attack", "2-1.* on 1: Defender elim"),
        (ORIGINS, "What does a 4 bring at 2-1?", "chart:conflict_table", r"^[^[]*\[exchange\][^[]*$"),
        (
            ORIGINS,
            "How many more PFs does France need for an understanding in Italy?",
            "move:claim_understanding",
            "5 PFs",
        ),
        (f"{ORIGINS}.yaml", "How far is Russia behind?", "figure:score", r"Germany 20 .* Russia \[16\] USA 0 Total 69"),
        (f"{ORIGINS}.yaml", "What is the most Russia can still score?", "chart:historical_objectives", "Total 25 25"),
    ],
    ids=lambda each: each[:25],
)
def test_a_card_holds_the_answer_for_the_names_in_the_question(record, question, wanted, said):
    assert re.search(said, card(record, question, wanted)), card(record, question, wanted)


@pytest.mark.parametrize(
    ("name", "question"),
    [
        (STORM, "What is the EAI in Turkey?"),
        (STORM, "Can Germany demand the Rhineland 3 times?"),
        (STORM, "What is the EAI, ignoring the Pact?"),
        (STORM, "Can Germany not demand the Rhineland?"),
        (STORM, "Can Germany demand the Rhineland and Greece?"),
        (STORM, "Can Germany demand Australia?"),
        (STORM, "Can Germany place a second diplomatic counter in Spain?"),
        (STORM, "Germany has taken the Rhineland. Can Germany demand Austria?"),
        (STORM, "Pretend that some years have gone by. Can Germany demand Austria?"),
        (STORM, "Is Britain at war with Germany?"),
        (STORM, "What is Russia's purge level?"),
        (STORM, "Which German targets are there for the taking?"),
        (WAR, "There is an oil embargo. What is USJT?"),
        (WAR, "What happens when the Axis spends BRPs on offensives?"),
        (WAR, "Who is at war with Italy?"),
        (WAR, "What was USAT in 1939?"),
        (WAR, "What will USAT be?"),
        (WAR, "Is Poland conquered?"),
        (f"{WAR}.yaml", "How many times did Japan mobilize in Summer 1942?"),
        (f"{STORM}.yaml", "How many VPs has Germany earned this turn?"),
        (f"{STORM}.yaml", "What was Germany's support level in Spring 1937?"),
        (f"{STORM}.yaml", "Can Germany take the Rhineland in Summer 1935?"),
        (ORIGINS, "Can France place 3 in Austria next turn?"),
        (WAR, "What is the USA's threshold for war on Germany?"),
        (ORIGINS, "Can Germany attack France in Poland at 3:1?"),
        (ORIGINS, "Can France be attacked in Austria?"),
        (ORIGINS, "Can Germany take Poland?"),
        (ORIGINS, "Can I place 2 in Poland?"),
        (ORIGINS, "How many points is Germany behind?"),
    ],
)
def test_what_is_not_wholly_read_gets_cards(name, question):
    answer = game(name).ask(question)
    assert not answer.direct and 0 < len(answer.cards) <= 6


TABLE = re.findall(r"(?m)^\| (\w.*\?) \| `(.*)` \|$", PAGE)


@pytest.mark.parametrize(("question", "command"), TABLE)
def test_an_answer_is_that_of_the_command_it_names(casus, question, command):
    asked = casus("ask", STORM, question, "--format", "json").json
    name, *arguments = shlex.split(command)
    assert (asked["understood_as"], asked["direct"], asked["cards"]) == (command, True, [])
    if "before" not in question:
        own = casus(name, STORM, *arguments, "--format", "json").json
        own.pop("not_checked", None)  # For `ask`, that key means a question that is left out.
        assert asked.items() >= own.items()
    assert f"\nUnderstood as: {command}\n" in casus("ask", STORM, question).out


@pytest.mark.parametrize("question", [question for question, _ in TABLE])
def test_one_word_left_over_means_cards(question):
    said = question.removesuffix("?").split()
    for at in range(len(said) + 1):
        spoilt = " ".join([*said[:at], "zorp", *said[at:]]) + "?"
        assert not game(STORM).ask(spoilt).direct, spoilt


@pytest.mark.parametrize(
    ("name", "question"),
    [
        (f"{STORM}.yaml", "When did the Pact come, and does resistance or support matter for Poland?"),
        (f"{WAR}.yaml", "Which moves are open to Japan, and what does effective tension mean for joint declarations?"),
        (f"{ORIGINS}.yaml", "How many turns does the game last, and what is Poland worth?"),
    ],
)
def test_each_card_names_a_command_that_runs(casus, name, question):
    asked = casus("ask", FIXTURES / name, question, "--format", "json")
    assert (asked.status, asked.json["summary"]) == (0, " ".join(f"{each['title']}." for each in asked.json["cards"]))
    for each in asked.json["cards"]:
        assert each.keys() == {"id", "title", "text", "command"} and each["text"]
        command, *arguments = shlex.split(each["command"])
        ran = casus(command, FIXTURES / name, *arguments)
        assert ran.status == 0 and "No encoded rule matches" not in ran.out, each["command"]


def test_a_list_of_moves_holds_only_those_asked_for():
    listed = game(WAR).ask("Where can Russia place DPs?").answer.moves
    starred = ("Bulgaria", "Finland", "Greece", "Hungary", "Rumania", "Sweden", "Turkey", "Ukraine", "Yugoslavia")
    assert [each.move for each in listed] == [f"Russia places 1 DP in {each}" for each in (*starred, "Intelligence")]


@pytest.mark.parametrize(
    "question", ["", "?", "'s", "why " * 100, "if and then", "in", "I am", "\x1b[2J", "1 2 3", '" OR * NEAR(', "zorp"]
)
def test_what_is_near_no_card_is_bad_input(casus, question):
    ran = casus("ask", STORM, question)
    assert (ran.status, "\x1b" in ran.err) == (2, False)


@pytest.mark.parametrize(("command", "printed"), re.findall(r"(?s)```console\n\$ casus (.*?)\n(.*?)```", PAGE))
def test_the_examples_in_the_manual(casus, monkeypatch, command, printed):
    monkeypatch.chdir(FIXTURES.parent)
    out = casus(*shlex.split(command)).out
    assert doctest.OutputChecker().check_output(printed, out, doctest.ELLIPSIS), out


def test_a_seat_that_says_i_asks_about_itself(casus):
    ran = casus("ask", ORIGINS, "What do I need to take control of Austria?", "--as", "Britain", "--format", "json")
    assert ran.json["understood_as"] == 'why "Britain claims control in Austria"'


def test_a_legal_move_and_a_placed_figure_cite_no_rule_of_another_move():
    played = checker.parse("{game: origins, turns: [{turn: 1, moves: [USA places 1 in Austria]}]}")
    for question in ("Can the USA place 1 in Poland?", "How many PFs does the USA have in Austria?"):
        assert played.ask(question).direct and "Conflict" not in played.ask(question).summary


def parsed(name, *turns):
    return checker.parse(json.dumps({"game": name, "turns": turns}))


def test_what_rests_on_an_answer_still_to_come_is_a_condition():
    crisis = parsed(STORM, {"turn": "Spring 1935", "from": "Axis", "moves": ["Germany demands Rhineland"]})
    condition = 'f the answer is "Allies accept Rhineland"'
    assert crisis.ask("How many VPs does Germany have?").summary.startswith(f"I{condition}")
    assert condition in crisis.ask("Has Germany taken the Rhineland?").cards[0].title
    assert "Victory points (Germany): +1" in crisis.ask("What happens if we accept?", asker="Allies").summary
    assert "What happens if Allies threaten war over Rhineland?" in suggestions(crisis, "rhine", "Allies")


def test_a_card_gives_the_chances_of_the_die_that_is_awaited():
    moves = ["USA places 2 in Poland", "France places 4 in Poland", "France attacks USA in Poland"]
    cards = parsed(ORIGINS, {"turn": 1, "moves": moves}).ask("What are the odds of the attack in Poland?").cards
    assert "3/6 (50%), on 2, 3, 4:  Exchange" in next(each.text for each in cards if each.id == "move:attack")


def test_a_verdict_on_a_rival_says_that_secrets_may_bear_on_it():
    view = parsed(WAR, {"turn": "Fall 1939", "from": "Axis", "moves": ["Germany places 3 DPs in Spain"]}).seen_by(
        "Britain"
    )
    assert view.ask("Can Germany place 1 DP in Turkey?").summary.startswith("Yes, but for any moves that are secret")
    assert view.ask("Can Britain place 1 DP in Turkey?").summary.startswith("Yes (")


def test_a_secret_is_no_number_on_a_card():
    view = parsed(WAR, {"turn": "Fall 1939", "from": "Axis", "moves": ["Germany places 2 DPs in Spain"]}).seen_by(
        "Britain"
    )
    cards = {each.id: each.text for each in view.ask("DPs left for Germany and Britain, together?").cards}
    assert re.search(r"Germany +\[secret\]", cards["figure:dps_left"]) and "Total" not in cards["figure:dps_left"]
    assert not view.ask("Who has the most DPs left?").direct


@pytest.mark.parametrize(
    ("name", "typed", "wanted"),
    [
        (STORM, "ital gree", "Italy demands Greece: is that legal?"),
        (STORM, "what happens if germany takes the rhi", "What happens if Germany demands Rhineland?"),
        (STORM, "french supp", "What is France's support from aggressions?"),
        (f"{WAR}.yaml", "USA", "What can USA do?"),
        (f"{WAR}.yaml", "france surr", "Is it true that France has surrendered?"),
        (WAR, "usat", "What is USAT?"),
        (ORIGINS, "usa place 2 pol", "USA places 2 in Poland: is that legal?"),
        (ORIGINS, "", "Whose move is it?"),
    ],
)
def test_suggestions_follow_the_typing_and_get_a_direct_answer(name, typed, wanted):
    found = suggestions(game(name), typed)
    assert wanted in found
    assert [each for each in found if not game(name).ask(each).direct] == []


def test_a_derived_fact_cites_only_the_charts_that_its_own_rule_reads():
    assert "PFs for each turn" not in game(f"{ORIGINS}.yaml").ask("Who won?").summary
    assert not any(each.cite == "PF Allocation Chart" for each in game(f"{ORIGINS}.yaml").why("winner.Germany").rules)


def after_turn_one():
    places = ["USA places 2 in Poland", "France places 4 in Austria", "Britain places 8 in Italy"]
    return parsed(ORIGINS, {"turn": 1, "moves": [*places, "Russia places 6 in Romania", "Germany places 12 in Poland"]})


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("How many PFs does the USA have left?", "^In turn 2, before any move: The USA has 4 .* turn 1 ended.* has 0 "),
        ("What is Germany's allotment now?", "^In turn 2, before any move: Germany's allotment is 16.* is 12 "),
        ("What was Germany's allotment?", "^Germany's allotment is 12 "),
        ("What is Germany's allotment in turn 1?", "^Germany's allotment is 12 "),
        ("What can Germany do?", "added to turn 1: Germany attacks USA in Poland"),
    ],
)
def test_between_two_turns_an_answer_is_given_for_both(question, said):
    answer = after_turn_one().ask(question)
    assert answer.direct and re.search(said, answer.summary), answer.summary


def test_a_figure_that_is_also_a_term_is_not_defined_when_its_value_is_asked():
    assert re.search(r"The EAI is \d", game(f"{STORM}.yaml").ask("What is the EAI now?").summary)


def test_a_card_gives_a_player_what_holds_of_its_side():
    crisis = ["Allies threaten war over Rhineland", "Germany presses on over Rhineland"]
    moves = ["Germany demands Rhineland", *crisis, "Allies issue an ultimatum over Rhineland"]
    turn = {"turn": "Spring 1935", "moves": [*moves, "Germany defies the ultimatum over Rhineland"]}
    cards = {each.id: each for each in parsed(STORM, turn).ask("Is Germany at war with Britain?").cards}
    assert cards["figure:war"].text.startswith("Germany went to war with the Allies")
    assert "has not gone to war" not in cards["figure:war"].text


def test_a_cards_command_does_not_set_a_name_against_itself():
    cards = {each.id: each for each in game(f"{WAR}.yaml").ask("Who is at war with Germany?").cards}
    assert cards["figure:at_war"].command == 'why "at_war.Germany"'
