"""What a person has chosen on the page, laid over the draft of a text that is never touched."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.errors import bad
from checker.files.game_file import read_senders
from checker.files.record import Sent
from checker.judging.game_so_far import GameSoFar
from checker.language.draft import Draft, DraftLine, Kind
from checker.language.prose import suggestions
from checker.language.senders import assumed_senders, check_within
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


def read_edits(text: str) -> Edits:
    try:
        data = json.loads(text)
        lines = {key: (_KINDS[each["kind"]], [*map(str, each["plays"])]) for key, each in data.get("lines", {}).items()}
        turn, sender = (str(data[key]) if data.get(key) else None for key in ("turn", "sender"))
        return Edits(turn, sender, lines, [*map(str, data.get("added", ()))], bool(data.get("corrects")))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise bad("the choices made for this turn cannot be read", "Press Clear, and paste it again.") from None


def line_keys(lines: Sequence[DraftLine]) -> list[str]:
    """A line is known by its words, so a choice outlasts typing elsewhere. Lines that are alike are counted."""
    seen: Counter[str] = Counter()
    keys = []
    for line in lines:
        keys.append(f"{seen[line.written]}:{line.written}")
        seen[line.written] += 1
    return keys


def edited_draft(so_far: GameSoFar, text: str, edits: Edits, seat: str | None) -> Draft:
    """A seat's link fixes its sender."""
    manifest, sent = so_far.manifest, Sent(text + "\n", DRAFT)
    corrects = edits.corrects and seat is None
    if seat is not None:
        draft = drafted(so_far, SentTurn(sent, seat))
        draft = drafted(so_far, SentTurn(sent, seat, edits.turn, True)) if edits.turn else draft
        check_within(manifest, read_senders(manifest, ", ".join(draft.senders)), read_senders(manifest, seat), DRAFT)
    else:
        draft = drafted(so_far, SentTurn(sent, edits.sender, edits.turn, True), corrects)
    for at, (key, line) in enumerate(zip(line_keys(draft.lines), draft.lines, strict=True)):
        # Release 1.0 kept a choice for an item of a list under its words without the bullet.
        if chosen := edits.lines.get(key) or edits.lines.get(
            f"0:{line.written.partition(' ')[2]}" if not line.written[:1].isalpha() else key
        ):
            line = line.chosen(manifest, *chosen)
            if line.kind == "open":
                offered = dict.fromkeys((*line.candidates, *suggestions(so_far, draft, line.written)))
                line = replace(line, candidates=tuple(offered)[:3])
            draft = draft.with_line(at, line)
    draft = draft.with_added(manifest, edits.added)
    if draft.is_unsigned and (edits.lines or edits.added):
        senders = assumed_senders(so_far, draft.lines, ())
        draft = replace(draft, senders=tuple(map(manifest.sender_name, senders)))
    # The sender is shown beside Accept, so pressing that confirms it.
    return replace(draft, is_unsigned=False)
