"""What a pack's charts hold, and which files fill them in."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.base.yaml_nodes import YamlNode, one_of
from checker.errors import Problems, bad, quote, suggest
from checker.packs.grammar import GAP
from checker.packs.vocabulary import Domain, Fact, is_yes


class Chart(NamedTuple):
    """Each cell is an atom: the predicate, its keys, then what the cell holds."""

    predicate: str
    keys: Mapping[str, Domain]
    cell: Mapping[str, Domain]
    #: A sentence for one cell, and other words by which a question may mean the chart.
    say: str = ""
    words: tuple[str, ...] = ()
    #: Whether its cells are the values of a reported fact, which hold until the table reports others.
    is_fact: bool = False
    #: Whether every cell must be given.
    is_whole: bool = False
    #: By key, another word for it in a table's corner.
    roles: Mapping[str, str] = {}

    @property
    def fields(self) -> Mapping[str, Domain]:
        return {**self.keys, **self.cell}

    @property
    def pattern(self) -> Atom:
        return (self.predicate, *[ANY] * len(self.fields))


class ChartFile(NamedTuple):
    """One file's worth of a chart. The rest of the engine treats it as a rule."""

    id: str
    chart: Chart
    file: str
    cite: str
    text: str
    reading: str
    #: The keys that are the same for all of its cells. The others run down its rows and along its columns.
    fixed: Mapping[str, Term]
    line: int
    #: The key that runs down its rows, where the file alone cannot tell.
    rows: str | None = None


def read_chart(name: str, node: YamlNode, domains: Mapping[str, Domain], problems: Problems) -> Chart:
    fields = node.fields("a chart", ("predicate", "keys", "cell", "say", "words", "whole"), problems)
    if not {"keys", "cell", "say"} <= fields.keys():
        raise bad(f"the chart {name} needs keys, a cell and a sentence", "Give it keys, cell and say.")

    def typed(section: YamlNode) -> dict[str, Domain]:
        pairs = section.pairs("names and their types")
        return {key.text: domains[one_of(kind, domains, "type")] for key, kind in pairs}

    predicate, is_whole = fields.text("predicate", name), is_yes(fields, "whole")
    keys, cell = typed(fields["keys"]), typed(fields["cell"])
    chart = Chart(predicate, keys, cell, fields.text("say"), fields.texts("words"), is_whole=is_whole)
    for gap in (gap for gap in GAP.findall(chart.say) if gap not in chart.fields):
        raise bad(f"{quote(gap)} is no part of the chart {name}", suggest(gap, chart.fields), line=fields["say"].line)
    if not (keys and cell and predicate.isascii() and predicate.isidentifier() and predicate.islower()):
        raise bad(f"the chart {name} has no key, no cell or no usable predicate", "See the charts of a built-in game.")
    return chart


def _chart_of(family: Fact, table: YamlNode) -> Chart:
    """A table knows a fact's key by its number, as in "power1", so it outlasts a widening of that key's type."""
    written = [key.text for key, _ in table.pairs("a table")] + [(table.get("rows") or table).text]
    numbered = {word[-1]: word for word in written if re.fullmatch(r"[a-z_]+\d", word)}
    keys = {numbered.get(str(at), f"{names.id}{at}"): names for at, names in enumerate(family.keys, 1)}
    roles = dict(zip(keys, family.roles, strict=False))
    return Chart(family.name, keys, {"value": family.value}, is_fact=True, roles=roles)


def read_table(name: str, node: YamlNode, sources: Mapping[str, Chart | Fact], problems: Problems) -> ChartFile:
    named = node.get("chart")
    if named is None or named.text not in sources:
        raise bad(f"the table {name} names no chart of this game", suggest(named.text if named else "", sources))
    source = sources[named.text]
    chart = _chart_of(source, node) if isinstance(source, Fact) else source
    fields = node.fields("a table", ("chart", "file", "cite", "text", "reading", "rows", *chart.keys), problems)
    if not fields.text("file") or not fields.text("cite"):
        raise bad(f"the table {name} needs a file and a citation", "Give it  file: NAME.csv  and  cite: its source")
    fixed = {key: domain.read(fields[key].scalar(key)) for key, domain in chart.keys.items() if key in fields}
    if not 0 < len(chart.keys) - len(fixed) <= 2:
        raise bad(f"the table {name} must leave one or two keys open", f"Its keys are {', '.join(chart.keys)}.")
    rows, free = fields.text("rows") or None, chart.keys.keys() - fixed.keys()
    if rows is not None and rows not in free:
        raise bad(f"{quote(rows)} is no open key of the table {name}", suggest(rows, free), line=fields["rows"].line)
    file, cite, text, reading = map(fields.text, ("file", "cite", "text", "reading"))
    text = text or f"{name.replace('_', ' ').capitalize()}."
    return ChartFile(name, chart, file, cite, text, reading, fixed, node.line, rows)
