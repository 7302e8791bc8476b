"""new, check, moves and state. Figures are worked from the games' charts."""

import csv
import io
from pathlib import Path

import pytest
import yaml

FIXTURES = Path(__file__).parents[2] / "fixtures"
STORM = FIXTURES / "gathering-storm.yaml"
STORED = FIXTURES / "format-1"
PACT = """\
game: gathering-storm
start:
  turn: Fall 1939
  facts:
    taken: {Rhineland: Spring 1936, Danzig: Summer 1939}
    pact_signed: Summer 1939
"""
WAR = """\
game: gathering-storm
turns:
  - {turn: Spring 1936, moves: [Germany demands Rhineland]}
  - turn: Summer 1939
    facts: {war_threshold_met: {Germany: {Allies: yes}}}
    moves: [Germany declares war on the Allies]
"""


def storm(*submissions):
    return "game: gathering-storm\nturns:\n" + "".join(f"  - {each}\n" for each in submissions)


def verdicts(ran):
    return [(result["move"], result["verdict"]) for result in ran.json["results"]]


@pytest.mark.parametrize(
    ("fact", "verdict", "status", "depends_on"),
    [
        ("", "depends", 3, ["flags.Baltic States.Russia"]),
        ("fact flags.Poland.Russia = 1", "depends", 3, ["flags.Baltic States.Russia"]),
        ("fact flags.Baltic States.Russia = 1", "illegal", 1, []),
        ("fact flags.Baltic States.Russia = 0", "legal", 0, []),
    ],
)
def test_the_baltic_states_turn_on_one_flag(casus, write, fact, verdict, status, depends_on):
    turn = f"Fall 1939\n{fact}\nGermany demands Baltic States\n"
    ran = casus("check", write("game.yaml", PACT), write("turn.txt", turn), "--format", "json")
    (result,) = ran.json["results"]
    cites = [each["cite"] for each in result.pop("violations")]
    result.pop("unknowns", None)
    assert "rule 27" in result.pop("not_checked")[0]
    assert (ran.status, ran.json["format"], ran.json["verdict"], ran.json["pending"]) == (status, 1, verdict, [])
    assert cites == ([] if verdict == "legal" else ["Aggression effects: Nazi-Soviet Pact"])
    assert result == {
        "turn": "Fall 1939",
        "move": "Germany demands Baltic States",
        "file": "turn.txt",
        "line": 3,
        "verdict": verdict,
        "depends_on": depends_on,
    }


@pytest.mark.parametrize(
    ("name", "turn", "before"),
    [
        ("turn.txt", "Fall 1939\n{}\nGermany demands Baltic States", "Russia has "),
        ("turn.yaml", "turn: Fall 1939\n{}\nmoves: [Germany demands Baltic States]", "facts: "),
        ("turn.json", '{{"turn": "Fall 1939", "moves": ["Germany demands Baltic States"]{}}}', '"facts": '),
    ],
)
def test_the_line_offered_to_settle_a_move_does_settle_it(casus, write, name, turn, before):
    game = write("game.yaml", PACT)
    offered = casus("check", game, write(name, turn.format(""))).out.split("Answer with:")[1].split("\n")[1].strip()
    assert offered.startswith(before)
    filled = ", " * name.endswith("json") + offered.replace("<0 to 9>", "0").replace("___", "0")
    assert casus("check", game, write(name, turn.format(filled))).status == 0


def test_a_missing_prerequisite_shows_its_chain(casus):
    ran = casus("check", "gathering-storm", "-", stdin="Spring 1935\nItaly demands Greece")
    lines = ran.out.splitlines()
    assert (ran.status, lines[0]) == (1, "stdin:2  illegal  Italy demands Greece")
    assert "    Chain: Ethiopia -> Albania -> Greece" in lines


def test_a_chain_shows_how_far_the_game_has_come(casus):
    # Attacked in Winter 1935, Ethiopia falls three turns later.
    ran = casus("check", STORM, FIXTURES / "turns" / "illegal.txt")
    assert "Chain: Ethiopia (done, Fall 1936) -> Albania -> Greece" in ran.out


@pytest.mark.parametrize(
    ("name", "status", "expected"),
    [
        ("legal.txt", 0, ["legal", "legal"]),
        ("mail.txt", 0, ["legal", "legal"]),
        ("legal.yaml", 0, ["legal", "legal"]),
        ("legal.json", 0, ["legal", "legal"]),
        ("depends.txt", 3, ["depends"]),
        ("illegal.txt", 1, ["illegal", "depends", "illegal"]),
    ],
)
def test_the_sample_turns(casus, name, status, expected):
    ran = casus("check", STORM, FIXTURES / "turns" / name, "--format", "json")
    assert (ran.status, [verdict for _, verdict in verdicts(ran)]) == (status, expected)


def test_an_illegal_move_has_no_effect_and_checking_goes_on(casus, write):
    game = storm(
        "{turn: Spring 1935, moves: [Italy demands Rhineland, Italy demands Ethiopia]}",
        "{turn: Summer 1935, moves: [Germany demands Austria]}",
    )
    ran = casus("check", write("game.yaml", game), "--format", "json")
    assert (ran.status, [verdict for _, verdict in verdicts(ran)]) == (1, ["illegal", "legal", "illegal"])


def test_every_broken_rule_is_reported(casus):
    turn = "Spring 1935\nItaly demands Ethiopia\nItaly demands Albania"
    second = casus("check", "gathering-storm", "-", "--format", "json", stdin=turn).json["results"][1]
    cites = " ".join(each["cite"] for each in second["violations"])
    assert len(second["violations"]) == 2 and "26.11A" in cites and "Ethiopia" in cites


def test_an_allowed_move_counts_as_legal_and_takes_effect(casus, write):
    game = storm(
        "{turn: Spring 1935, moves: [{move: Germany demands Austria, allowed: a wager}]}",
        "{turn: Summer 1935, claims: {victory_points: {Germany: 2}}}",
    )
    ran = casus("check", write("game.yaml", game))
    assert ran.status == 0 and "Allowed by the umpire: a wager" in ran.out


def test_a_move_must_be_the_senders(casus):
    turn = "Spring 1935\nfrom {}\nItaly demands Ethiopia"
    senders = ("Germany", "Allies", "Italy", "Axis", "Germany and Italy")
    assert [casus("check", "gathering-storm", "-", stdin=turn.format(who)).status for who in senders] == [1, 1, 0, 0, 0]


def test_a_wrong_claim_shows_the_right_figure_and_its_parts(casus):
    turn = "Winter 1938\nclaim victory_points.Germany = 6"
    (result,) = casus("check", STORM, "-", "--format", "json", stdin=turn).json["results"]
    # Rhineland 1, Austria 2, Czechoslovakia 3 and Danzig 1.
    assert (result["move"], result["verdict"], result["fact"]) == (None, "illegal", "victory_points.Germany")
    assert (result["claimed"], result["actual"], sum(part["amount"] for part in result["parts"])) == (6, 7, 7)
    said = casus("check", STORM, "-", stdin=turn).out
    assert "Claim: Germany has 6 victory points\n    In fact: Germany has 7 victory points." in said


def test_a_citation_has_no_parentheses_within_parentheses(casus):
    out = casus("check", STORM, FIXTURES / "turns" / "illegal.txt").out
    assert "(Aggression effects: Danzig [10.31])" in out and "))" not in out


def test_a_duty_is_pending_until_its_turn_closes(casus, write):
    game = write("game.yaml", "game: origins\nturns:\n  - {turn: 1, moves: [USA places 2 in Poland]}\n")
    now = casus("check", game, "--format", "json")
    owing = {each["message"].split()[0] for each in now.json["pending"]}
    assert (now.status, owing) == (0, {"France", "Britain", "Russia", "Germany"})
    assert now.json["results"][0]["turn"] == "1"
    later = casus("check", game, "-", "--format", "json", stdin="Turn 2")
    assert (later.status, verdicts(later)) == (1, [(None, "illegal")])


def test_the_records_own_depends_is_settled_but_its_illegal_move_is_not(casus, write):
    game = PACT + "turns:\n  - {turn: Fall 1939, moves: [MOVE]}\n"
    turn = write("turn.txt", "Winter 1939\nGermany researches West Wall")
    write("game.yaml", game.replace("MOVE", "Germany demands Baltic States"))
    assert (casus("check", "game.yaml").status, casus("check", "game.yaml", turn).status) == (3, 0)
    write("game.yaml", game.replace("MOVE", "Italy demands Greece"))
    ran = casus("check", "game.yaml", turn, "--format", "json")
    assert verdicts(ran) == [("Italy demands Greece", "illegal"), ("Germany researches West Wall", "legal")]
    for command in ("moves", "state"):
        ran = casus(command, "game.yaml")
        assert (ran.status, ran.err) == (
            0,
            'warning: game.yaml:8: the illegal move "Italy demands Greece" has no effect\n',
        )


def test_only_a_fixed_fact_reaches_backwards(casus, write):
    game = write("game.yaml", PACT + "turns:\n  - {turn: Winter 1939, facts: {pact_concession: 3, civil_war: yes}}\n")
    facts = casus("state", game, "--turn", "Fall 1939", "--format", "json").json["facts"]
    assert (facts["pact_concession"], facts["civil_war"]) == (3, False)


def test_restating_one_key_leaves_the_others_and_unknown_withdraws_one(casus, write):
    game = storm(
        "{turn: Spring 1935, facts: {flags: {Poland: {Russia: 1, Italy: 2, France: 3}}, support: {Germany: 1}}}",
        "{turn: Summer 1935, facts: {flags: {Poland: {Russia: 0, Italy: unknown}}}}",
    )
    facts = casus("state", write("game.yaml", game), "--format", "json").json["facts"]
    assert facts["flags"] == {"Poland": {"France": 3, "Russia": 0}} and "support" not in facts
    assert "France has 3 flags in Poland\n    Russia has 0 flags in Poland" in casus("state", "game.yaml").out
    assert "game.yaml:4  fact     Italy has an unknown number of flags in Poland" in casus("check", "game.yaml").out


def test_moves_lists_what_is_open_and_with_all_what_is_not(casus):
    def demands(*options):
        listed = casus("moves", "gathering-storm", "--format", "json", *options).json
        assert (listed["format"], listed["turn"]) == (1, "Spring 1935")
        return {each["move"]: each for each in listed["moves"] if " demands " in each["move"]}

    assert set(demands()) == {"Germany demands Rhineland", "Italy demands Ethiopia"}
    assert demands("--player", "italy") == {
        "Italy demands Ethiopia": {
            "move": "Italy demands Ethiopia",
            "verdict": "legal",
            "violations": [],
            "depends_on": [],
        }
    }
    refused = demands("--all")["Germany demands Austria"]
    assert refused["verdict"] == "illegal" and "Rhineland" in refused["violations"][0]["message"]


def test_a_move_with_an_amount_is_listed_once_with_its_range(casus):
    listed = casus("moves", "origins", "--format", "json").json["moves"]
    assert [(each["move"], each["range"]) for each in listed if "Poland" in each["move"]] == [
        ("USA places 1 in Poland", [1, 2])
    ]


def test_state_looks_at_an_earlier_or_a_later_turn(casus):
    def points(turn):
        state = casus("state", STORM, "--turn", turn, "--format", "json").json
        return state["turn"], state["facts"]["victory_points"]["Germany"]

    assert [points("Spr '37"), points("Autumn 1940")] == [("Spring 1937", 3), ("Fall 1940", 7)]


def test_a_figure_that_turns_on_unknown_facts_has_bounds(casus, write):
    game = storm(
        "{turn: Spring 1935, moves: [Italy demands Ethiopia]}", "{turn: Spring 1937, moves: [Italy demands Albania]}"
    )
    facts = casus("state", write("game.yaml", game), "--turn", "Summer 1937", "--format", "json").json["facts"]
    # +1 for a subsequent aggression, and +1 more if Britain reacted.
    assert facts["aggression_support"]["Britain"] == {
        "depends_on": ["allied_reaction.Albania.Britain"],
        "min": 1,
        "max": 2,
    }


def test_a_sheets_seasons_are_whole_words_or_usual_abbreviations(casus):
    lines = casus("state", STORED / "world-at-war.yaml", "--through", "Summer 1940").out.splitlines()
    assert [line.split() for line in lines[3:5]] == [["1939", "1939", "1940", "1940"], ["Fall", "Win", "Spr", "Sum"]]


def test_sheets_as_csv(casus):
    out = casus("state", STORED / "world-at-war.yaml", "--format", "csv", "--through", "Winter 1939").out
    rows = list(csv.reader(io.StringIO(out)))
    assert rows[0] == ["Russo-German Tension Record", "Fall 1939", "Winter 1939"]
    assert [row[1:] for row in rows if row[:1] == ["Actual level"]] == [["1", "3"], ["3", "5"], ["1", "3"]]
    assert ["Russian expansion", "-1", ""] in rows
    board = casus("state", STORED / "origins.yaml", "--format", "csv", "--sheet", "board").out.splitlines()
    assert (len(board), board[0]) == (14, "Board,USA,France,Britain,Russia,Germany")
    assert {"Poland,2,,,1,", "Rhineland,,,,,12 C"} <= set(board)


@pytest.mark.parametrize("saved", ["saved.yaml", "saved.json"])
@pytest.mark.parametrize(
    ("name", "turn", "following"),
    [
        ("gathering-storm", "Spring 1938", "Summer 1938"),
        ("origins", "2", "3"),
        ("world-at-war", "Spring 1940", "Summer 1940"),
    ],
)
def test_playing_on_from_a_saved_position_equals_the_full_record(casus, write, name, turn, following, saved):
    full = yaml.load((FIXTURES / f"{name}.yaml").read_text(), yaml.BaseLoader)
    assert casus("state", FIXTURES / f"{name}.yaml", "--turn", turn, "--save", saved).status == 0
    short = yaml.load(Path(saved).read_text(), yaml.BaseLoader)
    assert short["start"]["turn"] == following
    at = [each["turn"] for each in full["turns"]].index(following)
    write("rest.yaml", yaml.dump(short | {"turns": full["turns"][at:]}))
    assert casus("check", "rest.yaml").status == 0
    ends = [casus("state", game, "--format", "json").json for game in ("rest.yaml", FIXTURES / f"{name}.yaml")]
    assert ends[0] == ends[1]


def test_a_turn_that_cannot_close_is_not_saved(casus):
    ran = casus("state", "origins", "--save", "saved.yaml")
    assert (ran.status, Path("saved.yaml").exists()) == (2, False) and "cannot close yet" in ran.err


@pytest.mark.parametrize("command", [("new", "origins"), ("state", "gathering-storm", "--save")])
def test_no_file_is_overwritten(casus, write, command):
    ran = casus(*command, write("game.yaml", "precious"))
    assert (ran.status, Path("game.yaml").read_text()) == (2, "precious") and "already exists" in ran.err


@pytest.mark.parametrize("file", ["game.yaml", "game.json"])
@pytest.mark.parametrize("game", ["gathering-storm", "origins", "world-at-war"])
def test_a_new_file_is_a_legal_game(casus, game, file):
    assert casus("new", game, file, "--format", "json").json["file"] == file
    assert casus("check", file, "--format", "json").json["game"] == game


def test_a_new_file_spells_out_its_rulings(casus):
    text = casus("new", "gathering-storm", "--ruling", "italian_eai=next_turn").out
    assert text.startswith("# Gathering Storm") and "# attack_turn or next_turn" in text
    assert yaml.safe_load(text)["rulings"] == {
        "italian_eai": "next_turn",
        "danzig_without_pact": "satellite",
        "subsequent_aggression": "once",
        "war_after_aggression": "forbidden",
    }


def test_a_finished_game_hands_on_its_tension_and_its_wars(casus, write):
    assert casus("new", "world-at-war", "war.yaml", "--after", write("storm.yaml", WAR)).status == 0
    facts = yaml.safe_load(Path("war.yaml").read_text())["start"]["facts"]
    # -50, 2 for each of 18 turns, 1 for the Rhineland, and 5 for Germany's pre-emptive war at an EAI of 0.
    assert facts["tension"]["USAT"] == -8
    assert facts["at_war"]["Germany"] == {"Britain": True, "France": True}
    assert casus("check", "war.yaml").status == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("new", "world-at-war", "--after", STORM), "not ended in war"),
        (("new", "origins", "--after", STORM), "cannot continue"),
        (("new", "orgins"), 'unknown game "orgins"'),
        (("new", "origins", "--ruling", "players=six"), '"six"'),
        (("new", "origins", "nowhere/game.yaml"), "cannot write"),
        (("check", "missing.yaml"), "no such file"),
        (("check", "origins", "missing.txt"), "cannot read"),
        (("check",), "name one game"),
        (("check", "origins", "--colour"), "--colour"),
        (("moves", "origins", "--turn", "7"), "outside the game's calendar"),
        (("moves", "origins", "--player", "Japan"), '"Japan"'),
        (("state", "origins", "--sheet", "map"), 'unknown sheet "map"'),
        (("apply", "origins", "-"), "no such file"),
    ],
)
def test_bad_arguments_give_one_json_document_and_exit_2(casus, arguments, cause):
    ran = casus(*arguments, "--format", "json")
    (error,) = ran.json["errors"]
    assert (ran.status, ran.json["format"], list(error)) == (2, 1, ["file", "line", "message", "hint"])
    assert cause in error["message"] and cause in ran.err and error["hint"]


def test_a_broken_pack_is_a_fault_and_no_verdict(casus, write):
    write("club/pack.yaml", "game: origins\nhouse_rules: club\n")
    write("club/club.lp", "violation(Move, :- .\n")
    ran = casus("check", write("game.yaml", "game: origins\nhouse_rules: club"), "--rules", "club", "--format=json")
    assert (ran.status, set(ran.json)) == (4, {"format", "errors"})


@pytest.mark.parametrize(("error", "cause"), [(MemoryError(), "out of memory"), (KeyError("x"), "a bug in casus")])
def test_our_own_failure_is_a_fault_and_no_verdict(casus, monkeypatch, error, cause):
    def fail(*_, **__):
        raise error

    monkeypatch.delenv("CASUS_DEBUG")
    monkeypatch.setattr("checker.game.Game.check", fail)
    ran = casus("check", "origins", "--format", "json")
    assert ran.status == 4 and cause in ran.json["errors"][0]["message"]
