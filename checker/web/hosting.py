"""What the server does by itself for games with seats: it rolls the dice, and tells players that it is their move."""

import logging
import threading
from collections.abc import Callable

from checker.club import seats
from checker.club.notices import MailServer, queue_notice, send_all
from checker.errors import CasusError
from checker.recording.changes import Change, Proposer, T, change, no_change
from checker.web.engine_queue import ENGINE
from checker.web.game_folder import GameFolder, KeptGame

_LOOK_EVERY, _LONGEST_WAIT = 3, 300
_LOG = logging.getLogger("casus")


class Host:
    def __init__(self, folder: GameFolder, mail: MailServer | None = None) -> None:
        self.folder, self.mail = folder, mail
        self._stopped, self._has_mail = threading.Event(), threading.Event()
        self._seen: dict[str, object] = {}

    def change(self, game: KeptGame, proposer: Proposer[T]) -> Change[T]:
        """Makes a change, saves it, and queues its notices. The caller must be inside `game.changing()`."""
        made = change(game.current, proposer, rolls_dice=bool(seats.seats_of(game.store, game.key)))
        game.save(made)
        try:
            self._queue_notices(game)
        except CasusError as error:  # The move stands, and the next look at the games tries again.
            _LOG.warning("%s", error)
        return made

    def _queue_notices(self, game: KeptGame) -> None:
        for seat in seats.seats_of(game.store, game.key) if self.mail else ():
            if seat.email:
                queue_notice(game.store, game.current, game.name, seat)
                self._has_mail.set()

    def look_at_the_games(self) -> None:
        """Rolls the dice and queues the notices that a crash, or a change from a terminal, has left undone."""
        everyone = [seat for store in self.folder.stores for seat in seats.seats_of(store)]
        for key in dict.fromkeys(seat.game for seat in everyone):
            with ENGINE.held():
                game = self.folder.find(key)
                state = game and (game.text, [seat._replace(told="") for seat in everyone if seat.game == key])
                if game is None or self._seen.get(key) == state or not game.active:
                    continue
                with game.changing():
                    game.save(change(game.current, no_change, rolls_dice=True))
                self._queue_notices(game)
                self._seen[key] = state

    def _send_notices(self) -> None:
        if self.mail:
            for store in self.folder.stores:
                send_all(store, self.mail)

    def start(self) -> None:
        for work, woken in ((self.look_at_the_games, self._stopped), (self._send_notices, self._has_mail)):
            threading.Thread(target=self._repeat, args=(work, woken), daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _repeat(self, work: Callable[[], None], woken: threading.Event) -> None:
        failures = 0
        while not self._stopped.is_set():
            try:
                work()
                failures = 0
            except (OSError, CasusError) as error:
                failures += 1
                if failures == 1:
                    _LOG.warning("This will be tried again: %s", error)
            woken.wait(min(_LOOK_EVERY * 1.3 ** min(failures, 20), _LONGEST_WAIT))
            if woken is self._has_mail:
                woken.clear()
