"""The ways in which a run of words can be one order or one fact, with every word accounted for.

Each way has a cost, which grows as the wording strays from the pack's own sentence. Read `loosely`, a word, name or
number may also go unused, and such a phrase is only ever offered.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from checker.base.terms import Term
from checker.language.frames import PREPOSITIONS, Frame, best_cue
from checker.language.lexicon import Token, has_role, has_word, is_past, stem
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Calendar, Fact, Numbers

#: Three sizes of cost: for a slight stretch of the wording, for an odd one, and for a name left unused.
SLIGHT, ODD, UNUSED = 0.3, 1.0, 2.0
JOINERS = ("and", "then", "comma", "colon", "aside")
#: What it costs for a phrase to run on across a joiner that does not separate the names of a list.
_ACROSS = {"colon": 0.1, "aside": SLIGHT, "comma": 0.8}
_IDLE = ("self", "filler", "pointer", "each", "ditto", "rest", "date", *PREPOSITIONS, *JOINERS)
#: Before these verbs a name is what receives, and not who acts.
_RECEIVING = frozenset(map(stem, ("get", "receive", "go", "fall")))
#: After these verbs a number is what a figure is: "I make it 5", "it goes to 5".
_EQUATING = frozenset(map(stem, ("make", "go")))
_BOUND_BEFORE = re.compile(
    r"(?:\b(?:over|under|above|below|past|beyond|than|least|most|about|around|nearly|almost|within|toward|towards"
    r"|exceeds?|exceeded|passed|short of|close to)|[<≤≥~])(?: =)?$"
)
_BOUND_AFTER = re.compile(
    r"(?:\+|plus)(?: \W|$)|(?:or|and) (?:more|less|so|over|under|above|below|up|higher|lower)\b|at (?:least|most)"
)
#: The amount that stands for all that is left.
REST = "'rest"


class Phrase(NamedTuple):
    frame: Frame
    #: By slot, the value said, or a list of them.
    values: Mapping[int, tuple[Term, ...]]
    times: int
    is_cued: bool
    tokens: Sequence[Token]
    cost: float

    def has(self, role: str) -> bool:
        return has_role(self.tokens, role)

    @property
    def points(self) -> bool:
        """Whether it says "there" or "each" in place of a name."""
        return has_role(self.tokens, "pointer", "each")

    @property
    def actors(self) -> tuple[Term, ...]:
        return () if self.frame.actor is None else self.values.get(self.frame.actor, ())


def may_stand_in(frame: Frame, token: Token) -> bool:
    """Whether the word can be part of a phrase of this frame."""
    return token.role in (*_IDLE, "light", "name", "number") or frame.knows(token) or _is_nil(frame, token)


def _is_nil(frame: Frame, token: Token) -> bool:
    return isinstance(frame.source, Fact) and frame.amount_at is not None and token.word in ("no", "none")


def phrases(manifest: Manifest, frame: Frame, tokens: Sequence[Token], loosely: bool) -> Iterator[Phrase]:
    keys = {key for token in tokens for key in token.keys}
    cue = best_cue(frame.cues, keys)
    cost = _wording_cost(frame, tokens)
    if cue is None and loosely and (cue := best_cue(frame.hints, keys)) is not None:
        cost -= sum(
            ODD for token in tokens if any(token.keys & each for each in cue) and not may_stand_in(frame, token)
        )
        cost += ODD
    if not loosely and (cost >= UNUSED or _tells_a_state(frame, tokens) or _tells_a_change(frame, tokens)):
        return
    if cue is None:
        cost += sum(ODD for token in tokens if token.role == "pack" and not frame.knows(token))
    cost -= SLIGHT * len(cue or ()) / 3
    for values, placing in _SlotFiller(manifest, frame, tokens, loosely).ways():
        for amounts, times, counting in _numbers(frame, tokens, values, loosely):
            yield Phrase(frame, {**values, **amounts}, times, cue is not None, tokens, cost + placing + counting)


def _wording_cost(frame: Frame, tokens: Sequence[Token]) -> float:
    foreign = sum(not may_stand_in(frame, token) for token in tokens)
    light = any(token.role == "light" and not frame.knows(token) for token in tokens)
    return ODD * foreign + (SLIGHT if light else 0)


def _tells_a_state(frame: Frame, tokens: Sequence[Token]) -> bool:
    """Words such as "my counter is in ..." tell how things stand, and order nothing."""
    if isinstance(frame.source, Fact):
        return False
    return any("be" in one.keys and other.word in ("in", "at", "on") for one, other in pairwise(tokens))


def _tells_a_change(frame: Frame, tokens: Sequence[Token]) -> bool:
    """Words such as "gets 2 more" tell by how much a figure changes, and not what it is."""
    if not isinstance(frame.source, Fact) or frame.amount_at is None or has_word(tokens, "no"):
        return False
    foreign = [token for token in tokens if not frame.knows(token)]
    has_verb = any(token.role == "light" and token.keys.isdisjoint(_EQUATING) for token in foreign)
    is_signed = frame.source.kind != "reported" and any(token.word.startswith("+") for token in tokens)
    return has_verb or is_signed or has_word(foreign, "more", "another", "further", "extra", "additional", "new", "by")


def is_a_bound(tokens: Sequence[Token], at: int) -> bool:
    """Whether the number is only compared with, as in "over 10", "at least 10" and "10 or more"."""
    before = " ".join(token.word for token in tokens[max(at - 3, 0) : at])
    after = " ".join(token.word for token in tokens[at + 1 : at + 4])
    return bool(_BOUND_BEFORE.search(before) or _BOUND_AFTER.match(after))


class _SlotFiller:
    """Finds the ways to give each name in a phrase a slot of the frame."""

    def __init__(self, manifest: Manifest, frame: Frame, tokens: Sequence[Token], loosely: bool) -> None:
        self.manifest, self.frame, self.tokens, self.loosely = manifest, frame, tokens, loosely
        self.names = [at for at, token in enumerate(tokens) if token.role == "name"]
        telling = (at for at, token in enumerate(tokens) if token.role in ("light", "number") or self._is_cue(token))
        #: Where the subject ends.
        self.verb = next(telling, len(tokens))
        kind = None if isinstance(frame.source, Fact) else frame.source
        #: The slots of players who make the move together.
        self.joint = {at for at, name in enumerate(kind.slots) if name in kind.by} if kind else set()

    def _is_cue(self, token: Token) -> bool:
        return token.role != "name" and not self.frame.cue_words.isdisjoint(token.keys)

    def ways(self) -> Iterator[tuple[dict[int, tuple[Term, ...]], float]]:
        """The values by slot, and their cost, for the few cheapest."""
        joiners = self._joiners_cost()
        if joiners is None:
            return
        partial: list[tuple[float, list[tuple[int | None, Term]]]] = [(0.0, [])]
        for at in self.names:
            grown = [
                (cost + own + listing, [*chosen, (slot, value)])
                for cost, chosen in partial
                for slot, value, own in self._options(at)
                if (listing := self._list_cost(chosen, at, slot, value)) is not None
            ]
            partial = sorted(grown, key=lambda each: each[0])[:6]
        for cost, chosen in partial:
            values: dict[int, tuple[Term, ...]] = {}
            for slot, value in dict.fromkeys(chosen):
                if slot is not None:
                    values[slot] = (*values.get(slot, ()), value)
            yield values, cost + joiners

    def _options(self, at: int) -> Iterator[tuple[int | None, Term, float]]:
        """Each slot and value that a name may take, with its cost. With no slot, it is only one of the words."""
        token, frame = self.tokens[at], self.frame
        before = self._preposition(at)
        is_subject = before is None and self._is_subject(at)
        for number, slot in enumerate(frame.slots):
            for value in token.names:
                if number == frame.actor and self._may_act(value, number):
                    if (cost := self._actor_cost(at, before)) is not None:
                        yield number, value, cost
                elif slot.domain.holds(value) and (not is_subject or isinstance(frame.source, Fact)):
                    yield number, value, self._object_cost(at, before, number)
        if frame.knows(token) and not (is_subject and token.is_sender):
            yield None, "", SLIGHT / 2
        elif self.loosely:
            yield None, "", ODD if token.describes or token.is_sender else UNUSED

    def _may_act(self, who: Term, slot: int) -> bool:
        manifest, domain = self.manifest, self.frame.slots[slot].domain
        if domain.holds(who) or isinstance(self.frame.source, Fact):
            return domain.holds(who)
        own = set(manifest.members(who))
        return manifest.senders.holds(who) and any(own.intersection(manifest.members(each)) for each in domain.values)

    def _actor_cost(self, at: int, before: Token | None) -> float | None:
        token = self.tokens[at]
        if before is not None:
            if before.role == "by":
                return 0
            return ODD if before.word == "for" or token.describes else None
        if at < self.verb:
            return 0
        is_label = at + 1 < len(self.tokens) and self.tokens[at + 1].role in ("colon", *PREPOSITIONS)
        return SLIGHT if token.describes or is_label and self.tokens[at - 1].role == "colon" else ODD * 1.5

    def _object_cost(self, at: int, before: Token | None, number: int) -> float:
        wanted = self.frame.slots[number].preposition
        if before is None:
            return SLIGHT / 2 if wanted else 0
        if before.word == wanted or before.role == "in" and wanted in ("in", "on", "to", "for", "over"):
            return 0
        is_anothers = any(slot.preposition == "in" for slot in self.frame.slots) and before.role == "in"
        if is_anothers and before.word != "on" or wanted == "in" and before.role == "against":
            return ODD * 1.5
        return ODD if before.role == "by" else SLIGHT / 2

    def _preposition(self, at: int) -> Token | None:
        """The preposition before a name, or before the list that it is in."""
        for token in reversed(self.tokens[:at]):
            if token.role in PREPOSITIONS:
                return token
            if token.role not in ("filler", "and", "name") or token.role == "name" and token is self.tokens[at - 1]:
                return None
        return None

    def _is_subject(self, at: int) -> bool:
        """Whether a verb in the active voice follows, so that the name can only be who acts."""
        if [token.role for token in self.tokens[at + 1 : at + 2]] == ["against"]:
            return self.tokens[at].is_sender
        following = self.tokens[at + 1 : self.verb + 1]
        if not following or following[-1] is not self.tokens[min(self.verb, len(self.tokens) - 1)]:
            return False
        verb = following[-1]
        if any(token.role in ("colon", "aside", "self") or "be" in token.keys for token in following):
            return False
        is_active = verb.word.endswith("s") or is_past(verb.word) and self.tokens[at].is_sender
        return is_active and (verb.role == "light" or self._is_cue(verb)) and _RECEIVING.isdisjoint(verb.keys)

    def _between(self, one: int, other: int) -> set[str]:
        return {token.role for token in self.tokens[one + 1 : other]} - {"filler", "each", *PREPOSITIONS}

    def _list_cost(
        self, chosen: Sequence[tuple[int | None, Term]], at: int, slot: int | None, value: Term
    ) -> float | None:
        """Names share a slot if they are a list, and only then."""
        if not chosen:
            return 0
        between = self._between(self.names[len(chosen) - 1], at)
        is_listed, last = bool(between) and between <= {"and", "comma"}, chosen[-1][0]
        if slot is not None and any(each == slot for each, _ in chosen):
            is_a_list = is_listed and last == slot and not (len(self.joint) > 1 and slot in self.joint)
            if is_a_list:
                return 0
            return SLIGHT if (slot, value) in chosen else None
        if not is_listed:
            return 0
        if "and" in between and {last, slot} - self.joint:
            return ODD if self.loosely else None
        if "and" in between and (last or 0) > (slot or 0):
            return SLIGHT
        return _ACROSS["comma"] if "comma" in between else 0

    def _joiners_cost(self) -> float | None:
        lists = (pair for pair in pairwise(self.names) if self._between(*pair) <= {"and", "comma"})
        listed = {at for one, other in lists for at in range(one, other)}
        cost = 0.0
        for at, token in enumerate(self.tokens):
            if token.role in JOINERS and at not in listed and token.word != ")":
                is_with_self = has_role(self.tokens[max(at - 1, 0) : at + 2], "self")
                if token.role not in _ACROSS and not self.loosely and not (is_with_self and len(self.joint) > 1):
                    return None
                cost += _ACROSS.get(token.role, ODD)
        return cost


def _numbers(
    frame: Frame, tokens: Sequence[Token], values: Mapping[int, tuple[Term, ...]], loosely: bool
) -> Iterator[tuple[dict[int, tuple[Term, ...]], int, float]]:
    """The amount or the date that is said, how many times the move is made, and what that reading costs."""
    said = [at for at, token in enumerate(tokens) if token.role == "number" or _is_nil(frame, token)]
    if isinstance(frame.source, Fact) and any(is_a_bound(tokens, at) for at in said):
        return
    listed = max((len(each) for at, each in values.items() if at != frame.actor), default=1)
    if dated := [at for at, slot in enumerate(frame.slots) if isinstance(slot.domain, Calendar)]:
        dates = tuple(token.number for token in tokens if token.role == "date")
        if len(dates) == 1 and not said:
            yield {dated[0]: dates}, 1, 0
    elif frame.amount_at is None:
        yield from (({}, times, cost) for times, cost in _repeats(frame, tokens, said, listed, loosely))
    elif said:
        for amount, cost in _amounts(tokens, said, listed, loosely):
            yield {frame.amount_at: (amount,)}, 1, cost
    else:
        implied = _implied_amount(frame, tokens)
        yield {frame.amount_at: (implied,)} if implied else {}, 1, 0


def _repeats(
    frame: Frame, tokens: Sequence[Token], said: Sequence[int], listed: int, loosely: bool
) -> Iterator[tuple[int, float]]:
    """For a move with no amount, a number says how many times it is made."""
    if not said:
        yield 1, 0
        return
    number = tokens[said[0]].number
    if len(said) == 1 and 0 < number < 10 and _counts(frame, tokens, said[0]):
        if listed == 1 or has_role(tokens, "each"):
            yield number, 0
        elif number in (1, listed):
            yield 1, 0
    if loosely:
        yield 1, ODD * len(said)


def _amounts(tokens: Sequence[Token], said: Sequence[int], listed: int, loosely: bool) -> Iterator[tuple[Term, float]]:
    """`said` holds the places of the numbers, and `listed` is how many names there are to share them."""
    numbers, is_for_each = [tokens[at].number for at in said], listed == 1 or has_role(tokens, "each")
    if len(said) == 2 and [token.word for token in tokens[said[0] + 1 : said[1]]] == ["x"]:
        if listed in (1, numbers[0]):
            yield numbers[0] * numbers[1] // listed, 0
    elif len(said) == 1 and is_for_each or loosely:
        unused = ODD * (len(said) - 1) + (0 if is_for_each else ODD)
        yield from ((number, unused) for number in numbers[:4])


def _implied_amount(frame: Frame, tokens: Sequence[Token]) -> Term | None:
    if has_role(tokens, "rest"):
        return REST
    for at, token in enumerate(tokens):
        if token.word in ("a", "another", "both") and _counts(frame, tokens, at):
            domain = frame.slots[frame.amount_at or 0].domain
            if not (isinstance(domain, Numbers) and domain.die):
                return 2 if token.word == "both" else 1
    return None


def _counts(frame: Frame, tokens: Sequence[Token], at: int) -> bool:
    """Whether a number says how many there are of what the move places or makes."""
    if tokens[at].number == 1 or has_word(tokens[max(at - 1, 0) : at + 2], "x"):
        return True
    for token in tokens[at + 1 :]:
        if not frame.cue_words.isdisjoint(token.keys):
            return True
        if token.role not in ("filler", "self") and not token.describes:
            break
    return False
