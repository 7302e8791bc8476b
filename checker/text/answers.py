"""Answers to why, what-if and plan."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from checker.text.style import amount, cited, indented, paint, place, turn_name, value_text
from checker.text.verdicts import result_lines, violation_lines

if TYPE_CHECKING:
    from checker.questions.dice import Outcome
    from checker.questions.evidence import Evidence, Grounds
    from checker.questions.plan import Plan
    from checker.questions.what_if import Shift, WhatIf
    from checker.questions.why_fact import WhyFact
    from checker.questions.why_move import WhyMove


def _origin(fact: Evidence) -> str:
    where = f", {place(fact.file, fact.line)}" if fact.line else ""
    return f"{turn_name(fact.turn)}: {fact.cause}{where}" if fact.turn else ""


def _evidence_line(fact: Evidence) -> str:
    held = f"{fact.fact} is {value_text(fact.value)}"
    return f"{held}  {paint(f'<- {_origin(fact)}', 'faint')}" if fact.turn else held


def _basis_lines(grounds: Grounds) -> list[str]:
    readings = [each for each in grounds.readings if grounds.standing != "met" or each.rule == grounds.rule]
    return [
        *(f"Our reading{f' of {each.cite}' * (each.rule != grounds.rule)}: {each.reading}" for each in readings),
        *(f"This table's ruling: {ruling}" for ruling in grounds.rulings),
        *map(_evidence_line, grounds.facts),
    ]


def why_move_lines(why: WhyMove) -> list[str]:
    lines = [f"{paint(why.verdict)}  {why.move}  {paint(f'({turn_name(why.turn)})', 'faint')}", *indented(why.notes)]
    if why.verdict == "legal":
        lines += indented(["It meets every rule that bears on it:" if why.rules else "No encoded rule limits it."])
    for each in why.rules:
        lines += ["", f"{paint(each.standing.ljust(8))}  {cited(each.message or each.text, each.cite)}"]
        lines += [f"          {line}" for line in [f"The rule: {each.text}"] * bool(each.message) + _basis_lines(each)]
    if why.chain:
        drawn = next(
            (each.chain for each in why.violations if each.chain), " -> ".join(link.step for link in why.chain)
        )
        lines += ["", f"Chain: {drawn}"]
        for link in why.chain:
            origins = dict.fromkeys(_origin(fact) for fact in link.facts if fact.turn and link.done)
            lines.append(
                f"    {link.step}: {'done' if link.done else 'not done'}"
                + "".join(paint(f"  <- {each}", "faint") for each in origins)
            )
    for way in why.ways:
        lines += ["", f"Legal if {' and '.join(way.conditions)}. If that is so, state it with the true value:"]
        lines += indented([*way.lines, paint(f"# or in YAML, facts: {way.yaml}", "faint")])
    return lines + _outcome_lines(why.outcomes, why.verdict == "illegal")


def _outcome_lines(outcomes: Sequence[Outcome], forbidden: bool) -> list[str]:
    lines = ["", "Were it allowed, the die would bring:" if forbidden else "The die brings:"] * bool(outcomes)
    for each in outcomes:
        faces = ", ".join(map(str, each.faces))
        lines.append(f"    {len(each.moves)}/{each.out_of} ({each.chance:.0%}), on {faces}:  {' '.join(each.notes)}")
        lines += indented(
            (f"{change.fact}: {value_text(change.before)} -> {value_text(change.after)}" for change in each.changes), 2
        )
    return lines


def why_fact_lines(why: WhyFact) -> list[str]:
    heading = f"{paint(f'{why.fact} is {value_text(why.value)}', 'strong')}  {paint(f'({turn_name(why.turn)}; {why.about})', 'faint')}"
    if why.each:
        return [heading, *(line for each in why.each if each.parts or each.source for line in ["", *_fact_lines(each)])]
    return [heading, *_fact_lines(why)[1:]]


def _fact_lines(why: WhyFact) -> list[str]:
    lines = []
    for part in why.parts:
        lapses = f"; lapses in {turn_name(part.lapses)}" if part.lapses else ""
        lines.append(f"{amount(part.amount, part.up_to):>4}  {cited(part.message + lapses, part.cite)}")
        lines += [f"      {line}" for line in _basis_lines(part.grounds)]
    for each in why.rules:
        lines += [cited(each.text, each.cite), *indented(_basis_lines(each))]
    if why.source:
        lines.append(f"Set in {_origin(why.source)}" if why.source.turn else "Nothing has set it.")
    return [f"{why.fact} is {value_text(why.value)}", *indented(lines or ["No rule adds anything to it."])]


def what_if_lines(answer: WhatIf) -> list[str]:
    lines = [line for result in answer.results for line in result_lines(result, located=False)]
    lines += _outcome_lines(answer.outcomes, answer.results[-1].verdict == "illegal")
    for turn in answer.turns:
        details = [
            f"{each.fact}: {value_text(each.after)}, "
            + ("the same either way again" if each.before == each.after else f"instead of {value_text(each.before)}")
            for each in answer.changes
            if each.turn == turn
        ]
        details += _shift_lines("Opens", (each for each in answer.opens if each.turn == turn))
        details += _shift_lines("Closes", (each for each in answer.closes if each.turn == turn))
        lines += ["", paint(turn_name(turn).capitalize(), "strong"), *indented(details)] * bool(details)
    if not (answer.changes or answer.opens or answer.closes or answer.outcomes):
        return [*lines, "", "Nothing would change."]
    onward = f"Each difference stands until it is listed again. Nothing further is played, through {turn_name(answer.turns[-1])}."
    return lines + ["", paint(onward, "faint")] * (len(answer.turns) > 1)


def _shift_lines(label: str, shifts: Iterable[Shift]) -> list[str]:
    lines = []
    for _, group in groupby(shifts, key=lambda shift: (shift.move.split()[:2], shift.after)):
        alike = list(group)
        suffix = " (depends)" * (alike[0].after == "depends")
        lines += [f"{label}: {each.move}{suffix}" for each in (alike if len(alike) <= 7 else alike[:2])]
        lines += [f"{label}: {len(alike) - 2} more of that kind"] * (len(alike) > 7)
    return lines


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
