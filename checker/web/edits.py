"""What a person has chosen on the page, laid over the draft of a text that is never touched."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.base.limits import MOST_SEAT_CHARACTERS, MOST_SEAT_ORDERS, MOST_SEAT_PLAYS
from checker.base.terms import Term
from checker.errors import BadInput, bad
from checker.files.game_file import read_senders
from checker.files.record import Sent
from checker.game import Game
from checker.language.draft import Draft, DraftLine, Kind, assumed_senders, check_within
from checker.language.prose import suggestions
from checker.packs.pack import UMPIRE
from checker.recording.drafting import SentTurn, drafted
from checker.web.game_folder import DRAFT

_KINDS: dict[str, Kind] = {"read": "read", "open": "open", "talk": "talk"}


class Edits(NamedTuple):
    turn: str | None = None
    sender: str | None = None
    #: By a line's key, its kind and what it plays.
    lines: Mapping[str, tuple[Kind, Sequence[str]]] = {}
    added: Sequence[str] = ()
    corrects: bool = False
    #: Which of its sender's submissions it corrects, if not the last.
    which: int | None = None


def read_edits(text: str) -> Edits:
    try:
        data = json.loads(text)
        lines = {key: (_KINDS[each["kind"]], [*map(str, each["plays"])]) for key, each in data.get("lines", {}).items()}
        turn, sender = (str(data[key]) if data.get(key) else None for key in ("turn", "sender"))
        corrects = bool(data.get("corrects"))
        which = int(data["which"]) if corrects and data.get("which") else None
        return Edits(turn, sender, lines, [*map(str, data.get("added", ()))], corrects, which)
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise bad("the choices made for this turn cannot be read", "Press Clear, and paste it again.") from None


def line_keys(lines: Sequence[DraftLine]) -> list[str]:
    """A line is known by its words, so a choice outlasts typing elsewhere. Lines that are alike are counted."""
    seen: Counter[str] = Counter()
    keys = []
    for line in lines:
        keys.append(f"{seen[line.written]}:{line.written}")
        seen[line.written] += 1
    return keys


def seats_draft(game: Game, text: str, edits: Edits, seat: str, who: tuple[Term, ...]) -> Draft:
    """A seat's link fixes its sender: `who`, or some of them. It sees the game as it is, so it needs no fingerprint."""
    manifest, sent = game.manifest, Sent(text + "\n", DRAFT)
    chosen = [*edits.added, *(play for _, plays in edits.lines.values() for play in plays)]
    if len(text) + sum(map(len, chosen)) > MOST_SEAT_CHARACTERS or len(chosen) > MOST_SEAT_PLAYS:
        raise _too_long()
    draft = drafted(game, SentTurn(sent, seat))
    written, own = draft.sender_terms, manifest.players_of(who)
    check_within(manifest, written, read_senders(manifest, seat), DRAFT)
    named = manifest.players_of(written)
    senders = written if UMPIRE in who or named <= own else tuple(each for each in who if each in named)
    if not senders:
        raise bad(f"{manifest.sender_names(written)} is played from another seat", "Send only your own turn.", DRAFT)
    if edits.turn or senders != written:
        draft = drafted(game, SentTurn(sent, manifest.sender_names(senders), edits.turn, True))
    draft = _edited(game, replace(draft, against=None), edits)
    plays, orders = sum(len(line.plays) for line in draft.lines), sum(len(line.waiting) for line in draft.lines)
    if plays > MOST_SEAT_PLAYS or orders > MOST_SEAT_ORDERS:
        raise _too_long()
    return draft


def _too_long() -> BadInput:
    limits = (
        f"{MOST_SEAT_CHARACTERS:,} characters, {MOST_SEAT_PLAYS} moves and facts, and {MOST_SEAT_ORDERS} waiting orders"
    )
    return bad(f"a seat's turn may hold at most {limits}", "Leave out what is not part of the turn.", DRAFT)


def edited_draft(game: Game, text: str, edits: Edits) -> Draft:
    sent = SentTurn(Sent(text + "\n", DRAFT), edits.sender, edits.turn, True, edits.corrects, edits.which)
    return _edited(game, drafted(game, sent), edits)


def _edited(game: Game, draft: Draft, edits: Edits) -> Draft:
    manifest = game.manifest
    for at, (key, line) in enumerate(zip(line_keys(draft.lines), draft.lines, strict=True)):
        # Release 1.0 kept a choice for an item of a list under its words without the bullet.
        if chosen := edits.lines.get(key) or edits.lines.get(
            f"0:{line.written.partition(' ')[2]}" if not line.written[:1].isalpha() else key
        ):
            line = line.chosen(manifest, *chosen)
            if line.kind == "open":
                seen = game.known_to(draft.sender_terms)
                offered = dict.fromkeys((*line.candidates, *suggestions(seen, draft, line.written)))
                line = replace(line, candidates=tuple(offered)[:3])
            draft = draft.with_line(at, line)
    draft = draft.with_added(edits.added)
    if draft.is_unsigned and (edits.lines or edits.added):
        senders = assumed_senders(game, draft.lines, ())
        draft = replace(draft, sender_terms=senders)
    # The sender is shown beside Accept, so pressing that confirms it.
    return replace(draft, is_unsigned=False)
