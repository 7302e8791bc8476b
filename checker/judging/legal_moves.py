"""What is legal: many moves judged at once, and the values of the unknown facts that would make one legal."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, groupby, islice, product
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, fits, is_ground, write
from checker.judging.proposals import one_of_each_sort, places_of_play, proposed, proposed_in_any, verdict_atoms
from checker.judging.referee import Referee, Verdict, pause, side_by_side, verdict_on
from checker.packs.sentences import MoveKind
from checker.solving.position import Position
from checker.solving.programs import Program
from checker.solving.queries import BLANK, WATCHED, Answer, Occasion, Query
from checker.solving.stages import Stage, Stages, can_be_batched, stages, watching

Moves = tuple[Atom, ...]
_MOST_WORLDS = 512
_DEEPEST_BATCH = 8


class Option(NamedTuple):
    move: Atom
    verdict: Verdict
    reasons: tuple[Atom, ...] = ()
    deciding: tuple[Atom, ...] = ()
    #: The amounts, from this move's up, that share its verdict.
    span: tuple[int, int] | None = None


class Against(NamedTuple):
    reason: Atom
    is_certain: bool


class Requirement(NamedTuple):
    fact: Atom
    #: The values that will do, given the way's other conditions.
    values: Sequence[Term]
    #: The least demanding of those values.
    least: Term


def legal_moves(
    referee: Referee,
    position: Position,
    patterns: Sequence[Atom] | None = None,
    everything: bool = False,
    with_deciding: bool = True,
    senders: Collection[Term] = (),
) -> list[Option]:
    """The legal and depends moves that fit the patterns, and with `everything` the illegal ones.

    With `senders`, they are those that these may send. With none, each is judged as sent by its own makers.
    """
    kinds, sent = referee.manifest.sentences.kinds, referee.sent_by(senders)

    def listed(pattern: Atom) -> list[Option]:
        pause()
        listing = _Listing(referee, kinds[pattern[0]], everything, with_deciding, senders, sent)
        if senders or not referee.asks_who_sent(listing.kind):
            return listing.fitting(position, pattern)
        return listing.maker_by_maker(position, pattern)

    wanted = [kind.pattern for kind in kinds.values()] if patterns is None else patterns
    # An outside pack has one process for its programs, so they could only queue.
    found = side_by_side(listed, wanted) if patterns is None and referee.pack.trusted else map(listed, wanted)
    return list(chain.from_iterable(found))


@lru_cache(maxsize=1024)
def never_legal(referee: Referee, kind: MoveKind) -> frozenset[Atom]:
    """The moves of a kind that a rule forbids in every position, each with its amount left open."""
    solver = referee.solver
    if kind.within or not can_be_batched(solver, kind):
        return frozenset()
    if (fixed := stages(solver, kind, frozenset(), frozenset()).fixed) is None:
        return frozenset()
    moves = _lowest(kind, kind.pattern)
    program = solver.prepared(fixed.query, Position(1, {}))
    return frozenset(kind.with_amount(move, ANY) for move in {*moves} - {*_passing_fixed(program, fixed.read, moves)})


def rules_against(
    referee: Referee, position: Position, kind: MoveKind, beside: Iterable[Position] = ()
) -> dict[tuple[Atom, str], Against]:
    """The rules broken or at stake for a kind's moves at their lowest amounts, with no move presumed.

    Where the rules propose the moves, they are those of this position and of the positions `beside` it.
    """
    moves = proposed_in_any(referee, [position, *beside], kind) if kind.within else _lowest(kind, kind.pattern)
    found = {}
    for atom, is_certain in verdict_atoms(referee, position, "violation", kind, moves):
        reason = as_atom(atom[2])
        found[as_atom(atom[1]), reason[0]] = Against(reason, is_certain)
    return found


def ways_to_be_legal(
    referee: Referee,
    position: Position,
    move: Atom,
    deciding: Sequence[Atom],
    senders: Collection[Term] = (),
    among: Collection[Atom] = (),
    most: int = 4,
) -> list[list[Requirement]]:
    """Sets of conditions on the deciding facts, each of which is enough to make the move legal."""
    families, monotone = referee.manifest.facts, referee.monotone(position, move)

    def legal(world: Mapping[Atom, Term]) -> bool:
        return referee.judge(position.changed(world.items(), families), move, senders, among).verdict == "legal"

    def to_try(fact: Atom) -> Sequence[Term]:
        values = families[fact[0]].value.values
        return (values[0], values[-1]) if families[fact[0]] in monotone else values

    def widened(world: Mapping[Atom, Term], fact: Atom, earlier: Sequence[Requirement]) -> Requirement:
        """All the values that will do for a fact, whichever of theirs the earlier conditions take."""
        values = families[fact[0]].value.values
        tried = [[each.least] if families[each.fact[0]] in monotone else each.values for each in earlier]
        others = [dict(zip((each.fact for each in earlier), choice, strict=True)) for choice in product(*tried)]

        def will_do(value: Term) -> bool:
            return all(legal({**world, **other, fact: value}) for other in others)

        if families[fact[0]] not in monotone:
            return Requirement(fact, list(filter(will_do, values)), world[fact])
        upwards = world[fact] == values[-1]
        # The values that will do lie all on one side of an edge.
        edge = bisect_left(values, True, key=lambda value: will_do(value) == upwards)
        return Requirement(fact, values[edge:] if upwards else values[:edge], values[edge if upwards else edge - 1])

    found: list[list[Requirement]] = []
    for values in islice(product(*map(to_try, deciding)), _MOST_WORLDS):
        world = dict(zip(deciding, values, strict=True))
        if any(all(world[each.fact] in each.values for each in way) for way in found) or not legal(world):
            continue
        for fact in deciding:
            if legal(rest := {other: value for other, value in world.items() if other != fact}):
                world = rest
        way: list[Requirement] = []
        for fact in world:
            way.append(widened(world, fact, way))
        found.append(way)
        if len(found) == most:
            break
    return found


@lru_cache(maxsize=1024)
def _lowest(kind: MoveKind, pattern: Atom) -> Moves:
    return tuple(kind.lowest(pattern))


class _Listing(NamedTuple):
    referee: Referee
    kind: MoveKind
    everything: bool
    with_deciding: bool
    #: The senders who are named, and the atoms that say who sent these moves.
    senders: Collection[Term]
    sent: Sequence[Atom]

    @property
    def amount_at(self) -> int | None:
        """Where a move holds the lowest amount, which stands for them all. The rules propose each amount apart."""
        return None if self.kind.within else self.kind.amount_at

    def maker_by_maker(self, position: Position, pattern: Atom) -> list[Option]:
        found: dict[Atom, Option] = {}
        for own in self.kind.for_each_maker(pattern):
            sent = self.referee.sent_by((), [own])
            found |= {option.move: option for option in self._replace(sent=sent).fitting(position, own)}
        return [found[move] for move in self.kind.in_order(found)]

    def fitting(self, position: Position, pattern: Atom) -> list[Option]:
        referee, kind = self.referee, self.kind
        if not kind.within:
            return self.options(position, self._own(_lowest(kind, pattern)))
        places = places_of_play(referee, position, kind, self._own(one_of_each_sort(referee, kind, pattern)), self.sent)
        moves = proposed_in_any(referee, places, kind, self.sent)
        if pattern != kind.pattern:
            moves = tuple(move for move in moves if fits(move, pattern))
            # A move that is asked for by name is refused with its reasons.
            if self.everything and not moves and is_ground(kind.with_amount(pattern, 0)):
                moves = _lowest(kind, pattern)
        judged = {option.move: option for option in self.options(position, self._own(moves))}
        options = [judged[move] for move in moves if move in judged]
        if not kind.amount_at:
            return options
        alike = (list(each) for _, each in groupby(options, lambda option: kind.with_amount(option.move, ANY)))
        return [option for each in alike for option in self._summed_up(each, kind.amount_at)]

    def _own(self, moves: Moves) -> Moves:
        manifest = self.referee.manifest
        players = manifest.players_of(self.senders)
        return tuple(move for move in moves if manifest.is_made_by(move, players)) if players else moves

    def _summed_up(self, amounts: list[Option], at: int | None) -> list[Option]:
        """The verdicts on one move at each amount, as a listing gives them."""
        return _runs(amounts, at) or (amounts[:1] if self.everything else [])

    def options(self, position: Position, moves: Moves, depth: int = 0) -> list[Option]:
        """The verdicts on moves given at their lowest amounts. `depth` counts the moves presumed so far."""
        solver, kind, move = self.referee.solver, self.kind, as_term(self.kind.pattern)
        if not can_be_batched(solver, kind):
            return self._one_by_one(position, moves)
        empty = solver.empty(position)
        reads = (solver.reads((watching(name, kind),), Occasion(move)) for name in ("violation", "presumes"))
        plan = stages(solver, kind, *(empty & each for each in reads))
        if plan.presuming is None:
            return self._staged(position, moves, plan)
        if self.amount_at in plan.presuming.read or depth > _DEEPEST_BATCH:
            return self._one_by_one(position, moves)
        # Moves that presume another are judged together, in the position that it leaves.
        answer = solver.answer(plan.presuming.query, position, _given(moves, self.sent))
        presumed: dict[Atom, Term] = {}
        for atom in sorted((atom for atom in answer.possible if atom[0] == "presumes"), key=write):
            presumed.setdefault(as_atom(atom[1]), atom[2] if atom in answer.certain else ANY)
        groups: dict[Term | None, list[Atom]] = {}
        for each in moves:
            groups.setdefault(presumed.get(each), []).append(each)
        options = []
        for first, group in groups.items():
            if first is None:
                options += self._staged(position, tuple(group), plan)
            elif first is ANY:  # What they presume turns on unknown facts.
                options += self._one_by_one(position, group)
            else:
                options += self.options(self.referee.presume(position, first).after, tuple(group), depth + 1)
        return options

    def _staged(self, position: Position, moves: Moves, plan: Stages) -> list[Option]:
        """The cheapest rules go first, and each stage judges only the moves that have passed those before."""
        left, prepared = moves, self.referee.solver.prepared
        if self.kind.within:
            # The stages leave out the condition, so they judge only the moves that are certain to meet it.
            certain = proposed(self.referee, position, self.kind, self.sent)
            if doubtful := tuple(move for move in moves if not certain.get(move)):
                judged = self._explained(position, doubtful, self._by_every_rule(self.with_deciding)).values()
                options = [option for option in judged if self.everything or option.verdict != "illegal"]
                return options + self._staged(position, tuple(move for move in moves if certain.get(move)), plan)
        if plan.fixed:
            left = _passing_fixed(prepared(plan.fixed.query, position), plan.fixed.read, moves) if left else left
        for query, read in plan.certain:
            left = _passing(prepared(query, position), read, left, position, self.sent) if left else left
        options = self._last_stage(position, left, plan.last) if left else []
        if self.everything:
            listed = {self._lowest_of(option.move) for option in options}
            refused = tuple(move for move in moves if self._lowest_of(move) not in listed)
            options += self._explained(position, refused, self._by_every_rule(False)).values()
        return options

    def _by_every_rule(self, with_deciding: bool) -> Query:
        move, watch = as_term(self.kind.pattern), (watching("violation", self.kind),)
        return Query((("violation", move, ANY),), Occasion(move), watch, "deciding" if with_deciding else "worlds")

    def _lowest_of(self, move: Atom) -> Atom:
        return self.kind.with_amount(move, self.kind.amounts[0]) if self.amount_at else move

    def _explained(self, position: Position, moves: Moves, query: Query) -> dict[Atom, Option]:
        pause()
        answer = self.referee.solver.answer(query, position, _given(moves, self.sent)) if moves else Answer()
        broken: dict[Term, list[Atom]] = {}
        for atom in answer.possible:
            if atom[0] == "violation":
                broken.setdefault(atom[1], []).append(atom)
        return {move: Option(move, *verdict_on(answer, as_term(move), broken.get(as_term(move), ()))) for move in moves}

    def _last_stage(self, position: Position, moves: Moves, stage: Stage | None) -> list[Option]:
        """The stage of the rules that read an amount or an unknown fact."""
        kind, at, amounts = self.kind, self.amount_at, self.kind.amounts
        if stage is None:
            span = (amounts[0], amounts[-1]) if at else None
            return [Option(move, "legal", (), (), span) for move in moves]
        examples, stand_ins = _stand_ins(moves, stage.read)
        goals = (("violation", as_term(kind.pattern), ANY),)
        explaining = stage.query._replace(goals=goals, mode="deciding" if self.with_deciding else "worlds")
        if not at:
            judged = self._explained(position, examples, explaining)
            pairs = ((move, judged[stand_in]) for move, stand_in in zip(moves, stand_ins, strict=True))
            return [
                Option(move, one.verdict, one.reasons, one.deciding) for move, one in pairs if one.verdict != "illegal"
            ]
        # Reasons and deciding facts are wanted only for the first of a run of amounts.
        every = _given((kind.with_amount(move, amounts) for move in examples), self.sent)
        answer = self.referee.solver.answer(stage.query, position, every)
        # The answer holds only watched violations.
        verdicts: dict[Term, Verdict] = {move: "depends" for _, (_, move, _) in answer.possible}
        verdicts |= {move: "illegal" for _, (_, move, _) in answer.certain}
        runs = {
            move: _runs((Option(each, verdicts.get(each, "legal")) for each in _amounts(kind, move)), at)
            for move in examples
        }
        heads = tuple(run.move for each in runs.values() for run in each if run.verdict == "depends")
        judged = self._explained(position, heads, explaining)
        return [
            judged.get(run.move, run)._replace(move=kind.with_amount(move, run.move[at]), span=run.span)
            for move, stand_in in zip(moves, stand_ins, strict=True)
            for run in runs[stand_in]
        ]

    def _one_by_one(self, position: Position, moves: Iterable[Atom]) -> list[Option]:
        options = []
        for move in moves:
            amounts = _amounts(self.kind, move) if self.amount_at else (move,)
            steps = {each: self.referee.judge(position, each, self.senders) for each in amounts}
            judged = [Option(each, step.verdict, step.reasons, step.deciding) for each, step in steps.items()]
            options += self._summed_up(judged, self.amount_at)
        return options


@lru_cache(maxsize=2048)
def _passing_fixed(program: Program, read: tuple[int, ...], moves: Moves) -> Moves:
    """The moves that pass the rules which read no fact. They are the same in every position."""
    return _passing(program, read, moves, Position(1, {}), ())


def _passing(program: Program, read: tuple[int, ...], moves: Moves, position: Position, sent: Sequence[Atom]) -> Moves:
    examples, stand_ins = _stand_ins(moves, read)
    barred = program.answer(position, _given(examples, sent)).certain
    out = {move for move in examples if (WATCHED, ("violation", as_term(move), BLANK)) in barred}
    return tuple([move for move, each in zip(moves, stand_ins, strict=True) if each not in out]) if out else moves


@lru_cache(maxsize=1024)
def _stand_ins(moves: Moves, read: tuple[int, ...]) -> tuple[Moves, Moves]:
    """One move for each combination of the arguments read; and, for every move, the one that stands for it."""
    examples: dict[tuple[Term, ...], Atom] = {}
    stand_ins = tuple([examples.setdefault(tuple([move[at] for at in read]), move) for move in moves])
    return tuple(examples.values()), stand_ins


def _given(moves: Iterable[Atom], sent: Sequence[Atom]) -> list[Atom]:
    return [*(("considered", as_term(move)) for move in moves), *sent]


@lru_cache(maxsize=1024)
def _amounts(kind: MoveKind, move: Atom) -> Moves:
    return tuple(kind.with_amount(move, amount) for amount in kind.amounts)


def _runs(judged: Iterable[Option], at: int | None) -> list[Option]:
    """The first of each unbroken run of amounts that share a verdict, if that is not illegal."""
    runs: list[Option] = []
    for option in (each for each in judged if each.verdict != "illegal"):
        if not at:
            runs.append(option)
        elif runs and runs[-1].verdict == option.verdict and runs[-1].span == (runs[-1].move[at], option.move[at] - 1):
            runs[-1] = runs[-1]._replace(span=(runs[-1].move[at], option.move[at]))
        else:
            runs.append(option._replace(span=(option.move[at], option.move[at])))
    return runs
