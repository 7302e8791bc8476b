"""Everything that is shown of one turn's position."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from checker.files.facts import as_typed
from checker.game import Game
from checker.judging.results import State
from checker.judging.sheets import Sheet
from checker.packs.pack import Manifest
from checker.questions.graph import Graph
from checker.web.plot import Plot, plot


@dataclass(frozen=True)
class Figure:
    fact: str
    #: Its last key, if it has any.
    key: str
    #: Empty for a keyed fact that simply holds.
    value: str


@dataclass(frozen=True)
class Family:
    name: str
    about: str
    kind: str
    #: The figures, under all their keys but the last.
    rows: tuple[tuple[str, tuple[Figure, ...]], ...]


@dataclass(frozen=True)
class Position:
    turn: str
    plot: Plot | None
    sheets: tuple[Sheet, ...]
    graph: Graph
    families: tuple[Family, ...]
    warnings: tuple[str, ...]


@lru_cache(maxsize=64)
def position_of(game: Game, turn: str | None) -> Position:
    state, sheets = game.state(turn), game.sheets(turn)
    in_sheets = {name for sheet in sheets if not sheet.ahead for name in sheet.facts}
    rest = tuple(each for each in families_of(game._record.pack.manifest, state) if each.name not in in_sheets)
    return Position(state.turn, plot(game._at(turn)), sheets, game.graph(turn), rest, state.warnings)


def families_of(manifest: Manifest, state: State) -> Iterator[Family]:
    """The facts that are not 0, no, unset or unknown."""
    for name, held in state.facts.items():
        rows = tuple(
            (", ".join(lead), tuple(_figure(name, keys, value) for keys, value in run))
            for lead, run in groupby(_leaves((), held), lambda leaf: leaf[0][:-1])
        )
        if rows:
            yield Family(name, manifest.facts[name].about, manifest.facts[name].kind, rows)


def _leaves(keys: tuple[str, ...], held: Any) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(held, Mapping) and "depends_on" not in held:
        for key, inner in held.items():
            yield from _leaves((*keys, str(key)), inner)
    elif held:
        yield keys, held


def _figure(name: str, keys: tuple[str, ...], value: Any) -> Figure:
    if isinstance(value, Mapping):
        text = f"{value['min']} to {value['max']}" if "min" in value else "unknown"
    else:
        text = "" if value is True and keys else as_typed(value)
    return Figure(".".join([name, *keys]), keys[-1] if keys else "", text)
