"""From a question in plain English to the commands that it could mean."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from checker.base.spelling import Words, is_number, words
from checker.base.terms import ANY, Atom, as_atom
from checker.judging.referee import Referee
from checker.language.asking.frames import FRAMES, Frame, holds, word_class
from checker.language.asking.outlines import Parting, partings
from checker.language.asking.phrases import Phrases
from checker.language.asking.sequences import PRONOUNS, Sequences, led
from checker.language.asking.setting import Date, setting
from checker.language.english import POSSESSIVE, stem, stems
from checker.solving.queries import Occasion

_GAINING = stems("get gain earn receive collect score")
_BEATING = stems("beat defeat")
_LONGEST_TOPIC = 5
#: "Really" is idle in most questions, but after "when did" it turns from the game to the past.
_HISTORY = re.compile(r"\b(?:when|what year) (?:did|was|were)\b.* (?:really|actually|in fact)\b")
#: Words that make a clause or a condition of what would be a topic.
_NO_TOPIC = frozenset("what who how why if can is do would not no never need unless without to it i".split())  # noqa: SIM905


class Reading(NamedTuple):
    command: str
    #: For "moves", the patterns of those that are wanted.
    moves: tuple[Atom, ...] = ()
    fact: Atom | None = None
    #: A player, for "moves"; words or a number, for "rules".
    words: str = ""
    turn: int | None = None


class Reader:
    def __init__(self, referee: Referee, turn_in_play: int) -> None:
        self.referee, self.manifest, self.turn_in_play = referee, referee.manifest, turn_in_play
        self.phrases = Phrases(self.manifest)
        self.sequences = Sequences(referee, self.phrases)

    def read(self, question: Words) -> list[Reading]:
        """The readings given by the first frame that accounts for the whole question."""
        if _HISTORY.search(" ".join(question)):
            return []
        said, speaker, date, spans = setting(self.phrases, question, self.turn_in_play)
        for frame in FRAMES:
            for parting in partings(self.phrases, frame, said):
                if readings := list(dict.fromkeys(self._readings(frame, parting, speaker, said))):
                    return [
                        reading._replace(turn=date and date.turn)
                        for reading in readings
                        if (not date or _takes_date(reading, date, parting, said))
                        and all(self._covers(reading, span, said) for span in spans)
                    ]
        return []

    def _covers(self, reading: Reading, span: str, said: Words) -> bool:
        """Whether the answer is about the span of time that was asked about, going by the pack's word on each fact."""
        facts = self.manifest.facts
        if reading.fact:
            family = facts[reading.fact[0]]
            is_for_turn = family.lasts == "turn" or "this turn" in family.about
            is_gain = "did" in said or any(stem(word) in _GAINING for word in said if word not in words(family.name))
            return {"turn": is_for_turn or not is_gain, "year": "year" in family.about, "all": not is_for_turn}[span]
        if span == "year":
            read = {name for move in reading.moves for name in self.referee.rules_read(move) if name in facts}
            return reading.command != "plan" and any("this year" in facts[name].about for name in read)
        return reading.command != "plan"

    def _readings(self, frame: Frame, parting: Parting, speaker: Words, said: Words) -> Iterator[Reading]:
        command, subject, core = frame.command, frame.subject, parting.core
        who = parting.who or speaker
        if subject == "number":
            yield from (Reading(command, words=number) for number in _rule_number(parting))
        elif subject == "topic":
            yield from (Reading(command, words=topic) for topic in self._topic(parting))
        elif subject == "player":
            yield Reading(command, words=self._player(() if "anyone" in parting.outline else who))
        elif subject == "some":
            yield from self._listing(led(parting.who, core))
        elif subject == "move":
            moves = self.sequences.moves(led(who, core)) or self.sequences.moves(core if not parting.who else ())
            if not moves and holds(frame.as_step, parting.outline):
                moves = self.sequences.attempting(who, core)
            yield from (Reading(command, (move,)) for move in moves)
        elif subject == "moves":
            yield from (Reading(command, moves) for moves in self._supposed(frame, parting, speaker))
        elif subject == "odds":
            core = tuple("against" if stem(word) in _BEATING else word for word in core)
            moves = self.sequences.moves(led(who, core)) or self.sequences.moves(core if not parting.who else ())
            yield from (Reading(command, (move,)) for move in moves if self._awaits_a_die(move))
        elif subject == "fact":
            yield from (Reading(command, fact=fact) for fact in self._facts(parting, " ".join(said)))
        elif self._names_no_step(core):
            yield Reading(command)

    def _player(self, said: Words) -> str:
        player = next((name for name, _ in self.phrases.name_at(self.manifest.senders, said)), None)
        return "" if player is None else self.manifest.senders.show(player)

    def _names_no_step(self, said: Words) -> bool:
        """Whether the words only say what sort of thing the steps are, so that the whole graph is wanted."""
        known = {stem(word) for spelling in self.phrases.every_name.spellings for word in spelling[1:]}
        return self.phrases.name(self.phrases.every_name, said) is None and all(stem(word) in known for word in said)

    def _topic(self, parting: Parting) -> Iterator[str]:
        from checker.questions.rules import rulebook

        said = [word for word in parting.core if word not in ("a", "an", POSSESSIVE)]
        if len(said) > _LONGEST_TOPIC or not _NO_TOPIC.isdisjoint(map(word_class, said)):
            return
        book = rulebook(self.referee.pack, " ".join(said))
        if "rule" in parting.outline:
            is_found = bool(book.rules or book.rulings or book.not_checked)
        else:
            is_found = bool(book.rules) and not any(self.phrases.players_in(parting.core))
        yield from [" ".join(said)] * is_found

    def _facts(self, parting: Parting, whole: str) -> list[Atom]:
        families, outline, said = self.manifest.facts, parting.outline, parting.core
        # "Why is it only 3?" asks for the parts, and "is it 3?" for the value. Any other number asks something else.
        is_why = holds("^(why|how (come|did|do))", outline)
        may_guess = is_why or bool(re.match("(is|are|does|do|has|have) ", whole))
        if re.search(r"\b(in|on|turn|for|by) \d|\d{4}|\d \D*\d" if may_guess else r"\d", whole):
            return []
        idle = ("only", "not", "no") * is_why
        said = tuple(word for word in said if not is_number(word) and word not in idle)
        # "What is a flag?" asks for no figure.
        if re.match("what is an? ", whole):
            return []
        # "What does it do?" asks for a rule, and "who is going to?" for a forecast.
        if re.search(r"^what do(?:es)? .* do$|\b(?:going to|gonna)\b", whole):
            return []
        facts = self.phrases.facts(said, of_whom="who" in outline.split())
        if not facts and not {"have", "did"}.isdisjoint(map(word_class, (*outline.split(), *said))):
            facts = self._steps_done(said)
        if holds("^if (was|did)|what turn (was|did)", outline):
            return [fact for fact in facts if families[fact[0]].kind == "tracked"]
        if holds("lapse", outline) and not holds("lapse (up|at)", outline):
            return [fact for fact in facts if families[fact[0]].is_sum]
        # "Why did they?" asks for a motive.
        is_state = not is_why or holds("is|have", outline) or not {"is", "have"}.isdisjoint(map(word_class, said))
        is_dated = holds("^if|turn", outline)
        return [fact for fact in facts if not is_dated and (is_state or families[fact[0]].kind == "derived")]

    def _steps_done(self, said: Words) -> list[Atom]:
        """A fact about a step, asked with the name of the one player who can attempt it."""
        for start, end, _ in self.phrases.players_in(said):
            facts = self.phrases.facts(said[:start] + said[end:])
            steps = [fact for fact in facts if ANY not in fact and self.manifest.facts[fact[0]].kind == "tracked"]
            return [fact for fact in steps if self.sequences.attempting(said[start:end], self.phrases.spoken(fact[1:]))]
        return []

    def _listing(self, said: Words) -> Iterator[Reading]:
        kinds = self.manifest.sentences.kinds
        found = self.sequences.clauses.moves(said, partial=True)
        if patterns := tuple(each for each in found if ANY in kinds[each[0]].with_amount(each, 0)):
            yield Reading("moves", patterns, words=self._player(said))

    def _supposed(self, frame: Frame, parting: Parting, speaker: Words) -> list[tuple[Atom, ...]]:
        core, outline = parting.core, parting.outline
        if parting.focus and not self._is_focus(parting.focus):
            return []
        # A player named outside the clause may only be the one affected.
        acts = core[0] in PRONOUNS or holds("WHO to MOVE", outline)
        acts = acts or core[0].endswith("ing") and holds("(gain|get)~(for|from|by|of) MOVE", outline)
        found = self.sequences.read(core, parting.who if acts and parting.who else speaker)
        if not found and holds(frame.as_step, outline):
            return [(move,) for move in self.sequences.attempting(parting.who * ("for" in outline), core)]
        return found

    def _is_focus(self, said: Words) -> bool:
        """Whether the words name one figure or several."""
        parts = " ".join(said).split(" and ")
        return bool(self.phrases.facts(said)) or all(self.phrases.facts(tuple(part.split())) for part in parts)

    def _awaits_a_die(self, move: Atom) -> bool:
        awaited = self.referee.solver.reads((("awaits", ANY),), Occasion())
        return any(
            each.head[0] == "becomes" and as_atom(each.head[1])[0] in awaited and each.occasion == move[0]
            for each in self.referee.pack.statements
        )


def _rule_number(parting: Parting) -> Iterator[str]:
    """A number is a rule's if it has a point in it, or the question says so."""
    text = " ".join(parting.core)
    if re.fullmatch(r"\d+\.\d+ ?[a-z]?", text) or re.fullmatch(r"\d+[a-z]?", text) and "rule" in parting.outline:
        yield text.replace(" ", "").upper()
    elif re.fullmatch(r"note \d+", text):
        yield text


def _takes_date(reading: Reading, date: Date, parting: Parting, said: Words) -> bool:
    """Whether the date is the turn to look at, and not a deadline or the time of some effect."""
    if reading.command in ("plan", "rules") or date.is_end and (reading.moves or reading.command == "moves"):
        return False
    if reading.command != "what-if":
        return True
    before = said[: len(said) - len(date.after)]
    return len(reading.moves) == 1 and (date.is_first or before[-len(parting.core) :] == parting.core)
