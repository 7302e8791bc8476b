"""Adds a submission to a game file's text, or marks one or its moves, leaving every other character as it was."""

import json
import re
from collections.abc import Mapping
from typing import Any

from checker.base.yaml_nodes import YamlNode, compose, is_json
from checker.files.writing import flow, item


def _lines(text: str) -> tuple[str, list[str], str]:
    """Any byte-order mark, the lines, and the line end that the file uses."""
    body = text.removeprefix("\ufeff")
    newline = found[0] if (found := re.search(r"\r\n|\r|\n", body)) else "\n"
    return text[: len(text) - len(body)], re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", body), newline


def with_key(text: str, file: str, at: int, key: str, value: object) -> str:
    """With a key in the submission at that place, on a line of its own where the layout has one."""
    turns, (mark, lines, newline) = compose(text, file).get("turns"), _lines(text)
    assert turns is not None
    node = turns.children[at]
    first = node.children[0]
    pair = (json.dumps({key: value}, ensure_ascii=False) if is_json(text, file) else flow({key: value}))[1:-1]
    if node.flow and first.line == node.line:
        _replace(lines, (first.line, first.column), first.column, f"{pair}, ")
    elif node.flow:
        lines.insert(first.line - 1, f"{_margin(lines[first.line - 1])}{pair},{newline}")
    else:
        below = node.children[2].line - 1 if node.children[2:] else node.end[0] - (not node.end[1])
        lines[below - 1] += "" if lines[below - 1].endswith(("\r", "\n")) else newline
        lines.insert(below, f"{' ' * first.column}{pair}{newline}")
    return mark + "".join(lines)


def without_key(text: str, file: str, at: int, key: str) -> str:
    turns, (mark, lines, _) = compose(text, file).get("turns"), _lines(text)
    assert turns is not None
    nodes = turns.children[at].children
    if (value := turns.children[at].get(key)) is None:
        return text
    found = nodes.index(value)
    if nodes[found + 1 :]:
        start, end = ((each.line, each.column) for each in (nodes[found - 1], nodes[found + 1]))
    else:
        start, end = nodes[found - 2].end, value.end
    lines[start[0] - 1 : end[0]] = [lines[start[0] - 1][: start[1]] + lines[end[0] - 1][end[1] :]]
    return mark + "".join(lines)


def allowed(text: str, file: str, at: int, number: int, reason: str) -> str:
    """With the umpire's reason on a move of the submission at that place."""
    turns, (mark, lines, _) = compose(text, file).get("turns"), _lines(text)
    moves = turns.children[at].get("moves") if turns else None
    assert moves is not None
    node = [each for each in moves.children if each.kind != "null"][number]
    entry = {"move": (node.get("move") or node).text, "allowed": reason}
    written = json.dumps(entry, ensure_ascii=False) if is_json(text, file) else flow(entry)
    lines[node.line - 1 : node.end[0]] = [
        lines[node.line - 1][: node.column] + written + lines[node.end[0] - 1][node.end[1] :]
    ]
    return mark + "".join(lines)


def made_strict(text: str, file: str) -> str:
    root, (mark, lines, newline) = compose(text, file), _lines(text)
    table, first = root.get("table"), root.children[0]
    if table is not None:
        _replace(lines, table.end, table.column, '"strict"' if table.text else ' "strict"')
    elif root.flow:
        _replace(lines, (first.line, first.column), first.column, '"table": "strict", ')
    else:
        lines.insert(first.line - 1, f"{' ' * first.column}table: strict{newline}")
    return mark + "".join(lines)


def inserted(text: str, file: str, at: int, submission: Mapping[str, Any]) -> str:
    """With a submission in front of the one at that place."""
    turns, (mark, lines, newline) = compose(text, file).get("turns"), _lines(text)
    assert turns is not None
    node = turns.children[at]
    if turns.flow:
        written = json.dumps(submission, ensure_ascii=False) if is_json(text, file) else flow(submission)
        _replace(lines, (node.line, node.column), node.column, f"{written}, ")
    else:
        dash = next(row for row in range(node.line - 1, -1, -1) if lines[row][turns.column : turns.column + 1] == "-")
        lines[dash:dash] = [line + newline for line in item(submission, " " * turns.column)]
    return mark + "".join(lines)


def appended(text: str, file: str, submission: Mapping[str, Any]) -> str:
    root, (mark, lines, newline) = compose(text, file), _lines(text)
    turns = root.get("turns")
    if root.flow or turns is not None and turns.flow and turns.children:
        _into_brackets(lines, root, turns, submission, is_json(text, file), newline)
    else:
        _into_block(lines, root, turns, submission, newline)
    return mark + "".join(lines)


def _into_block(
    lines: list[str], root: YamlNode, turns: YamlNode | None, submission: Mapping[str, Any], newline: str
) -> None:
    following = root.children[root.children.index(turns) + 1 :] if turns is not None else []
    ends = (at for at, line in enumerate(lines) if at >= root.line and re.match(r"\.\.\.(?:\s|$)", line))
    at = following[0].line - 1 if following else next(ends, len(lines))
    # Blank lines, and comments at the margin, belong to the key that follows.
    while not lines[at - 1].strip() or following and lines[at - 1].startswith("#"):
        at -= 1
    margin = " " * root.column
    added = item(submission, " " * turns.column if turns is not None and turns.children else margin + "  ")
    if turns is None:
        added.insert(0, f"{margin}turns:")
    elif turns.flow or turns.text:  # An empty [] or a null gives way to the list.
        if turns.end[0] != turns.line:
            _replace(lines, turns.end, turns.end[1] - 1, "")
        end = turns.end if turns.end[0] == turns.line else (turns.line, turns.column + 1)
        _replace(lines, end, turns.column, "", trim=True)
    if not lines[at - 1].endswith(("\r", "\n")):
        lines[at - 1] += newline
    lines[at:at] = [line + newline for line in added]


def _into_brackets(
    lines: list[str], root: YamlNode, turns: YamlNode | None, submission: Mapping[str, Any], as_json: bool, newline: str
) -> None:
    def written(beside: YamlNode, deeper: int) -> str:
        margin = _margin(lines[beside.line - 1])
        if not as_json:
            on_its_own_line = not deeper and len(margin) == beside.column
            return (newline + margin if on_its_own_line else " ") + flow(submission)
        if root.end[0] == root.line:
            return json.dumps(submission, ensure_ascii=False)
        step = _margin(lines[root.children[0].line - 1]) or "  "
        added = json.dumps(submission, indent=step, ensure_ascii=False)
        return f"\n{added}".replace("\n", newline + margin + step * deeper)

    if turns is None:
        last = root.children[-1]
        _replace(lines, last.end, last.end[1], f', "turns": [{written(last, 1)}]')
    elif turns.children:
        last = turns.children[-1]
        _replace(lines, last.end, last.end[1], f",{written(last, 0)}")
    elif turns.kind == "list":
        _replace(lines, (turns.line, turns.column + 1), turns.column + 1, written(turns, 1))
    else:
        _replace(lines, turns.end, turns.column, f" [{written(turns, 1)}]")


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _replace(lines: list[str], end: tuple[int, int], start: int, new: str, trim: bool = False) -> None:
    line = lines[end[0] - 1]
    lines[end[0] - 1] = (line[:start].rstrip(" ") if trim else line[:start]) + new + line[end[1] :]
