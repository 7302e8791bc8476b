"""The clauses of a sentence that were not read as orders: which are chat, and which may order something after all."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from checker.base.terms import ANY, Atom, Term
from checker.language import word_classes as english
from checker.language.cues import Cues, Match
from checker.language.english import stem
from checker.language.moods import Clause, is_idle
from checker.language.orders.completion import MOST_CANDIDATES
from checker.language.orders.scene import Scene
from checker.language.tokens import Token


def is_remark(clause: Clause, scene: Scene, as_label: bool = False) -> bool:
    """Whether it is about another player, who stands first in it. A label must be that player's name alone."""
    tokens = [token for token in clause.tokens if token.word not in english.IDLE or token.word in english.ASKERS]
    at = next((at for at, token in enumerate(tokens) if token.names), None)
    if at is None or scene.is_writer(tokens[at]) or not scene.is_player(tokens[at]):
        return clause.words[0] == "your" and english.ASKERS.isdisjoint(clause.words) and not clause.matches
    if as_label:
        return len(tokens) == 1
    first = clause.tokens.index(tokens[at])
    if first and clause.words[first - 1] in english.PREPOSITIONS:
        return False
    verb = next((token.word for token in tokens[at + 1 : at + 2] if not token.names), "")
    is_done_to = stem(verb) in english.RECEIVING or "by" in clause.words
    is_ours = bool(clause.matches) and not {"me", "us", "mine", "ours"}.isdisjoint(clause.words[first + 1 :])
    if is_done_to or is_ours:
        return False
    is_object = any(token in match.tokens for match in clause.matches for token in tokens[:at])
    return not at or not is_object and tokens[at - 1].word not in english.ASKERS and verb.endswith(("s", "ed", "ing"))


def is_idle_use(
    clause: Clause, matches: Sequence[Match], sentence: Sequence[Clause], scene: Scene, is_offered: bool
) -> bool:
    """Whether a move's word stands without anything for the move to act on. `is_offered` if some move would fit."""
    if not all(match.signature.objects for match in matches):
        return False
    others = (token for token in clause.tokens if not is_idle(token) and not scene.is_writer(token))
    is_plain = all(any(each.signature.knows(token) for each in matches) for token in others)
    if not any(token.sort == "number" or scene.is_object(token) for token in clause.tokens):
        return not is_plain and not is_offered
    # "I have 12 to spend" names an amount, and nothing to spend it on.
    is_amount = all(match.signature.kind.amount and not match.signature.is_roll for match in matches)
    is_named = any(
        scene.is_object(token) or token.word in ("home", "there") for each in sentence for token in each.tokens
    )
    is_placed = any(
        link.word in english.PLACING | {"on"} and place.sort != "date" and (place.capital or not is_idle(place))
        for link, place in pairwise(clause.tokens)
    )
    return is_amount and not is_named and not is_placed and not (is_plain and len(clause.tokens) < 5)


def may_order(clause: Clause, said: set[Term], moves: Sequence[Atom], cues: Cues, scene: Scene) -> bool:
    """Whether the clause holds something that an order might. `said` holds the names in the sentence's `moves`."""
    if is_remark(clause, scene):
        return False
    names = [token for token in clause.tokens if scene.is_object(token) and said.isdisjoint(token.names)]
    if not all(map(scene.is_player, names)):
        return True
    if clause.follows(english.REASONS):
        return any(not match.cue.weak for match in clause.matches) and not clause.has_subject
    if any(_is_echo(clause, match, moves, scene) for match in clause.matches):
        return True
    numbers = [token.number for token in clause.tokens if token.sort == "number"]
    if numbers:
        return bool(names) or _may_count(clause, numbers, moves, cues, scene)
    if moves:
        is_placed = any(link.word in english.PLACING and name in names for link, name in pairwise(clause.tokens))
        return is_placed and not clause.has_subject
    is_spoken_to = len(clause.tokens) <= 2 or "you" in clause.words
    return not is_spoken_to and not all(token.describes for token in names)


def _is_echo(clause: Clause, match: Match, moves: Sequence[Atom], scene: Scene) -> bool:
    """Whether everyday words tell of the writer's doing, or of an answer that is due: "we cross the border"."""
    known = list(filter(match.signature.knows, clause.tokens))
    if len(known) < 2 or all(map(is_idle, known)):
        return False
    if any(word in ("i", "we") or stem(word) in english.AGENTS for word in clause.words):
        return True
    return not moves and 0 < len(scene.open(match.signature.kind.pattern)) < 3


def _may_count(clause: Clause, numbers: Sequence[int], moves: Sequence[Atom], cues: Cues, scene: Scene) -> bool:
    """Whether a number may be one more amount, or a die."""
    kinds = [scene.manifest.sentences.kinds[move[0]] for move in moves]
    is_bare = all(token.sort != "word" or is_idle(token) for token in clause.tokens)
    is_placed = not english.PLACING.isdisjoint(clause.words) or any(token.capital for token in clause.tokens[1:])
    if any(kind.amount for kind in kinds):
        is_corrected = any(kind.is_roll for kind in kinds) and not english.BE.isdisjoint(clause.words)
        if is_corrected or (is_bare or is_placed) and not clause.has_subject:
            return True
    elif moves and is_bare:
        return True
    dice = (each.numbers for each in cues.signatures if each.is_roll)
    is_face = any(die and die.holds(number) for die in dice for number in numbers)
    return is_face and (bool(scene.topic) or scene.awaits_a_roll(moves))


def nearest_moves(clauses: Sequence[Clause], moves: Sequence[Atom], cues: Cues, scene: Scene) -> list[list[Atom]]:
    """`moves`, followed by each of the open moves that have most to do with the names and numbers in the clauses."""
    tokens: list[Token] = [token for clause in clauses for token in clause.tokens if not scene.is_writer(token)]
    numbers = [token.number for token in tokens if token.sort == "number"]
    cued = {match.signature for clause in clauses for match in clause.matches}
    scored: list[tuple[int, Atom]] = []
    for signature in cues.signatures if tokens else ():
        kind = signature.kind
        named = {at: value for at in signature.objects for each in tokens if (value := signature.value(at, each))}
        amount = next((each for each in numbers if signature.numbers and signature.numbers.holds(each)), None)
        is_evoked = named or signature in cued or signature.is_roll and not signature.objects
        if not is_evoked or kind.amount and amount is None:
            continue
        options = scene.open((kind.id, *(named.get(slot, ANY) for slot in range(1, len(kind.pattern)))), moves)
        score = len(named) + (amount is not None) + (signature in cued)
        scored += [(score, kind.with_amount(option.move, amount)) for option in options]
    return [[*moves, move] for _, move in sorted(scored, key=lambda each: -each[0])[:MOST_CANDIDATES]]
