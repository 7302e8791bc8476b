"""Plays a record through, submission by submission. A replay never changes: each step gives a new one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from checker.base.caching import cached_property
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
    #: The move or event whose rules made the changes. None if the table did.
    occasion: Occasion | None = None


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


@dataclass(frozen=True, eq=False)
class Replay:
    referee: Referee
    record: Record
    position: Position
    #: What set the facts of the first position.
    origins: Mapping[Atom, Cause]
    results: tuple[Result, ...] = ()
    remarks: tuple[Remark, ...] = ()
    #: Each closed turn's last position.
    history: Mapping[int, Position] = field(default_factory=dict)
    trail: Trail | None = None
    heard: awaiting.Heard = awaiting.Heard()
    #: The latest submission played that holds an override, if there is one.
    overriding: tuple[Submission, ...] = ()
    #: Whether what is submitted is new, so that the rules may refuse its facts. Recorded ones are never asked.
    screens_reports: bool = False

    @property
    def manifest(self) -> Manifest:
        return self.referee.manifest

    @property
    def turn(self) -> str:
        return self.manifest.calendar.show(self.position.turn)

    @cached_property
    def causes(self) -> Mapping[Atom, Cause]:
        trail, steps = self.trail, []
        while trail is not None:
            steps.append(trail)
            trail = trail.earlier
        return {**self.origins, **{fact: step.cause for step in reversed(steps) for fact, _ in step.changes}}

    def steps_changing(self, fact: Atom) -> Iterator[Trail]:
        """From the latest back."""
        trail = self.trail
        while trail is not None:
            if any(each == fact for each, _ in trail.changes):
                yield trail
            trail = trail.earlier

    def afresh(self) -> Replay:
        """To go on from here, with no results yet."""
        return replace(self, results=(), remarks=())

    @property
    def illegal(self) -> list[Result]:
        return [each for each in self.results if each.verdict == "illegal"]

    def warnings(self) -> tuple[str, ...]:
        """What a command that only reads the record should say of it."""
        said = []
        for each in self.illegal:
            place = f"{each.file}:{each.line}" if each.line else each.file
            fault = (
                f'the illegal move "{each.move}" has no effect'
                if each.move
                else f"illegal: {each.violations[0].message}"
            )
            said.append(f"{place}: {fault}")
        return tuple(said)

    def ended(self) -> Position:
        """The position as if the turn ended here."""
        return self.referee.close(self.position).after

    def waits(self) -> list[awaiting.Wait]:
        found = awaiting.waits(self.referee, self.position, self.heard, self.record.strict)
        return awaiting.named(self.manifest, found, self.heard)

    def at_turn(self, turn: int, file: str = "", line: int = 0) -> Replay:
        """With the turns before that one closed."""
        replay = self
        while replay.position.turn < turn:
            closed = replay.closed(file, line)
            begun = closed._taking(
                self.referee.advance(closed.position), Cause(closed.position.turn + 1, "the new turn")
            )
            replay = replace(begun, heard=awaiting.Heard())
        return replay

    def ahead_to(self, turn: int) -> Replay:
        """As `at_turn`, but what the turns on the way still lack is pending, and no fault."""
        return replace(self.at_turn(turn), results=self.results)

    def closed(self, file: str = "", line: int = 0) -> Replay:
        step = self.referee.close(self.position)
        replay = self._finding(step, file, line)
        for note in self.notes(step):
            replay = replay._remark("presumed", file, line, str(note))
        replay = replay._taking(step, Cause(self.position.turn, "the end of the turn"))
        return replace(replay, history={**self.history, self.position.turn: replay.position})

    def submitted(self, submission: Submission, progress: Callable[[], object] | None = None) -> Replay:
        overriding = (submission,) if any(entry.allowed for entry in submission.moves) else self.overriding
        with blaming_overrides(self.record, overriding, submission.file, submission.line):
            before = self.begun(submission)
            after = before.midway(submission, len(submission.moves), progress)._ended_by(submission)
        players = frozenset() if submission.is_partial else awaiting.speaks_for(self.manifest, submission)
        last_move = submission.moves[-1].move if submission.moves else ()
        heard = before.heard.also(players, before.position, after.position, last_move)
        # A strict table asks who is awaited at every move. An open one may never ask.
        return replace(after, heard=heard.weighed(self.referee) if self.record.strict else heard, overriding=overriding)

    def begun(self, submission: Submission) -> Replay:
        """At its turn. A strict table closes none over the head of someone who is awaited, unless the Umpire does."""
        replay, place = self, (submission.file, submission.line)
        if self.record.strict and not submission.senders:
            replay = replay.refusing(awaiting.NO_SENDER, *place)
        while self.record.strict and replay.position.turn < submission.turn and not (found := replay.waits()):
            replay = replay.at_turn(replay.position.turn + 1, *place)
        if self.record.strict and replay.position.turn < submission.turn:
            if UMPIRE in submission.senders:
                unheard = self.manifest.sender_names(dict.fromkeys(each.who for each in found))
                replay = replay._remark(
                    "presumed", *place, f"The Umpire closes the turn without waiting for {unheard}."
                )
            else:
                turn = self.manifest.calendar.phrase(replay.position.turn).capitalize()
                refusals = awaiting.told(self.manifest, found, f"{turn} has not closed.")
                replay = replay._with(replay._result("illegal", refusals, (), *place))
        return replay.at_turn(submission.turn, *place)

    def midway(self, submission: Submission, played: int, progress: Callable[[], object] | None = None) -> Replay:
        """From the start of a submission, with its facts and so many of its moves."""
        replay = self._reported(submission) if submission.facts else self
        senders = self.manifest.players_of(submission.senders)
        for entry in submission.moves[:played]:
            step = self.referee.judge(replay.position, entry.move, senders)
            replay = replay._judged(entry, step, submission, chains=True)
            if progress:
                progress()
        return replay

    def played(self, entry: Entry) -> Replay:
        """With a move that nobody sent. It gets no chain, which would cost an import of networkx."""
        step = self.referee.judge(self.position, entry.move)
        return self._judged(entry, step, Submission(self.position.turn), chains=False)

    def refusing(self, violation: Violation, file: str, line: int) -> Replay:
        return self._with(self._result("illegal", (violation,), (), file, line))

    def notes(self, step: Step) -> tuple[Note, ...]:
        answers = (self.manifest.sentences.write(move) for move, _ in step.presumed)
        presumed = (Note(f'Unanswered, so it counts as accepted: "{each}".', kind="presumed") for each in answers)
        return (*presumed, *(wording.note_of(self.referee.pack, reason) for reason in step.notes))

    def presuming(self, step: Step, cause: Cause) -> Replay:
        """With the moves that a step takes as made. They stand on no line, so each is traced to the one it answers."""
        replay = self
        for move, earlier in step.presumed:
            ended = (replay.causes.get(fact, cause) for fact, value in earlier.changes if value is None)
            answered = next(ended, cause)
            what = f"{answered.what}, then {self.manifest.sentences.write(move)} (presumed)"
            replay = replay._taking(earlier, answered._replace(what=what, move=()))
        return replay

    def moved_to(
        self, position: Position, changes: tuple[Change, ...], cause: Cause, occasion: Occasion | None = None
    ) -> Replay:
        trail = Trail(cause, self.position, changes, self.trail, occasion) if changes else self.trail
        return replace(self, position=position, trail=trail)

    def unknown(self, fact: Atom) -> Unknown:
        unknown = wording.unknown(self.manifest, fact)
        if not self.record.strict:
            return unknown
        who = awaiting.reporters(self.referee, self.position, fact) or [UMPIRE]
        return replace(unknown, who=tuple(map(self.manifest.sender_name, who)), who_terms=tuple(who))

    def _taking(self, step: Step, cause: Cause) -> Replay:
        return self.presuming(step, cause).moved_to(step.after, step.changes, cause, step.occasion)

    def _with(self, result: Result) -> Replay:
        return replace(self, results=(*self.results, result))

    def _remark(self, kind: str, file: str, line: int, said: str | FactValue) -> Replay:
        remark = Remark(kind, self.turn, file, line, str(said), len(self.results))
        if isinstance(said, FactValue):
            remark = replace(remark, in_words=self.manifest.fact_words.stated(*said), fact=said.path)
        return replace(self, remarks=(*self.remarks, remark))

    def _finding(self, step: Step, file: str, line: int) -> Replay:
        if step.verdict == "legal":
            return self
        broken = wording.violations(self.referee, step.reasons)
        return self._with(self._result(step.verdict, broken, step.deciding, file, line))

    def _result(
        self, verdict: Verdict, broken: tuple[Violation, ...], deciding: tuple[Atom, ...], file: str, line: int
    ) -> Result:
        unknowns = tuple(map(self.unknown, deciding))
        paths, turn = tuple(each.fact for each in unknowns), self.position.turn
        return Result(self.turn, None, file, line, verdict, broken, paths, unknowns, turn_number=turn)

    def _reported(self, submission: Submission) -> Replay:
        manifest, file, replay, counted = self.manifest, submission.file, self, []
        for stated in submission.facts:
            if objected := replay._objected_to(submission, stated) or replay._screened(submission, stated):
                replay = objected
            else:
                counted.append(stated)
        current = [stated for stated in counted if manifest.facts[stated.fact[0]].lasts != "fixed"]
        senders = manifest.players_of(submission.senders)
        position = self.referee.report(self.position, [stated[:2] for stated in current], senders)
        replay = replace(replay, position=position)
        for fact, value, line in current:
            replay = replay.moved_to(
                position, ((fact, value),), Cause(submission.turn, "the table's report", file, line)
            )
        for stated, (fact, value) in zip(counted, shown(manifest, counted), strict=True):
            replay = replay._remark("reported", file, stated.line, FactValue(manifest.path(fact), value))
        return replay

    def _screened(self, submission: Submission, stated: Stated) -> Replay | None:
        """With the rules that a new report breaks, if there are any."""
        (fact, value, line), referee, manifest = stated, self.referee, self.manifest
        if not self.screens_reports or fact[0] not in referee.screened:
            return None
        unset, told = (self.position.changed([(fact, each)], manifest.facts) for each in (None, value))
        if not (reasons := referee.refused_reports(told) - referee.refused_reports(unset)):
            return None
        result = self._result(
            "illegal", wording.violations(referee, sorted(reasons, key=str)), (), submission.file, line
        )
        return self._with(replace(result, reported=manifest.fact_words.of(fact, wording.shown(manifest, fact, value))))

    def _objected_to(self, submission: Submission, stated: Stated) -> Replay | None:
        """With the reason why a strict table does not take a fact from this sender, if there is one."""
        senders = self.manifest.players_of(submission.senders)
        if not self.record.strict or not senders:
            return None
        allowed = awaiting.reporters(self.referee, self.position, stated.fact)
        said = self.manifest.fact_words.of(stated.fact, wording.shown(self.manifest, *stated[:2]))
        if allowed and senders.isdisjoint(allowed):
            return self.refusing(awaiting.foreign_report(self.manifest, said, allowed), submission.file, stated.line)
        if not allowed and not awaiting.is_seconded(self.referee, self.record, submission, stated):
            message = f'"{said}" is for the Umpire to report. It counts once another side states it too.'
            return self._remark("unsettled", submission.file, stated.line, message)
        return None

    def _judged(self, entry: Entry, step: Step, sent: Submission, chains: bool) -> Replay:
        move, line, allowed, written = entry
        sentence, verdict, deciding = self.manifest.sentences.write(move), step.verdict, step.deciding
        broken = wording.violations(self.referee, step.reasons, self.position if chains and not allowed else None)
        if refused := self._refusals(move, step, sent.senders):
            verdict, deciding, broken = "illegal", (), (*refused, *(broken if verdict == "illegal" else ()))
        notes = self.notes(step) if verdict != "illegal" or allowed else ()
        if allowed:
            waived = tuple(Note(f"Waived: {each.message}", each.cite, "waived") for each in broken)
            verdict, deciding, broken, notes = "legal", (), (), waived + notes
        result = self._result(verdict, broken, deciding, sent.file, line)
        result = replace(result, move=sentence, term=move, noted=notes, allowed=allowed, written=written)
        replay = self._with(replace(result, not_checked=self.manifest.not_checked_for(move)))
        cause = Cause(self.position.turn, sentence, sent.file, line, move)
        return replay if verdict == "illegal" else replay._taking(step, cause)

    def _refusals(self, move: Atom, step: Step, named: tuple[Term, ...]) -> list[Violation]:
        """What the table has against a move from these senders, beside the rules of the game."""
        manifest, senders = self.manifest, self.manifest.players_of(named)
        if senders and not manifest.is_made_by(move, senders):
            makers = " or ".join(map(manifest.sender_name, manifest.sentences.kinds[move[0]].makers(move)))
            message = f"This is not a move that {manifest.sender_names(named)} can send."
            message += f" It is for {makers}." if self.record.strict else ""
            return [Violation("sender", _SENDER_CITE, message)]
        if senders and self.record.strict:
            first = awaiting.first_waits(self.referee, self.position, self.heard)
            return awaiting.refusals(self.referee, move, step, senders, first)
        return []

    def _ended_by(self, submission: Submission) -> Replay:
        replay, file, senders = self, submission.file, self.manifest.players_of(submission.senders)
        for order in submission.waiting:
            replay = replay._holding(order, file, senders)
        step = self.referee.end_submission(self.position, senders)
        cause = Cause(submission.turn, "the end of a submission", file, submission.line)
        replay = replay._finding(step, file, submission.line)._taking(step, cause)
        if submission.claims:
            closed = replay.ended()
            values = evaluate(self.referee, closed, (claim.fact for claim in submission.claims))
            for claim in submission.claims:
                replay = replay._claimed(claim, values[claim.fact], closed, file)
        for kind, line, text in submission.remarks:
            replay = replay._remark(kind, file, line, text)
        return replay

    def _holding(self, order: Waiting, file: str, senders: frozenset[Term]) -> Replay:
        """An order that waits is judged when it is played. Only whose it is can be told now."""
        said, is_roll = waiting_line(self.manifest, order), self.manifest.sentences.kinds[order.move[0]].is_roll
        if is_roll or not senders or not self.manifest.is_made_by(order.move, senders):
            refusal = Violation("sender", _SENDER_CITE, f'"{said}": only the sender\'s own move can wait.')
            return self.refusing(refusal, file, order.line)
        return self._remark("waits", file, order.line, said if order.condition else f"After the die: {said}")

    def _claimed(self, claim: Stated, actual: Term | Uncertain | None, closed: Position, file: str) -> Replay:
        fact, claimed, line = claim
        manifest, pack = self.manifest, self.referee.pack
        path, said = manifest.path(fact), wording.value(manifest, fact, claimed)
        verdict: Verdict = "legal" if actual == claimed else "illegal"
        deciding: tuple[Atom, ...] = ()
        if isinstance(actual, Uncertain):
            verdict, deciding = judge_claim(self.referee, closed, fact, claimed)
        if verdict == "legal":
            return self._remark("right", file, line, FactValue(path, said))
        is_sum = manifest.facts[fact[0]].is_sum
        parts = tuple(wording.part(pack, each) for each in contributions(self.referee, closed, fact)) if is_sum else ()
        right = wording.value(manifest, fact, actual)
        message = f"In fact: {manifest.fact_words.stated(path, right)}"
        message += ", as unknown facts have it." if isinstance(actual, Uncertain) else "."
        wrong = Violation(
            "claim", "; ".join(dict.fromkeys(each.cite for each in parts)) or pack.cite_of(fact[0]), message
        )
        found = self._result(verdict, (wrong,), deciding, file, line)
        return self._with(replace(found, fact=path, claimed=said, actual=right, parts=parts))


@contextmanager
def blaming_overrides(
    record: Record, submissions: Iterable[Submission], file: str = "", line: int = 0
) -> Iterator[None]:
    """Lay such a fault at the last override among these submissions, or else at the start."""
    try:
        yield
    except Incoherent as error:
        cause = error.problems[0].message
        overrides = [(each, entry) for each in submissions for entry in each.moves if entry.allowed]
        if overrides:
            submission, entry = overrides[-1]
            move = record.pack.manifest.sentences.write(entry.move)
            message = f'the rules cannot carry on from the allowed move "{move}": {cause}'
            hint = "Take that submission back, and send moves that come to the same thing in an order that they can."
            raise bad(message, hint, submission.file, entry.line) from None
        if record.start:
            hint = "No game could come to this. Correct the start."
            raise bad(
                f"the rules cannot carry on from this start: {cause}",
                hint,
                file or record.file,
                line or record.start.line,
            ) from None
        raise
