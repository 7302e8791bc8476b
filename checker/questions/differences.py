"""How two courses of a game differ, and for which turns: in their figures, and in the moves that are open."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from checker.base.terms import ANY, Atom, as_atom, as_term, without_numbers
from checker.judging.comparison import Side, differences, differing
from checker.judging.figures import Contribution, Value, contributions_to
from checker.judging.legal_moves import Against, legal_moves, rules_against
from checker.judging.referee import Referee, Verdict
from checker.judging.results import JsonFields, private
from checker.packs.pack import Pack, subject_of
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Numbers
from checker.proving.obstacles import TURN, is_undoing, reason_pattern, to_lift, writers
from checker.solving.position import Position
from checker.solving.queries import Occasion

#: A position without the moves, and the same moment with them.
Pair: TypeAlias = tuple[Position, Position]
Item = TypeVar("Item", bound=Hashable)
_MET, _AT_STAKE, _BROKEN = range(3)


class Difference(NamedTuple):
    """A part of a sum, or else another fact's two values."""

    fact: Atom
    part: Contribution | None = None
    before: Value = None
    after: Value = None
    #: Whether it is something that holds only without the moves.
    is_lost: bool = False


class Run(NamedTuple, Generic[Item]):
    """Something that holds for an unbroken run of turns."""

    item: Item
    first: int
    #: None if it holds to the end.
    last: int | None


class Shift(JsonFields):
    """A move whose verdict differs, from this turn. One with an amount is judged at the lowest that is open."""

    turn: str
    move: str
    before: Verdict
    after: Verdict
    #: The last turn in which it differs in this way. None if it still does in the last turn looked at.
    through: str | None = None
    #: The kind of move, and what stands in its slots.
    kind: str = ""
    names: tuple[str, ...] = ()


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


class _RuleShift(NamedTuple):
    move: Atom
    rule: str
    is_lifted: bool
    depends: bool


#: The moves of each bar, under the run that they share. Its own `move` is empty.
_Groups: TypeAlias = dict[Run[_RuleShift], list[Atom]]


def side_by_side(referee: Referee, pair: Pair, alike: frozenset[str] = frozenset()) -> Iterator[tuple[Pair, Pair]]:
    """Each turn's positions as it goes on and as it ends, until the two agree. `alike` facts are kept equal."""
    while True:
        plain, supposed = pair
        shared = {name: facts for name, facts in plain.facts.items() if name in alike}
        pair = plain, Position(supposed.turn, {**supposed.without(alike).facts, **shared})
        ended = referee.close(pair[0]).after, referee.close(pair[1]).after
        yield pair, ended
        if pair[0] == pair[1] or plain.turn == referee.manifest.calendar.last:
            return
        pair = referee.advance(ended[0]).after, referee.advance(ended[1]).after


def spans(referee: Referee, pair: Pair, families: Sequence[Fact], closely: int) -> list[Run[Difference]]:
    """Each difference with its turns. A change to a running total counts only in the turn in which it is added."""
    facts, turns = referee.manifest.facts, [ended for _, ended in side_by_side(referee, pair, _running_totals(referee))]
    sums: dict[Atom, None] = {}

    def differences_at(at: int) -> list[Difference]:
        plain, supposed = turns[at]
        found = differences(Side(referee, plain), Side(referee, supposed), families)
        # Parts can differ where their total does not.
        sums.update({fact: None for fact in found if facts[fact[0]].is_sum})
        others = [
            Difference(fact, None, before, after, is_lost=after in (None, "no") and not facts[fact[0]].can_be_unknown)
            for fact, (before, after) in found.items()
            if fact not in sums
        ]
        return [*others, *_part_differences(referee, plain, supposed, list(sums))]

    return _settled_runs(turns, differences_at, closely)


def shifts(referee: Referee, turns: Sequence[Pair], played: Sequence[Atom]) -> list[Shift]:
    """The moves whose verdicts differ between each turn's two positions, but for a played move that is now closed."""
    manifest, show = referee.manifest, referee.manifest.calendar.show

    def changed_verdicts(without: Position, with_them: Position) -> list[tuple[Atom, Verdict, Verdict]]:
        kinds = _kinds_affected(referee, (without, with_them))
        before, after = (_verdicts(referee, position, kinds) for position in (without, with_them))
        every = [(move, before.get(move, "illegal"), after.get(move, "illegal")) for move in {**before, **after}]
        return [(move, old, new) for move, old, new in every if old != new and (move in after or move not in played)]

    runs, found = _runs((pair[0].turn, changed_verdicts(*pair)) for pair in turns), []
    for (move, old, new), first, last in sorted(runs, key=lambda run: (run.first, run.last is not None)):
        kind, through = manifest.sentences.kinds[move[0]], show(last) if last else None
        found.append(Shift(show(first), manifest.sentences.write(move), old, new, through, kind.id, kind.names(move)))
    return found


def bars(
    referee: Referee, turns: Sequence[Pair], closely: int, played: Collection[Atom]
) -> tuple[list[Bar], list[Bar]]:
    """The bars lifted and the bars set."""
    reasons: dict[tuple[Atom, str], Atom] = {}

    def shifts_at(at: int) -> list[_RuleShift]:
        return [each for each in _rule_shifts(referee, turns[at], not at, reasons) if each.move not in played]

    grouped = _grouped(referee, turns, _settled_runs(turns, shifts_at, closely))
    lifted: list[Bar] = []
    newly_set: list[Bar] = []
    for run in sorted(grouped, key=lambda run: (run.first, run.last or 0, run.item.depends)):
        own = {move: reasons[move, run.item.rule] for move in grouped[run]}
        (lifted if run.item.is_lifted else newly_set).append(_bar(referee, run, own))
    return lifted, newly_set


def _settled_runs(turns: Sequence[Pair], items_at: Callable[[int], list[Item]], closely: int) -> list[Run[Item]]:
    """The runs of each turn's items. After `closely` turns, it looks on only until they match the last turn's."""
    items_at = cache(items_at)
    found = [items_at(at) for at in range(min(closely, len(turns)))]
    while set(found[-1]) != set(items_at(len(turns) - 1)):
        found.append(items_at(len(found)))
    return _runs((pair[0].turn, items) for pair, items in zip(turns, found, strict=False))


def _runs(turns: Iterable[tuple[int, Iterable[Item]]]) -> list[Run[Item]]:
    found: list[Run[Item]] = []
    running: dict[Item, int] = {}
    for turn, items in turns:
        now = {item: running.pop(item, turn) for item in items}
        found += [Run(item, first, turn - 1) for item, first in running.items()]
        running = now
    return found + [Run(item, first, None) for item, first in running.items()]


def _part_differences(referee: Referee, plain: Position, supposed: Position, sums: Sequence[Atom]) -> list[Difference]:
    """The parts in which these sums differ. A part that one sum takes from another is given only once."""
    if not sums:
        return []
    old, new = (contributions_to(referee, position, sums) for position in (plain, supposed))
    found = [each for fact in sums for each in _net_parts(fact, old[fact], new[fact])]
    held = {(each.fact[0], each.part) for each in found}
    sources = _source_sums(referee.pack)
    return [each for each in found if not any((name, each.part) in held for name in sources.get(each.fact[0], ()))]


def _net_parts(fact: Atom, old: Sequence[Contribution], new: Sequence[Contribution]) -> Iterator[Difference]:
    """The differences between a sum's parts. Two whose reasons differ only in their numbers are netted."""
    gone = [part for part in old if part not in new]
    for part in (part for part in new if part not in old):
        if was := next((each for each in gone if without_numbers(each.reason) == without_numbers(part.reason)), None):
            gone.remove(was)
            part = Contribution(part.reason, *sorted((part.low - was.low, part.high - was.high)))
        if part.low or part.high:
            yield Difference(fact, part)
    yield from (Difference(fact, part, is_lost=True) for part in gone if part.low or part.high)


@lru_cache(maxsize=64)
def _source_sums(pack: Pack) -> dict[str, set[str]]:
    """For each sum, the others whose parts its rules read."""
    found: dict[str, set[str]] = {}
    for statement in (each for each in pack.statements if each.name == "part"):
        read = {str(as_atom(each[1])[0]) for each in statement.reads if each[0] == "part"}
        found.setdefault(subject_of(statement), set()).update(read - {subject_of(statement)})
    return found


@lru_cache(maxsize=64)
def _running_totals(referee: Referee) -> frozenset[str]:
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


def _kinds_affected(referee: Referee, pair: Pair) -> list[MoveKind]:
    """The kinds of move whose rules read a fact in which the two positions differ."""
    changed = differing(*pair)
    return [kind for kind in referee.manifest.sentences.kinds.values() if changed & referee.rules_read(kind.pattern)]


def _verdicts(referee: Referee, position: Position, kinds: Sequence[MoveKind]) -> dict[Atom, Verdict]:
    found: dict[Atom, Verdict] = {}
    for kind in kinds:
        least = kind.domains[kind.amount_at - 1].values[0] if kind.amount_at else None
        for option in legal_moves(referee, position, [kind.pattern], with_deciding=False):
            found.setdefault(kind.with_amount(option.move, least), option.verdict)
    return found


def _grouped(referee: Referee, turns: Sequence[Pair], found: Sequence[Run[_RuleShift]]) -> _Groups:
    now = turns[0][0].turn
    grouped: _Groups = {}
    closed: set[Atom] = set()
    for shift, first, last in sorted(found, key=lambda run: run.first):
        # Leave out a bar that ends with the move's own turn, and a second bar on a move that is already closed.
        if not shift.is_lifted and (last == now or shift.move in closed):
            continue
        if last is not None and _is_overtaken(referee, shift, turns[last + 1 - now]):
            last = None
        if last is None and not shift.is_lifted and not shift.depends:
            closed.add(shift.move)
        grouped.setdefault(Run(shift._replace(move=()), first, last), []).append(shift.move)
    return grouped


def _bar(referee: Referee, run: Run[_RuleShift], reasons: Mapping[Atom, Atom]) -> Bar:
    """The bar on some moves, given the reason against each."""
    (shift, first, last), show = run, referee.manifest.calendar.show
    rule, moves = referee.pack.by_id[shift.rule], tuple(reasons)
    cites = {referee.pack.word(rule.cite, reason) for reason in reasons.values()}
    cite = cites.pop() if len(cites) == 1 else rule.citation
    sentences, through = tuple(map(referee.manifest.sentences.write, moves)), show(last) if last else None
    bar = Bar(rule.id, cite, rule.text, sentences, show(first), through, shift.depends)
    return replace(bar, terms=moves, reason=reasons[moves[0]], length=last and last - first + 1)


def _is_overtaken(referee: Referee, shift: _RuleShift, pair: Pair) -> bool:
    """Whether the difference ends only because the same has come about without the move."""
    against = rules_against(referee, pair[1], referee.manifest.sentences.kinds[shift.move[0]])
    return ((shift.move, shift.rule) not in against) == shift.is_lifted


def _rule_shifts(
    referee: Referee, pair: Pair, is_own_turn: bool, reasons: dict[tuple[Atom, str], Atom]
) -> Iterator[_RuleShift]:
    """The rules lifted from moves or set on them in one turn. A reason for each move and rule is added to `reasons`."""
    families = referee.manifest.facts
    for kind in _kinds_affected(referee, pair):
        old, new = (rules_against(referee, position, kind) for position in pair)
        reasons |= {key: each.reason for key, each in (old | new).items()}
        both = [key for key in old if key in new]
        hopeless = {move for move, rule in both if new[move, rule].is_certain and _is_final(referee, kind, rule)}
        # In its own turn a move is opened only if it can then be played, and never if it is closed afresh.
        shut = {move for move, rule in new if new[move, rule].is_certain and (is_own_turn or (move, rule) not in old)}
        doubtful = {rule for move, rule in both if not old[move, rule].is_certain and not new[move, rule].is_certain}
        found: dict[tuple[Atom, str], _RuleShift] = {}
        for probe in [pair, *_with_each_value(referee, pair, kind, doubtful)]:
            before, after = (old, new) if probe is pair else (rules_against(referee, each, kind) for each in probe)
            for move, rule in sorted({*before, *after} - {*found}, key=str):
                was, now = _severity(before.get((move, rule))), _severity(after.get((move, rule)))
                if was != now and move not in hopeless and (now > was or move not in shut):
                    read = _read_by(referee, kind, rule) if now > was else ()
                    depends = (
                        probe is not pair or now == _AT_STAKE or any(families[each].can_be_unknown for each in read)
                    )
                    found[move, rule] = _RuleShift(move, rule, now < was, depends)
        order = {move: at for at, move in enumerate(kind.lowest(kind.pattern))}
        yield from sorted(found.values(), key=lambda each: order[each.move])


def _severity(against: Against | None) -> int:
    return _MET if against is None else _BROKEN if against.is_certain else _AT_STAKE


def _is_final(referee: Referee, kind: MoveKind, rule: str) -> bool:
    """Whether only the undoing of something could lift a rule."""
    families, needs = referee.manifest.facts, to_lift(referee, kind.pattern, reason_pattern(referee.pack.by_id[rule]))
    tracked = (need for need in needs if need.fact[0] in families and families[need.fact[0]].kind == "tracked")
    never = {need for need in tracked if need.present and not any(writers(referee, need))}
    left = [need for need in needs if need not in never]
    return not left or is_undoing(referee, left)


def _read_by(referee: Referee, kind: MoveKind, rule: str) -> frozenset[str]:
    move = as_term(kind.pattern)
    read = referee.solver.reads((("violation", move, reason_pattern(referee.pack.by_id[rule])),), Occasion(move))
    return read.intersection(referee.manifest.facts)


def _with_each_value(referee: Referee, pair: Pair, kind: MoveKind, rules: Collection[str]) -> Iterator[Pair]:
    """The pair with each value of the unknown facts that these rules read, numbers apart.

    A rule that is at stake in both positions may still have been eased for some value.
    """
    families, changed = referee.manifest.facts, differing(*pair)
    reads = (_read_by(referee, kind, rule) for rule in rules)
    for name in sorted({name for read in reads if read & changed for name in read}):
        family = families[name]
        unknown = [fact for fact in family.instances if all(each.value(family, fact) is None for each in pair)]
        if family.can_be_unknown and not isinstance(family.value, Numbers):
            for value in family.value.values:
                plain, supposed = (each.changed([(fact, value) for fact in unknown], families) for each in pair)
                yield plain, supposed
