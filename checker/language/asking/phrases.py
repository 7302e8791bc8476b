"""Reads the names and the fact in a question, through the pack's own words.

Every word must be accounted for. A phrase with one left over is not read at all, since that word may be the one
that changes the question.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from checker.base.spelling import Words, words
from checker.base.terms import ANY, Atom, Term
from checker.language.english import POSSESSIVE, spoken, stem, stems, without_phrasal_verbs
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Fact, Names

_BE = frozenset({"is", "are", "was", "were", "been", "being"})
_IDLE = _BE | {POSSESSIVE} | stems(
    "a an any does do did has get draw hold gain earn receive collect accumulate of for by there at in on with against "
    "level value total number amount figure current present stand sit its their each every all everyone everybody "
    "player track altogether count tally anyone anybody "
    "due net overall exact enjoy possess score rating made done used"
)  # fmt: skip
_PLACING = frozenset({"in", "on", "with", "against"})
#: These join the two players of a fact that holds between them.
_PAIRING = frozenset({"and", "between"})
#: Stands where a word of the fact's own name stood.
_NAMED = "*"


class _Mention(NamedTuple):
    #: The value that the name has as each key that it fits.
    values: dict[int, Term]
    #: Whether the grammar makes it the player whose fact this is. None if it does not say.
    is_owner: bool | None
    #: Whether it follows "in", which no owner does.
    is_place: bool


class Phrases:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.adjectives = {words(each): name for name, adjectives in manifest.adjectives.items() for each in adjectives}

    @cached_property
    def every_name(self) -> Names:
        types = (*self.manifest.types.values(), self.manifest.senders)
        spellings = {said: value for names in types for said, value in names.spellings.items()}
        return Names("name", {value: name for names in types for value, name in names.shown.items()}, spellings)

    def name_at(self, names: Names, said: Words) -> Iterator[tuple[Term, Words]]:
        """Each value of the type with which the words begin, longest first, and the words that follow it."""
        for length in range(min(len(said), 6), 0, -1):
            value = names.spellings.get(said[:length], self.adjectives.get(said[:length]))
            if value is not None and names.holds(value):
                yield value, said[length:]

    def name(self, names: Names, said: Words) -> Term | None:
        return next((value for value, rest in self.name_at(names, said) if not rest), None)

    def players_in(self, said: Words) -> Iterator[tuple[int, int, Term]]:
        """Where each player or side is named, but for those within a longer name."""
        at = 0
        while at < len(said):
            length = len(said) - at - len(next(self.name_at(self.every_name, said[at:]), (None, said[at + 1 :]))[1])
            if (player := self.name(self.manifest.senders, said[at : at + length])) is not None:
                yield at, at + length, player
            at += length

    def spoken(self, names: Iterable[Term]) -> Words:
        return tuple(word for name in names for word in spoken(self.every_name.show(name)))

    def words_of(self, move: Atom) -> Words:
        return spoken(self.manifest.sentences.write(move))

    def abbreviated(self, text: str) -> str:
        """Where a fact's name is the initials of one of its words, the pack's other phrases use the initials."""
        for family in self.manifest.facts.values():
            for said in map(words, family.words):
                if said[1:] and "".join(word[0] for word in said) == family.name.removesuffix("s"):
                    singular = " ".join(said).removesuffix("s")
                    text = text.replace(f"{singular}s", family.name).replace(singular, family.name)
        return text

    def is_sort(self, said: Words) -> bool:
        """Whether the words only say what sort of thing is asked for, as in "which places"."""
        return all(stem(word) in self._sorts for word in said)

    @cached_property
    def _sorts(self) -> frozenset[str]:
        own = " ".join(name for name in self.manifest.types if "_" not in name)
        return stems(f"{own} country nation place area region territory player power side enemy opponent target")

    def facts(self, said: Words, of_whom: bool = False) -> list[Atom]:
        """Patterns of the facts that the words can mean, through the longest phrase that names one.

        With `of_whom` the question is "who", so a player must be left for the answer to give.
        """
        said = without_phrasal_verbs(said)
        readings: list[tuple[tuple[int, bool], Atom]] = []
        for family in (family for family in self.manifest.facts.values() if not family.internal):
            for text in (*family.words, family.name):
                phrase = spoken(text)
                rest = _marked(phrase, said)
                if rest is None:
                    continue
                # A pack's own word for a fact outranks another fact's bare name.
                rank = len(phrase), text in family.words
                patterns = self._keyed(family, rest, said, of_whom)
                readings += [(rank, each) for each in patterns if phrase or ANY not in each]
        best = max((rank for rank, _ in readings), default=None)
        return list(dict.fromkeys(pattern for rank, pattern in readings if rank == best))

    def _keyed(self, family: Fact, marked: Words, said: Words, of_whom: bool) -> list[Atom]:
        """The ways to give every name in the words to one of the family's keys that best suit the grammar."""
        mentions = self._mentions(family, marked, said)
        if mentions is None:
            return []
        players = [at for at, names in enumerate(family.keys) if self._is_players(names)]
        names_a_player = isinstance(family.value, Names) and self._is_players(family.value)
        may_name = [at for at, names in enumerate(family.keys) if any(map(self.manifest.senders.holds, names.values))]
        scored: list[tuple[int, Atom]] = []
        for keys in permutations(range(len(family.keys)), len(mentions)):
            pairs = list(zip(keys, mentions, strict=True))
            if any(at not in each.values or each.is_place and at in players for at, each in pairs):
                continue
            if of_whom and not names_a_player and set(may_name) <= set(keys):
                continue
            fitting = sum(each.is_owner == (at in players[:1]) for at, each in pairs)
            # Of two players, the one named first is the one who acts.
            acting = [at for at in keys if at in players]
            values = {at: each.values[at] for at, each in pairs}
            pattern = (family.name, *(values.get(at, ANY) for at in range(len(family.keys))))
            scored.append((2 * fitting + (acting == sorted(acting)), pattern))
        best = max((score for score, _ in scored), default=0)
        return [pattern for score, pattern in scored if score == best]

    def _mentions(self, family: Fact, marked: Words, said: Words) -> list[_Mention] | None:
        """The names among the words. None if any other word is left over that could matter."""
        mentions = []
        everyone = [each for each in self.manifest.senders.values if each not in self.manifest.sides]
        is_mutual = len(family.keys) == 2 and all(names.holds(each) for names in family.keys for each in everyone)
        at = 0
        while at < len(marked):
            found = [(key, *each) for key, names in enumerate(family.keys) for each in self.name_at(names, marked[at:])]
            if not found:
                is_idle = marked[at] in _IDLE or stem(marked[at]) in _IDLE or marked[at] in _PAIRING and is_mutual
                if not (is_idle or marked[at] == _NAMED or family.keys and self.is_sort(marked[at : at + 1])):
                    return None
                # "The players", alone, asks for no key; but "Redland's targets" asks for something else.
                if not is_idle and marked[at] != _NAMED and at:
                    return None
                at += 1
                continue
            rest = min((after for _, _, after in found), key=len)
            end = len(marked) - len(rest)
            values = {key: value for key, value, after in found if after == rest}
            mentions.append(_Mention(values, self._owns(marked, said, at, end), said[at - 1 : at] == ("in",)))
            at = end
        return mentions

    def _owns(self, marked: Words, said: Words, start: int, end: int) -> bool | None:
        before, after = said[start - 1] if start else "", said[end:]
        if after[:1] == (POSSESSIVE,) or said[start:end] in self.adjectives or before in ("by", "for"):
            return before not in _PLACING
        if before in _PLACING or start and marked[start - 1] == _NAMED:
            return False
        is_passive = not _BE.isdisjoint(said) and any(word.endswith("ed") for word in after[:2])
        return None if before == "of" else not is_passive

    def _is_players(self, names: Names) -> bool:
        return all(map(self.manifest.senders.holds, names.values))


def _marked(phrase: Words, said: Words) -> Words | None:
    """The words with those of the phrase struck out, wherever they stand. None unless all are there."""
    left = list(said)
    for wanted in map(stem, phrase):
        at = next((at for at, word in enumerate(left) if stem(word) == wanted), None)
        if at is None:
            return None
        left[at] = _NAMED
    return None if _NAMED in said else tuple(left)
