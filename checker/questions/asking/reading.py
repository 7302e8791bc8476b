"""A question being read: its tokens, its turn and its conditions, and what a query pays for each word left unused."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from checker.base.caching import cached_property
from checker.base.terms import Term
from checker.game import Game
from checker.judging.legal_moves import legal_moves
from checker.language.lexicon import Token, has_role, has_word, is_a_player, is_past
from checker.packs.sentences import MoveKind
from checker.questions.asking.clauses import IDLE, THINGS, has, question_in, signs_of
from checker.questions.asking.mentions import Mention, figure_mentions, keys_of, move_mentions, vocabulary_of
from checker.questions.asking.query import AskedQuery, Operation, Subject, Topic
from checker.questions.asking.suppositions import Supposed, is_on_record, said_not_to_be, settled, supposed_by

#: What it costs to leave unused a name, a number, a condition or an operation; and a word that we do not know.
FATAL, UNKNOWN = 3.0, 0.55
#: A query is answered only if it costs less than this.
LIMIT = 1.34
#: What it costs to pass over a sign.
_SIGN_COSTS = {
    **dict.fromkeys(("bound", "advice", "soon", "next turn", "last turn"), FATAL),
    **dict.fromkeys(("most", "least", "difference", "not", "limit"), LIMIT),
    **dict.fromkeys(("needs", "why", "when", "span", "may", "all turns"), 0.9),
    **dict.fromkeys(("sum", "change", "now"), 0.3),
}


class Candidate(NamedTuple):
    query: AskedQuery
    cost: float
    #: The words that the query does not use, the weightiest first.
    unused: tuple[str, ...]


class Asking:
    """One question, put to one game."""

    def __init__(self, game: Game, text: str, turn: int | None) -> None:
        self.game, self.manifest, self.text = game, game.manifest, text
        self.vocabulary = vocabulary_of(game.pack)
        self.library = self.vocabulary.library
        self.question = question = question_in(text, self.vocabulary.lexicon)
        #: Words that tell how things stand, and that a query may use or leave.
        self.told: set[Token] = set()
        if question.lead and self._is_binding(question.lead):
            question.main, question.lead = [*question.lead, Token(",", "comma"), *question.main], []
        for aside in [each for each in (question.lead, *question.asides) if any(map(self._is_telling, each))][:1]:
            if not any(map(self._is_telling, question.asked)):
                question.main += aside
                self.told = {token for token in aside if token.role in ("number", "unknown") or self.signs(token)}
        self.main, self.asked = question.main, question.asked
        self.everything = list(dict.fromkeys((*self.asked, *question.beside)))
        self.turn, self.dates = self._turn(turn)
        #: Words that rule out what has not happened anyway.
        self.absent = said_not_to_be(game, self.vocabulary, self.asked)

    def _is_binding(self, lead: Sequence[Token]) -> bool:
        """Whether the words before the question proper belong to it: they do unless they only repeat the record."""
        has_verb = any(token.keys & {"be", "have"} or token.describes for token in lead)
        is_a_statement = has_verb or has_word(lead, "so", "now", "with", "since")
        if has_role(lead, "name", "number", "date"):
            return not (is_a_statement and is_on_record(self.game, lead))
        if is_a_statement or has_role(lead, "self"):
            return False
        return any(map(self._is_telling, lead)) or any(has(lead, sign) for sign in ("sum", "next turn", "last turn"))

    def _is_telling(self, token: Token) -> bool:
        return token.role == "name" or token.role == "pack" and self.weight(token) > 0 and not self.signs(token)

    def _turn(self, given: int | None) -> tuple[int | None, frozenset[Token]]:
        """The turn that is asked about, and the words that say it."""
        last, calendar = self.game.record.last_turn, self.manifest.calendar
        before = calendar.last if "the last turn" in self.text.casefold() else last - 1
        for sign, turn in (("next turn", last + 1), ("last turn", before)):
            if (said := frozenset(self.saying(sign, self.asked))) and calendar.holds(turn):
                return turn, said
        if given is None and self.saying("this turn", self.main) and self._is_finished():
            return self.game.turn_in_play, frozenset()
        for token in self.asked:
            if named := self._turn_named(token, given):
                return named, frozenset([token])
        return given, frozenset()

    def _turn_named(self, token: Token, given: int | None) -> int | None:
        """The turn that a token names. A year is its first turn or the present one; a season is the next such."""
        last, calendar = self.game.record.last_turn, self.manifest.calendar
        if token.role == "date" and calendar.holds(token.number):
            return token.number
        if token.role == "date":
            in_year = [turn for turn in calendar.values if str(calendar.year(turn)) == token.word]
            return (given or last) if last in in_year else next(iter(in_year), None)
        if token.word.capitalize() not in calendar.seasons or token.word == "fall":
            return None
        coming = range(last, calendar.last + 1)
        return next((turn for turn in coming if calendar.show(turn).lower().startswith(token.word)), None)

    def _is_finished(self) -> bool:
        """Whether "this turn" is one that is yet to be played, and not one that is asked about in the past tense."""
        looks_back = any(token.word in ("did", "was", "were") or is_past(token.word) for token in self.main)
        return not looks_back and self.game.turn_in_play > self.game.record.last_turn

    def signs(self, token: Token) -> tuple[str, ...]:
        return signs_of(frozenset(token.keys))

    def saying(self, sign: str, tokens: Sequence[Token]) -> list[Token]:
        return [token for token in tokens if sign in self.signs(token)]

    def says(self, sign: str) -> bool:
        """Whether the main clause gives this sign. A "when" asks only at the head of a clause."""
        said = self.saying(sign, self.main)
        if sign == "when":
            return any(token.word != "when" or token in self.main[:2] for token in said)
        return bool(said)

    def is_a_player(self, token: Token) -> bool:
        return is_a_player(self.manifest, token)

    @cached_property
    def players(self) -> dict[Term, Token]:
        return {name: token for token in self.main for name in token.names if self.manifest.senders.holds(name)}

    def weight(self, token: Token, heeded: Iterable[str] = ()) -> float:
        """What it costs to leave a word unused."""
        if (
            token in self.told
            or not token.word[0].isalnum()
            or token.word == "when"
            and token not in self.question.main
        ):
            return 0
        if self._is_a_value(token):
            return 0.2 if token.word in ("one", "two") else FATAL
        if signs := self.signs(token):
            return 0 if set(signs) & set(heeded) else min(_SIGN_COSTS.get(sign, 0) for sign in signs)
        if token.keys & IDLE or token.role not in ("pack", "unknown", "name") and not token.keys & THINGS:
            return 0
        known = [self.library.rarity(key) for key in keys_of(token) if self.library.knows(key)]
        return 0.3 + min(known) if known else UNKNOWN

    def _is_a_value(self, token: Token) -> bool:
        if token.role == "name":
            return any(self.manifest.names.get(name, "A")[0].isupper() for name in token.names)
        return token.role in ("date", "number") or token.word == "odds" and token.number > 0

    def reading(self, query: AskedQuery, used: Iterable[Token], heeded: Sequence[str], doubt: float) -> Candidate:
        spent = {*used, *self.absent, *(self.dates if query.turn else ())}
        names = {name for token in spent for name in token.names}
        unused = [token for token in self.asked if token not in spent and names.isdisjoint(token.names)]
        costs = {token: self.weight(token, heeded) for token in unused}
        if query.operation != "why" and query.subject != "rule":
            costs |= {token: LIMIT for token in self._numbers_beside if token not in spent}
        if query.figure:
            # A word that alone names another figure is no idle word.
            rivals = (each.cue for each in self.figures if len(each.cue) == 1 and each.cue.isdisjoint(spent))
            costs |= {token: LIMIT for cue in rivals for token in cue if 0 < costs.get(token, 0) < LIMIT}
        weightiest = sorted(filter(costs.get, costs), key=costs.__getitem__, reverse=True)
        return Candidate(query, doubt + sum(costs.values()), tuple(token.word for token in weightiest))

    @cached_property
    def _numbers_beside(self) -> list[Token]:
        """The numbers in other sentences that the record does not hold, and which so suppose something."""
        numbers = (token for token in self.question.beside if token.role == "number" and token.word[-1].isdigit())
        held = {value for facts in self.game.replayed.position.facts.values() for value in facts.values()}
        return [token for token in numbers if token.number not in held]

    @cached_property
    def supposed(self) -> Supposed:
        return self.supposed_by(self.question.conditions)

    def supposed_by(self, clauses: Iterable[list[Token]]) -> Supposed:
        whole = Supposed()
        for clause in clauses:
            present = [token for token in clause if token not in self.absent]
            whole |= supposed_by(self.game, self.vocabulary, present, self.others(clause))
        return whole

    def others(self, clause: Sequence[Token]) -> list[Token]:
        return [token for token in self.everything if token not in clause and token not in self.absent]

    def query(self, subject: Subject, operation: Operation = "value") -> AskedQuery:
        return AskedQuery(subject, operation, turn=self.turn, supposed=self.supposed.items, struck=self.supposed.struck)

    def moves_in(self, clause: Sequence[Token], by_now: bool = True) -> list[Mention]:
        found = []
        present = [token for token in clause if token not in self.absent]
        for mention in move_mentions(self.vocabulary, present, self.others(clause))[:4]:
            if topic := settled(self.game, mention.topic, by_now):
                # A word that we do not know may be just the verb or the name that has been guessed.
                is_guessed = not mention.cue or any(at > 0 and topic.keys[at] for at in mention.topic.open_keys)
                is_risky = is_guessed and has_role(clause, "unknown")
                is_slight = len(mention.cue) > 1 and all(token.keys & IDLE for token in mention.cue)
                is_risky |= is_slight and not self._is_open(topic)
                doubt = mention.doubt + (0.75 if is_risky or self._is_anothers(topic, mention, clause) else 0)
                found.append(mention._replace(topic=topic, doubt=doubt))
        return found

    def _is_open(self, move: Topic) -> bool:
        replay = self.game.replayed
        return bool(legal_moves(replay.referee, replay.position, move.patterns, with_deciding=False))

    def _is_anothers(self, move: Topic, mention: Mention, clause: Sequence[Token]) -> bool:
        """Whether a name was borrowed from words about a player who has no part in the move."""
        assert isinstance(kind := move.source, MoveKind)
        for aside in self.question.asides[:1]:
            players = {name for token in aside for name in token.names if self.manifest.senders.holds(name)}
            named = {each for who in (*kind.by, *move.patterns[0]) for each in (who, *self.manifest.members(who))}
            return bool(players) and players.isdisjoint(named) and not mention.used.isdisjoint(aside)
        return False

    @cached_property
    def figures(self) -> list[Mention]:
        return list(figure_mentions(self.vocabulary, self.main, self.others(self.main)))

    @property
    def only_supposes(self) -> bool:
        """Whether the question asks no more than what its conditions would bring."""
        return bool(self.supposed.items or self.supposed.struck) and not any(map(self._is_telling, self.main))

    @property
    def is_a_choice(self) -> bool:
        pairs = zip(self.main, self.main[1:], strict=False)
        return any(one.word == "or" and other.word not in ("not", "no") for one, other in pairs)

    def operation(self, is_several: bool, is_number: bool) -> tuple[Operation, list[str]]:
        """The operation that the question asks for, and the signs that it heeds."""
        says = self.says
        if says("why"):
            return "why", ["why", "change", "not", "difference", "least", "most"]
        if is_number and says("difference") and (is_several or not self.question.is_polar):
            return "difference", ["difference", "most", "least"]
        if is_number and is_several and (compared := self._comparison()):
            return compared
        if says("when"):
            return "when", ["when", "change"]
        if is_several and (gathered := self._gathering(is_number)):
            return gathered
        if self.question.is_polar and not self.is_a_choice and not says("sum"):
            return "yes/no", ["difference", "not"] if self.main[-1].word in ("much", "not") else []
        return "which" if says("which") else "value", ["sum"]

    def _comparison(self) -> tuple[Operation, list[str]] | None:
        if self.says("amount") and (self.says("most") and self.is_a_choice or has_word(self.main[-1:], "by")):
            return "difference", ["difference", "most", "least"]
        if self.says("least"):
            return "least", ["least", "span"]
        return ("most", ["most", "span"]) if self.says("most") else None

    def _gathering(self, is_number: bool) -> tuple[Operation, list[str]] | None:
        says = self.says
        if is_number and (says("sum") or says("amount") and not says("which")):
            return "sum", ["sum"]
        if says("amount"):
            return "count", ["sum"]
        return ("none", ["not"]) if says("which") and has_word(self.main, "no", "not") else None


def weighed(*doubts: tuple[float, object]) -> float:
    """The sum of the costs that apply. Each doubt is a cost, and whether it applies."""
    return sum(cost for cost, applies in doubts if applies)
