"""The words that signal each kind of move, taken from the pack's sentences and cues."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from checker.base.spelling import Words
from checker.base.terms import Term
from checker.language.asking.english import kin, stem, stems
from checker.language.asking.tokens import Lexicon, Token, key_of
from checker.language.asking.word_classes import DETERMINERS, LIGHT, OPPOSING, PLACING, PREPOSITIONS
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind, Piece
from checker.packs.vocabulary import Names, Numbers

#: Words of daily life. Alone, one of them is no word for a move.
_EVERYDAY = LIGHT - stems("claim declare") | stems("""
    have name lose fall keep let hold run push stand work mine enter roll hit cost point turn stay see say join pass
    leave raise increase allow agree stop end cross walk pull back down up off over out ours yours ahead free
""")
_LINKS = PREPOSITIONS | DETERMINERS | {"and"}


class Cue(NamedTuple):
    #: For each word that must be there, the keys that will do.
    needs: tuple[frozenset[str], ...]
    #: Whether it is all in everyday words, and so counts only with its object.
    weak: bool
    #: Whether it only suggests the move, which is then offered and never played.
    hint: bool = False


@dataclass(eq=False)
class Signature:
    """What a reader needs to know of one kind of move."""

    kind: MoveKind
    cues: list[Cue]
    #: The keys of every word that may stand in such an order.
    words: frozenset[str]
    #: The keys of what its amount counts.
    units: frozenset[str]
    #: The slots that say who acts, or else those whom the sentence names as acting.
    subjects: tuple[int, ...]
    actors: tuple[Term, ...]
    #: The slots that follow "in".
    places: frozenset[int]

    @cached_property
    def objects(self) -> tuple[int, ...]:
        """The slots that hold names, other than the subject's. Slots count from 1, as in a move's atom."""
        named = (at for at, domain in enumerate(self.kind.domains, 1) if isinstance(domain, Names))
        return tuple(at for at in named if at not in self.subjects)

    @cached_property
    def numbers(self) -> Numbers | None:
        return next((domain for domain in self.kind.domains if isinstance(domain, Numbers)), None)

    @property
    def is_roll(self) -> bool:
        return self.kind.is_roll

    def value(self, slot: int, token: Token) -> Term | None:
        return next(filter(self.kind.domains[slot - 1].holds, token.names), None)

    def knows(self, token: Token) -> bool:
        return not self.words.isdisjoint(token.keys)


class Match(NamedTuple):
    signature: Signature
    cue: Cue
    tokens: tuple[Token, ...]
    #: Whether it rests on a synonym that the pack does not give.
    by_kin: bool = False


class Cues:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self._phrases: set[Words] = set()
        self.signatures = [self._signature(kind) for kind in manifest.sentences.kinds.values()]
        types = (each for kind in manifest.sentences.kinds.values() for each in kind.domains if isinstance(each, Names))
        self.lexicon = Lexicon(manifest, types, self._phrases)
        self._by_key: dict[str, dict[tuple[Signature, Cue], None]] = {}
        for signature in self.signatures:
            for cue in signature.cues:
                for key in cue.needs[0] if cue.needs else ():
                    self._by_key.setdefault(key, {})[signature, cue] = None

    def _signature(self, kind: MoveKind) -> Signature:
        manifest, first = self.manifest, kind.forms[0]
        leading = first[0].slot
        subjects = tuple(
            at + 1
            for at, (name, domain) in enumerate(kind.slots.items())
            if isinstance(domain, Names) and (name in kind.by or at == leading)
            if all(map(manifest.senders.holds, domain.values))
        )
        cues = [cue for pieces in kind.forms for cue in self._from_sentence(kind, pieces)]
        said = [*kind.forms]
        for texts, hint in ((kind.cues, False), (kind.hints, True)):
            said += (own := list(map(kind.pieces, texts)))
            cues += [self._cue([piece for piece in pieces if all(piece.phrases)], hint) for pieces in own]
        said += map(kind.pieces, kind.beside)
        phrases = [phrase for pieces in said for piece in self._predicate(pieces) for phrase in piece.phrases if phrase]
        self._phrases.update(phrases)
        pairs = list(zip(first, first[1:], strict=False))
        after_amount = (after for piece, after in pairs if piece.slot is not None and piece.slot + 1 == kind.amount)
        return Signature(
            kind,
            cues,
            frozenset(key_of(phrase) for phrase in phrases if phrase[1:] or phrase[0] not in _LINKS),
            frozenset(
                key_of(each) for piece in after_amount for each in piece.phrases if each and each[0] not in _LINKS
            ),
            subjects,
            tuple(who for who in kind.by if who not in kind.slots),
            frozenset(after.slot + 1 for piece, after in pairs if after.slot is not None and ("in",) in piece.phrases),
        )

    def _predicate(self, pieces: Sequence[Piece]) -> Sequence[Piece]:
        """A sentence without the player whom it names first."""
        for length in (3, 2, 1):
            said = tuple(word for piece in pieces[:length] for word in (*piece.phrases, ("",))[0])
            if said in self.manifest.senders.spellings and pieces[length:]:
                return pieces[length:]
        return pieces

    def _from_sentence(self, kind: MoveKind, pieces: Sequence[Piece]) -> Iterator[Cue]:
        """Its fixed words; and those without the verb, if that says little and an amount or a noun is left."""
        fixed = [piece for piece in self._predicate(pieces) if piece.phrases and all(piece.phrases)]
        fixed = [piece for piece in fixed if piece.phrases[0][1:] or piece.phrases[0][0] not in _LINKS]
        yield self._cue(fixed)
        is_light = fixed and stem(fixed[0].phrases[0][0]) in LIGHT
        is_name = len(fixed) == 2 and any(
            fixed[1].phrases[0] in names.spellings for names in self.manifest.types.values()
        )
        if is_light and not is_name and (fixed[1:] or kind.amount) or kind.is_roll:
            yield self._cue(fixed[1:])

    @staticmethod
    def _cue(pieces: Sequence[Piece], hint: bool = False) -> Cue:
        needs = tuple(frozenset(map(key_of, piece.phrases)) for piece in pieces)
        return Cue(needs, not needs, hint)

    def matches(self, tokens: Sequence[Token]) -> list[Match]:
        """For each kind of move whose words are there, its fullest cue. Synonyms count where nothing else does."""
        return self._matches(tokens, False) or self._matches(tokens, True)

    def _matches(self, tokens: Sequence[Token], by_kin: bool) -> list[Match]:
        keyed = [(token, _keys(token, by_kin)) for token in tokens if token.keys]
        tried = {each: None for _, keys in keyed for key in sorted(keys) for each in self._by_key.get(key, ())}
        best: dict[Signature, Match] = {}
        for signature, cue in tried:
            found = [next((token for token, keys in keyed if not keys.isdisjoint(need)), None) for need in cue.needs]
            if None not in found:
                used = tuple(token for token in tokens if token in found)
                is_weak = by_kin or all(_is_everyday(token) for token in used)
                match = Match(signature, cue._replace(weak=is_weak), used, by_kin)
                best[signature] = max(best.get(signature, match), match, key=_fullness)
        # "Joint control" is no word for control.
        sure = [set(match.tokens) for match in best.values() if not match.cue.weak and not match.cue.hint]
        kept = (match for match in best.values() if not any(set(match.tokens) < other for other in sure))
        return sorted(kept, key=lambda match: self.signatures.index(match.signature))

    @cached_property
    def unspoken(self) -> list[Match]:
        """The kinds that an amount alone can signal."""
        return [Match(each, cue, ()) for each in self.signatures for cue in set(each.cues) if not cue.needs]

    @cached_property
    def spelt(self) -> frozenset[str]:
        """The words of the sentences, to hold a misspelt one against."""
        kinds = self.manifest.sentences.kinds.values()
        phrases = (phrase for kind in kinds for pieces in kind.forms for piece in pieces for phrase in piece.phrases)
        return frozenset(word for phrase in phrases for word in phrase if len(word) > 4)


def _keys(token: Token, by_kin: bool) -> frozenset[str]:
    alike = next((group for group in (PLACING, OPPOSING) if token.word in group), frozenset())
    return token.keys | alike | (kin(token.word) if by_kin and token.sort == "word" else frozenset())


def _is_everyday(token: Token) -> bool:
    return token.word in _LINKS or stem(token.word) in _EVERYDAY


def _fullness(match: Match) -> tuple[bool, bool, int]:
    return not match.cue.hint, not match.cue.weak, len(match.tokens)


@lru_cache(maxsize=16)
def cues_of(manifest: Manifest) -> Cues:
    return Cues(manifest)
