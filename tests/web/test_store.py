"""The private folder and the game files, damaged, locked or saved by other programs."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from browsing import Caller, Server
from visiting import Html, Visitor, keeper, opened, outcome

import checker
from checker.club.store import Store
from checker.web.game_folder import GameFolder

WAR = "game: world-at-war\n"


def without_a_table(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("DROP TABLE drafts")


DAMAGE = {
    "overwritten": lambda file: file.write_bytes(b"\xff\xfe nonsense" * 500),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 3]),
    "emptied": lambda file: file.write_bytes(b""),
    "blanked": lambda file: file.write_bytes(file.read_bytes()[:4096].ljust(file.stat().st_size, b"\0")),
    "without a table": without_a_table,
}


@pytest.mark.parametrize("is_running", [True, False])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_named_and_kept_and_the_games_go_on(tmp_path, damage, is_running):
    game, file = opened(keeper(GameFolder(tmp_path)), WAR), tmp_path / ".casus/club.sqlite"
    axis, backup = game.invite("Axis"), file.read_bytes()
    DAMAGE[damage](file)
    damaged = file.read_bytes()
    game = game if is_running else Visitor(keeper(GameFolder(tmp_path)), game.base)
    assert game.get("").status_code == 200 and outcome(game.accept("from Russia\npass")) == "accepted"
    said = Html(game.client.get("/games/").text).words
    assert f"{file} was damaged" in said and "invite the players again" in said
    assert file.with_name("club.sqlite.1.damaged").read_bytes() == damaged
    assert axis.get("").status_code == 403
    file.write_bytes(backup)
    assert outcome(axis.accept("Japan mobilizes")) == "accepted"


def test_players_can_be_invited_again_with_no_restart(tmp_path):
    game = opened(keeper(GameFolder(tmp_path)), WAR)
    DAMAGE["overwritten"](tmp_path / ".casus/club.sqlite")
    assert "Your move" in game.invite("Axis").words()


@pytest.mark.parametrize("content", [b"\xff\xfe\x00\x9c", b"", b" \n", b"abc"])
def test_a_damaged_key_is_replaced_and_opens_nothing(tmp_path, content):
    axis = opened(keeper(GameFolder(tmp_path)), WAR).invite("Axis")
    (tmp_path / ".casus/key").write_bytes(content)
    client = keeper(GameFolder(tmp_path))
    assert "key was damaged" in Html(client.get("/games/").text).words
    stranger = client.application.test_client()
    assert {stranger.get(f"/games/{query}").status_code for query in ("", "?key=", "?key=abc")} == {403}
    assert stranger.get(f"{axis.base}?key={axis.client.get_cookie(f'casus-seat-{axis.id}').value}").status_code == 303


@pytest.mark.process
def test_serve_starts_on_a_damaged_folder_and_says_so(tmp_path, capfd):
    opened(keeper(GameFolder(tmp_path)), WAR, "ours.yaml")
    for name in ("club.sqlite", "key"):
        DAMAGE["overwritten"](tmp_path / ".casus" / name)
    with Server(tmp_path) as server:
        assert "ours" in Caller(server.address).open("/games/")
    said = capfd.readouterr().err
    assert "club.sqlite was damaged" in said and "key was damaged" in said and "bug" not in said


def test_first_use_from_several_threads_always_works(tmp_path):
    def use(store):
        store.set("public", "https://games.example.org")
        return store.keepers_key(), store.setting("club")

    with ThreadPoolExecutor(4) as pool:
        for number in range(100):
            one, other = Store(tmp_path / str(number)), Store(tmp_path / str(number))
            assert len(set(pool.map(use, [one, one, other, other]))) == 1 and one.damage == []


@pytest.mark.parametrize("is_seat", [True, False])
@pytest.mark.parametrize("error", [sqlite3.OperationalError("database is locked"), RuntimeError("a bug")], ids=str)
def test_a_move_that_was_saved_is_reported_so_whatever_fails_after(tmp_path, monkeypatch, is_seat, error):
    game, file = opened(keeper(GameFolder(tmp_path)), WAR, "ours.yaml"), tmp_path / "ours.yaml"
    axis, execute = game.invite("Axis"), Store._execute

    def failing(*given):
        if "mobilizes" in file.read_text():
            raise error
        return execute(*given)

    with monkeypatch.context() as patch:
        patch.setattr(Store, "_execute", failing)
        answer = (axis if is_seat else game).accept("from Axis\nJapan mobilizes")
    assert (answer.status_code, outcome(answer)) == (200, "accepted")
    assert not is_seat or str(tmp_path) not in answer.text
    assert "Japan mobilizes" in axis.words("record") and len(checker.load(file).check().results) == 1


@pytest.mark.parametrize("is_running", [True, False])
def test_a_file_in_another_encoding_is_called_that_downloads_whole_and_is_not_written_over(tmp_path, is_running):
    game, file = opened(keeper(GameFolder(tmp_path)), WAR, "ours.yaml"), tmp_path / "ours.yaml"
    axis = game.invite("Axis")
    shown, text = game.shown("from Axis\npass"), file.read_text() + "# Münchner Runde\n"
    file.write_bytes(text.encode("cp1252"))
    game = game if is_running else Visitor(keeper(GameFolder(tmp_path)), game.base)
    assert "not UTF-8" in game.words() and "empty" not in game.words()
    assert game.post("accept", "from Axis\npass", **shown).status_code == 400
    assert game.get("download").data == file.read_bytes() == text.encode("cp1252")
    file.write_bytes(text.encode("utf-16"))
    assert game.get("download").data == file.read_bytes() and "Your move" in axis.words()
