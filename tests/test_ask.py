"""`ask`: each question is read as its label says, or refused. None is read as another."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

import checker
from checker.packs.vocabulary import words
from checker.questions.ask import subjects, understand

FIXTURES = Path(__file__).parent.parent / "fixtures"
STORM, WAR, ORIGINS = "gathering-storm", "world-at-war", "origins"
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
