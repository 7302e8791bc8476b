"""Reads a fact or a claim that is said in words. Every word must be accounted for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from checker.base.spelling import LONGEST
from checker.base.terms import Atom, Term
from checker.files.record import Stated
from checker.language.asking import word_classes as english
from checker.language.asking.english import stem, stems
from checker.language.asking.tokens import Lexicon, Token
from checker.packs.fact_words import GAP, key_in, sayings
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Calendar, Fact, Names, Numbers

_NO = frozenset({"not", "no", "none", "nil", "never", "nope"})
_YES = frozenset({"yes", "yep", "yeah", "true"})
_CONTRARY: dict[Term | None, Term] = {"yes": "no", "no": "yes"}
_FILLING = english.IDLE - {"will", "shall", "next", "last", "more", "another", "further", "out", "up", "down"} - _YES
_RECKONING = stems("make count reckoning calculation sum stand sit level get currently present yet leave bring put")


class _Saying(NamedTuple):
    family: Fact
    #: The keys of each word that must be there.
    needs: tuple[frozenset[str], ...]
    #: The fact's keys in the order of the sentence, each with whether it follows "in".
    keys: tuple[tuple[int, bool], ...]
    #: Whether its plain form says no, as in "{is not/is} lost".
    is_contrary: bool = False


class Statements:
    def __init__(self, manifest: Manifest) -> None:
        families = [family for family in manifest.facts.values() if not family.internal]
        types = (each for family in families for each in (*family.keys, family.value) if isinstance(each, Names))
        self.lexicon = Lexicon(manifest, types)
        self._sayings = [self._saying(family, text) for family in families for text in sayings(family)]
        self._questions = [self._saying(family, family.ask) for family in families if family.ask]

    def _saying(self, family: Fact, text: str) -> _Saying:
        keys = [(key_in(family, gap[1]), text[: gap.start()].endswith("in ")) for gap in GAP.finditer(text)]
        bare = re.sub(r"\(e?s\)|(?<=\})'s", "", text)
        is_contrary = any("not" in gap.partition("/")[0].split() for gap in GAP.findall(text))
        fixed = self.lexicon.tokens(GAP.sub(lambda gap: gap[1].split("/")[is_contrary] if "/" in gap[1] else ",", bare))
        needs = (_keys(each) for each in fixed if each.sort != "mark" and (each.names or each.word not in _FILLING))
        return _Saying(family, tuple(needs), tuple((at, is_place) for at, is_place in keys if at), is_contrary)

    def read(self, said: Sequence[Token], senders: Sequence[Term], reported: bool | None = None) -> Stated | None:
        """With `reported`, only a fact that the table reports; without it, only one that can be claimed."""
        sayings = [each for each in self._sayings if reported in (None, each.family.kind == "reported")]
        if reported is False and not any(_is_verb(token) for token in said) and len(said) < 4:
            return None
        found = {
            Stated(fact, _CONTRARY.get(value, value) if saying.is_contrary else value)
            for saying, fact, rest in self._facts(sayings, said, senders)
            for value in _value(saying.family, rest)
        }
        return found.pop() if len(found) == 1 else None

    def asked(self, said: Sequence[Token]) -> Atom | None:
        """The fact that one of the pack's own questions is about."""
        return next((fact for _, fact, rest in self._facts(self._questions, said, ()) if not rest), None)

    def named(self, text: str) -> Atom | None:
        """The one fact that a sentence states or a phrase names, whatever value it gives."""
        said = self.lexicon.tokens(text[:LONGEST])
        found = self._facts([*self._sayings, *self._questions], said, ())
        facts = {fact for saying, fact, rest in found if saying.needs and (not rest or _value(saying.family, rest))}
        return facts.pop() if len(facts) == 1 else None

    def answer(self, family: Fact, said: Sequence[Token]) -> list[Term | None]:
        """The value, if these words are nothing else."""
        return _value(family, [each for each in self._spotted(said) if not _is_filling(each)], must_tell=True)

    def _spotted(self, said: Sequence[Token]) -> list[Token]:
        return self.lexicon.spotted([part for token in said for part in token.parts])

    def _facts(
        self, among: Sequence[_Saying], said: Sequence[Token], senders: Sequence[Term]
    ) -> Iterator[tuple[_Saying, Atom, list[Token]]]:
        """Each fact that the words may be about, with those words that must then give its value."""
        tokens = self._spotted(said)
        held = frozenset(key for token in tokens for key in _keys(token))
        for saying in among:
            if any(held.isdisjoint(need) for need in saying.needs):
                continue
            left = list(tokens)
            for need in saying.needs:
                if (token := next((each for each in left if not need.isdisjoint(_keys(each))), None)) is not None:
                    left.remove(token)
            speaks = len(senders) == 1 and any(token.word in ("i", "we", "my", "our") for token in left)
            writer = [Token("name", "", names=tuple(senders))] * speaks
            for named in (left, writer + left)[: 1 + speaks]:
                if keyed := _keyed(saying, named, tokens):
                    yield saying, keyed[0], [each for each in left if each not in keyed[1] and not _is_filling(each)]
                    break


def _keys(token: Token) -> frozenset[str]:
    return token.keys or frozenset({token.word})


def _is_verb(token: Token) -> bool:
    return token.word in english.AUXILIARIES | {"at", "now"} or stem(token.word) in _RECKONING


def _is_filling(token: Token) -> bool:
    return token.sort == "mark" or token.sort == "word" and (token.word in _FILLING or stem(token.word) in _RECKONING)


def _keyed(saying: _Saying, left: Sequence[Token], tokens: Sequence[Token]) -> tuple[Atom, Sequence[Token]] | None:
    """The first way to give each key a name, keeping to the order of the sentence where there is a choice."""
    family, words = saying.family, [token for token in tokens if token.word != "the"]
    after_in = [token for before, token in zip(words, words[1:], strict=False) if before.word == "in"]
    for names in permutations([token for token in left if token.names][:5], len(saying.keys)):
        values = {
            at: next(filter(family.keys[at - 1].holds, token.names), None)
            for (at, is_place), token in zip(saying.keys, names, strict=True)
            if is_place or token not in after_in
        }
        if len(values) == len(names) and None not in values.values():
            return (family.name, *(values[at] for at in sorted(values))), names
    return None


def _value(family: Fact, rest: Sequence[Token], must_tell: bool = False) -> list[Term | None]:
    domain, said = family.value, [token.word for token in rest]
    if family.is_flag and not rest:
        return [] if must_tell else ["yes"]
    if len(rest) != 1:
        return []
    if said == ["unknown"] and family.kind == "reported":
        return [None]
    if family.is_flag:
        return ["no"] if said[0] in _NO else ["yes"] if said[0] in _YES else []
    if isinstance(domain, Numbers):
        number = rest[0].number if rest[0].sort == "number" else 0 if said[0] in _NO - {"not"} else None
        return [number] * domain.holds(number)
    if isinstance(domain, Calendar):
        return [*rest[0].turns[:1]] * (len(rest[0].turns) == 1 and domain.holds(rest[0].turns[0]))
    return list(filter(domain.holds, rest[0].names))


@lru_cache(maxsize=16)
def statements_of(manifest: Manifest) -> Statements:
    return Statements(manifest)
