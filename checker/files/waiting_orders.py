"""Which of a record's orders still wait."""

from typing import NamedTuple

from checker.base.terms import Term
from checker.files.record import Record, Submission, Waiting
from checker.packs.pack import Manifest


class Held(NamedTuple):
    senders: tuple[Term, ...]
    order: Waiting


def waiting_orders(record: Record) -> list[Held]:
    """Each sender's in the order in which they would be played. All lapse with their turn."""
    return [Held(holder.senders, order) for holder, order in _with_holders(record)]


def holders(record: Record) -> list[Submission]:
    """The submissions that gave those orders."""
    return list(dict.fromkeys(holder for holder, _ in _with_holders(record)))


def _with_holders(record: Record) -> list[tuple[Submission, Waiting]]:
    manifest = record.pack.manifest
    held: list[tuple[Submission, Waiting]] = []
    for each in record.submissions:
        if each.turn == record.last_turn:
            kept = [(holder, order) for holder, order in held if not _ends(manifest, each, holder, order)]
            held = [*((each, order) for order in each.waiting), *kept]
    return sorted(held, key=lambda pair: list(map(str, pair[0].senders)))


def _ends(manifest: Manifest, later: Submission, holder: Submission, order: Waiting) -> bool:
    if later.is_in_advance:  # It carries on those of its sender's orders that it does not play.
        return later.senders == holder.senders
    players = manifest.players_of(later.senders)
    if players.isdisjoint(manifest.players_of(holder.senders)):
        return False
    is_replaced = later.cancels_orders or any(each.condition for each in later.waiting)
    return not holder.orders_stay or is_replaced and manifest.is_made_by(order.move, players)
