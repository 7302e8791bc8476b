"""A pack from outside gets a clear message, and never crashes or hangs the process that loads it."""

from __future__ import annotations

import json
import os
import signal
import sys
import threading
from pathlib import Path

import pytest

import checker
from checker.authoring.lint import lint
from checker.authoring.scaffold import scaffold
from checker.solving import sandbox

HEADER = "% rule: extra\n% cite: 9\n% text: Zürich is fine in a comment.\n% says: No.\n"


@pytest.fixture
def pack(tmp_path: Path) -> Path:
    scaffold(tmp_path / "small", None)
    return tmp_path / "small"


def refusal(pack: Path) -> checker.Problem:
    """The first problem on loading, which lint must report too."""
    with pytest.raises(checker.CasusError) as raised:
        checker.load("small", rules=pack)
    problem = raised.value.problems[0]
    assert problem.hint
    assert problem.message in [finding.message for trial in lint(pack) for finding in trial.findings]
    return problem


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("city(zürich).", "non-ASCII"),
        ("%* a comment *% städte(a).", "non-ASCII"),
        ('#include "rules.lp".', "#include is refused"),
        ("a(@f()).", "not allowed"),
        ("#program other.", "not allowed"),
        ("{ a; b }.", "not one plain atom"),
        ("a(" * 40 + "1" + ")" * 40 + ".", "nested"),
    ],
)
def test_text_that_is_refused_never_reaches_clingo(pack: Path, text: str, words: str) -> None:
    (pack / "extra.lp").write_text(HEADER + text, "utf-8", "utf-8")
    problem = refusal(pack)
    assert words in problem.message
    assert (problem.file, problem.line) == (str(pack / "extra.lp"), 5)


def test_a_script_is_refused_and_not_run(pack: Path) -> None:
    mark = pack / "ran"
    (pack / "extra.lp").write_text(f"#script (python)\nopen({str(mark)!r}, 'w')\n#end.")
    assert refusal(pack).message == "#script is refused"
    assert not mark.exists()


def test_a_rule_file_must_be_utf8(pack: Path) -> None:
    (pack / "extra.lp").write_bytes(HEADER.encode("latin-1"))
    assert "not UTF-8" in refusal(pack).message


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no named pipes in folders")
def test_a_pipe_in_place_of_a_rule_file_is_not_waited_for(pack: Path) -> None:
    os.mkfifo(pack / "extra.lp")
    assert "not a plain file" in refusal(pack).message


def test_an_endless_grounding_meets_the_time_limit(pack: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (pack / "extra.lp").write_text(HEADER + "count(0).\ncount(N + 1) :- count(N).", "utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(sandbox, "SECONDS", 0.4)
        assert "time limit of 0.4 s" in refusal(pack).message
    (pack / "extra.lp").unlink()
    assert checker.load("small", rules=pack).moves().moves


def test_a_grounding_that_only_a_move_sets_off_is_a_fault(pack: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    rules = "count(0) :- played(_).\ncount(N + 1) :- count(N).\nnote(extra) :- count(N), N < 0."
    (pack / "extra.lp").write_text(HEADER + rules, "utf-8")
    game = checker.parse("game: small\nturns: [{turn: 1, moves: [Red occupies Coast]}]", rules=pack)
    monkeypatch.setattr(sandbox, "SECONDS", 0.4)
    with pytest.raises(checker.Fault, match="time limit"):
        game.check()


@pytest.mark.skipif(sys.platform != "linux", reason="the memory limit is set on Linux only")
def test_a_huge_grounding_meets_the_memory_limit(pack: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (pack / "extra.lp").write_text(HEADER + "cell(1..99999, 1..99999).", "utf-8")
    monkeypatch.setattr(sandbox, "MEGABYTES", 100)
    monkeypatch.setattr(sandbox, "SECONDS", 60.0)
    # The limit is set when the child starts, so one that is already running must sit this out.
    monkeypatch.setattr(sandbox, "_child", None)
    assert "memory limit of 100 MB" in refusal(pack).message


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that suspends a process")
def test_time_in_which_the_solver_does_not_run_is_not_counted(monkeypatch):
    sandbox.run("ready.", False)
    child = sandbox._child.process
    monkeypatch.setattr(sandbox, "SECONDS", 0.5)
    threading.Timer(0.01, child.send_signal, [signal.SIGSTOP]).start()
    threading.Timer(0.9, child.send_signal, [signal.SIGCONT]).start()
    assert sandbox.run("n(1..40000). last :- n(40000). #show last/0.", False).certain == [("last",)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that suspends a process")
def test_an_answer_is_whole_though_the_solver_is_suspended_while_writing_it(monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    child = sandbox._ChildProcess().process
    child.stdin.write(json.dumps(["n(1..30000).", False, "process_time", 10]).encode() + b"\n")
    child.stdin.flush()
    first = child.stdout.read(1)  # The rest does not fit the pipe, so the child is now held up in its write.
    child.send_signal(signal.SIGSTOP)
    os.waitpid(child.pid, os.WUNTRACED)
    child.send_signal(signal.SIGCONT)
    child.stdin.close()
    assert len(json.loads(first + child.stdout.readline())[0]) == 30000


def test_a_solver_that_is_killed_is_a_fault_that_blames_no_rule():
    sandbox.run("ready.", False)
    sandbox._child.process.kill()
    with pytest.raises(checker.Fault, match="cut off before it had answered"):
        sandbox.run("ready.", False)
    assert sandbox.run("ready.", False).certain == [("ready",)]


def test_every_shape_of_term_comes_back_whole():
    (atom,) = sandbox.run("p(-3, a1, -b, (), (x,), (1, f(y, -g(2))), #sup).", False).certain
    assert atom == ("p", -3, "a1", "-b", ("",), ("", "x"), ("", 1, ("f", "y", ("-g", 2))), "#sup")
