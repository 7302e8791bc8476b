"""`ask` on model-written, model-labelled questions. `pytest -s` prints the counts."""

import json
import re
from collections import Counter
from functools import cache
from itertools import chain
from pathlib import Path

import pytest
import yaml

import checker
from checker.asking.direct import direct_answer
from checker.asking.question import read_question
from checker.asking.search import nearest_cards, sentences_of
from checker.base.spelling import words

WORDING = Path(__file__).parents[2] / "fixtures" / "wording"
VERDICTS = {"yes": "legal", "no": "illegal", "depends": "depends"}
parse = cache(checker.parse)


@cache
def load(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def outcome(item):
    """The cards are only chosen here. Filling them all in would take minutes."""
    game = parse(json.dumps({"game": item["game"], **item.get("top", {}), "turns": item.get("before", [])}))
    question = read_question(game, item["question"], None, None)
    answer = direct_answer(game, question) and game.ask(item["question"])
    if item["kind"] == "decline":
        return "wrong" if answer and not answer.not_checked else "out of scope"
    if not answer:
        shown = nearest_cards(game, [*chain(*sentences_of(game, question))])
        enough = load(WORDING / "cards.yaml")[item["question"]]
        return "on a card" if any(set(each) <= set(shown) for each in enough) else "missed"
    if item["kind"] == "may":
        return "direct" if answer.verdict == VERDICTS[item["yes_no"]] else "wrong"
    return "direct" if all(re.search(each, answer.summary, re.IGNORECASE) for each in item["must"]) else "wrong"


@pytest.mark.parametrize(
    ("numbers", "directly", "in_all"),
    [("123", 0.27, 0.96), ("45", 0.09, 0.92), ("6", 0.4, 0.9), ("7", 0, 0.85)],
    ids=["plain", "hard", "fresh plain", "fresh hard"],
)
def test_labelled_questions(numbers, directly, in_all):
    counts = Counter(outcome(item) for number in numbers for item in load(WORDING / f"questions-{number}.yaml"))
    print(counts)
    asked = counts.total() - counts["out of scope"]
    assert counts["wrong"] == 0
    assert counts["direct"] >= directly * asked and counts["direct"] + counts["on a card"] >= in_all * asked


def is_as_labelled(direct, label):
    """A what-if of one move is answered by its effects, and a plan that would guess by `why`."""
    command, _, subject = label.partition(" ")
    name, *arguments = (each for each in direct.command if not each.startswith("--"))
    if command in ("rules", "moves"):  # A chart's cell may be given as the figure that it is.
        return name in (command, "why")
    same = name in (command.replace("what-if", "effects"), command.replace("plan", "why"))
    return same and words(" ".join(arguments)) == words(subject.replace("@", ""))


@pytest.mark.parametrize("name", ["gathering-storm", "world-at-war", "origins"])
def test_a_phrasing_is_read_as_it_is_meant_or_not_at_all(name):
    game, labelled = checker.load(name), load(Path(__file__).with_name("phrasings.yaml"))[name]
    rows = [(text, label) for label, texts in labelled.items() for text in texts.splitlines()]
    answers = [(text, label, direct_answer(game, read_question(game, text, None, None))) for text, label in rows]
    assert [text for text, label, direct in answers if direct and not is_as_labelled(direct, label)] == []
    assert sum(bool(direct) for _, _, direct in answers) >= 0.5 * len(rows)
