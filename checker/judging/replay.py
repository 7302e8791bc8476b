"""Plays a record through, submission by submission. A replay never changes: each step gives a new one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.errors import Incoherent, bad
from checker.files.facts import shown
from checker.files.record import Entry, Record, Stated, Submission, Waiting
from checker.files.writing import waiting_line
from checker.judging import awaiting, wording
from checker.judging.figures import Uncertain, contributions, evaluate, judge_claim
from checker.judging.referee import Referee, Step, Verdict
from checker.judging.results import FactValue, Note, Remark, Result, Unknown, Violation
from checker.judging.starts import first_position, referee_of
from checker.packs.pack import UMPIRE, Manifest
from checker.solving.position import Change, Position
from checker.solving.queries import Occasion

_SENDER_CITE = "Who sent the turn"


class Cause(NamedTuple):
    """What last set a fact."""

    turn: int
    #: A move, or a phrase such as "the start".
    what: str
    file: str = ""
    line: int = 0
    move: Atom = ()


class Trail(NamedTuple):
    """The steps that changed something, from the latest back."""

    cause: Cause
    before: Position
    changes: tuple[Change, ...]
    earlier: Trail | None
    #: The move or event whose rules made the changes, and what they were told. None if the table made them.
    occasion: Occasion | None = None
    given: Sequence[Atom] = ()


class Replay(NamedTuple):
    referee: Referee
    record: Record
    position: Position
    #: What set the facts of the first position.
    origins: Mapping[Atom, Cause]
    results: tuple[Result, ...] = ()
    remarks: tuple[Remark, ...] = ()
    #: Each closed turn's last position.
    history: Mapping[int, Position] = {}
    trail: Trail | None = None
    heard: awaiting.Heard = awaiting.Heard()
    #: The latest submission played that holds an override, if there is one.
    overriding: tuple[Submission, ...] = ()
    #: Whether the rules may refuse a submission's facts, as they may only when it is new.
    screens_reports: bool = False

    @property
    def manifest(self) -> Manifest:
        return self.referee.manifest

    @property
    def turn(self) -> str:
        return self.manifest.calendar.show(self.position.turn)

    def cause_of(self, fact: Atom) -> Cause | None:
        step = next(self.steps_changing(fact), None)
        return step.cause if step else self.origins.get(fact)

    def steps_changing(self, fact: Atom) -> Iterator[Trail]:
        """The steps that changed a fact, from the latest back."""
        step = self.trail
        while step is not None:
            if any(each == fact for each, _ in step.changes):
                yield step
            step = step.earlier

    def without_results(self) -> Replay:
        """The same replay with its results and remarks cleared."""
        return self._replace(results=(), remarks=())

    @property
    def illegal(self) -> list[Result]:
        return [each for each in self.results if each.verdict == "illegal"]

    def warnings(self) -> tuple[str, ...]:
        """A line for each illegal result, for the commands that only read the record."""
        said = []
        for each in self.illegal:
            place = f"{each.file}:{each.line}" if each.line else each.file
            if each.move:
                said.append(f'{place}: the illegal move "{each.move}" has no effect')
            else:
                said.append(f"{place}: illegal: {each.violations[0].message}")
        return tuple(said)

    def ended(self) -> Position:
        """The position as if the turn ended here."""
        return self.referee.close(self.position).after

    def pending(self) -> tuple[Violation, ...]:
        """The duties still to be done before the turn can close."""
        return wording.violations(self.referee, self.referee.close(self.position).reasons)

    def waits(self) -> list[awaiting.Wait]:
        return awaiting.waits(self.referee, self.position, self.heard, self.record.strict)

    def at_turn(self, turn: int, file: str = "", line: int = 0) -> Replay:
        """The replay at that turn, with the turns before it closed."""
        replay = self
        while replay.position.turn < turn:
            closed = replay.closed(file, line)
            step = self.referee.advance(closed.position)
            replay = closed._after_step(step, Cause(step.after.turn, "the new turn"))._replace(heard=awaiting.Heard())
        return replay

    def ahead_to(self, turn: int) -> Replay:
        """Like `at_turn`, but a duty left undone on the way is not counted as a fault."""
        return self.at_turn(turn)._replace(results=self.results)

    def closed(self, file: str = "", line: int = 0) -> Replay:
        step = self.referee.close(self.position)
        replay = self._with_findings(step, file, line)
        for note in self.notes(step):
            replay = replay._with_remark("presumed", file, line, note)
        replay = replay._after_step(step, Cause(self.position.turn, "the end of the turn"))
        return replay._replace(history={**self.history, self.position.turn: replay.position})

    def submitted(self, submission: Submission, progress: Callable[[], object] | None = None) -> Replay:
        overriding = (submission,) if any(entry.allowed for entry in submission.moves) else self.overriding
        with blaming_overrides(self.record, overriding, submission.file, submission.line):
            before = self.begun(submission)
            after = before.after_first_moves(submission, len(submission.moves), progress)._with_ending(submission)
        players = frozenset() if submission.is_partial else awaiting.speaks_for(self.manifest, submission)
        last_move = submission.moves[-1].move if submission.moves else ()
        heard = before.heard._replace(players=before.heard.players | players, last_move=last_move)
        if players:
            heard = heard._replace(
                unresolved=(*heard.unresolved, (players, before.position), (players, after.position))
            )
        # A strict table asks who is awaited at every move. An open one may never ask.
        heard = heard.resolved(self.referee) if self.record.strict else heard
        return after._replace(heard=heard, overriding=overriding)

    def begun(self, submission: Submission) -> Replay:
        """The replay at a submission's turn. At a strict table only the Umpire may close a turn on someone awaited."""
        replay, turn, file, line = self, submission.turn, submission.file, submission.line
        if self.record.strict and not submission.senders:
            replay = replay.refusing([awaiting.NO_SENDER], file, line)
        while self.record.strict and replay.position.turn < turn:
            if found := replay.waits():
                return replay._closing_early(found, submission).at_turn(turn, file, line)
            replay = replay.at_turn(replay.position.turn + 1, file, line)
        return replay.at_turn(turn, file, line)

    def after_first_moves(
        self, submission: Submission, played: int, progress: Callable[[], object] | None = None
    ) -> Replay:
        """The replay after a submission's facts and the first `played` of its moves."""
        replay = self._with_facts(submission) if submission.facts else self
        # One move for each maker is enough to show whose the submission is.
        among = {self.manifest.makers_of([entry.move]): entry.move for entry in submission.moves}.values()
        for entry in submission.moves[:played]:
            step = self.referee.judge(replay.position, entry.move, submission.senders, among)
            replay = replay._with_move(entry, step, submission, chains=True)
            if progress:
                progress()
        return replay

    def played(self, entry: Entry) -> Replay:
        """The replay after a move that nobody sent. Its result has no chain, which would import networkx."""
        step = self.referee.judge(self.position, entry.move)
        return self._with_move(entry, step, Submission(self.position.turn), chains=False)

    def refusing(self, violations: Iterable[Violation], file: str, line: int) -> Replay:
        return self._with_result(self.result("illegal", tuple(violations), (), file, line))

    def notes(self, step: Step) -> tuple[Note, ...]:
        answers = (self.manifest.sentences.write(move) for move, _ in step.presumed)
        presumed = (Note(f'Unanswered, so it counts as accepted: "{each}".') for each in answers)
        return (*presumed, *(wording.note(self.referee.pack, reason) for reason in step.notes))

    def presuming(self, step: Step, cause: Cause) -> Replay:
        """The replay after the moves that a step presumes. Each is traced to the line of the move it answers."""
        replay = self
        for move, earlier in step.presumed:
            ended = (replay.cause_of(fact) or cause for fact, value in earlier.changes if value is None)
            answered = next(ended, cause)
            what = f"{answered.what}, then {self.manifest.sentences.write(move)} (presumed)"
            replay = replay._after_step(earlier, answered._replace(what=what, move=()))
        return replay

    def moved_to(self, position: Position, change: Change, cause: Cause) -> Replay:
        """The replay after the table has set a fact."""
        return self._replace(position=position, trail=Trail(cause, self.position, (change,), self.trail))

    def result(
        self, verdict: Verdict, broken: tuple[Violation, ...], deciding: tuple[Atom, ...], file: str, line: int
    ) -> Result:
        unknowns = tuple(map(self.unknown, deciding))
        paths, turn = tuple(each.fact for each in unknowns), self.position.turn
        return Result(self.turn, None, file, line, verdict, broken, paths, unknowns, turn_number=turn)

    def unknown(self, fact: Atom) -> Unknown:
        unknown = wording.unknown(self.manifest, fact)
        if not self.record.strict:
            return unknown
        who = awaiting.reporters(self.referee, self.position, fact) or [UMPIRE]
        return replace(unknown, who=tuple(map(self.manifest.sender_name, who)), who_terms=tuple(who))

    def _after_step(self, step: Step, cause: Cause) -> Replay:
        replay = self.presuming(step, cause)
        trail = Trail(cause, replay.position, step.changes, replay.trail, step.occasion, step.given)
        return replay._replace(position=step.after, trail=trail if step.changes else replay.trail)

    def _with_result(self, result: Result) -> Replay:
        return self._replace(results=(*self.results, result))

    def _with_remark(self, kind: str, file: str, line: int, said: str | FactValue) -> Replay:
        remark = Remark(kind, self.turn, file, line, str(said), len(self.results))
        if isinstance(said, FactValue):
            remark = replace(remark, in_words=self.manifest.fact_words.stated(*said), fact=said.path)
        return self._replace(remarks=(*self.remarks, remark))

    def _with_findings(self, step: Step, file: str, line: int) -> Replay:
        if step.verdict == "legal":
            return self
        broken = wording.violations(self.referee, step.reasons)
        return self._with_result(self.result(step.verdict, broken, step.deciding, file, line))

    def _closing_early(self, waits: list[awaiting.Wait], submission: Submission) -> Replay:
        manifest, file, line = self.manifest, submission.file, submission.line
        if UMPIRE in submission.senders:
            who = manifest.sender_names(dict.fromkeys(each.who for each in waits))
            return self._with_remark("presumed", file, line, f"The Umpire closes the turn without waiting for {who}.")
        turn = manifest.calendar.phrase(self.position.turn).capitalize()
        return self.refusing(awaiting.as_violations(manifest, waits, f"{turn} has not closed."), file, line)

    def _with_facts(self, submission: Submission) -> Replay:
        manifest, file, replay, counted = self.manifest, submission.file, self, []
        for stated in submission.facts:
            if objected := replay._refused_by_table(submission, stated) or replay._refused_by_rules(submission, stated):
                replay = objected
            else:
                counted.append(stated)
        current = [stated for stated in counted if manifest.facts[stated.fact[0]].lasts != "fixed"]
        sent = self.referee.sent_by(submission.senders, (entry.move for entry in submission.moves))
        cause = Cause(submission.turn, "the table's report", file, counted[0].line if counted else submission.line)
        replay = replay._after_step(self.referee.event(self.position, "reporting", sent), cause)
        position = replay.position.changed([(each.fact, each.value) for each in current], manifest.facts)
        replay = replay._replace(position=position)
        for fact, value, line in current:
            replay = replay.moved_to(position, (fact, value), cause._replace(line=line))
        for stated, (fact, value) in zip(counted, shown(manifest, counted), strict=True):
            replay = replay._with_remark("reported", file, stated.line, FactValue(manifest.path(fact), value))
        return replay

    def _refused_by_rules(self, submission: Submission, stated: Stated) -> Replay | None:
        """The replay with a refusal, if a new report breaks a rule."""
        (fact, value, line), referee, manifest = stated, self.referee, self.manifest
        if not self.screens_reports or fact[0] not in referee.refusable_facts:
            return None
        unset, reported = (self.position.changed([(fact, each)], manifest.facts) for each in (None, value))
        if not (reasons := referee.refused_reports(reported) - referee.refused_reports(unset)):
            return None
        broken = wording.violations(referee, sorted(reasons, key=str))
        result = self.result("illegal", broken, (), submission.file, line)
        return self._with_result(replace(result, reported=wording.sentence_of(manifest, stated)))

    def _refused_by_table(self, submission: Submission, stated: Stated) -> Replay | None:
        """The replay with a refusal or a remark, if a strict table does not take the fact from this sender."""
        senders = self.manifest.players_of(submission.senders)
        if not self.record.strict or not senders:
            return None
        allowed = awaiting.reporters(self.referee, self.position, stated.fact)
        said = wording.sentence_of(self.manifest, stated)
        if allowed and senders.isdisjoint(allowed):
            who = " or ".join([*map(self.manifest.sender_name, allowed), "the Umpire"])
            refusal = awaiting.table_violation(f'"{said}" is for {who} to report.')
            return self.refusing([refusal], submission.file, stated.line)
        if not allowed and not awaiting.is_seconded(self.manifest, self.record, submission, stated):
            message = f'"{said}" is for the Umpire to report. It counts once another side states it too.'
            return self._with_remark("unsettled", submission.file, stated.line, message)
        return None

    def _with_move(self, entry: Entry, step: Step, sent: Submission, chains: bool) -> Replay:
        move, line, allowed, written = entry
        sentence, verdict, deciding = self.manifest.sentences.write(move), step.verdict, step.deciding
        broken = wording.violations(self.referee, step.reasons, self.position if chains and not allowed else None)
        if refused := self._refusals(move, step, sent.senders):
            verdict, deciding, broken = "illegal", (), (*refused, *(broken if verdict == "illegal" else ()))
        notes = self.notes(step) if verdict != "illegal" or allowed else ()
        if allowed:
            waived = tuple(Note(f"Waived: {each.message}", each.cite) for each in broken)
            verdict, deciding, broken, notes = "legal", (), (), waived + notes
        result, left_out = self.result(verdict, broken, deciding, sent.file, line), self.manifest.not_checked_for(move)
        result = replace(
            result, move=sentence, term=move, notes=notes, allowed=allowed, written=written, not_checked=left_out
        )
        replay = self._with_result(result)
        cause = Cause(self.position.turn, sentence, sent.file, line, move)
        return replay if verdict == "illegal" else replay._after_step(step, cause)

    def _refusals(self, move: Atom, step: Step, named: tuple[Term, ...]) -> list[Violation]:
        """What the table has against a move from these senders, beside the rules of the game."""
        manifest, senders = self.manifest, self.manifest.players_of(named)
        if senders and not manifest.is_made_by(move, senders):
            makers = " or ".join(map(manifest.sender_name, manifest.sentences.kinds[move[0]].makers(move)))
            message = f"This is not a move that {manifest.sender_names(named)} can send."
            message += f" It is for {makers}." if self.record.strict else ""
            return [Violation("sender", _SENDER_CITE, message)]
        if senders and self.record.strict:
            return awaiting.refusals(self.referee, self.position, self.heard, move, step, senders)
        return []

    def _with_ending(self, submission: Submission) -> Replay:
        replay, file, senders = self, submission.file, self.manifest.players_of(submission.senders)
        for order in submission.waiting:
            replay = replay._with_waiting_order(order, file, senders)
        step = self.referee.end_submission(self.position, submission.senders, (each.move for each in submission.moves))
        cause = Cause(submission.turn, "the end of a submission", file, submission.line)
        replay = replay._with_findings(step, file, submission.line)._after_step(step, cause)
        if submission.claims:
            closed = replay.ended()
            values = evaluate(self.referee, closed, (claim.fact for claim in submission.claims))
            for claim in submission.claims:
                replay = replay._with_claim(claim, values[claim.fact], closed, file)
        for kind, line, text in submission.remarks:
            replay = replay._with_remark(kind, file, line, text)
        return replay

    def _with_waiting_order(self, order: Waiting, file: str, senders: frozenset[Term]) -> Replay:
        """The replay with an order that waits. Only its sender is checked now, and the rest when it is played."""
        said, is_roll = waiting_line(self.manifest, order), self.manifest.is_roll(order.move)
        if is_roll or not senders or not self.manifest.is_made_by(order.move, senders):
            refusal = Violation("sender", _SENDER_CITE, f'"{said}": only the sender\'s own move can wait.')
            return self.refusing([refusal], file, order.line)
        return self._with_remark("waits", file, order.line, said if order.condition else f"After the die: {said}")

    def _with_claim(self, claim: Stated, actual: Term | Uncertain | None, closed: Position, file: str) -> Replay:
        fact, claimed, line = claim
        manifest, pack = self.manifest, self.referee.pack
        path, said = manifest.path(fact), wording.value(manifest, fact, claimed)
        verdict: Verdict = "legal" if actual == claimed else "illegal"
        deciding: tuple[Atom, ...] = ()
        if isinstance(actual, Uncertain):
            verdict, deciding = judge_claim(self.referee, closed, fact, claimed)
        if verdict == "legal":
            return self._with_remark("right", file, line, FactValue(path, said))
        is_sum = manifest.facts[fact[0]].is_sum
        parts = tuple(wording.part(pack, each) for each in contributions(self.referee, closed, fact)) if is_sum else ()
        right = wording.value(manifest, fact, actual)
        message = f"In fact: {manifest.fact_words.stated(path, right)}"
        message += ", depending on facts not yet reported." if isinstance(actual, Uncertain) else "."
        cite = "; ".join(dict.fromkeys(each.cite for each in parts)) or pack.cite_of(fact[0])
        found = self.result(verdict, (Violation("claim", cite, message),), deciding, file, line)
        return self._with_result(replace(found, fact=path, claimed=said, actual=right, parts=parts))


def opening(record: Record) -> Replay:
    """The game before its first submission."""
    referee, start, first = referee_of(record), record.start, record.first_turn
    position = first_position(referee, awaiting.with_settled_facts(referee, record))
    origin = Cause(first, "the start", record.file, start.line) if start else Cause(first, "the opening")
    causes = {fact: origin for stored in position.facts.values() for fact in stored}
    stated = {each.fact for each in start.facts} if start else set()
    for fact, (_, rule, line) in record.pack.presets.items():
        if fact not in stated:
            causes[fact] = Cause(first, rule.cite, rule.file, line)
    for submission in record.submissions:
        for fact, _, line in submission.facts:
            if referee.manifest.facts[fact[0]].lasts == "fixed":
                causes[fact] = Cause(submission.turn, "the table's report", submission.file, line)
    return Replay(referee, record, position, causes)


@contextmanager
def blaming_overrides(
    record: Record, submissions: Iterable[Submission], file: str = "", line: int = 0
) -> Iterator[None]:
    """Report an `Incoherent` fault as bad input: at the last override in these submissions, or at the start."""
    try:
        yield
    except Incoherent as error:
        cause = error.problems[0].message
        overrides = [(each, entry) for each in submissions for entry in each.moves if entry.allowed]
        if overrides:
            submission, entry = overrides[-1]
            move = record.pack.manifest.sentences.write(entry.move)
            message = f'the rules cannot carry on from the allowed move "{move}": {cause}'
            hint = "Take that submission back, and send other moves that reach the same position."
            raise bad(message, hint, submission.file, entry.line) from None
        if record.start:
            message = f"the rules cannot carry on from this start: {cause}"
            hint = "No game could reach this position. Correct the start."
            raise bad(message, hint, file or record.file, line or record.start.line) from None
        raise
