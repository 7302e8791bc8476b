"""Whatever a query is about comes to rows of names and values. Its operation makes one answer of them."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from checker.errors import bad
from checker.files.facts import value_text
from checker.questions.query import Operation


class Row(NamedTuple):
    #: Its keys. Those in which the rows differ are its name.
    keys: tuple[str, ...]
    value: Any
    said: str
    cite: str
    #: What lies behind it, in sentences; and the turn in which it came about.
    grounds: tuple[str, ...] = ()
    when: str = ""
    #: What the value counts, and whether it is a change.
    unit: str = ""
    is_change: bool = False
    #: Whether the question named it.
    is_named: bool = True
    #: Whether it says that a move leaves a figure as it was.
    is_unchanged: bool = False
    #: For a change to a number, its fact's path and how it runs.
    fact: str = ""
    trend: str = ""

    def amount(self, value: int) -> str:
        return f"{value:{'+' if self.is_change and value else ''}} {self.unit}".strip()


class Conclusion(NamedTuple):
    #: The Yes, No, number or name.
    lead: str
    cite: str
    sentences: Sequence[str]


def concluded(operation: Operation, rows: Sequence[Row]) -> Conclusion:
    if operation in ("sum", "difference", "most", "least"):
        if not all(type(row.value) is int for row in rows):
            raise bad("these are not all known numbers, so they cannot be added or compared", "Ask about each.")
        return _summed(rows) if operation == "sum" else _compared(operation, rows)
    if operation == "none":
        lacking = [row for row in rows if not row.value]
        return _told(_names(lacking, rows) or "None", lacking)
    if operation == "when":
        return _timed(rows)
    held = [row for row in rows if row.value]
    return _told(_lead(operation, held, rows), held or rows[:4])


def _lead(operation: Operation, held: Sequence[Row], rows: Sequence[Row]) -> str:
    if operation == "yes/no":
        if any(isinstance(row.value, dict) or row.value == "unknown" for row in rows):
            return "Not known"
        return "Yes" if held else "No"
    if operation == "count":
        return f"{len(held)}: {_names(held, rows)}" if held else "None"
    if len(rows) == 1:
        return _value(rows[0])
    if operation == "which" or not all(row.is_named for row in rows):
        return _names(held, rows) or "None"
    return ", ".join(f"{_names([row], rows)} {_value(row)}" for row in rows)


def _timed(rows: Sequence[Row]) -> Conclusion:
    if timed := [row for row in rows if row.when]:
        return _told(timed[0].when, timed)
    if any(type(row.value) is int for row in rows):
        raise bad("that figure has no date to give", "Ask what a move gives, or for the figure in a named turn.")
    return _told("Not yet", rows[:4])


def _value(row: Row) -> str:
    if row.value == 0 and row.is_unchanged:
        return "No change"
    if row.is_change and isinstance(row.value, bool):
        return "It is gained" if row.value else "It is lost"
    return row.amount(row.value) if type(row.value) is int else value_text(row.value).capitalize()


def _names(some: Sequence[Row], rows: Sequence[Row]) -> str:
    varying = [at for at in range(len(rows[0].keys)) if len({row.keys[at : at + 1] for row in rows}) > 1]
    names = (" ".join(row.keys[at] for at in varying) or " ".join(row.keys) for row in some)
    return ", ".join(dict.fromkeys(names))


def _told(lead: str, rows: Sequence[Row], first: Sequence[str] = ()) -> Conclusion:
    said = [row.said for row in rows]
    if any(row.is_change for row in rows) and len({row.keys[:-1] for row in rows}) > 1:
        said = [f"{_names([row], rows)}: {row.said}" for row in rows]
    grounds = [each for row in rows for each in row.grounds]
    return Conclusion(
        lead, rows[0].cite if rows else "", [*first, *(said if len(said) < 5 else [listed(said)]), *grounds]
    )


def _summed(rows: Sequence[Row]) -> Conclusion:
    total = rows[0].amount(sum(row.value for row in rows))
    return _told(f"{total} in all", [row for row in rows if row.value] or rows[:1])


def _compared(operation: Operation, rows: Sequence[Row]) -> Conclusion:
    """A row that was named alone is compared with the best."""
    named = [row for row in rows if row.is_named]
    ranked = sorted(named if len(named) > 1 else rows, key=lambda row: row.value, reverse=operation != "least")
    if len(ranked) < 2:
        raise bad("there is only one thing here, and nothing to compare it with", "Name both.")
    best = [row for row in ranked if row.value == ranked[0].value]
    other = named[0] if len(named) == 1 and named[0] not in best else ranked[min(len(best), len(ranked) - 1)]
    if len(best) == len(ranked):
        return _told(f"No difference: the same, {_value(best[0])} each", best)
    gap = f"{abs(best[0].value - other.value)} {best[0].unit}".strip()
    first, second = _names(best, rows), _names([other], rows)
    stands = f"{first} is {gap} {'behind' if operation == 'least' else 'ahead of'} {second}"
    lead = f"{gap} more for {first}" if operation == "difference" else first
    return _told(lead, [*best, other], [f"{stands}: {best[0].value} against {other.value}"])


def listed(sentences: Sequence[str]) -> str:
    """Like sentences as one, with the words that they all begin with said once."""
    split = [each.split() for each in sentences]
    shared = len(list(takewhile(lambda alike: len(set(alike)) == 1, zip(*split, strict=False))))
    shared = min(shared, min(map(len, split)) - 1)
    return " ".join([*split[0][:shared], "; ".join(" ".join(each[shared:]) for each in split)])
