"""Reads the move or the fact in a question, through the pack's own sentences and words.

Every word must be accounted for. A phrase with one left over is not read at all, since that word may be the one
that changes the question.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import product

from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind, Piece
from checker.packs.terms import ANY, Atom, Term
from checker.packs.vocabulary import Fact, Names, Numbers, Words, is_number, words
from checker.questions.english import POSSESSIVE, spoken, stem

_ARTICLES = frozenset({"a", "an", "any", "some", "its", "their", "another"})
_PREPOSITIONS = frozenset({"in", "on", "over", "to", "for", "of", "with", "into", "against"})
_IDLE_IN_FACTS = frozenset(map(stem, [
    "a", "an", "any", "is", "are", "does", "do", "did", "has", "have", "get", "draw", "hold", "gain", "earn", "of", "for", "there", "at",
    "been", "level", "value", "total", "number", "current", "stand", "its", "their", "what", "it", "receive", "each",
    "everyone", "player", "track", "with", "in", "on", POSSESSIVE,
]))  # fmt: skip


def _stems(said: Words) -> Words:
    return tuple(stem(word) for word in said if word not in _ARTICLES)


class Phrases:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.adjectives = {words(each): name for name, adjectives in manifest.adjectives.items() for each in adjectives}

    def name_at(self, names: Names, said: Words) -> Iterator[tuple[Term, Words]]:
        """Each value of the type with which the words begin, longest first, and the words that follow it."""
        for length in range(min(len(said), 6), 0, -1):
            value = names.spellings.get(said[:length], self.adjectives.get(said[:length]))
            if value is not None and names.holds(value):
                yield value, said[length:]

    def moves(self, said: Words, partial: bool = False) -> list[Atom]:
        """The moves that the words can mean. A number left out is ANY; with `partial`, so is any other slot."""
        said = tuple(word for word in said if word not in _ARTICLES)
        found: dict[Atom, None] = {}
        for kind in self.manifest.sentences.kinds.values():
            for sentence in (*kind.sentences, *kind.asked):
                pieces = tuple(Piece(slot, tuple(map(_stems, phrases))) for slot, phrases in kind.pieces(sentence))
                for values in self._match(kind, pieces, said, {}, partial, False):
                    move = (kind.id, *(values.get(slot, ANY) for slot in range(len(kind.slots))))
                    if partial or all(part is not ANY or at == kind.amount for at, part in enumerate(move)):
                        found[move] = None
        return list(found)

    def _match(
        self,
        kind: MoveKind,
        pieces: tuple[Piece, ...],
        said: Words,
        values: Mapping[int, Term],
        partial: bool,
        has_verb: bool,
    ) -> Iterator[Mapping[int, Term]]:
        if not pieces or not said and partial and has_verb:
            if not said:
                yield values
            return
        (slot, phrases), rest = pieces[0], pieces[1:]
        if slot is None:
            for phrase in phrases:
                if _stems(said[: len(phrase)]) == phrase:
                    is_verb = bool(phrase) and phrase[0] not in _PREPOSITIONS and phrase not in self._sides
                    yield from self._match(kind, rest, said[len(phrase) :], values, partial, has_verb or is_verb)
            for length in range(1, min(len(said), 4) + 1):  # A name that the sentence fixes, by another spelling.
                who = self.manifest.senders.spellings.get(said[:length], self.adjectives.get(said[:length]))
                name = _stems(words(self.manifest.names[who])) if who else None
                if name in phrases and name != _stems(said[:length]):
                    yield from self._match(kind, rest, said[length:], values, partial, has_verb)
            if partial and not has_verb and any(phrase in self._sides for phrase in phrases):
                yield from self._match(kind, rest, said, values, partial, has_verb)
            return
        domain = kind.domains[slot]
        if isinstance(domain, Numbers):
            if said and is_number(said[0]) and domain.holds(int(said[0])):
                yield from self._match(kind, rest, said[1:], {**values, slot: int(said[0])}, partial, has_verb)
        else:
            for value, after in self.name_at(domain, said):
                yield from self._match(kind, rest, after, {**values, slot: value}, partial, has_verb)
        if partial or isinstance(domain, Numbers):
            yield from self._match(kind, rest, said, values, partial, has_verb)

    @property
    def _sides(self) -> set[Words]:
        return {_stems(words(name)) for name in self.manifest.senders.shown.values()}

    def facts(self, said: Words) -> list[Atom]:
        """Patterns of the facts that the words can mean, through the longest phrase that names one."""
        stems = tuple(map(stem, said))
        readings: list[tuple[tuple[int, bool], Atom]] = []
        for family in (family for family in self.manifest.facts.values() if not family.internal):
            for text in (*family.words, family.name):
                phrase = tuple(map(stem, spoken(text)))
                for rest in _without(phrase, stems, said):
                    patterns = [each for each in self._keys(family, rest) if phrase or ANY not in each]
                    # A pack's own word for a fact outranks another fact's bare name.
                    readings += [
                        ((len(phrase), text != family.name or text in family.words), each) for each in patterns
                    ]
        best = max((rank for rank, _ in readings), default=None)
        return list(dict.fromkeys(pattern for rank, pattern in readings if rank == best))

    def _keys(self, family: Fact, said: Words) -> list[Atom]:
        """The ways to give every name in the words to one of the family's keys."""
        options: list[list[tuple[int, Term]]] = []
        before = ""
        while said:
            found = [(at, *each) for at, names in enumerate(family.keys) for each in self.name_at(names, said)]
            if found:
                rest = min((after for _, _, after in found), key=len)
                fitting = [(at, value) for at, value, after in found if after == rest]
                # Where a name could be a place or a player, "in" and "with" make it the place.
                is_place = before in ("in", "on", "with")
                chosen = [(at, value) for at, value in fitting if self._is_players(family.keys[at]) != is_place]
                options.append(chosen or fitting)
                before, said = "", rest
            elif stem(said[0]) in _IDLE_IN_FACTS:
                before, said = said[0], said[1:]
            else:
                return []
        assignments = [dict(choice) for choice in product(*options) if len(dict(choice)) == len(choice)]
        patterns = [(family.name, *(each.get(at, ANY) for at in range(len(family.keys)))) for each in assignments]
        # Names that could stand either way round keep the order in which they were said.
        return patterns[:1] if len(options) == len(family.keys) else patterns

    def _is_players(self, names: Names) -> bool:
        return all(map(self.manifest.senders.holds, names.values))


def _without(phrase: Words, stems: Words, said: Words) -> Iterator[Words]:
    """The words that are left when the phrase is taken out, in its order but not always side by side."""
    left, at = [], 0
    for word, stemmed in zip(said, stems, strict=True):
        if at < len(phrase) and stemmed == phrase[at]:
            at += 1
        else:
            left.append(word)
    if at == len(phrase):
        yield tuple(left)
