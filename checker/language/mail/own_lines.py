"""Sets aside what the sender did not write for this turn: headers, old mail, our own replies and the signature.

Old mail is known by its shape, which is the same in every language: a mark before each line, a line that says who
wrote and when, or a block of headers. Answers between quotations stay.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from checker.base.nodes import MOST_MOVES
from checker.errors import bad
from checker.files.record import REPLY_BEGINS, REPLY_ENDS

MOST_LINES = 2 * MOST_MOVES
#: A run of quoted lines, comments or blank lines is one step, so that a long thread costs little.
_STEP = re.compile(
    r"(?P<quote>(?:[^\S\n]*+>[^\n\v\f\x85\u2028\u2029]*+\n?)++)"
    r"|(?P<comment>(?:[^\S\n]*+#(?!\d)[^\n\v\f\x85\u2028\u2029]*+\n?)++)"
    r"|(?P<blank>(?:[^\S\n]*+\n)++)"
    r"|(?P<soft>[\v\f\x85\u2028\u2029]?)(?P<line>[^\n\v\f\x85\u2028\u2029]*+)\n?"
)
_HEADER = re.compile(r"\*?([^\W\d_][\w -]{0,24}?) ?:\*?(?:\s+|$)(.*)")
_SUBJECT = frozenset("subject betreff objet sujet asunto oggetto onderwerp ämne emne assunto temat тема".split())  # noqa: SIM905
_OWN_KEYS = frozenset({"note", "turn", "moves", "fact", "facts", "claim", "claims"})
_ADDRESS_OR_TIME = re.compile(r"\w@\w|\d{4}\b.*\b\d\d?[:.h]\d\d\b|\b\d\d?:\d\d\b.*\d{4}")
_WROTE = re.compile(r"(?i)\b(?:wrote|writes|schrieb|écrit|escribió|scritto|schreef|skrev|escreveu|napisał|kirjoitti)")
_OPENS_ATTRIBUTION = re.compile(r"(?:On|Am|Le|El|Il|Op|Den|Em|W dniu) ")
_FORWARD = re.compile(
    r"(?i)(?:-{2,}|begin )[^-]{0,30}\b(?:message|nachricht|mensaje|messaggio|bericht|meddelande|mensagem|wiadomość)"
    r"\b[^-]{0,20}(?:-{2,}|:)"
)
_HEAD_OF_A_TURN = re.compile(r"(?i)from\b.{0,60}|(?:turn:? ?)?(?:[a-z]+\W{0,3})?\d{1,4}:?")


class Line(NamedTuple):
    number: int
    text: str
    #: Whether a blank line, a comment or a quotation comes before it.
    is_apart: bool = False
    #: "signature" below the mark that begins one; "unsure" where it may belong to one, or to a quotation.
    standing: str = ""
    #: The quoted words just above it.
    prompt: str = ""


class Own(NamedTuple):
    lines: list[Line]
    subject: str
    #: The line at which the first old mail begins.
    cut: int | None


def own_lines(text: str, file: str) -> Own:
    lines = list(islice(_lines(text), MOST_LINES + 1))
    if len(lines) > MOST_LINES:
        raise bad(f"more than {MOST_MOVES:,} moves, or {MOST_LINES:,} lines", "Send it in parts.", file)
    own: list[Line] = []
    cuts: list[int] = []
    subject, below, at = "", "", 0
    while at < len(lines):
        line, bare = lines[at], lines[at].text.strip()
        taken = 1
        is_top = all(_HEAD_OF_A_TURN.fullmatch(each.text.strip()) for each in own[:3]) and not own[3:] and not cuts
        if line.standing == "quoted":
            cuts.append(line.number)
        elif bare.startswith(REPLY_BEGINS):
            cuts.append(line.number)
            taken = 1 + len(list(takewhile(lambda each: REPLY_ENDS not in each.text, lines[at:])))
        elif headers := _headers(lines[at : at + 60], is_top):
            if not is_top:
                return Own(own, subject, min([*cuts, line.number]))
            subject, taken = _subject(headers) or subject, len(headers)
        elif _FORWARD.fullmatch(bare):
            return Own(own, subject, min([*cuts, line.number]))
        elif taken_by := _attribution(lines[at : at + 4]):
            cuts.append(line.number)
            taken = taken_by
            if not any(each.standing == "quoted" for each in lines[at + taken : at + taken + 1]):
                break
        elif bare == "--":
            below = "unsure" if line.text == "--" else "signature"
        else:
            # A postscript may follow the signature.
            below = "unsure" if below and re.match(r"(?i)p\.?p?\.?s\b", bare) else below
            own.append(line._replace(standing=below or line.standing))
        at += taken
    return Own(own, subject, min(cuts, default=None))


def _lines(text: str) -> Iterator[Line]:
    """A word processor's soft break ends a line, though an editor does not number it."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    number, is_apart, prompt, last = 1, True, "", ""
    for step in _STEP.finditer(text):
        if step["quote"]:
            prompt = " ".join(re.sub(r"(?m)^[\s>]+", "", step[0][-400:]).split())
            yield Line(number, "", True, "quoted")
        if step["line"] and step["line"].strip():
            yield Line(number, step["line"], is_apart, "unsure" * bool(step["soft"] and last == "quote"), prompt)
            prompt = ""
        is_apart, last = not (step["line"] or "").strip(), step.lastgroup or ""
        number += step[0].count("\n")


def _headers(lines: Sequence[Line], is_top: bool) -> Sequence[Line]:
    """The block of a mail's headers that begins here, if one does."""
    block: list[Line] = []
    for line in lines:
        header = _HEADER.fullmatch(line.text.strip()[:300])
        is_folded = bool(block) and (line.text[:1].isspace() or "@" in line.text)
        if block and line.is_apart or not is_folded and (not header or header[1].casefold() in _OWN_KEYS):
            break
        block.append(line)
    if not block:
        return ()
    first, stamped = block[0].text, [at for at, line in enumerate(block) if _ADDRESS_OR_TIME.search(line.text[:300])]
    ends = [at for at, line in enumerate(block) if _subject([line])]
    if is_top and (ends[:1] == [0] or "@" in first or re.match("(?i)(?:date|sent):", first) and stamped):
        return block[:1]
    is_block = len(block) >= 3 and bool(stamped) and stamped[0] <= 2 or len(block) == 2 and "@" in first
    return block[: max([*stamped, *ends]) + 1] if is_block or ends and len(block) >= 3 and ends[0] >= 2 else ()


def _subject(headers: Sequence[Line]) -> str:
    found = (_HEADER.fullmatch(line.text.strip()[:300]) for line in headers)
    return next((header[2] or " " for header in found if header and header[1].casefold() in _SUBJECT), "")


def _attribution(lines: Sequence[Line]) -> int:
    """How many lines it takes to say who wrote what follows, and when."""
    said = ""
    for count, line in enumerate(lines[:3], 1):
        if count > 1 and (line.is_apart or not _OPENS_ATTRIBUTION.match(said)) or len(line.text) > 300:
            break
        said = f"{said} {line.text.strip()}".strip()
        if said.endswith(":"):
            is_quoting = any(each.standing == "quoted" for each in lines[count : count + 1])
            is_own = count > 1 and _OPENS_ATTRIBUTION.match(line.text)
            signs = bool(_WROTE.search(said)) + bool(_ADDRESS_OR_TIME.search(said)) + is_quoting
            return count if not is_own and (signs > 1 or _WROTE.search(said) and re.match(r"On .*\d", said)) else 0
    return 0
