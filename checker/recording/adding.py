"""Judges a draft as the record's next submission, and adds it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from checker.errors import Problems, bad
from checker.files.game_file import check_sequence
from checker.files.record import Note, Record, Submission
from checker.judging.awaiting import awaited_rolls
from checker.judging.game_so_far import GameSoFar, state_of
from checker.judging.legal_moves import legal_moves
from checker.judging.overrides import blamed
from checker.judging.replay import Replay
from checker.judging.results import Report
from checker.judging.status import status
from checker.language.draft import Draft
from checker.packs.pack import UMPIRE
from checker.recording.correcting import Amendment, amendment, without_replaced
from checker.recording.crossing import crossed_place, staleness
from checker.recording.rewriting import checked_reason, with_submission
from checker.recording.waiting import followed_up, split_at_the_die


class Leave(NamedTuple):
    """What the keeper of the file lets pass: the options of `apply`."""

    accept: bool = False
    again: bool = False
    replace: bool = False
    anyway: bool = False
    allow: str | None = None


class Judged(NamedTuple):
    #: The game as the submission finds it: without any that it replaces, or that it goes in front of.
    so_far: GameSoFar
    submission: Submission
    report: Report
    #: The game with the submission, if it was added.
    after: GameSoFar | None = None
    replaced: Submission | None = None
    draft: Draft | None = None
    #: The submissions of waiting orders that it set off.
    followed: tuple[Submission, ...] = ()

    @property
    def amendment(self) -> Amendment | None:
        return amendment(self.so_far, self.replaced, self.submission) if self.replaced else None


class Placed(NamedTuple):
    """A draft's submission, and where in the record it would go."""

    submission: Submission
    #: The game that it is added to, and the part of that which comes before it.
    base: GameSoFar
    before: GameSoFar
    replaced: Submission | None
    stale: str | None


def placed(so_far: GameSoFar, draft: Draft, corrects: bool = False) -> Placed:
    submission, base, replaced = draft.submission(so_far.manifest), so_far, None
    if so_far.record.strict and submission.senders and UMPIRE not in submission.senders:
        is_only_an_answer = bool(submission.facts) and not any(
            line.moves or line.waiting or line.passes for line in draft.lines
        )
        submission = submission._replace(is_partial=is_only_an_answer)
    if corrects:
        base, replaced = without_replaced(so_far, submission.senders, submission.turn)
    submission = split_at_the_die(base, submission)
    stale = staleness(so_far, submission) and staleness(base, submission)
    before = base
    if stale and (index := crossed_place(base, submission)) is not None:
        before = base.up_to(index)
        notes = [Note("crossed", submission.line, "This turn crossed in the mail with another, and both stand.")]
        stale = None
    else:
        notes = [Note("fingerprint", submission.line, stale)] if stale else []
    remarks = (*notes, *submission.remarks, *_repeats(base.record, submission))
    return Placed(submission._replace(remarks=remarks), base, before, replaced, stale)


def checked(so_far: GameSoFar, draft: Draft, corrects: bool = False) -> Judged:
    place = placed(so_far, draft, corrects)
    _check_sequence(place)
    report = _judged(place, place.submission)[0]
    return Judged(place.before, place.submission, report, None, place.replaced, draft)


def added(so_far: GameSoFar, draft: Draft, leave: Leave) -> Judged:
    """The draft has been confirmed, so its open lines play nothing."""
    if leave.allow is not None:
        checked_reason(leave.allow, "Say why the move may stand.")
    if draft.is_empty:
        error = bad("no order was found, and no pass", 'To pass, send the line "pass".', draft.file)
        error.problems, error.draft = (*draft.queries(), *error.problems), draft
        raise error
    if draft.is_unsigned and any(line.passes for line in draft.lines) and not draft.is_data and not draft.moves:
        raise bad("this pass does not say whom it is from", f'Add a line such as "{draft.heading[1]}".', draft.file)
    place = placed(so_far, draft, leave.replace)
    if not leave.again and (earlier := recorded_as(place.base, place.submission)):
        message = f"this submission is already in the game file, at line {earlier.line}"
        raise bad(message, "If it is meant to be played a second time, add --again.", draft.file, draft.line)
    _check_sequence(place)
    if place.stale and not leave.anyway:
        hint = "Compare the two records. If the turn still holds, apply it with --anyway."
        raise bad(place.stale, hint, draft.file, draft.line)
    return _extended(place, leave)._replace(draft=draft)


def extended(so_far: GameSoFar, submission: Submission) -> Judged:
    """For a submission that no person wrote."""
    return _extended(Placed(submission, so_far, so_far, None, None), Leave())


def _check_sequence(place: Placed) -> None:
    problems = Problems(place.submission.file)
    check_sequence(place.base.record.followed_by(place.submission), [place.submission], problems)
    problems.raise_any()


def _judged(place: Placed, submission: Submission) -> tuple[Report, Replay]:
    """Turns that it goes in front of must still be legal after it."""
    report, replay = place.before.judge(submission)
    if later := place.base.record.submissions[len(place.before.record.submissions) :]:
        whole = GameSoFar(place.base.record._replace(submissions=(*replay.record.submissions, *later))).report()
        spoilt = [each for each in whole.results if each.verdict == "illegal" and each not in report.results]
        report = replace(report, verdict="illegal", results=(*report.results, *spoilt)) if spoilt else report
    return report, replay


def _extended(place: Placed, leave: Leave) -> Judged:
    submission = place.submission
    report, replay = _judged(place, submission)
    while (waived := _waived(submission, replay, leave)) != submission:
        report, replay = _judged(place, submission := waived)
    if report.verdict == "depends" and leave.accept:
        report = replace(report, verdict="legal")
    if report.verdict != "legal":
        return Judged(place.before, submission, report, None, place.replaced)
    if any(entry.allowed for entry in submission.moves):
        try_out(replay)
    grown = with_submission(place.base, submission, len(place.before.record.submissions))
    after = followed_up(grown)
    followed = after.record.submissions[len(grown.record.submissions) :]
    return Judged(place.before, submission, report, after, place.replaced, followed=followed)


def _waived(submission: Submission, replay: Replay, leave: Leave) -> Submission:
    """With the first move allowed that may stand by leave. What follows it may be legal once it has taken effect."""
    results = [result for result in replay.results if result.move is not None]
    if leave.allow is None and any(result.verdict == "illegal" for result in results):
        return submission
    for at, result in enumerate(results):
        reason = (
            f"accepted without {', '.join(result.depends_on)}" if result.depends_on and leave.accept else leave.allow
        )
        if reason and result.verdict != "legal":
            entry = submission.moves[at]._replace(allowed=reason.strip())
            return submission._replace(moves=(*submission.moves[:at], entry, *submission.moves[at + 1 :]))
    return submission


def try_out(replay: Replay) -> None:
    """An override is refused now if the game could not go on from it."""
    with blamed(replay.record, replay.played):
        state_of(replay)
        status(replay)
        legal_moves(replay.referee, replay.position)
        for roll in awaited_rolls(replay.referee, replay.position):
            replay.referee.judge(replay.position, roll)
        replay.fork().go_to(min(replay.position.turn + 1, replay.manifest.calendar.last))


def recorded_as(so_far: GameSoFar, submission: Submission) -> Submission | None:
    """The earlier one that it repeats. A strict table may ask for a second pass, and a die may show the same again."""
    gist, record, manifest = submission.gist(), so_far.record, so_far.manifest
    is_bare = not submission.facts and all(manifest.sentences.kinds[each.move[0]].is_roll for each in submission.moves)
    earlier = [each for each in record.submissions if each.turn == submission.turn and each.gist() == gist]
    if earlier and record.strict and is_bare:
        own = {*submission.senders, *manifest.players_of(submission.senders)}
        if any(own.intersection(manifest.members(wait.who)) for wait in so_far.replayed().waits()):
            return None
    # Two rivals may each state what only the Umpire could settle alone.
    return next((each for each in earlier if submission.moves or each.senders == submission.senders), None)


def _repeats(record: Record, submission: Submission) -> Iterator[Note]:
    manifest = record.pack.manifest
    players = manifest.players_of(submission.senders)
    recorded = {
        entry.move
        for earlier in record.submissions
        if earlier.turn == submission.turn
        if not players or not earlier.senders or players & manifest.players_of(earlier.senders)
        for entry in earlier.moves
    }
    for entry in submission.moves:
        if entry.move in recorded and not manifest.sentences.kinds[entry.move[0]].is_roll:
            said = f'"{manifest.sentences.write(entry.move)}" is already recorded for this turn, and would count twice.'
            yield Note(
                "repeated", entry.line, f"{said} If this turn corrects the earlier one, apply it with --replace."
            )
