"""Answers a query. Judging, listing, explaining and searching all come through here."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from checker.base.terms import Atom, Term, fill
from checker.packs.pack import Pack
from checker.packs.statements import Statement
from checker.solving.position import Position
from checker.solving.programs import Program
from checker.solving.queries import Answer, Occasion, Query
from checker.solving.slicing import Slice, Slicer


class Solver:
    """A pack under one choice of scenario and rulings. It holds no position, only the programs that it has made."""

    def __init__(self, pack: Pack, scenario: Term | None, rulings: Mapping[str, Term]) -> None:
        self.pack = pack
        rows: list[Atom] = [("ruling", *each) for each in rulings.items()]
        self.setting = [Statement(row) for row in rows + ([("scenario", scenario)] if scenario is not None else [])]
        self.slicer = Slicer(pack, self.setting)
        facts = [each for each in pack.manifest.facts.values() if each.kind != "derived" and not each.can_be_unknown]
        self._sparse = frozenset(each.name for each in facts if each.default == ("no" if each.is_flag else None))
        self._programs = lru_cache(maxsize=4000)(self._program)
        self.parts = lru_cache(maxsize=1000)(self.slicer.by_statement)
        self.reads = lru_cache(maxsize=4000)(self._reads)

    def answer(self, query: Query, position: Position, given: Iterable[Atom] = ()) -> Answer:
        """`given` holds the moves in hand, the senders and the like."""
        events = [(event,) for event in query.occasion.events]
        return self.prepared(query, position).answer(position, (*events, *given))

    def empty(self, position: Position) -> frozenset[str]:
        """The families of which no atom holds."""
        return self._sparse.difference(position.facts)

    def prepared(self, query: Query, position: Position) -> Program:
        """The query's program, which serves every position in which the same families are empty."""
        empty = self.empty(position)
        return self._programs(query, empty if query.rules is None else empty & self.reads(query.watch, query.occasion))

    def needed(self, goals: Iterable[Atom], occasion: Occasion) -> Slice:
        """The statements and inputs that the goals could need, in any position."""
        return self.slicer.slice([fill(goal, {}) for goal in goals], occasion)

    def _reads(
        self, goals: tuple[Atom, ...], occasion: Occasion, empty: frozenset[str] = frozenset()
    ) -> frozenset[str]:
        """The names of the inputs that the goals could need, while those named in `empty` have no atoms."""
        found = self.slicer.slice([fill(goal, {}) for goal in goals], occasion, empty)
        return frozenset(pattern[0] for pattern in found.inputs)

    def _program(self, query: Query, empty: frozenset[str]) -> Program:
        if query.mode == "instances":
            from checker.solving.derivation import recording_rules

            found = self.needed(query.goals, query.occasion)
            return Program(self.pack, query, found, recording_rules(found.statements))
        goals = [fill(goal, {}) for goal in query.goals or query.watch]
        if query.rules is None:
            return Program(self.pack, query, self.slicer.slice(goals, query.occasion, empty))
        found = Slice()
        for statement, part in self.parts(goals[0], query.occasion, empty).items():
            if statement in query.rules:
                found.add(part)
        return Program(self.pack, query, found)
