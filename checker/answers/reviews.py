"""The outlines of `lint`, `test`, `prove` and `diff`."""

import os

from checker.answers.outline import Line, Outline, place, section
from checker.answers.terminal import aligned
from checker.authoring.differences import VersionComparison
from checker.authoring.reviews import Review
from checker.base.spelling import counted
from checker.packs.vocabulary import turn_name


def review_outline(review: Review) -> Outline:
    lines = list(map(Line, review.remarks))
    for finding in review.findings:
        first, *rest = f"{finding.message}\n{finding.hint or ''}".splitlines()
        where = place(finding.file and finding.file.removeprefix(os.getcwd() + os.sep), finding.line)
        details = list(map(Line, rest))
        lines.append(Line(first, children=details, mark=finding.level, aside=f"[{finding.check}]", reference=where))
    return [*lines, Line(f"{review.pack} {'passed' if review.passed else 'failed'}: {review.summary}.")]


def comparison_outline(found: VersionComparison) -> Outline:
    if found.turn is None:
        looked = f"{counted(found.cases, 'case')} and {counted(found.random_games, 'random game')}"
        looked += ", until the time ran out" if found.timed_out else ""
        return [Line(f"No difference in {counted(found.positions, 'position')}, from {looked}. This is no proof.")]
    rows = [("", "", "OLD", "NEW"), *((each.kind, each.subject, each.old, each.new) for each in found.differences)]
    game = map(Line, (found.game or "").splitlines())
    return [
        *section(f"They part in {turn_name(found.turn)}.", map(Line, aligned(rows))),
        *section("At the end of this game, whose moves are legal under both:", game),
    ]
