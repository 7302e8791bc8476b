"""Edits a game file's text, leaving every other character as it was."""

import io
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from checker.base.yaml_nodes import YamlNode, compose, is_json
from checker.files.writing import flow, list_item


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


def with_setting(text: str, file: str, key: str, word: str) -> str:
    """Set a key at the top of the file. The word must need no quotes in YAML."""
    root = compose(text, file)
    old, first = root.get(key), root.children[0]
    if old is not None:
        return _replaced(text, old, f'"{word}"' if old.text else f' "{word}"')
    if root.flow:
        return _with_text(text, first.start, f'"{key}": "{word}", ')
    return _with_lines(text, first.line - 1, [" " * first.column + f"{key}: {word}"])


def inserted(text: str, file: str, at: int, submission: Mapping[str, Any]) -> str:
    """Put a submission in front of the one at that place."""
    turns, lines = _turns(text, file), _lines(text)
    node = turns.children[at]
    if turns.flow:
        return _with_text(text, node.start, f"{_one_line(text, file, submission)}, ")
    dash = next(row for row in reversed(range(node.line)) if lines[row].startswith("-", turns.column))
    return _with_lines(text, dash, list_item(submission, " " * turns.column))


def appended(text: str, file: str, submission: Mapping[str, Any]) -> str:
    root = compose(text, file)
    turns = root.get("turns")
    if root.flow or turns is not None and turns.flow and turns.children:
        return _appended_in_brackets(text, file, root, submission)
    return _appended_in_block(text, root, submission)


def _appended_in_block(text: str, root: YamlNode, submission: Mapping[str, Any]) -> str:
    turns, lines, margin = root.get("turns"), _lines(text), " " * root.column
    following = root.children[root.children.index(turns) + 1 :] if turns is not None else []
    ends = (row for row in range(root.line, len(lines)) if re.match(r"\.\.\.(?:\s|$)", lines[row]))
    row = following[0].line - 1 if following else next(ends, len(lines))
    # Blank lines, and comments at the margin, belong to the key that follows.
    while not lines[row - 1].strip() or following and lines[row - 1].startswith("#"):
        row -= 1
    added = list_item(submission, " " * turns.column if turns is not None and turns.children else margin + "  ")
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
