"""Cuts text into tokens, stems them, and tags each with its role in plain English or in the pack's vocabulary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from checker.base.caching import cached_property
from checker.base.spelling import Words, plain, words
from checker.base.terms import Term
from checker.errors import nearest
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Domain, Names

_IRREGULAR = {
    "took": "take", "taken": "take", "made": "make", "built": "build", "spent": "spend", "lost": "lose", "sent": "send",
    "fell": "fall", "fallen": "fall", "went": "go", "gone": "go", "got": "get", "threw": "throw", "thrown": "throw",
    "gave": "give", "given": "give", "came": "come", "paid": "pay", "laid": "lay", "met": "meet", "held": "hold",
    "used": "use", "added": "add", "controlled": "control", "won": "win", "rose": "rise", "risen": "rise",
    "agreed": "agree",
}  # fmt: skip
_FORMS = _IRREGULAR | {
    "has": "have", "had": "have", "goes": "go", "going": "go", "uses": "use", "using": "use", "adding": "add",
    "does": "do", "did": "do", "dice": "die", "is": "be", "are": "be", "am": "be", "was": "be", "were": "be",
    "been": "be", "being": "be", "its": "its", "this": "this", "pts": "point", "no": "not", "an": "a",
}  # fmt: skip
_CONTRACTIONS = {"n't": "not", "'ll": "will", "'d": "would", "'re": "are", "'ve": "have", "'m": "am"}
_SHORTHAND = {"won't": "will not", "can't": "can not", "cannot": "can not", "v": "against", "vs": "against"}
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)} | {"dozen": 12}

#: Words by the part that they play. Those with hyphens are phrases. A "light" verb can stand for any move's own, and
#: a "sign" marks a denial, a question, a supposition or another turn.
_ROLES = {
    "self": "i we my our",
    "filler": """
        a its his their will shall do be hereby now also just duly formally officially finally first second third final
        another more further other extra new additional single last-one odd own full whole total please pls ok okay yes
        today again here turn move order phase step this-turn this-time this-season this-year this-round for-now
        as-well as-usual as-planned as-agreed as-promised as-expected as-follows at-last at-once of-course go-ahead
        next-i next-we time-for time-to let-us regardless anyway immediately reluctantly naturally promptly straight
        response answer reply action decision result x troop force army unit panzer government empire put-me-down
        cost-me cost-us for-me for-us from-me from-us for-my-part all-told off-to out-to usual actual simply therefore
        successfully opening item
    """,
    "light": """
        place put send add drop allocate play commit assign deploy use spend go get take make claim build dispatch
        receive give issue attempt try launch offer deliver conduct complete begin start establish move-to stick ship
        transfer post dump pour pile throw-in lay head announce carry-out
    """,
    "in": "in into to onto at on upon for of within inside toward",
    "against": "against versus",
    "over": "over re about regarding concerning",
    "with": "with",
    "by": "by",
    "and": "and & + plus as-well-as",
    "then": "then so but while followed-by ;",
    "comma": ", / |",
    "colon": ": =",
    "aside": "- ( )",
    "pointer": "there it them",
    "each": "each apiece both",
    "ditto": "ditto likewise same too",
    "rest": "rest remainder remaining balance everything all lot what-be-left whatever-be-left",
    "sign": """
        ? if unless whether suppose not never nor would could should might may maybe perhaps next-turn next-year
        next-time last-turn last-year last-time
    """,
    "courtesy": """
        hi hello hey dear greetings evening morning afternoon good folks gents gentlemen guys everyone umpire thanks
        thank cheers regards best kind wishes luck sorry apologies delay late wait below follow following you your
        well-play well-done no-hard-feeling over-to-you
    """,
}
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


class Lexicon:
    """Tags words by a pack's names, any `more` names, and the `known` keys of its other words and phrases."""

    def __init__(self, manifest: Manifest, known: Iterable[str], more: Iterable[Names] = ()) -> None:
        self.manifest = manifest
        self.known = frozenset(known)
        self.spellings: dict[Words, dict[Term, None]] = {}
        for names in dict.fromkeys((manifest.senders, *_types_spoken_of(manifest), *more)):
            for said, value in names.spellings.items():
                self.spellings.setdefault(said, {})[value] = None
        self.proper = frozenset(self.spellings)
        for value, adjectives in manifest.adjectives.items():
            for said in map(words, adjectives):
                if said not in self.proper:
                    self.spellings.setdefault(said, {})[value] = None
        self._first_of_names = {said[0] for said in self.spellings}
        self._first_of_phrases = {key.partition(" ")[0] for key in (*self.known, *ROLES) if " " in key}

    def tokens(self, text: str) -> list[Token]:
        return self._tagged(list(pieces(text)))

    def _tagged(self, found: list[Token]) -> list[Token]:
        for at, token in enumerate(found):
            token.keys |= {stem(token.word), key_of((token.word,))}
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
            following = (each for each in tokens[at + 1 : at + 4] if each.role not in ("filler", "each"))
            if token.word in ("has", "have") and is_past(next(following, token).word):
                token.role = "filler"
            # After "by" or "in", a season's name is no verb.
            is_a_season = (token.word,) in (self.manifest.calendar.spellings or ())
            if is_a_season and token.role == "pack" and has_word(tokens[:at][-1:], "by", "in"):
                token.role = "unknown"
        return tokens

    def _mark_phrases(self, ahead: Sequence[Token]) -> None:
        for length in range(2, len(ahead) + 1):
            key = key_of(tuple(token.word for token in ahead[:length]))
            if key in self.known or key in ROLES:
                for token in ahead[:length]:
                    token.keys.add(key)

    def _word(self, token: Token) -> Token:
        """Gives a token its role. A phrase of plain English outranks its single words."""
        plain_keys = [key for key in token.keys if key in ROLES]
        if plain_keys:
            token.role = ROLES[max(plain_keys, key=len)]
        elif not self.known.isdisjoint(token.keys):
            token.role = "pack"
        return token

    def _name(self, ahead: Sequence[Token]) -> tuple[Token, int] | None:
        if ahead[0].word not in self._first_of_names:
            return None
        for length in range(len(ahead), 0, -1):
            parts = ahead[:length]
            said = tuple(token.word for token in parts if token.word != "/")
            if said in self.spellings and parts[-1].word != "/":
                values = tuple(self.spellings[said])
                keys = set.intersection(*(token.keys for token in parts))
                keys |= {key_of(said), *(key_of(words(self.manifest.names.get(value, ""))) for value in values)}
                role = ROLES.get(key_of(said), "name")
                describes = parts[-1].describes or said not in self.proper
                is_sender = self.manifest.senders.holds(values[0])
                return Token(" ".join(said), role, keys, values, describes=describes, is_sender=is_sender), length
        return None

    def _date(self, ahead: Sequence[Token]) -> tuple[Token, int] | None:
        calendar, said = self.manifest.calendar, tuple(token.word for token in ahead[:3])
        if not calendar.spellings:
            number = _number(ahead[1:2]) if said[0] in ("turn", "t", "round") and ahead[1:] else None
            return (Token(" ".join(said[:2]), "date", number=number[0].number), 2) if number else None
        if ahead[0].role == "number" and calendar.year(1) <= ahead[0].number <= calendar.year(calendar.last):
            turn = calendar.find(said[1::-1])
            return (Token(" ".join(said[:2]), "date", number=turn), 2) if turn else (Token(said[0], "date"), 1)
        if said[:1] not in calendar.spellings:
            return None
        length = 3 if said[1:2] == ("of",) else 2
        turn = calendar.find((said[0], *said[length - 1 : length]))
        return None if turn is None else (Token(" ".join(said[:length]), "date", number=turn), length)

    @cached_property
    def _by_opening(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in (*self._first_of_names, *self.known):
            for opening in _openings(word) if len(word) > 3 else ():
                found.setdefault(opening, []).append(word)
        return found

    def respelt(self, text: str, tokens: Sequence[Token] = ()) -> list[Token]:
        """The sentence's `tokens`, with each unknown word corrected to a known one that is spelt nearly the same."""
        tokens = tokens or self.tokens(text)
        meant = {token.word: self._nearest(token.word) for token in tokens if token.role == "unknown"}
        if all(word == other for word, other in meant.items()):
            return list(tokens)
        return self._tagged([replace(token, word=meant.get(token.word, token.word)) for token in pieces(text)])

    @lru_cache(maxsize=8192)  # noqa: B019
    def _nearest(self, word: str) -> str:
        if len(word) <= 3:
            return word
        near = (each for opening in _openings(word) for each in self._by_opening.get(opening, ()))
        alike = [each for each in near if abs(len(each) - len(word)) <= 2]
        return nearest(word, alike, 0.82) or len(stem(word)) > 3 and nearest(stem(word), alike, 0.85) or word


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A word's stem. A stemming library would add a fifth to the time that it takes to check a mail."""
    word = _FORMS.get(word, word)
    if len(word) <= 3:
        return re.sub(r"(?<=[a-z][^aeiouts])s$", "", word)
    word = re.sub(r"ies$|ied$", "y", word)
    word = re.sub(r"(?<=[^s])s$", "", word) if word != "this" else word
    word = re.sub(r"(?<=...)(?:ing|ed|ment|ance)$|(?<=.....)ation$", "", word)
    return re.sub(r"(?<=...)e$|(?<=([bgmnprt]))\1$|(?<=....ol)l$", "", word).replace("is", "iz")


@lru_cache(maxsize=8192)
def key_of(phrase: tuple[str, ...]) -> str:
    """The stems by which a word or a phrase is looked up. A noun in -ing is kept apart from its verb."""
    if len(phrase) == 1 and phrase[0].removesuffix("s").endswith("ing"):
        return phrase[0].removesuffix("s")
    return " ".join(map(stem, phrase))


def listed_key(entry: str) -> str:
    """The key of a word, or of a phrase that is written with hyphens."""
    return key_of(tuple(entry.split("-"))) if entry != "-" else entry


ROLES = {listed_key(entry): role for role, entries in _ROLES.items() for entry in entries.split()}


def is_past(word: str) -> bool:
    return word in _IRREGULAR or len(word) > 4 and word.endswith("ed") and not word.endswith("eed")


def has_word(tokens: Iterable[Token], *wanted: str) -> bool:
    return any(token.word in wanted for token in tokens)


def has_role(tokens: Iterable[Token], *wanted: str) -> bool:
    return any(token.role in wanted for token in tokens)


def senders_in(tokens: Iterable[Token]) -> tuple[Term, ...]:
    return tuple(token.names[0] for token in tokens if token.is_sender)


def pieces(text: str) -> Iterator[Token]:
    """The words, numbers and marks of a text, not yet tagged."""
    for found in _PIECE.finditer(re.sub(r"(?i)\b(re|co|pre)-(?=[a-z])", r"\1", plain(text))):
        typed = found[0].casefold()
        if found.lastgroup == "number":
            yield Token(typed, "number", number=int(typed[:12]))
        elif found.lastgroup == "word":
            for word in _spelt_out(typed if typed[0].isdigit() else typed.replace(".", "")):
                if word != "the":
                    yield Token(word, describes=typed.endswith(("'s", "s'")))
        elif found.lastgroup == "odds":
            first, second = map(int, re.findall(r"\d+", typed))
            yield Token("odds", number=first if second == 1 else 0)
        else:
            yield Token(_SYMBOLS.get(found.lastgroup or "") or _SYMBOLS.get(typed, typed[0]))


@lru_cache(maxsize=8192)
def _spelt_out(word: str) -> list[str]:
    """A typed word without its contraction or possessive."""
    word = re.sub(r"^(ca|wo|do|does|did|is|are|was|has|have|had|would|could|should)nt$", r"\1n't", word)
    if word in _SHORTHAND:
        return _SHORTHAND[word].split()
    for ending, meant in _CONTRACTIONS.items():
        if word.endswith(ending) and word != ending:
            return [word.removesuffix(ending), meant]
    bare = word.partition("'")[0]
    is_verb = bare != word and bare in ("it", "that", "here", "there", "what", "who", "how", "when", "where")
    return [bare, "is"] if is_verb else [bare]


def _types_spoken_of(manifest: Manifest) -> Iterator[Names]:
    domains: list[Domain] = [domain for kind in manifest.sentences.kinds.values() for domain in kind.domains]
    facts = (family for family in manifest.facts.values() if not family.internal)
    domains += [domain for family in facts for domain in (*family.keys, family.value)]
    return (domain for domain in domains if isinstance(domain, Names))


def _openings(word: str) -> tuple[str, str]:
    """A slip of the fingers keeps a word's first letter, or else the next two."""
    return word[0], word[1:3]


def _number(ahead: Sequence[Token]) -> tuple[Token, int] | None:
    first = ahead[0]
    if first.role == "number":
        return first, 1
    number = NUMBERS.get(first.word)
    if number is None:
        return None
    units = NUMBERS.get(ahead[1].word, 0) if ahead[1:] else 0
    if number >= 20 and 0 < units < 10:
        return Token(f"{first.word}-{ahead[1].word}", "number", number=number + units), 2
    return Token(first.word, "number", first.keys, number=number), 1
