"""Writes a game file as people would: a whole record, or one edit that leaves every other character as it was."""

import io
import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from checker.base.limits import MOST_BYTES
from checker.base.terms import Atom
from checker.base.yaml_nodes import YamlNode, compose, is_json
from checker.errors import printable
from checker.files.facts import as_typed, nest, shown
from checker.files.record import FORMAT, Record, Start, Stated, Submission, Waiting
from checker.packs.pack import Manifest

_PLAIN = re.compile(r"[A-Za-z0-9][\w/-]*(?: [\w/-]+)*", re.ASCII)
#: Left bare, these are not text to every YAML reader; nor is free text that begins with a digit.
_NOT_TEXT = re.compile(r"(?i)null|yes|no|y|n|true|false|on|off")
_FREE_TEXT = ("note", "allowed", "undone")
_WIDTH = 100


def submission_data(manifest: Manifest, submission: Submission) -> dict[str, Any]:
    senders = [manifest.sender_name(who) for who in submission.senders]
    write = manifest.sentences.write
    waiting = [_move_data(manifest, each.move, each.allowed, each.condition) for each in submission.waiting]
    data = {
        "turn": manifest.calendar.show(submission.turn),
        "from": senders[0] if len(senders) == 1 else senders,
        "undone": submission.undone,
        "rolled_for": submission.undone and submission.rolled_for and write(submission.rolled_for),
        "corrects": submission.is_correction,
        "in_advance": submission.is_in_advance,
        "arrived": submission.arrived,
        "note": submission.note,
        "partial": submission.is_partial,
        "facts": nest(manifest, shown(manifest, submission.facts)),
        "moves": [_move_data(manifest, entry.move, entry.allowed) for entry in submission.moves],
        "waiting": waiting or submission.cancels_orders and "none",
        "orders_stay": submission.orders_stay,
        "claims": nest(manifest, shown(manifest, submission.claims)),
    }
    return {key: value for key, value in data.items() if value}


def condition_text(manifest: Manifest, condition: Atom | Stated) -> str:
    if isinstance(condition, Stated):
        return manifest.fact_words.of(*next(shown(manifest, [condition])))
    return manifest.sentences.write(condition)


def waiting_line(manifest: Manifest, order: Waiting) -> str:
    """An order that waits, as a line of a turn. One that waits for a die has no "If": it follows its cause."""
    move = manifest.sentences.write(order.move)
    return f"If {condition_text(manifest, order.condition)}: {move}" if order.condition else move


def write_record(record: Record, as_json: bool = False, commented: bool = False, remarks: Sequence[str] = ()) -> str:
    data = _record_data(record)
    if as_json:
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    if not commented:
        return "".join(f"{line}\n" for line in _block(data))
    manifest = record.pack.manifest
    heading = f"{manifest.title}: the record of one game. `casus apply` adds each turn; `casus check` judges it."
    lines = [line for each in (heading, *map(printable, remarks)) for line in _comment(each)]
    for key, value in data.items():
        if key == "rulings":
            lines += ["", "# Where the rules can be read two ways, agree on one before play.", "rulings:"]
            for name, ruling in manifest.rulings.items():
                lines += _comment(ruling.about, "  ")
                lines.append(f"  {name}: {flow(value[name])}  # {' or '.join(ruling.values.shown.values())}")
        elif key == "scenario":
            lines.append(f"scenario: {flow(value)}  # {' or '.join(manifest.scenarios.shown.values())}")
        elif key == "turns":
            lines += ["", "# One item for each submission, with its turn and any of: from, note, facts, moves, claims."]
            lines += ["# `casus moves` lists what may be played.", *_block({key: value})]
        else:
            lines += _block({key: value})
    return "\n".join(lines) + "\n"


def flow(value: Any, is_text: bool = False) -> str:
    """A value as YAML on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(inner, key in _FREE_TEXT)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if not isinstance(value, str):
        return as_typed(value)
    if _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value) and not (is_text and value[0].isdigit()):
        return value
    return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=MOST_BYTES).rstrip("\n")


def with_key(text: str, file: str, at: int, key: str, value: object) -> str:
    """Add a key to a submission, on a line of its own where the layout has one."""
    node = _turns(text, file).children[at]
    first, pair = node.children[0], _one_line(text, file, {key: value})[1:-1]
    if node.flow and first.line == node.line:
        return _with_text(text, first.start, f"{pair}, ")
    if node.flow:
        return _with_lines(text, first.line - 1, [f"{_margin(text, first)}{pair},"])
    below_first_key = node.children[2].line - 1 if node.children[2:] else len(_lines(text[: node.end]))
    return _with_lines(text, below_first_key, [" " * first.column + pair])


def without_key(text: str, file: str, at: int, key: str) -> str:
    node = _turns(text, file).children[at]
    if (value := node.get(key)) is None:
        return text
    key_at = node.children.index(value) - 1
    if value is node.children[-1]:
        return text[: node.children[key_at - 1].end] + text[value.end :]
    return text[: node.children[key_at].start] + text[node.children[key_at + 2].start :]


def with_move_allowed(text: str, file: str, at: int, number: int, reason: str) -> str:
    """Put the umpire's reason on one move of a submission."""
    moves = _turns(text, file).children[at].get("moves")
    assert moves is not None
    node = [each for each in moves.children if each.kind != "null"][number]
    entry = {"move": (node.get("move") or node).text, "allowed": reason}
    return _replaced(text, node, _one_line(text, file, entry))


def made_strict(text: str, file: str) -> str:
    root = compose(text, file)
    table, first = root.get("table"), root.children[0]
    if table is not None:
        return _replaced(text, table, '"strict"' if table.text else ' "strict"')
    if root.flow:
        return _with_text(text, first.start, '"table": "strict", ')
    return _with_lines(text, first.line - 1, [" " * first.column + "table: strict"])


def inserted(text: str, file: str, at: int, submission: Mapping[str, Any]) -> str:
    """Put a submission in front of the one at that place."""
    turns, lines = _turns(text, file), _lines(text)
    node = turns.children[at]
    if turns.flow:
        return _with_text(text, node.start, f"{_one_line(text, file, submission)}, ")
    dash = next(row for row in reversed(range(node.line)) if lines[row].startswith("-", turns.column))
    return _with_lines(text, dash, _list_item(submission, " " * turns.column))


def appended(text: str, file: str, submission: Mapping[str, Any]) -> str:
    root = compose(text, file)
    turns = root.get("turns")
    if root.flow or turns is not None and turns.flow and turns.children:
        return _appended_in_brackets(text, file, root, submission)
    return _appended_in_block(text, root, submission)


def _move_data(manifest: Manifest, move: Atom, allowed: str | None, condition: Atom | Stated | None = None) -> object:
    sentence = manifest.sentences.write(move)
    keyed = {"if": condition and condition_text(manifest, condition), "move": sentence, "allowed": allowed}
    return {key: value for key, value in keyed.items() if value} if condition or allowed else sentence


def _start_data(manifest: Manifest, start: Start) -> dict[str, Any]:
    facts: dict[str, Any] = {name: {} for name in sorted(start.mentioned)}
    facts |= nest(manifest, shown(manifest, start.facts))
    public = {fact.start: fact.name for fact in manifest.facts.values() if fact.start}
    data = {
        "turn": manifest.calendar.show(start.turn),
        "allowed": start.allowed,
        "facts": {public.get(name, name): value for name, value in facts.items()},
    }
    return {key: value for key, value in data.items() if value}


def _record_data(record: Record) -> dict[str, Any]:
    """The record with every ruling spelt out."""
    manifest = record.pack.manifest
    scenarios = manifest.scenarios
    data = {
        "format": FORMAT,
        "game": manifest.game,
        "house_rules": houses[0] if len(houses := record.pack.house_rules) == 1 else list(houses),
        "scenario": scenarios.show(record.scenario or scenarios.values[0]) if scenarios.values else None,
        "table": "strict" if record.strict else None,
        "seen_by": [manifest.sender_name(who) for who in record.seen_by or ()],
        "rulings": {
            name: ruling.values.show(record.rulings.get(name, ruling.values.values[0]))
            for name, ruling in manifest.rulings.items()
        },
        "start": _start_data(manifest, record.start) if record.start else None,
    }
    turns = [submission_data(manifest, submission) for submission in record.entries]
    return {key: value for key, value in data.items() if value} | {"turns": turns}


def _comment(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")


def _block(data: Mapping[str, Any], indent: str = "") -> list[str]:
    lines = []
    for key, value in data.items():
        label = f"{indent}{flow(key)}:"
        if key == "turns":
            lines += [label, *(line for each in value for line in _list_item(each, indent + "  "))]
        elif key in ("moves", "waiting") and isinstance(value, list):
            lines += [label, *(f"{indent}  - {flow(move)}" for move in value)]
        elif isinstance(value, Mapping) and (key in ("start", "facts", "claims") or len(label + flow(value)) > _WIDTH):
            lines += [label, *_block(value, indent + "  ")]
        else:
            lines.append(f"{label} {flow(value, key in _FREE_TEXT)}")
    return lines


def _list_item(data: Mapping[str, Any], indent: str) -> list[str]:
    """A mapping as one item of a block list whose dashes stand at `indent`."""
    first, *rest = _block(data, indent + "  ")
    return [f"{indent}- {first.lstrip()}", *rest]


def _appended_in_block(text: str, root: YamlNode, submission: Mapping[str, Any]) -> str:
    turns, lines, margin = root.get("turns"), _lines(text), " " * root.column
    following = root.children[root.children.index(turns) + 1 :] if turns is not None else []
    ends = (row for row in range(root.line, len(lines)) if re.match(r"\.\.\.(?:\s|$)", lines[row]))
    row = following[0].line - 1 if following else next(ends, len(lines))
    # Blank lines, and comments at the margin, belong to the key that follows.
    while not lines[row - 1].strip() or following and lines[row - 1].startswith("#"):
        row -= 1
    added = _list_item(submission, " " * turns.column if turns is not None and turns.children else margin + "  ")
    text = _with_lines(text, row, [f"{margin}turns:", *added] if turns is None else added)
    if turns is None or not (turns.flow or turns.text):
        return text
    # An empty [] or a null gives way to the list. Comments between the brackets stay.
    inside = text[turns.start + 1 : turns.end - 1] if turns.flow else ""
    return text[: turns.start].rstrip(" ") + (inside if inside.strip(" \t") else "") + text[turns.end :]


def _appended_in_brackets(text: str, file: str, root: YamlNode, submission: Mapping[str, Any]) -> str:
    def laid_out(beside: YamlNode, is_first: bool) -> str:
        margin = _margin(text, beside)
        if not is_json(text, file):
            has_own_line = not is_first and len(margin) == beside.column
            return (_newline(text) + margin if has_own_line else " ") + flow(submission)
        if len(_lines(text[root.start : root.end])) == 1:
            return _one_line(text, file, submission)
        step = _margin(text, root.children[0]) or "  "
        added = json.dumps(submission, indent=step, ensure_ascii=False)
        return f"\n{added}".replace("\n", _newline(text) + margin + (step if is_first else ""))

    turns = root.get("turns")
    if turns is None:
        return _with_text(text, root.children[-1].end, f', "turns": [{laid_out(root.children[-1], True)}]')
    if turns.children:
        return _with_text(text, turns.children[-1].end, f",{laid_out(turns.children[-1], False)}")
    if turns.kind == "list":
        return _with_text(text, turns.start + 1, laid_out(turns, True))
    return _replaced(text, turns, f" [{laid_out(turns, True)}]")


def _turns(text: str, file: str) -> YamlNode:
    turns = compose(text, file).get("turns")
    assert turns is not None
    return turns


def _one_line(text: str, file: str, data: Mapping[str, Any]) -> str:
    return json.dumps(data, ensure_ascii=False) if is_json(text, file) else flow(data)


def _lines(text: str) -> list[str]:
    """The text's lines, with their ends. `splitlines` would also break at characters that a note may hold."""
    return io.StringIO(text, newline="").readlines()


def _newline(text: str) -> str:
    return found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"


def _margin(text: str, node: YamlNode) -> str:
    """The indentation of the line on which the node begins."""
    before = text[node.start - node.column : node.start]
    return before.removesuffix(before.lstrip(" \t"))


def _replaced(text: str, node: YamlNode, new: str) -> str:
    return text[: node.start] + new + text[node.end :]


def _with_text(text: str, offset: int, new: str) -> str:
    return text[:offset] + new + text[offset:]


def _with_lines(text: str, row: int, added: Sequence[str]) -> str:
    """Put lines below the first `row` of the file, and so behind any byte-order mark."""
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    above, newline = "".join(_lines(text.removeprefix(mark))[:row]), _newline(text)
    missing_end = newline if above and not above.endswith(("\r", "\n")) else ""
    return _with_text(text, len(mark + above), missing_end + "".join(line + newline for line in added))
