"""A draft and a merge, for the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from checker.errors import printable
from checker.language.draft import Draft
from checker.text.style import indented
from checker.text.verdicts import violation_lines
from checker.views.drafts import draft_heading

if TYPE_CHECKING:
    from checker.recording.merging import Merge


def draft_lines(draft: Draft) -> list[str]:
    lines = [draft_heading(draft)]
    for each in draft.lines:
        if each.kind != "old" and (each.kind != "exact" or each.plays):
            lines.append(f"{each.line:>4}  {each.kind:<5}  {printable(each.written)}")
            lines += [f"{'':>13}-> {play}" for play in each.plays if each.kind == "read"]
    if old := sum(each.kind == "old" for each in draft.lines):
        lines.append(f"{'':>4}  old    {old} of its lines: headers, old mail or a signature")
    return lines


def merge_lines(merge: Merge) -> list[str]:
    lines = [
        {
            "same": "The two copies agree.",
            "ahead": "Your copy already continues theirs. Nothing was changed.",
            "merged": "Their copy continues yours, which is now up to date.",
            "parted": "The two copies have parted. Nothing was changed. The first difference:",
            "illegal": "What is new in their copy is illegal. Nothing was changed.",
        }[merge.outcome]
    ]
    lines += [f"    Taken back: {printable(each)}" for each in merge.taken_back]
    lines += [f"    Added: {printable(each)}" for each in merge.added]
    if difference := merge.difference:
        for whose, said, line in (
            ("Yours", difference.mine, difference.my_line),
            ("Theirs", difference.theirs, difference.their_line),
        ):
            lines.append(f"    {whose}{f', line {line}' if line else ''}: {printable(said)}")
    for result in merge.illegal:
        lines += indented(
            [f"{result.turn}: {result.move or 'the submission'}", *indented(violation_lines(result.violations))]
        )
    return [*lines, f"Fingerprint: {merge.fingerprint}"]
