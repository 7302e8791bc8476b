"""Tells the sender's own lines from headers, quoted mail, our replies and the signature."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from checker.files.record import REPLY_BEGINS, REPLY_ENDS

_ADDRESS = re.compile(r"\w@\w")
_TIME = re.compile(r"\b\d\d?[:h]\d\d\b")
_DAY = re.compile(r"\b20\d\d\b|\b\d\d?[./-]\d\d?[./-]\d\d\b")
_FIELD = re.compile(r"\*?[^\W\d][\w -]{0,24}[:：]")
_HEADER = re.compile(r"(?i)\*?(?:subject|to|cc|date|sent|reply-to) ?:")
_WROTE = re.compile(r"(?i)\b(?:wrote|writes)\W*[:-]\W*$")


class MailLine(NamedTuple):
    number: int
    text: str
    #: "own"; "old"; or "unsure" where it may be either.
    whose: str = "own"


def mail_lines(text: str) -> list[MailLine]:
    """A word processor's soft break ends a line, though an editor does not number it."""
    numbered = enumerate(re.split(r"\r\n|\r|\n", text.replace("\ufeff", "")), 1)
    return [MailLine(number, part) for number, line in numbered for part in line.splitlines() or [""]]


def is_quoted(text: str) -> bool:
    return text.lstrip().startswith(">")


def sorted_out(lines: Sequence[MailLine]) -> list[MailLine]:
    """Answers between quotations are the sender's own. Below any other sign of an older mail, nothing is."""
    texts = [line.text.strip()[:400] for line in lines]
    found: list[MailLine] = []
    below, has_begun, in_reply = "own", False, False
    for at, (line, text) in enumerate(zip(lines, texts, strict=True)):
        in_reply = in_reply or text.startswith(REPLY_BEGINS)
        whose = "old"
        if in_reply or is_quoted(text) or below == "old":
            in_reply = in_reply and REPLY_ENDS not in text
        elif _is_header(texts[at : at + 2]):
            below = "old" if has_begun else below
        elif length := _introduction(texts[at : at + 2]):
            if not is_quoted(next(filter(None, texts[at + length : at + length + 3]), "")):
                below = "old" if has_begun else "unsure"
        elif text == "--":
            below = "unsure" if line.text == "--" else "old"
        else:
            # Mail programs break a long quoted line, and leave the mark off its tail.
            is_amid_quotes = 0 < at < len(texts) - 1 and is_quoted(texts[at - 1]) and is_quoted(texts[at + 1])
            whose = "unsure" if is_amid_quotes else below
            has_begun = has_begun or len(text.split()) > 2
        found.append(line._replace(whose=whose))
    return found


def _is_header(texts: Sequence[str]) -> bool:
    first, following = texts[0], "".join(texts[1:])
    if not _FIELD.match(first):
        return False
    if first.lstrip("*").lower().startswith("from"):
        return bool(_ADDRESS.search(first) or _HEADER.match(following))
    is_addressed = _ADDRESS.search(first) and _FIELD.match(following)
    return bool(_HEADER.match(first) or is_addressed or _DAY.search(first) and _TIME.search(first))


def _introduction(texts: Sequence[str]) -> int:
    """How many lines it takes here to bring in an older mail: by a date and an address, or in words."""
    if not texts[0] or texts[0].startswith("#"):
        return 0
    if _is_introduction(texts[0]):
        return 1
    is_wrapped = texts[1:] and _DAY.search(texts[0]) and not is_quoted(texts[1])
    return 2 if is_wrapped and _is_introduction(" ".join(texts)) else 0


def _is_introduction(text: str) -> bool:
    is_dated = _DAY.search(text) or _TIME.search(text)
    if _WROTE.search(text) or _ADDRESS.search(text) and (is_dated or text.endswith(":")):
        return True
    if _DAY.search(text) and _TIME.search(text) and text.endswith(":"):
        return True
    if not text.endswith((":", "--", "__")):
        return False
    import quotequail

    return len(quotequail.quote(text)) > 1
