"""The moves open after a draft, as data from which the page's script builds a sentence word by word."""

import re
from typing import Any

from checker.files.record import Submission
from checker.judging.course import Course
from checker.judging.legal_moves import legal_moves
from checker.judging.status import status
from checker.packs.pack import UMPIRE
from checker.packs.sentences import MoveKind
from checker.web.midway import in_draft


def choices_after(course: Course, draft: Submission, refused: bool) -> dict[str, Any]:
    """With `refused`, the illegal moves too."""
    replay, manifest = in_draft(course, draft, len(draft.moves)), course.manifest
    senders = draft.senders or (*manifest.senders.values, UMPIRE)
    players = {manifest.sender_name(who): manifest.players_of([who]) for who in senders}
    moves = []
    for option in legal_moves(replay.referee, replay.position, everything=refused):
        kind = manifest.sentences.kinds[option.move[0]]
        is_umpires = kind.is_roll and course.record.strict
        makers = [
            name for name, own in players.items() if not own or not is_umpires and manifest.is_made_by(option.move, own)
        ]
        words = [str(domain.show(value)) for domain, value in zip(kind.domains, option.move[1:], strict=True)]
        move = {"kind": kind.id, "players": makers, "words": words, "verdict": option.verdict, "span": option.span}
        moves += [move | {"sentence": manifest.sentences.write(option.move)}] * bool(makers)
    awaited = () if draft.moves else status(course.replayed()).waiting_for
    kinds = {kind.id: _shape(kind) for kind in manifest.sentences.kinds.values()}
    return {"players": [*players], "awaited": awaited, "kinds": kinds, "moves": moves, "played": len(draft.moves)}


def _shape(kind: MoveKind) -> dict[str, Any]:
    """Its sentence as words and, for each slot, the slot's number."""
    slots = [name.upper() for name in kind.slots]
    pieces = [slots.index(word) if word in slots else re.sub(r"\((e?s)\)", r"\1", word) for word in kind.shape.split()]
    names = [name.replace("_", " ").capitalize() for name in kind.slots]
    own = [at for at, name in enumerate(kind.slots) if name in kind.by]
    label = " ".join("…" if isinstance(each, int) else each for each in pieces if each not in own)
    amount = kind.amount - 1 if kind.amount else None
    return {"label": label, "pieces": pieces, "names": names, "amount": amount}
