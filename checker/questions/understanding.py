"""From a question in plain English to the commands that it could mean."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from checker.judging.referee import Referee
from checker.packs.terms import ANY, Atom, Term, as_atom, fits
from checker.packs.vocabulary import Numbers, Words, is_number, words
from checker.questions.clauses import SOMEONE, Clauses
from checker.questions.english import POSSESSIVE, spoken, stem, stems
from checker.questions.frames import framed, without_asides
from checker.questions.phrases import Phrases
from checker.solving.position import Position
from checker.solving.slicing import Occasion

_SPEAKER = r"(?:(?:i am|we are) playing(?: as)?|(?:i|we) play(?: as)?|i am|we are|playing(?: as)?|as) "
_SPANS = {"turn": "(?:in |on |for |during )?(?:this|current) turn", "year": "(?:in |for )?this year", "all": "so far"}
_PRONOUNS = ("it", "they", "he", "she")
_GAINING = stems("get gain earn receive collect score")
_MOST_MOVES = 8


class Reading(NamedTuple):
    command: str
    #: For "moves", the patterns of those that are wanted.
    moves: tuple[Atom, ...] = ()
    fact: Atom | None = None
    #: A player, for "moves"; words or a number, for "rules".
    words: str = ""
    turn: int | None = None


class _Date(NamedTuple):
    turn: int
    #: The question up to the date, and after it.
    before: str
    after: str
    #: Whether it names the turn's end, at which there are figures but no moves.
    is_end: bool


class Reader:
    def __init__(self, referee: Referee, turn_in_play: int) -> None:
        self.referee, self.manifest, self.turn_in_play = referee, referee.manifest, turn_in_play
        self.phrases = Phrases(self.manifest)
        self.clauses = Clauses(self.phrases)

    def read(self, said: Words) -> list[Reading]:
        """The readings given by the first frame that accounts for the whole question."""
        text, speaker = self._in_third_person(without_asides(self.phrases.abbreviated(" ".join(said))))
        date = self._date(text)
        if date:
            text = f"{date.before} {date.after}".strip()
        spans = [span for span, pattern in _SPANS.items() if re.search(rf"\b{pattern}\b", text)]
        for span in spans:
            text = " ".join(re.sub(rf"\b{_SPANS[span]}\b", " ", text).split())
        text = without_asides(text)
        if text.startswith("in "):
            text = re.sub(r"^(in (?!which|what).+?) ((?:can|may|could|what|who|how|why|is|does) .+)", r"\2 \1", text)
        for command, groups in framed(text):
            if readings := list(dict.fromkeys(self._readings(command, groups, speaker))):
                return [
                    reading._replace(turn=date and date.turn)
                    for reading in readings
                    if (not date or _takes_date(reading, date, groups))
                    and all(self._covers(reading, span, said) for span in spans)
                ]
        return []

    def _in_third_person(self, text: str) -> tuple[str, Words]:
        """The question with the asker's name in place of "I", if it says who is asking, and that name."""
        for found in re.finditer(rf"\b{_SPEAKER}", text):
            said = tuple(text[found.end() :].split())
            for _, rest in self.phrases.name_at(self.manifest.senders, said):
                name = said[: len(said) - len(rest)]
                rest = rest[rest[:1] == ("player",) :]
                if found.start() and rest:
                    continue
                text = without_asides(f"{text[: found.start()]} {' '.join(rest)}".strip())
                text = re.sub(r"\b(?:my|our)\b", " ".join((*name, POSSESSIVE)), text)
                return re.sub(r"\b(?:i|we|(?<!show )(?<!give )(?<!tell )me)\b", " ".join(name), text), name
        return text, ()

    def _date(self, text: str) -> _Date | None:
        calendar = self.manifest.calendar
        lead = r"\b(?:(?P<end>at end of|after|as of)|in|on|for|during|at)"
        for found in re.finditer(
            rf"(?:{lead} )?\b(?P<turn>next turn|(?:last|previous) turn|[a-z]+ (?:of )?\d+)\b", text
        ):
            said = tuple(word for word in found["turn"].split() if word != "of")
            has_lead = found.start() != found.start("turn")
            # "On the last turn" may be the game's last.
            turn = {"next": self.turn_in_play + 1, "previous": self.turn_in_play - 1}.get(said[0]) or (
                self.turn_in_play - 1 if said[0] == "last" and not has_lead else calendar.find(said)
            )
            if turn is not None and calendar.holds(turn):
                before, after = text[: found.start()].strip(), text[found.end() :].strip()
                return _Date(turn, before, after, bool(found["end"]) or said[0] in ("last", "previous"))
        return None

    def _covers(self, reading: Reading, span: str, said: Words) -> bool:
        """Whether the answer is about the span of time that was asked about, going by the pack's word on each fact."""
        facts = self.manifest.facts
        if reading.fact:
            family = facts[reading.fact[0]]
            is_for_turn = family.lasts == "turn" or "this turn" in family.about
            is_gain = not _GAINING.isdisjoint(stem(word) for word in said if word not in words(family.name))
            return {"turn": is_for_turn or not is_gain, "year": "year" in family.about, "all": not is_for_turn}[span]
        if span == "year":
            read = {name for move in reading.moves for name in self.referee.rules_read(move) if name in facts}
            return reading.command != "plan" and any("this year" in facts[name].about for name in read)
        return reading.command != "plan"

    def _readings(self, command: str, groups: Mapping[str, Words], speaker: Words) -> Iterator[Reading]:
        who = groups.get("who", ())
        if not self._is_beside_the_point(groups):
            return
        if "number" in groups:
            yield Reading(command, words=groups["number"][-1].upper())
        elif topic := groups.get("topic") or groups.get("term"):
            yield from self._topics(topic, "term" in groups)
        elif "player" in groups:
            if (player := self.phrases.name(self.manifest.senders, groups["player"])) is not None:
                yield Reading(command, words=self.manifest.senders.show(player))
        elif "some" in groups:
            yield from self._listings(who + groups["some"])
        elif "move" in groups or "step" in groups:
            said = _led(who, groups.get("move") or groups["step"])
            moves = self._moves(said) or self._moves(speaker + said)
            if not moves and "step" in groups:
                moves = self._attempting(who or speaker, groups["step"])
            yield from (Reading(command, (move,)) for move in moves)
        elif "moves" in groups:
            yield from (Reading(command, moves) for moves in self._sequences(groups["moves"], who or speaker, ()))
        elif "odds" in groups:
            said = _led(who, groups["odds"])
            named = (said[:at] + ("odds",) + said[at:] for at, word in enumerate(said) if word == "against")
            moves = self._moves(said) or [move for each in named for move in self._moves(each)]
            yield from (Reading(command, (move,)) for move in moves if self._awaits_a_die(move))
        elif command == "why":
            yield from (Reading(command, fact=fact) for fact in self._facts(groups))
        else:
            yield Reading(command)

    def _is_beside_the_point(self, groups: Mapping[str, Words]) -> bool:
        """Whether the words that a frame passes over ask for nothing that its answer leaves out."""
        if "focus" in groups and not self.phrases.facts(groups["focus"]):
            return self.phrases.name(self.manifest.senders, groups["focus"]) is not None
        if "steps" in groups:
            known = {stem(word) for said in self.phrases.every_name.spellings for word in said} | stems("move step all")
            is_named = self.phrases.name(self.phrases.every_name, groups["steps"]) is not None
            return not is_named and all(
                stem(word) in known or self.phrases.is_sort((word,)) for word in groups["steps"]
            )
        return self.phrases.is_sort(groups.get("sort", ()))

    def _topics(self, said: Words, is_term: bool) -> Iterator[Reading]:
        from checker.questions.rules import rulebook

        topic = " ".join(word for word in said if word not in ("a", "an", POSSESSIVE))
        book = rulebook(self.referee.pack, topic)
        # A frame as loose as "... rules" would take in any question that ends so.
        is_question = said[0] in ("what", "which", "who", "how", "why", "when", "can", "is", "are", "do", "does")
        if topic and not is_question and (book.rules or not is_term and (book.rulings or book.not_checked)):
            yield Reading("rules", words=topic)

    def _facts(self, groups: Mapping[str, Words]) -> list[Atom]:
        families = self.manifest.facts
        if "whose" in groups:
            return self.phrases.facts(groups["whose"], of_whom=True)
        if "dated" in groups:
            return [fact for fact in self.phrases.facts(groups["dated"]) if families[fact[0]].kind == "tracked"]
        if "fact" in groups:
            return self.phrases.facts(groups["fact"])
        # "Why is it only 3?" asks for the parts, whatever they come to. "Why did they?" asks for a motive.
        said = groups["figure"]
        bare = (word for word in said if word not in ("only", "that", "this", "so", "many", "much", "few", "not", "no"))
        facts = self.phrases.facts(tuple(word for word in bare if not is_number(word)))
        is_state = said[0] in ("is", "are") or "have" in said or "has" in said[1:]
        return [fact for fact in facts if is_state or families[fact[0]].kind == "derived"]

    def _listings(self, said: Words) -> Iterator[Reading]:
        kinds = self.manifest.sentences.kinds
        patterns = tuple(
            pattern
            for pattern in self.clauses.moves(said, partial=True)
            if ANY in kinds[pattern[0]].with_amount(pattern, 0)
        )
        player = next((name for name, _ in self.phrases.name_at(self.manifest.senders, said)), None)
        if patterns:
            yield Reading("moves", patterns, words="" if player is None else self.manifest.senders.show(player))

    def _moves(self, said: Words, least: bool = True) -> list[Atom]:
        """Whole moves. With `least`, an amount left out is the lowest, unless a die decides it."""
        moves = []
        for move in self.clauses.moves(said):
            kind = self.manifest.sentences.kinds[move[0]]
            amounts = [each for each in kind.domains if isinstance(each, Numbers)]
            if kind.amount and move[kind.amount] is ANY:
                if not least or amounts[0].die:
                    continue
                move = kind.with_amount(move, amounts[0].low)
            # With no subject, it is the move of whoever the rules say can attempt it.
            moves += [move] if ANY not in move else [each for _, each in self._attempts if fits(each, move)]
        return list(dict.fromkeys(moves))

    def _sequences(self, said: Words, subject: Words, place: Words, depth: int = 1) -> list[tuple[Atom, ...]]:
        """One move, or several in a row. A later one may lean on the subject and the last name of the one before."""

        def first(part: Words) -> list[Atom]:
            if place and part[-1:] in (("it",), ("there",)):
                ways = [part[:-1] + place] if part[-1] == "it" else [(*part[:-1], "in", *place)]
            else:
                ways = [part]
            led = [_led(subject, way) for way in ways if subject]
            return next((moves for way in led + ways if (moves := self._moves(way, least=False))), [])

        if whole := first(said):
            return [(move,) for move in whole]
        # A comma leaves no word behind, so a move may end anywhere.
        for cut in range(len(said) - 1, 0, -1) if depth < _MOST_MOVES else ():
            rest = said[cut:]
            while rest[:1] in (("and",), ("then",)):
                rest = rest[1:]
            moves = first(said[:cut]) if rest else []
            if len(moves) == 1:
                maker = self.manifest.sentences.kinds[moves[0][0]].makers(moves[0])[:1]
                names = [part for part in moves[0][1:] if part not in maker and part in self.manifest.names]
                later = self._sequences(rest, self._spoken(maker), self._spoken(names[-1:]) or place, depth + 1)
                return [(moves[0], *others) for others in later]
        return []

    def _spoken(self, names: tuple[Term, ...] | list[Term]) -> Words:
        return tuple(word for name in names for word in spoken(self.phrases.every_name.show(name)))

    @cached_property
    def _attempts(self) -> list[tuple[Term, Atom]]:
        found = self.referee.ask(Position(self.manifest.calendar.opening, {}), (("attempt", ANY, ANY),))
        return sorted(((step, as_atom(move)) for _, step, move in found), key=str)

    def _attempting(self, who: Words, step: Words) -> list[Atom]:
        """The moves that attempt a step of the prerequisite graph: the player's, if one is named."""
        player = self.phrases.name(self.manifest.senders, who)
        name = self.phrases.name(self.phrases.every_name, step)
        if name is None or who and player is None:
            return []
        kinds = self.manifest.sentences.kinds
        moves = [move for each, move in self._attempts if each == name]
        return [move for move in moves if not who or player in kinds[move[0]].makers(move)]

    def _awaits_a_die(self, move: Atom) -> bool:
        awaited = self.referee.families_read((("awaits", ANY),), Occasion())
        return any(
            each.head[0] == "becomes" and as_atom(each.head[1])[0] in awaited and each.occasion == move[0]
            for each in self.referee.pack.statements
        )


def _led(who: Words, said: Words) -> Words:
    """A clause with its subject before it, in place of any pronoun or repeat."""
    if who and said[:1] and said[0] in (*_PRONOUNS, SOMEONE):
        return who + said[1:]
    return said if said[: len(who)] == who else who + said


def _takes_date(reading: Reading, date: _Date, groups: Mapping[str, Words]) -> bool:
    """Whether the date is the turn to look at, and not a deadline or the time of some effect."""
    if reading.command in ("plan", "rules") or date.is_end and (reading.moves or reading.command == "moves"):
        return False
    if reading.command != "what-if":
        return True
    clause = groups.get("moves") or groups["odds"]
    return len(reading.moves) == 1 and (not date.before or date.before.endswith(" ".join(clause)))
