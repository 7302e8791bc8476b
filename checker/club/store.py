"""The private folder beside the games, with its SQLite file and the keeper's key.

The game files are the record: nothing here is needed to read one. So a damaged file is set aside, and play goes on.
"""

import os
import re
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

from checker.errors import Problem, bad, fault
from checker.files.storage import locked, unused_name_beside

ARCHIVE = "Archive"
#: Each script brings the file up by one version. Release 2.0 ran the first, and set no version.
_VERSIONS = (
    """
    CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS games (
        id TEXT PRIMARY KEY, path TEXT UNIQUE, marks TEXT NOT NULL, is_shelved INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE IF NOT EXISTS drafts (
        game TEXT, seat TEXT, text TEXT NOT NULL, edits TEXT NOT NULL, revision INTEGER NOT NULL,
        PRIMARY KEY (game, seat));
    CREATE TABLE IF NOT EXISTS seats (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL, key_hash TEXT NOT NULL, email TEXT NOT NULL,
        told TEXT NOT NULL DEFAULT '', UNIQUE (game, name));
    """,
    """
    DROP TABLE IF EXISTS outbox;
    UPDATE seats SET told = 'ended';  -- A game that is long over sends no notice now.
    ALTER TABLE seats ADD COLUMN failure TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN name TEXT NOT NULL DEFAULT '';
    CREATE TABLE requests (
        seat TEXT PRIMARY KEY, id TEXT NOT NULL, target TEXT NOT NULL, reason TEXT NOT NULL, answers TEXT NOT NULL);
    INSERT OR IGNORE INTO settings VALUES ('club', 'c' || lower(hex(randomblob(4))));
    """,
)
_SET = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
#: The plain error is what a missing table or column gives.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_REMEDIES = {
    "club.sqlite": "It held the seats and the drafts; the games are whole. Stop the server and put a backup in its "
    "place, or invite the players again.",
    "key": "The keeper has a new key, in the address that the server printed when it started. Seats are not touched.",
}


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.private = self.folder / ".casus"
        self.file = self.private / "club.sqlite"
        self._is_ready = False
        #: What has been set through this object, such as the server's address. A new file begins with it.
        self._settings: dict[str, str] = {}

    @classmethod
    def beside(cls, game: Path) -> Self:
        folder = game.resolve().parent
        return cls(folder.parent if folder.name == ARCHIVE else folder)

    def run(self, statement: str, *values: object) -> list[Any]:
        with _naming_failures(self.file):
            if self._is_ready and self.file.exists():
                with _suppressing_damage():
                    return self._execute(statement, *values)
            with self.lock("setup"):
                self._make_sound()
            self._is_ready = True
            return self._execute(statement, *values)

    def setting(self, name: str) -> str | None:
        rows = self.run("SELECT value FROM settings WHERE name = ?", name) if self.file.exists() else []
        return rows[0][0] if rows else None

    def set(self, name: str, value: str) -> None:
        self.run(_SET, name, value)
        self._settings[name] = value

    @property
    def origin(self) -> str:
        """Where players reach the page: as last given to --public or, failing that, where it was last served."""
        if found := self.setting("public") or self.setting("local"):
            return found
        hint = "Start `casus serve --folder DIR --public URL` once."
        raise bad("this folder has no address for links yet", terminal_hint=hint)

    def keepers_key(self) -> str:
        """It is not hashed, since the server prints it at each start, but its file is private."""
        file = self.private / "key"
        with _naming_failures(file), self.lock("setup"):
            if file.is_file() and (found := re.fullmatch(rb"\s*([\w-]{43})\s*", file.read_bytes())):
                return found[1].decode()
            _begin_afresh(file)
            file.write_text(key := secrets.token_urlsafe(32))
            return key

    @property
    def damage(self) -> list[Problem]:
        """What has been set aside, for as long as the keeper leaves it there."""
        return [
            Problem(
                f"{self.private / name} was damaged, and is set aside as {aside.name}",
                f"{remedy} Delete {aside.name} to end this message.",
            )
            for name, remedy in _REMEDIES.items()
            for aside in sorted(self.private.glob(f"{name}.*.damaged"))
        ]

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Keeps out every other thread, and every other server on this folder, that asks for the same lock."""
        file, ignoring = self.private / f"{name}.lock", self.private / ".gitignore"
        with _naming_failures(self.private):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.private.mkdir(mode=0o700, exist_ok=True)
            # The folder may be kept in git, which must take no key and no address.
            if not ignoring.exists() or not ignoring.stat().st_size:
                ignoring.write_text("*\n")
            file.touch(0o600)
        with locked(file):
            yield

    def _execute(self, statement: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(self.file, timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def _make_sound(self) -> None:
        """Brings the file up to date or, if it is not whole, begins a new one."""
        with _suppressing_damage():
            has_content = self.file.is_file() and self.file.stat().st_size
            if has_content and self._execute("PRAGMA integrity_check") == [("ok",)]:
                self._bring_up_to_date()
                self._execute("SELECT 1 FROM settings, games, drafts, seats, requests LIMIT 0")
                return
        _begin_afresh(self.file)
        self._bring_up_to_date()
        for setting in list(self._settings.items()):
            self._execute(_SET, *setting)

    def _bring_up_to_date(self) -> None:
        ((version,),) = self._execute("PRAGMA user_version")
        with closing(sqlite3.connect(self.file, timeout=30)) as connection:
            for number, script in enumerate(_VERSIONS[version:], version + 1):
                connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


@contextmanager
def _naming_failures(file: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        cause = getattr(error, "strerror", None) or error
        advice = "Check its permissions and the disk, and that no other program holds it."
        raise fault(f"{file} cannot be read or written to: {cause}", advice) from None


@contextmanager
def _suppressing_damage() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
            raise


def _begin_afresh(file: Path) -> None:
    if os.path.lexists(file):
        file.rename(unused_name_beside(file, "damaged"))
    file.touch(0o600)
