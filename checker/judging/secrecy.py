"""A seat's view: the record without what that seat may not know, so that no code which reads it can leak a secret."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count, islice
from typing import TypeAlias

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, fits
from checker.files.fingerprint import meaning_of
from checker.files.record import Entry, Record, Submission
from checker.judging.awaiting import has_roll, speaks_for
from checker.judging.referee import Referee, Secrets
from checker.judging.replay import Replay
from checker.packs.pack import Pack, subject_of
from checker.packs.sentences import MoveKind
from checker.solving.position import Position
from checker.solving.queries import Occasion

#: A move, or a fact that is reported or claimed, with its turn.
Item: TypeAlias = tuple[int, Atom]
_KEPT = ("kept_from", ANY, ANY, ANY)


def shortened(record: Record, seat: tuple[Term, ...], now: Replay | None) -> Record:
    """The record as a seat may know it. The rules are asked what is secret at `now`, if they conceal anything."""
    manifest, entries = record.pack.manifest, record.entries
    players = manifest.players_of(seat)
    if now is not None:
        start, *standing = _without_secrets(now, players, [_start_of(record), *record.submissions])
        shown = iter(standing)
        # What was taken back reveals nothing else.
        entries = [_without_secrets(now, players, [each])[0] if each.undone else next(shown) for each in entries]
        if record.start:
            # A family with no fact left is not mentioned, since that would be a clue.
            emptied = {each.fact[0] for each in record.start.facts} - {each.fact[0] for each in start.facts}
            mentioned = record.start.mentioned - emptied
            record = record._replace(start=record.start._replace(facts=start.facts, mentioned=mentioned))
        record = record._replace(seen_by=seat if record.seen_by is None else record.seen_by)
    kept: list[Submission] = []
    standing_as_seen = {meaning_of(each) for each in entries if not each.undone} if record.struck else set()
    for each in entries:
        each = each._replace(arrived=None, is_correction=False, rolled_for=each.rolled_for if now is None else None)
        if not each.senders or players.isdisjoint(speaks_for(manifest, each)):
            each = each._replace(note="", waiting=(), orders_stay=False, cancels_orders=False)
            # If what was struck out looks just like what stands, showing it would say that a secret was changed.
            is_restated = each.undone and not has_roll(manifest, each) and meaning_of(each) in standing_as_seen
            if is_restated or _is_left_out(record, each, kept):
                continue
        kept.append(each)
    # A view must never pass for the game's own file.
    return record._replace(id="").holding(kept)


def shown_to_all(public: Replay, submission: Submission) -> Submission:
    """A new submission without what would be secret in it. `public` is every seat's view, at the turn in play."""
    if not conceals(public.referee.pack):
        return submission

    def shown(next_one: Submission) -> Submission:
        return _without_secrets(public, frozenset(), [*public.record.submissions, next_one])[-1]

    # An order that waits is secret if its move would be. It has not been played, so it reveals nothing else.
    waiting = (order for order in submission.waiting if shown(Submission(submission.turn, (Entry(order.move),))).moves)
    return shown(submission)._replace(waiting=tuple(waiting))


def may_hide(record: Record, submission: Submission) -> bool:
    """Whether a submission in a view might hold more than is shown. If so, it is never called a pass."""
    manifest, seat = record.pack.manifest, record.seen_by
    if seat is None or submission.is_die:
        return False
    return not speaks_for(manifest, submission) or not speaks_for(manifest, submission) <= manifest.players_of(seat)


def conceals(pack: Pack) -> bool:
    return "kept_from" in pack.derived


def resolves_secrets(now: Replay) -> bool:
    """Whether the end of a turn works other facts out from what concealed moves have set, as from sealed orders."""
    referee, hidden = now.referee, set[str]()
    for kind in _kinds_in_question(referee):
        samples = [move for own in kind.for_each_maker(kind.pattern) for move in islice(kind.lowest(own), 1)]
        if _secret_places(now, frozenset(), [(_as_of(now).turn, move) for move in samples]):
            hidden |= _set_by(referee, kind)
    stored = (family for family in referee.manifest.facts.values() if family.kind != "derived")
    others = tuple(("becomes", as_term(family.pattern()), ANY) for family in stored if family.name not in hidden)
    return not hidden.isdisjoint(referee.solver.reads(others, Occasion(events=("closing", "advancing"))))


@lru_cache(maxsize=64)
def _kinds_in_question(referee: Referee) -> list[MoveKind]:
    """The kinds of move that the rules of secrecy read."""
    items = [read[3] for read in referee.solver.needed([_KEPT], Occasion()).inputs if read[0] == "in_record"]
    kinds = referee.manifest.sentences.kinds.values()
    return [kind for kind in kinds if any(fits(as_term(kind.pattern), item) for item in items)]


@lru_cache(maxsize=256)
def _set_by(referee: Referee, kind: MoveKind) -> frozenset[str]:
    """The names of the facts that a kind of move may set."""
    needed = referee.solver.needed([("becomes", ANY, ANY)], Occasion(as_term(kind.pattern), True))
    return frozenset(subject_of(each) for each in needed.statements if each.name == "becomes")


def secret_figures(view: Record, in_play: Callable[[], Replay]) -> Secrets:
    """The figures on which a new claim would be secret. Only the view is read, so the answer leaks nothing."""
    manifest = view.pack.manifest
    players = manifest.players_of(view.seen_by or ())

    def among(turn: int, families: Iterable[str]) -> dict[Atom, Atom]:
        shown = _items([_start_of(view), *view.submissions])
        facts = [fact for name in families for fact in manifest.facts[name].instances]
        kept = _secret_places(in_play(), players, [*shown, *((turn, fact) for fact in facts)])
        return {fact: kept[number] for number, fact in enumerate(facts, len(shown)) if number in kept}

    @cache
    def with_secrets() -> frozenset[str]:
        families = (name for name, family in manifest.facts.items() if not family.internal)
        return frozenset(fact[0] for fact in among(in_play().position.turn, families))

    @cache
    def secrets(turn: int, family: str) -> Mapping[Atom, Atom]:
        return among(turn, [family]) if family in with_secrets() else {}

    return secrets


def _start_of(record: Record) -> Submission:
    return Submission(record.first_turn, facts=record.start.facts if record.start else ())


def _without_secrets(now: Replay, players: frozenset[Term], submissions: Sequence[Submission]) -> list[Submission]:
    """The submissions without what is now kept from all of these players or, with no players, from anyone."""
    secret, numbers, shown = _secret_places(now, players, _items(submissions)), count(), []
    for each in submissions:
        facts = tuple(stated for stated in each.facts if next(numbers) not in secret)
        moves = tuple(entry for entry in each.moves if next(numbers) not in secret)
        claims = tuple(stated for stated in each.claims if next(numbers) not in secret)
        shown.append(each._replace(facts=facts, moves=moves, claims=claims))
    return shown


def _is_left_out(record: Record, seen: Submission, earlier: Sequence[Submission]) -> bool:
    """Whether another's submission is left out of a view. A pass and a wholly secret turn are treated alike."""
    if not seen.is_blank:
        return False
    if seen.undone or seen.is_partial:
        return True
    if record.seen_by is None:
        return False
    manifest, this_turn = record.pack.manifest, [each for each in earlier if each.turn == seen.turn and not each.undone]
    heard = frozenset[Term]().union(*(speaks_for(manifest, each) for each in this_turn if not each.is_partial))
    return bool(this_turn) and speaks_for(manifest, seen) <= heard


def _items(submissions: Iterable[Submission]) -> list[Item]:
    items: list[Item] = []
    for each in submissions:
        items += [(each.turn, stated.fact) for stated in each.facts]
        items += [(each.turn, entry.move) for entry in each.moves]
        items += [(each.turn, stated.fact) for stated in each.claims]
    return items


def _as_of(now: Replay) -> Position:
    """Where the rules are asked. No turn follows the last, so what is secret until its end would else stay so."""
    is_over = now.position.turn == now.record.last_turn and not now.waits()
    return now.position._replace(turn=now.position.turn + 1) if is_over else now.position


def _secret_places(now: Replay, players: frozenset[Term], items: Sequence[Item]) -> dict[int, Atom]:
    """The places of the items that are secret, each with a reason."""
    if not items:
        return {}
    given = [("in_record", number, turn, as_term(item)) for number, (turn, item) in enumerate(items)]
    kept: dict[int, dict[Term, Term]] = {}
    for _, number, player, reason in now.referee.matching(_as_of(now), _KEPT, given=given):
        kept.setdefault(number, {})[player] = reason
    return {number: as_atom(min(why.values(), key=str)) for number, why in kept.items() if players <= why.keys()}
