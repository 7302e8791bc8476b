"""What a reader may know besides the words: who writes, and the position after the orders so far."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

from checker.base.terms import ANY, Atom, Term
from checker.files.record import Record
from checker.judging.legal_moves import Option, legal_moves
from checker.judging.referee import Referee
from checker.judging.replay import Replay
from checker.language.tokens import Token
from checker.packs.pack import UMPIRE
from checker.solving.position import Position


class Scene:
    """Nothing is solved until a sentence needs the position, so that exact sentences cost no more than they did."""

    def __init__(self, record: Record, replay: Callable[[], Replay], turn: int, senders: Sequence[Term]) -> None:
        self.record, self.manifest, self._replay = record, record.pack.manifest, replay
        self.turn, self.senders = turn, () if UMPIRE in senders else tuple(senders)
        self.players = self.manifest.players_of(senders)
        #: The orders read so far.
        self.orders: list[Atom] = []
        #: The names in the quoted words that the writer is answering.
        self.topic: Sequence[Term] = ()
        self._played = 0
        self._position: Position | None = None

    @cached_property
    def _table(self) -> Replay:
        replay = self._replay().fork()
        replay.go_to(self.turn)
        return replay

    @property
    def referee(self) -> Referee:
        return self._table.referee

    def position(self, after: Sequence[Atom] = ()) -> Position:
        self._position = self._play(self._position or self._table.position, self.orders[self._played :])
        self._played = len(self.orders)
        return self._play(self._position, after)

    def restart(self, orders: list[Atom]) -> None:
        if orders != self.orders:
            self.orders, self._played, self._position = orders, 0, None

    def _play(self, position: Position, moves: Sequence[Atom]) -> Position:
        for move in filter(self.manifest.sentences.in_range, moves):
            if (step := self.referee.judge(position, move, self.players)).verdict != "illegal":
                position = step.after
        return position

    def is_own(self, who: Term) -> bool:
        """Whether this player or side may be the writer. With no sender named, anyone may."""
        return not self.players or not self.players.isdisjoint(self.manifest.members(who))

    def is_player(self, token: Token) -> bool:
        return any(map(self.manifest.senders.holds, token.names))

    def is_writer(self, token: Token) -> bool:
        return any(self.manifest.senders.holds(name) and self.is_own(name) for name in token.names)

    def is_object(self, token: Token) -> bool:
        return bool(token.names) and not self.is_writer(token)

    def may_send(self, move: Atom) -> bool:
        return not self.players or self.manifest.is_made_by(move, self.players)

    def open(self, pattern: Atom, after: Sequence[Atom] = ()) -> list[Option]:
        """The writer's moves that fit the pattern, whatever their amount, and that are not illegal."""
        kind = self.manifest.sentences.kinds[pattern[0]]
        found = legal_moves(self.referee, self.position(after), [kind.with_amount(pattern, ANY)], deciding=False)
        return [option for option in found if self.may_send(option.move)]

    def allows(self, moves: Sequence[Atom], after: Sequence[Atom] = ()) -> bool:
        return all(
            self.manifest.sentences.in_range(move)
            and self.referee.judge(self.position([*after, *moves[:at]]), move, self.players).verdict != "illegal"
            for at, move in enumerate(moves)
        )

    def awaits_a_roll(self, after: Sequence[Atom] = ()) -> bool:
        return bool(self.referee.ask(self.position(after), (("awaits", ANY),)))

    @cached_property
    def recorded(self) -> frozenset[Atom]:
        return frozenset(entry.move for submission in self.record.submissions for entry in submission.moves)
