"""Shows that no single step can end a property, from any position at all within the declared bounds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, fits, write
from checker.judging.referee import Referee
from checker.judging.starts import broken_invariants
from checker.packs.pack import UMPIRE
from checker.packs.rule_files import Rule
from checker.packs.statements import EVENTS, TRIGGERS, Statement
from checker.proving.obstacles import TURN, reason_pattern
from checker.proving.search import Budget, BudgetSpent
from checker.solving.position import Position
from checker.solving.queries import Occasion
from checker.solving.sandbox import LimitReached
from checker.solving.witnesses import AFTER, OPEN_INPUTS, Condition, count_values, witness, witness_program

OUT_OF_TIME = "the time ran out"
#: A witness costs about as much as this many steps of a search, and one more for so many values left open.
_STEPS, _VALUES_A_STEP = 4, 25


class Induction(NamedTuple):
    #: Why it is not proved, if it is not, and the atom that a step could bring about.
    obstacle: str = ""
    outcome: Atom | None = None
    #: The invariants that the proof takes for granted before the step, and the rules without which it fails.
    assumed: frozenset[str] = frozenset()
    rules: frozenset[str] = frozenset()


def invariant(rule: Rule) -> Condition:
    return Condition(("broken", reason_pattern(rule)), False)


def persists(referee: Referee, move: Atom, reason: Atom, budget: Budget) -> bool:
    """Whether the rule behind `reason`, once it forbids the move, does so for the rest of the game."""
    goal = ("violation", as_term(move), reason_pattern(referee.pack.rule_for(reason)))
    return not induct(referee, Condition(goal, True, move=move), budget).obstacle


def induct(referee: Referee, kept: Condition, budget: Budget, may_assume: bool = False) -> Induction:
    """Prove that no legal step ends `kept`. With `may_assume`, the pack's invariants may be taken to hold before it."""
    try:
        return _induction(referee, kept, budget, may_assume)
    except LimitReached as limit:
        return Induction(limit.problems[0].message if budget.seconds > 0 else OUT_OF_TIME)
    except BudgetSpent:
        return Induction(OUT_OF_TIME)


def can_fire(referee: Referee, statement: Statement, invariants: Sequence[Rule], budget: Budget) -> bool | None:
    """False only if a statement's body can hold in no question that the engine asks. None if that is undecided."""
    budget.spend(0)
    answer: bool | None = False
    proposed = [each for each in _occasions(referee, ()) if _within(referee, each) == statement.name]
    for occasion in proposed or (Occasion(), *_occasions(referee, EVENTS)):
        read = referee.solver.reads((statement.head,), occasion)
        if not read <= OPEN_INPUTS.union(referee.manifest.facts):
            return True  # It reads a record or an earlier game, and those may hold anything.
        if occasion.move and not proposed and read.isdisjoint(TRIGGERS):
            continue
        # Only a move or an event of a turn is sure to meet a position that keeps the invariants.
        is_in_play = occasion.move or set(occasion.events).intersection(TURN.events)
        conditions = [Condition(statement.head, True, "during", fired=statement)]
        conditions += map(invariant, invariants if is_in_play else ())
        try:
            if atoms := _witness(referee, occasion, conditions, budget):
                return True
            if atoms is not None and _within(referee, occasion):
                answer = None  # It may yet fire for a move that the rules do not propose.
        except LimitReached:
            answer = None
    return answer


def _induction(referee: Referee, kept: Condition, budget: Budget, may_assume: bool) -> Induction:
    """A witness whose move is illegal, or whose position is impossible, brings in one more rule or invariant."""
    by_id, assumed, rules = referee.pack.by_id, set[str](), set[str]()
    for occasion in _occasions(referee, TURN.events):
        conditions = [kept._replace(holds=not kept.holds, when="after"), kept]
        conditions += [invariant(by_id[rule]) for rule in sorted(assumed)]
        used: set[str] = set()
        while atoms := _witness(referee, occasion, conditions, budget):
            position, move = _position(referee, atoms), next((as_atom(a[1]) for a in atoms if a[0] == "played"), None)
            senders = [atom[1] for atom in atoms if atom[0] == "sender"]
            forbidding = [each for each in _forbidding(referee, position, move, senders) if each not in used]
            impossible = {reason[0] for reason in broken_invariants(referee, position)} if may_assume else set()
            if forbidding:
                used.add(rule := forbidding[0])
                conditions.append(Condition(("violation", ANY, reason_pattern(by_id[rule])), False, "during"))
            elif impossible - assumed:
                assumed.add(rule := min(impossible - assumed))
                conditions.append(invariant(by_id[rule]))
            else:
                step = f'"{referee.manifest.sentences.write(move)}"' if move else f"the event {occasion.events[0]}"
                broken = (("broken", atom[1]) for atom in atoms if atom[0] == f"{AFTER}broken")
                outcome = min((each for each in broken if fits(each, kept.goal)), key=write, default=None)
                return Induction(f"{step} ends it in some position, reachable or not", outcome)
        if atoms is not None and (within := _within(referee, occasion)):
            used.update(each.id for each in referee.pack.rules_giving(within))
        rules |= used
    return Induction(assumed=frozenset(assumed), rules=frozenset(rules))


def _occasions(referee: Referee, events: Iterable[str]) -> Iterator[Occasion]:
    yield from (Occasion(as_term(kind.pattern), played=True) for kind in referee.manifest.sentences.kinds.values())
    yield from (Occasion(events=(event,)) for event in events)


def _within(referee: Referee, occasion: Occasion) -> str | None:
    """The predicate that proposes the occasion's kind of move, if any does. A witness plays only what it proposes."""
    return referee.manifest.sentences.kinds[as_atom(occasion.move)[0]].within if occasion.move else None


def _witness(
    referee: Referee, occasion: Occasion, conditions: list[Condition], budget: Budget
) -> frozenset[Atom] | None:
    """None if the text of the rules alone shows that there is no witness."""
    program = witness_program(referee.pack, referee.solver.slicer, occasion, tuple(conditions))
    budget.spend(_STEPS + program.width / _VALUES_A_STEP if program else 0)
    return witness(program, max(budget.seconds, 0.01)) if program else None


def _position(referee: Referee, atoms: frozenset[Atom]) -> Position:
    """The position in a witness. A yes/no fact that the witness lacks is no, and not unknown or its default."""
    manifest = referee.manifest
    flags = (each for each in manifest.facts.values() if each.is_flag and each.kind != "derived")
    facts: list[tuple[Atom, Term]] = [(fact, "no") for each in flags if each.default != "no" for fact in each.instances]
    for atom in atoms:
        if family := manifest.family_of(atom):
            facts.append((atom, "yes") if family.is_flag else (atom[:-1], atom[-1]))
    return Position(next(atom[1] for atom in atoms if atom[0] == "now"), {}).changed(facts, manifest.facts)


def _forbidding(referee: Referee, position: Position, move: Atom | None, senders: Sequence[Term]) -> list[str]:
    """The rules that the move breaks in exactly this position, the one that reads least first."""
    if move is None:
        return []
    kind = Occasion(as_term(referee.manifest.sentences.kinds[move[0]].pattern), True)

    def cost(rule: str) -> tuple[int, str]:
        goal = ("violation", kind.move, reason_pattern(referee.pack.by_id[rule]))
        return count_values(referee.manifest, referee.solver.needed([goal], kind).inputs), rule

    reasons = referee.broken_as_it_stands(position, move, senders or [UMPIRE])
    return sorted({referee.pack.rule_for(reason).id for reason in reasons}, key=cost)
