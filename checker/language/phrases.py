"""The ways in which a run of words can be one order or one fact, with every word accounted for.

Each way has a cost, which grows as the wording strays from the pack's own sentence. Read `loosely`, a word, name or
number may also go unused, and such a phrase is only ever offered.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from checker.base.caching import cached_property
from checker.base.terms import Term
from checker.language.frames import Frame, best_cue, cue_of, prepositions_in
from checker.language.lexicon import JOINERS, PREPOSITIONS, STEMS, Token, Tokens, has_role, has_word, is_past, keys_in
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind, Piece
from checker.packs.vocabulary import Calendar, Domain, Numbers

#: Three sizes of cost: for a slight stretch of the wording, for an odd one, and for a name left unused.
SLIGHT, ODD, UNUSED = 0.3, 1.0, 2.0
#: What it costs for a phrase to run on across a joiner that does not separate the names of a list.
_ACROSS = {"colon": 0.1, "aside": SLIGHT, "comma": 0.8}
_IN_ANY_PHRASE = {"name", "number", "date", "light", "self", "filler", "pointer", "each", "ditto", "rest"}
_IN_ANY_PHRASE |= {*PREPOSITIONS, *JOINERS}
#: The amount that stands for all that is left.
REST = "'rest"
#: By slot, the value said, or a list of them.
Values: TypeAlias = Mapping[int, tuple[Term, ...]]


class Phrase(NamedTuple):
    frame: Frame
    values: Values
    times: int
    is_cued: bool
    tokens: Tokens
    cost: float

    def has(self, *roles: str) -> bool:
        return has_role(self.tokens, *roles)

    @property
    def actors(self) -> tuple[Term, ...]:
        return () if self.frame.actor is None else self.values.get(self.frame.actor, ())


def may_stand_in(frame: Frame, token: Token) -> bool:
    """Whether the word can be part of a phrase of this frame."""
    return token.role in _IN_ANY_PHRASE or frame.knows(token) or _is_nil(frame, token)


def _is_nil(frame: Frame, token: Token) -> bool:
    return frame.fact is not None and frame.amount_at is not None and token.word in ("no", "none")


class Fitting:
    """Fits the words to one frame: each name to a slot, and each number to the amount or to the times it is made."""

    def __init__(self, manifest: Manifest, frame: Frame, tokens: Tokens, loosely: bool = False) -> None:
        self.manifest, self.frame, self.tokens, self.loosely = manifest, frame, tokens, loosely
        self.names = [at for at, token in enumerate(tokens) if token.role == "name"]
        self.numbers = [at for at, token in enumerate(tokens) if token.role == "number" or _is_nil(frame, token)]
        #: Where the subject ends.
        self.verb = next((at for at, each in enumerate(tokens) if each.role == "number" or self._is_verb(each)), None)
        kind = frame.source if isinstance(frame.source, MoveKind) else None
        #: The slots of players who make the move together.
        self.joint = {at for at, name in enumerate(kind.slots) if name in kind.by} if kind else set()

    def _is_verb(self, token: Token) -> bool:
        return token.role == "light" or token.role != "name" and bool(self.frame.cue_words & token.keys)

    def phrases(self) -> Iterator[Phrase]:
        frame, tokens, joiners = self.frame, self.tokens, self._joiners_cost()
        if joiners is None or not self.loosely and self._tells_something_else():
            return
        foreign, keys = [token for token in tokens if not frame.knows(token)], keys_in(tokens)
        strays = [token for token in foreign if not may_stand_in(frame, token)]
        cost = ODD * len(strays) + (SLIGHT if has_role(foreign, "light") else 0)
        cue = best_cue(frame.cues, keys)
        if cue is None and self.loosely and (cue := best_cue(frame.hints, keys)) is not None:
            cost += ODD - sum(ODD for token in strays if any(token.keys & each for each in cue))
        if cue is None:
            cost += sum(ODD for token in foreign if token.role == "pack")
        cost -= SLIGHT * len(cue or ()) / 3
        for values, placing in self.names_placed():
            for amounts, times, counting in self._numbers_placed(values):
                total = cost + (placing + joiners) + counting
                yield Phrase(frame, {**values, **amounts}, times, cue is not None, tokens, total)

    def _tells_something_else(self) -> bool:
        """Words such as "my counter is in" order nothing, and "gets 2 more" or "over 10" give no figure's value."""
        frame, tokens = self.frame, self.tokens
        if not frame.fact:
            return any("be" in one.keys and other.word in ("in", "at", "on") for one, other in pairwise(tokens))
        foreign = [token for token in tokens if not frame.knows(token)]
        is_a_change = has_word(foreign, "more", "another", "further", "extra", "additional", "new", "by")
        is_a_change |= any(token.role == "light" and not token.keys & STEMS["equating"] for token in foreign)
        is_a_change |= frame.fact.kind != "reported" and any(token.word.startswith("+") for token in tokens)
        is_bounded = any(token.is_bound for token in tokens)
        return is_bounded or is_a_change and frame.amount_at is not None and not has_word(tokens, "no")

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

    def _between(self, one: int, other: int) -> set[str]:
        return {token.role for token in self.tokens[one + 1 : other]} - {"filler", "each", *PREPOSITIONS}

    def names_placed(self) -> Iterator[tuple[Values, float]]:
        """The values by slot, and their cost, for the few cheapest."""
        partial: list[tuple[float, list[tuple[int | None, Term]]]] = [(0.0, [])]
        for at in self.names:
            options = list(self._options(at))
            grown = [
                (cost + own + listing + self._order_cost(chosen, slot), [*chosen, (slot, value)])
                for cost, chosen in partial
                for slot, value, own in options
                if (listing := self._list_cost(chosen, at, slot, value) if chosen else 0) is not None
            ]
            partial = sorted(grown, key=lambda each: each[0])[:6]
        # Among slots that are alike the words alone decide. The rules must not pick whichever order is legal.
        if self.frame.alike and not self.loosely:
            partial = [] if partial[1:] and partial[0][0] == partial[1][0] else partial[:1]
        for cost, chosen in partial:
            values: dict[int, tuple[Term, ...]] = {}
            for slot, value in dict.fromkeys(chosen):
                if slot is not None:
                    values[slot] = (*values.get(slot, ()), value)
            yield values, cost

    def _options(self, at: int) -> Iterator[tuple[int | None, Term, float]]:
        """Each slot and value that a name may take, with its cost. With no slot, it is only one of the words."""
        token, frame, before = self.tokens[at], self.frame, self._preposition(at)
        is_subject = before is None and self._is_subject(at)
        for slot, domain in enumerate(frame.slots):
            for value in token.names:
                if slot == frame.actor and (domain.holds(value) if frame.fact else kin(self.manifest, domain, value)):
                    if (cost := self._actor_cost(at, before)) is not None:
                        yield slot, value, cost
                elif domain.holds(value) and slot in frame.alike:
                    is_meant = slot in self._slots_meant(at, before) and not (is_subject and token.is_sender)
                    if is_meant or self.loosely:
                        yield slot, value, 0 if is_meant else ODD * 1.5
                elif domain.holds(value) and (not is_subject or frame.fact or slot == frame.forms[0][0].slot):
                    yield slot, value, self._object_cost(before, frame.prepositions.get(slot))
        if frame.knows(token) and not (is_subject and token.is_sender):
            yield None, "", SLIGHT / 2
        elif self.loosely:
            yield None, "", ODD if token.describes or token.is_sender else UNUSED

    @cached_property
    def _form(self) -> Sequence[Piece]:
        """The pack's sentence whose words these are nearest to."""
        keys = keys_in(self.tokens)
        return max(self.frame.forms, key=lambda form: sum(1 if keys & each else -1 for each in cue_of(form)))

    def _slots_meant(self, at: int, before: Token | None) -> list[int]:
        """Of the slots that are alike, those that a name's preposition gives it, or else its place beside the verb."""
        led = {slot: prepositions_in(self._form).get(slot) for slot in self.frame.alike}
        bare = [slot for slot, word in led.items() if word is None]
        if before is None:
            return self._beside_the_verb(bare, at)
        if own := [slot for slot, word in led.items() if word == before.word]:
            return own
        if before.word == "by":
            return [slot for slot in bare if slot == self._form[0].slot and self._is_passive]
        if before.keys & STEMS["towards"]:
            return [slot for slot, word in led.items() if word in STEMS["towards"] | STEMS["within"]]
        # "The army in Paris" and "the escort of Paris" say no more than "Paris".
        follows_a_noun = before.word == "of" or has_role(self.tokens[: self.tokens.index(before)][-1:], "filler")
        return self._beside_the_verb(bare, at) if before.role == "in" and follows_a_noun else []

    def _beside_the_verb(self, slots: list[int], at: int) -> list[int]:
        """The slots that stand on the same side of each of the sentence's words as the name does, if any do."""
        places = {piece.slot: place for place, piece in enumerate(self._form)}
        said = {
            place: max((at for at, token in enumerate(self.tokens) if token.keys & keys), default=None)
            for place, piece in enumerate(self._form)
            for keys in cue_of([piece], *PREPOSITIONS, "and")
        }
        if said and said[min(said)] is None and self.verb not in said.values():
            said[min(said)] = self.verb  # Another verb stands for the sentence's own.
        for place, word in said.items():
            # In "Paris's escort" and "Paris gets an escort", Paris may have either part.
            if word is not None and not self.tokens[at].describes and not has_role(self.tokens[at:word], "light"):
                is_before = at < word and not self._is_passive
                slots = [slot for slot in slots if (places[slot] < place) == is_before] or slots
        return slots

    @cached_property
    def _is_passive(self) -> bool:
        """Whether a verb in its past form comes after "be", or has no object."""
        verb = next((at for at, each in enumerate(self.tokens) if self._is_verb(each) and is_past(each.word)), None)
        if verb is None:
            return False
        has_an_object = any(at > verb and not self._preposition(at) for at in self.names)
        return "be" in keys_in(self.tokens[:verb]) or not has_an_object

    def _order_cost(self, chosen: Sequence[tuple[int | None, Term]], slot: int | None) -> float:
        """Where nothing else tells them apart, names come in the order of the pack's sentence."""
        if slot not in self.frame.alike:
            return 0
        order = [piece.slot for piece in self._form if piece.slot in self.frame.alike]
        return SLIGHT if any(each in order[order.index(slot) + 1 :] for each, _ in chosen) else 0

    def _actor_cost(self, at: int, before: Token | None) -> float | None:
        token = self.tokens[at]
        if before is not None:
            return 0 if before.role == "by" else ODD if before.word == "for" or token.describes else None
        if self.verb is None or at < self.verb:
            return 0
        is_label = self.tokens[at - 1].role == "colon" and has_role(self.tokens[at + 1 :][:1], "colon", *PREPOSITIONS)
        return SLIGHT if token.describes or is_label else ODD * 1.5

    def _object_cost(self, before: Token | None, wanted: str | None) -> float:
        if before is None:
            return SLIGHT / 2 if wanted else 0
        if before.word == wanted or before.role == "in" and wanted in ("in", "on", "to", "for", "over"):
            return 0
        is_anothers = before.role == "in" and "in" in self.frame.prepositions.values()
        if is_anothers and before.word != "on" or wanted == "in" and before.role == "against":
            return ODD * 1.5
        return ODD if before.role == "by" else SLIGHT / 2

    def _preposition(self, at: int) -> Token | None:
        """The preposition before a name, or before the list that it is in."""
        passed = ("filler", "and", "name")
        before = next((token for token in reversed(self.tokens[:at]) if token.role not in passed), None)
        return before if before and before.role in PREPOSITIONS and self.tokens[at - 1].role != "name" else None

    def _is_subject(self, at: int) -> bool:
        """Whether a verb in the active voice follows, so that the name can only be who acts."""
        if has_role(self.tokens[at + 1 : at + 2], "against"):
            return self.tokens[at].is_sender
        following = self.tokens[at + 1 : (self.verb or 0) + 1]
        if not following or has_role(following, "colon", "aside", "self") or "be" in keys_in(following):
            return False
        verb = following[-1]
        is_active = verb.word.endswith("s") or is_past(verb.word) and self.tokens[at].is_sender
        return is_active and self._is_verb(verb) and not verb.keys & STEMS["receiving"]

    def _list_cost(
        self, chosen: Sequence[tuple[int | None, Term]], at: int, slot: int | None, value: Term
    ) -> float | None:
        """Names share a slot if they are a list, and only then."""
        between = self._between(self.names[len(chosen) - 1], at)
        is_listed, last = bool(between) and between <= {"and", "comma"}, chosen[-1][0]
        if slot is not None and any(each == slot for each, _ in chosen):
            is_a_list = is_listed and last == slot and not (len(self.joint) > 1 and slot in self.joint)
            return 0 if is_a_list else SLIGHT if (slot, value) in chosen else None
        if not is_listed:
            return 0
        if "and" in between and {last, slot} - self.joint:
            return ODD if self.loosely else None
        if "and" in between and (last or 0) > (slot or 0):
            return SLIGHT
        return _ACROSS["comma"] if "comma" in between else 0

    def _numbers_placed(self, values: Values) -> Iterator[tuple[Values, int, float]]:
        """The amount or the date that is said, how many times the move is made, and what that reading costs."""
        frame, tokens, said = self.frame, self.tokens, [self.tokens[at].number for at in self.numbers]
        listed = max((len(each) for at, each in values.items() if at != frame.actor), default=1)
        is_for_each = listed == 1 or has_role(tokens, "each")
        if dated := [at for at, domain in enumerate(frame.slots) if isinstance(domain, Calendar)]:
            dates = tuple(token.number for token in tokens if token.role == "date")
            if len(dates) == 1 and not said:
                yield {dated[0]: dates}, 1, 0
        elif not said:
            yield self._implied_amount(), 1, 0
        elif frame.amount_at is None:
            is_a_count = len(said) == 1 and 0 < said[0] < 10 and self._counts(self.numbers[0])
            if is_a_count and (is_for_each or said[0] in (1, listed)):
                yield {}, said[0] if is_for_each else 1, 0
            if self.loosely:
                yield {}, 1, ODD * len(said)
        elif len(said) == 2 and [each.word for each in tokens[self.numbers[0] + 1 : self.numbers[1]]] == ["x"]:
            if listed in (1, said[0]):
                yield {frame.amount_at: (said[0] * said[1] // listed,)}, 1, 0
        elif len(said) == 1 and is_for_each or self.loosely:
            unused = ODD * (len(said) - 1) + (0 if is_for_each else ODD)
            yield from (({frame.amount_at: (number,)}, 1, unused) for number in said[:4])

    def _implied_amount(self) -> Values:
        slot = self.frame.amount_at
        if slot is None:
            return {}
        if has_role(self.tokens, "rest"):
            return {slot: (REST,)}
        domain = self.frame.slots[slot]
        for at, token in enumerate(self.tokens):
            if token.word in ("a", "another", "both") and self._counts(at):
                return {} if isinstance(domain, Numbers) and domain.die else {slot: (2 if token.word == "both" else 1,)}
        return {}

    def _counts(self, at: int) -> bool:
        """Whether a number says how many there are of what the move places or makes."""
        if self.tokens[at].number == 1 or has_word(self.tokens[max(at - 1, 0) : at + 2], "x"):
            return True
        for token in self.tokens[at + 1 :]:
            if self.frame.cue_words & token.keys:
                return True
            if token.role not in ("filler", "self") and not token.describes:
                break
        return False


def like_names(manifest: Manifest, frame: Frame, tokens: Tokens) -> dict[int, list[Term]]:
    """The likeliest names for each of the slots that are alike, whatever the other words are."""
    known = [token for token in tokens if token.role != "unknown"]
    values, _ = next(Fitting(manifest, frame, known, loosely=True).names_placed()) if frame.alike else ({}, 0)
    return {at: list(values.get(at, ())) for at in frame.alike}


def kin(manifest: Manifest, domain: Domain, who: Term) -> list[Term]:
    """The values of a slot that a name stands for. A player may be named for its side, and a side for its players."""
    if domain.holds(who) or not manifest.senders.holds(who):
        return [who] if domain.holds(who) else []
    return [each for each in domain.values if {*manifest.members(each)} & {*manifest.members(who)}]
