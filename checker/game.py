"""The public API: load a game, judge it, and ask about it. Questions import their machinery when first asked."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from checker.base.nodes import check_size, read_bytes, read_text
from checker.base.spelling import keyword
from checker.base.terms import Atom
from checker.errors import BadInput, Problems, bad, fault, quote
from checker.files.facts import nest
from checker.files.game_file import BadRecord, fixed_facts, read_game, read_ruling, read_senders
from checker.files.record import Record, Sent, Submission
from checker.judging import wording
from checker.judging.figures import evaluate
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.results import Moves, Report, Result, State, worst
from checker.judging.starts import inherited, referee_of, starting_from
from checker.packs.library import built_in, game_ids
from checker.packs.pack import Pack
from checker.packs.vocabulary import Fact

if TYPE_CHECKING:
    from checker.judging.sheets import Sheet
    from checker.questions.ask import Answer
    from checker.questions.graph import Graph
    from checker.questions.plan import Plan
    from checker.questions.rules import Rulebook
    from checker.questions.what_if import WhatIf
    from checker.questions.why_fact import WhyFact
    from checker.questions.why_move import WhyMove

File: TypeAlias = str | os.PathLike[str]
#: A submission: its text, as pasted or in YAML or JSON, or the path of its file.
Turn: TypeAlias = str | os.PathLike[str]


def load(game: File, *, rules: File | None = None) -> Game:
    """Open a game file, or a game id at its opening position. `rules` is the folder of an outside pack."""
    return open_game(game, outside(rules))


def parse(text: str, *, name: str = "game.yaml", rules: File | None = None) -> Game:
    """Read a game file's text. `name` is what messages call it."""
    return Game(read_game(text, name, outside(rules)), text)


def new(
    game: str,
    *,
    scenario: str | None = None,
    rulings: Mapping[str, str] | None = None,
    after: Game | None = None,
    rules: File | None = None,
    name: str = "game.yaml",
) -> Game:
    """A game with no moves, whose `text` is a commented starter file. `after` is a finished game to continue."""
    from checker.files.writing import write_record

    extra = outside(rules)
    pack = pack_named(game, extra)
    manifest = pack.manifest
    chosen = {ruling: read_ruling(manifest, ruling, str(value)) for ruling, value in (rulings or {}).items()}
    record = Record(pack, manifest.scenarios.read(scenario) if scenario else None, chosen)
    if after is not None:
        record = after._continued_as(record)
    text = write_record(record, as_json=name.lower().endswith(".json"), commented=True)
    return Game(read_game(text, name, extra), text)


class Sending(NamedTuple):
    """A turn, with what holds where it does not say, and what its doubtful sentences have been said to mean."""

    sent: Sent
    sender: str | None = None
    turn: str | None = None
    settled: Mapping[str, Sequence[str]] = {}


class Judged(NamedTuple):
    game: Game
    submission: Submission
    report: Report
    #: The game with the submission, if it was added.
    after: Game | None = None


def apply(
    game: File,
    turn: Turn,
    *,
    accept: bool = False,
    again: bool = False,
    rules: File | None = None,
    sender: str | None = None,
    in_turn: str | None = None,
) -> Report:
    """Judge a submission and, if the report's verdict is legal, add it to the game file: whole, and under a lock."""
    return apply_sent(Path(game), Sending(as_sent(turn), sender, in_turn), accept, again, outside(rules)).report


def apply_sent(
    path: Path,
    sending: Sending,
    accept: bool,
    again: bool,
    extra: Pack | None,
    watch: Callable[[Game], AbstractContextManager[Callable[[], object] | None]] = lambda _: nullcontext(),
) -> Judged:
    """`watch` gives what hears of each move in the record, once that is read."""
    from checker.files.storage import locked, replace_text

    with locked(path):
        text = read_text(path)
        with and_the_turn(sending):
            game = Game(read_game(text, str(path), extra), text)
        with watch(game) as progress:
            judged = game._extended(sending, accept, again, progress)
        if judged.after is not None:
            replace_text(path, judged.after.text)
    return judged


@contextmanager
def and_the_turn(sending: Sending | None) -> Iterator[None]:
    """Add a turn's bad lines to those of a game file read inside, so that one run shows both."""
    try:
        yield
    except BadRecord as error:
        try:
            if sending is not None:
                Game(Record(error.pack))._read(sending, follows=False)
        except BadInput as more:
            # What a doubtful sentence means may turn on the record, which is yet to be read.
            raise BadInput(*error.problems, *(each for each in more.problems if not each.written)) from None
        raise


def outside(rules: File | None) -> Pack | None:
    if rules is None:
        return None
    from checker.authoring.admission import load_folder

    return load_folder(Path(rules))


def pack_named(game: str, extra: Pack | None) -> Pack:
    game = keyword(game)
    return extra if extra and game in (extra.name, extra.manifest.game) else built_in(game)


def open_game(game: File, extra: Pack | None) -> Game:
    name = os.fspath(game)
    ids = (*game_ids(), *((extra.name, extra.manifest.game) if extra else ()))
    if isinstance(game, str) and keyword(name) in ids and not os.path.isfile(name):
        return Game(Record(pack_named(name, extra), file=name))
    if not os.path.lexists(name) and name != "-":
        choices = ", ".join(dict.fromkeys(ids))
        raise bad("there is no such file", f"Name a game file, or a game for its opening: {choices}.", name)
    text = read_text(name)
    return Game(read_game(text, "stdin" if name == "-" else name, extra), text)


def as_sent(turn: Turn) -> Sent:
    if isinstance(turn, str):
        if turn.endswith((".txt", ".eml", ".yaml", ".yml", ".json")) and "\n" not in turn:
            raise bad(f"{quote(turn)} looks like a file's name", "A string is the turn's text; give a file as a Path.")
        return Sent(turn, "turn")
    name = os.fspath(turn)
    return Sent(read_bytes(name), "stdin" if name == "-" else name)


class Game:
    """One game's record. It never changes: `play` gives a new one. Get one from `load`, `parse` or `new`.

    A `turn` argument names the turn to look at, and defaults to the turn in play.
    """

    def __init__(self, record: Record, text: str | None = None) -> None:
        self._record, self._text = record, text
        self._manifest = record.pack.manifest
        self._whole: Replay | None = None

    @property
    def id(self) -> str:
        return self._manifest.game

    @property
    def turn(self) -> str:
        """The turn in play."""
        return self._manifest.calendar.show(self._record.turn_in_play)

    @cached_property
    def text(self) -> str:
        """The game file."""
        from checker.files.writing import write_record

        return self._text or write_record(self._record, commented=True)

    def check(
        self,
        turn: Turn | None = None,
        *,
        progress: Callable[[], object] | None = None,
        sender: str | None = None,
        in_turn: str | None = None,
    ) -> Report:
        """Judge a submission as the next one, or else the whole record. `progress` hears of each recorded move."""
        if turn is not None:
            return self._judged(Sending(as_sent(turn), sender, in_turn), progress).report
        replay = self._replayed(progress, chains=True)
        return self._report(replay, replay.results)

    def play(
        self,
        turn: Turn,
        *,
        accept: bool = False,
        again: bool = False,
        sender: str | None = None,
        in_turn: str | None = None,
    ) -> tuple[Report, Game | None]:
        """As `apply`, in memory: the report and, if its verdict is legal, the game with the submission added."""
        return self._extended(Sending(as_sent(turn), sender, in_turn), accept, again)[2:]

    def moves(self, turn: str | None = None, *, player: str | None = None, everything: bool = False) -> Moves:
        """The legal and depends moves next open, and with `everything` the illegal ones."""
        replay = self._at(turn)
        options = legal_moves(replay.referee, replay.position, everything=everything)
        if player is not None:
            players = frozenset(self._manifest.members(self._manifest.senders.read(player)))
            options = [option for option in options if self._manifest.is_made_by(option.move, players)]
        listed = tuple([wording.listed(replay.referee, option) for option in options])
        return Moves(replay.turn, listed, replay.warnings())

    def state(self, turn: str | None = None) -> State:
        """Every fact, as if the turn ended after its recorded moves."""
        replay = self._at(turn)
        families = [family for family in self._manifest.facts.values() if not family.internal]
        values = evaluate(replay.referee, replay.ended(), map(Fact.pattern, families))
        known = [
            (fact, wording.value(self._manifest, fact, value))
            for fact, value in values.items()
            if value is not None
            and not (value == "no" and fact[1:] and self._manifest.facts[fact[0]].kind != "reported")
        ]
        empty: dict[str, object] = {family.name: {} for family in families if family.keys and family.kind != "reported"}
        facts = empty | nest(self._manifest, known)
        return State(
            replay.turn, {each.name: facts[each.name] for each in families if each.name in facts}, replay.warnings()
        )

    def sheets(self, turn: str | None = None) -> tuple[Sheet, ...]:
        """The game's record sheets, filled in up to the turn."""
        from checker.judging.sheets import fill_sheets

        return fill_sheets(self._at(turn))

    def saved(self, turn: str | None = None, *, name: str = "saved.yaml") -> Game:
        """A game that starts at the next turn, and plays on exactly as this one would."""
        from checker.files.writing import write_record

        replay = self._at(turn).fork()
        if replay.position.turn == self._manifest.calendar.last:
            raise bad(f"{replay.turn} is the last turn, so there is no next one to start from", "Save an earlier turn.")
        replay.go_to(replay.position.turn + 1)
        if duties := [
            each.message for result in replay.results if result.verdict == "illegal" for each in result.violations
        ]:
            raise bad(
                f"the turn cannot close yet: {' '.join(duties)}", "Finish it, or save an earlier one with --turn."
            )
        record = starting_from(replay.referee, replay.position)
        return Game(record._replace(file=name), write_record(record, as_json=name.lower().endswith(".json")))

    def why(self, subject: str, turn: str | None = None) -> WhyMove | WhyFact:
        """The rules and facts behind a move's verdict, or behind a fact given by its path."""
        from checker.questions.why import why

        return why(self._at(turn), subject)

    def what_if(self, moves: Sequence[str], turn: str | None = None) -> WhatIf:
        """What these moves would change, now and later."""
        from checker.questions.what_if import what_if

        return what_if(self._at(turn), self._moves([moves] if isinstance(moves, str) else moves))

    def plan(self, move: str, turn: str | None = None, *, seconds: float | None = None) -> Plan:
        """The earliest legal way to a move that a search of `seconds` finds, or the rule that closes it for good."""
        from checker.questions.plan import plan

        return plan(self._at(turn), self._moves([move])[0], seconds)

    def ask(self, question: str, turn: str | None = None) -> Answer:
        """Answer a question in plain English by one of the other methods, or raise `BadInput`."""
        from checker.questions.ask import ask

        return ask(self, question, turn)

    def graph(self, turn: str | None = None) -> Graph:
        """The prerequisite graph, with each step's standing in this game."""
        from checker.questions.graph import graph

        return graph(self._at(turn))

    def rules(self, words: str = "") -> Rulebook:
        """The encoded rules, or those that match some words or a rule number."""
        from checker.questions.rules import rulebook

        return rulebook(self._record.pack, words)

    def _moves(self, sentences: Sequence[str]) -> list[Atom]:
        problems, moves = Problems(None), []
        for sentence in sentences:
            with problems.at(None):
                moves.append(self._manifest.sentences.read(sentence))
        problems.raise_any()
        return moves

    def _replayed(self, progress: Callable[[], object] | None = None, chains: bool = False) -> Replay:
        whole = self._whole
        if whole is None or chains and not whole.chains and any(result.violations for result in whole.results):
            whole = Replay(self._record, chains)
            for submission in self._record.submissions:
                whole.submit(submission, progress)
            self._whole = whole
        return whole

    def _at(self, turn: str | None) -> Replay:
        """A replay to look at, or to fork: never to play on."""
        if turn is None:
            return self._replayed()
        record, calendar = self._record, self._manifest.calendar
        wanted = calendar.read(str(turn))
        if wanted < record.first_turn:
            raise bad(
                f"this game starts in {calendar.phrase(record.first_turn)}", "Ask about that turn or a later one."
            )
        if wanted >= record.turn_in_play:
            whole = self._replayed()
            replay = whole.fork()
            replay.results += whole.results
        else:
            replay = Replay(record, chains=False)
            for submission in record.submissions:
                if submission.turn <= wanted:
                    replay.submit(submission)
        replay.go_to(wanted, record.file)
        return replay

    def _read(self, sending: Sending, follows: bool = True, once: bool = False) -> Submission:
        from checker.language.mail.submission import Occasion
        from checker.language.turn_file import read_turn

        senders = read_senders(self._manifest, sending.sender) if sending.sender else ()
        turn = self._manifest.calendar.read(str(sending.turn)) if sending.turn else None
        occasion = Occasion(self._record, lambda: self._replayed(chains=True), senders, turn, sending.settled)
        return read_turn(sending.sent, occasion, follows, once)

    def _judged(self, sending: Sending, progress: Callable[[], object] | None = None) -> Judged:
        submission = self._read(sending)
        return Judged(self, submission, self._check(submission, progress)[0])

    def _check(self, submission: Submission, progress: Callable[[], object] | None = None) -> tuple[Report, Replay]:
        record = self._record.followed_by(submission)
        if submission.facts and fixed_facts(record) != fixed_facts(self._record):
            before = Replay(record)  # A fixed fact reaches backwards, so the record is judged again with it.
            for earlier in self._record.submissions:
                before.submit(earlier, progress)
        else:
            before = self._replayed(progress, chains=True)
        replay = before.fork()
        replay.chains = True
        replay.submit(submission)
        illegal = [result for result in before.results if result.verdict == "illegal"]
        return self._report(replay, illegal + replay.results), replay

    def _report(self, replay: Replay, results: Sequence[Result]) -> Report:
        pending = wording.violations(replay.referee, replay.referee.close(replay.position).reasons)
        verdict = worst(result.verdict for result in results)
        remarks = replay.remarks
        if (earlier := len(results) - len(replay.results)) > 0:
            remarks = [replace(remark, after=remark.after + earlier) for remark in remarks]
        return Report(verdict, pending, tuple(results), tuple(remarks), self._record.pack.name)

    def _extended(
        self, sending: Sending, accept: bool, again: bool, progress: Callable[[], object] | None = None
    ) -> Judged:
        from checker.files.appending import appended
        from checker.files.writing import submission_data

        record = self._record
        submission = self._read(sending, once=not again)
        report, replay = self._check(submission, progress)
        if report.verdict == "depends" and accept:
            judged = [result for result in replay.results if result.move is not None]
            moves = tuple(
                entry._replace(allowed=f"accepted without {', '.join(result.depends_on)}")
                if result.depends_on
                else entry
                for entry, result in zip(submission.moves, judged, strict=True)
            )
            submission = submission._replace(moves=moves)
            report = replace(self._check(submission)[0], verdict="legal")
        if report.verdict != "legal":
            return Judged(self, submission, report)
        grown = appended(self.text, record.file, submission_data(self._manifest, submission))
        check_size(len(grown.encode()), record.file)
        gists = [each.gist() for each in (*record.submissions, submission)]
        cause = "it would not read back the same"
        try:
            after = read_game(grown, record.file, record.pack)
        except BadInput as error:
            cause = error.problems[0].message
        else:
            if [each.gist() for each in after.submissions] == gists:
                return Judged(self, submission, report, Game(after, grown))
        raise fault(
            f"the turn could not be added to this file: {cause}", "It is unchanged. Add the turn by hand.", record.file
        )

    def _continued_as(self, record: Record) -> Record:
        manifest, replay = record.pack.manifest, self._replayed()
        if manifest.follows != self.id:
            hint = f"It continues {manifest.follows}." if manifest.follows else "Leave out --after."
            raise bad(f"{manifest.game} cannot continue a game of {self.id}", hint, self._record.file)
        if unsound := [*replay.warnings(), *(each.message for each in self._report(replay, []).pending)]:
            raise bad(
                f"that game is not sound to continue: {unsound[0]}", "Run `casus check` on it.", self._record.file
            )
        values = evaluate(replay.referee, replay.ended(), map(Fact.pattern, self._manifest.facts.values()))
        return inherited(referee_of(record), manifest.calendar.read(replay.turn), values, self._record.file)
