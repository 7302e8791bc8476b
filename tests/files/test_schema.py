"""`casus schema` passes the files that we read, and fails wrong ones."""

from pathlib import Path

import pytest
import yaml

jsonschema = pytest.importorskip("jsonschema")
FIXTURES = Path(__file__).parents[2] / "fixtures"


def validator(casus, game):
    return jsonschema.Draft7Validator(casus("schema", game).json)


@pytest.mark.parametrize("game", ["gathering-storm", "origins", "world-at-war"])
def test_our_own_files_pass(casus, game):
    checked = validator(casus, game)
    checked.check_schema(checked.schema)
    texts = [casus("new", game).out, *(path.read_text("utf-8") for path in FIXTURES.rglob(f"{game}*.*"))]
    texts = [text for text in texts if "house_rules: [" not in text]  # Those have a schema of their own.
    assert len(texts) >= 4
    assert [error.message for text in texts for error in checked.iter_errors(yaml.safe_load(text))] == []


def test_wrong_files_fail(casus):
    wrong = [
        "format: 2",
        "game: world-at-war",
        "turnz: []",
        "scenario: modern",
        "rulings: {players: six}",
        "start: {facts: {score: {USA: 1}}}",
        "start: {facts: {pfs: {Poland: {USA: -1}}}}",
        "start: {facts: {pfs: {Spain: {USA: 1}}}}",
        "turns: [{turn: 7}]",
        "turns: [{moves: []}]",
        "turns: [{turn: 1, from: Japan}]",
        "turns: [{turn: 1, moves: [USA rolls 7]}]",
        "turns: [{turn: 1, moves: [USA places 2 in Polland]}]",
        "turns: [{turn: 1, moves: [{allowed: always}]}]",
        "turns: [{turn: 1, facts: {pfs: {Poland: {USA: 1}}}}]",
        "turns: [{turn: 1, claims: {score: {USA: many}}}]",
    ]
    checked = validator(casus, "origins")
    assert checked.is_valid({"game": "origins"})
    assert [text for text in wrong if checked.is_valid({"game": "origins"} | yaml.safe_load(text))] == []


def test_a_move_with_half_a_million_forms_is_checked_and_not_listed(casus, write):
    towns = ", ".join(f"Town{number}" for number in range(80))
    move = "{slots: {one: town, two: town, three: town}, say: '{one} escorts {two} to {three}', by: USA, within: near}"
    write("club/pack.yaml", f"game: origins\nhouse_rules: club\ntypes: {{town: [{towns}]}}\nmoves: {{escort: {move}}}")
    write("club/rules.lp", "% rule: far\n% cite: Ours\n% text: Near.\n% says: Too far.\nnear(town1, town2, town3).\n")
    ran = casus("schema", "club", "--rules", "club")
    assert "USA rolls 1" in ran.out and "Town1 escorts" not in ran.out
    checked = jsonschema.Draft7Validator(ran.json)
    turns = [{"turn": 1, "moves": [f"Town1 escorts Town2 to {goal}"]} for goal in ("Town3", "Town80")]
    assert [checked.is_valid({"game": "origins", "turns": [turn]}) for turn in turns] == [True, False]
