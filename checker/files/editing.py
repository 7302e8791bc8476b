"""Edits a game file's text, leaving every other character as it was."""

import io
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from checker.base.yaml_nodes import YamlNode, compose, is_json
from checker.files.record import Record
from checker.files.writing import flow, list_item, submission_data

#: The keys that a change may set or remove in a submission that is already in the file.
_MARKS = ("undone", "rolled_for", "orders_stay")


def edited(text: str, old: Record, new: Record) -> str:
    """The old record's text, with the submissions, marks and reasons that the new one has."""
    editor, manifest, before, count = Editor(text, old.file), old.pack.manifest, old.entries, len(old.entries)
    for at, entry in enumerate(new.entries):
        if entry.place is None:
            count += 1
            arrived = count if entry.arrived or at + 1 < count else None
            editor.insert(at, submission_data(manifest, entry._replace(arrived=arrived)))
        elif entry != before[entry.place]:
            had, has = submission_data(manifest, before[entry.place]), submission_data(manifest, entry)
            for key in (key for key in _MARKS if had.get(key) != has.get(key)):
                editor.set_key(editor.turns().children[at], key, has.get(key))
            for number, (was, move) in enumerate(zip(before[entry.place].moves, entry.moves, strict=True)):
                if move.allowed and not was.allowed:
                    editor.allow(at, number, move.allowed)
    return str(editor)


class Editor:
    """Each edit moves what follows it, so a node is good for one edit only."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file, self.is_json = text.lstrip("\ufeff"), file, is_json(text, file)
        self.byte_order_mark = text.removesuffix(self.text)
        self.newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"

    def __str__(self) -> str:
        return self.byte_order_mark + self.text

    def root(self) -> YamlNode:
        return compose(self.text, self.file)

    def turns(self) -> YamlNode:
        return self.root().get("turns") or YamlNode("null", 0)

    def set_key(self, mapping: YamlNode, key: str, value: object) -> None:
        """None removes the key. A new one gets a line of its own where the layout has those."""
        old, nodes, pair = mapping.get(key), mapping.children, self._one_line({key: value})[1:-1]
        if old is not None and value is not None:
            end = len(self.text[: old.end].rstrip())
            self._put(min(old.start, end), end, ("" if old.source else " ") + self._one_line(value))
        elif old is nodes[-1]:
            self._put(nodes[-3].end, old.end, "")
        elif old is not None:
            self._put(nodes[nodes.index(old) - 1].start, nodes[nodes.index(old) + 1].start, "")
        elif value is not None and mapping.flow:
            gap = " " if nodes[0].line == mapping.line else f"\n{self._margin(nodes[0])}"
            self._put(nodes[0].start, nodes[0].start, f"{pair},{gap}")
        elif value is not None:
            self._put_lines(len(_lines(self.text[: nodes[1].end])), [self._indent(nodes[0]) + pair])

    def allow(self, at: int, number: int, reason: str) -> None:
        """Put the umpire's reason on one move of a submission."""
        moves = self.turns().children[at].get("moves")
        assert moves is not None
        node = [each for each in moves.children if each.kind != "null"][number]
        self._put(node.start, node.end, self._one_line({"move": (node.get("move") or node).text, "allowed": reason}))

    def insert(self, at: int, submission: Mapping[str, Any]) -> None:
        """Put a submission in front of the one at that place, or after the last."""
        root, lines = self.root(), _lines(self.text)
        turns = root.get("turns")
        if turns is not None and at < len(turns.children):
            node, indent = turns.children[at], self._indent(turns)
            if turns.flow:
                self._put(node.start, node.start, f"{self._one_line(submission)}, ")
            else:
                dash = next(row for row in reversed(range(node.line)) if lines[row].startswith("-", len(indent)))
                self._put_lines(dash, list_item(submission, indent))
        elif root.flow or turns is not None and turns.flow and turns.children:
            self._append_in_brackets(root, turns, submission)
        else:
            self._append_in_block(root, turns, submission)

    def _append_in_block(self, root: YamlNode, turns: YamlNode | None, submission: Mapping[str, Any]) -> None:
        lines, margin = _lines(self.text), self._indent(root)
        following = root.children[root.children.index(turns) + 1 :] if turns is not None else []
        ends = (row for row in range(root.line, len(lines)) if re.match(r"\.\.\.(?:\s|$)", lines[row]))
        row = following[0].line - 1 if following else next(ends, len(lines))
        # Blank lines, and comments at the margin, belong to the key that follows.
        while not lines[row - 1].strip() or following and lines[row - 1].startswith("#"):
            row -= 1
        added = list_item(submission, self._indent(turns) if turns is not None and turns.children else margin + "  ")
        self._put_lines(row, [f"{margin}turns:", *added] if turns is None else added)
        if turns is not None and (turns.flow or turns.text):
            # An empty [] or a null gives way to the list. Comments between the brackets stay.
            inside = self.text[turns.start + 1 : turns.end - 1] if turns.flow else ""
            self._put(len(self.text[: turns.start].rstrip(" ")), turns.end, inside if inside.strip(" \t") else "")

    def _append_in_brackets(self, root: YamlNode, turns: YamlNode | None, submission: Mapping[str, Any]) -> None:
        is_first = turns is None or not turns.children
        beside = root.children[-1] if turns is None else (turns.children or [turns])[-1]
        margin, step = self._margin(beside), self._margin(root.children[0]) or "  "
        if not self.is_json:
            added = (f"\n{margin}" if not is_first and margin == self._before(beside) else " ") + flow(submission)
        elif len(_lines(self.text[root.start : root.end])) == 1:
            added = self._one_line(submission)
        else:
            added = "\n" + json.dumps(submission, indent=step, ensure_ascii=False)
            added = added.replace("\n", "\n" + margin + (step if is_first else ""))
        if turns is None or turns.children:
            self._put(beside.end, beside.end, f', "turns": [{added}]' if is_first else f",{added}")
        elif turns.kind == "list":
            self._put(turns.start + 1, turns.start + 1, added)
        else:
            self._put(turns.start, turns.end, f" [{added}]")

    def _one_line(self, value: object) -> str:
        return json.dumps(value, ensure_ascii=False) if self.is_json else flow(value, is_text=True)

    def _before(self, node: YamlNode) -> str:
        """What stands in front of the node on its line."""
        return self.text[max(self.text.rfind(end, 0, node.start) for end in "\r\n") + 1 : node.start]

    def _indent(self, node: YamlNode) -> str:
        """The spaces that put something right below the node."""
        return " " * len(self._before(node))

    def _margin(self, node: YamlNode) -> str:
        """The indentation of the line on which the node begins."""
        return self._before(node).removesuffix(self._before(node).lstrip(" \t"))

    def _put(self, start: int, end: int, new: str) -> None:
        self.text = self.text[:start] + re.sub(r"\r?\n", self.newline, new) + self.text[end:]

    def _put_lines(self, row: int, added: Sequence[str]) -> None:
        """Put lines below the first `row` of the file."""
        above = "".join(_lines(self.text)[:row])
        missing_end = "\n" if above and not above.endswith(("\r", "\n")) else ""
        self._put(len(above), len(above), missing_end + "".join(f"{line}\n" for line in added))


def _lines(text: str) -> list[str]:
    """The text's lines, with their ends. `splitlines` would also break at characters that a note may hold."""
    return io.StringIO(text, newline="").readlines()
