"""What a submission sets off: waiting orders are played when they are due, and dice stand or fall with their moves.

The submission that plays a waiting order carries on its sender's other waiting orders.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, takewhile

from checker.base.terms import Atom, Term
from checker.errors import Incoherent
from checker.files.fingerprint import meaning_of
from checker.files.record import FOLLOWED, Entry, LineNote, Stated, Submission, Waiting, last_order, waiting_orders
from checker.game import Game
from checker.judging.awaiting import after_the_die, awaited_rolls
from checker.judging.figures import evaluate
from checker.judging.referee import Referee, Step
from checker.judging.replay import Replay
from checker.judging.results import Result
from checker.judging.status import after_moves
from checker.packs.pack import UMPIRE
from checker.recording.waivers import judged_with_waivers
from checker.solving.position import Position


def played_on(game: Game, entries: Sequence[Submission], first: int) -> Game:
    """The game with these entries, as if those from the `first` on had been sent in that order."""
    done, coming = list(entries[:first]), deque(entries[first:])
    game, due = game.holding(done), None
    while coming or due:
        if due and not any(_is_same(due, each) for each in _next_in_line(coming)):
            entry = due
        else:
            entry = _standing_or_struck(game, coming.popleft(), due)
        done.append(entry)
        game = game.holding(done)
        due = (due if entry.undone else _due_orders(game)) or _die_again(game)
    return game


def with_dice_rolled(game: Game) -> Game:
    while faces := _awaited_faces(game):
        entries = game.record.entries
        rolled = played_on(game, [*entries, thrown(game, game.record.last_turn, faces)], len(entries))
        if new_faults(game, rolled):
            break
        game = rolled
    return game


def thrown(game: Game, turn: int, faces: Sequence[Atom]) -> Submission:
    """A die as the Umpire's submission. One that was taken back comes up the same again."""
    from secrets import choice

    rolled_for = _die_called_by(game) if faces[0][0] in game.pack.awaited_dice else None
    struck = (move for move, called_by in _struck_rolls(game, turn) if called_by == rolled_for)
    face = next((move for move in struck if move in faces), None)
    note = "Rolled by casus; the same as the roll that was taken back." if face else "Rolled by casus."
    moves = (Entry(face or choice(faces)),)
    return Submission(turn, moves, senders=(UMPIRE,), note=note, file="roll", rolled_for=rolled_for)


def new_faults(before: Game, after: Game) -> list[Result]:
    """The results that are not legal, and that the record did not have before."""

    def fault(result: Result) -> object:
        return result.turn, result.move, result.fact, result.verdict, tuple(each.rule for each in result.violations)

    old, new = ([each for each in game.replayed.results if each.verdict != "legal"] for game in (before, after))
    fresh = Counter(map(fault, new)) - Counter(map(fault, old))
    return [each for each in new if fault(each) in fresh]


def split_at_the_die(game: Game, submission: Submission) -> Submission:
    """The submission with the moves after one that calls for a die made to wait, unless it holds the roll."""
    if len(submission.moves) < 2 or not submission.senders or not game.pack.awaited_dice:
        return submission
    replay = game.before(submission).ahead_to(submission.turn)
    for at, entry in enumerate(submission.moves[:-1], 1):
        was_awaited, replay = awaited_rolls(replay.referee, replay.position), after_moves(replay, entry.move)
        rest = submission.moves[at:]
        calls_for_die = not was_awaited and awaited_rolls(replay.referee, replay.position)
        if calls_for_die and not any(game.manifest.is_roll(each.move) for each in rest):
            waiting = (*(Waiting(None, each.move, each.line) for each in rest), *submission.waiting)
            skipped = (LineNote("skipped", each.line, "a claim that comes after the die") for each in submission.claims)
            remarks = (*submission.remarks, *skipped)
            return submission._replace(moves=submission.moves[:at], waiting=waiting, claims=(), remarks=remarks)
    return submission


def foreseen(replay: Replay, submission: Submission) -> Iterator[tuple[Waiting, Step, bool]]:
    """Each order that a submission leaves waiting, judged as if its time had come; and whether it ever would.

    It may answer what the order before it led to, or be an alternative to that. Each way is tried, the nearest first.
    """
    referee, reached = replay.referee, [replay.position]
    players = replay.manifest.players_of(submission.senders)
    for condition, orders in groupby(submission.waiting, lambda order: order.condition):
        with suppress(Incoherent):  # A condition may lead where no game goes.
            ways, is_due = list(_possible_positions(referee, reached, condition)), None
            for order in orders:
                tried = [(way, referee.judge(way, order.move, submission.senders)) for way in ways]
                way, step = next((each for each in tried if each[1].verdict != "illegal"), tried[0])
                if is_due is None:
                    # What follows from a fact cannot be foreseen.
                    follows_a_move = condition and not isinstance(condition, Stated)
                    is_due = not follows_a_move or _is_awaited(replay._replace(position=way), players)
                yield order, step, is_due
                if step.verdict != "illegal":
                    reached = [reached[0], *reached[1:][-2:], step.after]
                    ways = after_the_die(referee, step.after)


def _die_again(game: Game) -> Submission | None:
    """The die that a move had before a correction put the move elsewhere, if it is awaited again."""
    struck = [each for _, each in game.record.struck if each.undone == FOLLOWED and each.turn == game.record.last_turn]
    called_by = _die_called_by(game) if struck and not game.record.submissions[-1].is_die else None
    found = next((each for each in struck if each.is_die and each.rolled_for == called_by), None)
    if found and _is_a_die_for_the_umpire(game, found):
        found = found._replace(senders=(UMPIRE,))
    return found and found._replace(undone=None, place=None, arrived=None)


def _is_a_die_for_the_umpire(game: Game, entry: Submission) -> bool:
    """Whether a player's die was struck out before the table became strict, so that only the Umpire can restore it."""
    return bool(entry.is_die and entry.undone and game.record.strict and game.manifest.players_of(entry.senders))


def _next_in_line(coming: Sequence[Submission]) -> Iterator[Submission]:
    """The entries that could stand next: any that were only set off, and then the first that was sent."""
    for each in coming:
        if each.undone in (None, FOLLOWED):
            yield each
        if not each.undone and not each.is_set_off:
            return


def _standing_or_struck(game: Game, entry: Submission, due: Submission | None) -> Submission:
    """The entry, struck out if it was set off by something that no longer calls for it."""
    if not entry.is_set_off or entry.undone not in (None, FOLLOWED) or _is_a_die_for_the_umpire(game, entry):
        return entry
    follows = due and _is_same(due, entry) if entry.is_in_advance else entry.rolled_for == _die_called_by(game)
    return entry._replace(undone=None if follows else FOLLOWED)


def _is_same(one: Submission, other: Submission) -> bool:
    return meaning_of(one) == meaning_of(other) and one.gist() == other.gist()


def _die_called_by(game: Game) -> Atom | None:
    """The move for which a die is awaited, if one is."""
    return last_order(game.pack, game.record.submissions) if _awaited_faces(game) else None


def _awaited_faces(game: Game) -> list[Atom]:
    last = game.replays()[-1]
    return awaited_rolls(last.referee, last.position) if game.pack.awaited_dice else []


def _struck_rolls(game: Game, turn: int) -> Iterator[tuple[Atom, Atom | None]]:
    """The turn's rolls that are struck out, each with the move that called for it if it was awaited."""
    for submission in (each for _, each in game.record.struck if each.turn == turn):
        called_by = submission.rolled_for
        for move in (entry.move for entry in submission.moves):
            if game.manifest.is_roll(move):
                yield move, called_by if move[0] in game.pack.awaited_dice else None
            else:
                called_by = move


def _is_awaited(replay: Replay, players: frozenset[Term]) -> bool:
    return any(players & replay.manifest.players_of([wait.who]) for wait in replay.waits())


def _possible_positions(
    referee: Referee, reached: Sequence[Position], condition: Atom | Stated | None
) -> Iterator[Position]:
    for earlier in reversed(reached):
        for position in after_the_die(referee, earlier):
            if not isinstance(condition, Stated):
                yield referee.judge(position, condition).after if condition else position
            elif referee.manifest.facts[condition.fact[0]].kind == "derived":
                yield position
            else:
                yield position.changed([(condition.fact, condition.value)], referee.manifest.facts)


def _due_orders(game: Game) -> Submission | None:
    """The submission that plays, or drops, the first waiting orders whose time has come."""
    held = waiting_orders(game.record)
    if not held or _awaited_faces(game):
        return None
    for senders, own in groupby(held, lambda pair: pair[0].senders):
        orders, is_awaited = [order for _, order in own], _is_awaited(game.replayed, game.manifest.players_of(senders))
        for at, order in enumerate(orders):
            if order.condition is None or is_awaited and _is_met(game.known_to(senders), order):
                return _played_or_dropped(game.known_to(senders), senders, orders[:at], orders[at:])
    return None


def _is_met(seen: Game, order: Waiting) -> bool:
    """Whether an order's condition holds in its owner's view."""
    record = seen.record
    if isinstance(order.condition, Stated):
        fact, replay = order.condition.fact, seen.replayed
        return evaluate(replay.referee, replay.position, [fact], deciding=False)[fact] == order.condition.value
    this_turn = (each for each in record.submissions if each.turn == record.last_turn)
    return any(entry.move == order.condition for each in this_turn for entry in each.moves)


def _played_or_dropped(
    seen: Game, senders: tuple[Term, ...], kept: Sequence[Waiting], orders: Sequence[Waiting]
) -> Submission:
    """The submission that plays the first of the `orders`, and the next ones that have its condition."""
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
