"""Mails each seat the notices that are due, once, and keeps what went wrong for the keeper to see."""

import logging
from collections import defaultdict
from dataclasses import dataclass
from math import inf
from time import monotonic

from checker.answers.reply import Mail
from checker.club import mailing, seats
from checker.club.mailing import Failure, MailServer
from checker.club.notices import Notice, notices
from checker.club.seats import Seat
from checker.club.store import Store
from checker.club.take_backs import requests_in
from checker.errors import CasusError
from checker.web.engine_queue import ENGINE
from checker.web.game_folder import GameFolder, KeptGame

_FIRST_WAIT, _LONGEST_WAIT = 2.0, 300.0
_TEST = "This is a test from your club's Casus Belli server. Notices of your moves can reach this address.\n"
_LOG = logging.getLogger("casus")


@dataclass
class _Pause:
    """The wait before the next try, which grows with each failure."""

    seconds: float = 0
    ends: float = 0

    def lengthen(self) -> None:
        self.seconds = min(max(self.seconds * 1.5, _FIRST_WAIT), _LONGEST_WAIT)
        self.ends = monotonic() + self.seconds


class Notifier:
    def __init__(self, folder: GameFolder, server: MailServer) -> None:
        self.folder, self.server = folder, server
        #: What keeps every mail from going, if anything does.
        self.outage: Failure | None = None
        self._pause = _Pause()
        #: By an address that the mail server has put off.
        self._pauses: dict[str, _Pause] = defaultdict(_Pause)
        #: By a seat's id, its notices and what they were worked out from.
        self._worked_out: dict[str, tuple[object, list[Notice]]] = {}

    def reaches(self, seat: Seat) -> bool:
        return bool(seat.email) and not seat.failure and self.outage is None

    def send_due(self) -> None:
        for store in self.folder.stores:
            with store.lock("mail"):
                for seat in (each for each in seats.seats_of(store) if each.email):
                    # A seat is worked out even in an outage, so that a matter which has passed is forgotten.
                    while self._first_due(store, seat) and self._may_try(seat) and self._send_next(store, seat):
                        pass

    def send_test(self, address: str) -> Failure | None:
        """If it goes, whatever was given up, for that address or for all, is tried again."""
        test = Mail("A test from Casus Belli", _TEST, address)
        failure = mailing.send(self.server, lambda: test, lambda: None)
        self._note_outage(failure)
        if failure is None:
            self._pauses.pop(address, None)
            for store in self.folder.stores:
                store.run("UPDATE seats SET told = '', failure = '' WHERE email = ? AND failure != ''", address)
        return failure

    def _may_try(self, seat: Seat) -> bool:
        return monotonic() >= max(self._pause.ends, self._pauses[seat.email].ends)

    def _send_next(self, store: Store, seat: Seat) -> bool:
        """Sends the seat's first notice, if it is still due, and says whether that met no failure."""
        matters: set[str] = set()

        def written() -> Mail | None:
            due = self._first_due(store, seat)
            matters.update(due[0].matters if due else ())
            return due and due[1]

        def settle(failure: str = "") -> None:
            statement = "UPDATE seats SET told = told || ?, failure = ? WHERE id = ? AND email = ?"
            store.run(statement, "".join(f" {each}" for each in matters), failure, seat.id, seat.email)

        # If the store cannot be written, this fails before a mail goes that could not be noted, and would go again.
        store.set("last notice", str(monotonic()))
        failure = mailing.send(self.server, written, settle)
        self._note_outage(failure)
        if failure is None:
            self._pauses.pop(seat.email, None)
        elif not failure.is_the_servers:
            if not failure.is_final:
                matters.clear()
                self._pauses[seat.email].lengthen()
            settle(f"{failure.cause}. {'It was given up' if failure.is_final else 'It will be tried again'}")
        return failure is None

    def _note_outage(self, failure: Failure | None) -> None:
        """A login or a sender that is refused is not offered again by itself, which could get the account locked."""
        if failure is None or not failure.is_the_servers:
            self.outage, self._pause = None, _Pause()
            return
        if failure != self.outage:
            _LOG.warning("No notices are going out: %s", failure.cause)
        self.outage = failure
        self._pause.lengthen()
        if failure.is_final:
            self._pause.ends = inf

    def _first_due(self, store: Store, known: Seat) -> tuple[Notice, Mail] | None:
        """The first notice that the seat has not had, if it is still that player's and at that address."""
        with ENGINE.held():
            seated, game = seats.seats_of(store, known.game), self.folder.find(known.game)
            seat = next((each for each in seated if (each.id, each.email) == (known.id, known.email)), None)
            if seat is None or game is None or game.is_lost:
                return None
            requests = store.run("SELECT * FROM requests")
            state = game.text, game.is_archived, requests, [each.id for each in seated]
            if self._worked_out.get(seat.id, (None,))[0] != state:
                try:
                    self._worked_out[seat.id] = state, _notices_for(game, seat, seated)
                except CasusError:  # The keeper is shown a game's fault, which must not hold up the others' notices.
                    return None
        standing, told = self._worked_out[seat.id][1], set(seat.told.split())
        if told != (still := {matter for each in standing for matter in each.matters & told}):
            store.run("UPDATE seats SET told = ? WHERE id = ? AND told = ?", " ".join(still), seat.id, seat.told)
        due = next((each for each in standing if not each.matters <= told), None)
        return due and (due, due.as_mail(game.name, seats.origin(store) + seat.path, seat.email))


def _notices_for(game: KeptGame, seat: Seat, seated: list[Seat]) -> list[Notice]:
    who = seats.senders_for(game.current.manifest, seat.name, seated)
    return list(notices(game.current, seat, who, requests_in(game.store, game.key, game.current), game.is_archived))
