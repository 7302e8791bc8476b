"""Gives the names in a question to the slots of a move, or to the keys of a fact or a chart."""

from __future__ import annotations

from collections.abc import Container, Sequence
from itertools import permutations

from checker.base.terms import ANY, Term
from checker.language.asking import word_classes as english
from checker.language.asking.tokens import Token
from checker.packs.vocabulary import Names

_MOST_NAMES = 5
_BEFORE_A_PLACE = english.PLACING - {"to"} | {"of", "over", "there"}
_AFTER_A_SUBJECT = english.AUXILIARIES | english.MODALS


def placed(
    tokens: Sequence[Token], domains: Sequence[Names], actors: Container[int], players: Names, verb: Token | None = None
) -> tuple[float, list[Term], list[Token]]:
    """The best way to fill the slots: how well it fits, each slot's value or `ANY`, and the names that it takes.

    `actors` are the slots for who acts or owns. A slot that holds other names than players' is a place.
    """
    said = [token for token in tokens if token.word != "the"]
    named = [token for token in said if token.names][:_MOST_NAMES]
    is_passive = verb in said and any(
        each.word in ("be", "is", "was", "been") for each in said[max(said.index(verb) - 1, 0) :][:1]
    )

    def fit(token: Token, slot: int) -> float | None:
        if not any(map(domains[slot].holds, token.names)):
            return None
        at = said.index(token)
        before, after = said[at - 1].word * bool(at), said[at + 1].word if said[at + 1 :] else ""
        is_early = verb is not None and verb in said[at + 1 :] and not is_passive
        is_placed = before in _BEFORE_A_PLACE or (before.endswith("ing") or before == "with") and verb is None
        is_actor = (
            token.describes
            or before in ("by", "for", "does", "did", "has", "can", "would", "to" * (verb is None))
            and bool(before)
            or after in _AFTER_A_SUBJECT
            and not is_passive
        )
        if slot in actors:
            return (
                3
                + is_early
                + is_actor
                + (before == "by")
                - 2.5 * is_placed
                - 2 * (before in english.OPPOSING)
                - 2 * (verb is not None and not is_early and not is_actor)
                - at / 100
                + 0.2 * (verb is None)
            )
        if all(map(players.holds, domains[slot].values)):
            return 3 - is_early - 1.5 * is_placed + (before in english.OPPOSING)
        return 3 + is_placed - is_early - 0.7 * is_actor

    best: tuple[float, list[Term], list[Token]] = 0, [ANY] * len(domains), []
    for choice in dict.fromkeys(permutations([*named, *[None] * len(domains)], len(domains))):
        fits = [fit(token, slot) if token else 0 for slot, token in enumerate(choice)]
        if None not in fits and (score := sum(filter(None, fits))) > best[0]:
            values = [
                next(filter(domain.holds, token.names)) if token else ANY
                for domain, token in zip(domains, choice, strict=True)
            ]
            best = score, values, [token for token in choice if token]
    return best
