"""The clauses of a sentence: which of them ask, deny or suppose, and which are left to order something."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from checker.language.frames import Frames, best_cue
from checker.language.lexicon import JOINERS, PHRASES, Token, Tokens, has_role, has_word, keys_in, wording_of

_CONDITIONS = ("if", "unless")
_MOST_CUTS = 5
#: A closing ", all right?" asks nothing, and nor does a polite request.
_IDLE = re.compile(rf"{PHRASES['idle']}|[,-] (?:ok|okay|right|all right|alright|yes|agreed) \?$")
_REQUEST = re.compile(
    r"(?:could|would|can) you (?:please )?(?!please|tell|say|check|confirm|remind).* (?:for me|for us|please)\b"
)


def before_the_question(tokens: Tokens) -> Tokens:
    """What a sentence states. That is all of one that ends in a mere "right?", and none of a plain question."""
    for clause in clauses_of(tokens) if has_word(tokens, "?") else ():
        if re.fullmatch(PHRASES["asking"], clause[0].word) and (len(clause) > 3 or clause[0] is tokens[0]):
            return tokens[: tokens.index(clause[0])]
    return tokens


def asks_or_plans(tokens: Tokens) -> bool:
    """Whether it is a question, or speaks of what only may be done, or of another turn."""
    signs = (token for token in tokens if token.role == "sign")
    return has_word(signs, "?", "might", "maybe", "perhaps", "next", "last")


def clauses_of(tokens: Tokens) -> list[list[Token]]:
    """The marks between clauses come as clauses of their own."""
    runs = groupby(tokens, lambda token: token.role in JOINERS and token.role != "and" or token.word in _CONDITIONS)
    return [list(run) for _, run in runs]


def with_plain_ifs(tokens: Tokens) -> list[Token]:
    """The sentence with "if" for each other way to begin a condition."""
    found: list[Token] = []
    for token, following in pairwise((*tokens, Token(""))):
        opens_a_clause = (not found or found[-1].role in JOINERS) and following.word not in ("have", "be")
        if token.word in ("case", "event") and has_word(found[-1:], "in"):
            found[-1] = Token("if", "sign")
        elif token.word in ("provided", "providing", "assuming") or token.word == "should" and opens_a_clause:
            found.append(Token("if", "sign"))
        else:
            found.append(token)
    return found


def conditions_and_orders(tokens: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """Each way to cut a sentence into its one condition and the rest, the likeliest first."""
    ifs = [at for at, token in enumerate(tokens) if token.word in _CONDITIONS]
    if ifs == [0]:
        marks = [at for at, token in enumerate(tokens) if token.role in ("comma", "colon", "then", "aside")]
        subjects = [at for at, token in enumerate(tokens) if at > 2 and (token.word in ("i", "we") or token.is_sender)]
        yield from ((tokens[1:at], tokens[at:]) for at in (*marks, *subjects)[:_MOST_CUTS])
    elif len(ifs) == 1:
        yield tokens[ifs[0] + 1 :], tokens[: ifs[0]]


def affirmed(frames: Frames, tokens: Tokens) -> list[Token]:
    """The sentence without an opening condition, or the clauses that deny, ask or speak of another turn."""
    tokens = with_plain_ifs(_without_idle_signs(tokens))
    if has_word(tokens, "?") or has_word(tokens[:1], "suppose"):
        return []
    if has_word(tokens[:1], *_CONDITIONS):
        tokens = next((order for _, order in conditions_and_orders(tokens)), tokens[1:])
    parts = (part for clause in clauses_of(tokens) for part in _before_and_after_and(clause))
    kept = (part for part in parts if not any(_is_sign(frames, each, part) for each in part))
    return [token for part in kept for token in part]


def _without_idle_signs(tokens: Tokens) -> list[Token]:
    """The sentence without the signs that are only polite, or only lead up to it."""
    said = wording_of(tokens)
    idle = {at for found in _IDLE.finditer(said) for at in range(*found.span())}
    places = accumulate((len(token.word) + 1 for token in tokens), initial=0)
    kept = [token for token, at in zip(tokens, places, strict=False) if at not in idle or token.role != "sign"]
    return [token for token in kept if token.word not in ("?", "could", "would")] if _REQUEST.match(said) else kept


def _before_and_after_and(clause: Tokens) -> list[Tokens]:
    """A sign does not reach back across an "and" that begins a clause with a verb or a subject of its own."""
    for at, (token, following) in enumerate(pairwise(clause)):
        is_new = following.role in ("self", "light", "sign") or following.word in ("will", "shall")
        if token.role == "and" and is_new and not has_role(clause[:at], "sign"):
            return [clause[:at], clause[at:]]
    return [clause]


def _is_sign(frames: Frames, token: Token, clause: Tokens) -> bool:
    """Whether the word keeps its clause from ordering anything. One that is part of the pack's wording does not."""
    if token.role != "sign" or any(" " in key and key in frames.loose_lexicon.known for key in token.keys):
        return False
    cues = (frame.cues[0] for frame in frames.facts if any(each - {"be", "not"} for each in frame.cues[0]))
    return "not" not in token.keys or best_cue(cues, keys_in(clause)) is None or bool(frames.cued(clause))
