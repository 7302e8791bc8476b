"""The answers to queries about a move: its verdict, what it needs, and what it gives."""

from bisect import bisect_left
from collections.abc import Iterator

from checker.base.terms import Atom, as_term
from checker.judging import wording
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.packs.fact_words import unit_in
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Numbers, turn_name
from checker.proving.induction import reason_pattern
from checker.proving.obstacles import to_lift
from checker.questions.asking.rows import Conclusion, listed
from checker.questions.dice import DieOutcome
from checker.questions.effects import Effects
from checker.questions.plan import Plan
from checker.questions.why_move import WhyMove

LEADS = {"legal": "Yes", "illegal": "No", "depends": "It depends"}
_MOST_MORE = 100


def is_conceivable(replay: Replay, move: Atom) -> bool:
    """False for a move that no position could allow, such as one on another player's target."""
    referee, pattern = replay.referee, replay.manifest.sentences.kinds[move[0]].pattern
    rules = map(referee.pack.rule_for, referee.broken_as_it_stands(replay.position, move))
    return all(to_lift(referee, pattern, reason_pattern(rule)) for rule in rules)


def of_verdict(why: WhyMove, manifest: Manifest) -> Conclusion:
    stands = {"legal": "is legal", "illegal": "is illegal", "depends": "may be legal"}[why.verdict]
    sentences = [f'"{why.move}" {stands} in {turn_name(why.turn)}', *(each.message for each in why.violations)]
    for each in (fact for rule in why.rules if rule.standing == "broken" for fact in rule.facts):
        if type(each.value) is int and manifest.facts[each.fact.partition(".")[0]].kind == "reported":
            sentences.append(manifest.fact_words.stated(each.fact, each.value))
    sentences += [each.question for each in why.unknowns]
    sentences += [f"Not checked: {' '.join(why.not_checked)}"] if why.not_checked else []
    sentences += [note.message for note in why.noted]
    cites = [each.cite for each in why.violations] + [each.cite for each in why.rules]
    return Conclusion(LEADS[why.verdict], next(iter(cites), ""), sentences)


def of_needs(replay: Replay, move: Atom, why: WhyMove) -> Conclusion:
    short = list(_shortfalls(replay, move))
    unmet = [each for each in why.rules if each.standing != "met"]
    met = sorted(why.rules, key=lambda each: not replay.referee.pack.by_id[each.rule].index)
    sentences = [f'For "{why.move}":', *(said for _, said in short)]
    for each in unmet:
        sentences.append(f"{'Not met' if each.standing == 'broken' else 'Not known'}: {each.message or each.text}")
    facts = (fact for each in unmet for fact in each.facts if fact.turn and fact.value not in (None, "unknown"))
    sentences += [replay.manifest.fact_words.stated(each.fact, each.value) for each in facts if not each.internal]
    sentences += [each.text for each in unmet] + [f"Met: {each.text}" for each in met if each.standing == "met"]
    lead = short[0][0] if short else "Not yet" if unmet else "Nothing more that is checked"
    return Conclusion(lead, next((each.cite for each in (*unmet, *met)), ""), sentences)


def _shortfalls(replay: Replay, move: Atom) -> Iterator[tuple[str, str]]:
    """For each broken rule that more of one of the mover's own numbers would lift, how much more."""
    referee, position, families = replay.referee, replay.position, replay.manifest.facts
    for reason in referee.broken_as_it_stands(position, move):
        needs = (need for need in to_lift(referee, move, as_term(reason)) if need.fact[0] in families)
        for fact in dict.fromkeys(fact for need in needs for fact in families[need.fact[0]].fitting(need.fact)):
            family = families[fact[0]]
            held = position.value(family, fact)
            if type(held) is not int or family.lasts != "lasting" or move[1:2] and move[1] not in fact:
                continue
            if not isinstance(family.value, Numbers) or not set(fact[1:]) <= set(move[1:]):
                continue

            def is_enough(value: int, fact: Atom = fact, rule: str = reason[0]) -> bool:
                broken = referee.broken_as_it_stands(position.changed([(fact, value)], families), move)
                return all(each[0] != rule for each in broken)

            values = range(held + 1, min(held + _MOST_MORE, family.value.high) + 1)
            if values and is_enough(values[-1]):
                enough = values[bisect_left(values, True, key=is_enough)]
                more = f"{enough - held} more {unit_in(family.say, 'value', enough - held)}".strip()
                yield more, f"{replay.manifest.fact_words.of(fact, held)}, and needs {enough}"


def of_plan(plan: Plan, move: Atom, replay: Replay) -> Conclusion:
    if not plan.reachable:
        lead = "Never" if plan.reachable is False else "No way was found"
        said = [*plan.waiting, f'"{plan.move}":', *(each.message for each in plan.violations)]
        return Conclusion(lead, plan.violations[0].cite, said)
    sentences = [listed([f"{step.move} ({turn_name(step.turn)})" for step in plan.steps])]
    if plan.assumes:
        sentences.append(
            f"This assumes: {'; '.join(each.in_words(replay.manifest.fact_words) for each in plan.assumptions)}"
        )
    referee = replay.referee
    in_the_way = wording.violations(referee, referee.judge(replay.position, move).reasons)
    cites = [each.cite for each in in_the_way] or referee.pack.citations_on(move[0])
    lead = f"It {'depends' if plan.depends else 'can be played'} {plan.when(replay.manifest.fact_words)}"
    # Whoever asks when will want first the date that needs nobody's help.
    lead, *others = [*plan.waiting, lead]
    return Conclusion(lead.removesuffix("."), next(iter(cites), ""), [*others, *sentences])


def of_dice(found: Effects, face: int | None, referee: Referee) -> Conclusion:
    odds = [note.message for note in found.noted]
    cite = next(iter(referee.pack.citations_on(found.term[0])), "")

    def result(outcome: DieOutcome) -> str:
        return outcome.noted[0].message.removesuffix(".") if outcome.noted else "Nothing"

    for outcome in found.outcomes:
        if face in outcome.faces:
            changes = [referee.manifest.fact_words.changed(*vars(each).values()) for each in outcome.changes]
            terms = (term for term in referee.manifest.glossary if result(outcome).casefold() in term.also)
            return Conclusion(result(outcome), cite, [*odds, *changes, *(f"{t.term}: {t.means}" for t in terms)])
    chances = (
        f"{result(each)} on {', '.join(map(str, each.faces))} ({len(each.faces)} in {each.out_of})"
        for each in found.outcomes
    )
    return Conclusion(odds[0].removesuffix(".") if odds else found.move, cite, [f'"{found.move}":', "; ".join(chances)])
