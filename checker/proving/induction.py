"""Shows that no single step can end a property, from any position at all within the declared bounds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, fill, fits, write
from checker.judging.referee import Referee
from checker.judging.starts import broken_invariants
from checker.packs.rule_files import Rule
from checker.packs.statements import EVENTS, Statement
from checker.proving.obstacles import TURN, reason_pattern
from checker.proving.search import Budget, BudgetSpent
from checker.solving.position import Position
from checker.solving.queries import Occasion
from checker.solving.sandbox import LimitReached
from checker.solving.witnesses import AFTER, Condition, count_values, witness, witness_program

#: A witness costs about as much as this many steps of a search, and one more for so many values left open.
_STEPS, _VALUES_A_STEP = 4, 25


class Induction(NamedTuple):
    proved: bool
    #: The invariants that the proof takes for granted before the step.
    assumed: frozenset[str] = frozenset()
    #: The rules without which it fails.
    rules: frozenset[str] = frozenset()
    #: If not proved: why not, and the atom that a step could bring about.
    obstacle: str = ""
    outcome: Atom | None = None


def broken_pattern(rule: Rule) -> Atom:
    return "broken", reason_pattern(rule)


def persists(referee: Referee, move: Atom, reason: Atom, budget: Budget) -> bool:
    """Whether the rule behind `reason`, once it forbids the move, does so for the rest of the game."""
    goal = ("violation", as_term(move), reason_pattern(referee.pack.rule_for(reason)))
    return induct(referee, Condition(goal, True, move=move), budget).proved


def induct(referee: Referee, kept: Condition, budget: Budget, may_assume: bool = False) -> Induction:
    """Prove that no legal step ends `kept`. With `may_assume`, the pack's invariants may be taken to hold before it."""
    by_id, assumed, rules = referee.pack.by_id, set[str](), set[str]()
    for occasion in _occasions(referee, TURN.events):
        used: list[str] = []
        while True:
            conditions = (
                kept._replace(holds=not kept.holds, when="after"),
                kept,
                *(Condition(broken_pattern(by_id[rule]), False) for rule in sorted(assumed)),
                *(Condition(("violation", ANY, reason_pattern(by_id[rule])), False, "during") for rule in used),
            )
            try:
                atoms = _witness(referee, occasion, conditions, budget, (("broken", ANY),))
            except LimitReached as limit:
                return Induction(False, obstacle=limit.problems[0].message)
            except BudgetSpent:
                return Induction(False, obstacle="the time ran out")
            if not atoms:
                break
            position, move = _position(referee, atoms), next((as_atom(a[1]) for a in atoms if a[0] == "played"), None)
            senders = [atom[1] for atom in atoms if atom[0] == "sender"]
            forbidding = [each for each in _forbidding(referee, position, move, senders) if each not in used]
            impossible = {reason[0] for reason in broken_invariants(referee, position)} if may_assume else set()
            if forbidding:
                used.append(forbidding[0])
            elif impossible - assumed:
                assumed.add(min(impossible - assumed))
            else:
                return _failed_induction(referee, kept, occasion, move, atoms)
        rules.update(used)
    return Induction(True, frozenset(assumed), frozenset(rules))


def can_fire(referee: Referee, statement: Statement, invariants: Sequence[Rule], budget: Budget) -> bool | None:
    """Whether a statement's body can hold in a position that keeps the invariants. None if that cannot be told."""
    undecided = False
    for occasion in (Occasion(), *_occasions(referee, EVENTS)):
        if "previous" in referee.solver.reads((fill(statement.head, {}),), occasion):
            return True
        kept = (Condition(broken_pattern(rule), False) for rule in invariants if "starting" not in occasion.events)
        conditions = (Condition(statement, True, "during"), *kept)
        try:
            if _witness(referee, occasion, conditions, budget):
                return True
        except (LimitReached, BudgetSpent):
            undecided = True
    return None if undecided else False


def _occasions(referee: Referee, events: Iterable[str]) -> Iterator[Occasion]:
    for kind in referee.manifest.sentences.kinds.values():
        yield Occasion(as_term(kind.pattern), played=True)
    for event in events:
        yield Occasion(events=(event,))


def _witness(
    referee: Referee,
    occasion: Occasion,
    conditions: tuple[Condition, ...],
    budget: Budget,
    goals: tuple[Atom, ...] = (),
) -> frozenset[Atom]:
    program = witness_program(referee.pack, referee.solver.slicer, occasion, conditions, goals)
    budget.spend(_STEPS + program.width / _VALUES_A_STEP if program else 0)
    return witness(program, budget.seconds) if program else frozenset()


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

    reasons = referee.broken_as_it_stands(position, move, senders)
    return sorted({referee.pack.rule_for(reason).id for reason in reasons}, key=cost)


def _failed_induction(
    referee: Referee, kept: Condition, occasion: Occasion, move: Atom | None, atoms: Iterable[Atom]
) -> Induction:
    step = f'"{referee.manifest.sentences.write(move)}"' if move else f"the event {occasion.events[0]}"
    outcomes = [("broken", atom[1]) for atom in atoms if atom[0] == f"{AFTER}broken"]
    fitting = (each for each in outcomes if isinstance(kept.goal, tuple) and fits(each, kept.goal))
    obstacle = f"{step} ends it in some position, reachable or not"
    return Induction(False, obstacle=obstacle, outcome=min(fitting, key=write, default=None))
