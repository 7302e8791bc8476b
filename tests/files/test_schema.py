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
