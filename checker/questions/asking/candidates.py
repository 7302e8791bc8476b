"""Every query that a question's words could be: about the table, a move, a figure, a chart or a move's effects."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.files.record import Entry, Stated
from checker.language.lexicon import Token, has_role, has_word
from checker.packs.charts import Chart
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Calendar, Fact, Numbers
from checker.questions.asking.mentions import Mention, figure_mentions, move_mentions
from checker.questions.asking.query import LISTING, AskedQuery, Operation, Subject, Topic
from checker.questions.asking.reading import LIMIT, Asking, Candidate, weighed
from checker.questions.asking.rows import recorded
from checker.questions.asking.summaries import is_conceivable
from checker.questions.asking.suppositions import contest, is_contrary, is_on_record
from checker.solving.queries import Occasion

_HEEDED = ("change", "span", "sum", "now", "all turns")


def candidates(asking: Asking) -> list[Candidate]:
    """Every reading of the question but those as a search of the rules. Of two that cost the same, the first wins."""
    kinds = (of_the_table, of_moves, of_figures, of_charts, of_contests, of_effects, of_circumstances, of_suppositions)
    return [candidate for kind in kinds for candidate in kind(asking)]


def of_the_table(asking: Asking) -> Iterator[Candidate]:
    players = asking.players
    subjects: tuple[Subject, ...] = ("status", "state", "graph")
    for subject in filter(asking.says, subjects):
        used = players.values() if subject == "status" else ()
        yield asking.reading(AskedQuery(subject, turn=asking.turn), used, ["now", "may", "needs", "change"], 0.4)
    is_listing = asking.says("may") or has_word(asking.main, "moves")
    if is_listing and not asking.question.is_polar and not asking.says("amount"):
        query = replace(asking.query("moves"), player=next(iter(players), None))
        yield asking.reading(query, [*list(players.values())[:1], *asking.supposed.used], ["may", "now", "change"], 0.8)


def of_moves(asking: Asking) -> Iterator[Candidate]:
    mentions = asking.moves_in(asking.main, by_now=asking.question.is_polar or asking.says("needs"))
    if aside := asking.question.nearest_aside:
        mentions += [each._replace(doubt=each.doubt + 0.4) for each in asking.moves_in([*aside, *asking.main])]
    for move in mentions:
        used = {*move.used, *asking.supposed.used, *_holdings(asking, move.topic)}
        for subject, operation, heeded, doubt in (*_verdicts(asking, move), *_ways_to(asking, move)):
            query = replace(asking.query(subject, operation), move=move.topic)
            denials = _denials(asking) if subject == "verdict" else []
            yield asking.reading(query, [*used, *denials], heeded.split(), move.doubt + doubt)


def _denials(asking: Asking) -> list[Token]:
    """The "not" of "Why can I not ...?" and of "... or not?"."""
    places = asking.main if asking.says("why") else (*asking.main[:5], *asking.main[-2:])
    return [token for token in places if token.word in ("not", "no")]


def _verdicts(asking: Asking, move: Mention) -> Iterator[tuple[Subject, Operation, str, float]]:
    """The readings that ask for a move's verdict, each with the signs that it heeds and its doubt."""
    says, gaps, is_denied = asking.says, len(move.topic.open_names), bool(_denials(asking))
    is_about_leave = says("may") and not says("amount") and not says("when")
    if not is_about_leave and not (says("why") and is_denied):
        if gaps and says("which") and has_word(asking.main, "left", "still", "remain"):
            yield "verdict", "which", "now", 0.5
    elif asking.question.is_polar:
        yield "verdict", "yes/no", "may why now change needs", 1.7 * gaps
    else:
        yield "verdict", "which", "may why now change needs", 0.4 * gaps if gaps or is_denied else 1.2


def _ways_to(asking: Asking, move: Mention) -> Iterator[tuple[Subject, Operation, str, float]]:
    """What a move needs, how soon it can be played, and when it was."""
    says, topic = asking.says, move.topic
    if says("when") and has_word(asking.main[:5], "did", "was") and recorded(asking.game.replayed, topic):
        yield "record", "when", "when", 0.2
    if topic.open_names:
        return
    is_polar = asking.question.is_polar and not has_word(asking.main, "anything")
    if says("needs") and not is_polar and not (says("amount") and topic.open_keys):
        yield "needs", "value", "needs may now most change not why", 0.7 if topic.open_keys else 0.1
    if says("soon") or says("when") and says("may"):
        yield "plan", "value", "soon when may span change", 0


def _holdings(asking: Asking, move: Topic) -> list[Token]:
    """The numbers in the question that rightly state what the move's players or places hold."""
    names, position = {name for values in move.keys for name in values}, asking.game.replayed.position
    held = {value for facts in position.facts.values() for fact, value in facts.items() if names.issuperset(fact[1:])}
    return [token for token in asking.main if token.role == "number" and token.number in held]


def of_figures(asking: Asking) -> Iterator[Candidate]:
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
    """Whether the sentence beside the question tells of an unplayed move, and so supposes it."""
    for aside in asking.question.asides[:1]:
        for mention in move_mentions(asking.vocabulary, aside, ())[:1]:
            is_plain = mention.doubt < 0.35 and has_role(mention.used, "name", "number")
            return is_plain and not recorded(asking.game.replayed, mention.topic)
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
            is_answered = has_parts and bool(token.names) and is_on_record(asking.game, [token])
        if is_answered:
            yield token


def _misfit(asking: Asking, family: Fact, query: AskedQuery) -> float:
    """The doubt that comes of asking this query about a figure of this sort."""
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


def _vagueness(asking: Asking, mention: Mention, query: AskedQuery) -> float:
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


def of_charts(asking: Asking) -> Iterator[Candidate]:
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


def _of_chart(asking: Asking, chart: Chart, mention: Mention) -> Iterator[Candidate]:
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
    query = AskedQuery("chart", operation, figure=topic, scenario=next(iter(named), None))
    yield asking.reading(query, [*mention.used, *named.values(), *terms], [*heeded, "change", "all turns"], doubt)


def _names_a_term(asking: Asking, token: Token) -> bool:
    keys_in = asking.library.keys_in
    others = (also for term in asking.manifest.glossary for also in term.also)
    return token.role == "pack" and any(keys_in(also) == keys_in(token.word) for also in others)


def of_contests(asking: Asking) -> Iterator[Candidate]:
    mentions = move_mentions(asking.vocabulary, asking.everything, ())
    if found := contest(asking.game, asking.everything, next(iter(mentions), None)):
        topic, supposed, face = found
        charts = [each for each in asking.figures if isinstance(each.topic.source, Chart)]
        contests = [each for each in mentions if each.topic.source is topic.source]
        if any(token.role != "number" for each in (*charts, *contests) for token in each.cue):
            used = supposed.used.union(*(each.used for each in (*mentions, *charts)))
            query = AskedQuery("effects", move=topic, supposed=supposed.items, face=face)
            yield asking.reading(query, used, ["change", "may"], 0)


def of_suppositions(asking: Asking) -> Iterator[Candidate]:
    """What several moves, or a fact, would change."""
    supposed = asking.supposed
    is_one_move = len(supposed.items) == 1 and isinstance(supposed.items[0], Entry) and not supposed.struck
    if asking.only_supposes and not is_one_move:
        yield asking.reading(asking.query("effects"), supposed.used, ["change"], 0.1 + supposed.doubt / 2)


def of_circumstances(asking: Asking) -> Iterator[Candidate]:
    """What a fact that the table reports does to a figure."""
    if not asking.says("change") or any(map(asking.says, ("may", "why", "needs", "not"))):
        return
    operation, heeded = asking.operation(False, True)
    operation = "yes/no" if asking.question.is_polar else operation
    for cause in figure_mentions(asking.vocabulary, asking.asked, ()):
        family = cause.topic.source
        if not isinstance(family, Fact) or family.kind != "reported" or not family.is_flag or cause.topic.open_keys:
            continue
        others = [token for token in asking.main if token not in cause.cue]
        for figure in figure_mentions(asking.vocabulary, others, asking.everything):
            if _can_change(asking, figure.topic.source):
                supposed = (Stated(cause.topic.patterns[0], "yes"),)
                query = AskedQuery("effects", operation, figure=figure.topic, supposed=supposed)
                doubt = cause.doubt + figure.doubt + 0.3 * len(figure.topic.open_keys) + 0.5
                yield asking.reading(query, cause.used | figure.used, [*heeded, "change"], doubt)


def of_effects(asking: Asking) -> Iterator[Candidate]:
    question = asking.question
    if asking.says("may") and question.is_polar or asking.says("why") or asking.says("needs"):
        return
    watched = [each for each in asking.figures if _can_change(asking, each.topic.source)]
    watched = sorted(watched, key=lambda each: each.doubt - len(each.used) / 4)[:14]
    for clause in filter(None, (asking.main, *question.conditions, question.nearest_aside)):
        rest = asking.supposed_by(each for each in question.conditions if each is not clause)
        for move in _causes(asking, clause):
            if Entry(move.topic.patterns[0]) not in rest.items:
                query = AskedQuery(
                    "effects", move=move.topic, turn=asking.turn, supposed=rest.items, struck=rest.struck
                )
                whole = Mention(move.topic, move.used | rest.used, move.doubt + rest.doubt)
                yield from _all_effects(asking, query, whole)
                for figure in (each for each in watched if not each.cue <= move.used):
                    yield from _effect_on(asking, query, whole, figure)


def _causes(asking: Asking, clause: Sequence[Token]) -> Iterator[Mention]:
    """The moves that a clause may ask the effects of. Only a search, such as "which ...?", leaves a name open."""
    replay, is_a_search = asking.game.replayed, asking.says("which") or has_word(asking.main, "any")
    for move in asking.moves_in(clause, by_now=not is_a_search):
        topic = move.topic
        if topic.open_keys != topic.open_names or len(topic.open_keys) > is_a_search:
            continue
        is_on_record = bool(recorded(replay, topic))
        if is_on_record and is_contrary(clause):
            continue
        if topic.open_keys or all(is_conceivable(replay, each) for each in topic.patterns):
            yield move._replace(doubt=move.doubt + _remoteness(asking, move, clause, is_on_record))


def _remoteness(asking: Asking, move: Mention, clause: Sequence[Token], is_on_record: bool) -> float:
    """How likely it is that the words only recall a move, or name none at all."""
    is_aside, is_present = clause is asking.question.nearest_aside, asking.says("now")
    is_named = has_role((token for token in move.used if not asking.is_a_player(token)), "name", "number")
    is_vague = not is_named and not all(asking.manifest.senders.holds(each) for key in move.topic.keys for each in key)
    is_history = is_on_record and (is_present or is_aside or asking.says("when")) or is_vague and is_present
    return weighed((0.3, is_aside), (0.5, is_vague), (1.2 if asking.says("when") else 0.8, is_history))


def _can_change(asking: Asking, source: object) -> bool:
    """Whether the source is a figure that moves can change for longer than a turn."""
    if not isinstance(source, Fact) or source.kind == "reported" or source.lasts != "lasting":
        return False
    reads = asking.game.replayed.referee.solver.reads((source.atom(source.pattern()),), Occasion())
    return source.kind == "tracked" or not reads.isdisjoint(asking.manifest.facts)


def _all_effects(asking: Asking, query: AskedQuery, move: Mention) -> Iterator[Candidate]:
    assert isinstance(kind := move.topic.source, MoveKind)
    operation, heeded = asking.operation(False, False)
    if operation not in ("value", "which") or move.topic.is_several:
        return
    if not kind.strengths:
        if asking.says("amount") or _wants_a_level(asking):
            return
        is_wanted = asking.says("change") or asking.only_supposes
        doubt = move.doubt + (0.3 if is_wanted else 0.9) + weighed((0.7, query.supposed))
        yield asking.reading(query, move.used, [*heeded, *_HEEDED], doubt)
        return
    used = move.used.union(*(each.used for each in asking.figures if isinstance(each.topic.source, Chart)))
    for roll in move_mentions(asking.vocabulary, asking.asked, ()):
        if roll.cue and isinstance(roll.topic.source, MoveKind) and roll.topic.source.is_roll:
            faces = (token.number for token in roll.used if token.role == "number")
            query, used = replace(query, face=next(faces, None)), used | roll.used
            break
    yield asking.reading(query, used, [*heeded, *_HEEDED], move.doubt + 0.35)


def _effect_on(asking: Asking, query: AskedQuery, move: Mention, figure: Mention) -> Iterator[Candidate]:
    assert isinstance(family := figure.topic.source, Fact)
    is_number, gaps = isinstance(family.value, Numbers), len(move.topic.open_keys)
    operation, heeded = asking.operation(move.topic.is_several, is_number)
    if operation in ("none", "count") or gaps and operation not in (*LISTING, "yes/no"):
        return
    if asking.is_a_choice and has_word(asking.main, "each"):
        return
    is_joint = move.topic.patterns[1:] and not asking.is_a_choice and not has_role(asking.asked, "each")
    if operation == "value" and is_joint and is_number:
        operation = "sum"
    unbound = len(figure.topic.open_keys)
    doubt = move.doubt + figure.doubt + 0.1 * unbound + 0.3 * gaps + _doubt_of_a_change(asking)
    if family.kind == "tracked":
        doubt += 0.4 if gaps else 0.4 * (1 + unbound)
    query = replace(query, operation=operation, figure=figure.topic)
    yield asking.reading(query, move.used | figure.used, [*heeded, *_HEEDED], doubt)


def _wants_a_level(asking: Asking) -> bool:
    """Whether the question asks for the new value and not the change, as in "What would it be on?"."""
    ending = [token for token in asking.main if token.word not in ("what", "now", "then")][-2:]
    return has_word(ending, "be", "to", "leave", "reach", "on", "at", "stand")


def _doubt_of_a_change(asking: Asking) -> float:
    if _wants_a_level(asking):
        return 0.8
    if asking.says("change"):
        return 0.1
    return 0.8 if any("be" in token.keys for token in asking.main) and not asking.says("amount") else 0.3
