"""Finds the turn that a mail's orders are for, where no line names it alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from checker.language.cues import Cues
from checker.language.moods import clauses_of, is_idle
from checker.language.tokens import Token

_NOT_WHEN = frozenset({"by", "until", "till", "since", "before", "after", "from", "than"})


def turns_given(
    sentences: Sequence[Sequence[Token]], subject: str, default: int | None, earliest: int, cues: Cues
) -> list[int]:
    """One turn, or the several between which the mail leaves a choice, or none.

    A date at the head of the mail outranks the subject, which in an answer is often that of an older turn. A date
    further down may be that of a plan, and counts only when there is no other.
    """
    heading: list[int] = []
    passing: list[int] = []
    has_ordered = False
    for tokens in sentences:
        for turn, is_plain in _dates(tokens, cues):
            is_ahead = not has_ordered and not any(each.word == "will" for each in tokens[: _first_date(tokens)])
            (heading if is_plain or is_ahead else passing).append(turn)
        has_ordered = has_ordered or any(not each.cue.weak for each in cues.matches(tokens))
    titled = [turn for token in cues.lexicon.tokens(subject[:300]) if len(token.turns) == 1 for turn in token.turns]
    given = [*titled, *filter(None, [default])]
    current = [turn for turn in heading if turn >= earliest]
    for found in ([turn for turn in current if turn in given[:1]], current, titled, given, heading, passing):
        if found:
            return list(dict.fromkeys(found))
    return []


def _first_date(tokens: Sequence[Token]) -> int:
    return next(at for at, token in enumerate(tokens) if token.turns)


def _dates(tokens: Sequence[Token], cues: Cues) -> Iterator[tuple[int, bool]]:
    """Each date that is not plainly another time's, with whether its clause is no more than a heading."""
    if not any(len(token.turns) == 1 for token in tokens):
        return
    for clause in clauses_of(tokens, cues, None):
        for at, token in enumerate(clause.tokens):
            is_bound = at and clause.words[at - 1] in _NOT_WHEN or clause.follows(_NOT_WHEN)
            if len(token.turns) == 1 and not is_bound and (clause.mood in ("", "negation") or not clause.words[2:]):
                is_plain = all(is_idle(each) or each.names for each in clause.tokens) and not clause.matches
                yield token.turns[0], is_plain and not clause.has_subject and "in" not in clause.words[:at]
