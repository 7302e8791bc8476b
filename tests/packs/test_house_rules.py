"""A folder laid over a built-in game adds rules, replaces them and switches them off."""

from __future__ import annotations

from pathlib import Path

import pytest

import checker
from checker.authoring.lint import lint

BAN = """\
% rule: not_yet(Target)
% cite: Club rule 1
% text: Nobody demands Ethiopia in 1935.
% says: {Target} is safe this year.
violation(Move, not_yet(ethiopia)) :- considered(Move), Move = demand(_, ethiopia), year(1935).
"""
TWO_DEMANDS = ("Germany demands Rhineland", "Allies accept Rhineland", "Germany demands Austria")


def club(tmp_path: Path, manifest: str = "", rules: str = "", game: str = "gathering-storm") -> Path:
    (tmp_path / "pack.yaml").write_text(f"game: {game}\nhouse_rules: club\n{manifest}\n")
    (tmp_path / "club.lp").write_text(rules)
    return tmp_path


def last_result(folder: Path, *moves: str, header: str = "house_rules: club") -> checker.Result:
    text = f"game: gathering-storm\n{header}\nturns:\n  - turn: Spring 1935\n    moves: [{', '.join(moves)}]"
    return checker.parse(text, rules=folder).check().results[-1]


def broken(result: checker.Result) -> set[str]:
    return {violation.rule for violation in result.violations}


def linted(folder: Path) -> list[tuple[str, str, str]]:
    return [(f.check, Path(f.file or "").name, f"{f.message} {f.hint}") for t in lint(folder) for f in t.findings]


def test_a_new_id_adds_a_rule(tmp_path: Path) -> None:
    (violation,) = last_result(club(tmp_path, rules=BAN), "Italy demands Ethiopia").violations
    assert (violation.cite, violation.message) == ("Club rule 1", "Ethiopia is safe this year.")
    assert linted(tmp_path) == []


def test_off_removes_that_rule_alone(tmp_path: Path) -> None:
    folder = club(tmp_path, "off: [one_demand]")
    assert broken(last_result(folder, *TWO_DEMANDS)) == {"prerequisite"}
    assert broken(last_result(folder, *TWO_DEMANDS, header="")) == {"prerequisite", "one_demand"}


def test_an_id_of_the_game_replaces_its_rule(tmp_path: Path) -> None:
    folder = club(tmp_path, rules=BAN.replace("not_yet", "one_demand"))
    assert broken(last_result(folder, *TWO_DEMANDS)) == {"prerequisite"}
    assert broken(last_result(folder, "Italy demands Ethiopia")) == {"one_demand"}
    assert [check for check, *_ in linted(folder)] == ["silent-replacement"]
    assert linted(club(tmp_path, "replaces: [one_demand]", BAN.replace("not_yet", "one_demand"))) == []


def test_aliases_are_added_to_the_games(tmp_path: Path) -> None:
    folder = club(tmp_path, "aliases: {Ethiopia: [Habesha]}")
    for name in ("Habesha", "Abyssinia"):
        assert last_result(folder, f"Italy demands {name}").move == "Italy demands Ethiopia"


def test_a_game_under_house_rules_is_refused_without_them() -> None:
    with pytest.raises(checker.BadInput, match="--rules"):
        checker.parse("game: origins\nhouse_rules: club")


def test_switching_off_an_unknown_rule_is_refused(tmp_path: Path) -> None:
    with pytest.raises(checker.Fault, match='Did you mean "one_demand"'):
        checker.load("gathering-storm", rules=club(tmp_path, "off: [one_demnd]"))
    assert [each[:2] for each in linted(tmp_path)] == [("manifest", "pack.yaml")]


@pytest.mark.parametrize(
    ("game", "off"),
    [
        ("origins", "understanding_lost, sharing_moment, too_late, column_total"),
        ("gathering-storm", "croatian_units, polish_garrison"),
        ("gathering-storm", "one_diplomat, already_at_war"),
        ("world-at-war", "oil_embargo"),
    ],
)
def test_lint_does_not_blame_the_author_for_what_the_game_no_longer_needs(tmp_path: Path, game: str, off: str) -> None:
    assert linted(club(tmp_path, f"off: [{off}]", game=game)) == []


def test_lint_says_when_a_rule_that_is_off_took_a_needed_helper_with_it(tmp_path: Path) -> None:
    found = linted(club(tmp_path, "off: [parts]"))
    assert found
    assert all(check == "undefined-predicate" and "went with the rule parts" in words for check, _, words in found)


def test_lint_checks_house_rules_against_the_games_vocabulary(tmp_path: Path) -> None:
    ((check, file, words),) = linted(club(tmp_path, rules=BAN.replace("_, ethiopia", "_, etiopia")))
    assert (check, file) == ("unknown-constant", "club.lp") and 'Did you mean "ethiopia"?' in words


def test_lint_lays_a_cycle_at_the_house_rule_that_closes_it(tmp_path: Path) -> None:
    found = linted(club(tmp_path, rules=BAN + "needs(ethiopia, greece)."))
    assert [file for check, file, _ in found if check == "prerequisite-cycle"] == ["club.lp"]


def test_the_predicate_that_a_move_is_within_is_in_the_fingerprint_and_two_sets_clash_over_it(tmp_path: Path) -> None:
    move = "moves: {{rest: {{slots: {{who: power}}, say: '{{who}} rests', within: {}}}}}".format
    header = "% rule: {0}(Who)\n% cite: Ours\n% text: Only some rest.\n% says: {{Who}} may not rest.\n{0}({1}).\n"
    rules, prints = header.format("tired", "italy") + header.format("idle", "germany"), set()
    for name in ("tired", "idle"):
        (tmp_path / name).mkdir()
        prints.add(checker.load("club", rules=club(tmp_path / name, move(name), rules)).status().fingerprint)
    assert len(prints) == 2
    manifest = tmp_path / "idle" / "pack.yaml"
    manifest.write_text(manifest.read_text().replace("club", "other"))
    with pytest.raises(checker.BadInput, match="clash over rest under moves"):
        checker.load("club+other", rules=[tmp_path / "tired", tmp_path / "idle"])
