"""How a pack lays out its record sheets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from checker.base.nodes import Node
from checker.errors import Problems, bad, quote, suggest
from checker.packs.vocabulary import YES_NO, Fact, Names, Numbers

TIME_AXES = ("turns", "years")


class Shown(NamedTuple):
    """One thing in a cell: a fact's value, or a mark where a yes/no fact holds."""

    fact: str
    signed: bool
    mark: str


class Line(NamedTuple):
    """A row or column, or a run of them over a type or over time."""

    label: str
    over: str
    ahead: int
    show: tuple[Shown, ...]
    #: The rules whose parts of the sheet's figure this row adds up.
    rules: tuple[str, ...]
    total: bool
    line: int


class Layout(NamedTuple):
    id: str
    title: str
    legend: str
    parts: str
    rows: tuple[Line, ...]
    columns: tuple[Line, ...]


def read_layout(
    name: str, node: Node, types: Mapping[str, Names], facts: Mapping[str, Fact], problems: Problems
) -> Layout:
    def text(fields: Mapping[str, Node], key: str) -> str:
        return fields[key].scalar(key) if key in fields else ""

    def shown(item: Node) -> Shown:
        fields = item.fields("a cell", ("fact", "as", "mark"), problems)
        check_path(text(fields, "fact"), facts, item.line)
        return Shown(text(fields, "fact"), text(fields, "as") == "signed", text(fields, "mark"))

    def line(item: Node, axes: tuple[str, ...]) -> Line:
        fields = item.fields("a row or column", ("label", "over", "ahead", "show", "rules", "total"), problems)
        over = text(fields, "over")
        if over and over not in types and over not in axes:
            raise bad(f"cannot run over {quote(over)}", suggest(over, [*types, *axes]), line=item.line)
        return Line(
            text(fields, "label"),
            over,
            Numbers(0, 20).read(text(fields, "ahead") or "0"),
            tuple(map(shown, fields["show"].items("facts"))) if "show" in fields else (),
            tuple(fields["rules"].scalars("a rule id")) if "rules" in fields else (),
            YES_NO.read(text(fields, "total") or "no") == "yes",
            item.line,
        )

    fields = node.fields("a sheet", ("title", "legend", "parts", "rows", "columns"), problems)
    if "rows" not in fields or "columns" not in fields:
        raise bad(f"the sheet {quote(name)} needs rows and columns", "Give it both.")
    if "parts" in fields:
        check_path(text(fields, "parts"), facts, fields["parts"].line)
    rows = tuple(line(item, ()) for item in fields["rows"].items("rows"))
    columns = tuple(line(item, TIME_AXES) for item in fields["columns"].items("columns"))
    return Layout(name, text(fields, "title") or name, text(fields, "legend"), text(fields, "parts"), rows, columns)


def check_path(path: str, facts: Mapping[str, Fact], line: int) -> None:
    name, *keys = path.split(".")
    if name not in facts:
        raise bad(f"unknown fact {quote(name)}", suggest(name, facts), line=line)
    if len(keys) != len(facts[name].keys):
        raise bad(f"{name} takes {len(facts[name].keys)} keys", "Give a name, $row, $column or * for each.", line=line)
    for key, names in zip(keys, facts[name].keys, strict=True):
        if key not in ("$row", "$column", "*") and key not in names.shown.values():
            raise bad(f"unknown {names.id} {quote(key)}", suggest(key, names.shown.values()), line=line)
