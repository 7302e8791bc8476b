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


@pytest.mark.parametrize(("number", "right", "wrong"), [(1, 96, 3), (2, 97, 3), (3, 92, 6)])
def test_labelled_questions(number, right, wrong):
    counts = Counter(map(outcome, yaml.safe_load((FIXTURES / f"wording/questions-{number}.yaml").read_bytes())))
    print(counts)
    assert (counts["right"] >= right, counts["wrong"] <= wrong, counts["answered out of scope"]) == (True, True, 0)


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
    rows = [(question, reading(game, question), label) for each, question, *label in phrasings() if each == game]
    assert len(rows) > 50
    misses = [
        f"{question} -> {found}"
        for question, found, (command, subject) in rows
        if found[:1] != (command,)
        or command not in ("rules", "moves")
        and found[1:] != words(re.sub("[;@]", "", subject))
    ]
    assert misses == []


@pytest.mark.parametrize(
    ("record", "question", "said", "unsaid"),
    [
        (
            "game: origins",
            "Which areas does Russia score for controlling?",
            "Baltic States.*Poland.*Romania",
            "Austria",
        ),
        ("game: origins", "What does Germany score for controlling the Rhineland?", "Germany scores 5", " 0"),
        ("game: origins", "Can Russia and Germany share Poland?", "In principle yes", "illegal"),
        ("game: origins", "What does X mean?", "exchange", "illegal"),
        (
            "game: gathering-storm\nturns:\n"
            "- {turn: Spring 1936, moves: [{move: Britain declares war on Germany, allowed: agreed}]}",
            "Is Germany at war?",
            "Britain went to war with Germany",
            "none",
        ),
        (
            (FIXTURES / f"{STORM}.yaml").read_text("utf-8"),
            "What does the Pact do?",
            "Under the Pact|Pact bars",
            "illegal|already",
        ),
        ("game: world-at-war", "What does the USA need to declare war on Japan?", "threshold", "BRP"),
        ("game: gathering-storm", "If Italy has taken Albania, can it invade Greece?", "Supposed|record", "^No"),
    ],
    ids=lambda each: each[:25],
)
def test_the_answer_leads_and_is_to_the_question_asked(record, question, said, unsaid):
    summary = checker.parse(record).ask(question).summary
    assert re.search(said, summary) and not re.search(unsaid, summary), summary


@pytest.mark.parametrize(("question", "command"), re.findall(r"(?m)^\| (\w.*\?) \| `(.*)` \|$", PAGE))
def test_an_answer_is_that_of_the_command_it_names(casus, question, command):
    asked = casus("ask", STORM, question, "--format", "json").json
    name, *arguments = shlex.split(command)
    assert asked["understood_as"] == command
    if name != "rules" and "before" not in question:
        assert asked.items() >= casus(name, STORM, *arguments, "--format", "json").json.items()
    assert f"\nUnderstood as: {command}\n" in casus("ask", STORM, question).out


def test_a_list_of_moves_holds_only_those_asked_for():
    listed = opening(WAR).ask("Where can Russia place DPs?").answer.moves
    starred = ("Bulgaria", "Finland", "Greece", "Hungary", "Rumania", "Sweden", "Turkey", "Ukraine", "Yugoslavia")
    assert [each.move for each in listed] == [f"Russia places 1 DP in {each}" for each in (*starred, "Intelligence")]


def test_a_question_that_is_declined_gets_the_three_nearest_rules(casus):
    ran = casus("ask", STORM, "Should Italy invade Greece?")
    offered = ran.err.splitlines()[2:]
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
