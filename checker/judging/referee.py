"""One step of a game: a move, or a moment of the turn, judged against a position."""

from __future__ import annotations

import copy
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from checker.base.caching import cached_property
from checker.base.terms import ANY, Atom, Term, Variable, as_atom, as_term, fits, write
from checker.errors import Incoherent, Problem, broken_pack, fault
from checker.packs.pack import UMPIRE, Pack
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact
from checker.solving.position import Change, Position
from checker.solving.queries import Answer, Occasion, Query, watched
from checker.solving.solver import Solver

Verdict: TypeAlias = Literal["legal", "illegal", "depends"]
#: For a turn and a family of facts, those that a viewer may not know, each with the pack's reason.
Secrets: TypeAlias = Callable[[int, str], Mapping[Atom, Atom]]
_ANY_VIOLATION = (("violation", Variable("Subject"), ANY),)
_SUBJECTS = {"closing": "turn", "submitted": "submission"}
_REFUSED_REPORT = ("violation", "report", ANY)
_MOST_PRESUMED = 50
#: More than two have not been timed.
_THREADS = 2
_Asked = TypeVar("_Asked")
_Answered = TypeVar("_Answered")
_PAUSE: ContextVar[Callable[[], None] | None] = ContextVar("pause", default=None)


class Setting(NamedTuple):
    """A table's scenario and rulings, with every default filled in."""

    scenario: Term | None
    rulings: tuple[tuple[str, Term], ...]


class Step(NamedTuple):
    verdict: Verdict
    #: The rules broken or, for `depends`, at stake; and the unknown facts that would decide them.
    reasons: tuple[Atom, ...]
    deciding: tuple[Atom, ...]
    #: The position if the step takes effect, whatever its verdict.
    after: Position
    changes: tuple[Change, ...]
    notes: tuple[Atom, ...]
    #: The moves that nobody sent but that the rules take as made before this step, each with its own step.
    presumed: tuple[tuple[Atom, Step], ...] = ()
    #: The move, with its amount, or the event that the step was for.
    occasion: Occasion | None = None
    #: What the rules were told beside the position.
    given: Sequence[Atom] = ()


class Referee:
    """Puts moves, the moments of a turn and other questions to a pack's rules, under one table's setting."""

    def __init__(self, pack: Pack, setting: Setting) -> None:
        self.pack, self.setting, self.manifest = pack, setting, pack.manifest
        self.solver = Solver(pack, setting.scenario, dict(setting.rulings))
        facts = [fact for fact in self.manifest.facts.values() if fact.kind != "derived"]
        self.facts_of_one_turn = frozenset(fact.name for fact in facts if fact.lasts in ("turn", "submission"))
        self.facts_of_one_submission = frozenset(fact.name for fact in facts if fact.lasts == "submission")
        self.secrets: Secrets = lambda turn, family: {}

    def with_secrets(self, secrets: Secrets) -> Referee:
        """The same referee for a seat's view: it judges alike, but gives no value for a secret figure."""
        other = copy.copy(self)
        other.secrets = secrets
        return other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Referee) and other.solver is self.solver

    def __hash__(self) -> int:
        return id(self.solver)

    def rules_read(self, pattern: Atom) -> frozenset[str]:
        """The names of all the facts that could bear on the legality of a move that fits the pattern."""
        move = as_term(pattern)
        return self.solver.reads((("violation", move, ANY), ("presumes", move, ANY)), Occasion(move, True))

    def ask(
        self, position: Position, goals: tuple[Atom, ...], event: str | None = None, given: Iterable[Atom] = ()
    ) -> frozenset[Atom]:
        """The atoms of the wanted predicates that hold whatever the unknown facts are."""
        pause()
        return self.solver.answer(Query(goals, Occasion(events=(event,) if event else ())), position, given).certain

    def matching(
        self, position: Position, pattern: Atom, event: str | None = None, given: Iterable[Atom] = ()
    ) -> list[Atom]:
        """The atoms from `ask` that fit a pattern, in a fixed order."""
        return sorted((atom for atom in self.ask(position, (pattern,), event, given) if fits(atom, pattern)), key=write)

    def sent_by(self, senders: Collection[Term], moves: Iterable[Atom] = ()) -> list[Atom]:
        """The atoms that say who sent a submission: those whom it names, or else the makers of its moves."""
        if not senders:
            players = self.manifest.makers_of(moves).intersection(self.manifest.players)
            return [("sender", who) for who in sorted(players, key=str)]
        return [("stated", "sender"), *(("sender", who) for who in sorted(self.manifest.players_of(senders), key=str))]

    def asks_who_sent(self, kind: MoveKind) -> bool:
        """Whether the senders bear on a move of the kind even when they are not named."""
        move = as_term(kind.pattern)
        goals = (("violation", move, ANY), ("presumes", move, ANY))
        return "sender" in self.solver.reads(goals, Occasion(move, True), frozenset({"stated"}))

    def judge(
        self, position: Position, move: Atom, senders: Collection[Term] = (), among: Iterable[Atom] = (), depth: int = 0
    ) -> Step:
        """A move's verdict and effects. It is sent `among` other moves, and `depth` were presumed on the way to it."""
        given = [("considered", as_term(move)), ("played", as_term(move)), *self.sent_by(senders, [move, *among])]
        return self._step(position, as_term(move), self._occasion(move), given, depth)

    def _occasion(self, move: Atom) -> Occasion:
        return Occasion(as_term(self.manifest.sentences.with_open_amount(move)), True)

    def monotone(self, position: Position, move: Atom) -> frozenset[Fact]:
        """The facts of which more can only help this move, or only hinder it."""
        occasion = self._occasion(move)
        return self.solver.prepared(Query((("violation", occasion.move, ANY),), occasion), position).monotone

    def broken_as_it_stands(self, position: Position, move: Atom, senders: Collection[Term] = ()) -> list[Atom]:
        """The reasons that are certain against a move in exactly this position, with no move presumed."""
        subject = as_term(move)
        query = Query((("violation", subject, ANY),), Occasion(subject, True))
        answer = self.solver.answer(
            query, position, [("considered", subject), ("played", subject), *self.sent_by(senders, [move])]
        )
        return sorted((as_atom(atom[2]) for atom in answer.certain if atom[:2] == ("violation", subject)), key=write)

    def event(self, position: Position, name: str, given: Iterable[Atom] = ()) -> Step:
        return self._step(position, _SUBJECTS.get(name, name), Occasion(events=(name,)), list(given))

    def close(self, position: Position) -> Step:
        return self.event(position, "closing")

    def closed_unanswered(self, position: Position) -> Position:
        """The position if the turn ended here with no move presumed."""
        query = _step_query("turn", Occasion(events=("closing",)))
        return self._step_from(self.solver.answer(query, position), "turn", position, ()).after

    def end_submission(self, position: Position, senders: Collection[Term] = (), moves: Iterable[Atom] = ()) -> Step:
        step = self.event(position, "submitted", self.sent_by(senders, moves))
        return step._replace(after=step.after.without(self.facts_of_one_submission))

    def advance(self, closed: Position) -> Step:
        """The step from a closed turn to the beginning of the next."""
        step = self.event(closed, "advancing")
        return step._replace(after=Position(closed.turn + 1, step.after.without(self.facts_of_one_turn).facts))

    def after_reporting(
        self, position: Position, reported: Iterable[Change], senders: Collection[Term] = (), moves: Iterable[Atom] = ()
    ) -> Position:
        step = self.event(position, "reporting", self.sent_by(senders, moves))
        return step.after.changed(reported, self.manifest.facts)

    @cached_property
    def refusable_facts(self) -> frozenset[str]:
        """The names of the facts for which the rules might refuse a new report."""
        is_a_move = "report" in self.manifest.sentences.kinds
        return frozenset() if is_a_move else self.solver.reads((_REFUSED_REPORT,), Occasion())

    def refused_reports(self, position: Position) -> set[Atom]:
        return {as_atom(reason) for _, _, reason in self.matching(position, _REFUSED_REPORT)}

    def _step(self, position: Position, subject: Term, occasion: Occasion, given: list[Atom], depth: int = 0) -> Step:
        pause()
        query = _step_query(subject if occasion.move is None else occasion.move, occasion)
        presumed: list[tuple[Atom, Step]] = []
        while len(presumed) + depth < _MOST_PRESUMED:
            answer = self.solver.answer(query, position, given)
            presuming = (atom for atom in answer.possible if atom[:2] == ("presumes", subject))
            if (first := min(presuming, key=write, default=None)) is None:
                exactly = occasion if occasion.move is None else occasion._replace(move=subject)
                step = self._step_from(answer, subject, position, tuple(presumed))
                return step._replace(occasion=exactly, given=given)
            step = self.presume(position, first[2], first in answer.certain, depth + 1)
            presumed.append((as_atom(first[2]), step))
            position = step.after
        raise fault(f"{write(subject)} presumes moves without end", "A presumed move must remove the need for it.")

    def presume(self, position: Position, move: Term, is_certain: bool = True, depth: int = 0) -> Step:
        step = self.judge(position, self.known_move(move), [UMPIRE], depth=depth)
        if step.verdict != "legal" or not is_certain:
            message = f"the rules presume {write(move)}, which is not certainly legal"
            raise Incoherent(Problem(message, "Narrow presumes/2."))
        return step

    def known_move(self, term: Term) -> Atom:
        move = as_atom(term)
        kind = self.manifest.sentences.kinds.get(move[0])
        if kind is None or len(move) != len(kind.pattern) or move not in kind.lowest(move):
            raise broken_pack(f"the rules name {write(term)}, which is not a move", self.pack.name)
        return move

    def _step_from(
        self, answer: Answer, subject: Term, before: Position, presumed: tuple[tuple[Atom, Step], ...]
    ) -> Step:
        if not answer.possible:  # No rule fired at all.
            return Step("legal", (), (), before, (), (), presumed)
        verdict, reasons, deciding = verdict_on(answer, subject, [a for a in answer.possible if a[0] == "violation"])
        is_an_illegal_move = verdict == "illegal" and subject not in _SUBJECTS.values()
        changes = self._changes(answer, subject, before.turn, lenient=is_an_illegal_move)
        notes = tuple(sorted((as_atom(atom[1]) for atom in answer.certain if atom[0] == "note"), key=write))
        return Step(verdict, reasons, deciding, before.changed(changes, self.manifest.facts), changes, notes, presumed)

    def _changes(self, answer: Answer, subject: Term, turn: int, lenient: bool) -> tuple[Change, ...]:
        """A step's effects. With `lenient`, for an illegal move, those that make no sense are left out."""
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
                message = f"in {self.manifest.calendar.phrase(turn)}, after {write(subject)}, {write(fact)} {wrong}"
                rules = ", ".join(rule.id for rule in self.pack.rules_giving(str(fact[0]))) or "becomes/2"
                hint = f"Check the bounds, and the rules that set it: {rules}."
                raise Incoherent(Problem(message, hint, str(self.pack.folders[-1])))
        return tuple(changes.items())


def make_setting(pack: Pack, scenario: Term | None = None, rulings: Mapping[str, Term] | None = None) -> Setting:
    manifest = pack.manifest
    chosen = {name: ruling.values.values[0] for name, ruling in manifest.rulings.items()} | dict(rulings or {})
    return Setting(scenario or next(iter(manifest.scenarios.values), None), tuple(chosen.items()))


@lru_cache(maxsize=64)
def referee_for(pack: Pack, setting: Setting) -> Referee:
    return Referee(pack, setting)


def verdict_on(
    answer: Answer, subject: Term, violations: Iterable[Atom]
) -> tuple[Verdict, tuple[Atom, ...], tuple[Atom, ...]]:
    """A subject's verdict, reasons and deciding facts, from the violations that are possible."""
    own = [atom for atom in violations if atom[1] == subject]
    if not own:
        return "legal", (), ()
    certain = [atom for atom in own if atom in answer.certain]
    reasons = tuple(sorted((as_atom(atom[2]) for atom in certain or own), key=write))
    watch = watched(("violation", subject, ANY))
    if certain or watch in answer.certain:
        return "illegal", reasons, ()
    return "depends", reasons, answer.deciding.get(watch[1], ())


def pause() -> None:
    """Let a server run other work between two questions to the solver."""
    if step_aside := _PAUSE.get():
        step_aside()


@contextmanager
def pausing_with(step_aside: Callable[[], None] | None) -> Iterator[None]:
    token = _PAUSE.set(step_aside)
    try:
        yield
    finally:
        _PAUSE.reset(token)


def side_by_side(ask: Callable[[_Asked], _Answered], questions: Iterable[_Asked]) -> Iterable[_Answered]:
    """The answers, in order. clingo runs outside Python's lock, so they get threads, unless the caller must pause."""
    if _PAUSE.get():
        return map(ask, questions)
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(ask, questions))


def _step_query(about: Term, occasion: Occasion) -> Query:
    goals = (("violation", about, ANY), ("presumes", about, ANY), ("becomes", ANY, ANY), ("note", ANY))
    return Query(goals, occasion, _ANY_VIOLATION, "deciding")
