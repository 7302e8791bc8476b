"""The folder in which the page keeps its games, and what is being written for each."""

import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

from checker import game as api
from checker.base.nodes import read_text
from checker.errors import BadInput, CasusError, bad, printable, quote
from checker.files.game_file import read_game
from checker.files.storage import create_text, locked, replace_text
from checker.judging.course import Course
from checker.packs.library import Outside, built_in, game_ids
from checker.packs.pack import Pack

#: What results call the turn that is being written, as `Game.check` names it.
DRAFT = "turn"
_SUFFIXES = (".yaml", ".yml", ".json")


def shown_name(file: str) -> str:
    """A file's name without its folder, which is no business of those who get a reply or a report."""
    name = printable(Path(file).name)
    return f"{name or 'game'}.yaml" if name in ("", DRAFT) else name


def _key(path: Path) -> str:
    """The same from one run to the next, so that an open tab survives a restart."""
    return hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:8]


class Table:
    """One game. It follows its file, and outlives it."""

    def __init__(self, folder: "GameFolder", path: Path) -> None:
        self.folder, self.path, self.key = folder, path, _key(path)
        self._text: str | None = None
        self._read: tuple[Outside, Course] | None = None
        #: The draft, while it cannot be written to the disk.
        self.unkept: str | None = None

    @property
    def name(self) -> str:
        return printable(self.path.stem)

    @property
    def is_lost(self) -> bool:
        return not self.path.is_file()

    @property
    def is_archived(self) -> bool:
        return self.path.parent == self.folder.archive

    @property
    def text(self) -> str:
        if self._text is None or not self.is_lost:
            self._text = read_text(self.path)
        return self._text

    @property
    def course(self) -> Course:
        text, packs = self.text, self.folder.packs
        if self._read is None or self._read[0] is not packs or self._read[1].text != text:
            self._read = packs, Course(read_game(text, shown_name(str(self.path)), packs), text)
        return self._read[1]

    @property
    def readable(self) -> Course | None:
        with suppress(CasusError):
            return self.course
        return None

    @property
    def version(self) -> str:
        return hashlib.sha256(f"{self.text}{self.folder.edition}".encode()).hexdigest()[:16]

    @property
    def unused_rules(self) -> list[str]:
        own = self.course.pack
        loaded = self.folder.packs.houses(own.manifest.game).values()
        return [each.name for each in loaded if each.folders[-1] not in own.folders]

    @contextmanager
    def changing(self, version: str | None) -> Iterator[Callable[[Course], None]]:
        """Hold the file, if it is still the one that the user saw. What is yielded saves a changed game."""

        def save(after: Course) -> None:
            replace_text(self.path, after.text)
            self._text, self._read = after.text, (self.folder.packs, after)

        if self.is_lost:
            raise bad("the game's file has been moved or deleted", "Press Save it again, and then try once more.")
        with locked(self.path):
            if version != self.version:
                raise Outdated
            yield save

    def restore(self) -> None:
        _make(self.path.parent)
        create_text(self.path, self.text)

    @property
    def _draft_file(self) -> Path:
        return self.folder.path / ".drafts" / f"{self.key}.txt"

    @property
    def draft(self) -> str:
        with suppress(BadInput):
            return read_text(self._draft_file) if self.unkept is None else self.unkept
        return ""

    @draft.setter
    def draft(self, text: str) -> None:
        if text == self.draft and self.unkept is None:
            return
        self.unkept, file = text, self._draft_file
        with suppress(OSError, CasusError):
            if text:
                _make(file.parent)
                (replace_text if file.exists() else create_text)(file, text)
            else:
                file.unlink(missing_ok=True)
            self.unkept = None


class Outdated(Exception):
    """The game has changed since the user saw it."""


class GameFolder:
    """`given` is a game file from anywhere, which is then the first to be shown."""

    def __init__(self, path: Path, rules: Sequence[Path] = (), given: Path | None = None) -> None:
        self.path, self.archive, self.rules = path, path / "Archive", tuple(rules)
        self._tables: dict[str, Table] = {}
        self._packs: tuple[object, Outside] | None = None
        self.first = self._table(given) if given else None

    @property
    def edition(self) -> object:
        """It changes whenever the rules that were loaded are edited."""
        files = (Path(root, name) for each in self.rules for root, _, names in os.walk(each) for name in names)
        return sorted((str(file), file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists())

    @property
    def packs(self) -> Outside:
        edition = self.edition
        if self._packs is None or self._packs[0] != edition:
            self._packs = edition, api.outside(self.rules)
        return self._packs[1]

    def offered(self) -> list[Pack]:
        """Those that a new game can use. House rules stand in for the game that they are laid over."""
        outside = dict.fromkeys(each.manifest.game for each in self.packs.packs)
        return [*map(self.packs.named, outside), *(built_in(game) for game in game_ids() if game not in outside)]

    def _table(self, path: Path) -> Table:
        return self._tables.setdefault(_key(path), Table(self, path))

    def tables(self) -> list[Table]:
        """The one last played comes first."""
        for folder in (self.path, self.archive):
            for path in folder.glob("[!.]*") if folder.is_dir() else ():
                if path.suffix.lower() in _SUFFIXES and path.is_file():
                    self._table(path)
        kept = (each for each in dict.fromkeys(self._tables.values()) if not each.is_lost or each.readable)
        return sorted(kept, key=lambda each: 0 if each.is_lost else -each.path.stat().st_mtime)

    def find(self, key: str) -> Table | None:
        return self._tables.get(key) or next((each for each in self.tables() if each.key == key), None)

    def add(self, name: str, text: str) -> Table:
        """Under the first free name that is like the one given."""
        _make(self.path)
        create_text(path := self._free(self.path, name), text)
        return self._table(path)

    def holding(self, name: str, text: str) -> Table:
        """As `add`, unless the folder already has this very game under that name."""
        with suppress(BadInput):
            if read_text(path := self.path / _file_name(name)) == text:
                return self._table(path)
        return self.add(name, text)

    def rename(self, table: Table, name: str) -> None:
        path = table.path.with_name(_file_name(name + table.path.suffix))
        if path.exists() and not path.samefile(table.path):
            raise bad(f"there is already a game named {quote(path.stem)}", "Choose another name.")
        self._move(table, path)

    def shelve(self, table: Table) -> None:
        """Into the archive, or out of it."""
        _make(folder := self.path if table.is_archived else self.archive)
        self._move(table, self._free(folder, table.path.name))

    def _free(self, folder: Path, name: str) -> Path:
        first = folder / _file_name(name)
        paths = (first.with_stem(f"{first.stem} {number}") if number > 1 else first for number in count(1))
        return next(path for path in paths if not os.path.lexists(path) and _key(path) not in self._tables)

    def _move(self, table: Table, path: Path) -> None:
        draft = table.draft
        try:
            with locked(table.path):
                table.path.rename(path)
        except OSError as error:
            raise bad(f"the game's file cannot be moved: {error.strerror}", "It is where it was.") from None
        table.draft = ""
        # Its old address goes on answering, for any tab that is open.
        table.path, table.key = path, _key(path)
        self._tables[table.key], table.draft = table, draft


def _file_name(name: str) -> str:
    stem, suffix = os.path.splitext(name) if name.lower().endswith(_SUFFIXES) else (name, ".yaml")
    return (sanitize_filename(stem, " ", max_len=120).strip(". ") or "Game") + suffix


def _make(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bad(f"the folder {folder} cannot be written to: {error.strerror}", "Check its permissions.") from None
