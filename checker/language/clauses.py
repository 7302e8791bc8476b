"""The clauses of a sentence: which of them ask, deny or suppose, and which are left to order something."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from checker.language.frames import Frames, best_cue
from checker.language.lexicon import Token, has_role, has_word
from checker.language.phrases import JOINERS

_CONDITIONS = ("if", "unless")
_MOST_CUTS = 5
#: As in "I would like to", "as I said last turn", "not to be outdone", and a closing ", all right?".
_IDLE = re.compile(
    r"\bwould (?:like|love)\b|\b(?:as|since|after|from|like) (?:\w+ ){0,2}last \w+|^not (?:to|wishing|wanting)\b"
    r"|[,-] (?:ok|okay|right|all right|alright|yes|agreed) \?$"
)
_REQUEST = re.compile(
    r"(?:could|would|can) you (?:please )?(?!please|tell|say|check|confirm|remind).* (?:for me|for us|please)\b"
)
_ASKING = (
    "who what when where why how which is are was were do does did has have can could may will would should shall any"
)


def is_question(tokens: Sequence[Token]) -> bool:
    return has_word(tokens, "?")


def before_the_question(tokens: Sequence[Token]) -> Sequence[Token]:
    """What a sentence states. That is all of one that ends in a mere "right?", and none of a plain question."""
    for clause in clauses_of(tokens) if is_question(tokens) else ():
        if clause[0].word in _ASKING.split() and (len(clause) > 3 or clause[0] is tokens[0]):
            return tokens[: tokens.index(clause[0])]
    return tokens


def is_a_plan(tokens: Sequence[Token]) -> bool:
    """Whether it speaks of what only may be done, or of another turn."""
    return any(each.role == "sign" and each.word in ("might", "maybe", "perhaps", "next", "last") for each in tokens)


def clauses_of(tokens: Sequence[Token]) -> list[list[Token]]:
    """The marks between clauses come as clauses of their own."""
    runs = groupby(tokens, lambda token: token.role in JOINERS and token.role != "and" or token.word in _CONDITIONS)
    return [list(run) for _, run in runs]


def with_plain_ifs(tokens: Sequence[Token]) -> list[Token]:
    """The sentence with "if" for each other way to begin a condition."""
    found: list[Token] = []
    for token, following in pairwise((*tokens, Token(""))):
        opens_a_clause = (not found or found[-1].role in JOINERS) and following.word not in ("have", "be")
        if token.word in ("case", "event") and found and found[-1].word == "in":
            found[-1] = Token("if", "sign")
        elif token.word in ("provided", "providing", "assuming") or token.word == "should" and opens_a_clause:
            found.append(Token("if", "sign"))
        else:
            found.append(token)
    return found


def conditions_and_orders(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], Sequence[Token]]]:
    """Each way to cut a sentence into its one condition and the rest, the likeliest first."""
    ifs = [at for at, token in enumerate(tokens) if token.word in _CONDITIONS]
    if len(ifs) != 1:
        return
    if ifs[0] > 0:
        yield tokens[ifs[0] + 1 :], tokens[: ifs[0]]
        return
    marks = [at for at, token in enumerate(tokens) if token.role in ("comma", "colon", "then", "aside")]
    subjects = [at for at, token in enumerate(tokens) if at > 2 and (token.word in ("i", "we") or token.is_sender)]
    for at in (*marks, *subjects)[:_MOST_CUTS]:
        yield tokens[1:at], tokens[at:]


def affirmed(frames: Frames, tokens: Sequence[Token]) -> list[Token]:
    """The sentence without an opening condition, or the clauses that deny, ask or speak of another turn."""
    tokens = with_plain_ifs(_without_idle_signs(tokens))
    if is_question(tokens) or has_word(tokens[:1], "suppose"):
        return []
    if has_word(tokens[:1], *_CONDITIONS):
        tokens = next((order for _, order in conditions_and_orders(tokens)), tokens[1:])
    parts = (part for clause in clauses_of(tokens) for part in _before_and_after_and(clause))
    kept = (part for part in parts if not any(_is_sign(frames, each, part) for each in part))
    return [token for part in kept for token in part]


def _without_idle_signs(tokens: Sequence[Token]) -> list[Token]:
    """The sentence without the signs that are only polite, or only lead up to it."""
    said = " ".join(token.word for token in tokens)
    idle = {said.count(" ", 0, at) for found in _IDLE.finditer(said) for at in range(*found.span())}
    places = accumulate((token.word.count(" ") + 1 for token in tokens), initial=0)
    kept = [token for token, at in zip(tokens, places, strict=False) if at not in idle or token.role != "sign"]
    is_a_request = _REQUEST.match(said)
    return [token for token in kept if token.word not in ("?", "could", "would")] if is_a_request else kept


def _before_and_after_and(clause: Sequence[Token]) -> list[Sequence[Token]]:
    """A sign does not reach back across an "and" that begins a clause with a verb or a subject of its own."""
    for at, (token, following) in enumerate(pairwise(clause)):
        is_new = following.role in ("self", "light", "sign") or following.word in ("will", "shall")
        if token.role == "and" and is_new and not has_role(clause[:at], "sign"):
            return [clause[:at], clause[at:]]
    return [clause]


def _is_sign(frames: Frames, token: Token, clause: Sequence[Token]) -> bool:
    """Whether the word keeps its clause from ordering anything. One that is part of the pack's wording does not."""
    if token.role != "sign" or any(" " in key and key in frames.loose_lexicon.known for key in token.keys):
        return False
    keys = {key for each in clause for key in each.keys}
    cues = (frame.cues[0] for frame in frames.facts if any(each - {"be", "not"} for each in frame.cues[0]))
    denies_a_move = any(best_cue(frame.cues, keys) for frame in frames.moves)
    return "not" not in token.keys or best_cue(cues, keys) is None or denies_a_move
