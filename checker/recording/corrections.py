"""Puts a record right: a correction replaces a submission, a take-back strikes one, and `allow` lets moves stand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.base.spelling import counted
from checker.base.terms import Term
from checker.errors import bad
from checker.files.record import NO_REASON, Submission
from checker.game import Game
from checker.judging.awaiting import senders_of, speaks_for
from checker.judging.results import Result
from checker.judging.secrecy import conceals, resolves_secrets
from checker.packs.pack import UMPIRE, Manifest
from checker.recording.changes import Proposal, checked_reason
from checker.recording.consequences import played_on
from checker.recording.waivers import judged_with_waivers, try_out, with_move_allowed, without_waivers

TAKE_BACK_FIRST = "Take that back first, with the other players' consent, and have it sent again afterwards."


class Amendment(NamedTuple):
    """What a correction drops and adds, as exact lines."""

    dropped: tuple[str, ...]
    added: tuple[str, ...]


def author_of(manifest: Manifest, submission: Submission) -> tuple[Term, ...]:
    """Who may correct a submission. One that names nobody, and holds nobody's move, is the Umpire's."""
    return senders_of(manifest, submission) or (UMPIRE,)


def own_submissions(game: Game, senders: Sequence[Term], turn: int) -> list[Submission]:
    """A turn's submissions from exactly these senders or, failing that, from some of their members."""
    manifest = game.manifest
    sent = [each for each in game.record.submissions if each.turn == turn and not each.is_in_advance]
    if UMPIRE in senders:
        return [each for each in sent if UMPIRE in author_of(manifest, each)]
    players, members = manifest.players_of(senders), {member for who in senders for member in manifest.members(who)}
    spoken = [(each, speaks_for(manifest, each)) for each in sent if UMPIRE not in author_of(manifest, each)]
    exact = [each for each, who in spoken if who == players]
    return exact or [each for each, who in spoken if who <= players and who & members]


def last_turn_of(game: Game, senders: Sequence[Term]) -> int:
    turns = sorted({each.turn for each in game.record.submissions}, reverse=True)
    return next((turn for turn in turns if own_submissions(game, senders, turn)), game.record.last_turn)


def to_replace(game: Game, senders: Sequence[Term], turn: int, which: int | None) -> tuple[int, Submission]:
    """One of the senders' submissions in that turn, with its number among them. By default it is the last."""
    manifest, own = game.manifest, own_submissions(game, senders, turn)
    whose, when = manifest.sender_names(senders), manifest.calendar.phrase(turn)
    if not own:
        hint = "Send the correction from whoever sent the turn, or add it as a new one."
        raise bad(f"the record holds no submission from {whose} alone for {when} to replace", hint)
    which = len(own) if which is None else which
    if not 1 <= which <= len(own):
        held = f"the record holds {counted(len(own), 'submission')} from {whose} for {when}"
        raise bad(f"{held}, so there is no number {which}", "They are numbered from 1, in the order of the record.")
    if turn < game.record.last_turn:
        raise bad(f"the turn cannot be corrected now: play has gone on from {when} to a later turn", TAKE_BACK_FIRST)
    if UMPIRE not in senders and conceals(game.pack) and game.is_finished(turn) and resolves_secrets(game.in_play):
        raise bad(f"the turn cannot be corrected now: the secret orders of {when} have been opened", TAKE_BACK_FIRST)
    return which, own[which - 1]


def earlier_waivers(seen: Game, replaced: Submission) -> list[Result]:
    """The moves that were let stand in a submission, each with the verdict that it had and the umpire's reason."""
    reasons = {entry.move: entry.allowed for entry in replaced.moves if entry.allowed}
    if not reasons:
        return []
    waived = judged_with_waivers(seen, without_waivers(replaced), lambda result: reasons.get(result.term)).moves
    return [replace(each, allowed=reasons[each.term]) for each in waived]


def take_back(game: Game, reason: str | None = None) -> Proposal[Submission]:
    """Strike out what was last sent, which is the outcome. Taking a correction back restores what it replaced."""
    record, entries = game.record, game.record.entries
    if not record.submissions:
        raise bad("there is no submission to take back", "The record has no turn that still stands.", record.file)
    reason = checked_reason(NO_REASON if reason is None else reason, "Say why it is taken back, or give none.")
    sent = [each for each in record.by_arrival() if each.is_correction or not each.is_set_off]
    last = (sent or record.submissions)[-1]
    at = entries.index(last)
    if not last.is_correction and all(each.undone or each.is_set_off for each in entries[at + 1 :]):
        # Nothing is judged, so that a record which the rules cannot play can still be mended.
        return take_back_from(game, last, reason)
    entries[at] = last._replace(undone=reason)
    if last.is_correction:
        at -= 1
        entries[at] = entries[at]._replace(undone=None)
    return Proposal(last, played_on(game, entries, at), is_take_back=True)


def take_back_from(game: Game, first: Submission, reason: str) -> Proposal[Submission]:
    """Strike out a submission, and all that stands after it."""
    entries = game.record.entries
    at = entries.index(first)
    entries[at:] = (each._replace(undone=each.undone or reason) for each in entries[at:])
    return Proposal(first, game.holding(entries), is_take_back=True)


def let_stand(game: Game, reason: str) -> Proposal[tuple[Result, ...]]:
    """Allow the record's illegal moves, one at a time, since a move may be legal once an earlier one stands."""
    reason, results = checked_reason(reason, "Say why the moves may stand."), []
    while found := _first_illegal(game):
        submission, number, result = found
        allowed = with_move_allowed(submission, number, reason)
        game = game.holding([allowed if each is submission else each for each in game.record.entries])
        results.append(result)
    if left := game.replayed.illegal:
        message = f"the record has a fault that is not in a move: {left[0].violations[0].message}"
        hint = "Only a move can be allowed to stand. Take that submission back, or correct it in the file."
        raise bad(message, hint, left[0].file, left[0].line)
    if not results:
        hint = "To let a move of a new turn stand, use `casus apply --allow`."
        raise bad("no recorded move is illegal", terminal_hint=hint)
    try_out(game.replayed)
    return Proposal(tuple(results), game)


def _first_illegal(game: Game) -> tuple[Submission, int, Result] | None:
    for count, submission in enumerate(game.record.submissions, 1):
        for number, result in enumerate(each for each in game.replays(count)[-1].results if each.move):
            if result.verdict == "illegal":
                return submission, number, result
    return None
