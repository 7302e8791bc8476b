"""What the keeper is offered to correct, and what Take back would do."""

from typing import NamedTuple

from checker.judging.game_so_far import GameSoFar
from checker.language.restating import described, plays_of
from checker.recording.correcting import author_of, own_submissions
from checker.recording.rewriting import entered_and_gone
from checker.recording.taking_back import take_back


class Correctable(NamedTuple):
    sender: str
    which: int
    label: str
    plays: list[str]


class GoingBack(NamedTuple):
    gone: list[str]
    restored: list[str]


def correctable(so_far: GameSoFar) -> list[Correctable]:
    """Every submission that was sent in the last recorded turn."""
    manifest, turn, found = so_far.manifest, so_far.record.last_turn, []
    authors = dict.fromkeys(author_of(manifest, each) for each in so_far.record.submissions if each.turn == turn)
    for author in authors:
        sender, own = manifest.sender_names(author), own_submissions(so_far, author, turn)
        for which, each in enumerate(own, 1):
            label = f"Correct the turn from {sender}" + (f" ({which} of {len(own)})" if len(own) > 1 else "")
            if author_of(manifest, each) == author:
                found.append((each.place, Correctable(sender, which, label, plays_of(manifest, each) or ["pass"])))
    return [each for _, each in sorted(found)]


def going_back(so_far: GameSoFar) -> GoingBack | None:
    planned = take_back(so_far).game if so_far.record.submissions else None
    if planned is None:
        return None
    restored, gone = entered_and_gone(so_far.record, planned.record)
    return GoingBack([described(so_far, each) for each in gone], [described(so_far, each) for each in restored])
