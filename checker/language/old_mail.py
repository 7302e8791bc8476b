"""Tells the sender's own lines of a mail from old mail: quotations, headers, signatures and our own reply."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from checker.base.spelling import plain
from checker.files.record import REPLY_BEGINS, REPLY_ENDS

_ADDRESS = re.compile(r"\w@\w")
_TIME = re.compile(r"\b\d\d?[:h]\d\d\b")
_DAY = re.compile(r"\b20\d\d\b|\b\d\d?[./-]\d\d?[./-]\d\d\b")
_FIELD = re.compile(r"[^\W\d][\w -]{0,24}:")
_HEADER = re.compile(r"(?i)(?:subject|to|cc|date|sent|reply-to) ?:")
_WROTE = re.compile(r"(?i)\b(?:wrote|writes)\W*[:-]\W*$|^\W*on .* wrote\W*$")
_FORWARDED = re.compile(
    r"(?i)(?:begin |start of )?(?:original|forwarded|quoted) (?:message|e?-?mail)(?: follows| from .*)?"
)
_SIGNATURE = re.compile(r"[\s\[(]*--[\s\])]*")
_QUOTED = re.compile(r"[\s*_\u200b\u200e]*(?:>|\|[^|]*$)")
#: What a writer or a mail program may put round a marker: anywhere in it, and at its ends.
_EMPHASIS = str.maketrans("", "", "*_`")
_ORNAMENTS = " -=~+#|/\\<>[](){}•·─━═"


class MailLine(NamedTuple):
    number: int
    text: str
    #: "own"; "old" for a header, quoted mail, our reply or a signature; or "unsure" where it may be either.
    whose: str = "own"


def is_quoted(text: str) -> bool:
    return bool(_QUOTED.match(text))


def mail_lines(mail: str) -> list[MailLine]:
    """Answers between quotations are the sender's own. Below any other sign of an older mail, nothing is."""
    numbered = enumerate(re.split(r"\r\n|\r|\n", mail.replace("\ufeff", "")), 1)
    # A word processor's soft break ends a line, though an editor does not number it.
    lines = [MailLine(number, part) for number, line in numbered for part in line.splitlines() or [""]]
    texts = [line.text.strip()[:400] for line in lines]
    found: list[MailLine] = []
    below, most_words, in_reply = "own", 0, False
    for at, (line, text) in enumerate(zip(lines, texts, strict=True)):
        # A note or a comment is never read, so it marks no older mail.
        is_unread = bool(re.match(r"(?i)note:|#(?!#)", text))
        bare, has_begun = _bare(text), most_words > 2
        in_reply = in_reply or not (is_unread or is_quoted(text)) and bare.lower().startswith(REPLY_BEGINS.lower())
        whose = "old"
        if in_reply or is_quoted(text) or below == "old":
            in_reply = in_reply and REPLY_ENDS not in bare
        elif is_unread or not text:
            whose = below
        elif _is_header(bare, _bare(_first_text(texts[at + 1 : at + 3])), at > 0 and found[-1].whose == "old"):
            if has_begun or most_words and _ADDRESS.search(text):
                below = "old" if has_begun else "unsure"
        elif length := _introduction_length(texts[at : at + 2]):
            if not is_quoted(_first_text(texts[at + length : at + length + 3])):
                below = "old" if has_begun else "unsure"
        elif _SIGNATURE.fullmatch(_unstressed(text)):
            below = "unsure" if line.text == "--" else "old"
        else:
            # Mail programs break a long quoted line, and leave the mark off its tail.
            is_amid_quotes = 0 < at < len(texts) - 1 and is_quoted(texts[at - 1]) and is_quoted(texts[at + 1])
            whose = "unsure" if is_amid_quotes else below
            most_words = max(most_words, len(text.split()))
        found.append(line._replace(whose=whose))
    return found


def _unstressed(text: str) -> str:
    return " ".join(plain(text).translate(_EMPHASIS).split())


def _bare(text: str) -> str:
    """A line without its decoration."""
    return _unstressed(text).strip(_ORNAMENTS)


def _first_text(texts: Sequence[str]) -> str:
    return next(filter(None, texts), "")


def _is_header(text: str, following: str, is_below_old: bool) -> bool:
    """A player may head his own turn with "Date:" or "To:", so such a line needs an address, a day or a fellow."""
    text, following = (re.sub(r"[\])]", "", each) for each in (text, following))
    if not _FIELD.match(text):
        return False
    if text.lower().startswith("from"):
        return bool(_ADDRESS.search(text) or _HEADER.match(following))
    if _HEADER.match(text):
        has_fellow = is_below_old or _HEADER.match(following) or following.lower().startswith("from:")
        return bool(has_fellow or text.lower().startswith("subject") or _ADDRESS.search(text) or _DAY.search(text))
    return bool(_ADDRESS.search(text) and _FIELD.match(following) or _DAY.search(text) and _TIME.search(text))


def _introduction_length(texts: Sequence[str]) -> int:
    """How many of these lines introduce an older mail, as "On Monday, Ann wrote:" does."""
    if is_introduction(texts[0]):
        return 1
    is_wrapped = texts[1:] and _DAY.search(_bare(texts[0])) and not is_quoted(texts[1])
    return 2 if is_wrapped and is_introduction(" ".join(texts)) else 0


def is_introduction(line: str) -> bool:
    text, bare = _unstressed(line), _bare(line)
    has_day, has_time, has_colon = _DAY.search(text), _TIME.search(text), bare.endswith(":")
    if _WROTE.search(text) or _FORWARDED.fullmatch(bare.strip(_ORNAMENTS + ":")):
        return True
    if _ADDRESS.search(text) and (has_day or has_time or has_colon) or has_day and has_time and has_colon:
        return True
    if not has_colon and line[-1:] not in ("*", "_", *_ORNAMENTS):
        return False
    import quotequail  # It knows these markers in other languages.

    return any(len(quotequail.quote(each)) > 1 for each in (line, bare, f"--- {bare} ---"))
