"""Reads a mail's sentences in order, each in the light of its heading and of those before it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from checker.base.terms import Atom
from checker.files.record import Stated
from checker.language import word_classes as english
from checker.language.cues import Cues, cues_of
from checker.language.mail.headings import is_heading, is_listable
from checker.language.mail.prose import Unit
from checker.language.mail.retractions import taken_back
from checker.language.moods import Clause, clauses_of, is_idle
from checker.language.orders.scene import Scene
from checker.language.orders.sentence import Sense, read_sentence
from checker.language.statements import statements_of
from checker.language.tokens import Token

_COLON = Token("mark", ":")
_COLON.parts = (_COLON,)
_GOES_ON = frozenset({"then", "and", "also", "plus", "or", "afterwards"})
_UNSURE = {
    "": "it may be a numbered move or a comment",
    "unsure": "it may belong to a signature or a quotation",
    "note": "it may be the end of the note above",
}


class Read(NamedTuple):
    unit: Unit
    sense: Sense
    is_exact: bool = False
    #: Why it is doubtful, where that is not in its own words.
    cause: str = ""

    def doubted(self, cause: str) -> Read:
        return self._replace(sense=self.sense._replace(standing="doubt"), cause=cause)


class Discourse:
    """`settled` gives the moves that the user has chosen for a doubtful sentence: none for talk."""

    def __init__(self, scene: Scene, settled: Mapping[str, Sequence[Atom]]) -> None:
        self.scene, self.settled, self.manifest = scene, settled, scene.manifest
        self.read: list[Read] = []
        self.heading: list[Token] = []
        #: The first sentence that the heading has governed.
        self.governed: Unit | None = None
        self.question: list[Token] = []
        #: Where each move has been ordered so far.
        self._exactly: dict[Atom, Unit] = {}
        self._loosely: dict[Atom, Unit] = {}

    @cached_property
    def cues(self) -> Cues:
        return cues_of(self.manifest)

    def take(self, unit: Unit, following: Unit | None) -> None:
        if self.governed and (unit.is_apart or self.governed.is_listed and not unit.is_listed):
            self.heading, self.governed = [], None
        if unit.text in self.settled:
            moves = list(self.settled[unit.text])
            self._keep(Read(unit, Sense("order", [moves]) if moves else Sense("talk", [])), is_settled=True)
        elif self.manifest.sentences.is_move(unit.text) and not self._is_under_talk():
            self.governed = self.governed or (unit if self.heading else None)
            self.question = []
            self._keep(Read(unit, Sense("order", [[self.manifest.sentences.read(unit.text)]]), True))
        else:
            self._loose(unit, following)

    def _clauses(self, tokens: Sequence[Token]) -> list[Clause]:
        return clauses_of(tokens[:200], self.cues, self.scene.turn)

    def _is_under_talk(self) -> bool:
        if not self.heading:
            return False
        return self._clauses([*self.heading, _COLON, Token("word", "x")])[-1].mood not in ("", "negation")

    def _sense(self, tokens: Sequence[Token]) -> Sense:
        sense = read_sentence(tokens, self.cues, self.scene, statements_of(self.manifest))
        sentences = self.manifest.sentences
        for move in sense.moves:
            sentences.read(sentences.write(move))  # A number out of range is refused as in an exact sentence.
        return sense._replace(ways=[way for way in sense.ways if all(map(sentences.in_range, way))])

    def _loose(self, unit: Unit, following: Unit | None) -> None:
        tokens = self.cues.lexicon.tokens(unit.text)
        question = self.cues.lexicon.tokens(_last_question(unit.prompt)) if unit.prompt else self.question
        self.question = tokens if unit.text.endswith("?") else []
        topic = question or self.cues.lexicon.tokens(unit.prompt[-150:])
        self.scene.topic = [name for token in topic if not self.scene.is_player(token) for name in token.names]
        if answer := self._answer(question, tokens):
            return self._keep(Read(unit, Sense("order", [[]], (answer,))))
        if not (clauses := self._clauses(tokens)):
            return None
        if following and is_heading(
            unit, clauses, following, self.cues, self.scene, lambda: bool(self._sense(tokens).moves)
        ):
            outer = self.heading if not self.governed or self._is_under_talk() and unit.is_listed else []
            self.heading, self.governed = [*outer, _COLON, *tokens][-40:], None
            return None
        self._take_back(unit, clauses)
        sense = self._in_context(unit, tokens, clauses, question)
        self.governed = self.governed or (unit if self.heading else None)
        if len(clauses) > 1 and clauses[1].follows({":"}) and clauses[0].mood in ("time", "hedge"):
            self.heading, self.governed = clauses[0].tokens, unit
        return self._keep(Read(unit, sense))

    def _in_context(
        self, unit: Unit, tokens: Sequence[Token], clauses: Sequence[Clause], question: Sequence[Token]
    ) -> Sense:
        lead = self._lead(unit, tokens, clauses, question)
        sense = self._sense([*lead, _COLON, *tokens] if lead else tokens)
        is_asked = unit.prompt and any(not match.cue.weak for match in self.cues.matches(question))
        if is_asked and not sense.standing and not any(clause.mood for clause in clauses):
            return Sense("doubt", [])
        # A heading such as "Last turn:" surely holds for its first sentence and its list, and perhaps for more.
        is_beyond = self.governed and not unit.is_listed and not (unit.is_alone and self.governed.is_alone)
        if is_beyond and sense.standing == "talk" and self._is_under_talk() and (alone := self._sense(tokens)).moves:
            return alone._replace(standing="doubt")
        last = self.read[-1].sense if self.read and not unit.is_apart else None
        if sense.moves and last and last.mood not in ("", "negation", "question") and tokens[0].word in _GOES_ON:
            return sense._replace(standing="doubt", mood=last.mood)
        if unit.tail and not sense.ways and (tail := self._sense(self.cues.lexicon.tokens(unit.tail))).moves:
            return tail._replace(standing="doubt")
        return sense

    def _lead(
        self, unit: Unit, tokens: Sequence[Token], clauses: Sequence[Clause], question: Sequence[Token]
    ) -> list[Token]:
        """What the sentence is read under: its heading, or the move's word in the question that it answers."""
        has_items = any(token.sort in ("name", "number") for token in tokens)
        has_cue = any(not match.cue.weak for clause in clauses for match in clause.matches)
        is_short = len(tokens) <= 4 and any(token.word in ("yes", "yep", "yeah", "please") for token in tokens)
        named = [token for token in tokens if token.word != "the"]
        is_own_name = len(named) == 1 and any(who in self.scene.senders for who in named[0].names)
        if question and not has_cue and not is_own_name and (has_items or is_short):
            asked = [token for match in self.cues.matches(question) if not match.cue.weak for token in match.tokens]
            if asked and all(is_idle(token) or token.sort != "word" for token in tokens):
                return list(dict.fromkeys(asked))
        if not self.heading or self._is_under_talk():
            return self.heading
        if has_cue:
            return self.heading if any(token.names for token in self.heading) else []
        is_list = is_listable(tokens) or unit.is_listed
        return self.heading if has_items and is_list and not is_own_name or is_short and not self.governed else []

    def _answer(self, question: Sequence[Token], tokens: Sequence[Token]) -> Stated | None:
        statements = statements_of(self.manifest)
        fact = statements.asked(question) if question else None
        values = statements.answer(self.manifest.facts[fact[0]], tokens) if fact else []
        return Stated(fact, values[0]) if fact and values else None

    def _take_back(self, unit: Unit, clauses: Sequence[Clause]) -> None:
        orders = {
            at: each.sense.ways[0]
            for at, each in enumerate(self.read)
            if each.sense.ways and (each.sense.moves or each.cause) and each.unit.text not in self.settled
        }
        if not orders or unit.standing:
            return
        for at in taken_back(unit, clauses, orders, len(self.read) - 1 in orders, self.scene.senders):
            self.read[at] = self.read[at].doubted(f"line {unit.line} may take it back")
            self.scene.restart([move for each in self.read for move in each.sense.moves])

    def _keep(self, read: Read, is_settled: bool = False) -> None:
        unit, sense = read.unit, read.sense
        if is_settled:
            pass
        elif not sense.moves:
            if unit.standing and not (unit.standing == "unsure" and sense.ways):
                return
        elif earlier := self._said_before(read):
            read = read.doubted(f"line {earlier.line} may say the same")
        elif unit.standing == "signature":
            read = read._replace(sense=Sense("talk", []), cause="it is below the signature line")
        elif unit.standing or unit.text[0] == "#":
            read = read.doubted(_UNSURE[unit.standing])
        self.read.append(read)
        self.scene.orders += read.sense.ways[0] if read.sense.ways else []

    def _said_before(self, read: Read) -> Unit | None:
        """Where the same move was ordered in other words. Two exact sentences are two moves, and so are two rolls."""
        moves = [move for move in read.sense.moves if not self.manifest.sentences.kinds[move[0]].is_roll]
        heard = [self._loosely] if read.is_exact else [self._loosely, self._exactly]
        earlier = next((said[move] for said in heard for move in moves if move in said), None)
        (self._exactly if read.is_exact else self._loosely).update(dict.fromkeys(moves, read.unit))
        return earlier if earlier and english.AGAIN.isdisjoint(read.unit.text.casefold().split()) else None


def _last_question(quoted: str) -> str:
    head, mark, _ = quoted.rpartition("?")
    return max((head.rpartition(end)[2] for end in (". ", "? ", "! ", ") ")), key=lambda each: -len(each)) + mark
