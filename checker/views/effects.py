"""A move's effects as a player aid would list them: each once, under the turns in which it holds."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name
from checker.questions.effects import Effects, Gain
from checker.questions.opened_moves import Bar
from checker.views.move_groups import Group, grouped

_MOST_GROUPS = 6


class Item(NamedTuple):
    text: str
    cite: str
    #: For a bar, the moves that it is on, and how many more there are.
    moves: Sequence[Group[str]] = ()
    more: int = 0


def sections_of(found: Effects, manifest: Manifest) -> Iterator[tuple[str, list[Item]]]:
    """Each heading, with what stands under it."""
    for lead, is_lost in (("Gives", False), ("Ends or averts", True)):
        own = [each for each in found.gives if each.lost == is_lost]
        for when, run in groupby(own, lambda each: _when(manifest, each)):
            yield f"{lead}, {when}", list(_given(manifest, list(run)))
    for lead, bars in (("Opens", found.lifts), ("Closes", found.sets)):
        for (when, depends), group in groupby(bars, lambda each: (_when(manifest, each), each.depends)):
            heading = f"{lead}, {when}" + (", depending on what the table reports" if depends else "")
            yield heading, [_barred(manifest, bar) for bar in group]


def _when(manifest: Manifest, span: Gain | Bar) -> str:
    first = turn_name(span.turn)
    if span.through is None:
        return f"from {first} on"
    count = manifest.calendar.read(span.through) - manifest.calendar.read(span.turn) + 1
    return f"in {first} only" if count == 1 else f"for {count} turns, from {first} through {turn_name(span.through)}"


def _given(manifest: Manifest, run: Sequence[Gain]) -> Iterator[Item]:
    """A part that several figures of one kind have alike is said once."""
    words = manifest.fact_words
    alike: dict[object, list[Gain]] = {}
    for each in run:
        alike.setdefault((each.fact.partition(".")[0], each.part) if each.part else each.fact, []).append(each)
    for first, *others in alike.values():
        if first.part is None:
            said = words.changed(first.fact, first.instead_of, first.value)
            yield Item(f"Not so: {said}" if first.lost else said, first.cite)
            continue
        low, high = first.part.amount, first.part.up_to
        amount = f"{low:+}" if low == high else f"{low} to {high:+} (as the table reports)"
        keys = ", ".join(filter(None, (" ".join(each.fact.split(".")[1:]) for each in (first, *others))))
        figure = words.named(first.fact.partition(".")[0]) + (f" ({keys})" if keys else "")
        said = f'the {amount} for "{first.part.message}"' if first.lost else f"{amount}. {first.part.message}"
        yield Item(f"{figure}: {said}", first.cite)


def _barred(manifest: Manifest, bar: Bar) -> Item:
    kinds = manifest.sentences.kinds
    groups = grouped(
        (term[0], kinds[term[0]].names(term), move) for term, move in zip(bar.terms, bar.moves, strict=True)
    )
    return Item(bar.text, bar.cite, groups[:_MOST_GROUPS], max(len(groups) - _MOST_GROUPS, 0))
