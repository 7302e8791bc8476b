from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import pytest

from checker import BadInput
from checker.authoring.cases import read_cases, run_case
from checker.authoring.lint import lint
from checker.authoring.loading import load_folder
from checker.authoring.scaffold import scaffold
from checker.packs.library import game_ids


@pytest.mark.parametrize("over", [None, *game_ids()])
def test_a_scaffold_lints_clean_and_its_cases_need_each_of_its_rules(tmp_path: Path, over: str | None) -> None:
    folder = tmp_path / "deep" / "Our Club_2"
    written = scaffold(folder, over)
    assert set(written) == {path for path in folder.rglob("*") if path.is_file()}
    assert [trial for trial in lint(folder) if trial.findings] == []
    pack = load_folder(folder)
    assert (pack.name, pack.manifest.game) == ("our-club-2", over or "our-club-2")
    cases = read_cases(pack)
    assert [mismatch for case in cases for mismatch in run_case(case, pack)] == []
    own = [rule for rule in pack.rules if Path(rule.file).parent == folder]
    assert own
    for rule in own:
        without = replace(pack, rules=tuple(other for other in pack.rules if other is not rule))
        assert any(list(run_case(case, without)) for case in cases), rule.id


def test_a_new_game_has_an_invariant(tmp_path: Path) -> None:
    scaffold(tmp_path / "new", None)
    assert any(statement.head[0] == "broken" for statement in load_folder(tmp_path / "new").statements)


def test_nothing_is_written_if_any_file_exists(tmp_path: Path) -> None:
    (tmp_path / "rules.lp").write_text("mine")
    with pytest.raises(BadInput, match="already exists"):
        scaffold(tmp_path, None)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("rules.lp", "mine")]


@pytest.mark.parametrize(
    ("name", "over", "words"),
    [("1939", None, "cannot name"), ("origins", None, "built-in"), ("club", "orgins", 'Did you mean "origins"')],
)
def test_a_bad_name_is_refused(tmp_path: Path, name: str, over: str | None, words: str) -> None:
    with pytest.raises(BadInput, match=words):
        scaffold(tmp_path / name, over)
    assert not list(tmp_path.iterdir())


def test_a_file_in_place_of_the_folder_is_refused(tmp_path: Path) -> None:
    (tmp_path / "club").write_text("")
    with pytest.raises(BadInput, match="cannot make the folder"):
        scaffold(tmp_path / "club", None)
