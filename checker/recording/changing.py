"""The one way in which a game is changed, whoever asks: a turn, a roll, a correction, a take-back, `allow` or a merge.

Each of those is a function that proposes the game as it would then be. `change` does the rest.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from checker.files.record import Submission
from checker.files.storage import keep_copy, replace_text
from checker.judging.game_so_far import GameSoFar
from checker.judging.overrides import blamed
from checker.recording.following import with_dice_rolled
from checker.recording.rewriting import entered_and_gone, rewritten, rewritten_with_room

T = TypeVar("T")


class Proposal(NamedTuple, Generic[T]):
    #: What there is to say of it, such as its verdicts.
    outcome: T
    #: The game with it, in which each submission that was there before keeps its `place`. None changes nothing.
    game: GameSoFar | None = None
    #: A take-back must work on any record, even one that is full or that the rules cannot play.
    is_take_back: bool = False


Deed: TypeAlias = Callable[[GameSoFar], Proposal[T]]


class Change(NamedTuple, Generic[T]):
    outcome: T
    before: GameSoFar
    #: The game with all that the change set off, read back from its text. None if nothing was changed.
    after: GameSoFar | None = None
    #: The submissions of `after` that did not stand before, and those of `before` that stand no longer.
    entered: tuple[Submission, ...] = ()
    gone: tuple[Submission, ...] = ()
    #: Whether the file was full, so that it was written afresh without what has been taken back.
    is_cut: bool = False

    @property
    def game(self) -> GameSoFar:
        """As it now stands."""
        return self.after or self.before

    @property
    def set_off(self) -> set[int | None]:
        """The places of the dice and waiting orders that followed from the submission which it added."""
        return {each.place for each in self.entered[1:] if each.is_set_off}

    def save(self, path: Path) -> None:
        """Call it with the file locked."""
        if self.is_cut:
            keep_copy(path, self.before.text)
        if self.after is not None:
            replace_text(path, self.after.text)


def change(before: GameSoFar, deed: Deed[T], rolls_dice: bool = False) -> Change[T]:
    """A host `rolls_dice` in the same step, so that no seat sees an attack before its roll."""
    with blamed(before.record, before.record.submissions):
        outcome, planned, is_take_back = deed(before)
        if planned is not None and rolls_dice and not is_take_back:
            planned = with_dice_rolled(planned)
    if planned is None or planned.record == before.record:
        return Change(outcome, before)
    after, is_cut = rewritten_with_room(before, planned) if is_take_back else (rewritten(before, planned), False)
    entered, gone = entered_and_gone(before.record, planned.record)
    as_written = dict(zip(planned.record.submissions, after.record.submissions, strict=True))
    return Change(outcome, before, after, tuple(as_written[each] for each in entered), gone, is_cut)


def catch_up(game: GameSoFar) -> Proposal[None]:
    """Nothing but the dice, for a host that finds one awaited."""
    return Proposal(None, game)
