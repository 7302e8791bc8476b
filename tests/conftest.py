"""The command line, run in this process from an empty folder."""

import io
import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from checker.cli import run


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _games_kept_apart(monkeypatch, tmp_path_factory):
    """No test may reach the user's own games."""
    monkeypatch.setenv("CASUS_FOLDER", str(tmp_path_factory.getbasetemp() / "games"))


@pytest.fixture
def casus(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CASUS_DEBUG", "1")

    def casus(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = run([str(each) for each in arguments])
        return Ran(status, *capsys.readouterr())

    return casus


@pytest.fixture
def write(tmp_path):
    """Write a file byte for byte under the test's folder, and give back its relative name."""

    def write(name, content):
        path = Path(tmp_path, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write
