"""Answers to what-if and plan."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from checker.text.style import amount, cited, indented, paint, turn_name, value_text
from checker.text.verdicts import result_lines, violation_lines

if TYPE_CHECKING:
    from checker.questions.dice import Outcome
    from checker.questions.plan import Plan
    from checker.questions.shifts import Shift
    from checker.questions.what_if import Effect, WhatIf


def outcome_lines(outcomes: Sequence[Outcome], forbidden: bool) -> list[str]:
    lines = ["", "Were it allowed, the die would bring:" if forbidden else "The die brings:"] * bool(outcomes)
    for each in outcomes:
        faces = ", ".join(map(str, each.faces))
        first, *others = each.notes or [""]
        changes = (f"{one.fact}: {value_text(one.before)} -> {value_text(one.after)}" for one in each.changes)
        lines.append(f"    {len(each.moves)}/{each.out_of} ({each.chance:.0%}), on {faces}:  {first}".rstrip())
        lines += indented([*others, *changes], 2)
    return lines


def what_if_lines(answer: WhatIf) -> list[str]:
    lines = [line for result in answer.results for line in result_lines(result, located=False)]
    lines += outcome_lines(answer.outcomes, bool(answer.outcomes) and answer.results[-1].verdict == "illegal")
    course, supposed = _course_lines(answer), answer.supposed
    if supposed is None:
        nothing = "An illegal move changes nothing." if answer.verdict == "illegal" else "No recorded fact changes."
        return lines + (course or ["", nothing] * (not answer.outcomes))
    if supposed.turn == answer.turn:
        return [*lines, *course, "", "Were the missing prerequisite waived:", *_course_lines(supposed)]
    return [*lines, *course, "", f"Played in {turn_name(supposed.turn)} instead:", *what_if_lines(supposed)]


def _course_lines(answer: WhatIf) -> list[str]:
    lines = []
    told: set[str] = set()
    for turn in answer.turns:
        details = list(_effect_lines([each for each in answer.changes if each.turn == turn], told))
        duties = (each.violation for each in answer.duties if each.turn == turn and not answer.outcomes)
        details += [f"Before the turn can close: {line}" for line in violation_lines(duties)]
        for label, shifts in (("Opens", answer.opens), ("Closes", answer.closes)):
            details += _shift_lines(label, [each for each in shifts if each.turn == turn])
        lines += ["", paint(turn_name(turn).capitalize(), "strong"), *indented(details)] * bool(details)
    if lines and len(answer.turns) > 1:
        last = turn_name(answer.turns[-1])
        onward = f"Looked ahead to {last}, with nothing more played. A difference lasts until it is listed again."
        lines += ["", paint(onward, "faint")]
    return lines


def _effect_lines(effects: Sequence[Effect], told: set[str]) -> Iterator[str]:
    """A line to a fact, or to several that change alike. `told` keeps a part from being cited under every figure."""
    alike: dict[tuple[str, str, tuple[object, ...]], list[Effect]] = {}
    for each in effects:
        before, after = value_text(each.before), value_text(each.after)
        change = f"{after}, the same either way" if each.before == each.after else f"{after}, instead of {before}"
        name, _, keys = each.fact.partition(".")
        alike.setdefault((keys if each.after is True else name, change, (each.parts, each.lost)), []).append(each)
    for (_, change, _), group in alike.items():
        yield f"{', '.join(each.fact for each in group)}: {change}"
        for part in (*group[0].parts, *group[0].lost):
            lead = "with" if part in group[0].parts else "without"
            line = f"    {lead} {amount(part.amount, part.up_to)}  {cited(part.message, part.cite)}"
            if (seen := f"{group[0].fact.partition('.')[2]} {line}") not in told:
                told.add(seen)
                yield line


def _shift_lines(label: str, shifts: list[Shift]) -> Iterator[str]:
    """Each line holds a whole move, and then the names that may stand in one of its slots."""

    def fellows(first: Shift, slot: int) -> list[Shift]:
        def rest(shift: Shift) -> tuple[object, ...]:
            before = shift.after == "legal" and shift.before
            return shift.kind, before, shift.after, shift.through, shift.names[:slot], shift.names[slot + 1 :]

        return [each for each in shifts if rest(each) == rest(first)]

    while shifts:
        first = shifts[0]
        slot = max(range(len(first.names) or 1), key=lambda slot: (len(fellows(first, slot)), slot))
        group = fellows(first, slot)
        shifts = [each for each in shifts if each not in group]
        span = "this turn only" if first.through == first.turn else f"through {turn_name(first.through or '')}"
        remarks = [span] * bool(first.through)
        remarks += ["depends on unknown facts"] * (first.after == "depends")
        remarks += ["no longer depends on unknown facts"] * (first.before == "depends" and first.after == "legal")
        yield f"{label}: {first.move}" + paint(f"  # {'; '.join(remarks)}", "faint") * bool(remarks)
        if group[1:]:
            others = f"and, in place of {first.names[slot]}: {', '.join(each.names[slot] for each in group[1:])}"
            yield from (f"{' ' * len(label)}  {line}" for line in textwrap.wrap(others, 100, break_on_hyphens=False))


def plan_lines(plan: Plan) -> list[str]:
    if plan.reachable is False:
        return [
            f"{paint('unreachable', 'illegal')}  {plan.move}",
            *indented([*violation_lines(plan.violations), "No later move or turn can lift this."]),
        ]
    if plan.reachable is None:
        lines = [f"No way was found: {plan.gave_up}. That does not prove that there is none.", "What forbids it now:"]
        return [
            f"{paint('no plan', 'depends')}  {plan.move}",
            *indented(lines),
            *indented(violation_lines(plan.violations), 2),
        ]
    lines = [f"{paint('reachable', 'legal')}  {plan.move}, in {turn_name(plan.turn or '')}"]
    for turn, steps in groupby(plan.steps, key=lambda step: step.turn):
        lines += [
            "",
            paint(turn_name(turn).capitalize(), "strong"),
            *indented(line for step in steps for line in (*step.facts, step.move)),
        ]
    return lines + ["", "It assumes:", *indented(plan.assumes)] * bool(plan.assumes)
