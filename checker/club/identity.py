"""Tells which game a file holds. An id follows its game through renaming, and is never given to another."""

import json
import os
import secrets
from hashlib import sha256
from pathlib import Path

from checker.base.yaml_nodes import compose
from checker.club.store import Store
from checker.errors import BadInput


def path_hash(path: Path) -> str:
    return sha256(os.fsencode(path.resolve())).hexdigest()[:8]


def _stored_path(store: Store, path: Path) -> str:
    """The path relative to the folder, if it lies in it, so that the folder can be moved or restored elsewhere."""
    whole = path.resolve()
    place = whole.relative_to(store.folder) if whole.is_relative_to(store.folder) else whole
    return ascii(place.as_posix())


def identify(store: Store, path: Path, text: str) -> str:
    """The id of the game that the file holds now."""
    marks, place = _marks(text), _stored_path(store, path)
    for game, known in store.run("SELECT id, marks FROM games WHERE path = ?", place):
        if marks is None or _is_same_game(json.loads(known), marks):
            if marks is not None and marks != json.loads(known):
                store.run("UPDATE games SET marks = ? WHERE id = ?", json.dumps(marks), game)
            return str(game)
    release(store, path)
    # A file's first id is the one under which a browser may hold a draft for it.
    is_taken = store.run("SELECT 1 FROM games WHERE id = ?", path_hash(path))
    game = secrets.token_hex(6) if is_taken else path_hash(path)
    store.run("INSERT INTO games (id, path, marks) VALUES (?, ?, ?)", game, place, json.dumps(marks or []))
    return game


def release(store: Store, path: Path) -> None:
    """Whatever is put at this path from now on is another game."""
    store.run("UPDATE games SET path = NULL WHERE path = ?", _stored_path(store, path))


def settle(store: Store, game: str, path: Path, text: str) -> None:
    """Note that the game now has this text, at this path."""
    release(store, path)
    marks = json.dumps(_marks(text) or [])
    store.run("UPDATE games SET path = ?, marks = ? WHERE id = ?", _stored_path(store, path), marks, game)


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
