"""Finds the names and numbers in a clause, and tells whether the words around them are those of an order.

Words that nobody has taught the reader may describe a noun or trail behind the order. Anywhere else one of them
may be what turns an order into gossip, so the clause is not plain.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from checker.language import word_classes as english
from checker.language.cues import Match
from checker.language.english import is_past, stem
from checker.language.moods import Clause, is_idle
from checker.language.tokens import Token

_ALL = frozenset({"everything", "all", "both"})
_MANNER = frozenset({"with", "without", "in", "as", "at", "by"})


class Item(NamedTuple):
    token: Token
    #: The preposition before it.
    link: str
    #: "actor" before an active verb, "before" anywhere else ahead of the move's word, "after", or "label".
    place: str
    clause: Clause

    @property
    def is_all(self) -> bool:
        return self.token.word in _ALL


class Phrasing(NamedTuple):
    items: list[Item]
    #: What trails behind the order, such as its purpose.
    tail: Sequence[Token]
    is_plain: bool
    #: Whether it may tell of what was done before, or of how things stand.
    may_report: bool

    @property
    def trails_in_manner(self) -> bool:
        """Whether the tail only says how, and so cannot be the object that the order lacks."""
        return not self.tail or (
            self.tail[0].word in _MANNER and not any(each.capital or each.word in ("the", "my") for each in self.tail)
        )


def phrasing(match: Match, clause: Clause, place: str = "") -> Phrasing:
    """`place` overrides where the items stand, for a clause that only adds to another."""
    tokens, signature = clause.tokens, match.signature
    cue = [at for at, token in enumerate(tokens) if token in match.tokens]
    marked = [at for at, token in enumerate(tokens) if at in cue or _is_item(token) or signature.knows(token)]
    head = (cue or marked or [0])[0]
    strange = [at for at, token in enumerate(tokens) if at not in marked and not is_idle(token)]
    strange = [at for at in strange if not _describes(tokens, at, strange, marked)]
    opening = _opening(tokens, [at for at in strange if at < head])
    end, is_plain = len(tokens), opening is not None
    if trailing := [at for at in strange if at > head]:
        end = max(at for at in (head, *marked) if at < trailing[0]) + 1
        is_plain = is_plain and end > max(cue, default=0) and _trails(tokens[end - 1], tokens[end:], trailing[0] - end)
    is_plain = is_plain and not _is_for_another(tokens, match)
    core = tokens[opening or 0 : end]
    words = [token.word for token in core]
    is_state = any(_states(core, at, english.BE) for at in range(len(core)))
    is_state = is_state and "duly" not in words
    owns = any(_states(core, at, english.HAVE) and "will" not in words[:at] for at in range(len(core)))
    is_over = len(words) > 1 and words[-2] in english.BE and words[-1] in ("off", "out", "over", "mine")
    is_plain = is_plain and not owns and not is_over and not (is_state and not match.tokens and not signature.is_roll)
    was = any(is_past(word) and english.BE.isdisjoint(words[:at]) for at, word in enumerate(words))
    may_report = is_state or was or not {"was", "were", "did", "been", "still"}.isdisjoint(words)
    items = _items(match, clause, core, head - (opening or 0), place)
    return Phrasing(items, [*tokens[: opening or 0], *tokens[end:]], is_plain, may_report)


def _is_for_another(tokens: Sequence[Token], match: Match) -> bool:
    """Whether an amount is followed by the sentence's own preposition and then not by its noun: "30 on new ships"."""
    signature = match.signature
    if signature.objects or not signature.kind.amount:
        return False
    links = english.PREPOSITIONS.intersection(signature.kind.shape.split())
    counted = list(dropwhile(lambda each: each.sort != "number", tokens))
    behind = list(dropwhile(lambda each: each.word not in links, counted))[1:]
    return bool(behind) and not any(each.names or signature.knows(each) and not is_idle(each) for each in behind)


def _is_item(token: Token) -> bool:
    return token.sort in ("name", "number") or token.word == "home"


def _describes(tokens: Sequence[Token], at: int, strange: Sequence[int], marked: Sequence[int]) -> bool:
    """Whether an unknown word stands as an adjective: "a well-earned counter", "exploiting armor"."""
    start = next(each for each in range(at, -1, -1) if each - 1 not in strange)
    end = next(each for each in range(at, len(tokens) + 1) if each not in strange)
    if end - start > 2 or end == len(tokens):
        return False
    lead, noun = tokens[start - 1] if start else None, tokens[end]
    is_led = lead is not None and (lead.word in english.DETERMINERS or lead.sort == "number" or lead.describes)
    if stem(noun.word) in english.AGENTS:
        return is_led or not start and tokens[at].word.endswith("ing")
    is_verb = noun.word.endswith("s") and lead is not None and lead.sort != "number" or is_past(noun.word)
    return is_led and end in marked and noun.sort == "word" and not is_verb


def _opening(tokens: Sequence[Token], strange: Sequence[int]) -> int | None:
    """Where the order begins, after any such phrase as "with a heavy heart". None if unknown words lead into it."""
    if not strange:
        return 0
    rest = [token for token in tokens[strange[-1] + 1 :] if token.word != "the"]
    has_subject = rest[0].word in ("i", "we") or bool(rest[0].names)
    is_aside = tokens[0].word in _MANNER | {"for", "under", "despite", "on"} and strange[-1] < 7
    return strange[-1] + 1 if has_subject and is_aside else None


def _trails(last: Token, tail: Sequence[Token], unknown: int) -> bool:
    words = [token.word for token in tail]
    if not (english.BE | english.MODALS | {"will"}).isdisjoint(words) or not english.HAVE.isdisjoint(words[:unknown]):
        return False
    if last.describes or last.sort == "number" and not unknown:
        return False
    return not english.PREPOSITIONS.isdisjoint(words[: unknown + 1]) or bool(last.names) and words[0].endswith("ing")


def _states(core: Sequence[Token], at: int, verbs: frozenset[str]) -> bool:
    """Whether one of these verbs stands here as the main one, and not as a helper."""
    helped = (token.word for token in core[at + 1 : at + 4] if token.sort == "word")
    is_helper = any(is_past(word) or word.endswith("ing") or word in ("duly", "put", "set", "hit") for word in helped)
    return core[at].word in verbs and not is_helper


def _items(match: Match, clause: Clause, core: Sequence[Token], head: int, place: str) -> list[Item]:
    items: list[Item] = []
    signature, link = match.signature, ""
    for at, token in enumerate(core):
        following = [
            each for each in core[at + 1 : at + 4] if each.word not in english.IDLE or each.word in ("in", "to")
        ]
        is_counted = bool(following) and following[0].sort == "number"
        is_unit = bool(following) and not signature.units.isdisjoint(following[0].keys)
        if token.word == "another" and not is_counted or token.word in ("a", "an", "single") and is_unit:
            if not items or items[-1].token.sort != "number":
                items.append(Item(Token("number", token.word, number=1), "", place or "after", clause))
        elif token.sort == "number" and not signature.kind.amount and _counts_forces(core[at + 1 : at + 3]):
            continue
        elif _is_item(token) or token.word in _ALL and not is_counted and signature.numbers and not signature.is_roll:
            where = "after" if at > head else "actor" if not link and _acts(match, core, at) else "before"
            items.append(Item(token, link, place or where, clause))
            link = link if token.describes else ""
        elif token.word in english.PREPOSITIONS:
            link = token.word if token.word != "of" or not link else link
        elif token.word not in english.IDLE:
            link = ""
    return items


def _counts_forces(following: Sequence[Token]) -> bool:
    """Whether a number tells how many go, as in "three battalions", in a move that has no use for that."""
    return any(stem(token.word) in english.AGENTS or token.word.startswith("factor") for token in following)


def _acts(match: Match, core: Sequence[Token], at: int) -> bool:
    """Whether the name here is the subject of an active verb."""
    if not core[at].names or core[at].describes and not core[at].word.endswith("s"):
        return False
    helpers: list[str] = []
    for place, token in enumerate(core[at + 1 :], at + 1):
        word = token.word.partition("-")[0]
        if token in match.tokens or stem(word) in english.LIGHT:
            has_object = any(_is_item(each) for each in core[place + 1 : place + 3]) and core[place + 1].word != "by"
            is_passive = is_past(word) and (not english.BE.isdisjoint(helpers) or not has_object)
            is_finite = word.endswith("s") or bool(helpers) or has_object and core[place + 1].sort == "name"
            is_placed = has_object and core[place + 1].sort == "number" and token.word not in match.signature.units
            return (
                not is_passive and stem(word) not in english.RECEIVING and (is_finite or is_placed and not match.tokens)
            )
        if _is_item(token) or word in english.DETERMINERS:
            return False
        helpers += [word] * (word in english.AUXILIARIES)
    return False
