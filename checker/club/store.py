"""The SQLite file in a folder of games, and the id by which it knows each game.

An id follows its game through renaming, and is never given to another. The game files are the record: nothing here is
needed to read one.
"""

from __future__ import annotations

import json
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any

from checker.base.yaml_nodes import compose
from checker.errors import BadInput, fault

ARCHIVE = "Archive"
_TABLES = """
    CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS games (
        id TEXT PRIMARY KEY, path TEXT UNIQUE, marks TEXT NOT NULL, is_shelved INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE IF NOT EXISTS drafts (
        game TEXT, seat TEXT, text TEXT NOT NULL, edits TEXT NOT NULL, revision INTEGER NOT NULL,
        PRIMARY KEY (game, seat));
    CREATE TABLE IF NOT EXISTS seats (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL, key_hash TEXT NOT NULL, email TEXT NOT NULL,
        told TEXT NOT NULL DEFAULT '', UNIQUE (game, name));
    CREATE TABLE IF NOT EXISTS outbox (
        id INTEGER PRIMARY KEY, address TEXT NOT NULL, subject TEXT NOT NULL, body TEXT NOT NULL);
"""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.private = self.folder / ".casus"
        self.file = self.private / "club.sqlite"
        self._has_gitignore = False

    @classmethod
    def beside(cls, game: Path) -> Store:
        folder = game.resolve().parent
        return cls(folder.parent if folder.name == ARCHIVE else folder)

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        """Opens one transaction. The first creates the SQLite file, which only its owner can read."""
        try:
            is_new = not self.file.exists()
            if is_new:
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.private.mkdir(mode=0o700, exist_ok=True)
                os.close(os.open(self.file, os.O_CREAT | os.O_WRONLY, 0o600))
            if not self._has_gitignore:
                # The folder may be kept in git, which must take no key and no address.
                (self.private / ".gitignore").write_text("*\n")
                self._has_gitignore = True
            with closing(sqlite3.connect(self.file, timeout=30)) as connection, connection:
                if is_new or not self.file.stat().st_size:
                    connection.executescript(_TABLES)
                yield connection
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", None) or error
            raise fault(f"the folder {self.folder} cannot be written to: {cause}", "Check its permissions.") from None

    def run(self, statement: str, *values: object) -> list[Any]:
        with self.changing() as connection:
            return connection.execute(statement, values).fetchall()

    def setting(self, name: str) -> str | None:
        rows = self.run("SELECT value FROM settings WHERE name = ?", name) if self.file.exists() else []
        return rows[0][0] if rows else None

    def set(self, name: str, value: str) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    def identify(self, path: Path, text: str) -> str:
        """The id of the game that the file holds now."""
        marks, place = _marks(text), self._stored_path(path)
        for game, known in self.run("SELECT id, marks FROM games WHERE path = ?", place):
            if marks is None or _is_same_game(json.loads(known), marks):
                if marks is not None and marks != json.loads(known):
                    self.run("UPDATE games SET marks = ? WHERE id = ?", json.dumps(marks), game)
                return str(game)
        self.forget_path(path)
        # A file's first id is the one under which a browser may hold a draft for it.
        game = sha256(os.fsencode(path.resolve())).hexdigest()[:8]
        if self.run("SELECT 1 FROM games WHERE id = ?", game):
            game = secrets.token_hex(6)
        self.run("INSERT INTO games (id, path, marks) VALUES (?, ?, ?)", game, place, json.dumps(marks or []))
        return game

    def forget_path(self, path: Path) -> None:
        """Detaches the path from its game, so that whatever is put there next is another game."""
        self.run("UPDATE games SET path = NULL WHERE path = ?", self._stored_path(path))

    def record_path(self, game: str, path: Path, text: str) -> None:
        """Note that the game now has this text, at this path."""
        self.forget_path(path)
        marks = json.dumps(_marks(text) or [])
        self.run("UPDATE games SET path = ?, marks = ? WHERE id = ?", self._stored_path(path), marks, game)

    def _stored_path(self, path: Path) -> str:
        """The path relative to the folder, if it lies in it, so that the folder can be moved or restored elsewhere."""
        whole = path.resolve()
        place = whole.relative_to(self.folder) if whole.is_relative_to(self.folder) else whole
        return ascii(place.as_posix())


def _marks(text: str) -> list[str] | None:
    """The pack's id, and then a short hash of each submission. None while the file cannot be read."""
    try:
        root = compose(text, "")
    except BadInput:
        return None
    game, turns = root.get("game"), root.get("turns")
    marks = [game.text.casefold() if game else ""]
    for each in turns.children if turns else ():
        moves = listed.children if (listed := each.get("moves")) else []
        said = [each.get("turn"), each.get("from"), *(move.get("move") or move for move in moves)]
        marks.append(sha256(repr([node and node.text for node in said]).encode()).hexdigest()[:8])
    return marks


def _is_same_game(old: list[str], new: list[str]) -> bool:
    """Whether the file keeps half of its submissions, has one corrected, or holds only some, as a backup does."""
    if not old:
        return True
    before, now = set(old[1:]), set(new[1:])
    is_corrected = len(old) == len(new) and len(before - now) == 1
    is_backup = bool(now) and now <= before
    return old[0] == new[0] and (2 * len(before & now) >= len(before) or is_corrected or is_backup)
