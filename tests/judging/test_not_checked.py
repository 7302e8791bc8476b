"""A verdict says which of the rules that would govern its move the pack lacks."""

import pytest

import checker
from checker.packs.library import built_in

WAR = (
    "Fall 1939\nChina declares war on Ireland\nChina declares war on Spain\nJapan names Spain\nAllies roll 3 for USAT\n"
)
HOUSE = "game: origins\nhouse_rules: own\nnot_checked:\n  - Table talk.\n  - {text: Loaded dice., moves: [%s]}\n"


def test_each_verdict_has_one_line_and_a_reply_has_each_text_once(casus):
    results = casus("check", "world-at-war", "-", "--format", "json", stdin=WAR).json["results"]
    assert ["rule 50" in " ".join(each.get("not_checked", ())) for each in results] == [True, True, False, False]
    assert "49.3" in results[2]["not_checked"][0] and "not_checked" not in results[3]
    assert casus("check", "world-at-war", "-", stdin=WAR).out.count("Not checked:") == 3
    reply = " ".join(casus("check", "world-at-war", "-", "--format", "reply", stdin=WAR).out.split())
    assert (reply.count("Not checked:"), reply.count("rule 50"), reply.count("49.3")) == (1, 1, 1)


@pytest.mark.parametrize("command", ["why", "what-if", "effects", "plan", "ask"])
def test_every_answer_about_such_a_move_says_so(casus, command):
    subject = "Can China declare war on Ireland?" if command == "ask" else "China declares war on Ireland"
    out = casus(command, "world-at-war", subject).out
    assert "rule 50" in out and "every rule" not in out


def test_an_answered_question_is_not_taken_for_one_that_is_left_out():
    answer = checker.load("world-at-war").ask("Can China declare war on Ireland?")
    assert "not_checked" not in answer.to_json() and "rule 50" in answer.summary


@pytest.mark.parametrize("game", ["gathering-storm", "world-at-war", "origins"])
def test_the_line_is_short(game):
    manifest = built_in(game).manifest
    assert 0 < max(len(" ".join(manifest.not_checked_for((kind,)))) for kind in manifest.sentences.kinds) <= 110


def test_house_rules_add_entries_and_a_misspelt_move_is_refused(casus, write):
    write("own/pack.yaml", HOUSE % "roll")
    assert casus("why", "origins", "USA rolls 1", "--rules", "own", "--format", "json").json["not_checked"] == [
        "Loaded dice."
    ]
    write("own/pack.yaml", HOUSE % "rol")
    ran = casus("why", "origins", "USA rolls 1", "--rules", "own")
    assert ran.status == 4 and 'Did you mean "roll"' in ran.err


def test_a_new_flag_in_an_occupied_country_is_refused_and_a_recorded_one_stands(casus, write):
    facts = "{taken: {Rhineland: Spring 1936, Austria: Fall 1936}}"
    taken = f"game: gathering-storm\nstart: {{turn: Spring 1938, facts: {facts}}}\n"
    ran = casus("apply", write("g.yaml", taken), "-", stdin="Spring 1938\nfrom Russia\nRussia has 1 flag in Austria\n")
    assert (ran.status, ran.out.count("Russia has 1 flag in Austria")) == (1, 1) and "24.11D" in ran.out
    stored = f"{taken}turns: [{{turn: Spring 1938, facts: {{flags: {{Austria: {{Russia: 1}}}}}}}}]\n"
    assert checker.parse(stored).check().verdict == "legal"


def test_a_refused_flag_is_named_in_a_report_for_ci(casus, write):
    facts = "{taken: {Rhineland: Spring 1936, Austria: Fall 1936}}"
    game = write("g.yaml", f"game: gathering-storm\nstart: {{turn: Spring 1938, facts: {facts}}}\n")
    turn = write("turn.txt", "Spring 1938\nfrom Russia\nRussia has 1 flag in Austria\n")
    ran = casus("check", game, turn, "--format", "github")
    assert ran.status == 1 and "illegal: Russia has 1 flag in Austria:" in ran.out
