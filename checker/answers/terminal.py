"""Renders an outline for the terminal. Colour only ever repeats what the words say."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence

from checker.answers.outline import Line
from checker.errors import printable
from checker.judging.results import bracketed

WIDTH = 120
_INDENT = "    "
_GREEN, _RED, _YELLOW = "32", "1;31", "1;33"
_CODES = {
    **dict.fromkeys(("legal", "allowed", "right", "met", "reachable", "done"), _GREEN),
    **dict.fromkeys(("illegal", "broken", "unreachable", "error", "bad input", "fault"), _RED),
    **dict.fromkeys(("depends", "at stake", "no plan", "warning", "skipped", "repeated", "no order"), _YELLOW),
    **dict.fromkeys(("fingerprint", "doubt", "careful"), _YELLOW),
    **dict.fromkeys(("faint", "quiet", "written", "unchecked", "waiting", "fact", "note", "waits"), "2"),
    **dict.fromkeys(("strong", "title", "heading"), "1"),
    "open": "36",
    "closed": "31",
}


def paint(text: str, role: str) -> str:
    """Text in the colour of its role. The command line strips that again unless it has a terminal."""
    return f"\x1b[{_CODES[role]}m{text}\x1b[0m" if text and role in _CODES else text


def without_colour(text: str) -> str:
    return re.sub(r"\x1b\[[0-9;]*m", "", text)


def terminal_text(outline: Iterable[Line], width: int = WIDTH) -> str:
    """A blank line sets each top-level heading apart, with all that stands under it."""
    rows: list[str] = []
    was_apart = False
    for line in outline:
        is_apart = line.style in ("title", "lead", "heading") or line.picture is not None
        rows += [""] if rows and (is_apart or was_apart) else []
        rows += _rows(line, width)
        was_apart = is_apart
    return "\n".join(rows)


def paragraph(outline: Iterable[Line]) -> str:
    """An outline as one run of sentences, with no pictures."""
    sentences = []
    for line in outline:
        mark, cite = line.mark and f"{line.mark}:", line.cite and bracketed(line.cite)
        said = " ".join(filter(None, (mark, line.text.removesuffix("."), line.aside, cite)))
        sentences += [said if said[-1:] in ("", ":", "?") else f"{said}.", paragraph(line.children)]
    return " ".join(filter(None, sentences))


def _rows(line: Line, width: int) -> Iterator[str]:
    if line.picture is not None:
        from checker.answers.drawings import picture_rows

        yield from picture_rows(line.picture, width)
    elif line.style == "paragraph":
        yield from textwrap.wrap(printable(f"{line.text}  {bracketed(line.cite)}" if line.cite else line.text), 100)
    elif line.style == "move" and line.aside:
        yield from _with_comment(_one_row(line._replace(aside="")), line.aside, width)
    else:
        yield from _one_row(line).split("\n")
    for child in line.children:
        yield from (_INDENT + row if row else row for row in _rows(child, width - len(_INDENT)))


def _one_row(line: Line) -> str:
    """A user's text keeps its line breaks. What follows one is indented, so that it cannot pose as a line of ours."""
    text = f"\n{_INDENT * 2}".join(map(printable, line.text.expandtabs().splitlines()))
    is_a_word = line.mark[:1].isalpha()
    mark = line.mark if line.style == "title" else line.mark.ljust(7) if is_a_word else line.mark.rjust(3)
    pieces = [paint(mark, line.mark.strip()) if line.mark else "", paint(text, line.style)]
    pieces += [paint(printable(each), "faint") for each in (line.cite and bracketed(line.cite), line.aside)]
    # An editor jumps to a place that begins its line.
    pieces.insert(0 if is_a_word else len(pieces), printable(line.reference))
    return "  ".join(filter(None, pieces))


def _with_comment(row: str, comment: str, width: int) -> list[str]:
    taken = " " * (len(without_colour(row)) + 4)
    first, *rest = textwrap.wrap(
        printable(comment), width, initial_indent=taken, subsequent_indent=" " * 11, break_on_hyphens=False
    )
    further = (paint(f"{'#':>10} {each.strip()}", "faint") for each in rest)
    return [row + paint(f"  # {first.strip()}", "faint"), *further]


def aligned(rows: Sequence[Sequence[str]], pad: Callable[[str, int], str] = str.ljust) -> list[str]:
    """Rows of unpainted text in columns. `pad` fills out each cell but a row's first."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([heading.ljust(widths[0]), *map(pad, cells, widths[1:])]).rstrip() for heading, *cells in rows]
