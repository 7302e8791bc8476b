"""`casus serve` as a process of its own."""

import os
import socket
from queue import Queue
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from browsing import GAMES, Caller, Server, Threaded

import checker
from checker.web.game_folder import GameFolder
from checker.web.server import Server as Listener

pytestmark = pytest.mark.process


def test_a_game_and_the_key_outlast_a_kill(server):
    caller = Caller(server.address)
    assert GAMES["origins"] in caller.open("/games/new", game="origins", name="Łódź club")
    key = urlsplit(server.address).query
    server.kill()
    server.start(port=0)  # Under wine, a dead process's port can stay taken.
    assert "Łódź club" in Caller(f"http://127.0.0.1:{server.port}/?{key}").open("/games/")
    assert server.file.name == "Łódź club.yaml"


def test_nobody_comes_in_without_the_key_which_only_its_owner_can_read(server):
    with pytest.raises(HTTPError, match="403"):
        urlopen(server.address.partition("?")[0])
    key = server.address.partition("=")[2].encode()
    holders = [path for path in server.folder.rglob("*") if path.is_file() and key in path.read_bytes()]
    assert holders and (os.name == "nt" or {path.parent.stat().st_mode & 0o077 for path in holders} == {0})


def test_a_public_server_never_moves_to_another_port(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr("checker.web.server._USUAL_PORT", taken.getsockname()[1])
        Listener(GameFolder(tmp_path), None).socket.close()
        Listener(GameFolder(tmp_path), 0, public="https://games.example.org").socket.close()
        with pytest.raises(checker.BadInput, match="cannot listen"):
            Listener(GameFolder(tmp_path), None)


def test_the_launch_file_is_private_in_no_hidden_folder_and_goes_once_it_is_used(tmp_path, monkeypatch):
    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    with Threaded(tmp_path / ".local/games") as running:
        running.server.open_browser()
        (file,) = tmp_path.glob("[!.]*")
        assert opened.get(timeout=30) == file.as_uri() and running.address in file.read_text()
        assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
        Caller(running.address)
        assert not file.exists()


def test_a_games_id_resumes_the_game_in_play(tmp_path):
    for move in ("USA places 2 in Poland", "France places 4 in Poland"):
        with Server(tmp_path / "club", "origins") as server:
            checker.apply(server.file, move, in_turn="1")
    assert server.file.read_text().count("in Poland") == 2
