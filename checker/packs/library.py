"""Finds and loads packs: the built-in ones, a game from a folder, or house rules laid over one."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from checker.base.decoding import read_bytes, read_text
from checker.base.limits import check_size
from checker.base.terms import Atom, write
from checker.base.yaml_nodes import YamlNode, compose
from checker.errors import BadInput, Fault, Problem, Problems, bad, quote, suggest
from checker.packs.chart_files import read_cells
from checker.packs.charts import ChartFile
from checker.packs.house_rules import Layer, clashes, overlaid
from checker.packs.manifest import KEYS, pack_id, read_manifest
from checker.packs.pack import Manifest, Pack, Preset
from checker.packs.rule_files import Rule, read_rules
from checker.packs.statements import Statement

_PACKAGE = Path(__file__).resolve().parent.parent
#: The wheel carries the packs inside the package; a checkout keeps them beside it.
BUILT_IN = _PACKAGE / "asp" if (_PACKAGE / "asp").is_dir() else _PACKAGE.parent / "asp"
MANIFEST = "pack.yaml"
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class OutsidePacks(NamedTuple):
    """The packs that were loaded from folders, and how to lay several sets of house rules over one game."""

    packs: tuple[Pack, ...] = ()
    combine: Callable[[tuple[Pack, ...]], Pack] = lambda houses: houses[0]

    def houses(self, game: str) -> dict[str, Pack]:
        return {each.name: each for each in self.packs if each.house_rules and each.manifest.game == game}

    def under(self, game: str, house_rules: Iterable[str] = ()) -> Pack:
        houses = tuple(self.houses(game)[name] for name in sorted({*house_rules}))
        if houses:
            return self.combine(houses) if houses[1:] else houses[0]
        return next((each for each in self.packs if each.name == game and not each.house_rules), None) or built_in(game)

    def named(self, name: str) -> Pack:
        """A game under all the house rules that were loaded for it, or under those that are named."""
        for game in (
            each.manifest.game for each in self.packs if each.name == name.partition("+")[0] != each.manifest.game
        ):
            if self.houses(game).keys() >= {*name.split("+")}:
                return self.under(game, name.split("+"))
        return self.under(name, self.houses(name))


@cache
def game_ids() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in BUILT_IN.glob(f"*/{MANIFEST}")))


@cache
def built_in(game: str) -> Pack:
    if game not in game_ids():
        raise bad(
            f"unknown game {quote(game)}",
            suggest(game, game_ids()),
            terminal_hint="Load any other with --rules DIR.",
            code="rules_not_loaded",
        )
    return whole(*read_pack(BUILT_IN / game, lazily=True))


def pack_folder(name: str | Path) -> Path:
    folder = BUILT_IN / name if name in game_ids() else Path(name)
    if not (folder / MANIFEST).is_file():
        hint = f"{suggest(str(name), game_ids())} Or name a folder that holds a {MANIFEST}."
        raise bad(f"{quote(str(name))} is neither a built-in game nor a pack's folder", hint)
    return folder


def whole(pack: Pack | None, problems: list[Problem]) -> Pack:
    if pack is None or problems:
        raise Fault(*problems)
    return pack


def read_pack(folder: Path, lazily: bool = False, games: Sequence[Pack] = ()) -> tuple[Pack | None, list[Problem]]:
    """A pack as far as it can be read, with all that is wrong with its files. House rules may lie over `games`."""
    found: list[Problem] = []
    try:
        fields, problems = _fields(folder)
        layer = Layer(folder, fields, _rules(folder, found, lazily))
        if "house_rules" in fields:
            return _laid_over(_game_of(layer, games, problems), [layer], problems, found), found
        manifest = read_manifest(fields, problems)
        rules, presets = _with_tables(layer, manifest, found)
        return Pack(manifest, rules, (folder,), folder.resolve().parent == BUILT_IN, presets=presets), found
    except BadInput as error:
        file = str(folder / MANIFEST)
        return None, [replace(problem, file=problem.file or file) for problem in error.problems] + found


def is_house_rules(folder: Path) -> bool:
    try:
        return "house_rules" in _fields(folder)[0]
    except BadInput:
        return False


def combined(houses: Sequence[Pack], games: Sequence[Pack]) -> Pack:
    """Several sets of house rules for one game, each of which is sound alone."""
    found: list[Problem] = []
    layers = [
        Layer(folder, _fields(folder)[0], _rules(folder, found, False)) for folder in (h.folders[-1] for h in houses)
    ]
    problems = Problems(None)
    game = _game_of(layers[0], games, problems)
    if clashing := list(clashes(_fields(game.folders[0])[0], layers)):
        raise BadInput(*clashing)
    pack = _laid_over(game, layers, problems, found)
    if found:
        raise BadInput(*found)
    return pack


def _fields(folder: Path) -> tuple[dict[str, YamlNode], Problems]:
    file = str(folder / MANIFEST)
    problems = Problems(file)
    root = compose(read_text(file), file)
    _refuse_controls(root, problems)
    fields = root.fields(MANIFEST, KEYS, problems)
    if "format" in fields and fields["format"].text != "1":
        cause = f"this pack is in the format {quote(fields['format'].text)}, an unknown one or a later format than 1"
        raise bad(cause, "Write format: 1, or upgrade casus.", file, fields["format"].line)
    return fields, problems


def _refuse_controls(node: YamlNode, problems: Problems) -> None:
    """A manifest's words are printed as they are, and YAML's escapes can spell what a terminal would obey."""
    if _CONTROL.search(node.text):
        problems.add(node.line, f"{quote(node.text)} holds a control character", "Remove it.")
    for child in node.children:
        _refuse_controls(child, problems)


def rule_text(path: Path) -> str:
    # Reading a pipe or a terminal, or a link to one, would wait for ever.
    if path.exists() and not path.is_file():
        raise bad("this is not a plain file", "Remove it from the pack.", str(path))
    return read_text(path).removeprefix("\ufeff").replace("\r\n", "\n")


def rule_files(folder: Path) -> list[Path]:
    """Names that begin with a dot are an editor's or an operating system's own."""
    found = (path for path in folder.rglob("*.lp") if not any(p[0] == "." for p in path.relative_to(folder).parts))
    return sorted(found)


def _rules(folder: Path, problems: list[Problem], lazily: bool) -> list[Rule]:
    rules = [rule for path in rule_files(folder) for rule in read_rules(rule_text(path), str(path), problems, lazily)]
    first: dict[str, Rule] = {}
    for rule in rules:
        if rule.id and (other := first.setdefault(rule.id, rule)) is not rule:
            message = f"the id {rule.id} is already used at {other.file}:{other.line}"
            problems.append(Problem(message, "Give each rule its own.", rule.file, rule.line, code="rule-id"))
    return rules


def _with_tables(
    layer: Layer, manifest: Manifest, problems: list[Problem]
) -> tuple[tuple[Rule, ...], dict[Atom, Preset]]:
    """A folder's rules and then its tables, and the values that those give to reported facts."""
    rules = list(layer.rules)
    presets: dict[Atom, Preset] = {}
    for table in (each for each in manifest.tables if each.id in layer.named("tables")):
        path = _table_file(layer.folder, table)
        check_size(path.stat().st_size, str(path))
        cells, faults = read_cells(table, read_bytes(path), str(path), manifest)
        problems += faults
        if any(rule.id == table.id for rule in rules):
            file = str(layer.folder / MANIFEST)
            problems.append(Problem(f"the id {table.id} is also a rule's", "Give each its own.", file, table.line))
        rows = (Statement(cell.atom, table.id, str(path), cell.line) for cell in cells if not table.chart.is_fact)
        rules.append(rule := Rule(table.id, (), table.cite, table.text, "", table.reading, "", str(path), 1, (*rows,)))
        presets |= {atom[:-1]: Preset(atom[-1], rule, line) for atom, line in cells if table.chart.is_fact}
    return tuple(rules), presets


def _table_file(folder: Path, table: ChartFile) -> Path:
    path = folder / table.file
    if not path.resolve().is_relative_to(folder.resolve()) or not path.is_file():
        raise bad(f"the pack holds no file {quote(table.file)}", "Put it in the pack's folder.", line=table.line)
    return path


def _game_of(layer: Layer, games: Sequence[Pack], problems: Problems) -> Pack:
    if "game" not in layer.fields:
        raise bad("house rules must name their game", f"Add  game: {game_ids()[0]}", line=1)
    with problems.at(layer.fields["game"].line):
        name = layer.fields["game"].scalar("a game id")
        game = next((each for each in games if each.name == name), None) or built_in(name)
    problems.raise_any()
    return game


def _laid_over(game: Pack, layers: Sequence[Layer], problems: Problems, found: list[Problem]) -> Pack:
    off = [name for layer in layers for name in layer.named("off")]
    for name in (name for name in off if name not in game.by_id):
        line = layers[-1].fields["off"].line
        problems.add(line, f"there is no rule {quote(name)} to switch off", suggest(name, game.by_id))
    manifest = read_manifest(overlaid(_fields(game.folders[0])[0], layers), problems)
    own = [_with_tables(layer, manifest, found) for layer in layers]
    added = [rule for rules, _ in own for rule in rules]
    gone = {*off, *(rule.id for rule in added if rule.id)}
    rules = (*(rule for rule in game.rules if rule.id not in gone), *added)
    presets = {fact: each for fact, each in game.presets.items() if each.rule.id not in gone}
    found += _cells_in_conflict(manifest, rules, [presets, *(each for _, each in own)])
    return Pack(
        manifest,
        rules,
        (*game.folders, *(layer.folder for layer in layers)),
        False,
        tuple(pack_id(layer.fields["house_rules"]) for layer in layers),
        tuple(rule for rule in game.rules if rule.id in gone),
        presets | {fact: preset for _, each in own for fact, preset in each.items()},
        game_manifest=game.manifest,
        meant_to_go=frozenset((*off, *(name for layer in layers for name in layer.named("replaces")))),
    )


def _cells_in_conflict(
    manifest: Manifest, rules: Sequence[Rule], presets: Sequence[Mapping[Atom, Preset]]
) -> list[Problem]:
    """Two tables may give the same cell only if they agree."""
    keys = {table.id: len(table.chart.keys) + 1 for table in manifest.tables}
    rows = ((row, keys[rule.id]) for rule in rules if rule.is_table for row in rule.statements)
    cells = [(row.head[:width], row.head[width:], row.rule, row.file, row.line) for row, width in rows]
    cells += [
        (fact, (value,), rule.id, rule.file, line) for each in presets for fact, (value, rule, line) in each.items()
    ]
    first, found = {cell[0]: cell for cell in reversed(cells)}, {}
    for key, value, _, file, line in cells:
        if (other := first[key])[1] != value:
            hint = f"Keep one. To replace a table of the game's, give yours its id: {other[2]}."
            found[file] = Problem(f"{write(key)} has another value in {other[3]}:{other[4]}", hint, file, line)
    return list(found.values())
