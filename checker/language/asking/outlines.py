"""The ways to part a question into the game's words and the English around them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from checker.base.spelling import Words, is_number
from checker.language.asking.frames import Frame, word_class
from checker.language.asking.phrases import Phrases

_MARKS = {"fact": "FACT", "number": "NUMBER", "topic": "TOPIC", "sorts": "SORT"}
_WITH_A_PLAYER = ("player", "some", "move", "moves", "odds")
_WITHOUT_A_CORE = ("nothing", "player", "sorts")


class Parting(NamedTuple):
    outline: str
    #: The words that must be a move, a fact, a number or a topic.
    core: Words = ()
    #: The one player named outside them.
    who: Words = ()
    #: The figure on which an effect is asked for.
    focus: Words = ()


def partings(phrases: Phrases, frame: Frame, said: Words) -> Iterator[Parting]:
    """Those that the frame takes, the longest core first, so that no word is called idle which the game can use."""
    marks = [word_class(word) if word_class(word) in frame.known else "" for word in said]
    players = list(phrases.players_in(said)) if frame.subject in _WITH_A_PLAYER else []
    for at, word in enumerate(said):
        if frame.subject in ("some", "sorts") and not marks[at] and phrases.is_sort((word,)):
            marks[at] = "SORT"
        elif frame.subject == "fact" and is_number(word):
            marks[at] = "NUMBER"
    for start, end, _ in players:
        marks[start:end] = ["WHO"] * (end - start)
    foreign = [at for at, mark in enumerate(marks) if not mark]
    if not foreign:
        cores = [(0, 0)] * (frame.subject in _WITHOUT_A_CORE)
    elif frame.subject in ("nothing", "player"):
        cores = []
    elif frame.subject in ("number", "topic", "sorts"):
        cores = [(foreign[0], foreign[-1] + 1)]
    else:
        first, last = (foreign[-1], foreign[0]) if frame.subject == "moves" else (foreign[0], foreign[-1])
        cores = [(start, end) for start in range(first + 1) for end in range(max(start, last) + 1, len(said) + 1)]
    for start, end in sorted(cores, key=lambda core: core[0] - core[1]):
        if any(one < edge < other for one, other, _ in players for edge in (start, end)):
            continue
        outline = [*marks[:start], *[_MARKS.get(frame.subject, "MOVE")] * (end - start), *marks[end:]]
        focus = _focus(outline)
        named = {who: said[one:other] for one, other, who in players if not start <= one < end}
        merged = " ".join(each for at, each in enumerate(outline) if each.islower() or outline[at - 1 : at] != [each])
        if focus is not None and len(named) <= 1 and frame.takes(merged):
            yield Parting(merged, said[start:end], next(iter(named.values()), ()), said[focus])


def _focus(outline: list[str]) -> slice | None:
    """Mark as FOCUS the unknown words, with the names on their side of the core. None if they lie on both sides."""
    unknown = [at for at, mark in enumerate(outline) if not mark]
    if not unknown:
        return slice(0)
    core = outline.index("MOVE")
    if unknown[0] < core < unknown[-1]:
        return None
    near = [at for at, mark in enumerate(outline) if mark in ("", "WHO") and (at < core) == (unknown[0] < core)]
    outline[near[0] : near[-1] + 1] = ["FOCUS"] * (near[-1] + 1 - near[0])
    return slice(near[0], near[-1] + 1)
