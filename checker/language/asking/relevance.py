"""Ranks what a pack says in words by how much of a question it accounts for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from math import log
from typing import NamedTuple

from checker.base.spelling import words
from checker.language.asking.cues import cues_of
from checker.language.asking.english import NUMBERS, kin, roots, stem
from checker.language.asking.forms import FILLER, NEAR
from checker.language.asking.tokens import Token
from checker.packs.pack import Pack
from checker.packs.rule_files import PLACEHOLDER, Rule

#: What a near word counts for, and a word in a rule's citation or statements rather than in its text.
_NEARLY, _ASIDE = 0.75, 0.6


class Passage(NamedTuple):
    text: str
    cite: str
    #: "rule", "term", "ruling", "outline" or "not checked".
    sort: str
    rule: Rule | None = None
    #: Other words by which it may be found.
    aside: str = ""
    #: Words that count as its own, though it does not print them.
    keywords: str = ""


class Hit(NamedTuple):
    passage: Passage
    #: The share of the question that it accounts for, and that with a bonus for being about little else.
    share: float
    score: float
    found: frozenset[str]

    @property
    def said(self) -> tuple[str, str]:
        rule = self.passage.rule
        return self.passage.text + f" Our reading: {rule and rule.reading}" * bool(
            rule and rule.reading
        ), self.passage.cite


def _passages(pack: Pack) -> Iterator[Passage]:
    manifest, calendar = pack.manifest, pack.manifest.calendar
    for rule in pack.by_id.values():
        if (
            not any(
                each.name in ("broken", "oddity", "acknowledged", "waits_for", "may_report", "reminder")
                or "starting" in each.body_text
                for each in rule.statements
            )
            or rule.index
        ):
            code = "" if rule.is_table else " ".join(each.text for each in rule.statements)
            yield Passage(
                rule.text,
                rule.citation,
                "rule",
                rule,
                f"{rule.id} {PLACEHOLDER.sub('', rule.says)} {code}",
                f"{rule.index} {rule.reading}",
            )
    for each in manifest.glossary:
        yield Passage(f"{each.term}: {each.means}", each.cite, "term", None, " ".join(each.also))
    for name, ruling in manifest.rulings.items():
        first, *others = ruling.values.shown.values()
        yield Passage(
            f"{ruling.about} The ruling {name} is {first} by default, or {' or '.join(others)}.", "Rulings", "ruling"
        )
    span = (
        f"The game lasts {calendar.last - calendar.opening + 1} turns"
        + f" at most, from {calendar.show(calendar.opening)} to {calendar.show(calendar.last)}" * bool(calendar.seasons)
    )
    yield Passage(
        f"{span}.",
        manifest.title,
        "outline",
        None,
        "",
        "length start begin first last final year season calendar opening",
    )
    for side, members in manifest.sides.items():
        yield Passage(
            f"{manifest.names[side]}: {', '.join(map(manifest.names.__getitem__, members))}.",
            manifest.title,
            "outline",
            None,
            "",
            "members side",
        )
    if manifest.scenarios.values:
        yield Passage(
            f"The scenarios are {', '.join(manifest.scenarios.shown.values())}.",
            manifest.title,
            "outline",
            None,
            "",
            "choose supported default available list",
        )
    yield from (Passage(line, "", "not checked") for line in manifest.not_checked)


class Index:
    def __init__(self, pack: Pack) -> None:
        self.pack, self.manifest, self.cues = pack, pack.manifest, cues_of(pack.manifest)
        self.passages = list(_passages(pack))
        title = words(self.manifest.title)
        self._title = {"".join(each[0] for each in title), *title} - {
            word for each in self.passages for word in words(each.text)
        }
        self._names = {
            said[0]: str(values[0])
            for said, each in self.cues.lexicon.spellings.items()
            if not said[1:] and (values := [*each])
        }

    def _keys(self, text: str) -> frozenset[str]:
        said = {*re.findall(r"[a-z]+|\d+", text.casefold().replace("pre-", "pre").replace("u.s.", "usa "))}
        named = {word for each in said & self._names.keys() for word in self._names[each].split("_")}
        return frozenset(key for word in said | named for key in roots(str(NUMBERS.get(word, word))))

    @cached_property
    def _held(self) -> list[tuple[frozenset[str], frozenset[str]]]:
        return [
            (self._keys(f"{each.text} {each.keywords}"), self._keys(f"{each.cite} {each.aside}"))
            for each in self.passages
        ]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(key for own, aside in self._held for key in own | aside)

    def terms(self, tokens: Sequence[Token]) -> dict[str, tuple[frozenset[str], frozenset[str]]]:
        """Each word of substance, with the keys that are it and those that are near it."""
        found, cued = {}, dict[Token, set[str]]()
        for match in self.cues.matches(tokens):
            for token in (each for each in match.tokens if not match.cue.weak):
                kind = match.signature.kind
                cued.setdefault(token, set()).update(
                    self._keys(f"{kind.id} {re.sub('[A-Z]{4,}', '', kind.shape)}") - FILLER
                )
        for token in tokens:
            if token.names:
                name = words(self.manifest.names[token.names[0]])
                found[name[0]] = self._keys(name[0]), frozenset(key for part in token.parts for key in roots(part.word))
                continue
            if token in cued and token.parts[1:]:
                found[token.word] = (
                    frozenset(cued[token]),
                    frozenset(key for part in token.parts for key in roots(part.word)),
                )
                continue
            for word in (each.word for each in token.parts if each.sort in ("word", "number") and token.sort != "date"):
                if stem(word) not in FILLER and word not in found and word not in self._title:
                    near = kin(word).union(*(group for group in NEAR if stem(word) in group), cued.get(token, ()))
                    found[word] = roots(str(NUMBERS.get(word, word))), near | self._abbreviated(word)
        return found

    def _abbreviated(self, word: str) -> frozenset[str]:
        """The terms that the glossary, or a fact's own words, give for this one."""
        return self._spelt_out.get(stem(word), frozenset())

    @cached_property
    def _spelt_out(self) -> dict[str, frozenset[str]]:
        groups: Iterable[tuple[str, ...]] = (
            *((each.term, *each.also) for each in self.manifest.glossary),
            *((each.name, *each.words) for each in self.manifest.facts.values()),
        )
        found: dict[str, frozenset[str]] = {}
        for first, *others in groups:
            for key in (
                stem(said[-1]) for said in map(words, others) if len(said) == 1 or 0 < len(said) < 3 and first.isupper()
            ):
                found[key] = found.get(key, frozenset()) | self._keys(first) - FILLER
        return found

    def ranked(self, tokens: Sequence[Token], context: Sequence[Token] = (), said: str = "") -> list[Hit]:
        """Best first. The context can add to a passage's score, and takes nothing from its share."""
        terms, extra, total = self.terms(tokens), self.terms(context), len(self.passages)
        if re.search(r"how (many|often)\b.*\b(can|may|allowed|(per|a) turn)|more than once", said):
            terms["limit"] = roots("limit"), next(group for group in NEAR if "limit" in group)

        if re.search(r"\b\d+ ?(-|:|to) ?1\b", said):
            terms["ratio"] = roots("ratio"), roots("odds")

        def weight(keys: tuple[frozenset[str], frozenset[str]]) -> float:
            count = max(map(self.counts.__getitem__, keys[0])) or max(map(self.counts.__getitem__, keys[1]), default=0)
            return log(1 + total / (count or 3)) * (0.4 if min(keys[0]).isdigit() else 1)

        weights = {word: weight(keys) for word, keys in (extra | terms).items()}
        whole, hits = sum(map(weights.__getitem__, terms)), []
        for passage, (own, aside) in zip(self.passages, self._held, strict=True):
            worth = {
                word: weights[word]
                * max(
                    bool(own & keys),
                    _NEARLY * bool(own & near),
                    _ASIDE * bool(aside & keys),
                    _NEARLY * _ASIDE * bool(aside & near),
                )
                for word, (keys, near) in (extra | terms).items()
            }
            if whole and (share := sum(map(worth.__getitem__, terms)) / whole):
                bonus = 0.3 * sum(worth[word] for word in extra if word not in terms) / max(whole, 8)
                hits.append(
                    Hit(
                        passage,
                        share,
                        share
                        + bonus
                        - 0.002 * len(own - FILLER)
                        + 0.05 * bool(passage.rule.index if passage.rule else passage.keywords)
                        - 0.1 * (passage.sort in ("term", "ruling") or bool(passage.rule and passage.rule.is_table)),
                        frozenset(word for word in terms if worth[word]),
                    )
                )
        return sorted(hits, key=lambda hit: -hit.score)


@lru_cache(maxsize=16)
def index_of(pack: Pack) -> Index:
    return Index(pack)
