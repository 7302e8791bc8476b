"""An answer in a few sentences, with its citations. The derivation follows it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from checker.judging.results import Moves, bracketed
from checker.packs.fact_words import FactWords
from checker.packs.pack import Manifest

if TYPE_CHECKING:
    from checker.questions.plan import Plan
    from checker.questions.what_if import Effect, WhatIf
    from checker.questions.why_fact import WhyFact
    from checker.questions.why_move import WhyMove

LONGEST = 400
#: Sentences in the order of their worth, each with its citation if it has one.
Said = Iterable[tuple[str, str]]


def summary(said: Said) -> str:
    """As many of the sentences as fit, and then as many of their citations."""
    text, cites = "", dict[str, None]()
    for sentence, cite in (each for each in dict(said).items() if each[0]):
        sentence = sentence if sentence.endswith((".", "?", ":")) else f"{sentence}."
        first = next(iter(cites), cite.partition("; ")[0])
        room = LONGEST - len(text) - len(first) - 4
        if len(sentence) > room and len(text) < LONGEST / 3:
            sentence = sentence[: room - 4].rpartition(" ")[0] + " ..."
        if len(sentence) <= room:
            text = f"{text} {sentence}".strip()
            cites.update(dict.fromkeys(filter(None, cite.split("; "))))
    endings = (f" {bracketed('; '.join([*cites][:count]))}" for count in range(min(len(cites), 3), 0, -1))
    return text + next((each for each in endings if len(text + each) <= LONGEST), "")


def listed(sentences: Sequence[str]) -> str:
    """Like sentences as one, with the words that they all begin or end with said once."""
    split = [each.split() for each in sentences]
    if len(split) < 2:
        return "".join(sentences)
    head, tail = (
        min(len([*takewhile(lambda alike: len({*alike}) == 1, zip(*side, strict=False))]), min(map(len, split)) - 1)
        for side in (split, [each[::-1] for each in split])
    )
    tail *= not head and len(split) > 3
    middles = [" ".join(each[head : len(each) - tail]) for each in split]
    mark = "; " if any(" " in each for each in middles) and len(sentences) < 12 else ", "
    return " ".join([*split[0][:head], mark.join(middles), *split[0][len(split[0]) - tail :]])


def _reported(why: WhyMove, words: FactWords) -> Said:
    """What the table has reported that bears on the move."""
    facts = (fact for rule in why.rules for fact in rule.facts if fact.turn and fact.value not in (None, "unknown"))
    return (
        (words.stated(each.fact, each.value), "")
        for each in facts
        if words.families[each.fact.partition(".")[0]].kind == "reported"
    )


def of_verdict(why: WhyMove, words: FactWords) -> Said:
    lead = {"legal": "Yes: {} is legal", "illegal": "No: {} is illegal", "depends": "It depends: {} may be legal"}
    yield lead[why.verdict].format(f'"{why.move}"'), ""
    yield from ((each.message, each.cite) for each in why.violations)
    yield from ((each.question, "") for each in why.unknowns)
    yield from ((each.rpartition("  (")[0] or each, "") for each in why.notes)
    yield from ((each.text, each.cite) for each in why.rules[:2] if why.verdict == "legal")
    yield from _reported(why, words)


def of_conditions(why: WhyMove, words: FactWords, order: Sequence[str]) -> Said:
    """`order` ranks the rules, for those that are met."""
    leads = {"broken": "Not met", "at stake": "Not known"}
    unmet = sorted((each for each in why.rules if each.standing != "met"), key=lambda each: order.index(each.rule))
    yield f'For "{why.move}"{":" if unmet else ", everything is met."}', ""
    for standing, lead in leads.items():
        alike = [each for each in unmet if each.standing == standing]
        first = [each for at, each in enumerate(alike) if all(other.rule != each.rule for other in alike[:at])]
        yield from ((f"{lead}: " * (not at) + (each.message or each.text), each.cite) for at, each in enumerate(first))
    yield from _reported(why, words)
    met = sorted((each for each in why.rules if each.standing == "met"), key=lambda each: order.index(each.rule))
    yield from (("Met: " + each.text, each.cite) for each in met)


def _citations(why: WhyFact) -> list[str]:
    return [each.cite for each in why.parts] + [each.cite for each in why.rules]


def of_fact(why: WhyFact, words: FactWords, others: Sequence[WhyFact] = ()) -> Said:
    if not isinstance(why.value, dict) or "depends_on" in why.value:
        source = why.source
        yield words.stated(why.fact, why.value), next(iter(_citations(why)), "")
        if why.parts:
            amounts = (
                f"{each.message} {each.amount:+}"
                + f" to {each.up_to:+}" * (each.up_to != each.amount)
                + f", until {each.lapses}" * bool(each.lapses)
                for each in why.parts
            )
            yield "; ".join(amounts), "; ".join(each.cite for each in why.parts)
        yield from ((f"From {each.begins}: {each.message} {each.amount:+}", each.cite) for each in why.coming)
        if source and source.turn:
            yield (
                f"Set in {'turn ' * source.turn.isdigit()}{source.turn}, by {source.cause}",
                source.because.cite if source.because else "",
            )
        yield from [(why.unknown.question, "")] if why.unknown else ()
        yield from ((each.text, each.cite) for each in (*why.rules, *(part.grounds for part in why.parts)))
        return
    each = [one for family in (why, *others) for one in family.each]
    each = [one for one in each if one.value] or each
    cites = "; ".join(cite for one in each for cite in _citations(one))
    ranked = sorted(each, key=lambda one: -one.value if type(one.value) is int else 0)
    yield (
        listed([words.stated(one.fact, one.value) for one in ranked])
        or f"{words.named(why.fact)}: none is on the record",
        cites,
    )


def of_effects(
    answer: WhatIf, words: FactWords, focus: Sequence[str], rules: Sequence[tuple[str, str]], without: bool
) -> Said:
    """`focus` holds the paths of the figures asked about, which come first. `without` tells it from the other side."""
    shown = answer.supposed or answer
    moves = ", then ".join(f'"{each.move}"' for each in answer.results)
    yield (
        f"Without {moves}:"
        if without
        else f"{moves}{' is not legal now. Were it played' * (answer.verdict == 'illegal')}:",
        "",
    )

    def is_asked(effect: Effect) -> bool:
        return any(_under(effect.fact, path) for path in focus)

    effects = sorted(
        _news(shown.changes),
        key=lambda each: (
            not is_asked(each),
            without and not each.lost and each.before is not True,
            each.after is None or isinstance(each.after, dict),
            words.families[each.fact.partition(".")[0]].kind != "derived",
            type(each.after) is not int,
        ),
    )
    told = [
        (_changed(each, shown.turn, words, without), "; ".join(part.cite for part in (*each.parts, *each.lost)))
        for each in effects
    ]
    asked = sum(map(is_asked, effects))
    yield from told[:asked]
    yield from rules[: not shown.outcomes]
    notes = [
        note.rpartition("  (")
        for each in shown.results
        for note in each.notes
        if not note.startswith(("Waived", "Unanswered"))
    ]
    yield from ((text, cite.removesuffix(")")) for text, _, cite in notes * (not without))
    if shown.outcomes:
        yield (
            "; ".join(
                f"{each.notes[0].partition('.')[0] if each.notes else 'Nothing'} on "
                f"{', '.join(map(str, each.faces))} ({len(each.faces)} in {each.out_of})"
                for each in shown.outcomes
            ),
            "",
        )
    yield from (
        (listed([text for text, _ in alike]), "") if alike[1:] else alike[0]
        for alike in _by_family(effects[asked:], told[asked:])
    )
    for label, shifts in (("opens", shown.opens), ("closes", shown.closes)):
        yield from [(f"It {label} {listed([each.move for each in shifts[:6]])}", "")] * bool(shifts and not without)
    yield from rules[1:]
    yield from [("No recorded figure changes", "")] * (not told and not notes)


def _by_family(effects: Sequence[Effect], told: Sequence[tuple[str, str]]) -> Iterable[list[tuple[str, str]]]:
    families: dict[str, list[tuple[str, str]]] = {}
    for effect, said in zip(effects, told, strict=True):
        families.setdefault(effect.fact.partition(".")[0], []).append(said)
    return families.values()


def _under(path: str, pattern: str) -> bool:
    return all(wanted in ("*", key) for key, wanted in zip([*path.split("."), ""], pattern.split("."), strict=False))


def _news(effects: Sequence[Effect]) -> Iterator[Effect]:
    """Each fact's first change, unless it only repeats that of another figure with the same parts."""
    seen: set[object] = set()
    for each in (each for each in effects if each.before != each.after):
        marks = {each.fact, *[(each.fact.partition(".")[2], each.parts, each.turn)] * bool(each.parts)}
        yield from [each] * seen.isdisjoint(marks)
        seen |= marks


def _changed(effect: Effect, now: str, words: FactWords, without: bool) -> str:
    before, after = (effect.after, effect.before) if without else (effect.before, effect.after)
    gap = [f"{after - (before or 0):+}"] if type(after) is int and not isinstance(before, (dict, str)) else []
    gap += [
        f"of which {each.amount:+} for {each.message}"
        for each in effect.parts[:2]
        if gap and effect.parts[1:] and not without
    ]
    remarks = ", ".join(gap + [f"from {effect.turn}"] * (effect.turn != now and after != effect.turn))
    return words.stated(effect.fact, after) + f" ({remarks})" * bool(remarks)


def of_plan(plan: Plan, words: FactWords) -> Said:
    if not plan.reachable:
        yield (
            f'Never: "{plan.move}" is closed for good'
            if plan.reachable is False
            else f'No way to "{plan.move}" was found',
            "",
        )
        yield from ((each.message, each.cite) for each in plan.violations)
        return
    turn = f"turn {plan.turn}" if (plan.turn or "").isdigit() else plan.turn
    yield f'"{plan.move}" can come in {turn}{", but only on assumptions" * bool(plan.assumes)}', ""
    yield from [("First: " + "; ".join(f"{each.move} ({each.turn})" for each in plan.steps[:-1]), "")] * bool(
        plan.steps[1:]
    )
    yield from [("Assumed, and not known: " + "; ".join(map(words.of_line, plan.assumes)), "")] * bool(plan.assumes)


def of_moves(moves: Moves, manifest: Manifest) -> Said:
    kinds: dict[tuple[str, str], list[str]] = {}
    for each in moves.moves:
        kinds.setdefault((manifest.sentences.read(each.move)[0], each.verdict), []).append(each.move)
    yield "Open now:" if kinds else "No such move is open now", ""
    yield from (
        (listed(own) + ", on facts still to be reported" * (verdict == "depends"), "")
        for (_, verdict), own in kinds.items()
    )
