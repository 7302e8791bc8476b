"""A YAML or JSON file as untyped nodes, each with its line. The declared type decides what a scalar means."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from checker.base.spelling import keyword
from checker.base.text_files import (
    MOST_LEVELS,
    MOST_MOVES,
    MOST_NODES,
    check_text,
    lone_surrogate_error,
    too_large,
    too_many_moves,
)
from checker.errors import Problems, bad, quote, suggest

NEW_GAME_HINT = "`casus new` writes a game file."
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FOUND = {"scalar": "a single value", "list": "a list", "mapping": "keys and values", "null": "nothing"}
#: YAML takes these for line ends, and only some editors show them so.
_SEPARATORS = "\x85\u2028\u2029"
# Few files need these patterns, so they are compiled on first use.
_SEPARATOR_IN_COMMENT = rf"(?<!\S)#[^\n#]*[{_SEPARATORS}] *(?:- |\w+:)"
_FANCY_SPACES = str.maketrans(dict.fromkeys("\u00a0\u2007\u202f\u2009\u3000" + _SEPARATORS, " "))
_FANCY_BULLET = r"(?m)^( *)[‐‑–—−•][ \t]"
_JSON_TOKEN = r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}"]+'


@dataclass(slots=True, eq=False, repr=False)
class YamlNode:
    """A scalar, a list, a mapping or a null. A mapping's children alternate between key and value."""

    kind: str
    line: int
    #: A scalar's value with a word processor's spaces and bullets made plain, and its value with them kept.
    text: str = ""
    verbatim: str = ""
    column: int = 0
    #: The slice of the file's text that it takes up.
    start: int = 0
    end: int = 0
    #: Whether it is written in brackets or braces.
    flow: bool = False
    children: list[YamlNode] = field(default_factory=list)
    #: The further lines that YAML joined to a bare scalar, only because they are indented beneath it.
    run_on: Sequence[str] = ()

    def scalar(self, what: str) -> str:
        if self.kind != "scalar":
            hint = "Give it a value." if self.kind == "null" else "Put quotes round text that holds a colon."
            raise bad(f"expected {what}, found {_FOUND[self.kind]}", hint, line=self.line)
        return self.text

    def items(self, what: str) -> list[YamlNode]:
        if self.kind not in ("list", "null"):
            hint = 'Begin each item with "- " on a line of its own, or put the items in [brackets].'
            raise bad(f"expected a list of {what}, found {_FOUND[self.kind]}", hint, line=self.line)
        return self.children

    def scalars(self, what: str) -> list[str]:
        """One value or a list of them."""
        return [self.text] if self.kind == "scalar" else [item.scalar(what) for item in self.items(what)]

    def pairs(self, what: str) -> Iterator[tuple[YamlNode, YamlNode]]:
        if self.kind not in ("mapping", "null"):
            hint = 'Write it as "key: value", with a space after the colon.'
            raise bad(f"expected {what} as keys and values, found {_FOUND[self.kind]}", hint, line=self.line)
        return zip(self.children[::2], self.children[1::2], strict=True)

    def fields(self, what: str, known: Collection[str], problems: Problems) -> Fields:
        """The values of a mapping with fixed keys. Unknown and repeated keys are noted as problems."""
        found = Fields()
        for key, value in self.pairs(what):
            name = keyword(key.text)
            if key.kind != "scalar":
                with problems.at(key.line):
                    key.scalar("a key")
            elif name not in known:
                problems.add(key.line, f"unknown key {quote(key.text)} in {what}", suggest(name, known))
            elif name in found:
                problems.add(key.line, f"the key {quote(key.text)} is repeated", "Merge the two, or remove one.")
            else:
                found[name] = value
        return found

    def get(self, name: str) -> YamlNode | None:
        pairs = self.pairs(name) if self.kind == "mapping" else ()
        return next((value for key, value in pairs if keyword(key.text) == name), None)


class Fields(dict[str, YamlNode]):
    """The values of a mapping, by key. One that is left out reads as empty."""

    def node(self, key: str) -> YamlNode:
        return self.get(key) or YamlNode("null", 0)

    def text(self, key: str, default: str = "") -> str:
        return self[key].scalar(f"a value for {key}") if key in self else default

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(self.node(key).scalars(f"a value for {key}"))


def is_json(text: str, file: str) -> bool:
    if file.lower().endswith(".json"):
        return True
    if re.match(r'\ufeff?\s*\{\s*"', text):
        with suppress(ValueError, RecursionError):
            json.loads(text.removeprefix("\ufeff"), parse_int=str, parse_float=str)
            return True
    return False


def compose(text: str, file: str) -> YamlNode:
    """The root of the one document in `text`."""
    check_text(text, file)
    tree = _Tree(text, file)
    body = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not body.isascii() and (hidden := re.search(_SEPARATOR_IN_COMMENT, body)) and not is_json(body, file):
        line, hint = body.count("\n", 0, hidden.start()) + 1, "Press Enter there, or take out what follows it."
        raise bad("a comment holds a line separator, and what follows it would not be read", hint, file, line)
    body = _made_plain(body)
    if body.strip():
        read = _read_json if is_json(body, file) else _read_yaml
        read(body, tree)
    if tree.root is None or tree.root.kind == "null":
        raise bad("the file is empty", "Check that it was saved.", file, terminal_hint=NEW_GAME_HINT)
    return tree.root


def _made_plain(text: str) -> str:
    """Undo a word processor's spaces and bullets, one character for one, so that lines and columns stay true."""
    return text if text.isascii() else re.sub(_FANCY_BULLET, r"\1- ", text.translate(_FANCY_SPACES))


class _Tree:
    """Builds nodes as they stream in, so that a limit is met before the rest of the file is read."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        first = 1 if text.startswith("\ufeff") else 0
        self.line_starts = [first, *(found.end() for found in re.finditer(r"\r\n?|\n", text)), len(text)]
        self.root: YamlNode | None = None
        self.unclosed: list[YamlNode] = []
        self.move_list: YamlNode | None = None
        self.nodes = self.moves = 0

    def offset(self, line: int, column: int) -> int:
        """The place in the text as it was saved. Both count from 0."""
        return self.line_starts[line] + column

    def add(self, node: YamlNode) -> None:
        self.nodes += 1
        if self.nodes > MOST_NODES:
            raise too_large(f"more than {MOST_NODES:,} values", self.file)
        if self.unclosed:
            parent = self.unclosed[-1]
            siblings = parent.children
            if parent is self.move_list:
                self.moves += 1
                if self.moves > MOST_MOVES:
                    raise too_many_moves(self.file, node.line)
            elif node.kind == "list" and len(siblings) % 2 and keyword(siblings[-1].text) == "moves":
                self.move_list = node
            siblings.append(node)
        elif self.root is None:
            self.root = node
        else:
            raise bad("the file holds several YAML documents", 'Keep one, and remove the "---".', self.file, node.line)
        if node.kind in ("list", "mapping"):
            self.unclosed.append(node)
            if len(self.unclosed) > MOST_LEVELS:
                raise _too_deep(self.file, node.line)


def _read_yaml(text: str, tree: _Tree) -> None:
    event: Any
    lines = text.split("\n")
    try:
        for event in iter(LOADER(text).get_event, None):
            end = tree.offset(event.end_mark.line, event.end_mark.column)
            if isinstance(event, yaml.CollectionEndEvent):
                node = tree.unclosed.pop()
                node.end = end if node.flow else node.children[-1].end
            elif isinstance(event, yaml.NodeEvent):
                tree.add(_yaml_node(event, end, lines, tree))
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text, tree.file) from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else None
        raise bad("the file holds a control character", "Save it as plain UTF-8 text.", tree.file, line) from None


def _yaml_node(event: Any, end: int, lines: Sequence[str], tree: _Tree) -> YamlNode:
    line, column = event.start_mark.line + 1, event.start_mark.column
    if event.anchor is not None:
        raise bad("YAML anchors and aliases are not allowed", "Write the value out in full.", tree.file, line)
    if event.tag is not None:
        raise bad("YAML tags are not allowed", 'Remove the "!", or put quotes round the text.', tree.file, line)
    start = tree.offset(line - 1, column)
    if isinstance(event, yaml.CollectionStartEvent):
        kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
        return YamlNode(kind, line, column=column, start=start, flow=bool(event.flow_style))
    kind = "null" if not event.style and event.value in ("", "~", "null") else "scalar"
    verbatim = event.value if tree.text.isascii() else _verbatim(tree.text[start:end], event.value)
    run_on = () if event.style else lines[line : event.end_mark.line + 1]
    return YamlNode(kind, line, event.value, verbatim, column, start, end, run_on=run_on)


def _verbatim(source: str, value: str) -> str:
    """A scalar's `value` with a word processor's spaces and bullets put back, from its `source` as saved."""
    if _made_plain(source) == source:
        return value
    source = re.sub(r"(?<=[\r\n])\s+", lambda indentation: _made_plain(indentation[0]), source)
    # While it is read again, each separator is hidden behind a character that the value does not hold.
    held = set(map(ord, value))
    unused = (code for code in range(0x10000, 0x110000) if code not in held)
    hidden = dict(zip(map(ord, _SEPARATORS), unused, strict=False))
    with suppress(yaml.YAMLError):
        value = yaml.load(f"key: {source.translate(hidden)}", LOADER)["key"]
    return value.translate({stand_in: separator for separator, stand_in in hidden.items()})


def _read_json(text: str, tree: _Tree) -> None:
    try:
        json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        if text.startswith("```", error.pos):
            raise _code_fence(tree.file, error.lineno) from None
        hint = "Check the commas and quotes. JSON allows no comments, and no comma before a closing bracket."
        raise bad(f"not valid JSON: {error.msg}", hint, tree.file, error.lineno) from None
    except RecursionError:
        pass  # The tree refuses the depth below, with its line.
    line, line_start, seen = 1, 0, 0
    for token in re.finditer(_JSON_TOKEN, text):
        if breaks := text.count("\n", seen, token.start()):
            line, line_start = line + breaks, text.rindex("\n", seen, token.start()) + 1
        seen, word, column = token.start(), token[0], token.start() - line_start
        start = tree.offset(line - 1, column)
        end = start + len(word)
        if word in "]}":
            tree.unclosed.pop().end = end
        elif word in "[{":
            tree.add(YamlNode("list" if word == "[" else "mapping", line, column=column, start=start, flow=True))
        else:
            value, verbatim = (json.loads(word), json.loads(tree.text[start:end])) if word[0] == '"' else (word, word)
            if "\\" in word and re.search(r"[\ud800-\udfff]", value):
                raise lone_surrogate_error(tree.file, line)
            tree.add(YamlNode("null" if word == "null" else "scalar", line, value, verbatim, column, start, end))


def _not_yaml(error: yaml.MarkedYAMLError, text: str, file: str) -> Exception:
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may meet a limit of its own first.
        return _too_deep(file, line)
    if re.match(r" *\t", lines[line - 1]):
        return bad("a tab is used to indent", "Indent with spaces.", file, line)
    if lines[line - 1].lstrip().startswith("* "):
        return bad('a list item begins with "*"', 'Begin each item with "- ".', file, line)
    if lines[line - 1].startswith("```"):
        return _code_fence(file, line)
    begun = error.context_mark.line + 1 if error.context_mark else line
    since = f", in what begins on line {begun}" if begun != line else ""
    hint = "Check the indentation and brackets, and put quotes round text that holds a colon."
    return bad(f"not valid YAML: {error.problem}{since}", hint, file, line)


def _code_fence(file: str, line: int) -> Exception:
    return bad("this is a Markdown code fence", "Remove the lines with the backticks.", file, line)


def _too_deep(file: str, line: int) -> Exception:
    return bad(f"nested more than {MOST_LEVELS} levels deep", "Check the brackets.", file, line)
