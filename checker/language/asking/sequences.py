"""Makes whole moves of clauses: it supplies a subject or an amount left out, and reads several moves in a row."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from checker.base.spelling import Words, is_number
from checker.base.terms import ANY, Atom, Term, as_atom, fits
from checker.judging.referee import Referee
from checker.language.asking.clauses import Clauses
from checker.language.asking.phrases import Phrases
from checker.packs.vocabulary import Numbers
from checker.solving.position import Position

PRONOUNS = ("it", "they", "he", "she")
_JOINS = ("and", "then", "but", "while", "next", "afterwards")
_MOST_MOVES = 8


class _Before(NamedTuple):
    """What a clause may lean on: the subject, the last name and the words of the one before it."""

    subject: Words
    place: Words = ()
    said: Words = ()


class Sequences:
    def __init__(self, referee: Referee, phrases: Phrases) -> None:
        self.referee, self.manifest, self.phrases = referee, referee.manifest, phrases
        self.clauses = Clauses(phrases)

    def moves(self, said: Words, least: bool = True) -> list[Atom]:
        """Whole moves. With `least`, an amount left out is the lowest, unless a die decides it."""
        moves = []
        for move in self.clauses.moves(said):
            kind = self.manifest.sentences.kinds[move[0]]
            amounts = [each for each in kind.domains if isinstance(each, Numbers)]
            if kind.amount and move[kind.amount] is ANY:
                if not least or amounts[0].die:
                    continue
                move = kind.with_amount(move, amounts[0].low)
            if ANY not in move:
                moves.append(move)
            elif not any(each is ANY for at, each in enumerate(move) if at != 1):
                # With no subject, it is the move of whoever the rules say can attempt it.
                moves += [each for _, each in self._attempts if fits(each, move)]
        return list(dict.fromkeys(moves))

    def attempting(self, who: Words, step: Words) -> list[Atom]:
        """The moves that attempt a step of the prerequisite graph: the player's, if one is named."""
        player = self.phrases.name(self.manifest.senders, who)
        name = self.phrases.name(self.phrases.every_name, step)
        if name is None or who and player is None:
            return []
        kinds = self.manifest.sentences.kinds
        moves = [move for each, move in self._attempts if each == name]
        return [move for move in moves if not who or player in kinds[move[0]].makers(move)]

    def read(self, said: Words, subject: Words) -> list[tuple[Atom, ...]]:
        """One move, or several in the order in which they would be played."""
        if "after" in said and not self.clauses.moves(led(subject, said)) and not self.clauses.moves(said):
            at = said.index("after")
            subject = next((said[:end] for start, end, _ in self.phrases.players_in(said) if not start), subject)
            said = (*said[at + 1 :], "and", *said[:at])
        return self._read(said, _Before(subject), _MOST_MOVES)

    def _read(self, said: Words, before: _Before, most: int) -> list[tuple[Atom, ...]]:
        if whole := self._one(said, before):
            return [(move,) for move in whole]
        # A comma leaves no word behind, so a move may end anywhere.
        for cut in range(len(said) - 1, 0, -1) if most > 1 else ():
            rest = said[cut:]
            while rest and rest[0] in _JOINS:
                rest = rest[1:]
            moves = self._one(said[:cut], before) if rest else []
            if len(moves) == 1:
                maker = self.manifest.sentences.kinds[moves[0][0]].makers(moves[0])[:1]
                names = [part for part in moves[0][1:] if part not in maker and part in self.manifest.names]
                whole_clause = self.phrases.words_of(moves[0]) if said[cut] == "and" else ()
                last = _Before(
                    self.phrases.spoken(maker), self.phrases.spoken(names[-1:]) or before.place, whole_clause
                )
                return [(moves[0], *others) for others in self._read(rest, last, most - 1)]
        return []

    def _one(self, said: Words, before: _Before) -> list[Atom]:
        return next((moves for way in _filled_in(said, before) if (moves := self.moves(way, least=False))), [])

    @cached_property
    def _attempts(self) -> list[tuple[Term, Atom]]:
        found = self.referee.ask(Position(self.manifest.calendar.opening, {}), (("attempt", ANY, ANY),))
        return sorted(((step, as_atom(move)) for _, step, move in found), key=str)


def led(who: Words, said: Words) -> Words:
    """A clause with its subject before it, in place of any pronoun or repeat."""
    if who and said and said[0] in PRONOUNS:
        return who + said[1:]
    return said if said[: len(who)] == who else who + said


def _filled_in(said: Words, before: _Before) -> Iterator[Words]:
    """The clause, and what it may be short for."""
    ways = [said]
    if before.place:
        bare = said[:-1] if said[-1] in ("it", "there") else said
        ways += [(*bare, *link, *before.place) for link in ((), ("in",), ("over",))]
    for way in ways:
        yield from dict.fromkeys([led(before.subject, way), way])
    # "Sends 3 to A and 2 to B", "raids A and B". But "sends 3 to A and B" may mean 3 in all.
    if is_number(said[0]) == any(map(is_number, before.said)):
        yield from (before.said[:cut] + said for cut in range(len(before.said) - 1, 1, -1))
