from __future__ import annotations

import json
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest

from checker.authoring.findings import Finding, Trial, github, junit, sarif

AWKWARD = "<b>&]]> 100% Zürich \x00\x1b[31m\ud800\uffff\r\n::error::second"


@pytest.fixture
def trials(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> list[Trial]:
    monkeypatch.chdir(tmp_path)
    typo = Finding("unknown-constant", "no such name", "Mend it.", str(tmp_path / "my rules" / "a.lp"), 7)
    doubt = Finding("depends", "it depends", file="game.yaml", level="warning")
    return [Trial("club", "names", (typo,)), Trial("club", "syntax"), Trial("game", "a move", (doubt,))]


def test_junit_fails_a_case_for_an_error_only(trials: list[Trial]) -> None:
    root = ElementTree.fromstring(junit(trials))
    counts = [(each.get("name"), each.get("tests"), each.get("failures")) for each in (root, *root)]
    assert counts == [("casus", "3", "1"), ("club", "2", "1"), ("game", "1", "0")]
    assert root.findtext(".//failure") == "my rules/a.lp:7: no such name\nMend it."
    assert root.findtext(".//system-out") == "game.yaml: it depends"


def test_sarif_locates_each_finding(trials: list[Trial]) -> None:
    (run,) = json.loads(sarif(trials))["runs"]
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == ["depends", "unknown-constant"]
    assert [(each["level"], each["locations"][0]["physicalLocation"]) for each in run["results"]] == [
        ("error", {"artifactLocation": {"uri": "my%20rules/a.lp"}, "region": {"startLine": 7}}),
        ("warning", {"artifactLocation": {"uri": "game.yaml"}}),
    ]


def test_sarif_fits_its_schema(trials):
    """The schema is the OASIS SARIF Technical Committee's, for version 2.1.0."""
    schema = json.loads((Path(__file__).parent / "data/sarif-schema-2.1.0.json").read_text("utf-8"))
    odd = [Trial(AWKWARD, AWKWARD, (Finding("c", AWKWARD, file="a b.lp", line=2), Finding("c", "nowhere")))]
    for each in (trials, odd, []):
        jsonschema.validate(json.loads(sarif(each)), schema)


def test_github_annotates_each_finding(trials: list[Trial]) -> None:
    assert github(trials).split("\n") == [
        "::error file=my rules/a.lp,line=7,title=club%3A names::no such name%0AMend it.",
        "::warning file=game.yaml,title=game%3A a move::it depends",
    ]


def test_a_file_outside_the_working_folder_keeps_its_whole_path(trials: list[Trial], tmp_path: Path) -> None:
    outside = [Trial("s", "n", (Finding("c", "m", file="../a.lp"),))]
    assert (tmp_path.parent / "a.lp").as_uri() in sarif(outside)


def test_a_finding_may_have_no_place() -> None:
    nowhere = [Trial("s", "n", (Finding("c", "m"),))]
    assert github(nowhere) == "::error title=s%3A n::m"
    assert "locations" not in sarif(nowhere)
    assert ElementTree.fromstring(junit(nowhere)).findtext(".//failure") == "m"


def test_users_text_stays_text() -> None:
    awkward = [Trial(AWKWARD, AWKWARD, (Finding("c", AWKWARD, "{0} [a](b)", "a,line=1::b\n.lp", 2),))]
    failure = ElementTree.fromstring(junit(awkward).encode("ascii")).findtext(".//failure")
    assert failure and "<b>&]]> 100% Zürich \\x00\\x1b[31m" in failure
    (annotation,) = github(awkward).encode("utf-8").decode().splitlines()
    assert annotation.startswith("::error file=a%2Cline=1%3A%3Ab\\n.lp,line=2,title=")
    assert "100%25" in annotation and annotation.isprintable()
    assert json.loads(sarif(awkward))["runs"][0]["results"][0]["message"]["text"].endswith("{{0}} [a] (b)")


def test_no_trials_make_empty_documents() -> None:
    assert ElementTree.fromstring(junit([])).get("tests") == "0"
    assert json.loads(sarif([]))["runs"][0]["results"] == []
    assert github([]) == ""
