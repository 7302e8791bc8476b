"""Checks that a pack holds all that it should, and takes away only what it means to."""

from collections.abc import Iterator
from itertools import product

from checker.authoring.lint.source import Source
from checker.base.terms import Atom
from checker.errors import Problem
from checker.judging.referee import make_setting, referee_for
from checker.packs.charts import Chart
from checker.questions.charts import cells, shown, table_of


def missing_cells(source: Source) -> Iterator[Problem]:
    """Without its row of a chart, a turn would pass with nothing to play."""
    pack = source.pack
    for name, chart in pack.manifest.charts.items():
        if not chart.is_whole:
            continue
        referees = (referee_for(pack, make_setting(pack, each)) for each in pack.manifest.scenarios.values or [None])
        given = {cell[1 : len(chart.keys) + 1] for referee in referees for cell in cells(referee, chart, chart.pattern)}
        gaps: dict[tuple[str, int | None], list[Atom]] = {}
        for keys in product(*(domain.values for domain in chart.keys.values())):
            if keys not in given:
                table = table_of(pack.manifest, chart, (chart.predicate, *keys, *chart.pattern[len(keys) + 1 :]))
                rule = pack.by_id.get(table.id) if table else None
                gaps.setdefault((rule.file, 1) if rule else source.declaration("charts", name), []).append(keys)
        for (file, line), missing in gaps.items():
            message = f"the chart {name} has nothing for {_in_common(chart, missing)}"
            yield Problem(message, "Add the row or column. Write 0 where nothing is meant.", file, line)


def _in_common(chart: Chart, missing: list[Atom]) -> str:
    """Each key with its missing values, unless that is all of them."""
    named = []
    for (key, domain), column in zip(chart.keys.items(), zip(*missing, strict=True), strict=True):
        if len(values := dict.fromkeys(column)) < len(domain.values):
            said = ", ".join(shown(domain, each) for each in values)
            named.append(said if said.startswith(key) else f"{key} {said}")
    return "; ".join(named) or "any key"


def silent_replacements(source: Source) -> Iterator[Problem]:
    """A house rule that happens to take the id of one of the game's would switch that off unseen."""
    pack = source.pack
    for rule in (pack.by_id[each.id] for each in pack.displaced if each.id not in pack.meant_to_go):
        hint = f"If that is meant, add  replaces: [{rule.id}]  to pack.yaml. If not, give it another id."
        yield Problem(f"{rule.id} replaces a rule of the game", hint, rule.file, rule.line)
