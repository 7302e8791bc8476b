"""Who is awaited, and what a strict table lets a sender do. The pack says; where it does not, everyone sends once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, write
from checker.files.record import Submission
from checker.judging import wording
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
    """A submission of the turn in play: for whom it spoke, and the positions before and after it."""

    players: frozenset[Term]
    positions: tuple[Position, Position]


def speaks_for(manifest: Manifest, submission: Submission) -> frozenset[Term]:
    """With no sender it speaks for all, and from the Umpire for those whose moves it holds."""
    if UMPIRE not in submission.senders:
        return manifest.players_of(submission.senders or manifest.senders.values)
    kinds = manifest.sentences.kinds
    moves = (entry.move for entry in submission.moves if not kinds[entry.move[0]].is_roll)
    return frozenset(each for move in moves for who in kinds[move[0]].makers(move) for each in manifest.members(who))


def awaited_rolls(referee: Referee, position: Position) -> list[Atom]:
    return [referee.known_move(atom[1]) for atom in sorted(referee.ask(position, (("awaits", ANY),)), key=write)]


def waits(referee: Referee, position: Position, heard: Sequence[Heard], strict: bool) -> list[Wait]:
    """Those who must act before the turn can close; only those who must act first, if any."""
    manifest = referee.manifest
    if rolls := awaited_rolls(referee, position):
        roller = UMPIRE if strict else next(iter(manifest.sentences.kinds[rolls[0][0]].makers(rolls[0])), UMPIRE)
        cite = next(iter(referee.pack.citations_on(rolls[0][0])), _CITE)
        return [Wait(roller, Violation("table", cite, "A die is to be rolled."), "until_done")]
    answered = {
        wait
        for players, positions in heard
        for each in positions
        for wait in _stated(referee, each)
        if wait.how != "until_done" and not players.isdisjoint(manifest.members(wait.who))
    }
    found = [wait for wait in _stated(referee, position) if wait not in answered]
    if first := [wait for wait in found if wait.how == "first"]:
        return first
    if any(wait.how == "until_done" for wait in found):
        return found
    closing = referee.close(position)
    found += [Wait(who, _unanswered(manifest, move), "until_done") for move, who in _presumed(manifest, closing)]
    return found or [Wait(UMPIRE, each, "until_done") for each in wording.violations(referee, closing.reasons)]


def _stated(referee: Referee, position: Position) -> list[Wait]:
    manifest = referee.manifest
    if not _derives(referee, "waits_for"):
        anyone = Violation("table", _CITE, "Orders for this turn, or a pass.")
        return [Wait(who, anyone, "once") for who in manifest.senders.values if who not in manifest.sides]
    atoms = referee.ask(position, (("waits_for", ANY, ANY, ANY),))
    ordered = sorted(atoms, key=lambda atom: (atom[3] == "once", manifest.senders.values.index(atom[1]), write(atom)))
    return [Wait(who, wording.violation(referee, as_atom(reason)), how) for _, who, reason, how in ordered]


@lru_cache(maxsize=64)
def _derives(referee: Referee, name: str) -> bool:
    return any(each.name == name for each in referee.pack.statements)


def _presumed(manifest: Manifest, step: Step) -> Iterator[tuple[Atom, Term]]:
    for move, _ in step.presumed:
        yield move, next(iter(manifest.sentences.kinds[move[0]].makers(move)), UMPIRE)


def _unanswered(manifest: Manifest, move: Atom) -> Violation:
    return Violation("table", _CITE, f'An answer, such as "{manifest.sentences.write(move)}".')


def named(manifest: Manifest, found: Sequence[Wait], heard: Sequence[Heard]) -> list[Wait]:
    """With a side in place of its players, where none of them has sent and they are awaited for the same thing."""
    sent, waiting = frozenset[Term]().union(*(each.players for each in heard)), list(found)
    for side in sorted(manifest.sides, key=lambda side: -len(manifest.sides[side])):
        own = [wait for wait in waiting if wait.who in manifest.sides[side] and wait.how == "once"]
        alike = [wait for wait in own if sum(other.why == wait.why for other in own) > 1]
        if alike and sent.isdisjoint(manifest.sides[side]):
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
    if not _derives(referee, "may_report"):
        return [key for key in fact[1:] if key in players][:1]
    atoms = referee.ask(position, (("may_report", ANY, as_term(fact)),))
    return [who for who in players if ("may_report", who, as_term(fact)) in atoms]


def foreign_report(manifest: Manifest, stated: str, allowed: Sequence[Term]) -> Violation:
    who = " or ".join([*map(manifest.sender_name, allowed), "the Umpire"])
    return Violation("table", _CITE, f'"{stated}" is for {who} to report.')


NO_SENDER = Violation("table", _CITE, "Every submission here says whom it is from: a player, a side or the Umpire.")
