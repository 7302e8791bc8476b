"""Loads a pack from outside, and refuses one with a fault that could change a verdict."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from checker.authoring.lint import fatal_problems
from checker.base.text_files import read_bytes
from checker.errors import BadInput, bad
from checker.packs import library
from checker.packs.pack import Pack
from checker.solving.programs import ground_alone

_MOST_KEPT = 16
_loaded: dict[object, tuple[object, library.OutsidePacks]] = {}


def find_pack(name: str | Path, games: Sequence[Pack] = ()) -> Pack:
    """A pack by its id or its folder."""
    known = next((each for each in games if each.name == name), None)
    return known or (library.built_in(str(name)) if name in library.game_ids() else load_folder(name, games))


def load_folder(folder: str | Path, games: Sequence[Pack] = ()) -> Pack:
    """Loads a pack, and grounds it once under limits, so that a fault shows on loading. It may lie over `games`."""
    return _checked(library.whole(*library.read_pack(library.pack_folder(folder), games=games)))


def load_folders(folders: Iterable[Path]) -> library.OutsidePacks:
    """The packs in some folders. They are loaded again only if a byte of their files has changed."""
    paths = {each.resolve(): each for each in map(library.pack_folder, folders)}
    key = tuple(paths.items())
    # The files are read before they are loaded, so that an edit made meanwhile counts as a change.
    earlier, packs = _loaded.get(key, (None, library.OutsidePacks()))
    contents = _contents(paths, packs)
    if contents != earlier:
        packs = _load(sorted(paths.values(), key=library.is_house_rules))
        if len(_loaded) >= _MOST_KEPT:
            _loaded.clear()
        _loaded[key] = contents, packs
    return packs


def _contents(folders: Iterable[Path], loaded: library.OutsidePacks) -> dict[Path, bytes | None]:
    """Each file that may be read for these folders. A table with an odd name is known only once its pack is loaded."""
    tables = [table.file for pack in loaded.packs for table in pack.manifest.tables]
    files: list[Path] = []
    for folder in folders:
        files += [*library.rule_files(folder), *folder.glob("*.yaml"), *folder.rglob("*.[ct]sv")]
        files += map(folder.joinpath, tables)
    return {file: _bytes_of(file) for file in files if file.is_file()}


def _bytes_of(file: Path) -> bytes | None:
    """None for a file that could not be loaded."""
    with suppress(BadInput):
        return read_bytes(file)
    return None


def _load(paths: Sequence[Path]) -> library.OutsidePacks:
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
