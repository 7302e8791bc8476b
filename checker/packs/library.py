"""Finds and loads packs: the built-in ones, a game from a folder, or house rules laid over a built-in game."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from checker.base.nodes import Node, compose, read_text
from checker.errors import BadInput, Fault, Problem, Problems, bad, quote, suggest
from checker.packs.manifest import KEYS, pack_id, read_manifest
from checker.packs.pack import Pack
from checker.packs.rule_files import Rule, read_rules

_PACKAGE = Path(__file__).resolve().parent.parent
#: The wheel carries the packs inside the package; a checkout keeps them beside it.
BUILT_IN = _PACKAGE / "asp" if (_PACKAGE / "asp").is_dir() else _PACKAGE.parent / "asp"
MANIFEST = "pack.yaml"
_OVERLAID = (
    "types",
    "sides",
    "sends_for",
    "aliases",
    "adjectives",
    "moves",
    "facts",
    "rulings",
    "sheets",
    "not_checked",
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@cache
def game_ids() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in BUILT_IN.glob(f"*/{MANIFEST}")))


@cache
def built_in(game: str) -> Pack:
    if game not in game_ids():
        raise bad(f"unknown game {quote(game)}", suggest(game, game_ids()) + " Load any other with --rules DIR.")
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


def read_pack(folder: Path, lazily: bool = False) -> tuple[Pack | None, list[Problem]]:
    """A pack as far as it can be read, with all that is wrong with its files."""
    found: list[Problem] = []
    try:
        fields, problems = _fields(folder)
        trusted = folder.resolve().parent == BUILT_IN
        rules = _rules(folder, found, lazily)
        if "house_rules" in fields:
            return _laid_over(folder, fields, rules, problems), found
        manifest = read_manifest(fields, problems)
        return Pack(manifest, tuple(rules), (folder,), trusted), found
    except BadInput as error:
        file = str(folder / MANIFEST)
        return None, [replace(problem, file=problem.file or file) for problem in error.problems] + found


def _fields(folder: Path) -> tuple[dict[str, Node], Problems]:
    file = str(folder / MANIFEST)
    problems = Problems(file)
    root = compose(read_text(file), file)
    _refuse_controls(root, problems)
    fields = root.fields(MANIFEST, KEYS, problems)
    if "format" in fields and fields["format"].text != "1":
        cause = f"this pack is in the format {quote(fields['format'].text)}, an unknown one or a later format than 1"
        raise bad(cause, "Write format: 1, or upgrade casus.", file, fields["format"].line)
    return fields, problems


def _refuse_controls(node: Node, problems: Problems) -> None:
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
            problems.append(Problem(message, "Give each rule its own.", rule.file, rule.line))
    return rules


def _laid_over(folder: Path, own: Mapping[str, Node], rules: list[Rule], problems: Problems) -> Pack:
    if "game" not in own:
        raise bad("house rules must name their game", f"Add  game: {game_ids()[0]}", line=1)
    with problems.at(own["game"].line):
        base = built_in(own["game"].scalar("a game id"))
    problems.raise_any()
    fields, _ = _fields(base.folders[0])
    for key, node in own.items():
        if key in _OVERLAID and key in fields:
            fields[key] = _merged(fields[key], node, extend=key in ("types", "aliases", "adjectives"))
        else:
            fields[key] = node
    off = own["off"].scalars("a rule id") if "off" in own else []
    for name in off:
        if name not in base.by_id:
            problems.add(own["off"].line, f"there is no rule {quote(name)} to switch off", suggest(name, base.by_id))
    manifest = read_manifest(fields, problems)
    displaced = frozenset(off).union(rule.id for rule in rules if rule.id in base.by_id)
    kept = [rule for rule in base.rules if rule.id not in displaced]
    name = pack_id(own["house_rules"])
    return Pack(manifest, (*kept, *rules), (*base.folders, folder), False, name, displaced)


def _merged(base: Node, own: Node, extend: bool) -> Node:
    """A section with the house's entries added. One with the same key replaces the game's, or extends its list."""
    if base.kind == "null":
        return own
    merged = Node(base.kind, own.line)
    if base.kind == "list":
        merged.children = base.children + own.items("entries")
        return merged
    entries = {key.text: (key, value) for key, value in base.pairs("a section")}
    seen: set[str] = set()
    for key, value in own.pairs("a section"):
        if key.text in seen:
            raise bad(f"the key {quote(key.text)} is repeated", "Merge the two, or remove one.", line=key.line)
        seen.add(key.text)
        old = entries[key.text][1] if key.text in entries else None
        entries[key.text] = key, _merged(old, value, False) if extend and old and old.kind == "list" else value
    merged.children = [node for pair in entries.values() for node in pair]
    return merged
