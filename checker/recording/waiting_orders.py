"""Orders that wait: for a rival's move, for a fact, or for a die.

When one is played, the submission that plays it carries its sender's others on.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, takewhile

from checker.base.terms import Atom, Term
from checker.errors import Incoherent
from checker.files.record import Entry, LineNote, Stated, Submission, Waiting, waiting_orders
from checker.game import Game
from checker.judging.awaiting import awaited_rolls
from checker.judging.figures import evaluate
from checker.judging.referee import Referee, Step
from checker.judging.replay import Replay
from checker.judging.status import after_moves
from checker.recording.waivers import judged_with_waivers
from checker.solving.position import Position


def split_at_the_die(game: Game, submission: Submission) -> Submission:
    """With whatever follows a move that awaits a die made to wait for it, unless the roll is next."""
    kinds = game.manifest.sentences.kinds
    if len(submission.moves) < 2 or not submission.senders or not game.pack.awaited_dice:
        return submission
    replay = game.before(submission).ahead_to(submission.turn)
    for at, entry in enumerate(submission.moves[:-1], 1):
        was_awaited, replay = awaited_rolls(replay.referee, replay.position), after_moves(replay, entry.move)
        rest = submission.moves[at:]
        if (
            not was_awaited
            and awaited_rolls(replay.referee, replay.position)
            and not any(kinds[each.move[0]].is_roll for each in rest)
        ):
            waiting = tuple(Waiting(None, each.move, each.line) for each in rest)
            unchecked = (
                LineNote("skipped", each.line, "a claim that comes after the die") for each in submission.claims
            )
            remarks = (*submission.remarks, *unchecked)
            return submission._replace(
                moves=submission.moves[:at], waiting=(*waiting, *submission.waiting), claims=(), remarks=remarks
            )
    return submission


def foreseen(replay: Replay, submission: Submission) -> Iterator[tuple[Waiting, Step, bool]]:
    """Each order that a submission leaves waiting, judged as if its time had come; and whether it ever would.

    It may answer what the order before it led to, or be an alternative to that. Each way is tried, the nearest first.
    """
    referee, reached = replay.referee, [replay.position]
    players = replay.manifest.players_of(submission.senders)
    for condition, orders in groupby(submission.waiting, lambda order: order.condition):
        with suppress(Incoherent):  # A condition may lead where no game goes.
            ways, is_due = list(_moments(referee, reached, condition)), None
            for order in orders:
                tried = [(way, referee.judge(way, order.move, players)) for way in ways]
                way, step = next((each for each in tried if each[1].verdict != "illegal"), tried[0])
                if is_due is None:
                    # What follows from a fact cannot be foreseen.
                    is_due = (
                        not condition
                        or isinstance(condition, Stated)
                        or _awaits(replace(replay, position=way), players)
                    )
                yield order, step, is_due
                if step.verdict != "illegal":
                    reached = [reached[0], *reached[1:][-2:], step.after]
                    ways = list(_moments(referee, [step.after], None))


def _awaits(replay: Replay, players: frozenset[Term]) -> bool:
    return any(players & replay.manifest.players_of([wait.who]) for wait in replay.waits())


def _moments(referee: Referee, reached: Sequence[Position], condition: Atom | Stated | None) -> Iterator[Position]:
    for earlier in reversed(reached):
        for position in [referee.judge(earlier, roll).after for roll in awaited_rolls(referee, earlier)] or [earlier]:
            if condition is None:
                yield position
            elif not isinstance(condition, Stated):
                yield referee.judge(position, condition).after
            elif referee.manifest.facts[condition.fact[0]].kind == "derived":
                yield position
            else:
                yield position.changed([condition[:2]], referee.manifest.facts)


def due_orders(game: Game) -> Submission | None:
    """The submission that plays, or drops, the first waiting orders whose time has come."""
    held = waiting_orders(game.record)
    replay = game.replayed if held else None
    if replay is None or awaited_rolls(replay.referee, replay.position):
        return None
    for senders, own in groupby(held, lambda each: each.senders):
        orders, is_awaited = [each.order for each in own], _awaits(replay, game.manifest.players_of(senders))
        for at, order in enumerate(orders):
            if order.condition is None or is_awaited and _is_met(game.known_to(senders), order):
                return _played_or_dropped(game.known_to(senders), senders, orders[:at], orders[at:])
    return None


def _is_met(seen: Game, order: Waiting) -> bool:
    """As far as its owner may know."""
    record = seen.record
    if isinstance(order.condition, Stated):
        fact, replay = order.condition.fact, seen.replayed
        return evaluate(replay.referee, replay.position, [fact], deciding=False)[fact] == order.condition.value
    return any(
        entry.move == order.condition
        for each in record.submissions
        if each.turn == record.last_turn
        for entry in each.moves
    )


def _played_or_dropped(
    seen: Game, senders: tuple[Term, ...], kept: Sequence[Waiting], orders: Sequence[Waiting]
) -> Submission:
    """The first of the `orders` is due, and those in a row with it that have its condition."""
    write = seen.manifest.sentences.write
    group = list(takewhile(lambda order: order.condition == orders[0].condition, orders))
    allowed = {order.move: order.allowed for order in group}
    sent = Submission(seen.record.last_turn, senders=senders, file="waiting", is_in_advance=True)
    length = len(group)
    while length:
        moves = tuple(Entry(order.move) for order in group[:length])
        played = split_at_the_die(seen, sent._replace(moves=moves, waiting=(*kept, *orders[length:])))
        played, _, replay, _ = judged_with_waivers(
            seen, played, lambda result: allowed[result.term] if result.verdict == "depends" else None
        )
        refused = [at for at, result in enumerate(replay.results) if result.verdict != "legal"]
        if not refused:
            # If the next has become illegal, its owner is to stay awaited.
            return played._replace(is_partial=length < len(group), orders_stay=bool(played.waiting), remarks=())
        length = min(refused[0], length - 1)
    faults = " ".join(each.message for result in replay.results for each in result.violations)
    note = f"Waiting orders were dropped: {'; '.join(write(order.move) for order in orders)}. {faults}"
    return sent._replace(note=note, waiting=tuple(kept), orders_stay=bool(kept), is_partial=True)
