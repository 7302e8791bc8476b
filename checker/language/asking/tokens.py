"""Cuts a sentence into words, and spots the game's names, numbers and dates among them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from checker.base.spelling import Words, plain, words
from checker.base.terms import Term
from checker.errors import nearest
from checker.language.asking.english import NUMBERS, ORDINALS, expanded, roots, stem
from checker.language.asking.word_classes import IDIOMS
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Names

_PIECE = re.compile(
    r"(?P<aside>\w+://\S+|(?<!\S)[^\s@]{1,64}@\w\S+|\d+(?:[.,]\d+)+[a-z]?\b|\d+(?::|-|-to-| ?vs?\.? ?)\d+\b"
    r"|\d+ (?:on|to|against) \d+(?=[,.);]|$))"
    r"|(?P<word>\b(?:[a-z]\.){2,}|\bw/|\d+(?:st|nd|rd|th)\b|[^\W\d_]+(?:'[a-z]+|(?<=s)'(?!\w))?)"
    r"|(?P<number>(?<![^\s:(=])[-+]\d+|\d+)"
    r"|(?P<arrow>-*>+|=>?|[→⇒@])"
    r"|(?P<mark>\.\.+|--+|(?<!\w)-|-(?!\w)|[,;:()\[\]+&/|!?])",
    re.IGNORECASE,
)
_MARKS = {"[": "(", "]": ")", "|": ";"}
_BEFORE_A_SEASON = frozenset({"in", "by", "until", "till", "for", "come", "this", "next", "last", "since", "before"})
_LONGEST_PHRASE = 7


@dataclass(eq=False, slots=True)
class Token:
    #: "word", "name", "number", "date", "mark", or "aside" for odds, rule numbers and addresses.
    sort: str
    word: str
    #: The stems by which it may match a word of the pack's.
    keys: frozenset[str] = frozenset()
    #: What a name may stand for, in one type or another.
    names: tuple[Term, ...] = ()
    number: int = 0
    #: The turns that a date may stand for.
    turns: Sequence[int] = ()
    capital: bool = False
    #: Whether a name describes the next word, as an adjective or a possessive.
    describes: bool = False
    #: The words that it was made of.
    parts: tuple[Token, ...] = field(default=(), repr=False)


def key_of(phrase: Words) -> str:
    """What a token's keys hold if it is this phrase. A noun in -ing is kept apart from its verb."""
    if len(phrase) == 1 and phrase[0].removesuffix("s").endswith("ing"):
        return phrase[0].removesuffix("s")
    return " ".join(map(stem, phrase))


def _word(text: str, capital: bool = False) -> Token:
    return Token("word", text, roots(text) | {key_of((text,))}, capital=capital)


def _pieces(text: str) -> Iterator[Token]:
    for found in _PIECE.finditer(re.sub(r"(?i)\b(re|co)-(?=[a-z])", r"\1", plain(text))):
        sort, typed = found.lastgroup or "", found[0]
        if sort == "word":
            said, owns = expanded(typed.casefold().replace(".", ""))
            for word in said:
                token = _word(word, typed[0].isupper())
                token.describes = owns
                yield token
        elif sort == "number":
            yield Token(sort, typed[:12].lstrip("+"), number=int(typed[:12]))
        elif sort == "arrow":
            yield _word("to")
        else:
            yield Token(sort, "-" if typed[0] in ".-" else _MARKS.get(typed, typed))


@cache
def _idioms() -> Mapping[Words, str]:
    return {tuple(phrase.split()): word for word, phrases in IDIOMS.items() for phrase in phrases.split(",")}


class Lexicon:
    """The names of some types, and some phrases that must be kept in one piece."""

    def __init__(self, manifest: Manifest, types: Iterable[Names], phrases: Iterable[Words] = ()) -> None:
        self.manifest = manifest
        self.spellings: dict[Words, dict[Term, None]] = {}
        for names in dict.fromkeys((manifest.senders, *types)):
            for said, value in names.spellings.items():
                self.spellings.setdefault(said, {})[value] = None
        known = {value for values in self.spellings.values() for value in values}
        self.adjectives: set[Words] = set()
        for value, adjectives in manifest.adjectives.items():
            for said in map(words, adjectives) if value in known else ():
                if said not in self.spellings or said in self.adjectives:
                    self.adjectives.add(said)
                    self.spellings.setdefault(said, {})[value] = None
        self.phrases = {key_of(phrase) for phrase in phrases if phrase[1:]}
        self._openers = {said[0] for said in (*self.spellings, *_idioms())}
        self._stem_openers = {phrase.partition(" ")[0] for phrase in self.phrases}

    def tokens(self, text: str) -> list[Token]:
        return self.spotted(list(_pieces(text)))

    def spotted(self, pieces: Sequence[Token]) -> list[Token]:
        found, at = [], 0
        while at < len(pieces):
            token, length = max(self._starting(pieces, at), key=lambda each: each[1])
            token.parts = tuple(pieces[at : at + length])
            found.append(token)
            at += length
        return found

    def _starting(self, pieces: Sequence[Token], at: int) -> Iterator[tuple[Token, int]]:
        """What may begin here, with its length. Of two as long, the first is taken."""
        first = pieces[at]
        yield from self._dates(pieces, at)
        if first.word in self._openers or stem(first.word) in self._stem_openers:
            said: Words = ()
            for length, piece in enumerate(pieces[at : at + _LONGEST_PHRASE], 1):
                if length > 1 and piece.word in ("the", "/"):
                    continue
                said += (piece.word,)
                if said in self.spellings and not _is_pronoun(pieces, at, said):
                    yield self._name(said, first, piece), length
                if said[1:] and (key := key_of(said)) in self.phrases:
                    yield Token("word", "-".join(said), frozenset({key}), capital=first.capital), length
                is_dated = piece.word == "turn" and any(each.sort == "number" for each in pieces[at + length :][:1])
                if said in _idioms() and not (piece.word == "us" and piece.capital or is_dated):
                    meant = _word(_idioms()[said])
                    yield next(_numbers([meant], 0), (meant,))[0], length
        yield from _numbers(pieces, at)
        yield replace(first), 1

    def _name(self, said: Words, first: Token, last: Token) -> Token:
        values = tuple(self.spellings[said])
        shown = (word for value in values for word in words(self.manifest.names[value]))
        keys = frozenset(key for word in (*said, *shown) for key in _word(word).keys) | {key_of(said)}
        describes = last.describes or said in self.adjectives
        return Token("name", " ".join(said), keys, values, capital=first.capital, describes=describes)

    def _dates(self, pieces: Sequence[Token], at: int) -> Iterator[tuple[Token, int]]:
        calendar = self.manifest.calendar
        one, two, three = (*(piece.word for piece in pieces[at : at + 3]), "", "")[:3]
        if not calendar.spellings:
            number = int(two) if two.isdigit() else NUMBERS.get(two)
            if one in ("turn", "t", "round") and number is not None:
                yield Token("date", f"turn {number}", turns=(number,)), 2
            elif two in ("turn", "round") and one in ORDINALS:
                yield Token("date", f"turn {ORDINALS[one]}", turns=(ORDINALS[one],)), 2
            return
        season = calendar.spellings.get((one,))
        if season is None and not one.isdigit():
            return
        is_year = (
            len(one) == 4 and one.isdigit() and calendar.year(1) - 30 < int(one) < calendar.year(calendar.last) + 9
        )
        for said, length in (((one, two), 2), ((one, three), 3 * (two in ("of", ","))), ((two, one), 2 * is_year)):
            if length and (turn := calendar.find(said)) is not None:
                yield Token("date", " ".join(said), turns=(turn,)), length
        before = [piece.word for piece in pieces[max(at - 2, 0) : at] if piece.word != "the"][-1:]
        if is_year:
            yield Token("date", one, turns=[each for each in calendar.values if calendar.year(each) == int(one)]), 1
        elif season is not None and len(one) > 3 and two != "of" and _BEFORE_A_SEASON.intersection(before):
            named = (each for each in calendar.values if calendar.show(each).startswith(calendar.seasons[season]))
            yield Token("date", one, turns=[] if before[0] in ("next", "last") else list(named)), 1

    @cached_property
    def _long_words(self) -> frozenset[str]:
        return frozenset(word for said in self.spellings for word in said if len(word) > 4)

    def respelt(
        self, tokens: Sequence[Token], unknown: Sequence[Token], among: Iterable[str] = ()
    ) -> list[Token] | None:
        """The sentence with each unknown word made the name, or else the word `among` others, that it nearly is."""
        known = sorted(among or self._long_words)
        pieces: list[Token] = []
        is_mended = False
        for token in tokens:
            near = _near(token.word, known) if token in unknown and len(token.parts) == 1 else None
            pieces += [_word(near, token.capital)] if near else token.parts
            is_mended = is_mended or bool(near)
        return self.spotted(pieces) if is_mended else None


def _near(word: str, known: Iterable[str]) -> str | None:
    """A slip of the fingers keeps a word's first letter and nearly its length."""
    alike = [each for each in known if each[0] == word[0] and abs(len(each) - len(word)) <= 2 < len(word) - 1]
    if not alike or any(stem(each) == stem(word) for each in alike):
        return None
    return next((each for each in alike if sorted(each) == sorted(word)), None) or nearest(word, alike, 0.82)


def _is_pronoun(pieces: Sequence[Token], at: int, said: Words) -> bool:
    """ "US" may be a name, and "us" is one only where no pronoun could stand."""
    if said != ("us",) or pieces[at].capital or not at:
        return False
    after = pieces[at + 1].word if at + 1 < len(pieces) else ""
    return pieces[at - 1].word != "the" and pieces[at - 1].sort != "mark" and not after.isdigit()


def _numbers(pieces: Sequence[Token], at: int) -> Iterator[tuple[Token, int]]:
    number = NUMBERS.get(pieces[at].word)
    if number is None:
        return
    unit = NUMBERS.get(pieces[at + 1].word, 0) if at + 1 < len(pieces) else 0
    both = number >= 20 and 0 < unit < 10
    yield Token("number", str(number + unit * both), number=number + unit * both), 1 + both
