"""How two courses of a game differ, and for which turns: in their figures, and in the moves that are open."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

from checker.base.terms import ANY, Atom, as_atom, as_term, without_numbers
from checker.judging.comparison import Side, differences, differing
from checker.judging.figures import Contribution, Value, contributions_to
from checker.judging.legal_moves import legal_moves, rules_against
from checker.judging.referee import Referee, Verdict
from checker.judging.results import JsonFields, private
from checker.packs.pack import Pack, subject_of
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Numbers
from checker.proving.induction import reason_pattern
from checker.proving.obstacles import TURN, is_undoing, to_lift, writers
from checker.solving.position import Position
from checker.solving.queries import Occasion

#: A position without the moves, and the same moment with them.
Pair: TypeAlias = tuple[Position, Position]
Item = TypeVar("Item", bound=Hashable)


class Difference(NamedTuple):
    """A part of a sum, or else another fact's two values."""

    fact: Atom
    part: Contribution | None = None
    before: Value = None
    after: Value = None
    #: Whether it is something that holds only without the moves.
    is_lost: bool = False


def side_by_side(referee: Referee, pair: Pair, alike: frozenset[str] = frozenset()) -> Iterator[tuple[Pair, Pair]]:
    """Each turn as it goes on and as it ends, until the two are the same. Facts named in `alike` are kept so."""
    while True:
        plain, supposed = pair
        shared = {name: facts for name, facts in plain.facts.items() if name in alike}
        pair = plain, Position(supposed.turn, {**supposed.without(alike).facts, **shared})
        ended = referee.close(pair[0]).after, referee.close(pair[1]).after
        yield pair, ended
        if pair[0] == pair[1] or plain.turn == referee.manifest.calendar.last:
            return
        pair = referee.advance(ended[0]).after, referee.advance(ended[1]).after


def runs(turns: Iterable[tuple[int, Iterable[Item]]]) -> list[tuple[Item, int, int | None]]:
    """Each item with the first and last turn of an unbroken run. The last is None if it is there to the end."""
    found: list[tuple[Item, int, int | None]] = []
    running: dict[Item, int] = {}
    for turn, items in turns:
        now = {item: running.pop(item, turn) for item in items}
        found += [(item, first, turn - 1) for item, first in running.items()]
        running = now
    return found + [(item, first, None) for item, first in running.items()]


def spans(referee: Referee, pair: Pair, families: Sequence[Fact]) -> list[tuple[Difference, int, int | None]]:
    """What a running total carries on is left out, with all that follows from it: it was told as it was added."""

    def turn_by_turn() -> Iterator[tuple[int, list[Difference]]]:
        sums: dict[Atom, None] = {}
        for _, (plain, supposed) in side_by_side(referee, pair, _carried(referee)):
            found = differences(Side(referee, plain), Side(referee, supposed), families)
            # Parts can differ where their total does not.
            sums |= {fact: None for fact in found if referee.manifest.facts[fact[0]].is_sum}
            others = [_of_values(referee, fact, *values) for fact, values in found.items() if fact not in sums]
            yield plain.turn, [*others, *_of_parts(referee, plain, supposed, list(sums))]

    return runs(turn_by_turn())


def _of_values(referee: Referee, fact: Atom, before: Value, after: Value) -> Difference:
    is_lost = after is None or after == "no"
    return Difference(fact, None, before, after, is_lost and not referee.manifest.facts[fact[0]].can_be_unknown)


def _of_parts(referee: Referee, plain: Position, supposed: Position, sums: Sequence[Atom]) -> list[Difference]:
    """A part that one sum takes over from another is given once, for the other."""
    if not sums:
        return []
    old, new = (contributions_to(referee, position, sums) for position in (plain, supposed))
    found = [each for fact in sums for each in _netted(fact, old[fact], new[fact])]
    held = {(each.fact[0], each.part) for each in found}
    sources = _sources(referee.pack)
    return [each for each in found if not any((name, each.part) in held for name in sources.get(each.fact[0], ()))]


def _netted(fact: Atom, old: Sequence[Contribution], new: Sequence[Contribution]) -> Iterator[Difference]:
    """A part takes the place of one whose reason differs only in its numbers."""
    gone = [part for part in old if part not in new]
    for part in (part for part in new if part not in old):
        if was := next((each for each in gone if without_numbers(each.reason) == without_numbers(part.reason)), None):
            gone.remove(was)
            part = Contribution(part.reason, *sorted((part.low - was.low, part.high - was.high)))
        if part.low or part.high:
            yield Difference(fact, part)
    yield from (Difference(fact, part, is_lost=True) for part in gone if part.low or part.high)


@lru_cache(maxsize=64)
def _sources(pack: Pack) -> dict[str, set[str]]:
    """For a sum, the others whose parts its rules read."""
    found: dict[str, set[str]] = {}
    for statement in (each for each in pack.statements if each.name == "part"):
        read = {str(as_atom(each[1])[0]) for each in statement.reads if each[0] == "part"}
        found.setdefault(subject_of(statement), set()).update(read - {subject_of(statement)})
    return found


@lru_cache(maxsize=64)
def _carried(referee: Referee) -> frozenset[str]:
    """The stored facts that hold a running total, or that the turns' own changes work out from one."""
    families = referee.manifest.facts.values()
    found = {family.start for family in families if family.start}
    reads = {
        family.name: referee.solver.reads((("becomes", as_term(family.pattern()), ANY),), TURN)
        for family in families
        if found and family.kind != "derived" and family.lasts == "lasting"
    }
    while more := {name for name, read in reads.items() if read & found} - found:
        found |= more
    return frozenset(found)


class Shift(JsonFields):
    """A move whose verdict differs, from this turn. One with an amount is judged at the lowest that is open."""

    turn: str
    move: str
    before: Verdict
    after: Verdict
    #: The last turn in which it differs so. None if it still does in the last turn looked at.
    through: str | None = None
    #: The kind of move, and what stands in its slots.
    kind: str = ""
    names: tuple[str, ...] = ()


def shifts(referee: Referee, turns: Sequence[Pair], played: Sequence[Atom]) -> list[Shift]:
    """From the two positions of each turn. That a move just played cannot be played again goes without saying."""
    manifest, show = referee.manifest, referee.manifest.calendar.show

    def differences(without: Position, with_them: Position) -> list[tuple[Atom, Verdict, Verdict]]:
        changed = differing(without, with_them)
        kinds = [kind for kind in manifest.sentences.kinds.values() if changed & referee.rules_read(kind.pattern)]
        before, after = (_verdicts(referee, position, kinds) for position in (without, with_them))
        every = [(move, before.get(move, "illegal"), after.get(move, "illegal")) for move in {**before, **after}]
        return [(move, old, new) for move, old, new in every if old != new and (move in after or move not in played)]

    found = runs((pair[0].turn, differences(*pair)) for pair in turns)
    return [
        Shift(
            show(first),
            manifest.sentences.write(move),
            old,
            new,
            show(last) if last else None,
            move[0],
            manifest.sentences.kinds[move[0]].names(move),
        )
        for (move, old, new), first, last in sorted(found, key=lambda run: (run[1], run[2] is not None))
    ]


def _verdicts(referee: Referee, position: Position, kinds: Sequence[MoveKind]) -> dict[Atom, Verdict]:
    found: dict[Atom, Verdict] = {}
    for kind in kinds:
        least = kind.domains[kind.amount_at - 1].values[0] if kind.amount_at else None
        for option in legal_moves(referee, position, [kind.pattern], deciding=False):
            found.setdefault(kind.with_amount(option.move, least), option.verdict)
    return found


class Bar(JsonFields):
    """One rule that is lifted from some moves, or set on them."""

    rule: str
    cite: str
    text: str
    moves: tuple[str, ...]
    turn: str
    #: The last turn in which that is so. None if it lasts.
    through: str | None
    #: Whether it is so only for some values of what the table reports.
    depends: bool
    #: The moves as terms, and one of the reasons against them.
    terms: tuple[Atom, ...] = private(())
    reason: Atom = private(())
    #: For how many turns it is so.
    length: int | None = private(None)


class _Shift(NamedTuple):
    move: Atom
    rule: str
    is_lifted: bool
    depends: bool


class _Heading(NamedTuple):
    """What the moves of one bar share."""

    first: int
    last: int | None
    depends: bool
    rule: str
    is_lifted: bool


def bars(
    referee: Referee, turns: Sequence[Pair], closely: int, played: Collection[Atom]
) -> tuple[list[Bar], list[Bar]]:
    """Those lifted and those set. Past the first `closely` turns, it looks on only until they are as in the last."""
    reasons: dict[tuple[Atom, str], Atom] = {}

    @cache
    def shifts(at: int) -> list[_Shift]:
        return [each for each in _shifts(referee, turns[at], not at, reasons) if each.move not in played]

    end = min(closely, len(turns))
    while shifts(end - 1) != shifts(len(turns) - 1):
        end += 1
    grouped = _grouped(referee, turns, runs((turns[at][0].turn, shifts(at)) for at in range(end)))
    lifted: list[Bar] = []
    newly_set: list[Bar] = []
    for heading in sorted(grouped, key=lambda each: (each.first, each.last or 0, each.depends)):
        own = {move: reasons[move, heading.rule] for move in grouped[heading]}
        (lifted if heading.is_lifted else newly_set).append(_bar(referee, heading, own))
    return lifted, newly_set


def _grouped(
    referee: Referee, turns: Sequence[Pair], found: Sequence[tuple[_Shift, int, int | None]]
) -> dict[_Heading, list[Atom]]:
    now = turns[0][0].turn
    grouped: dict[_Heading, list[Atom]] = {}
    closed: set[Atom] = set()
    for shift, first, last in sorted(found, key=lambda run: run[1]):
        # What the rest of its own turn cannot hold is no effect of the move, nor is a second bar on what is closed.
        if not shift.is_lifted and (last == now or shift.move in closed):
            continue
        if last is not None and _is_overtaken(referee, shift, turns[last + 1 - now]):
            last = None
        if last is None and not shift.is_lifted and not shift.depends:
            closed.add(shift.move)
        grouped.setdefault(_Heading(first, last, shift.depends, shift.rule, shift.is_lifted), []).append(shift.move)
    return grouped


def _bar(referee: Referee, heading: _Heading, reasons: Mapping[Atom, Atom]) -> Bar:
    """`reasons` has one for each of its moves."""
    rule, show = referee.pack.by_id[heading.rule], referee.manifest.calendar.show
    cite, *others = {referee.pack.word(rule.cite, reason) for reason in reasons.values()}
    return Bar(
        rule.id,
        rule.citation if others else cite,
        rule.text,
        tuple(map(referee.manifest.sentences.write, reasons)),
        show(heading.first),
        show(heading.last) if heading.last else None,
        heading.depends,
        tuple(reasons),
        next(iter(reasons.values())),
        heading.last and heading.last - heading.first + 1,
    )


def _is_overtaken(referee: Referee, shift: _Shift, pair: Pair) -> bool:
    """Whether the difference ends only because the same has come about without the move."""
    against = rules_against(referee, pair[1], referee.manifest.sentences.kinds[shift.move[0]])
    return ((shift.move, shift.rule) not in against) == shift.is_lifted


def _shifts(referee: Referee, pair: Pair, is_own_turn: bool, reasons: dict[tuple[Atom, str], Atom]) -> Iterator[_Shift]:
    """`reasons` gathers a reason for each move and rule."""
    changed = differing(*pair)
    for kind in referee.manifest.sentences.kinds.values():
        if not changed & referee.rules_read(kind.pattern):
            continue
        old, new = (rules_against(referee, position, kind) for position in pair)
        reasons |= {key: each.reason for key, each in (old | new).items()}
        both = [key for key in old if key in new]
        hopeless = {move for move, rule in both if new[move, rule].is_certain and _is_final(referee, kind, rule)}
        # In its own turn a move is opened only if it can then be played, and never if it is closed afresh.
        shut = {key[0] for key, each in new.items() if each.is_certain and (is_own_turn or key not in old)}
        doubtful = {key[1] for key in both if not old[key].is_certain and not new[key].is_certain}
        found: dict[tuple[Atom, str], _Shift] = {}
        for at, probe in enumerate([pair, *_probes(referee, pair, kind, doubtful)]):
            before, after = (rules_against(referee, each, kind) for each in probe) if at else (old, new)
            for key in sorted({*before, *after} - {*found}, key=str):
                # 0 where the rule is met, 1 where it is at stake, and 2 where it is broken.
                was, now = (each[key].is_certain + 1 if key in each else 0 for each in (before, after))
                if was != now and key[0] not in hopeless and (now > was or key[0] not in shut):
                    depends = at > 0 or now == 1 or now > was and _rests_on_reports(referee, kind, key[1])
                    found[key] = _Shift(*key, now < was, depends)
        order = {move: at for at, move in enumerate(kind.lowest(kind.pattern))}
        yield from sorted(found.values(), key=lambda each: order[each.move])


def _is_final(referee: Referee, kind: MoveKind, rule: str) -> bool:
    """Whether nothing could lift it, short of undoing something."""
    families, needs = referee.manifest.facts, to_lift(referee, kind.pattern, reason_pattern(referee.pack.by_id[rule]))
    tracked = (need for need in needs if need.fact[0] in families and families[need.fact[0]].kind == "tracked")
    never = {need for need in tracked if need.present and not any(writers(referee, need))}
    left = [need for need in needs if need not in never]
    return not left or is_undoing(referee, left)


def _read_by(referee: Referee, kind: MoveKind, rule: str) -> frozenset[str]:
    move = as_term(kind.pattern)
    read = referee.solver.reads((("violation", move, reason_pattern(referee.pack.by_id[rule])),), Occasion(move))
    return read.intersection(referee.manifest.facts)


def _rests_on_reports(referee: Referee, kind: MoveKind, rule: str) -> bool:
    return any(referee.manifest.facts[name].can_be_unknown for name in _read_by(referee, kind, rule))


def _probes(referee: Referee, pair: Pair, kind: MoveKind, rules: Collection[str]) -> Iterator[Pair]:
    """A rule that is at stake either way may still be eased. So try each value of what it reads, but for numbers."""
    families, changed = referee.manifest.facts, differing(*pair)
    reads = (_read_by(referee, kind, rule) for rule in rules)
    for name in sorted({name for read in reads if read & changed for name in read}):
        family = families[name]
        unknown = [fact for fact in family.instances if all(each.value(family, fact) is None for each in pair)]
        if family.can_be_unknown and not isinstance(family.value, Numbers):
            for value in family.value.values:
                plain, supposed = (each.changed([(fact, value) for fact in unknown], families) for each in pair)
                yield plain, supposed
