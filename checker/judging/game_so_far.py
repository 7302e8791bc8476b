"""A record, played through once and then looked at from any turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import attrgetter
from typing import TypeAlias

from checker.base.caching import cached_property
from checker.base.terms import Atom
from checker.errors import Problems, bad
from checker.files.facts import nest
from checker.files.record import Record, Submission
from checker.judging import awaiting, wording
from checker.judging.concealment import secret_figures
from checker.judging.figures import evaluate
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.judging.replay import Replay, opening
from checker.judging.results import Moves, Remark, Report, Result, State, worst
from checker.judging.starts import inherited, referee_of, starting_from
from checker.judging.status import in_play
from checker.packs.vocabulary import Fact

#: Hears of each recorded move as it is judged.
Progress: TypeAlias = Callable[[], object] | None
_AS_PLAYED = attrgetter(
    "turn", "senders", "facts", "moves", "waiting", "claims", "is_partial", "file", "line", "remarks"
)


class GameSoFar:
    """It never changes. `known` are the first of its `replays`, where an earlier form of the game has them already."""

    def __init__(self, record: Record, text: str | None = None, known: Sequence[Replay] = ()) -> None:
        self.record, self.pack, self.manifest = record, record.pack, record.pack.manifest
        self._text, self._known = text, tuple(known)

    @cached_property
    def text(self) -> str:
        from checker.files.writing import write_record

        return self._text or write_record(self.record, commented=True)

    def changed(self, record: Record, text: str | None = None) -> GameSoFar:
        """Another form of this game, which is played again only from where the two part."""
        if _groundwork(record) != _groundwork(self.record):
            return GameSoFar(record, text)
        pairs = zip(self.record.submissions, record.submissions, strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: _plays_alike(*pair), pairs))
        return GameSoFar(record, text, self._known[: shared + 1])

    def holding(self, entries: Sequence[Submission]) -> GameSoFar:
        return self.changed(self.record.holding(entries))

    def up_to(self, index: int) -> GameSoFar:
        """The game as it was before that standing submission."""
        return self.changed(self.record._replace(submissions=self.record.submissions[:index]))

    def replays(self, count: int | None = None, progress: Progress = None) -> tuple[Replay, ...]:
        """The game at its start and after each of so many submissions, each with only its own results."""
        record, setting = self.record, self.record.holding(())
        count = len(record.submissions) if count is None else count
        # One that is kept does not hold the record, or a long game would keep every form that it has had.
        known = list(self._known) or [replace(opening(record), record=setting)]
        for submission in record.submissions[len(known) - 1 : count]:
            played = replace(known[-1].afresh(), record=record).submitted(submission, progress)
            known.append(replace(played, record=setting))
        self._known = max(self._known, tuple(known), key=len)
        return tuple(known[: count + 1])

    def replayed_to(self, count: int | None) -> Replay:
        """After so many submissions, with the results of them all."""
        replays = self.replays(count)
        results: list[Result] = []
        remarks: list[Remark] = []
        for each in replays:
            remarks += (replace(remark, after=remark.after + len(results)) for remark in each.remarks)
            results += each.results
        referee = replays[-1].referee if self.record.seen_by is None else self._discreet_referee
        return replace(replays[-1], referee=referee, record=self.record, results=(*results,), remarks=(*remarks,))

    @cached_property
    def _discreet_referee(self) -> Referee:
        return referee_of(self.record).keeping(secret_figures(self.record, self.in_play))

    @cached_property
    def _whole(self) -> Replay:
        return self.replayed_to(None)

    def replayed(self) -> Replay:
        return self._whole

    @cached_property
    def _in_play(self) -> Replay:
        return in_play(self.replayed())

    def in_play(self) -> Replay:
        """The game as the next move finds it."""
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

    def for_moves(self, turn: str | None) -> Replay:
        """The turn named, or else the turn in play."""
        return self.in_play() if turn is None else self.at(turn)

    def at(self, turn: str | None) -> Replay:
        """The turn named, or else the last recorded one."""
        if turn is None:
            return self.replayed()
        record, calendar = self.record, self.manifest.calendar
        wanted = calendar.read(str(turn))
        if wanted < record.first_turn:
            raise bad(
                f"this game starts in {calendar.phrase(record.first_turn)}", "Ask about that turn or a later one."
            )
        if wanted >= record.last_turn:
            return self.replayed().ahead_to(wanted)
        return self.replayed_to(sum(each.turn <= wanted for each in record.submissions)).at_turn(wanted, record.file)

    def before(self, submission: Submission) -> Replay:
        """The record as a submission finds it. A fixed fact reaches backwards, so one that it reports is in force."""
        self.replays()
        return self.changed(self.record.followed_by(submission)).replayed_to(len(self.record.submissions))

    def report(self) -> Report:
        return self._report(self.replayed(), self.replayed().results)

    def judge(self, submission: Submission, is_late: bool = False, is_new: bool = False) -> tuple[Report, Replay]:
        """What `is_late` and `is_new` add is no rule of the record, so that stored games keep their verdicts."""
        before = self.before(submission)
        # Claims are checked against the record, whoever is looking.
        replay = replace(before.afresh(), referee=referee_of(self.record), screens_reports=is_new)
        if is_late:
            replay = replay.refusing(
                awaiting.finished(self.manifest, submission.turn), submission.file, submission.line
            )
        replay = replay.submitted(submission)
        illegal = [result for result in before.results if result.verdict == "illegal"]
        senders = awaiting.senders_of(self.manifest, submission)
        report = self._report(replay, [*illegal, *replay.results])
        return replace(report, senders=tuple(map(self.manifest.sender_name, senders))), replay

    def _report(self, replay: Replay, results: Sequence[Result]) -> Report:
        pending = wording.violations(replay.referee, replay.referee.close(replay.position).reasons)
        verdict = worst(result.verdict for result in results)
        earlier = len(results) - len(replay.results)
        remarks = (replace(remark, after=remark.after + earlier) for remark in replay.remarks)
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
        later = replay.afresh().at_turn(replay.position.turn + 1)
        if duties := [each.message for one in later.results if one.verdict == "illegal" for each in one.violations]:
            raise bad(
                f"the turn cannot close yet: {' '.join(duties)}", "Finish it, or save an earlier one with --turn."
            )
        return starting_from(later.referee, later.position)._replace(
            strict=self.record.strict, seen_by=self.record.seen_by
        )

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
        duties = [each for each in replay.waits() if each.how != "once"]
        unanswered = (each.message for each in awaiting.told(self.manifest, duties, "That game could still change."))
        return begun._replace(strict=record.strict or self.record.strict), (*unanswered, *notes)


def _groundwork(record: Record) -> object:
    """All that bears on the start of a replay. A fixed fact does, wherever it was stated."""
    families = record.pack.manifest.facts
    fixed = [
        (each.turn, each.senders, each.file, stated)
        for each in record.submissions
        for stated in each.facts
        if families[stated.fact[0]].lasts == "fixed"
    ]
    return record.holding(())._replace(seen_by=None), fixed


def _plays_alike(one: Submission, other: Submission) -> bool:
    return one is other or _AS_PLAYED(one) == _AS_PLAYED(other)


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
