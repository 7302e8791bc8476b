"""What a sentence means in the turn so far: its one sure reading, or else the few that are near enough to offer.

What a phrase leaves out is filled in from the phrases around it, from the sender, and from the position.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from checker.base.caching import cached_property
from checker.base.terms import ANY, Atom, Term
from checker.files.record import Stated
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.status import position_after
from checker.language.exact_lines import Exact
from checker.language.frames import frames_of
from checker.language.grammar import Context, Parser
from checker.language.lexicon import Token, has_role, has_word, is_past
from checker.language.phrases import JOINERS, ODD, REST, SLIGHT, UNUSED, Phrase
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Names
from checker.solving.position import Position

MOST_CANDIDATES = 3
_PARSES_TRIED, _LONGEST_GUESS = 12, 45
#: A phrase that could be more moves than this says too little to offer any.
_MOST_WAYS = 6


class Reading(NamedTuple):
    plays: tuple[Exact, ...] = ()
    cost: float = 0
    #: False once anything in it is a choice among several, or another player's move.
    is_sure: bool = True
    #: For a sure reading, the phrases that it was read from.
    phrases: tuple[Phrase, ...] = ()

    @property
    def moves(self) -> tuple[Atom, ...]:
        return tuple(play.move for play in self.plays if play.sort == "move")


class TurnSoFar:
    """The turn as far as it has been read. The record is played through only if a sentence needs it."""

    def __init__(self, manifest: Manifest, replay: Callable[[], Replay], senders: tuple[Term, ...]) -> None:
        self.manifest, self.frames, self._replay = manifest, frames_of(manifest), replay
        #: Both are empty if anyone may have written.
        self.senders, self.players = senders, manifest.players_of(senders)
        self.played: list[Atom] = []
        #: The phrases of the sentences just read, to which "there" and "both" point.
        self.recent: tuple[Phrase, ...] = ()
        #: Whether an open line may have played something that the position does not show.
        self.has_gap = False
        self._reached: tuple[int, Position] | None = None

    @cached_property
    def replay(self) -> Replay:
        return self._replay()

    def position(self, more: Sequence[Atom] = ()) -> Position:
        done, position = self._reached or (0, self.replay.position)
        self._reached = len(self.played), position_after(self.replay.referee, position, self.played[done:])
        return position_after(self.replay.referee, self._reached[1], more)

    def supposing(self, moves: Sequence[Atom], senders: tuple[Term, ...]) -> TurnSoFar:
        """The turn as it would be for these senders, after these further moves."""
        other = TurnSoFar(self.manifest, lambda: self.replay, senders)
        other.played = [*self.played, *moves]
        return other

    def assume_senders(self, senders: tuple[Term, ...]) -> None:
        """Takes these for the senders, if none were known."""
        self.senders = self.senders or senders
        self.players = self.manifest.players_of(self.senders)

    def allows(self, move: Atom, after: Sequence[Atom] = ()) -> bool:
        return self.replay.referee.judge(self.position(after), move).verdict != "illegal"

    def is_own(self, move: Atom) -> bool:
        return not self.players or self.manifest.is_made_by(move, self.players)

    def sure_reading(self, tokens: Sequence[Token], context: Context) -> Reading | None:
        """The reading of a sentence whose every word is known, if no other is nearly as good."""
        if has_role(tokens, "unknown"):
            return None
        found: list[Reading] = []
        cheapest = 0.0
        for parse in Parser(self.frames, tokens, context).parses()[:_PARSES_TRIED]:
            if not found:
                cheapest = parse.cost
            elif parse.cost >= cheapest + SLIGHT / 2:
                break
            found += [reading._replace(phrases=parse.phrases) for reading in self._readings(parse.phrases)]
        own = [reading for reading in found if not reading.cost]
        # "Both" is not accounted for by one move, unless that has an amount.
        if own and has_word(tokens, "both") and len(own[0].plays) == 1 and own[0].phrases[0].frame.amount_at is None:
            return None
        return own[0] if own and all(each.is_sure and each.plays == own[0].plays for each in own) else None

    def candidates(self, tokens: Sequence[Token], context: Context) -> list[tuple[Exact, ...]]:
        """What a sentence with no sure reading may play, the likeliest first."""
        parses = Parser(self.frames, self._known(tokens)[:_LONGEST_GUESS], context, loosely=True).parses()
        scored: dict[tuple[Exact, ...], float] = {}
        illegal: set[tuple[Exact, ...]] = set()
        # Of parses that say the same, the cheapest is kept.
        distinct = {
            tuple((each.frame, *each.values.items(), each.times) for each in parse.phrases): parse
            for parse in reversed(parses)
        }
        for parse in sorted(distinct.values(), key=lambda parse: parse.cost)[: _PARSES_TRIED * 2]:
            if parse.cost > min(scored.values(), default=parses[0].cost + UNUSED) + UNUSED:
                break
            for reading in self._readings(parse.phrases):
                if any(_names_one_twice(move) and not self.allows(move) for move in reading.moves):
                    continue
                refused = sum(not self.allows(move, reading.moves[:at]) for at, move in enumerate(reading.moves))
                if refused:
                    illegal.add(reading.plays)
                cost = parse.cost + reading.cost + ODD * refused
                scored[reading.plays] = min(cost, scored.get(reading.plays, cost))
        best = min(scored.values(), default=0)
        # An illegal reading is offered only where it is the likeliest.
        near = (plays for plays, cost in scored.items() if cost <= best + (SLIGHT if plays in illegal else UNUSED))
        return sorted(near, key=scored.__getitem__)[:MOST_CANDIDATES]

    def _known(self, tokens: Sequence[Token]) -> list[Token]:
        """The sentence without the words that mean nothing here, or the second of two marks that then meet."""
        hints = self.frames.hint_words
        known = [token for token in tokens if token.role not in ("unknown", "courtesy") or token.keys & hints]
        pairs = pairwise((Token(""), *known))
        return [token for before, token in pairs if before.role not in JOINERS or token.role not in JOINERS]

    def _readings(self, phrases: Sequence[Phrase]) -> list[Reading]:
        """The few likeliest readings of one parse, the best first. There is none if a phrase can mean nothing here."""
        readings = [Reading()]
        for at, phrase in _in_order_of_play(phrases):
            values, is_plain = self._pointed_to(phrase, phrases[:at], phrases[at + 1 :])
            for chosen in product(*values.values()):
                said = dict(zip(values, chosen, strict=True))
                grown = [each for reading in readings for each in self._extended(reading, phrase, said, is_plain)]
                readings = sorted(grown, key=lambda reading: reading.cost)[:3]
        return readings

    def _pointed_to(
        self, phrase: Phrase, before: Sequence[Phrase], after: Sequence[Phrase]
    ) -> tuple[dict[int, tuple[Term, ...]], bool]:
        """Its values, with a place that it leaves out taken from its neighbours; and whether that is beyond doubt."""
        frame, values = phrase.frame, dict(sorted(phrase.values.items()))
        names = [at for at, slot in enumerate(frame.slots) if isinstance(slot.domain, Names) and at != frame.actor]
        missing = [at for at in names if at not in values]
        if not missing:
            return values, True
        holds = frame.slots[missing[-1]].domain.holds
        recent = self.recent if phrase.points or len(self.recent) == 1 else ()
        for others in (before, after[:1], recent):
            if places := [found for other in others if (found := tuple(filter(holds, _places(other))))]:
                meant, is_plain = _meant(phrase, places, is_before=others is before, is_near=others is not recent)
                return values | {missing[-1]: meant}, is_plain
        return values, True

    def _extended(self, reading: Reading, phrase: Phrase, said: dict[int, Term], is_plain: bool) -> Iterator[Reading]:
        """The reading with each thing that the phrase may play after it. `said` has one value for each slot."""
        source, is_sure = phrase.frame.source, reading.is_sure and is_plain
        if source is None:
            if 0 not in said or self.speaks_for(said[0]):
                yield Reading((*reading.plays, Exact("pass")), reading.cost, is_sure)
        elif isinstance(source, Fact):
            if stated := self._stated(source, phrase, said):
                yield Reading((*reading.plays, stated), reading.cost, is_sure)
        else:
            options = self._moves(source, phrase, said, reading.moves)
            if len(options) == 2 and has_word(phrase.tokens, "both"):
                both = (Exact("move", move) for move, _ in options)
                yield Reading((*reading.plays, *both), reading.cost + SLIGHT, False)
            for move, cost in options:
                plays = (*reading.plays, *[Exact("move", move)] * phrase.times)
                if move in reading.moves and not source.is_roll:
                    cost += UNUSED
                yield Reading(plays, reading.cost + cost, is_sure and len(options) == 1 and not cost)

    def speaks_for(self, who: Term) -> bool:
        return not self.players or not self.players.isdisjoint(self.manifest.members(who))

    def _stated(self, family: Fact, phrase: Phrase, said: dict[int, Term]) -> Exact | None:
        if phrase.frame.actor is not None and phrase.has("self") and len(self.players) == 1:
            said = {phrase.frame.actor: min(self.players, key=str)} | said
        fact = (family.name, *(said.get(at) for at in range(len(family.keys))))
        value = phrase.frame.value or said.get(len(family.keys))
        sort = "fact" if family.kind == "reported" else "claim"
        return Exact(sort, stated=Stated(fact, value)) if family.holds(fact) and family.value.holds(value) else None

    def _moves(
        self, kind: MoveKind, phrase: Phrase, said: dict[int, Term], after: Sequence[Atom]
    ) -> list[tuple[Atom, float]]:
        """The moves that it may be, each with the cost of what speaks against it."""
        actor = phrase.frame.actor or 0
        actors, is_foreign = self._actors(phrase, said.get(actor))
        slots = [ANY if said.get(at, REST) == REST else said[at] for at in range(len(kind.slots))]
        patterns = [(kind.id, *slots[:actor], who, *slots[actor + 1 :]) for who in actors]
        patterns = patterns if actor < len(slots) else [(kind.id, *slots)]
        penalty = UNUSED if is_foreign else 0.0
        whole = [move for move in patterns if ANY not in move and self.manifest.sentences.in_range(move)]
        if len(whole) == 1 and phrase.is_cued and not any(is_past(token.word) for token in phrase.tokens):
            return [(whole[0], penalty)]
        moves, doubt = [move for move in whole if self.allows(move, after)], 0.0
        if not whole:
            amount = None if phrase.frame.amount_at is None else said.get(phrase.frame.amount_at)
            moves, doubt = self._completed(kind, patterns, amount, after)
        if not moves and phrase.is_cued:
            return [(move, penalty + UNUSED) for move in whole if not _names_one_twice(move)][:_MOST_WAYS]
        is_worth_offering = len(moves) <= _MOST_WAYS and (phrase.is_cued or not is_foreign)
        return [(move, max(penalty, doubt)) for move in moves] if is_worth_offering else []

    def _completed(
        self, kind: MoveKind, patterns: Sequence[Atom], amount: Term | None, after: Sequence[Atom]
    ) -> tuple[list[Atom], float]:
        """The legal moves that fit, and the doubt about an amount that the position had to give."""
        options = legal_moves(self.replay.referee, self.position(after), patterns, with_deciding=False)
        if kind.amount_at is None:
            return [option.move for option in options], 0
        moves, doubt = [], 0.0
        for option in options:
            low, high = option.span or (0, 0)
            if isinstance(amount, int):
                moves += [kind.with_amount(option.move, amount)] if low <= amount <= high else []
            elif amount == REST and high < kind.amounts[-1]:
                moves.append(kind.with_amount(option.move, high))
                doubt = ODD if self.has_gap else doubt
            elif high - low < 3:
                moves += [kind.with_amount(option.move, each) for each in range(low, high + 1)]
                doubt = ODD
        return list(dict.fromkeys(moves)), doubt

    def _actors(self, phrase: Phrase, named: Term | None) -> tuple[list[Term], bool]:
        """Who may fill the actor's slot, and whether that is somebody else than the sender."""
        members, domain = self.manifest.members, phrase.frame.slots[phrase.frame.actor or 0].domain
        able = list(domain.values)
        if named is not None:
            able = [named] if domain.holds(named) else [who for who in able if set(members(who)) & set(members(named))]
        own = list(filter(self.speaks_for, able)) if named is None or self.speaks_for(named) else []
        # A side that may send for another player speaks for itself first.
        return [who for who in own if named is None and who in self.senders] or own or able, not own


def _in_order_of_play(phrases: Sequence[Phrase]) -> list[tuple[int, Phrase]]:
    """Each phrase with its place. What is tacked on to the entries of a list is played after the whole list."""
    is_tacked_on = any(not _places(phrase) for phrase in phrases[1:-1]) and bool(_places(phrases[0]))
    return sorted(enumerate(phrases), key=lambda each: is_tacked_on and each[1].frame is not phrases[0].frame)


def _names_one_twice(move: Atom) -> bool:
    """Nobody means such a move, unless it is legal."""
    return len(set(move)) < len(move)


def _meant(
    phrase: Phrase, places: Sequence[tuple[Term, ...]], is_before: bool, is_near: bool
) -> tuple[tuple[Term, ...], bool]:
    """Which of its neighbours' places a phrase means, and whether that is beyond doubt."""
    every = tuple(dict.fromkeys(place for found in places for place in found))
    if phrase.has("each"):
        return every, len(every) == 2 or not has_word(phrase.tokens, "both")
    is_attached = is_before and (phrase.points or len(phrase.tokens) <= 2)
    return places[-1], is_attached or is_near and len(places) == 1 or phrase.points and len(every) == 1


def _places(phrase: Phrase) -> tuple[Term, ...]:
    """The names in its last slot of names."""
    slots = (at for at in sorted(phrase.values, reverse=True) if at != phrase.frame.actor)
    return next((phrase.values[at] for at in slots if isinstance(phrase.frame.slots[at].domain, Names)), ())
