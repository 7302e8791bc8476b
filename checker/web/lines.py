"""Submissions as the page lists them: each line with its verdict."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from checker.files.facts import as_typed
from checker.files.record import Record
from checker.judging.referee import Verdict
from checker.judging.replay import Replay
from checker.judging.results import Remark, Result, worst
from checker.text.style import turn_name

_REMARKS = {"reported": ("fact", "fact "), "right": ("right", "claim "), "skipped": ("skipped", "")}


@dataclass(frozen=True)
class Line:
    number: int
    #: A verdict, or for a remark: fact, right, skipped or note.
    mark: str
    text: str
    result: Result | None = None
    #: The move or fact to explain, if there is one.
    subject: str | None = None
    #: For a move, how many in its submission come before it.
    played: int | None = None


@dataclass(frozen=True)
class Item:
    """One submission of the record."""

    index: int
    turn: str
    senders: str
    note: str
    verdict: Verdict
    lines: tuple[Line, ...]


def judged_lines(results: Sequence[Result], remarks: Sequence[Remark], file: str) -> Iterator[Line]:
    """What was found in `file`, in the order of judging."""
    placed: list[tuple[int, Result | Remark]] = [*((each.after, each) for each in remarks), *enumerate(results)]
    played = 0
    for _, each in sorted(placed, key=lambda pair: pair[0]):
        if each.file != file:
            continue
        if isinstance(each, Remark):
            mark, lead = _REMARKS.get(each.kind, ("note", ""))
            claimed = each.message.partition(" = ")[0] if mark == "right" else None
            yield Line(each.line, mark, lead + each.message, subject=claimed)
        elif each.move:
            # Who sent a move is no rule of the game, so an explanation would call it legal.
            foreign = any(violation.rule == "sender" for violation in each.violations)
            yield Line(each.line, each.verdict, each.move, each, None if foreign else each.move, played)
            played += 1
        elif each.fact:
            yield Line(each.line, each.verdict, f"claim {each.fact} = {as_typed(each.claimed)}", each, each.fact)
        else:
            verb = "is" if each.verdict == "illegal" else "may be"
            yield Line(each.line, each.verdict, f"A duty of {turn_name(each.turn)} {verb} not done", each)


def items_of(record: Record, last_turn: int | None = None) -> list[Item]:
    manifest, replay, items = record.pack.manifest, Replay(record), []
    for index, submission in enumerate(record.submissions):
        if last_turn is not None and submission.turn > last_turn:
            break
        replay = replay.fork()
        replay.submit(submission)
        senders = " and ".join(map(manifest.senders.show, submission.senders))
        verdict = worst(result.verdict for result in replay.results)
        lines = tuple(judged_lines(replay.results, replay.remarks, record.file))
        items.append(Item(index, replay.turn, senders, submission.note, verdict, lines))
    return items
