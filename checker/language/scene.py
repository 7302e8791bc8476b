"""Fills in what a phrase leaves open: from the phrases around it, from the sender, and from the position."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.files.record import Stated
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.language.english import is_past
from checker.language.exact_lines import Exact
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
        self._reached = len(self.played), self._after(position, self.played[done:])
        return self._after(self._reached[1], more)

    def _after(self, position: Position, moves: Sequence[Atom]) -> Position:
        for move in moves:
            step = self.replay.referee.judge(position, move)
            position = position if step.verdict == "illegal" else step.after
        return position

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
        points = phrase.has("pointer") or phrase.has("each")
        for others in (before, after[:1], self.recent if points or len(self.recent) == 1 else ()):
            if places := [found for other in others if (found := tuple(filter(holds, _places(other))))]:
                every = tuple(dict.fromkeys(place for found in places for place in found))
                if phrase.has("each"):
                    is_miscounted = len(every) != 2 and any(token.word == "both" for token in phrase.tokens)
                    return values | {missing[-1]: every}, not is_miscounted
                is_attached = others is before and (points or len(phrase.tokens) <= 2)
                return values | {missing[-1]: places[-1]}, is_attached or len(
                    places
                ) == 1 and others is not self.recent or points and len(every) == 1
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
            if len(options) == 2 and any(token.word == "both" for token in phrase.tokens):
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
        patterns = [
            (
                kind.id,
                *(
                    who if at == actor else ANY if said.get(at, ANY) == REST else said.get(at, ANY)
                    for at in range(len(kind.slots))
                ),
            )
            for who in (actors if actor < len(kind.slots) else actors[:1])
        ]
        penalty = UNUSED if is_foreign else 0.0
        whole = [move for move in patterns if ANY not in move and self.manifest.sentences.in_range(move)]
        is_told = any(is_past(token.word) for token in phrase.tokens)
        if len(whole) == 1 and phrase.is_cued and not is_told:
            return [(whole[0], penalty)]
        options = legal_moves(self.replay.referee, self.position(after), patterns, deciding=False) if not whole else []
        moves = [move for move in whole if self.is_open(move, after)]
        for option in options:
            low, high = option.span or (0, 0)
            if kind.amount is None or said.get(kind.amount - 1, REST) != REST:
                moves += [option.move] if kind.amount is None or ANY not in patterns[0] else []
                if kind.amount and isinstance(amount := said[kind.amount - 1], int) and low <= amount <= high:
                    moves.append(kind.with_amount(option.move, amount))
            elif kind.amount - 1 in said and high < kind.amounts[-1]:
                moves.append(kind.with_amount(option.move, high))
                penalty += ODD if self.has_gap else 0
            elif high - low < 3:
                moves += [kind.with_amount(option.move, amount) for amount in range(low, high + 1)]
                penalty = max(penalty, ODD)
        if not moves and phrase.is_cued:
            return [(move, penalty + UNUSED) for move in whole if len(set(move)) == len(move)][:_MOST_WAYS]
        moves = list(dict.fromkeys(moves))
        return (
            [(move, penalty) for move in moves]
            if len(moves) <= _MOST_WAYS and (phrase.is_cued or not is_foreign)
            else []
        )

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


def _places(phrase: Phrase) -> tuple[Term, ...]:
    """The names in its last slot of names."""
    slots = (at for at in sorted(phrase.values, reverse=True) if at != phrase.frame.actor)
    return next((phrase.values[at] for at in slots if isinstance(phrase.frame.slots[at].domain, Names)), ())
