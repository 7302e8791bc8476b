"""Which facts some words name, if every word is one of the pack's for them, a key, or plain grammar."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations, islice, pairwise, permutations, product
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.language.frames import frames_of
from checker.language.lexicon import STEMS, Token, Tokens, key_of, stem
from checker.packs.fact_words import forms_of
from checker.packs.pack import Manifest
from checker.packs.sentences import pieces_of
from checker.packs.vocabulary import Fact

_MOST_WORDINGS = 200
#: Where a figure's name comes from. Of two figures with one name, that from the earlier source is meant.
LISTED, SENTENCE, TITLE, INDEX = range(4)


class FigureName(NamedTuple):
    source: int
    pattern: Atom
    #: For a yes/no fact, the value for which the words are true.
    value: Term | None = "yes"
    #: Reported facts that go by the same words, and are meant as well once the table has given them.
    rivals: tuple[Atom, ...] = ()


def figure_in(manifest: Manifest, text: str) -> FigureName | None:
    return figure_named(manifest, frames_of(manifest).lexicon.tokens(text))


def figure_named(manifest: Manifest, tokens: Tokens) -> FigureName | None:
    """None if a word is left over, or if the words could as well name other facts."""
    names, found = [token for token in tokens if token.names], []
    plain_words = {key_of(token.word) for token in tokens if not token.names} - STEMS["links"] - {"get"}
    families = [each for each in frames_of(manifest).families if plain_words <= _stems(manifest, each)]
    for keys in (keys for count in range(3) for keys in combinations(names[:5], count)):
        own = _telling([token for token in tokens if token not in keys])
        for family in families if own or keys else ():
            for name in _names_for(manifest, family).get(own, ()):
                found += [name._replace(pattern=each) for each in _patterns(family, keys, tokens)]
    ranks = {name: (name.source, name.pattern.count(ANY)) for name in found}
    best = [name for name, rank in ranks.items() if rank == min(ranks.values())]
    if len(best) != 1:
        return None
    rivals = {name.pattern for name in found if manifest.facts[name.pattern[0]].kind == "reported"}
    return best[0]._replace(rivals=tuple(rivals - {best[0].pattern}))


def _telling(tokens: Tokens) -> frozenset[Term]:
    """The keys of the words. A verb after "to" is kept apart: what is placed is not what is still to place."""
    keys = [token.names[0] if token.names else key_of(token.word) for token in tokens if token.word != "got"]
    verbs = {key_of(each.word) for last, each in pairwise(tokens) if last.word == "to" and each.role == "light"}
    return frozenset(("to", key) if key in verbs else key for key in keys) - STEMS["links"]


def _patterns(family: Fact, names: Tokens, tokens: Tokens) -> Iterator[Atom]:
    """The ways to make the names keys. If there are several, only a name that stands as a subject is the fact's."""
    _, (pieces, _) = forms_of(family)[0]
    subject = next((piece.slot for piece in pieces if piece.slot is not None), None)
    ways = [dict(zip(places, names, strict=True)) for places in permutations(range(len(family.keys)), len(names))]
    ways = [way for way in ways if all(any(map(family.keys[at].holds, name.names)) for at, name in way.items())]
    for way in ways:
        if not ways[1:] or all((at == subject) == _is_a_subject(name, tokens) for at, name in way.items()):
            keys = {at: next(filter(family.keys[at].holds, name.names)) for at, name in way.items()}
            yield family.name, *(keys.get(at, ANY) for at in range(len(family.keys)))


def _is_a_subject(name: Token, tokens: Tokens) -> bool:
    at = tokens.index(name)
    return not at or name.describes or stem(tokens[at - 1].word) in ("be", "do", "have", "for", "by")


@lru_cache(maxsize=1024)
def _stems(manifest: Manifest, family: Fact) -> frozenset[str]:
    """All the words of a family's names, which rule most families out at once."""
    texts = (family.name, manifest.fact_words.title(family.name), *family.words, *family.say, *family.index)
    return frozenset(key_of(word) for word in re.findall(r"[a-z]+", " ".join(texts).casefold()))


@lru_cache(maxsize=1024)
def _names_for(manifest: Manifest, family: Fact) -> dict[frozenset[Term], list[FigureName]]:
    titles = (family.name.replace("_", " "), manifest.fact_words.title(family.name))
    ways = (product(*(piece.phrases for piece in pieces_of(each))) for each in family.words)
    listed = (" ".join(chain(*said)) for each in ways for said in islice(each, _MOST_WORDINGS))
    sources = ((TITLE, titles), (LISTED, listed), (INDEX, family.index))
    texts: list[tuple[str, int, Term | None]] = [(text, source, None) for source, each in sources for text in each]
    for text, (pieces, value) in forms_of(family):
        fixed = " ".join(word for piece in pieces if piece.phrases for word in piece.phrases[0])
        # A sentence that denies is left out: no question is read by its "not".
        if text in family.say and not re.search(r"\b(?:not?|never)\b", fixed):
            texts.append((re.sub(r"\bthis turn\b|\bso far\b", "", fixed), SENTENCE, value))
    found: dict[frozenset[Term], list[FigureName]] = {}
    for text, source, value in texts:
        key = _telling(frames_of(manifest).lexicon.tokens(text))
        found.setdefault(key, []).append(FigureName(source, family.pattern(), value or "yes"))
    return found
