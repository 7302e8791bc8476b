"""An answer as a tree of lines. It holds all of the words and none of the layout, and no text in it is ever parsed."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from checker.judging.results import Note, Remark, Result, Unknown, Violation
from checker.packs.grammar import capitalized
from checker.packs.vocabulary import turn_name

Move = TypeVar("Move")
#: For each slot of a sentence, the names that may stand in it.
_Slots: TypeAlias = tuple[tuple[str, ...], ...]
Style: TypeAlias = Literal[
    "plain",
    "title",  # An answer's first line: what matters most.
    "lead",  # The short answer to a question, in front of the full one.
    "heading",
    "quiet",  # A caveat or a detail.
    "paragraph",  # Prose that the terminal wraps.
    "move",  # A move's sentence. The terminal puts its aside behind "#", so that the line can be pasted into a turn.
    "chain",  # A chain of prerequisites, whose arrows the page draws.
    "written",  # A player's own words for a move. The page has those in the draft, and hides this line.
    "unchecked",  # The rules that a verdict leaves out. A reply gathers these.
    "hint",  # What to type at a terminal. The page and a reply leave this line out.
]


class Link(NamedTuple):
    """What `why` would explain: a move's sentence or a fact's path."""

    subject: str
    #: The turn after whose recorded moves it is explained. A recorded move gives its place instead: the number of its
    #: submission among those that stand, and how many moves come before it there.
    turn: str | None = None
    item: int | None = None
    played: int | None = None


class Line(NamedTuple):
    text: str
    cite: str = ""
    children: Sequence[Line] = ()
    style: Style = "plain"
    #: What stands in front of the text: a verdict, such as "legal", or an amount, such as "+1".
    mark: str = ""
    #: What stands faintly after it.
    aside: str = ""
    #: Whether its children are working, which the page folds away. Put such a line last among its fellows.
    is_folded: bool = False
    link: Link | None = None
    #: A place in a file, or an id. Only the terminal shows it.
    reference: str = ""
    #: What it words, for a renderer that offers more than words, such as a form to answer a question.
    source: Result | Remark | Unknown | None = None
    #: A record sheet, a chart or the graph, which each renderer draws in its own way.
    picture: object = None


#: Each function that makes one is named for its kind of answer, as `plan_outline` is.
Outline: TypeAlias = list[Line]


def section(heading: str, children: Iterable[Line], is_folded: bool = False) -> Outline:
    """A heading over some lines, or nothing if there are none."""
    lines = list(children)
    return [Line(heading, children=lines, style="heading", is_folded=is_folded)] if lines else []


def without_working(lines: Iterable[Line]) -> Outline:
    """An outline less what the page folds away, and what only the terminal shows."""
    shown = (line for line in lines if line.style != "hint" and not (line.is_folded and line.style == "heading"))
    return [
        each._replace(children=() if each.is_folded else without_working(each.children), reference="") for each in shown
    ]


def turn_section(turn: str, children: Iterable[Line]) -> Outline:
    return section(capitalized(turn_name(turn)), children)


def amount(low: int, high: int) -> str:
    return f"{low:+}" if low == high else f"{low:+}..{high:+}"


def place(file: str | None, line: int | None) -> str:
    return ":".join(str(part) for part in (file, line) if part)


def note_lines(notes: Iterable[Note]) -> Outline:
    return [Line(note.message, note.cite) for note in notes]


def violation_lines(violations: Sequence[Violation], lead: str = "") -> Outline:
    """Each broken rule with its citation, and then the chains of prerequisites that any of them names."""
    lines = []
    for each in violations:
        marks = [each.cite, *(["our reading"] if each.reading else []), *each.rulings_in_words]
        lines.append(Line(lead + each.message, "; ".join(marks)))
    return lines + [
        Line(f"Chain: {chain}", style="chain") for chain in sorted({each.chain for each in violations if each.chain})
    ]


def unchecked_lines(texts: Iterable[str]) -> Outline:
    """One line for the rules that the pack lacks, or none."""
    said = " ".join(dict.fromkeys(texts))
    return [Line(f"Not checked: {said}", style="unchecked")] if said else []


def grouped(moves: Iterable[tuple[Move, Sequence[str], Hashable]]) -> Iterator[tuple[Move, list[str]]]:
    """Joins moves that differ in a name, so that a position's fit on a screen.

    Each comes with the names in its slots, and with what any other in its group must share. A group is given as its
    first move, and a remark on each slot in which other names may stand. Any mix of them is meant.
    """
    groups: list[tuple[Move, _Slots, Hashable]] = [(move, tuple(zip(names)), shared) for move, names, shared in moves]
    for at in reversed(range(max((len(slots) for _, slots, _ in groups), default=0))):
        joined: dict[Hashable, tuple[Move, _Slots, Hashable]] = {}
        for move, slots, shared in groups:
            before, after = slots[:at], slots[at + 1 :]
            first, kept, _ = joined.setdefault((shared, before, after), (move, slots, shared))
            if first is not move and at < len(slots):
                joined[shared, before, after] = first, (*before, kept[at] + slots[at], *after), shared
        groups = list(joined.values())
    for first, slots, _ in groups:
        yield first, [f"instead of {own}: {', '.join(names)}" for own, *names in slots if names]
