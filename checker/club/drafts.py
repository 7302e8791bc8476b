"""Stores the turn that each seat, and the keeper, is writing."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from checker.base.text_files import read_text
from checker.club.store import Store
from checker.errors import BadInput

KEEPER = ""
_OLD_READING = re.compile(r"(?m)^\[read (\".*\") as (\[.*\])\]\r?(?:\n|\Z)")


class KeptDraft(NamedTuple):
    #: The player's words, and as JSON the readings that were chosen for them.
    text: str = ""
    edits: str = "{}"
    revision: int = 0

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing to lose. A choice of player or turn is not that."""
        return not self.text and '"added"' not in self.edits and '"aside"' not in self.edits


def load(store: Store, game: str, seat: str) -> KeptDraft:
    rows = store.run("SELECT text, edits, revision FROM drafts WHERE game = ? AND seat = ?", game, seat)
    return KeptDraft(*rows[0]) if rows else KeptDraft()


def save(store: Store, game: str, seat: str, draft: KeptDraft) -> KeptDraft:
    """Stores the draft and returns it. If a newer revision than its writer saw is stored, returns that instead."""
    kept = load(store, game, seat)
    is_stale = draft.revision != kept.revision and not kept.is_blank
    if is_stale or (draft.text, draft.edits) == (kept.text, kept.edits):
        return kept
    saved = draft._replace(revision=kept.revision + 1)
    store.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", game, seat, *saved)
    return saved


def migrate(store: Store, game: str, file: Path) -> None:
    """Imports a draft that release 1.0 kept as a text file, with each chosen reading on a line of its own."""
    if not file.is_file():
        return
    lines = {}

    def take_reading(found: re.Match[str]) -> str:
        with suppress(ValueError):
            moves = json.loads(found[2])
            lines[f"0:{json.loads(found[1])}"] = {"kind": "read" if moves else "talk", "plays": moves}
            return ""
        return found[0]

    with suppress(BadInput, OSError):
        text = _OLD_READING.sub(take_reading, read_text(file))
        save(store, game, KEEPER, KeptDraft(text, json.dumps({"lines": lines} if lines else {})))
        file.unlink()
