"""Just enough English to see through tense, number and contractions."""

from __future__ import annotations

import re
from functools import lru_cache

from checker.packs.vocabulary import Words, plain, words

_IRREGULAR = {
    "took": "take", "taken": "take", "made": "make", "built": "build", "spent": "spend", "lost": "lose", "sent": "send",
    "has": "have", "had": "have", "fell": "fall", "fallen": "fall", "went": "go", "goes": "go", "got": "get",
    "drew": "draw", "held": "hold",
}  # fmt: skip
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_CONTRACTIONS = (
    (r"\b(?:can'?t|cannot)\b", "can not"), (r"\bwon't\b", "will not"), (r"\b(is|are|does|do|may|could|would)n'?t\b", r"\1 not"),
    (r"\b(what|who|where|how|when|why)'s\b", r"\1 is"), (r"\bwhats\b", "what is"), (r"\b(what|who)'re\b", r"\1 are"),
    (r"'s\b|(?<=s)'(?!\w)", " ownsit"), (r"\bvs\b\.?|\bversus\b", "against"),
)  # fmt: skip
#: Stands where a possessive ending stood.
POSSESSIVE = "ownsit"


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    word = _IRREGULAR.get(word, word)
    if len(word) <= 3 or not word.isalpha():
        return word.removesuffix("s") if word.isalpha() and len(word) == 3 and word[1] not in "aeiou" else word
    word = re.sub(r"ies$|ied$", "y", word)
    word = re.sub(r"(?<=...)(?:ing|ed)$|(?<=[^s])s$", "", word)
    return re.sub(r"(?<=..)e$|(?<=([bdgmnpt]))\1$", "", word).replace("is", "iz")


def spoken(text: str) -> Words:
    """A question's words, with contractions spelt out and numbers as digits."""
    text = plain(text).casefold()
    for pattern, replacement in _CONTRACTIONS:
        text = re.sub(pattern, replacement, text)
    said = [word for word in words(text) if word not in ("?", "!", ",")]
    return tuple(str(_NUMBERS.index(word)) if word in _NUMBERS else word for word in said)
