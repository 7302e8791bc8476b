"""`casus serve` as a process of its own."""

from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from browsing import GAMES


@pytest.mark.process
def test_a_game_that_was_started_is_listed_after_the_server_is_killed(server):
    with urlopen(f"{server.address}games/new", urlencode({"game": "origins", "name": "Łódź club"}).encode()) as started:
        assert GAMES["origins"] in started.read().decode()
    server.kill()
    with urlopen(server.start(port=0).address) as listed:
        assert "Łódź club" in listed.read().decode()
    assert server.file.name == "Łódź club.yaml"
