"""Runs a pack's cases: each way in which the pack departs from one, and which of its rules they exercise."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.authoring.cases import Case, ExpectedMove, ExpectedSet, ExpectedSubmission, ExpectedWords, dated_level
from checker.errors import CasusError
from checker.files.game_file import read_senders
from checker.files.record import Record, Submission
from checker.game import Game
from checker.judging.figures import Uncertain, contributions, evaluate, not_counted
from checker.judging.look_ahead import Course, marks_for
from checker.judging.replay import Replay, opening
from checker.judging.results import Result, Status
from checker.judging.starts import Unreachable, broken_invariants
from checker.judging.status import status
from checker.packs.library import rule_files
from checker.packs.pack import Pack, Trace
from checker.packs.rule_files import Rule
from checker.recording.continuing import continued_as

#: The heads of a pack's checks on its own data. Lint runs those, and no case can.
_DATA_CHECKS = ("oddity", "acknowledged")


class Mismatch(NamedTuple):
    line: int
    subject: str
    expected: str
    actual: str


class CaseRun(NamedTuple):
    case: Case
    mismatches: tuple[Mismatch, ...]
    trace: Trace


def playable(case: Case, pack: Pack) -> Record:
    """The case as a record under `pack`, which may be a variant of the one that it was read with."""
    record = case.record._replace(pack=pack)
    if case.after is not None:
        return continued_as(Game(case.after), record)[0]._replace(submissions=record.submissions, file=case.file)
    return record


def run_case(case: Case, pack: Pack) -> Iterator[Mismatch]:
    """Each way in which the pack departs from the case."""
    try:
        record = playable(case, pack)
        replay = replace(opening(record), screens_reports=True)
    except CasusError as error:
        if case.refused and isinstance(error, Unreachable):
            broken = {reason[0] for reason in error.reasons}
            yield from _compare_sets(case.line, "the start's broken invariants", case.refused, broken)
        elif not (case.refused and case.after):
            yield Mismatch(case.line, "the start", "a position", str(error))
        return
    if case.refused:
        yield Mismatch(case.line, "the start", "refused", "accepted")
    if case.after and any(case.wording):
        notes = continued_as(Game(case.after), case.record._replace(pack=pack))[1]
        yield from _compare_words(case.line, "the continued game", " ".join(notes), case.wording)
    for submission, expected in zip(record.submissions, case.expected, strict=True):
        try:
            replay = replay.afresh().submitted(submission)
            yield from _compare_submission(replay, submission, expected)
            yield from _compare_views(record, submission, expected)
        except CasusError as error:
            yield Mismatch(submission.line, "the submission", "a verdict", f"a fault: {error}")
            return
    entries = (entry for submission in record.submissions for entry in submission.moves)
    overridden = (record.start and record.start.allowed) or any(entry.allowed for entry in entries)
    if record.submissions and not overridden:
        yield from _invariants_kept(replay, record.submissions[-1].line)


def own_rules(pack: Pack) -> list[Rule]:
    """The rules that the pack's cases must exercise. For house rules, those are only the house's own."""
    folder = pack.folders[-1]
    files = {*map(str, rule_files(folder)), *(str(folder / table.file) for table in pack.manifest.tables)}
    return [
        rule
        for rule in pack.rules
        if rule.file in files and any(statement.head[0] not in _DATA_CHECKS for statement in rule.statements)
    ]


def run_traced(pack: Pack, cases: Sequence[Case]) -> list[CaseRun]:
    """Run the cases, and note the statements that each reads and fires."""
    trace, runs = Trace(), []
    traced = replace(pack, trace=trace)
    for case in cases:
        mismatches = tuple(run_case(case, traced))
        runs.append(CaseRun(case, mismatches, Trace(set(trace.read), set(trace.fired))))
        trace.read.clear()
        trace.fired.clear()
    return runs


def unexercised(rules: Sequence[Rule], runs: Sequence[CaseRun]) -> list[Rule]:
    """A rule that gives a reason is exercised when it gives it; any other, when one of its statements applies."""
    fired = {statement for run in runs for statement in run.trace.fired}

    def exercised(rule: Rule) -> bool:
        giving = [each for each in rule.statements if re.search(rf"[(,]\s*{rule.id}\b", each.head_text)]
        return not fired.isdisjoint(giving or rule.statements)

    return [rule for rule in rules if not exercised(rule)]


def _invariants_kept(replay: Replay, line: int) -> Iterator[Mismatch]:
    try:
        broken = {reason[0] for reason in broken_invariants(replay.referee, replay.position)}
    except CasusError as error:
        broken = {f"a fault: {error}"}
    yield from _compare_sets(line, "broken invariants", frozenset(), broken)


def _compare_submission(replay: Replay, submission: Submission, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    moves = [result for result in replay.results if result.move is not None]
    for result, wanted in zip(moves, expected.moves, strict=True):
        yield from _compare_move(result, wanted)
    findings = [result for result in replay.results if result.move is None]
    for claim in findings:
        if claim.fact:
            yield Mismatch(claim.line, claim.fact, str(claim.claimed), str(claim.actual))
    duties = {each.rule for result in findings if not result.fact for each in result.violations}
    yield from _compare_sets(submission.line, "findings", expected.findings, duties)
    if expected.pending is not None:
        pending = {reason[0] for reason in replay.referee.close(replay.position).reasons}
        yield from _compare_sets(submission.line, "pending", expected.pending, pending)
    if expected.waiting_for is not None or any(expected.wording):
        yield from _compare_status(status(replay), submission.line, expected)
    yield from _compare_figures(replay, expected)
    for fact, rules in expected.not_counted.items():
        given = {reason[0] for reason in not_counted(replay.referee, replay.ended(), fact)}
        yield from _compare_sets(submission.line, f"not counted in {replay.manifest.path(fact)}", rules, given)
    for fact, levels in expected.marks.items():
        marked = set()
        for mark in marks_for(Course(replay), fact)[0]:
            turns = [mark.dates.earliest, mark.dates.turn, mark.dates.latest]
            marked.add(dated_level(mark.level, [*turns, mark.on_time.turn] if mark.on_time else turns))
        yield from _compare_sets(submission.line, f"marks of {replay.manifest.path(fact)}", levels, marked)


def _compare_move(result: Result, wanted: ExpectedMove) -> Iterator[Mismatch]:
    move, line = result.move or "", result.line
    reasons = (f"{each.message}  ({each.cite}) {each.chain or ''}".strip() for each in result.violations)
    said = " ".join([*reasons, *result.notes])
    if result.verdict != wanted.verdict:
        yield Mismatch(line, move, wanted.verdict, f"{result.verdict}. {said}".strip())
        return
    yield from _compare_sets(line, f"{move}: rules", wanted.rules, {each.rule for each in result.violations})
    yield from _compare_sets(line, f"{move}: deciding facts", wanted.on, set(result.depends_on))
    yield from _compare_words(line, f"{move}: wording", said, wanted.wording)


def _compare_status(now: Status, line: int, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    if expected.waiting_for not in (None, now.waiting_for):
        yield Mismatch(line, "waiting for", ", ".join(expected.waiting_for or ()), ", ".join(now.waiting_for))
    said = " ".join([now.over or "", *now.reminders, *(f"{each.who}: {each.message}" for each in now.awaited)])
    yield from _compare_words(line, "the status", said, expected.wording)


def _compare_figures(replay: Replay, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    for fact, rule, amount, line in expected.parts:
        own = [part for part in contributions(replay.referee, replay.ended(), fact) if part.reason[0] == rule]
        least, most = sum(part.low for part in own), sum(part.high for part in own)
        if not least == most == amount:
            found = str(least) if least == most else f"{least} to {most}"
            yield Mismatch(line, f"{replay.manifest.path(fact)}: {rule}", str(amount), found)
    for fact, low, high, on, line in expected.uncertain:
        value, path = evaluate(replay.referee, replay.ended(), [fact])[fact], replay.manifest.path(fact)
        if not isinstance(value, Uncertain):
            yield Mismatch(line, path, "uncertain", str(value))
            continue
        deciding = set(map(replay.manifest.path, value.deciding))
        for key, wanted, actual in (("min", low, value.low), ("max", high, value.high), ("on", on, deciding)):
            if wanted is not None and wanted != actual:
                yield Mismatch(line, f"{path} {key}", _listed(wanted), _listed(actual))


def _compare_views(record: Record, submission: Submission, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    manifest = record.pack.manifest

    def items(seen: Record) -> set[str]:
        facts = [each for one in seen.submissions for each in (*one.facts, *one.claims)]
        moves = {manifest.sentences.write(entry.move) for one in seen.submissions for entry in one.moves}
        return moves | {manifest.path(each.fact) for each in (*facts, *(seen.start.facts if seen.start else ()))}

    for seat, wanted in expected.concealed.items():
        earlier = record._replace(submissions=record.submissions[: record.submissions.index(submission) + 1])
        hidden = items(earlier) - items(Game(earlier).known_to(read_senders(manifest, seat)).record)
        yield from _compare_sets(submission.line, f"concealed from {seat}", wanted, hidden)


def _compare_sets(line: int, subject: str, wanted: ExpectedSet, actual: set[str]) -> Iterator[Mismatch]:
    if wanted is not None and (not actual if wanted is True else wanted != frozenset(actual)):
        yield Mismatch(line, subject, "some" if wanted is True else _listed(wanted), _listed(actual))


def _compare_words(line: int, subject: str, said: str, wanted: ExpectedWords) -> Iterator[Mismatch]:
    yield from (Mismatch(line, subject, each, said or "nothing said") for each in wanted.says if each not in said)
    yield from (Mismatch(line, subject, f"not: {each}", said) for each in wanted.omits if each in said)


def _listed(value: object) -> str:
    return (", ".join(sorted(value)) or "none") if isinstance(value, (set, frozenset)) else str(value)
