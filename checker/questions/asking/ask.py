"""Answers a question in plain English, or says which of its words could not be used."""

import re
from dataclasses import replace

from checker.errors import BadInput, Problem, bad, quote
from checker.game import Game
from checker.judging.results import bracketed
from checker.language.lexicon import Token, has_role, has_word
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact
from checker.questions.asking.candidates import candidates
from checker.questions.asking.clauses import ALIKE, IDLE
from checker.questions.asking.evaluator import QuestionAnswer, answer
from checker.questions.asking.mentions import keys_of
from checker.questions.asking.query import AskedQuery
from checker.questions.asking.reading import LIMIT, Asking, Candidate, weighed
from checker.questions.rules import RULE_NUMBER, Passage, cites

_LONGEST, _NEAREST = 300, 3
_HEEDED = ("may", "needs", "when", "span", "change", "sum", "all turns")
#: The worth that a passage's matching words must reach.
_ENOUGH = 1.45


class NotUnderstood(BadInput):
    #: The query that came nearest, and the nearest rules, neither of which is the answer.
    query: AskedQuery | None = None
    nearest: tuple[Passage, ...] = ()
    wording: str = ""


def ask(game: Game, text: str, turn: str | None) -> QuestionAnswer:
    if len(text) > _LONGEST:
        raise bad(f"{quote(text)} is too long to be one question", f"Ask it in {_LONGEST} characters or fewer.")
    asking = Asking(game, text, None if turn is None else game.manifest.calendar.read(str(turn)))
    rules, readings = _rule_readings(asking), candidates(asking)
    best, cause = _best_reading(asking, rules, readings), "it could not be told what it asks"
    if best.cost < LIMIT:
        try:
            return answer(game, best.query)
        except BadInput as error:
            cause = error.problems[0].message
    elif best.unused:
        cause = f"these words could not be used: {', '.join(map(quote, dict.fromkeys(best.unused)))}"
    nearest = tuple(asking.library.passages[each.query.passages[0]] for each in rules[:_NEAREST])
    query = _nearest_query(asking, readings)
    wording = _example_question(game.manifest, query)
    lines = [f'A wording that works: "{wording}"', "The nearest rules, which may not be the answer:"]
    lines += [
        f"Not checked: {each.text}" if not each.cite else f"{each.text}  {bracketed(each.cite)}" for each in nearest
    ]
    refusal = NotUnderstood(Problem(f"the question was not understood: {cause}", terminal_hint="\n    ".join(lines)))
    refusal.query, refusal.nearest, refusal.wording = query, nearest, wording
    raise refusal


def as_asked_by(question: str, seat: str | None) -> str:
    """The question with the seat's name in place of "I" and "we"."""
    return re.sub(r"(?i)\b(?:I|we)\b(?!['’])", lambda _: seat, question) if seat and seat != "Umpire" else question


def _best_reading(asking: Asking, rules: list[Candidate], readings: list[Candidate]) -> Candidate:
    """The cheapest reading. If that is a rule, any other rule that answers as well goes with it."""
    best = min((*readings, rules[0]), key=lambda reading: reading.cost)
    if _is_left_out(asking, rules, best):
        return best._replace(cost=best.cost + LIMIT)
    if best is not rules[0]:
        return best
    as_good = (
        each for each in rules[:_NEAREST] if each.cost < best.cost + 0.3 and set(each.unused) <= set(best.unused)
    )
    return best._replace(query=replace(best.query, passages=tuple(each.query.passages[0] for each in as_good)))


def _nearest_query(asking: Asking, readings: list[Candidate]) -> AskedQuery | None:
    """The cheapest query about a move or a figure; or else the verdict on a move that the question names."""
    about = [each for each in readings if each.query.move or each.query.figure]
    if about:
        return min(about, key=lambda each: each.cost).query
    return next((AskedQuery("verdict", move=each.topic) for each in asking.moves_in(asking.main)), None)


def _example_question(manifest: Manifest, query: AskedQuery | None) -> str:
    if query and query.move and isinstance(kind := query.move.source, MoveKind):
        for move in kind.lowest(query.move.patterns[0]):
            sentence = manifest.sentences.write(move)
            return f"What happens if {sentence}?" if query.subject == "effects" else f"{sentence}: is that legal?"
    if query and query.figure and isinstance(family := query.figure.source, Fact):
        fact = next(filter(family.is_possible, family.fitting(query.figure.patterns[0])), family.pattern())
        names = " and ".join(
            dict.fromkeys(
                str(each.show(key)) for each, key in zip(family.keys, fact[1:], strict=True) if each.holds(key)
            )
        )
        name = manifest.fact_words.named(family.name)
        return f"{name} for {names}, as things stand?" if names else f"{name}, as things stand?"
    return f"What can {manifest.sender_name(manifest.senders.values[0])} do?"


def _rule_readings(asking: Asking) -> list[Candidate]:
    """A reading for each passage of the rules, the nearest first."""
    is_of_a_rule = "rule " in asking.text.lower()
    numbers = [found for found in RULE_NUMBER.finditer(asking.text) if "." in found[1] or is_of_a_rule]
    search, found = _PassageRanking(asking), []
    for at, passage in enumerate(asking.library.passages):
        query = AskedQuery("rule", passages=(at,))
        if cited := [each[0] for each in numbers if cites(f"{passage.cite} {passage.text}", each[1], each[2].upper())]:
            found.append(Candidate(AskedQuery("rule", passages=(at,), cited=cited[0]), -1, ()))
        else:
            used, doubt = search.match(at)
            found.append(asking.reading(query, used, _HEEDED, doubt))
    return sorted(found, key=lambda reading: reading.cost)


class _PassageRanking:
    def __init__(self, asking: Asking) -> None:
        self.asking, self.library, self.unfitness = asking, asking.library, _unfitness(asking)
        self.wanted = {token: keys_of(token) for token in asking.everything}
        self.near = {
            token: set().union(*(each for each in ALIKE if each & keys))
            for token, keys in self.wanted.items()
            if token.role != "name"
        }
        is_what = " ".join(token.word for token in asking.main[:3]) in ("what is a", "what is an")
        self.wants_a_meaning = is_what or has_word(self.wanted, "mean", "means", "define", "term", "counts")

    def match(self, at: int) -> tuple[set[Token], float]:
        """The words that a passage accounts for, and the doubt that it is the answer."""
        asking, wanted, keys = self.asking, self.wanted, self.library.keys[at]
        own = {token for token in wanted if wanted[token] & keys}
        alike = {token for token, near in self.near.items() if near & keys}
        beside = {token for token in wanted if wanted[token] & self.library.beside[at] and token.role != "number"}
        worths = {min(wanted[token] & keys): _worth(asking, token, wanted[token] & keys) for token in own}
        worth = sum(worths.values()) + 0.25 * len(list(filter(asking.weight, (alike | beside) - own)))
        used = own | alike | beside
        unknown = [token for token in asking.main if token.role == "unknown" and token not in used]
        doubt = self._doubt(self.library.passages[at], worth) + len(keys) / 300 + 0.25 * len(unknown)
        return used, doubt + weighed((LIMIT, all(token.role == "number" for token in own)))

    def _doubt(self, passage: Passage, worth: float) -> float:
        enough = 0.3 if self.asking.says("rules") else _ENOUGH
        if passage.sort == "term" and self.wants_a_meaning and _is_the_term(self.asking, passage):
            enough = 0
        by_sort = {"term": -0.5 if self.wants_a_meaning else 0.2, "ruling": 0.2, "outline": -0.2}.get(passage.sort, 0)
        lacks_a_number = self.asking.says("amount") and not any(map(str.isdigit, self.library.keys_in(passage.text)))
        doubt = max(enough - worth, 0) + 1 - min(worth, 5) / 8 + by_sort + self.unfitness
        is_of_this_game = self.asking.game.record.submissions and has_role(self.wanted, "name", "number", "self")
        return doubt + weighed((0.4, lacks_a_number), (0.3, is_of_this_game))


def _is_the_term(asking: Asking, passage: Passage) -> bool:
    names = f"{passage.text.partition(':')[0]} {passage.keywords.removesuffix(' mean term define')}"
    said = (token for token in asking.main if asking.weight(token) or token.word.upper() in asking.text.split())
    return any(keys_of(token) & asking.library.keys_in(names) for token in said)


def _unfitness(asking: Asking) -> float:
    """The cost of answering with a rule's text, which gives no Yes or No and says nothing of this position."""
    is_open = asking.is_a_choice or [token.word for token in asking.main[:2]] == ["is", "there"]
    wants_yes_or_no = asking.question.is_polar and not is_open
    is_present = has_word(asking.main, "now", "currently", "yet", "already", "far")
    if asking.says("rules") and not asking.says("may") and len(asking.main) < 9 and "let" not in asking.text:
        return -0.4
    if asking.only_supposes:
        return 0.6
    if wants_yes_or_no or asking.says("why") and asking.game.record.submissions:
        return LIMIT
    return 0.6 if is_present else 0


def _worth(asking: Asking, token: Token, shared: set[str]) -> float:
    """How much it counts for a passage that it shares this word with the question."""
    if token.role not in ("name", "pack", "number", "sign", "unknown", "light") or token.word in ("what", "how"):
        return 0
    is_slight = bool(token.keys & IDLE) or token not in asking.asked or token.role == "light"
    if token.role == "number" and not token.word.isdigit():
        return 0
    return max(map(asking.library.rarity, shared)) * (0.5 if is_slight else 1)


def _is_left_out(asking: Asking, rules: list[Candidate], best: Candidate) -> bool:
    """Whether what the pack does not check comes nearly as close as the best reading."""
    unchecked = (each for each in rules if asking.library.passages[each.query.passages[0]].sort == "not checked")
    nearest = next(unchecked, best)
    if nearest is best:
        return False
    library, passage = asking.library, asking.library.keys[nearest.query.passages[0]]
    keys = {key for key in passage if library.rarity(key) > 0.35 and key[0] != "="}
    said = {token.word: keys_of(token) & keys for token in asking.asked if token.role != "name"}
    shared = set().union(*said.values())
    is_restated = len(shared) >= max(len(keys) / 2, 2)
    return is_restated or any(said.get(word) for word in best.unused) and nearest.cost < best.cost + 2
