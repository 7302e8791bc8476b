"""Compares typed words without regard to case, spacing, typography or "the"."""

import re
import unicodedata
from functools import lru_cache
from typing import TypeAlias

Words: TypeAlias = tuple[str, ...]

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("‘’`´", "'")
    | dict.fromkeys("“”„«»\"\u200b\u200c\u200d\u2060\ufeff\u00ad\u200e\u200f\u202a\u202c", None)
)  # fmt: skip
_WORD = re.compile(r"(?<![^\s=:(])(?:[-+]\.?|\.)\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*[^\W_]*|[^\W_]+|[^\w\s/.'-]")
_INITIALS = re.compile(r"\b[a-z](?:\.[a-z])+\b")
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
#: No name, turn or move is longer, so nothing longer need be looked at.
LONGEST = 200


def plain(text: str) -> str:
    """Text with a word processor's spaces, dashes and quotes undone."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))


def tidy(text: str) -> str:
    """A short phrase in plain characters and single spaces. One too long to mean anything is left too long."""
    spaced = " ".join(text.split(maxsplit=LONGEST))
    return spaced if len(spaced) > LONGEST else plain(spaced).strip()


def keyword(text: str) -> str:
    """A key, an id or a fixed word such as yes, however it was typed."""
    return tidy(text).casefold()


def said_in(text: str) -> Words:
    """The words of a short phrase, and none for a long one: cutting it short would drop what follows unseen."""
    phrase = tidy(text)
    return words(phrase) if len(phrase) <= LONGEST else ()


@lru_cache(maxsize=4096)
def words(text: str) -> Words:
    """What is left of a phrase once case, spacing, hyphens and "the" make no difference."""
    folded = _INITIALS.sub(lambda initials: initials[0].replace(".", ""), plain(text).casefold())
    return tuple(word for word in _WORD.findall(folded) if word not in ("the", '"'))


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' if number != 1 else ''}"
