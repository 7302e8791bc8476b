"""Every query about a move or a figure that a question could be, each with what speaks against it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from checker.base.terms import ANY, Term
from checker.files.record import Entry, Stated
from checker.language.lexicon import Token
from checker.packs.charts import Chart
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Calendar, Fact, Numbers
from checker.questions.asking.mentions import Mention, figure_mentions, move_mentions
from checker.questions.asking.reading import Asking, Reading
from checker.questions.asking.suppositions import Supposed, contest, is_on_record
from checker.questions.figure_rows import recorded
from checker.questions.move_rows import is_conceivable
from checker.questions.query import Operation, Query, Subject, Topic
from checker.solving.queries import Occasion

_LISTS = ("which", "none", "count", "most", "least")


def candidates(asking: Asking) -> list[Reading]:
    finders = (
        _of_the_table,
        _of_moves,
        _of_figures,
        _of_charts,
        _of_contests,
        _of_effects,
        _of_circumstances,
        _of_suppositions,
    )
    return [reading for finder in finders for reading in finder(asking)]


def _players(asking: Asking) -> dict[Term, Token]:
    return {name: token for token in asking.main for name in token.names if asking.manifest.senders.holds(name)}


def _gaps(topic: Topic) -> list[int]:
    """The slots for names that a move leaves open."""
    assert isinstance(topic.source, MoveKind)
    return [at for at in topic.open_keys if at + 1 != topic.source.amount]


def _of_the_table(asking: Asking) -> Iterator[Reading]:
    players = _players(asking)
    subjects: tuple[Subject, ...] = ("status", "state", "graph")
    for subject in filter(asking.says, subjects):
        used = [*asking.dates, *(players.values() if subject == "status" else ())]
        yield asking.reading(Query(subject, turn=asking.turn), used, ["now", "may", "needs", "change"], 0.4)
    is_listing = asking.says("may") or any(token.word == "moves" for token in asking.main)
    if is_listing and not asking.question.is_polar and not asking.says("amount"):
        query = replace(asking.query("moves"), player=next(iter(players), None))
        used = [*list(players.values())[:1], *asking.dates, *asking.supposed.used]
        yield asking.reading(query, used, ["may", "now", "change"], 0.8)


def _of_moves(asking: Asking) -> Iterator[Reading]:
    says, question = asking.says, asking.question
    mentions = asking.moves_in(asking.main, by_now=question.is_polar or says("needs"))
    for aside in [each for each in (question.lead, *question.asides) if each][:1]:
        mentions += [each._replace(doubt=each.doubt + 0.4) for each in asking.moves_in([*aside, *asking.main])]
    places = asking.main if says("why") else (*asking.main[:5], *asking.main[-2:])
    denials = [token for token in places if token.word in ("not", "no")]
    for topic, used, doubt, _ in mentions:
        spent, gaps = {*used, *asking.dates, *asking.supposed.used, *_holdings(asking, topic)}, _gaps(topic)
        if says("may") and not says("amount") and not says("when") or says("why") and denials:
            operation: Operation = "yes/no" if question.is_polar else "which"
            vagueness = len(gaps) * (1.4 if question.is_polar else 0.4) if gaps or question.is_polar or denials else 1.2
            query = replace(asking.query("verdict", operation), move=topic)
            yield asking.reading(query, {*spent, *denials}, ["may", "why", "now", "change", "needs"], doubt + vagueness)
        elif gaps and says("which") and any(token.word in ("left", "still", "remain") for token in asking.main):
            yield asking.reading(replace(asking.query("verdict", "which"), move=topic), spent, ["now"], doubt + 0.5)
        is_polar = question.is_polar and not any(token.word == "anything" for token in asking.main)
        if says("needs") and not gaps and not is_polar and not (says("amount") and topic.open_keys):
            heeded = ["needs", "may", "now", "most", "change", "not", "why"]
            vagueness = 0.7 if topic.open_keys else 0.1
            yield asking.reading(replace(asking.query("needs"), move=topic), spent, heeded, doubt + vagueness)
        if (says("soon") or says("when") and says("may")) and not gaps:
            yield asking.reading(
                replace(asking.query("plan"), move=topic), spent, ["soon", "when", "may", "span", "change"], doubt
            )
        is_past = any(token.word in ("did", "was") for token in asking.main[:5])
        if says("when") and is_past and recorded(asking.course.replayed(), topic):
            yield asking.reading(replace(asking.query("record", "when"), move=topic), spent, ["when"], doubt + 0.2)


def _holdings(asking: Asking, move: Topic) -> list[Token]:
    """The numbers that say truly what those in a move hold."""
    names, position = {name for values in move.keys for name in values}, asking.course.replayed().position
    held = {value for facts in position.facts.values() for fact, value in facts.items() if names.issuperset(fact[1:])}
    return [token for token in asking.main if token.role == "number" and token.number in held]


def _unplayed_move(asking: Asking) -> bool:
    """Whether a sentence beside the question tells of a move that has not been made, and so supposes it."""
    for aside in asking.question.asides[:1]:
        for mention in move_mentions(asking.vocabulary, aside, ())[:1]:
            is_plain = mention.doubt < 0.35 and any(token.role in ("name", "number") for token in mention.used)
            return is_plain and not recorded(asking.course.replayed(), mention.topic)
    return False


def _of_figures(asking: Asking) -> Iterator[Reading]:
    says, is_personal = asking.says, any(token.role == "self" for token in asking.main)
    unheeded = 1.0 if _unplayed_move(asking) else 0
    for topic, used, doubt, cue in asking.figures:
        if not isinstance(family := topic.source, Fact):
            continue
        is_several, is_number = bool(topic.open_keys or topic.patterns[1:]), isinstance(family.value, Numbers)
        operation, heeded = asking.operation(is_several, is_number)
        if operation == "value" and says("most") and topic.keys and is_number:
            operation, heeded = "difference", ["most"]
        spent, player = {*used, *asking.dates, *asking.supposed.used}, None
        if operation == "why":
            spent |= {token for token in asking.main if token.role == "number" or _is_a_player(asking, token)}
        if operation in ("why", "when") and family.is_sum:
            # Its parts tell of the moves that are named.
            spent |= {token for token in asking.main if token.names and is_on_record(asking.course, [token])}
            spent |= {token for token in asking.main if token.role == "number"}
        if not any(set(names.values) & set(asking.manifest.senders.values) for names in family.keys):
            spent |= {token for token in asking.main if token.describes and _is_a_player(asking, token)}
        doers = {name: token for name, token in _players(asking).items() if token not in spent}
        if len(doers) == 1 and topic.open_keys and isinstance(family.value, Calendar):
            player, spent, operation = next(iter(doers)), spent.union(doers.values()), "which"
        gaps = len(topic.open_keys) - (operation in _LISTS or says("sum"))
        is_general = (
            bool(topic.keys) and not any(topic.keys) and not says("now") and player is None and len(asking.main) > 5
        )
        against = [
            0.5 * max(gaps, 0),
            0.5 * (is_personal and bool(topic.open_keys)),
            0.3 * (family.kind == "reported") + 0.3 * (family.lasts == "turn"),
            0.6 * (says("amount") and not is_number and not is_several),
            0.3 * (operation == "when" and not isinstance(family.value, Calendar)),
            0.6 * (operation == "yes/no" and is_number)
            + 0.8 * (is_general and operation in ("yes/no", "value", "count")),
            1.0 * (operation == "why" and family.is_flag and says("not")),
            0.7 * (says("rules") or says("may") or says("not") and says("why")),
            0.6 * (says("span") or family.kind == "reported" and says("change")),
            1.0 * (says("change") and family.lasts == "turn"),
            0.8 * (operation == "which" and not is_several and asking.main[0].word != "where"),
        ]
        query = replace(asking.query("figure", operation), figure=topic, player=player)
        yield asking.reading(
            query,
            spent,
            [*heeded, "now", *(["needs"] if says("amount") and len(cue) > 1 else [])],
            doubt + unheeded + sum(against) + 0.2,
        )


def _of_charts(asking: Asking) -> Iterator[Reading]:
    manifest = asking.manifest
    scenarios = {name: token for token in asking.asked for name in token.names if manifest.scenarios.holds(name)}
    for topic, used, doubt, _ in asking.figures:
        if not isinstance(chart := topic.source, Chart):
            continue
        domains, spent = list(chart.fields.values()), {*used, *scenarios.values()}
        if manifest.calendar in domains and not topic.keys[at := domains.index(manifest.calendar)]:
            topic, spent = topic.with_key(at, (asking.turn,) if asking.turn else ()), spent | asking.dates
            if asking.says("sum") or asking.says("all turns") or any(token.word == "whole" for token in asking.main):
                spent |= {token for token in asking.main if token.number == manifest.calendar.last}
                doubt -= 0.6
        # A cell's kind may be named by the move that wins it.
        spent |= {token for token in asking.asked if token.role == "pack" and _names_a_term(asking, token)}
        keys = [at for at in range(len(chart.keys)) if domains[at] is not manifest.scenarios]
        gaps = [at for at in keys if not topic.keys[at]]
        operation, heeded = asking.operation(bool(gaps or topic.patterns[1:]), isinstance(domains[-1], Numbers))
        if (
            operation not in ("why", "when", "none")
            and gaps != keys
            and (operation != "count" or not asking.says("needs"))
        ):
            doubt += 0.5 * max(len(gaps) - (operation in _LISTS), 0) + 0.3
            query = Query("chart", operation, figure=topic, scenario=next(iter(scenarios), None))
            yield asking.reading(
                query, spent, [*heeded, "change", "all turns"], doubt + 0.3 * (len(used - set(asking.main)) > 0)
            )


def _names_a_term(asking: Asking, token: Token) -> bool:
    return any(
        asking.library.keys_in(also) == asking.library.keys_in(token.word)
        for term in asking.manifest.glossary
        for also in term.also
    )


def _of_contests(asking: Asking) -> Iterator[Reading]:
    everything = asking.everything
    mentions = move_mentions(asking.vocabulary, everything, ())
    if found := contest(asking.course, everything, next(iter(mentions), None)):
        topic, supposed, face = found
        charts = [each for each in asking.figures if isinstance(each.topic.source, Chart)]
        contests = [each for each in mentions if each.topic.source is topic.source and each.cue]
        if any(token.role != "number" for each in (*charts, *contests) for token in each.cue):
            spent = supposed.used.union(*(each.used for each in (*mentions, *charts)))
            query = Query("effects", move=topic, supposed=supposed.items, face=face)
            yield asking.reading(query, spent, ["change", "may"], 0)


def _of_effects(asking: Asking) -> Iterator[Reading]:
    question, replay = asking.question, asking.course.replayed()
    if asking.says("may") and question.is_polar or asking.says("why") or asking.says("needs"):
        return
    watched = [each for each in asking.figures if _can_change(asking, each.topic.source)]
    watched = sorted(watched, key=lambda each: each.doubt - len(each.used) / 4)[:14]
    is_a_search = asking.says("which") or any(token.word == "any" for token in asking.main)
    asides = [each for each in (question.lead, *question.asides) if each][:1]
    for clause in (asking.main, *question.conditions, *asides):
        rest = asking.supposed_by(each for each in question.conditions if each is not clause)
        for move in asking.moves_in(clause, by_now=not is_a_search):
            patterns = move.topic.patterns
            if ANY not in patterns[0] and not all(is_conceivable(replay, each) for each in patterns):
                continue
            if (
                Entry(patterns[0]) in rest.items
                or len(move.topic.open_keys) > is_a_search
                or move.topic.open_keys != _gaps(move.topic)
            ):
                continue
            is_named = any(token.role in ("name", "number") and not _is_a_player(asking, token) for token in move.used)
            is_vague = not is_named and any(
                not all(map(asking.manifest.senders.holds, each)) for each in move.topic.keys
            )
            is_history = asking.says("now") or asking.says("when") or clause in asides
            is_history = is_history and bool(recorded(replay, move.topic)) or is_vague and asking.says("now")
            doubt = (
                move.doubt
                + 0.3 * (clause in asides)
                + 0.5 * is_vague
                + (1.2 if asking.says("when") else 0.8) * is_history
            )
            for figure in (None, *watched):
                yield from _effect(asking, move._replace(doubt=doubt), figure, rest)


def _of_suppositions(asking: Asking) -> Iterator[Reading]:
    """What several moves, or a fact, would change."""
    supposed = asking.supposed
    is_one_move = len(supposed.items) == 1 and isinstance(supposed.items[0], Entry) and not supposed.struck
    if asking.only_supposes and not is_one_move:
        yield asking.reading(
            asking.query("effects"), supposed.used | asking.dates, ["change"], 0.1 + supposed.doubt / 2
        )


def _of_circumstances(asking: Asking) -> Iterator[Reading]:
    """What a fact that the table reports does to a figure."""
    if asking.says("may") or asking.says("why") or asking.says("needs") or not asking.says("change"):
        return
    everything = asking.everything
    for cause in figure_mentions(asking.vocabulary, asking.asked, ()):
        family = cause.topic.source
        if isinstance(family, Fact) and family.kind == "reported" and family.is_flag and not cause.topic.open_keys:
            others = [token for token in asking.main if token not in cause.cue]
            for figure in figure_mentions(asking.vocabulary, others, everything):
                if _can_change(asking, figure.topic.source) and not asking.says("not"):
                    operation, heeded = asking.operation(False, True)
                    operation = "yes/no" if asking.question.is_polar else operation
                    supposed = (Stated(cause.topic.patterns[0], "yes"),)
                    query = Query("effects", operation, figure=figure.topic, supposed=supposed)
                    doubt = cause.doubt + figure.doubt + 0.3 * len(figure.topic.open_keys) + 0.5
                    yield asking.reading(query, cause.used | figure.used, [*heeded, "change"], doubt)


def _is_a_player(asking: Asking, token: Token) -> bool:
    return any(map(asking.manifest.senders.holds, token.names))


def _can_change(asking: Asking, source: object) -> bool:
    """Whether it is a figure that moves can change for longer than a turn."""
    if not isinstance(source, Fact) or source.kind == "reported" or source.lasts != "lasting":
        return False
    reads = asking.course.replayed().referee.solver.reads((source.atom(source.pattern()),), Occasion())
    return source.kind == "tracked" or not reads.isdisjoint(asking.manifest.facts)


def _effect(asking: Asking, move: Mention, figure: Mention | None, rest: Supposed) -> Iterator[Reading]:
    assert isinstance(kind := move.topic.source, MoveKind)
    is_several = bool(move.topic.open_keys or move.topic.patterns[1:])
    doubt, used, face = move.doubt + rest.doubt, {*move.used, *rest.used}, None
    if figure is None:
        operation, heeded = asking.operation(False, False)
        if operation not in ("value", "which") or is_several:
            return
        is_wanted = asking.says("change") or asking.only_supposes or kind.strengths
        operation, doubt = "value", doubt + (0.35 if is_wanted else 0.9)
        doubt += 0.7 if rest.items and not kind.strengths else 0
        if kind.strengths:
            used = used.union(*(each.used for each in asking.figures if isinstance(each.topic.source, Chart)))
            rolls = (each for each in move_mentions(asking.vocabulary, asking.asked, ()) if each.cue)
            for roll in [each for each in rolls if getattr(each.topic.source, "is_roll", False)][:1]:
                faces = [token.number for token in roll.used if token.role == "number"]
                face, used = next(iter(faces), None), used | roll.used
    else:
        assert isinstance(family := figure.topic.source, Fact)
        operation, heeded = asking.operation(is_several, isinstance(family.value, Numbers))
        is_shared = figure.cue <= move.used
        if is_shared or operation in ("none", "count") or move.topic.open_keys and operation not in (*_LISTS, "yes/no"):
            return
        is_a_level = any(token.word in ("be", "to", "leave", "reach", "on") for token in asking.main[-2:])
        is_a_level |= (
            any("be" in token.keys for token in asking.main) and not asking.says("change") and not asking.says("amount")
        )
        is_joint = (
            move.topic.patterns[1:] and not asking.is_a_choice and not any(t.role == "each" for t in asking.asked)
        )
        if asking.is_a_choice and any(token.word == "each" for token in asking.main):
            return
        operation = "sum" if operation == "value" and is_joint and isinstance(family.value, Numbers) else operation
        doubt += figure.doubt + 0.1 * len(figure.topic.open_keys) + 0.3 * len(move.topic.open_keys)
        doubt += (0.8 if is_a_level else 0.1 if asking.says("change") else 0.3) + 0.4 * (family.kind == "tracked") * (
            1 + len(figure.topic.open_keys) * (not move.topic.open_keys)
        )
        used |= figure.used
    query = Query(
        "effects", operation, move.topic, figure and figure.topic, asking.turn, None, rest.items, rest.struck, face
    )
    yield asking.reading(query, used | asking.dates, [*heeded, "change", "span", "sum", "now", "all turns"], doubt)
