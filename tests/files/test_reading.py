"""Files as people save and type them: the clean result, or a message that names the cause."""

import json
from pathlib import Path

import pytest

import checker
from checker.packs.library import BUILT_IN, read_pack

FIXTURES = Path(__file__).parents[2] / "fixtures"
GAME = """\
game: gathering-storm
turns:
  - turn: Spring 1936
    moves:
      - Germany demands Rhineland
      - Italy demands Greece
"""
TURNS = {
    "turn.txt": "Spring 1936\nGermany demands Rhineland\nItaly demands Greece\n",
    "turn.yaml": "turn: Spring 1936\nmoves:\n- Germany demands Rhineland\n- Italy demands Greece\n",
    "turn.json": '{"turn": "Spring 1936",\n"moves": ["Germany demands Rhineland",\n"Italy demands Greece"]}\n',
}
CLEAN = [("Spring 1936", "Germany demands Rhineland", "legal"), ("Spring 1936", "Italy demands Greece", "illegal")]
SAVED = {
    "as it is": lambda text: text,
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank rows": lambda text: "\n" + text.replace("\n", "\n  \n\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no last line end": str.rstrip,
    "capitals": str.upper,
    "small letters": str.lower,
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "typographic dashes": lambda text: text.replace("- ", "– ").replace("g-s", "g\u2011s"),
    "zero-width spaces": lambda text: text.replace("Greece", "\u200bGreece\u200b"),
    "short date": lambda text: text.replace("Spring 1936", "Spr ’36"),
}


def judged(ran):
    assert ran.err == ""
    return [(each["turn"], each["move"], each["verdict"]) for each in ran.json["results"]]


def mailed(casus, text, game="gathering-storm"):
    return casus("check", game, "-", "--format", "json", stdin=text)


def refusal(ran):
    assert ran.status == 2
    (error,) = ran.json["errors"]
    return error["line"], f"{error['message']} {error['hint']}"


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_it_was_saved(casus, write, save):
    assert judged(casus("check", write("Partie à Zürich/game.yaml", save(GAME)), "--format", "json")) == CLEAN
    for name, text in TURNS.items():
        assert judged(casus("check", "gathering-storm", write(name, save(text)), "--format", "json")) == CLEAN
        assert judged(mailed(casus, save(text))) == CLEAN


def test_a_game_file_and_a_turn_from_powershell_are_read_and_added_to(casus, write):
    game = write("game.yaml", GAME.partition("      - Italy")[0].encode("utf-16"))
    assert casus("apply", game, write("turn.txt", "Spring 1936\r\nItaly demands Ethiopia".encode("utf-16"))).status == 0
    assert [move for _, move, _ in judged(casus("check", game, "--format", "json"))][1] == "Italy demands Ethiopia"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_are_numbered_as_in_an_editor(casus, end):
    text = "\ufeff\n> quoted\nSpring 1936\n\n# comment\nItaly demands Greece\n".replace("\n", end)
    assert mailed(casus, text).json["results"][0]["line"] == 6


@pytest.mark.parametrize(
    "typed",
    [
        "ITALY   demands\tethiopia", "Italy attacks Abyssinia.", "Italy demands the Ethiopia",
        "- Italy demands Ethiopia", "* Italy demands Ethiopia", "•\tItaly demands Ethiopia",
        "— Italy demands Ethiopia", "1. Italy demands Ethiopia", "12) Italy demands Ethiopia",
        "(a) Italy demands Ethiopia", "iv. Italy demands Ethiopia", "1.Italy demands Ethiopia",
        "“Italy demands Ethiopia”", "Italy demands Ethiopia # at last", "    Italy demands Ethiopia",
        "Moves:\nItaly demands Ethiopia\n=======", "# soft break\vItaly demands Ethiopia",
    ],
)  # fmt: skip
def test_however_a_move_was_typed(casus, typed):
    assert judged(mailed(casus, f"Spring 1936\n{typed}")) == [("Spring 1936", "Italy demands Ethiopia", "legal")]


@pytest.mark.parametrize(
    ("typed", "turn"),
    [
        ("Spr '38", "Spring 1938"), ("spr. 1938", "Spring 1938"), ("Sum38", "Summer 1938"),
        ("Fall, 1938:", "Fall 1938"), ("Autumn 1938", "Fall 1938"), ("Aut 38", "Fall 1938"),
        ("Turn: Win ‘42", "Winter 1942"),
    ],
)  # fmt: skip
def test_however_a_turn_was_typed(casus, typed, turn):
    assert judged(mailed(casus, f"{typed}\nItaly demands Ethiopia"))[0][0] == turn


def test_a_season_keeps_all_its_aliases_and_shares_none(write, tmp_path):
    text = (BUILT_IN / "gathering-storm" / "pack.yaml").read_text()
    write("pack.yaml", text.replace("Winter: [Win]", "Winter: [Win, Aut]"))
    assert [problem.message for problem in read_pack(tmp_path)[1]] == [
        'ambiguous alias: "Aut" is both Fall and Winter as a season'
    ]


def test_a_typographic_minus_is_a_minus(casus):
    remarks = mailed(casus, "Spring 1936\nfact economic climate = −2\nfact support.U.S.S.R. = –1").json["remarks"]
    assert [each["message"] for each in remarks] == ["economic_climate = -2", "support.Russia = -1"]


@pytest.mark.parametrize("game", ["gathering-storm", "origins", "world-at-war"])
def test_whatever_is_printed_as_a_move_can_be_pasted_back(game):
    opened = checker.load(game)
    sentences = opened.manifest.sentences
    moves = [move for kind in sentences.kinds.values() for move in kind.lowest(kind.pattern)]
    assert [sentences.read(sentences.write(move)) for move in moves] == moves != []


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Italy demands Grece", 'Did you mean "Italy demands Greece"'),
        ("Itly demnds Greece", 'Did you mean "Italy demands Greece"'),
        ("#2 Italy demands Greece", 'Did you mean "Italy demands Greece"'),
        ("Summer 1936", "second turn"),
        ("fact flags.Poland.Russia", "has no value"),
        ("fact flags.Poland = 1", "takes 2 keys"),
        ("fact flags.Poland.Russia = 10", "from 0 to 9"),
        ("fact flags.Poland.Russia = 1.0", "not a whole number"),
        ("fact eai = 1", "derived fact"),
        ("claim civil_war = no", "reported fact"),
    ],
)
def test_a_line_that_cannot_be_read_is_refused(casus, lines, cause):
    line, message = refusal(mailed(casus, f"Spring 1936\nGermany demands Rhineland\n{lines}\n"))
    assert line == 3 and cause in message


def test_an_order_below_a_bare_rule_is_asked_about(casus):
    line, message = refusal(mailed(casus, "Spring 1936\nGermany demands Rhineland\n--\nItaly demands Greece\n"))
    assert line == 4 and "may belong to a signature" in message


@pytest.mark.parametrize("number", ["1000", "9" * 12, "9" * 5000])
def test_a_number_out_of_range_is_refused_in_loose_words_too(casus, number):
    mail = f"Fall 1939\nfrom Axis\nWe will spend {number} BRPs on offensives."
    assert "out of range" in refusal(mailed(casus, mail, "world-at-war"))[1]


@pytest.mark.parametrize(("lines", "line"), [("-- \nAnn\nItaly demands Greece", 5), (">From Italy", 3)])
def test_a_skipped_line_that_may_matter_is_pointed_out(casus, lines, line):
    ran = casus("check", "gathering-storm", "-", stdin=f"Spring 1936\nGermany demands Rhineland\n{lines}\n")
    assert f"stdin:{line}  skipped" in ran.out and "skipped) from Germany" in ran.out


def test_quotations_and_a_plain_signature_are_skipped(casus):
    mail = "Spring 1936\n> Italy demands Greece\n>From ann@example.org\nItaly demands Ethiopia\n--\nAnn\n"
    ran = mailed(casus, mail)
    assert judged(ran) == [("Spring 1936", "Italy demands Ethiopia", "legal")]
    assert [each["message"] for each in ran.json["remarks"]] == ["old mail, which is never played"]


@pytest.mark.parametrize(
    ("rest", "line", "cause"),
    [
        ("      - Italy demands Ethiopia\n    note: one more\n      - Italy demands Grece\n", 7, "part of a note"),
        ("      - Italy demands Ethiopia\n    note: one more\n      Italy demands Greece\n", 7, "part of a note"),
        ("      - move: Italy demands Ethiopia\n        allowed: ok\n          - Italy demands Greece\n", 7, "reason"),
        ("      - Italy demands Ethiopia\n        - Italy demands Greece\n", 5, "more than one move"),
        ("      - Italy demands Ethiopia\n    moves:\n      - Italy demands Greece\n", 6, "repeated"),
        ("      - Italy: demands Greece\n", 5, "a move is a sentence"),
        ("      - [Italy demands Greece]\n", 5, "expected a move"),
        ("      - {move: Italy demands Greece, allowed: no}\n", 5, "not a reason"),
    ],
)
def test_no_move_is_lost_to_a_slip_of_layout(casus, write, rest, line, cause):
    game = write("game.yaml", GAME.partition("      - ")[0] + rest)
    found, message = refusal(casus("check", game, "--format", "json"))
    assert found == line and cause in message


@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_a_note_and_a_reason_keep_every_character(casus, name):
    text = 'Attention\u00a0: 10\u202f000\u3000é\u2028b\x85c\n• one\n– two \\ "🎲"'
    casus("new", "gathering-storm", name)
    checker.apply(name, json.dumps({"turn": "Spring 1935", "note": text}, ensure_ascii=False))
    checker.undo(name, reason=text)
    (entry,) = checker.load(name).record.entries
    assert (entry.note, entry.undone) == (text, text)


def test_a_typed_note_keeps_its_bullets_and_spaces():
    game = checker.parse(GAME + "    note: |\n\u00a0     • 10\u00a0000\n      – b\u2028c\n")
    assert game.record.entries[0].note == "• 10\u00a0000\n– b\u2028c"


def test_a_long_note_may_speak_of_a_move(casus, write):
    game = GAME + "    note: I would say that\n      Germany demands Austria next year\n"
    assert judged(casus("check", write("game.yaml", game), "--format", "json")) == CLEAN


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", None, "empty"),
        ("\ufeff# nothing\n", None, "empty"),
        (GAME.encode("utf-16-le"), 1, "not UTF-8"),
        ((GAME + "# à").encode("cp1252"), 7, "not UTF-8"),
        ("format: 2\ngame: origins\nnovelty: 1", 1, "later"),
        ("game: origins\nturnz:", 2, 'Did you mean "turns"?'),
        ("game: origins\nGame: origins", 2, "repeated"),
        ('{"game": "origins",\n"game": "origins"}', 2, "repeated"),
        (GAME + "    facts:\n      support:\n        UK: 1\n        Britain: 1", 10, "support.Britain is repeated"),
        (GAME + "    facts:\n      support: {UK: 1}\n      support.Britain: 1", 9, "support.Britain is repeated"),
        ("game: &g origins", 1, "aliases"),
        ("game: origins\nscenario: *g", 2, "aliases"),
        ("game: !!str origins", 1, "tags"),
        ("game: origins\n---\ngame: origins", 3, "several"),
        ("game: origins\nturns:\n\t- turn: 1", 3, "tab"),
        ("```yaml\ngame: origins\n```", 1, "code fence"),
        ("game: origins\nrulings: {players: six}", 2, "five, without_usa"),
        ("game: origins\nhouse_rules: our-club", 2, "--rules"),
        ("game: ../origins", 1, "unknown game"),
        ("game: origins\nturns:\n- turn: 1\n  moves: [USA rolls 7]", 4, "from 1 to 6"),
        ("game: gathering-storm\nstart: {turn: Fall 1937, facts: {taken: {Austria: Fall 1936}}}", 2, "could reach"),
        (GAME + "  - turn: Winter 1935", 7, "backwards"),
        (GAME + "    arrived: first", 7, "not a whole number"),
        ('{"game": "origins",\r"id": "\\ud800"}', 2, "half of a Unicode character"),
        (GAME + "  - turn: Spring 1950", 7, "outside"),
        (GAME + "    facts: {pact_concession: 1}\n  - {turn: Fall 1936, facts: {pact_concession: 2}}", 8, "one value"),
        (TURNS["turn.yaml"], 1, "turn file"),
    ],
)
def test_a_bad_game_file_is_refused_with_line_and_cause(casus, write, content, line, cause):
    ran = casus("check", write("game.yaml", content), "--format", "json")
    found, message = refusal(ran)
    assert found == line and cause in message and ran.err.startswith("error: game.yaml")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("turn.yaml", "turn: 1\nmoves: [{move: USA rolls 1, allowed: by me}]", "cannot allow its own"),
        ("turn.yaml", "game: origins", "game file"),
        ("turn.yaml", "Turn 1\nUSA rolls 1", "ends in .txt"),
        ("turn.json", '{"turn": 1,}', "not valid JSON"),
        ("turn.json", '```json\n{"turn": 1}\n```', "code fence"),
    ],
)
def test_a_bad_turn_file_is_refused(casus, write, name, content, cause):
    assert cause in refusal(casus("check", "origins", write(name, content), "--format", "json"))[1]


def test_one_run_reports_every_bad_line_of_both_files(casus, write):
    game = write("game.yaml", GAME.replace("Rhineland", "Rhinland").replace("Greece", "Rome") + "    frm: Axis\n")
    ran = casus("check", game, write("turn.txt", "Sumer 1936\nfrom Prussia\n"), "--format", "json")
    assert [(error["file"], error["line"]) for error in ran.json["errors"]] == [
        ("game.yaml", 5), ("game.yaml", 6), ("game.yaml", 7), ("turn.txt", 1), ("turn.txt", 2),
    ]  # fmt: skip


def test_a_terminals_control_codes_are_never_echoed(casus):
    ran = casus("check", "origins", "-", stdin="Turn 1\n\x1b[2Jhello Poland")
    assert "\x1b" not in ran.out + ran.err and "\\x1b[2Jhello" in ran.out + ran.err


def moves_in(form, count):
    moves = ["USA rolls 1"] * count
    return {
        "turn.txt": "Turn 1\n" + "\n".join(moves),
        "turn.yaml": f"turn: 1\nmoves: [{', '.join(moves)}]",
        "turn.json": json.dumps({"turn": 1, "moves": moves}),
    }[form]


@pytest.mark.parametrize("name", TURNS)
def test_more_than_10000_moves_are_refused(casus, write, name):
    ran = casus("check", "origins", write(name, moves_in(name, 10_001)), "--format", "json")
    assert "more than 10,000 moves" in refusal(ran)[1]


def test_a_record_holds_10000_moves_and_not_one_more():
    game = checker.parse("game: origins\nturns:\n" + f"- {moves_in('turn.json', 5000)}\n" * 2)
    with pytest.raises(checker.BadInput, match="more than 10,000 moves"):
        game.check("Turn 1\nUSA rolls 1")


def test_moves_that_were_taken_back_count_and_the_first_one_too_many_is_named():
    struck = "- turn: 1\n  undone: a slip\n  moves:\n" + "  - USA rolls 1\n" * 10_001
    with pytest.raises(checker.BadInput, match="game.yaml:10006: more than 10,000 moves"):
        checker.parse(f"game: origins\nturns:\n{struck}")


def test_a_file_holds_5_mb_and_not_a_byte_more(casus, write):
    full = "game: origins\n".ljust(5_000_000, "#")
    assert casus("check", write("game.yaml", full)).status == 0
    assert "larger than 5 MB" in refusal(casus("check", write("game.yaml", full + "#"), "--format", "json"))[1]
    assert "larger than 5 MB" in refusal(mailed(casus, full + "#"))[1]


@pytest.mark.parametrize("depth", [32, 200_000])
@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_more_than_32_levels_are_refused(casus, write, name, depth):
    game = write(name, '{"game": "origins", "turns": ' + "[" * depth + "]" * depth + "}")
    assert "more than 32 levels" in refusal(casus("check", game, "--format", "json"))[1]


@pytest.mark.parametrize(
    ("game", "turn", "hint"),
    [
        ("world-at-war", "turn: Fall 1939\nmoves: [Germany spends 3 BRPs on offensives]", "is one of: Axis, Japan."),
        ("world-at-war", "Fall 1939\nclaim USAT = 4", '"tension.USAT"'),
        ("gathering-storm", "turn: Spr 35\nmoves: [Britain issues an ultimatum over Austria]", "Allies issue an"),
        ("gathering-storm", "Spring 1935\nsupport.Germany = 2", 'begin the line with "fact"'),
        ("gathering-storm", "Spring 1935\neai = 2", 'begin the line with "claim"'),
    ],
)
def test_a_hint_leads_to_what_was_meant(casus, game, turn, hint):
    ran = casus("check", game, "-", stdin=turn)
    assert (ran.status, hint in ran.err) == (2, True), ran.err
