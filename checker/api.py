"""Opens, starts and changes game files: the functions of the public API, and those that the commands share."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from checker.base.spelling import keyword
from checker.base.text_files import read_text
from checker.errors import BadInput, bad
from checker.files.game_file import read_game, read_ruling
from checker.files.record import Record
from checker.files.writing import write_record
from checker.game import Game, Turn
from checker.judging.results import Report
from checker.judging.status import status
from checker.packs.library import OutsidePacks, game_ids

if TYPE_CHECKING:
    from checker.recording.changes import Change, Proposer
    from checker.recording.drafting import SentTurn
    from checker.recording.merging import Merge

T = TypeVar("T")
File: TypeAlias = str | os.PathLike[str]
#: The folder of an outside pack, or several.
Rules: TypeAlias = File | Sequence[File] | None


def load(game: File, *, rules: Rules = None) -> Game:
    """Open a game file, or a game id at its opening position."""
    return open_game(game, load_rules(rules))


def parse(text: str, *, name: str = "game.yaml", rules: Rules = None) -> Game:
    """Read a game file's text. `name` is what messages call it."""
    return Game(read_game(text, name, load_rules(rules)), text)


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
    return start(game, load_rules(rules), name, scenario, rulings or {}, after, strict)[0]


def start(
    game: str,
    packs: OutsidePacks,
    name: str,
    scenario: str | None,
    rulings: Mapping[str, str],
    after: Game | None,
    strict: bool,
) -> tuple[Game, tuple[str, ...]]:
    """A new game, and what its players should know before they begin."""
    from checker.recording.continuing import continued_as

    pack = packs.named(keyword(game))
    chosen = {ruling: read_ruling(pack.manifest, ruling, str(value)) for ruling, value in rulings.items()}
    record = Record(pack, pack.manifest.scenarios.read(scenario) if scenario else None, chosen, strict=strict)
    record, notes = continued_as(after, record) if after else (record, ())
    notes += status(Game(record).replayed).reminders
    text = write_record(record, as_json=name.lower().endswith(".json"), commented=True, remarks=notes)
    return Game(read_game(text, name, pack), text), notes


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
    from checker.recording.adding import Permissions, adding
    from checker.recording.drafting import sent_turn

    sent = sent_turn(turn, sender, in_turn)._replace(corrects=replace, which=which)
    with with_turn_problems(sent):
        proposer = adding(sent, as_read, Permissions(accept, again, anyway, allow))
        return change_file(Path(game), load_rules(rules), proposer).outcome.report


def roll(game: File, purpose: str | None = None, *, turn: str | None = None, rules: Rules = None) -> Report:
    """Roll the die that the position awaits, or the one for a `purpose`, and record it as the Umpire's."""
    from checker.recording import adding

    return change_file(Path(game), load_rules(rules), partial(adding.roll, purpose=purpose, turn=turn)).outcome.report


def undo(game: File, reason: str | None = None, *, rules: Rules = None) -> Game:
    """Take back what was last sent, with all that it set off, and give the game without it. It stays in the file."""
    from checker.recording.corrections import take_back

    return change_file(Path(game), load_rules(rules), partial(take_back, reason=reason)).game


def merge(mine: File, theirs: File, *, rules: Rules = None) -> Merge:
    """Bring my game file up to date with their copy, unless the two conflict."""
    from checker.recording import merging

    packs = load_rules(rules)
    return change_file(Path(mine), packs, partial(merging.merge, theirs=open_game(Path(theirs), packs))).outcome


def change_file(path: Path, packs: OutsidePacks, proposer: Proposer[T], opened: Game | None = None) -> Change[T]:
    """Change a game file under its lock. If its text is still that of `opened`, it is not replayed."""
    from checker.files.storage import locked
    from checker.recording.changes import change

    with locked(path):
        game = open_game(path, packs)
        made = change(opened if opened and opened.text == game.text else game, proposer)
        made.save(path)
    return made


@contextmanager
def with_turn_problems(turn: SentTurn | None) -> Iterator[None]:
    """Add a turn's bad lines to those of a game file read inside, so that one run shows both."""
    try:
        yield
    except BadInput as error:
        if turn is None or error.pack is None:
            raise
        from checker.recording.drafting import read_draft

        try:
            lines = read_draft(Game(Record(error.pack)), turn._replace(corrects=False, which=None)).queries()
            # What prose means may turn on the record, which is yet to be read.
            more = [each for each in lines if not each.candidates]
        except BadInput as other:
            more = list(other.problems)
        raise BadInput(*error.problems, *more) from None


def load_rules(rules: Rules) -> OutsidePacks:
    if not rules:
        return OutsidePacks()
    from checker.authoring.loading import load_folders

    return load_folders(map(Path, [rules] if isinstance(rules, (str, os.PathLike)) else rules))


def open_game(game: File, packs: OutsidePacks) -> Game:
    name = os.fspath(game)
    ids = (*game_ids(), *(each for pack in packs.packs for each in (pack.name, pack.manifest.game)))
    if isinstance(game, str) and keyword(name).partition("+")[0] in ids and not os.path.isfile(name):
        return Game(Record(packs.named(keyword(name)), file=name))
    if not os.path.lexists(name) and name != "-":
        choices = ", ".join(dict.fromkeys(ids))
        raise bad("there is no such file", f"Name a game file, or a game for its opening: {choices}.", name)
    text = read_text(name)
    return Game(read_game(text, "stdin" if name == "-" else name, packs), text)
