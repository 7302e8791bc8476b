"""Reads a sent turn into a draft, and holds back one that no person has confirmed."""

from dataclasses import replace
from typing import NamedTuple

from checker.errors import BadInput, Problem, bad
from checker.files.game_file import read_senders
from checker.files.record import Sent
from checker.judging.game_so_far import GameSoFar
from checker.language.draft import Draft
from checker.language.mail import Given
from checker.language.turn_file import draft_of, read_turn
from checker.recording.correcting import last_turn_of, without_replaced


class SentTurn(NamedTuple):
    """A turn, with whom it is known to be from, and the turn that it is for unless it says."""

    sent: Sent
    sender: str | None = None
    turn: str | None = None
    #: Whether a person chose those two, so that they outrank what the text says.
    is_chosen: bool = False


def drafted(so_far: GameSoFar, turn: SentTurn, corrects: bool = False) -> Draft:
    """A correction is read against the game without the submission that it replaces."""
    manifest = so_far.manifest
    senders = read_senders(manifest, turn.sender) if turn.sender else ()
    given = Given(senders, manifest.calendar.read(str(turn.turn)) if turn.turn else None, turn.is_chosen)
    draft = read_turn(turn.sent, so_far, given)
    if not corrects:
        return draft
    if draft.is_unsigned and len(draft.senders) > 1:
        raise bad("a correction must say whom it is from", "Name one sender.", draft.file)
    senders = read_senders(manifest, ", ".join(draft.senders))
    number = last_turn_of(so_far, senders) if draft.is_undated else manifest.calendar.read(draft.turn)
    if not draft.exact:
        draft = read_turn(turn.sent, without_replaced(so_far, senders, number)[0], Given(senders, number, True))
    return replace(draft, turn=manifest.calendar.show(number), is_unsigned=False, is_undated=False)


def recorded_draft(so_far: GameSoFar, sender: str, turn: str | None = None) -> Draft:
    """The sender's last submission, of that turn if one is named, as a draft to correct."""
    senders = read_senders(so_far.manifest, sender)
    number = so_far.manifest.calendar.read(turn) if turn else last_turn_of(so_far, senders)
    return draft_of(so_far, without_replaced(so_far, senders, number)[1]._replace(senders=senders))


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
