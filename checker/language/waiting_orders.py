"""Reads a sentence with "if" as orders that wait for a rival's move or for a fact."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from checker.base.terms import Atom
from checker.judging.legal_moves import legal_moves
from checker.language.clauses import affirmed, conditions_and_orders, is_a_plan, is_question, with_plain_ifs
from checker.language.exact_lines import Exact
from checker.language.frames import best_cue
from checker.language.grammar import LONGEST_SENTENCE, Context
from checker.language.lexicon import Token, has_role, has_word
from checker.language.readings import MOST_CANDIDATES, Reading, TurnSoFar
from checker.language.reports import reports_in


def waiting_orders(so_far: TurnSoFar, text: str, tokens: Sequence[Token], supposed: Sequence[Atom]) -> Reading | None:
    """None if nothing in the sentence waits, and no plays if what is to be done is not understood.

    `supposed` are moves that may come first: those of open lines and of the conditions before this one.
    """
    if not has_word(with_plain_ifs(tokens), "if") or is_question(tokens) or is_a_plan(tokens):
        return None
    if len(tokens) > LONGEST_SENTENCE:
        return None
    exactly = _sentence(so_far, tokens, supposed, is_guess=False)
    return exactly or _sentence(so_far, so_far.frames.loose_lexicon.respelt(text), supposed, is_guess=True)


def _sentence(so_far: TurnSoFar, tokens: Sequence[Token], supposed: Sequence[Atom], is_guess: bool) -> Reading | None:
    plays: list[Exact] = []
    before, is_sure, has_condition = list(supposed), not is_guess, False
    for part in _parts(with_plain_ifs(tokens)):
        if has_word(part, "if"):
            reading = _conditional(so_far, part, before, is_guess)
            has_condition |= reading is not None
        else:
            reading = _meaning(so_far, part, is_guess)
        if not is_guess and not (reading and reading.plays):
            return None
        for play in reading.plays if reading else ():
            plays.append(play)
            before += moves_supposed(play)
        is_sure = is_sure and reading is not None and reading.is_sure
    return Reading(tuple(plays), is_sure=is_sure) if has_condition else None


def moves_supposed(play: Exact) -> list[Atom]:
    """The moves that will have been made once this is played."""
    condition = [play.condition] if type(play.condition) is tuple else []
    return [*condition, play.move] if play.move else []


def _parts(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """The sentence, cut before each "and if" or "but if"."""
    start = 0
    for at, token in enumerate(tokens[1:], 1):
        is_second = tokens[at - 1].role == "comma" and has_word(tokens[start:at], "if")
        if token.word == "if" and (tokens[at - 1].role in ("and", "then") or is_second):
            yield tokens[start : at - 1]
            start = at
    yield tokens[start:]


def _conditional(
    so_far: TurnSoFar, tokens: Sequence[Token], supposed: Sequence[Atom], is_guess: bool
) -> Reading | None:
    manifest, found = so_far.manifest, None
    everyone = manifest.senders.values
    rivals = tuple(who for who in everyone if so_far.players.isdisjoint(manifest.members(who)))
    for words, order in conditions_and_orders(tokens):
        if has_word(words[:1], "i", "we"):
            continue
        words = [replace(each, role="self") if each.word in ("you", "they", "he") else each for each in words]
        for before in chain(dict.fromkeys((tuple(supposed), ())), _provocations(so_far, words) if is_guess else ()):
            theirs = _meaning(so_far.supposing(before, rivals), words, is_guess)
            if theirs is None or len(theirs.plays) != 1 or theirs.plays[0].sort == "pass":
                continue
            condition = theirs.plays[0].stated or theirs.plays[0].move
            mine = _meaning(so_far.supposing([*before, *theirs.moves], so_far.senders), order, is_guess)
            if mine and mine.moves:
                waiting = (each._replace(sort="waiting", condition=condition) for each in mine.plays if each.move)
                is_sure = theirs.is_sure and mine.is_sure and len(mine.moves) == len(mine.plays)
                return Reading(tuple(waiting), is_sure=is_sure and bool(so_far.players))
            found = Reading(is_sure=False)
    return found


def _provocations(so_far: TurnSoFar, condition: Sequence[Token]) -> Iterator[tuple[Atom]]:
    """The few moves of the sender's, not yet ordered, that a rival's move with nothing named might answer."""
    keys = {key for token in condition if token.role == "pack" for key in token.keys}
    is_bare = all(token.is_sender for token in condition if token.role == "name")
    if is_bare and any(best_cue(frame.cues, keys) for frame in so_far.frames.moves):
        for kind in (each for each in so_far.manifest.sentences.kinds.values() if not each.amount_at):
            options = legal_moves(so_far.replay.referee, so_far.position(), [kind.pattern], with_deciding=False)
            own = [option.move for option in options if so_far.is_own(option.move)]
            yield from zip(own if len(own) <= MOST_CANDIDATES else ())


def _meaning(so_far: TurnSoFar, tokens: Sequence[Token], is_guess: bool) -> Reading | None:
    """The words as the sender's own moves, or as a fact. A guess needs a cue, and a sure move must be legal."""
    reading = so_far.sure_reading(tokens, Context())
    if not reading and is_guess:
        frames = so_far.frames
        said = affirmed(frames, [token for token in tokens if token.word != "would"])
        is_cued = any(token.keys & (frames.cue_words | frames.hint_words) for token in said if token.role != "name")
        guesses = so_far.candidates(said, Context()) if is_cued else []
        if has_role(said, "sign"):  # The move that is denied is not the one meant.
            keys = {key for token in said for key in token.keys}
            denied = {kind for kind, frame in frames.by_kind.items() if best_cue(frame.cues, keys)}
            guesses = [plays for plays in guesses if not any(play.move and play.move[0] in denied for play in plays)]
        guesses = guesses or list(reports_in(frames, tokens, (), so_far.senders).guesses)
        reading = next((Reading(plays, is_sure=False) for plays in guesses), None)
    if not reading or not reading.moves:
        return reading
    if not so_far.is_own(reading.moves[0]):
        return None
    return reading if so_far.allows(reading.moves[0]) else reading._replace(is_sure=False)
