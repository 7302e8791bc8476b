"""The position part-way through a submission, where a move in it is judged and where the next would be."""

from __future__ import annotations

from checker.files.game_file import fixed_facts
from checker.files.record import Record, Submission
from checker.game import Game
from checker.judging.replay import Replay


def in_record(record: Record, item: int, played: int | None) -> Replay:
    """After `played` moves of the record's submission number `item`, or after all of it."""
    replay = Replay(record)
    for earlier in record.submissions[:item]:
        replay.submit(earlier)
    return _into(replay, record.submissions[item], played)


def in_draft(game: Game, draft: Submission, played: int | None) -> Replay:
    """As `in_record`, for a submission that is to follow the record."""
    record = game._record.followed_by(draft)
    if fixed_facts(record) != fixed_facts(game._record):  # A fixed fact reaches backwards.
        return in_record(record, len(record.submissions) - 1, played)
    return _into(game._at(None).fork(), draft, played)


def _into(replay: Replay, submission: Submission, played: int | None) -> Replay:
    if played is None:
        replay.submit(submission)
    else:
        replay.submit(Submission(submission.turn, facts=submission.facts, file=submission.file))
        senders = replay.manifest.players_of(submission.senders)
        for entry in submission.moves[:played]:
            replay.play(entry, submission.file, submission.senders, senders)
    # The verdicts so far are on the page already, and need not come back as warnings.
    return replay.fork()
