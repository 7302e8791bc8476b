"""Whose move it is, in sentences."""

from collections.abc import Sequence

from checker.errors import printable
from checker.files.record import Submission
from checker.judging.results import Awaited, Status, Violation, bracketed
from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name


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


def untold(duties: Sequence[Violation], status: Status, broken: Sequence[Violation] = ()) -> list[Violation]:
    """The duties that nobody is awaited for, and that no verdict has already named."""
    told: list[Awaited | Violation] = [*status.awaited, *broken]
    return [
        duty
        for duty in duties
        if not any(duty.message == each.message or duty.about and set(duty.about) <= set(each.about) for each in told)
    ]


def still_awaited(manifest: Manifest, submission: Submission, status: Status) -> list[str]:
    """What to tell a sender whose pass, or whose answer to a question, has not ended its part."""
    own = manifest.players_of(submission.senders)
    awaited = (each for each in status.awaited if each.who != "Umpire")
    owed = [each for each in awaited if own.intersection(manifest.members(manifest.senders.read(each.who)))]
    if submission.moves or not owed or status.turn != manifest.calendar.show(submission.turn):
        return []
    what = "answer" if submission.facts else "pass"
    return [f"After this {what}, {owed[0].who} is still awaited: {owed[0].message}"]


def status_lines(status: Status, pending: bool = True) -> list[str]:
    duties = [f"    {each.message}  {bracketed(each.cite)}" for each in untold(status.pending, status) if pending]
    return [
        headline(status),
        *(f"    {each.who}: {each.message}  {bracketed(each.cite)}" for each in errands(status)),
        *(["Before this turn can close:"] if duties else []),
        *duties,
        *status.reminders,
        *map(printable, status.taken_back),
        f"Fingerprint: {status.fingerprint}",
    ]
