"""Which game a file is. An id follows its game through renaming, and is never given to another."""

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


def _place(store: Store, path: Path) -> str:
    """Within the folder where it can be, so that the folder can be moved or restored elsewhere."""
    whole = path.resolve()
    place = whole.relative_to(store.folder) if whole.is_relative_to(store.folder) else whole
    return ascii(place.as_posix())


def identify(store: Store, path: Path, text: str) -> str:
    """The id of the game that the file holds now."""
    marks, place = _marks(text), _place(store, path)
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
    store.run("UPDATE games SET path = NULL WHERE path = ?", _place(store, path))


def settle(store: Store, game: str, path: Path, text: str) -> None:
    """The game is now this text, at this path."""
    release(store, path)
    store.run(
        "UPDATE games SET path = ?, marks = ? WHERE id = ?", _place(store, path), json.dumps(_marks(text) or []), game
    )


def _marks(text: str) -> list[str] | None:
    """The game's id, and a mark for each submission. None while the file cannot be read."""
    try:
        root = compose(text, "")
    except BadInput:
        return None
    game, turns = root.get("game"), root.get("turns")
    marks = [game.text.casefold() if game else ""]
    for each in turns.children if turns else ():
        moves = each.get("moves")
        said = [
            each.get("turn"),
            each.get("from"),
            *(move.get("move") or move for move in (moves.children if moves else ())),
        ]
        marks.append(sha256(repr([node and node.text for node in said]).encode()).hexdigest()[:8])
    return marks


def _is_same_game(old: list[str], new: list[str]) -> bool:
    """It has most of what it had, as after a correction; or it is a part of that, as a backup is."""
    before, now = set(old[1:]), set(new[1:])
    is_mended = len(old) == len(new) and len(before - now) == 1
    return (
        not old
        or old[0] == new[0]
        and (is_mended or 2 * len(before & now) >= len(before) or bool(now) and now <= before)
    )
