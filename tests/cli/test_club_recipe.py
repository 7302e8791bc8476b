"""The scripts in docs/club, run by git as a club would run them."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from checker import workers

RECIPE = Path(__file__).resolve().parents[2] / "docs/club"
PLAYED = "game: origins\nturns:\n- turn: 1\n  from: USA\n  moves: [USA places 2 in France]\n"
GAME = Path("games/Zürich one.yaml")


@pytest.fixture
def commit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    subprocess.run(["git", "init", "-q"], check=True)
    shutil.copy(RECIPE / "check-games", ".")
    Path(shutil.copy(RECIPE / "pre-commit", ".git/hooks")).chmod(0o755)

    def commit(text=None):
        if text:
            GAME.parent.mkdir(exist_ok=True)
            GAME.write_text(text, "utf-8")
        subprocess.run(["git", "add", "."], check=True)
        who = ["-c", "user.name=club", "-c", "user.email=club@example.org"]
        return subprocess.run(["git", *who, "commit", "-qm", "A turn"], capture_output=True, text=True)

    return commit


def test_a_club_starts_with_house_rules_and_no_games_and_an_illegal_move_is_stopped(commit):
    subprocess.run(["casus", "new", "gathering-storm", "--pack", "house-rules"], check=True)
    assert commit().returncode == 0
    assert commit("game: gathering-storm\nturns: [{turn: Spring 1935, moves: [Italy demands Greece]}]").returncode == 1


def test_a_game_may_grow_but_its_past_may_not_change(commit):
    assert commit(PLAYED).returncode == 0
    for changed in (PLAYED.replace("France", "Britain"), "game: origins\n"):
        assert "does not continue" in commit(changed).stderr
    assert commit(PLAYED + "- turn: 1\n  from: France\n  moves: [France places 4 in Britain]\n").returncode == 0


def test_a_past_die_may_not_change(commit):
    dice = "game: world-at-war\nturns:\n- turn: Fall 1939\n  moves: [%s]\n"
    assert commit(dice % "Allies roll 2 for USAT").returncode == 0
    assert "does not continue" in commit(dice % "Allies roll 6 for USAT").stderr


def test_no_more_workers_start_than_windows_allows(monkeypatch):
    asked = []
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(128), raising=False)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda count, *_: asked.append(count) or ThreadPoolExecutor())
    assert list(workers.on_every_core(abs, range(2000))) == list(range(2000))
    assert asked == [61]


def test_only_a_true_first_push_skips_the_check_of_the_past(commit):
    def checked(before):
        return subprocess.run(["sh", "check-games", before], capture_output=True, text=True)

    def git(*words):
        subprocess.run(["git", *words], check=True, capture_output=True)

    zeros = "0" * 40
    commit(PLAYED)
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    assert checked(zeros).returncode == 0
    Path(".git/hooks/pre-commit").unlink()
    commit(PLAYED.replace("France", "Britain"))
    for missing in ("1" * 40, ""):
        assert (checked(missing).returncode, "is not in this clone" in checked(missing).stderr) == (1, True)
    assert "does not continue" in checked(zeros).stderr
    git("checkout", "--orphan", "afresh")
    assert checked("HEAD").returncode == 1
    commit()
    assert "shares no commit" in checked(zeros).stderr
