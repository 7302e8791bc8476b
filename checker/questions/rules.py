"""The encoded rules, to browse and search."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from checker.base.spelling import Words, words
from checker.judging.results import Document, JsonFields
from checker.judging.wording import ruling_names
from checker.language.english import stem
from checker.packs.pack import Manifest, Pack
from checker.packs.rule_files import Rule
from checker.questions.charts import Grid, grids

RULE_NUMBER = re.compile(r"(?<![\w.])(\d+(?:\.\d+)?)([A-Za-z]?)(?:-([A-Za-z]|\d+(?:\.\d+)?))?(?!\w)")
_EMPTY = ("rul", "a", "of", "on", "in", "for", "to", "and", "about", "with")


@dataclass(frozen=True)
class RuleEntry(JsonFields):
    rule: str
    cite: str
    text: str
    reading: str | None
    rulings: tuple[str, ...]
    #: The file within the pack.
    file: str
    line: int


@dataclass(frozen=True)
class RulingEntry(JsonFields):
    name: str
    #: The first is the default.
    values: tuple[str, ...]
    about: str


@dataclass(frozen=True)
class Rulebook(Document):
    game: str
    title: str
    sources: str
    words: str
    rules: tuple[RuleEntry, ...]
    rulings: tuple[RulingEntry, ...]
    not_checked: tuple[str, ...]
    #: The game's rules that house rules replace or switch off.
    house_rules: tuple[str, ...] = ()
    #: The cells of those rules that are tables.
    charts: tuple[Grid, ...] = ()
    _sparse = ("house_rules", "charts")


def _entry(rule: Rule) -> RuleEntry:
    rulings = tuple(ruling_names(rule))
    return RuleEntry(rule.id, rule.citation, rule.text, rule.reading or None, rulings, Path(rule.file).name, rule.line)


def excerpt(pack: Pack, rules: Iterable[Rule], topic: str) -> Rulebook:
    manifest, entries = pack.manifest, tuple(map(_entry, rules))
    charts = grids(pack, [each.rule for each in entries])
    return Rulebook(pack.name, manifest.title, manifest.sources, topic, entries, (), (), charts=charts)


def rulebook(pack: Pack, search: str = "") -> Rulebook:
    manifest = pack.manifest
    query = _Search(pack, search)
    rules = tuple(
        _entry(rule)
        for rule in pack.rules
        if query.finds(
            f"{rule.cite} {rule.text} {rule.reading}",
            rule.id,
            rule.cite,
            *(f"{each.head_text} {each.occasion or ''}" for each in rule.statements if search),
        )
    )
    named = {name for rule in rules for name in rule.rulings}
    rulings = tuple(
        RulingEntry(name, tuple(ruling.values.shown.values()), ruling.about)
        for name, ruling in manifest.rulings.items()
        if name in named or query.finds(ruling.about, name, ruling.about)
    )
    not_checked = tuple(text for text, _ in manifest.not_checked if query.finds(text, "", text))
    gone = tuple(line for line in pack.departures if query.finds(line, "", line))
    charts = grids(pack, [each.rule for each in rules])
    title, sources = manifest.title, manifest.sources
    return Rulebook(pack.name, title, sources, search.strip(), rules, rulings, not_checked, gone, charts)


class _Search:
    def __init__(self, pack: Pack, search: str) -> None:
        search = search[:200]
        self.notes = re.findall(r"\bnotes? (\d+)", search.casefold())
        search = re.sub(r"(?i)\bnotes? \d+", "", search)
        self.numbers = [(number, letter.upper()) for number, letter, _ in RULE_NUMBER.findall(search)]
        self.terms = list(_terms(pack.manifest, words(RULE_NUMBER.sub(" ", search))))

    def finds(self, text: str, name: str, cite: str, *code: str) -> bool:
        whole = " ".join([text, name, *code])
        held = set(map(stem, words(f"{whole} {whole.replace('-', '')}")))
        notes = {note for listed in re.findall(r"notes? ([\d, and]+)", cite) for note in re.findall(r"\d+", listed)}
        cited = re.sub(r"notes? [\d, and]+", "", f"{cite} {' '.join(re.findall(r'[0-9]+[.][0-9]+[A-Z]?', text))}")
        return (
            all(any(wanted <= held for wanted in term) for term in self.terms)
            and notes.issuperset(self.notes)
            and all(cites(cited, *number) for number in self.numbers)
        )


def _terms(manifest: Manifest, said: Words) -> Iterator[list[set[str]]]:
    """For each word or name searched for, the sets of stems of which a rule must hold one."""
    spellings = [(each, value) for names in manifest.types.values() for each, value in names.spellings.items()]
    spellings += [(words(each), name) for name, adjectives in manifest.adjectives.items() for each in adjectives]
    while said:
        name = max((each for each, _ in spellings if said[: len(each)] == each), key=len, default=())
        meant = {value for each, value in spellings if each == name}
        if name:
            yield [set(map(stem, each)) for each, value in spellings if value in meant]
        elif said[0].isalnum() and stem(said[0]) not in _EMPTY:
            yield [{stem(said[0])}]
        said = said[len(name) or 1 :]


def cites(text: str, number: str, letter: str) -> bool:
    """Whether the text cites that rule, a part of it, or a range that holds it."""
    for cited, first, last in RULE_NUMBER.findall(text):
        if last[:1].isdigit() and float(cited) <= float(number) < float(last) + 0.1 and "." in number:
            return True
        within = cited == number or not letter and cited.startswith(number if "." in number else f"{number}.")
        if within and (not letter or first and first <= letter <= (last or first)):
            return True
    return False
