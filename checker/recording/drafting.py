"""Reads a sent turn into a draft, and holds back one that no person has confirmed."""

import os
from dataclasses import replace
from typing import NamedTuple

from checker.base.text_files import read_bytes
from checker.errors import BadInput, Problem, bad, quote
from checker.files.game_file import read_senders
from checker.files.record import Sent, own_orders
from checker.files.writing import waiting_line
from checker.game import Game, Turn
from checker.judging.secrecy import conceals
from checker.language.draft import Draft, draft_of_recorded
from checker.language.mail import MOST_MAIL_BYTES, KnownHeading, read_turn
from checker.recording.corrections import last_turn_of, to_replace


class SentTurn(NamedTuple):
    """A turn as it came, with the sender and the turn to assume unless its text names them."""

    sent: Sent
    sender: str | None = None
    turn: str | None = None
    #: Whether a person chose those two, so that they outrank what the text says.
    is_chosen: bool = False
    #: Whether it corrects one of its sender's submissions; and which, if not the last.
    corrects: bool = False
    which: int | None = None


def sent_turn(turn: Turn, sender: str | None = None, in_turn: str | None = None) -> SentTurn:
    if not isinstance(turn, str):
        name = os.fspath(turn)
        return SentTurn(Sent(read_bytes(name, MOST_MAIL_BYTES), "stdin" if name == "-" else name), sender, in_turn)
    if turn.endswith((".txt", ".eml", ".yaml", ".yml", ".json")) and "\n" not in turn:
        raise bad(f"{quote(turn)} looks like a file's name", "A string is the turn's text; give a file as a Path.")
    return SentTurn(Sent(turn, "turn"), sender, in_turn)


def read_draft(game: Game, turn: SentTurn) -> Draft:
    """Read a turn. Prose is read by its sender's view, and a correction by the game before the turn it replaces."""
    manifest = game.manifest
    if turn.which is not None and not turn.corrects:
        raise bad("--which is for a correction", terminal_hint="Add --replace, or leave --which out.")
    senders = read_senders(manifest, turn.sender) if turn.sender else ()
    given = KnownHeading(senders, manifest.calendar.read(str(turn.turn)) if turn.turn else None, turn.is_chosen)
    draft = read_turn(turn.sent, game, given)
    senders, number = draft.sender_terms, draft.turn_number
    if not turn.corrects:
        has_secrets = conceals(game.pack) and game.record.seen_by is None
        if has_secrets and not draft.exact and not draft.is_unsigned:
            draft = read_turn(turn.sent, game.known_to(senders), given)
        is_replacing = draft.is_unsigned or any(line.waiting for line in draft.lines)
        orders = [] if is_replacing else own_orders(game.record, senders, number)
        return replace(draft, still_waiting=tuple(waiting_line(manifest, order) for order in orders))
    if draft.is_unsigned and len(draft.senders) > 1:
        raise bad("a correction must say who sent it", "Name one sender.", draft.file)
    number = last_turn_of(game, senders) if draft.is_undated else number
    which, replaced = to_replace(game, senders, number, turn.which)
    if not draft.exact:
        before = game.up_to(game.record.submissions.index(replaced))
        draft = read_turn(turn.sent, before.known_to(senders), KnownHeading(senders, number, True))
    return replace(draft.sent_as(manifest, number, senders), is_unsigned=False, is_undated=False, corrects=which)


def recorded_draft(game: Game, sender: str, turn: str | None, which: int | None) -> Draft:
    """One of the sender's submissions, as a draft to correct."""
    senders = read_senders(game.manifest, sender)
    number = game.manifest.calendar.read(turn) if turn else last_turn_of(game, senders)
    return draft_of_recorded(game, to_replace(game, senders, number, which)[1]._replace(senders=senders))


def needs_confirming(draft: Draft) -> bool:
    return not draft.exact or draft.is_undated


def confirmed(draft: Draft, as_read: bool) -> Draft:
    """The draft, if it may be recorded without a person's check. Otherwise it raises `BadInput`."""
    if as_read or not needs_confirming(draft) or draft.is_empty and not draft.open_lines:
        return draft
    if draft.exact:
        hint = f'Begin with the line "{draft.heading[0]}", if that is the turn.'
        undated = Problem("no line names the turn", hint, draft.file, draft.line, ((draft.heading[0],),))
        raise BadInput(undated, draft=draft)
    hint = "Apply it on a terminal; or apply what `casus read` prints, once you have looked it over; or add --as-read."
    unconfirmed = Problem("this turn is prose, and nobody has confirmed its draft", file=draft.file, terminal_hint=hint)
    raise BadInput(*draft.queries(), unconfirmed, draft=draft)
