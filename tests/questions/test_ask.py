"""`ask`: each question is read as its label says, or refused. None is read as another."""

import doctest
import re
import shlex
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

import checker
from checker.base.spelling import words
from checker.questions.ask import subjects, understand

FIXTURES = Path(__file__).parents[2] / "fixtures"
STORM, WAR, ORIGINS = "gathering-storm", "world-at-war", "origins"
PAGE = (FIXTURES.parent / "docs" / "questions.md").read_text("utf-8")
opening = cache(checker.load)


def reading(game: str, question: str) -> tuple[str, str]:
    """The command and its subject as the labels write them, with any turn after an @."""
    try:
        found = understand(opening(game), question)
    except checker.BadInput:
        return "refuse", ""
    manifest = opening(game)._manifest
    when = f" @ {manifest.calendar.show(found.turn)}" if found.turn else ""
    return found.command, "; ".join(subjects(manifest, found)) + when


def agrees(found: tuple[str, str], command: str, subject: str) -> bool:
    """Letter case, hyphens and "the" make no difference, as in any move."""
    return (found[0], words(found[1])) == (command, words(subject))


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("questions*.yaml")), ids=lambda path: path.name)
def test_labelled_questions(path, capsys):
    rows = yaml.safe_load(path.read_text(encoding="utf-8"))
    counts, misses = Counter(), {"wrong": [], "refused": []}
    for row in rows:
        found = reading(row["game"], row["question"])
        if agrees(found, row["command"], row["subject"]):
            counts["declined" if found[0] == "refuse" else "right"] += 1
        else:
            misses["refused" if found[0] == "refuse" else "wrong"].append((row["question"], found))
    to_decline = sum(row["command"] == "refuse" for row in rows)
    with capsys.disabled():
        print(
            f"\n{path.name}: {counts['right']} of {len(rows) - to_decline} right, {len(misses['refused'])} refused, "
            f"{len(misses['wrong'])} wrong; {counts['declined']} of {to_decline} to be refused were"
        )
    assert misses["wrong"] == []
    assert counts["right"] >= 0.9 * (len(rows) - to_decline), misses["refused"]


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
    assert [f"{question} -> {found}" for question, found, label in rows if not agrees(found, *label)] == []


@pytest.mark.parametrize(("question", "command"), re.findall(r"(?m)^\| (\w.*\?) \| `(.*)` \|$", PAGE))
def test_an_answer_is_that_of_the_command_it_names(casus, question, command):
    asked = casus("ask", STORM, question, "--format", "json").json
    name, *arguments = shlex.split(command)
    assert asked["understood_as"] == command
    # How far a search gets depends on the clock.
    if name != "plan":
        assert asked.items() >= casus(name, STORM, *arguments, "--format", "json").json.items()
        assert casus("ask", STORM, question).out.startswith(f"Understood as: {command}\n")


def test_a_list_of_moves_holds_only_those_asked_for():
    listed = opening(WAR).ask("Where can Russia place DPs?").answer.moves
    starred = ("Bulgaria", "Finland", "Greece", "Hungary", "Rumania", "Sweden", "Turkey", "Ukraine", "Yugoslavia")
    assert [each.move for each in listed] == [f"Russia places 1 DP in {each}" for each in (*starred, "Intelligence")]


@pytest.mark.parametrize(
    ("game", "question", "nearest"),
    [
        (STORM, "Can Germany demand Austira?", "Can Germany demand Austria?"),
        (STORM, "Should Italy invade Greece?", "Can Italy demand Greece?"),
        (WAR, "Can Russia mobilize twice?", "Can Russia mobilize?"),
        (ORIGINS, "What is the best plan for France?", "What can France do?"),
    ],
)
def test_a_refusal_offers_questions_that_can_be_read(casus, game, question, nearest):
    ran = casus("ask", game, question)
    offered = [line.strip() for line in ran.err.splitlines()[2:]]
    assert (ran.status, ran.out) == (2, "")
    assert nearest in offered
    assert all(reading(game, each)[0] != "refuse" for each in offered)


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
