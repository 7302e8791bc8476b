"""Who is awaited, and what a strict table lets a sender do. The pack says; where it does not, everyone sends once."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, write
from checker.files.record import Record, Stated, Submission
from checker.judging import wording
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee, Step
from checker.judging.results import Violation
from checker.packs.pack import UMPIRE, Manifest
from checker.solving.position import Position

_CITE = "The strict table"


class Wait(NamedTuple):
    who: Term
    why: Violation
    #: "once": until they next send; "first": the same, and nobody else moves meanwhile; or "until_done".
    how: str


class Heard(NamedTuple):
    """What the table has heard in one turn."""

    #: Those for whom its submissions spoke.
    players: frozenset[Term] = frozenset()
    last_move: Atom = ()
    #: The calls on a player that it has met by sending.
    answered: frozenset[Wait] = frozenset()
    #: Who sent in which positions, where the rules have yet to be asked what that answered.
    unweighed: tuple[tuple[frozenset[Term], Position], ...] = ()

    def also(self, players: frozenset[Term], before: Position, after: Position, last_move: Atom) -> "Heard":
        moments = ((players, before), (players, after)) if players else ()
        return Heard(self.players | players, last_move, self.answered, self.unweighed + moments)

    def weighed(self, referee: Referee) -> "Heard":
        answered = {
            wait
            for players, position in self.unweighed
            for wait in _stated(referee, position)
            if wait.how != "until_done" and not players.isdisjoint(referee.manifest.members(wait.who))
        }
        return self._replace(answered=self.answered | answered, unweighed=())


def speaks_for(manifest: Manifest, submission: Submission) -> frozenset[Term]:
    """With no sender, or from the Umpire, it speaks for those whose moves it holds."""
    if submission.senders and UMPIRE not in submission.senders:
        return manifest.players_of(submission.senders)
    kinds = manifest.sentences.kinds
    moves = (entry.move for entry in submission.moves if not kinds[entry.move[0]].is_roll)
    return frozenset(each for move in moves for who in kinds[move[0]].makers(move) for each in manifest.members(who))


def senders_of(manifest: Manifest, submission: Submission) -> tuple[Term, ...]:
    """Whom it is from, or else counts for."""
    return submission.senders or tuple(sorted(speaks_for(manifest, submission), key=manifest.senders.values.index))


def has_roll(manifest: Manifest, submission: Submission) -> bool:
    return any(manifest.sentences.kinds[entry.move[0]].is_roll for entry in submission.moves)


def awaited_rolls(referee: Referee, position: Position) -> list[Atom]:
    return [referee.known_move(atom[1]) for atom in sorted(referee.ask(position, (("awaits", ANY),)), key=write)]


def waits(referee: Referee, position: Position, heard: Heard, strict: bool) -> list[Wait]:
    """Those who must act before the turn can close; only those who must act first, if any."""
    manifest = referee.manifest
    if rolls := awaited_rolls(referee, position):
        return [_for_a_die(referee, rolls[0], heard, strict)]
    heard = heard.weighed(referee)
    if first := first_waits(referee, position, heard):
        return first
    found = [
        wait for wait in _unmet(referee, position, heard) if wait.how != "first" and _can_act(referee, position, wait)
    ]
    if any(wait.how == "until_done" for wait in found):
        return found
    closing = referee.close(position)
    found += [Wait(who, _unanswered(manifest, move), "until_done") for move, who in _presumed(manifest, closing)]
    return found or [Wait(UMPIRE, each, "until_done") for each in wording.violations(referee, closing.reasons)]


def first_waits(referee: Referee, position: Position, heard: Heard) -> list[Wait]:
    return [
        wait for wait in _unmet(referee, position, heard) if wait.how == "first" and _can_act(referee, position, wait)
    ]


def _unmet(referee: Referee, position: Position, heard: Heard) -> list[Wait]:
    answered = heard.weighed(referee).answered
    return [wait for wait in _stated(referee, position) if wait not in answered]


def _can_act(referee: Referee, position: Position, wait: Wait) -> bool:
    """A duty is awaited regardless, and a chance only if its player has a move open."""
    if wait.how == "until_done":
        return True
    manifest = referee.manifest
    players = frozenset(manifest.members(wait.who))
    for kind in manifest.sentences.kinds.values():
        own = (move for move in kind.lowest(kind.pattern) if manifest.is_made_by(move, players))
        if not kind.is_roll and next(own, None) is not None:
            options = legal_moves(referee, position, [kind.pattern], deciding=False)
            if any(manifest.is_made_by(option.move, players) for option in options):
                return True
    return False


def _for_a_die(referee: Referee, roll: Atom, heard: Heard, strict: bool) -> Wait:
    manifest = referee.manifest
    maker = next(iter(manifest.sentences.kinds[roll[0]].makers(roll)), UMPIRE)
    cite = next(iter(referee.pack.citations_on(roll[0])), _CITE)
    players = [who for who in manifest.senders.values if who not in manifest.sides]
    named = [each for each in heard.last_move[1:] if each in players]
    rival = next((who for who in (*named, *players) if who != maker), maker)
    roller = manifest.sender_name(rival if strict else maker)
    where = f"Where players keep their own copies, {roller} rolls it and sends it on."
    return Wait(UMPIRE if strict else maker, Violation("table", cite, f"A die is to be rolled. {where}"), "until_done")


def _stated(referee: Referee, position: Position) -> list[Wait]:
    manifest = referee.manifest
    if "waits_for" not in referee.pack.derived:
        anyone = Violation("table", _CITE, "Orders for this turn, or a pass.")
        return [Wait(who, anyone, "once") for who in manifest.senders.values if who not in manifest.sides]
    atoms = referee.ask(position, (("waits_for", ANY, ANY, ANY),))
    ordered = sorted(atoms, key=lambda atom: (atom[3] == "once", manifest.senders.values.index(atom[1]), write(atom)))
    return [Wait(who, wording.violation(referee, as_atom(reason)), how) for _, who, reason, how in ordered]


def _presumed(manifest: Manifest, step: Step) -> Iterator[tuple[Atom, Term]]:
    for move, _ in step.presumed:
        yield move, next(iter(manifest.sentences.kinds[move[0]].makers(move)), UMPIRE)


def _unanswered(manifest: Manifest, move: Atom) -> Violation:
    return Violation("table", _CITE, f'An answer, such as "{manifest.sentences.write(move)}".')


def named(manifest: Manifest, found: Sequence[Wait], heard: Heard) -> list[Wait]:
    """With a side in place of its players, where none of them has sent and they are awaited for the same thing."""
    waiting = list(found)
    for side in sorted(manifest.sides, key=lambda side: -len(manifest.sides[side])):
        own = [wait for wait in waiting if wait.who in manifest.sides[side] and wait.how == "once"]
        alike = [wait for wait in own if sum(other.why == wait.why for other in own) > 1]
        if alike and heard.players.isdisjoint(manifest.sides[side]):
            waiting = list(dict.fromkeys(wait._replace(who=side) if wait in alike else wait for wait in waiting))
    return waiting


def told(manifest: Manifest, found: Sequence[Wait], consequence: str) -> tuple[Violation, ...]:
    names = {wait.why: manifest.sender_names(each.who for each in found if each.why == wait.why) for wait in found}
    return tuple(
        Violation("table", why.cite, f"{consequence} Waiting for {who}: {why.message}", why.reading)
        for why, who in names.items()
    )


def refusals(
    referee: Referee, move: Atom, step: Step, players: frozenset[Term], found: Sequence[Wait]
) -> list[Violation]:
    """What a strict table has against a player's move, beside the rules of the game."""
    manifest = referee.manifest
    if manifest.sentences.kinds[move[0]].is_roll:
        return [
            Violation("table", _CITE, "A player does not roll for itself here. The Umpire rolls, or has casus roll.")
        ]
    unanswered = [Wait(who, _unanswered(manifest, each), "first") for each, who in _presumed(manifest, step)]
    others = [each for each in found if each.how == "first" and players.isdisjoint(manifest.members(each.who))]
    return [*told(manifest, unanswered, "No answer is presumed here."), *told(manifest, others, "It is too soon.")]


def reporters(referee: Referee, position: Position, fact: Atom) -> list[Term]:
    """The players who may report a fact. If the pack does not say, it is the first player among its keys."""
    players = [who for who in referee.manifest.senders.values if who not in referee.manifest.sides]
    if "may_report" not in referee.pack.derived:
        return [key for key in fact[1:] if key in players][:1]
    atoms = referee.ask(position, (("may_report", ANY, as_term(fact)),))
    return [who for who in players if ("may_report", who, as_term(fact)) in atoms]


def foreign_report(manifest: Manifest, stated: str, allowed: Sequence[Term]) -> Violation:
    who = " or ".join([*map(manifest.sender_name, allowed), "the Umpire"])
    return Violation("table", _CITE, f'"{stated}" is for {who} to report.')


def are_rivals(manifest: Manifest, players: Collection[Term], others: Collection[Term]) -> bool:
    """Whether two senders share no player and no side."""
    sides = [manifest.players_of([side]) for side in manifest.senders.values]
    return not any(not side.isdisjoint(players) and not side.isdisjoint(others) for side in sides)


def is_seconded(referee: Referee, record: Record, submission: Submission, stated: Stated) -> bool:
    """Whether a rival has stated the same before: in this turn or, if it is fixed for the whole game, in any."""
    manifest = referee.manifest
    players, is_fixed = manifest.players_of(submission.senders), manifest.facts[stated.fact[0]].lasts == "fixed"
    return any(
        other[:2] == stated[:2] and are_rivals(manifest, players, manifest.players_of(earlier.senders))
        for earlier in takewhile(lambda each: each is not submission, record.submissions)
        if is_fixed or earlier.turn == submission.turn
        for other in earlier.facts
    )


def with_settled_facts(referee: Referee, record: Record) -> Record:
    """Without the fixed facts that a strict table has not settled, since those would reach back to the start."""
    manifest, position = referee.manifest, Position(record.first_turn, {})

    def counts(submission: Submission, stated: Stated) -> bool:
        if manifest.facts[stated.fact[0]].lasts != "fixed" or not manifest.players_of(submission.senders):
            return True
        return bool(reporters(referee, position, stated.fact)) or is_seconded(referee, record, submission, stated)

    if not record.strict:
        return record
    kept = (
        each._replace(facts=tuple(fact for fact in each.facts if counts(each, fact))) for each in record.submissions
    )
    return record._replace(submissions=tuple(kept))


def finished(manifest: Manifest, turn: int) -> Violation:
    message = f"Everyone has finished {manifest.calendar.phrase(turn)}, so only the Umpire may add to it."
    return Violation("table", _CITE, message)


NO_SENDER = Violation("table", _CITE, "Every submission here says whom it is from: a player, a side or the Umpire.")
