"""Just enough English to see through tense, number, contractions and everyday synonyms."""

from __future__ import annotations

import re
from functools import lru_cache

from checker.packs.vocabulary import Words, plain, words

#: Stands where a possessive ending stood. No typed word holds an apostrophe, so none is taken for it.
POSSESSIVE = "'s"

_IRREGULAR = {
    "took": "take", "taken": "take", "made": "make", "built": "build", "spent": "spend", "lost": "lose", "sent": "send",
    "has": "have", "had": "have", "fell": "fall", "fallen": "fall", "went": "go", "goes": "go", "gone": "go",
    "going": "go", "got": "get", "gotten": "get", "drew": "draw", "drawn": "draw", "held": "hold", "used": "use",
    "uses": "use", "using": "use", "rose": "rise", "risen": "rise", "threw": "throw", "thrown": "throw", "its": "its",
    "gave": "give", "given": "give", "grew": "grow", "grown": "grow", "laid": "lay", "controlled": "control",
    "controlling": "control",
}  # fmt: skip
_NUMBERS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
_SPELT_OUT = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not",
    "i'm": "i am", "im": "i am", "i'd": "i would", "i've": "i have", "let's": "lets",
    "what'd": "what would", "what'll": "what will", "vs": "against", "versus": "against", "pls": "please",
    "v": "against", "plz": "please", "atm": "now", "rn": "now",
    **{f"{verb}n{mark}t": f"{verb} not" for verb in ("is", "are", "does", "do", "could", "would", "has", "have", "was")
       for mark in ("'", "")},
    **{f"{word}{mark}s": f"{word} is" for word in ("what", "who", "where", "how", "when", "why", "there", "that")
       for mark in ("'", "")},
    **{f"{word}'re": f"{word} are" for word in ("what", "who", "we", "they")}, "it's": "it is",
}  # fmt: skip
#: Words of one line may stand for each other, where a question cannot be read as it is.
_ALIKE = """
place put deploy add drop allocate play lay commit invest assign stick dump pour plonk throw
take seize capture grab conquer occupy swallow absorb gobble snatch nab overrun
occupy reoccupy enter
claim get gain obtain establish secure acquire achieve reach form
build construct erect
increase raise expand boost
accept allow concede
sign conclude make do ink
name pick choose select nominate designate
spend burn blow
launch commission
make offer grant
issue give deliver send make
defy ignore reject refuse
research develop
roll throw
send transfer dispatch move ship redeploy deploy
attempt try
surrender capitulate collapse
counter marker chit token
attack hit strike fight assault engage challenge
large big
atomic nuclear
in into inside within at
in on onto
on upon onto against
over about regarding concerning on
"""
_PHRASAL = {
    ("go", "into"): "enter", ("move", "into"): "enter", ("march", "into"): "enter", ("take", "over"): "take",
    ("go", "up"): "increase", ("step", "up"): "increase", ("put", "down"): "put", ("set", "up"): "establish",
    ("give", "in"): "back down", ("back", "off"): "back down", ("climb", "down"): "back down",
    ("give", "way"): "back down", ("push", "on"): "press on", ("press", "ahead"): "press on",
    ("pick", "up"): "get", ("rack", "up"): "get", ("ramp", "up"): "increase", ("stand", "down"): "back down",
    ("gobble", "up"): "take", ("snap", "up"): "take", ("swallow", "up"): "take", ("cave", "in"): "back down",
    ("out", "to"): "to", ("carve", "up"): "split", ("lock", "in"): "secure", ("lock", "down"): "secure",
    ("come", "to"): "reach", ("lay", "down"): "put", ("crank", "up"): "increase", ("give", "up"): "surrender",
    ("roll", "into"): "enter", ("walk", "into"): "enter", ("carry", "out"): "make",
}  # fmt: skip
#: How a noun for an act ends, and how its verb may.
_NOUN_ENDINGS = (
    ("ication", "y"), ("ation", ""), ("ation", "y"), ("ssion", "de"), ("sion", "de"), ("sion", "t"), ("ment", ""),
    ("ance", ""), ("iance", "y"), ("est", "er"), ("ry", "er"), ("ure", ""),
)  # fmt: skip


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    if len(word) <= 3 or not word.isalpha():
        is_plural = len(word) == 3 and word.isalpha() and word != "its" and word[1] not in "aeiou"
        return word.removesuffix("s") if is_plural else word
    word = re.sub(r"ies$|ied$", "y", word)
    word = re.sub(r"(?<=...)(?:ing|ed)$|(?<=[^s])s$", "", word)
    return re.sub(r"(?<=..)e$|(?<=([bdgmnpt]))\1$", "", word).replace("is", "iz").replace("enc", "ens")


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


@lru_cache(maxsize=4096)
def roots(word: str) -> frozenset[str]:
    """A word's stem and, were it the noun for an act, that of its verb: "payment" gives "pay"."""
    noun = word.removesuffix("s")
    verbs = (
        noun.removesuffix(end) + verb for end, verb in _NOUN_ENDINGS if noun.endswith(end) and noun[len(end) + 2 :]
    )
    return frozenset({stem(word), *map(stem, verbs)})


@lru_cache(maxsize=1)
def _synonyms() -> list[frozenset[str]]:
    return [stems(line) for line in _ALIKE.splitlines()]


@lru_cache(maxsize=4096)
def kin(word: str) -> frozenset[str]:
    """The stems of all the words for which this one may stand."""
    return roots(word).union(*(group for group in _synonyms() if not group.isdisjoint(roots(word))))


def spoken(text: str) -> Words:
    """A question's words, with contractions spelt out, numbers as digits and no punctuation."""
    text = re.sub(r"\bre-", "re", plain(text).casefold())
    text = re.sub(r"[a-z]+(?:'[a-z]+)?", lambda found: _SPELT_OUT.get(found[0], found[0]), text)
    owners = [words(part) for part in re.split(r"(?<=[\w.])'s\b|(?<=s)'(?!\w)", text)]
    marked = [word for part in owners for word in (POSSESSIVE, *part)][1:]
    return tuple(str(_NUMBERS.index(word)) if word in _NUMBERS else word for word in marked if word not in "?!,:;()")


def without_phrasal_verbs(said: Words) -> Words:
    for (verb, particle), plainly in _PHRASAL.items():
        for at in range(len(said) - 1):
            if said[at + 1] == particle and stem(said[at]) == stem(verb):
                return without_phrasal_verbs((*said[:at], *plainly.split(), *said[at + 2 :]))
    return said
