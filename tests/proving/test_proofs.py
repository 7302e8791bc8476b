"""`casus prove` and `casus diff`. Every game that they print must replay in `check`."""

import shutil
from dataclasses import replace
from math import inf
from pathlib import Path

import pytest

import checker
from checker.authoring.proofs import Prover
from checker.files.game_file import read_game
from checker.game import Game
from checker.packs.library import built_in
from checker.proving.search import Budget

RULES = Path("game/rules.lp")


@pytest.fixture
def game(casus):
    casus("new", "--pack", "game")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_proof_names_the_rules_that_it_needs(casus, game):
    (proof,) = casus("prove", "game", "--format", "json").json["packs"][0]["invariants"]
    assert (proof["result"], proof["detail"]) == ("proved", "A full proof, by induction; it uses already_held.")


def test_a_hole_in_a_rule_gives_a_shortest_game_that_replays(casus, game):
    edit(RULES, "holds(Holder, Region).", "holds(Holder, Region), Region != capital.")
    ran = casus("prove", "game", "--format", "json")
    (proof,) = ran.json["packs"][0]["invariants"]
    replayed = checker.parse(proof["counterexample"], rules="game")
    assert (ran.status, proof["result"], replayed.check().verdict) == (1, "broken", "legal")
    assert sorted(each.move for each in replayed.check().results) == ["Blue occupies Capital", "Red occupies Capital"]


def test_what_is_true_but_not_inductive_is_only_bounded(casus, game):
    """Blue can never take the Hills, so never holds all three; but from two of them and the Hills it could."""
    RULES.write_text(
        RULES.read_text()
        + "% rule: barred\n% cite: 1\n% text: No.\nviolation(M, barred) :- considered(M), M = occupy(blue, hills).\n"
        + "% rule: never_all\n% cite: 1\n% text: No.\nbroken(never_all) :- score(blue, 3).\n"
    )
    ran = casus("prove", "game", "--seconds", 3, "--format", "json")
    proof = next(each for each in ran.json["packs"][0]["invariants"] if each["invariant"] == "never_all")
    assert (ran.status, proof["result"], proof["depth"] > 0) == (0, "bounded", True)
    assert casus("prove", "game", "--seconds", 3, "--strict").status == 1


def test_a_rule_that_an_invariant_rules_out_can_never_fire(casus, game):
    text = RULES.read_text() + "% rule: truce\n% cite: 1\n% text: No.\n"
    RULES.write_text(text + "violation(M, truce) :- considered(M), holds(red, coast), holds(blue, coast).\n")
    ran = casus("prove", "game", "--format", "json")
    (finding,) = ran.json["packs"][0]["findings"]
    assert (ran.status, finding["check"], finding["line"]) == (1, "dead-rule", text.count("\n") + 1)


def test_without_the_pacts_ban_there_is_a_legal_way_to_war():
    storm = built_in("gathering-storm")
    others = {rule.id for rule in storm.rules if rule.file.endswith("invariants.lp")} - {"peace_under_pact"}
    pack = replace(storm, rules=tuple(rule for rule in storm.rules if rule.id not in {"pact_bans_war", *others}))
    prover = Prover(pack, Budget(inf, 300))
    prover.idle.clear()
    prover.run()
    (proof,) = prover.proofs.values()
    unbanned = Game(read_game(proof.counterexample, "game.yaml", pack))
    facts = unbanned.state().facts
    assert (proof.result, unbanned.check().verdict) == ("broken", "legal")
    assert "pact_signed" in facts and facts["war"] in (
        {"Germany": {"Russia": unbanned.turn}},
        {"Russia": {"Germany": unbanned.turn}},
    )
    refused = checker.parse(proof.counterexample).check().results[-1]
    assert [each.rule for each in refused.violations] == ["pact_bans_war"]


def test_the_values_of_italian_eai_part_in_the_turn_of_the_attack(casus):
    ran = casus(
        "diff", "gathering-storm", "gathering-storm:italian_eai=next_turn", "--seconds", 120, "--format", "json"
    )
    (difference,), last = ran.json["differences"], checker.parse(ran.json["game"]).check().results[-1]
    assert (ran.status, difference["subject"], int(difference["old"]) - int(difference["new"])) == (1, "eai", 1)
    assert (last.turn, last.verdict) == (ran.json["turn"], "legal")
    assert last.move in ("Italy demands Greece", "Italy demands Yugoslavia")


def test_diff_finds_the_move_on_which_two_versions_disagree(casus, game):
    shutil.copytree("game", "next")
    edit(Path("next/rules.lp"), "holds(Holder, Region).", "holds(Holder, Region), Region != capital.")
    ran = casus("diff", "game", "next", "--format", "json")
    assert ran.status == 1
    assert {(each["subject"].split()[-1], each["new"]) for each in ran.json["differences"]} == {("Capital", "legal")}


def test_diff_says_how_far_it_looked(casus, game):
    ran = casus("diff", "game", "game", "--seconds", 1)
    assert (ran.status, ran.out.startswith("No difference in "), "no proof" in ran.out) == (0, True, True)


def test_diff_refuses_two_games_and_an_unknown_ruling(casus):
    assert casus("diff", "origins", "gathering-storm").status == 2
    assert casus("diff", "origins", "origins:nothing=yes").status == 2


def test_moves_presumed_without_end_are_a_fault(casus, game, write):
    rule = "% rule: again\n% cite: 1\n% text: No.\npresumes(M, occupy(red, coast)) :- considered(M).\n"
    RULES.write_text(RULES.read_text() + rule)
    ran = casus("check", "game", write("turn.txt", "Turn 1\nRed occupies Hills\n"), "--rules", "game")
    assert (ran.status, "without end" in ran.err) == (4, True)


@pytest.mark.parametrize("event", ["reporting", "submitted"])
def test_an_invariant_that_only_a_senders_report_or_submission_breaks_is_broken(casus, write, event):
    write(
        "duel/pack.yaml",
        "game: duel\ntitle: Duel\ncalendar: {turns: 20}\ntypes: {side: [Red, Blue]}\nplayers: side\n"
        "moves: {wait: {slots: {side: side}, say: '{side} waits'}}\n"
        "facts:\n  rude: {kind: tracked, value: yes/no}\n  wind: {kind: reported, value: {min: 0, max: 3}}\n",
    )
    header = "% rule: {}\n% cite: 1\n% text: A rule.\n% says: Rude.\n".format
    rules = f"{header('rudeness')}becomes(rude, yes) :- {event}, sender(blue).\n"
    rules += f"{header('manners')}broken(manners) :- rude.\n"
    write("duel/rules.lp", rules)
    (proof,) = casus("prove", "duel", "--seconds", "3", "--format", "json").json["packs"][0]["invariants"]
    assert proof["result"] == "broken"
    assert checker.parse(proof["counterexample"], rules="duel").state().facts["rude"] is True
