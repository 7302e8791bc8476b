"""Finds the turn that a mail is for, where no line names it alone."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from checker.judging.game_so_far import GameSoFar
from checker.language.frames import Frames, frames_of
from checker.language.layout import Item
from checker.language.lexicon import Token, has_role


def turn_named(so_far: GameSoFar, items: Sequence[Item], given: int | None) -> int | None:
    """A heading outranks the subject, which in an answer is often that of a turn already played.

    A date in any other sentence may be that of a plan or a story. It counts only as the last resort, and only if it
    is the one such date that is not past.
    """
    frames = frames_of(so_far.manifest)
    own = [item.text for item in items if item.whose == "own"]
    if headed := next((turn for turn, is_heading in _dates(frames, own) if is_heading), None):
        return headed
    subjects = [item.written for item in items if item.whose == "old" and item.written.lower().startswith("subject")]
    titled = [turn for turn, _ in _dates(frames, subjects[:1])]
    if len(titled) == 1 and (titled[0] == given or titled[0] >= so_far.turn_in_play):
        return titled[0]
    current = {
        turn for turn, _ in _dates(frames, own[:3]) if so_far.record.last_turn <= turn <= so_far.turn_in_play + 1
    }
    return given or (min(current) if len(current) == 1 else None)


def _dates(frames: Frames, texts: Sequence[str]) -> Iterator[tuple[int, bool]]:
    """Each date of the calendar, with whether its clause is a heading."""
    for tokens in (frames.lexicon.tokens(text[:300]) for text in texts):
        if has_role(tokens, "sign"):
            continue
        for _, run in groupby(tokens, lambda token: token.role in ("colon", "aside", "comma", "then")):
            clause = list(run)
            for token in clause:
                if token.role == "date" and frames.manifest.calendar.holds(token.number):
                    yield token.number, all(_may_head(frames, each) for each in clause)


def _may_head(frames: Frames, token: Token) -> bool:
    """A heading is of known words, and has no move in it."""
    if token.role == "name":
        return frames.manifest.senders.holds(token.names[0])
    is_a_verb = token.role == "pack" and token.word.endswith("s")
    return not is_a_verb and token.role not in ("unknown", "number", "by")
