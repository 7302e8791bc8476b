"""What one sentence means: its one sure reading, or else the few that are near enough to offer."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from checker.base.terms import Atom
from checker.judging.awaiting import awaited_rolls
from checker.judging.status import after_moves, answering_moves
from checker.language.exact_lines import Exact
from checker.language.frames import Frames, best_cue
from checker.language.grammar import Context, Grammar, Parse
from checker.language.lexicon import Token, has_role, has_word
from checker.language.phrases import JOINERS, ODD, REST, SLIGHT, UNUSED, Phrase
from checker.language.scene import Reading, Scene

MOST_CANDIDATES = 3
_PARSES_TRIED, _LONGEST_GUESS = 12, 45


class Meaning(NamedTuple):
    plays: tuple[Exact, ...]
    phrases: tuple[Phrase, ...]


def sure_meaning(frames: Frames, scene: Scene, tokens: Sequence[Token], context: Context) -> Meaning | None:
    """Every word is known, and no other reading is nearly as good."""
    if has_role(tokens, "unknown"):
        return None
    parses = Grammar(frames, tokens, context).parses()
    found: list[tuple[Parse, Reading]] = []
    for parse in parses[:_PARSES_TRIED]:
        if found and parse.cost >= found[0][0].cost + SLIGHT / 2:
            break
        found += [(parse, reading) for reading in scene.readings(parse.phrases)]
    own = [(parse, reading) for parse, reading in found if not reading.cost]
    if own and all(reading.is_sure and reading.plays == own[0][1].plays for _, reading in own):
        return Meaning(own[0][1].plays, own[0][0].phrases)
    return None


def candidates(frames: Frames, scene: Scene, tokens: Sequence[Token], context: Context) -> list[tuple[Exact, ...]]:
    parses = Grammar(frames, _known(frames, tokens)[:_LONGEST_GUESS], context, loosely=True).parses()
    scored: dict[tuple[Exact, ...], float] = {}
    illegal: set[tuple[Exact, ...]] = set()
    meanings = {
        tuple((each.frame, *each.values.items(), each.times) for each in parse.phrases): parse for parse in parses[::-1]
    }
    for parse in sorted(meanings.values(), key=lambda parse: parse.cost)[: _PARSES_TRIED * 2]:
        if parse.cost > min(scored.values(), default=parses[0].cost + UNUSED) + UNUSED:
            break
        for reading in scene.readings(parse.phrases):
            refused = sum(not scene.is_open(move, reading.moves[:at]) for at, move in enumerate(reading.moves))
            if not any(_is_senseless(move) and not scene.is_open(move, ()) for move in reading.moves):
                cost = parse.cost + reading.cost + ODD * refused
                illegal |= {reading.plays} if refused else set()
                scored[reading.plays] = min(cost, scored.get(reading.plays, cost))
    best = min(scored.values(), default=0)
    # An illegal reading is offered only where it is the likeliest.
    near = (plays for plays, cost in scored.items() if cost <= best + (SLIGHT if plays in illegal else UNUSED))
    return sorted(near, key=scored.__getitem__)[:MOST_CANDIDATES]


def _known(frames: Frames, tokens: Sequence[Token]) -> list[Token]:
    """Without the words that mean nothing here, or the second of two marks that are then side by side."""
    known = [token for token in tokens if token.role not in ("unknown", "courtesy") or token.keys & frames.hint_words]
    pairs = zip((Token(""), *known), known, strict=False)
    return [token for before, token in pairs if before.role not in JOINERS or token.role not in JOINERS]


def out_of_range(frames: Frames, tokens: Sequence[Token], context: Context) -> str:
    """What is wrong with the amount, if the sentence is otherwise understood."""
    for parse in Grammar(frames, tokens, context).parses()[:1]:
        for phrase in parse.phrases:
            at = phrase.frame.amount_at
            amounts = [] if at is None else [each for each in phrase.values.get(at, ()) if each != REST]
            if at is not None and not all(map(phrase.frame.slots[at].domain.holds, amounts)):
                return "its number is out of range"
    return ""


def _is_senseless(move: Atom) -> bool:
    """Nobody means a refused move that names one player twice."""
    return len(set(move)) < len(move)


def unsigned(frames: Frames, tokens: Sequence[Token]) -> list[Token]:
    """The clauses that bear no plain sign of ordering nothing. A sign that is one of the pack's phrases is none."""
    if has_word(tokens, "?") or tokens and tokens[0].word in ("if", "suppose"):
        return []
    return [
        token
        for clause in clauses(tokens)
        if not any(_is_sign(frames, each, clause) for each in clause)
        for token in clause
    ]


def clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    """With the marks between them as clauses of their own."""
    runs = groupby(tokens, lambda token: token.role in JOINERS and token.role != "and" or token.word == "if")
    return [list(run) for _, run in runs]


def _is_sign(frames: Frames, token: Token, clause: Sequence[Token]) -> bool:
    if token.role != "sign" or any(" " in key and key in frames.loose_lexicon.known for key in token.keys):
        return False
    keys = {key for each in clause for key in each.keys}
    cues = (frame.cues[0] for frame in frames.facts if any(each - {"be", "not"} for each in frame.cues[0]))
    denies_a_move = any(best_cue(frame.cues, keys) for frame in frames.moves)
    return "not" not in token.keys or best_cue(cues, keys) is None or denies_a_move


def may_order(frames: Frames, tokens: Sequence[Token]) -> bool:
    """Whether there is more of the game in these words than a player's name."""
    names = [token for token in tokens if token.role == "name"]
    has_place = any(not frames.manifest.senders.holds(token.names[0]) for token in names)
    keys = {key for token in tokens if token.role not in ("light", "filler", "courtesy") for key in token.keys}
    telling = any(frame.cue_words & keys for frame in frames.moves) or bool(frames.hint_words & keys)
    has_number = has_role(tokens, "number", "rest")
    return has_place or telling or has_number and bool(names)


def owed_answers(scene: Scene, numbers: Sequence[int]) -> Iterator[tuple[Exact, ...]]:
    """The moves that would answer what the sender is awaited for, if they are few. A die shows a number said."""
    replay, position = scene.replay, scene.position()
    for roll in awaited_rolls(replay.referee, position):
        if any(value in numbers for value in roll[1:]):
            yield (Exact("move", roll),)
    yield from (
        (Exact("move", move),) for move in answering_moves(after_moves(replay, *scene.played)) if scene.is_own(move)
    )
