"""The fact, or the cells of a chart, that a question asks for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.base.spelling import words
from checker.base.terms import ANY, Atom, Term
from checker.language.asking.english import is_past, roots, stem, stems
from checker.language.asking.forms import FILLER
from checker.language.asking.naming import placed
from checker.language.asking.question import Question
from checker.language.asking.statements import statements_of
from checker.language.asking.tokens import Token
from checker.language.asking.word_classes import PREPOSITIONS
from checker.packs.charts import Chart
from checker.packs.fact_words import GAP, sayings
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Calendar, Fact, Names, Numbers

#: Small words that do tell one fact from another.
_TELLING = stems("get take more still")
_WORKING = stems("total calculate lapse level")
_GETTING = stems("receive gain earn collect")


class Sought(NamedTuple):
    pattern: Atom
    score: float
    #: The question's words of substance that it does not account for.
    spare: tuple[str, ...]


def _content(text: str) -> frozenset[str]:
    return frozenset(key for key in map(stem, words(text)) if key.isalnum() and (key not in FILLER or key in _TELLING))


@lru_cache(maxsize=512)
def _phrases(family: Fact) -> tuple[list[frozenset[str]], frozenset[str]]:
    """The phrases that name a fact, and all the words that go with it."""
    said = [
        re.sub(r"\(e?s\)|'s", "", GAP.sub(lambda gap: gap[1].partition("/")[0] * ("/" in gap[1]), each))
        for each in sayings(family)
    ]
    phrases = [found for text in (*family.words, *said) if (found := _content(text))]
    return phrases + [frozenset()] * ("" in family.words), frozenset[str]().union(
        *phrases, _content(f"{family.about} {family.ask} {' '.join(each.id for each in family.keys)}")
    )


def _keys(manifest: Manifest, token: Token) -> frozenset[str]:
    spelt = (word for name in token.names for word in words(manifest.names[name]))
    said = (*(each.word for each in token.parts), *spelt)
    return frozenset(key for word in said for key in (*roots(word), *["get"] * (stem(word) in _GETTING)))


def facts_meant(manifest: Manifest, tokens: Sequence[Token], question: Question) -> list[Sought]:
    """Best first. A fact fits if one of its phrases is there in full."""
    said = statements_of(manifest).lexicon.spotted([part for token in tokens for part in token.parts])
    keyed = [(token, _keys(manifest, token)) for token in said]
    held, found = frozenset[str]().union(*(keys for _, keys in keyed)), []
    for term in manifest.glossary:
        for phrase in (each for each in map(_content, term.also) if len(each) > 1 and each <= held):
            keyed = [(token, keys | _content(term.term) if keys & phrase else keys) for token, keys in keyed]
            held |= _content(term.term)
    held |= stems("change") if re.search(r"(go|gone|went) (up|down) this turn", question.said) else frozenset()
    literal = {each.word for each in said if is_past(each.word)}
    for family in (each for each in manifest.facts.values() if not each.internal):
        phrases, vocabulary = _phrases(family)
        fullest = max((each for each in phrases if each <= held), key=len, default=None)
        if fullest is None:
            continue
        is_owner = [all(map(manifest.senders.holds, names.values)) for names in family.keys]
        owners = [at for at, each in enumerate(is_owner) if each][:1]
        is_owner_wanted = (
            question.said.startswith("who")
            and sum(is_owner) == 1
            and not re.search(r"\b(is|does|has) \w+ \w+", question.said)
        )
        fit, values, used = placed(said, family.keys, () if is_owner_wanted else owners, manifest.senders)
        if is_owner_wanted and used and values[owners[0]] is not ANY and values.count(ANY):
            values = [
                values[owners[0]] if at not in owners and names.holds(values[owners[0]]) else ANY
                for at, names in enumerate(family.keys)
            ]
        values = _from_context(manifest, family, values, owners, question)
        left = [token for token, keys in keyed if token not in used and keys.isdisjoint(vocabulary)]
        is_ownerless = family.kind == "tracked" and not owners and bool(family.keys)
        names = [each for each in left if each.names and not any(map(family.value.holds, each.names))]
        names = [each for each in names if not (is_ownerless and any(map(manifest.senders.holds, each.names)))]
        spare = tuple(
            each.word
            for each in left
            if each in names or each.sort == "word" and stem(each.word) not in FILLER | _WORKING
        )
        if (fullest or used) and not (names and family.keys and ANY not in values):
            score = len(fullest) + 0.8 * len(used) - 0.5 * len(spare) - 0.4 * len(names) - 0.15 * values.count(ANY)
            score += 0.3 * min(fit - 3 * len(used), 0) + 0.6 * (not literal.isdisjoint(words(" ".join(family.words))))
            is_place_open = any(value is ANY and not owner for value, owner in zip(values, is_owner, strict=True))
            score += is_place_open and question.said.startswith(("where", "which"))
            score -= 0.6 * (
                is_past(family.name)
                and family.name.removesuffix("d") in question.said.split()
                and " to " in question.said
            )
            found.append(Sought((family.name, *values), score + 0.2 * (family.kind == "derived"), spare))
    return sorted(found, key=lambda each: -each.score)


def _from_context(
    manifest: Manifest, family: Fact, values: list[Term], owners: Sequence[int], question: Question
) -> list[Term]:
    """ "I" is whoever asks, and "it" and "there" are what the context names."""
    said = {*question.said.split()}
    for at in (at for at, value in enumerate(values) if value is ANY):
        if at in owners and question.speaker and said & {"i", "my", "we", "our"}:
            values[at] = question.speaker if family.keys[at].holds(question.speaker) else ANY
        elif said & ({"it", "they", "its", "their"} if at in owners else {"there"}):
            named = (
                name
                for part in question.context
                for token in part.tokens[:: 1 if at in owners else -1]
                for name in token.names
            )
            values[at] = next((name for name in named if family.keys[at].holds(name) and name not in values), ANY)
    return values


def cells_meant(manifest: Manifest, tokens: Sequence[Token], question: Question) -> Iterator[tuple[int, Chart, Atom]]:
    """Each chart that the words name, with how well, and a pattern for its cells, open where they give no key."""
    held = frozenset(key for token in tokens for key in _keys(manifest, token))
    endings = {stem(words(name)[-1]) for name in manifest.scenarios.shown.values()}
    tokens = [
        each
        for at, each in enumerate(tokens)
        if not (
            each.names
            and endings & {stem(one.word) for one in tokens[at + 1 : at + 4]}
            and not any(one.word in PREPOSITIONS for one in tokens[at + 1 : at + 3])
        )
    ]
    tokens = [
        each for at, each in enumerate(tokens) if not _is_partner(manifest, tokens[max(at - 2, 0) : at + 3], each)
    ]
    plain = {stem(each.word) for each in tokens if each.sort == "word"} - FILLER - endings
    ratios = [found for each in tokens if each.sort == "aside" and (found := re.fullmatch(r"(\d+)\D+1", each.word))]
    for chart in manifest.charts.values():
        named = {
            key: domain for key, domain in chart.keys.items() if isinstance(domain, Names) and domain.id != "scenario"
        }
        owners = [at for at, names in enumerate(named.values()) if all(map(manifest.senders.holds, names.values))]
        _, values, _ = placed(tokens, [*named.values()], owners, manifest.senders)
        given: dict[str, Term] = dict(zip(named, values, strict=True))
        for key, domain in chart.keys.items():
            numbers = (each.number for each in tokens if each.sort == "number")
            if isinstance(domain, Calendar):
                given[key] = next((each.turns[0] for each in question.dates if len(each.turns) == 1), ANY)
                given[key] = domain.last if re.search("(last|final) turn", question.said) else given[key]
            elif isinstance(domain, Numbers) and f"{{{key}}}-1" in chart.say:
                given[key] = next((min(int(each[1]), domain.high) for each in ratios), ANY)
            elif isinstance(domain, Numbers):
                given[key] = next(filter(domain.holds, numbers), ANY)
            elif isinstance(domain, Names) and domain.id == "scenario":
                given[key] = _scenario(domain, held)
            elif (
                given[key] is ANY
                and question.speaker
                and domain.holds(question.speaker)
                and [*named].index(key) in owners
            ):
                given[key] = question.speaker
        is_named = sum(bool(_content(phrase) and _content(phrase) <= held) for phrase in chart.words)
        is_keyed = sum(value is not ANY for value in given.values())
        cell = [
            _by_its_term(manifest, each.values if isinstance(each, Names) else (), held) for each in chart.cell.values()
        ]
        if not any(each is not ANY for each in given.values()) and all(
            isinstance(each, Numbers) for each in chart.cell.values()
        ):
            cell = [
                next((each.number for each in tokens if each.sort == "number" and each.parts[0].word.isdigit()), ANY)
            ] * len(cell)
        is_by_number = any(isinstance(each, Numbers) for each in chart.keys.values())
        terms = (name for each in manifest.glossary for name in (each.term, *each.also))
        spare = plain - _content(
            " ".join(
                [
                    *chart.words,
                    *chart.fields,
                    *terms,
                    "hold total aggression bring pay",
                    *manifest.sentences.known_words,
                ]
            )
        )
        if len(spare) > (is_named > 1 or bool(plain - spare)) + is_by_number + bool(is_by_number and ratios):
            continue
        if (is_keyed or len(cell) == 1 and cell != [ANY]) and (is_named or is_by_number and (is_keyed > 1 or ratios)):
            yield is_named + 2 * is_keyed, chart, (chart.predicate, *map(given.__getitem__, chart.keys), *cell)


def _is_partner(manifest: Manifest, near: Sequence[Token], token: Token) -> bool:
    """In "Redland and Blueland share ...", neither is the place."""
    players = [each for each in near if any(map(manifest.senders.holds, each.names))]
    joined = (near[at - 1 : at + 2 : 2] for at, each in enumerate(near) if each.word == "and" and at)
    return any(token in pair and len(pair) == 2 and all(each in players for each in pair) for pair in joined)


def _scenario(scenarios: Names, held: frozenset[str]) -> Term:
    """The one that is named by the last word of its name."""
    return next((value for value, name in scenarios.shown.items() if stem(words(name)[-1]) in held), ANY)


def _by_its_term(manifest: Manifest, values: Iterable[Term], held: frozenset[str]) -> Term:
    terms = {each.term.casefold(): (each.term, *each.also) for each in manifest.glossary}
    for value in values:
        name = manifest.names[value]
        if name.casefold() in held - {"a"} or any(
            _content(each) and _content(each) <= held for each in terms.get(name.casefold(), (name,))
        ):
            return value
    return ANY
