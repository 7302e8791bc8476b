"""The outline of a status: whose move it is, and what they are to do."""

from collections.abc import Sequence

from checker.answers.outline import Line, Outline
from checker.answers.verdicts import pending_lines
from checker.base.terms import Term
from checker.files.record import Submission
from checker.judging.results import Awaited, Status, Violation
from checker.packs.grammar import capitalized
from checker.packs.pack import UMPIRE, Manifest
from checker.packs.vocabulary import turn_name


def status_outline(status: Status, with_duties: bool = True, with_reminders: bool = True) -> Outline:
    who: dict[tuple[str, str], list[str]] = {}
    for each in status.awaited:
        who.setdefault((each.message, each.cite), []).append(each.who)
    lines = [Line(f"{', '.join(names)}: {message}", cite) for (message, cite), names in who.items()]
    lines += map(Line, (*status.reminders, *status.taken_back) if with_reminders else ())
    lines += pending_lines(untold(status.pending, status)) if with_duties else []
    return [Line(headline(status), children=lines, style="title"), Line(f"Fingerprint: {status.fingerprint}")]


def headline(status: Status) -> str:
    if status.over:
        return f"The game is over. {status.over}"
    *others, last = dict.fromkeys(f"the {each.who}" if each.who_term == UMPIRE else each.who for each in status.awaited)
    names = f"{', '.join(others)} and {last}" if others else last
    return f"{capitalized(turn_name(status.turn))}: waiting for {names}."


def untold(duties: Sequence[Violation], status: Status, broken: Sequence[Violation] = ()) -> list[Violation]:
    """The duties that nobody is awaited for, and that no verdict has already named."""
    told: list[Awaited | Violation] = [*status.awaited, *broken]
    return [
        duty
        for duty in duties
        if not any(duty.message == each.message or duty.about and set(duty.about) <= set(each.about) for each in told)
    ]


def owed_by(manifest: Manifest, status: Status, seat: Sequence[Term]) -> list[Awaited]:
    """What a player, a side or the Umpire is awaited for."""
    own = {*seat, *manifest.players_of(seat)}
    return [each for each in status.awaited if own.intersection(manifest.members(each.who_term))]


def still_awaited(manifest: Manifest, submission: Submission, status: Status) -> Outline:
    """Tells a sender whose pass, or whose answer to a question, has not ended its part."""
    owed = [each for each in owed_by(manifest, status, submission.senders) if each.who_term != UMPIRE]
    if submission.moves or not owed or status.turn_number != submission.turn:
        return []
    what = "answer" if submission.facts else "pass"
    return [Line(f"After this {what}, {owed[0].who} is still awaited: {owed[0].message}")]
