"""The command as a process of its own: on a terminal, in a pipe, and under a shell's completion."""

import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest

pty = pytest.importorskip("pty")
CASUS = [sys.executable, "-m", "checker"]
GAME = "game: gathering-storm\nturns: [{turn: Spring 1935, moves: [Italy demands Rhineland]}]\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERM", "xterm")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)


def piped(*arguments, **environment):
    return subprocess.run([*CASUS, *arguments], capture_output=True, env=os.environ | environment)


def on_a_terminal(*arguments, stdout=None):
    ours, theirs = pty.openpty()
    seen = b""
    with subprocess.Popen([*CASUS, *arguments], stdout=stdout or theirs, stderr=theirs):
        os.close(theirs)
        with suppress(OSError):
            while data := os.read(ours, 65536):
                seen += data
    os.close(ours)
    return seen.decode()


def test_colour_on_a_terminal_only(write, monkeypatch):
    game = write("game.yaml", GAME)
    assert "\x1b[1;31millegal\x1b[0m" in on_a_terminal("check", game)
    plain = piped("check", game)
    assert plain.returncode == 1 and b"illegal" in plain.stdout and b"\x1b" not in plain.stdout
    monkeypatch.setenv("NO_COLOR", "1")
    assert on_a_terminal("check", game).splitlines() == plain.stdout.decode().splitlines()


def long_game(write):
    return write("game.yaml", "game: origins\nturns:\n- turn: 1\n  moves:\n" + "  - USA rolls 1\n" * 1000)


def test_a_long_record_has_a_progress_bar(write):
    seen = on_a_terminal("check", long_game(write), stdout=subprocess.DEVNULL)
    assert "Checking moves" in seen and "100%" in seen


@pytest.mark.parametrize("command", [["check"], ["moves"], ["state"], ["apply", "-"]], ids=lambda each: each[0])
def test_progress_stays_off_standard_output(casus, write, command):
    ran = casus(command[0], long_game(write), *command[1:], "--format", "json", stdin="Turn 1")
    assert ran.json["format"] == 1
    assert ran.err.splitlines()[:10] == [f"Checking moves: {done}/1000" for done in range(100, 1001, 100)]


@pytest.mark.parametrize(
    ("environment", "shown"),
    [
        ({"PYTHONIOENCODING": "cp1252"}, b"\\u0141\xf3d\\u017a"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, b"game.yaml:2  illegal"),
    ],
)
def test_a_terminal_that_is_not_utf_8(write, environment, shown):
    ran = piped("check", write("Łódź/game.yaml", GAME + "# 中"), **environment)
    assert (ran.returncode, ran.stderr) == (1, b"") and shown in ran.stdout


def test_json_is_the_same_on_any_terminal(write):
    ran = piped("check", write("Łódź/game.yaml", GAME), "--format", "json", PYTHONIOENCODING="cp437")
    assert json.loads(ran.stdout)["results"][0]["file"] == "Łódź/game.yaml"


def test_a_closed_pipe_is_no_verdict():
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*CASUS, "check", "origins"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("casus ch", ["check"]),
        ("casus new w", ["world-at-war"]),
        ("casus check o", ["origins", "ours.yaml"]),
        ("casus apply ours.yaml t.txt --ac", ["--accept"]),
    ],
)
def test_the_shell_completes(write, typed, offered):
    write("ours.yaml", GAME)
    write("other.pdf", "")
    ran = piped(_CASUS_COMPLETE="complete_bash", COMP_WORDS=typed, COMP_CWORD=str(typed.count(" ")))
    assert ran.stdout.decode().split() == offered
