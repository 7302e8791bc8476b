"""Answers a question in plain English, or says which of its words could not be used."""

import re
from dataclasses import replace

from checker.errors import BadInput, Problem, bad, quote
from checker.judging.game_so_far import GameSoFar
from checker.judging.results import bracketed
from checker.questions.asking import effect_readings, figure_readings, move_readings
from checker.questions.asking.reading import LIMIT, Asking, Reading
from checker.questions.asking.rule_search import is_left_out, rule_readings
from checker.questions.asking.wording import example
from checker.questions.evaluator import Answer, answer
from checker.questions.passages import Passage
from checker.questions.query import Query

_LONGEST, _NEAREST = 300, 3


class NotUnderstood(BadInput):
    #: The query that came nearest, and the nearest rules, neither of which is the answer.
    query: Query | None = None
    nearest: tuple[Passage, ...] = ()
    wording: str = ""


def ask(so_far: GameSoFar, text: str, turn: str | None) -> Answer:
    if len(text) > _LONGEST:
        raise bad(f"{quote(text)} is too long to be one question", f"Ask it in {_LONGEST} characters or fewer.")
    asking = Asking(so_far, text, None if turn is None else so_far.manifest.calendar.read(str(turn)))
    rules, readings = rule_readings(asking), candidates(asking)
    best, cause = chosen(asking, rules, readings), "it could not be told what it asks"
    if best.cost < LIMIT:
        try:
            return answer(so_far, best.query)
        except BadInput as error:
            cause = error.problems[0].message
    elif best.unused:
        cause = f"these words could not be used: {', '.join(map(quote, dict.fromkeys(best.unused)))}"
    nearest = tuple(asking.library.passages[each.query.passages[0]] for each in rules[:_NEAREST])
    query = _nearest_query(asking, readings)
    wording = example(so_far.manifest, query)
    lines = [f'A wording that works: "{wording}"', "The nearest rules, which may not be the answer:"]
    lines += [
        f"Not checked: {each.text}" if not each.cite else f"{each.text}  {bracketed(each.cite)}" for each in nearest
    ]
    refusal = NotUnderstood(Problem(f"the question was not understood: {cause}", "\n    ".join(lines)))
    refusal.query, refusal.nearest, refusal.wording = query, nearest, wording
    raise refusal


def candidates(asking: Asking) -> list[Reading]:
    return [
        *move_readings.of_the_table(asking),
        *move_readings.of_moves(asking),
        *figure_readings.of_figures(asking),
        *figure_readings.of_charts(asking),
        *effect_readings.of_contests(asking),
        *effect_readings.of_effects(asking),
        *effect_readings.of_circumstances(asking),
        *effect_readings.of_suppositions(asking),
    ]


def chosen(asking: Asking, rules: list[Reading], readings: list[Reading]) -> Reading:
    """Where a rule is the answer, any other that answers as well goes with it."""
    best = min((*readings, rules[0]), key=lambda reading: reading.cost)
    if is_left_out(asking, rules, best):
        return best._replace(cost=best.cost + LIMIT)
    if best is not rules[0]:
        return best
    as_good = (
        each for each in rules[:_NEAREST] if each.cost < best.cost + 0.3 and set(each.unused) <= set(best.unused)
    )
    return best._replace(query=replace(best.query, passages=tuple(each.query.passages[0] for each in as_good)))


def _nearest_query(asking: Asking, readings: list[Reading]) -> Query | None:
    """Failing any other, the verdict on a move that the question names."""
    about = [each for each in readings if each.query.move or each.query.figure]
    if about:
        return min(about, key=lambda each: each.cost).query
    return next((Query("verdict", move=each.topic) for each in asking.moves_in(asking.main)), None)


def as_asked_by(question: str, seat: str | None) -> str:
    """A seat's "I" is that seat."""
    return re.sub(r"(?i)\b(?:I|we)\b(?!['’])", lambda _: seat, question) if seat and seat != "Umpire" else question
