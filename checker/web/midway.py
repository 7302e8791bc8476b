"""The position part-way through a submission, where a move in it is judged and where the next would be."""

from checker.files.record import Record, Submission
from checker.judging.game_so_far import GameSoFar
from checker.judging.replay import Replay


def in_record(record: Record, item: int, played: int | None) -> Replay:
    """After `played` moves of the record's submission number `item`, or after all of it."""
    replay = Replay(record)
    for earlier in record.submissions[:item]:
        replay.submit(earlier)
    return _into(replay, record.submissions[item], played)


def in_draft(so_far: GameSoFar, draft: Submission, played: int | None) -> Replay:
    """As `in_record`, for a submission that is to follow the record."""
    return _into(so_far.before(draft).fork(), draft, played)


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
