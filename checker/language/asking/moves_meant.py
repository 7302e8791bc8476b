"""The moves that a question speaks of. What it leaves out comes from its other clauses, and then from the position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom, fits
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.table import awaited_rolls
from checker.language.asking.cues import Cues, Match
from checker.language.asking.english import stem, stems
from checker.language.asking.forms import BEARING_ON, FILLER, PASSING_OVER
from checker.language.asking.naming import placed
from checker.language.asking.question import Part, Question
from checker.language.asking.tokens import Token
from checker.language.asking.word_classes import LIGHT
from checker.packs.vocabulary import Names

_JOINS = ("and", "then", "but")
_WEAK = stems("do get take make give")


class Meant(NamedTuple):
    #: A pattern, whose amount is `ANY` if none was given.
    move: Atom
    score: float
    #: The words that it accounts for.
    used: tuple[Token, ...]
    #: The names beside it for which it has no room.
    spare: tuple[Token, ...] = ()
    is_negated: bool = False


def _pairs(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token]]:
    return pairwise(each for each in tokens if each.word != "the")


class MoveFinder:
    def __init__(self, cues: Cues, replay: Replay, question: Question) -> None:
        self.cues, self.replay, self.question, self.manifest = cues, replay, question, cues.manifest
        self.kinds = self.manifest.sentences.kinds

    def is_whole(self, move: Atom) -> bool:
        """Whether only its amount, if that, is open."""
        return ANY not in self.kinds[move[0]].with_amount(move, 0)

    def one(self, part: Part, complete: bool = True) -> Meant | None:
        found = self.each(part, complete)
        return found[0] if len({each.move for each in found}) == 1 else None

    def each(self, part: Part, complete: bool = True, before: Sequence[Meant] = ()) -> list[Meant]:
        """The clause's moves in order. A later one may lean on an earlier for its kind, its subject or its place."""
        tokens, found = part.tokens, list(before)
        whole = self._best(tokens, complete, found)
        cuts = [at for at, token in enumerate(tokens) if token.word in _JOINS]
        if not cuts or whole and len(self.kinds[whole.move[0]].makers(whole.move)) > 1 and not whole.spare:
            return [whole] if whole else []
        for start, end in zip([-1, *cuts], [*cuts, len(tokens)], strict=True):
            half = tokens[start + 1 : end]
            if end < len(tokens) and any(stem(each.word) in PASSING_OVER for each in half):
                continue
            meant = self._likewise(found[-1], half) if found[len(before) :] else None
            meant = meant or self._best(half, complete, found, Part(list(tokens[: max(start, 0)])))
            if meant and meant.score >= 1.2 and not (found and found[-1].move == meant.move):
                found.append(meant)
        return found[len(before) :] or [whole] * (whole is not None)  # type: ignore[list-item]

    def _likewise(self, last: Meant, tokens: Sequence[Token]) -> Meant | None:
        """ "... and 2 in Redland" is the last move again, with other names."""
        kind = self.kinds[last.move[0]]
        named = [each for each in tokens if each.names]
        if (
            len(named) != 1
            or any(each.sort == "word" and stem(each.word) not in FILLER for each in tokens)
            or self.cues.matches(tokens)
        ):
            return None
        move = [
            *kind.with_amount(
                last.move, next((each.number for each in tokens if each.sort == "number"), last.move[kind.amount or 0])
            )
        ]
        for at in reversed(range(len(kind.domains))):
            for name in filter(kind.domains[at].holds, named[0].names):
                return last._replace(move=(*move[: at + 1], name, *move[at + 2 :]), used=tuple(tokens))
        return None

    def _best(
        self, tokens: Sequence[Token], complete: bool, before: Sequence[Meant], earlier: Part | None = None
    ) -> Meant | None:
        matches = self.cues.matches(tokens)
        if any(token.sort == "number" for token in tokens):
            unspoken = (each for each in self.cues.unspoken if not each.signature.is_roll)
            matches = [
                *matches,
                *(each for each in unspoken if all(each.signature is not other.signature for other in matches)),
            ]
        matches = [
            each
            for each in matches
            if not (each.signature.is_roll and each.cue.weak and all(stem(one.word) != "roll" for one in each.tokens))
        ]
        idle = [each for before, each in _pairs(tokens) if before.word == "it" and stem(each.word) in _WEAK]
        matches = [each for each in matches if {*each.tokens}.isdisjoint(idle)]
        found = sorted((self._filled(match, tokens) for match in matches), key=lambda each: -each.score)
        if not found or found[0].score < 1:
            return self._attempted(tokens) or self._rolled(tokens)
        rivals = [each for each in found if each.score > found[0].score - 0.3]
        if complete:
            rivals = [each._replace(move=self._completed(each.move, tokens, before, earlier)) for each in rivals]
        whole = [each for each in rivals if self.is_whole(each.move)] or rivals
        return next((each for each in whole if whole[1:] and self._open(each.move)), whole[0])

    def _filled(self, match: Match, tokens: Sequence[Token]) -> Meant:
        signature, cue = match.signature, match.cue
        kind, slots = signature.kind, (*signature.subjects, *signature.objects)
        domains = [domain for at in slots if isinstance(domain := kind.domains[at - 1], Names)]
        verb = next((each for each in match.tokens if not each.names), next(iter(match.tokens), None))
        actor = self._fixed_actor(match, tokens, verb)
        pairs = [*zip(tokens, tokens[1:], strict=False)]
        # "Reddish support", after the verb, is about something else.
        aside = [
            each
            for each, after in pairs
            if each.describes
            and verb in tokens[: tokens.index(each)]
            and after.sort == "word"
            and stem(after.word) not in FILLER
            and not signature.knows(after)
        ]
        free = [each for each in tokens if each is not actor and each not in aside]
        sides = {
            who: side
            for side, members in self.manifest.sides.items()
            for who in members
            if signature.subjects and domains[0].holds(side) and not domains[0].holds(who)
        }
        for each in free:  # A player stands for its side, where only sides make the move.
            each.names += tuple(sides[name] for name in each.names if name in sides and sides[name] not in each.names)
        _, values, used = placed(free, domains, range(len(signature.subjects)), self.manifest.senders, verb)
        move: list[Term] = [kind.id, *[ANY] * len(kind.slots)]
        for at, value in zip(slots, values, strict=True):
            move[at] = value
        numbers = [each for each in tokens if each.sort == "number"]
        if kind.amount and numbers:
            move[kind.amount] = numbers[-1].number
        used += [*match.tokens, *[actor] * (actor is not None), *(each for each in tokens if signature.knows(each))]  # type: ignore[list-item]
        spare = [each for each in free if each.names and each not in used and {*each.names}.isdisjoint(move)]
        purposes = [
            tokens.index(each)
            for each, after in pairs
            if each.word == "to" and after.sort == "word" and stem(after.word) not in FILLER
        ]
        done = max(map(tokens.index, used), default=0)
        spare = [each for each in spare if not any(done < at < tokens.index(each) for at in purposes)]
        if ANY in values:
            spare += [
                each
                for each in tokens[1:]
                if each.capital and each.sort == "word" and each not in used and stem(each.word) not in FILLER
            ]
        if "effect" in self.question.forms:
            borne = [each for before, each in _pairs(tokens) if stem(before.word) in BEARING_ON]
            spare = [each for each in spare if each not in borne or tokens.index(each) < done]
        counts = [each for each, after in pairs if each in numbers and after in match.tokens]
        spare += [each for each in counts if not kind.amount and each.number > 1]
        objects = values[len(signature.subjects) :]
        strength = 0 if not match.tokens else 0.6 if cue.hint else 1 if cue.weak else 2 + 0.4 * (len(match.tokens) - 1)
        if (
            match.tokens
            and not numbers
            and not self.question.said.startswith("where")
            and all(signature.units & each.keys for each in match.tokens)
        ):
            strength = 1.2 if any(stem(each.word) in LIGHT - _WEAK for each in tokens) else 0.3
        leading = [
            before
            for before, each in pairs
            if match.tokens == (each,) and each.names and not self.cues.matches([before])
        ]
        if any(each.sort == "word" and stem(each.word) not in FILLER and not signature.knows(each) for each in leading):
            strength = 0.3
        score = strength + sum(each is not ANY for each in objects) - 0.4 * objects.count(ANY) - 0.8 * len(spare)
        score += 0.5 * bool(kind.amount and numbers) + 0.3 * (
            actor is not None or ANY not in values[: len(signature.subjects)] and bool(signature.subjects)
        )
        if {*objects} == {ANY}:  # A request for a list leaves the object open on purpose.
            score += 0.4 if "listing" in self.question.forms and {*values} - {ANY} else -cue.weak
        return Meant(
            tuple(move),
            score,
            tuple(used),
            tuple(spare),
            any(each.word in ("not", "no", "never") for each in tokens),
        )

    def _fixed_actor(self, match: Match, tokens: Sequence[Token], verb: Token | None) -> Token | None:
        """The name of whoever always makes this move, where it stands as the subject."""
        signature = match.signature
        own = {each for who in signature.actors for each in (who, *self.manifest.members(who))}
        early = tokens[: tokens.index(verb)] if verb in tokens else tokens
        late = [each for before, each in _pairs(tokens) if before.word in ("by", "to", "for")]
        return next((each for each in (*early, *late) if not signature.subjects and own.intersection(each.names)), None)

    def _completed(self, move: Atom, tokens: Sequence[Token], before: Sequence[Meant], earlier: Part | None) -> Atom:
        question, kind = self.question, self.kinds[move[0]]
        signature = next(each for each in self.cues.signatures if each.kind is kind)
        values, slots = list(move), (*signature.subjects, *signature.objects)
        makers = [who for each in before[-1:] for who in self.kinds[each.move[0]].makers(each.move)]
        for at in signature.subjects[:1]:
            known = (
                who for who in (*makers, question.speaker) if who not in values and kind.domains[at - 1].holds(who)
            )
            values[at] = next(known, ANY) if values[at] is ANY else values[at]
        is_general = (
            question.is_general
            or any(token.word in ("an", "any", "anyone") for token in tokens)
            and not question.context
        )
        for part in filter(None, (earlier, *[question.main, *question.context] * (not is_general))):
            left = [each for each in part.tokens if each not in tokens and {*each.names}.isdisjoint(values)]
            empty = [at for at in slots if values[at] is ANY]
            domains = [domain for at in empty if isinstance(domain := kind.domains[at - 1], Names)]
            actors = [index for index, at in enumerate(empty) if at in signature.subjects]
            for at, value in zip(empty, placed(left, domains, actors, self.manifest.senders)[1], strict=True):
                values[at] = value
        pattern = tuple(values)
        if self.is_whole(pattern):
            return pattern
        attempts = {each for _, each in self._attempts if fits(each, pattern)}
        is_objectless = any(values[at] is ANY for at in signature.objects)
        has_more = any(
            each.sort == "word" and stem(each.word) not in FILLER and not signature.knows(each) for each in tokens
        )
        found = (
            attempts
            if len(attempts) == 1 and not is_objectless
            else set()
            if is_general or is_objectless and has_more
            else {*self._open(pattern)}
        )
        return kind.with_amount(found.pop(), pattern[kind.amount or 0]) if len(found) == 1 else pattern

    def _open(self, pattern: Atom) -> list[Atom]:
        wide = self.kinds[pattern[0]].with_amount(pattern, ANY)
        return [each.move for each in legal_moves(self.replay.referee, self.replay.position, [wide], deciding=False)]

    @cached_property
    def _attempts(self) -> list[tuple[Term, Atom]]:
        found = self.replay.referee.ask(self.replay.position, (("attempt", ANY, ANY),))
        return sorted(((step, as_atom(move)) for _, step, move in found), key=str)

    def steps_of(self, player: Term) -> set[Term]:
        players = frozenset(self.manifest.members(player))
        return {step for step, move in self._attempts if self.manifest.is_made_by(move, players)}

    def _attempted(self, tokens: Sequence[Token]) -> Meant | None:
        """A step's bare name stands for the move that attempts it."""
        named = [each for each in tokens if each.names]
        steps = [each for each in named if not each.describes and not any(map(self.manifest.senders.holds, each.names))]
        moves = [move for step, move in self._attempts if step in steps[0].names] if len(steps) == 1 else []
        players = (
            frozenset(
                who
                for each in named
                if each is not steps[0]
                for name in each.names
                for who in self.manifest.members(name)
            )
            if moves
            else None
        )
        own = [move for move in moves if not players or self.manifest.is_made_by(move, players)]
        return Meant(own[0], 0.9, tuple(named)) if own else None

    def _rolled(self, tokens: Sequence[Token]) -> Meant | None:
        """While a die is awaited, "a 3" is its roll."""
        return next(self._faces(tokens), None)

    def _faces(self, tokens: Sequence[Token]) -> Iterator[Meant]:
        for before, token in zip(tokens, tokens[1:], strict=False):
            if before.word in ("a", "up") and token.sort == "number":
                rolls = awaited_rolls(self.replay.referee, self.replay.position)
                yield from (Meant(roll, 2, (token,)) for roll in rolls if token.number in roll)

    def face(self) -> Meant | None:
        return next(
            (each for part in (self.question.main, *self.question.beside) for each in self._faces(part.tokens)), None
        )
