"""What a new submission is told beside its verdicts. None of it is a rule of the record."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from checker.base.terms import Term
from checker.files.record import LineNote, Record, Submission, Waiting, waiting_orders
from checker.files.writing import condition_text, waiting_line
from checker.game import Game
from checker.judging import wording
from checker.judging.replay import Replay
from checker.judging.results import Remark, Report, Result, worst
from checker.language.draft import Draft
from checker.recording.waiting_orders import foreseen


def recorded_as(game: Game, submission: Submission) -> Submission | None:
    """The earlier one that it repeats. A strict table may ask for a second pass, and a die may show the same again."""
    gist, record, manifest = submission.gist(), game.record, game.manifest
    is_bare = not submission.facts and all(manifest.sentences.kinds[each.move[0]].is_roll for each in submission.moves)
    earlier = [each for each in record.submissions if each.turn == submission.turn and each.gist() == gist]
    if earlier and record.strict and is_bare:
        own = {*submission.senders, *manifest.players_of(submission.senders)}
        if any(own.intersection(manifest.members(wait.who)) for wait in game.replayed().waits()):
            return None
    # Two rivals may each state what only the Umpire could settle alone.
    return next((each for each in earlier if submission.moves or each.senders == submission.senders), None)


def without_secret_claims(seen: Game, submission: Submission, draft: Draft) -> Submission:
    """A claim on a figure that is secret from its sender is neither checked nor recorded."""
    manifest, claims, notes = seen.manifest, [], []
    for claim in submission.claims:
        if reason := seen.replayed().referee.secrets(submission.turn, claim.fact[0]).get(claim.fact):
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


def own_orders(record: Record, senders: Sequence[Term], turn: int) -> list[Waiting]:
    """Those that wait in that turn for any of these senders' players."""
    manifest = record.pack.manifest
    held = waiting_orders(record) if turn == record.last_turn else []
    return [order for who, order in held if manifest.players_of(who) & manifest.players_of(senders)]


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
    had, remarks = {(each.line, each.move): each.notes for each in old.replayed().results}, list(report.remarks)
    for each in new.replayed().results:
        if each.file != submission.file and had.get((each.line, each.move), each.notes) != each.notes:
            message = f'"{each.move}" now has another result. {" ".join(each.notes)}'
            remarks.append(Remark("doubt", each.turn, submission.file, submission.line, message, len(report.results)))
    return replace(report, remarks=tuple(remarks))
