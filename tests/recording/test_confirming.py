"""Prose reaches a game file only when a person has confirmed it, and then just as it was drafted."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import checker

GAME = "game: world-at-war\nstart: {turn: Spring 1940}\n"
NORWAY, DENMARK = "Germany declares war on Norway", "Germany declares war on Denmark"
EXACT = [NORWAY, DENMARK, "Axis spends 15 BRPs on offensives", "# a comment", ""]
INEXACT = [
    "We invade Belgium.", "Hello all,", "DoW: Netherlands", "I am away until Monday.", "Not Sweden.",
    "> Germany declares war on Sweden", "-- ", "~~Germany declares war on Spain~~", "Germany declars war on Luxembourg",
    "Germany declares war on Turkey?", "Nothing from me.", "1) Italy declares war on Greece, I think",
]  # fmt: skip


def drawn(seed):
    random = Random(seed)
    lines = random.sample(EXACT, random.randint(0, 4)) + random.sample(INEXACT, random.randint(1, 3))
    random.shuffle(lines)
    return "\n".join(["Spring 1940", "from Axis", *lines, ""])


def recorded(file):
    return tuple(each.move for each in checker.load(file).check().results)


@pytest.mark.parametrize("seed", range(30))
def test_no_entry_point_records_prose_unconfirmed(casus, write, seed):
    text, file = drawn(seed), Path(write("game.yaml", GAME))
    for flags in ([], ["--accept"], ["--again", "--anyway"], ["--allow", "agreed"], ["--replace"]):
        assert casus("apply", file, "-", *flags, stdin=text).status == 2
    assert casus("apply", file, write("turn.txt", text)).status == 2
    for attempt in (lambda: checker.apply(file, text), lambda: checker.load(file).play(text)):
        with pytest.raises(checker.BadInput) as refusal:
            attempt()
        assert refusal.value.draft == checker.load(file).read(text)
    assert file.read_text() == GAME


@pytest.mark.parametrize("seed", range(30))
def test_what_read_prints_records_just_the_drafts_moves(casus, write, seed):
    text, files = drawn(seed), [write(name, GAME) for name in ("printed.yaml", "taken.yaml")]
    draft, printed = checker.load(files[0]).read(text), casus("read", files[0], "-", stdin=text)
    assert (printed.status, checker.load(files[0]).read(printed.out).exact) == (0, True)
    ran = casus("apply", files[0], "-", "--accept", stdin=printed.out)
    other = casus("apply", files[1], "-", "--accept", "--as-read", stdin=text)
    assert ran.status == other.status == (2 if draft.is_empty else 0)
    assert recorded(files[0]) == recorded(files[1]) == draft.moves


@pytest.mark.parametrize("text", ["", "Spring 1940\nfrom Axis\n", "I am out of the office.", f"> {NORWAY}"])
def test_nothing_found_is_never_a_pass(casus, write, text):
    assert casus("apply", write("game.yaml", GAME), "-", "--as-read", "--from", "Axis", stdin=text).status == 2
    assert Path("game.yaml").read_text() == GAME


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ("1 r", (DENMARK, NORWAY)),
        ("t r", (DENMARK,)),
        ("1 s", ()),
        ("o e r", ("Germany declares war on Sweden",)),
    ],
    ids=["a candidate", "talk", "stop", "edit"],
)
def test_a_terminal_asks_about_open_lines_and_then_for_consent(write, tmp_path, keys, moves):
    pty = pytest.importorskip("pty")
    files = write("game.yaml", GAME), write("turn.txt", f"from Germany\n{DENMARK}\nI declare war on Norwya\n")
    ours, theirs = pty.openpty()
    os.write(ours, "".join(f"{key}\n" for key in keys.split()).encode())
    command, editor = [sys.executable, "-m", "checker", "apply", *files], {"VISUAL": "sed -i~ s/Denmark/Sweden/"}
    subprocess.run(command, cwd=tmp_path, stdin=theirs, stderr=theirs, timeout=60, env=os.environ | editor)
    os.close(ours)
    os.close(theirs)
    assert recorded(tmp_path / "game.yaml") == moves
