"""Cuts a mail into items: sentences, entries of lists and rows of grids.

Each is the sender's own, or old mail: a quotation, a header, a signature or our own reply.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from checker.base.spelling import plain
from checker.files.record import REPLY_BEGINS, REPLY_ENDS
from checker.language.exact_lines import may_run_on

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
_MARK = r"[-*•·∙◦▪▫■□●○‣⁃➢➤►✓\uf0b7\uf0a7]|[+o](?=\s)|\(?(?:\d\d?|[a-z]|[ivx]+)\)"
_BULLET = re.compile(rf"(?i)(?:{_MARK})\s*+(?<!-)|-(?=[a-z])|\d\d?\.(?!\d)\s*")
_COUNTED = re.compile(r"(\d\d?)(?:\t|  +| ?[-:] )\s*(?=.* .*)")
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b(?:vs|Dr|Mr|Ms|St)\.)(?<!\.{4})\s+(?=[^a-z])(?!(?<=[. ]\. )\d)"
    r"|(?<=\w{4}[.!?])\s+"
)
_STRUCK = re.compile(r"(?s)~~.+?~~")
_DANGLING = re.compile(r"(?i)\b(?:a|an|the|and|of|in|into|to|on|over|for|with|not)$")
_STROKE = re.compile("[\u0335\u0336]")
_OVERSTRUCK = re.compile(f"(?: ?.{_STROKE.pattern})+")
#: A note and a comment run to the end of their line, and are never read.
_UNREAD = re.compile(r"(?i)^note\s*:|(?:^|\s)#(?!\d)")
_OPENS_UNREAD = re.compile(r"(?i)note\s*:|#(?!\d)")
#: Prose is taken for wrapped between these columns.
_WRAPPED_AT, _WIDEST = 60, 80


class MailItem(NamedTuple):
    line: int
    #: The item as the player wrote it, and the same without a list's bullet.
    written: str
    text: str
    #: As for its line; or "struck"; or "tail" for what may be the end of a wrapped note or comment.
    whose: str = "own"
    #: Items of one paragraph have the same number.
    paragraph: int = 0
    #: Whether it has its line to itself, and whether it has a bullet or a number in front.
    is_alone: bool = True
    is_listed: bool = False
    #: For the row of a grid, each cell with the heading of its column. The first is the row's own heading.
    cells: tuple[tuple[str, str], ...] = ()
    #: Whether a mail program may have broken the line just before it.
    may_be_wrapped: bool = False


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
        whose, following = "old", next(filter(None, texts[at + 1 : at + 3]), "")
        if in_reply or is_quoted(text) or below == "old":
            in_reply = in_reply and REPLY_ENDS not in bare
        elif is_unread or not text:
            whose = below
        elif _is_header(bare, _bare(following), at > 0 and found[-1].whose == "old"):
            if has_begun or most_words and _ADDRESS.search(text):
                below = "old" if has_begun else "unsure"
        elif length := _introduction_length(texts[at : at + 2]):
            if not is_quoted(next(filter(None, texts[at + length : at + length + 3]), "")):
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


def _fills_a_line(above: str, below: str) -> bool:
    """Whether a mail program may have had no room on the line `above` for the first word of that `below`."""
    return len(above) + len(below.split(maxsplit=1)[0]) >= _WRAPPED_AT


def items_of(lines: Sequence[MailLine], is_exact: Callable[[str], bool]) -> Iterator[MailItem]:
    runs = groupby(_with_tails(lines), lambda line: line.whose if line.text.strip() else None)
    for paragraph, (whose, run) in enumerate(runs):
        if whose == "old":
            yield from (MailItem(line.number, line.text.strip(), "", whose, paragraph) for line in run)
        elif whose:
            yield from (item._replace(paragraph=paragraph) for item in _paragraph(list(run), is_exact))


def _with_tails(lines: Sequence[MailLine]) -> Iterator[MailLine]:
    """Marks each line that may be the rest of a note or a comment, however much it looks like an order."""
    unread = ""
    for line in lines:
        text = line.text.strip()
        if unread and text and line.whose != "old" and not _OPENS_UNREAD.match(text) and may_run_on(unread, text):
            line = line._replace(whose="tail")
        unread = line.text.rstrip() if line.whose == "tail" or line.whose != "old" and _UNREAD.search(text) else ""
        yield line


def _paragraph(lines: Sequence[MailLine], is_exact: Callable[[str], bool]) -> Iterator[MailItem]:
    header: list[str] = []
    count, above = 0, ""
    for run in _unwrapped(lines, is_exact):
        first = run[0]
        written = "\n".join(line.text.strip() for line in run)
        joined = written.replace("\n", " ")
        cells = _cells(first.text) if len(run) == 1 else []
        if is_exact(joined):
            is_wrapped = len(above) <= _WIDEST and _fills_a_line(above, joined)
            item = MailItem(first.number, joined, joined, first.whose, is_alone=not run[1:], may_be_wrapped=is_wrapped)
            yield item._replace(is_listed=bool(_BULLET.match(plain(written))))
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
            opening, *others = _sentences(first, written, bullet.end() if bullet else 0)
            yield opening._replace(may_be_wrapped=_fills_a_line(above, written))
            yield from others
        above = run[-1].text.strip()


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
    """An exact line is joined to no other, unless the two are one exact line, or that above is plainly unfinished."""
    if is_exact(above):
        return False
    if _fills_a_line(above, below) and is_exact(f"{above} {below}") and not _UNREAD.search(below):
        return True
    if above[-1] in ".!?:|" or _BULLET.match(plain(below)) or _COUNTED.match(below) or len(_cells(below)) > 1:
        return False
    if above[-1] == "," and _fills_a_line(above, below):
        return True
    return bool(_DANGLING.search(above)) or len(above) + len(below.split()[0]) >= width and not is_exact(below)


def _sentences(first: MailLine, written: str, start: int) -> Iterator[MailItem]:
    """What is struck out comes first, and what is left closes up round it."""
    marked = _OVERSTRUCK.sub(lambda struck: f"~~{_STROKE.sub('', struck[0])}~~", written[start:])
    struck = _STRUCK.findall(marked)
    for part in struck:
        yield MailItem(first.number, " ".join(part.split()), part, "struck", is_alone=False, is_listed=start > 0)
    left = _STRUCK.sub(" ", marked)
    if struck and not any(map(str.isalnum, left)):
        return
    parts = [sentence for sentence in _SENTENCE_END.split(left) if sentence.strip()]
    at, is_alone = 0, len(parts) <= 1 and not struck
    for part in parts or [written]:
        at = max(left.find(part, at), 0)
        shown = " ".join((written if is_alone else part).split())
        yield MailItem(first.number + left.count("\n", 0, at), shown, part.strip(), first.whose, 0, is_alone, start > 0)
        at += len(part)
