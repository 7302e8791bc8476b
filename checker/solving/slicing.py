"""Finds the statements and facts that a question can reach.

A step's cost is the text handed to the grounder. Working back from the atoms wanted, with the move's own
arguments put in, leaves a handful of statements. Nothing is decided here: a statement is dropped only when it
cannot fire, or cannot matter to those atoms.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import TypeAlias

from checker.base.terms import ANY, Atom, Binding, Predicate, as_atom, bind, fill, fits, is_ground, predicate, shallow
from checker.packs.pack import Manifest, Pack
from checker.packs.statements import EVENTS, TRIGGERS, Statement
from checker.solving.queries import WHENEVER, Occasion

#: Atoms that come with a question, beside the tracked and reported facts.
_CONTEXT = frozenset({("now", 2), ("sender", 2), ("stated", 2), ("previous", 3), ("on_record", 2), ("in_record", 4)})
_TRIGGERS = frozenset((name, 2) for name in TRIGGERS)
_OCCASIONS = _TRIGGERS.union((name, 1) for name in EVENTS)
_OCCASION_NAMES = frozenset((*TRIGGERS, *EVENTS))
#: The most table rows over which `reach` and `helpful_inputs` split one statement.
_WIDEST = 64
_MOST_REMEMBERED = 50_000
#: Past this many patterns a rule may be nesting terms without end, so their depth is cut.
_MANY_PATTERNS = 60
#: The statements that may derive a pattern, each with the patterns that it reads and gives. None is an input.
_Sources: TypeAlias = list[tuple[Statement | None, list[Atom], Atom]]


@dataclass
class Slice:
    statements: dict[Statement, None] = field(default_factory=dict)
    #: Patterns of the facts, context, moves and events that those statements read.
    inputs: dict[Atom, None] = field(default_factory=dict)

    def add(self, other: Slice) -> None:
        self.statements |= other.statements
        self.inputs |= other.inputs


def input_predicates(manifest: Manifest) -> frozenset[Predicate]:
    """The predicates whose atoms come from the position or the question, and never from a statement."""
    return _CONTEXT | _OCCASIONS | {each.predicate for each in manifest.facts.values() if each.kind != "derived"}


def dependents(statements: Sequence[Statement], predicates: Iterable[Predicate]) -> set[Predicate]:
    """These predicates, and all that the statements derive from them, however indirectly."""
    found = set(predicates)
    while more := {predicate(s.head) for s in statements if not found.isdisjoint(map(predicate, s.reads))} - found:
        found |= more
    return found


class Slicer:
    """Slices one pack under one choice of scenario and rulings."""

    def __init__(self, pack: Pack, setting: Iterable[Statement]) -> None:
        self.inputs = input_predicates(pack.manifest) - _OCCASIONS
        #: By the names of their heads: the statements without a body, and those with one.
        self.rows: dict[str, list[Statement]] = {}
        self.rules: dict[str, list[Statement]] = {}
        for statement in (*pack.statements, *setting):
            (self.rows if statement.is_table_row else self.rules).setdefault(statement.name, []).append(statement)
        #: The sources of patterns that no move or event bears on, which every slice can use again.
        self.shared_sources: dict[tuple[Atom, frozenset[str]], _Sources] = {}
        self.matching_rows = lru_cache(_MOST_REMEMBERED)(self._matching_rows)
        self.negated_rows = cache(self._negated_rows)
        self.names_read = cache(self._names_read)
        self.is_tabled = cache(self._is_tabled)
        self.candidates = cache(self._candidates)

    def slice(self, goals: Iterable[Atom], occasion: Occasion, empty: frozenset[str] = frozenset()) -> Slice:
        """What `goals` need, given that no fact named in `empty` holds."""
        return _BackwardWalk(self, occasion, empty, 1).gather(goals)

    def by_statement(self, goal: Atom, occasion: Occasion, empty: frozenset[str]) -> dict[Statement, Slice]:
        """For each statement that may derive the goal, what it needs, itself included."""
        walk = _BackwardWalk(self, occasion, empty, 1)
        found: dict[Statement, Slice] = {}
        for statement, reads, _ in walk.sources[goal] if walk.can_hold(goal) else ():
            assert statement is not None
            found.setdefault(statement, Slice({statement: None} | self.negated_rows(statement))).add(walk.gather(reads))
        return found

    def reach(self, goal: Atom, occasion: Occasion = WHENEVER, stop_at: frozenset[Predicate] = frozenset()) -> Slice:
        """What `goal` could read, as exactly as the tables can tell. Predicates in `stop_at` count as inputs."""
        return _BackwardWalk(self, occasion, frozenset(), _WIDEST, stop_at).gather([goal])

    def helpful_inputs(self, goal: Atom, holds: bool, occasion: Occasion) -> list[tuple[Atom, bool]]:
        """The inputs that could help to make `goal` hold or fail, each with whether it should be there or gone."""
        walk = _BackwardWalk(self, occasion, frozenset(), _WIDEST)
        waiting = [(goal, holds)] if walk.can_hold(goal) else []
        seen, found = set(waiting), []
        for pattern, wanted in waiting:
            for statement, reads, _ in walk.sources[pattern]:
                if statement is None:
                    found.append((pattern, wanted))
                    continue
                for read in reads:
                    kinds = {each.kind for each in statement.body if any(fits(atom, read) for atom in each.atoms)}
                    # A positive literal passes the wish on, a negated one reverses it, and any other may do either.
                    signs = (
                        [wanted]
                        if kinds == {"holds"}
                        else [not wanted]
                        if kinds == {"absent"}
                        else [wanted, not wanted]
                    )
                    waiting += [(read, sign) for sign in signs if (read, sign) not in seen]
                    seen.update((read, sign) for sign in signs)
        return found

    def _matching_rows(self, pattern: Atom) -> list[Statement]:
        rows = self.rows.get(pattern[0], [])
        for at, wanted in enumerate(pattern):
            if at and wanted is not ANY:
                rows = [row for row in rows if len(row.head) > at and fits(row.head[at], wanted)]
        return [row for row in rows if len(row.head) == len(pattern)]

    def _negated_rows(self, statement: Statement) -> dict[Statement, None]:
        """A statement that is kept for one goal needs these, to fail for another goal that a row rules out."""
        negated = (fill(each.atoms[0], {}) for each in statement.body if each.kind == "absent")
        return {row: None for atom in negated for row in self.matching_rows(atom)}

    def _names_read(self, name: str) -> frozenset[str] | None:
        """The predicates that one reads, however indirectly. None if a move or an event is among them."""
        waiting = [name]
        for each in waiting:
            if each in _OCCASION_NAMES:
                return None
            waiting += {read[0] for rule in self.rules.get(each, ()) for read in rule.reads}.difference(waiting)
        return frozenset(waiting)

    def _is_tabled(self, atom: Atom) -> bool:
        """Whether only table rows can derive a body's atom, whatever its variables stand for."""
        pattern = fill(atom, {})
        return not any(bind(rule.head, pattern, {}) for rule in self.rules.get(atom[0], ()))

    def _candidates(self, name: str, occasions: tuple[str, ...] | None) -> list[Statement]:
        """The statements for a predicate that are not tied to some other kind of move or event."""
        rules = self.rules.get(name, [])
        return rules if occasions is None else [each for each in rules if each.occasion in (None, *occasions)]


class _BackwardWalk:
    """One walk from goals back to inputs, for one occasion. It remembers the sources of each pattern."""

    def __init__(
        self,
        slicer: Slicer,
        occasion: Occasion,
        empty: frozenset[str],
        widest: int,
        stop_at: frozenset[Predicate] = frozenset(),
    ) -> None:
        self.slicer, self.occasion, self.empty, self.widest = slicer, occasion, empty, widest
        self.inputs = slicer.inputs | stop_at if stop_at else slicer.inputs
        kind = () if occasion.move is None else (as_atom(occasion.move)[0],)
        self.occasions = None if occasion.move is ANY else kind + occasion.events
        self.shares = widest == 1 and not stop_at
        self.sources: dict[Atom, _Sources] = {}

    def gather(self, goals: Iterable[Atom]) -> Slice:
        found = Slice()
        waiting = [goal for goal in goals if self.can_hold(goal)]
        seen = set(waiting)
        while waiting:
            pattern = waiting.pop()
            for statement, reads, _ in self.sources[pattern]:
                if statement is None:
                    found.inputs[pattern] = None
                    continue
                if statement not in found.statements:
                    found.statements[statement] = None
                    if statement.body_text:
                        found.statements |= self.slicer.negated_rows(statement)
                for read in reads:
                    if read not in seen and self.can_hold(read):
                        seen.add(read)
                        waiting.append(read)
        return found

    def can_hold(self, pattern: Atom) -> bool:
        sources = self.sources.get(pattern)
        if sources is None:
            self.sources[pattern] = [(None, [], pattern)]  # While a recursive pattern is being worked out, it may hold.
            sources = self.sources[pattern] = self._shared(pattern) if self.shares else self._sources(pattern)
        return bool(sources)

    def _shared(self, pattern: Atom) -> _Sources:
        if (names_read := self.slicer.names_read(pattern[0])) is None:
            return self._sources(pattern)
        shared_sources, key = self.slicer.shared_sources, (pattern, self.empty & names_read)
        if (sources := shared_sources.get(key)) is None:
            if len(shared_sources) > _MOST_REMEMBERED:
                shared_sources.clear()
            sources = shared_sources[key] = self._sources(pattern)
        return sources

    def _sources(self, pattern: Atom) -> _Sources:
        name, key, occasion = pattern[0], (pattern[0], len(pattern)), self.occasion
        if key in _TRIGGERS:
            given = occasion.move is not None and (occasion.played or name == "considered")
            return [(None, [], pattern)] if given and fits(pattern[1:], (occasion.move,)) else []
        if key in _OCCASIONS or key in self.inputs:
            is_given = name in occasion.events if key in _OCCASIONS else name not in self.empty
            return [(None, [], pattern)] if is_given else []
        sources: _Sources = [(row, [], row.head) for row in self.slicer.matching_rows(pattern)]
        for statement in self.slicer.candidates(name, self.occasions):
            binding: Binding = {}
            if bind(statement.head, pattern, binding):
                for each in self._bindings(statement, binding):
                    if (reads := self._reads(statement, each)) is not None:
                        sources.append((statement, reads, fill(statement.head, each)))
        return sources

    def _bindings(self, statement: Statement, binding: Binding) -> list[Binding]:
        """What the move, equalities and tables say about a statement's variables. Empty if it cannot fire."""
        if statement.trigger is not None and not (
            self.occasion.move is not None and bind(statement.trigger, self.occasion.move, binding)
        ):
            return []
        bindings = [binding]
        for kind, atoms, (left, right) in statement.body:
            if kind == "=":
                bindings = [b for b in bindings if bind(right, fill(left, b), b) and bind(left, fill(right, b), b)]
            elif kind == "holds":
                name, key = atoms[0][0], predicate(atoms[0])
                if key in self.inputs:
                    if name in self.empty:
                        return []
                elif name in self.slicer.rows and key not in _OCCASIONS and self.slicer.is_tabled(atoms[0]):
                    bindings = [joined for each in bindings for joined in self._joined(atoms[0], each, len(bindings))]
            if not bindings:
                break
        return bindings

    def _joined(self, atom: Atom, binding: Binding, width: int) -> list[Binding]:
        """The binding extended by each row that fits the atom, or left as it is if those are too many."""
        rows = self.slicer.matching_rows(fill(atom, binding))
        if len(rows) * width > self.widest:
            return [binding]
        copies = [dict(binding) for _ in rows]
        return [copy for copy, row in zip(copies, rows, strict=True) if bind(atom, row.head, copy)]

    def _reads(self, statement: Statement, binding: Binding) -> list[Atom] | None:
        """The patterns that a statement reads and that can hold. None if it cannot fire."""
        reads = []
        for kind, atoms, (left, right) in statement.body:
            if kind == "!=":
                one = fill(left, binding)
                if one == fill(right, binding) and is_ground(one):
                    return None
            for atom in atoms:
                pattern = fill(atom, binding)
                if len(self.sources) > _MANY_PATTERNS:
                    pattern = shallow(pattern)
                if kind == "absent" and is_ground(pattern) and self.slicer.matching_rows(pattern):
                    return None
                if self.can_hold(pattern):
                    reads.append(pattern)
                    # What the one source gives narrows the literals that follow.
                    if kind == "holds" and len(sources := self.sources[pattern]) == 1:
                        bind(atom, sources[0][2], binding)
                elif kind == "holds":
                    return None
        return reads
