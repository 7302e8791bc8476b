"""`ask`: a question is answered as its label says, or declined. `pytest -s` prints the counts."""

import doctest
import json
import re
import shlex
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

import checker
from checker.base.spelling import words

FIXTURES = Path(__file__).parents[2] / "fixtures"
STORM, WAR, ORIGINS = "gathering-storm", "world-at-war", "origins"
PAGE = (FIXTURES.parent / "docs" / "questions.md").read_text("utf-8")
opening = cache(checker.load)


def reading(game: str, question: str) -> tuple[str, ...]:
    """The command, and the words of its subject and turn. Letter case, hyphens and "the" make no difference."""
    try:
        answer = opening(game).ask(question)
    except checker.BadInput:
        return ()
    return answer.command, *words(" ".join(re.findall(r'"(.*?)"', answer.understood_as)))


def outcome(item):
    game = checker.parse(json.dumps({"game": item["game"], **item.get("top", {}), "turns": item.get("before", [])}))
    try:
        answer = game.ask(item["question"])
    except checker.BadInput:
        return "left alone" if item["kind"] == "decline" else "declined"
    assert len(answer.summary) <= 400
    if item["kind"] == "decline":
        return "left alone" if answer.not_checked else "answered out of scope"
    if item["kind"] == "may":
        is_right = answer.verdict == {"yes": "legal", "no": "illegal", "depends": "depends"}[item["yes_no"]]
    else:
        is_right = all(re.search(each, answer.summary, re.IGNORECASE) for each in item["must"])
    return "right" if is_right else "wrong"


@pytest.mark.parametrize(("numbers", "right", "wrong"), [("123", 0.85, 0.02), ("78", 0.5, 0.05)], ids=["plain", "hard"])
def test_labelled_questions(numbers, right, wrong):
    files = (FIXTURES / f"wording/questions-{number}.yaml" for number in numbers)
    counts = Counter(outcome(item) for file in files for item in yaml.safe_load(file.read_bytes()))
    asked = counts.total() - counts["left alone"]
    assert counts["right"] >= right * asked and counts["wrong"] <= wrong * asked, counts
    assert counts["answered out of scope"] == 0


def phrasings() -> list[tuple[str, str, str, str]]:
    groups = yaml.safe_load((Path(__file__).parent / "phrasings.yaml").read_text(encoding="utf-8"))
    return [
        (game, question, *meaning.partition(" ")[::2])
        for game, meanings in groups.items()
        for meaning, questions in meanings.items()
        for question in questions.splitlines()
    ]


@pytest.mark.parametrize("game", [STORM, WAR, ORIGINS])
def test_phrasings(game):
    """A what-if of one move is answered by its effects. Some others are answered as well by another command."""
    rows = [(reading(game, question), label) for each, question, *label in phrasings() if each == game]
    right = sum(
        [each.replace("effects", "what-if") for each in found[:1]] == [command]
        and (command in ("rules", "moves") or found[1:] == words(re.sub("[;@]", "", subject)))
        for found, (command, subject) in rows
    )
    assert right >= 0.9 * len(rows) > 45


@pytest.mark.parametrize(
    ("record", "question", "said"),
    [
        (STORM, "Does the Sudetenland raise the EAI?", "^No "),
        (f"{STORM}.yaml", "Does the Sudetenland raise the EAI?", "^No "),
        (f"{STORM}.yaml", "Did the Anschluss come with a free factory?", "^Yes .*military"),
        (STORM, "What does Poland give?", r"Victory points \(Germany\): \+4"),
        (STORM, "Which pays Italy more VPs, Greece or Yugoslavia?", "^Yugoslavia .*3 against 2"),
        (STORM, "If Italy has taken Albania, can it invade Greece?", "^Yes .*Supposed: Italy demands Albania"),
        (WAR, "Can Russia name Sweden before war with Germany?", "^No "),
        (WAR, "If the Axis spends 38 BRPs on offensives, how much does USAT go up?", r"^\+3 "),
        (ORIGINS, "Which areas does Russia score for?", "Baltic States.*Poland.*Romania"),
        (ORIGINS, "How many PFs does Germany get over the whole game?", "^132 PFs"),
        (ORIGINS, "I attack with 9 against 4 and roll a 1. What happens?", "^Defender eliminated.*2-1"),
        (ORIGINS, "What does X mean?", "exchange"),
        (ORIGINS, "How many more PFs does France need for an understanding in Italy?", "^5 more PFs"),
    ],
    ids=lambda each: each[:25],
)
def test_the_answer_leads_and_is_to_the_question_asked(record, question, said):
    summary = checker.load(FIXTURES / record if "." in record else record).ask(question).summary
    assert re.search(said, summary), summary


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("What is the EAI in Turkey?", "turkey"),
        ("Can Germany demand the Rhineland 3 times?", "3"),
        ("What is the EAI, ignoring the Pact?", ""),
    ],
)
def test_a_name_number_or_condition_that_is_not_used_leaves_it_unanswered(question, word):
    with pytest.raises(checker.BadInput, match=f"not understood.*{word}") as refusal:
        opening(STORM).ask(question)
    assert opening(STORM).ask(refusal.value.wording).summary


@pytest.mark.parametrize(("question", "command"), re.findall(r"(?m)^\| (\w.*\?) \| `(.*)` \|$", PAGE))
def test_an_answer_is_that_of_the_command_it_names(casus, question, command):
    asked = casus("ask", STORM, question, "--format", "json").json
    name, *arguments = shlex.split(command)
    assert asked["understood_as"] == command
    if name != "rules" and "before" not in question:
        own = casus(name, STORM, *arguments, "--format", "json").json
        own.pop("not_checked", None)  # For `ask`, that key means a question that is left out.
        assert asked.items() >= own.items()
    assert f"\nUnderstood as: {command}\n" in casus("ask", STORM, question).out


def test_a_list_of_moves_holds_only_those_asked_for():
    listed = opening(WAR).ask("Where can Russia place DPs?").answer.moves
    starred = ("Bulgaria", "Finland", "Greece", "Hungary", "Rumania", "Sweden", "Turkey", "Ukraine", "Yugoslavia")
    assert [each.move for each in listed] == [f"Russia places 1 DP in {each}" for each in (*starred, "Intelligence")]


def test_a_question_that_is_declined_gets_the_three_nearest_rules(casus):
    ran = casus("ask", STORM, "Is it smart for Italy to invade Greece?")
    offered = ran.err.splitlines()[3:]
    assert (ran.status, ran.out, len(offered)) == (2, "", 3) and "Greece" in "".join(offered)


@pytest.mark.parametrize(
    "question", ["", "?", "'s", "why " * 100, "if and then after", "in", "I am", "\x1b[2J", "1 2 3"]
)
def test_what_is_no_question_is_bad_input(casus, question):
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
    game = checker.parse("{game: origins, turns: [{turn: 1, moves: [USA places 1 in Austria]}]}")
    for question in ("Can the USA place 1 in Poland?", "How many PFs does the USA have in Austria?"):
        assert "Conflict" not in game.ask(question).summary
