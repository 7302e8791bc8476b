"""The rows for a query about a figure, a chart or the record."""

from collections.abc import Iterator

from checker.base.terms import ANY, Atom, Term, fits
from checker.judging import wording
from checker.judging.figures import Value, evaluate
from checker.judging.referee import make_setting, referee_for
from checker.judging.replay import Replay
from checker.packs.charts import Chart
from checker.packs.fact_words import unit_in
from checker.packs.vocabulary import Calendar, Fact, turn_name
from checker.questions import charts
from checker.questions.bearing import citations_for
from checker.questions.query import Query, Topic
from checker.questions.rows import Row
from checker.questions.why_fact import WhyFact, why_fact

#: Only so many facts are explained one by one.
MOST_EXPLAINED = 3


def widened(query: Query, topic: Topic) -> Topic:
    """To compare one thing, the others of its sort are needed."""
    named = [at for at, values in enumerate(topic.keys) if len(values) == 1]
    is_alone = len(named) == len(topic.keys) and query.operation in ("difference", "most", "least")
    return topic.with_key(named[-1], ()) if is_alone and named else topic


def fact_rows(query: Query, replay: Replay, plain: Replay) -> tuple[list[Row], list[WhyFact]]:
    """`plain` is the same turn with nothing supposed."""
    assert query.figure and isinstance(query.figure.source, Fact)
    family, patterns = query.figure.source, widened(query, query.figure).patterns
    values = _done_by(replay, query.player, evaluate(replay.referee, replay.ended(), patterns))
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


def _done_by(replay: Replay, player: Term | None, values: dict[Atom, Value]) -> dict[Atom, Value]:
    """Only the facts about what that player's moves have named."""
    if player is None:
        return values
    players = frozenset(replay.manifest.members(player))
    moves = (entry.move for each in replay.record.submissions for entry in each.moves)
    names = {name for move in moves if replay.manifest.is_made_by(move, players) for name in move[1:]}
    return {fact: value for fact, value in values.items() if names.issuperset(fact[1:])} or dict.fromkeys(values)


def _fact_row(replay: Replay, fact: Atom, unsupposed: Value, value: Value, why: WhyFact | None) -> Row:
    manifest, family = replay.manifest, replay.manifest.facts[fact[0]]
    path, before, shown = manifest.path(fact), *(wording.value(manifest, fact, each) for each in (unsupposed, value))
    said = (
        manifest.fact_words.stated(path, shown) if before == shown else manifest.fact_words.changed(path, before, shown)
    )
    if before != shown and type(before) is type(shown) is int:
        said += f". {manifest.fact_words.label(path)}: {shown - before:+}"
    unit = unit_in(family.say, "value", shown if type(shown) is int else 0)
    row = Row(tuple(path.split(".")[1:]), shown, said, replay.referee.pack.cite_of(family.name), unit=unit)
    if why:
        row = row._replace(cite=_cite(replay, why) or row.cite, grounds=tuple(_grounds(why)), when=_when(why))
    return row._replace(when=turn_name(shown)) if shown and isinstance(family.value, Calendar) else row


def _cite(replay: Replay, why: WhyFact) -> str:
    """That of a sum's first part, or of the move that set a fact."""
    sentences, cause = replay.manifest.sentences, why.source.cause if why.source else None
    if cause and sentences.is_move(cause):
        return next(iter(citations_for(replay, sentences.read(cause))), "")
    return why.parts[0].cite if why.parts else ""


def _when(why: WhyFact) -> str:
    """When it was set; or, for a sum, when it next changes by itself."""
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


def chart_rows(query: Query, replay: Replay) -> list[Row]:
    assert query.figure and isinstance(query.figure.source, Chart)
    manifest, pack, chart, topic = replay.manifest, replay.referee.pack, query.figure.source, query.figure
    domains = list(chart.fields.values())
    scenario = query.scenario or replay.referee.setting.scenario
    if manifest.scenarios in domains and scenario is not None:
        topic = topic.with_key(domains.index(manifest.scenarios), (scenario,))
    referee = referee_for(pack, make_setting(pack, scenario, dict(replay.referee.setting.rulings)))
    rows = []
    for pattern in topic.patterns:
        found = charts.cells(referee, chart, pattern)
        for cell in found:
            table = charts.table_of(manifest, chart, cell)
            keys = tuple(map(charts.shown, domains, cell[1 : len(chart.keys) + 1]))
            value = cell[-1] if type(cell[-1]) is int else charts.shown(domains[-1], cell[-1])
            unit = unit_in([chart.say], list(chart.cell)[-1], value if type(value) is int else 0)
            notes = [*_terms(replay, cell[len(chart.keys) + 1 :]), *([table.text] if table and not table.fixed else [])]
            cite = table.cite if table else pack.cite_of(chart.predicate)
            is_named = ANY not in pattern[: len(chart.keys) + 1]
            rows.append(Row(keys, value, charts.sentence(chart, cell), cite, (*notes,), "", unit, is_named=is_named))
        if not found:
            keys = tuple(charts.shown(*pair) for pair in zip(domains, pattern[1:], strict=True) if pair[1] is not ANY)
            rows.append(Row(keys, 0, f"The chart has no entry for {', '.join(keys)}", pack.cite_of(chart.predicate)))
    return rows


def _terms(replay: Replay, values: tuple[Term, ...]) -> Iterator[str]:
    names = {replay.manifest.names.get(value, "").casefold() for value in values}
    for term in replay.manifest.glossary:
        if not names.isdisjoint(map(str.casefold, (term.term, *term.also))):
            yield f"{term.term}: {term.means}"


def recorded(replay: Replay, topic: Topic) -> list[tuple[str, Atom]]:
    """The moves of the topic that the record holds, each with its turn."""
    played = ((each.turn, each.move) for each in replay.results if each.move and each.verdict != "illegal")
    moves = [(turn, replay.manifest.sentences.read(sentence)) for turn, sentence in played]
    return [(turn, move) for turn, move in moves if any(fits(move, pattern) for pattern in topic.patterns)]


def record_rows(query: Query, replay: Replay) -> list[Row]:
    assert query.move
    sentences, rows = replay.manifest.sentences, []
    for turn, move in recorded(replay, query.move):
        if query.turn in (None, replay.manifest.calendar.read(turn)):
            kind = sentences.kinds[move[0]]
            keys = tuple(map(charts.shown, kind.domains, move[1:]))
            said = f"{sentences.write(move)}: {turn_name(turn)}"
            rows.append(Row(keys, True, said, "the record", when=turn_name(turn), is_named=False))
    asked = sentences.kinds[query.move.patterns[0][0]].worded(query.move.patterns[0])
    return rows or [Row((), False, f'The record holds no "{asked}"', "the record")]
