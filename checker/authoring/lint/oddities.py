"""A pack's checks on its own data, under each scenario and each ruling."""

from collections.abc import Iterator

from checker.authoring.lint.source import Source
from checker.base.terms import ANY, Term, as_atom, write
from checker.errors import Problem
from checker.judging.wording import note
from checker.solving.position import Position


def _unmatched(source: Source, name: str, other: str) -> list[Term]:
    opening = Position(source.pack.manifest.calendar.opening, {})
    goals = (("oddity", ANY), ("acknowledged", ANY))
    atoms = {atom for referee in source.referees for atom in referee.ask(opening, goals)}
    return sorted((atom[1] for atom in atoms if atom[0] == name and (other, atom[1]) not in atoms), key=write)


def unacknowledged(source: Source) -> Iterator[Problem]:
    """A chart that fails the pack's own check is a slip in copying until someone says that it is printed so."""
    for reason in _unmatched(source, "oddity", "acknowledged"):
        hint = f"Correct the data or, if the source has it so, add  acknowledged({write(reason)})."
        yield source.problem_with([("oddity", reason)], note(source.pack, as_atom(reason)), hint)


def stale(source: Source) -> Iterator[Problem]:
    """An acknowledgement that outlives its oddity would hide the same slip next time."""
    for reason in _unmatched(source, "acknowledged", "oddity"):
        message = f"{write(reason)} is acknowledged, but there is no such oddity"
        problem = source.problem_with([("acknowledged", reason)], message, "Remove it, or check the data.")
        if source.is_own(problem.file or ""):
            yield problem
