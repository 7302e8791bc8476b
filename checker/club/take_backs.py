"""A seat's request to take back what it last sent, which the keeper or all the other seats grant."""

import json
import secrets
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from checker.base.terms import Term
from checker.club.seats import Seat, seats_of, senders_for
from checker.club.store import Store
from checker.errors import bad
from checker.files.fingerprint import fingerprint, meaning_of
from checker.files.record import THE_KEEPER, Submission
from checker.game import Game
from checker.language.draft import submission_line
from checker.packs.pack import UMPIRE

MOST_REASON = 300


class Request(NamedTuple):
    id: str
    asker: Seat
    submission: Submission
    reason: str
    #: By the id of a seat, or for the keeper: whether it agreed, and how the game then stood.
    answers: Mapping[str, tuple[bool, str]]
    #: The other seats whose agreement is lacking, and the names of those who have refused.
    lacking: list[Seat]
    refusers: list[str]

    @property
    def awaited(self) -> list[str]:
        """The ids of the seats that are to answer. After a refusal none is, as only the keeper could still grant it."""
        return [] if self.refusers else [each.id for each in self.lacking]

    @property
    def is_closed(self) -> bool:
        return THE_KEEPER in self.refusers


def last_sent(game: Game, who: tuple[Term, ...]) -> Submission | None:
    """The last submission that stands from these senders alone."""
    players_of = game.manifest.players_of
    sent = (each for each in reversed(game.record.submissions) if each.senders and not each.is_set_off)
    if UMPIRE in who:
        return next((each for each in sent if UMPIRE in each.senders), None)
    own = (each for each in sent if UMPIRE not in each.senders and players_of(each.senders) <= players_of(who))
    return next(own, None)


def what_would_go(game: Game, first: Submission, who: tuple[Term, ...]) -> list[str]:
    """The submission and those after it, as these senders may know them."""
    seen = game.known_to(who)
    return [submission_line(seen, each) for each in seen.record.submissions if (each.place or 0) >= (first.place or 0)]


def requests_in(store: Store, key: str, game: Game) -> list[Request]:
    """A request lapses when its submission goes, or its seat sends another.

    When play goes on, an agreement lapses, and a refusal becomes final.
    """
    rows = store.run("SELECT requests.* FROM requests JOIN seats ON seat = seats.id WHERE game = ?", key)
    seats, found = {each.id: each for each in seats_of(store, key)} if rows else {}, []
    for seat, request, target, reason, stored in (row for row in rows if row[0] in seats):
        submission = last_sent(game, senders_for(game.manifest, seats[seat].name, seats.values()))
        if submission is None or _target(submission) != target:
            continue
        answers, others = json.loads(stored), [each for each in seats.values() if each.id != seat]
        now = _as_it_stands(game)
        if any(not agrees and then != now for agrees, then in answers.values()):
            continue
        lacking = [each for each in others if answers.get(each.id) != [True, now]]
        refusers = [each.name for each in others if answers.get(each.id) == [False, now]]
        refusers += [THE_KEEPER] if THE_KEEPER in answers else []
        found.append(Request(request, seats[seat], submission, reason, answers, lacking, refusers))
    return found


def ask(store: Store, game: Game, seat: Seat, who: tuple[Term, ...], reason: str) -> None:
    submission, reason = last_sent(game, who), " ".join(reason.split())
    if submission is None:
        raise bad("you have sent nothing that could be taken back")
    if len(reason) > MOST_REASON:
        raise bad(f"the reason is longer than {MOST_REASON} characters", "Shorten it.")
    row = seat.id, secrets.token_hex(8), _target(submission), reason
    store.run("INSERT OR REPLACE INTO requests VALUES (?, ?, ?, ?, '{}')", *row)


def answer(store: Store, game: Game, request: Request, seat: Seat | None, agrees: bool) -> None:
    """Keeps an answer that does not yet grant the request. With no seat it is the keeper's refusal."""
    answers = {**request.answers, seat.id if seat else THE_KEEPER: (agrees, _as_it_stands(game))}
    store.run("UPDATE requests SET answers = ? WHERE id = ?", json.dumps(answers), request.id)


def withdraw(store: Store, seat: Seat) -> None:
    store.run("DELETE FROM requests WHERE seat = ?", seat.id)


def _target(submission: Submission) -> str:
    return sha256(f"{submission.place} {meaning_of(submission)}".encode()).hexdigest()[:16]


def _as_it_stands(game: Game) -> str:
    """Only what every seat may know counts, or an agreement's lapse would tell of a secret."""
    return fingerprint(game.known_to(()).record)
