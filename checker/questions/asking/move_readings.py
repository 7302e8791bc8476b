"""The queries about the table or about a move that a question could be."""

from collections.abc import Iterator
from dataclasses import replace

from checker.language.lexicon import Token, has_word
from checker.questions.asking.mentions import Mention
from checker.questions.asking.reading import Asking, Reading
from checker.questions.figure_rows import recorded
from checker.questions.query import Operation, Query, Subject, Topic


def of_the_table(asking: Asking) -> Iterator[Reading]:
    players = asking.players
    subjects: tuple[Subject, ...] = ("status", "state", "graph")
    for subject in filter(asking.says, subjects):
        used = players.values() if subject == "status" else ()
        yield asking.reading(Query(subject, turn=asking.turn), used, ["now", "may", "needs", "change"], 0.4)
    is_listing = asking.says("may") or has_word(asking.main, "moves")
    if is_listing and not asking.question.is_polar and not asking.says("amount"):
        query = replace(asking.query("moves"), player=next(iter(players), None))
        yield asking.reading(query, [*list(players.values())[:1], *asking.supposed.used], ["may", "now", "change"], 0.8)


def of_moves(asking: Asking) -> Iterator[Reading]:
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
    """Each with the signs that it heeds, and its doubt."""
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
    if says("when") and has_word(asking.main[:5], "did", "was") and recorded(asking.so_far.replayed(), topic):
        yield "record", "when", "when", 0.2
    if topic.open_names:
        return
    is_polar = asking.question.is_polar and not has_word(asking.main, "anything")
    if says("needs") and not is_polar and not (says("amount") and topic.open_keys):
        yield "needs", "value", "needs may now most change not why", 0.7 if topic.open_keys else 0.1
    if says("soon") or says("when") and says("may"):
        yield "plan", "value", "soon when may span change", 0


def _holdings(asking: Asking, move: Topic) -> list[Token]:
    """The numbers that say truly what those in a move hold."""
    names, position = {name for values in move.keys for name in values}, asking.so_far.replayed().position
    held = {value for facts in position.facts.values() for fact, value in facts.items() if names.issuperset(fact[1:])}
    return [token for token in asking.main if token.role == "number" and token.number in held]
