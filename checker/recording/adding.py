"""Judges a turn or a requested roll by its sender's view alone, and proposes the game with it.

Beside its verdicts a new submission gets remarks, such as that it repeats a move. Those are no rules of the record.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from checker.base.spelling import said_in
from checker.base.terms import ANY, Atom, Term
from checker.errors import BadInput, Problem, Problems, bad, quote
from checker.files.game_file import check_sequence, fixed_facts
from checker.files.record import REPLACED, THE_KEEPER, LineNote, Submission, own_orders, waiting_orders
from checker.files.writing import condition_text, waiting_line
from checker.game import Game
from checker.judging import wording
from checker.judging.awaiting import awaited_rolls
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.results import Remark, Report, Result, worst
from checker.language.draft import Draft, plays_of
from checker.packs.pack import UMPIRE
from checker.recording import crossed_turns
from checker.recording.changes import Proposal, Proposer, checked_reason
from checker.recording.consequences import foreseen, new_faults, played_on, split_at_the_die, thrown
from checker.recording.corrections import TAKE_BACK_FIRST, Amendment, author_of, earlier_waivers, to_replace
from checker.recording.drafting import SentTurn, confirmed, read_draft
from checker.recording.waivers import judged_with_waivers, try_out

_NOT_DUE = "will not be played: a waiting order is played only on your move, and it will not be your move."


class Permissions(NamedTuple):
    """What the keeper of the file lets pass: the options of `apply`."""

    accept: bool = False
    again: bool = False
    anyway: bool = False
    allow: str | None = None
    #: Who enters the turn, unless its sender does. Only a game with seats records that.
    entered_by: str = THE_KEEPER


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
        if self.replaced is None:
            return None
        old, new = (Counter(plays_of(self.seen.manifest, each)) for each in (self.replaced, self.submission))
        return Amendment(tuple((old - new).elements()), tuple((new - old).elements()))

    def planned(self) -> Game:
        """The game with the submission and all that it sets off."""
        return played_on(self.before, self.entries, self.at)


def add_turn(game: Game, draft: Draft, permissions: Permissions) -> Proposal[Judged]:
    """Propose the game with a confirmed draft added. The draft's open lines play nothing."""
    if permissions.allow is not None:
        permissions = permissions._replace(allow=checked_reason(permissions.allow, "Say why the move may stand."))
    if draft.is_unsigned and any(line.passes for line in draft.lines) and not draft.is_data and not draft.moves:
        raise bad("this pass does not say who sent it", f'Add a line such as "{draft.heading[1]}".', draft.file)
    judged = judge_draft(game, draft, permissions)
    if judged.notes("empty"):
        unchecked = (Problem(each.message, None, draft.file, each.line) for each in judged.notes("secret"))
        nothing = Problem("no order was found, and no pass", 'To pass, send the line "pass".', draft.file)
        raise BadInput(*draft.queries(), *unchecked, nothing, draft=draft)
    if not permissions.again and (earlier := earlier_duplicate(judged.seen, judged.submission)):
        # A line's number tells how much stands above it, secrets included, so only the file's keeper hears it.
        hint = f"It is at line {earlier.line}; if it is meant to be played a second time, add --again."
        raise bad("this submission is already in the game file", None, draft.file, draft.line, terminal_hint=hint)
    if not permissions.anyway and (stale := judged.notes("fingerprint")):
        hint = "Compare the records with `casus status --as` the sender. If the turn still holds, add --anyway."
        raise bad(stale[0].message, None, draft.file, draft.line, terminal_hint=hint)
    return proposed(judged, author_of(game.manifest, judged.submission))


def proposed(judged: Judged, seat: tuple[Term, ...]) -> Proposal[Judged]:
    """Propose the submission if it is legal. The report then has the duties left after all that it sets off."""
    if judged.report.verdict != "legal":
        return Proposal(judged)
    planned = judged.planned()
    report = replace(judged.report, pending=planned.known_to(seat).report().pending)
    return Proposal(judged._replace(report=report), planned)


def judge_draft(game: Game, draft: Draft, permissions: Permissions = Permissions()) -> Judged:  # noqa: B008
    """Judge a draft where it belongs: among the turns that it crossed with, as a correction, or last."""
    submission, players_of = _submission_of(game, draft), game.manifest.players_of
    seat, against = author_of(game.manifest, submission), submission.against
    if game.record.id and UMPIRE not in seat:
        submission = submission._replace(entered_by=permissions.entered_by)
    # A file may hold orders that were stored to lapse at their owner's next submission, and have not lapsed yet.
    staying = {each.place for each, _ in waiting_orders(game.record) if players_of(each.senders) & players_of(seat)}
    entries = [each._replace(orders_stay=True) if each.place in staying else each for each in game.record.entries]
    if against and not crossed_turns.is_up_to_date(game, seat, against):
        if not draft.corrects and (at := crossed_turns.crossed_place(game, seat, submission, against)) is not None:
            crossed = _noting(submission, "crossed", "This turn crossed in the mail with another, and both stand.")
            judged = _judged_at(game, entries, at, crossed._replace(arrived=len(entries) + 1), draft, permissions)
            if not _later_results(judged)[0]:
                return judged
        # A correction may quote the fingerprint that its original did.
        if not draft.corrects or crossed_turns.sent_since(game.known_to(seat), against) is None:
            submission = _noting(submission, "fingerprint", crossed_turns.staleness(game.known_to(seat), against))
    if draft.corrects:
        return _as_a_correction(game, submission, draft, permissions)
    return _judged_at(game, entries, len(entries), submission, draft, permissions)


def adding(sent: SentTurn, as_read: bool, permissions: Permissions) -> Proposer[Judged]:
    """A proposer that adds a turn when nobody is there to confirm its draft."""
    return lambda game: add_turn(game, confirmed(read_draft(game, sent), as_read), permissions)


def settled_report(judged: Judged) -> Report:
    """The report, unless a line of the draft is open."""
    if judged.draft and judged.draft.open_lines:
        raise BadInput(*judged.draft.queries(), draft=judged.draft, report=judged.report)
    return judged.report


def earlier_duplicate(game: Game, submission: Submission) -> Submission | None:
    """The recorded submission that this one repeats. A pass or a roll that a strict table awaits is no repeat."""
    gist, record, manifest = submission.gist(), game.record, game.manifest
    is_bare = not submission.facts and all(manifest.is_roll(each.move) for each in submission.moves)
    earlier = [each for each in record.submissions if each.turn == submission.turn and each.gist() == gist]
    if earlier and record.strict and is_bare:
        own = {*submission.senders, *manifest.players_of(submission.senders)}
        if any(own.intersection(manifest.members(wait.who)) for wait in game.replayed.waits()):
            return None
    # Two rivals may each state what only the Umpire could settle alone.
    return next((each for each in earlier if submission.moves or each.senders == submission.senders), None)


def _submission_of(game: Game, draft: Draft) -> Submission:
    """The draft as a submission. If it only answers a question or cancels orders, its sender stays awaited."""
    submission = draft.submission(game.manifest)
    has_orders = submission.moves or submission.waiting or any(line.passes for line in draft.lines)
    is_players = bool(game.manifest.players_of(submission.senders))
    is_an_aside = submission.cancels_orders or game.record.strict and bool(submission.facts)
    return submission._replace(is_partial=is_players and is_an_aside and not has_orders)


def _noting(submission: Submission, kind: str, message: str) -> Submission:
    return submission._replace(remarks=(LineNote(kind, submission.line, message), *submission.remarks))


def _as_a_correction(game: Game, submission: Submission, draft: Draft, permissions: Permissions) -> Judged:
    entries = game.record.entries
    at = entries.index(to_replace(game, submission.senders, submission.turn, draft.corrects)[1])
    entries[at] = entries[at]._replace(undone=REPLACED)
    judged = _judged_at(game, entries, at + 1, submission._replace(is_correction=True), draft, permissions)
    spoilt, revised = _later_results(judged)
    if spoilt:
        what = f'"{spoilt[0].move}"' if spoilt[0].move else "a later submission"
        fate = "would be illegal" if spoilt[0].verdict == "illegal" else "would hang on a fact that nobody has reported"
        advice = f"{spoilt[0].violations[0].message} {TAKE_BACK_FIRST}"
        raise bad(f"this correction cannot be made: {what} {fate}", advice, draft.file)
    report, remarks = judged.report, list(judged.report.remarks)
    for each in revised:
        message = f'"{each.move}" now has another result. {" ".join(each.notes)}'
        remarks.append(Remark("doubt", each.turn, submission.file, submission.line, message, len(report.results)))
    return judged._replace(report=replace(report, remarks=tuple(remarks)))


def _judged_at(
    game: Game, entries: Sequence[Submission], at: int, submission: Submission, draft: Draft, permissions: Permissions
) -> Judged:
    """Judge the submission as the entry at that place among the `entries`."""
    before = game if [*entries[:at]] == game.record.entries else game.holding(entries[:at])
    seen, problems = before.known_to(author_of(game.manifest, submission)), Problems(submission.file)
    check_sequence(seen.record.followed_by(submission), [submission], problems)
    problems.raise_any()
    submission = split_at_the_die(seen, _without_secret_claims(seen, submission, draft))
    submission = submission._replace(orders_stay=bool(submission.waiting))
    submission = submission._replace(remarks=(*submission.remarks, *_notes_on_earlier_play(seen, submission)))
    replaced = entries[at - 1] if submission.is_correction else None
    reason_for = partial(_waiver_reason, permissions, earlier_waivers(seen, replaced) if replaced else [])
    # A correction, and a turn that crossed with others, were sent in time.
    may_be_late = seen.record.strict and not submission.is_correction and not submission.arrived
    is_late = may_be_late and bool(seen.manifest.players_of(submission.senders)) and seen.is_finished(submission.turn)
    submission, report, replay, _ = judged_with_waivers(seen, submission, reason_for, is_late, is_new=True)
    submission, report = _with_orders_foreseen(replay, submission, report, reason_for)
    if report.verdict == "depends" and permissions.accept:
        report = replace(report, verdict="legal")
    if report.verdict == "legal" and any(entry.allowed for entry in submission.moves):
        try_out(replay)
    entries = (*entries[:at], submission, *entries[at:])
    return Judged(game, before, seen, submission, report, entries, at, replaced, draft)


def _waiver_reason(permissions: Permissions, earlier: Sequence[Result], result: Result) -> str | None:
    """Why a move may stand. One that stood in the turn being corrected does so again, unless it is now worse."""
    for old in earlier:
        is_no_worse = old.term == result.term and result.verdict in (old.verdict, "depends")
        if is_no_worse and {each.rule for each in result.violations} <= {each.rule for each in old.violations}:
            return old.allowed
    if result.depends_on and permissions.accept:
        return f"accepted with no answer to: {' '.join(each.question for each in result.unknowns)}"
    return permissions.allow


def _later_results(judged: Judged) -> tuple[list[Result], list[Result]]:
    """Of the results that this submission goes in front of: those that it spoils, and those that it alters."""
    if judged.report.verdict == "illegal" or all(each.undone for each in judged.entries[judged.at + 1 :]):
        return [], []
    seat, file = author_of(judged.game.manifest, judged.submission), judged.submission.file
    old, new, problems = judged.game.known_to(seat), judged.planned().known_to(seat), Problems(file)
    fixed_facts(new.record, problems)
    problems.raise_any()
    had = {(each.line, each.move): each.notes for each in old.replayed.results}
    altered = (each for each in new.replayed.results if had.get((each.line, each.move), each.notes) != each.notes)
    return [each for each in new_faults(old, new) if each.file != file], [each for each in altered if each.file != file]


def _without_secret_claims(seen: Game, submission: Submission, draft: Draft) -> Submission:
    """The submission without its claims on figures that are secret from its sender."""
    claims, notes = [], []
    for claim in submission.claims:
        if reason := seen.replayed.referee.secrets(submission.turn, claim.fact[0]).get(claim.fact):
            said = wording.sentence_of(seen.manifest, claim)
            notes.append(LineNote("secret", claim.line, f'"{said}" is not checked. {wording.note(seen.pack, reason)}'))
        else:
            claims.append(claim)
    has_only_claims = sum(len(line.plays) for line in draft.lines) == sum(len(line.claims) for line in draft.lines)
    if notes and has_only_claims and not claims:
        notes.append(LineNote("empty", submission.line, "no order was found, and no pass"))
    return submission._replace(claims=tuple(claims), remarks=(*submission.remarks, *notes))


def _notes_on_earlier_play(seen: Game, submission: Submission) -> Iterator[LineNote]:
    """Notes on the moves that a submission repeats, and on what becomes of its sender's waiting orders."""
    record, manifest = seen.record, seen.manifest
    players = manifest.players_of(submission.senders)
    this_turn = (each for each in record.submissions if each.turn == submission.turn)
    own = (each for each in this_turn if not players or not each.senders or players & manifest.players_of(each.senders))
    recorded = {entry.move for each in own for entry in each.moves}
    for entry in submission.moves:
        if entry.move in recorded and not manifest.is_roll(entry.move):
            said = f'"{manifest.sentences.write(entry.move)}" is already recorded for this turn, and would count twice.'
            yield LineNote("repeated", entry.line, said)
    later = own_orders(record.followed_by(submission), submission.senders, submission.turn)
    staying, restated = ([waiting_line(manifest, order) for order in each] for each in (later, submission.waiting))
    for said in (waiting_line(manifest, order) for order in own_orders(record, submission.senders, submission.turn)):
        if said not in staying:
            yield LineNote("orders", submission.line, f"This no longer waits: {said}")
        elif not submission.is_correction and said not in restated:
            yield LineNote("orders", submission.line, f"This still waits: {said}")


def _with_orders_foreseen(
    replay: Replay, submission: Submission, report: Report, reason_for: Callable[[Result], str | None]
) -> tuple[Submission, Report]:
    """Judge the waiting orders ahead of time, so that their owner can report a fact on which one depends."""
    if report.verdict == "illegal":
        return submission, report
    manifest, results, remarks, allowed = replay.manifest, list(report.results), list(report.remarks), {}
    for order, step, is_due in foreseen(replay, submission):
        broken, sentence = wording.violations(replay.referee, step.reasons), manifest.sentences.write(order.move)
        if step.verdict == "illegal" or not is_due:
            fate = f"would be illegal then, and dropped. {broken[0].message}" if step.verdict == "illegal" else _NOT_DUE
            message = f'As things stand, "{sentence}" {fate}'
            remarks.append(Remark("doubt", replay.turn, submission.file, order.line, message, len(results)))
        elif step.verdict == "depends":
            when = f"If {condition_text(manifest, order.condition)}" if order.condition else "After the die"
            result = replay.result("depends", broken, step.deciding, submission.file, order.line)
            if reason := reason_for(result):
                allowed[order] = reason
            else:
                results.append(replace(result, move=sentence, waits_for=when, term=order.move))
    waiting = tuple(order._replace(allowed=allowed.get(order)) for order in submission.waiting)
    report = replace(report, verdict=worst(each.verdict for each in results), results=(*results,), remarks=(*remarks,))
    return submission._replace(waiting=waiting), report


def rolls_on_request(replay: Replay) -> dict[str, list[Atom]]:
    """The faces of each die that may be rolled though none is awaited, under the names that say what it is for."""
    found: dict[str, list[Atom]] = {}
    kinds = [kind for kind in replay.manifest.sentences.kinds.values() if kind.is_roll]
    for option in legal_moves(replay.referee, replay.position, [kind.pattern for kind in kinds]):
        kind = replay.manifest.sentences.kinds[option.move[0]]
        slots = zip(kind.slots.items(), kind.with_amount(option.move, ANY)[1:], strict=True)
        names = (str(domain.show(value)) for (slot, domain), value in slots if value is not ANY and slot not in kind.by)
        found.setdefault(" ".join(names) or kind.id, [kind.with_amount(option.move, face) for face in kind.amounts])
    return found


def roll(
    game: Game, purpose: str | None, turn: str | None = None, seat: tuple[Term, ...] = (UMPIRE,)
) -> Proposal[Judged]:
    """Roll a die and propose the game with it. It is judged by the view of the `seat` that asks for it."""
    seen, calendar = game.known_to(seat), game.manifest.calendar
    replay = seen.for_moves(turn)
    now = replay.position.turn
    awaited = [] if purpose else awaited_rolls(replay.referee, replay.position)
    faces = awaited or _requested(replay, purpose)
    if now < seen.record.last_turn or seen.record.strict and now > seen.turn_in_play:
        raise bad(f"{calendar.phrase(now)} is not the turn in play", f"Roll in {calendar.phrase(seen.turn_in_play)}.")
    submission, entries = thrown(game, now, faces), game.record.entries
    judged = Judged(game, game, seen, submission, seen.judge(submission)[0], (*entries, submission), len(entries))
    return proposed(judged, seat)


def _requested(replay: Replay, purpose: str | None) -> list[Atom]:
    manifest, offered, said = replay.manifest, rolls_on_request(replay), said_in(purpose or "")
    aliased = (names.show(names.spellings[said]) for names in manifest.types.values() if said in names.spellings)
    asked = {said, *map(said_in, aliased)}
    for name, faces in offered.items():
        if said_in(name) in asked:
            return faces
    advice = f"To roll on request, name one of: {', '.join(offered)}." if offered else "See whose move it is."
    what = f"no roll for {quote(purpose)} is open" if purpose else "no roll is awaited"
    raise bad(f"{what} in {manifest.calendar.phrase(replay.position.turn)}", advice)
