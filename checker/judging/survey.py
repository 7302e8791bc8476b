"""Judges many moves at once, by the same statements that judge one.

Most candidates fall to a rule that reads neither an amount nor an unknown fact, so those rules go first, on each
move's lowest amount. The others then see only the survivors, and of survivors that they cannot tell apart, one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from checker.judging.referee import WATCH_VIOLATIONS, Referee, Verdict, verdict_on
from checker.packs.sentences import MoveKind
from checker.packs.statements import VARIABLE, Statement
from checker.packs.terms import ANY, Atom, Term, as_atom, as_term, write
from checker.solving.position import Position
from checker.solving.programs import Answer, Program
from checker.solving.slicing import Occasion, Slice


class Option(NamedTuple):
    move: Atom
    verdict: Verdict
    reasons: tuple[Atom, ...] = ()
    deciding: tuple[Atom, ...] = ()
    #: The amounts, from this move's up, that share its verdict.
    span: tuple[int, int] | None = None


class _Passes(NamedTuple):
    kind: MoveKind
    moves: tuple[Atom, ...]
    first: Program
    second: Program
    both: Program
    #: The arguments that the second pass reads.
    read: tuple[int, ...]


def survey(
    referee: Referee,
    position: Position,
    patterns: Sequence[Atom] | None = None,
    everything: bool = False,
    deciding: bool = True,
) -> list[Option]:
    """The legal and depends moves that fit the patterns, and with `everything` the illegal ones."""
    kinds = referee.manifest.sentences.kinds
    empty = referee.empty(position)
    options: list[Option] = []
    for pattern in [kind.pattern for kind in kinds.values()] if patterns is None else patterns:
        passes = _passes(referee, pattern, empty & referee.rules_read(pattern))
        first = passes.first.answer(position)
        survivors, representatives, given, presuming = _survivors(passes, first.certain)
        second = passes.second.answer(position, given, deciding) if given else None
        found = _options(passes, survivors, representatives, second)
        apart = (option for move in presuming for option in _one_by_one(referee, position, move))
        found += tuple(option for option in apart if option.verdict != "illegal")
        options += found
        if everything:
            listed = {passes.kind.with_amount(option.move, ANY) for option in found}
            refused = [move for move in passes.moves if passes.kind.with_amount(move, ANY) not in listed]
            options += _refusals(referee, position, passes, refused, presuming)
    return options


def _slice(
    referee: Referee, pattern: Atom, empty: frozenset[str], without: frozenset[Statement] = frozenset()
) -> Slice:
    move = as_term(pattern)
    return referee.slicer.slice([("violation", move, ANY), ("presumes", move, ANY)], Occasion(move), empty, without)


@lru_cache(maxsize=2048)
def _passes(referee: Referee, pattern: Atom, empty: frozenset[str]) -> _Passes:
    kind = referee.manifest.sentences.kinds[pattern[0]]
    whole = _slice(referee, pattern, empty)
    rules = frozenset(statement for statement in whole.statements if statement.head[0] in ("violation", "presumes"))
    families = referee.manifest.facts
    uncertain = {read[0] for read in whole.inputs if read[0] in families and families[read[0]].can_be_unknown}
    alone = {
        rule: _slice(referee, pattern, empty, rules - {rule})
        for rule in rules
        if rule.head[0] == "violation" and (uncertain or kind.amount)
    }
    late = frozenset(
        rule
        for rule, own in alone.items()
        if kind.amount in _arguments_read(own, kind) or any(read[0] in uncertain for read in own.inputs)
    )
    moves = tuple(kind.lowest(pattern))
    candidates = write(
        (kind.id, *(f"({';'.join(map(str, dict.fromkeys(slot)))})" for slot in list(zip(*moves, strict=True))[1:]))
    )
    first = (
        f"considered({candidates})." if moves else ""
    ) + "#show presumes/2. #show _open(M) : considered(M), not violation(M,_). #show _asked."
    return _Passes(
        kind,
        moves,
        referee.compile(_slice(referee, pattern, empty, late) if late else whole, first),
        referee.compile(_slice(referee, pattern, empty, rules - late), "#show violation/2.", WATCH_VIOLATIONS),
        referee.compile(whole, "#show violation/2.", WATCH_VIOLATIONS),
        tuple(sorted({at for rule in late for at in _arguments_read(alone[rule], kind)})),
    )


def _arguments_read(found: Slice, kind: MoveKind) -> set[int]:
    """Which of a move's arguments can make a difference to some statements: those that one of them spells out."""
    every, read = set(range(1, len(kind.pattern))), set()
    for statement in found.statements:
        # A reason that holds the whole move differs with every argument.
        if statement.head[0] == "violation" and VARIABLE.findall(statement.head_text).count(statement.head[1]) > 1:
            return every
        for spelt in re.findall(rf"\b{kind.id}\s*\(([^()]*)(.)", statement.text):
            arguments = spelt[0].split(",")
            if spelt[1] != ")" or len(arguments) != len(every):
                return every
            read |= {at for at in every if arguments[at - 1].strip() != "_"}
    return read


@lru_cache(maxsize=2048)
def _survivors(
    passes: _Passes, first: frozenset[Atom]
) -> tuple[tuple[Atom, ...], tuple[Atom, ...], str, tuple[Atom, ...]]:
    """The moves that pass the first rules, who stands for each, the second pass's input, and the moves set aside."""
    presuming = {as_atom(atom[1]) for atom in first if atom[0] == "presumes"}
    survivors = tuple(
        move
        for move in passes.moves
        if (not first or ("_open", as_term(move)) in first) and move not in presuming
    )  # fmt: skip
    standing: dict[tuple[Term, ...], Atom] = {}
    representatives = tuple(standing.setdefault(tuple(move[at] for at in passes.read), move) for move in survivors)
    given = ""
    if passes.second.statements:
        amount = passes.kind.amount
        span = passes.kind.domains[amount - 1].values if amount else None
        given = "".join(
            f"considered({write(passes.kind.with_amount(move, f'{span[0]}..{span[-1]}') if span else move)})."
            for move in standing.values()
        )
    return survivors, representatives, given, tuple(move for move in passes.moves if move in presuming)


@lru_cache(maxsize=512)
def _options(
    passes: _Passes, survivors: tuple[Atom, ...], representatives: tuple[Atom, ...], answer: Answer | None
) -> tuple[Option, ...]:
    if answer is None:
        return _all_legal(passes.kind, survivors)
    kind, by_move = passes.kind, _by_move(answer)
    barred = {atom[1] for atom in answer.certain if atom[0] == "violation"}

    def judged(move: Atom) -> Option:
        subject = as_term(move)
        if subject in barred:
            return Option(move, "illegal")
        return Option(move, *verdict_on(answer, subject, by_move.get(subject, ())))

    runs = {move: list(_runs(kind, map(judged, _amounts(kind, move)))) for move in dict.fromkeys(representatives)}
    return tuple(
        Option(kind.with_amount(move, run.span[0]) if run.span else move, *run[1:])
        for move, representative in zip(survivors, representatives, strict=True)
        for run in runs[representative]
        if run.verdict != "illegal"
    )


def _by_move(answer: Answer) -> dict[Term, list[Atom]]:
    found: dict[Term, list[Atom]] = {}
    for atom in answer.possible:
        if atom[0] == "violation":
            found.setdefault(atom[1], []).append(atom)
    return found


def _all_legal(kind: MoveKind, moves: tuple[Atom, ...]) -> tuple[Option, ...]:
    values = kind.domains[kind.amount - 1].values if kind.amount else None
    return tuple(Option(move, "legal", span=(values[0], values[-1]) if values else None) for move in moves)


def _amounts(kind: MoveKind, move: Atom) -> list[Atom]:
    if kind.amount is None:
        return [move]
    return [kind.with_amount(move, amount) for amount in kind.domains[kind.amount - 1].values]


def _runs(kind: MoveKind, judged: Iterator[Option]) -> Iterator[Option]:
    for _, run in groupby(judged, key=lambda option: option.verdict):
        first, *rest = run
        amount = kind.amount
        yield first._replace(span=(first.move[amount], (rest[-1] if rest else first).move[amount])) if amount else first


def _one_by_one(referee: Referee, position: Position, move: Atom) -> Iterator[Option]:
    """A move that presumes others is judged in a position of its own."""
    kind = referee.manifest.sentences.kinds[move[0]]
    return _runs(kind, (Option(each, *referee.judge(position, each)[:3]) for each in _amounts(kind, move)))


def _refusals(
    referee: Referee, position: Position, passes: _Passes, refused: list[Atom], presuming: tuple[Atom, ...]
) -> Iterator[Option]:
    if not refused:
        return
    answer = passes.both.answer(position, "".join(f"considered({write(move)})." for move in refused))
    by_move = _by_move(answer)
    for move in refused:
        if move in presuming:
            yield Option(move, *referee.judge(position, move)[:3])
        else:
            yield Option(move, *verdict_on(answer, as_term(move), by_move.get(as_term(move), ())))
