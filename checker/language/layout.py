"""Cuts a mail's lines into sentences, list items and the rows of grids."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from checker.base.spelling import plain
from checker.language.old_mail import MailLine

_MARK = r"[-*•·∙◦▪▫■□●○‣⁃➢➤►✓\uf0b7\uf0a7]|[+o](?=\s)|\(?(?:\d\d?|[a-z]|[ivx]+)\)"
_BULLET = re.compile(rf"(?i)(?:{_MARK})\s*+(?<!-)|-(?=[a-z])|\d\d?\.(?!\d)\s*")
_COUNTED = re.compile(r"(\d\d?)(?:\t|  +| ?[-:] )\s*(?=.* .*)")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\bvs\.)(?<!\.{4})\s+(?=[^a-z])(?!(?<=\.\. )\d)|(?<=\w{4}[.!?])\s+"
)
_STRUCK = re.compile(r"(~~.+?~~)")
_DANGLING = re.compile(r"(?i)\b(?:a|an|the|and|of|in|into|to|on|over|for|with|not)$")
#: Mail programs wrap at 65 columns or more.
_WRAPPED_AT = 60


class Item(NamedTuple):
    line: int
    #: As the player wrote it, and without a list's bullet.
    written: str
    text: str
    #: As for its line; or "struck".
    whose: str = "own"
    #: Items of one paragraph have the same number.
    paragraph: int = 0
    #: Whether it has its line to itself, and whether it has a bullet or a number in front.
    is_alone: bool = True
    is_listed: bool = False
    #: For the row of a grid, each cell with the heading of its column. The first is the row's own heading.
    cells: tuple[tuple[str, str], ...] = ()


def items_of(lines: Sequence[MailLine], is_exact: Callable[[str], bool]) -> Iterator[Item]:
    runs = groupby(lines, lambda line: line.whose if line.text.strip() else None)
    for paragraph, (whose, run) in enumerate(runs):
        if whose == "old":
            yield from (Item(line.number, line.text.strip(), "", whose, paragraph) for line in run)
        elif whose:
            yield from (item._replace(paragraph=paragraph) for item in _paragraph(list(run), is_exact))


def _paragraph(lines: Sequence[MailLine], is_exact: Callable[[str], bool]) -> Iterator[Item]:
    header: list[str] = []
    count = 0
    for run in _unwrapped(lines, is_exact):
        first = run[0]
        written = "\n".join(line.text.strip() for line in run)
        cells = _cells(first.text) if len(run) == 1 else []
        if len(run) == 1 and is_exact(written):
            yield Item(first.number, written, written, first.whose, is_listed=bool(_BULLET.match(plain(written))))
        elif header and len(cells) > 1 and re.search(r"\d", written):
            columns = [""] * (len(cells) - len(header)) + header
            # With a cell left blank between spaces, nothing tells which column a number is in.
            named = tuple(zip(columns, cells, strict=True)) if len(cells) == len(columns) else ()
            yield Item(first.number, written, " ".join(cells), first.whose if named else "unsure", cells=named)
        else:
            header = (
                cells if len(cells) > 1 and not re.search(r"\d", written) and any(map(_has_word, cells)) else header
            )
            counted = _COUNTED.match(written)
            bullet = counted if counted and int(counted[1]) == count + 1 else _BULLET.match(plain(written))
            count += bullet is counted is not None
            yield from _sentences(first, written, bullet.end() if bullet else 0)


def _has_word(text: str) -> bool:
    return any(map(str.isalnum, text))


def _cells(text: str) -> list[str]:
    if "|" in text:
        return [cell.strip() for cell in text.strip().removeprefix("|").removesuffix("|").split("|")]
    return [cell.strip() for cell in (text.split("\t") if "\t" in text else re.split(r"  +", text.strip()))]


def _unwrapped(lines: Sequence[MailLine], is_exact: Callable[[str], bool]) -> list[list[MailLine]]:
    """Where a writer uses capitals and full stops, a line that begins with a small letter shows a narrow wrap."""
    prose = [line.text.strip() for line in lines if not is_exact(line.text.strip())]
    is_punctuated = bool(prose) and prose[0][0].isupper() and prose[-1][-1] in ".!?"
    is_narrow = is_punctuated and any(text[0].islower() for text in prose)
    width = min(_WRAPPED_AT, max(map(len, prose))) if is_narrow else _WRAPPED_AT
    runs: list[list[MailLine]] = []
    for line in lines:
        if runs and _runs_on(runs[-1][-1].text.strip(), line.text.strip(), width, is_exact):
            runs[-1].append(line)
        else:
            runs.append([line])
    return runs


def _runs_on(above: str, below: str, width: int, is_exact: Callable[[str], bool]) -> bool:
    filled = len(above) + len(below.split()[0])
    if is_exact(above) and (is_exact(below) or filled < _WRAPPED_AT or "#" in above):
        return False
    if above[-1] in ".!?:|" or _BULLET.match(plain(below)) or _COUNTED.match(below) or len(_cells(below)) > 1:
        return False
    return bool(_DANGLING.search(above)) or filled >= width and not is_exact(below)


def _sentences(first: MailLine, written: str, start: int) -> Iterator[Item]:
    parts = [
        sentence
        for part in _STRUCK.split(written[start:])
        for sentence in ([part] if part.startswith("~~") else _SENTENCE_END.split(part))
        if sentence.strip()
    ]
    at = 0
    for part in parts or [written]:
        at = written.index(part, at)
        is_alone = len(parts) <= 1
        shown = " ".join((written if is_alone else part).split())
        whose = "struck" if part.startswith("~~") else first.whose
        yield Item(first.number + written.count("\n", 0, at), shown, part.strip(), whose, 0, is_alone, start > 0)
        at += len(part)
