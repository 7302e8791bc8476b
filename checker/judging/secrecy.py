"""A seat's view: the record without what that seat may not know. Whatever reads a view keeps its secrets unawares."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count

from checker.base.terms import ANY, Atom, Term, as_term
from checker.files.game_file import read_game
from checker.files.record import Record, Struck, Submission
from checker.files.writing import write_record
from checker.judging import awaiting
from checker.judging.game_so_far import GameSoFar
from checker.packs.pack import UMPIRE


@lru_cache(maxsize=256)
def view(so_far: GameSoFar, seat: tuple[Term, ...]) -> GameSoFar:
    """With no seat, what every seat may know. It is written out afresh, since comments and line numbers tell too."""
    if UMPIRE in seat:
        return so_far
    record = shortened(so_far, seat)
    text = write_record(record, as_json=record.file.lower().endswith(".json"))
    return GameSoFar(read_game(text, record.file, so_far.pack), text)


def shortened(so_far: GameSoFar, seat: tuple[Term, ...]) -> Record:
    record, players = so_far.record, so_far.manifest.players_of(seat)
    if UMPIRE in seat:
        return record
    start, *standing = _without_secrets(so_far, players, [_start_of(record), *record.submissions])
    # What was taken back reveals nothing that stands.
    struck = _without_secrets(so_far, players, [each.submission for each in record.struck])
    shown = {True: iter(standing), False: iter(struck)}
    submissions: list[Submission] = []
    undone: list[Struck] = []
    for whole, reason in record.everything:
        seen = next(shown[reason is None])
        if players.isdisjoint(awaiting.speaks_for(so_far.manifest, whole) if whole.senders else ()):
            seen = seen._replace(note="", waiting=())
        if _is_hollow(seen, whole) and (reason or _says_nothing_new(so_far, seen, submissions)):
            continue
        if reason is None:
            submissions.append(seen)
        else:
            undone.append(Struck(len(submissions) + len(undone), seen, reason))
    begun = record.start and record.start._replace(facts=start.facts, mentioned=_mentioned(record, start))
    return record._replace(start=begun, submissions=tuple(submissions), struck=tuple(undone))


def _start_of(record: Record) -> Submission:
    return Submission(record.first_turn, facts=record.start.facts if record.start else ())


def _mentioned(record: Record, start: Submission) -> frozenset[str]:
    whole = _start_of(record)
    emptied = {each.fact[0] for each in whole.facts} - {each.fact[0] for each in start.facts}
    return record.start.mentioned - emptied if record.start else frozenset()


def _is_hollow(seen: Submission, whole: Submission) -> bool:
    """Whether it had something to say, and none of that is left."""
    return not (seen.moves or seen.facts or seen.claims or seen.note or seen.waiting) and seen != whole


def _says_nothing_new(so_far: GameSoFar, seen: Submission, earlier: Sequence[Submission]) -> bool:
    """A hollow submission stays as a pass only if it is what ends its sender's part of the turn."""
    manifest = so_far.manifest
    if seen.is_partial:
        return True
    heard = (awaiting.speaks_for(manifest, each) for each in earlier if each.turn == seen.turn and not each.is_partial)
    is_repeated = awaiting.speaks_for(manifest, seen) <= frozenset[Term]().union(*heard)
    return is_repeated and bool(earlier) and earlier[-1].turn == seen.turn and conceals(so_far)


def conceals(so_far: GameSoFar) -> bool:
    return awaiting.derives(so_far.replayed().referee, "kept_from")


def _items(submission: Submission) -> list[Atom]:
    return [
        *(each.fact for each in submission.facts),
        *(each.move for each in submission.moves),
        *(each.fact for each in submission.claims),
    ]


def _without_secrets(
    so_far: GameSoFar, players: frozenset[Term], submissions: Sequence[Submission]
) -> Iterator[Submission]:
    secret, numbers = _secret_entries(so_far, players, submissions), count()
    for each in submissions:
        facts = tuple(stated for stated in each.facts if next(numbers) not in secret)
        moves = tuple(entry for entry in each.moves if next(numbers) not in secret)
        claims = tuple(stated for stated in each.claims if next(numbers) not in secret)
        yield each._replace(facts=facts, moves=moves, claims=claims)


def _secret_entries(so_far: GameSoFar, players: frozenset[Term], submissions: Iterable[Submission]) -> set[int]:
    """Those kept from all of these players or, if there are none, from anyone."""
    entries = [(each.turn, as_term(item)) for each in submissions for item in _items(each)]
    if not entries or not conceals(so_far):
        return set()
    now = so_far.in_play()
    given = [("in_record", number, *entry) for number, entry in enumerate(entries)]
    kept: dict[int, set[Term]] = {}
    for atom in now.referee.ask(now.position, (("kept_from", ANY, ANY, ANY),), given=given):
        if atom[0] == "kept_from":
            kept.setdefault(atom[1], set()).add(atom[2])
    return {number for number, others in kept.items() if players <= others}
