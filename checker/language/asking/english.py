"""Just enough English to see through tense, number, contractions and everyday synonyms."""

from __future__ import annotations

import re
from functools import lru_cache

from checker.base.spelling import Words

_PAST = {
    "took": "take", "taken": "take", "made": "make", "built": "build", "spent": "spend", "lost": "lose", "sent": "send",
    "had": "have", "fell": "fall", "fallen": "fall", "went": "go", "gone": "go", "got": "get", "gotten": "get",
    "drew": "draw", "drawn": "draw", "held": "hold", "used": "use", "rose": "rise", "risen": "rise", "threw": "throw",
    "thrown": "throw", "gave": "give", "given": "give", "grew": "grow", "grown": "grow", "laid": "lay", "came": "come",
    "controlled": "control", "met": "meet", "struck": "strike", "began": "begin", "begun": "begin", "chose": "choose",
    "chosen": "choose", "stood": "stand", "paid": "pay", "won": "win", "overran": "overrun",
}  # fmt: skip
_IRREGULAR = _PAST | {
    "has": "have", "goes": "go", "going": "go", "uses": "use", "using": "use", "its": "its", "controlling": "control",
    "does": "do", "doing": "do", "adding": "add", "added": "add", "dice": "die", "pts": "point",
}  # fmt: skip
_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = (
    {word: number for number, word in enumerate(_UNITS.split())}
    | {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
    | {"dozen": 12, "couple": 2, "pair": 2}
)
_PLACES = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
ORDINALS = {word: number for number, word in enumerate(_PLACES.split(), 1)}
_NEGATED = "is are does do did could would should has have had was were must need"
_ENDINGS = {"ll": "will", "d": "would", "re": "are", "ve": "have"}
_SPELT_OUT = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not",
    "i'm": "i am", "im": "i am", "i'd": "i would", "i've": "i have", "let's": "lets",
    "what'd": "what would", "what'll": "what will", "vs": "against", "versus": "against", "pls": "please",
    "v": "against", "plz": "please", "atm": "now", "rn": "now", "w/": "with", "shan't": "shall not", "ive": "i have",
    "1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth", "6th": "sixth",
    "here's": "here is", "he's": "he is", "she's": "she is", "ain't": "is not", "whatever's": "whatever is",
    **{f"{verb}n{mark}t": f"{verb} not" for verb in _NEGATED.split() for mark in ("'", "")},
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
#: How a noun for an act ends, and how its verb may.
_NOUN_ENDINGS = (
    ("ication", "y"), ("ation", ""), ("ation", "e"), ("ation", "y"), ("ssion", "de"), ("sion", "de"), ("sion", "t"),
    ("ment", ""), ("ance", ""), ("iance", "y"), ("est", "er"), ("ry", "er"), ("ure", ""),
)  # fmt: skip


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    if len(word) <= 3 or not word.isalpha():
        is_plural = len(word) == 3 and word.isalpha() and word != "its" and word[1] not in "aeiou"
        return word.removesuffix("s") if is_plural else word
    word = re.sub(r"ies$|ied$", "y", word)
    word = re.sub(r"(?<=...)(?:ing|ed)$|(?<=[^s])s$", "", word)
    return re.sub(r"(?<=..)e$|(?<=([bdgmnprt]))\1$", "", word).replace("is", "iz").replace("enc", "ens")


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


def expanded(word: str) -> tuple[Words, bool]:
    """A typed word with any contraction spelt out, and whether it was a possessive."""
    if word in _SPELT_OUT:
        return tuple(_SPELT_OUT[word].split()), False
    bare, mark, ending = word.partition("'")
    if ending == "d" and bare not in ("i", "we", "you", "he", "she", "they", "it", "that", "there", "who"):
        return (f"{bare}ed",), False
    return ((bare, _ENDINGS[ending]), False) if ending in _ENDINGS else ((bare,), bool(mark))


def is_past(word: str) -> bool:
    return word.endswith("ed") and len(word) > 4 or word in _PAST
