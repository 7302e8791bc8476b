"""The packs that the page reads its games by, loaded again whenever their files change."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from checker import api
from checker.errors import BadInput, CasusError, Problem
from checker.packs.library import OutsidePacks, built_in, game_ids, is_house_rules
from checker.packs.pack import Pack


class LoadedRules:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = tuple(folders)
        #: What is wrong with the folders that could not be loaded.
        self.problems: list[Problem] = []
        self._packs: tuple[object, OutsidePacks] | None = None

    @property
    def edition(self) -> object:
        """A value that changes whenever a file in the rule folders does."""
        files = (Path(root, name) for each in self.folders for root, _, names in os.walk(each) for name in names)
        return sorted((str(file), file.stat().st_mtime_ns, file.stat().st_size) for file in files if file.exists())

    @property
    def packs(self) -> OutsidePacks:
        edition = self.edition
        if self._packs is None or self._packs[0] != edition:
            self._packs = edition, self._load()
        return self._packs[1]

    def _load(self) -> OutsidePacks:
        self.problems, sound, packs = [], list[Path](), OutsidePacks()
        for folder in sorted(self.folders, key=is_house_rules):
            try:
                packs = api.load_rules([*sound, folder])
                sound.append(folder)
            except CasusError as error:
                self.problems += error.problems
        return packs

    def offered(self) -> list[Pack]:
        """The packs that a new game can use. House rules stand in for the game that they are laid over."""
        offered: dict[str, Pack] = {}
        for pack in self.packs.packs:
            try:
                offered[pack.manifest.game] = self.packs.named(pack.manifest.game)
            except CasusError:  # Two sets clash, so a new game gets the first.
                offered.setdefault(pack.manifest.game, pack)
        return [*offered.values(), *(built_in(game) for game in game_ids() if game not in offered)]

    @contextmanager
    def explaining_what_is_missing(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            first = error.problems[0]
            if first.code != "rules_not_loaded":
                raise
            advice = "Stop Casus Belli, and start it again with their folder, as in: casus serve --rules FOLDER"
            raise BadInput(replace(first, advice=advice, terminal_hint=None), *self.problems) from None
