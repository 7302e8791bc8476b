"""Shares the engine among the server's threads."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from checker.judging.referee import pausing_with

_SLICE = 0.005


class EngineQueue:
    """The engine's caches are not safe to use from two threads, so one works at a time, in the order of asking.

    Slow work that changes nothing steps aside whenever another request waits, and so holds up nobody's verdict.
    """

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._queue: deque[object] = deque()
        self._since = 0.0

    def _enter(self) -> None:
        with self._changed:
            self._queue.append(ticket := object())
            self._changed.wait_for(lambda: self._queue[0] is ticket)
        self._since = time.monotonic()

    def _leave(self) -> None:
        with self._changed:
            self._queue.popleft()
            self._changed.notify_all()

    def _step_aside(self) -> None:
        if len(self._queue) > 1 and time.monotonic() - self._since > _SLICE:
            self._leave()
            self._enter()

    @contextmanager
    def held(self, may_pause: bool = False) -> Iterator[None]:
        self._enter()
        try:
            with pausing_with(self._step_aside if may_pause else None):
                yield
        finally:
            self._leave()


ENGINE = EngineQueue()
