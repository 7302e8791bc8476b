"""Finds the earlier orders that a sentence may take back, deny or make conditional."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from checker.base.terms import Atom, Term
from checker.language.mail.prose import Unit
from checker.language.moods import Clause, is_idle, retracts


def taken_back(
    unit: Unit, clauses: Sequence[Clause], orders: Mapping[int, Sequence[Atom]], is_next: bool, senders: Sequence[Term]
) -> list[int]:
    """The keys of those among `orders`. `is_next` if the sentence comes straight after the last of them."""
    last = list(orders)[-1:]
    is_of_the_game = any(clause.is_of_the_game for clause in clauses)
    # "If this reached you in error, delete it" takes nothing back.
    marked = None if clauses[0].mood == "condition" and (clauses[1:] or unit.is_apart) else retracts(clauses)
    about = clauses if marked else [clause for clause in clauses if clause.mood == "negation"]
    names = {name for clause in about for token in clause.tokens for name in token.names}.difference(senders)
    cued = about if any(clause.matches for clause in about) else clauses if about else ()
    kinds = {match.signature.kind.id for clause in cued for match in clause.matches if not match.cue.weak}

    def is_meant(move: Atom) -> bool:
        if marked:
            return not names.isdisjoint(move[1:]) if names else move[0] in kinds
        return move[0] in kinds and (names <= set(move[1:]) if names else "all" in unit.text.split()[-1])

    meant = [at for at, moves in orders.items() if any(map(is_meant, moves))]
    if marked and (is_of_the_game or _odd_words(marked) <= 3):
        return list(orders) if {"all", "everything", "above"} & set(marked.words) else meant or last
    return meant or last * (is_next and not is_of_the_game and _is_rider(unit, clauses))


def _odd_words(clause: Clause) -> int:
    return sum(not is_idle(token) for token in clause.tokens)


def _is_rider(unit: Unit, clauses: Sequence[Clause]) -> bool:
    """Whether it is a scrap such as "Next turn." or "If I can." that belongs to the sentence before."""
    clause = clauses[0]
    if unit.is_apart or clauses[1:] or clause.mood == "condition":
        return not unit.is_apart and not clauses[1:]
    most = {"negation": 1, "hedge": 1, "time": 2}.get(clause.mood, -1)
    return _odd_words(clause) <= most and not clause.has_subject and not unit.is_listed
