"""What a sentence means in the turn so far: its one sure reading, the few that are near enough to offer, or an order
that waits for a rival's move or for a fact.

What a phrase leaves out is filled in from the phrases around it, from the sender, and from the position.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise, product
from typing import NamedTuple

from checker.base.caching import cached_property
from checker.base.terms import ANY, Atom, Term
from checker.files.record import Stated
from checker.game import Game
from checker.judging.legal_moves import Option, legal_moves
from checker.judging.replay import Replay
from checker.judging.status import position_after
from checker.language.clauses import affirmed, asks_or_plans, conditions_and_orders, with_plain_ifs
from checker.language.exact_lines import Exact, Plays
from checker.language.frames import frames_of
from checker.language.grammar import LONGEST_SENTENCE, Context, Parser
from checker.language.lexicon import JOINERS, Token, Tokens, has_role, has_word, is_past, keys_in, without_role
from checker.language.phrases import ODD, REST, SLIGHT, UNUSED, Phrase, kin
from checker.language.reports import reports_in
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact
from checker.solving.position import Position

MOST_CANDIDATES = 3
_PARSES_TRIED, _LONGEST_GUESS = 12, 45
#: A phrase that could be more moves than this says too little to offer any.
_MOST_WAYS = 6


class Reading(NamedTuple):
    plays: Plays = ()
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

    def __init__(self, game: Game, turn: int, senders: tuple[Term, ...]) -> None:
        self.game, self.turn, self.manifest, self.frames = game, turn, game.manifest, frames_of(game.manifest)
        #: Empty if anyone may have written.
        self.senders = senders
        self.played: list[Atom] = []
        #: The phrases of the sentences just read, to which "there" and "both" point.
        self.recent: tuple[Phrase, ...] = ()
        #: Whether an open line may have played something that the position does not show.
        self.has_gap = False
        self._reached: tuple[int, Position] | None = None

    @cached_property
    def replay(self) -> Replay:
        return self.game.replayed.ahead_to(self.turn)

    @property
    def players(self) -> frozenset[Term]:
        return self.manifest.players_of(self.senders)

    def position(self, more: Sequence[Atom] = ()) -> Position:
        done, position = self._reached or (0, self.replay.position)
        self._reached = len(self.played), position_after(self.replay.referee, position, self.played[done:])
        return position_after(self.replay.referee, self._reached[1], more)

    def supposing(self, moves: Sequence[Atom], senders: tuple[Term, ...]) -> TurnSoFar:
        """The turn as it would be for these senders, after these further moves."""
        other = TurnSoFar(self.game, self.turn, senders)
        other.replay, other.played = self.replay, [*self.played, *moves]
        return other

    def options(self, patterns: Sequence[Atom], after: Sequence[Atom] = ()) -> list[Option]:
        return legal_moves(self.replay.referee, self.position(after), patterns, with_deciding=False)

    def allows(self, move: Atom, after: Sequence[Atom] = ()) -> bool:
        return self.replay.referee.judge(self.position(after), move).verdict != "illegal"

    def is_own(self, move: Atom) -> bool:
        return not self.players or self.manifest.is_made_by(move, self.players)

    def speaks_for(self, who: Term) -> bool:
        return not self.players or not self.players.isdisjoint(self.manifest.members(who))

    def sure_reading(self, tokens: Tokens, context: Context) -> Reading | None:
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

    def candidates(self, tokens: Tokens, context: Context) -> list[Plays]:
        """What a sentence with no sure reading may play, the likeliest first."""
        # The words that mean nothing here are left out, and so is the second of two marks that then meet.
        known = without_role(tokens, "unknown", "courtesy")
        known = [each for before, each in pairwise((Token(""), *known)) if {before.role, each.role} - {*JOINERS}]
        parses = Parser(self.frames, known[:_LONGEST_GUESS], context, loosely=True).parses()
        scored: dict[Plays, float] = {}
        #: How much worse than the best each may be. An illegal reading is offered only where it is the likeliest.
        leeway: dict[Plays, float] = {}
        # Of parses that say the same, the cheapest is kept.
        distinct = {
            tuple((each.frame, *each.values.items(), each.times) for each in parse.phrases): parse
            for parse in reversed(parses)
        }
        for parse in sorted(distinct.values(), key=lambda parse: parse.cost)[: _PARSES_TRIED * 2]:
            if parse.cost > min(scored.values(), default=parses[0].cost + UNUSED) + UNUSED:
                break
            for reading in self._readings(parse.phrases):
                refused = [move for at, move in enumerate(reading.moves) if not self.allows(move, reading.moves[:at])]
                if not any(map(_names_one_twice, refused)):
                    cost = parse.cost + reading.cost + ODD * len(refused)
                    scored[reading.plays] = min(cost, scored.get(reading.plays, cost))
                    leeway[reading.plays] = SLIGHT if refused else UNUSED
        near = (plays for plays, cost in scored.items() if cost <= min(scored.values()) + leeway[plays])
        return sorted(near, key=scored.__getitem__)[:MOST_CANDIDATES]

    def _readings(self, phrases: Sequence[Phrase]) -> list[Reading]:
        """The few likeliest readings of one parse, the best first. There is none if a phrase can mean nothing here."""
        # What is tacked on to the entries of a list is played after the whole list.
        is_tacked_on = bool(_places(phrases[0])) and not all(map(_places, phrases[1:-1]))
        readings, first = [Reading()], phrases[0].frame
        for at, phrase in sorted(enumerate(phrases), key=lambda each: is_tacked_on and each[1].frame is not first):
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
        values, points = dict(sorted(phrase.values.items())), phrase.has("pointer", "each")
        missing = [at for at in phrase.frame.places if at not in values]
        # Of slots that are alike, a neighbour's place can stand only in the last, and only for a "there".
        if phrase.frame.alike & {*missing} and not (points and missing == phrase.frame.places[-1:]):
            return values, not before
        recent = self.recent if points or len(self.recent) == 1 else ()
        for others in (before, after[:1], recent) if missing else ():
            holds = phrase.frame.slots[missing[-1]].holds
            places = [found for other in others if (found := tuple(filter(holds, _places(other))))]
            every = tuple(dict.fromkeys(chain(*places)))
            if places and phrase.has("each"):
                return values | {missing[-1]: every}, len(every) == 2 or not has_word(phrase.tokens, "both")
            if places:
                is_attached = others is before and (points or len(phrase.tokens) <= 2)
                is_alone = others is not recent and len(places) == 1 or points and len(every) == 1
                return values | {missing[-1]: places[-1]}, is_attached or is_alone
        return values, True

    def _extended(self, reading: Reading, phrase: Phrase, said: dict[int, Term], is_plain: bool) -> Iterator[Reading]:
        """The reading with each thing that the phrase may play after it. `said` has one value for each slot."""
        source, is_sure = phrase.frame.source, reading.is_sure and is_plain
        if source is None:
            if 0 not in said or self.speaks_for(said[0]):
                yield Reading((*reading.plays, Exact("pass")), reading.cost, is_sure)
        elif isinstance(source, Fact):
            if phrase.frame.actor is not None and phrase.has("self") and len(self.players) == 1:
                said = {phrase.frame.actor: min(self.players, key=str)} | said
            fact = (source.name, *map(said.get, range(len(source.keys))))
            value = phrase.frame.value or said.get(len(source.keys))
            if source.holds(fact) and source.value.holds(value):
                stated = Exact("fact" if source.kind == "reported" else "claim", stated=Stated(fact, value))
                yield Reading((*reading.plays, stated), reading.cost, is_sure)
        else:
            moves, doubt = self._moves(source, phrase, said, reading.moves)
            if len(moves) == 2 and has_word(phrase.tokens, "both"):
                yield Reading((*reading.plays, *(Exact("move", move) for move in moves)), reading.cost + SLIGHT, False)
            for move in moves:
                plays = (*reading.plays, *[Exact("move", move)] * phrase.times)
                cost = doubt + (UNUSED if move in reading.moves and not source.is_roll else 0)
                yield Reading(plays, reading.cost + cost, is_sure and len(moves) == 1 and not cost)

    def _moves(
        self, kind: MoveKind, phrase: Phrase, said: dict[int, Term], after: Sequence[Atom]
    ) -> tuple[list[Atom], float]:
        """The moves that it may be, and the cost of what speaks against them."""
        actor = phrase.frame.actor or 0
        named, domain = said.get(actor), phrase.frame.slots[actor]
        able = list(domain.values) if named is None else kin(self.manifest, domain, named)
        own = list(filter(self.speaks_for, able)) if named is None or self.speaks_for(named) else []
        # A side that may send for another player speaks for itself first.
        actors = [who for who in own if named is None and who in self.senders] or own or able
        slots = [ANY if said.get(at, REST) == REST else said[at] for at in range(len(kind.slots))]
        patterns = [(kind.id, *slots[:actor], who, *slots[actor + 1 :]) for who in actors]
        patterns = patterns if actor < len(slots) else [(kind.id, *slots)]
        penalty = 0.0 if own else UNUSED
        whole = [move for move in patterns if ANY not in move and self.manifest.sentences.in_range(move)]
        if len(whole) == 1 and phrase.is_cued and not any(is_past(token.word) for token in phrase.tokens):
            return whole, penalty
        moves, doubt = [move for move in whole if self.allows(move, after)], 0.0
        if not whole:
            amount = None if phrase.frame.amount_at is None else said.get(phrase.frame.amount_at)
            moves, doubt = self._with_amounts(kind, self.options(patterns, after), amount)
        if not moves and phrase.is_cued:
            return [move for move in whole if not _names_one_twice(move)][:_MOST_WAYS], penalty + UNUSED
        is_worth_offering = len(moves) <= _MOST_WAYS and (phrase.is_cued or own)
        return moves if is_worth_offering else [], max(penalty, doubt)

    def _with_amounts(self, kind: MoveKind, options: Sequence[Option], amount: Term | None) -> tuple[list[Atom], float]:
        """The options at the amount that is said, and the doubt about one that the position had to give."""
        moves, doubt = [], 0.0
        for option in options:
            low, high = option.span or (0, 0)
            if kind.amount_at is None:
                moves.append(option.move)
            elif isinstance(amount, int):
                moves += [kind.with_amount(option.move, amount)] if low <= amount <= high else []
            elif amount == REST and high < kind.amounts[-1]:
                moves.append(kind.with_amount(option.move, high))
                doubt = ODD if self.has_gap else doubt
            elif high - low < 3:
                moves += [kind.with_amount(option.move, each) for each in range(low, high + 1)]
                doubt = ODD
        return list(dict.fromkeys(moves)), doubt


def _names_one_twice(move: Atom) -> bool:
    """Nobody means such a move, unless it is legal."""
    return len(set(move)) < len(move)


def _places(phrase: Phrase) -> tuple[Term, ...]:
    """The names in its last slot of names."""
    return next((phrase.values[at] for at in reversed(phrase.frame.places) if at in phrase.values), ())


def moves_supposed(plays: Iterable[Exact]) -> list[Atom]:
    """The moves that will have been made once these are played."""
    return [move for play in plays for move in (play.condition, play.move) if move and type(move) is tuple]


def waiting_orders(so_far: TurnSoFar, text: str, tokens: Tokens, supposed: Sequence[Atom]) -> Reading | None:
    """None if nothing in the sentence waits, and no plays if what is to be done is not understood.

    `supposed` are moves that may come first: those of open lines and of the conditions before this one.
    """
    if not has_word(with_plain_ifs(tokens), "if") or asks_or_plans(tokens) or len(tokens) > LONGEST_SENTENCE:
        return None
    exactly = _with_conditions(so_far, tokens, supposed, is_guess=False)
    return exactly or _with_conditions(so_far, so_far.frames.loose_lexicon.respelt(text), supposed, is_guess=True)


def _with_conditions(so_far: TurnSoFar, tokens: Tokens, supposed: Sequence[Atom], is_guess: bool) -> Reading | None:
    """Reads the sentence in parts: it is cut at each "and if" or "but if", and before a second ", if"."""
    parts: list[list[Token]] = [[]]
    for token in with_plain_ifs(tokens):
        joiners = ("and", "then", "comma") if has_word(parts[-1], "if") else ("and", "then")
        if token.word == "if" and has_role(parts[-1][-1:], *joiners):
            parts[-1:] = parts[-1][:-1], []
        parts[-1].append(token)
    plays: Plays = ()
    is_sure, has_condition = not is_guess, False
    for part in parts:
        if has_word(part, "if"):
            reading = _conditional(so_far, part, (*supposed, *moves_supposed(plays)), is_guess)
            has_condition |= reading is not None
        else:
            reading = _meaning(so_far, part, is_guess)
        if not is_guess and not (reading and reading.plays):
            return None
        if reading:
            plays, is_sure = plays + reading.plays, is_sure and reading.is_sure
    return Reading(plays, is_sure=is_sure) if has_condition else None


def _conditional(so_far: TurnSoFar, tokens: Tokens, supposed: tuple[Atom, ...], is_guess: bool) -> Reading | None:
    manifest, found = so_far.manifest, None
    rivals = tuple(who for who in manifest.senders.values if so_far.players.isdisjoint(manifest.members(who)))
    for words, order in conditions_and_orders(tokens):
        if has_word(words[:1], "i", "we"):
            continue
        words = [replace(each, role="self") if each.word in ("you", "they", "he") else each for each in words]
        for before in chain(dict.fromkeys((supposed, ())), _provocations(so_far, words) if is_guess else ()):
            theirs = _meaning(so_far.supposing(before, rivals), words, is_guess)
            if theirs is None or len(theirs.plays) != 1 or theirs.plays[0].sort == "pass":
                continue
            condition = theirs.plays[0].stated or theirs.plays[0].move
            mine = _meaning(so_far.supposing([*before, *theirs.moves], so_far.senders), order, is_guess)
            if mine and mine.moves:
                waiting = tuple(Exact("waiting", move, condition=condition) for move in mine.moves)
                is_sure = theirs.is_sure and mine.is_sure and len(mine.moves) == len(mine.plays)
                return Reading(waiting, is_sure=is_sure and bool(so_far.players))
            found = Reading(is_sure=False)
    return found


def _provocations(so_far: TurnSoFar, condition: Tokens) -> Iterator[tuple[Atom]]:
    """The few moves of the sender's, not yet ordered, that a rival's move with nothing named might answer."""
    is_bare = all(token.is_sender for token in condition if token.role == "name")
    if is_bare and so_far.frames.cued(token for token in condition if token.role == "pack"):
        for kind in (each for each in so_far.manifest.sentences.kinds.values() if not each.amount_at):
            own = [option.move for option in so_far.options([kind.pattern]) if so_far.is_own(option.move)]
            yield from zip(own if len(own) <= MOST_CANDIDATES else ())


def _meaning(so_far: TurnSoFar, tokens: Tokens, is_guess: bool) -> Reading | None:
    """The words as the sender's own moves, or as a fact. A guess needs a cue, and a sure move must be legal."""
    frames, reading = so_far.frames, so_far.sure_reading(tokens, Context())
    if not reading and is_guess:
        said = affirmed(frames, [token for token in tokens if token.word != "would"])
        is_cued = keys_in(without_role(said, "name")) & (frames.cue_words | frames.hint_words)
        guesses = so_far.candidates(said, Context()) if is_cued else []
        denied = frames.cued(said) if has_role(said, "sign") else []  # The move that is denied is not the one meant.
        guesses = [plays for plays in guesses if not any(play.move and play.move[0] in denied for play in plays)]
        guesses = guesses or list(reports_in(frames, tokens, (), so_far.senders).guesses)
        reading = Reading(guesses[0], is_sure=False) if guesses else None
    if not reading or not reading.moves:
        return reading
    if not so_far.is_own(reading.moves[0]):
        return None
    return reading if so_far.allows(reading.moves[0]) else reading._replace(is_sure=False)
