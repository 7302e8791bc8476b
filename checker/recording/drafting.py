"""Reads a sent turn into a draft, and holds back one that no person has confirmed."""

from dataclasses import replace
from typing import NamedTuple

from checker.errors import BadInput, Problem, bad
from checker.files.game_file import read_senders
from checker.files.record import Sent
from checker.files.writing import waiting_line
from checker.judging.concealment import conceals
from checker.judging.game_so_far import GameSoFar
from checker.judging.secrecy import known_to
from checker.language.draft import Draft
from checker.language.mail import Given
from checker.language.restating import draft_of_recorded
from checker.language.turn_file import read_turn
from checker.recording.correcting import last_turn_of, to_replace
from checker.recording.remarks import own_orders


class SentTurn(NamedTuple):
    """A turn, with whom it is known to be from, and the turn that it is for unless it says."""

    sent: Sent
    sender: str | None = None
    turn: str | None = None
    #: Whether a person chose those two, so that they outrank what the text says.
    is_chosen: bool = False
    #: Whether it corrects one of its sender's submissions; and which, if not the last.
    corrects: bool = False
    which: int | None = None


def drafted(so_far: GameSoFar, turn: SentTurn) -> Draft:
    """Prose is read by its sender's view; and a correction, by the game as the submission that it replaces found it."""
    manifest = so_far.manifest
    if turn.which is not None and not turn.corrects:
        raise bad("--which is for a correction", "Add --replace, or leave --which out.")
    senders = read_senders(manifest, turn.sender) if turn.sender else ()
    given = Given(senders, manifest.calendar.read(str(turn.turn)) if turn.turn else None, turn.is_chosen)
    draft = read_turn(turn.sent, so_far, given)
    senders, number = read_senders(manifest, ", ".join(draft.senders)), manifest.calendar.read(draft.turn)
    if not turn.corrects:
        has_secrets = conceals(so_far.pack) and so_far.record.seen_by is None
        if has_secrets and not draft.exact and not draft.is_unsigned:
            draft = read_turn(turn.sent, known_to(so_far, senders), given)
        is_replacing = draft.is_unsigned or any(line.waiting for line in draft.lines)
        orders = [] if is_replacing else own_orders(so_far.record, senders, number)
        return replace(draft, still_waiting=tuple(waiting_line(manifest, order) for order in orders))
    if draft.is_unsigned and len(draft.senders) > 1:
        raise bad("a correction must say whom it is from", "Name one sender.", draft.file)
    number = last_turn_of(so_far, senders) if draft.is_undated else number
    which, replaced = to_replace(so_far, senders, number, turn.which)
    if not draft.exact:
        before = so_far.up_to(so_far.record.submissions.index(replaced))
        draft = read_turn(turn.sent, known_to(before, senders), Given(senders, number, True))
    return replace(draft, turn=manifest.calendar.show(number), is_unsigned=False, is_undated=False, corrects=which)


def recorded_draft(so_far: GameSoFar, sender: str, turn: str | None, which: int | None) -> Draft:
    """One of the sender's submissions, as a draft to correct."""
    senders = read_senders(so_far.manifest, sender)
    number = so_far.manifest.calendar.read(turn) if turn else last_turn_of(so_far, senders)
    return draft_of_recorded(so_far, to_replace(so_far, senders, number, which)[1]._replace(senders=senders))


def needs_confirming(draft: Draft) -> bool:
    return not draft.exact or draft.is_undated


def confirmed(draft: Draft, as_read: bool) -> Draft:
    """The draft, if it may be recorded with nobody looking."""
    if as_read or not needs_confirming(draft) or draft.is_empty and not draft.open_lines:
        return draft
    if draft.exact:
        hint = f'Begin with the line "{draft.heading[0]}", if that is the turn.'
        problems = [Problem("no line names the turn", hint, draft.file, draft.line, ((draft.heading[0],),))]
    else:
        hint = (
            "Apply it on a terminal; or apply what `casus read` prints, once you have looked it over; or add --as-read."
        )
        problems = [
            *draft.queries(),
            Problem("this turn is prose, and nobody has confirmed its draft", hint, draft.file),
        ]
    error = BadInput(*problems)
    error.draft = draft
    raise error
