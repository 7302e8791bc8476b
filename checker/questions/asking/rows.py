"""The rows of names and values for a question about a figure, a chart or the record, and the summary made of them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from checker.base.terms import ANY, Atom, Term, fits
from checker.errors import bad
from checker.files.facts import value_text
from checker.judging import wording
from checker.judging.figures import Value, evaluate
from checker.judging.referee import make_setting, referee_for
from checker.judging.replay import Replay
from checker.packs.charts import Chart
from checker.packs.fact_words import unit_in
from checker.packs.vocabulary import Calendar, Fact, turn_name
from checker.questions import rules
from checker.questions.asking.query import AskedQuery, Operation, Topic
from checker.questions.evidence import citations_for
from checker.questions.why_fact import WhyFact, why_fact

#: Only so many facts are explained one by one.
MOST_EXPLAINED = 3


class AnswerRow(NamedTuple):
    #: The keys in which the rows differ make a row's name.
    keys: tuple[str, ...]
    value: Any
    said: str
    cite: str
    #: The reasons for the value, in sentences; and the turn in which it came about.
    grounds: tuple[str, ...] = ()
    when: str = ""
    #: What the value counts, and whether it is a change.
    unit: str = ""
    is_change: bool = False
    #: Whether the question named this row.
    is_named: bool = True
    #: Whether the row says that a move leaves a figure as it was.
    is_unchanged: bool = False
    #: For a change to a number, its fact's path and how it runs.
    fact: str = ""
    trend: str = ""

    def amount(self, value: int) -> str:
        return f"{value:{'+' if self.is_change and value else ''}} {self.unit}".strip()


class Conclusion(NamedTuple):
    #: The Yes, No, number or name.
    lead: str
    cite: str
    sentences: Sequence[str]


def concluded(operation: Operation, rows: Sequence[AnswerRow]) -> Conclusion:
    if operation in ("sum", "difference", "most", "least"):
        if not all(type(row.value) is int for row in rows):
            raise bad("these are not all known numbers, so they cannot be added or compared", "Ask about each.")
        return _summed(rows) if operation == "sum" else _compared(operation, rows)
    if operation == "none":
        lacking = [row for row in rows if not row.value]
        return _told(_names(lacking, rows) or "None", lacking)
    if operation == "when":
        return _timed(rows)
    held = [row for row in rows if row.value]
    return _told(_lead(operation, held, rows), held or rows[:4])


def listed(sentences: Sequence[str]) -> str:
    """Joins like sentences into one, with the words that they all begin with said once."""
    split = [each.split() for each in sentences]
    shared = len(list(takewhile(lambda alike: len(set(alike)) == 1, zip(*split, strict=False))))
    shared = min(shared, min(map(len, split)) - 1)
    return " ".join([*split[0][:shared], "; ".join(" ".join(each[shared:]) for each in split)])


def widened(query: AskedQuery, topic: Topic) -> Topic:
    """The topic, with its last key opened if one thing is to be compared with the others of its sort."""
    named = [at for at, values in enumerate(topic.keys) if len(values) == 1]
    is_alone = len(named) == len(topic.keys) and query.operation in ("difference", "most", "least")
    return topic.with_key(named[-1], ()) if is_alone and named else topic


def fact_rows(query: AskedQuery, replay: Replay, plain: Replay) -> tuple[list[AnswerRow], list[WhyFact]]:
    """A row for each fact asked about, and their explanations. `plain` is the same turn with nothing supposed."""
    assert query.figure and isinstance(query.figure.source, Fact)
    family, patterns = query.figure.source, widened(query, query.figure).patterns
    values = _done_by(replay, query.player, evaluate(replay.referee, replay.ended(), patterns))
    values = {fact: value for fact, value in values.items() if family.is_possible(fact) or fact in patterns}
    others = evaluate(plain.referee, plain.ended(), patterns) if plain is not replay else values
    if query.operation == "when" and isinstance(family.value, Calendar) and not any(values.values()):
        later = replay.ahead_to(replay.manifest.calendar.last)
        values = others = evaluate(later.referee, later.ended(), patterns)
    held = [fact for fact, value in values.items() if value not in (None, 0, "no")] or list(values)
    most = 2 * MOST_EXPLAINED if query.operation == "when" else MOST_EXPLAINED
    whys = {fact: why_fact(replay, fact) for fact in held} if len(held) <= most else {}
    rows = [
        _fact_row(replay, fact, others[fact], value, whys.get(fact))._replace(is_named=fact in query.figure.patterns)
        for fact, value in values.items()
    ]
    return rows, list(whys.values())


def chart_rows(query: AskedQuery, replay: Replay) -> list[AnswerRow]:
    assert query.figure and isinstance(query.figure.source, Chart)
    manifest, pack, chart, topic = replay.manifest, replay.referee.pack, query.figure.source, query.figure
    domains = list(chart.fields.values())
    scenario = query.scenario or replay.referee.setting.scenario
    if manifest.scenarios in domains and scenario is not None:
        topic = topic.with_key(domains.index(manifest.scenarios), (scenario,))
    referee = referee_for(pack, make_setting(pack, scenario, dict(replay.referee.setting.rulings)))
    rows = []
    for pattern in topic.patterns:
        found = rules.cells(referee, chart, pattern)
        for cell in found:
            table = rules.table_of(manifest, chart, cell)
            keys = tuple(map(rules.shown, domains, cell[1 : len(chart.keys) + 1]))
            value = cell[-1] if type(cell[-1]) is int else rules.shown(domains[-1], cell[-1])
            unit = unit_in([chart.say], list(chart.cell)[-1], value if type(value) is int else 0)
            notes = [*_terms(replay, cell[len(chart.keys) + 1 :]), *([table.text] if table and not table.fixed else [])]
            cite = table.cite if table else pack.cite_of(chart.predicate)
            is_named = ANY not in pattern[: len(chart.keys) + 1]
            rows.append(
                AnswerRow(
                    keys, value, rules.sentence(manifest, chart, cell), cite, (*notes,), "", unit, is_named=is_named
                )
            )
        if not found:
            keys = tuple(rules.shown(*pair) for pair in zip(domains, pattern[1:], strict=True) if pair[1] is not ANY)
            rows.append(
                AnswerRow(keys, 0, f"The chart has no entry for {', '.join(keys)}", pack.cite_of(chart.predicate))
            )
    return rows


def recorded(replay: Replay, topic: Topic) -> list[tuple[int, Atom]]:
    """The moves of the topic that the record holds, each with its turn."""
    moves = [(each.turn_number, each.term) for each in replay.results if each.move and each.verdict != "illegal"]
    return [(turn, move) for turn, move in moves if any(fits(move, pattern) for pattern in topic.patterns)]


def record_rows(query: AskedQuery, replay: Replay) -> list[AnswerRow]:
    assert query.move
    sentences, rows = replay.manifest.sentences, []
    for turn, move in recorded(replay, query.move):
        if query.turn in (None, turn):
            kind, when = sentences.kinds[move[0]], replay.manifest.calendar.phrase(turn)
            keys = tuple(map(rules.shown, kind.domains, move[1:]))
            said = f"{sentences.write(move)}: {when}"
            rows.append(AnswerRow(keys, True, said, "the record", when=when, is_named=False))
    asked = sentences.kinds[query.move.patterns[0][0]].worded(query.move.patterns[0])
    return rows or [AnswerRow((), False, f'The record holds no "{asked}"', "the record")]


def _lead(operation: Operation, held: Sequence[AnswerRow], rows: Sequence[AnswerRow]) -> str:
    if operation == "yes/no":
        if any(isinstance(row.value, dict) or row.value == "unknown" for row in rows):
            return "Not known"
        return "Yes" if held else "No"
    if operation == "count":
        return f"{len(held)}: {_names(held, rows)}" if held else "None"
    if len(rows) == 1:
        return _value(rows[0])
    if operation == "which" or not all(row.is_named for row in rows):
        return _names(held, rows) or "None"
    return ", ".join(f"{_names([row], rows)} {_value(row)}" for row in rows)


def _timed(rows: Sequence[AnswerRow]) -> Conclusion:
    if timed := [row for row in rows if row.when]:
        return _told(timed[0].when, timed)
    if any(type(row.value) is int for row in rows):
        raise bad("that figure has no date to give", "Ask what a move gives, or for the figure in a named turn.")
    return _told("Not yet", rows[:4])


def _value(row: AnswerRow) -> str:
    if row.value == 0 and row.is_unchanged:
        return "No change"
    if row.is_change and isinstance(row.value, bool):
        return "It is gained" if row.value else "It is lost"
    return row.amount(row.value) if type(row.value) is int else value_text(row.value).capitalize()


def _names(some: Sequence[AnswerRow], rows: Sequence[AnswerRow]) -> str:
    varying = [at for at in range(len(rows[0].keys)) if len({row.keys[at : at + 1] for row in rows}) > 1]
    names = (" ".join(row.keys[at] for at in varying) or " ".join(row.keys) for row in some)
    return ", ".join(dict.fromkeys(names))


def _told(lead: str, rows: Sequence[AnswerRow], first: Sequence[str] = ()) -> Conclusion:
    said = [row.said for row in rows]
    if any(row.is_change for row in rows) and len({row.keys[:-1] for row in rows}) > 1:
        said = [f"{_names([row], rows)}: {row.said}" for row in rows]
    grounds = [each for row in rows for each in row.grounds]
    return Conclusion(
        lead, rows[0].cite if rows else "", [*first, *(said if len(said) < 5 else [listed(said)]), *grounds]
    )


def _summed(rows: Sequence[AnswerRow]) -> Conclusion:
    total = rows[0].amount(sum(row.value for row in rows))
    return _told(f"{total} in all", [row for row in rows if row.value] or rows[:1])


def _compared(operation: Operation, rows: Sequence[AnswerRow]) -> Conclusion:
    """Compares the rows' numbers. A row that was named alone is compared with the best."""
    named = [row for row in rows if row.is_named]
    ranked = sorted(named if len(named) > 1 else rows, key=lambda row: row.value, reverse=operation != "least")
    if len(ranked) < 2:
        raise bad("there is only one thing here, and nothing to compare it with", "Name both.")
    best = [row for row in ranked if row.value == ranked[0].value]
    other = named[0] if len(named) == 1 and named[0] not in best else ranked[min(len(best), len(ranked) - 1)]
    if len(best) == len(ranked):
        return _told(f"No difference: the same, {_value(best[0])} each", best)
    gap = f"{abs(best[0].value - other.value)} {best[0].unit}".strip()
    first, second = _names(best, rows), _names([other], rows)
    stands = f"{first} is {gap} {'behind' if operation == 'least' else 'ahead of'} {second}"
    lead = f"{gap} more for {first}" if operation == "difference" else first
    return _told(lead, [*best, other], [f"{stands}: {best[0].value} against {other.value}"])


def _done_by(replay: Replay, player: Term | None, values: dict[Atom, Value]) -> dict[Atom, Value]:
    """Only the facts about what that player's moves have named."""
    if player is None:
        return values
    players = frozenset(replay.manifest.members(player))
    moves = (entry.move for each in replay.record.submissions for entry in each.moves)
    names = {name for move in moves if replay.manifest.is_made_by(move, players) for name in move[1:]}
    return {fact: value for fact, value in values.items() if names.issuperset(fact[1:])} or dict.fromkeys(values)


def _fact_row(replay: Replay, fact: Atom, unsupposed: Value, value: Value, why: WhyFact | None) -> AnswerRow:
    manifest, family = replay.manifest, replay.manifest.facts[fact[0]]
    path, before, shown = manifest.path(fact), *(wording.value(manifest, fact, each) for each in (unsupposed, value))
    said = (
        manifest.fact_words.stated(path, shown) if before == shown else manifest.fact_words.changed(path, before, shown)
    )
    if before != shown and type(before) is type(shown) is int:
        said += f". {manifest.fact_words.label(path)}: {shown - before:+}"
    unit = unit_in(family.say, "value", shown if type(shown) is int else 0)
    row = AnswerRow(tuple(path.split(".")[1:]), shown, said, replay.referee.pack.cite_of(family.name), unit=unit)
    if why:
        row = row._replace(cite=_cite(replay, why) or row.cite, grounds=tuple(_grounds(why)), when=_when(why))
    return row._replace(when=turn_name(shown)) if shown and isinstance(family.value, Calendar) else row


def _cite(replay: Replay, why: WhyFact) -> str:
    """The citation of a sum's first part, or of the move that set a fact."""
    if why.source and why.source.move:
        return next(iter(citations_for(replay, why.source.move)), "")
    return why.parts[0].cite if why.parts else ""


def _when(why: WhyFact) -> str:
    """When a fact was set; or, for a sum, when it next changes by itself."""
    begins = [f"From {part.begins}" for part in why.coming]
    ends = [f"Until {part.lapses}" for part in why.parts if part.lapses]
    is_set = why.value and why.source and why.source.turn
    return turn_name(why.source.turn or "") if is_set and why.source else next(iter(begins + ends), "")


def _grounds(why: WhyFact) -> Iterator[str]:
    parts = []
    for part in why.parts:
        amount = f"{part.amount:+}" if part.amount == part.up_to else f"{part.amount:+} to {part.up_to:+}"
        parts.append(f"{part.message} {amount}" + (f", lapsing in {part.lapses}" if part.lapses else ""))
    yield "; ".join(parts)
    yield from (f"Not counted: {each.message}" for each in why.lacking)
    yield from (f"From {part.begins}: {part.message} {part.amount:+}" for part in why.coming)
    if why.source and why.source.turn:
        yield f"Set in {turn_name(why.source.turn)}, by {why.source.cause}"
    if why.unknown:
        yield why.unknown.question
    yield from (each.text for each in (*why.rules, *(part.grounds for part in why.parts)))


def _terms(replay: Replay, values: tuple[Term, ...]) -> Iterator[str]:
    names = {replay.manifest.names.get(value, "").casefold() for value in values}
    for term in replay.manifest.glossary:
        if not names.isdisjoint(map(str.casefold, (term.term, *term.also))):
            yield f"{term.term}: {term.means}"
