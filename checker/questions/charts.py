"""A pack's charts, with the cells that its rules hold."""

from collections.abc import Sequence

from checker.base.terms import Atom, Term, fits
from checker.judging.referee import Referee, make_setting, referee_for
from checker.judging.results import JsonFields
from checker.packs.charts import Chart, ChartFile
from checker.packs.pack import Manifest, Pack
from checker.packs.vocabulary import Calendar, Domain
from checker.solving.position import Position


class Grid(JsonFields):
    """One table of a chart. Each row begins with its heading."""

    rule: str
    cite: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def cells(referee: Referee, chart: Chart, pattern: Atom) -> list[Atom]:
    """A chart's cells that fit a pattern, in the order of their keys."""
    if chart.is_fact:
        held = [(*fact, preset.value) for fact, preset in referee.pack.presets.items()]
    else:
        held = list(referee.ask(Position(referee.manifest.calendar.opening, {}), (chart.pattern,)))
    domains = chart.fields.values()

    def place(atom: Atom) -> list[int]:
        return [each.values.index(key) if each.holds(key) else 0 for each, key in zip(domains, atom[1:], strict=True)]

    return sorted((atom for atom in held if fits(atom, pattern)), key=place)


def shown(domain: Domain, value: Term) -> str:
    return domain.phrase(value) if isinstance(domain, Calendar) and isinstance(value, int) else str(domain.show(value))


def sentence(manifest: Manifest, chart: Chart, cell: Atom) -> str:
    said = {name: shown(domain, value) for (name, domain), value in zip(chart.fields.items(), cell[1:], strict=True)}
    return manifest.fact_words.grammar.filled(chart.say, said)


def table_of(manifest: Manifest, chart: Chart, cell: Atom) -> ChartFile | None:
    return next((each for each in manifest.tables if each.chart == chart and fits(cell, _pattern(each))), None)


def grids(pack: Pack, rule_ids: Sequence[str]) -> tuple[Grid, ...]:
    tables = [table for table in pack.manifest.tables if table.id in rule_ids]
    return tuple(_grid(referee_for(pack, make_setting(pack, table.fixed.get("scenario"))), table) for table in tables)


def _pattern(table: ChartFile) -> Atom:
    fields = zip(table.chart.fields, table.chart.pattern[1:], strict=True)
    return (table.chart.predicate, *(table.fixed.get(name, anything) for name, anything in fields))


def _grid(referee: Referee, table: ChartFile) -> Grid:
    """One table as a grid. The key with more values runs down the rows, so that the table fits a phone."""
    chart = table.chart
    free = sorted((key for key in chart.keys if key not in table.fixed), key=lambda key: -len(chart.keys[key].values))
    contents: dict[tuple[Term, ...], str] = {}
    for cell in cells(referee, chart, _pattern(table)):
        values = dict(zip(chart.fields, cell[1:], strict=True))
        text = " ".join(shown(domain, values[key]) for key, domain in chart.cell.items())
        contents[tuple(values[key] for key in free)] = text
    down = [each for each in chart.keys[free[0]].values if any(keys[0] == each for keys in contents)]
    across = [(each,) for each in chart.keys[free[1]].values] if free[1:] else [()]

    def heading(key: str, value: Term) -> str:
        text = shown(chart.keys[key], value)
        return f"{key} {text}" if text.isdigit() else text

    columns = [heading(free[1], *each) if each else " ".join(chart.cell) for each in across]
    rows = ((heading(free[0], row), *(contents.get((row, *column), "") for column in across)) for row in down)
    return Grid(table.id, table.cite, ("", *columns), tuple(rows))
