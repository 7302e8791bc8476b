"""One step of a game: a move, or a moment of the turn, judged against a position."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from checker.errors import fault
from checker.packs.pack import Pack
from checker.packs.terms import ANY, Atom, Term, as_atom, as_term, write
from checker.solving.position import Change, Position
from checker.solving.programs import Answer, Program
from checker.solving.slicing import Occasion, Slice, Slicer, setting_rows

Verdict: TypeAlias = Literal["legal", "illegal", "depends"]

WATCH_VIOLATIONS = "_watch(M,0) :- violation(M,_).\n"
_OUTPUTS = {"violation": 2, "becomes": 2, "note": 1, "presumes": 2}
_SUBJECTS = {"closing": "turn", "submitted": "submission"}
_MOST_PROGRAMS = 2000
_MOST_PRESUMED = 50


class Setting(NamedTuple):
    """A table's choices, with every ruling filled in."""

    scenario: Term | None
    rulings: tuple[tuple[str, Term], ...]


class Step(NamedTuple):
    verdict: Verdict
    #: The rules broken or, for `depends`, at stake.
    reasons: tuple[Atom, ...]
    deciding: tuple[Atom, ...]
    #: The position if the step takes effect, whatever its verdict.
    after: Position
    changes: tuple[Change, ...]
    notes: tuple[Atom, ...]
    #: Moves that nobody wrote but that this step takes as made, first, each with its own step.
    presumed: tuple[tuple[Atom, Step], ...] = ()


def make_setting(pack: Pack, scenario: Term | None = None, rulings: Mapping[str, Term] | None = None) -> Setting:
    manifest = pack.manifest
    chosen = {name: ruling.values.values[0] for name, ruling in manifest.rulings.items()} | dict(rulings or {})
    return Setting(scenario or next(iter(manifest.scenarios.values), None), tuple(chosen.items()))


@lru_cache(maxsize=64)
def referee_for(pack: Pack, setting: Setting) -> Referee:
    return Referee(pack, setting)


class Referee:
    """A pack under one setting. It holds no position, only the programs that it has sliced."""

    def __init__(self, pack: Pack, setting: Setting) -> None:
        self.pack, self.setting, self.manifest = pack, setting, pack.manifest
        self.slicer = Slicer(pack, setting_rows(setting.scenario, dict(setting.rulings)))
        facts = [fact for fact in self.manifest.facts.values() if fact.kind != "derived"]
        self._sparse = frozenset(
            fact.name for fact in facts if not fact.can_be_unknown and fact.default == ("no" if fact.is_flag else None)
        )
        self.for_the_turn = frozenset(fact.name for fact in facts if fact.lasts in ("turn", "submission"))
        self.for_the_submission = frozenset(fact.name for fact in facts if fact.lasts == "submission")
        self._programs: dict[Hashable, Program] = {}
        self._read_by: dict[Hashable, frozenset[str]] = {}

    def empty(self, position: Position) -> frozenset[str]:
        """The families of which no atom holds."""
        return self._sparse.difference(position.facts)

    def families_read(self, goals: tuple[Atom, ...], occasion: Occasion) -> frozenset[str]:
        """The names of all the facts that the goals could read, in any position."""
        read = self._read_by.get((goals, occasion))
        if read is None:
            inputs = self.slicer.slice(goals, occasion).inputs
            read = self._read_by[goals, occasion] = frozenset(pattern[0] for pattern in inputs)
        return read

    def rules_read(self, pattern: Atom) -> frozenset[str]:
        """The names of all the facts that could bear on the legality of a move that fits the pattern."""
        move = as_term(pattern)
        return self.families_read((("violation", move, ANY), ("presumes", move, ANY)), Occasion(move))

    def program(self, key: Hashable, build: Callable[[], Program]) -> Program:
        program = self._programs.get(key)
        if program is None:
            if len(self._programs) >= _MOST_PROGRAMS:
                self._programs.clear()
            program = self._programs[key] = build()
        return program

    def compile(self, found: Slice, extra: str, watch: str = "", exact: bool = False) -> Program:
        return Program(self.pack, found, extra, watch, exact)

    def ask(
        self, position: Position, goals: tuple[Atom, ...], event: str | None = None, given: str = ""
    ) -> frozenset[Atom]:
        """The atoms of the wanted predicates that hold whatever the unknown facts are."""
        empty = self.empty(position)

        def build() -> Program:
            found = self.slicer.slice(goals, Occasion(events=(event,) if event else ()), empty)
            return self.compile(found, "".join(f"#show {goal[0]}/{len(goal) - 1}." for goal in goals))

        return (
            self.program((goals, event, empty), build).answer(position, f"{event}.{given}" if event else given).certain
        )

    def judge(self, position: Position, move: Atom, senders: frozenset[Term] = frozenset(), depth: int = 0) -> Step:
        subject = write(move)
        given = f"considered({subject}).played({subject})."
        pattern = as_term(self.manifest.sentences.kinds[move[0]].with_amount(move, ANY))
        return self._step(position, as_term(move), Occasion(pattern, True), given, senders, depth)

    def broken_as_it_stands(self, position: Position, move: Atom) -> list[Atom]:
        """The reasons that are certain against a move in exactly this position, with no move presumed."""
        goal, occasion = ("violation", as_term(move), ANY), Occasion(as_term(move))
        program = self.program(goal, lambda: self.compile(self.slicer.slice([goal], occasion), "#show violation/2."))
        answer = program.answer(position, f"considered({write(move)}).")
        return sorted((as_atom(atom[2]) for atom in answer.certain if atom[0] == "violation"), key=write)

    def event(self, position: Position, name: str, given: str = "") -> Step:
        return self._step(position, _SUBJECTS.get(name, name), Occasion(events=(name,)), f"{name}.{given}", frozenset())

    def close(self, position: Position) -> Step:
        return self.event(position, "closing")

    def end_submission(self, position: Position) -> Step:
        step = self.event(position, "submitted")
        return step._replace(after=step.after.without(self.for_the_submission))

    def advance(self, closed: Position) -> Step:
        """From a closed turn to the beginning of the next."""
        step = self.event(closed, "advancing")
        return step._replace(after=Position(closed.turn + 1, step.after.without(self.for_the_turn).facts))

    def report(self, position: Position, reported: Iterable[Change]) -> Position:
        return self.event(position, "reporting").after.changed(reported, self.manifest.facts)

    def _step(
        self,
        position: Position,
        subject: Term,
        occasion: Occasion,
        given: str,
        senders: frozenset[Term],
        depth: int = 0,
    ) -> Step:
        presumed: list[tuple[Atom, Step]] = []
        while len(presumed) + depth < _MOST_PRESUMED:
            program = self._step_program(subject, occasion, self.empty(position))
            context = "".join(f"sender({who})." for who in sorted(senders)) if "sender" in program.context else ""
            answer = program.answer(position, given + context)
            first = min((atom[2] for atom in answer.possible if atom[0] == "presumes"), key=write, default=None)
            if first is None:
                return self._read(answer, subject, position, tuple(presumed))
            step = self.judge(position, self.known_move(first), depth=depth + 1)
            if step.verdict != "legal" or ("presumes", subject, first) not in answer.certain:
                raise fault(f"the rules presume {write(first)}, which is not certainly legal", "Narrow presumes/2.")
            presumed.append((as_atom(first), step))
            position = step.after
        raise fault(f"{write(subject)} presumes moves without end", "A presumed move must remove the need for it.")

    def known_move(self, term: Term) -> Atom:
        move = as_atom(term)
        kind = self.manifest.sentences.kinds.get(move[0])
        if kind is None or len(move) != len(kind.pattern) or move not in kind.lowest(move):
            raise fault(f"the rules name {write(term)}, which is not a move", f"Run `casus lint` on {self.pack.name}.")
        return move

    def _step_program(self, subject: Term, occasion: Occasion, empty: frozenset[str]) -> Program:
        def build() -> Program:
            pattern = subject if occasion.move is None else occasion.move
            goals = [("violation", pattern, ANY), ("presumes", pattern, ANY), ("becomes", ANY, ANY), ("note", ANY)]
            found = self.slicer.slice(goals, occasion, empty)
            derived = {statement.head[0] for statement in found.statements}
            shown = "".join(f"#show {name}/{arity}." for name, arity in _OUTPUTS.items() if name in derived)
            return self.compile(found, shown, WATCH_VIOLATIONS)

        return self.program((occasion, empty), build)

    def _read(self, answer: Answer, subject: Term, before: Position, presumed: tuple[tuple[Atom, Step], ...]) -> Step:
        if not answer.possible:
            return Step("legal", (), (), before, (), (), presumed)
        verdict, reasons, deciding = verdict_on(answer, subject, [a for a in answer.possible if a[0] == "violation"])
        changes = self._changes(answer, subject, lenient=verdict == "illegal")
        notes = tuple(sorted((as_atom(atom[1]) for atom in answer.certain if atom[0] == "note"), key=write))
        return Step(verdict, reasons, deciding, before.changed(changes, self.manifest.facts), changes, notes, presumed)

    def _changes(self, answer: Answer, subject: Term, lenient: bool) -> tuple[Change, ...]:
        """A step's effects. An illegal move may have some that make no sense, which an override goes without."""
        changes: dict[Atom, Term | None] = {}
        for atom in sorted((atom for atom in answer.possible if atom[0] == "becomes"), key=write):
            fact, value = as_atom(atom[1]), None if atom[2] in ("none", "unknown") else atom[2]
            family = self.manifest.facts.get(fact[0])
            if family is None or family.kind == "derived" or not family.holds(fact):
                wrong = "is not a tracked or reported fact"
            elif value is not None and not family.value.holds(value):
                wrong = f"cannot hold {write(value)}, which is outside its declared values"
            elif atom not in answer.certain:
                wrong = "would change only for some values of the unknown facts"
            elif changes.setdefault(fact, value) != value:
                wrong = "would take two values at once"
            else:
                continue
            if not lenient:
                raise fault(
                    f"after {write(subject)}, {write(fact)} {wrong}", "Check the becomes/2 rules and the bounds."
                )
        return tuple(changes.items())


def verdict_on(
    answer: Answer, subject: Term, violations: Iterable[Atom]
) -> tuple[Verdict, tuple[Atom, ...], tuple[Atom, ...]]:
    """A subject's verdict, reasons and deciding facts, from the violations that are possible."""
    own = [atom for atom in violations if atom[1] == subject]
    if not own:
        return "legal", (), ()
    certain = [atom for atom in own if atom in answer.certain]
    reasons = tuple(sorted((as_atom(atom[2]) for atom in certain or own), key=write))
    if certain or ("_watch", subject, 0) in answer.certain:
        return "illegal", reasons, ()
    return "depends", reasons, answer.deciding.get(subject, ())
