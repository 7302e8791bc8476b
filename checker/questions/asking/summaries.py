"""The short answers to questions about a move: its verdict, what it needs, how soon it can come, and what it gives."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from checker.base.terms import Atom, as_term
from checker.judging import wording
from checker.judging.comparison import DieOutcome
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.packs.fact_words import unit_in
from checker.packs.pack import Manifest, Pack
from checker.packs.vocabulary import Fact, Numbers, turn_name
from checker.proving.induction import reason_pattern
from checker.proving.obstacles import to_lift
from checker.questions.asking.query import Topic
from checker.questions.asking.rows import AnswerRow, Conclusion, listed
from checker.questions.effects import Effects
from checker.questions.plan import Plan
from checker.questions.what_if import Effect
from checker.questions.why import WhyMove

LEADS = {"legal": "Yes", "illegal": "No", "depends": "It depends"}
_MOST_MORE = 100


class CausedEffects(NamedTuple):
    #: The move or fact that brings the effects. `names` are the names in it.
    cause: str
    effects: Sequence[Effect]
    turns: Sequence[str]
    names: tuple[str, ...] = ()
    #: Whether the effects start from this game's own figures.
    is_now: bool = False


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


def effect_rows(pack: Pack, changes: CausedEffects, watched: Topic | None = None) -> list[AnswerRow]:
    """A row for each changed figure. If none of the `watched` facts changes, one row says so."""
    manifest = pack.manifest
    paths = list(dict.fromkeys(each.fact for each in changes.effects))
    if watched is None or not isinstance(watched.source, Fact):
        rows = [_row(pack, changes, path)._replace(is_named=False) for path in paths if _is_news(pack, changes, path)]
        return rows or [AnswerRow(changes.names, 0, "It has no effects on any figure that is kept", "")]
    wanted = [manifest.path(fact) for pattern in watched.patterns for fact in watched.source.fitting(pattern)]
    if rows := [_row(pack, changes, path) for path in paths if path in wanted]:
        return rows
    name = watched.source.name
    label = manifest.fact_words.label(wanted[0]) if len(wanted) == 1 else manifest.fact_words.named(name)
    said = f'{label}: no change, as "{changes.cause}" gives none'
    return [AnswerRow((*changes.names, label), 0, said, pack.cite_of(name), is_unchanged=True)]


def in_brief(pack: Pack, rows: Sequence[AnswerRow]) -> list[tuple[str, str]]:
    """Sentences with their citations. The numbers come first, with those that run alike said once."""
    alike: dict[tuple[str, str], list[AnswerRow]] = {}
    for row in rows:
        if row.trend:
            alike.setdefault((row.fact.partition(".")[0], row.trend), []).append(row)
    said = []
    for (name, trend), group in alike.items():
        keys = ", ".join(filter(None, (row.fact.partition(".")[2].replace(".", " ") for row in group)))
        heading = pack.manifest.fact_words.named(name)
        said.append((f"{heading} ({keys}): {trend}" if keys else f"{heading}: {trend}", group[0].cite))
    return said + [(row.said, row.cite) for row in rows if not row.trend]


def of_effects(pack: Pack, move: Atom, found: Effects, rows: Sequence[AnswerRow]) -> Conclusion:
    """The summary of a move's effects. With few figures to tell, the rules that say what it does come first."""
    told = in_brief(pack, rows)
    changing = [
        rule
        for rule in pack.rules
        if any((each.occasion, each.name) == (move[0], "becomes") for each in rule.statements)
    ]
    rules = [pack.by_id[each.rule].text for each in found.bars[:1]] + [rule.text for rule in changing[:2]]
    sentences = [sentence for sentence, _ in told]
    said = [*sentences, *rules] if len(sentences) > 5 else [*rules, *sentences]
    cite = told[0][1] or next(iter(pack.citations_on(move[0])), "")
    return Conclusion(f"If {found.move}", cite, [*(note.message for note in found.noted), *said])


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


def _is_news(pack: Pack, changes: CausedEffects, path: str) -> bool:
    family = pack.manifest.facts[path.partition(".")[0]]
    is_set = next(each.after for each in changes.effects if each.fact == path) is not None
    return is_set and family.kind != "reported" and family.lasts == "lasting"


def _row(pack: Pack, changes: CausedEffects, path: str) -> AnswerRow:
    words, family = pack.manifest.fact_words, pack.manifest.facts[path.partition(".")[0]]
    own = [each for each in changes.effects if each.fact == path]
    first, parts = own[0], [part for each in own for part in (*each.parts, *each.lost)]
    shares = [f"{part.message} {part.amount:+}" for part in first.parts]
    row = AnswerRow(
        (*changes.names, words.label(path)),
        first.after,
        words.changed(path, first.before, first.after),
        parts[0].cite if parts else pack.cite_of(family.name),
        grounds=("; ".join(shares) if len(shares) > 1 else "", *(pack.by_id[part.rule].text for part in parts)),
        when=turn_name(first.turn),
        is_change=True,
        fact=path,
    )
    # A number that is set for the first time, such as a die, is no gain.
    is_amount = first.after is not None and (first.before is not None or family.is_sum)
    gaps = _gaps(own, changes.turns) if is_amount else []
    if not gaps:
        return row
    value, trend = _trend(gaps, changes.turns, unit_in(family.say, "value", 2))
    said = f"{words.label(path)}: {trend}"
    if changes.is_now and first.before is not None:
        said += f", going from {first.before} to {first.after}"
    return row._replace(value=value, said=said, unit=unit_in(family.say, "value", value), trend=trend)


def _gaps(changes: Sequence[Effect], turns: Sequence[str]) -> list[int]:
    """The difference in each turn, for a number."""
    by_turn: dict[str, Any] = {each.turn: (each.before, each.after) for each in changes}
    gaps = [0]
    for turn in turns:
        before, after = by_turn.get(turn, (0, gaps[-1]))
        if not all(each is None or type(each) is int for each in (before, after)):
            return []
        gaps.append((after or 0) - (before or 0))
    return gaps[1:]


def _trend(gaps: Sequence[int], turns: Sequence[str], unit: str) -> tuple[int, str]:
    """What a change comes to, and how it runs: for some turns, for good, or growing."""
    start = next((at for at, gap in enumerate(gaps) if gap), 0)
    first, lasting, later = gaps[start], gaps[-1], f" from {turn_name(turns[start])}" if start else ""
    if abs(lasting) > abs(first):
        return (
            first,
            f"{first:+}{later}, then {', '.join(f'{gap:+}' for gap in gaps[start + 1 :])} in all, turn by turn",
        )
    passing = [gap - lasting for gap in gaps[start:] if gap != lasting]
    runs = [(gap, len(list(run))) for gap, run in groupby(passing)]
    spans = [f"{gap:+} for {count} turn{'s' if count > 1 else ''}" for gap, count in runs]
    if len(runs) > 1:
        spans = [f"{' then '.join(spans)}, {len(passing)} turns in all"]
    if len(passing) > 1 and not lasting:
        last = turn_name(turns[max(at for at, gap in enumerate(gaps) if gap)])
        return sum(passing), f"{spans[0]}{later} through {last}, {sum(passing)} {unit or 'points'} in all"
    if passing and not lasting:
        return sum(passing), spans[0] + later
    return first, ", and ".join([*spans, f"{lasting:+} for good" if spans or start else f"{lasting:+}"]) + later
