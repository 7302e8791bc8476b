"""check --all judges every game file in a folder, whatever is wrong with some."""

import os
import xml.etree.ElementTree as xml

import pytest

from checker.workers import on_every_core

LEGAL = "game: gathering-storm\nturns: [{turn: Spring 1935, moves: [Italy demands Ethiopia]}]\n"
ILLEGAL = LEGAL.replace("Ethiopia", "Greece")
DEPENDS = LEGAL.replace("Italy demands Ethiopia", "Russia mobilizes a civilian factory")
BAD = LEGAL.replace("Ethiopia", "Rome")


def test_500_files_with_progress_and_some_bad(casus, write):
    odd = {7: BAD, 8: b"\xff\xfe", 250: ILLEGAL, 499: DEPENDS}
    for number in range(500):
        write(f"club é/{number // 100}/{number:03}.yaml", odd.get(number, LEGAL))
    ran = casus("check", "--all", "club é", "--format", "json")
    verdicts = [each["verdict"] for each in ran.json["files"]]
    assert verdicts == [{7: None, 8: None, 250: "illegal", 499: "depends"}.get(n, "legal") for n in range(500)]
    assert (ran.status, ran.json["verdict"]) == (2, "illegal")
    assert [error["file"][-8:] for error in ran.json["errors"]] == ["007.yaml", "008.yaml"]
    assert ran.err.splitlines()[:10] == [f"Checking files: {done}/500" for done in range(50, 501, 50)]


def test_the_work_leaves_this_process_where_there_are_cores_for_it():
    if not hasattr(os, "sched_getaffinity") or len(os.sched_getaffinity(0)) < 2:
        pytest.skip("needs two cores, and /proc")
    assert str(os.getpid()) not in set(on_every_core(os.readlink, ["/proc/self"] * 16))


@pytest.mark.parametrize(
    ("other", "status", "verdict"),
    [(LEGAL, 0, "legal"), (DEPENDS, 3, "depends"), (ILLEGAL, 1, "illegal"), (BAD, 2, None)],
)
def test_the_worst_file_decides(casus, write, other, status, verdict):
    write("a.yaml", LEGAL)
    write("b.YML", other)
    ran = casus("check", "--all", ".", "--format", "json")
    assert (ran.status, ran.json["verdict"]) == (status, verdict)


def test_other_files_are_named_as_skipped_but_a_headless_game_is_not(casus, write):
    write("game.yaml", ILLEGAL)
    write("headless.yaml", LEGAL.partition("\n")[2])
    write("turn.yaml", "turn: Spring 1935")
    write(".github/ci.yml", "on: push")
    lines = casus("check", "--all", ".").out.splitlines()
    assert [line for line in lines if line[:1].strip()] == [
        "illegal    game.yaml",
        "bad input  headless.yaml",
        "skipped    turn.yaml",
        "2 game files: 1 bad input, 1 illegal.",
    ]
    assert casus("check", "--all", ".", "--format", "json").json["skipped"] == ["turn.yaml"]


def test_a_bug_met_in_one_file_does_not_stop_the_rest(casus, write, monkeypatch):
    monkeypatch.setattr("checker.judging.prerequisites.chain_text", None)
    write("a.yaml", ILLEGAL)
    write("b.yaml", LEGAL)
    ran = casus("check", "--all", ".", "--format", "json")
    assert (ran.status, [each["verdict"] for each in ran.json["files"]]) == (4, [None, "legal"])


def test_a_folder_without_games_is_never_legal(casus):
    ran = casus("check", "--all", ".")
    assert ran.status == 2 and "no game files" in ran.err


def test_a_report_for_ci_fails_the_illegal_and_the_unreadable(casus, write):
    for name, text in {"a.yaml": LEGAL, "b.yaml": ILLEGAL, "c.yaml": BAD}.items():
        write(name, text)
    cases = xml.fromstring(casus("check", "--all", ".", "--format", "junit").out).iter("testcase")
    assert [case.find("failure") is not None for case in cases] == [False, True, True]
