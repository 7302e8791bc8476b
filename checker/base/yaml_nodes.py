"""A YAML or JSON file as untyped nodes, each with its line. The declared type decides what a scalar means."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import yaml

from checker.base.spelling import keyword
from checker.base.text_files import check_text, too_large
from checker.errors import BadInput, Problems, bad, quote, suggest

T = TypeVar("T")
NEW_GAME_HINT = "`casus new` writes a game file."
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_LEVELS, _MOST_NODES = 32, 250_000
_FOUND = {"scalar": "a single value", "list": "a list", "mapping": "keys and values", "null": "nothing"}
#: The kind of node for a JSON token that is no scalar. An "end" only closes a list or a mapping.
_TOKEN_KINDS = {"[": "list", "{": "mapping", "]": "end", "}": "end", "null": "null"}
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
    #: A scalar's value, with a word processor's spaces and bullets made plain.
    text: str = ""
    #: The slice that it takes up in the file's text, not counting a byte-order mark; and for a scalar, what is there.
    start: int = 0
    end: int = 0
    source: str = ""
    #: Whether it is written in brackets or braces.
    flow: bool = False
    children: list[YamlNode] = field(default_factory=list)

    def run_on(self) -> list[str]:
        """The further lines that YAML joined to a bare scalar, only because they are indented beneath it."""
        return [] if self.source.startswith(("'", '"', "|", ">")) else _made_plain(self.source).split("\n")[1:]

    def verbatim(self) -> str:
        """A scalar's value with a word processor's spaces and bullets kept."""
        if _made_plain(self.source) == self.source:
            return self.text
        with suppress(ValueError):
            return str(json.loads(self.source))
        source = re.sub(r"(?<=[\r\n])\s+", lambda indentation: _made_plain(indentation[0]), self.source)
        # While it is read again, each separator is hidden behind a character that the value does not hold.
        held = set(map(ord, self.text))
        unused = (code for code in range(0x10000, 0x110000) if code not in held)
        hidden = dict(zip(map(ord, _SEPARATORS), unused, strict=False))
        with suppress(yaml.YAMLError):
            value: str = yaml.load(f"key: {source.translate(hidden)}", LOADER)["key"]
            return value.translate({stand_in: separator for separator, stand_in in hidden.items()})
        return self.text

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
            name = key.text if key.text in known else keyword(key.text)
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
        return tuple(self[key].scalars(f"a value for {key}")) if key in self else ()

    def read(self, key: str, reader: Callable[[YamlNode], T], problems: Problems) -> T | None:
        """What the reader makes of a value. It is None if there is none, or if it is bad, which is noted."""
        if key in self and self[key].kind != "null":
            with problems.at(self[key].line):
                return reader(self[key])
        return None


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
    text = re.sub(r"\r(?!\n)", "\n", text.lstrip("\ufeff"))
    if not text.isascii() and (hidden := re.search(_SEPARATOR_IN_COMMENT, text)) and not is_json(text, file):
        line, hint = text.count("\n", 0, hidden.start()) + 1, "Press Enter there, or take out what follows it."
        raise bad("a comment holds a line separator, and what follows it would not be read", hint, file, line)
    plain = _made_plain(text)
    read = _json_nodes if is_json(plain, file) else _yaml_nodes
    root = _tree(read(plain, file), text, file) if plain.strip() else None
    if root is None or root.kind == "null":
        raise bad("the file is empty", "Check that it was saved.", file, terminal_hint=NEW_GAME_HINT)
    return root


def _made_plain(text: str) -> str:
    """Undo a word processor's spaces and bullets, one character for one, so that lines and offsets stay true."""
    return text if text.isascii() else re.sub(_FANCY_BULLET, r"\1- ", text.translate(_FANCY_SPACES))


def _tree(nodes: Iterable[YamlNode], text: str, file: str) -> YamlNode | None:
    """Nests the nodes as they stream in, so that a limit is met before the rest of the file is read."""
    documents, count = YamlNode("list", 0), 0
    unclosed = [documents]
    for node in nodes:
        parent = unclosed[-1]
        if node.kind == "end":
            unclosed.pop().end = node.end if parent.flow else parent.children[-1].end
            continue
        if (count := count + 1) > _MOST_NODES:
            raise too_large(f"more than {_MOST_NODES:,} values", file)
        if parent is documents and documents.children:
            raise bad("the file holds several YAML documents", 'Keep one, and remove the "---".', file, node.line)
        parent.children.append(node)
        if node.kind in ("scalar", "null"):
            node.source = text[node.start : node.end]
        elif len(unclosed) > _MOST_LEVELS:
            raise _too_deep(file, node.line)
        else:
            unclosed.append(node)
    return next(iter(documents.children), None)


def _yaml_nodes(text: str, file: str) -> Iterator[YamlNode]:
    event: Any
    try:
        for event in iter(LOADER(text).get_event, None):
            line, start, end = event.start_mark.line + 1, event.start_mark.index, event.end_mark.index
            if isinstance(event, yaml.CollectionEndEvent):
                yield YamlNode("end", line, "", start, end)
            elif not isinstance(event, yaml.NodeEvent):
                continue
            elif event.anchor is not None:
                raise bad("YAML anchors and aliases are not allowed", "Write the value out in full.", file, line)
            elif getattr(event, "tag", None) is not None:
                raise bad("YAML tags are not allowed", 'Remove the "!", or put quotes round the text.', file, line)
            elif isinstance(event, yaml.CollectionStartEvent):
                kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
                yield YamlNode(kind, line, "", start, flow=bool(event.flow_style))
            elif isinstance(event, yaml.ScalarEvent):
                is_null = not event.style and event.value in ("", "~", "null")
                yield YamlNode("null" if is_null else "scalar", line, event.value, start, end)
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text, file) from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        odd_line = text.count("\n", 0, odd.start()) + 1 if odd else None
        raise bad("the file holds a control character", "Save it as plain UTF-8 text.", file, odd_line) from None


def _json_nodes(text: str, file: str) -> Iterator[YamlNode]:
    try:
        with suppress(RecursionError):  # The tree refuses the depth, with its line.
            json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        if text.startswith("```", error.pos):
            raise _code_fence(file, error.lineno) from None
        hint = "Check the commas and quotes. JSON allows no comments, and no comma before a closing bracket."
        raise bad(f"not valid JSON: {error.msg}", hint, file, error.lineno) from None
    line, seen = 1, 0
    for token in re.finditer(_JSON_TOKEN, text):
        line, seen, word = line + text.count("\n", seen, token.start()), token.start(), token[0]
        value = json.loads(word) if word[0] == '"' else word.strip("[]{}")
        check_text(value, file, line)
        yield YamlNode(_TOKEN_KINDS.get(word, "scalar"), line, value, seen, token.end(), flow=word in "[{")


def _not_yaml(error: yaml.MarkedYAMLError, text: str, file: str) -> BadInput:
    lines = text.rstrip("\r\n").split("\n")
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


def _code_fence(file: str, line: int) -> BadInput:
    return bad("this is a Markdown code fence", "Remove the lines with the backticks.", file, line)


def _too_deep(file: str, line: int) -> BadInput:
    return bad(f"nested more than {_MOST_LEVELS} levels deep", "Check the brackets.", file, line)


def as_list(node: YamlNode) -> list[YamlNode]:
    return [node] if node.kind == "scalar" else node.items("entries")


def one_of(node: YamlNode, choices: Collection[str], what: str) -> str:
    if node.scalar(f"a {what}") not in choices:
        raise bad(f"unknown {what} {quote(node.text)}", suggest(node.text, choices), line=node.line)
    return node.text


def merged(base: YamlNode, added: YamlNode, joined_kinds: Collection[str]) -> YamlNode:
    """Two lists or two mappings as one. An added entry replaces its namesake, unless that is of a kind to be joined."""
    if base.kind == "null" or base is added:
        return added
    if base.kind != "mapping":
        return YamlNode("list", added.line, children=[*as_list(base), *as_list(added)])
    entries = list(base.pairs("a section"))
    places = {key.text: at for at, (key, _) in reversed(list(enumerate(entries)))}
    for key, value in added.pairs("a section"):
        # A key that comes twice is kept twice, for the manifest's reader to refuse.
        if (at := places.pop(key.text, None)) is None:
            entries.append((key, value))
            continue
        old_key, old = entries[at]
        if old.kind in joined_kinds:
            entries[at] = (old_key if old.kind == "mapping" else key), merged(old, value, joined_kinds)
        else:
            entries[at] = key, value
    return YamlNode("mapping", base.line, children=[each for entry in entries for each in entry])
