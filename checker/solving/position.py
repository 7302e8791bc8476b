"""A position: the turn, and the tracked and reported facts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from checker.base.terms import Atom, Term
from checker.packs.vocabulary import Fact

#: A fact and its new value. None unsets it or, for a reported fact with no default, makes it unknown.
Change: TypeAlias = tuple[Atom, Term | None]


class Position(NamedTuple):
    """Never changed in place. Default values and empty families are not stored, so equal positions compare equal."""

    turn: int
    facts: Mapping[str, Mapping[Atom, Term]]

    def value(self, family: Fact, fact: Atom) -> Term | None:
        stored = self.facts.get(family.name)
        return stored.get(fact, family.default) if stored else family.default

    def changed(self, changes: Iterable[Change], families: Mapping[str, Fact]) -> Position:
        touched: dict[str, dict[Atom, Term]] = {}
        for fact, value in changes:
            name = fact[0]
            if name not in touched:
                touched[name] = dict(self.facts.get(name, ()))
            if value is None or value == families[name].default:
                touched[name].pop(fact, None)
            else:
                touched[name][fact] = value
        if not touched:
            return self
        return Position(self.turn, {name: values for name, values in {**self.facts, **touched}.items() if values})

    def without(self, names: frozenset[str]) -> Position:
        if names.isdisjoint(self.facts):
            return self
        return Position(self.turn, {name: values for name, values in self.facts.items() if name not in names})
