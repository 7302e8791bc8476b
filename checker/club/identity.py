"""Which game a file holds. Each game has a key in the store, which is never given to another.

Two new games look alike, so one with seats also carries an id in its file. That finds it under any name, and in a
backup. Where the file leaves a doubt, it is taken for another game, since a link must never open the wrong one.
"""

import json
import os
import secrets
from ast import literal_eval
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from checker.base.text_files import read_text
from checker.base.yaml_nodes import compose
from checker.club.store import Store
from checker.errors import BadInput, printable

_RECORD = (
    "INSERT INTO games (id, path, marks, name) VALUES (?, ?, ?, ?) "
    "ON CONFLICT (id) DO UPDATE SET path = excluded.path, marks = excluded.marks, name = excluded.name"
)


class Marks(NamedTuple):
    """What a game is known by."""

    pack: str
    id: str
    #: A short hash of each submission.
    submissions: list[str]


class KnownGame(NamedTuple):
    key: str
    #: Where it was last seen, unless another game has taken that place.
    path: Path | None
    #: None if its file could never be read.
    marks: Marks | None
    name: str


def id_in_file(store: Store, key: str) -> str:
    return f"{store.setting('club')}-{key}"


def known_games(store: Store) -> list[KnownGame]:
    found = []
    for key, place, stored, name in store.run("SELECT id, path, marks, name FROM games"):
        heading, *submissions = json.loads(stored) or [""]
        pack, _, known_as = heading.partition(" ")
        marks = Marks(pack, known_as, submissions) if heading else None
        found.append(KnownGame(key, place and store.folder / literal_eval(place), marks, name))
    return found


def identify(store: Store, path: Path, text: str, key: str | None = None) -> str:
    """Notes which game the file holds now, and gives its key. Whoever has just written or moved it gives the `key`."""
    with store.lock("games"):
        games, marks, whole = known_games(store), _marks(text), path.resolve()
        here = next((each for each in games if each.path == whole), None)
        if key is None:
            known = _game_with(marks, path, here, games, id_in_file(store, "")) if marks else here
            key = known.key if known else _unused_key(games, path)
        if here is None or here.key != key or marks and (here.marks, here.name) != (marks, printable(path.stem)):
            place = _stored_path(store, path)
            stored = [f"{marks.pack} {marks.id}".strip(), *marks.submissions] if marks else []
            store.run("UPDATE games SET path = NULL WHERE path = ? AND id != ?", place, key)
            store.run(_RECORD, key, place, json.dumps(stored), printable(path.stem))
        return key


def forget_path(store: Store, path: Path) -> None:
    """Detaches the path from its game, so that only that game's id can bring it back there."""
    store.run("UPDATE games SET path = NULL WHERE path = ?", _stored_path(store, path))


def _game_with(
    marks: Marks, path: Path, here: KnownGame | None, games: list[KnownGame], id_prefix: str
) -> KnownGame | None:
    """`here` is the game that was last at the path. If its file could never be read, it takes any unknown one."""
    named = next((each for each in games if marks.id == id_prefix + each.key), None)
    if named and named.marks and not {*marks.submissions} <= {*named.marks.submissions}:
        # A copy that has been played on by itself still bears the id, but is no backup.
        for copy in games:
            if copy.marks == marks and _has_left_its_place(copy, path):
                return copy
    if here and _is_same_game(here.marks, marks, here is named):
        return here
    if named and _has_left_its_place(named, path) and _is_same_game(named.marks, marks, True):
        return named
    return here if here and here.marks is None else None


def _unused_key(games: list[KnownGame], path: Path) -> str:
    # A file's first key is the one under which a browser may hold a draft for it.
    key = sha256(os.fsencode(path.resolve())).hexdigest()[:8]
    return secrets.token_hex(6) if any(each.key == key for each in games) else key


def _stored_path(store: Store, path: Path) -> str:
    """The path relative to the folder, if it lies in it, so that the folder can be moved or restored elsewhere."""
    whole = path.resolve()
    place = whole.relative_to(store.folder) if whole.is_relative_to(store.folder) else whole
    return ascii(place.as_posix())


def _has_left_its_place(game: KnownGame, path: Path) -> bool:
    """If it has not, the file at `path` that bears its id is only a copy."""
    if game.path is None or not game.path.is_file() or game.path.samefile(path):
        return True
    with suppress(BadInput):
        there = _marks(read_text(game.path))
        return there is not None and game.marks is not None and there.id != game.marks.id
    return False


def _marks(text: str) -> Marks | None:
    """None while the file cannot be read."""
    try:
        root = compose(text, "")
    except BadInput:
        return None
    game, known_as, turns = root.get("game"), root.get("id"), root.get("turns")
    hashes = []
    for each in turns.children if turns else ():
        moves = listed.children if (listed := each.get("moves")) else []
        said = [each.get("turn"), each.get("from"), *(move.get("move") or move for move in moves)]
        hashes.append(sha256(repr([node and node.text for node in said]).encode()).hexdigest()[:8])
    return Marks(game.text.casefold(), known_as.text if known_as else "", hashes) if game else None


def _is_same_game(old: Marks | None, new: Marks, bears_its_id: bool) -> bool:
    """Whether the file keeps half of its submissions, has one corrected, or holds only some, as a backup does."""
    if old is None or old.pack != new.pack or old.id != new.id and not bears_its_id:
        return False
    before, now = set(old.submissions), set(new.submissions)
    is_corrected = len(old.submissions) == len(new.submissions) and len(before - now) == 1
    is_backup = now <= before and (bears_its_id or bool(now))
    return 2 * len(before & now) >= len(before) or is_corrected or is_backup
