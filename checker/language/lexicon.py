"""Cuts text into tokens, stems them, and tags each with its role in plain English or in the pack's vocabulary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

import yaml

from checker.base.spelling import Words, plain, words
from checker.base.terms import Term
from checker.base.yaml_nodes import LOADER
from checker.errors import nearest
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Names

_ENGLISH = yaml.load(Path(__file__).with_name("english.yaml").read_bytes(), LOADER)
NUMBERS = {word: int(number) for word, number in _ENGLISH["numbers"].items()}
#: The roles of the words that join clauses, and of those that stand before a name.
JOINERS = ("and", "then", "comma", "colon", "aside")
PREPOSITIONS = ("in", "against", "over", "with", "by")
_PIECE = re.compile(
    r"(?P<odds>\b\d\d?(?::|-|-to-| to )\d\d?\b(?![.,]\d))"
    r"|(?P<word>\d+(?:[.,]\d+)+|\d+(?:st|nd|rd|th)\b|\d+-[a-z]{4,}|\b(?:[a-z]\.){2,}|[^\W\d_]+(?:'[a-z]*)?)"
    r"|(?P<number>(?:(?<![^\s:(=])[-+])?\d+)"
    r"|(?P<above>(?<![-=>])>=?(?= ?\d))"
    r"|(?P<arrow>-*>+|=>|[→⇒@])"
    r"|(?P<leader>\.{4,})"
    r"|(?P<stop>(?:\.\.+(?!\.* \d)|!+|(?<=\w{4})\.|(?<=\d)\.)(?=\s+\S))"
    r"|(?P<mark>(?<!\w)-+|-+(?!\w)|[^\w\s.!'*-])",
    re.IGNORECASE,
)
_SYMBOLS = {"above": "over", "arrow": "to", "leader": ":", "stop": ";", "[": "(", "]": ")", "×": "x"}
_LONGEST_PHRASE = 7


@dataclass(eq=False)
class Token:
    word: str
    #: "name", "number", "date", a role of plain English, "pack" for any other word of the pack, or "unknown".
    role: str = "unknown"
    #: Its stem, and those of the phrases that it is part of.
    keys: set[str] = field(default_factory=set)
    #: What a name may stand for, in one type or another.
    names: tuple[Term, ...] = ()
    #: A number's value, a date's turn, or the 3 in odds of 3:1. It is 0 for a year alone.
    number: int = 0
    #: Whether a name describes what follows, as an adjective or a possessive does.
    describes: bool = False
    #: Whether the first thing that it may stand for is a player or a side.
    is_sender: bool = False
    #: Whether a number is only compared with, as in "over 10", "at least 10" and "10 or more".
    is_bound: bool = False


Tokens = Sequence[Token]


class Lexicon:
    """Tags words by a pack's names, and the `known` keys of its other words and phrases."""

    def __init__(self, manifest: Manifest, known: Iterable[str]) -> None:
        self.manifest, self.known = manifest, frozenset(known)
        domains = [manifest.senders, *(each for kind in manifest.sentences.kinds.values() for each in kind.domains)]
        of_facts = (each for fact in manifest.facts.values() if not fact.internal for each in (*fact.keys, fact.value))
        self.spellings: dict[Words, dict[Term, None]] = {}
        for names in dict.fromkeys(each for each in (*domains, *of_facts) if isinstance(each, Names)):
            for said, value in names.spellings.items():
                self.spellings.setdefault(said, {})[value] = None
        self._proper = frozenset(self.spellings)
        for value, adjectives in manifest.adjectives.items():
            for said in set(map(words, adjectives)) - self._proper:
                self.spellings.setdefault(said, {})[value] = None
        self._first_of_names = {said[0] for said in self.spellings}
        self._first_of_phrases = {key.partition(" ")[0] for key in (*self.known, *ROLES) if " " in key}

    def tokens(self, text: str) -> list[Token]:
        return self._tagged(list(_pieces(text)))

    def respelt(self, text: str, tokens: list[Token] | None = None) -> list[Token]:
        """The text's `tokens`, with each unknown word corrected to a known one that is spelt nearly the same."""
        tokens = tokens or self.tokens(text)
        meant = {token.word: self._nearest(token.word) for token in with_role(tokens, "unknown")}
        if all(word == other for word, other in meant.items()):
            return tokens
        return self._tagged([replace(token, word=meant.get(token.word, token.word)) for token in _pieces(text)])

    @lru_cache(maxsize=8192)  # noqa: B019
    def _nearest(self, word: str) -> str:
        if len(word) <= 3:
            return word
        # A slip of the fingers keeps a word's first letter, or else the next two.
        near = (each for each in (*self._first_of_names, *self.known) if each[:1] == word[0] or each[1:3] == word[1:3])
        alike = [each for each in near if len(each) > 3 and abs(len(each) - len(word)) <= 2]
        return nearest(word, alike, 0.82) or len(stem(word)) > 3 and nearest(stem(word), alike, 0.85) or word

    def _tagged(self, found: list[Token]) -> list[Token]:
        for at, token in enumerate(found):
            token.keys |= {stem(token.word), key_of(token.word)}
            if stem(token.word) in self._first_of_phrases:
                self._mark_phrases(found[at : at + _LONGEST_PHRASE])
        tokens: list[Token] = []
        at = 0
        while at < len(found):
            ahead = found[at : at + _LONGEST_PHRASE]
            token, length = self._date(ahead) or self._name(ahead) or _number(ahead) or (self._word(ahead[0]), 1)
            tokens.append(token)
            at += length
        for at, token in enumerate(tokens):
            self._place(token, tokens[max(at - 3, 0) : at], tokens[at + 1 : at + 4])
        return tokens

    def _mark_phrases(self, ahead: Tokens) -> None:
        for length in range(2, len(ahead) + 1):
            key = key_of(*(token.word for token in ahead[:length]))
            if key in self.known or key in ROLES:
                for token in ahead[:length]:
                    token.keys.add(key)

    def _place(self, token: Token, before: Tokens, after: Tokens) -> None:
        """Corrects a token by the few words on either side of it."""
        if token.word in ("has", "have") and is_past([*without_role(after, "filler", "each"), token][0].word):
            token.role = "filler"
        # After "by" or "in", a season's name is no verb.
        is_a_season = (token.word,) in (self.manifest.calendar.spellings or ())
        if is_a_season and token.role == "pack" and has_word(before[-1:], "by", "in"):
            token.role = "unknown"
        if token.role == "number":
            token.is_bound = bool(_BOUND_BEFORE.search(wording_of(before)) or _BOUND_AFTER.match(wording_of(after)))

    def _word(self, token: Token) -> Token:
        """Gives a token its role. A phrase of plain English outranks its single words."""
        if plain_keys := [key for key in token.keys if key in ROLES]:
            token.role = ROLES[max(plain_keys, key=len)]
        elif token.keys & self.known:
            token.role = "pack"
        return token

    def _name(self, ahead: Tokens) -> tuple[Token, int] | None:
        for length in range(len(ahead), 0, -1) if ahead[0].word in self._first_of_names else ():
            parts = ahead[:length]
            said = tuple(token.word for token in parts if token.word != "/")
            if said in self.spellings and parts[-1].word != "/":
                values = tuple(self.spellings[said])
                keys = set.intersection(*(token.keys for token in parts))
                keys |= {key_of(*said), *(key_of(*words(self.manifest.names.get(value, ""))) for value in values)}
                role = ROLES.get(key_of(*said), "name")
                describes = parts[-1].describes or said not in self._proper
                is_sender = self.manifest.senders.holds(values[0])
                return Token(" ".join(said), role, keys, values, describes=describes, is_sender=is_sender), length
        return None

    def _date(self, ahead: Tokens) -> tuple[Token, int] | None:
        calendar, said = self.manifest.calendar, tuple(token.word for token in ahead[:3])
        turn, length = None, 2
        if not calendar.spellings:
            number = _number(ahead[1:2]) if said[0] in ("turn", "t", "round") and ahead[1:] else None
            turn = number[0].number if number else None
        elif ahead[0].role == "number" and calendar.year(1) <= ahead[0].number <= calendar.year(calendar.last):
            turn = calendar.find(said[1::-1]) or 0
            length = 2 if turn else 1
        elif said[:1] in calendar.spellings:
            length = 3 if said[1:2] == ("of",) else 2
            turn = calendar.find((said[0], *said[length - 1 : length]))
        return None if turn is None else (Token(" ".join(said[:length]), "date", number=turn), length)


def _number(ahead: Tokens) -> tuple[Token, int] | None:
    first, number = ahead[0], NUMBERS.get(ahead[0].word)
    if number is None:
        return (first, 1) if first.role == "number" else None
    units = NUMBERS.get(ahead[1].word, 0) if ahead[1:] else 0
    if number >= 20 and 0 < units < 10:
        return Token(f"{first.word}-{ahead[1].word}", "number", number=number + units), 2
    return Token(first.word, "number", first.keys, number=number), 1


def _pieces(text: str) -> Iterator[Token]:
    """The words, numbers and marks of a text, not yet tagged."""
    for found in _PIECE.finditer(re.sub(r"(?i)\b(re|co|pre)-(?=[a-z])", r"\1", plain(text))):
        typed = found[0].casefold()
        if found.lastgroup == "number":
            yield Token(typed, "number", number=int(typed[:12]))
        elif found.lastgroup == "word":
            said = _spelt_out(typed if typed[0].isdigit() else typed.replace(".", ""))
            yield from (Token(word, describes=typed.endswith(("'s", "s'"))) for word in said if word != "the")
        elif found.lastgroup == "odds":
            first, second = map(int, re.findall(r"\d+", typed))
            yield Token("odds", number=first if second == 1 else 0)
        else:
            yield Token(_SYMBOLS.get(found.lastgroup or "") or _SYMBOLS.get(typed, typed[0]))


@lru_cache(maxsize=8192)
def _spelt_out(word: str) -> list[str]:
    """A typed word without its contraction or possessive."""
    for pattern, meant in _ENGLISH["shorthand"].items():
        word = re.sub(pattern, meant, word)
    return word.split()


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A word's stem. A stemming library would add a fifth to the time that it takes to check a mail."""
    word = _ENGLISH["past_forms"].get(word) or _ENGLISH["other_forms"].get(word, word)
    if len(word) <= 3:
        return re.sub(r"(?<=[a-z][^aeiouts])s$", "", word)
    word = re.sub(r"ies$|ied$", "y", word)
    word = re.sub(r"(?<=[^s])s$", "", word) if word != "this" else word
    word = re.sub(r"(?<=...)(?:ing|ed|ment|ance)$|(?<=.....)ation$", "", word)
    return re.sub(r"(?<=...)e$|(?<=([bgmnprt]))\1$|(?<=....ol)l$", "", word).replace("is", "iz")


@lru_cache(maxsize=8192)
def key_of(*phrase: str) -> str:
    """The stems by which a word or a phrase is looked up. A noun in -ing is kept apart from its verb."""
    if len(phrase) == 1 and phrase[0].removesuffix("s").endswith("ing"):
        return phrase[0].removesuffix("s")
    return " ".join(map(stem, phrase))


def _listed_keys(entries: str) -> frozenset[str]:
    return frozenset(key_of(*re.split(r"\b-\b", entry)) for entry in entries.split())


#: The lists of english.yaml: each key's role, sets of keys, and patterns for words as they are spelt.
ROLES = {key: role for role, entries in _ENGLISH["roles"].items() for key in _listed_keys(entries)}
STEMS = {name: _listed_keys(entries) for name, entries in _ENGLISH["stems"].items()}
PHRASES = {name: rf"\b(?:{'|'.join(each.split())})\b".replace("-", " ") for name, each in _ENGLISH["phrases"].items()}
_BOUND_BEFORE = re.compile(rf"(?:{PHRASES['bound_before']}|[<≤≥~])(?: =)?$")
_BOUND_AFTER = re.compile(rf"(?:\+|plus)(?: \W|$)|{PHRASES['bound_after']}")


def is_past(word: str) -> bool:
    return word in _ENGLISH["past_forms"] or len(word) > 4 and word.endswith("ed") and not word.endswith("eed")


def has_word(tokens: Iterable[Token], *wanted: str) -> bool:
    return any(token.word in wanted for token in tokens)


def has_role(tokens: Iterable[Token], *wanted: str) -> bool:
    return any(token.role in wanted for token in tokens)


def with_role(tokens: Iterable[Token], *wanted: str) -> list[Token]:
    return [token for token in tokens if token.role in wanted]


def without_role(tokens: Iterable[Token], *unwanted: str) -> list[Token]:
    return [token for token in tokens if token.role not in unwanted]


def keys_in(tokens: Iterable[Token]) -> set[str]:
    return {key for token in tokens for key in token.keys}


def senders_in(tokens: Iterable[Token]) -> tuple[Term, ...]:
    return tuple(token.names[0] for token in tokens if token.is_sender)


def wording_of(tokens: Iterable[Token]) -> str:
    return " ".join(token.word for token in tokens)
