"""The queries about a figure or a chart that a question could be."""

from collections.abc import Iterator
from dataclasses import replace

from checker.language.lexicon import Token, has_role, has_word
from checker.packs.charts import Chart
from checker.packs.vocabulary import Calendar, Fact, Numbers
from checker.questions.asking.mentions import Mention, move_mentions
from checker.questions.asking.reading import LIMIT, Asking, Reading, weighed
from checker.questions.asking.suppositions import is_on_record
from checker.questions.figure_rows import recorded
from checker.questions.query import LISTING, Operation, Query


def of_figures(asking: Asking) -> Iterator[Reading]:
    unheeded = 1.0 if _tells_of_an_unplayed_move(asking) else 0
    for mention in asking.figures:
        topic = mention.topic
        if not isinstance(family := topic.source, Fact):
            continue
        is_number = isinstance(family.value, Numbers)
        operation, heeded = asking.operation(topic.is_several, is_number)
        if operation == "value" and asking.says("most") and topic.keys and is_number:
            operation, heeded = "difference", ["most"]
        if asking.says("amount") and len(mention.cue) > 1:
            heeded.append("needs")
        used = {*mention.used, *asking.supposed.used, *_remarks(asking, family, operation)}
        query = replace(asking.query("figure", operation), figure=topic)
        doers = {name: token for name, token in asking.players.items() if token not in used}
        if len(doers) == 1 and topic.open_keys and isinstance(family.value, Calendar):
            query, used = replace(query, operation="which", player=next(iter(doers))), used.union(doers.values())
        doubt = mention.doubt + unheeded + _misfit(asking, family, query) + _vagueness(asking, mention, query)
        yield asking.reading(query, used, [*heeded, "now"], doubt + 0.2)


def _tells_of_an_unplayed_move(asking: Asking) -> bool:
    """A sentence beside the question that does so supposes that move."""
    for aside in asking.question.asides[:1]:
        for mention in move_mentions(asking.vocabulary, aside, ())[:1]:
            is_plain = mention.doubt < 0.35 and has_role(mention.used, "name", "number")
            return is_plain and not recorded(asking.so_far.replayed(), mention.topic)
    return False


def _remarks(asking: Asking, family: Fact, operation: Operation) -> Iterator[Token]:
    """Words that bind no key, and yet are answered: by a figure's parts, or because it belongs to nobody."""
    has_parts = operation in ("why", "when") and family.is_sum
    has_owner = any(asking.manifest.senders.holds(each) for names in family.keys for each in names.values)
    for token in asking.main:
        if token.role == "number":
            is_answered = has_parts or operation == "why"
        elif asking.is_a_player(token):
            is_answered = has_parts or operation == "why" or token.describes and not has_owner
        else:
            is_answered = has_parts and bool(token.names) and is_on_record(asking.so_far, [token])
        if is_answered:
            yield token


def _misfit(asking: Asking, family: Fact, query: Query) -> float:
    """How ill such a figure suits what is asked of it."""
    says, operation, is_number = asking.says, query.operation, isinstance(family.value, Numbers)
    is_reported, is_passing = family.kind == "reported", family.lasts == "turn"
    return weighed(
        (0.3, is_reported),
        (0.3, is_passing),
        (0.3, operation == "when" and not isinstance(family.value, Calendar)),
        (0.6, operation == "yes/no" and is_number),
        (1.0, operation == "why" and family.is_flag and says("not")),
        (0.7, says("rules") or says("may") or says("not") and says("why")),
        (0.6, says("span") or is_reported and says("change")),
        (1.0, is_passing and says("change")),
        # How a level stands does not tell what was won or lost.
        (LIMIT, operation == "value" and not family.is_sum and says("change") and has_word(asking.main, "did")),
    )


def _vagueness(asking: Asking, mention: Mention, query: Query) -> float:
    topic, says, operation = mention.topic, asking.says, query.operation
    assert isinstance(topic.source, Fact)
    gaps = len(topic.open_keys) - (1 if operation in LISTING or says("sum") else 0)
    is_unbound = bool(topic.keys) and not any(topic.keys) and query.player is None
    is_general = is_unbound and not says("now") and len(asking.main) > 5
    return 0.5 * max(gaps, 0) + weighed(
        (0.5, topic.open_keys and has_role(asking.main, "self")),
        (0.8, is_general and operation in ("yes/no", "value", "count")),
        (0.6, not topic.is_several and says("amount") and not isinstance(topic.source.value, Numbers)),
        (0.8, not topic.is_several and operation == "which" and asking.main[0].word != "where"),
        (LIMIT, not topic.is_several and asking.is_a_choice and topic.source.is_flag),
    )


def of_charts(asking: Asking) -> Iterator[Reading]:
    for mention in asking.figures:
        if isinstance(mention.topic.source, Chart):
            yield from _of_chart(asking, mention.topic.source, _with_turn(asking, mention.topic.source, mention))


def _with_turn(asking: Asking, chart: Chart, mention: Mention) -> Mention:
    calendar, domains = asking.manifest.calendar, list(chart.fields.values())
    if calendar not in domains or mention.topic.keys[at := domains.index(calendar)]:
        return mention
    topic, used = mention.topic.with_key(at, (asking.turn,) if asking.turn else ()), mention.used | asking.dates
    if asking.says("sum") or asking.says("all turns") or has_word(asking.main, "whole"):
        return Mention(
            topic, used | {each for each in asking.main if each.number == calendar.last}, mention.doubt - 0.6
        )
    return Mention(topic, used, mention.doubt)


def _of_chart(asking: Asking, chart: Chart, mention: Mention) -> Iterator[Reading]:
    topic, domains, scenarios = mention.topic, list(chart.fields.values()), asking.manifest.scenarios
    named = {name: token for token in asking.asked for name in token.names if scenarios.holds(name)}
    keys = [at for at in range(len(chart.keys)) if domains[at] is not scenarios]
    gaps = [at for at in keys if not topic.keys[at]]
    operation, heeded = asking.operation(bool(gaps or topic.patterns[1:]), isinstance(domains[-1], Numbers))
    if operation in ("why", "when", "none") or gaps == keys or operation == "count" and asking.says("needs"):
        return
    # A cell's kind may be named by the move that wins it.
    terms = [token for token in asking.asked if _names_a_term(asking, token)]
    unbound = max(len(gaps) - (1 if operation in LISTING else 0), 0)
    doubt = mention.doubt + 0.3 + 0.5 * unbound + weighed((0.3, mention.used - {*asking.main, *asking.dates}))
    query = Query("chart", operation, figure=topic, scenario=next(iter(named), None))
    yield asking.reading(query, [*mention.used, *named.values(), *terms], [*heeded, "change", "all turns"], doubt)


def _names_a_term(asking: Asking, token: Token) -> bool:
    keys_in = asking.library.keys_in
    others = (also for term in asking.manifest.glossary for also in term.also)
    return token.role == "pack" and any(keys_in(also) == keys_in(token.word) for also in others)
