"""Gives each name and number of an order its slot, and spreads a list over as many moves as it holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, product
from typing import NamedTuple, TypeAlias

from checker.base.terms import ANY, Term
from checker.language import word_classes as english
from checker.language.cues import Match, Signature
from checker.language.orders.phrasing import Item
from checker.language.orders.scene import Scene

#: Stands for an amount such as "the rest".
ALL = "'all"
_MOST_TRIED = 256
_MOST_TIMES = 6
#: An item's part is a slot's number, or one of these.
_SUBJECT, _IDLE, _COUNT = 0, -1, -2
_Row: TypeAlias = dict[int, Term]


class Draft(NamedTuple):
    """A move as far as the words give it."""

    #: Who is named as making it.
    subjects: tuple[Term, ...]
    slots: _Row


class Filling(NamedTuple):
    drafts: list[Draft]
    #: How many slots the words leave open, how many subjects are not the writer, and how many objects are.
    gaps: int
    strangers: int
    selves: int


def fillings(match: Match, items: Sequence[Item], scene: Scene, each: bool) -> list[Filling]:
    """The best ways to account for every item. With `each`, one amount holds for every name in a list."""
    found = []
    for parts in islice(product(*(_parts(match, item, scene) for item in items)), _MOST_TRIED):
        given = list(zip(items, parts, strict=True))
        drafts = _drafts(match.signature, given, scene, each)
        if drafts is not None:
            filling = _ranked(match.signature, drafts, given, scene)
            found += [filling] * (filling not in found)
    best = min((filling[1:] for filling in found), default=None)
    return [filling for filling in found if filling[1:] == best]


def _ranked(signature: Signature, drafts: list[Draft], given: Sequence[tuple[Item, int]], scene: Scene) -> Filling:
    wanted = (*signature.objects, *filter(None, [signature.kind.amount]))
    gaps = sum(slot not in draft.slots for draft in drafts for slot in wanted)
    strangers = len({who for draft in drafts[:1] for who in draft.subjects if not scene.is_own(who)})
    partners = max(len(signature.subjects) - 1, 0)
    players = [_player(item, scene) for item, part in given if part > 0 and scene.players]
    selves = sum(who is not None and scene.is_own(who) for who in players)
    return Filling(
        drafts, gaps + max(partners - strangers, 0) * bool(scene.players), max(strangers - partners, 0), selves
    )


def _player(item: Item, scene: Scene) -> Term | None:
    return next(filter(scene.manifest.senders.holds, item.token.names), None)


def _value(signature: Signature, slot: int, item: Item, scene: Scene) -> Term | None:
    if item.token.word == "home" and len(scene.senders) == 1:
        spellings = getattr(signature.kind.domains[slot - 1], "spellings", {})
        own = (said for said, who in scene.manifest.senders.spellings.items() if who == scene.senders[0])
        return next((spellings[said] for said in own if said in spellings), None)
    return signature.value(slot, item.token)


def _parts(match: Match, item: Item, scene: Scene) -> list[int]:
    signature, token, amount = match.signature, item.token, match.signature.kind.amount
    if item.link in english.ASIDE and not (item.link == "from" and token.names):
        return []
    if item.is_all:
        return [amount or _IDLE, _IDLE]
    if token.sort == "number":
        is_bound = item.link in ("to", "by", "over", "under", "about") and item.clause.words[0] != "to"
        is_whole = item.link == "of" and item.clause.words[0] == "of"
        return (
            [amount, _COUNT] if amount and not is_whole and not (is_bound and "up" in item.clause.words) else [_COUNT]
        )
    player = _player(item, scene)
    if item.place == "actor":
        return [_SUBJECT] if player is not None else [_IDLE] * (token in match.tokens)
    slots = [slot for slot in signature.objects if _value(signature, slot, item, scene) is not None]
    if len(slots) > 1 and (token.describes or item.link in english.PLACING | {"against"}):
        slots = [
            slot
            for slot in slots
            if (slot in signature.places) == (item.link in english.PLACING and not token.describes)
        ]
    parts = [] if item.link in ("by", "from") else slots
    if player is not None:
        is_joint = len(signature.subjects) > 1 and item.link not in english.PLACING
        is_ahead = item.place != "after" and not item.link
        is_owner = token.describes and item.link not in english.OPPOSING or item.link in ("by", "from")
        is_own = scene.is_own(player) and (bool(scene.players) or not slots)
        if (
            is_joint
            or is_ahead
            or is_owner
            and (is_own or not slots)
            or is_own
            and item.link in ("", "for", "to", "of")
        ):
            parts = [*parts, _SUBJECT]
    return [*parts, _IDLE] if token in match.tokens or signature.knows(token) else parts


def _drafts(signature: Signature, given: Sequence[tuple[Item, int]], scene: Scene, each: bool) -> list[Draft] | None:
    labels = [pair for pair in given if pair[0].place == "label" and pair[1] > 0]
    is_list = len({part for _, part in labels}) < len(labels)
    drafts: list[Draft] = []
    for subjects, run in _runs([pair for pair in given if is_list or pair not in labels], scene, signature):
        rows = _rows(signature, run, scene, each)
        if rows is None:
            return None
        for item, slot in () if is_list else labels:
            value = _slot_value(signature, slot, item, scene)
            if all(row.get(slot, value) != value for row in rows):
                return None
            rows = [{slot: value} | row for row in rows]
        for row in rows:
            if any(row.get(slot) in subjects for slot in signature.objects if slot not in signature.places):
                return None
        joint = len(signature.subjects) > 1 or not signature.subjects or not subjects
        drafts += [Draft(who, row) for who in ([subjects] if joint else zip(subjects)) for row in rows]
    for count in (item.token.number for item, part in given if part == _COUNT):
        amounts = [draft.slots.get(signature.kind.amount or 0) for draft in drafts]
        if signature.kind.amount:
            is_total = all(isinstance(each, int) for each in amounts) and count == sum(
                each for each in amounts if isinstance(each, int)
            )
            if not is_total and not (count == 1 and signature.is_roll and None not in amounts and _is_word(given)):
                return None
        elif len(drafts) == 1 and 1 < count <= _MOST_TIMES and not _is_placed(given, count):
            drafts *= count
        elif count not in (1, len(drafts)) or each and count > 1:
            return None
    return drafts


def _is_word(given: Sequence[tuple[Item, int]]) -> bool:
    return any(part == _COUNT and item.token.word == "another" for item, part in given)


def _is_placed(given: Sequence[tuple[Item, int]], count: int) -> bool:
    """Whether a number stands too far from the move's noun to say how many times it is made."""
    item = next(item for item, part in given if part == _COUNT and item.token.number == count)
    after = list(dropwhile(lambda each: each is not item.token, item.clause.tokens))[1:4]
    nouns = (
        each for match in item.clause.matches for each in after if each in match.tokens or match.signature.knows(each)
    )
    return bool(item.link) or not any(each.word.endswith("s") for each in nouns)


def _runs(
    given: Sequence[tuple[Item, int]], scene: Scene, signature: Signature
) -> Iterator[tuple[tuple[Term, ...], list[tuple[Item, int]]]]:
    """The items under each subject in turn, as in "Redland 2 in A, Blueland 1 in B"."""
    subjects: dict[Term, None] = {}
    run: list[tuple[Item, int]] = []
    for at, (item, part) in enumerate(given):
        if part == _SUBJECT:
            leads_more = any(other > 0 for _, other in given[at:]) and len(signature.subjects) < 2
            if run and subjects and leads_more and _player(item, scene) not in subjects:
                yield tuple(subjects), run
                subjects, run = {}, []
            subjects[_player(item, scene) or ANY] = None
        elif part > 0:
            run.append((item, part))
    yield tuple(subjects), run


def _slot_value(signature: Signature, slot: int, item: Item, scene: Scene) -> Term:
    if slot == signature.kind.amount:
        return ALL if item.is_all else item.token.number
    return ANY if (value := _value(signature, slot, item, scene)) is None else value


def _rows(signature: Signature, run: Sequence[tuple[Item, int]], scene: Scene, each: bool) -> list[_Row] | None:
    """A slot that comes again begins the next move. What stands at one end of a list holds for all of it."""
    rows: list[_Row] = [{}]
    first: Item | None = None
    is_split = False
    for item, slot in run:
        value = _slot_value(signature, slot, item, scene)
        if slot in rows[-1] and (rows[-1][slot] != value or slot == signature.kind.amount):
            rows.append({})
            first = None
        first = first or item
        is_split = is_split or item.clause is not first.clause and item.clause.follows({",", "and", ";", "/", "&"})
        rows[-1][slot] = value
    amount = signature.kind.amount
    if is_split and amount and rows[1:]:
        return None
    for order, end in ((rows, 0), (rows[::-1], -1)):
        shared: _Row = {}
        for row in order:
            own = list(row)
            shared = {own[end]: row[own[end]]} if own[1:] else shared
            row |= {slot: value for slot, value in shared.items() if slot not in row and (each or slot != amount)}
    return rows


def pattern_of(signature: Signature, draft: Draft) -> list[Term]:
    """The move, with `ANY` for whoever makes it and for all else that is not said."""
    return [signature.kind.id, *(draft.slots.get(slot, ANY) for slot in range(1, len(signature.kind.slots) + 1))]
