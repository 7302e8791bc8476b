"""Who is awaited, and what a strict table lets a sender do. Unless the pack says otherwise, everyone sends once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, takewhile
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, write
from checker.files.record import Record, Stated, Submission
from checker.judging import wording
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee, Step
from checker.judging.results import Violation
from checker.packs.pack import UMPIRE, Manifest
from checker.solving.position import Position

_CITE = "Taking turns"
NO_SENDER = Violation("table", _CITE, "At this table a turn must say who sent it: a player, a side or the Umpire.")


class Wait(NamedTuple):
    who: Term
    why: Violation
    #: How long it lasts: "once", until they next send; "first", the same with nobody else moving; or "until_done".
    how: str


class Heard(NamedTuple):
    """What the table has heard in one turn."""

    #: The players who have sent.
    players: frozenset[Term] = frozenset()
    last_move: Atom = ()
    #: The waits that those players have ended by sending.
    answered: frozenset[Wait] = frozenset()
    #: Who sent in which positions. The rules are asked which waits that ended only when someone needs to know.
    unresolved: tuple[tuple[frozenset[Term], Position], ...] = ()

    def resolved(self, referee: Referee) -> "Heard":
        answered = {
            wait
            for players, position in self.unresolved
            for wait in _stated_waits(referee, position)
            if wait.how != "until_done" and not players.isdisjoint(referee.manifest.members(wait.who))
        }
        return self._replace(answered=self.answered | answered, unresolved=())


def table_violation(message: str) -> Violation:
    return Violation("table", _CITE, message)


def speaks_for(manifest: Manifest, submission: Submission) -> frozenset[Term]:
    """The players for whom a submission speaks. With no sender, or from the Umpire, they are its moves' makers."""
    if submission.senders and UMPIRE not in submission.senders:
        return manifest.players_of(submission.senders)
    return manifest.makers_of(entry.move for entry in submission.moves)


def senders_of(manifest: Manifest, submission: Submission) -> tuple[Term, ...]:
    """A submission's senders or, if it names none, the players for whom it speaks."""
    return submission.senders or tuple(sorted(speaks_for(manifest, submission), key=manifest.senders.values.index))


def has_roll(manifest: Manifest, submission: Submission) -> bool:
    return any(manifest.is_roll(entry.move) for entry in submission.moves)


def awaited_rolls(referee: Referee, position: Position) -> list[Atom]:
    return [referee.known_move(roll) for _, roll in referee.matching(position, ("awaits", ANY))]


def after_the_die(referee: Referee, position: Position) -> list[Position]:
    """Each position that the awaited die could leave or, if none is awaited, this one."""
    steps = (referee.judge(position, roll) for roll in awaited_rolls(referee, position))
    return list({step.changes: step.after for step in steps}.values()) or [position]


def waits(referee: Referee, position: Position, heard: Heard, strict: bool) -> list[Wait]:
    """Who must act before the turn can close. If some must act first, the others are left out."""
    if rolls := awaited_rolls(referee, position):
        return [_wait_for_die(referee, rolls[0], heard, strict)]
    heard = heard.resolved(referee)
    found = _open_waits(referee, position, heard, first=True) or _open_waits(referee, position, heard, first=False)
    if all(wait.how == "once" for wait in found):
        closing = referee.close(position)
        found += _waits_for_answers(referee.manifest, closing, "until_done")
        found = found or [Wait(UMPIRE, each, "until_done") for each in wording.violations(referee, closing.reasons)]
    return _with_sides(referee.manifest, found, heard)


def as_violations(manifest: Manifest, found: Sequence[Wait], consequence: str) -> tuple[Violation, ...]:
    names = {wait.why: manifest.sender_names(each.who for each in found if each.why == wait.why) for wait in found}
    return tuple(
        Violation("table", why.cite, f"{consequence} Waiting for {who}: {why.message}", why.reading)
        for why, who in names.items()
    )


def refusals(
    referee: Referee, position: Position, heard: Heard, move: Atom, step: Step, players: frozenset[Term]
) -> list[Violation]:
    """What a strict table has against a player's move, beside the rules of the game."""
    manifest = referee.manifest
    if manifest.is_roll(move):
        return [table_violation("A player does not roll dice at this table. The Umpire rolls, or has casus roll.")]
    first = _open_waits(referee, position, heard, first=True)
    others = [each for each in first if players.isdisjoint(manifest.members(each.who))]
    return [
        *as_violations(manifest, _waits_for_answers(manifest, step, "first"), "No answer is presumed here."),
        *as_violations(manifest, others, "It is too soon."),
    ]


def reporters(referee: Referee, position: Position, fact: Atom) -> list[Term]:
    """The players who may report a fact. If the pack does not say, it is the first player among its keys."""
    players = referee.manifest.players
    if "may_report" not in referee.pack.derived:
        return [key for key in fact[1:] if key in players][:1]
    atoms = referee.ask(position, (("may_report", ANY, as_term(fact)),))
    return [who for who in players if ("may_report", who, as_term(fact)) in atoms]


def is_seconded(manifest: Manifest, record: Record, submission: Submission, stated: Stated) -> bool:
    """Whether another side states the same: in this submission, earlier in its turn or, if it is fixed, in any turn."""
    is_fixed = manifest.facts[stated.fact[0]].lasts == "fixed"
    sides = [manifest.players_of([side]) for side in manifest.senders.values]

    def are_apart(some: Sequence[Term], others: Sequence[Term]) -> bool:
        return not any(side & manifest.players_of(some) and side & manifest.players_of(others) for side in sides)

    if any(are_apart([one], [other]) for one, other in combinations(submission.senders, 2)):
        return True
    return any(
        (other.fact, other.value) == (stated.fact, stated.value)
        for earlier in takewhile(lambda each: each is not submission, record.submissions)
        if (is_fixed or earlier.turn == submission.turn) and are_apart(submission.senders, earlier.senders)
        for other in earlier.facts
    )


def with_settled_facts(referee: Referee, record: Record) -> Record:
    """The record without the fixed facts that a strict table has not settled, which would alter its start."""
    manifest, position = referee.manifest, Position(record.first_turn, {})

    def counts(submission: Submission, stated: Stated) -> bool:
        if manifest.facts[stated.fact[0]].lasts != "fixed" or not manifest.players_of(submission.senders):
            return True
        return bool(reporters(referee, position, stated.fact)) or is_seconded(manifest, record, submission, stated)

    if not record.strict:
        return record
    kept = (
        each._replace(facts=tuple(fact for fact in each.facts if counts(each, fact))) for each in record.submissions
    )
    return record._replace(submissions=tuple(kept))


def _open_waits(referee: Referee, position: Position, heard: Heard, first: bool) -> list[Wait]:
    """The waits that nobody has ended: those that come `first`, or else the others."""
    answered = heard.resolved(referee).answered
    unmet = (wait for wait in _stated_waits(referee, position) if wait not in answered)
    return [wait for wait in unmet if (wait.how == "first") == first and _can_act(referee, position, wait)]


def _can_act(referee: Referee, position: Position, wait: Wait) -> bool:
    """Whether a wait counts. A duty always does, and a chance to move only if its player has a move open."""
    if wait.how == "until_done":
        return True
    manifest = referee.manifest
    players = frozenset(manifest.members(wait.who))
    for pattern in _patterns_for(manifest, players):
        options = legal_moves(referee, position, [pattern], with_deciding=False)
        if any(manifest.is_made_by(option.move, players) for option in options):
            return True
    return False


@lru_cache(maxsize=64)
def _patterns_for(manifest: Manifest, players: frozenset[Term]) -> list[Atom]:
    """The kinds of move, dice aside, of which these players could ever make one."""
    kinds = (kind for kind in manifest.sentences.kinds.values() if not kind.is_roll)
    return [
        kind.pattern
        for kind in kinds
        if any(manifest.is_made_by(each, players) for each in kind.for_each_maker(kind.pattern))
    ]


def _wait_for_die(referee: Referee, roll: Atom, heard: Heard, strict: bool) -> Wait:
    manifest = referee.manifest
    maker, players = _maker(manifest, roll), manifest.players
    cite = next(iter(referee.pack.citations_on(roll[0])), _CITE)
    named = [each for each in heard.last_move[1:] if each in players]
    rival = next((who for who in (*named, *players) if who != maker), maker)
    roller = manifest.sender_name(rival if strict else maker)
    after = f' after "{manifest.sentences.write(heard.last_move)}"' if heard.last_move else ""
    message = f"A die is to be rolled{after}. Where players keep their own copies, {roller} rolls it and sends it on."
    return Wait(UMPIRE if strict else maker, Violation("table", cite, message), "until_done")


def _stated_waits(referee: Referee, position: Position) -> list[Wait]:
    manifest = referee.manifest
    if "waits_for" not in referee.pack.derived:
        return [Wait(who, table_violation("Orders for this turn, or a pass."), "once") for who in manifest.players]
    atoms = referee.ask(position, (("waits_for", ANY, ANY, ANY),))
    ordered = sorted(atoms, key=lambda atom: (atom[3] == "once", manifest.senders.values.index(atom[1]), write(atom)))
    return [Wait(who, wording.violation(referee, as_atom(reason)), how) for _, who, reason, how in ordered]


def _waits_for_answers(manifest: Manifest, step: Step, how: str) -> list[Wait]:
    """A wait for each answer that the step would presume."""
    return [
        Wait(_maker(manifest, move), table_violation(f'An answer, such as "{manifest.sentences.write(move)}".'), how)
        for move, _ in step.presumed
    ]


def _maker(manifest: Manifest, move: Atom) -> Term:
    return next(iter(manifest.sentences.kinds[move[0]].makers(move)), UMPIRE)


def _with_sides(manifest: Manifest, found: Sequence[Wait], heard: Heard) -> list[Wait]:
    """The waits with a side in place of its players, if none of them has sent and all owe the same thing."""
    waiting = list(found)
    for side in sorted(manifest.sides, key=lambda side: -len(manifest.sides[side])):
        own = [wait for wait in waiting if wait.who in manifest.sides[side] and wait.how == "once"]
        alike = [wait for wait in own if sum(other.why == wait.why for other in own) > 1]
        if alike and heard.players.isdisjoint(manifest.sides[side]):
            waiting = list(dict.fromkeys(wait._replace(who=side) if wait in alike else wait for wait in waiting))
    return waiting
