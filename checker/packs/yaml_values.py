"""Reads and joins the values in a pack's YAML files."""

from collections.abc import Collection

from checker.base.yaml_nodes import YamlNode
from checker.errors import bad, quote, suggest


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
