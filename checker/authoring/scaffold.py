"""Writes a pack to start from: a small new game, or house rules over a built-in one."""

import json
import os
from itertools import product
from pathlib import Path
from string import Template

from checker.base.terms import Atom, write
from checker.errors import bad, fault, quote
from checker.files.record import Record
from checker.files.storage import create_text
from checker.judging.starts import first_position, referee_of
from checker.packs.library import built_in, game_ids
from checker.packs.pack import Pack
from checker.packs.vocabulary import constant

_TEMPLATES = Path(__file__).with_name("templates")


def scaffold(folder: Path, over: str | None) -> list[Path]:
    """Write the pack, named after its folder, and return its files. If any of them exists, write none."""
    name = _pack_id(folder)
    template = _TEMPLATES / ("game" if over is None else "house-rules")
    values = {"id": name} | ({} if over is None else _example(built_in(over)))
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
    manifest, move = game.manifest, _opening_move(game)
    sentence = manifest.sentences.write(move)
    return {
        "game": manifest.game,
        "title": manifest.title,
        "move": write(move).replace(",", ", "),
        "sentence": sentence,
        "quoted_sentence": json.dumps(sentence, ensure_ascii=False),
        "turn": manifest.calendar.show(manifest.calendar.opening),
    }


def _opening_move(game: Pack) -> Atom:
    record = Record(game)
    referee = referee_of(record)
    position = first_position(referee, record)
    for kind in game.manifest.sentences.kinds.values():
        # Every amount is tried, since a game may want a whole allowance spent in one submission.
        for move in product([kind.id], *(domain.values for domain in kind.domains)):
            step = referee.judge(position, move)
            if step.verdict == "legal" and referee.end_submission(step.after).verdict == "legal":
                return move
    raise fault(f"{game.name} has no legal move at its opening", "Write the house rules by hand: see docs/packs.md.")
