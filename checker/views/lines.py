"""A report as the lines that a player reads, in the order of judging and with facts in words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from checker.files.facts import shown
from checker.files.game_file import read_senders
from checker.judging.game_so_far import GameSoFar
from checker.judging.referee import Verdict
from checker.judging.results import Remark, Result, Unknown, worst
from checker.packs.fact_words import FactWords
from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name

_MARKS = {"reported": "fact", "presumed": "note", "empty": "no order", "crossed": "note", "unsettled": "note"}


@dataclass(frozen=True)
class ReportLine:
    turn: str
    file: str
    number: int
    #: A verdict, or for a remark: fact, right, note, skipped, repeated or no order.
    mark: str
    text: str
    result: Result | None = None
    #: The move or fact to explain, if there is one.
    subject: str | None = None
    #: For a move, how many in its file come before it.
    played: int | None = None
    #: For a claim that is not right, what is so.
    correction: str = ""


@dataclass(frozen=True)
class Item:
    """One submission of the record."""

    index: int
    turn: str
    senders: str
    note: str
    verdict: Verdict
    lines: tuple[ReportLine, ...]
    #: Why it was taken back, if it was. Its lines then have no verdicts.
    undone: str | None = None


def who_answers(unknown: Unknown) -> str:
    """The opening of a request, such as "Redland answers"."""
    if unknown.who == ("Umpire",):
        return "The Umpire, or else each of two sides, answers"
    return f"{' or '.join(unknown.who)} answers" if unknown.who else "Answer"


def may_answer(manifest: Manifest, senders: Sequence[str], unknown: Unknown) -> bool:
    """Whether these senders may state the fact, if only as one of two sides."""
    players = manifest.players_of(read_senders(manifest, ", ".join(senders)))
    return (
        not players
        or unknown.who in ((), ("Umpire",))
        or any(manifest.senders.read(who) in players for who in unknown.who)
    )


def for_a_player(text: str) -> str:
    """Without the sentences that speak of the command line."""
    return " ".join(each for each in re.split(r"(?<=\.) ", text) if not re.search(r"`|(?<!\S)--[a-z]", each))


def judged_lines(results: Sequence[Result], remarks: Sequence[Remark], words: FactWords) -> Iterator[ReportLine]:
    placed: list[tuple[int, Result | Remark]] = [*((each.after, each) for each in remarks), *enumerate(results)]
    played: dict[str, int] = {}
    for _, each in sorted(placed, key=lambda pair: pair[0]):
        place = each.turn, each.file, each.line
        if isinstance(each, Remark):
            claimed = each.message.partition(" = ")[0] if each.kind == "right" else None
            yield ReportLine(*place, _MARKS.get(each.kind, each.kind), each.in_words or each.message, subject=claimed)
        elif each.move:
            played[each.file] = played.get(each.file, -1) + 1
            # Who sent a move is no rule of the game, so an explanation would call it legal.
            is_foreign = any(violation.rule in ("sender", "table") for violation in each.violations)
            yield ReportLine(
                *place, each.verdict, each.move, each, None if is_foreign else each.move, played[each.file]
            )
        elif each.fact:
            claim, actual = (words.stated(each.fact, value) for value in (each.claimed, each.actual))
            correction = f"{actual}{', as unknown facts have it' if isinstance(each.actual, dict) else ''}."
            yield ReportLine(*place, each.verdict, f"Claim: {claim}", each, each.fact, correction=correction)
        elif each.violations[0].rule in ("table", "sender"):
            yield ReportLine(*place, each.verdict, "The table does not take this", each)
        else:
            verb = "is" if each.verdict == "illegal" else "may be"
            yield ReportLine(*place, each.verdict, f"A duty of {turn_name(each.turn)} {verb} not done", each)


@lru_cache(maxsize=256)
def _judged_items(so_far: GameSoFar) -> tuple[Item, ...]:
    manifest, replay, items = so_far.manifest, so_far.replayed(chains=True), []
    ends = [*replay.starts[1:], (len(replay.results), len(replay.remarks))]
    for index, (submission, start, end) in enumerate(zip(so_far.record.submissions, replay.starts, ends, strict=False)):
        results = replay.results[start[0] : end[0]]
        remarks = [replace(each, after=each.after - start[0]) for each in replay.remarks[start[1] : end[1]]]
        lines = tuple(judged_lines(results, remarks, manifest.fact_words))
        turn, senders = manifest.calendar.show(submission.turn), manifest.sender_names(submission.senders)
        items.append(Item(index, turn, senders, submission.note, worst(each.verdict for each in results), lines))
    return tuple(items)


def items_of(so_far: GameSoFar, last_turn: int | None = None) -> list[Item]:
    """Every submission up to a turn, with those that were taken back."""
    manifest, standing, items = so_far.manifest, iter(_judged_items(so_far)), []
    for submission, reason in so_far.record.everything:
        turn, senders = manifest.calendar.show(submission.turn), manifest.sender_names(submission.senders)
        if reason is None:
            item = next(standing)
        else:
            said = [manifest.fact_words.of(*each) for each in shown(manifest, submission.facts)]
            said += [manifest.sentences.write(entry.move) for entry in submission.moves]
            lines = tuple(ReportLine(turn, submission.file, submission.line, "undone", text) for text in said)
            item = Item(-1, turn, senders, submission.note, "legal", lines, reason)
        if last_turn is None or submission.turn <= last_turn:
            items.append(item)
    return items
