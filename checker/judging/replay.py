"""Plays a record through, submission by submission."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.files.facts import as_typed, shown
from checker.files.record import Entry, Record, Stated, Submission, Waiting
from checker.files.writing import waiting_line
from checker.judging import awaiting, wording
from checker.judging.figures import Uncertain, contributions, evaluate, judge_claim
from checker.judging.overrides import blamed
from checker.judging.referee import Step, Verdict
from checker.judging.results import Remark, Result, Unknown, Violation, bracketed
from checker.judging.starts import first_position, referee_of
from checker.packs.pack import UMPIRE
from checker.solving.position import Change, Position


class Cause(NamedTuple):
    """What last set a fact."""

    turn: int
    #: A move, or a phrase such as "the start".
    what: str
    file: str = ""
    line: int = 0


class Trail(NamedTuple):
    """The steps that changed something, from the latest back."""

    cause: Cause
    before: Position
    changes: tuple[Change, ...]
    earlier: Trail | None


class Replay:
    def __init__(self, record: Record, chains: bool = True) -> None:
        self.referee = referee_of(record)
        self.record, self.manifest = record, record.pack.manifest
        #: The submissions played that hold an override; and those of the turn in play, as the table heard them.
        self.played: tuple[Submission, ...] = ()
        self.heard: tuple[awaiting.Heard, ...] = ()
        #: Chains cost an import of networkx, which commands that only warn of an illegal move can do without.
        self.chains = chains
        self.position = first_position(self.referee, awaiting.with_settled_facts(self.referee, record))
        self.results: list[Result] = []
        self.remarks: list[Remark] = []
        #: For each submission, how many results and remarks came before it.
        self.starts: list[tuple[int, int]] = []
        #: Each closed turn's last position.
        self.history: dict[int, Position] = {}
        self.trail: Trail | None = None
        start = record.start
        origin = (
            Cause(record.first_turn, "the start", record.file, start.line)
            if start
            else Cause(record.first_turn, "the opening")
        )
        self.causes = {fact: origin for stored in self.position.facts.values() for fact in stored}
        stated = {each.fact for each in start.facts} if start else set()
        for fact, (_, rule, line) in record.pack.presets.items():
            if fact not in stated:
                self.causes[fact] = Cause(record.first_turn, rule.cite, rule.file, line)
        for submission in record.submissions:
            for fact, _, line in submission.facts:
                if self.manifest.facts[fact[0]].lasts == "fixed":
                    self.causes[fact] = Cause(submission.turn, "the table's report", submission.file, line)

    def fork(self) -> Replay:
        """A replay that goes on from here, with no results of its own yet."""
        other = copy.copy(self)
        other.results, other.remarks, other.history, other.causes = [], [], dict(self.history), dict(self.causes)
        other.starts = []
        return other

    @property
    def turn(self) -> str:
        return self.manifest.calendar.show(self.position.turn)

    def warnings(self) -> tuple[str, ...]:
        """What a command that only reads the record should say of it."""
        return tuple(
            f"{each.file}{f':{each.line}' if each.line else ''}: "
            + (
                f'the illegal move "{each.move}" has no effect'
                if each.move
                else f"illegal: {each.violations[0].message}"
            )
            for each in self.results
            if each.verdict == "illegal"
        )

    def ended(self) -> Position:
        """The position as if the turn ended here."""
        return self.referee.close(self.position).after

    def go_to(self, turn: int, file: str = "", line: int = 0) -> None:
        while self.position.turn < turn:
            self.close(file, line)
            self._take(self.referee.advance(self.position), Cause(self.position.turn + 1, "the new turn"))
            self.heard = ()

    def waits(self) -> list[awaiting.Wait]:
        found = awaiting.waits(self.referee, self.position, self.heard, self.record.strict)
        return awaiting.named(self.manifest, found, self.heard)

    def close(self, file: str = "", line: int = 0) -> None:
        step = self.referee.close(self.position)
        self._finding(step, file, line)
        for note in self.notes(step):
            self._remark("presumed", file, line, note)
        self._take(step, Cause(self.position.turn, "the end of the turn"))
        self.history[self.position.turn] = self.position

    def submit(self, submission: Submission, progress: Callable[[], object] | None = None) -> None:
        self.starts.append((len(self.results), len(self.remarks)))
        has_overrides = any(entry.allowed for entry in submission.moves)
        self.played += (submission,) if has_overrides else ()
        with blamed(self.record, self.played, submission.file, submission.line):
            if self.record.strict:
                self._admit(submission)
            self.go_to(submission.turn, submission.file, submission.line)
            before = self.position
            self._submit(submission, progress)
        players = frozenset() if submission.is_partial else awaiting.speaks_for(self.manifest, submission)
        last_move = submission.moves[-1].move if submission.moves else ()
        self.heard += (awaiting.Heard(players, (before, self.position), last_move),)

    def refuse(self, violation: Violation, submission: Submission) -> None:
        self.results.append(self._result("illegal", (violation,), (), submission.file, submission.line))

    def _admit(self, submission: Submission) -> None:
        """A strict table closes no turn over the head of someone who is awaited, unless the Umpire does."""
        place = submission.file, submission.line
        if not submission.senders:
            self.refuse(awaiting.NO_SENDER, submission)
        while self.position.turn < submission.turn:
            if found := self.waits():
                turn = self.manifest.calendar.phrase(self.position.turn).capitalize()
                if UMPIRE in submission.senders:
                    unheard = self.manifest.sender_names(dict.fromkeys(each.who for each in found))
                    self._remark("presumed", *place, f"The Umpire closes the turn without waiting for {unheard}.")
                else:
                    refusals = awaiting.told(self.manifest, found, f"{turn} has not closed.")
                    self.results.append(self._result("illegal", refusals, (), *place))
                return
            self.go_to(self.position.turn + 1, *place)

    def _submit(self, submission: Submission, progress: Callable[[], object] | None) -> None:
        file = submission.file
        senders = self.manifest.players_of(submission.senders)
        if submission.facts:
            self._report(submission, senders)
        for entry in submission.moves:
            self.play(entry, file, submission.senders, senders)
            if progress:
                progress()
        for order in submission.waiting:
            self._hold(order, submission, senders)
        step = self.referee.end_submission(self.position, senders)
        self._finding(step, file, submission.line)
        self._take(step, Cause(submission.turn, "the end of a submission", file, submission.line))
        if submission.claims:
            closed = self.ended()
            values = evaluate(self.referee, closed, (claim.fact for claim in submission.claims))
            for claim in submission.claims:
                self._claim(claim, values[claim.fact], closed, file)
        for kind, line, text in submission.remarks:
            self._remark(kind, file, line, text)

    def _hold(self, order: Waiting, submission: Submission, senders: frozenset[Term]) -> None:
        """An order that waits is judged when it is played. Only whose it is can be told now."""
        said, is_roll = waiting_line(self.manifest, order), self.manifest.sentences.kinds[order.move[0]].is_roll
        if is_roll or not senders or not self.manifest.is_made_by(order.move, senders):
            refusal = Violation("sender", "The submission's from", f'"{said}": only the sender\'s own move can wait.')
            self.refuse(refusal, submission._replace(line=order.line))
        else:
            self._remark("waits", submission.file, order.line, said if order.condition else f"After the die: {said}")

    def _remark(self, kind: str, file: str, line: int, message: str, in_words: str | None = None) -> None:
        self.remarks.append(Remark(kind, self.turn, file, line, message, len(self.results), in_words))

    def _report(self, submission: Submission, senders: frozenset[Term]) -> None:
        if self.record.strict and senders:
            submission = submission._replace(
                facts=tuple(each for each in submission.facts if self._may_state(submission, each))
            )
        current = [stated for stated in submission.facts if self.manifest.facts[stated.fact[0]].lasts != "fixed"]
        self.position = self.referee.report(self.position, [stated[:2] for stated in current], senders)
        for fact, _, line in current:
            self.causes[fact] = Cause(submission.turn, "the table's report", submission.file, line)
        for stated, (fact, value) in zip(submission.facts, shown(self.manifest, submission.facts), strict=True):
            message = f"{self.manifest.path(fact)} = {as_typed(value)}"
            self._remark("reported", submission.file, stated.line, message, self.manifest.fact_words.of(fact, value))

    def _may_state(self, submission: Submission, stated: Stated) -> bool:
        senders, allowed = (
            self.manifest.players_of(submission.senders),
            awaiting.reporters(self.referee, self.position, stated.fact),
        )
        said = self.manifest.fact_words.of(stated.fact, wording.shown(self.manifest, *stated[:2]))
        if allowed and senders.isdisjoint(allowed):
            self.refuse(awaiting.foreign_report(self.manifest, said, allowed), submission._replace(line=stated.line))
            return False
        if not allowed and not awaiting.is_seconded(self.referee, self.record, submission, stated):
            message = f'"{said}" is for the Umpire to report. It counts once another side states it too.'
            self._remark("unsettled", submission.file, stated.line, message)
            return False
        return True

    def play(
        self,
        entry: Entry,
        file: str = "",
        named: tuple[Term, ...] = (),
        senders: frozenset[Term] = frozenset(),
    ) -> Step:
        move, line, allowed, written = entry
        manifest = self.manifest
        sentence = manifest.sentences.write(move)
        step = self.referee.judge(self.position, move, senders)
        verdict, deciding = step.verdict, step.deciding
        broken = wording.violations(self.referee, step.reasons, self.position if self.chains and not allowed else None)
        refused = []
        if senders and not manifest.is_made_by(move, senders):
            makers = " or ".join(map(manifest.sender_name, manifest.sentences.kinds[move[0]].makers(move)))
            message = f"This is not a move that {manifest.sender_names(named)} can send."
            message += f" It is for {makers}." if self.record.strict else ""
            refused.append(Violation("sender", "The submission's from", message))
        elif senders and self.record.strict:
            refused += awaiting.refusals(
                self.referee, move, step, senders, awaiting.first_waits(self.referee, self.position, self.heard)
            )
        if refused:
            verdict, deciding, broken = "illegal", (), (*refused, *(broken if verdict == "illegal" else ()))
        notes = self.notes(step) if verdict != "illegal" or allowed else ()
        if allowed:
            waived = tuple(f"Waived: {each.message}  {bracketed(each.cite)}" for each in broken)
            verdict, deciding, broken, notes = "legal", (), (), waived + notes
        paths, unknowns = tuple(map(manifest.path, deciding)), tuple(map(self._unknown, deciding))
        self.results.append(
            Result(self.turn, sentence, file, line, verdict, broken, paths, unknowns, notes, allowed, written=written)
        )
        if verdict != "illegal":
            self._take(step, Cause(self.position.turn, sentence, file, line))
        return step

    def notes(self, step: Step) -> tuple[str, ...]:
        write = self.manifest.sentences.write
        presumed = (f'Unanswered, so it counts as accepted: "{write(move)}".' for move, _ in step.presumed)
        return (*presumed, *(wording.note(self.referee.pack, reason) for reason in step.notes))

    def presume(self, step: Step, cause: Cause) -> None:
        """Make the moves that a step takes as made. They stand on no line, so each is traced to the one it answers."""
        for move, earlier in step.presumed:
            ended = (self.causes.get(fact, cause) for fact, value in earlier.changes if value is None)
            answered = next(ended, cause)
            what = f"{answered.what}, then {self.manifest.sentences.write(move)} (presumed)"
            self._take(earlier, answered._replace(what=what))

    def _take(self, step: Step, cause: Cause) -> None:
        self.presume(step, cause)
        for fact, _ in step.changes:
            self.causes[fact] = cause
        self.trail = Trail(cause, self.position, step.changes, self.trail) if step.changes else self.trail
        self.position = step.after

    def _finding(self, step: Step, file: str, line: int) -> None:
        if step.verdict != "legal":
            self.results.append(
                self._result(step.verdict, wording.violations(self.referee, step.reasons), step.deciding, file, line)
            )

    def _result(
        self, verdict: Verdict, broken: tuple[Violation, ...], deciding: tuple[Atom, ...], file: str, line: int
    ) -> Result:
        unknowns = tuple(map(self._unknown, deciding))
        return Result(self.turn, None, file, line, verdict, broken, tuple(each.fact for each in unknowns), unknowns)

    def _unknown(self, fact: Atom) -> Unknown:
        unknown = wording.unknown(self.manifest, fact)
        if not self.record.strict:
            return unknown
        return replace(
            unknown,
            who=tuple(
                map(self.manifest.sender_name, awaiting.reporters(self.referee, self.position, fact) or [UMPIRE])
            ),
        )

    def _claim(self, claim: Stated, actual: Term | Uncertain | None, closed: Position, file: str) -> None:
        fact, claimed, line = claim
        manifest, pack = self.manifest, self.referee.pack
        path, said = manifest.path(fact), wording.value(manifest, fact, claimed)
        verdict: Verdict = "legal" if actual == claimed else "illegal"
        deciding: tuple[Atom, ...] = ()
        if isinstance(actual, Uncertain):
            verdict, deciding = judge_claim(self.referee, closed, fact, claimed)
        if verdict == "legal":
            self._remark("right", file, line, f"{path} = {as_typed(said)}", manifest.fact_words.stated(path, said))
            return
        is_sum = manifest.facts[fact[0]].is_sum
        parts = tuple(wording.part(pack, each) for each in contributions(self.referee, closed, fact)) if is_sum else ()
        right = wording.value(manifest, fact, actual)
        if not isinstance(actual, Uncertain):
            message = f"{path} is {as_typed(right)}, not {as_typed(said)}."
        else:
            span = "" if actual.low is None else f", from {actual.low} to {actual.high}"
            message = f"{path} turns on unknown facts{span}; it {'may' if deciding else 'cannot'} be {as_typed(said)}."
        wrong = Violation(
            "claim", "; ".join(dict.fromkeys(each.cite for each in parts)) or pack.cite_of(fact[0]), message
        )
        found = self._result(verdict, (wrong,), deciding, file, line)
        self.results.append(replace(found, fact=path, claimed=said, actual=right, parts=parts))
