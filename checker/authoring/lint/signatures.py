"""What may stand in each argument of the predicates and terms that the engine and pack.yaml declare."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypeAlias

from checker.base.terms import Term
from checker.packs.library import built_in, game_ids
from checker.packs.pack import Manifest, Pack
from checker.packs.statements import EVENTS
from checker.packs.syntax import AspNode
from checker.packs.vocabulary import Calendar, Domain, Fact, Names, Numbers, constant

#: A name and an arity: of a predicate, a constant or a function term.
Key: TypeAlias = tuple[str, int]
NUMBER: Key = ("<number>", 0)
#: Every set of reasons includes this key, so that a helper's column is known to hold reasons.
REASON: Key = ("<reason>", 0)


@dataclass(frozen=True, eq=False)
class Sort:
    """The terms that may stand in one place."""

    label: str
    keys: frozenset[Key]
    #: The literal numbers allowed, if not all.
    numbers: Container[Term] | None = None
    #: The sorts of the arguments of its function terms.
    inside: Mapping[Key, tuple[Sort, ...]] = field(default_factory=dict)


ANY_NUMBER = Sort("a number", frozenset({NUMBER}))


class Signatures:
    """The sorts of the arguments of every predicate and term that a pack declares or the engine defines."""

    def __init__(self, pack: Pack) -> None:
        manifest = self.manifest = pack.manifest
        facts = manifest.facts.values()
        self.earlier: Manifest | None = built_in(manifest.follows).manifest if manifest.follows in game_ids() else None
        self.moves = _terms("a move", {name: kind.domains for name, kind in manifest.sentences.kinds.items()})
        self.facts = _facts("a fact", facts)
        self.earlier_facts = _facts("a fact of the game before", self.earlier.facts.values() if self.earlier else ())
        self.reasons = Sort(
            "a rule's reason", frozenset({REASON, *((rule.id, len(rule.parameters)) for rule in pack.by_id.values())})
        )
        self.types = [_sort_of(names) for names in (*manifest.types.values(), manifest.senders, manifest.scenarios)]
        #: Any name can be a step, which says little, so what the graph's columns hold is inferred as for a helper.
        step = self.step = _listed("a declared name", manifest.names)
        subjects = "turn", "submission", "inheriting", "report"
        subject = _with_constants(replace(self.moves, label="a move, turn or submission"), *subjects)
        player_or_side, turn = _sort_of(manifest.senders), _sort_of(manifest.calendar)
        player = _listed("a player", set(manifest.senders.values) - set(manifest.sides))
        sums = _facts("a fact whose value is a sum", (f for f in facts if f.is_sum))
        #: None stands for an argument whose sort depends on the one before it.
        self.predicates: dict[str, tuple[Sort | None, ...]] = {
            **dict.fromkeys(EVENTS, ()),
            **dict.fromkeys(("now", "opening_turn", "last_turn", "begins"), (turn,)),
            **dict.fromkeys(("considered", "played", "awaits"), (self.moves,)),
            **dict.fromkeys(("note", "broken", "oddity", "acknowledged", "ends_game", "reminder"), (self.reasons,)),
            **dict.fromkeys(("needs", "opens", "closes"), (step, step)),
            "year": (ANY_NUMBER,),
            "season": (_listed("a season", map(constant, manifest.calendar.seasons)),),
            "scenario": (_sort_of(manifest.scenarios),),
            "ruling": (_listed("a ruling", manifest.rulings), None),
            "member": (replace(player_or_side, label="a side", keys=player_or_side.keys - player.keys), player),
            "sender": (player,),
            "stated": (_listed("the name of a fact, or sender", [*manifest.facts, "sender"]),),
            "on_record": (reported := _facts("a reported fact", (f for f in facts if f.kind == "reported")),),
            "may_report": (player, reported),
            "waits_for": (player_or_side, self.reasons, _listed("a way of waiting", ("once", "first", "until_done"))),
            "in_record": (ANY_NUMBER, ANY_NUMBER, _either(self.moves, self.facts)),
            "kept_from": (ANY_NUMBER, player, self.reasons),
            "not_counted": (sums, self.reasons),
            "previous": (self.earlier_facts, None),
            "violation": (subject, self.reasons),
            "presumes": (subject, self.moves),
            "becomes": (_facts("a tracked or reported fact", (f for f in facts if f.kind != "derived")), None),
            "part": (sums, self.reasons, ANY_NUMBER),
            "attempt": (step, self.moves),
            "done": (step, ANY_NUMBER),
            **{each.predicate: tuple(map(_chart_sort, each.fields.values())) for each in manifest.charts.values()},
            **{type_id: (_sort_of(names),) for type_id, names in manifest.types.items()},
            **{f.name: tuple(map(_sort_of, f.keys if f.is_flag else (*f.keys, f.value))) for f in facts},
        }
        if manifest.has_marks:
            level = replace(_either(reported, ANY_NUMBER), numbers=None)
            self.predicates["level_to_reach"] = self.facts, level, self.reasons
            self.predicates["die_may_add"] = self.facts, ANY_NUMBER
            self.predicates["falls_due"] = self.facts, self.moves
        declared = [sort for sorts in self.predicates.values() for sort in sorts if sort]
        earlier_names = _listed("", self.earlier.names if self.earlier else ())
        #: Every constant and function term that means something in this pack.
        self.known = _with_constants(earlier_names, "yes", "no", "none", "unknown").keys.union(
            self.facts.keys, *(sort.keys for sort in declared)
        )

    def arguments(self, atom: AspNode) -> tuple[Sort | None, ...] | None:
        """The sorts of a declared predicate's arguments. None for a helper, or for the wrong number of them."""
        sorts = self.predicates.get(atom.name)
        if sorts is None or len(sorts) != len(atom.arguments):
            return None
        if None not in sorts:
            return sorts
        subject = atom.arguments[0].name if atom.arguments[0].kind == "function" else ""
        value = None
        if atom.name == "ruling" and subject in self.manifest.rulings:
            value = _sort_of(self.manifest.rulings[subject].values)
        elif atom.name == "becomes" and subject in self.manifest.facts:
            value = _with_constants(_sort_of(self.manifest.facts[subject].value), "none", "unknown")
        elif atom.name == "previous" and self.earlier and subject in self.earlier.facts:
            value = _sort_of(self.earlier.facts[subject].value)
        return sorts[0], value

    def inside(self, term: AspNode, sort: Sort | None) -> tuple[Sort, ...] | None:
        """The sorts of a function term's arguments. A fact and a reason may share a name, so its place comes first."""
        if sort is not None and term.key in sort.keys:
            return sort.inside.get(term.key)
        roles = [role for role in (self.moves, self.facts, self.earlier_facts, self.reasons) if term.key in role.keys]
        return roles[0].inside.get(term.key) if len(roles) == 1 else None

    def widened(self, keys: frozenset[Key]) -> frozenset[Key]:
        """The types to which these names belong: those that hold them all, or failing that, any."""
        touched = [sort.keys for sort in self.types if not keys.isdisjoint(sort.keys)]
        return keys.union(*([each for each in touched if keys <= each] or touched))

    def describe(self, keys: frozenset[Key]) -> str:
        """The narrowest sort that holds all of these."""
        sorts = (ANY_NUMBER, *self.types, self.moves, self.reasons, self.facts)
        fitting = min((sort for sort in sorts if keys <= sort.keys), key=lambda sort: len(sort.keys), default=None)
        return fitting.label if fitting else "one of the terms that the other rules have there"


def _listed(label: str, values: Iterable[Term]) -> Sort:
    values = frozenset(values)
    return Sort(label, frozenset(NUMBER if isinstance(value, int) else (str(value), 0) for value in values), values)


@lru_cache(maxsize=512)
def _sort_of(domain: Domain) -> Sort:
    if isinstance(domain, Names):
        return _listed(f"of the type {domain.id}" if " " not in domain.id else f"a {domain.id}", domain.values)
    if isinstance(domain, (Numbers, Calendar)):
        noun, values = "a number" if isinstance(domain, Numbers) else "a turn", domain.values
        return Sort(f"{noun} from {values[0]} to {values[-1]}", ANY_NUMBER.keys, values)
    return _listed("yes or no", domain.values)


def _chart_sort(domain: Domain) -> Sort:
    """The sort of a chart's column. Any number fits, since a table's bounds do not bind the rules."""
    return ANY_NUMBER if isinstance(domain, Numbers) else _sort_of(domain)


def _terms(label: str, arguments: Mapping[str, Iterable[Domain]]) -> Sort:
    sorts = {name: tuple(map(_sort_of, domains)) for name, domains in arguments.items()}
    inside = {(name, len(each)): each for name, each in sorts.items()}
    return Sort(label, frozenset(inside), (), inside)


def _facts(label: str, facts: Iterable[Fact]) -> Sort:
    return _terms(label, {fact.name: fact.keys for fact in facts})


def _either(one: Sort, other: Sort) -> Sort:
    return Sort(f"{one.label} or {other.label}", one.keys | other.keys, (), {**one.inside, **other.inside})


def _with_constants(sort: Sort, *constants: str) -> Sort:
    return replace(sort, keys=sort.keys | {(name, 0) for name in constants})
