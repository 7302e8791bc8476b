"""Makes whole moves of what a clause says, from the writer, the words before it and the position."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.language.cues import Signature
from checker.language.orders.scene import Scene
from checker.language.orders.slots import ALL, Draft, pattern_of

MOST_CANDIDATES = 3


class Completed(NamedTuple):
    #: The ways to read it, each a list of moves. There may be none.
    ways: list[list[Atom]]
    #: Whether there is just one, and nothing in it is a guess.
    is_certain: bool
    #: Whether the position supplied an object that the words left out.
    is_inferred: bool


def completed(
    signature: Signature, drafts: Sequence[Draft], scene: Scene, before: Sequence[Atom], pointed: Sequence[Term]
) -> Completed:
    """`before` holds the sentence's earlier orders, and `pointed` the names that an "it" or a "there" may mean."""
    ways: list[list[Atom]] = [[]]
    is_certain, is_inferred = True, False
    for at, draft in enumerate(drafts):
        pattern = pattern_of(signature, draft)
        for slot in signature.objects:
            fitting = set(filter(signature.kind.domains[slot - 1].holds, pointed))
            if pattern[slot] is ANY and len(fitting) == 1:
                pattern[slot] = fitting.pop()
        is_open = any(pattern[slot] is ANY for slot in signature.objects)
        moves = _with_subjects(signature, pattern, draft.subjects, scene)
        amount = signature.kind.amount
        if len(moves) > 1 or is_open or amount and pattern[amount] in (ANY, ALL):
            listed = _from_the_position(signature, moves, scene, [*before, *ways[0]])
            is_last = at == len(drafts) - 1
            is_certain = is_certain and len(listed) == 1 and not (amount and pattern[amount] is ANY)
            is_certain = is_certain and (is_last or ALL not in pattern)
            moves = listed or [move for move in moves if ANY not in move and ALL not in move]
        is_inferred = is_inferred or is_open
        ways = [[*way, move] for way, move in product(ways, moves[:MOST_CANDIDATES])][:MOST_CANDIDATES]
        if not ways:
            break
    return Completed(ways, is_certain and len(ways) == 1, is_inferred)


def _with_subjects(signature: Signature, pattern: Sequence[Term], named: Sequence[Term], scene: Scene) -> list[Atom]:
    """The move as each of those might make it who are named or else are writing."""
    members = scene.manifest.members
    if not signature.subjects:
        acting = {player for who in signature.actors for player in members(who)}
        return [tuple(pattern)] * (not acting or all(not acting.isdisjoint(members(who)) for who in named))
    missing = len(signature.subjects) - len(named)
    if missing < 0:
        return []
    choices = [*[scene.senders] * min(missing, 1), *([who] for who in named), *[[]] * (missing - 1)]
    moves = []
    for values in product(
        *(_makers(signature, slot, who, scene) for slot, who in zip(signature.subjects, choices, strict=True))
    ):
        if len(set(values)) == len(values):
            given = dict(zip(signature.subjects, values, strict=True))
            moves.append(tuple(given.get(at, part) for at, part in enumerate(pattern)))
    return moves


def _makers(signature: Signature, slot: int, meant: Sequence[Term], scene: Scene) -> list[Term]:
    """The slot's values that are those meant; or else their members, or the sides to which they belong."""
    values, members = signature.kind.domains[slot - 1].values, scene.manifest.members
    players = {player for who in meant for player in members(who)}
    return (
        [who for who in values if not meant or who in meant]
        or [who for who in values if players.issuperset(members(who))]
        or [who for who in values if not players.isdisjoint(members(who))]
    )


def _from_the_position(
    signature: Signature, patterns: Sequence[Atom], scene: Scene, before: Sequence[Atom]
) -> list[Atom]:
    """The moves that fit and are not illegal. An amount that is not given is the most allowed, if the rules set one."""
    kind, found = signature.kind, []
    for pattern in patterns:
        for option in scene.open(pattern, before):
            if kind.amount is None or option.span is None or signature.numbers is None:
                found.append(option.move)
            elif pattern[kind.amount] not in (ANY, ALL):
                found += [kind.with_amount(option.move, pattern[kind.amount])] * (
                    option.span[0] <= pattern[kind.amount] <= option.span[1]
                )
            elif option.span[1] < signature.numbers.high:
                found.append(kind.with_amount(option.move, option.span[1]))
    return found
