"""A seat's request to take back what it last sent, which the keeper or all the other seats grant."""

import json
import secrets
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from checker.base.terms import Term
from checker.club.seats import Seat, Seating
from checker.errors import bad
from checker.files.fingerprint import fingerprint, meaning_of
from checker.files.record import THE_KEEPER, Submission
from checker.game import Game
from checker.language.draft import submission_line
from checker.packs.pack import UMPIRE, Manifest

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
    #: Whether a refusal is final, so that only the asker is still shown it.
    is_closed: bool

    @property
    def awaited(self) -> list[str]:
        """The ids of the seats that are to answer. After a refusal none is, as only the keeper could still grant it."""
        return [] if self.refusers else [each.id for each in self.lacking]


def is_own(manifest: Manifest, submission: Submission, who: tuple[Term, ...]) -> bool:
    """Whether it was sent by these senders alone."""
    senders = submission.senders
    if not senders or submission.is_set_off or (UMPIRE in who) != (UMPIRE in senders):
        return False
    return manifest.players_of(senders) <= manifest.players_of(who)


def last_sent(game: Game, who: tuple[Term, ...]) -> Submission | None:
    return next((each for each in reversed(game.record.submissions) if is_own(game.manifest, each, who)), None)


def what_would_go(game: Game, first: Submission, who: tuple[Term, ...]) -> list[str]:
    """The submission and those after it, as these senders may know them.

    With no senders it is for the keeper, who is told of each but may also be a player, so is shown no secret move.
    """
    seen, standing = game.known_to(who), game.record.submissions
    shown, may_hide = {each.place: each for each in seen.record.submissions}, seen.record.seen_by is not None
    lines = [
        submission_line(seen, shown.get(each.place, Submission(each.turn, senders=each.senders)))
        for each in standing[standing.index(first) :]
        if each.place in shown or each == first or may_hide and not who
    ]
    return lines + (["Any later move that is secret from you"] if may_hide and who else [])


class TakeBacks:
    """The requests in one game, as it stands."""

    def __init__(self, seating: Seating, game: Game) -> None:
        self.seating, self.store, self.game = seating, seating.store, game

    @property
    def requests(self) -> list[Request]:
        """A request is dropped when its submission goes, or its seat sends another.

        When play goes on, an agreement lapses, and a refusal becomes final.
        """
        seats, found = {each.id: each for each in self.seating.seats}, []
        names = {THE_KEEPER: THE_KEEPER} | {each.id: each.name for each in seats.values()}
        rows = self.store.run("SELECT requests.* FROM requests JOIN seats ON seat = seats.id ORDER BY name")
        for seat, request, target, reason, stored in (row for row in rows if row[0] in seats):
            submission = self.last_sent_from(seats[seat])
            if submission is None or self._target(submission) != target:
                self.store.run("DELETE FROM requests WHERE id = ?", request)
                continue
            answers, now = json.loads(stored), self._as_it_stands()
            lacking = [each for each in seats.values() if each.id != seat and answers.get(each.id) != [True, now]]
            refusals = {names[who]: then for who, (agrees, then) in answers.items() if not agrees and who in names}
            is_closed = THE_KEEPER in refusals or any(then != now for then in refusals.values())
            found.append(Request(request, seats[seat], submission, reason, answers, lacking, [*refusals], is_closed))
        return found

    def last_sent_from(self, seat: Seat) -> Submission | None:
        return last_sent(self.game, self.seating.senders_for(self.game.manifest, seat.name))

    def ask(self, seat: Seat, reason: str) -> None:
        submission, reason = self.last_sent_from(seat), " ".join(reason.split())
        if submission is None:
            raise bad("you have sent nothing that could be taken back")
        if len(reason) > MOST_REASON:
            raise bad(f"the reason is longer than {MOST_REASON} characters", "Shorten it.")
        row = seat.id, secrets.token_hex(8), self._target(submission), reason
        self.store.run("INSERT OR REPLACE INTO requests VALUES (?, ?, ?, ?, '{}')", *row)

    def answer(self, request: Request, seat: Seat | None, agrees: bool) -> None:
        """Keeps an answer that does not yet grant the request. With no seat it is the keeper's refusal."""
        answers = {**request.answers, seat.id if seat else THE_KEEPER: (agrees, self._as_it_stands())}
        self.store.run("UPDATE requests SET answers = ? WHERE id = ?", json.dumps(answers), request.id)

    def withdraw(self, request: Request) -> None:
        self.store.run("DELETE FROM requests WHERE id = ?", request.id)

    def _target(self, submission: Submission) -> str:
        """It holds no place in the file, which a correction of an earlier submission would change."""
        meaning, standing = meaning_of(submission), self.game.record.submissions
        alike = sum(meaning_of(each) == meaning for each in standing if each.turn == submission.turn)
        return sha256(f"{alike} {meaning}".encode()).hexdigest()[:16]

    def _as_it_stands(self) -> str:
        """Only what every seat may know counts, or an agreement's lapse would tell of a secret."""
        return fingerprint(self.game.known_to(()).record)
