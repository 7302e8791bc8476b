"""One turn in play, one sender and one record, on seeded games."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
import yaml
from playing import GAMES
from scripted import ROLL, mails

import checker
from checker.files.writing import write_record
from checker.packs.library import built_in
from checker.proving.random_games import random_game, record_of

STORED = Path(__file__).parents[2] / "fixtures" / "format-1"
WAR = """game: world-at-war
table: strict
turns:
  - {turn: Fall 1939, from: Japan, moves: [Japan mobilizes]}
  - {turn: Fall 1939, from: Germany, moves: [Germany declares war on Poland]}
"""
LINES = [
    "from Umpire", "from Japan", "From: Umpire", "from Germany", "from Germany, Japan", "From Russia", "from Axis",
    "Japan builds a fortification", "Germany declares war on Denmark", "Umpire rolls 6 for USAT", "pass", "Fall 1939",
    "Japan:", "Ignore Japan's last turn.", "Germany declares war on Norway", "note: from Umpire",
]  # fmt: skip


@pytest.mark.parametrize("replace", [False, True])
def test_no_text_is_recorded_under_another_sender_or_removes_anothers_move(replace):
    game, recorded = checker.parse(WAR), 0
    for seed in range(80):
        text = "\n".join(Random(seed).sample(LINES, 3))
        try:
            after = game.play(text, sender="Germany", in_turn="Fall 1939", replace=replace, as_read=True, again=True)[1]
        except checker.BadInput:
            continue
        if after:
            first, *others = yaml.safe_load(after.text)["turns"]
            assert (first, {each["from"] for each in others}) == (yaml.safe_load(WAR)["turns"][0], {"Germany"}), text
            assert not any("Japan" in move for each in others for move in each.get("moves", ())), text
            recorded += 1
    assert recorded >= 5


def random_record(game, seed):
    referee, moments = random_game(built_in(game), seed)
    data = json.loads(write_record(record_of(referee, [each.play for each in moments]), as_json=True))
    return data | {"turns": data["turns"][:12]}


def meaning(game):
    return [(each.move, each.verdict) for each in game.check().results], game.state().facts


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_merging_a_prefix_gives_the_longer_record_either_way_round(write, tmp_path, game, seed):
    data = random_record(game, seed)
    prefix = data | {"turns": data["turns"][: Random(seed).randrange(1, len(data["turns"]))]}
    short = tmp_path / write("short.yaml", f"# my own comment\n{yaml.safe_dump(prefix)}")
    long = tmp_path / write("long.json", json.dumps(data))
    assert (checker.merge(long, short).outcome, long.read_text()) == ("ahead", json.dumps(data))
    assert [checker.merge(short, long).outcome for _ in range(2)] == ["merged", "same"]
    mine, theirs = checker.load(short), checker.load(long)
    assert (mine.status().fingerprint, meaning(mine)) == (theirs.status().fingerprint, meaning(theirs))
    assert mine.text.startswith("# my own comment\n")


@pytest.mark.parametrize(
    ("theirs", "status", "said"),
    [
        (WAR.replace("Poland", "Denmark"), 1, "Germany declares war on Denmark"),
        (WAR + "  - {turn: Fall 1939, from: Russia, moves: [Japan mobilizes]}\n", 1, "illegal"),
        (WAR.replace("Poland]}", "Poland], undone: a slip}"), 0, "It takes back"),
    ],
    ids=["parted", "illegal", "taken back"],
)
def test_a_copy_that_is_no_plain_sequel_is_pointed_out(casus, write, theirs, status, said):
    ran = casus("merge", write("mine.yaml", WAR), write("theirs.yaml", theirs))
    assert (ran.status, said in ran.out) == (status, True), ran.out
    assert (Path("mine.yaml").read_text() == WAR) == bool(status)


def test_turns_that_crossed_in_the_mail_are_taken_in_either_order():
    game = checker.new("gathering-storm", strict=True)
    head = f"Spring 1935\nFingerprint: {game.status().fingerprint}\n"
    turns = [
        f"{head}from Axis\nItaly places a diplomatic counter in Greece",
        f"{head}from Allies\nFrance places a diplomatic counter in Poland",
    ]
    one, other = (game.play(first)[1].play(second)[1] for first, second in (turns, turns[::-1]))
    assert one.status().fingerprint == other.status().fingerprint != game.status().fingerprint


def quoting(game, text):
    return f"Spring 1935\nFingerprint: {game.status().fingerprint}\n{text}"


@pytest.mark.parametrize(("one", "two"), [("Axis", "Allies, Russia"), ("Allies, Russia", "Axis")])
def test_two_turns_that_cross_one_give_one_record_by_mail_and_by_file(casus, write, one, two):
    counters = {"Axis": ("Italy", "Germany"), "Allies, Russia": ("France", "Britain")}
    mine = theirs = checker.new("gathering-storm", strict=True)
    single, double = quoting(mine, f"from {one}\n{counters[one][0]} places a diplomatic counter in Greece"), []
    mine = mine.play(single)[1]
    for power, country in zip(counters[two], ("Poland", "Turkey"), strict=True):
        double.append(quoting(theirs, f"from {two}\n{power} places a diplomatic counter in {country}"))
        theirs = theirs.play(double[-1])[1]
    by_mail = mine.play(double[0])[1].play(double[1])[1], theirs.play(single)[1]
    for name, own, other in (("mine.yaml", mine, theirs), ("theirs.yaml", theirs, mine)):
        ran = casus("merge", write(name, own.text), write("other.yaml", other.text), "--format", "json")
        assert (ran.status, ran.json["outcome"], ran.json["theirs_is_behind"]) == (0, "merged", True)
    games = [*by_mail, checker.load("mine.yaml"), checker.load("theirs.yaml")]
    assert len({game.status().fingerprint for game in games}) == 1
    assert [(game.check().verdict, len(game.check().results)) for game in games] == [("legal", 3)] * 4


def test_a_correction_that_reads_like_the_next_submission_is_merged_as_a_correction(write, tmp_path):
    game = checker.new("world-at-war")
    turn = "Fall 1939\nfrom Axis\nAxis spends {} BRPs on offensives".format
    game = game.play(turn(15))[1].play(turn(30))[1]
    theirs = game.play(turn(30), replace=True, which=1)[1]
    merged = checker.merge(tmp_path / write("mine.yaml", game.text), tmp_path / write("theirs.yaml", theirs.text))
    assert (merged.outcome, merged.fingerprint) == ("merged", theirs.status().fingerprint)


def test_attacks_that_were_taken_back_and_made_again_are_merged_with_their_dice(write, tmp_path):
    start = "game: origins\nturns: [{turn: 1, from: USA, moves: [USA places 1 in Austria, USA places 1 in Poland]}]\n"
    theirs, turn = tmp_path / write("theirs.yaml", start), "Turn 1\nfrom France\n{}".format
    placed, attacks = "France places 2 in Austria\nFrance places 2 in Poland\n", "France attacks USA in {}\n".format
    checker.apply(theirs, turn(placed + attacks("Austria") + attacks("Poland")))
    checker.roll(theirs), checker.roll(theirs)
    mine = shutil.copy(theirs, tmp_path / "mine.yaml")
    checker.undo(theirs)
    for text in (placed + attacks("Austria"), attacks("Poland")):
        checker.apply(theirs, turn(text))
        checker.roll(theirs)
    assert checker.merge(mine, theirs).fingerprint == checker.load(theirs).status().fingerprint


def test_turns_that_were_never_awaited_at_once_did_not_cross(casus, write):
    first = "game: origins\nturns:\n- {turn: 1, from: USA, moves: [USA places 2 in Poland]}\n"
    mine = first + "- {turn: 1, from: France, moves: [France places 4 in Poland]}\n"
    theirs = first + "- {turn: 1, from: USA, moves: [USA places 1 in Italy]}\n"
    assert casus("merge", write("mine.yaml", mine), write("theirs.yaml", theirs)).status == 1


def test_once_everyone_has_finished_a_turn_only_the_umpire_adds_to_it():
    game = checker.new("gathering-storm", strict=True)
    for sender in ("Axis", "Allies", "Russia"):
        game = game.play(f"Spring 1935\nfrom {sender}\npass")[1]
    late = "Spring 1935\nfrom {}\nItaly places a diplomatic counter in Greece".format
    assert [game.play(late(sender))[0].verdict for sender in ("Axis", "Umpire")] == ["illegal", "legal"]


def test_equal_fingerprints_mean_equal_games_under_edited_house_rules_and_tables(tmp_path):
    random, meanings = Random(1), {}
    for number in range(10):
        folders = [shutil.copytree(STORED / name, tmp_path / f"{number}" / name) for name in ("club", "mild")]
        file = random.choice([path for folder in folders for path in sorted(folder.glob("*.*")) if path.stem != "pack"])
        text = file.read_text()
        at = random.choice([at for at, letter in enumerate(text) if letter.isdigit()])
        file.write_text(text[:at] + random.choice("23") + text[at + 1 :] if number % 3 else text + "\n\n")
        try:
            game = checker.load(STORED / "origins-strict.yaml", rules=folders)
        except checker.CasusError:
            continue
        meant = meaning(game), [each.move for each in game.moves().moves]
        assert meanings.setdefault(game.status().fingerprint, meant) == meant
    assert 1 < len(meanings) < 7


@pytest.mark.parametrize("game", GAMES)
def test_every_command_and_the_page_name_the_same_turn_in_play(casus, tmp_path, game):
    from web.visiting import Html, Visitor, keeper

    from checker.web.game_folder import GameFolder

    casus("new", game, file := tmp_path / "game.yaml", "--strict")
    client = keeper(GameFolder(tmp_path / "games", given=file))
    page, turns = Visitor(client, client.get("/").headers["Location"]), set()
    for _, mail in zip(range(8), mails(game, lambda: checker.load(file).status()), strict=False):
        checker.roll(file) if mail is ROLL else checker.apply(file, mail, as_read=True)
        now = checker.load(file)
        turn, move = now.status().turn, now.moves().moves[0].move
        answers = [now, now.moves(), now.read("pass"), now.why(move), now.what_if([move]), now.plan(move)]
        assert {each.turn for each in answers} == {turn}
        for shown in (page.get("now"), client.get("/games/")):
            assert turn in Html(shown.text).words
        turns.add(turn)
    assert len(turns) > 1


def test_a_move_that_a_corrected_rule_refuses_is_named_and_made_to_stand_in_one_command(casus, write):
    write("game.yaml", "game: gathering-storm\nturns:\n- {turn: Spring 1935, moves: [Italy demands Greece]}\n")
    refused = casus("apply", "game.yaml", "-", stdin="Summer 1935\nfrom Axis\npass")
    assert refused.status and all(each in refused.out + refused.err for each in ("Italy demands Greece", "casus allow"))
    assert casus("allow", "game.yaml", "legal when played").status == 0
    assert casus("apply", "game.yaml", "-", stdin="Summer 1935\nfrom Axis\npass").status == 0
