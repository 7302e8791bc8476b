"""Asks a pack what its rules keep from a seat: which entries of a record, and so which figures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import count
from typing import TypeAlias

from checker.base.terms import ANY, Atom, Term, as_atom, as_term
from checker.files.record import Record, Submission
from checker.judging.referee import Secrets
from checker.judging.replay import Replay
from checker.packs.pack import Pack

#: A move, or a fact that is reported or claimed, with its turn.
Item: TypeAlias = tuple[int, Atom]


def conceals(pack: Pack) -> bool:
    return "kept_from" in pack.derived


def start_of(record: Record) -> Submission:
    return Submission(record.first_turn, facts=record.start.facts if record.start else ())


def without_secrets(now: Replay, players: frozenset[Term], submissions: Sequence[Submission]) -> list[Submission]:
    """Without what is now kept from all of these players or, if there are none, from anyone."""
    secret, numbers, shown = _kept(now, players, _items(submissions)), count(), []
    for each in submissions:
        facts = tuple(stated for stated in each.facts if next(numbers) not in secret)
        moves = tuple(entry for entry in each.moves if next(numbers) not in secret)
        claims = tuple(stated for stated in each.claims if next(numbers) not in secret)
        shown.append(each._replace(facts=facts, moves=moves, claims=claims))
    return shown


def secret_figures(view: Record, in_play: Callable[[], Replay]) -> Secrets:
    """A figure is secret if a new claim on it would be. That is told from the view, so it is so whatever the truth."""
    manifest = view.pack.manifest
    players = manifest.players_of(view.seen_by or ())

    def among(turn: int, families: Iterable[str]) -> dict[Atom, Atom]:
        shown = _items([start_of(view), *view.submissions])
        facts = [fact for name in families for fact in manifest.facts[name].instances]
        kept = _kept(in_play(), players, [*shown, *((turn, fact) for fact in facts)])
        return {fact: kept[number] for number, fact in enumerate(facts, len(shown)) if number in kept}

    @cache
    def with_secrets() -> frozenset[str]:
        families = (name for name, family in manifest.facts.items() if not family.internal)
        return frozenset(fact[0] for fact in among(in_play().position.turn, families))

    @cache
    def secrets(turn: int, family: str) -> Mapping[Atom, Atom]:
        return among(turn, [family]) if family in with_secrets() else {}

    return secrets


def _items(submissions: Iterable[Submission]) -> list[Item]:
    items: list[Item] = []
    for each in submissions:
        items += [(each.turn, stated.fact) for stated in each.facts]
        items += [(each.turn, entry.move) for entry in each.moves]
        items += [(each.turn, stated.fact) for stated in each.claims]
    return items


def _kept(now: Replay, players: frozenset[Term], items: Sequence[Item]) -> dict[int, Atom]:
    """The places of those that are secret, each with a reason."""
    if not items:
        return {}
    given = [("in_record", number, turn, as_term(item)) for number, (turn, item) in enumerate(items)]
    kept: dict[int, dict[Term, Term]] = {}
    for atom in now.referee.ask(now.position, (("kept_from", ANY, ANY, ANY),), given=given):
        if atom[0] == "kept_from":
            kept.setdefault(atom[1], {})[atom[2]] = atom[3]
    return {number: as_atom(min(why.values(), key=str)) for number, why in kept.items() if players <= why.keys()}
