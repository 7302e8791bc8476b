"""Answers a question in plain English, or says which of its words could not be used."""

import re
from dataclasses import replace

from checker.errors import BadInput, Problem, bad, quote
from checker.game import Game
from checker.judging.results import bracketed
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact
from checker.questions.asking.candidates import candidates
from checker.questions.asking.evaluator import QuestionAnswer, answer
from checker.questions.asking.query import AskedQuery
from checker.questions.asking.reading import LIMIT, Asking, Candidate
from checker.questions.asking.rule_search import is_left_out, rule_readings
from checker.questions.rules import Passage

_LONGEST, _NEAREST = 300, 3


class NotUnderstood(BadInput):
    #: The query that came nearest, and the nearest rules, neither of which is the answer.
    query: AskedQuery | None = None
    nearest: tuple[Passage, ...] = ()
    wording: str = ""


def ask(game: Game, text: str, turn: str | None) -> QuestionAnswer:
    if len(text) > _LONGEST:
        raise bad(f"{quote(text)} is too long to be one question", f"Ask it in {_LONGEST} characters or fewer.")
    asking = Asking(game, text, None if turn is None else game.manifest.calendar.read(str(turn)))
    rules, readings = rule_readings(asking), candidates(asking)
    best, cause = chosen(asking, rules, readings), "it could not be told what it asks"
    if best.cost < LIMIT:
        try:
            return answer(game, best.query)
        except BadInput as error:
            cause = error.problems[0].message
    elif best.unused:
        cause = f"these words could not be used: {', '.join(map(quote, dict.fromkeys(best.unused)))}"
    nearest = tuple(asking.library.passages[each.query.passages[0]] for each in rules[:_NEAREST])
    query = _nearest_query(asking, readings)
    wording = example(game.manifest, query)
    lines = [f'A wording that works: "{wording}"', "The nearest rules, which may not be the answer:"]
    lines += [
        f"Not checked: {each.text}" if not each.cite else f"{each.text}  {bracketed(each.cite)}" for each in nearest
    ]
    refusal = NotUnderstood(Problem(f"the question was not understood: {cause}", terminal_hint="\n    ".join(lines)))
    refusal.query, refusal.nearest, refusal.wording = query, nearest, wording
    raise refusal


def chosen(asking: Asking, rules: list[Candidate], readings: list[Candidate]) -> Candidate:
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


def _nearest_query(asking: Asking, readings: list[Candidate]) -> AskedQuery | None:
    """Failing any other, the verdict on a move that the question names."""
    about = [each for each in readings if each.query.move or each.query.figure]
    if about:
        return min(about, key=lambda each: each.cost).query
    return next((AskedQuery("verdict", move=each.topic) for each in asking.moves_in(asking.main)), None)


def as_asked_by(question: str, seat: str | None) -> str:
    """A seat's "I" is that seat."""
    return re.sub(r"(?i)\b(?:I|we)\b(?!['’])", lambda _: seat, question) if seat and seat != "Umpire" else question


def example(manifest: Manifest, query: AskedQuery | None) -> str:
    if query and query.move and isinstance(kind := query.move.source, MoveKind):
        for move in kind.lowest(query.move.patterns[0]):
            sentence = manifest.sentences.write(move)
            return f"What happens if {sentence}?" if query.subject == "effects" else f"{sentence}: is that legal?"
    if query and query.figure and isinstance(family := query.figure.source, Fact):
        name, _, keys = manifest.fact_words.named(family.path(family.fitting(query.figure.patterns[0])[0])).partition(
            ": "
        )
        return f"{name} for {keys}, as things stand?" if keys else f"{name}, as things stand?"
    return f"What can {manifest.sender_name(manifest.senders.values[0])} do?"
