"""The queries about what something would bring that a question could be."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.files.record import Entry, Stated
from checker.language.lexicon import Token, has_role, has_word
from checker.packs.charts import Chart
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Numbers
from checker.questions.asking.mentions import Mention, figure_mentions, move_mentions
from checker.questions.asking.reading import Asking, Reading, weighed
from checker.questions.asking.suppositions import contest, is_contrary
from checker.questions.figure_rows import recorded
from checker.questions.move_rows import is_conceivable
from checker.questions.query import LISTING, Query
from checker.solving.queries import Occasion

_HEEDED = ("change", "span", "sum", "now", "all turns")


def of_contests(asking: Asking) -> Iterator[Reading]:
    mentions = move_mentions(asking.vocabulary, asking.everything, ())
    if found := contest(asking.so_far, asking.everything, next(iter(mentions), None)):
        topic, supposed, face = found
        charts = [each for each in asking.figures if isinstance(each.topic.source, Chart)]
        contests = [each for each in mentions if each.topic.source is topic.source]
        if any(token.role != "number" for each in (*charts, *contests) for token in each.cue):
            used = supposed.used.union(*(each.used for each in (*mentions, *charts)))
            query = Query("effects", move=topic, supposed=supposed.items, face=face)
            yield asking.reading(query, used, ["change", "may"], 0)


def of_suppositions(asking: Asking) -> Iterator[Reading]:
    """What several moves, or a fact, would change."""
    supposed = asking.supposed
    is_one_move = len(supposed.items) == 1 and isinstance(supposed.items[0], Entry) and not supposed.struck
    if asking.only_supposes and not is_one_move:
        yield asking.reading(asking.query("effects"), supposed.used, ["change"], 0.1 + supposed.doubt / 2)


def of_circumstances(asking: Asking) -> Iterator[Reading]:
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
                query = Query("effects", operation, figure=figure.topic, supposed=supposed)
                doubt = cause.doubt + figure.doubt + 0.3 * len(figure.topic.open_keys) + 0.5
                yield asking.reading(query, cause.used | figure.used, [*heeded, "change"], doubt)


def of_effects(asking: Asking) -> Iterator[Reading]:
    question = asking.question
    if asking.says("may") and question.is_polar or asking.says("why") or asking.says("needs"):
        return
    watched = [each for each in asking.figures if _can_change(asking, each.topic.source)]
    watched = sorted(watched, key=lambda each: each.doubt - len(each.used) / 4)[:14]
    for clause in filter(None, (asking.main, *question.conditions, question.nearest_aside)):
        rest = asking.supposed_by(each for each in question.conditions if each is not clause)
        for move in _causes(asking, clause):
            if Entry(move.topic.patterns[0]) not in rest.items:
                query = Query("effects", move=move.topic, turn=asking.turn, supposed=rest.items, struck=rest.struck)
                whole = Mention(move.topic, move.used | rest.used, move.doubt + rest.doubt)
                yield from _all_effects(asking, query, whole)
                for figure in (each for each in watched if not each.cue <= move.used):
                    yield from _effect_on(asking, query, whole, figure)


def _causes(asking: Asking, clause: Sequence[Token]) -> Iterator[Mention]:
    """The moves that a clause may ask the effects of. Only a search, such as "which ...?", leaves a name open."""
    replay, is_a_search = asking.so_far.replayed(), asking.says("which") or has_word(asking.main, "any")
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
    """Whether it is a figure that moves can change for longer than a turn."""
    if not isinstance(source, Fact) or source.kind == "reported" or source.lasts != "lasting":
        return False
    reads = asking.so_far.replayed().referee.solver.reads((source.atom(source.pattern()),), Occasion())
    return source.kind == "tracked" or not reads.isdisjoint(asking.manifest.facts)


def _all_effects(asking: Asking, query: Query, move: Mention) -> Iterator[Reading]:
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


def _effect_on(asking: Asking, query: Query, move: Mention, figure: Mention) -> Iterator[Reading]:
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
    """As in "What would it be on?" and "It ends up at what?", which do not ask for the change."""
    ending = [token for token in asking.main if token.word not in ("what", "now", "then")][-2:]
    return has_word(ending, "be", "to", "leave", "reach", "on", "at", "stand")


def _doubt_of_a_change(asking: Asking) -> float:
    if _wants_a_level(asking):
        return 0.8
    if asking.says("change"):
        return 0.1
    return 0.8 if any("be" in token.keys for token in asking.main) and not asking.says("amount") else 0.3
