"""The outlines of whose move it is, what they are to do, and the moves that are open."""

from collections import Counter
from collections.abc import Sequence

from checker.answers.outline import Line, Link, Outline, grouped, violation_lines
from checker.answers.verdicts import pending_lines
from checker.base.terms import Term
from checker.files.record import Submission
from checker.game import Game
from checker.judging.results import Awaited, Moves, Status, Violation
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


def moves_outline(moves: Moves, game: Game) -> Outline:
    words, kinds, described = game.manifest.fact_words, game.manifest.sentences.kinds, []
    for move in moves.moves:
        kind = kinds[move.term[0]]
        reasons = move.violations if move.verdict == "illegal" else words.about(move.depends_on)
        described.append((move, kind.names(move.term), (kind, move.verdict, move.range, reasons)))
    tally = Counter(move.verdict for move in moves.moves)
    counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in ("legal", "depends", "illegal") if tally[verdict])
    lines = [Line(f"{capitalized(turn_name(moves.turn))}: {counts or 'no move is open'}.", style="title")]
    for move, others in grouped(described):
        remarks = [f"{move.range[0]} to {move.range[1]}"] if move.range and move.range[0] != move.range[1] else []
        remarks += [f"on {words.about(move.depends_on)}"] if move.depends_on else []
        broken = violation_lines(move.violations) if move.verdict == "illegal" else []
        line = Line(move.move, children=broken, style="move", mark=move.verdict, aside="; ".join(remarks + others))
        lines.append(line._replace(link=Link(move.move, moves.turn)))
    return lines
