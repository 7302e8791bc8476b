"""The one way in which a game is changed: by a turn, a roll, a correction, a take-back, `allow` or a merge.

Each of those is a function that proposes the game as it would then be. `change` edits the file's text to match, and
reads it back before it counts. What edits and writes files is imported when it is needed, which in a `check` it is not.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from checker.base.text_files import MOST_BYTES, MOST_MOVES, MOST_SEAT_CHARACTERS, MOST_SEAT_PLAYS, check_size
from checker.errors import BadInput, CasusError, bad, fault, quote
from checker.files.game_file import is_a_reason, read_game
from checker.files.record import Record, Submission
from checker.files.writing import write_record
from checker.game import Game
from checker.judging.replay import blaming_overrides
from checker.recording.consequences import with_dice_rolled

T = TypeVar("T")


class Proposal(NamedTuple, Generic[T]):
    #: What there is to say of the change, such as its verdicts.
    outcome: T
    #: The changed game, in which each earlier submission keeps its `place`. None changes nothing.
    game: Game | None = None
    #: A take-back must work on any record, even one that is full or that the rules cannot play.
    is_take_back: bool = False


Proposer: TypeAlias = Callable[[Game], Proposal[T]]


class Change(NamedTuple, Generic[T]):
    outcome: T
    before: Game
    #: The game with all that the change set off, read back from its text. None if nothing was changed.
    after: Game | None = None
    #: The submissions of `after` that did not stand before, and those of `before` that stand no longer.
    entered: tuple[Submission, ...] = ()
    gone: tuple[Submission, ...] = ()
    #: Whether the file was full, so that it was written afresh without what has been taken back.
    is_cut: bool = False

    @property
    def game(self) -> Game:
        """The game as it now stands."""
        return self.after or self.before

    @property
    def set_off(self) -> set[int | None]:
        """The places of the dice and waiting orders that followed from the submission which it added."""
        return {each.place for each in self.entered[1:] if each.is_set_off}

    def save(self, path: Path) -> None:
        """Write the change to the file, which the caller has locked."""
        from checker.files.storage import keep_copy, replace_text

        if self.is_cut:
            keep_copy(path, self.before.text)
        if self.after is not None:
            replace_text(path, self.after.text)


def change(before: Game, proposer: Proposer[T], rolls_dice: bool = False) -> Change[T]:
    """Make a proposed change. A host `rolls_dice` in the same step, so that no seat sees a move before its roll."""
    with blaming_overrides(before.record, before.record.submissions):
        outcome, planned, is_take_back = proposer(before)
        if planned is not None and rolls_dice and not is_take_back:
            planned = with_dice_rolled(planned)
    if planned is None or planned.record == before.record:
        return Change(outcome, before)
    after, is_cut = _rewritten_with_room(before, planned) if is_take_back else (_rewritten(before, planned), False)
    entered, gone = entered_and_gone(before.record, planned.record)
    as_written = dict(zip(planned.record.submissions, after.record.submissions, strict=True))
    return Change(outcome, before, after, tuple(as_written[each] for each in entered), gone, is_cut)


def entered_and_gone(before: Record, planned: Record) -> tuple[tuple[Submission, ...], tuple[Submission, ...]]:
    stood, stands = ({each.place for each in record.submissions} for record in (before, planned))
    entered = tuple(each for each in planned.submissions if each.place not in stood)
    return entered, tuple(each for each in before.submissions if each.place not in stands)


def made_ready_for_seats(game: Game, known_as: str) -> Game:
    """The game with that id, at a strict table. It is refused if that would alter anything that has been played."""
    from checker.files.editing import Editor

    editor = Editor(game.text, game.record.file)
    editor.set_key(editor.root(), "id", known_as)
    if game.record.strict:
        return _read_back(game, str(editor), game.record)
    editor.set_key(editor.root(), "table", "strict")
    after = _read_back(game, str(editor), game.record)
    was, now = game.replayed, after.replayed
    causes = [
        (each.turn, f'"{each.move}": {why.message}' if each.move else why.message)
        for each in now.illegal
        for why in each.violations
        if why.rule == "table"
    ]
    if (was.history, was.position, len(was.illegal)) != (now.history, now.position, len(now.illegal)):
        causes += [(each.turn, each.message) for each in now.remarks if each.kind == "unsettled"]
    if causes:
        turn, cause = causes[0]
        raise bad(
            f"seats hold each player to their own moves, and that would alter what was played (turn: {turn})",
            f"{cause} Take that back and enter it again as the Umpire, or invite the players to a new game.",
            game.record.file,
            terminal_hint="Or save the position with `casus state --save`, and go on from that.",
        )
    return after


def checked_reason(reason: str, hint: str) -> str:
    if not is_a_reason(reason):
        raise bad(f"{quote(reason)} is not a reason", hint)
    return reason.strip()


def _rewritten(before: Game, planned: Game) -> Game:
    from checker.files.editing import edited

    return _read_back(before, edited(before.text, before.record, planned.record), planned.record)


def _rewritten_with_room(before: Game, planned: Game) -> tuple[Game, bool]:
    """The rewritten game, and whether its file was so full that what is struck out had to be dropped.

    Rolls that are struck out stay even so, since they must come up the same again.
    """
    with suppress(CasusError):
        after = _rewritten(before, planned)
        size, moves = len(after.text.encode()), sum(len(each.moves) for each in after.record.entries)
        if size + 10 * MOST_SEAT_CHARACTERS < MOST_BYTES and moves + MOST_SEAT_PLAYS < MOST_MOVES:
            return after, False
    entries = []
    for each in planned.record.entries:
        rolls = tuple(entry for entry in each.moves if before.manifest.is_roll(entry.move))
        if not each.undone:
            entries.append(each._replace(is_correction=False, arrived=None))
        elif rolls:
            entries.append(Submission(each.turn, rolls, rolled_for=each.rolled_for, undone=each.undone))
    record = planned.record.holding(entries)
    return _read_back(before, write_record(record, as_json=record.file.lower().endswith(".json")), record), True


def _read_back(before: Game, text: str, wanted: Record) -> Game:
    file, cause = wanted.file, "it would not read back the same"
    check_size(len(text.encode()), file)
    try:
        after = read_game(text, file, before.pack)
    except BadInput as error:
        cause = error.problems[0].message
    else:
        if [each.gist() for each in after.submissions] == [each.gist() for each in wanted.submissions]:
            return before.changed(after._replace(seen_by=wanted.seen_by), text)
    raise fault(f"the change could not be made to this file: {cause}", "It is unchanged. Make it by hand.", file)
