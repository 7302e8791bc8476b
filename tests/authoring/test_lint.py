"""Each check finds a planted fault at its line, and leaves sound rules alone."""

from __future__ import annotations

import re
import shutil
from pathlib import Path

import pytest
from misspelling import outcomes

from checker.authoring.findings import Finding
from checker.authoring.lint import CHECKS, lint
from checker.authoring.loading import load_folder
from checker.authoring.scaffold import scaffold
from checker.errors import Fault
from checker.packs.library import BUILT_IN, game_ids

HEADER = "% rule: extra\n% cite: 9\n% text: More.\n% says: No.\n"
BAN = "violation(Move, extra) :- considered(Move), "

#: The check, text for a rule file with the faulty line marked, and words of the message or hint.
RULES = [
    ("syntax", BAN + "\n holds(red,, coast). %!", "syntax error"),
    ("syntax", "a(1) %!\nb(2).", "missing full stop"),
    ("syntax", "a(" + "1+" * 100_000 + "1). %!", "too long"),
    ("integrity-constraint", ":- holds(red, coast). %!", "violation(Move, reason)"),
    ("rule-id", "% rule: Two Words %!", "not a rule id"),
    ("undefined-predicate", BAN + "\n not hlods(red, coast). %!", 'Did you mean "holds"?'),
    ("syntax", BAN + "-holds(red, coast). %!", "classical negation"),
    ("undefined-predicate", BAN + "done(coast, _). %!", "done/2"),
    ("unused-predicate", "violaton(Move, extra) :- considered(Move). %!", 'Did you mean "violation"?'),
    ("unused-predicate", "loop(Region) :- region(Region), loop(Region). %!", "loop/1"),
    ("wrong-arity", BAN + "score(red). %!", "score(Player, Value)"),
    ("wrong-arity", "high(hills).\nhigh(capital).\nhigh(coast, 1). %!\n" + BAN + "high(_).", "takes 1 argument"),
    ("wrong-arity", "violation(extra). %!", "takes 2 arguments"),
    ("reserved-head", "holds(red, coast). %!", "becomes"),
    ("reserved-head", "region(coast). %!", "is a type"),
    ("reserved-head", "now(1). %!", "engine"),
    ("reserved-head", "score(red, 1). %!", "part("),
    ("unknown-constant", BAN + "\n Move = occupy(_, capitol). %!", 'Did you mean "capital"?'),
    ("unknown-constant", "high(coast;\n hils). %!\n" + BAN + "high(_).", 'Did you mean "hills"?'),
    ("unknown-constant", "violation(Move, exrta) :- considered(Move). %!", 'Did you mean "extra"?'),
    ("unknown-term", BAN + "Move = ocupy(_, _). %!", 'Did you mean "occupy"?'),
    ("unknown-term", BAN + "Move = occupy(_). %!", "takes 2 arguments, not 1"),
    ("unknown-term", "violation(Move, already_held) :- considered(Move). %!", "takes 2 arguments, not 0"),
    ("unknown-term", "becomes(holds(red), yes) :- closing. %!", "takes 2 arguments"),
    ("wrong-type", BAN + "holds(coast, red). %!", "coast is not of the type player"),
    ("wrong-type", BAN + "Move = occupy(_, red). %!", "red is not of the type region"),
    ("wrong-type", BAN + "Move = occupy(Who, _),\n Who != coast. %!", "coast is not of the type player"),
    ("wrong-type", BAN + "Move = occupy(Who, Where),\n holds(Where, Who). %!", "cannot be both"),
    ("wrong-type", BAN + "Move = holds(_, _). %!", "is not a move"),
    ("wrong-type", BAN + "score(red, Points), Points > blue. %!", "blue is not a number"),
    ("wrong-type", BAN + "now(5). %!", "a turn from 1 to 4"),
    ("wrong-type", BAN + "ruling(sea, red). %!", "red is not a value of sea"),
    ("wrong-type", BAN + "ruling(open, closed). %!", "open is not a ruling"),
    ("wrong-type", BAN + "scenario(coast). %!", "scenario"),
    ("wrong-type", BAN + "stated(red). %!", "the name of a fact"),
    ("wrong-type", "becomes(holds(red, coast), 1) :- closing. %!", "1 is not yes or no"),
    ("wrong-type", "becomes(score(red), 1) :- closing. %!", "tracked or reported"),
    ("wrong-type", "part(holds(red, coast), extra, 1). %!", "sum"),
    ("wrong-type", "high(hills).\nhigh(red). %!\n" + BAN + "Move = occupy(_, R), high(R).", "red is not of the type"),
    ("wrong-type", "high(hills).\n" + BAN + "high(red). %!", "red is not of the type region"),
    ("wrong-type", "done(R, 0) :- holds(_, R).\n" + BAN + "done(red, _). %!", "red is not of the type region"),
    ("singleton-variable", BAN + "Move = occupy(Player, _),\n holds(Palyer, _). %!", 'Did you mean "Player"?'),
    ("singleton-variable", BAN + "#count { R : holds(_, R) } > 1,\n #count { 1 : holds(_, R) } > 0. %!", "R appears"),
    ("sum-without-key", BAN + "\n #sum { Points : score(_, Points) } > 2. %!", "Key"),
    ("negative-recursion", "calm :- not calm. %!", "calm -> calm"),
    ("move-not-carried", "seaward :- considered(occupy(_, coast)). %!\n" + BAN + "seaward.", "seaward(Move"),
    (
        "move-not-carried",
        "at(Move, R) :- considered(Move), Move = occupy(_, R).\nany(R) :- at(_, R). %!\n" + BAN + "any(coast).",
        "any reads the move from at",
    ),
    ("move-not-carried", "violation(Move, extra) :- played(Move). %!", "considered(Move)"),
    ("missing-citation", "% rule: bare%!\n% text: Words.", "no citation"),
    ("missing-wording", "% rule: bare%!\n% cite: 1", "no text"),
    (
        "missing-wording",
        "% rule: mute%!\n% cite: 1\n% text: Words.\nrow(mute).\npart(score(red), Why, 1) :- row(Why).",
        "says nothing",
    ),
    ("header-field", "% rule: other\n% cite: 1\n% text: Words.\n% raeding: So. %!", '"% reading:"'),
    ("header-field", "% rule: other\n% cite: 1\n% text: Words.\n% cite: 2 %!", "repeated"),
    ("unknown-parameter", "% rule: r(Player)\n% cite: 1\n% text: T.\n% says: {Playr} %!", 'Did you mean "Player"?'),
    ("unknown-parameter", "% rule: r(When)\n% cite: 1\n% text: T.\n% says: {When:trun} %!", "not a placeholder"),
    ("unknown-parameter", "% rule: r(Region)\n% cite: 1\n% text: T.\n% chain: Step%!", "not a parameter"),
    ("unsafe-variable", BAN + "not holds(Player, coast), Player != red. %!", "Player"),
    ("grounding", "share(1 / 0). %!\n" + BAN + "share(_).", "operation undefined"),
    ("prerequisite-cycle", "needs(hills, coast). %!\nneeds(coast, Region) :- Region = hills.", "coast -> hills"),
    ("prerequisite-cycle", "needs(coast, coast) :- ruling(sea, closed). %!", "coast -> coast"),
    ("unreachable-step", "attempt(hills, occupy(red, hills)).\nneeds(hills, coast). %!", "no move attempts"),
    (
        "unreachable-step",
        "attempt(R, occupy(red, R)) :- region(R).\nneeds(hills, coast).\ncloses(coast, hills). %!",
        "which closes it",
    ),
    ("unreachable-step", "done(coast, 1).\ncloses(coast, blue). %!", "no move attempts it"),
    ("oddity", "oddity(extra) :- scenario(long). %!", "acknowledged(extra)"),
    ("stale-acknowledgement", "acknowledged(extra). %!", "no such oddity"),
]
#: The check, text of pack.yaml, what replaces it, and words of the message or hint.
MANIFESTS = [
    ("manifest", "players: player", "players: playr #!", 'Did you mean "player"?'),
    ("ambiguous-alias", "players: player", "players: player\naliases:\n  Hills: [Coast] #!", "both"),
    ("unknown-constant", "players: player", "players: player\nfollows: orgins #!", 'Did you mean "origins"?'),
    ("underived-fact", "facts:", "facts:\n  leads: {kind: derived, value: yes/no} #!", "leads"),
    ("underived-fact", "facts:", "facts:\n  size: {kind: derived, value: sum} #!", "part/3"),
    (
        "ambiguous-sentence",
        "\nfacts:",
        "  raid: {slots: {who: player}, say: '{who} takes [all] Coast'} #!\nfacts:",
        '"blue takes coast" reads as occupy(blue,coast) and as raid(blue)',
    ),
    (
        "ambiguous-sentence",
        "\nfacts:",
        "  pay: {slots: {a: player, b: player}, say: ['{a} pays {b}', '{b} pays {a}']} #!\nfacts:",
        "pay(red,blue)",
    ),
    (
        "sheet-rule",
        "facts:",
        "sheets:\n  s:\n    columns: [{over: turns}]\n    rows: [{rules: [region_scord]}] #!\nfacts:",
        'Did you mean "region_scored"?',
    ),
]
SOUND = [
    "high(hills; capital).\n" + BAN + "Move = occupy(_, Region), not high(Region).",
    "high(hills).\n" + BAN + "not high(coast).",
    "violation(occupy(Player, coast), extra) :- considered(occupy(Player, coast)).",
    "violation(occupy(P, R), extra) :- considered(Move), Move = occupy(P, R).",
    BAN + "score(red, Points), 1 < Points < 3.",
    BAN + "holds(red, Region) : region(Region).",
    BAN + "2 { holds(red, Region) : region(Region) }.",
    BAN + "First = #min { Region : holds(_, Region) }, First = coast.",
    BAN + "Move = occupy(P, R), (P, R) != (red, coast), holds(_Someone, R).",
    "oddity(extra) :- ruling(sea, closed).\nacknowledged(extra).",
    "attempt(R, occupy(P, R)) :- region(R), player(P).\nneeds(hills, coast).\nopens(hills, capital).",
]


@pytest.fixture
def pack(tmp_path: Path) -> Path:
    folder = tmp_path / "small"
    scaffold(folder, None)
    with (folder / "pack.yaml").open("a") as manifest:
        manifest.write("scenarios: [short, long]\nrulings: {sea: {values: [open, closed]}}\n")
    return folder


def findings(folder: Path) -> list[Finding]:
    return [finding for trial in lint(folder) for finding in trial.findings]


def assert_found(path: Path, text: str, mark: str, check: str, words: str) -> None:
    path.write_text(text.replace(mark, ""))
    wanted = (check, str(path), text[: text.index(mark)].count("\n") + 1)
    found = findings(path.parent)
    assert any((f.check, f.file, f.line) == wanted and words in f"{f.message} {f.hint}" for f in found), found


@pytest.mark.parametrize(("check", "text", "words"), RULES, ids=[check for check, *_ in RULES])
def test_a_fault_in_the_rules_is_found_at_its_line(pack: Path, check: str, text: str, words: str) -> None:
    assert_found(pack / "extra.lp", HEADER + text + "\n", "%!", check, words)


@pytest.mark.parametrize(("check", "old", "new", "words"), MANIFESTS, ids=[check for check, *_ in MANIFESTS])
def test_a_fault_in_the_manifest_is_found_at_its_line(pack: Path, check: str, old: str, new: str, words: str) -> None:
    path = pack / "pack.yaml"
    assert_found(path, path.read_text().replace(old, new), "#!", check, words)


@pytest.mark.parametrize("text", SOUND)
def test_sound_rules_draw_no_finding(pack: Path, text: str) -> None:
    (pack / "extra.lp").write_text(HEADER + text)
    assert findings(pack) == []


@pytest.mark.parametrize(
    "text",
    [
        BAN + "hlods(red, coast).",
        BAN + "score(red).",
        BAN + "owner(coast, red).",
        BAN + "holds(red, capitol).",
        "violation(extra).",
        "holds(red, coast).",
    ],
)
def test_loading_refuses_a_fatal_slip_in_the_words_of_lint(pack: Path, text: str) -> None:
    with (pack / "pack.yaml").open("a") as manifest:
        manifest.write("charts: {owner: {keys: {region: region}, cell: {who: player}, say: '{who} owns {region}'}}\n")
    (pack / "extra.lp").write_text(HEADER + text)
    with pytest.raises(Fault) as raised:
        load_folder(pack)
    (problem,) = raised.value.problems
    assert (problem.message, 5) in [(each.message, each.line) for each in findings(pack)]


@pytest.mark.parametrize(
    "text",
    [
        BAN + "done(coast, _).",
        "high(hills).\nhigh(coast, 1).\n" + BAN + "high(_), high(_, _).",
        "reminder(hills, 1).\n" + BAN + "reminder(_, _).",
        "region(coast).",
        "label(steep).\n" + BAN + "label(_).",
    ],
)
def test_a_pack_loads_with_findings_that_are_not_fatal(pack: Path, text: str) -> None:
    (pack / "extra.lp").write_text(HEADER + text)
    assert findings(pack) and load_folder(pack).name == "small"


def test_every_check_is_tested_and_documented() -> None:
    tested_apart = ("table", "missing-cell", "silent-replacement", "internal-name", "screen")
    assert {*tested_apart, *(check for check, *_ in (*RULES, *MANIFESTS))} == set(CHECKS)
    page = (Path(__file__).parents[2] / "docs" / "lint.md").read_text("utf-8")
    assert re.findall(r"^\| `([a-z-]+)` \|", page, re.MULTILINE) == list(CHECKS)


def test_a_fault_in_a_table_is_found_at_its_line(tmp_path: Path) -> None:
    shutil.copytree(BUILT_IN / "origins", tmp_path / "origins")
    table = tmp_path / "origins" / "tables" / "conflict.csv"
    first, second, rest = table.read_text("utf-8").split("\n", 2)
    table.write_text(f"{first}\n{second.rpartition(',')[0]},Q\n{rest}", "utf-8")
    assert [(each.check, each.file, each.line) for each in findings(table.parent.parent)] == [("table", str(table), 2)]


def test_statements_above_the_first_header_have_no_citation(pack: Path) -> None:
    text = "\nbecomes(holds(red, coast), yes) :- starting. %!"
    assert_found(pack / "extra.lp", text, "%!", "missing-citation", "no rule")


def test_a_check_that_could_not_run_is_not_reported_as_passed(pack: Path) -> None:
    (pack / "extra.lp").write_text(HEADER + "a(.")
    assert [trial.name for trial in lint(pack)] == ["syntax"]


def test_a_folder_with_no_pack_is_a_finding(tmp_path: Path) -> None:
    assert [(each.check, each.file) for each in findings(tmp_path)] == [("manifest", str(tmp_path / "pack.yaml"))]


@pytest.mark.parametrize("game", game_ids())
def test_built_in_packs_pass_every_check(game: str) -> None:
    assert [(t.suite, t.name, t.findings) for t in lint(BUILT_IN / game)] == [(game, check, ()) for check in CHECKS]


@pytest.mark.parametrize("game", game_ids())
def test_a_misspelt_identifier_fails_at_its_own_line(game: str, tmp_path: Path) -> None:
    results = list(outcomes(game, tmp_path, sample=25))
    assert len(results) == 25
    assert [typo for typo, caught in results if not caught] == []


def test_an_internal_name_in_words_for_players_is_found(tmp_path):
    (tmp_path / "pack.yaml").write_text("game: gathering-storm\nhouse_rules: club\n")
    rule = "% rule: ours\n% cite: 1\n% text: No demand once pact_signed.\n% says: Too late.\n"
    (tmp_path / "a.lp").write_text(rule + "violation(M, ours) :- considered(M), M = demand(_, _), pact_signed(_).\n")
    assert [(each.check, each.line) for each in findings(tmp_path)] == [("internal-name", 3)]
