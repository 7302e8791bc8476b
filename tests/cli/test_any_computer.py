"""What differs from one computer to the next: code pages, pipes, read-only files, open readers and working folders."""

import json
import os
import signal
import stat
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

import checker

ROOT = Path(__file__).parents[2]
#: As the installed command runs: without the working folder on its path.
CASUS = [sys.executable, "-P", "-m", "checker"]
GAME, TURN = "game: gathering-storm\n", "Spring 1935\nItaly demands Ethiopia\n"
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, descriptors or a POSIX shell")
on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows treats files so")


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)
    write("turn.txt", TURN)
    return Path(write("game.yaml", GAME))


def run(*arguments, **options):
    return subprocess.run([*CASUS, *arguments], **{"stdin": subprocess.DEVNULL, "stdout": -1, "stderr": -1} | options)


def test_a_read_only_draft_blocks_nothing(game, write):
    os.chmod(write(".game.yaml.casus-draft", "left by a crash"), stat.S_IREAD)
    assert checker.apply(game, TURN).verdict == "legal"
    assert sorted(os.listdir()) == ["game.yaml", "turn.txt"]


@on_windows
def test_a_file_that_a_reader_has_open_is_replaced_once_it_lets_go(game):
    checker.load(game).check(TURN)
    threading.Timer(1, open(game).close).start()  # noqa: SIM115
    checker.apply(game, TURN)
    assert "Ethiopia" in game.read_text()


@on_windows
def test_a_folder_that_cannot_hold_the_lock_is_a_fault_and_no_endless_wait(game):
    os.mkdir(f"game.yaml.lock.{os.getpid()}")
    with pytest.raises(checker.Fault, match="cannot write"):
        checker.apply(game, TURN)


def test_a_closed_pipe_is_no_verdict_and_does_not_hide_that_the_turn_was_added(game):
    reader, writer = os.pipe()
    os.close(reader)
    ran = run("apply", "game.yaml", "turn.txt", stdout=writer)
    os.close(writer)
    assert (ran.returncode, b"The turn was added" in ran.stderr, "Ethiopia" in game.read_text()) == (141, True, True)


@on_posix
def test_closed_standard_input_is_bad_input():
    ran = run("check", "game.yaml", "-", preexec_fn=lambda: os.close(0))
    assert (ran.returncode, b"standard input is closed" in ran.stderr) == (2, True)


@pytest.mark.parametrize(
    "command", [["graph", "game.yaml", "--format", "svg"], ["report", "game.yaml"]], ids=lambda each: each[0]
)
def test_a_document_is_utf_8_under_any_code_page(command):
    own, other = (run(*command, env=os.environ | {"PYTHONIOENCODING": each}).stdout for each in ("utf-8", "cp1252"))
    assert own == other and not own.decode("utf-8").isascii()


def test_workers_import_nothing_from_the_working_folder(write):
    write("signal.py", "open('imported', 'w')")
    for number in range(16):
        write(f"games/{number}.yaml", GAME)
    # A script, like the installed command: workers would inherit -P, which would hide the fault.
    write("bin/start.py", "from checker.__main__ import main\nif __name__ == '__main__':\n    main()")
    ran = subprocess.run(
        [sys.executable, "bin/start.py", "check", "--all", "games"], stdin=subprocess.DEVNULL, capture_output=True
    )
    assert (ran.returncode, Path("imported").exists()) == (0, False)


@on_posix
@pytest.mark.parametrize("where", ["typer.main", "symbols", "__del__", "__set_name__"])
def test_ctrl_c_exits_130_wherever_it_lands(where, game):
    game.write_text(GAME + "turns: [{turn: Spring 1935, moves: [Italy demands Ethiopia]}]")
    code = f"""
import signal, sys
from checker.__main__ import main
def watch(frame, *_):
    if {where!r} in (frame.f_code.co_name, frame.f_globals.get("__name__")):
        sys.settrace(None)
        signal.raise_signal({signal.SIGINT.value})
signal.signal({signal.SIGINT.value}, signal.default_int_handler)
sys.argv[1:] = ["check", "game.yaml"]
sys.settrace(watch)
main()
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.strip()) == (130, "")


@pytest.mark.parametrize("command", [["check", "none.yaml"], ["lint", "none"], ["check", "--all", "none"]], ids=str)
def test_a_run_that_stops_still_gives_ci_a_whole_document(casus, command):
    sarif, junit, github = (casus(*command, "--format", form) for form in ("sarif", "junit", "github"))
    (found,) = sarif.json["runs"]
    assert (sarif.status, found["results"][0]["level"]) == (2, "error")
    assert all(
        found["tool"]["driver"]["rules"][0][key]["text"] for key in ("shortDescription", "fullDescription", "help")
    )
    assert ElementTree.fromstring(junit.out).get("failures") == "1"
    assert github.out.startswith("::error ")


def test_for_ci_a_depends_is_a_warning_and_like_moves_have_their_own_names(casus, write):
    write("game.yaml", "game: world-at-war\nturns: [{turn: Fall 1939, moves: [Russia mobilizes, Russia mobilizes]}]")
    assert casus("check", "game.yaml", "--format", "sarif").json["runs"][0]["results"][0]["level"] == "warning"
    cases = ElementTree.fromstring(casus("check", "game.yaml", "--format", "junit").out).iter("testcase")
    assert len({each.get("name") for each in cases}) == 2


def test_a_missing_argument_is_bad_input():
    ran = run("apply")
    assert (ran.returncode, b"a bug in casus" in ran.stderr) == (2, False)


@pytest.mark.parametrize("note", ["see https://example.org/rules#part-2", "012", "2024-01-01", "1:30", "no"])
def test_a_note_stays_whole_and_stays_text(game, note):
    checker.apply(game, f"{TURN}note: {note}\n")
    assert yaml.safe_load(game.read_text("utf-8"))["turns"][0]["note"] == note


@pytest.mark.parametrize(
    "turn",
    [
        "Spring 1935\n> old words\u2028Italy demands Greece",
        "Spring 1935\n> old words\fItaly demands Greece",
        "Spring 1935\n#1Italy demands Greece",
        "turn: Spring 1935\nmoves:\n  - Germany demands Rhineland # first\u2028  - Italy demands Greece",
    ],
    ids=["U+2028", "form feed", "a number", "a comment"],
)
def test_no_move_is_dropped_unread(casus, turn):
    ran = casus("check", "game.yaml", "-", "--format", "json", stdin=turn)
    assert ran.status == 2 or "Italy demands Greece" in [each["move"] for each in ran.json["results"]]


def test_a_game_file_may_name_its_schema(casus, write):
    assert (
        casus("check", write("game.json", json.dumps({"$schema": "game.schema.json", "game": "origins"}))).status == 0
    )


def test_a_claim_that_hangs_on_a_fixed_fact_is_not_dropped_by_saving(casus, write):
    write("game.yaml", "game: world-at-war\nturns: [{turn: Fall 1939, claims: {basic_modifier: {Norway: 2}}}]")
    ran = casus("state", "game.yaml", "--save", "saved.yaml")
    assert (ran.status, "Norway" in ran.err, Path("saved.yaml").exists()) == (2, True, False)


def test_what_if_shows_a_military_counter(casus, write):
    write("game.yaml", GAME + "start: {turn: Spring 1937, facts: {taken: {Rhineland: Spring 1936}}}")
    ran = casus("what-if", "game.yaml", "Germany places a military counter in Belgium", "--format", "json")
    assert any("military" in each["fact"] for each in ran.json["changes"])


def test_a_yaml_turn_with_only_a_block_note_is_not_taken_for_mail(casus, game):
    assert (
        casus("apply", "game.yaml", "-", stdin="turn: Spring 1935\nnote: |\n  Italy demands Greece\n  one day").status
        == 0
    )
    assert yaml.safe_load(game.read_text())["turns"][0]["note"].startswith("Italy demands Greece")
