"""The public API: load a game, judge it, and ask about it. Questions import their machinery when first asked."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from checker.base.decoding import read_bytes, read_text
from checker.base.spelling import keyword
from checker.errors import BadInput, bad, quote
from checker.files.game_file import BadRecord, read_game, read_ruling, read_senders
from checker.files.record import Record, Sent
from checker.judging.game_so_far import GameSoFar, state_of
from checker.judging.overrides import blamed
from checker.judging.results import Moves, Report, State, Status
from checker.judging.status import status
from checker.packs.library import Outside, game_ids

if TYPE_CHECKING:
    from checker.judging.sheets import Sheet
    from checker.language.draft import Draft
    from checker.questions.effects import Effects
    from checker.questions.evaluator import Answer
    from checker.questions.graph import Graph
    from checker.questions.plan import Plan
    from checker.questions.rules import Rulebook
    from checker.questions.what_if import WhatIf
    from checker.questions.why_fact import WhyFact
    from checker.questions.why_move import WhyMove
    from checker.recording.adding import Judged
    from checker.recording.changing import Change, Deed
    from checker.recording.drafting import SentTurn
    from checker.recording.merging import Merge

T = TypeVar("T")
File: TypeAlias = str | os.PathLike[str]
#: A submission: its text, as pasted or in YAML or JSON, or the path of its file.
Turn: TypeAlias = str | os.PathLike[str]


#: The folder of an outside pack, or several.
Rules: TypeAlias = File | Sequence[File] | None


def load(game: File, *, rules: Rules = None) -> Game:
    """Open a game file, or a game id at its opening position."""
    return Game(open_game(game, outside(rules)))


def parse(text: str, *, name: str = "game.yaml", rules: Rules = None) -> Game:
    """Read a game file's text. `name` is what messages call it."""
    return Game(GameSoFar(read_game(text, name, outside(rules)), text))


def new(
    game: str,
    *,
    scenario: str | None = None,
    rulings: Mapping[str, str] | None = None,
    after: Game | None = None,
    rules: Rules = None,
    name: str = "game.yaml",
    strict: bool = False,
) -> Game:
    """A game with no moves, whose `text` is a commented starter file. `after` is a finished game to continue."""
    before = played_so_far(after) if after else None
    return Game(start(game, outside(rules), name, scenario, rulings or {}, before, strict)[0])


def start(
    game: str,
    packs: Outside,
    name: str,
    scenario: str | None,
    rulings: Mapping[str, str],
    after: GameSoFar | None,
    strict: bool,
) -> tuple[GameSoFar, tuple[str, ...]]:
    """Also, what the players should know before they begin."""
    from checker.files.writing import write_record

    pack = packs.named(keyword(game))
    chosen = {ruling: read_ruling(pack.manifest, ruling, str(value)) for ruling, value in rulings.items()}
    record = Record(pack, pack.manifest.scenarios.read(scenario) if scenario else None, chosen, strict=strict)
    record, notes = after.continued_as(record) if after else (record, ())
    notes += status(GameSoFar(record).replayed()).reminders
    text = write_record(record, as_json=name.lower().endswith(".json"), commented=True, remarks=notes)
    return GameSoFar(read_game(text, name, pack), text), notes


def apply(
    game: File,
    turn: Turn,
    *,
    accept: bool = False,
    again: bool = False,
    rules: Rules = None,
    sender: str | None = None,
    in_turn: str | None = None,
    replace: bool = False,
    anyway: bool = False,
    allow: str | None = None,
    as_read: bool = False,
    which: int | None = None,
) -> Report:
    """Judge a submission and, if the report's verdict is legal, add it to the game file: whole, and under a lock.

    Prose is recorded only `as_read`. Otherwise it is `BadInput`, which holds the draft.
    """
    sent = sent_turn(turn, sender, in_turn)._replace(corrects=replace, which=which)
    with and_the_turn(sent):
        deed = _adding(sent, as_read, accept, again, anyway, allow)
        return change_file(Path(game), outside(rules), deed).outcome.report


def _adding(sent: SentTurn, as_read: bool, accept: bool, again: bool, anyway: bool, allow: str | None) -> Deed[Judged]:
    from checker.recording.adding import Leave, add_turn
    from checker.recording.drafting import confirmed, drafted

    return lambda game: add_turn(game, confirmed(drafted(game, sent), as_read), Leave(accept, again, anyway, allow))


def roll(game: File, purpose: str | None = None, *, turn: str | None = None, rules: Rules = None) -> Report:
    """Roll the die that the position awaits, or the one for a `purpose`, and record it as the Umpire's."""
    from checker.recording import dice

    return change_file(Path(game), outside(rules), partial(dice.roll, purpose=purpose, turn=turn)).outcome.report


def undo(game: File, reason: str | None = None, *, rules: Rules = None) -> Game:
    """Take back what was last sent, with all that it set off. It stays in the file. Gives the game without it."""
    from checker.recording.taking_back import take_back

    return Game(change_file(Path(game), outside(rules), partial(take_back, reason=reason)).game)


def merge(mine: File, theirs: File, *, rules: Rules = None) -> Merge:
    """Bring my game file up to date with their copy, unless the two have parted."""
    from checker.recording import merging

    packs = outside(rules)
    return change_file(Path(mine), packs, partial(merging.merge, theirs=open_game(Path(theirs), packs))).outcome


def change_file(path: Path, packs: Outside, deed: Deed[T], opened: GameSoFar | None = None) -> Change[T]:
    """Under the file's lock. If it is as it was when `opened`, it is not played through again."""
    from checker.files.storage import locked
    from checker.recording.changing import change

    with locked(path):
        game = open_game(path, packs)
        made = change(opened if opened and opened.text == game.text else game, deed)
        made.save(path)
    return made


@contextmanager
def and_the_turn(turn: SentTurn | None) -> Iterator[None]:
    """Add a turn's bad lines to those of a game file read inside, so that one run shows both."""
    try:
        yield
    except BadRecord as error:
        if turn is None:
            raise
        from checker.recording.drafting import drafted

        try:
            lines = drafted(GameSoFar(Record(error.pack)), turn._replace(corrects=False, which=None)).queries()
            # What prose means may turn on the record, which is yet to be read.
            more = [each for each in lines if not each.candidates]
        except BadInput as other:
            more = list(other.problems)
        raise BadInput(*error.problems, *more) from None


def settled(judged: Judged) -> Report:
    """The report, unless a line of the draft is open."""
    if judged.draft is None or not judged.draft.open_lines:
        return judged.report
    error = BadInput(*judged.draft.queries())
    error.draft, error.report = judged.draft, judged.report
    raise error


def outside(rules: Rules) -> Outside:
    if not rules:
        return Outside()
    from checker.authoring.admission import load_folders

    return load_folders(map(Path, [rules] if isinstance(rules, (str, os.PathLike)) else rules))


def open_game(game: File, packs: Outside) -> GameSoFar:
    name = os.fspath(game)
    ids = (*game_ids(), *(each for pack in packs.packs for each in (pack.name, pack.manifest.game)))
    if isinstance(game, str) and keyword(name).partition("+")[0] in ids and not os.path.isfile(name):
        return GameSoFar(Record(packs.named(keyword(name)), file=name))
    if not os.path.lexists(name) and name != "-":
        choices = ", ".join(dict.fromkeys(ids))
        raise bad("there is no such file", f"Name a game file, or a game for its opening: {choices}.", name)
    text = read_text(name)
    return GameSoFar(read_game(text, "stdin" if name == "-" else name, packs), text)


def sent_turn(turn: Turn, sender: str | None = None, in_turn: str | None = None) -> SentTurn:
    from checker.language.turn_file import MOST_MAIL_BYTES
    from checker.recording.drafting import SentTurn

    if not isinstance(turn, str):
        name = os.fspath(turn)
        return SentTurn(Sent(read_bytes(name, MOST_MAIL_BYTES), "stdin" if name == "-" else name), sender, in_turn)
    if turn.endswith((".txt", ".eml", ".yaml", ".yml", ".json")) and "\n" not in turn:
        raise bad(f"{quote(turn)} looks like a file's name", "A string is the turn's text; give a file as a Path.")
    return SentTurn(Sent(turn, "turn"), sender, in_turn)


def played_so_far(game: Game) -> GameSoFar:
    return game._so_far


class Game:
    """One game's record. It never changes: `play` gives a new one. Get one from `load`, `parse` or `new`.

    A `turn` argument names the turn to look at. For moves it defaults to the turn in play, and for figures to the
    last recorded turn.
    """

    def __init__(self, so_far: GameSoFar) -> None:
        self._so_far = so_far

    def _answering(self) -> AbstractContextManager[None]:
        return blamed(self._so_far.record, self._so_far.record.submissions)

    @property
    def id(self) -> str:
        return self._so_far.manifest.game

    @property
    def turn(self) -> str:
        """The turn in play."""
        return self._so_far.manifest.calendar.show(self._so_far.turn_in_play)

    @property
    def text(self) -> str:
        """The game file."""
        return self._so_far.text

    def check(
        self,
        turn: Turn | None = None,
        *,
        progress: Callable[[], object] | None = None,
        sender: str | None = None,
        in_turn: str | None = None,
    ) -> Report:
        """Judge a submission as the next one, or else the whole record. `progress` hears of each recorded move."""
        with self._answering():
            self._so_far.replays(progress=progress)
            if turn is None:
                return self._so_far.report()
            from checker.recording.adding import checked

            return settled(checked(self._so_far, self.read(turn, sender=sender, in_turn=in_turn)))

    def read(self, turn: Turn, *, sender: str | None = None, in_turn: str | None = None) -> Draft:
        """What a turn would play, line by line. Its `text` is an exact turn that plays just that."""
        from checker.recording.drafting import drafted

        with self._answering():
            return drafted(self._so_far, sent_turn(turn, sender, in_turn))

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
        """As `apply`, in memory: the report and, if its verdict is legal, the game with the submission added."""
        from checker.recording.changing import change

        sent = sent_turn(turn, sender, in_turn)._replace(corrects=replace, which=which)
        made = change(self._so_far, _adding(sent, as_read, accept, again, anyway, allow))
        return made.outcome.report, Game(made.after) if made.after else None

    def seen_by(self, seat: str) -> Game:
        """The game without what a player or a side may not know."""
        from checker.judging.secrecy import view

        with self._answering():
            return Game(view(self._so_far, read_senders(self._so_far.manifest, seat)))

    def status(self) -> Status:
        """The turn, who is awaited and for what, and the fingerprint."""
        with self._answering():
            return status(self._so_far.replayed())

    def moves(self, turn: str | None = None, *, player: str | None = None, everything: bool = False) -> Moves:
        """The legal and depends moves next open, and with `everything` the illegal ones."""
        with self._answering():
            return self._so_far.moves(turn, player, everything)

    def state(self, turn: str | None = None) -> State:
        """Every fact, as if the turn ended after its recorded moves."""
        with self._answering():
            return state_of(self._so_far.at(turn))

    def sheets(self, turn: str | None = None, *, through: str | None = None) -> tuple[Sheet, ...]:
        """The record sheets, filled in up to the turn. Those that look ahead do so `through` a turn, or "end"."""
        from checker.judging.sheets import fill_sheets

        calendar = self._so_far.manifest.calendar
        last = None if through is None else calendar.last if keyword(through) == "end" else calendar.read(through)
        with self._answering():
            return fill_sheets(self._so_far.at(turn), last)

    def saved(self, turn: str | None = None, *, name: str = "saved.yaml") -> Game:
        """A game that starts at the next turn, and plays on exactly as this one would."""
        from checker.files.writing import write_record

        with self._answering():
            record = self._so_far.saved(turn)
        return Game(GameSoFar(record._replace(file=name), write_record(record, as_json=name.lower().endswith(".json"))))

    def why(self, subject: str, turn: str | None = None) -> WhyMove | WhyFact:
        """The rules and facts behind a move's verdict, or behind a fact given by its path."""
        from checker.questions.why import why

        with self._answering():
            is_move = self._so_far.manifest.sentences.is_move(subject)
            return why(self._so_far.for_moves(turn) if is_move else self._so_far.at(turn), subject)

    def what_if(self, moves: Sequence[str] = (), turn: str | None = None, *, without: Sequence[str] = ()) -> WhatIf:
        """What these moves would change, now and later. Among them may stand facts to set and turns to move on to.

        `without` strikes recorded moves.
        """
        from checker.questions.supposing import read_suppositions
        from checker.questions.what_if import what_if

        so_far = self._so_far
        with self._answering():
            supposed = read_suppositions(so_far.manifest, [moves] if isinstance(moves, str) else moves)
            struck = so_far.read_moves([without] if isinstance(without, str) else without)
            return what_if(so_far, so_far.for_moves(turn), supposed, struck)

    def effects(self, move: str, turn: str | None = None) -> Effects:
        """What a move gives and costs, whether or not it can be played now."""
        from checker.questions.effects import effects

        with self._answering():
            return effects(self._so_far.for_moves(turn), self._so_far.read_moves([move])[0])

    def plan(self, move: str, turn: str | None = None, *, seconds: float | None = None) -> Plan:
        """The earliest legal way to a move that a search of `seconds` finds, or the rule that closes it for good."""
        from checker.questions.plan import plan

        with self._answering():
            return plan(self._so_far.for_moves(turn), self._so_far.read_moves([move])[0], seconds)

    def ask(self, question: str, turn: str | None = None) -> Answer:
        """Answer a question in plain English, or raise `BadInput`."""
        from checker.questions.ask import ask

        with self._answering():
            return ask(self._so_far, question, turn)

    def graph(self, turn: str | None = None) -> Graph:
        """The prerequisite graph, with each step's standing in this game."""
        from checker.questions.graph import graph

        with self._answering():
            return graph(self._so_far.at(turn))

    def rules(self, words: str = "") -> Rulebook:
        """The encoded rules, or those that match some words or a rule number."""
        from checker.questions.rules import rulebook

        return rulebook(self._so_far.pack, words)
