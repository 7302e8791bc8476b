"""The outlines of whole submissions: a draft, what keeps one from being read, and those that the record holds."""

from collections.abc import Sequence
from typing import NamedTuple

from checker.answers.outline import Line, Outline
from checker.answers.verdicts import draft_heading, verdict_lines
from checker.errors import Problem
from checker.files.record import Submission
from checker.game import Game
from checker.judging.referee import Verdict
from checker.judging.results import worst
from checker.judging.secrecy import may_hide
from checker.language.draft import Draft, plays_of
from checker.packs.grammar import capitalized


def draft_outline(draft: Draft) -> Outline:
    lines = draft_heading(draft)
    for each in draft.lines:
        if each.kind != "old" and (each.kind != "exact" or each.plays):
            plays = [Line(f"-> {play}") for play in each.plays if each.kind == "read"]
            lines.append(Line(each.written, children=plays, mark=each.kind, reference=f"{each.line:>4}"))
    lines += [Line(order, mark="waits") for order in draft.still_waiting]
    if old := sum(each.kind == "old" for each in draft.lines):
        lines.append(Line(f"{old} of its lines: headers, old mail or a signature", mark="old"))
    return lines


def problem_lines(problems: Sequence[Problem]) -> Outline:
    """For the page and a reply, so with no hint for the terminal."""
    return [
        Line(f"{capitalized(each.message)}.", children=offer_lines(each.candidates or (), each.advice))
        for each in problems
    ]


def offer_lines(candidates: Sequence[Sequence[str]], advice: str | None) -> Outline:
    """The readings on offer for a line or, if there are none, the advice."""
    offers = [f"Did you mean: {'; '.join(each)}?" for each in candidates]
    return [Line(each) for each in offers or [advice or ""] if each]


class RecordItem(NamedTuple):
    submission: Submission
    #: Its place among the submissions that stand, or None if it was taken back. Its lines then have no verdicts.
    number: int | None
    turn: str
    verdict: Verdict
    lines: Outline
    #: Whether it might hold more than this view shows.
    may_hide: bool = False


def items_of(game: Game, last_turn: int | None = None) -> list[RecordItem]:
    """Every submission up to a turn, with those that were taken back."""
    manifest, standing, items = game.manifest, enumerate(game.replays()[1:]), []
    for submission in game.record.entries:
        turn = manifest.calendar.show(submission.turn)
        if submission.undone:
            item = RecordItem(submission, None, turn, "legal", list(map(Line, plays_of(manifest, submission))))
        else:
            number, replay = next(standing)
            lines = verdict_lines(replay.results, replay.remarks, manifest.fact_words)
            item = RecordItem(submission, number, turn, worst(each.verdict for each in replay.results), lines)
        if last_turn is None or submission.turn <= last_turn:
            items.append(item._replace(may_hide=may_hide(game.record, submission)))
    return items
