"""Colour, which only ever repeats what the words say, and other small matters of layout."""

import re
import textwrap
from collections.abc import Iterable, Sequence

from checker.errors import printable
from checker.judging.results import bracketed

_CODES = {
    "legal": "32", "illegal": "1;31", "depends": "1;33", "done": "32", "open": "36", "closed": "31", "waiting": "2",
    "broken": "1;31", "at stake": "1;33", "met": "32", "faint": "2", "strong": "1",
}  # fmt: skip


def paint(text: str, role: str | None = None) -> str:
    """Text in the colour of its role, or of itself. The command line strips it again unless it has a terminal."""
    code = _CODES.get(role or text.strip())
    return f"\x1b[{code}m{text}\x1b[0m" if code else text


def plain_text(lines: Iterable[str]) -> str:
    return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(lines))


def with_alternatives(line: str, remarks: Sequence[str], choices: Iterable[Sequence[str]]) -> list[str]:
    """A move's line and, as a comment so that it can be pasted back, its remarks and the other names for its slots."""
    others = (f"instead of {first}: {', '.join(names)}" for first, *names in choices)
    comment = "; ".join([*remarks, *others])
    if not comment:
        return [line]
    taken = len(plain_text([line]))
    first, *rest = textwrap.wrap(
        comment, 120, initial_indent=" " * (taken + 4), subsequent_indent=" " * 11, break_on_hyphens=False
    )
    return [
        line + paint(f"  # {first.strip()}", "faint"),
        *(paint(f"{'#':>10} {each.strip()}", "faint") for each in rest),
    ]


def cited(message: str, cite: str) -> str:
    return f"{printable(message)}  {paint(bracketed(printable(cite)), 'faint')}"


def place(file: str | None, line: int | None) -> str:
    return printable(":".join(str(part) for part in (file, line) if part))


def indented(lines: Iterable[str], depth: int = 1) -> list[str]:
    return ["    " * depth + line if line else line for line in lines]


def amount(low: int, high: int) -> str:
    return f"{low:+}" if low == high else f"{low:+}..{high:+}"


def aligned(rows: Sequence[Sequence[str]], right: Iterable[int] = ()) -> list[str]:
    """Rows of unpainted text in columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    flush = set(right)
    return [
        "  ".join(
            cell.rjust(width) if at in flush else cell.ljust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
