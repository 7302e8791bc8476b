"""Writes a pack to start from: a small new game, or house rules over one."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from string import Template

from checker.authoring.loading import load_folders
from checker.base.terms import write
from checker.errors import bad, fault, quote
from checker.files.storage import create_text
from checker.judging.referee import make_setting, referee_for
from checker.packs.library import game_ids
from checker.packs.pack import Pack
from checker.packs.vocabulary import constant
from checker.proving.exhaustion import legal_steps
from checker.proving.random_games import opening_position

_TEMPLATES = Path(__file__).with_name("templates")


def scaffold(folder: Path, over: str | None, rules: Sequence[Path] = ()) -> list[Path]:
    """Write the pack, named after its folder, and return its files. If any of them exists, write none."""
    name = _pack_id(folder)
    template = _TEMPLATES / ("game" if over is None else "house-rules")
    values = {"id": name} | ({} if over is None else _example(load_folders(rules).under(over)))
    texts = {
        folder / path.relative_to(template): Template(path.read_text("utf-8")).substitute(values)
        for path in sorted(template.rglob("*"), key=lambda path: (len(path.parts), path))
        if path.is_file()
    }
    if taken := next(filter(os.path.lexists, texts), None):
        raise bad("the file already exists, and is left as it is", "Choose another folder.", str(taken))
    try:
        (folder / "cases").mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bad(f"cannot make the folder: {error.strerror}", "Check its name and permissions.", str(folder)) from None
    for path, text in texts.items():
        create_text(path, text)
    return list(texts)


def _pack_id(folder: Path) -> str:
    label = Path(os.path.abspath(folder)).name
    name = str(constant(label)).replace("_", "-")[:60]
    if not name[:1].isalpha():
        raise bad(f"{quote(label)} cannot name a pack", "Begin the folder's name with a Latin letter.", str(folder))
    if name in game_ids():
        raise bad(f"{quote(name)} is a built-in game", "Give the folder a name of its own.", str(folder))
    return name


def _example(game: Pack) -> dict[str, str]:
    """The words of a sample house rule, which bans a move that the game allows at its opening."""
    manifest, referee = game.manifest, referee_for(game, make_setting(game))
    # A game may want a whole allowance spent in one submission.
    steps = legal_steps(referee, opening_position(referee))
    move = next((move for move, after in steps if referee.end_submission(after, (), [move]).verdict == "legal"), None)
    if move is None:
        raise fault(f"{game.name} has no legal move at its opening", "Write house rules by hand: see docs/packs.md.")
    return {
        "game": manifest.game,
        "title": manifest.title,
        "move": write(move).replace(",", ", "),
        "sentence": manifest.sentences.write(move),
        "quoted_sentence": json.dumps(manifest.sentences.write(move), ensure_ascii=False),
        "turn": manifest.calendar.show(manifest.calendar.opening),
    }
