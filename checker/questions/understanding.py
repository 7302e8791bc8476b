"""From a question in plain English to one command, or to a refusal."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from checker.errors import BadInput, bad, nearest, quote
from checker.judging.referee import Referee
from checker.packs.terms import ANY, Atom, as_atom
from checker.packs.vocabulary import Names, Words, plain
from checker.questions.english import POSSESSIVE, spoken, stem
from checker.questions.phrases import Phrases
from checker.questions.rules import rulebook
from checker.solving.position import Position

_LONGEST = 300
_ASIDES = re.compile(
    r"^(?:(?:please|so|ok|okay|and|hi|hello|hey|quick question|(?:can|could|would) you(?: please)?|tell me|remind me|i wonder|"
    r"i (?:want|would like|d like) to know) )+|\b(?:right now|at (?:this )?(?:moment|point)|at present|this turn|this year|now|currently|"
    r"yet|still|already|please|so far|legally|actually|exactly|ever)\b"
)
_CAN = "(?:can|may|could)"
_ALLOWED = "(?:allowed|permitted|able|free|entitled)"
_LEGAL = "(?:legal|illegal|allowed|permitted|possible|ok|okay|forbidden|valid|a legal move|an illegal move|refused)"
_IF = "(?:if|when|after|once)"
_SHOW = "(?:show me|show|list|give me|display|print|draw|what (?:is|are))"
_POSITION = "(?:current )?(?:game )?(?:position|state(?: of (?:game|play))?|board|situation|status|record sheets?|sheets|tension records?)"
_RULE = r"(?:rule |section )?(?P<number>\d+(?:\.\d+)?[a-z]?)"

#: Each frame's named groups hold what must then be read: a `move` (with `who` before it), a `fact`, and so on.
_FRAMES = {
    "rules": [
        rf"what (?:does|is|is in|about|do you have on) {_RULE}(?: (?:say|mean|cover|about|require|state|do))?",
        rf"(?:{_SHOW}|explain|quote|look up|read me|cite|about) {_RULE}",
        r"(?:rule )?(?P<number>\d+\.\d+[a-z]?)",
        r"(?:what|which) (?:(?:do|does|is|are) )?(?:there )?rules? (?:are there |is there |do you have |say |says )?(?:about|on|for|covers?|governs?|mentions?|appl(?:y|ies) to|deals? with) (?P<topic>.+)",
        rf"(?:{_SHOW}|search|find|look up|explain|is there an?|are there(?: any)?) (?:all )?rules? (?:about|on|for|covering|that mention) (?P<topic>.+)",
        rf"(?:{_SHOW}|explain) (?P<topic>.+) rules?",
        r"rules? (?:about|on|for) (?P<topic>.+)",
        rf"{_SHOW} (?:all )?(?:rules|rulings)|what (?:is not checked|do you not check)",
    ],
    "state": [
        rf"(?:{_SHOW} )?{_POSITION}",
        rf"what does {_POSITION} look like",
        r"(?:where|how) (?:do things|does game|do we) stand",
    ],
    "graph": [
        rf"(?:{_SHOW} )?(?:all )?(?:prerequisites?|dependency|(?:prerequisite|dependency) (?:graph|chains?|tree)|graph(?: of prerequisites)?)",
        "what unlocks what",
    ],
    "moves": [
        rf"(?:what|which)(?: legal)?(?: moves)? {_CAN} (?P<player>.+?) (?:do|make|play)",
        r"(?:what|which)(?: legal)? (?:moves|options) (?:does|do) (?P<player>.+?) have",
        rf"what (?:is|are) (?P<player>.+?) {_ALLOWED} to do",
        rf"(?:{_SHOW} )?(?:all )?(?:(?P<player>.+?) {POSSESSIVE} )?(?:(?:legal|possible|open|available) )?(?:moves|options)",
        rf"(?:{_SHOW} )?(?:all )?(?:(?:legal|possible|open|available) )?(?:moves|options) (?:for|of|open to|available to) (?P<player>.+)",
        r"(?:what|which) (?:moves are|is) (?:legal|open|available|possible)(?: (?:to|for) (?P<player>.+))?",
        rf"(?:where|who|whom|what|(?:in )?(?:which|what) (?:countries|country|areas?|targets?|places|cities|powers?|minors)) (?:{_CAN} (?P<some>.+)|(?:is|are) (?P<who>.+?) {_ALLOWED} to (?P<some_rest>.+))",
    ],
    "plan": [
        r"what (?:does|do|would|will|must) (?P<who>.+?) (?:need|have|do|need to do|have to do)(?: first)? (?:to|in order to|before|before (?:it|they) (?:can|may)) (?P<move>.+)",
        r"what (?:does|do|would|will|must) (?P<who>.+?) (?:need|need to do|have to do|do)(?: first)? (?:before|for) (?P<step>.+)",
        r"what (?:would|does|will) it take for (?P<who>.+?) to (?P<move>.+)",
        rf"what (?:has to|must|needs to) happen (?:first )?(?:before|for) (?P<who>.+?) (?:{_CAN} |to )(?P<move>.+)",
        r"what is (?:needed|required) (?:before|for) (?P<who>.+?) (?:can|may|to) (?P<move>.+)",
        rf"(?:when|how soon|how early|how quickly|how fast|how|by when) {_CAN} (?P<who>.+?) (?:first |get to )(?P<move>.+)",
        rf"(?:when|how soon|how early|how quickly|how fast|how|by when) {_CAN} (?P<move>.+?)(?: at earliest)?",
        r"how (?:does|do) (?P<who>.+?) get to (?P<move>.+)",
        rf"when will (?P<who>.+?) be {_ALLOWED} to (?P<move>.+)",
        rf"(?:(?:what|when|which) is )?(?:earliest|soonest|first)(?: turn)?(?: that| in which)? (?P<who>.+?) {_CAN} (?P<move>.+)",
        r"(?:what is )?(?:quickest|fastest|earliest|shortest) (?:way|route|path) for (?P<who>.+?) to (?P<move>.+)",
        rf"how (?:long|many turns) (?:until|before) (?P<who>.+?) {_CAN} (?P<move>.+)",
    ],
    "what-if": [
        rf"(?:what|how) (?:happens|would happen|will happen|changes|would change|would things change|is effect|are effects) {_IF} (?P<moves>.+)",
        r"(?:what if|suppose|supposing) (?P<moves>.+?)(?: what (?:happens|changes|then|would happen)(?: then| next)?| then what)?",
        rf"{_IF} (?P<moves>.+?) (?:what (?:happens|changes|then|would happen|would change)(?: then| next)?|then what)",
        r"what (?:is|are|would be) (?:effects?|consequences?|results?) of (?P<moves>.+)",
        rf"what (?:is|are) (?P<odds>.+ {POSSESSIVE} (?:odds|chances?) .+)",
        r"what (?:is|are|would be) (?:odds|chances) (?:if|when|of|for) (?P<rolled>.+)",
        r"what (?:odds|chances) (?:does|do|would) (?P<odds_who>.+?) (?:have|get) (?P<odds_rest>.+)",
    ],
    "why": [
        rf"(?:why |how come )?{_CAN} (?:not )?(?P<move>.+)",
        rf"(?:why |how come )?(?P<who>.+?) {_CAN} (?:not )?(?P<move>.+)",
        rf"(?:why )?(?:is|are|would) (?:not )?(?P<who>.+?) (?:be )?(?:not )?(?:{_ALLOWED}|unable|forbidden) to (?P<move>.+)",
        rf"(?:why )?(?:is|would) (?:not )?it (?:be )?(?:not )?{_LEGAL} for (?P<who>.+?) to (?P<move>.+)",
        rf"(?:why )?(?:is|would) (?:not )?(?P<move>.+?) (?:be )?(?:not )?{_LEGAL}",
        r"what (?:stops|prevents|keeps|is stopping|is preventing|blocks) (?P<who>.+?) from (?P<move>.+)",
        r"what (?:stops|prevents|is stopping) (?P<move>.+)",
        rf"(?:{_SHOW}|explain|break down|how (?:much|many|high|big|large)|what makes up|what|who|which) (?P<fact>.+?)(?: and why| why| made up of| come from| calculated| worked out)?",
        r"(?:where|how) (?:does|do|is|are) (?P<fact>.+?) (?:come from|calculated|worked out|made up|computed|stand|break down|add up)",
        r"why (?:is|are|does|do) (?P<fact>.+?)(?: (?:what|where) it is| (?:so|that|this) (?:high|low)| (?:at |only )?[-+]?\d+)?",
        r"(?:is|are|has|have|does|do) (?P<fact>.+)",
    ],
}


class Reading(NamedTuple):
    command: str
    moves: tuple[Atom, ...] = ()
    fact: Atom | None = None
    #: A player, for "moves"; words or a number, for "rules".
    words: str = ""
    turn: int | None = None


def understand(referee: Referee, question: str, turn_in_play: int) -> Reading:
    reader = _Reader(referee)
    said = spoken(question[:_LONGEST])
    found = reader.read(said, turn_in_play) if len(question) <= _LONGEST else []
    if len(found) == 1:
        return found[0]
    if found:
        choices = "  ".join(quote(reader.example(reading)) for reading in found[:3])
        raise bad(f"{quote(question)} could mean more than one thing", f"Ask one of: {choices}")
    raise reader.refusal(plain(question), said, turn_in_play)


class _Reader:
    def __init__(self, referee: Referee) -> None:
        self.referee, self.manifest = referee, referee.manifest
        self.phrases = Phrases(self.manifest)

    def read(self, said: Words, turn_in_play: int) -> list[Reading]:
        """The readings that the first frame to fit the whole question gives."""
        said, turn = self._dated(said, turn_in_play)
        text = " ".join(_ASIDES.sub(" ", " ".join(said)).split())
        for command, frames in _FRAMES.items():
            for frame in frames:
                match = re.fullmatch(frame, text) if _may_fit(frame, text) else None
                groups = (
                    {name: tuple(part.split()) for name, part in match.groupdict().items() if part} if match else {}
                )
                if match and (readings := list(dict.fromkeys(self._readings(command, groups)))):
                    return [reading._replace(turn=turn) for reading in readings]
        return []

    def _dated(self, said: Words, turn_in_play: int) -> tuple[Words, int | None]:
        calendar = self.manifest.calendar
        for at in range(len(said) - 1):
            if said[at : at + 2] == ("next", "turn") and calendar.holds(turn_in_play + 1):
                return said[:at] + said[at + 2 :], turn_in_play + 1
            turn = (
                calendar.find(said[at + 1 : at + 3]) if said[at] in ("in", "on", "for") and len(said) > at + 2 else None
            )
            if turn is not None and calendar.holds(turn):
                return said[:at] + said[at + 3 :], turn
        return said, None

    def _readings(self, command: str, groups: dict[str, Words]) -> Iterator[Reading]:
        who = groups.get("who", ())
        if "number" in groups:
            yield Reading(command, words=groups["number"][0].upper())
        elif "topic" in groups:
            topic = " ".join(word for word in groups["topic"] if word not in ("a", "an", POSSESSIVE))
            book = rulebook(self.referee.pack, topic)
            if book.rules or book.not_checked:
                yield Reading(command, words=topic)
        elif "player" in groups:
            names = self.phrases.name_at(self.manifest.senders, groups["player"])
            yield from (Reading(command, words=self.manifest.senders.show(name)) for name, rest in names if not rest)
        elif "some" in groups or "some_rest" in groups:
            patterns = self.phrases.moves(groups.get("some") or who + groups["some_rest"], partial=True)
            if open_ended := tuple(pattern for pattern in patterns if ANY in pattern):
                yield Reading(command, open_ended)
        elif "move" in groups:
            yield from (Reading(command, (move,)) for move in self._moves(who + groups["move"]))
        elif "step" in groups:
            yield from (Reading(command, (move,)) for move in self._attempts(who, groups["step"]))
        elif "moves" in groups:
            yield from (Reading(command, moves) for moves in self._sequences(groups["moves"], ()))
        elif "fact" in groups:
            yield from (Reading(command, fact=fact) for fact in self.phrases.facts(groups["fact"]))
        elif groups:
            said = groups.get("odds") or groups.get("rolled") or (*groups["odds_who"], "odds", *groups["odds_rest"])
            moves = self._moves(tuple(word for word in said if word != POSSESSIVE))
            awaited = any(statement.head[0] == "awaits" for statement in self.referee.pack.statements)
            yield from (Reading(command, (move,)) for move in moves if awaited)
        else:
            yield Reading(command)

    def _moves(self, said: Words) -> list[Atom]:
        """Whole moves. An amount left out is the least, but no die is rolled on the asker's behalf."""
        moves = []
        for move in self.phrases.moves(said):
            kind = self.manifest.sentences.kinds[move[0]]
            if ANY not in move or not any(getattr(domain, "die", False) for domain in kind.domains):
                moves.append(next(kind.lowest(move)))
        return moves

    def _sequences(self, said: Words, subject: Words) -> list[tuple[Atom, ...]]:
        """One move, or several joined by "and" or "then". A later one may share the subject of the one before."""

        def first(part: Words) -> list[Atom]:
            return self._moves(part) or (self._moves(subject + part) if subject else [])

        if whole := first(said):
            return [(move,) for move in whole]
        for cut in (at for at, word in enumerate(said) if word in ("and", "then")):
            rest = said[cut + 1 + (said[cut : cut + 2] == ("and", "then")) :]
            for move in first(said[:cut]):
                maker = self.manifest.sentences.kinds[move[0]].makers(move)[:1]
                name = spoken(self.manifest.names[maker[0]]) if maker else ()
                if later := self._sequences(rest, name):
                    return [(move, *others) for others in later]
        return []

    def _attempts(self, who: Words, step: Words) -> list[Atom]:
        """The moves by which a player attempts a step of the prerequisite graph."""
        players = [name for name, rest in self.phrases.name_at(self.manifest.senders, who) if not rest]
        steps = {
            name
            for names in self.manifest.types.values()
            for name, rest in self.phrases.name_at(names, step)
            if not rest
        }
        attempts = self.referee.ask(Position(self.manifest.calendar.opening, {}), (("attempt", ANY, ANY),))
        moves = sorted(as_atom(move) for _, each, move in attempts if each in steps)
        return [move for move in moves if players and players[0] in self.manifest.sentences.kinds[move[0]].makers(move)]

    def example(self, reading: Reading) -> str:
        """A question that can only be read this way."""
        sentences = [self.manifest.sentences.write(move) for move in reading.moves if ANY not in move]
        if reading.fact:
            family = self.manifest.facts[reading.fact[0]]
            keys = [names.show(key) for names, key in zip(family.keys, reading.fact[1:], strict=True) if key is not ANY]
            return f"What is {' for '.join([family.name.replace('_', ' '), *keys])}?"
        if reading.command == "what-if":
            return f"What if {' and then '.join(sentences)}?"
        if sentences:
            return (
                f"When can {_plain_verb(sentences[0])}?"
                if reading.command == "plan"
                else f"Can {_plain_verb(sentences[0])}?"
            )
        return (
            f"What can {reading.words} do?" if reading.command == "moves" and reading.words else "What is the position?"
        )

    def refusal(self, question: str, said: Words, turn_in_play: int) -> BadInput:
        known = {word for names in self.manifest.types.values() for spelling in names.spellings for word in spelling}
        respelt = tuple(word if len(word) < 4 else nearest(word, known, 0.8) or word for word in said[:40])
        near = self.read(respelt, turn_in_play) if respelt != said else []
        near = [reading for reading in near if reading.fact or reading.moves and ANY not in reading.moves[0]]
        questions = list(dict.fromkeys(map(self.example, [*near, *self._related(respelt)])))[:3]
        return bad(
            f"I cannot read the question {quote(question)}",
            f"The nearest that I can: {'  '.join(map(quote, questions))}",
        )

    def _related(self, said: Words) -> list[Reading]:
        """Moves and facts that share the most words with the question, with the names that it mentions."""
        stems = set(map(stem, said))

        def named(names: Names, used: set[object]) -> tuple[object, int]:
            found = (value for at in range(len(said)) for value, _ in self.phrases.name_at(names, said[at:]))
            value = next((value for value in found if value not in used), None)
            used.add(value)
            return (names.values[0], 0) if value is None else (value, 1)

        def scored(text: str, domains: tuple[object, ...], make: Callable[[Atom], Reading]) -> tuple[float, Reading]:
            used: set[object] = set()
            slots = [
                named(each, used) if isinstance(each, Names) else (getattr(each, "low", 0), 0.5) for each in domains
            ]
            shared = len(stems & {stem(word) for word in spoken(text) if len(word) > 2})
            return 2 * shared + sum(1.5 * hit - 0.5 for _, hit in slots), make(tuple(value for value, _ in slots))

        options = [
            scored(
                re.sub(r"\{\w+\}|[|\[\]]", " ", " ".join((*kind.sentences, *kind.asked))),
                kind.domains,
                partial_reading(kind.id, None),
            )
            for kind in self.manifest.sentences.kinds.values()
        ]
        options += [
            scored(" ".join((family.name, *family.words)), family.keys, partial_reading(None, family.name))
            for family in self.manifest.facts.values()
            if family.kind == "derived"
        ]
        return [reading for _, reading in sorted(options, key=lambda option: -option[0])[:3]] + [Reading("state")]


def partial_reading(kind: str | None, fact: str | None) -> Callable[[Atom], Reading]:
    return lambda values: Reading("why", ((kind, *values),)) if kind else Reading("why", fact=(fact, *values))


def _plain_verb(sentence: str) -> str:
    """A sentence as it follows "can": its verb, the first word in small letters, loses its ending."""
    return (
        re.sub(
            r"\b([a-z]+?)(?:(?<=ss|ch)es|(?<!s)s)\b",
            r"\1",
            sentence.replace(" has ", " have ").replace("ies ", "y "),
            count=1,
        )
        if re.search(r"^(?:[A-Z]\S* )+[a-z]+s\b", sentence)
        else sentence
    )


def _may_fit(frame: str, text: str) -> bool:
    """Compiling every frame would cost more than answering, so one that begins with another word is passed over."""
    first = frame.partition(" ")[0]
    return not first.isalpha() or text.startswith(first)
