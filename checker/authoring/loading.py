"""Loads a pack from outside, and refuses one with a fault that could change a verdict."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from checker.authoring.lint import fatal_problems
from checker.errors import bad
from checker.packs import library
from checker.packs.pack import Pack
from checker.solving.programs import ground_alone


def find_pack(name: str | Path) -> Pack:
    """A pack by its id or its folder."""
    return library.built_in(str(name)) if name in library.game_ids() else load_folder(name)


def load_folder(folder: str | Path, games: Sequence[Pack] = ()) -> Pack:
    """Loads a pack, and grounds it once under limits, so that a fault shows on loading."""
    return _checked(library.whole(*library.read_pack(library.pack_folder(folder), games=games)))


def load_folders(folders: Iterable[Path]) -> library.OutsidePacks:
    paths = sorted(
        {each.resolve(): each for each in map(library.pack_folder, folders)}.values(), key=library.is_house_rules
    )
    packs: list[Pack] = []
    for path in paths:
        pack = load_folder(path, packs)
        for other in (each for each in packs if (each.name, each.manifest.game) == (pack.name, pack.manifest.game)):
            raise bad(f"{other.folders[-1]} and {path} are both {pack.name}", "Load one, or give each its own id.")
        packs.append(pack)
    return library.OutsidePacks(tuple(packs), cache(lambda houses: _checked(library.combined(houses, packs))))


def _checked(pack: Pack) -> Pack:
    if not pack.trusted:
        library.whole(pack, fatal_problems(pack))
        ground_alone(pack.statements, pack)
    return pack
