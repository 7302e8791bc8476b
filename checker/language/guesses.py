"""What to make of a sentence with no sure reading: talk, or an open line with the moves and facts that it may mean."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Literal, NamedTuple

from checker.base.spelling import words
from checker.errors import quote
from checker.judging.awaiting import awaited_rolls
from checker.judging.status import after_moves, answering_moves
from checker.language.clauses import affirmed, asks_or_plans, before_the_question, clauses_of, with_plain_ifs
from checker.language.exact_lines import Exact, Plays
from checker.language.frames import Frames, best_cue
from checker.language.grammar import LONGEST_SENTENCE, Context, Parser
from checker.language.lexicon import PHRASES, Tokens, has_role, has_word, key_of, keys_in, with_role, without_role
from checker.language.phrases import REST
from checker.language.readings import MOST_CANDIDATES, Reading, TurnSoFar
from checker.language.reports import Reports, reports_in

#: How many words an entry of a list has at most.
_SHORT = 5
#: A pack may use this verb, but it tells nothing.
_HAVE = key_of("have")


class Guess(NamedTuple):
    #: Why the line is open, or else what to point out about it.
    cause: str = ""
    offered: Sequence[Plays] = ()
    hint: str = ""
    kind: Literal["open", "talk"] = "open"
    is_a_report: bool = False


class Guesser:
    """`lead` is a heading or an earlier sentence, which may name the fact that this one speaks of."""

    def __init__(self, so_far: TurnSoFar, context: Context, lead: Tokens, follows_a_report: bool = False) -> None:
        self.so_far, self.frames, self.context, self.lead = so_far, so_far.frames, context, lead
        self.follows_a_report = follows_a_report

    def guess(self, text: str, tokens: Tokens) -> Guess:
        frames, unknown = self.frames, [quote(token.word) for token in with_role(tokens, "unknown")]
        if [token.role for token in tokens] == ["unknown", "date"] and not tokens[1].number:
            return Guess("it may name the turn", hint="Check its spelling.")
        if not unknown and self._is_out_of_range(tokens):
            return Guess("its number is out of range")
        cause = f"{', '.join(unknown[:3])} {'were' if unknown[1:] else 'was'} not understood"
        cause = cause if unknown else "it has no one sure meaning"
        loose = frames.loose_lexicon.tokens(text)
        loose = frames.loose_lexicon.respelt(text, loose) if affirmed(frames, loose) else loose
        said = affirmed(frames, loose)
        moves, reports = self._moves(said, tokens), self._reports(tokens)
        if not reports.guesses and [each.word for each in loose] != [each.word for each in tokens]:
            reports = max(reports, self._reports(loose), key=lambda each: bool(each.guesses))
        if reports.has_words or reports.guesses:
            return Guess(cause, self._with_moves(reports, moves or (), said), is_a_report=True)
        if moves is not None:
            return Guess(cause, moves)
        if self.follows_a_report and _may_go_on(tokens):
            return Guess("it may go on with the report before it", is_a_report=True)
        if _gives_a_figure(said):
            return Guess(cause, self.owed(said)[:MOST_CANDIDATES])
        return Guess("orders nothing" if may_order(frames, tokens) and has_role(tokens, "name") else "", kind="talk")

    def answer(self, before: str, is_quoted: bool, tokens: Tokens) -> Guess | None:
        """For words that follow questions about facts, and name none themselves.

        Whatever follows a quoted question may answer it. After the writer's own, only a yes, a no or a figure does.
        """
        opening = [token for token in tokens if token.role not in ("self", "filler") or token.word == "yes"]
        is_plain = opening and re.fullmatch(PHRASES["answering"], opening[0].word)
        is_a_figure = has_role(opening[:3], "number") and len(tokens) <= _SHORT
        if "?" not in before or not (is_plain or is_a_figure or is_quoted) or self._reports(tokens).guesses:
            return None
        questions = (self.frames.lexicon.tokens(f"{each} :") for each in re.findall(r"[^.!?]+(?=\?)", before))
        found = [self._reports([*question, *tokens]) for question in questions]
        offered = [plays for each in zip_longest(*(each.guesses for each in found)) for plays in each if plays]
        guess = Guess("it may answer the question above it", list(dict.fromkeys(offered)), is_a_report=True)
        return guess if any(each.has_words for each in found) else None

    def waiting(self, text: str, tokens: Tokens, plays: Plays) -> Guess:
        """For a sentence that may hold these waiting orders, and beside them a fact."""
        reported, conditions = next(iter(self._reports(tokens).guesses), ()), [play.condition for play in plays]
        facts = [each for each in reported if each.sort == "fact" and each.stated not in conditions]
        offered = [(*facts, *plays), plays] if plays else self.guess(text, tokens).offered
        return Guess("it may be an order that waits", list(dict.fromkeys(offered))[:MOST_CANDIDATES])

    def hides_a_report(self, tokens: Tokens, reading: Reading) -> bool:
        """Whether a reading passes over a fact's words as a mere label, or takes for a claim what may be a report."""
        has_claim = any(play.sort == "claim" for play in reading.plays)
        used = [token for phrase in reading.phrases for token in phrase.tokens]
        words = tokens if has_claim else [token for token in tokens if token not in used]
        if not has_role(words, "pack", "name"):
            return False
        guesses = reports_in(self.frames, words, self.lead if has_claim else (), self.so_far.senders).guesses
        return any(play.sort == "fact" and play not in reading.plays for plays in guesses[:1] for play in plays)

    def owed(self, tokens: Tokens) -> list[Plays]:
        """The answers for which the sender is awaited, and any awaited roll of a number that is said."""
        so_far, numbers = self.so_far, {token.number for token in with_role(tokens, "number")}
        rolls = (roll for roll in awaited_rolls(so_far.replay.referee, so_far.position()) if numbers & {*roll[1:]})
        answers = filter(so_far.is_own, answering_moves(after_moves(so_far.replay, *so_far.played)))
        return [(Exact("move", move),) for move in (*rolls, *answers)]

    def _reports(self, tokens: Tokens) -> Reports:
        senders, stated = self.context.actors or self.so_far.senders, before_the_question(tokens)
        found = reports_in(self.frames, stated, self.lead, senders) if stated else Reports()
        if not found.has_words or not has_word(stated, "we"):
            return found
        # Where facts differ only in a player's name, "we" tells which is meant.
        own = {key_of(*words(self.frames.manifest.sender_name(who))) for who in senders}
        named = [replace(each, keys=each.keys | own) if each.word == "we" else each for each in stated]
        return reports_in(self.frames, named, self.lead, senders)

    def _with_moves(self, reports: Reports, moves: Sequence[Plays], said: Tokens) -> list[Plays]:
        """The facts, first with any move that stands beside them. The whole sentence as a move keeps a place."""
        facts, rest = reports.guesses, affirmed(self.frames, reports.rest)
        families = {play.stated.fact[0] for plays in facts[:1] for play in plays if play.stated}
        theirs = [frame for frame in self.frames.facts if frame.fact and frame.fact.name in families]
        # A move that is told only by the facts' own words is not made beside them.
        own = keys_in(token for token in said if not any(frame.knows(token) for frame in theirs))
        frames = [self.frames.by_kind[play.move[0]] for plays in moves[:1] for play in plays if play.move]
        is_a_move = any(frame.cue_words & own and best_cue(frame.cues, keys_in(said)) for frame in frames)
        beside = self._moves(rest, rest) if facts and has_role(rest, "pack") else None
        if not beside and is_a_move and all(frame.amount_at is None for frame in frames):
            beside = list(moves)
        both = [(*facts[0], *beside[0])] if facts and beside and all(play.move for play in beside[0]) else []
        first = moves[:1] if is_a_move else facts[: MOST_CANDIDATES - 1 - len(both)]
        return list(dict.fromkeys((*both, *first, *moves[:1], *facts, *moves)))[:MOST_CANDIDATES]

    def _moves(self, said: Tokens, tokens: Tokens) -> list[Plays] | None:
        """What the affirmed words may play, or None if they order nothing."""
        has_name, has_unknown = has_role(said, "name", "number"), has_role(tokens, "unknown")
        is_entry = self.context.heading and has_name and len(tokens) <= _SHORT
        is_named = has_role(tokens if has_word(with_plain_ifs(tokens), "if") else said, "name")
        if (has_unknown or has_role(tokens[:1], "courtesy")) and not is_named and not is_entry:
            return self._nameless_moves(said)
        if not may_order(self.frames, said) and not is_entry:
            return None
        offered, names = self._candidates(said), len(with_role(said, "name"))
        is_cued = keys_in(with_role(said, "pack")) & self.frames.cue_words
        is_placed = len(said) > 1 and _has_place(said) or names > 1 and has_role(said, "in")
        is_telling = is_placed or names and has_role(said, "number")
        return offered if offered or is_telling or is_cued and (has_name or not has_unknown) else None

    def _candidates(self, said: Tokens) -> list[Plays]:
        """The likeliest readings, and among them what the clauses that are understood say by themselves."""
        offered = self.so_far.candidates(said, self.context)
        clauses = [clause for clause in clauses_of(said[:LONGEST_SENTENCE]) if has_role(clause, "pack")]
        readings = (self.so_far.sure_reading(clause, self.context) for clause in clauses if len(clause) < len(said))
        plays = tuple(play for reading in readings if reading for play in reading.plays)
        return offered if not plays or plays in offered else [*offered[: MOST_CANDIDATES - 1], plays]

    def _nameless_moves(self, said: Tokens) -> list[Plays] | None:
        """Words with no name of the game are everyday ones, unless they plainly mean a move or give an owed answer."""
        kinds = {kind for kind in self.frames.by_kind if self._is_plainly_meant(kind, said)}
        is_cued = any(best_cue([*frame.cues, *frame.hints], keys_in(said)) for frame in self.frames.moves)
        if is_cued and may_order(self.frames, said):
            kinds |= {play.move[0] for (play,) in self.owed(said)}
        offered = self._candidates(said) if kinds else []
        meant = [plays for plays in offered if any(not play.move or play.move[0] in kinds for play in plays)]
        return meant if meant or kinds and has_role(said, "number") else None

    def _is_plainly_meant(self, kind: str, tokens: Tokens) -> bool:
        """A move with a name to guess needs its printed words, and no stranger as their subject. Others need a cue."""
        frame, keys = self.frames.by_kind[kind], keys_in(tokens)
        own = [token for token in with_role(tokens, "pack") if frame.knows(token) and _HAVE not in token.keys]
        if frame.amount_at is not None and has_role(tokens, "number") and best_cue(frame.hints, keys):
            return True
        if not keys_in(own) & (frame.cue_words | frame.hint_words):
            return False
        before = without_role(tokens[: tokens.index(own[0])], "filler", "in")
        if frame.places and has_role(before[-1:], "unknown", "courtesy"):
            return False
        printed = frame.cues[: len(self.frames.manifest.sentences.kinds[kind].forms)]
        return len(own) > 1 or bool(best_cue(printed if frame.places else frame.cues, keys))

    def _is_out_of_range(self, tokens: Tokens) -> bool:
        """Whether the sentence is understood, but has an amount that the move does not take."""
        best = Parser(self.frames, tokens, self.context).parses()[:1]
        return any(
            amount != REST and not phrase.frame.slots[at].holds(amount)
            for phrase in (best[0].phrases if best else ())
            if (at := phrase.frame.amount_at) is not None
            for amount in phrase.values.get(at, ())
        )


def may_order(frames: Frames, tokens: Tokens) -> bool:
    """Whether there is more of the game in these words than a player's name."""
    keys = keys_in(each for each in without_role(tokens, "light", "filler", "courtesy") if not each.is_sender) - {_HAVE}
    names_a_move = bool(keys & frames.cue_words or keys & frames.hint_words)
    return _has_place(tokens) or names_a_move or has_role(tokens, "number", "rest") and has_role(tokens, "name")


def _may_go_on(tokens: Tokens) -> bool:
    """Whether a sentence begins on something of the game, so that it may leave the rest to the one before it."""
    first = without_role(tokens, "filler", "and", "then")[:1]
    is_of_the_game = has_role(first, "name", "pack") and not has_word(first, "no") or has_word(first, "none", "neither")
    return is_of_the_game and len(tokens) > 1 and not asks_or_plans(tokens)


def _gives_a_figure(tokens: Tokens) -> bool:
    """Whether a number has a plus or a minus, or stands among words that are all known."""
    numbers = [token.word for token in with_role(tokens, "number") if token.word != "one"]
    is_among_known_words = 0 < len(numbers) < len(tokens) and not has_role(tokens, "unknown", "courtesy")
    return is_among_known_words or any(re.fullmatch(r"[-+]\d", word) for word in numbers)


def _has_place(tokens: Tokens) -> bool:
    return any(token.role == "name" and not token.is_sender for token in tokens)
