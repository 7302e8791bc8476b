"""The outlines of a turn that is not yet judged: its draft, and what keeps it from being read."""

from collections.abc import Sequence

from checker.answers.outline import Line, Outline, capital
from checker.errors import Problem
from checker.language.draft import Draft


def draft_heading(draft: Draft | None) -> Outline:
    """Says whose turn it was taken for, unless the turn says so exactly."""
    if draft is None or draft.exact and not draft.is_undated:
        return []
    assumed = [what for what, is_assumed in (("turn", draft.is_undated), ("sender", draft.is_unsigned)) if is_assumed]
    aside = f" (nothing names the {' or the '.join(assumed)})" if assumed else ""
    return [Line(f"{draft.heading[0]}, {draft.heading[1]}{aside}, as read:")]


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
    lines = []
    for problem in problems:
        advice = [f"Did you mean: {'; '.join(each)}?" for each in problem.candidates or ()] or [problem.advice or ""]
        lines.append(Line(f"{capital(problem.message)}.", children=[Line(each) for each in advice if each]))
    return lines
