"""The folder in which the page keeps its games, and the rules by which it reads them."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path

from pathvalidate import is_valid_filename, sanitize_filename

from checker import api
from checker.base.text_files import read_text
from checker.club.identity import KnownGame, forget_path, identify, known_games
from checker.club.seats import Seating
from checker.club.store import ARCHIVE, Store
from checker.club.take_backs import TakeBacks
from checker.errors import BadInput, CasusError, Problem, bad, printable, quote
from checker.files.game_file import read_game
from checker.files.storage import create_text, locked, replace_text
from checker.game import Game
from checker.packs.library import OutsidePacks, built_in, game_ids, is_house_rules
from checker.packs.pack import Pack
from checker.recording.changes import Change, Proposer, T, change

#: What results call the turn that is being written, as `Game.check` names it.
DRAFT = "turn"
SUFFIXES = (".yaml", ".yml", ".json")


class LoadedRules:
    """The packs in some folders, which are loaded again whenever their files change."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders, self._packs = folders, OutsidePacks()
        #: What is wrong with the folders that could not be loaded.
        self.problems: list[Problem] = []
        self._loaded: object = None

    @property
    def edition(self) -> object:
        """A value that changes whenever a file in the rule folders does."""
        files = (Path(root, name) for each in self.folders for root, _, names in os.walk(each) for name in names)
        return sorted((str(file), file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists())

    @property
    def packs(self) -> OutsidePacks:
        if (edition := self.edition) != self._loaded:
            self.problems, sound, packs = [], list[Path](), OutsidePacks()
            for folder in sorted(self.folders, key=is_house_rules):
                try:
                    packs = api.load_rules([*sound, folder])
                    sound.append(folder)
                except CasusError as error:
                    self.problems += error.problems
            self._loaded, self._packs = edition, packs
        return self._packs

    def offered(self) -> list[Pack]:
        """The packs that a new game can use. House rules stand in for the game that they are laid over."""
        offered: dict[str, Pack] = {}
        for pack in self.packs.packs:
            try:
                offered[pack.manifest.game] = self.packs.named(pack.manifest.game)
            except CasusError:  # Two sets clash, so a new game gets the first.
                offered.setdefault(pack.manifest.game, pack)
        return [*offered.values(), *(built_in(game) for game in game_ids() if game not in offered)]

    def game_in(self, text: str, name: str) -> Game:
        try:
            return Game(read_game(text, name, self.packs), text)
        except BadInput as error:
            if error.problems[0].code != "rules_not_loaded":
                raise
            advice = "Stop Casus Belli, and start it again with their folder, as in: casus serve --rules FOLDER"
            raise BadInput(replace(error.problems[0], advice=advice, terminal_hint=None), *self.problems) from None


class KeptGame(Seating):
    """A game in the folder, with its seats. It tracks changes to its file, and keeps the text if the file goes."""

    def __init__(self, folder: GameFolder, store: Store, key: str, path: Path, text: str) -> None:
        super().__init__(store, key)
        self.folder, self.path, self.text, self.address = folder, path, text, f"/games/{key}/"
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
        is_shelved = self.store.run("SELECT 1 FROM games WHERE id = ? AND is_shelved", self.key)
        return self.path.parent == self.folder.archive or bool(is_shelved)

    @property
    def changed_at(self) -> datetime:
        with suppress(OSError):
            return datetime.fromtimestamp(self.path.stat().st_mtime).astimezone()
        return datetime.now().astimezone()

    @property
    def current(self) -> Game:
        if self.problems:
            raise BadInput(*self.problems)
        packs = self.folder.rules.packs
        if self._read is None or self._read[0] is not packs or self._read[1].text != self.text:
            self._read = packs, self.folder.rules.game_in(self.text, shown_name(self.path))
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

    @property
    def take_backs(self) -> TakeBacks:
        return TakeBacks(self, self.current)

    @property
    def unused_rules(self) -> list[str]:
        own = self.current.pack
        loaded = self.folder.rules.packs.houses(own.manifest.game).values()
        return [each.name for each in loaded if each.folders[-1] not in own.folders]

    def version_of(self, game: Game) -> str:
        """A hash of the game's text, or a view's, and of the rules' edition."""
        return sha256(f"{game.text}{self.folder.rules.edition}".encode()).hexdigest()[:16]

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Locks the file and rereads it. Only inside this may the game be changed or replaced."""
        if self.is_lost:
            raise bad("the game's file has been moved or deleted", "Press Save it again, and then try once more.")
        with locked(self.path):
            if self.folder.follow(self.path) is not self:
                raise bad("the game's file now holds another game", "Press Save it again, and then try once more.")
            yield

    def change(self, proposer: Proposer[T]) -> Change[T]:
        made = change(self.current, proposer, rolls_dice=bool(self.seats))
        made.save(self.path)
        self._remember(made.game)
        return made

    def replace_with(self, after: Game) -> None:
        """Overwrites the file with another record, such as a rival's copy."""
        replace_text(self.path, after.text)
        self._remember(after)

    def _remember(self, after: Game) -> None:
        self.text, self._read = after.text, (self.folder.rules.packs, after)
        try:
            identify(self.store, self.path, self.text, self.key)
        except Exception as error:  # The change is saved, and the game is known again by what its file holds.
            logging.getLogger("casus").warning("%s", error)

    def restore(self) -> None:
        self.path = _unused_path(self.path.parent, self.path.name)
        create_text(self.path, self.text)
        identify(self.store, self.path, self.text, self.key)
        self.is_lost = False

    def rename(self, name: str) -> None:
        path = self.path.with_name(_portable_name(name + self.path.suffix))
        if path.exists() and not path.samefile(self.path):
            raise bad(f"there is already a game named {quote(path.stem)}", "Choose another name.")
        self._move(path)

    def shelve(self) -> None:
        """Moves the game into the archive, or out of it. A file from elsewhere is only marked, and stays there."""
        folder = self.folder
        if self.path.parent in (folder.path, folder.archive) and self.path != folder.given:
            self._move(_unused_path(folder.path if self.is_archived else folder.archive, self.path.name))
        else:
            self.store.run("UPDATE games SET is_shelved = NOT is_shelved WHERE id = ?", self.key)

    def _move(self, path: Path) -> None:
        try:
            with self.changing():
                self.path.rename(path)
        except OSError as error:
            raise bad(f"the game's file cannot be moved: {error.strerror}", "It is where it was.") from None
        self.folder.given = path if self.path == self.folder.given else self.folder.given
        self.path = path
        identify(self.store, path, self.text, self.key)


class GameFolder:
    """The games that the page serves. `given` is a game file from anywhere, which is then shown first."""

    def __init__(self, path: Path, rules: Sequence[Path] = (), given: Path | None = None) -> None:
        self.store, self.given = Store(path), given.resolve() if given else None
        self.path, self.archive, self.rules = self.store.folder, self.store.folder / ARCHIVE, LoadedRules(rules)
        self.by_key: dict[str, KeptGame] = {}
        beside = Store.beside(self.given) if self.given else self.store
        #: The folder's store, and that beside a `given` game from elsewhere, which holds that game's seats.
        self.stores = [self.store, beside] if beside.folder != self.path and beside.file.exists() else [self.store]
        self.first = self.follow(self.given) if self.given else None

    def follow(self, path: Path) -> KeptGame | None:
        """The game that is at this path now. A file that cannot be read as text is taken to hold the same as before."""
        known = next((each for each in self.by_key.values() if each.path == path and not each.is_lost), None)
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
            store = self.stores[-1] if path == self.given else self.store
            key = identify(store, path, text)
            known = self.by_key.setdefault(key, KeptGame(self, store, key, path, text))
            known.path, known.text, known.is_lost = path, text, False
            known.import_draft(self.path / ".drafts" / f"{key}.txt")
            if store is not self.store:
                known.take_drafts_from(self.store)
        known.problems = tuple(replace(each, file=shown_name(path)) for each in problems)
        return known

    def games(self) -> list[KeptGame]:
        """Every game, as the folder is now, with the most recently changed first."""
        paths = [path for folder in (self.path, self.archive) if folder.is_dir() for path in folder.glob("[!.]*")]
        # Of two new files that bear one game's id, the longer is that game, and the other an old copy.
        files = sorted((each for each in paths if each.suffix.lower() in SUFFIXES), key=_size, reverse=True)
        for path in dict.fromkeys([*files, *(each.path for each in self.by_key.values())]):
            self.follow(path)
        kept = [each for each in [*self.by_key.values()] if not each.is_lost or each.readable]
        return sorted(kept, key=lambda each: each.changed_at, reverse=True)

    def find(self, key: str) -> KeptGame | None:
        game = self.by_key.get(key)
        if game is None or self.follow(game.path) is not game:
            self.games()
        return self.by_key.get(key)

    def strays(self, games: list[KeptGame]) -> list[tuple[KnownGame, Seating]]:
        """The games that have seats, and no file among these `games`."""
        present = {each.key for each in games if not each.is_lost}
        known = ((each, Seating(store, each.key)) for store in self.stores for each in known_games(store))
        return [(game, seating) for game, seating in known if game.key not in present and seating.seats]

    def add(self, name: str, text: str, archived: bool = False) -> KeptGame:
        """Saves a new game, under the first unused name that is like the one given."""
        path = _unused_path(self.archive if archived else self.path, name)
        forget_path(self.store, path)
        for each in self.by_key.values():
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


def shown_name(file: str | Path) -> str:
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
    stem, dot, ending = (name if name.lower().endswith(SUFFIXES) else f"{name}.yaml").rpartition(".")
    stem = sanitize_filename(sanitize_filename(stem, " ", max_len=120).strip(". ")).strip(". ")
    return (stem if stem and is_valid_filename(stem + dot + ending) else "Game") + dot + ending
