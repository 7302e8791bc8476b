"""All that a seat or a sender gets depends on its view alone."""

import re
import shutil
import subprocess

import pytest
from visiting import Html, keeper, opened, outcome

import checker
from checker.web.game_folder import GameFolder

WAR = "game: world-at-war\ntable: strict\nturns:\n"
AXIS = "- {{turn: Fall 1939, from: Axis, moves: [{}]{}}}\n".format
SPAIN, TURKEY = "Germany places 2 DPs in Spain", "Germany places 1 DP in Turkey"
#: Records that the Allies must not be able to tell apart.
ALIKE = {
    "placed": [AXIS(SPAIN, ""), AXIS(TURKEY, ""), AXIS("", "")],
    "placed later": [AXIS("", "") + each for each in (AXIS(SPAIN, ""), AXIS("", ""), "")],
    "taken back": [AXIS(SPAIN, ", undone: oops"), AXIS("", ", undone: oops"), ""],
    "corrected": [
        AXIS(f"Japan mobilizes, {SPAIN}", ", undone: replaced by a corrected turn") + AXIS("Japan mobilizes", ""),
        AXIS("Japan mobilizes", ""),
    ],
    "illegal": [AXIS("Germany places 9 DPs in Spain", ""), AXIS(SPAIN, "")],
    "after a declaration": [AXIS(f"Japan declares war on Britain, {each}", "") for each in (SPAIN, "")],
}
PRYING = [
    "claim: Germany has 0 DPs in Spain",
    "pass\nclaim: Germany has 0 DPs in Spain\nclaim dps_left.Germany = 3",
    "Germany places 2 DPs in Turkey",
    "Germany sends the rest of its DPs to Sweden, I suppose.",
    "pass\nFingerprint: 0123456789",
    "pass\nFingerprint: {whole}",
    "Allies roll 3 for USJT\nAllies roll 4 for USJT",
]


def seated(folder, text):
    return opened(keeper(GameFolder(folder)), text).invite("Allies")


def plainly(*answers):
    return [(each.status_code, re.sub(r"/seats/\w+/", "", each.text)) for each in answers]


@pytest.mark.parametrize("records", ALIKE.values(), ids=ALIKE)
def test_a_seat_gets_the_same_answers_whatever_the_secret(tmp_path, monkeypatch, records):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[2])
    whole, answers = checker.parse(WAR + records[0]).status().fingerprint, []
    for at, record in enumerate(records):
        allies = seated(tmp_path / str(at), WAR + record)
        said = [allies.get(view) for view in ("", "record", "download")]
        said.append(allies.post("roll", purpose="USAT", version=allies.version()))
        for text in (each.format(whole=whole) for each in PRYING):
            said += [allies.post("verdict", text), allies.post("check", text), allies.accept(text, again="yes")]
        answers.append(plainly(*said))
    assert all(each == answers[0] for each in answers)
    assert 'data-outcome="accepted"' in answers[0][3][1]


@pytest.mark.parametrize("records", ALIKE.values(), ids=ALIKE)
def test_a_sender_gets_the_same_replies_whatever_the_secret(casus, write, records):
    whole, replies = checker.parse(WAR + records[0]).status().fingerprint, []
    for record in records:
        game, said = write("game.yaml", WAR + record), []
        for text in PRYING:
            turn = f"Fall 1939\nfrom Allies\n{text.format(whole=whole)}"
            said.append(casus("apply", game, "-", "--as-read", "--format", "reply", stdin=turn)[:2])
        replies.append(said)
    assert all(each == replies[0] for each in replies)
    assert "is not checked" in replies[0][0][1] and "In fact" not in str(replies)


def test_a_claim_on_a_secret_is_no_pass_and_leaves_the_record_legal(tmp_path):
    allies = seated(tmp_path, WAR + AXIS(SPAIN, ""))
    assert (outcome(allies.post("check", PRYING[0])), allies.accept(PRYING[0]).status_code) == ("empty", 400)
    assert outcome(allies.accept(PRYING[1])) == "accepted"
    assert checker.load(tmp_path / "game.yaml").check().verdict == "legal"


def test_the_umpires_reply_may_be_passed_round(casus, write):
    turn = f"Fall 1939\nfrom Umpire\n{TURKEY}\nclaim: Germany has 0 DPs in Spain"
    reply = casus("check", write("game.yaml", WAR + AXIS(SPAIN, "")), "-", "--format", "reply", stdin=turn).out
    assert "Umpire's reply" in reply and "DP" not in reply


def test_a_figure_that_may_hide_a_secret_reads_secret_and_never_0_or_a_pass(tmp_path):
    game, secret = checker.parse(WAR + AXIS(SPAIN, "")), {"depends_on": [], "secret": True}
    for seen in (game.seen_by("Allies"), checker.parse(game.seen_by("Allies").text)):
        facts = seen.state().facts
        assert [facts["dps"]["Spain"]["Germany"], facts["dps"]["Turkey"]["Italy"], facts["dps_left"]["Germany"]] == [
            secret
        ] * 3
        assert (facts["dps"]["Spain"]["Britain"], facts["dps_left"]["Britain"]) == (0, 3)
        assert seen.why("dps.Spain.Germany").value == secret
    named = game.play("Fall 1939\nfrom Britain\nBritain names Spain")[1]
    assert named.seen_by("Allies").state().facts["dps"]["Spain"]["Germany"] == secret | {"shown": 2}
    later = game.play("Spring 1940\nfrom Umpire\npass")[1]
    assert later.seen_by("Allies").state("Winter 1939").facts["dps"]["Turkey"]["Germany"] == 0
    allies = seated(tmp_path, game.text)
    assert "A pass" not in allies.get("record").text and "Spain 0 secret" in Html(allies.get("position").text).words


def test_send_my_turn_gives_out_a_secret_only_once_its_owner_plays_openly(tmp_path):
    def mailed(response):
        return Html(response.text.partition('id="own-turn"')[2].partition("</details>")[0]).text

    game = opened(keeper(GameFolder(tmp_path)), WAR)
    order = f"If Britain names Sweden: {TURKEY}\nIf Britain names Sweden: Germany names Spain"
    closed = mailed(game.accept(f"from Axis\nGermany declares war on Norway\n{SPAIN}\n{order}"))
    assert "Norway" in closed and "DP" not in closed and "DP" not in mailed(game.get("reply"))
    assert SPAIN in mailed(game.post("reply", senders="Axis", openly="yes")) and order in mailed(game.get("reply"))
    assert "DP" not in mailed(game.accept("from Britain\nBritain places 1 DP in Spain"))
    assert "DP" in mailed(game.accept("from Italy\nItaly places 1 DP in Spain"))


def test_what_send_my_turn_quotes_tells_nothing_and_is_taken_by_a_rivals_copy(tmp_path):
    mails = []
    for at, record in enumerate(ALIKE["placed"]):
        accepted = opened(keeper(GameFolder(tmp_path / str(at))), WAR + record).accept("from Axis\nJapan mobilizes")
        mails.append(Html(accepted.text.partition("<pre>")[2].partition("</pre>")[0]).text)
    assert len(set(mails)) == 1
    assert checker.parse(WAR + AXIS("", "")).play(mails[0])[0].verdict == "legal"


@pytest.mark.skipif(not shutil.which("git"), reason="there is no git on the PATH")
@pytest.mark.parametrize("is_older", [False, True])
def test_git_takes_no_key_and_no_address_from_a_served_folder(tmp_path, is_older):
    opened(keeper(GameFolder(tmp_path)), WAR).invite("Allies", "allies@example.org")
    if is_older:
        (tmp_path / ".casus/.gitignore").unlink()
        keeper(GameFolder(tmp_path))
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    added = subprocess.run(
        ["git", "add", "--all", "--dry-run"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert added.stdout == "add 'game.yaml'\n"


def test_beside_seats_the_keepers_lists_of_what_to_correct_or_take_back_hold_no_secret(tmp_path):
    page = opened(keeper(GameFolder(tmp_path)), WAR + AXIS(f"Japan mobilizes, {SPAIN}", ""))
    assert page.get("").text.partition('id="correct"')[2].partition("Compare with")[0].count(SPAIN) == 2
    page.invite("Allies")
    listed = page.get("").text.partition('id="correct"')[2].partition("Compare with")[0]
    assert (listed.count("Japan mobilizes"), listed.count(SPAIN)) == (2, 0)
