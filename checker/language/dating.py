"""Finds the turn that a mail is for, where no line names it alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from checker.judging.course import Course
from checker.language.frames import Frames, frames_of
from checker.language.layout import Item


def turn_named(course: Course, items: Sequence[Item], given: int | None) -> int | None:
    """A heading outranks the subject, which in an answer is often that of a turn already played.

    A date in any other sentence may be that of a plan or a story. It counts only as the last resort, and only if it
    is the one such date that is not past.
    """
    frames, calendar = frames_of(course.manifest), course.manifest.calendar
    subjects = [item.written for item in items if item.whose == "old" and item.written.lower().startswith("subject")]
    own = [
        date for item in items if item.whose == "own" for date in _dates(frames, item.text) if calendar.holds(date[0])
    ]
    if headed := [turn for turn, is_heading in own if is_heading]:
        return headed[0]
    titled = [turn for text in subjects[:1] for turn, _ in _dates(frames, text) if calendar.holds(turn)]
    if len(titled) == 1 and (titled[0] == given or titled[0] >= course.turn_in_play):
        return titled[0]
    if given or not own:
        return given
    opening = [item for item in items if item.whose == "own"][:3]
    mentioned = {turn for item in opening for turn, _ in _dates(frames, item.text) if calendar.holds(turn)}
    current = [turn for turn in mentioned if course.record.last_turn <= turn <= course.turn_in_play + 1]
    return current[0] if len(current) == 1 else None


def _dates(frames: Frames, text: str) -> Iterator[tuple[int, bool]]:
    """Each date, with whether its clause is a heading: of known words, and with no move in it."""
    tokens = frames.lexicon.tokens(text[:300])
    if any(token.role == "sign" for token in tokens):
        return
    edges = [
        -1,
        *(at for at, token in enumerate(tokens) if token.role in ("colon", "aside", "comma", "then")),
        len(tokens),
    ]
    for start, end in zip(edges, edges[1:], strict=False):
        clause = tokens[start + 1 : end]
        has_place = any(token.role == "name" and not frames.manifest.senders.holds(token.names[0]) for token in clause)
        is_heading = not has_place and all(token.role not in ("unknown", "number", "by") for token in clause)
        is_heading = is_heading and not any(token.role == "pack" and token.word.endswith("s") for token in clause)
        yield from ((token.number, is_heading) for token in clause if token.role == "date")
