"""Answers to what-if and plan."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import TYPE_CHECKING

from checker.base.spelling import counted
from checker.packs.fact_words import FactWords
from checker.packs.pack import Manifest
from checker.packs.vocabulary import turn_name
from checker.text.style import amount, cited, indented, paint, with_alternatives
from checker.text.verdicts import shown_lines, unchecked_lines, violation_lines
from checker.views.effects import Item, sections_of
from checker.views.lines import judged_lines
from checker.views.move_groups import grouped

if TYPE_CHECKING:
    from checker.questions.dice import DieOutcome
    from checker.questions.effects import Effects
    from checker.questions.opened_moves import Shift
    from checker.questions.other_rulings import Ruled
    from checker.questions.plan import Plan
    from checker.questions.what_if import Effect, WhatIf


def outcome_lines(outcomes: Sequence[DieOutcome], forbidden: bool, words: FactWords) -> list[str]:
    if not outcomes:
        return []
    lines = ["", "Were it allowed, the die would bring:" if forbidden else "The die brings:"]
    for each in outcomes:
        faces = ", ".join(map(str, each.faces))
        first, *others = each.notes or [""]
        changes = (words.changed(one.fact, one.before, one.after) for one in each.changes)
        lines.append(f"    {len(each.moves)}/{each.out_of} ({each.chance:.0%}), on {faces}:  {first}".rstrip())
        lines += indented([*others, *changes], 2)
    return lines


def what_if_lines(answer: WhatIf, words: FactWords) -> list[str]:
    lines = [line for each in judged_lines(answer.results, (), words) for line in shown_lines(each, located=False)]
    lines += outcome_lines(answer.outcomes, bool(answer.outcomes) and answer.results[-1].verdict == "illegal", words)
    lines += [f'Without "{move}".' for move in answer.without]
    for each in answer.made_illegal:
        lines += [
            f"{paint('illegal')}  then, in {turn_name(each.turn)}: {each.move}",
            *indented(violation_lines(each.violations)),
        ]
    trend, supposed = _turn_by_turn(answer, words), answer.supposed
    if supposed is None:
        nothing = "An illegal move changes nothing." if answer.verdict == "illegal" else "No recorded fact changes."
        return lines + (trend if trend or answer.outcomes else ["", nothing])
    if supposed.turn == answer.turn:
        return [*lines, *trend, "", "Were the missing prerequisite waived:", *_turn_by_turn(supposed, words)]
    return [*lines, *trend, "", f"Played in {turn_name(supposed.turn)} instead:", *what_if_lines(supposed, words)]


def effects_lines(found: Effects, manifest: Manifest) -> list[str]:
    where = ", worked out from the opening" if found.from_opening else ""
    lines = [f"{paint(found.move, 'strong')}, in {turn_name(found.turn)}{where}"]
    lines += indented(f"In this game it cannot be played: {line}" for line in violation_lines(found.forbidden))
    for each in found.assumed:
        lines.append(
            f"    Assumed {'to complete it' if each.completes else 'first'}: {each.move} ({turn_name(each.turn)})"
        )
    lines += indented([*(f"Set aside: {line}" for line in violation_lines(found.waived)), *found.notes])
    lines += indented(unchecked_lines(found.not_checked))
    lines += outcome_lines(found.outcomes, False, manifest.fact_words)
    for heading, items in sections_of(found, manifest):
        lines += ["", paint(heading, "strong"), *indented(line for item in items for line in _item_lines(item))]
    if found.gives:
        return [*lines, "", paint("The turns are as they would be if nothing more were played.", "faint")]
    return lines if found.outcomes else [*lines, "", "No recorded fact changes."]


def _item_lines(item: Item) -> list[str]:
    if not item.moves:
        return [cited(item.text, item.cite)]
    lines = [line for move, choices in item.moves for line in with_alternatives(move, (), choices)]
    more = [f"and {counted(item.more, 'more kind')} of move"] if item.more else []
    return [*lines, *more, *indented([cited(item.text, item.cite)])]


def _turn_by_turn(answer: WhatIf, words: FactWords) -> list[str]:
    lines = []
    told: set[str] = set()
    for turn in answer.turns:
        details = list(_effect_lines([each for each in answer.changes if each.turn == turn], told, words))
        duties = (each.violation for each in answer.duties if each.turn == turn and not answer.outcomes)
        details += [f"Before the turn can close: {line}" for line in violation_lines(duties)]
        for label, shifts in (("Opens", answer.opens), ("Closes", answer.closes)):
            details += _shift_lines(label, [each for each in shifts if each.turn == turn])
        if details:
            lines += _under(turn, details)
    if lines and len(answer.turns) > 1:
        last = turn_name(answer.turns[-1])
        onward = f"Looked ahead to {last}, with nothing more played. A difference lasts until it is listed again."
        lines += ["", paint(onward, "faint")]
    return lines


def _effect_lines(effects: Sequence[Effect], told: set[str], words: FactWords) -> Iterator[str]:
    """`told` keeps a part from being cited under every figure."""
    for effect in effects:
        yield words.changed(effect.fact, effect.before, effect.after)
        for part in (*effect.parts, *effect.lost):
            lead = "with" if part in effect.parts else "without"
            line = f"    {lead} {amount(part.amount, part.up_to)}  {cited(part.message, part.cite)}"
            if (seen := f"{effect.fact.partition('.')[2]} {line}") not in told:
                told.add(seen)
                yield line


def _shift_lines(label: str, shifts: list[Shift]) -> Iterator[str]:
    alike = (
        ((each.kind, each.after == "legal" and each.before, each.after, each.through), each.names, each)
        for each in shifts
    )
    for first, choices in grouped(alike):
        span = "this turn only" if first.through == first.turn else f"through {turn_name(first.through or '')}"
        remarks = [span] if first.through else []
        if first.after == "depends":
            remarks.append("depends on unknown facts")
        elif (first.before, first.after) == ("depends", "legal"):
            remarks.append("no longer depends on unknown facts")
        yield from with_alternatives(f"{label}: {first.move}", remarks, choices)


def ruled_lines(ruled: Ruled, words: FactWords) -> list[str]:
    rulings = ", ".join(f"{name}: {value}" for name, value in ruled.rulings.items())
    lines = [f"With {rulings}, {'these would change:' if ruled.changes else 'no verdict or figure would change.'}"]
    for turn, changes in groupby(ruled.changes, key=lambda each: each.turn):
        lines += _under(turn, ())
        for each in changes:
            if each.result is None:
                lines += indented([words.changed(each.fact or "", each.before, each.after)])
                continue
            told = next(judged_lines([each.result], (), words))
            lines += indented([f"{paint(each.after)}, instead of {each.before}  {told.text}  (line {each.line})"])
            lines += indented([told.correction] if told.correction else violation_lines(each.result.violations), 2)
    return [*lines, "", f"The record would be {paint(ruled.verdict)}. The file is unchanged."]


def plan_lines(plan: Plan, words: FactWords) -> list[str]:
    if plan.reachable is False:
        return [
            f"{paint('unreachable', 'illegal')}  {plan.move}",
            *indented([*violation_lines(plan.violations), "No later move or turn can lift this."]),
        ]
    if plan.reachable is None:
        lines = [f"No way was found: {plan.gave_up}. That does not prove that there is none.", "What forbids it now:"]
        return [
            f"{paint('no plan', 'depends')}  {plan.move}",
            *indented([*plan.waiting, *lines]),
            *indented(violation_lines(plan.violations), 2),
        ]
    lines = [f"{paint(plan.standing, 'depends' if plan.depends else 'legal')}  {plan.move}, {plan.when(words)}"]
    lines += indented([*plan.waiting, *unchecked_lines(plan.not_checked)])
    for turn, steps in groupby(plan.steps, key=lambda step: step.turn):
        guesses = ((*(f"A guess: {words.of_line(fact)}" for fact in step.facts), step.move) for step in steps)
        lines += _under(turn, chain.from_iterable(guesses))
    if plan.assumes:
        lines += ["", "It assumes:", *indented(map(words.of_line, plan.assumes))]
    return lines


def _under(turn: str, details: Iterable[str]) -> list[str]:
    return ["", paint(turn_name(turn).capitalize(), "strong"), *indented(details)]
