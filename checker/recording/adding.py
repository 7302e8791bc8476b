"""Judges a draft as a submission, by its sender's view alone, and proposes the game with it.

Beside its verdicts a new submission gets remarks, such as that it repeats a move. Those are no rules of the record.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.base.terms import Term
from checker.errors import BadInput, Problem, Problems, bad
from checker.files.game_file import check_sequence, fixed_facts
from checker.files.record import REPLACED, LineNote, Submission, holders, own_orders
from checker.files.writing import condition_text, waiting_line
from checker.game import Game
from checker.judging import wording
from checker.judging.replay import Replay
from checker.judging.results import Remark, Report, Result, worst
from checker.language.draft import Draft
from checker.recording import crossed_turns
from checker.recording.changes import Proposal, Proposer, checked_reason
from checker.recording.consequences import new_faults, played_on
from checker.recording.corrections import Amendment, amendment, author_of, earlier_waivers, to_replace
from checker.recording.drafting import SentTurn, confirmed, drafted
from checker.recording.waiting_orders import foreseen, split_at_the_die
from checker.recording.waivers import judged_with_waivers, try_out


class Permissions(NamedTuple):
    """What the keeper of the file lets pass: the options of `apply`."""

    accept: bool = False
    again: bool = False
    anyway: bool = False
    allow: str | None = None


class Judged(NamedTuple):
    game: Game
    #: The game as the submission finds it, without any that it replaces or goes in front of; and its sender's view.
    before: Game
    seen: Game
    submission: Submission
    report: Report
    #: The file's entries with the submission, and its place among them.
    entries: tuple[Submission, ...] = ()
    at: int = 0
    replaced: Submission | None = None
    draft: Draft | None = None

    def notes(self, kind: str) -> list[LineNote]:
        return [each for each in self.submission.remarks if each.kind == kind]

    @property
    def amendment(self) -> Amendment | None:
        return amendment(self.seen.manifest, self.replaced, self.submission) if self.replaced else None

    def planned(self) -> Game:
        """The game with the submission and all that it sets off."""
        return played_on(self.before, self.entries, self.at)


def add_turn(game: Game, draft: Draft, permissions: Permissions) -> Proposal[Judged]:
    """The draft has been confirmed, so its open lines play nothing."""
    if permissions.allow is not None:
        permissions = permissions._replace(allow=checked_reason(permissions.allow, "Say why the move may stand."))
    if draft.is_unsigned and any(line.passes for line in draft.lines) and not draft.is_data and not draft.moves:
        raise bad("this pass does not say whom it is from", f'Add a line such as "{draft.heading[1]}".', draft.file)
    judged = checked(game, draft, permissions)
    if judged.notes("empty"):
        unchecked = (Problem(each.message, None, draft.file, each.line) for each in judged.notes("secret"))
        nothing = Problem("no order was found, and no pass", 'To pass, send the line "pass".', draft.file)
        error = BadInput(*draft.queries(), *unchecked, nothing)
        error.draft = draft
        raise error
    if not permissions.again and (earlier := recorded_as(judged.seen, judged.submission)):
        # A line's number tells how much stands above it, secrets included, so only the file's keeper hears it.
        hint = f"It is at line {earlier.line}; if it is meant to be played a second time, add --again."
        raise bad("this submission is already in the game file", None, draft.file, draft.line, terminal_hint=hint)
    if not permissions.anyway and (stale := judged.notes("fingerprint")):
        hint = "Compare the records with `casus status --as` the sender. If the turn still holds, add --anyway."
        raise bad(stale[0].message, None, draft.file, draft.line, terminal_hint=hint)
    return proposed(judged, author_of(game.manifest, judged.submission))


def proposed(judged: Judged, seat: tuple[Term, ...]) -> Proposal[Judged]:
    """If it is legal. The duties that it reports are then those left after all that it sets off."""
    if judged.report.verdict != "legal":
        return Proposal(judged)
    planned = judged.planned()
    report = replace(judged.report, pending=planned.known_to(seat).report().pending)
    return Proposal(judged._replace(report=report), planned)


def checked(game: Game, draft: Draft, permissions: Permissions = Permissions()) -> Judged:  # noqa: B008
    submission = _submission_of(game, draft)
    seat, against = author_of(game.manifest, submission), submission.against
    stale = against if against and not crossed_turns.is_up_to_date(game, seat, against) else None
    if draft.corrects:
        # A correction is likely to quote what its original did.
        is_known = stale and crossed_turns.sent_since(game.known_to(seat), stale) is not None
        return _as_a_correction(game, _told_if_stale(game, submission, None if is_known else stale), draft, permissions)
    # A file may hold orders that were stored to lapse at their owner's next submission, and have not lapsed yet.
    players_of = game.manifest.players_of
    staying = {each.place for each in holders(game.record) if players_of(each.senders) & players_of(seat)}
    entries = [each._replace(orders_stay=True) if each.place in staying else each for each in game.record.entries]
    if stale and (at := crossed_turns.crossed_place(game, seat, submission, stale)) is not None:
        crossed = _noting(submission, "crossed", "This turn crossed in the mail with another, and both stand.")
        judged = _judged(game, entries, at, crossed._replace(arrived=len(entries) + 1), draft, permissions)
        if (views := _views_around(judged)) is None or not _spoilt(judged, *views):
            return judged
    return _judged(game, entries, len(entries), _told_if_stale(game, submission, stale), draft, permissions)


def _submission_of(game: Game, draft: Draft) -> Submission:
    """One that only answers a question, or only cancels orders, leaves its sender awaited."""
    submission = draft.submission()
    has_orders = submission.moves or submission.waiting or any(line.passes for line in draft.lines)
    is_players = bool(game.manifest.players_of(submission.senders))
    is_an_aside = submission.cancels_orders or game.record.strict and bool(submission.facts)
    return submission._replace(is_partial=is_players and is_an_aside and not has_orders)


def _told_if_stale(game: Game, submission: Submission, stale: str | None) -> Submission:
    if stale is None:
        return submission
    seen = game.known_to(author_of(game.manifest, submission))
    return _noting(submission, "fingerprint", crossed_turns.staleness(seen, stale))


def _noting(submission: Submission, kind: str, message: str) -> Submission:
    return submission._replace(remarks=(LineNote(kind, submission.line, message), *submission.remarks))


def _as_a_correction(game: Game, submission: Submission, draft: Draft, permissions: Permissions) -> Judged:
    entries = game.record.entries
    at = entries.index(to_replace(game, submission.senders, submission.turn, draft.corrects)[1])
    entries[at] = entries[at]._replace(undone=REPLACED)
    judged = _judged(game, entries, at + 1, submission._replace(is_correction=True), draft, permissions)
    if (views := _views_around(judged)) is None:
        return judged
    for spoilt in _spoilt(judged, *views):
        what = f'"{spoilt.move}"' if spoilt.move else "a later submission"
        fate = "would be illegal" if spoilt.verdict == "illegal" else "would hang on a fact that nobody has reported"
        hint = "Take that back first, with the other players' consent, and have it sent again afterwards."
        raise bad(
            f"the turn cannot be corrected so: {what} {fate}", f"{spoilt.violations[0].message} {hint}", draft.file
        )
    return judged._replace(report=with_results_revised(judged.report, judged.submission, *views))


def _judged(
    game: Game, entries: Sequence[Submission], at: int, submission: Submission, draft: Draft, permissions: Permissions
) -> Judged:
    """As the entry at that place."""
    before = game if [*entries[:at]] == game.record.entries else game.holding(entries[:at])
    seen, problems = before.known_to(author_of(game.manifest, submission)), Problems(submission.file)
    check_sequence(seen.record.followed_by(submission), [submission], problems)
    problems.raise_any()
    submission = split_at_the_die(seen, without_secret_claims(seen, submission, draft))
    submission = submission._replace(orders_stay=bool(submission.waiting))
    submission = submission._replace(remarks=(*submission.remarks, *on_earlier_play(seen, submission)))
    replaced = entries[at - 1] if submission.is_correction else None
    reason_for = _reasons(permissions, earlier_waivers(seen, replaced) if replaced else None)
    is_late = _is_late(seen, submission)
    submission, report, replay, _ = judged_with_waivers(seen, submission, reason_for, is_late, is_new=True)
    submission, report = with_orders_foreseen(replay, submission, report, reason_for)
    if report.verdict == "depends" and permissions.accept:
        report = replace(report, verdict="legal")
    if report.verdict == "legal" and any(entry.allowed for entry in submission.moves):
        try_out(replay)
    return Judged(
        game, before, seen, submission, report, (*entries[:at], submission, *entries[at:]), at, replaced, draft
    )


def _is_late(seen: Game, submission: Submission) -> bool:
    """A correction, and a turn that crossed with others, were sent in time."""
    is_new = not submission.is_correction and not submission.arrived
    is_players = bool(seen.manifest.players_of(submission.senders))
    return is_new and is_players and seen.record.strict and seen.is_finished(submission.turn)


def _reasons(
    permissions: Permissions, earlier: Callable[[Result], str | None] | None
) -> Callable[[Result], str | None]:
    def reason_for(result: Result) -> str | None:
        is_accepted = result.depends_on and permissions.accept
        given = (
            f"accepted with no answer to: {' '.join(each.question for each in result.unknowns)}"
            if is_accepted
            else permissions.allow
        )
        return earlier and earlier(result) or given

    return reason_for


def _views_around(judged: Judged) -> tuple[Game, Game] | None:
    """Its sender's view of the game without it and with it, if it could stand and would go in front of others."""
    if judged.report.verdict == "illegal" or all(each.undone for each in judged.entries[judged.at + 1 :]):
        return None
    seat = author_of(judged.game.manifest, judged.submission)
    return judged.game.known_to(seat), judged.planned().known_to(seat)


def _spoilt(judged: Judged, old: Game, new: Game) -> list[Result]:
    """What would no longer be legal in the submissions that it goes in front of."""
    problems = Problems(judged.submission.file)
    fixed_facts(new.record, problems)
    problems.raise_any()
    return [each for each in new_faults(old, new) if each.file != judged.submission.file]


def adding(sent: SentTurn, as_read: bool, permissions: Permissions) -> Proposer[Judged]:
    """Adds a turn with nobody there to confirm its draft."""
    return lambda game: add_turn(game, confirmed(drafted(game, sent), as_read), permissions)


def settled_report(judged: Judged) -> Report:
    """The report, unless a line of the draft is open."""
    if judged.draft is None or not judged.draft.open_lines:
        return judged.report
    error = BadInput(*judged.draft.queries())
    error.draft, error.report = judged.draft, judged.report
    raise error


def recorded_as(game: Game, submission: Submission) -> Submission | None:
    """The earlier one that it repeats. A strict table may ask for a second pass, and a die may show the same again."""
    gist, record, manifest = submission.gist(), game.record, game.manifest
    is_bare = not submission.facts and all(manifest.sentences.kinds[each.move[0]].is_roll for each in submission.moves)
    earlier = [each for each in record.submissions if each.turn == submission.turn and each.gist() == gist]
    if earlier and record.strict and is_bare:
        own = {*submission.senders, *manifest.players_of(submission.senders)}
        if any(own.intersection(manifest.members(wait.who)) for wait in game.replayed.waits()):
            return None
    # Two rivals may each state what only the Umpire could settle alone.
    return next((each for each in earlier if submission.moves or each.senders == submission.senders), None)


def without_secret_claims(seen: Game, submission: Submission, draft: Draft) -> Submission:
    """A claim on a figure that is secret from its sender is neither checked nor recorded."""
    manifest, claims, notes = seen.manifest, [], []
    for claim in submission.claims:
        if reason := seen.replayed.referee.secrets(submission.turn, claim.fact[0]).get(claim.fact):
            said = manifest.fact_words.of(claim.fact, wording.shown(manifest, *claim[:2]))
            notes.append(LineNote("secret", claim.line, f'"{said}" is not checked. {wording.note(seen.pack, reason)}'))
        else:
            claims.append(claim)
    if (
        notes
        and sum(len(line.plays) for line in draft.lines) == sum(len(line.claims) for line in draft.lines)
        and not claims
    ):
        notes.append(LineNote("empty", submission.line, "no order was found, and no pass"))
    return submission._replace(claims=tuple(claims), remarks=(*submission.remarks, *notes))


def on_earlier_play(seen: Game, submission: Submission) -> Iterator[LineNote]:
    """Which moves it repeats, and what becomes of its sender's waiting orders."""
    record, manifest = seen.record, seen.manifest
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
            yield LineNote("repeated", entry.line, said)
    later = [order[:2] for order in own_orders(record.followed_by(submission), submission.senders, submission.turn)]
    for order in own_orders(record, submission.senders, submission.turn):
        if order[:2] not in later:
            yield LineNote("orders", submission.line, f"This no longer waits: {waiting_line(manifest, order)}")
        elif not submission.is_correction and order[:2] not in [each[:2] for each in submission.waiting]:
            yield LineNote("orders", submission.line, f"This still waits: {waiting_line(manifest, order)}")


def with_orders_foreseen(
    replay: Replay, submission: Submission, report: Report, reason_for: Callable[[Result], str | None]
) -> tuple[Submission, Report]:
    """A waiting order that would depend on a fact is asked about now, while its owner can answer."""
    if report.verdict == "illegal":
        return submission, report
    manifest, results, remarks, allowed = replay.manifest, list(report.results), list(report.remarks), {}
    for order, step, is_due in foreseen(replay, submission):
        broken, sentence = wording.violations(replay.referee, step.reasons), manifest.sentences.write(order.move)
        if step.verdict == "illegal" or not is_due:
            idle = (
                "will not be played: a waiting order is played only while you are awaited, and by then you will not be."
            )
            fate = f"would be illegal then, and dropped. {broken[0].message}" if step.verdict == "illegal" else idle
            message = f'As things stand, "{sentence}" {fate}'
            remarks.append(Remark("doubt", replay.turn, submission.file, order.line, message, len(results)))
        elif step.verdict == "depends":
            when = f"If {condition_text(manifest, order.condition)}" if order.condition else "After the die"
            unknowns = tuple(map(replay.unknown, step.deciding))
            paths = tuple(each.fact for each in unknowns)
            result = Result(replay.turn, sentence, submission.file, order.line, "depends", broken, paths, unknowns)
            if reason := reason_for(result):
                allowed[order] = reason
            else:
                results.append(replace(result, waits_for=when, term=order.move, turn_number=replay.position.turn))
    waiting = tuple(order._replace(allowed=allowed.get(order)) for order in submission.waiting)
    verdict = worst(result.verdict for result in results)
    return submission._replace(waiting=waiting), replace(
        report, verdict=verdict, results=(*results,), remarks=(*remarks,)
    )


def with_results_revised(report: Report, submission: Submission, old: Game, new: Game) -> Report:
    """A correction may change what a later move did, as when a die is read at other odds."""
    had, remarks = {(each.line, each.move): each.notes for each in old.replayed.results}, list(report.remarks)
    for each in new.replayed.results:
        if each.file != submission.file and had.get((each.line, each.move), each.notes) != each.notes:
            message = f'"{each.move}" now has another result. {" ".join(each.notes)}'
            remarks.append(Remark("doubt", each.turn, submission.file, submission.line, message, len(report.results)))
    return replace(report, remarks=tuple(remarks))
