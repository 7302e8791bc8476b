"""The text of lint, test, prove and diff."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from checker.base.spelling import counted
from checker.errors import printable
from checker.packs.vocabulary import turn_name
from checker.text.style import aligned, indented, paint, place

if TYPE_CHECKING:
    from checker.authoring.differences import VersionComparison
    from checker.authoring.reviews import Review


def _lines(text: str | None) -> list[str]:
    return [printable(line) for line in (text or "").splitlines()]


def review_lines(review: Review) -> list[str]:
    lines = list(map(printable, review.remarks))
    for finding in review.findings:
        first, *rest = _lines(finding.message)
        file = finding.file and finding.file.removeprefix(os.getcwd() + os.sep)
        level = paint(finding.level, "illegal" if finding.level == "error" else "depends")
        lines.append(f"{place(file, finding.line)}  {level}  {first}  {paint(f'[{finding.check}]', 'faint')}".lstrip())
        lines += indented(rest + _lines(finding.hint))
    outcome = paint("passed", "legal") if review.passed else paint("failed", "illegal")
    return [*lines, f"{review.pack} {outcome}: {printable(review.summary)}."]


def comparison_lines(found: VersionComparison) -> list[str]:
    if found.turn is None:
        looked = f"{counted(found.cases, 'case')} and {counted(found.random_games, 'random game')}"
        limit = ", until the time ran out" if found.timed_out else ""
        return [f"No difference in {counted(found.positions, 'position')}, from {looked}{limit}. This is no proof."]
    rows = [("", "", "OLD", "NEW"), *((each.kind, each.subject, each.old, each.new) for each in found.differences)]
    table = aligned([tuple(map(printable, row)) for row in rows])
    return [
        paint(f"They part in {turn_name(found.turn)}.", "strong"),
        *indented(table),
        "",
        "At the end of this game, whose moves are legal under both:",
        "",
        *indented(_lines(found.game)),
    ]
