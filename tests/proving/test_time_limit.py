"""`casus prove` ends when its time is up, and says what it has not settled."""

import sys
import threading
from contextlib import contextmanager
from math import inf
from pathlib import Path

import pytest

from checker.authoring import proofs, reviews
from checker.proving.search import Budget


@pytest.fixture(autouse=True)
def game(casus):
    casus("new", "--pack", "game")
    Path("game/cases/rules.yaml").unlink()


@pytest.fixture
def stuck():
    """Stands for work that never looks at the clock."""
    released = threading.Event()
    yield lambda *_, **__: released.wait()
    released.set()


def checks(ran):
    return [each["check"] for each in ran.json["packs"][0]["findings"]]


def test_more_settings_than_could_ever_be_tried_leave_an_invariant_unsettled(casus):
    with Path("game/pack.yaml").open("a") as manifest:
        manifest.write("rulings:\n" + "".join(f"  option_{n}: {{values: [plain, fancy]}}\n" for n in range(70)))
    ran = casus("prove", "game", "--seconds", 2, "--format", "json")
    assert (ran.status, checks(ran)[0]) == (0, "unsettled-invariant")
    assert ran.json["packs"][0]["invariants"][0]["result"] == "unsettled"
    assert casus("prove", "game", "--seconds", 1, "--strict").status == 1


def test_with_no_time_nothing_is_proved_and_nothing_is_dead():
    prover = proofs.Prover(reviews.load_folder("game"), Budget(inf, 0))
    prover.run()
    assert {each.result for each in prover.proofs.values()} == {*prover.idle.values()} == {"unsettled"}


def test_a_pack_that_does_not_load_in_time_is_unsettled(casus, monkeypatch, stuck):
    monkeypatch.setattr(reviews, "load_folder", stuck)
    ran = casus("prove", "game", "--seconds", 0.1, "--strict", "--format", "json")
    assert (ran.status, checks(ran)) == (1, ["unsettled-pack"])


def test_work_that_cannot_be_interrupted_is_left_behind_and_what_was_proved_is_kept(casus, monkeypatch, stuck):
    monkeypatch.setattr(proofs, "traced", stuck)
    ran = casus("prove", "game", "--seconds", 5, "--format", "json")
    assert (ran.status, checks(ran)) == (0, ["unsettled-rules"])
    assert ran.json["packs"][0]["summary"] == "1 invariant: 1 proved; 0 statements can never fire, 3 unsettled"


@pytest.mark.parametrize("on_terminal", [True, False])
def test_progress_is_shown_only_on_a_terminal(casus, monkeypatch, on_terminal):
    shown = []

    @contextmanager
    def progress(what, total, worth_it):
        shown.append((what, total, worth_it))
        yield lambda: None

    monkeypatch.setattr("checker.cli.authoring.progress", progress)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    assert casus("prove", "game", "--seconds", 30).status == 0
    assert shown == [("game: at most 30 s", 30, on_terminal)]
