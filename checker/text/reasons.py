"""Answers to why. Several rules often rest on one reading, so readings are numbered and given once, at the foot."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING

from checker.packs.fact_words import FactWords
from checker.packs.vocabulary import turn_name
from checker.text.answers import outcome_lines
from checker.text.style import amount, cited, indented, paint, place
from checker.text.verdicts import question_lines, unchecked_lines

if TYPE_CHECKING:
    from checker.questions.evidence import Evidence, Grounds
    from checker.questions.why_fact import Share, WhyFact
    from checker.questions.why_move import Link, WhyMove


@dataclass
class _Told:
    """What an answer has said so far."""

    words: FactWords
    readings: list[str] = field(default_factory=list)
    traced: list[Grounds] = field(default_factory=list)
    rules: set[str] = field(default_factory=set)


def why_move_lines(why: WhyMove, words: FactWords) -> list[str]:
    told = _Told(words)
    lines = [f"{paint(why.verdict)}  {why.move}  {paint(f'({turn_name(why.turn)})', 'faint')}", *indented(why.notes)]
    if why.verdict == "legal":
        lines += indented(["It breaks no rule that is checked." if why.rules else "No encoded rule limits it."])
    lines += indented(unchecked_lines(why.not_checked))
    for each in (each for each in why.rules if each.standing != "met"):
        lines += ["", *_rule_lines(each, told)]
    for number, way in enumerate(why.ways):
        lines += [
            "",
            f"{'Or' if number else 'Legal'} if: {'; '.join(way.in_words)}. If so, say it with the true value:",
        ]
        lines += indented(map(words.of_line, way.lines))
    lines += [line for each in why.unknowns if not why.ways for line in question_lines(each)]
    if why.chain_line:
        lines += ["", f"Chain: {why.chain_line}", *indented(_chain_lines(why.chain[:-1], told))]
    met = [line for each in why.rules if each.standing == "met" for line in _rule_lines(each, told)]
    lines += outcome_lines(why.outcomes, why.verdict == "illegal", words)
    return [*lines, *([""] if met else []), *met, *_foot_lines(told)]


def why_fact_lines(why: WhyFact, words: FactWords) -> list[str]:
    told = _Told(words)
    is_family = isinstance(why.value, dict) and "depends_on" not in why.value
    subject = words.named(why.fact) if is_family else words.stated(why.fact, why.value)
    about = "; ".join(filter(None, [turn_name(why.turn), why.about]))
    lines = [f"{paint(subject, 'strong')}  {paint(f'({about})', 'faint')}"]
    if not is_family:
        return lines + indented(_fact_lines(why, told) or ["No rule adds anything to it."]) + _foot_lines(told)
    for each in why.each:
        if each.source:
            lines += indented(_evidence_lines([each.source], told, hiding=False))
        else:
            heading = paint(words.stated(each.fact, each.value), "strong")
            lines += indented([heading, *indented(_fact_lines(each, told))])
    nothing = "The table has reported none." if why.kind == "reported" else "There is none."
    return lines + indented([nothing] if not why.each else []) + _foot_lines(told)


def _fact_lines(why: WhyFact, told: _Told) -> list[str]:
    lines = [line for part in why.parts for line in _part_lines(part, told)]
    lines += [f"  0  {cited(each.message, each.cite)}" for each in why.lacking]
    if why.coming:
        lines += ["Still to come:", *(line for part in why.coming for line in _part_lines(part, told))]
    if why.source and not why.source.turn and not why.unknown:
        lines.append("Nothing has set it." + " These rules can:" * bool(why.rules))
    for each in why.rules:
        lines += [_cited(each.text, each, told)] if each.rule not in told.rules else []
        lines += _evidence_lines(each.facts, told)
        told.rules.add(each.rule)
    for event in why.history[:-1]:
        said = told.words.stated(why.fact, event.value)
        line = f"{turn_name(event.turn).capitalize()}: {event.cause}. Then: {said}"
        lines.append(cited(line, event.cite) if event.cite else line)
    if why.source and why.source.turn:
        lines += [f"Set in {_origin(why.source)}", *_because_lines(why.source, told)]
    if why.unknown:
        lines += ["The table has not reported it.", *question_lines(why.unknown)]
    return lines


def _part_lines(part: Share, told: _Told) -> list[str]:
    span = [f"from {turn_name(part.begins)}"] if part.begins else []
    span += [f"lapses in {turn_name(part.lapses)}"] if part.lapses else []
    heading = f"{amount(part.amount, part.up_to):>3}  {_cited('; '.join([part.message, *span]), part.grounds, told)}"
    return [heading, *(f"     {line}" for line in _evidence_lines(part.grounds.facts, told))]


def _rule_lines(grounds: Grounds, told: _Told) -> list[str]:
    heading = f"{paint(grounds.standing.ljust(8))}  {_cited(grounds.message or grounds.text, grounds, told)}"
    details = [f"The rule: {grounds.text}"] if grounds.message and grounds.rule not in told.rules else []
    told.rules.add(grounds.rule)
    return [heading, *(f"          {line}" for line in (*details, *_evidence_lines(grounds.facts, told)))]


def _chain_lines(links: Sequence[Link], told: _Told) -> Iterator[str]:
    for link in links:
        if link.done:
            yield from _evidence_lines(link.facts, told)
        elif link.move and link.verdict:
            standing = {"legal": "is legal now", "depends": "is open now, on unknown facts", "illegal": "is not open"}
            yield f'{link.step} is still to do: "{link.move}" {standing[link.verdict]}.'


def _cited(text: str, grounds: Grounds, told: _Told) -> str:
    bases = (each for each in grounds.readings if grounds.standing != "met" or each.rule == grounds.rule)
    readings = dict.fromkeys(cited(each.reading, each.cite) for each in bases)
    told.readings += [each for each in readings if each not in told.readings]
    numbers = ", ".join(map(str, sorted(told.readings.index(each) + 1 for each in readings)))
    marks = [f"our reading{'s' if len(readings) > 1 else ''} {numbers}"] if readings else []
    return cited(text, "; ".join([grounds.cite, *marks, *(f"ruling {each}" for each in grounds.rulings)]))


def _evidence_lines(facts: Sequence[Evidence], told: _Told, verb: str = "is", hiding: bool = True) -> Iterator[str]:
    """With `hiding`, an internal fact gives way to its cause."""
    for unset, group in groupby(facts, key=lambda fact: fact.value is None and not fact.turn):
        alike = list(group)
        if unset and alike[1:]:
            yield from textwrap.wrap(f"Not set: {'; '.join(told.words.named(fact.fact) for fact in alike)}", 100)
            continue
        for fact in alike:
            origin = [paint(f"<- {_origin(fact)}", "faint")] if fact.turn else []
            if not (fact.internal and origin and hiding):
                yield "  ".join([("Then: " if verb == "was" else "") + _stated(fact, told.words), *origin])
                yield from indented(_because_lines(fact, told))
            else:
                yield from _evidence_lines(fact.because.facts, told, "was") if fact.because else origin


def _stated(fact: Evidence, words: FactWords) -> str:
    return f"Not set: {words.named(fact.fact)}" if "*" in fact.fact else words.stated(fact.fact, fact.value)


def _because_lines(fact: Evidence, told: _Told) -> list[str]:
    if fact.because is None:
        return []
    if fact.because in told.traced:
        return [cited("As above", fact.because.cite)]
    told.traced.append(fact.because)
    return [_cited(fact.because.text, fact.because, told), *_evidence_lines(fact.because.facts, told, "was")]


def _origin(fact: Evidence) -> str:
    where = f", {place(fact.file, fact.line)}" if fact.line else ""
    return f"{turn_name(fact.turn or '')}: {fact.cause}{where}"


def _foot_lines(told: _Told) -> list[str]:
    notes = (f"{number}. {each}" for number, each in enumerate(told.readings, 1))
    return ["", "Our readings, where the sources are silent:", *indented(notes)] if told.readings else []
