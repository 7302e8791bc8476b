"""The SQLite file in a folder of games. The game files are the record; nothing here is needed to read one."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from checker.errors import fault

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
        """One transaction. The first makes the SQLite file, which only its owner can read."""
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
