"""The encoded rules and their charts, to browse and search."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from checker.base.spelling import words
from checker.base.terms import Atom, Term, fits
from checker.judging.referee import Referee, make_setting, referee_for
from checker.judging.results import Document, JsonFields, private, sparse
from checker.judging.wording import ruling_names
from checker.language.frames import frames_of
from checker.language.lexicon import stem
from checker.packs.charts import Chart, ChartFile
from checker.packs.pack import Manifest, Pack
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import Calendar, Domain, Numbers
from checker.solving.position import Position

RULE_NUMBER = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?)([A-Za-z]?)(?:-([A-Za-z]|\d+(?:\.\d+)?))?(?!\w)")
_NOTE, _NOTES = re.compile(r"(?i)\bnotes? (\d+)"), re.compile(r"notes? ([\d, and]+)")
_STOP_WORDS = ("rul", "a", "of", "on", "in", "for", "to", "and", "about", "with")


class RuleEntry(JsonFields):
    rule: str
    cite: str
    text: str
    reading: str | None
    rulings: tuple[str, ...]
    #: The file within the pack.
    file: str
    line: int


class RulingEntry(JsonFields):
    name: str
    #: The first is the default.
    values: tuple[str, ...]
    about: str


class Rulebook(Document):
    game: str
    title: str
    sources: str
    words: str
    rules: tuple[RuleEntry, ...]
    rulings: tuple[RulingEntry, ...]
    not_checked: tuple[str, ...]
    #: The game's rules that house rules replace or switch off.
    house_rules: tuple[str, ...] = sparse(())
    #: The cells of those rules that are tables.
    charts: tuple[Grid, ...] = sparse(())


def excerpt(pack: Pack, rules: Iterable[Rule], topic: str) -> Rulebook:
    manifest, entries = pack.manifest, tuple(map(_entry, rules))
    charts = grids(pack, [each.rule for each in entries])
    return Rulebook(pack.name, manifest.title, manifest.sources, topic, entries, (), (), charts=charts)


def rulebook(pack: Pack, search: str = "") -> Rulebook:
    """The rules, rulings and omissions that hold all the words searched for, and cite all the numbers."""
    manifest = pack.manifest
    notes, rest = set(_NOTE.findall(search[:200])), _NOTE.sub("", search[:200])
    numbers, wanted = RULE_NUMBER.findall(rest), list(_wanted_by(manifest, RULE_NUMBER.sub(" ", rest)))

    def finds(text: str, cite: str, *code: str) -> bool:
        whole = " ".join([text, *code])
        held = set(map(stem, words(f"{whole} {whole.replace('-', '')}")))
        cited = _NOTES.sub("", f"{cite} {' '.join(re.findall(r'[0-9]+[.][0-9]+[A-Z]?', text))}")
        has_notes = notes.issubset(re.findall(r"\d+", " ".join(_NOTES.findall(cite))))
        has_numbers = all(cites(cited, number, letter.upper()) for number, letter, _ in numbers)
        return has_notes and has_numbers and all(any(stems <= held for stems in term) for term in wanted)

    def finds_rule(rule: Rule) -> bool:
        code = (f"{each.head_text} {each.occasion or ''}" for each in rule.statements if wanted)
        return finds(f"{rule.cite} {rule.text} {rule.reading}", rule.cite, rule.id, *code)

    found = excerpt(pack, filter(finds_rule, pack.rules), search.strip())
    named = {name for rule in found.rules for name in rule.rulings}
    rulings = tuple(
        RulingEntry(name, tuple(ruling.values.shown.values()), ruling.about)
        for name, ruling in manifest.rulings.items()
        if name in named or finds(ruling.about, ruling.about, name)
    )
    not_checked = tuple(text for text, _ in manifest.not_checked if finds(text, text))
    gone = tuple(line for line in pack.departures if finds(line, line))
    return replace(found, rulings=rulings, not_checked=not_checked, house_rules=gone)


def cites(text: str, number: str, letter: str) -> bool:
    """Whether the text cites that rule, a part of it, or a range that holds it."""
    for cited, first, last in RULE_NUMBER.findall(text):
        if last[:1].isdigit() and float(cited) <= float(number) < float(last) + 0.1 and "." in number:
            return True
        within = cited == number or not letter and cited.startswith(number if "." in number else f"{number}.")
        if within and (not letter or first and first <= letter <= (last or first)):
            return True
    return False


def _entry(rule: Rule) -> RuleEntry:
    rulings = tuple(ruling_names(rule))
    return RuleEntry(rule.id, rule.citation, rule.text, rule.reading or None, rulings, Path(rule.file).name, rule.line)


def _wanted_by(manifest: Manifest, search: str) -> Iterator[list[set[str]]]:
    """For each word or name that is searched for, the sets of stems of which a text must hold one."""
    said, spellings = words(search), frames_of(manifest).lexicon.spellings
    while said:
        length = max((at for at in range(1, len(said) + 1) if said[:at] in spellings), default=0)
        if meant := spellings.get(said[:length]):
            yield [set(map(stem, each)) for each, names in spellings.items() if names.keys() & meant]
        elif said[0].isalnum() and stem(said[0]) not in _STOP_WORDS:
            yield [{stem(said[0])}]
        said = said[length or 1 :]


Place: TypeAlias = tuple[int, int]


class Grid(JsonFields):
    """One table of a chart, or of figures. Each row begins with its heading."""

    rule: str
    cite: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    #: By row and column: the chart's own cells, and whether they hold amounts that can be added up.
    cells: tuple[tuple[Place, Atom], ...] = private(())
    is_summed: bool = private(False)
    #: The cells to mark; and for others, the fact and the turn that `why` would explain.
    marked: frozenset[Place] = private(frozenset())
    links: tuple[tuple[Place, tuple[str, str]], ...] = private(())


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
    contents: dict[tuple[Term, ...], Atom] = {}
    for cell in cells(referee, chart, _pattern(table)):
        values = dict(zip(chart.fields, cell[1:], strict=True))
        contents[tuple(values[key] for key in free)] = cell
    down = [each for each in chart.keys[free[0]].values if any(keys[0] == each for keys in contents)]
    across: list[tuple[Term, ...]] = [(each,) for each in chart.keys[free[1]].values] if free[1:] else [()]

    def heading(key: str, value: Term) -> str:
        text = shown(chart.keys[key], value)
        return f"{key} {text}" if text.isdigit() else text

    columns = [heading(free[1], *each) if each else " ".join(chart.cell) for each in across]
    rows, placed = [[heading(free[0], row), *[""] * len(across)] for row in down], {}
    for (row, *column), cell in contents.items():
        place = down.index(row), 1 + across.index(tuple(column))
        rows[place[0]][place[1]] = " ".join(map(shown, chart.cell.values(), cell[1 + len(chart.keys) :]))
        placed[place] = cell
    is_summed = not chart.is_fact and isinstance([*chart.cell.values()][-1], Numbers)
    return Grid(table.id, table.cite, ("", *columns), tuple(map(tuple, rows)), tuple(placed.items()), is_summed)
