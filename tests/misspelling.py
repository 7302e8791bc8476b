"""Misspells the identifiers of a pack one at a time, to see whether lint points at each.

`python tests/misspelling.py` tries every occurrence in the built-in packs.
"""

from __future__ import annotations

import random
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from checker.authoring.lint import lint
from checker.packs.library import BUILT_IN, game_ids
from checker.packs.rule_files import without_comments

_IDENTIFIER = re.compile(r"(?<![\w#])[a-z]\w*")


def misspelt(word: str, taken: set[str], chance: random.Random) -> str:
    """The word with a letter dropped, doubled, changed or swapped. Another word of the pack is not a misspelling."""
    while True:
        at = chance.randrange(len(word))
        before, letter, after = word[:at], word[at], word[at + 1 :]
        slips = (after, letter * 2 + after, chance.choice("aeiostn") + after, after[:1] + letter + after[1:])
        typo = before + chance.choice(slips)
        if typo not in taken and _IDENTIFIER.fullmatch(typo):
            return typo


def outcomes(game: str, scratch: Path, sample: int | None = None) -> Iterator[tuple[str, bool]]:
    """Each misspelling, and whether lint reports an error on its line."""
    folder = shutil.copytree(BUILT_IN / game, scratch / game, ignore=shutil.ignore_patterns("cases"))
    texts = {path: path.read_text("utf-8") for path in sorted(folder.glob("*.lp"))}
    places = [
        (path, number, found)
        for path, text in texts.items()
        for number, line in enumerate(without_comments(text).split("\n"), 1)
        for found in _IDENTIFIER.finditer(line)
    ]
    taken, chance = {found[0] for _, _, found in places}, random.Random(1939)
    for path, number, found in places if sample is None else chance.sample(places, sample):
        lines, typo = texts[path].split("\n"), misspelt(found[0], taken, chance)
        lines[number - 1] = lines[number - 1][: found.start()] + typo + lines[number - 1][found.end() :]
        path.write_text("\n".join(lines), "utf-8")
        wanted = (str(path), number, "error")
        caught = any((each.file, each.line, each.level) == wanted for trial in lint(folder) for each in trial.findings)
        path.write_text(texts[path], "utf-8")
        yield f"{game}/{path.name}:{number}: {found[0]} -> {typo}", caught


if __name__ == "__main__":
    missed: list[str] = []
    for game in game_ids():
        with tempfile.TemporaryDirectory() as scratch:
            results = list(outcomes(game, Path(scratch)))
        print(f"{game}: {sum(caught for _, caught in results)} of {len(results)} caught", flush=True)
        missed += [typo for typo, caught in results if not caught]
    sys.exit("\n".join(missed) or 0)
