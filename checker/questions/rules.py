"""The encoded rules and their charts, to browse and search. `ask` looks through the same library of passages."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import log
from pathlib import Path
from typing import NamedTuple

from checker.base.spelling import words
from checker.base.terms import Atom, Term, fits
from checker.judging.referee import Referee, make_setting, referee_for
from checker.judging.results import Document, JsonFields, sparse
from checker.judging.wording import ruling_names
from checker.language.lexicon import NUMBERS, stem
from checker.packs.charts import Chart, ChartFile
from checker.packs.pack import Manifest, Pack, subject_of
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import Calendar, Domain
from checker.solving.position import Position

RULE_NUMBER = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?)([A-Za-z]?)(?:-([A-Za-z]|\d+(?:\.\d+)?))?(?!\w)")
_NOTE, _NOTES = re.compile(r"(?i)\bnotes? (\d+)"), re.compile(r"notes? ([\d, and]+)")
#: Rules with these heads serve the record's bookkeeping, and answer no question unless they have an index.
_BOOKKEEPING = ("broken", "oddity", "acknowledged", "waits_for", "may_report", "reminder")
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


class Passage(NamedTuple):
    text: str
    cite: str
    #: "rule", "term", "ruling", "outline" or "not checked".
    sort: str
    #: Words by which it may be found, though it does not print them.
    keywords: str = ""
    rule: Rule | None = None


class Library:
    def __init__(self, pack: Pack) -> None:
        self.manifest = pack.manifest
        self.passages = list(_passages(pack))
        self._names = _spellings(pack.manifest)
        self.keys = [self.keys_in(f"{each.text} {each.keywords}") for each in self.passages]
        #: For each passage, the keys of its citation, its moves and its figures, which it is not itself about.
        self.beside = [self.keys_in(" ".join(_context(pack, each))) for each in self.passages]
        self._counts = Counter(key for keys in self.keys for key in keys)

    def keys_in(self, text: str) -> frozenset[str]:
        """A text's search keys: the root of each word, and "=" with the term for each name."""
        said = re.findall(r"[a-z]+|\d+", re.sub(r"\b(pre|re|co)-", r"\1", text.casefold()).replace("u.s.", "usa "))
        pairs = zip(said, said[1:], strict=False)
        named = (name for each in (*said, *map(" ".join, pairs)) for name in self._names.get(each, ()))
        return frozenset((*(root(str(NUMBERS.get(word, word))) for word in said), *named))

    def wanted_by(self, search: str) -> Iterator[list[set[str]]]:
        """For each word or name that is searched for, the sets of stems of which a text must hold one."""
        said = words(search)
        while said:
            length = max((at for at in range(1, len(said) + 1) if " ".join(said[:at]) in self._names), default=0)
            if meant := self._names.get(" ".join(said[:length])):
                yield [set(map(stem, each.split())) for each, names in self._names.items() if names & meant]
            elif said[0].isalnum() and stem(said[0]) not in _STOP_WORDS:
                yield [{stem(said[0])}]
            said = said[length or 1 :]

    def knows(self, key: str) -> bool:
        return key in self._counts

    def rarity(self, key: str) -> float:
        """How rare a key is: from near 0 if every passage has it, to 1 if only one does."""
        return 1 - log(max(self._counts[key], 1)) / log(len(self.passages) + 1)


def excerpt(pack: Pack, rules: Iterable[Rule], topic: str) -> Rulebook:
    manifest, entries = pack.manifest, tuple(map(_entry, rules))
    charts = grids(pack, [each.rule for each in entries])
    return Rulebook(pack.name, manifest.title, manifest.sources, topic, entries, (), (), charts=charts)


def rulebook(pack: Pack, search: str = "") -> Rulebook:
    """The rules, rulings and omissions that hold all the words searched for, and cite all the numbers."""
    manifest = pack.manifest
    notes, rest = set(_NOTE.findall(search[:200])), _NOTE.sub("", search[:200])
    numbers, wanted = RULE_NUMBER.findall(rest), list(library_of(pack).wanted_by(RULE_NUMBER.sub(" ", rest)))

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


def root(word: str) -> str:
    """A word's first letters, by which "attack" and "attacker" find each other."""
    return stem(word)[:6]


@lru_cache(maxsize=16)
def library_of(pack: Pack) -> Library:
    return Library(pack)


def _entry(rule: Rule) -> RuleEntry:
    rulings = tuple(ruling_names(rule))
    return RuleEntry(rule.id, rule.citation, rule.text, rule.reading or None, rulings, Path(rule.file).name, rule.line)


def _spellings(manifest: Manifest) -> dict[str, set[str]]:
    spelt = [pair for names in (manifest.senders, *manifest.types.values()) for pair in names.spellings.items()]
    spelt += [(words(each), name) for name, adjectives in manifest.adjectives.items() for each in adjectives]
    found: dict[str, set[str]] = {}
    for said, name in spelt:
        found.setdefault(" ".join(said), set()).add(f"={name}")
    return found


def _context(pack: Pack, passage: Passage) -> Iterator[str]:
    manifest = pack.manifest
    yield passage.cite
    for statement in passage.rule.statements if passage.rule else ():
        if kind := manifest.sentences.kinds.get(statement.occasion or ""):
            yield from (*kind.sentences, *kind.cues)
        if family := manifest.facts.get(subject_of(statement)):
            yield from (family.name, *family.words, *(names.id for names in family.keys))


def _passages(pack: Pack) -> Iterator[Passage]:
    manifest, calendar = pack.manifest, pack.manifest.calendar
    for rule in pack.by_id.values():
        is_bookkeeping = any(each.name in _BOOKKEEPING or "starting" in each.body_text for each in rule.statements)
        if rule.index or not (is_bookkeeping or rule.is_table and not re.search(r"\d", rule.text)):
            text = f"{rule.text} Our reading: {rule.reading}" if rule.reading else rule.text
            yield Passage(text, rule.citation, "rule", f"{rule.index} {rule.id.replace('_', ' ')}", rule)
    for term in manifest.glossary:
        yield Passage(f"{term.term}: {term.means}", term.cite, "term", f"{' '.join(term.also)} mean term define")
    for ruling in manifest.rulings.values():
        default = manifest.fact_words.title(str(ruling.values.show(ruling.values.values[0])))
        yield Passage(f"{ruling.about} The default ruling is: {default}.", "Rulings", "ruling")
    span = f"The game lasts {calendar.last - calendar.opening + 1} turns"
    if calendar.seasons:
        span += f" at most, from {calendar.show(calendar.opening)} to {calendar.show(calendar.last)}"
    keywords = "length long begin first final year season last turn game many"
    yield Passage(f"{span}.", manifest.title, "outline", keywords)
    if manifest.scenarios.values:
        yield Passage(f"The scenarios are {', '.join(manifest.scenarios.shown.values())}.", manifest.title, "outline")
    yield from (Passage(each.text, "", "not checked") for each in manifest.not_checked)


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
