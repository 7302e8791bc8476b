"""How a pack lays out its record sheets and its board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from checker.base.terms import Term
from checker.base.yaml_nodes import YamlNode
from checker.errors import Problems, bad, quote, suggest
from checker.packs.vocabulary import Fact, Names, Numbers, is_yes

TIME_AXES = ("turns", "years")
_STAND_INS = ("$row", "$column", "*")
_LINE_KEYS = ("label", "over", "ahead", "show", "rules", "total", "marks")


class Shown(NamedTuple):
    """One thing in a cell: a fact's value, or a mark where a yes/no fact holds."""

    fact: str
    signed: bool
    mark: str


class RowOrColumn(NamedTuple):
    """A row or column, or a run of them over a type or over time."""

    label: str
    over: str
    ahead: int
    show: tuple[Shown, ...]
    #: The rules whose parts of the sheet's figure this row adds up.
    rules: tuple[str, ...]
    total: bool
    line: int
    #: The figures whose levels it marks, in the turns in which they are reached.
    marks: tuple[str, ...] = ()


class Layout(NamedTuple):
    id: str
    title: str
    legend: str
    parts: str
    rows: tuple[RowOrColumn, ...]
    columns: tuple[RowOrColumn, ...]


def read_layout(
    name: str, node: YamlNode, types: Mapping[str, Names], facts: Mapping[str, Fact], problems: Problems
) -> Layout:
    def row_or_column(item: YamlNode) -> RowOrColumn:
        fields = item.fields("a row or column", _LINE_KEYS, problems)
        over = fields.text("over")
        if over and over not in types and over not in TIME_AXES:
            raise bad(f"cannot run over {quote(over)}", suggest(over, [*types, *TIME_AXES]), line=item.line)
        for path in fields.texts("marks"):
            check_path(path, facts, item.line)
        return RowOrColumn(
            fields.text("label"),
            over,
            Numbers(0, 20).read(fields.text("ahead") or "0"),
            tuple(read_shown(each, facts, problems) for each in fields.node("show").items("facts")),
            fields.texts("rules"),
            is_yes(fields, "total"),
            item.line,
            fields.texts("marks"),
        )

    fields = node.fields("a sheet", ("title", "legend", "parts", "rows", "columns"), problems)
    if "rows" not in fields or "columns" not in fields:
        raise bad(f"the sheet {quote(name)} needs rows and columns", "Give it both.")
    if "parts" in fields:
        check_path(fields.text("parts"), facts, fields["parts"].line)
    rows, columns = (tuple(map(row_or_column, fields[key].items(key))) for key in ("rows", "columns"))
    if all(any(each.over in TIME_AXES for each in lines) for lines in (rows, columns)):
        raise bad(f"the sheet {quote(name)} runs over time both ways", "Keep the turns to its rows or its columns.")
    return Layout(name, fields.text("title") or name, fields.text("legend"), fields.text("parts"), rows, columns)


def check_path(path: str, facts: Mapping[str, Fact], line: int, stand_ins: Sequence[str] = _STAND_INS) -> None:
    name, *keys = path.split(".")
    if name not in facts:
        raise bad(f"unknown fact {quote(name)}", suggest(name, facts), line=line)
    if len(keys) != len(facts[name].keys):
        hint = f"For each, give a name or one of: {', '.join(stand_ins)}."
        raise bad(f"{name} takes {len(facts[name].keys)} keys", hint, line=line)
    for key, names in zip(keys, facts[name].keys, strict=True):
        if key not in stand_ins and key not in names.shown.values():
            raise bad(f"unknown {names.id} {quote(key)}", suggest(key, names.shown.values()), line=line)


class Board(NamedTuple):
    #: Each place's name, with its column and row on a grid.
    places: Mapping[str, tuple[int, int]]
    #: What a place shows: paths in which $row is the place and * any key.
    show: tuple[Shown, ...]
    #: What its marks and numbers mean.
    key: str = ""


def read_board(node: YamlNode, names: Mapping[Term, str], facts: Mapping[str, Fact], problems: Problems) -> Board:
    fields = node.fields("the board", ("places", "show", "key"), problems)
    if "places" not in fields or "show" not in fields:
        raise bad("the board needs places, and what to show in them", "Give it both.", line=node.line)
    places = {}
    for name, at in fields["places"].pairs("places"):
        with problems.at(name.line):
            if name.text not in names.values() or len(at.scalars("a number")) != 2:
                hint = "Write  NAME: [column, row]  for a declared name."
                raise bad(f"{quote(name.text)} is no place on a grid", hint)
            column, row = map(Numbers(0, 40).read, at.scalars("a number"))
            places[name.text] = column, row
    show = tuple(read_shown(item, facts, problems) for item in fields["show"].items("facts"))
    return Board(places, show, fields.text("key"))


def read_shown(
    item: YamlNode, facts: Mapping[str, Fact], problems: Problems, stand_ins: Sequence[str] = _STAND_INS
) -> Shown:
    fields = item.fields("a cell", ("fact", "as", "mark"), problems)
    fact, style, mark = map(fields.text, ("fact", "as", "mark"))
    check_path(fact, facts, item.line, stand_ins)
    return Shown(fact, style == "signed", mark)
