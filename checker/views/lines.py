"""A report as the lines that a player reads, in the order of judging and with facts in words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from checker.files.game_file import read_senders
from checker.judging.results import Remark, Result, Unknown
from checker.packs.fact_words import FactWords
from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name

_MARKS = {
    "reported": "fact",
    "presumed": "note",
    "empty": "no order",
    "crossed": "note",
    "unsettled": "note",
    "orders": "note",
    "secret": "note",
}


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


def unchecked(texts: Iterable[str]) -> list[str]:
    """One line for the rules that the pack lacks, each said once; or none."""
    said = " ".join(dict.fromkeys(texts))
    return [f"Not checked: {said}"] if said else []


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
        elif each.waits_for:
            yield ReportLine(*place, each.verdict, f"{each.waits_for}: {each.move}", each)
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
        elif each.reported:
            yield ReportLine(*place, each.verdict, each.reported, each)
        elif each.violations[0].rule in ("table", "sender"):
            yield ReportLine(*place, each.verdict, "The table does not take this", each)
        else:
            verb = "is" if each.verdict == "illegal" else "may be"
            yield ReportLine(*place, each.verdict, f"A duty of {turn_name(each.turn)} {verb} not done", each)
