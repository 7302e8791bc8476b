"""Damaged input ends in an answer or in a refusal that says why. CASUS_FUZZ=N makes the run N times as long."""

import copy
import json
import os
import random
import re
import shutil
from functools import partial
from pathlib import Path

import pytest
import yaml

import checker
from checker.packs.library import BUILT_IN, game_ids, read_pack

ROOT = Path(__file__).parents[2]
STORED = ROOT / "fixtures" / "format-1"
SEEDS = range(int(os.environ.get("CASUS_FUZZ", "1")))
SCRAPS = [
    *"\n\r\t :-#>[]{},'\"|&*!%@`?=.()\\/_$", "\0", "\x1b[2J", "\x85", "\u2028", "\ufeff", "\u00a0", "\u2013", "\u200b",
    "\ud800", "é", "İ", "ß", "²", "½", "٣", "中", "🎲", "\n-- \n", "\n---\n", "\n...\n", ": ", "- ", "\n  ",
    "the", "yes", "none", "unknown", "turn", "from ", "fact ", "claim ", "note: ", "allowed: ", "moves: ", "0", "-1",
    "1.5", "99999999999", "9" * 5000, "Spr '38", "Germany", "U.S.A.", '"\\ud800"', '"\\x00"',
    "{power}", "[]", "{}", "(s)", "null", "~", ">From ", "#1 ",
]  # fmt: skip
VALUES = [None, "", [], {}, [[]], [None], {"": None}, [{}], 0, -1, 10**12, 1.5, True, "the", "x y", "é", "{", "[", "|"]
TURNS = {
    "gathering-storm": "Spring 1935\nfrom Axis\nnote: hello\nfact flags.Poland.Russia = 1\n"
    "1. Germany demands Rhineland\nItaly demands Ethiopia # bold\nclaim taken.Rhineland = Spring 1935\n-- \nAnn\n",
    "origins": "Turn 1\nfrom USA, France\n- USA places 2 in Austria\n- France places 4 in Austria\n"
    "- France attacks USA in Austria\n- France rolls 3\nclaim pfs.Austria.France = 4\n> quoted\n",
    "world-at-war": "Fall 1939\nfact oil_embargo = yes\nAxis spends 15 BRPs on offensives\nAllies roll 6 for USAT\n"
    "Germany places 2 DPs in Spain\nclaim tension.USAT = 2\n",
}

pytestmark = pytest.mark.parametrize("seed", SEEDS)


def scrambled(text, dice):
    """The text with a few words or lines dropped, doubled, moved or replaced."""
    pieces = text.splitlines(keepends=True) if dice.random() < 0.25 else re.findall(r"\w+|\W", text)
    for _ in range(dice.choice([1, 1, 1, 2, 5])):
        at = dice.randrange(len(pieces) + 1)
        other = dice.choice(pieces or [""])
        put = dice.choice([[], [other], [dice.choice(SCRAPS)], [dice.choice(SCRAPS)], [other.upper()]])
        pieces[at : len(pieces) if dice.random() < 0.03 else at + dice.randrange(2)] = put
    return "".join(pieces)


def reshaped(data, dice):
    """Well-formed JSON in which one value has the wrong shape, or stands in the wrong place."""
    data = copy.deepcopy(data)
    places, open_ = [], [data]
    while open_:
        holder = open_.pop()
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            places.append((holder, key))
            open_ += [holder[key]] * isinstance(holder[key], (dict, list))
    (holder, key), (source, name) = dice.choice(places), dice.choice(places)
    value = copy.deepcopy(dice.choice([source[name], dice.choice(VALUES)]))
    if dice.random() < 0.2:
        del holder[key]
    else:
        holder[str(name) if isinstance(holder, dict) and dice.random() < 0.2 else key] = value
    return json.dumps(data)


def survives(attempt, inputs):
    """Both outcomes must turn up, or the damage was too light or too heavy to show anything."""
    refused = []
    for text in inputs:
        try:
            attempt(text)
            refused.append(False)
        except checker.BadInput as error:
            assert error.problems and all(problem.message and problem.hint for problem in error.problems), ascii(text)
            refused.append(True)
        except Exception as error:
            raise AssertionError(f"{error!r} from {text!a}") from error
    assert set(refused) == {True, False}


@pytest.mark.parametrize("game", TURNS)
def test_sentences(game, seed):
    dice, opened = random.Random(seed), checker.load(game)
    moves = [each.move for each in opened.moves(everything=True).moves]
    texts = (json.dumps({"turn": opened.turn, "moves": [scrambled(dice.choice(moves), dice)]}) for _ in range(150))
    survives(opened.check, texts)


@pytest.mark.parametrize("game", TURNS)
def test_turn_text(game, seed):
    dice = random.Random(seed)
    survives(partial(checker.load(game).play, as_read=True), (scrambled(TURNS[game], dice) for _ in range(120)))


@pytest.mark.parametrize(
    "path", sorted(set(STORED.glob("*.*")) - {STORED / "origins-strict.yaml"}), ids=lambda path: path.name
)
def test_game_files(path, seed):
    dice, text = random.Random(seed), path.read_text("utf-8")
    data = yaml.load(text, yaml.BaseLoader)

    def judge_and_extend(damaged):
        game = checker.parse(damaged)
        game.check()
        game.play(f"{game.turn}\nnote: one more\npass", again=True, sender="Umpire")

    survives(judge_and_extend, (scrambled(text, dice) if each % 2 else reshaped(data, dice) for each in range(60)))


def test_questions(seed):
    dice, game = random.Random(seed), checker.load("gathering-storm")
    questions = [
        "Can Germany demand the Rhineland?",
        "Why can't Italy attack Greece in Spring 1936?",
        "What is Britain's support?",
        "What if Italy demands Ethiopia and then Germany demands the Rhineland?",
        "What can Italy do?",
        "What does rule 26.11A say?",
    ]
    survives(game.ask, (scrambled(dice.choice(questions), dice) for _ in range(150)))


@pytest.mark.parametrize("game", game_ids())
def test_pack_manifests(game, seed, tmp_path):
    dice, text = random.Random(seed), (BUILT_IN / game / "pack.yaml").read_text("utf-8")
    data = yaml.load(text, yaml.BaseLoader)
    shutil.copytree(BUILT_IN / game, tmp_path, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.lp"))

    def read(damaged):
        (tmp_path / "pack.yaml").write_bytes(damaged.encode("utf-8", "surrogatepass"))
        pack, problems = read_pack(tmp_path)
        if pack is None:
            raise checker.BadInput(*problems)
        sentences = pack.manifest.sentences
        for kind in sentences.kinds.values():
            sentences.read(sentences.write(next(kind.lowest(kind.pattern))))

    survives(read, (scrambled(text, dice) if each % 2 else reshaped(data, dice) for each in range(50)))
