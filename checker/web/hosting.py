"""What the server does by itself for games with seats: it rolls the dice, and has the notices sent."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from checker.club import seats
from checker.club.mailing import MailServer
from checker.errors import CasusError
from checker.recording.changes import Change, Proposer, T, change, no_change
from checker.web.engine_queue import ENGINE
from checker.web.game_folder import GameFolder, KeptGame
from checker.web.notifying import Notifier

_LOOK_EVERY = 3
_LOG = logging.getLogger("casus")


class Host:
    def __init__(self, folder: GameFolder, mail: MailServer | None = None) -> None:
        self.folder, self.notifier = folder, Notifier(folder, mail) if mail else None
        self._stopped = threading.Event()
        #: By its key, each game's text when it was last looked at.
        self._seen: dict[str, str] = {}

    def change(self, game: KeptGame, proposer: Proposer[T]) -> Change[T]:
        """Makes a change and saves it. The caller must be inside `game.changing()`."""
        made = change(game.current, proposer, rolls_dice=bool(seats.seats_of(game.store, game.key)))
        game.save(made)
        return made

    def look_at_the_games(self) -> None:
        """Rolls the dice that a change from a terminal has left, and gives its id to a game that was seated without."""
        failures = []
        for key in dict.fromkeys(seat.game for store in self.folder.stores for seat in seats.seats_of(store)):
            try:
                with ENGINE.held():
                    self._look_at(key)
            except CasusError as error:  # One game's fault must not hold up the others.
                failures.append(error)
        if failures:
            raise failures[0]

    def _look_at(self, key: str) -> None:
        game = self.folder.find(key)
        if game is None or self._seen.get(key) == game.text or not game.active:
            return
        with game.changing():
            if not game.current.record.id:
                seats.make_ready(game.store, key, game.current, game.replace_with)
            self.change(game, no_change)
        self._seen[key] = game.text

    def send_notices(self) -> None:
        if self.notifier:
            with suppress(CasusError):
                self.look_at_the_games()  # Nobody is to be told of a die that the host will roll.
            self.notifier.send_due()

    def start(self) -> None:
        """Notices have a thread of their own, since a mail server may hang."""
        for work in (self.look_at_the_games, self.send_notices):
            threading.Thread(target=self._repeat, args=(work,), daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _repeat(self, work: Callable[[], None]) -> None:
        last_error = ""
        while not self._stopped.is_set():
            try:
                work()
                last_error = ""
            except Exception as error:  # Whatever it is, the thread must outlive it.
                if str(error) != last_error:
                    _LOG.warning("This will be tried again: %s", error, exc_info=not isinstance(error, CasusError))
                last_error = str(error)
            self._stopped.wait(_LOOK_EVERY)
