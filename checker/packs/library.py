"""Finds and loads packs: the built-in ones, a game from a folder, or house rules laid over one."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from checker.base.terms import Atom, write
from checker.base.text_files import check_size, read_bytes, read_text
from checker.base.yaml_nodes import Fields, YamlNode, compose, merged
from checker.errors import BadInput, Fault, Problem, Problems, bad, quote, suggest
from checker.packs.chart_files import read_cells
from checker.packs.conditions import with_conditions, without_conditions
from checker.packs.house_rules import PackFolder, clashes, overlaid
from checker.packs.manifest import KEYS, WORD_KEYS, pack_id, read_manifest
from checker.packs.pack import Manifest, Pack, Preset
from checker.packs.rule_files import Rule, read_rules
from checker.packs.statements import Statement

_PACKAGE = Path(__file__).resolve().parent.parent
#: The wheel carries the packs inside the package; a checkout keeps them beside it.
BUILT_IN = _PACKAGE / "asp" if (_PACKAGE / "asp").is_dir() else _PACKAGE.parent / "asp"
MANIFEST, WORDS = "pack.yaml", "words.yaml"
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
        ids = name.split("+")
        for pack in self.packs:
            game = pack.manifest.game
            if game != ids[0] and self.houses(game).keys() >= set(ids):
                return self.under(game, ids)
        return self.under(name, self.houses(name))


class _WordsLine(int):
    """A line number in a words.yaml. Its words join those of pack.yaml, and a problem must still name their file."""

    file: str


@cache
def game_ids() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in BUILT_IN.glob(f"*/{MANIFEST}")))


@cache
def built_in(game: str) -> Pack:
    if game not in game_ids():
        message, hint = f"unknown game {quote(game)}", "Load any other with --rules DIR."
        raise bad(message, suggest(game, game_ids()), terminal_hint=hint, code="rules_not_loaded")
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
    problems = Problems(str(folder / MANIFEST))
    try:
        own = PackFolder(folder, _manifest_fields(folder, problems), _rules(folder, found, lazily))
        if "house_rules" in own.fields:
            return _laid_over(_game_of(own, games, problems), [own], problems, found), found
        manifest = read_manifest(_with_words(own.fields, folder, problems), problems)
        rules, presets = _with_tables(own, manifest, found)
        rules = with_conditions(manifest, rules, str(folder / MANIFEST), found)
        return Pack(manifest, rules, (folder,), folder.resolve().parent == BUILT_IN, presets=presets), found
    except BadInput as error:
        return None, _in_their_files(error, problems.file) + found


def is_house_rules(folder: Path) -> bool:
    try:
        return "house_rules" in _manifest_fields(folder, Problems(None))
    except BadInput:
        return False


def combined(houses: Sequence[Pack], games: Sequence[Pack]) -> Pack:
    """Several sets of house rules for one game, each of which is sound alone."""
    found: list[Problem] = []
    problems = Problems(None)
    paths = [house.folders[-1] for house in houses]
    folders = [PackFolder(path, _manifest_fields(path, problems), _rules(path, found, False)) for path in paths]
    game = _game_of(folders[0], games, problems)
    if clashing := list(clashes(_manifest_fields(game.folders[0], problems), folders)):
        raise BadInput(*clashing)
    try:
        pack = _laid_over(game, folders, problems, found)
    except BadInput as error:
        found = _in_their_files(error, None)
    if found:
        raise BadInput(*found)
    return pack


def _in_their_files(error: BadInput, default: str | None) -> list[Problem]:
    placed = []
    for problem in error.problems:
        if isinstance(problem.line, _WordsLine):
            problem = replace(problem, file=problem.line.file, line=int(problem.line))
        placed.append(replace(problem, file=problem.file or default))
    return list(dict.fromkeys(placed))


def _manifest_fields(folder: Path, problems: Problems) -> Fields:
    fields = _yaml_file(folder / MANIFEST, problems).fields(MANIFEST, KEYS, problems)
    if "format" in fields and fields["format"].text != "1":
        cause = f"this pack is in the format {quote(fields['format'].text)}, an unknown one or a later format than 1"
        raise bad(cause, "Write format: 1, or upgrade casus.", line=fields["format"].line)
    return fields


def _with_words(fields: Fields, folder: Path, problems: Problems) -> Fields:
    """The fields, with the lists in the folder's words.yaml added to their own."""
    if not (folder / WORDS).exists():
        return fields
    joined = Fields(fields)
    for section, entries in _yaml_file(folder / WORDS, problems).fields(WORDS, WORD_KEYS, problems).items():
        if WORD_KEYS[section]:
            declared = [name.text for name, _ in fields.node(section).pairs(section)]
            for name, entry in entries.pairs(section):
                entry.fields(f"the words for {quote(name.text)}", WORD_KEYS[section], problems)
                if name.text not in declared:
                    message = f"{quote(name.text)} is not among the {section} in {MANIFEST}"
                    problems.add(name.line, message, suggest(name.text, declared))
        joined[section] = merged(fields.node(section), entries, ("mapping", "list", "scalar"))
    problems.raise_any()
    return joined


def _yaml_file(path: Path, problems: Problems) -> YamlNode:
    file, is_words = str(path), path.name == WORDS
    nodes = [compose(rule_text(path), file)]
    for node in nodes:
        nodes += node.children
        if is_words:
            node.line = _WordsLine(node.line)
            node.line.file = file
        # A pack's words are printed as they are, and YAML's escapes can spell what a terminal would obey.
        if not node.text.isprintable() and _CONTROL.search(node.text):
            problems.add(node.line, f"{quote(node.text)} holds a control character", "Remove it.")
    return nodes[0]


def rule_text(path: Path) -> str:
    # Reading a pipe or a terminal, or a link to one, would wait for ever.
    if path.exists() and not path.is_file():
        raise bad("this is not a plain file", "Remove it from the pack.", str(path))
    return read_text(path).removeprefix("\ufeff").replace("\r\n", "\n")


def rule_files(folder: Path) -> list[Path]:
    """The .lp files at any depth. Hidden ones, which an editor or an operating system leaves, are passed over."""
    paths = sorted(folder.rglob("*.lp"))
    return [path for path in paths if not any(part.startswith(".") for part in path.relative_to(folder).parts)]


def _rules(folder: Path, problems: list[Problem], lazily: bool) -> list[Rule]:
    rules = [rule for path in rule_files(folder) for rule in read_rules(rule_text(path), str(path), problems, lazily)]
    first: dict[str, Rule] = {}
    for rule in rules:
        if rule.id and (other := first.setdefault(rule.id, rule)) is not rule:
            message = f"the id {rule.id} is already used at {other.file}:{other.line}"
            problems.append(Problem(message, "Give each rule its own.", rule.file, rule.line, code="rule-id"))
    return rules


def _with_tables(
    folder: PackFolder, manifest: Manifest, problems: list[Problem]
) -> tuple[tuple[Rule, ...], dict[Atom, Preset]]:
    """A folder's rules and then its tables, and the values that those give to reported facts."""
    rules = list(folder.rules)
    presets: dict[Atom, Preset] = {}
    for table in (each for each in manifest.tables if each.id in folder.names_under("tables")):
        path = folder.path / table.file
        if not path.resolve().is_relative_to(folder.path.resolve()) or not path.is_file():
            raise bad(f"the pack holds no file {quote(table.file)}", "Put it in the pack's folder.", line=table.line)
        check_size(path.stat().st_size, str(path))
        cells, faults = read_cells(table, read_bytes(path), str(path), manifest)
        problems += faults
        if any(rule.id == table.id for rule in rules):
            file = str(folder.path / MANIFEST)
            problems.append(Problem(f"the id {table.id} is also a rule's", "Give each its own.", file, table.line))
        rows = tuple(Statement(cell.atom, table.id, str(path), cell.line) for cell in cells if not table.chart.is_fact)
        rules.append(Rule(table.id, (), str(path), 1, rows, cite=table.cite, text=table.text, reading=table.reading))
        if table.chart.is_fact:
            presets |= {atom[:-1]: Preset(atom[-1], rules[-1], line) for atom, line in cells}
    return tuple(rules), presets


def _game_of(house: PackFolder, games: Sequence[Pack], problems: Problems) -> Pack:
    if "game" not in house.fields:
        raise bad("house rules must name their game", f"Add  game: {game_ids()[0]}", line=1)
    with problems.at(house.fields["game"].line):
        name = house.fields["game"].scalar("a game id")
        game = next((each for each in games if each.name == name), None) or built_in(name)
    problems.raise_any()
    return game


def _laid_over(game: Pack, houses: Sequence[PackFolder], problems: Problems, found: list[Problem]) -> Pack:
    off = [name for house in houses for name in house.names_under("off")]
    for name in (name for name in off if name not in game.by_id):
        line = houses[-1].fields["off"].line
        problems.add(line, f"there is no rule {quote(name)} to switch off", suggest(name, game.by_id))
    fields = _with_words(_manifest_fields(game.folders[0], problems), game.folders[0], Problems(None))
    fields = overlaid(fields, houses)
    for house in houses:
        fields = _with_words(fields, house.path, problems)
    manifest = read_manifest(fields, problems)
    own = [_with_tables(house, manifest, found) for house in houses]
    added = [rule for rules, _ in own for rule in rules]
    gone = {*off, *(rule.id for rule in added if rule.id)}
    rules = (*(without_conditions(rule) for rule in game.rules if rule.id not in gone), *added)
    presets = [(fact, preset) for fact, preset in game.presets.items() if preset.rule.id not in gone]
    presets += [each for _, given in own for each in given.items()]
    found += _cells_in_conflict(manifest, rules, presets)
    return Pack(
        manifest,
        with_conditions(manifest, rules, str(houses[-1].path / MANIFEST), found),
        folders=(*game.folders, *(house.path for house in houses)),
        trusted=False,
        house_rules=tuple(pack_id(house.fields["house_rules"]) for house in houses),
        displaced=tuple(rule for rule in game.rules if rule.id in gone),
        presets=dict(presets),
        game_manifest=game.manifest,
        meant_to_go=frozenset(off).union(*(house.names_under("replaces") for house in houses)),
    )


def _cells_in_conflict(manifest: Manifest, rules: Sequence[Rule], presets: list[tuple[Atom, Preset]]) -> list[Problem]:
    """Two tables may give the same cell only if they agree."""
    widths = {table.id: len(table.chart.keys) + 1 for table in manifest.tables}
    rows = [row for rule in rules if rule.is_table for row in rule.statements]
    rows += [Statement((*fact, value), rule.id, rule.file, line) for fact, (value, rule, line) in presets]
    first: dict[Atom, Statement] = {}
    by_file = {}
    for row in rows:
        keys = row.head[: widths[row.rule]]
        if (other := first.setdefault(keys, row)).head != row.head:
            message = f"{write(keys)} has another value in {other.file}:{other.line}"
            hint = f"Keep one. To replace a table of the game's, give yours its id: {other.rule}."
            by_file[row.file] = Problem(message, hint, row.file, row.line)
    return list(by_file.values())
