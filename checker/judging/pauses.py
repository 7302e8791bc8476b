"""The moments between two questions to the solver, at which a server may let other work go first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_PAUSE: ContextVar[Callable[[], None] | None] = ContextVar("pause", default=None)


def pause() -> None:
    if step_aside := _PAUSE.get():
        step_aside()


@contextmanager
def allowed(step_aside: Callable[[], None] | None) -> Iterator[None]:
    token = _PAUSE.set(step_aside)
    try:
        yield
    finally:
        _PAUSE.reset(token)
