"""A note or a reason comes out of every format as it went in."""

import json
import random
from pathlib import Path

import pytest
from web.visiting import Html, keeper, opened

import checker
from checker.web.game_folder import GameFolder

#: Pieces that look like our own words, like markup, or like something to trim.
PIECES = [
    "Not agreed until 20:15: agreed now", "He was away --see his mail", "Waiting orders were dropped: ",
    "game.yaml:12: ", "10\xa0km", "100%s",
    "Run `casus check`.", ", at line 7", "flags.Poland.Russia", "fact support.France = 3", "  (26.11A)", "Waived: it",
    "<b>bold</b> &amp; {{ 7 * 7 }}", '"quoted"', "it's", "# no comment", "a_b -> c", "żółć", "👩‍👩‍👧",
    "\\n", "=SUM(A1)", "- item", "[x](y)", "https://example.org/" + "long" * 30, "lower case. UPPER CASE.",
    "Fingerprint: 1234567890", "On Tue, 4 Mar 2025 at 21:14, René wrote:",
]  # fmt: skip
TEXTS = [*PIECES[:3], *PIECES[-2:], *(" ".join(random.Random(seed).sample(PIECES, 5)) for seed in range(10))]
OPENING = "game: origins\nturns:\n  - {turn: 1, from: USA, moves: [USA places 2 in Poland]}\n"
#: France has only 4 to place.
TOO_MANY = {"turn": 1, "from": "France", "moves": ["France places 5 in Poland"]}


def unwrapped(text):
    return " ".join(text.split())


@pytest.fixture(params=TEXTS, ids=range(len(TEXTS)))
def text(request):
    return request.param.strip()


def test_an_umpires_reason_and_a_note(casus, write, tmp_path, text):
    turn = write("turn.json", json.dumps(TOO_MANY | {"note": f"{text}!"}))
    reply = casus("apply", write("other.yaml", OPENING), turn, f"--allow={text}", "--format", "reply").out
    assert unwrapped(f"Allowed by the umpire: {text}") in unwrapped(reply)
    game = write("game.yaml", OPENING)
    assert f"note: {text}!\n" in casus("read", game, turn).out
    assert f"Allowed by the umpire: {text}\n" in casus("apply", game, turn, f"--allow={text}").out
    assert f"Allowed by the umpire: {text}\n" in casus("check", game).out
    assert casus("check", game, "--format", "json").json["results"][-1]["allowed"] == text
    assert checker.load(game).status().reminders == ()
    assert text in casus("merge", write("behind.yaml", OPENING), game).out
    seat = opened(keeper(GameFolder(tmp_path / "games")), Path(game).read_bytes())
    for page in (casus("report", game, "--as", "Umpire").out, seat.get("record").text, seat.get("").text):
        assert {f"Allowed by the umpire: {text}", f"{text}!"} <= set(Html(page).pieces)
    why = seat.get("why", subject="France places 5 in Poland", item=1, played=0)
    assert f"Allowed by the umpire: {text}" in Html(why.text).pieces
    assert casus("undo", game, "--format", "json").json["undone"]["note"] == f"{text}!"


def test_the_reason_for_a_take_back(casus, write, tmp_path, text):
    moves = "France places 4 in Poland, France attacks USA in Poland, France rolls 3"
    rolled = f"  - {{turn: 1, from: France, moves: [{moves}]}}\n"
    game, said = write("game.yaml", OPENING + rolled), f'An earlier roll, "France rolls 3", was taken back: {text}'
    assert f"{said}\n" in casus("undo", game, f"--reason={text}").out
    assert casus("status", game, "--format", "json").json["taken_back"] == [said]
    reply = casus("check", game, "-", "--format", "reply", stdin="Turn 1\nfrom France\nFrance places 4 in Poland").out
    assert unwrapped(said) in unwrapped(reply)
    seat = opened(keeper(GameFolder(tmp_path / "games")), Path(game).read_bytes())
    assert {said, text} <= set(Html(casus("report", game).out).pieces)
    assert said in Html(seat.get("").text).pieces and text in Html(seat.get("record").text).pieces


def test_a_line_break_is_kept_and_a_terminals_codes_are_not_obeyed(casus, write):
    game, turn = write("game.yaml", OPENING), write("turn.json", json.dumps(TOO_MANY))
    said = casus("apply", game, turn, "--allow", "one\nlegal    two \x1b[2J").out
    assert "Allowed by the umpire: one\n            legal    two \\x1b[2J\n" in said


def test_a_note_of_several_lines_in_a_typed_turn_and_in_its_draft(text):
    note = f"{text}\n\nand\t{text}"
    notes = "".join(f"note: {line}\n" for line in note.split("\n"))
    turn = f"Turn 1\nfrom France\n{notes}\nFrance places 4 in Poland"
    game = checker.parse(OPENING)
    for sent in (turn, game.read(turn).text):
        report, after = game.play(sent)
        assert [each.move for each in report.results] == ["France places 4 in Poland"]
        assert after.record.submissions[-1].note == note


def test_a_reply_keeps_a_reasons_lines_and_does_not_call_the_move_legal(casus, write):
    game, turn = write("game.yaml", OPENING), write("turn.json", json.dumps(TOO_MANY))
    reply = casus("apply", game, turn, "--allow", "Two points:\n1. late\n2. agreed", "--format", "reply").out
    assert "Allowed by the umpire: Two points:\n   1. late\n   2. agreed\n" in reply and "Legal" not in reply


def test_a_reason_stands_only_beside_the_move_that_it_allowed(casus, write):
    moves = "[France places 4 in Poland, {move: France places 4 in Poland, allowed: agreed}]"
    theirs = write("theirs.yaml", f"{OPENING}  - {{turn: 1, from: France, moves: {moves}}}\n")
    assert casus("merge", write("mine.yaml", OPENING), theirs, "--format", "json").json["added"] == [
        "Turn 1, from France: France places 4 in Poland; France places 4 in Poland (allowed by the umpire: agreed)"
    ]
