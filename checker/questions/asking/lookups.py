"""Answers about no position: a chart's cells, and what the pack says in words."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from checker.base.terms import ANY, Atom, as_term, fits
from checker.judging.referee import Referee
from checker.packs.charts import Chart
from checker.packs.fact_words import GAP
from checker.packs.pack import Definition, Manifest
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import Calendar
from checker.questions.asking.summaries import Said, listed
from checker.solving.position import Position
from checker.solving.queries import Occasion


def cells(referee: Referee, chart: Chart, pattern: Atom) -> tuple[Said, list[Rule]]:
    """What the rules themselves hold of a chart, in the game's scenario unless the pattern names another."""
    manifest, domains = referee.manifest, [*chart.fields.values()]
    own = [
        referee.setting.scenario if each is manifest.scenarios and key is ANY else key
        for each, key in zip(domains, pattern[1:], strict=True)
    ]
    keyed = (chart.predicate, *own[: len(chart.keys)], *[ANY] * len(chart.cell))
    every = [atom for atom in referee.ask(Position(manifest.calendar.opening, {}), (keyed,)) if fits(atom, keyed)]
    found = [atom for atom in every if fits(atom, (chart.predicate, *own))] or every
    found.sort(
        key=lambda atom: [
            each.values.index(key) if each.holds(key) else 0 for each, key in zip(domains, atom[1:], strict=True)
        ]
    )
    fixed = (
        chart.predicate,
        *(key if each is manifest.scenarios else ANY for each, key in zip(domains, own, strict=True)),
    )
    giving = (
        rule
        for rule in referee.pack.by_id.values()
        if any(each.name == chart.predicate and fits(each.head, fixed) for each in rule.statements)
    )
    rules = [*giving]
    cite = "; ".join(rule.citation for rule in rules)

    def sentence(atom: Atom) -> str:
        shown = {
            name: "any" if key is ANY else each.phrase(key) if isinstance(each, Calendar) else str(each.show(key))
            for (name, each), key in zip(chart.fields.items(), atom[1:], strict=True)
        }
        shown |= {name: term.term for name in chart.cell if (term := definition(manifest, shown[name]))}
        return re.sub(
            r"\((e?s)\)",
            "" if "1" in map(shown.get, chart.cell) else r"\1",
            GAP.sub(lambda gap: shown[gap[1]], chart.say),
        )

    names = [str(each.show(key)) for each, key in zip(domains, keyed[1:], strict=True) if key not in (ANY, None)]
    text = listed([*map(sentence, found)]) or f"The chart has nothing for {', '.join(names)}"
    held = dict.fromkeys(manifest.names.get(key, "") for atom in found for key in atom[len(chart.keys) + 1 :])
    terms = [(f"{each.term}: {each.means}", "") for name in held if (each := definition(manifest, name))]
    return [
        (text[:1].upper() + text[1:], cite),
        *terms,
        *((rule.text, "") for rule in rules if re.search(r"\d", rule.text)),
    ], rules


def consequences(referee: Referee, kind: str) -> list[Rule]:
    """The rules that say what a kind of move changes."""
    rules = referee.pack.by_id.values()
    return [
        rule
        for rule in rules
        if any(each.occasion == kind and each.name != "violation" and "played" in each.text for each in rule.statements)
    ]


def definition(manifest: Manifest, name: str) -> Definition | None:
    return next(
        (each for each in manifest.glossary if name.casefold() in map(str.casefold, (each.term, *each.also))), None
    )


@lru_cache(maxsize=256)
def conditions(referee: Referee, kind: str) -> Sequence[Rule]:
    """The rules that may forbid a kind of move, the chief ones first."""
    by_id = referee.pack.by_id
    move = as_term(referee.manifest.sentences.kinds[kind].pattern)
    bearing = {each.rule for each in referee.solver.parts(("violation", move, ANY), Occasion(move), frozenset())}
    others = {each.occasion for each in referee.pack.statements} - {kind, None}
    own = [rule for rule in by_id.values() if rule.id in bearing]
    return sorted(
        own, key=lambda rule: (not rule.index, not others.isdisjoint(each.occasion for each in rule.statements))
    )
