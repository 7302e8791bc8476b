"""Cuts a sentence into labels and phrases. A phrase may leave out what the one before it has said."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from checker.base.terms import Term
from checker.language.frames import Frame, Frames, best_cue
from checker.language.lexicon import JOINERS, PREPOSITIONS, Token, Tokens, has_role, keys_in, senders_in, with_role
from checker.language.phrases import ODD, SLIGHT, UNUSED, Fitting, Phrase, may_stand_in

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
    heading: Tokens = ()
    #: The phrases of the sentence before, which "ditto" repeats.
    before: Sequence[Phrase] = ()


class Parser:
    """Parses one sentence. Read `loosely`, words may go unused, a move may lack its cue, and no fact is read."""

    def __init__(self, frames: Frames, tokens: Tokens, context: Context, loosely: bool = False) -> None:
        self.frames, self.context, self.loosely = frames, context, loosely
        self.tokens = [*context.heading, *tokens]
        self._ended = [*self.tokens, Token(";", "then")]

    def parses(self) -> list[Parse]:
        """Every way to cut the sentence, the cheapest first."""
        tokens = self.tokens
        if len(tokens) > LONGEST_SENTENCE:
            return []
        reached = {0: [Parse(actors=self.context.actors)]}
        for start in range(len(tokens)):
            parses = sorted(reached.pop(start, ()), key=lambda parse: parse.cost)[:_KEPT]
            if tokens[start].role in JOINERS or not parses:
                reached.setdefault(start + 1, []).extend(parses)
                continue
            among = self.frames.all
            for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1):
                among = among if self.loosely else [each for each in among if may_stand_in(each, tokens[end - 1])]
                if self._may_end(end):
                    reached.setdefault(end, []).extend(self._continued(parses, start, end, among))
        whole = (parse for parse in reached.get(len(tokens), ()) if parse.phrases and not parse.is_labelled)
        return sorted(whole, key=lambda parse: parse.cost)

    def _may_end(self, end: int) -> bool:
        last, following = self.tokens[end - 1], self._ended[end]
        if following.role in JOINERS:
            return last.role not in JOINERS or last.word == ")"
        if last.role in JOINERS or last.role in PREPOSITIONS:
            return False
        may_begin = following.role in ("name", "pack", "with", "in") and not self.loosely and not last.describes
        is_marked = last.role == "number" and self.frames.has_bare_move and bool(following.keys & self.frames.cue_words)
        return may_begin or is_marked or following.role == "number"

    def _continued(self, parses: Sequence[Parse], start: int, end: int, among: Sequence[Frame]) -> Iterator[Parse]:
        span, ending = self.tokens[start:end], self._ended[end]
        joiner = self.tokens[start - 1].role if start and self.tokens[start - 1].role in JOINERS else ""
        found = self._phrases(parses, span, among) if end > len(self.context.heading) else []
        has_own_word = has_role(span, "pack") or len(span) == 1 and span[0].keys & self.frames.cue_words
        for parse in parses:
            # With no joiner, a phrase follows only a list's entry with its number, or has a word of its own kind.
            is_next_entry = parse.phrases and parse.phrases[-1].has("number") and has_role(span, "number")
            if start and not joiner and not (is_next_entry or parse.phrases and has_own_word):
                continue
            cut = _CUTS[joiner] if parse.phrases and not parse.is_labelled else 0
            for whole in filter(None, (self._joined(parse, phrase, joiner) for phrase in found)):
                actors = parse.actors if whole.frame.fact else whole.actors
                yield Parse(parse.cost + cut + whole.cost, (*parse.phrases, whole), actors)
            if ending.role in JOINERS:
                may_label = ending.role == "colon" and joiner != "aside"
                may_open = not parse.phrases and (ending.role == "colon" or ending.word == "-")
                yield from self._passed_over(parse, span, may_label or may_open)

    def _phrases(self, parses: Sequence[Parse], span: Tokens, among: Sequence[Frame]) -> list[Phrase]:
        keys, manifest = keys_in(span), self.frames.manifest
        lasts = {each.frame for parse in parses for each in (*parse.phrases[-1:], *self.context.before)}
        frames = (frame for frame in among if frame in lasts or self._is_worth_trying(frame, span, keys))
        # Where a name and a number are a move by themselves, no other move may count that number off.
        is_an_entry = any(one.role == "name" and other.role == "number" for one, other in pairwise(span))
        if self.frames.has_bare_move and is_an_entry:
            frames = (frame for frame in frames if frame.amount_at is not None)
        return [phrase for frame in frames for phrase in Fitting(manifest, frame, span, self.loosely).phrases()]

    def _is_worth_trying(self, frame: Frame, span: Tokens, keys: set[str]) -> bool:
        if best_cue(frame.cues, keys) is not None:
            return not (self.loosely and frame.fact)
        if not self.loosely or frame not in self.frames.moves:
            return False
        has_own_word = bool(frame.cue_words & keys) and len(frame.objects) < 2
        return has_own_word or frame.has_a_slot_for(span) or best_cue(frame.hints, keys) is not None

    def _passed_over(self, parse: Parse, span: Tokens, may_label: bool) -> Iterator[Parse]:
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
        has_own_word = bool(frame.cue_words & keys_in(phrase.tokens))
        if frame.actor is not None and parse.actors and not phrase.has("self"):
            values.setdefault(frame.actor, parse.actors)
        if last := self._echoed(parse, phrase):
            values, cost = {**last.values, **values}, cost + SLIGHT
        elif not phrase.is_cued:
            # A move with no cue is only ever offered. It must fit a name or a word, and a sentence has at most one.
            has_footing = has_own_word or frame.objects.keys() & phrase.values
            if not (self.loosely and has_footing and all(each.is_cued for each in parse.phrases)):
                return None
            cost += UNUSED + (ODD if parse.phrases else 0)
        # The turn so far may fill these slots, unless a name was said for one. A fact must point to what it lacks.
        missing = frame.objects.keys() - values
        is_vague = frame.fact and (frame.amount_at in missing or not phrase.has("pointer"))
        if missing and (is_vague or self.loosely and _leaves_a_name_unused(phrase)):
            return None
        # A move that is known by its number and its names alone must have them.
        is_lacking = missing - {frame.amount_at} if self.loosely else missing or parse.is_labelled
        if () in frame.cues and not has_own_word and is_lacking:
            return None
        if frame.fact and frame.fact.kind != "reported":
            cost += SLIGHT
        points = phrase.has("pointer", "each") or bool(parse.phrases) and joiner in ("", "aside")
        return phrase._replace(values=values, cost=cost + len(missing) * (SLIGHT if points else 1.2))

    def _echoed(self, parse: Parse, phrase: Phrase) -> Phrase | None:
        """The phrase before, if this one leaves out its verb and says it again with other names or another number."""
        frame, values, is_ditto = phrase.frame, phrase.values, phrase.has("ditto")
        earlier = [each for each in self.context.before if each.frame is frame and (self.loosely or is_ditto)]
        last = next(reversed(parse.phrases or earlier), None)
        if last is None or last.frame is not frame or parse.is_labelled or phrase.is_cued and not is_ditto:
            return None
        if is_ditto:
            return last if values and not phrase.has("comma") else None
        if frame.amount_at is not None:
            return last if frame.amount_at in values and len(values) > 1 else None
        return last if not phrase.has("light", "comma") and frame.objects.keys() & values else None


def _leaves_a_name_unused(phrase: Phrase) -> bool:
    used = {value for values in phrase.values.values() for value in values}
    names = (token for token in with_role(phrase.tokens, "name") if not phrase.frame.knows(token))
    return any(used.isdisjoint(token.names) and not token.is_sender for token in names)


def is_label(frames: Frames, tokens: Tokens) -> bool:
    """Whether the words can stand over orders without changing them."""
    names = (token for token in with_role(tokens, "name") if not token.is_sender)
    return all(token.keys & frames.lexicon.known for token in names) and not has_role(tokens, "unknown", "sign")
