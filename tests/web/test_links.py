"""A link opens its own game and no other, for as long as the keeper means it to."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from browsing import FIXTURES
from visiting import Html, Visitor, follow, keeper, opened, outcome

import checker
from checker.club.store import Store
from checker.web.game_folder import GameFolder

WAR, ORIGINS = "game: world-at-war\nstart: {turn: Spring 1940}\n", "game: origins\n"
SECRET = "fact year_start_brps.Germany = 200\nfact territory_dps.Germany = 0\nGermany places 2 DPs in Spain"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def game(folder):
    return opened(keeper(GameFolder(folder)), WAR, "ours.yaml")


def restarted(folder, seat, **served):
    """The same browser, at a server that has been started afresh."""
    client, name = keeper(GameFolder(folder, **served)).application.test_client(), f"casus-seat-{seat.id}"
    client.set_cookie(name, seat.client.get_cookie(name).value)
    return Visitor(client, seat.base)


def test_a_form_that_is_sent_again_or_a_saved_address_ends_no_link(game):
    axis = game.invite("Axis")
    assert "still works" in Html(game.post("seats", invite="Axis").text).words
    game.post("seats/address", seat=axis.id, email="axis@example.org")
    assert axis.get("").status_code == 200
    second = game.invite("Axis", seat=axis.id, same_player="yes")
    assert "still works" in Html(game.post("seats", invite="Axis", seat=axis.id, same_player="yes").text).words
    assert game.post("seats/revoke", seat=axis.id).status_code == 400
    assert [each.get("").status_code for each in (axis, second)] == [403, 200]


@pytest.mark.parametrize("way", ["page", "page, after a gap", "terminal"])
@pytest.mark.parametrize("is_same_player", [False, True])
def test_only_the_same_player_keeps_the_draft_and_the_address(game, folder, casus, way, is_same_player):
    first = game.invite("Axis", "berlin@example.org")
    first.post("draft", "half a thought")
    if way == "terminal":
        ran = casus("invite", folder / "ours.yaml", "Axis", *["--same-player"] * is_same_player, "--format", "json")
        second = follow(game.client.application.test_client(), ran.json["link"])
    elif way == "page":
        second = game.invite("Axis", seat=first.id, **({"same_player": "yes"} if is_same_player else {}))
    else:
        game.post("seats/revoke", seat=first.id)
        second, is_same_player = game.invite("Axis"), False
    assert ("half a thought" in second.get("").text) == is_same_player
    assert ("berlin@example.org" in game.get("seats").text) == is_same_player


@pytest.mark.parametrize("kept_in", [".casus", "games/.casus"])
def test_a_new_player_gets_no_draft_in_a_game_that_is_served_from_another_folder(tmp_path, folder, casus, kept_in):
    axis = opened(keeper(GameFolder(tmp_path)), WAR, "ours.yaml").invite("Axis")
    axis.post("draft", "half a thought")
    if kept_in != ".casus":  # An earlier release kept it with the served folder's games, away from its seat.
        for row in Store(tmp_path).run("SELECT * FROM drafts"):
            Store(folder).run("INSERT INTO drafts VALUES (?, ?, ?, ?, ?)", *row)
        Store(tmp_path).run("DELETE FROM drafts")
    axis = restarted(folder, axis, given=tmp_path / "ours.yaml")
    assert "half a thought" in axis.words()
    link = casus("invite", tmp_path / "ours.yaml", "Axis", "--format", "json").json["link"]
    second = follow(axis.client.application.test_client(), link)
    for seat in (second, restarted(folder, second, given=tmp_path / "ours.yaml")):
        assert "You play Axis" in seat.words() and "half a thought" not in seat.words()


def test_the_list_of_games_reads_each_file_once(game, monkeypatch):
    game.invite("Axis")
    read = []
    monkeypatch.setattr("checker.web.game_folder.read_text", lambda path: read.append(path.name) or path.read_text())
    assert "ours" in game.client.get("/games/").text and read == ["ours.yaml"]


def test_a_revoked_tabs_polling_and_anothers_wrong_keys_change_nobodys_refusal(game, monkeypatch):
    monkeypatch.setattr("checker.web.guards._DELAY", 0)
    revoked, guessed, other = (game.invite(name) for name in ("Axis", "Allies", "Russia"))
    game.post("seats/revoke", seat=revoked.id)
    assert {revoked.get("now").status_code for _ in range(20)} == {403}
    assert [guessed.post("enter", key=str(each)).status_code for each in range(6)][-1] == 429
    assert "This link has ended" in revoked.words()
    assert other.post("enter", key="cut short").status_code == game.client.get("/?key=old").status_code == 403


@pytest.mark.parametrize("is_running", [True, False])
@pytest.mark.parametrize("other", ["new", "played", "seated", "a seat's view"])
def test_another_game_in_the_files_place_is_not_opened_and_its_own_is_when_it_is_back(
    game, folder, tmp_path, other, is_running
):
    axis, file = game.invite("Axis"), folder / "ours.yaml"
    theirs = opened(game.client, WAR + "table: strict\n", "theirs.yaml")
    if other != "new":
        sender = theirs.invite("Axis") if other == "seated" else theirs
        assert outcome(sender.accept(f"from Axis\n{SECRET}")) == "accepted"
    if other == "a seat's view":
        (folder / "theirs.yaml").write_bytes(axis.get("download").data)
    own = file.read_bytes()
    (folder / "theirs.yaml").replace(file)
    axis = axis if is_running else restarted(folder, axis)
    for view in ("", "record", "download"):
        answer = axis.get(view)
        assert answer.status_code == 404 and "your link works once it is back" in answer.text
    if other == "seated":
        assert "2 DPs in Spain" in sender.words("record")
    file.write_bytes(own)
    axis = axis if is_running else restarted(folder, axis)
    assert "Your move" in axis.words() and "Spain" not in axis.words("record")


@pytest.mark.parametrize("is_running", [True, False])
@pytest.mark.parametrize("suffix", ["yaml", "json"])
def test_a_link_follows_its_file_through_a_rename_and_not_to_a_copy(folder, is_running, suffix):
    text = json.dumps({"game": "origins"}) if suffix == "json" else ORIGINS
    usa = opened(keeper(GameFolder(folder)), text, f"ours.{suffix}").invite("USA")
    shutil.copy(folder / f"ours.{suffix}", folder / f"a copy.{suffix}")
    usa.accept("2 in Poland")
    usa.post("draft", "half a thought")
    (folder / f"ours.{suffix}").rename(folder / f"renamed.{suffix}")
    usa = usa if is_running else restarted(folder, usa)
    assert "renamed" in usa.words() and "half a thought" in usa.words() and "2 in Poland" in usa.words("record")


def test_a_copy_that_is_given_seats_is_a_game_of_its_own(game, folder, casus):
    axis = game.invite("Axis")
    shutil.copy(folder / "ours.yaml", folder / "second.yaml")
    second = follow(
        game.client.application.test_client(), casus("invite", folder / "second.yaml", "Axis").out.split()[-1]
    )
    second.accept(SECRET)
    (folder / "second.yaml").replace(folder / "ours.yaml")
    assert [each.get("record").status_code for each in (axis, second)] == [404, 200]


def test_a_copy_that_was_played_on_by_itself_is_no_backup(game, folder):
    axis = game.invite("Axis")
    copy = opened(game.client, game.get("download").data, "copy.yaml")
    assert outcome(copy.accept(f"from Axis\n{SECRET}")) == "accepted"
    (folder / "copy.yaml").replace(folder / "ours.yaml")
    assert axis.get("record").status_code == 404


def test_a_link_works_after_a_backup_of_its_file_or_of_the_folder_is_restored(game, folder, tmp_path):
    axis, file = game.invite("Axis"), folder / "ours.yaml"
    shutil.copytree(folder, tmp_path / "elsewhere")
    axis.accept("Japan mobilizes")
    file.write_text("")
    assert "Ask the keeper" in axis.words()
    file.unlink()
    assert axis.get("").status_code == 404
    shutil.copy(tmp_path / "elsewhere/ours.yaml", file)
    for seat in (axis, restarted(tmp_path / "elsewhere", axis)):
        assert outcome(seat.accept("Japan mobilizes")) == "accepted"


def test_the_keeper_is_asked_about_a_backup_from_before_the_invitation(game, folder):
    axis = game.invite("Axis")
    axis.post("draft", "half a thought")
    origins = opened(game.client, ORIGINS, "other.yaml")
    (folder / "ours.yaml").write_text(WAR)
    listed = Html(game.client.get("/games/").text)
    assert "The seats of ours (Axis) have no game file" in listed.words and axis.get("").status_code == 404
    assert origins.post("seats/reunite", lost=game.id).status_code == 400
    (base,) = {each for each in listed.values("href") if each.startswith("/games/")} - {
        "/games/",
        game.base,
        origins.base,
    }
    assert "This is that game" in Visitor(game.client, base).words("seats")
    Visitor(game.client, base).post("seats/reunite", lost=game.id)
    assert "its file is gone" not in game.client.get("/games/").text
    assert "half a thought" in axis.words() and outcome(axis.accept("Japan mobilizes")) == "accepted"


def test_the_seats_of_a_game_that_is_gone_for_good_can_be_ended_and_no_others(game, folder):
    axis = game.invite("Axis")
    game.client.post("/games/end-links", data={"lost": game.id})
    assert axis.get("").status_code == 200
    (folder / "ours.yaml").unlink()
    game.client.post("/games/end-links", data={"lost": game.id})
    assert "This link has ended" in axis.words() and "no game file" not in game.client.get("/games/").text


def test_an_archived_games_players_are_told_so_and_can_only_look(game, folder):
    axis = game.invite("Axis")
    sent = axis.shown("pass")
    game.post("archive")
    assert "The keeper has archived this game" in axis.words() and "has been archived" in axis.words("record")
    assert "archived" in Html(axis.client.get("/").text).words
    assert axis.post("accept", "pass", **sent).status_code == 410
    game.post("archive")
    assert outcome(axis.accept("pass")) == "accepted"


def test_the_root_lists_the_seats_that_a_browser_holds_with_those_to_move_first(game):
    browser, origins = game.client.application.test_client(), opened(game.client, ORIGINS, "a club game.yaml")
    assert browser.get("/").status_code == 403 and "open the link" in browser.get("/").text
    france, axis = origins.invite("France", browser=browser), game.invite("Axis", browser=browser)
    origins.invite("USA")
    game.post("seats/revoke", seat=game.invite("Russia", browser=browser).id)
    listed = Html(browser.get("/").text)
    assert [each for each in listed.values("href") if each.count("/") == 3] == [axis.base, france.base]
    assert "ours Your move. You play Axis" in listed.words and "a club game You play France" in listed.words
    assert "A link that was opened here has since ended" in listed.words
    assert "<title>Your move · Axis · Record · ours" in axis.get("record").text
    assert "<title>France · Play · a club game" in france.get("").text
    assert browser.get("/games/").status_code == 403


@pytest.mark.parametrize(
    ("pack", "needed"),
    [("gathering-storm", "Axis, Allies and Russia"), ("origins", "USA, France, Britain, Russia and Germany")],
)
def test_seats_says_whom_to_invite_and_what_the_umpire_sees(game, pack, needed):
    words = opened(game.client, f"game: {pack}\n", "other.yaml").words("seats")
    said = words.partition("For a full table, invite ")[2].partition(".")[0]
    assert sorted(said.replace(" and", ",").split(", ")) == sorted(needed.replace(" and", ",").split(", "))
    assert "Umpire sees every secret" in words


def test_the_seats_and_drafts_of_release_2_0_open_and_its_unsent_notice_goes_once(folder, post_office):
    (folder / ".casus").mkdir(parents=True)
    shutil.copy(FIXTURES / "format-1/served/ours.yaml", folder)
    with closing(sqlite3.connect(folder / ".casus/club.sqlite")) as connection:
        connection.executescript((FIXTURES / "format-1/served/club.sql").read_text("utf-8"))
    before = checker.load(folder / "ours.yaml").status().fingerprint
    app = keeper(GameFolder(folder), mail=post_office.setting).application
    for _ in range(2):
        app.config["HOST"].send_notices()
    assert [mail["To"] for mail in post_office.collect()] == ["France@example.org"]
    assert checker.load(folder / "ours.yaml").status().fingerprint == before == "0d0751cd9d"
    (folder / "ours.yaml").rename(folder / "renamed.yaml")
    france, usa = (
        Visitor(app.test_client(), "/seats/154929e52a2a68aa/"),
        Visitor(app.test_client(), "/seats/76c6dd87f6eab197/"),
    )
    assert france.get("", key="XX_N3FoazHtCSvtvJZ7cVsfCEMQC7fl7U8qLsUHuQos").status_code == 303
    usa.client.set_cookie("casus-seat", "atpCLfEQr37LPcfO_5nL_mlHffrBfQWdDg8R-pnTosg", path=usa.base)
    assert "half a thought" in france.words() and "You play USA" in usa.words()
    assert "You play USA" in Html(usa.client.get("/").text).words
