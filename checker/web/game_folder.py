"""The folder in which the page keeps its games."""

from __future__ import annotations

import hashlib
import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pathvalidate import is_valid_filename, sanitize_filename

from checker import api
from checker.base.text_files import read_text
from checker.club import drafts, identity
from checker.club.seats import Seat, seats_of
from checker.club.store import ARCHIVE, Store
from checker.errors import BadInput, CasusError, Problem, bad, printable, quote
from checker.files.game_file import read_game
from checker.files.storage import create_text, locked, replace_text
from checker.game import Game
from checker.packs.library import OutsidePacks
from checker.recording.changes import Change
from checker.web.loaded_rules import LoadedRules

#: What results call the turn that is being written, as `Game.check` names it.
DRAFT = "turn"
_SUFFIXES = (".yaml", ".yml", ".json")


class KeptGame:
    """A game in the folder. It tracks changes to its file, and keeps the text if the file goes."""

    def __init__(self, folder: GameFolder, store: Store, key: str, path: Path, text: str) -> None:
        self.folder, self.store, self.key, self.path, self.text = folder, store, key, path, text
        #: Whether its file has gone, or now holds another game.
        self.is_lost = False
        #: Why its file cannot be read as text, if it cannot.
        self.problems: tuple[Problem, ...] = ()
        self._read: tuple[OutsidePacks, Game] | None = None

    @property
    def name(self) -> str:
        return printable(self.path.stem)

    @property
    def is_archived(self) -> bool:
        shelved = self.store.run("SELECT is_shelved FROM games WHERE id = ?", self.key)
        return self.path.parent == self.folder.archive or bool(shelved and shelved[0][0])

    @property
    def changed_at(self) -> datetime:
        with suppress(OSError):
            return datetime.fromtimestamp(self.path.stat().st_mtime).astimezone()
        return datetime.now().astimezone()

    @property
    def content(self) -> bytes:
        """The file as it is, whatever its encoding; or the game as it was, if the file is lost."""
        return self.text.encode() if self.is_lost else self.path.read_bytes()

    @property
    def current(self) -> Game:
        if self.problems:
            raise BadInput(*self.problems)
        packs = self.folder.rules.packs
        if self._read is None or self._read[0] is not packs or self._read[1].text != self.text:
            with self.folder.rules.explaining_what_is_missing():
                self._read = packs, Game(read_game(self.text, shown_name(str(self.path)), packs), self.text)
        return self._read[1]

    @property
    def readable(self) -> Game | None:
        with suppress(CasusError):
            _ = self.current.in_play  # Playing the record through shows whether the rules can.
            return self.current
        return None

    @property
    def active(self) -> Game | None:
        """The game, unless it is lost, archived or unreadable."""
        return None if self.is_lost or self.is_archived else self.readable

    def version_of(self, game: Game) -> str:
        """A hash of the game's text, or a view's, and of the rules' edition."""
        return hashlib.sha256(f"{game.text}{self.folder.rules.edition}".encode()).hexdigest()[:16]

    @property
    def unused_rules(self) -> list[str]:
        own = self.current.pack
        loaded = self.folder.rules.packs.houses(own.manifest.game).values()
        return [each.name for each in loaded if each.folders[-1] not in own.folders]

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Locks the file and rereads it, so that a change can be saved."""
        if self.is_lost:
            raise bad("the game's file has been moved or deleted", "Press Save it again, and then try once more.")
        with locked(self.path):
            if self.folder.follow(self.path) is not self:
                raise bad("the game's file now holds another game", "Press Save it again, and then try once more.")
            yield

    def save(self, made: Change[Any]) -> None:
        made.save(self.path)
        self._remember(made.game)

    def replace_with(self, after: Game) -> None:
        """Overwrites the file with another record, such as a rival's copy."""
        replace_text(self.path, after.text)
        self._remember(after)

    def _remember(self, after: Game) -> None:
        self.text, self._read = after.text, (self.folder.rules.packs, after)
        try:
            identity.record_path(self.store, self.key, self.path, self.text)
        except Exception as error:  # The change is saved, and the game is known again by what its file holds.
            logging.getLogger("casus").warning("%s", error)


class Stray(NamedTuple):
    game: identity.KnownGame
    seats: list[Seat]


class GameFolder:
    """The games that the page serves. `given` is a game file from anywhere, which is then shown first."""

    def __init__(self, path: Path, rules: Sequence[Path] = (), given: Path | None = None) -> None:
        self.store = Store(path)
        self.path, self.archive, self.rules = self.store.folder, self.store.folder / ARCHIVE, LoadedRules(rules)
        self._games: dict[str, KeptGame] = {}
        self._given = given.resolve() if given else None
        beside = Store.beside(self._given) if self._given else self.store
        #: The folder's store, and that beside a `given` game from elsewhere, which holds that game's seats.
        self.stores = [self.store, beside] if beside.folder != self.path and beside.file.exists() else [self.store]
        self.first = self.follow(self._given) if self._given else None

    def follow(self, path: Path) -> KeptGame | None:
        """The game that is at this path now. A file that cannot be read as text is taken to hold the same as before."""
        known = next((each for each in self._games.values() if each.path == path and not each.is_lost), None)
        problems: tuple[Problem, ...] = ()
        try:
            text = read_text(path) if path.is_file() else None
        except BadInput as error:
            text, problems = known.text if known else "", error.problems
        if known is None or text != known.text:
            if known is not None:
                known.is_lost, known.problems = True, ()
            if text is None:
                return None
            store = self.stores[-1] if path == self._given else self.store
            key = identity.identify(store, path, text)
            known = self._games.setdefault(key, KeptGame(self, store, key, path, text))
            known.path, known.text, known.is_lost = path, text, False
            drafts.migrate(self.store, key, self.path / ".drafts" / f"{key}.txt")
        known.problems = tuple(replace(each, file=shown_name(str(path))) for each in problems)
        return known

    def games(self) -> list[KeptGame]:
        """Every game, the most recently changed first."""
        self._follow_all()
        kept = (each for each in self._games.values() if not each.is_lost or each.readable)
        return sorted(kept, key=lambda each: each.changed_at, reverse=True)

    def _follow_all(self) -> None:
        """Of two new files that bear one game's id, the longer is that game, and the other an old copy."""
        paths = [path for folder in (self.path, self.archive) if folder.is_dir() for path in folder.glob("[!.]*")]
        files = sorted((each for each in paths if each.suffix.lower() in _SUFFIXES), key=_size, reverse=True)
        for path in dict.fromkeys([*files, *(each.path for each in self._games.values())]):
            self.follow(path)

    def find(self, key: str) -> KeptGame | None:
        game = self._games.get(key)
        if game is None or self.follow(game.path) is not game:
            self._follow_all()
        return self._games.get(key)

    def forget(self, key: str) -> None:
        """Stops listing a game whose file is gone."""
        self._games.pop(key, None)

    def strays(self, store: Store) -> list[Stray]:
        """The games that have seats, and no file."""
        self._follow_all()
        present = {key for key, game in self._games.items() if not game.is_lost}
        missing = (each for each in identity.known_games(store) if each.key not in present)
        return [Stray(each, seated) for each in missing if (seated := seats_of(store, each.key))]

    def add(self, name: str, text: str, archived: bool = False) -> KeptGame:
        """Saves a new game, under the first unused name that is like the one given."""
        path = _unused_path(self.archive if archived else self.path, name)
        identity.forget_path(self.store, path)
        for each in self._games.values():
            each.is_lost = each.is_lost or each.path == path
        create_text(path, text)
        game = self.follow(path)
        assert game is not None
        return game

    def put_first(self, name: str) -> None:
        """Opens the game that `serve` names, so that a bad one is refused at once. An id resumes its game in play."""
        opened = api.open_game(name, self.rules.packs)
        opened.report()
        if self.first is None:
            active = (each for each in self.games() if (game := each.active) and game.pack is opened.pack)
            in_play = next((each for each in active if not each.current.status().over), None)
            self.first = in_play or self.add(f"{opened.manifest.title}.yaml", opened.text)

    def restore(self, game: KeptGame) -> None:
        game.path = _unused_path(game.path.parent, game.path.name)
        create_text(game.path, game.text)
        identity.record_path(game.store, game.key, game.path, game.text)
        game.is_lost = False

    def rename(self, game: KeptGame, name: str) -> None:
        path = game.path.with_name(_portable_name(name + game.path.suffix))
        if path.exists() and not path.samefile(game.path):
            raise bad(f"there is already a game named {quote(path.stem)}", "Choose another name.")
        self._move(game, path)

    def shelve(self, game: KeptGame) -> None:
        """Moves a game into the archive, or out of it. A file from elsewhere is only marked, and stays where it is."""
        if game.path.parent in (self.path, self.archive) and game.path != self._given:
            self._move(game, _unused_path(self.path if game.is_archived else self.archive, game.path.name))
        else:
            game.store.run("UPDATE games SET is_shelved = NOT is_shelved WHERE id = ?", game.key)

    def _move(self, game: KeptGame, path: Path) -> None:
        try:
            with game.changing():
                game.path.rename(path)
        except OSError as error:
            raise bad(f"the game's file cannot be moved: {error.strerror}", "It is where it was.") from None
        self._given = path if game.path == self._given else self._given
        game.path = path
        identity.record_path(game.store, game.key, path, game.text)


def shown_name(file: str) -> str:
    """A file's name without its folder, which is no business of those who get a reply or a report."""
    name = printable(Path(file).name)
    return f"{name or 'game'}.yaml" if name in ("", DRAFT) else name


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def _unused_path(folder: Path, name: str) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bad(f"the folder {folder} cannot be written to: {error.strerror}", "Check its permissions.") from None
    first = folder / _portable_name(name)
    paths = (first.with_stem(f"{first.stem} {number}") if number > 1 else first for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _portable_name(name: str) -> str:
    """A file name that every system can hold. Windows ignores spaces and dots at the ends, so those go."""
    stem, suffix = name, ".yaml"
    if name.lower().endswith(_SUFFIXES):
        stem, dot, ending = name.rpartition(".")
        suffix = dot + ending
    stem = sanitize_filename(sanitize_filename(stem, " ", max_len=120).strip(". ")).strip(". ")
    return (stem if stem and is_valid_filename(stem + suffix) else "Game") + suffix
