"""Reads one order: a move's word, with the clauses that supply its names and numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.language import word_classes as english
from checker.language.cues import Cues, Match, Signature
from checker.language.moods import Clause
from checker.language.orders.completion import MOST_CANDIDATES, completed
from checker.language.orders.phrasing import Item, Phrasing, phrasing
from checker.language.orders.scene import Scene
from checker.language.orders.slots import Filling, fillings
from checker.language.tokens import Token


class Group(NamedTuple):
    """The clauses of one order."""

    head: Clause
    matches: Sequence[Match]
    leading: Sequence[Clause] = ()
    following: Sequence[Clause] = ()
    #: What stood before a colon, and holds for all that follows.
    labels: Sequence[Clause] = ()
    #: Who made the sentence's order before this one, if it names nobody itself.
    subject: Sequence[Item] = ()

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return (*self.leading, self.head, *self.following)


class Reading(NamedTuple):
    #: "order", "talk" or "doubt".
    standing: str
    ways: list[list[Atom]]
    items: Sequence[Item] = ()
    #: Whether it is talk only because this kind of move is not the writer's to make.
    is_anothers: bool = False


def read_group(group: Group, cues: Cues, scene: Scene, before: Sequence[Atom], nearby: Sequence[Term]) -> Reading:
    """`nearby` holds the names said just before."""
    readings = [each for match in group.matches for each in _readings(group, match, cues, scene, before, nearby)]
    ways = _distinct(
        [way for standing in ("order", "doubt") for each in readings if each.standing == standing for way in each.ways]
    )
    orders = [each for each in readings if each.standing == "order"]
    if len(_distinct([each.ways[0] for each in orders])) > 1:
        # One word for two kinds of move: the position may leave it one meaning.
        orders = [each for each in orders if scene.allows(each.ways[0], before)]
        return orders[0] if len(orders) == 1 else Reading("doubt", ways)
    if orders:
        return orders[0]
    own = [each for each in readings if not each.is_anothers]
    talk = [each for each in own or readings if each.standing == "talk"]
    return talk[0] if talk and not ways else Reading("doubt", ways)


def _distinct(ways: Sequence[list[Atom]]) -> list[list[Atom]]:
    return [list(way) for way in dict.fromkeys(map(tuple, ways))][:MOST_CANDIDATES]


def _readings(
    group: Group, match: Match, cues: Cues, scene: Scene, before: Sequence[Atom], nearby: Sequence[Term]
) -> Iterator[Reading]:
    head, signature = phrasing(match, group.head), match.signature
    is_actor = any(item.place == "actor" for item in head.items)
    parts = [phrasing(match, clause, "label") for clause in group.labels]
    parts += [phrasing(match, clause, "actor" if is_actor else "before") for clause in group.leading]
    parts += [head, *(phrasing(match, clause, "after") for clause in group.following)]
    words = {word for clause in group.clauses for word in clause.words}
    speaks = not words.isdisjoint(("i", "we", "my", "our"))
    items = [*(() if is_actor or speaks else group.subject), *_linked([item for part in parts for item in part.items])]
    tails = [Item(token, "", "after", group.head) for part in parts for token in part.tail]
    found, is_plain = _filled(match, items, tails, not english.EACH.isdisjoint(words), scene)
    if "both" in words and not signature.kind.amount and len(signature.subjects) < 2:
        spread = [_over_both(signature, each, [*scene.orders, *before]) for each in found]
        found, is_plain = [new or old for new, old in zip(spread, found, strict=True)], is_plain and all(spread)
    pointed = (() if english.POINTERS.isdisjoint(words) else nearby) or scene.topic
    completions = [completed(signature, filling.drafts, scene, before, pointed) for filling in found]
    is_plain = is_plain and all(each.ways == completions[0].ways for each in completions)
    is_plain = is_plain and all(part.is_plain for part in parts) and _is_unrivalled(match, group, cues)
    may_report = any(part.may_report for part in parts)
    for filling, done in zip(found, completions, strict=True):
        named = [who for draft in filling.drafts for who in draft.subjects]
        own = [way for way in done.ways if all(map(scene.may_send, way))]
        if named and not any(map(scene.is_own, named)) and not (own and own[0] is done.ways[0]):
            is_allied = any(_are_allied(who, scene) for who in named) and is_plain and not head.may_report
            is_new = is_allied and not any(move in scene.recorded for way in done.ways for move in way)
            yield Reading("doubt", done.ways, items) if is_new else Reading("talk", [], items)
        elif done.ways and not own:
            yield Reading("doubt" if speaks and not match.cue.weak else "talk", [], items, True)
        elif own and may_report and _is_old(own[0], scene):
            yield Reading("talk", [], items)
        else:
            is_sure = is_plain and done.is_certain and _is_whole(match, group, filling, parts, done.is_inferred)
            # Words that may only report, or that the pack does not give, need the position's support.
            if is_sure and (may_report or match.by_kin or match.cue.weak and signature.is_roll):
                is_sure = scene.allows(own[0], before) and (signature.is_roll or scene.recorded.isdisjoint(own[0]))
            yield Reading("order" if is_sure else "doubt", own, items)


def _over_both(signature: Signature, filling: Filling, orders: Sequence[Atom]) -> Filling | None:
    """An open slot takes each of the two names that the orders so far have used. None if they are not two."""
    draft, *others = filling.drafts
    empty = [slot for slot in signature.objects if slot not in draft.slots]
    if others or not empty:
        return filling
    names = dict.fromkeys(
        filter(signature.kind.domains[empty[-1] - 1].holds, (part for move in orders for part in move[2:]))
    )
    drafts = [draft._replace(slots=draft.slots | {empty[-1]: name}) for name in names]
    return filling._replace(drafts=drafts) if len(drafts) == 2 else None


def _filled(
    match: Match, items: Sequence[Item], tails: Sequence[Item], each: bool, scene: Scene
) -> tuple[list[Filling], bool]:
    """The ways to fill the slots, and whether they account for every name and number, in the tails too."""
    found = fillings(match, items, scene, each)
    if not found:
        return _nearly(match, [*items, *(tail for tail in tails if _is_telling(tail.token, scene))], scene), False
    if any(_is_telling(tail.token, scene, items) for tail in tails):
        trailing = (tail for tail in tails if tail.token.names or tail.token.number)
        return fillings(match, [*items, *trailing], scene, False) + found, False
    return found, True


def _is_unrivalled(match: Match, group: Group, cues: Cues) -> bool:
    """Whether nothing shades the order, and no word in it signals a second move."""
    signature = match.signature
    others = [token for clause in group.clauses for token in clause.tokens if not signature.knows(token)]
    others = [token for token in others if all(signature.value(slot, token) is None for slot in signature.objects)]
    rivals = (each for each in cues.matches(others) if not each.cue.weak and not each.cue.hint)
    is_rivalled = any(set(each.tokens) - set(match.tokens) for each in rivals)
    return not is_rivalled and not match.cue.hint and not any(clause.is_shaded for clause in group.clauses)


def _is_whole(match: Match, group: Group, filling: Filling, parts: Sequence[Phrasing], is_inferred: bool) -> bool:
    """Whether enough is said outright. An order without an object must be in the game's own words, and little else."""
    signature, head = match.signature, group.head
    has_object = any(draft.slots for draft in filling.drafts)
    if not match.tokens:
        return not is_inferred and (not signature.is_roll or bool(signature.objects) or len(filling.drafts) == 1)
    if not is_inferred and (has_object or signature.objects):
        return True
    if set(match.tokens).isdisjoint(head.tokens):
        return not is_inferred
    is_label = (
        head.is_label and not group.following and not head.has_subject and not any(each.names for each in head.tokens)
    )
    is_noun = head.tokens[-1] is match.tokens[-1] and len(match.tokens) == 1 and not head.words[0].endswith("ing")
    is_everyday = match.cue.weak and not (has_object and signature.is_roll)
    return (
        all(part.trails_in_manner for part in parts) and not is_everyday and not (is_inferred and is_label and is_noun)
    )


def _linked(items: Sequence[Item]) -> list[Item]:
    """In "in A, B and C" the preposition holds for all three."""
    linked: list[Item] = []
    for item in items:
        is_alone = not item.link and sum(other.clause is item.clause for other in items) == 1
        carries = is_alone and linked and item.token.names and item.place == "after" and not item.token.describes
        linked.append(item._replace(link=linked[-1].link) if carries and not item.clause.follows({"then"}) else item)
    return linked


def _is_telling(token: Token, scene: Scene, said: Sequence[Item] = ()) -> bool:
    """Whether a word outside the order may belong to another: a number, or a name that is no player's."""
    if token.sort == "number":
        return token.number != 1
    is_repeated = any(item.token.names == token.names for item in said)
    return bool(token.names) and not is_repeated and not any(map(scene.manifest.senders.holds, token.names))


def _nearly(match: Match, items: Sequence[Item], scene: Scene) -> list[Filling]:
    """What the order would be without one of its items. Only good for offering."""
    loose = [item._replace(place="before", link="") if item.place == "actor" else item for item in items[:12]]
    trials = ([*loose[:at], *loose[at + 1 :]] for at in range(len(loose), -1, -1))
    found = [filling for trial in trials for filling in fillings(match, trial, scene, False) if not filling.strangers]
    return sorted(found, key=lambda filling: filling.gaps)[:2]


def _is_old(moves: Sequence[Atom], scene: Scene) -> bool:
    """Whether the record holds these moves, and they are not of a kind that has an amount and so may well recur."""
    return scene.recorded.issuperset(moves) and not any(
        scene.manifest.sentences.kinds[move[0]].amount for move in moves
    )


def _are_allied(who: Term, scene: Scene) -> bool:
    return any(who in members and not scene.players.isdisjoint(members) for members in scene.manifest.sides.values())
