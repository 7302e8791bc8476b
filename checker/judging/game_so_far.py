"""A record, played through once and then looked at from any turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from checker.base.caching import cached_property
from checker.base.terms import Atom
from checker.errors import Problems, bad
from checker.files.facts import nest
from checker.files.record import Record, Submission
from checker.judging import awaiting, wording
from checker.judging.figures import evaluate
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.results import Moves, Report, Result, State, worst
from checker.judging.starts import inherited, referee_of, starting_from
from checker.judging.status import in_play
from checker.packs.pack import UMPIRE
from checker.packs.vocabulary import Fact

#: Hears of each recorded move as it is judged.
Progress: TypeAlias = Callable[[], object] | None


class GameSoFar:
    def __init__(self, record: Record, text: str | None = None) -> None:
        self.record, self.pack, self.manifest = record, record.pack, record.pack.manifest
        self._text = text
        self._whole: Replay | None = None

    @cached_property
    def text(self) -> str:
        from checker.files.writing import write_record

        return self._text or write_record(self.record, commented=True)

    def replayed(self, progress: Progress = None, chains: bool = False) -> Replay:
        whole = self._whole
        if whole is None or chains and not whole.chains and any(result.violations for result in whole.results):
            whole = Replay(self.record, chains)
            for submission in self.record.submissions:
                whole.submit(submission, progress)
            self._whole = whole
        return whole

    @cached_property
    def _in_play(self) -> Replay:
        return in_play(self.replayed())

    def in_play(self) -> Replay:
        """The game as the next move finds it. As with `at`, it is to look at or to fork."""
        return self._in_play

    @property
    def turn_in_play(self) -> int:
        return self._in_play.position.turn

    def is_finished(self, turn: int) -> bool:
        """Whether everyone has finished a turn that the record has reached."""
        record = self.record
        return (
            turn < record.last_turn
            or bool(record.submissions)
            and turn == record.last_turn
            and not self.replayed().waits()
        )

    def up_to(self, index: int) -> GameSoFar:
        """The game as it was before that standing submission."""
        return GameSoFar(self.record._replace(submissions=self.record.submissions[:index]))

    def for_moves(self, turn: str | None) -> Replay:
        """The turn named, or else the turn in play."""
        return self.in_play() if turn is None else self.at(turn)

    def at(self, turn: str | None) -> Replay:
        """The turn named, or else the last recorded one: to look at or to fork, and never to play on."""
        if turn is None:
            return self.replayed()
        record, calendar = self.record, self.manifest.calendar
        wanted = calendar.read(str(turn))
        if wanted < record.first_turn:
            raise bad(
                f"this game starts in {calendar.phrase(record.first_turn)}", "Ask about that turn or a later one."
            )
        if wanted >= record.last_turn:
            replay = self.replayed().fork()
            replay.go_to(wanted)
            # What the turns on the way still lack is pending, and no fault in the record.
            replay.results = list(self.replayed().results)
            return replay
        replay = Replay(record, chains=False)
        for submission in record.submissions:
            if submission.turn <= wanted:
                replay.submit(submission)
        replay.go_to(wanted, record.file)
        return replay

    def before(self, submission: Submission, progress: Progress = None) -> Replay:
        """The record as a submission finds it. A fixed fact reaches backwards, so one that it reports is in force."""
        record = self.record.followed_by(submission)
        if all(self.manifest.facts[each.fact[0]].lasts != "fixed" for each in submission.facts):
            return self.replayed(progress, chains=True)
        replay = Replay(record)
        for earlier in self.record.submissions:
            replay.submit(earlier, progress)
        return replay

    def report(self, progress: Progress = None) -> Report:
        replay = self.replayed(progress, chains=True)
        return self._report(replay, replay.results)

    def judge(self, submission: Submission, progress: Progress = None) -> tuple[Report, Replay]:
        before = self.before(submission, progress)
        replay = before.fork()
        replay.chains, replay.record = True, self.record.followed_by(submission)
        # This is no rule of the record, so that games stored without it keep their verdicts.
        if (
            self.record.strict
            and submission.senders
            and UMPIRE not in submission.senders
            and self.is_finished(submission.turn)
        ):
            replay.refuse(awaiting.finished(self.manifest, submission.turn), submission)
        replay.submit(submission)
        illegal = [result for result in before.results if result.verdict == "illegal"]
        senders = submission.senders or sorted(
            awaiting.speaks_for(self.manifest, submission), key=self.manifest.senders.values.index
        )
        report = self._report(replay, illegal + replay.results)
        return replace(report, senders=tuple(map(self.manifest.sender_name, senders))), replay

    def _report(self, replay: Replay, results: Sequence[Result]) -> Report:
        pending = wording.violations(replay.referee, replay.referee.close(replay.position).reasons)
        verdict = worst(result.verdict for result in results)
        remarks = replay.remarks
        if (earlier := len(results) - len(replay.results)) > 0:
            remarks = [replace(remark, after=remark.after + earlier) for remark in remarks]
        return Report(verdict, pending, tuple(results), tuple(remarks), self.pack.name)

    def read_moves(self, sentences: Sequence[str]) -> list[Atom]:
        problems, moves = Problems(None), []
        for sentence in sentences:
            with problems.at(None):
                moves.append(self.manifest.sentences.read(sentence))
        problems.raise_any()
        return moves

    def moves(self, turn: str | None, player: str | None = None, everything: bool = False) -> Moves:
        replay, manifest = self.for_moves(turn), self.manifest
        options = legal_moves(replay.referee, replay.position, everything=everything)
        if player is not None:
            players = frozenset(manifest.members(manifest.senders.read(player)))
            options = [option for option in options if manifest.is_made_by(option.move, players)]
        listed = tuple([wording.listed(replay.referee, option) for option in options])
        return Moves(replay.turn, listed, replay.warnings())

    def saved(self, turn: str | None) -> Record:
        """A record that starts at the next turn, and plays on exactly as this one would."""
        replay, families = self.at(turn), self.manifest.facts
        if replay.position.turn == self.manifest.calendar.last:
            raise bad(f"{replay.turn} is the last turn, so there is no next one to start from", "Save an earlier turn.")
        for result in replay.results:
            for path in (path for path in result.depends_on if families[path.partition(".")[0]].lasts == "fixed"):
                message = (
                    f"{result.move or 'a claim'} still hangs on {path}, and a saved game could not be judged again"
                )
                raise bad(message, "Report that fact first.", result.file, result.line)
        if self.record.strict and replay.position.turn >= self.record.last_turn and (found := replay.waits()):
            who = self.manifest.sender_names(dict.fromkeys(each.who for each in found))
            raise bad(
                f"the turn cannot close yet: it waits for {who}", "Finish it, or save an earlier one with --turn."
            )
        later = replay.fork()
        later.go_to(replay.position.turn + 1)
        if duties := [each.message for one in later.results if one.verdict == "illegal" for each in one.violations]:
            raise bad(
                f"the turn cannot close yet: {' '.join(duties)}", "Finish it, or save an earlier one with --turn."
            )
        return starting_from(later.referee, later.position)._replace(strict=self.record.strict)

    def continued_as(self, record: Record) -> tuple[Record, tuple[str, ...]]:
        """The start of the game that follows this one, and what could not be inferred."""
        manifest, replay, file = record.pack.manifest, self.replayed(), self.record.file
        if manifest.follows != self.manifest.game:
            hint = f"It continues {manifest.follows}." if manifest.follows else "Leave out --after."
            raise bad(f"{manifest.game} cannot continue a game of {self.manifest.game}", hint, file)
        if unsound := [*replay.warnings(), *(each.message for each in self._report(replay, []).pending)]:
            raise bad(f"that game is not sound to continue: {unsound[0]}", "Run `casus check` on it.", file)
        values = evaluate(replay.referee, replay.ended(), map(Fact.pattern, self.manifest.facts.values()))
        begun, notes = inherited(referee_of(record), manifest.calendar.read(replay.turn), values, file)
        return begun._replace(strict=record.strict or self.record.strict), notes


def state_of(replay: Replay) -> State:
    """Every fact, as if the turn ended here."""
    manifest = replay.manifest
    families = [family for family in manifest.facts.values() if not family.internal]
    values = evaluate(replay.referee, replay.ended(), map(Fact.pattern, families))
    known = [
        (fact, wording.value(manifest, fact, value))
        for fact, value in values.items()
        if value is not None and not (value == "no" and fact[1:] and manifest.facts[fact[0]].kind != "reported")
    ]
    empty: dict[str, object] = {family.name: {} for family in families if family.keys and family.kind != "reported"}
    facts = empty | nest(manifest, known)
    return State(
        replay.turn, {each.name: facts[each.name] for each in families if each.name in facts}, replay.warnings()
    )
