"""What each seat is to be told, worked out from the game as it stands. Nothing is queued, so nothing goes stale."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import takewhile
from typing import NamedTuple

from checker.answers.reply import Mail
from checker.answers.status import headline, owed_by
from checker.base.terms import Term
from checker.club.seats import Seat
from checker.club.take_backs import TakeBacks, is_own, last_sent, what_would_go
from checker.files.record import Submission
from checker.game import Game
from checker.judging.awaiting import speaks_for
from checker.judging.results import Awaited
from checker.judging.status import status
from checker.language.draft import submission_line

_MOST_TOLD = 20
#: A game that is over and then archived has ended once.
_ENDED = frozenset({"ended"})


class Notice(NamedTuple):
    #: A key for each matter that it tells of. It is due while the seat has not been told of one of them.
    matters: frozenset[str]
    subject: str
    lines: Sequence[str]

    def as_mail(self, game: str, link: str, to: str) -> Mail:
        closing = f"Your seat is at {link}\nIf that does not let you in, open the link that you were invited with.\n"
        return Mail(f"{' '.join(game.split())}: {self.subject}", "\n".join([*self.lines, "", closing]), to)


def notices(take_backs: TakeBacks, seat: Seat, is_archived: bool) -> Iterator[Notice]:
    game = take_backs.game
    who = take_backs.seating.senders_for(game.manifest, seat.name)
    seen = game.known_to(who)
    now = status(seen.replayed)
    if is_archived and not now.over:
        yield Notice(_ENDED, "the game has been archived", ["The keeper has archived this game, so it takes no moves."])
        return
    own = [each for each in _just_struck(seen) if is_own(game.manifest, each, who)]
    loss = frozenset(f"struck-{each.place}" for each in own[-1:])
    if now.over:
        yield Notice(_ENDED, "the game is over", [headline(now), *_since_last_played(seen, who)])
    elif owed := owed_by(game.manifest, now, who):
        matters = frozenset(_matter(game, now.turn, each) for each in owed)
        yield notice_of_a_move(seen, seat, who)._replace(matters=matters | loss)
    elif loss:
        yield Notice(loss, "a turn of yours was taken back", [headline(now), *_just_taken_back(seen)])
    for each in () if is_archived else take_backs.requests:
        if seat.id in each.awaited:
            lines = [f"{each.asker.name} asks to take back a turn{f': {each.reason}' if each.reason else '.'}"]
            lines += ["", "This would go:", *what_would_go(game, each.submission, who), "", "Please agree or refuse."]
            yield Notice(frozenset({each.id}), f"{each.asker.name} asks for a take-back", lines)
        elif seat.id == each.asker.id and each.refusers:
            lines = [f"Your take-back was refused by {' and '.join(each.refusers)}, so your turn stands."]
            lines += [] if each.is_closed else ["Until play goes on, the keeper can still grant it."]
            yield Notice(frozenset({each.id}), "your take-back was refused", lines)


def notice_of_a_move(seen: Game, seat: Seat, who: tuple[Term, ...]) -> Notice:
    """`seen` holds only what the writer and the reader may both know."""
    now = status(seen.replayed)
    owed = dict.fromkeys(f"{each.message} ({each.cite})" for each in owed_by(seen.manifest, now, who))
    lines = [headline(now), *owed, *now.reminders, *_since_last_played(seen, who), *_just_taken_back(seen)]
    return Notice(frozenset(), f"it is your move, {seat.name}", lines)


def _since_last_played(seen: Game, who: tuple[Term, ...]) -> list[str]:
    """It begins with the seat's own turn if another entered that."""
    submissions, own = seen.record.submissions, last_sent(seen, who)
    first = 0 if own is None else submissions.index(own) + (0 if own.entered_by else 1)
    since = [submission_line(seen, each) for each in submissions[first:][-_MOST_TOLD:]]
    return ["", "Since you last played:", *since] if since else []


def _just_struck(seen: Game) -> list[Submission]:
    """What has been taken back since anything was last played."""
    return [*takewhile(lambda each: each.undone, reversed(seen.record.entries))][::-1]


def _just_taken_back(seen: Game) -> list[str]:
    struck = _just_struck(seen)
    lines = [submission_line(seen, each) for each in struck[-_MOST_TOLD:]]
    return ["", f"Taken back ({struck[-1].undone}):", *lines] if struck else []


def _matter(game: Game, turn: str, owed: Awaited) -> str:
    """The same demand is a new move once its player has sent something, even if that was then taken back."""
    players = game.manifest.players_of([owed.who_term])
    orders = (each for each in game.record.entries if not (each.is_partial or each.is_correction or each.is_set_off))
    count = sum(not players.isdisjoint(speaks_for(game.manifest, each)) for each in orders)
    return sha256(repr((turn, owed.who, owed.message, count)).encode()).hexdigest()[:12]
