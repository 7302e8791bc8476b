"""Keeps a game file: a turn is read and added, a die rolled, a submission taken back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from checker.base.nodes import check_size
from checker.base.spelling import counted, said_in
from checker.base.terms import ANY, Atom
from checker.errors import BadInput, Problem, Problems, bad, fault, quote
from checker.files.fingerprint import fingerprints
from checker.files.game_file import is_a_reason, read_game, read_senders
from checker.files.record import Entry, Note, Record, Sent, Submission
from checker.judging.course import Course, Progress, state_of
from checker.judging.legal_moves import legal_moves
from checker.judging.overrides import blamed
from checker.judging.replay import Replay
from checker.judging.results import Report
from checker.judging.status import status
from checker.judging.table import awaited_rolls
from checker.packs.pack import UMPIRE

if TYPE_CHECKING:
    from checker.language.mail.submission import Occasion


class Unconfirmed(BadInput):
    """Prose that no person has confirmed."""


class Sending(NamedTuple):
    """A turn, with what holds where it does not say, and what its doubtful sentences have been said to mean."""

    sent: Sent
    sender: str | None = None
    turn: str | None = None
    settled: Mapping[str, Sequence[str]] = {}


class Terms(NamedTuple):
    """What the keeper of the file lets pass: as the options of `apply`."""

    accept: bool = False
    again: bool = False
    replace: bool = False
    anyway: bool = False
    allow: str | None = None
    as_read: bool = False


class Judged(NamedTuple):
    course: Course
    submission: Submission
    report: Report
    #: The game with the submission, if it was added.
    after: Course | None = None
    #: The submission that it replaces.
    replaced: Submission | None = None


def _occasion(course: Course, sending: Sending) -> Occasion:
    from checker.language.mail.submission import Occasion

    senders = read_senders(course.manifest, sending.sender) if sending.sender else ()
    turn = course.manifest.calendar.read(str(sending.turn)) if sending.turn else None
    return Occasion(course.record, lambda: course.replayed(chains=True), senders, turn, sending.settled)


def read(course: Course, sending: Sending, follows: bool = True, once: bool = False) -> Submission:
    from checker.language.turn_file import read_turn

    return read_turn(sending.sent, _occasion(course, sending), follows, once)


def is_recorded(course: Course, submission: Submission) -> bool:
    from checker.language.turn_file import recorded_as

    return recorded_as(_occasion(course, Sending(Sent("", ""))), submission) is not None


def checked(course: Course, sending: Sending, progress: Progress = None) -> Judged:
    submission = read(course, sending)
    if stale := staleness(course.record, submission):
        submission = submission._replace(remarks=(Note("fingerprint", submission.line, stale), *submission.remarks))
    return Judged(course, submission, course.judge(submission, progress)[0])


def staleness(record: Record, submission: Submission) -> str | None:
    """What to say if the turn was written against another record."""
    if submission.against is None or submission.against == (known := [*fingerprints(record)])[-1]:
        return None
    said = f"this turn was written against the fingerprint {submission.against}, and the record has {known[-1]}"
    if submission.against not in known:
        return f"{said}: the two files differ"
    since = record.submissions[known.index(submission.against) :]
    senders = record.pack.manifest.sender_names(dict.fromkeys(who for each in since for who in each.senders))
    return (
        f"{said}: it has since had {len(since)} submission{'s' * (len(since) > 1)}{f' from {senders}' * bool(senders)}"
    )


def added(course: Course, sending: Sending, terms: Terms, progress: Progress = None) -> Judged:
    whole, replaced = course, None
    if terms.allow is not None and not is_a_reason(terms.allow):
        raise bad(f"{quote(terms.allow)} is not a reason", "Say why the move may stand.")
    if terms.replace:
        course, replaced = corrected(course, sending)
    submission = read(course, sending, once=not terms.again)
    if any(each.kind == "empty" for each in submission.remarks):
        raise bad("no order was found, and no pass", 'To pass, send the line "pass".', submission.file)
    if submission.is_prose and not terms.as_read:
        moves = "; ".join(course.manifest.sentences.write(entry.move) for entry in submission.moves) or "pass"
        raise Unconfirmed(Problem(f"this is prose, and was read as: {moves}", "To record that, add --as-read."))
    if (stale := staleness(course.record, submission)) and staleness(whole.record, submission) and not terms.anyway:
        hint = "Compare the two records. If the turn still holds, apply it with --anyway."
        raise bad(stale, hint, submission.file, submission.line)
    return extended(course, submission, terms, progress)._replace(course=whole, replaced=replaced)


def partly_read(course: Course, sending: Sending) -> Submission | None:
    from checker.language.turn_file import skimmed

    return skimmed(sending.sent, _occasion(course, sending), Problems(sending.sent.name))


def corrected(course: Course, sending: Sending) -> tuple[Course, Submission]:
    """The game without the sender's last submission, and that submission."""
    submission, manifest = partly_read(course, sending), course.manifest
    senders = submission.senders if submission else _occasion(course, sending).senders
    for index, each in reversed([*enumerate(course.record.submissions)]):
        if each.senders == senders or manifest.players_of(each.senders) & manifest.players_of(senders):
            without = taken_back(course, "replaced by a corrected turn", index)
            later = course.record.submissions[index + 1 :]
            if later and without.report().verdict == "illegal" != course.report().verdict:
                since = counted(len(later), "submission")
                raise bad(
                    f"the turn cannot be corrected now: what was played after it ({since}) follows from it",
                    "Take that back first, with the other players' consent, and have it sent again afterwards.",
                )
            return without, each
    whose = f"from {manifest.sender_names(senders)}" if senders else "without a sender"
    raise bad(
        f"the record holds no submission {whose} to replace", "Say whom the turn is from, or add it as a new one."
    )


def extended(course: Course, submission: Submission, terms: Terms, progress: Progress = None) -> Judged:
    from checker.files.editing import appended
    from checker.files.writing import submission_data

    report, replay = course.judge(submission, progress)
    while (waived := _waived(submission, replay, terms)) != submission:
        report, replay = course.judge(submission := waived)
    if report.verdict == "depends" and terms.accept:
        report = replace(report, verdict="legal")
    if report.verdict != "legal":
        return Judged(course, submission, report)
    if any(entry.allowed for entry in submission.moves):
        _try_out(replay)
    record = course.record
    grown = appended(course.text, record.file, submission_data(course.manifest, submission))
    return Judged(course, submission, report, _read_back(course, grown, [*record.submissions, submission]))


def _waived(submission: Submission, replay: Replay, terms: Terms) -> Submission:
    """With the first move allowed that the terms let stand. What follows it may be legal once it has taken effect."""
    moves = list(submission.moves)
    for at, result in enumerate(result for result in replay.results if result.move is not None):
        accepted = f"accepted without {', '.join(result.depends_on)}" if result.depends_on and terms.accept else None
        if result.verdict == "illegal" and terms.allow is None:
            return submission
        if (reason := accepted or result.verdict != "legal" and terms.allow) and moves == list(submission.moves):
            moves[at] = moves[at]._replace(allowed=reason.strip())
    return submission._replace(moves=tuple(moves))


def _try_out(replay: Replay) -> None:
    """An override is refused now if the game could not go on from it."""
    with blamed(replay.record, replay.played):
        state_of(replay)
        status(replay)
        legal_moves(replay.referee, replay.position)
        for roll in awaited_rolls(replay.referee, replay.position):
            replay.referee.judge(replay.position, roll)
        replay.fork().go_to(min(replay.position.turn + 1, replay.manifest.calendar.last))


def _read_back(course: Course, text: str, wanted: Sequence[Submission]) -> Course:
    record, cause = course.record, "it would not read back the same"
    check_size(len(text.encode()), record.file)
    try:
        after = read_game(text, record.file, course.pack)
    except BadInput as error:
        cause = error.problems[0].message
    else:
        if [each.gist() for each in after.submissions] == [each.gist() for each in wanted]:
            return Course(after, text)
    raise fault(f"the change could not be made to this file: {cause}", "It is unchanged. Make it by hand.", record.file)


def taken_back(course: Course, reason: str | None, index: int | None = None) -> Course:
    """Nothing is judged, so that a record which the rules cannot play can still be mended."""
    from checker.files.editing import struck_out

    record, reason = course.record, "taken back" if reason is None else reason.strip()
    if not record.submissions:
        raise bad("there is no submission to take back", "The record has none that stands.", record.file)
    if not is_a_reason(reason):
        raise bad(f"{quote(reason)} is not a reason", "Say why it is taken back, or give none.")
    index = len(record.submissions) - 1 if index is None else index
    text = struck_out(course.text, record.file, record.place_of(index), reason)
    return _read_back(course, text, record.submissions[:index] + record.submissions[index + 1 :])


def rolls_on_request(replay: Replay) -> dict[str, list[Atom]]:
    """The faces of each die that may be rolled though none is awaited, under the names that say what it is for."""
    found: dict[str, list[Atom]] = {}
    kinds = [kind for kind in replay.manifest.sentences.kinds.values() if kind.is_roll]
    for option in legal_moves(replay.referee, replay.position, [kind.pattern for kind in kinds]):
        kind = replay.manifest.sentences.kinds[option.move[0]]
        slots = zip(kind.slots.items(), kind.with_amount(option.move, ANY)[1:], strict=True)
        name = " ".join(
            str(domain.show(value)) for (slot, domain), value in slots if value is not ANY and slot not in kind.by
        )
        found.setdefault(name or kind.id, [kind.with_amount(option.move, face) for face in kind.amounts])
    return found


def rolled(course: Course, purpose: str | None, turn: str | None = None) -> Judged:
    from secrets import choice

    replay, manifest = course.at(turn), course.manifest
    faces = [] if purpose else awaited_rolls(replay.referee, replay.position)
    if not faces:
        offered, asked = rolls_on_request(replay), {said_in(purpose or "")}
        for names in manifest.types.values():
            with suppress(KeyError):
                asked.add(said_in(names.show(names.spellings[said_in(purpose or "")])))
        faces = next((each for name, each in offered.items() if said_in(name) in asked), [])
    if not faces:
        hint = f"To roll on request, name one of: {', '.join(offered)}." if offered else "`casus status` says what is."
        raise bad(
            (
                f"no roll{f' for {quote(purpose)} is open' if purpose else ' is awaited'} in "
                f"{manifest.calendar.phrase(replay.position.turn)}"
            ),
            hint,
        )
    now = replay.position.turn
    if (
        now < course.record.turn_in_play
        or course.record.strict
        and now > manifest.calendar.read(status(course.replayed()).turn)
    ):
        raise bad(
            f"{manifest.calendar.phrase(now)} is not the turn in play", "Roll in the turn that `casus status` names."
        )
    roll = Submission(now, (Entry(choice(faces)),), senders=(UMPIRE,), note="Rolled by casus.", file="roll")
    return extended(course, roll, Terms())
