"""All that a pack says in words, cut into passages that a question's words can find."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import NamedTuple

from checker.base.spelling import words
from checker.language.english import NUMBERS, stem
from checker.packs.pack import Manifest, Pack, subject_of
from checker.packs.rule_files import Rule

#: Rules with these heads serve the record's bookkeeping, and answer no question unless they have an index.
_BOOKKEEPING = ("broken", "oddity", "acknowledged", "waits_for", "may_report", "reminder")


class Passage(NamedTuple):
    text: str
    cite: str
    #: "rule", "term", "ruling", "outline" or "not checked".
    sort: str
    #: Words by which it may be found, though it does not print them.
    keywords: str = ""
    rule: Rule | None = None


def root(word: str) -> str:
    """Words that begin alike for so long, as "attack" and "attacker" do, find each other."""
    return stem(word)[:6]


class Library:
    def __init__(self, pack: Pack) -> None:
        self.manifest = pack.manifest
        self.passages = list(_passages(pack))
        self._names = _spellings(pack.manifest)
        self.keys = [self.keys_in(f"{each.text} {each.keywords}") for each in self.passages]
        #: The keys that a passage accounts for without being about them: of its citation, its moves and its figures.
        self.beside = [self.keys_in(" ".join(_context(pack, each))) for each in self.passages]
        self._counts = Counter(key for keys in self.keys for key in keys)

    def keys_in(self, text: str) -> frozenset[str]:
        """The root of each word, and "=" with the term for each name."""
        said = re.findall(r"[a-z]+|\d+", re.sub(r"\b(pre|re|co)-", r"\1", text.casefold()).replace("u.s.", "usa "))
        pairs = zip(said, said[1:], strict=False)
        named = (name for each in (*said, *map(" ".join, pairs)) for name in self._names.get(each, ()))
        return frozenset((*(root(str(NUMBERS.get(word, word))) for word in said), *named))

    def knows(self, key: str) -> bool:
        return key in self._counts

    def rarity(self, key: str) -> float:
        """From near 0 for a word of every passage to 1 for a word of one."""
        return 1 - log(max(self._counts[key], 1)) / log(len(self.passages) + 1)


@lru_cache(maxsize=16)
def library_of(pack: Pack) -> Library:
    return Library(pack)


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
        default = str(ruling.values.show(ruling.values.values[0])).replace("_", " ")
        yield Passage(f"{ruling.about} The default ruling is: {default}.", "Rulings", "ruling")
    span = f"The game lasts {calendar.last - calendar.opening + 1} turns"
    if calendar.seasons:
        span += f" at most, from {calendar.show(calendar.opening)} to {calendar.show(calendar.last)}"
    yield Passage(
        f"{span}.", manifest.title, "outline", "length long begin first final year season last turn game many"
    )
    if manifest.scenarios.values:
        yield Passage(f"The scenarios are {', '.join(manifest.scenarios.shown.values())}.", manifest.title, "outline")
    yield from (Passage(each.text, "", "not checked") for each in manifest.not_checked)
