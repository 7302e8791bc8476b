"""A mail cut into pieces, each marked as what it was taken for."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from checker.errors import BadInput
from checker.language.mail.fixed_lines import FixedLines
from checker.language.mail.own_lines import own_lines
from checker.language.turn_file import SETTLED, is_mail
from checker.packs.pack import Manifest

_LONGEST = 20_000


class Mark(NamedTuple):
    line: int
    #: The words as the reader took them, or none for what no other mark takes of the line.
    written: str | None
    #: A verdict, or the mark of a remark.
    mark: str
    number: int


class Piece(NamedTuple):
    text: str
    #: A mark; or "talk", "heading" or "old" for what has none.
    sort: str
    numbers: tuple[int, ...] = ()


def span_of(text: str, line: int, written: str) -> tuple[int, int] | None:
    """Where some words are that begin on a line, however they were wrapped or adorned."""
    start = sum(len(each) + 1 for each in text.split("\n", line - 1)[: line - 1])
    words = re.findall(r"\w+", written)[:200]
    found = re.compile(r"\W*?".join(map(re.escape, words)) + r"[.!?)\"]*").search(text, start, start + 5000)
    return found.span() if words and found and "\n" not in text[start : found.start()] else None


def quoted(remark: str) -> str | None:
    """The player's words with which a remark opens."""
    return remark.split('"')[1].removesuffix("...") if remark.startswith('"') else None


def marked(manifest: Manifest, text: str, marks: Iterable[Mark]) -> list[Piece]:
    """Nothing for a turn that has no prose in it."""
    text = SETTLED.sub("", text).rstrip()
    if len(text) > _LONGEST or not is_mail(text):
        return []
    try:
        own = {line.number for line in own_lines(text, "").lines}
    except BadInput:
        return []
    fixed, lines, marks = FixedLines(manifest), text.split("\n"), list(marks)
    sorts = [
        "old" if number not in own else "heading" if fixed.sort(line.strip()) else "talk"
        for number, line in enumerate(lines, 1)
    ]
    letters = [Piece(letter, sort) for line, sort in zip(lines, sorts, strict=True) for letter in line + "\n"]
    # The graver mark shows where two share a sentence.
    graver = ("depends", "illegal", "doubt")
    for mark in sorted(marks, key=lambda each: (not each.written, each.mark in graver[1:], each.mark in graver)):
        if mark.line in own:
            span = span_of(text, mark.line, mark.written or "") or span_of(text, mark.line, lines[mark.line - 1])
            free = [at for at in range(*span or (0,)) if mark.written or letters[at].sort == "talk"]
            for at in free if any(letters[at].text.isalnum() for at in free) else ():
                letters[at] = Piece(letters[at].text, mark.mark, (*letters[at].numbers, mark.number))
    pieces = [
        Piece("".join(each.text for each in run), *key)
        for key, run in groupby(letters, lambda each: (each.sort, each.numbers))
    ]
    has_prose = any(each.sort in ("talk", "old") and re.search(r"\w", each.text) for each in pieces)
    return pieces if has_prose or any(each.mark == "doubt" for each in marks) else []
