"""A game: its record, played through once, and all that can be asked of it."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import takewhile
from operator import attrgetter
from typing import TYPE_CHECKING, TypeAlias

from checker.base.caching import cached_property
from checker.base.spelling import keyword
from checker.base.terms import Atom, Term
from checker.errors import bad
from checker.files.facts import nest
from checker.files.game_file import read_game, read_senders
from checker.files.record import Record, Submission
from checker.files.writing import write_record
from checker.judging import awaiting, wording
from checker.judging.figures import evaluate
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.judging.replay import Replay, blaming_overrides, opening
from checker.judging.results import Moves, Remark, Report, Result, State, Status, worst
from checker.judging.secrecy import conceals, resolves_secrets, secret_figures, shortened
from checker.judging.starts import referee_of
from checker.judging.status import in_play, status
from checker.packs.pack import UMPIRE
from checker.packs.vocabulary import Fact

if TYPE_CHECKING:
    from checker.asking.ask import Answer
    from checker.judging.sheets import Sheet
    from checker.language.draft import Draft
    from checker.questions.effects import Effects
    from checker.questions.graph import Graph
    from checker.questions.plan import Plan
    from checker.questions.rules import Rulebook
    from checker.questions.what_if import WhatIf
    from checker.questions.why import WhyMove
    from checker.questions.why_fact import WhyFact
#: A submission: its text, as pasted or in YAML or JSON, or the path of its file.
Turn: TypeAlias = str | os.PathLike[str]
#: A function that is called as each recorded move is judged.
Progress: TypeAlias = Callable[[], object] | None
#: The fields of a submission that a replay reads.
_AS_PLAYED = attrgetter(
    "turn", "senders", "facts", "moves", "waiting", "claims", "is_partial", "file", "line", "remarks"
)


class Game:
    """One game's record. It never changes: `play` gives a new one. Get one from `load`, `parse` or `new`.

    The public API comes first. There, a `turn` argument names the turn to look at: for moves it defaults to the turn
    in play, and for figures to the last recorded turn. Each question imports its module when first asked, so that a
    `check` starts quickly.
    """

    def __init__(self, record: Record, text: str | None = None, known: Sequence[Replay] = ()) -> None:
        """`known` holds its first `replays`, if an earlier form of the game has already played them."""
        self.record, self.pack, self.manifest = record, record.pack, record.pack.manifest
        self._text, self._first_replays = text, tuple(known)
        self._known_to: dict[tuple[Term, ...], Game] = {}

    @cached_property
    def text(self) -> str:
        """The game file."""
        return self._text or write_record(self.record, commented=True)

    @property
    def id(self) -> str:
        return self.manifest.game

    @property
    def turn(self) -> str:
        """The turn in play."""
        return self.manifest.calendar.show(self.turn_in_play)

    def check(
        self,
        turn: Turn | None = None,
        *,
        progress: Progress = None,
        sender: str | None = None,
        in_turn: str | None = None,
    ) -> Report:
        """Judge a submission as the next one, or else the whole record. `progress` is called for each recorded move."""
        with self._blaming_overrides():
            self.replays(progress=progress)
            if turn is None:
                return self.report()
            from checker.recording.adding import judge_draft, settled_report

            return settled_report(judge_draft(self, self.read(turn, sender=sender, in_turn=in_turn)))

    def read(self, turn: Turn, *, sender: str | None = None, in_turn: str | None = None) -> Draft:
        """What a turn would play, line by line. Its `text` is an exact turn that plays just that."""
        from checker.recording.drafting import read_draft, sent_turn

        with self._blaming_overrides():
            return read_draft(self, sent_turn(turn, sender, in_turn))

    def play(
        self,
        turn: Turn,
        *,
        accept: bool = False,
        again: bool = False,
        sender: str | None = None,
        in_turn: str | None = None,
        replace: bool = False,
        anyway: bool = False,
        allow: str | None = None,
        as_read: bool = False,
        which: int | None = None,
    ) -> tuple[Report, Game | None]:
        """Like `apply`, in memory: the report and, if its verdict is legal, the game with the submission added."""
        from checker.recording.adding import Permissions, adding
        from checker.recording.changes import change
        from checker.recording.drafting import sent_turn

        sent = sent_turn(turn, sender, in_turn)._replace(corrects=replace, which=which)
        made = change(self, adding(sent, as_read, Permissions(accept, again, anyway, allow)))
        return made.outcome.report, made.after

    def seen_by(self, seat: str) -> Game:
        """The game without what a player or a side may not know."""
        with self._blaming_overrides():
            return self.view(read_senders(self.manifest, seat))

    def status(self) -> Status:
        """The turn, who is awaited and for what, and the fingerprint."""
        with self._blaming_overrides():
            return status(self.replayed)

    def moves(self, turn: str | None = None, *, player: str | None = None, everything: bool = False) -> Moves:
        """The legal and depends moves next open, and with `everything` the illegal ones."""
        with self._blaming_overrides():
            replay = self.for_moves(turn)
            return moves_of(replay, None, () if player is None else (self.manifest.senders.read(player),), everything)

    def state(self, turn: str | None = None) -> State:
        """Every fact, as if the turn ended after its recorded moves."""
        with self._blaming_overrides():
            return state_of(self.at(turn))

    def sheets(self, turn: str | None = None, *, through: str | None = None) -> tuple[Sheet, ...]:
        """The record sheets, filled in up to the turn. Those that look ahead do so `through` a turn, or "end"."""
        from checker.judging.sheets import fill_sheets

        calendar = self.manifest.calendar
        last = None if through is None else calendar.last if keyword(through) == "end" else calendar.read(through)
        with self._blaming_overrides():
            return fill_sheets(self.at(turn), last)

    def saved(self, turn: str | None = None, *, name: str = "saved.yaml") -> Game:
        """A game that starts at the next turn, and plays on exactly as this one would."""
        from checker.recording.continuing import saved

        with self._blaming_overrides():
            record = saved(self, turn)
        return Game(record._replace(file=name), write_record(record, as_json=name.lower().endswith(".json")))

    def why(self, subject: str, turn: str | None = None) -> WhyMove | WhyFact:
        """The rules and facts behind a move's verdict, or behind a fact given by its path."""
        from checker.questions.why import why

        with self._blaming_overrides():
            is_move = self.manifest.sentences.is_move(subject)
            return why(self.for_moves(turn) if is_move else self.at(turn), subject)

    def what_if(self, moves: Sequence[str] = (), turn: str | None = None, *, without: Sequence[str] = ()) -> WhatIf:
        """What these moves would change, now and later. Among them may stand facts to set and turns to move on to.

        `without` strikes recorded moves.
        """
        from checker.questions.what_if import what_if

        with self._blaming_overrides():
            return what_if(self, turn, moves, without)

    def effects(self, move: str, turn: str | None = None) -> Effects:
        """What a move gives and costs, whether or not it can be played now."""
        from checker.questions.effects import effects

        with self._blaming_overrides():
            return effects(self.for_moves(turn), self.manifest.sentences.read(move))

    def plan(self, move: str, turn: str | None = None, *, seconds: float | None = None) -> Plan:
        """The earliest legal way to a move that a search of `seconds` finds, or the rule that closes it for good."""
        from checker.questions.plan import plan

        with self._blaming_overrides():
            return plan(self.for_moves(turn), self.manifest.sentences.read(move), seconds)

    def ask(self, question: str, turn: str | None = None, *, asker: str | None = None) -> Answer:
        """A direct answer to a question in plain English, or else cards. `asker` is the player who says "I".

        With no card near, it raises `BadInput`.
        """
        from checker.asking.ask import ask

        with self._blaming_overrides():
            return ask(self, question, turn, asker)

    def graph(self, turn: str | None = None) -> Graph:
        """The prerequisite graph, with each step's standing in this game."""
        from checker.questions.graph import graph

        with self._blaming_overrides():
            return graph(self.at(turn))

    def rules(self, words: str = "") -> Rulebook:
        """The encoded rules, or those that match some words or a rule number."""
        from checker.questions.rules import rulebook

        return rulebook(self.pack, words)

    # What follows is for the engine's own use.

    def changed(self, record: Record, text: str | None = None) -> Game:
        """The game with another record, which is replayed only from its first difference."""
        if _starting_conditions(record) != _starting_conditions(self.record):
            return Game(record, text)
        pairs = zip(self.record.submissions, record.submissions, strict=False)
        alike = (old is new or _AS_PLAYED(old) == _AS_PLAYED(new) for old, new in pairs)
        shared = sum(1 for _ in takewhile(bool, alike))
        return Game(record, text, self._first_replays[: shared + 1])

    def holding(self, entries: Sequence[Submission]) -> Game:
        return self.changed(self.record.holding(entries))

    def up_to(self, index: int) -> Game:
        """The game as it was before that standing submission."""
        return self.changed(self.record._replace(submissions=self.record.submissions[:index]))

    def replays(self, count: int | None = None, progress: Progress = None) -> tuple[Replay, ...]:
        """The game at its start and after each of so many submissions, each with only its own results."""
        record, setting = self.record, self.record.holding(())
        count = len(record.submissions) if count is None else count
        # A kept replay does not hold the submissions, or a long game would keep every record that it has had.
        known = list(self._first_replays) or [opening(record)._replace(record=setting)]
        for submission in record.submissions[len(known) - 1 : count]:
            played = known[-1].without_results()._replace(record=record).submitted(submission, progress)
            known.append(played._replace(record=setting))
        self._first_replays = max(self._first_replays, tuple(known), key=len)
        return tuple(known[: count + 1])

    def replayed_to(self, count: int | None) -> Replay:
        """The replay after `count` submissions, with the results of them all."""
        replays = self.replays(count)
        results: list[Result] = []
        remarks: list[Remark] = []
        for each in replays:
            remarks += (replace(remark, after=remark.after + len(results)) for remark in each.remarks)
            results += each.results
        referee = replays[-1].referee if self.record.seen_by is None else self._secret_keeping_referee
        return replays[-1]._replace(referee=referee, record=self.record, results=(*results,), remarks=(*remarks,))

    @cached_property
    def _secret_keeping_referee(self) -> Referee:
        return referee_of(self.record).with_secrets(secret_figures(self.record, lambda: self.in_play))

    @cached_property
    def replayed(self) -> Replay:
        """The game after its last submission."""
        return self.replayed_to(None)

    @cached_property
    def in_play(self) -> Replay:
        """The game as the next move finds it."""
        return in_play(self.replayed)

    @property
    def turn_in_play(self) -> int:
        return self.in_play.position.turn

    def is_finished(self, turn: int) -> bool:
        """Whether everyone has finished a turn that the record has reached."""
        if turn != self.record.last_turn:
            return turn < self.record.last_turn
        return bool(self.record.submissions) and not self.replayed.waits()

    def for_moves(self, turn: str | None) -> Replay:
        """The replay at the turn named, or else at the turn in play."""
        return self.in_play if turn is None else self.at(turn)

    def at(self, turn: str | None) -> Replay:
        """The replay at the turn named, or else at the last recorded one."""
        if turn is None:
            return self.replayed
        record, calendar = self.record, self.manifest.calendar
        wanted = calendar.read(str(turn))
        if wanted < record.first_turn:
            first = calendar.phrase(record.first_turn)
            raise bad(f"this game starts in {first}", "Ask about that turn or a later one.")
        if wanted >= record.last_turn:
            return self.replayed.ahead_to(wanted)
        return self.replayed_to(sum(each.turn <= wanted for each in record.submissions)).at_turn(wanted, record.file)

    def before(self, submission: Submission) -> Replay:
        """The replay just before a new submission. A fixed fact that it reports holds from the start."""
        # What the submission would reveal is not in a view, so it stays secret.
        referee = self.replayed.referee
        replay = self.changed(self.record.followed_by(submission)).replayed_to(len(self.record.submissions))
        return replay._replace(referee=referee)

    def report(self) -> Report:
        return self._report(self.replayed)

    def judge(self, submission: Submission, is_late: bool = False, is_new: bool = False) -> tuple[Report, Replay]:
        """Judge a submission as the next. Stored games never get the checks that `is_late` and `is_new` add."""
        before = self.before(submission)
        # Claims are checked against the record, whoever is looking.
        replay = before.without_results()._replace(referee=referee_of(self.record), screens_reports=is_new)
        if is_late:
            turn = self.manifest.calendar.phrase(submission.turn)
            late = awaiting.table_violation(f"Everyone has finished {turn}, so only the Umpire may add to it.")
            replay = replay.refusing([late], submission.file, submission.line)
        if is_new and not self.record.strict and self._lacks_what_would_open(submission):
            too_soon = f"Only the Umpire may close {self.manifest.calendar.phrase(self.turn_in_play)} early."
            early = awaiting.as_violations(self.manifest, self.in_play.waits(), too_soon)
            replay = replay.refusing(early, submission.file, submission.line)
        else:
            replay = replay.submitted(submission)
        senders = map(self.manifest.sender_name, awaiting.senders_of(self.manifest, submission))
        return replace(self._report(replay, before.illegal), senders=tuple(senders)), replay

    def _lacks_what_would_open(self, submission: Submission) -> bool:
        """Whether this view cannot tell the position that a submission would meet, by closing a turn on someone."""
        if self.record.seen_by is None or submission.turn <= self.turn_in_play:
            return False
        return bool(self.in_play.waits()) and resolves_secrets(self.in_play)

    def _report(self, replay: Replay, earlier: Sequence[Result] = ()) -> Report:
        results = (*earlier, *replay.results)
        moved = (replace(remark, after=remark.after + len(earlier)) for remark in replay.remarks)
        remarks = tuple(moved) if earlier else replay.remarks
        return Report(worst(each.verdict for each in results), replay.pending(), results, remarks, self.pack.name)

    def known_to(self, seat: tuple[Term, ...]) -> Game:
        """The game without what a seat may not know; with no seat, what every seat may know.

        Each submission keeps its line and its place in the whole file.
        """
        if UMPIRE in seat:
            return self
        if seat not in self._known_to:
            now = self.in_play if conceals(self.pack) else None
            self._known_to[seat] = self.changed(shortened(self.record, seat, now))
        return self._known_to[seat]

    def view(self, seat: tuple[Term, ...]) -> Game:
        """The game of `known_to` with its file written afresh, since comments and line numbers leak secrets too."""
        return self if UMPIRE in seat else self.known_to(seat)._rewritten

    @cached_property
    def _rewritten(self) -> Game:
        record = self.record
        text = write_record(record, as_json=record.file.lower().endswith(".json"))
        return Game(read_game(text, record.file, self.pack)._replace(seen_by=record.seen_by), text)

    def _blaming_overrides(self) -> AbstractContextManager[None]:
        return blaming_overrides(self.record, self.record.submissions)


def moves_of(
    replay: Replay,
    patterns: Sequence[Atom] | None = None,
    senders: Sequence[Term] = (),
    everything: bool = False,
) -> Moves:
    """The moves that are next open: all of them, or those that fit the patterns and that the senders may make."""
    options = legal_moves(replay.referee, replay.position, patterns, everything, senders=senders)
    players = frozenset(member for who in senders for member in replay.manifest.members(who))
    own = (option for option in options if not senders or replay.manifest.is_made_by(option.move, players))
    return Moves(replay.turn, tuple([wording.listed(replay.referee, option) for option in own]), replay.warnings())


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
    in_order = {each.name: facts[each.name] for each in families if each.name in facts}
    return State(replay.turn, in_order, replay.warnings())


def _starting_conditions(record: Record) -> object:
    """All that bears on a replay's first position, with the fixed facts of every submission."""
    families = record.pack.manifest.facts
    fixed = [
        (each.turn, each.senders, each.file, stated)
        for each in record.submissions
        for stated in each.facts
        if families[stated.fact[0]].lasts == "fixed"
    ]
    return record.holding(())._replace(id="", seen_by=None), fixed
