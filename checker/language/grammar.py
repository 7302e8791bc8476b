"""Cuts a sentence into labels and phrases. A phrase may leave out what the one before it has said."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.base.terms import Term
from checker.language.frames import PREPOSITIONS, Frame, Frames, best_cue
from checker.language.lexicon import Token
from checker.language.phrases import JOINERS, ODD, SLIGHT, UNUSED, Phrase, may_stand_in, phrases
from checker.packs.vocabulary import Fact

#: What it costs to begin a new phrase after a joiner, and with none.
_CUTS = {"and": SLIGHT, "then": SLIGHT, "comma": SLIGHT, "aside": 0.5, "colon": ODD, "": 0.8}
_LONGEST_SENTENCE, _LONGEST_PHRASE, _KEPT = 90, 24, 8


class Parse(NamedTuple):
    cost: float = 0
    phrases: tuple[Phrase, ...] = ()
    #: Who acts in the next phrase, unless it says.
    actors: tuple[Term, ...] = ()
    #: Whether a label has named a kind of move, so that the next phrase must name its own.
    is_labelled: bool = False


def is_label(frames: Frames, tokens: Sequence[Token]) -> bool:
    """Whether the words can stand over orders without changing them."""
    is_sender = frames.manifest.senders.holds
    return all(
        is_sender(token.names[0]) or token.keys & frames.lexicon.known
        if token.role == "name"
        else token.role not in ("unknown", "sign")
        for token in tokens
    )


class Context(NamedTuple):
    """What stands before a sentence."""

    #: The player whom a heading names, and the words of any other headings, which order nothing by themselves.
    actors: tuple[Term, ...] = ()
    heading: Sequence[Token] = ()
    #: The phrases of the sentence before, which "ditto" repeats.
    before: Sequence[Phrase] = ()


class Grammar:
    def __init__(self, frames: Frames, tokens: Sequence[Token], context: Context, loosely: bool = False) -> None:
        self.frames, self.context, self.before, self.loosely = frames, context, context.before, loosely
        self.tokens = [*context.heading, *tokens]

    def parses(self) -> list[Parse]:
        """The cheapest first."""
        tokens = self.tokens
        if len(tokens) > _LONGEST_SENTENCE:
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
        return sorted(
            (parse for parse in reached.get(len(tokens), ()) if parse.phrases and not parse.is_labelled),
            key=lambda parse: parse.cost,
        )

    def _may_end(self, end: int) -> bool:
        last, following = self.tokens[end - 1], self.tokens[end : end + 1]
        if not following or following[0].role in JOINERS:
            return last.role not in JOINERS or last.word == ")"
        if last.role in JOINERS or last.role in PREPOSITIONS or last.describes and following[0].role != "number":
            return False
        return following[0].role == "number" or not self.loosely and following[0].role in ("name", "pack", "with", "in")

    def _continued(self, parses: Sequence[Parse], start: int, end: int, among: Sequence[Frame]) -> Iterator[Parse]:
        span = self.tokens[start:end]
        joiner = self.tokens[start - 1].role if start and self.tokens[start - 1].role in JOINERS else ""
        ending = self.tokens[end] if end < len(self.tokens) else Token(";", "then")
        keys = {key for token in span for key in token.keys}
        lasts = {parse.phrases[-1].frame for parse in parses if parse.phrases} | {each.frame for each in self.before}
        found = [
            phrase
            for frame in among
            if end > len(self.context.heading) and (frame in lasts or self._is_worth_trying(frame, span, keys))
            for phrase in phrases(self.frames.manifest, frame, span, self.loosely)
        ]
        for parse in parses:
            cut = _CUTS[joiner] if parse.phrases and not parse.is_labelled else 0
            if not joiner and start and not self._may_abut(parse, span):
                continue
            for phrase in found:
                if whole := self._joined(parse, phrase, joiner):
                    actors = whole.values.get(whole.frame.actor, ()) if whole.frame.actor is not None else ()
                    is_fact = isinstance(whole.frame.source, Fact)
                    yield Parse(
                        parse.cost + cut + whole.cost, (*parse.phrases, whole), parse.actors if is_fact else actors
                    )
            if ending.role in JOINERS:
                may_label = ending.role == "colon" or ending.word == "-" and not parse.phrases
                yield from self._passed_over(
                    parse, span, may_label and joiner != "aside" or may_label and not parse.phrases
                )

    def _may_abut(self, parse: Parse, span: Sequence[Token]) -> bool:
        """With no joiner, a phrase follows only a list's entry with its number, or has a word of its own kind."""
        has_own_word = any(token.role == "pack" for token in span)
        return bool(parse.phrases) and (
            has_own_word or parse.phrases[-1].has("number") and any(token.role == "number" for token in span)
        )

    def _is_worth_trying(self, frame: Frame, span: Sequence[Token], keys: set[str]) -> bool:
        if best_cue(frame.cues, keys) is not None:
            return not (self.loosely and isinstance(frame.source, Fact) and frame.source.kind != "reported")
        if not self.loosely or frame not in self.frames.moves:
            return False
        others = [slot.domain for at, slot in enumerate(frame.slots) if at != frame.actor]
        fits = any(domain.holds(value) for token in span for value in token.names for domain in others)
        return fits or best_cue(frame.hints, keys) is not None or bool(frame.cue_words & keys and len(others) < 2)

    def _passed_over(self, parse: Parse, span: Sequence[Token], may_label: bool) -> Iterator[Parse]:
        """Words that order nothing themselves: a label, a courtesy or, read loosely, anything."""
        roles = {token.role for token in span}
        senders = tuple(
            token.names[0] for token in span if token.names and self.frames.manifest.senders.holds(token.names[0])
        )
        if may_label and is_label(self.frames, span):
            is_topic = "pack" in roles or "number" in roles
            cost = (ODD if is_topic else SLIGHT / 3) + (ODD if "number" in roles else 0)
            yield Parse(parse.cost + cost, parse.phrases, senders or parse.actors, is_topic)
        elif roles <= {"filler", "courtesy", "date", "self", *PREPOSITIONS, *JOINERS}:
            yield parse._replace(cost=parse.cost + SLIGHT / 3)
        elif self.loosely:
            weights = {"name": UNUSED, "number": ODD * 1.5, "pack": ODD}
            unused = (
                ODD if token.names and token.names[0] in senders else weights.get(token.role, 0) for token in span
            )
            yield parse._replace(cost=parse.cost + SLIGHT + sum(unused))

    def _joined(self, parse: Parse, phrase: Phrase, joiner: str) -> Phrase | None:
        """The phrase with what it takes over from those before it, if it may follow them."""
        frame, values = phrase.frame, dict(phrase.values)
        earlier = [each for each in self.before if each.frame is frame and (self.loosely or phrase.has("ditto"))]
        last = next(reversed(parse.phrases or earlier), None)
        is_echo = last is not None and last.frame is frame and not parse.is_labelled
        cost = phrase.cost
        if frame.actor is not None and not phrase.has("self") and parse.actors and frame.actor not in values:
            values[frame.actor] = parse.actors
        if last and is_echo and _is_elliptic(phrase, last) and (not phrase.is_cued or phrase.has("ditto")):
            values, cost = {**last.values, **values}, cost + SLIGHT
        elif not phrase.is_cued:
            # With no word of its own, a move is offered only for names that it fits, and only one to a sentence.
            has_footing = _has_own_word(phrase) or any(at != frame.actor for at in values)
            if not self.loosely or not has_footing or any(not each.is_cued for each in parse.phrases):
                return None
            cost += UNUSED + (ODD if parse.phrases else 0)
        missing = [at for at in range(len(frame.slots)) if at not in values and at != frame.actor]
        if self.loosely and missing and self._leaves_a_place(phrase):
            return None
        if isinstance(frame.source, Fact):
            cost += 0 if frame.source.kind == "reported" else SLIGHT
            if frame.amount in missing or missing and not phrase.has("pointer"):
                return None
        elif () in frame.cues and not _has_own_word(phrase):
            # Such a move is known by its number and its names alone, so it must have them.
            lacking = [at for at in missing if not self.loosely or at != frame.amount]
            if lacking or parse.is_labelled and not self.loosely:
                return None
        points = phrase.has("pointer") or phrase.has("each") or bool(parse.phrases) and joiner in ("", "aside")
        return phrase._replace(values=values, cost=cost + len(missing) * (SLIGHT if points else 1.2))

    def _leaves_a_place(self, phrase: Phrase) -> bool:
        used = {value for values in phrase.values.values() for value in values}
        names = (token for token in phrase.tokens if token.role == "name" and not phrase.frame.knows(token))
        return any(
            used.isdisjoint(token.names) and not self.frames.manifest.senders.holds(token.names[0]) for token in names
        )


def _has_own_word(phrase: Phrase) -> bool:
    return any(phrase.frame.cue_words & token.keys for token in phrase.tokens)


def _is_elliptic(phrase: Phrase, last: Phrase) -> bool:
    """Whether it can be the last phrase again, with other names or another number."""
    frame = phrase.frame
    if phrase.has("ditto"):
        return bool(phrase.values) and not phrase.has("comma")
    if frame.amount is not None:
        return frame.amount in phrase.values and len(phrase.values) > 1
    return not phrase.has("light") and not phrase.has("comma") and any(at != frame.actor for at in phrase.values)
