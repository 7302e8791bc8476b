"""The games that the page has open: at most one in a file, and the rest in memory."""

from __future__ import annotations

import hashlib
import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from checker.base.nodes import MOST_BYTES, check_size, read_text
from checker.errors import bad, printable
from checker.files.game_file import read_game
from checker.game import Game, Sending, apply_sent, as_sent
from checker.judging.results import Report
from checker.packs.library import built_in, game_ids
from checker.packs.pack import Pack

#: What results call the turn that is being written, as `Game.check` names it.
DRAFT = "turn"


def shown_name(file: str) -> str:
    """A file's name without its folder, which is no business of those who get a reply or a report."""
    name = printable(Path(file).name)
    return f"{name or 'game'}.yaml" if name in ("", DRAFT) else name


def game_from(text: str, file: str, extra: Pack | None) -> Game:
    return Game(read_game(text, shown_name(file), extra), text)


def uploaded(stream: IO[bytes], file: str, extra: Pack | None) -> Game:
    data, name = stream.read(MOST_BYTES + 1), shown_name(file)
    check_size(len(data), name)
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise bad("the file is not UTF-8 text", "Save it again with the encoding UTF-8.", name)
    return game_from(text, name, extra)


@dataclass
class Table:
    """One open game."""

    key: str
    game: Game
    path: Path | None = None
    #: Whether it holds turns that are neither in a file nor downloaded.
    unsaved: bool = False

    @property
    def name(self) -> str:
        return self.game._record.file

    @property
    def version(self) -> str:
        return hashlib.sha256(self.game.text.encode()).hexdigest()[:16]


class Host:
    """`game` is the one named on the command line, and `path` its file if it has one."""

    def __init__(self, extra: Pack | None = None, game: Game | None = None, path: Path | None = None) -> None:
        self.extra, self.path = extra, path
        self.tables: dict[str, Table] = {}
        self.first: Table | None = None
        if game is not None and path is not None:
            # The same file keeps its address from one run to the next, so an open tab survives a restart.
            key = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:8]
            self.first = self.tables[key] = Table(key, game_from(game.text, str(path), extra), path)
        elif game is not None:
            self.first = self.seat(game_from(game.text, f"{game.id}.yaml", extra))

    def packs(self) -> list[Pack]:
        """Those that a new game can use. House rules stand in for the game that they are laid over."""
        outside = [self.extra] if self.extra else []
        taken = {pack.manifest.game for pack in outside}
        return [*outside, *(built_in(game) for game in game_ids() if game not in taken)]

    def seat(self, game: Game) -> Table:
        table = Table(secrets.token_hex(4), game)
        self.tables[table.key] = table
        return table

    def refresh(self, table: Table) -> None:
        """Follow the file, which an editor or `casus apply` may have changed."""
        if table.path is not None and (text := read_text(table.path)) != table.game.text:
            table.game = game_from(text, str(table.path), self.extra)

    def accept(self, table: Table, turn: str, *, waive: bool, again: bool) -> Report:
        """Add the turn if the report's verdict is legal."""
        if table.path is not None:
            report = apply_sent(table.path, Sending(as_sent(turn)), waive, again, self.extra).report
            self.refresh(table)
            return report
        report, after = table.game.play(turn, accept=waive, again=again)
        if after is not None:
            table.game, table.unsaved = after, True
        return report
