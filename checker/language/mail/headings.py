"""Tells a heading, which governs the lines below it, from a sentence."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from checker.language import word_classes as english
from checker.language.cues import Cues, Match
from checker.language.mail.prose import Unit
from checker.language.moods import Clause, is_idle
from checker.language.orders.scene import Scene
from checker.language.tokens import Token

_LONGEST = 6


def is_listable(tokens: Sequence[Token]) -> bool:
    """Whether a line opens as an item of a list would."""
    return all(token.sort != "word" or is_idle(token) for token in tokens[:2])


def is_heading(
    unit: Unit, clauses: Sequence[Clause], following: Unit, cues: Cues, scene: Scene, orders: Callable[[], bool]
) -> bool:
    """`orders` tells whether the line, read alone, is an order."""
    tokens = [token for clause in clauses for token in clause.tokens]
    has_object = any(token.names and not scene.is_player(token) for token in tokens)
    matches = [match for clause in clauses for match in clause.matches if not match.cue.weak]
    if unit.text.endswith(":"):
        is_whole = matches and (has_object or tokens[0].word in ("i", "we") or tokens[0].names) or clauses[2:]
        return not is_whole or _wants_more(tokens[-1], matches[:1]) or not orders()
    is_short = unit.is_alone and len(tokens) <= _LONGEST and unit.text[-1] not in ".!?,"
    is_set_off = unit.is_underlined or following.is_listed and not unit.is_listed
    is_set_off = is_set_off or unit.text.isupper() and not following.text.isupper()
    if not is_short or any(token.word in ("i", "we") for token in tokens) or has_object and tokens[1:]:
        return False
    if not is_set_off and (following.is_apart or has_object or any(token.sort == "number" for token in tokens)):
        return False
    if not matches:
        is_cued = any(clause.matches for clause in clauses) or any(each.knows(tokens[0]) for each in cues.signatures)
        return is_set_off or is_cued and not tokens[2:] or any(each.mood in ("time", "hedge") for each in clauses)
    if any(clause.mood for clause in clauses) or any(token.names for token in tokens[1:]) and orders():
        return False
    return _governs(matches, cues.lexicon.tokens(following.text), is_set_off, cues, scene)


def _wants_more(last: Token, matches: Sequence[Match]) -> bool:
    return last.word in english.PREPOSITIONS or any(last in each.tokens and each.signature.objects for each in matches)


def _governs(matches: Sequence[Match], below: Sequence[Token], is_set_off: bool, cues: Cues, scene: Scene) -> bool:
    """Whether a move's word, alone on its line, is followed by moves of its kind or by their objects."""
    own = [match.signature for match in cues.matches(below) if not match.cue.weak]
    if any(match.signature in own for match in matches):
        return True
    takes_objects = all(match.signature.objects for match in matches)
    has_items = any(token.sort == "number" or scene.is_object(token) for token in below)
    return takes_objects and not own and has_items and is_listable(below) or is_set_off and (takes_objects or not own)
