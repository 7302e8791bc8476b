"""Whom a turn is from."""

from collections.abc import Sequence

from checker.base.terms import Term
from checker.errors import bad
from checker.judging.game_so_far import GameSoFar
from checker.language.draft import DraftLine
from checker.language.exact_lines import NO_ORDERS
from checker.packs.pack import UMPIRE, Manifest


def check_within(manifest: Manifest, written: Sequence[Term], given: Sequence[Term], file: str) -> None:
    """A turn cannot speak for more than those whom it is known to come from."""
    if not given or UMPIRE in given:
        return
    allowed = manifest.players_of(given)
    if others := [who for who in written if who == UMPIRE or not manifest.players_of([who]) <= allowed]:
        message = f"the turn says that it is from {manifest.sender_names(others)}, but it came from"
        raise bad(f"{message} {manifest.sender_names(given)}", "Correct its from line, or take that out.", file)


def assumed_senders(so_far: GameSoFar, lines: Sequence[DraftLine], named: Sequence[Term]) -> tuple[Term, ...]:
    """Those whom its headings name and whose moves it holds; failing that, the first player who is awaited."""
    manifest = so_far.manifest
    senders = list(dict.fromkeys(named))
    waiting = (each.rpartition(": ")[2] for line in lines for each in line.waiting if each != NO_ORDERS)
    moves = [*(move for line in lines for move in line.moves), *waiting]
    offered = [move for line in lines if line.kind == "open" for each in line.candidates[:1] for move in each]
    for move in map(manifest.sentences.read, moves or filter(manifest.sentences.is_move, offered[:1])):
        makers = manifest.sentences.kinds[move[0]].makers(move)
        if makers and not (senders and manifest.is_made_by(move, manifest.players_of(senders))):
            senders.append(makers[0])
    if senders:
        return tuple(senders)
    awaited = [wait.who for wait in so_far.in_play().waits() if wait.who != UMPIRE]
    return (*awaited, *manifest.senders.values)[:1]
