"""The outlines of what would happen: `what-if`, `effects`, `plan`, and a record under other rulings."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from checker.answers.outline import (
    Line,
    Link,
    Outline,
    amount,
    grouped,
    note_lines,
    section,
    turn_section,
    unchecked_lines,
    violation_lines,
)
from checker.answers.verdicts import fault_lines, pending_lines, verdict_lines
from checker.base.spelling import counted
from checker.game import Game
from checker.judging.comparison import DieOutcome
from checker.packs.fact_words import FactWords
from checker.packs.vocabulary import turn_name
from checker.questions.effects import Bar, Effects, Gain
from checker.questions.plan import Plan
from checker.questions.what_if import Effect, Ruled, Shift, WhatIf

#: For one rule that is lifted or set, the most lines of moves.
_MOST_GROUPS = 6


def dice_lines(outcomes: Sequence[DieOutcome], words: FactWords, is_forbidden: bool = False) -> Outline:
    lines = []
    for each in outcomes:
        first, *others = note_lines(each.notes) or [Line("")]
        odds = f"{len(each.moves)}/{each.out_of} ({each.chance:.0%}), on {', '.join(map(str, each.faces))}:"
        changes = [Line(words.changed(one.fact, one.before, one.after)) for one in each.changes]
        lines.append(Line(f"{odds}  {first.text}".rstrip(), first.cite, [*others, *changes]))
    return section("Were it allowed, the die would bring:" if is_forbidden else "The die brings:", lines)


def what_if_outline(answer: WhatIf, game: Game) -> Outline:
    words, supposed = game.manifest.fact_words, answer.supposed
    lines = [line._replace(link=None, reference="") for line in verdict_lines(answer.results, (), words)]
    lines += [Line(f'Without "{move}".') for move in answer.without]
    spoilt = f"{counted(len(answer.made_illegal), 'later move')} would be illegal:"
    lines += section(spoilt, fault_lines(answer.made_illegal, words))
    lines += dice_lines(answer.outcomes, words, bool(answer.outcomes) and answer.results[-1].verdict == "illegal")
    lines += (trend := _turn_by_turn(answer, words))
    if supposed and supposed.turn == answer.turn:
        return lines + section("Were the missing prerequisite waived:", _turn_by_turn(supposed, words))
    if supposed:
        return lines + section(f"Played in {turn_name(supposed.turn)} instead:", what_if_outline(supposed, game))
    nothing = "An illegal move changes nothing." if answer.verdict == "illegal" else "No recorded fact changes."
    return lines if trend or answer.outcomes else [*lines, Line(nothing)]


def _turn_by_turn(answer: WhatIf, words: FactWords) -> Outline:
    lines: Outline = []
    told, duties = set[object](), () if answer.outcomes else answer.duties
    for turn in answer.turns:
        details = [_effect_line(each, told, words) for each in answer.changes if each.turn == turn]
        details += pending_lines([each.violation for each in duties if each.turn == turn])
        for label, shifts in (("Opens", answer.opens), ("Closes", answer.closes)):
            details += _shift_lines(label, [each for each in shifts if each.turn == turn])
        lines += turn_section(turn, details)
    if lines and len(answer.turns) > 1:
        onward = f"Looked ahead to {turn_name(answer.turns[-1])}, with nothing more played."
        lines.append(Line(f"{onward} A difference lasts until it is listed again.", style="quiet"))
    return lines


def _effect_line(effect: Effect, told: set[object], words: FactWords) -> Line:
    """`told` keeps a part from being cited again under each figure that has the same keys."""
    parts = []
    for lead, own in (("with", effect.parts), ("without", effect.lost)):
        for part in own:
            if (key := (effect.fact.partition(".")[2], lead, part)) not in told:
                parts.append(Line(f"{lead} {amount(part.amount, part.up_to)}  {part.message}", part.cite))
            told.add(key)
    return Line(words.changed(effect.fact, effect.before, effect.after), children=parts)


def _shift_lines(label: str, shifts: Sequence[Shift]) -> Iterator[Line]:
    for first, others in grouped((each, each.names, (each.kind, each.after, *_remarks_on(each))) for each in shifts):
        yield Line(f"{label}: {first.move}", style="move", aside="; ".join(_remarks_on(first) + others))


def _remarks_on(shift: Shift) -> list[str]:
    remarks = []
    if shift.through:
        remarks.append("this turn only" if shift.through == shift.turn else f"through {turn_name(shift.through)}")
    if shift.after == "depends":
        remarks.append("depends on unknown facts")
    elif (shift.before, shift.after) == ("depends", "legal"):
        remarks.append("no longer depends on unknown facts")
    return remarks


def effects_outline(found: Effects, game: Game) -> Outline:
    """As a player aid would list them: each effect once, under the turns in which it holds."""
    words = game.manifest.fact_words
    details = violation_lines(found.forbidden, "In this game it cannot be played: ")
    for each in found.assumed:
        when = "to complete it" if each.completes else "first"
        details.append(Line(f"Assumed {when}: {each.move} ({turn_name(each.turn)})"))
    details += violation_lines(found.waived, "Set aside: ") + note_lines(found.notes)
    details += unchecked_lines(found.not_checked)
    where = ", worked out from the opening" if found.from_opening else ""
    lines = [Line(f"{found.move}, in {turn_name(found.turn)}{where}", children=details, style="title")]
    lines += dice_lines(found.outcomes, words)
    for lead, is_lost in (("Gives", False), ("Ends or averts", True)):
        for when, gains in groupby((each for each in found.gives if each.lost == is_lost), _when):
            lines += section(f"{lead}, {when}", _gain_lines(list(gains), words))
    for lead, bars in (("Opens", found.lifts), ("Closes", found.sets)):
        for (when, depends), alike in groupby(bars, lambda each: (_when(each), each.depends)):
            heading = f"{lead}, {when}" + (", depending on what the table reports" if depends else "")
            lines += section(heading, (line for bar in alike for line in _bar_lines(bar, game)))
    if found.gives:
        return [*lines, Line("The turns are as they would be if nothing more were played.", style="quiet")]
    return lines if found.outcomes else [*lines, Line("No recorded fact changes.")]


def _when(span: Gain | Bar) -> str:
    first = turn_name(span.turn)
    if span.through is None:
        return f"from {first} on"
    if span.length == 1:
        return f"in {first} only"
    return f"for {span.length} turns, from {first} through {turn_name(span.through)}"


def _gain_lines(gains: Sequence[Gain], words: FactWords) -> Iterator[Line]:
    """A part that several figures of one kind have alike is said once."""
    alike: dict[object, list[Gain]] = {}
    for each in gains:
        alike.setdefault((each.fact.partition(".")[0], each.part) if each.part else each.fact, []).append(each)
    for first, *others in alike.values():
        if first.part is None:
            said = words.changed(first.fact, first.instead_of, first.value)
            yield Line(f"Not so: {said}" if first.lost else said, first.cite)
            continue
        low, high = first.part.amount, first.part.up_to
        size = f"{low:+}" if low == high else f"{low} to {high:+} (as the table reports)"
        keys = ", ".join(filter(None, (" ".join(each.fact.split(".")[1:]) for each in (first, *others))))
        figure = words.named(first.fact.partition(".")[0]) + (f" ({keys})" if keys else "")
        said = f'the {size} for "{first.part.message}"' if first.lost else f"{size}. {first.part.message}"
        yield Line(f"{figure}: {said}", first.cite, link=Link(first.fact.partition(".")[0] if others else first.fact))


def _bar_lines(bar: Bar, game: Game) -> Outline:
    """The moves, and under the last of them the rule."""
    sentences = game.manifest.sentences
    groups = grouped((move, sentences.kinds[move[0]].names(move), move[0]) for move in bar.terms)
    lines = [Line(sentences.write(first), style="move", aside="; ".join(others)) for first, others in groups]
    if more := lines[_MOST_GROUPS:]:
        lines[_MOST_GROUPS:] = [Line(f"and {counted(len(more), 'more kind')} of move")]
    return [*lines[:-1], lines[-1]._replace(children=[Line(bar.text, bar.cite)])]


def plan_outline(plan: Plan, game: Game) -> Outline:
    details = []
    if plan.by_waiting and (plan.by_waiting != plan.turn or plan.steps[1:]):  # Waiting is not itself the way found.
        details.append(Line(f"If nothing more is played, it is legal from {turn_name(plan.by_waiting)}."))
    if plan.reachable is False:
        details += [*violation_lines(plan.violations), Line("No later move or turn can lift this.")]
    elif plan.reachable is None:
        details.append(Line(f"No way was found: {plan.gave_up}. That does not prove that there is none."))
        details += section("What forbids it now:", violation_lines(plan.violations))
    title = f"{plan.move}, {_date_of(plan, plan.turn, game.manifest.fact_words)}" if plan.turn else plan.move
    lines = [Line(title, children=details + unchecked_lines(plan.not_checked), style="title", mark=plan.standing)]
    for turn, steps in groupby(plan.steps, key=lambda step: step.turn):
        said = []
        for step in steps:
            said += [*(f"A guess: {each}" for each in step.facts_in_words), step.move]
        lines += turn_section(turn, map(Line, said))
    return lines + section("It assumes:", map(Line, plan.assumes_in_words))


def _date_of(plan: Plan, turn: str, words: FactWords) -> str:
    """The date of a way that was found, with all that it rests on."""
    said = f"in {turn_name(turn)}"
    if plan.depends:
        unknown = "; ".join(map(words.label, plan.depends_on))
        said = f"on what the table has not reported ({unknown}): {said} only on the guess below"
    elif plan.assumes:
        said += " if play goes as assumed below"
    return said if plan.earliest else f"{said}; an earlier way is not ruled out"


def ruled_outline(ruled: Ruled, game: Game) -> Outline:
    words, rulings = game.manifest.fact_words, ", ".join(f"{name}: {value}" for name, value in ruled.rulings.items())
    outcome = "these would change:" if ruled.changes else "no verdict or figure would change."
    lines = [Line(f"With {rulings}, {outcome}")]
    for turn, changes in groupby(ruled.changes, key=lambda each: each.turn):
        details = []
        for each in changes:
            if each.result is None:
                details.append(Line(words.changed(each.fact or "", each.before, each.after)))
            else:
                (line,) = verdict_lines([each.result], (), words)
                details.append(line._replace(mark=each.after, aside=f"(instead of {each.before})", link=None))
        lines += turn_section(turn, details)
    return [*lines, Line(f"The record would be {ruled.verdict}. The file is unchanged.", style="title")]
