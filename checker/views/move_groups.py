"""Gathers moves that differ in a word, so that a position's moves fit on a screen."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

Member = TypeVar("Member")
_Box = tuple[Hashable, tuple[tuple[str, ...], ...], Member]


class Group(NamedTuple, Generic[Member]):
    first: Member
    #: The names that may stand in one of its slots, its own first, for each slot that has several. Any mix is meant.
    choices: tuple[tuple[str, ...], ...]


def grouped(moves: Iterable[tuple[Hashable, Sequence[str], Member]]) -> list[Group[Member]]:
    """Each move comes with what its fellows must share, and with the names in its slots."""
    boxes: list[_Box[Member]] = [(shared, tuple((name,) for name in names), member) for shared, names, member in moves]
    for slot in reversed(range(max((len(box[1]) for box in boxes), default=0))):
        merged: dict[Hashable, int] = {}
        kept: list[_Box[Member]] = []
        for shared, slots, member in boxes:
            at = merged.setdefault((shared, slots[:slot], slots[slot + 1 :]), len(kept))
            if at == len(kept):
                kept.append((shared, slots, member))
            elif slot < len(slots):
                _, own, first = kept[at]
                kept[at] = shared, (*own[:slot], own[slot] + slots[slot], *own[slot + 1 :]), first
        boxes = kept
    return [Group(member, tuple(names for names in slots if names[1:])) for _, slots, member in boxes]
