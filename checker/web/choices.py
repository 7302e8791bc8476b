"""The moves open after a draft, as data from which the page's script builds a sentence word by word."""

import re
from collections.abc import Iterator
from typing import Any

from checker.base.terms import Term
from checker.files.record import Submission
from checker.game import Game
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.status import after_moves, answering_moves, status
from checker.packs.pack import UMPIRE
from checker.packs.sentences import MoveKind
from checker.web.explanations import in_draft

_ROUNDS = 2


def choices_after(game: Game, draft: Submission, is_signed: bool, refused: bool) -> dict[str, Any]:
    """With `refused`, the illegal moves too. Until the draft `is_signed`, every player's are offered."""
    replay, manifest = in_draft(game, draft, len(draft.moves)), game.manifest
    senders = draft.senders if is_signed else (*manifest.senders.values, UMPIRE)
    players = {manifest.sender_name(who): manifest.players_of([who]) for who in senders}
    moves = []
    for option in legal_moves(replay.referee, replay.position, everything=refused):
        kind = manifest.sentences.kinds[option.move[0]]
        is_umpires = kind.is_roll and game.record.strict
        makers = [
            name for name, own in players.items() if not own or not is_umpires and manifest.is_made_by(option.move, own)
        ]
        words = kind.names(option.move)
        move = {"kind": kind.id, "players": makers, "words": words, "verdict": option.verdict, "span": option.span}
        if makers:
            moves.append(move)
    return {
        "players": [*players],
        "awaited": () if draft.moves else status(game.replayed()).waiting_for,
        "kinds": {kind.id: _shape(kind) for kind in manifest.sentences.kinds.values()},
        "moves": moves,
        "played": len(draft.moves),
        "turn": manifest.calendar.show(draft.turn),
        "conditions": dict(_conditions(replay, manifest.players_of(draft.senders), _ROUNDS)),
    }


def _conditions(replay: Replay, own: frozenset[Term], rounds: int) -> Iterator[tuple[str, list[str]]]:
    """Each answer that a rival could give, with the sender's own answers to that."""
    manifest = replay.manifest
    for theirs in (move for move in answering_moves(replay) if rounds and not manifest.is_made_by(move, own)):
        then = after_moves(replay, theirs)
        mine = [move for move in answering_moves(then) if manifest.is_made_by(move, own)]
        if mine:
            yield manifest.sentences.write(theirs), [manifest.sentences.write(move) for move in mine]
        for move in mine:
            yield from _conditions(after_moves(then, move), own, rounds - 1)


def _shape(kind: MoveKind) -> dict[str, Any]:
    """Its sentence as words and, for each slot, the slot's number."""
    slots = [name.upper() for name in kind.slots]
    pieces = [slots.index(word) if word in slots else re.sub(r"\((e?s)\)", r"\1", word) for word in kind.shape.split()]
    names = [name.replace("_", " ").capitalize() for name in kind.slots]
    own = [at for at, name in enumerate(kind.slots) if name in kind.by]
    label = " ".join("…" if isinstance(each, int) else each for each in pieces if each not in own)
    amount = kind.amount_at - 1 if kind.amount_at else None
    return {"label": label, "pieces": pieces, "names": names, "amount": amount}
