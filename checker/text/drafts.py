"""A draft, for the terminal."""

from checker.errors import printable
from checker.language.draft import Draft
from checker.views.drafts import draft_heading


def draft_lines(draft: Draft) -> list[str]:
    lines = [draft_heading(draft)]
    for each in draft.lines:
        if each.kind != "old" and (each.kind != "exact" or each.plays):
            lines.append(f"{each.line:>4}  {each.kind:<5}  {printable(each.written)}")
            lines += [f"{'':>13}-> {play}" for play in each.plays if each.kind == "read"]
    lines += [f"{'':>4}  waits  {order}" for order in draft.still_waiting]
    if old := sum(each.kind == "old" for each in draft.lines):
        lines.append(f"{'':>4}  old    {old} of its lines: headers, old mail or a signature")
    return lines
