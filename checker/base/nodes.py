"""A value in a YAML or JSON file, untyped, with its line. The declared type decides what a scalar means."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from checker.base.spelling import keyword
from checker.errors import Problems, bad, quote, suggest


class YamlNode:
    """A scalar, a list or a mapping. A mapping's children alternate between key and value."""

    __slots__ = ("kind", "text", "children", "line", "column", "end", "flow", "run_on")

    def __init__(self, kind: str, line: int, text: str = "", column: int = 0, flow: bool = False) -> None:
        self.kind, self.line, self.text, self.column, self.flow = kind, line, text, column, flow
        self.children: list[YamlNode] = []
        #: Line and column just past the node's last character.
        self.end = (line, column)
        #: The further lines that YAML joined to a bare scalar, only because they are indented beneath it.
        self.run_on: Sequence[str] = ()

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
            with problems.at(key.line):
                name = keyword(key.scalar("a key"))
                if name not in known:
                    raise bad(f"unknown key {quote(key.text)} in {what}", suggest(name, known))
                if name in found:
                    raise bad(f"the key {quote(key.text)} is repeated", "Merge the two, or remove one.")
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


_FOUND = {"scalar": "a single value", "list": "a list", "mapping": "keys and values", "null": "nothing"}
