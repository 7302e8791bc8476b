"""Cuts a sentence into labels and phrases. A phrase may leave out what the one before it has said."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from checker.base.terms import Term
from checker.language.frames import PREPOSITIONS, Frame, Frames, best_cue
from checker.language.lexicon import Token, has_role, senders_in
from checker.language.phrases import JOINERS, ODD, SLIGHT, UNUSED, Phrase, is_a_bound, may_stand_in, phrases
from checker.packs.vocabulary import Fact

#: What it costs to begin a new phrase after a joiner, and with none.
_CUTS = {"and": SLIGHT, "then": SLIGHT, "comma": SLIGHT, "aside": 0.5, "colon": ODD, "": 0.8}
LONGEST_SENTENCE, _LONGEST_PHRASE, _KEPT = 90, 24, 8


class Parse(NamedTuple):
    cost: float = 0
    phrases: tuple[Phrase, ...] = ()
    #: Who acts in the next phrase, unless it says.
    actors: tuple[Term, ...] = ()
    #: Whether a label has named a kind of move, so that the next phrase must name its own.
    is_labelled: bool = False


class Context(NamedTuple):
    """What stands before a sentence."""

    #: The player whom a heading names, and the words of any other headings, which order nothing by themselves.
    actors: tuple[Term, ...] = ()
    heading: Sequence[Token] = ()
    #: The phrases of the sentence before, which "ditto" repeats.
    before: Sequence[Phrase] = ()


class Parser:
    """Parses one sentence. Read `loosely`, words may go unused, a move may lack its cue, and no fact is read."""

    def __init__(self, frames: Frames, tokens: Sequence[Token], context: Context, loosely: bool = False) -> None:
        self.frames, self.context, self.before, self.loosely = frames, context, context.before, loosely
        self.tokens = [*context.heading, *tokens]

    def parses(self) -> list[Parse]:
        """Every way to cut the sentence, the cheapest first."""
        tokens = self.tokens
        if len(tokens) > LONGEST_SENTENCE:
            return []
        reached: dict[int, list[Parse]] = {0: [Parse(actors=self.context.actors)]}
        for start in range(len(tokens)):
            parses = sorted(reached.pop(start, ()), key=lambda parse: parse.cost)[:_KEPT]
            if tokens[start].role in JOINERS:
                reached.setdefault(start + 1, []).extend(parses)
                continue
            among = self.frames.all if parses else []
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1):
                among = among if self.loosely else [each for each in among if may_stand_in(each, tokens[end - 1])]
                if parses and self._may_end(end):
                    reached.setdefault(end, []).extend(self._continued(parses, start, end, among))
        whole = (parse for parse in reached.get(len(tokens), ()) if parse.phrases and not parse.is_labelled)
        return sorted(whole, key=lambda parse: parse.cost)

    def _may_end(self, end: int) -> bool:
        last, following = self.tokens[end - 1], self.tokens[end : end + 1]
        if not following or following[0].role in JOINERS:
            return last.role not in JOINERS or last.word == ")"
        if last.role in JOINERS or last.role in PREPOSITIONS or last.describes and following[0].role != "number":
            return False
        if last.role == "number" and self.frames.has_bare_move and following[0].keys & self.frames.cue_words:
            return True
        return following[0].role == "number" or not self.loosely and following[0].role in ("name", "pack", "with", "in")

    def _continued(self, parses: Sequence[Parse], start: int, end: int, among: Sequence[Frame]) -> Iterator[Parse]:
        span = self.tokens[start:end]
        joiner = self.tokens[start - 1].role if start and self.tokens[start - 1].role in JOINERS else ""
        ending = self.tokens[end] if end < len(self.tokens) else Token(";", "then")
        found = self._phrases(parses, span, among) if end > len(self.context.heading) else []
        if span[-1].role == "number" and is_a_bound(self.tokens, end - 1):
            found = [phrase for phrase in found if not isinstance(phrase.frame.source, Fact)]
        for parse in parses:
            if not joiner and start and not self._may_abut(parse, span):
                continue
            cut = _CUTS[joiner] if parse.phrases and not parse.is_labelled else 0
            for whole in filter(None, (self._joined(parse, phrase, joiner) for phrase in found)):
                actors = parse.actors if isinstance(whole.frame.source, Fact) else whole.actors
                yield Parse(parse.cost + cut + whole.cost, (*parse.phrases, whole), actors)
            if ending.role in JOINERS:
                yield from self._passed_over(parse, span, _may_label(parse, joiner, ending))

    def _phrases(self, parses: Sequence[Parse], span: Sequence[Token], among: Sequence[Frame]) -> list[Phrase]:
        keys = {key for token in span for key in token.keys}
        lasts = {parse.phrases[-1].frame for parse in parses if parse.phrases} | {each.frame for each in self.before}
        frames = (frame for frame in among if frame in lasts or self._is_worth_trying(frame, span, keys))
        # Where a name and a number are a move by themselves, no other move may count that number off.
        is_an_entry = any(one.role == "name" and other.role == "number" for one, other in pairwise(span))
        if self.frames.has_bare_move and is_an_entry:
            frames = (frame for frame in frames if frame.amount_at is not None)
        return [phrase for frame in frames for phrase in phrases(self.frames.manifest, frame, span, self.loosely)]

    def _may_abut(self, parse: Parse, span: Sequence[Token]) -> bool:
        """With no joiner, a phrase follows only a list's entry with its number, or has a word of its own kind."""
        has_own_word = has_role(span, "pack") or len(span) == 1 and bool(span[0].keys & self.frames.cue_words)
        return bool(parse.phrases) and (has_own_word or parse.phrases[-1].has("number") and has_role(span, "number"))

    def _is_worth_trying(self, frame: Frame, span: Sequence[Token], keys: set[str]) -> bool:
        if best_cue(frame.cues, keys) is not None:
            return not (self.loosely and isinstance(frame.source, Fact))
        if not self.loosely or frame not in self.frames.moves:
            return False
        others = [slot.domain for at, slot in enumerate(frame.slots) if at != frame.actor]
        fits = any(domain.holds(value) for token in span for value in token.names for domain in others)
        return fits or best_cue(frame.hints, keys) is not None or bool(frame.cue_words & keys and len(others) < 2)

    def _passed_over(self, parse: Parse, span: Sequence[Token], may_label: bool) -> Iterator[Parse]:
        """Words that order nothing themselves: a label, a courtesy or, read loosely, anything."""
        roles = {token.role for token in span}
        if may_label and is_label(self.frames, span):
            is_topic = "pack" in roles or "number" in roles
            cost = (ODD if is_topic else SLIGHT / 3) + (ODD if "number" in roles else 0)
            yield Parse(parse.cost + cost, parse.phrases, senders_in(span) or parse.actors, is_topic)
        elif roles <= {"filler", "courtesy", "date", "self", *PREPOSITIONS, *JOINERS}:
            yield parse._replace(cost=parse.cost + SLIGHT / 3)
        elif self.loosely:
            weights = {"name": UNUSED, "number": ODD * 1.5, "pack": ODD}
            unused = (ODD if token.is_sender else weights.get(token.role, 0) for token in span)
            yield parse._replace(cost=parse.cost + SLIGHT + sum(unused))

    def _joined(self, parse: Parse, phrase: Phrase, joiner: str) -> Phrase | None:
        """The phrase with what it takes over from those before it, if it may follow them."""
        frame, values, cost = phrase.frame, dict(phrase.values), phrase.cost
        if frame.actor is not None and parse.actors and not phrase.has("self"):
            values.setdefault(frame.actor, parse.actors)
        if last := self._echoed(parse, phrase):
            values, cost = {**last.values, **values}, cost + SLIGHT
        elif not phrase.is_cued:
            if not self._may_go_uncued(parse, phrase):
                return None
            cost += UNUSED + (ODD if parse.phrases else 0)
        missing = [at for at in range(len(frame.slots)) if at not in values and at != frame.actor]
        if not self._may_lack(parse, phrase, missing):
            return None
        if isinstance(frame.source, Fact) and frame.source.kind != "reported":
            cost += SLIGHT
        points = phrase.points or bool(parse.phrases) and joiner in ("", "aside")
        return phrase._replace(values=values, cost=cost + len(missing) * (SLIGHT if points else 1.2))

    def _echoed(self, parse: Parse, phrase: Phrase) -> Phrase | None:
        """The phrase before, if this one says it again with other names or another number."""
        earlier = [each for each in self.before if each.frame is phrase.frame and (self.loosely or phrase.has("ditto"))]
        last = next(reversed(parse.phrases or earlier), None)
        if last is None or last.frame is not phrase.frame or parse.is_labelled:
            return None
        return last if _leaves_out_its_verb(phrase) and (not phrase.is_cued or phrase.has("ditto")) else None

    def _may_go_uncued(self, parse: Parse, phrase: Phrase) -> bool:
        """A move with no cue is only ever offered. It must fit a name or a word, and a sentence has at most one."""
        has_footing = _has_own_word(phrase) or any(at != phrase.frame.actor for at in phrase.values)
        return self.loosely and has_footing and all(each.is_cued for each in parse.phrases)

    def _may_lack(self, parse: Parse, phrase: Phrase, missing: Sequence[int]) -> bool:
        """Whether these slots can be left for the turn so far to fill."""
        frame = phrase.frame
        if self.loosely and missing and self._leaves_a_name_unused(phrase):
            return False
        if isinstance(frame.source, Fact):
            return not missing or frame.amount_at not in missing and phrase.has("pointer")
        if () not in frame.cues or _has_own_word(phrase):
            return True
        # Such a move is known by its number and its names alone, so it must have them.
        return set(missing) <= {frame.amount_at} if self.loosely else not missing and not parse.is_labelled

    def _leaves_a_name_unused(self, phrase: Phrase) -> bool:
        used = {value for values in phrase.values.values() for value in values}
        names = (token for token in phrase.tokens if token.role == "name" and not phrase.frame.knows(token))
        return any(used.isdisjoint(token.names) and not token.is_sender for token in names)


def is_label(frames: Frames, tokens: Sequence[Token]) -> bool:
    """Whether the words can stand over orders without changing them."""
    names = (token for token in tokens if token.role == "name" and not token.is_sender)
    return all(token.keys & frames.lexicon.known for token in names) and not has_role(tokens, "unknown", "sign")


def _has_own_word(phrase: Phrase) -> bool:
    return any(phrase.frame.cue_words & token.keys for token in phrase.tokens)


def _may_label(parse: Parse, joiner: str, ending: Token) -> bool:
    if not parse.phrases:
        return ending.role == "colon" or ending.word == "-"
    return ending.role == "colon" and joiner != "aside"


def _leaves_out_its_verb(phrase: Phrase) -> bool:
    frame = phrase.frame
    if phrase.has("ditto"):
        return bool(phrase.values) and not phrase.has("comma")
    if frame.amount_at is not None:
        return frame.amount_at in phrase.values and len(phrase.values) > 1
    return not phrase.has("light") and not phrase.has("comma") and any(at != frame.actor for at in phrase.values)
