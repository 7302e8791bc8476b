"""A position's facts, family by family and in words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from checker.files.facts import as_typed
from checker.judging.results import State
from checker.packs.fact_words import span_of
from checker.packs.pack import Manifest


@dataclass(frozen=True)
class Figure:
    fact: str
    #: Its last key, if it has any.
    key: str
    #: Empty for a keyed fact that simply holds.
    value: str
    sentence: str


@dataclass(frozen=True)
class Family:
    name: str
    title: str
    about: str
    kind: str
    #: The figures, under all their keys but the last.
    rows: tuple[tuple[str, tuple[Figure, ...]], ...]


def families_of(manifest: Manifest, state: State) -> Iterator[Family]:
    """The facts that are set. A 0 or a no is worth showing only where it might have been unknown."""
    for name, held in state.facts.items():
        family = manifest.facts[name]
        rows = tuple(
            (", ".join(lead), tuple(_figure(manifest, name, keys, value) for keys, value in run))
            for lead, run in groupby(_leaves((), held, family.can_be_unknown), lambda leaf: leaf[0][:-1])
        )
        if rows:
            yield Family(name, manifest.fact_words.named(name), family.about, family.kind, rows)


def _leaves(keys: tuple[str, ...], held: Any, in_full: bool) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(held, Mapping) and "depends_on" not in held:
        for key, inner in held.items():
            yield from _leaves((*keys, str(key)), inner, in_full)
    elif held or in_full:
        yield keys, held


def _figure(manifest: Manifest, name: str, keys: tuple[str, ...], value: Any) -> Figure:
    text = span_of(value) if isinstance(value, Mapping) else as_typed(value)
    if value is True and keys:
        text = ""
    path = ".".join([name, *keys])
    return Figure(path, keys[-1] if keys else "", text, manifest.fact_words.stated(path, value))
