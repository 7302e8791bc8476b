"""The plain English that the reader knows. A sentence with a word from neither here nor the pack is not read."""

import re
from functools import lru_cache

_IRREGULAR = {
    "took": "take", "taken": "take", "made": "make", "built": "build", "spent": "spend", "lost": "lose", "sent": "send",
    "fell": "fall", "fallen": "fall", "went": "go", "gone": "go", "got": "get", "threw": "throw", "thrown": "throw",
    "gave": "give", "given": "give", "came": "come", "paid": "pay", "laid": "lay", "met": "meet", "held": "hold",
    "used": "use", "added": "add", "controlled": "control", "won": "win", "rose": "rise", "risen": "rise",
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


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A stemming library would add a fifth to the time that it takes to check a mail."""
    word = _FORMS.get(word, word)
    if len(word) <= 3:
        return re.sub(r"(?<=[a-z][^aeiouts])s$", "", word)
    word = re.sub(r"ies$|ied$", "y", word)
    word = re.sub(r"(?<=[^s])s$", "", word) if word != "this" else word
    word = re.sub(r"(?<=...)(?:ing|ed|ment|ance)$|(?<=.....)ation$", "", word)
    return re.sub(r"(?<=...)e$|(?<=([bgmnprt]))\1$|(?<=....ol)l$", "", word).replace("is", "iz")


def key_of(phrase: tuple[str, ...]) -> str:
    """The stems by which a word or a phrase is looked up. A noun in -ing is kept apart from its verb."""
    if len(phrase) == 1 and phrase[0].removesuffix("s").endswith("ing"):
        return phrase[0].removesuffix("s")
    return " ".join(map(stem, phrase))


def listed_key(entry: str) -> str:
    """The key of a word, or of a phrase that is written with hyphens."""
    return key_of(tuple(entry.split("-"))) if entry != "-" else entry


ROLES = {listed_key(entry): role for role, entries in _ROLES.items() for entry in entries.split()}


def spelt_out(word: str) -> list[str]:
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


def is_past(word: str) -> bool:
    return word in _IRREGULAR or len(word) > 4 and word.endswith("ed") and not word.endswith("eed")
