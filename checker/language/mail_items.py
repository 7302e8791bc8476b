"""Cuts a mail into items: sentences, entries of lists and rows of grids, each the sender's own or old mail."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from checker.base.spelling import plain
from checker.files.record import REPLY_BEGINS, REPLY_ENDS

_ADDRESS = re.compile(r"\w@\w")
_TIME = re.compile(r"\b\d\d?[:h]\d\d\b")
_DAY = re.compile(r"\b20\d\d\b|\b\d\d?[./-]\d\d?[./-]\d\d\b")
_FIELD = re.compile(r"\*?[^\W\d][\w -]{0,24}[:：]")
_HEADER = re.compile(r"(?i)\*?(?:subject|to|cc|date|sent|reply-to) ?:")
_WROTE = re.compile(r"(?i)\b(?:wrote|writes)\W*[:-]\W*$")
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


class MailLine(NamedTuple):
    number: int
    text: str
    #: "own"; "old" for a header, quoted mail, our reply or a signature; or "unsure" where it may be either.
    whose: str = "own"


class MailItem(NamedTuple):
    line: int
    #: The item as the player wrote it, and the same without a list's bullet.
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


def is_quoted(text: str) -> bool:
    return text.lstrip().startswith(">")


def mail_lines(mail: str) -> list[MailLine]:
    """Answers between quotations are the sender's own. Below any other sign of an older mail, nothing is."""
    numbered = enumerate(re.split(r"\r\n|\r|\n", mail.replace("\ufeff", "")), 1)
    # A word processor's soft break ends a line, though an editor does not number it.
    lines = [MailLine(number, part) for number, line in numbered for part in line.splitlines() or [""]]
    texts = [line.text.strip()[:400] for line in lines]
    found: list[MailLine] = []
    below, has_begun, in_reply = "own", False, False
    for at, (line, text) in enumerate(zip(lines, texts, strict=True)):
        in_reply = in_reply or text.startswith(REPLY_BEGINS)
        whose = "old"
        if in_reply or is_quoted(text) or below == "old":
            in_reply = in_reply and REPLY_ENDS not in text
        elif text.startswith("note:"):  # A note is never read, so it marks no older mail.
            whose = below
        elif _is_header(texts[at : at + 2]):
            below = "old" if has_begun else below
        elif length := _introduction_length(texts[at : at + 2]):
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


def items_of(lines: Sequence[MailLine], is_exact: Callable[[str], bool]) -> Iterator[MailItem]:
    runs = groupby(lines, lambda line: line.whose if line.text.strip() else None)
    for paragraph, (whose, run) in enumerate(runs):
        if whose == "old":
            yield from (MailItem(line.number, line.text.strip(), "", whose, paragraph) for line in run)
        elif whose:
            yield from (item._replace(paragraph=paragraph) for item in _paragraph(list(run), is_exact))


def _is_header(texts: Sequence[str]) -> bool:
    first, following = texts[0], "".join(texts[1:])
    if not _FIELD.match(first):
        return False
    if first.lstrip("*").lower().startswith("from"):
        return bool(_ADDRESS.search(first) or _HEADER.match(following))
    is_addressed = _ADDRESS.search(first) and _FIELD.match(following)
    return bool(_HEADER.match(first) or is_addressed or _DAY.search(first) and _TIME.search(first))


def _introduction_length(texts: Sequence[str]) -> int:
    """How many of these lines introduce an older mail, as "On Monday, Ann wrote:" does."""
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


def _paragraph(lines: Sequence[MailLine], is_exact: Callable[[str], bool]) -> Iterator[MailItem]:
    header: list[str] = []
    count = 0
    for run in _unwrapped(lines, is_exact):
        first = run[0]
        written = "\n".join(line.text.strip() for line in run)
        cells = _cells(first.text) if len(run) == 1 else []
        if len(run) == 1 and is_exact(written):
            yield MailItem(first.number, written, written, first.whose, is_listed=bool(_BULLET.match(plain(written))))
        elif header and len(cells) > 1 and re.search(r"\d", written):
            columns = [""] * (len(cells) - len(header)) + header
            # With a cell left blank between spaces, nothing tells which column a number is in.
            named = tuple(zip(columns, cells, strict=True)) if len(cells) == len(columns) else ()
            yield MailItem(first.number, written, " ".join(cells), first.whose if named else "unsure", cells=named)
        else:
            if len(cells) > 1 and not re.search(r"\d", written) and any(map(str.isalnum, "".join(cells))):
                header = cells
            bullet = _COUNTED.match(written)
            if bullet and int(bullet[1]) == count + 1:  # A bare number is a bullet only if it is the next in order.
                count += 1
            else:
                bullet = _BULLET.match(plain(written))
            yield from _sentences(first, written, bullet.end() if bullet else 0)


def _cells(text: str) -> list[str]:
    if "|" in text:
        return [cell.strip() for cell in text.strip().removeprefix("|").removesuffix("|").split("|")]
    return [cell.strip() for cell in (text.split("\t") if "\t" in text else re.split(r"  +", text.strip()))]


def _unwrapped(lines: Sequence[MailLine], is_exact: Callable[[str], bool]) -> list[list[MailLine]]:
    """The lines in runs, each of which was one line before a mail program wrapped it."""
    prose = [line.text.strip() for line in lines if not is_exact(line.text.strip())]
    # Where a writer uses capitals and full stops, a line that begins with a small letter shows a narrow wrap.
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


def _sentences(first: MailLine, written: str, start: int) -> Iterator[MailItem]:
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
        yield MailItem(first.number + written.count("\n", 0, at), shown, part.strip(), whose, 0, is_alone, start > 0)
        at += len(part)
