"""Orders that wait: for a rival's move, for a fact, or for a die.

A player's waiting orders are those of its latest submission in the turn. When one is played, the submission that
plays it carries the others on.
"""

from collections.abc import Iterator
from itertools import takewhile

from checker.files.record import DROPPED, Entry, Note, Stated, Submission, Waiting
from checker.judging.answers import after
from checker.judging.awaiting import awaited_rolls
from checker.judging.figures import evaluate
from checker.judging.game_so_far import GameSoFar
from checker.judging.secrecy import view
from checker.packs.pack import UMPIRE
from checker.recording.rewriting import with_submission


def split_at_the_die(so_far: GameSoFar, submission: Submission) -> Submission:
    """With whatever follows a move that awaits a die made to wait for it, unless the roll is next."""
    kinds = so_far.manifest.sentences.kinds
    if len(submission.moves) < 2 or not submission.senders or submission.turn < so_far.record.last_turn:
        return submission
    if not any(each.name == "awaits" for each in so_far.pack.statements):
        return submission
    replay = so_far.before(submission).fork()
    replay.go_to(submission.turn)
    for at, entry in enumerate(submission.moves[:-1], 1):
        was_awaited, replay = awaited_rolls(replay.referee, replay.position), after(replay, entry.move)
        rest = submission.moves[at:]
        if (
            not was_awaited
            and awaited_rolls(replay.referee, replay.position)
            and not any(kinds[each.move[0]].is_roll for each in rest)
        ):
            waiting = tuple(Waiting(None, each.move, each.line) for each in rest)
            unchecked = (Note("skipped", each.line, "a claim that comes after the die") for each in submission.claims)
            remarks = (*submission.remarks, *unchecked)
            return submission._replace(
                moves=submission.moves[:at], waiting=(*waiting, *submission.waiting), claims=(), remarks=remarks
            )
    return submission


def followed_up(so_far: GameSoFar) -> GameSoFar:
    """With every waiting order played, or dropped, whose time has come."""
    while due := next(_due(so_far), None):
        so_far = with_submission(so_far, _played_or_dropped(so_far, *due))
    return so_far


def holders(so_far: GameSoFar) -> list[Submission]:
    """The submissions whose orders still wait."""
    manifest, record = so_far.manifest, so_far.record
    latest: list[Submission] = []
    for each in (each for each in record.submissions if each.turn == record.last_turn):
        players = manifest.players_of(each.senders)
        latest = [other for other in latest if players.isdisjoint(manifest.players_of(other.senders))]
        latest += [each] if each.waiting else []
    return latest


def _due(so_far: GameSoFar) -> Iterator[tuple[Submission, int]]:
    found = holders(so_far)
    replay = so_far.replayed() if found else None
    if replay is None or awaited_rolls(replay.referee, replay.position):
        return
    awaited = so_far.manifest.players_of([wait.who for wait in replay.waits() if wait.who != UMPIRE])
    for holder in found:
        is_awaited = not awaited.isdisjoint(so_far.manifest.players_of(holder.senders))
        for at, order in enumerate(holder.waiting):
            if order.condition is None or is_awaited and _is_met(view(so_far, holder.senders), order):
                yield holder, at


def _is_met(seen: GameSoFar, order: Waiting) -> bool:
    """As far as its owner may know."""
    record, replay = seen.record, seen.replayed()
    if isinstance(order.condition, Stated):
        fact = order.condition.fact
        return evaluate(replay.referee, replay.position, [fact], deciding=False)[fact] == order.condition.value
    return any(
        entry.move == order.condition
        for each in record.submissions
        if each.turn == record.last_turn
        for entry in each.moves
    )


def _played_or_dropped(so_far: GameSoFar, holder: Submission, at: int) -> Submission:
    """Orders in a row that have one condition go together."""
    before, first = holder.waiting[:at], holder.waiting[at]
    group = list(takewhile(lambda order: order.waits_as(first), holder.waiting[at:]))
    sent = Submission(holder.turn, senders=holder.senders, file="waiting")
    for length in range(len(group), 0, -1):
        moves, rest = tuple(Entry(order.move) for order in group[:length]), holder.waiting[at + length :]
        played = split_at_the_die(so_far, sent._replace(moves=moves, waiting=(*before, *rest)))
        report = so_far.judge(played)[0]
        if report.verdict == "legal" and length == len(group):
            return played
        if report.verdict == "legal":
            # The next has become illegal, and its owner is to stay awaited.
            return played._replace(is_partial=True)
    faults = " ".join(each.message for result in report.results for each in result.violations)
    dropped = "; ".join(so_far.manifest.sentences.write(order.move) for order in holder.waiting[at:])
    return sent._replace(note=f"{DROPPED}{dropped}. {faults}", waiting=before, is_partial=True)
