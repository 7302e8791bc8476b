"""What the server does by itself for games with seats: it rolls the dice, and mails each notice that is due, once."""

import logging
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from time import monotonic

from checker.answers.reply import Mail
from checker.club import mailing
from checker.club.mailing import Failure, MailServer
from checker.club.notices import Notice, notices
from checker.club.seats import Seat, all_seats
from checker.club.store import Store
from checker.errors import CasusError
from checker.recording.changes import Proposal
from checker.web.engine_queue import ENGINE
from checker.web.game_folder import GameFolder

_LOOK_EVERY = 3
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


class Host:
    def __init__(self, folder: GameFolder, mail: MailServer | None = None) -> None:
        self.folder, self.notifier = folder, Notifier(folder, mail) if mail else None
        self.stopped = threading.Event()
        #: By its key, each game's text when it was last looked at.
        self._seen: dict[str, str] = {}
        #: By the work that met it, each failure that has been logged and still lasts.
        self._logged: dict[object, str] = {}

    def start(self) -> None:
        """Notices have a thread of their own, since a mail server may hang."""
        for work in (self.look_at_the_games, self.send_notices):
            threading.Thread(target=self._repeat, args=(work,), daemon=True).start()

    def look_at_the_games(self) -> None:
        """Rolls the dice that a change from a terminal has left, and gives its id to a game that was seated without."""
        for key in dict.fromkeys(seat.game for seat in all_seats(*self.folder.stores)):
            with self._outliving_failure(key), ENGINE.held():
                game = self.folder.find(key)
                if game and self._seen.get(key) != game.text and game.active:
                    with game.changing():
                        if not game.current.record.id:
                            game.make_ready(game.current, game.replace_with)
                        game.change(lambda unchanged: Proposal(None, unchanged))
                    self._seen[key] = game.text

    def send_notices(self) -> None:
        if self.notifier:
            self.look_at_the_games()  # Nobody is to be told of a die that the host will roll.
            self.notifier.send_due()

    def _repeat(self, work: Callable[[], None]) -> None:
        while not self.stopped.is_set():
            with self._outliving_failure(work):
                work()
            self.stopped.wait(_LOOK_EVERY)

    @contextmanager
    def _outliving_failure(self, work: object) -> Iterator[None]:
        """Whatever fails, the thread must outlive it, and one game's fault must not hold up the others."""
        try:
            yield
            self._logged.pop(work, None)
        except Exception as error:
            if self._logged.get(work) != str(error):
                _LOG.warning("This will be tried again: %s", error, exc_info=not isinstance(error, CasusError))
            self._logged[work] = str(error)


class Notifier:
    def __init__(self, folder: GameFolder, server: MailServer) -> None:
        self.folder, self.server = folder, server
        #: What keeps every mail from going, if anything does.
        self.outage: Failure | None = None
        #: By an address that the mail server has put off; and by the mail server itself, for an outage.
        self._pauses: dict[str | MailServer, _Pause] = defaultdict(_Pause)
        #: By a seat's id, its notices and what they were worked out from.
        self._worked_out: dict[str, tuple[object, list[Notice]]] = {}

    def reaches(self, seat: Seat) -> bool:
        return bool(seat.email) and not seat.failure and self.outage is None

    def send_due(self) -> None:
        for store in self.folder.stores:
            with store.lock("mail"):
                for seat in (each for each in all_seats(store) if each.email):
                    # A seat is worked out even in an outage, so that a matter which has passed is forgotten.
                    while self._first_due(seat) and self._may_try(seat) and self._send_next(store, seat):
                        pass

    def send_test(self, address: str) -> Failure | None:
        """If it goes, whatever was given up, for that address or for all, is tried again."""
        failure = mailing.send(self.server, lambda: Mail("A test from Casus Belli", _TEST, address), lambda: None)
        self._note_outcome(address, failure)
        for store in () if failure else self.folder.stores:
            store.run("UPDATE seats SET told = '', failure = '' WHERE email = ? AND failure != ''", address)
        return failure

    def _may_try(self, seat: Seat) -> bool:
        return monotonic() >= max(self._pauses[self.server].ends, self._pauses[seat.email].ends)

    def _send_next(self, store: Store, seat: Seat) -> bool:
        """Sends the seat's first notice, if it is still due, and says whether that met no failure."""
        matters: set[str] = set()

        def written() -> Mail | None:
            due = self._first_due(seat)
            matters.update(due[0].matters if due else ())
            return due and due[1]

        def settle(failure: str = "") -> None:
            statement = "UPDATE seats SET told = told || ?, failure = ? WHERE id = ? AND email = ?"
            store.run(statement, "".join(f" {each}" for each in matters), failure, seat.id, seat.email)

        # If the store cannot be written, this fails before a mail goes that could not be noted, and would go again.
        store.set("last notice", str(monotonic()))
        failure = mailing.send(self.server, written, settle)
        self._note_outcome(seat.email, failure)
        if failure and not failure.is_the_servers:
            if not failure.is_final:
                matters.clear()
                self._pauses[seat.email].lengthen()
            settle(f"{failure.cause}. {'It was given up' if failure.is_final else 'It will be tried again'}")
        return failure is None

    def _note_outcome(self, address: str, failure: Failure | None) -> None:
        """A login or a sender that is refused is not offered again by itself, which could get the account locked."""
        if failure is None:
            self._pauses.pop(address, None)
        if failure is None or not failure.is_the_servers:
            self.outage, self._pauses[self.server] = None, _Pause()
            return
        if failure != self.outage:
            _LOG.warning("No notices are going out: %s", failure.cause)
        self.outage = failure
        self._pauses[self.server].lengthen()
        if failure.is_final:
            self._pauses[self.server].ends = inf

    def _first_due(self, known: Seat) -> tuple[Notice, Mail] | None:
        """The first notice that the seat has not had, if it is still that player's and at that address."""
        with ENGINE.held():
            game = self.folder.find(known.game)
            seated = game.seats if game else []
            seat = next((each for each in seated if (each.id, each.email) == (known.id, known.email)), None)
            if seat is None or game is None or game.is_lost:
                return None
            state = game.text, game.is_archived, game.store.run("SELECT * FROM requests"), [each.id for each in seated]
            if self._worked_out.get(seat.id, (None,))[0] != state:
                try:
                    self._worked_out[seat.id] = state, list(notices(game.take_backs, seat, game.is_archived))
                except CasusError:  # The keeper is shown a game's fault, which must not hold up the others' notices.
                    return None
        standing, told = self._worked_out[seat.id][1], set(seat.told.split())
        if told != (still := {matter for each in standing for matter in each.matters & told}):
            game.store.run("UPDATE seats SET told = ? WHERE id = ? AND told = ?", " ".join(still), seat.id, seat.told)
        due = next((each for each in standing if not each.matters <= told), None)
        return due and (due, due.as_mail(game.name, game.store.origin + seat.path, seat.email))
