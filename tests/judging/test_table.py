"""The strict table: who is awaited, who may send and report what, dice, and taking back."""

from pathlib import Path

import pytest
import yaml
from scripted import ORDERS, ROLL, mails

import checker

ATTACK = """game: origins
table: strict
turns:
  - {turn: 1, from: USA, moves: [USA places 2 in Austria]}  # the opening
  - {turn: 1, from: France, moves: [France places 4 in Austria, France attacks USA in Austria]}
"""
#: The Diplomatic Conflict Table at 2-1, as the PFs that the USA and France keep.
AFTER = {1: (0, 4), 2: (0, 2), 3: (0, 2), 4: (0, 2), 5: (2, 4), 6: (2, 4)}


def broken(report):
    return " ".join(each.message for result in report.results for each in result.violations)


@pytest.mark.parametrize(
    ("game", "ending"), [("gathering-storm", "Summer 1936"), ("world-at-war", "last turn"), ("origins", "wins")]
)
def test_a_whole_game_runs_from_mails(casus, game, ending):
    assert casus("new", game, "game.yaml", "--strict").status == 0
    for mail in mails(game, lambda: checker.load("game.yaml").status()):
        ran = casus("roll", "game.yaml") if mail is ROLL else casus("apply", "game.yaml", "-", "--as-read", stdin=mail)
        assert ran.status == 0, (mail, ran)
    end = casus("status", "game.yaml", "--format", "json").json
    assert (end["waiting_for"], ending in end["over"]) == ([], True)
    ran = casus("check", "game.yaml", "--format", "json")
    assert (ran.status, len(ran.json["results"]) >= sum(map(len, ORDERS[game].values()))) == (0, True)


@pytest.mark.parametrize(
    ("record", "turn", "instead"),
    [
        ("game: gathering-storm", "Summer 1935\nfrom Axis\nGermany demands Rhineland", "Allies"),
        ("game: gathering-storm", "Spring 1935\nfrom Axis\nfact flags.Poland.Russia = 0", "Russia"),
        (ATTACK.replace("table: strict\n", ""), "Turn 1\nfrom France\nFrance rolls 1", "Umpire"),
    ],
    ids=["a turn ahead", "another's fact", "its own roll"],
)
def test_what_an_open_table_trusts_a_strict_one_refuses_and_says_who_must_act(record, turn, instead):
    assert checker.parse(record).check(turn).verdict == "legal"
    report = checker.parse(f"table: strict\n{record}").check(turn)
    assert (report.verdict, instead in broken(report)) == ("illegal", True), broken(report)


@pytest.mark.parametrize("face", AFTER)
def test_the_roll_is_the_umpires_and_has_the_charts_result(casus, write, monkeypatch, face):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[face - 1])
    assert checker.load(write("game.yaml", ATTACK)).status().waiting_for == ("Umpire",)
    ran = casus("roll", "game.yaml")
    assert (ran.status, f"France rolls {face}" in ran.out, "Diplomatic Conflict Table" in ran.out) == (0, True, True)
    assert yaml.safe_load(Path("game.yaml").read_text())["turns"][-1]["from"] == "Umpire"
    left = checker.load("game.yaml").state().facts["pfs"]["Austria"]
    assert (left.get("USA", 0), left["France"]) == AFTER[face]
    assert casus("roll", "game.yaml").status == 2


def test_a_tension_roll_is_made_on_request(casus, write):
    write("game.yaml", "game: world-at-war\n")
    assert (casus("roll", "game.yaml").status, casus("roll", "game.yaml", "USAT").status) == (2, 0)
    assert checker.load("game.yaml").state().facts["last_roll"]["USAT"] in range(1, 7)


def test_a_roll_is_taken_back_with_its_attack_and_stays_in_the_file_and_the_report(casus, write, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[5])
    casus("roll", write("game.yaml", ATTACK))
    assert casus("undo", "game.yaml", "--reason", "rolled too soon").status == 0
    text = Path("game.yaml").read_text()
    assert text.replace("undone: rolled too soon, ", "").startswith(ATTACK) and "France rolls 6" in text
    now, before = checker.load("game.yaml").status(), checker.parse(ATTACK.rpartition("  - ")[0]).status()
    assert (now.awaited, now.fingerprint != before.fingerprint) == (before.awaited, True)
    report = casus("report", "game.yaml").out
    assert "France rolls 6" in report and "rolled too soon" in report


@pytest.mark.parametrize("first", [0, 5])
def test_a_die_cannot_be_fished_for(casus, write, monkeypatch, first):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[first])
    casus("roll", write("game.yaml", ATTACK))
    casus("undo", "game.yaml")
    checker.apply("game.yaml", "Turn 1\nfrom France\nFrance places 4 in Austria\nFrance attacks USA in Austria")
    monkeypatch.setattr("secrets.choice", lambda faces: faces[3])
    reply = " ".join(casus("roll", "game.yaml", "--format", "reply").out.split())
    assert checker.load("game.yaml").check().results[-1].move == f"France rolls {first + 1}"
    assert "taken back" in reply


def test_a_corrected_turn_takes_the_place_of_the_senders_last(casus, write):
    write("game.yaml", "game: world-at-war\n")
    casus("apply", "game.yaml", "-", stdin="Fall 1939\nfrom Axis\nAxis spends 12 BRPs on offensives")
    casus("apply", "game.yaml", "-", stdin="Fall 1939\nfrom Russia\npass")
    ran = casus("apply", "game.yaml", "-", "--replace", stdin="Fall 1939\nfrom Axis\nAxis spends 9 BRPs on offensives")
    assert ran.status == 0 and "spends 12 BRPs" in Path("game.yaml").read_text()
    assert [each.move for each in checker.load("game.yaml").check().results] == ["Axis spends 9 BRPs on offensives"]


def test_a_mail_written_against_another_record_is_stopped(casus, write):
    seen = checker.load(write("game.yaml", "game: world-at-war\n")).status().fingerprint
    reply = casus("apply", "game.yaml", "-", "--format", "reply", stdin="Fall 1939\nfrom Russia\npass").out
    assert f"Fingerprint: {checker.load('game.yaml').status().fingerprint}" in reply and "waiting for Axis" in reply
    seen = seen[::-1]
    mail, before = f"Fall 1939\nfrom Axis\nFingerprint: {seen}\nJapan mobilizes", Path("game.yaml").read_text()
    ran = casus("apply", "game.yaml", "-", stdin=mail)
    assert (ran.status, seen in ran.err, Path("game.yaml").read_text()) == (2, True, before)
    assert casus("apply", "game.yaml", "-", "--anyway", stdin=mail).status == 0


def test_the_umpire_lets_a_move_stand_with_a_reason(casus, write):
    turn = "Spring 1935\nItaly demands Greece"
    assert casus("apply", write("game.yaml", "game: gathering-storm\n"), "-", stdin=turn).status == 1
    assert casus("apply", "game.yaml", "-", "--allow", "agreed by all", stdin=turn).status == 0
    moves = yaml.safe_load(Path("game.yaml").read_text())["turns"][0]["moves"]
    assert moves == [{"move": "Italy demands Greece", "allowed": "agreed by all"}]


@pytest.mark.parametrize(
    "record",
    [
        "game: origins\nstart: {turn: 3, facts: {pfs: {Poland: {USA: 199}}}}\n"
        "turns: [{turn: 3, moves: [USA places 6 in Poland]}]",
        "game: origins\nstart: {turn: 2, facts: {pfs: {Italy: {USA: 4, France: 2}, Romania: {USA: 3, France: 1}}}}\n"
        "turns: [{turn: 2, moves: [USA places 4 in Italy, USA attacks France in Italy,"
        " {move: USA attacks France in Romania, allowed: sent together}, USA rolls 2]}]",
        "game: gathering-storm\nturns:\n- {turn: Fall 1935, facts: {war_threshold_met: {Russia: {Germany: yes}}},"
        " moves: [Russia declares war on Germany]}\n"
        "- {turn: Winter 1935, moves: [{move: Italy demands Ethiopia, allowed: agreed}]}",
    ],
    ids=["199 PFs", "two attacks for one roll", "a demand after the war"],
)
@pytest.mark.parametrize("command", ["check", "status", "state", "moves"])
def test_an_odd_start_or_override_is_judged_or_refused_at_its_line(casus, write, record, command):
    ran = casus(command, write("game.yaml", record))
    assert ran.status in (0, 1) or ran.status == 2 and "error: game.yaml:" in ran.err, ran


def test_an_unfinished_turn_is_pending_when_a_later_one_is_listed(casus, write):
    ran = casus(
        "moves", write("game.yaml", "game: origins\nturns: [{turn: 1, moves: [USA places 2 in Poland]}]"), "--turn", 3
    )
    assert (ran.status, ran.err) == (0, "")


def test_a_turn_from_which_later_ones_follow_is_not_replaced_and_the_remedy_is_given(casus, write):
    ran = casus(
        "apply", write("game.yaml", ATTACK), "-", "--replace", "--as-read", stdin="Turn 1\nfrom USA\n2 in Italy"
    )
    assert (ran.status, "Take that back first" in ran.err, Path("game.yaml").read_text()) == (2, True, ATTACK)


def test_once_all_have_sent_an_awaited_player_asks_about_the_next_turn():
    game = checker.new("origins", strict=True)
    for player, amount in {"USA": 2, "France": 4, "Britain": 8, "Russia": 6, "Germany": 12}.items():
        game = game.play(f"Turn 1\nfrom {player}\n{amount} in Italy", as_read=True)[1]
    assert game.ask("Can the USA place 4 in Poland?").verdict == "legal"
    assert game.ask("Can Germany attack France in Italy?").verdict == "illegal"
    assert game.ask("How many PFs does the USA get this turn?").summary.startswith("The USA's allotment is 4 ")
