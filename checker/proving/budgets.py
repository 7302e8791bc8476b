"""How much work a search or a proof may do. It is counted in steps, so that a busy machine gives the same answer."""

from __future__ import annotations

import time


class Spent(Exception):
    """The budget has run out."""


class Budget:
    def __init__(self, steps: float, seconds: float, whole: Budget | None = None) -> None:
        self.steps, self.deadline, self.whole = steps, time.monotonic() + seconds, whole

    @property
    def seconds(self) -> float:
        return self.deadline - time.monotonic()

    def share(self, fraction: float) -> Budget:
        """Part of what is left. What it spends is spent of this budget too."""
        return Budget(self.steps * fraction, self.seconds * (fraction if self.steps == float("inf") else 1), self)

    def spend(self, steps: float = 1) -> None:
        if steps > self.steps or self.seconds <= 0:
            raise Spent
        self.steps -= steps
        if self.whole:
            self.whole.spend(min(steps, self.whole.steps))


def by_the_clock(seconds: float) -> Budget:
    return Budget(float("inf"), seconds)
