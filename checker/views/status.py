"""Whose move it is, in sentences."""

from __future__ import annotations

from checker.judging.results import Awaited, Status, bracketed
from checker.views.lines import turn_name


def headline(status: Status) -> str:
    if status.over:
        return f"The game is over. {status.over}"
    names = [f"the {who}" if who == "Umpire" else who for who in status.waiting_for]
    return (
        f"{turn_name(status.turn).capitalize()}: waiting for "
        f"{' and '.join(filter(None, [', '.join(names[:-1]), names[-1]]))}."
    )


def errands(status: Status) -> list[Awaited]:
    """What is awaited, with those who owe the same thing on one line."""
    who: dict[tuple[str, str], list[str]] = {}
    for each in status.awaited:
        who.setdefault((each.message, each.cite), []).append(each.who)
    return [Awaited(", ".join(names), *what) for what, names in who.items()]


def status_lines(status: Status, pending: bool = True) -> list[str]:
    told = {each.message for each in status.awaited}
    duties = [
        f"    {each.message}  {bracketed(each.cite)}" for each in status.pending if pending and each.message not in told
    ]
    return [
        headline(status),
        *(f"    {each.who}: {each.message}  {bracketed(each.cite)}" for each in errands(status)),
        *["Before this turn can close:"] * bool(duties),
        *duties,
        *status.reminders,
        f"Fingerprint: {status.fingerprint}",
    ]
