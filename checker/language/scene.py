"""Fills in what a phrase leaves open: from the phrases around it, from the sender, and from the position."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from checker.base.caching import cached_property
from checker.base.terms import ANY, Atom, Term
from checker.files.record import Stated
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.status import position_after
from checker.language.english import is_past
from checker.language.exact_lines import Exact
from checker.language.lexicon import has_word
from checker.language.phrases import ODD, REST, SLIGHT, UNUSED, Phrase
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Names
from checker.solving.position import Position

#: A phrase that could be more moves than this says too little to offer any.
_MOST_WAYS = 6


class Reading(NamedTuple):
    plays: tuple[Exact, ...] = ()
    cost: float = 0
    #: False once anything in it is a choice among several, or another player's move.
    is_sure: bool = True

    @property
    def moves(self) -> tuple[Atom, ...]:
        return tuple(play.move for play in self.plays if play.sort == "move")


class Scene:
    """The turn as far as it has been read. The record is played through only if a sentence needs it."""

    def __init__(self, manifest: Manifest, replay: Callable[[], Replay], senders: tuple[Term, ...]) -> None:
        self.manifest, self._replay = manifest, replay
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

    def supposing(self, moves: Sequence[Atom], senders: tuple[Term, ...]) -> Scene:
        """The scene for other words, said after these moves."""
        other = Scene(self.manifest, lambda: self.replay, senders)
        other.played = [*self.played, *moves]
        return other

    def is_open(self, move: Atom, after: Sequence[Atom]) -> bool:
        return self.replay.referee.judge(self.position(after), move).verdict != "illegal"

    def is_own(self, move: Atom) -> bool:
        return not self.players or self.manifest.is_made_by(move, self.players)

    def readings(self, phrases: Sequence[Phrase]) -> list[Reading]:
        """The few likeliest, the best first. There is none if a phrase can mean nothing here."""
        readings = [Reading()]
        for at, phrase in enumerate(phrases):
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
        source, is_sure = phrase.frame.source, reading.is_sure and is_plain
        if source is None:
            is_own = 0 not in said or not self.players or not self.players.isdisjoint(self.manifest.members(said[0]))
            yield from [Reading((*reading.plays, Exact("pass")), reading.cost, is_sure)] if is_own else []
        elif isinstance(source, Fact):
            yield from (
                Reading((*reading.plays, each), reading.cost, is_sure) for each in self._stated(source, phrase, said)
            )
        else:
            options = self._moves(source, phrase, said, reading.moves)
            if len(options) == 2 and has_word(phrase.tokens, "both"):
                yield Reading(
                    (*reading.plays, *(Exact("move", move) for move, _ in options)), reading.cost + SLIGHT, False
                )
            for move, cost in options:
                plays = (*reading.plays, *[Exact("move", move)] * phrase.times)
                is_twice = move in reading.moves and not source.is_roll
                cost += UNUSED if is_twice else 0
                yield Reading(plays, reading.cost + cost, is_sure and len(options) == 1 and not cost)

    def _stated(self, family: Fact, phrase: Phrase, said: dict[int, Term]) -> Iterator[Exact]:
        if phrase.frame.actor is not None and phrase.has("self") and len(self.players) == 1:
            said = {phrase.frame.actor: min(self.players, key=str)} | said
        fact = (family.name, *(said.get(at) for at in range(len(family.keys))))
        value = phrase.frame.value or said.get(len(family.keys))
        if family.holds(fact) and family.value.holds(value):
            yield Exact("fact" if family.kind == "reported" else "claim", stated=Stated(fact, value))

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
        moves, doubt = [move for move in whole if self.is_open(move, after)], 0.0
        if not whole:
            amount = None if phrase.frame.amount_at is None else said.get(phrase.frame.amount_at)
            moves, doubt = self._completed(kind, patterns, amount, after)
        if not moves and phrase.is_cued:
            return [(move, penalty + UNUSED) for move in whole if len(set(move)) == len(move)][:_MOST_WAYS]
        is_worth_offering = len(moves) <= _MOST_WAYS and (phrase.is_cued or not is_foreign)
        return [(move, max(penalty, doubt)) for move in moves] if is_worth_offering else []

    def _completed(
        self, kind: MoveKind, patterns: Sequence[Atom], amount: Term | None, after: Sequence[Atom]
    ) -> tuple[list[Atom], float]:
        """The open moves that fit, and the doubt about an amount that the position had to give."""
        options = legal_moves(self.replay.referee, self.position(after), patterns, deciding=False)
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
        own = [who for who in able if not self.players or not self.players.isdisjoint(members(who))]
        if named is not None and self.players and self.players.isdisjoint(members(named)):
            own = []
        # A side that may send for another player speaks for itself first.
        return [who for who in own if named is None and who in self.senders] or own or able, not own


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
