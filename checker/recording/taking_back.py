"""Takes back what was last sent, with all that it set off."""

from checker.errors import bad
from checker.files.record import NO_REASON, Submission
from checker.judging.game_so_far import GameSoFar
from checker.recording.changing import Proposal
from checker.recording.following import played_on
from checker.recording.rewriting import checked_reason


def take_back(game: GameSoFar, reason: str | None = None) -> Proposal[Submission]:
    """Gives that submission. Taking a correction back restores what it replaced."""
    record, entries = game.record, game.record.entries
    if not record.submissions:
        raise bad("there is no submission to take back", "The record has none that stands.", record.file)
    reason = checked_reason(NO_REASON if reason is None else reason, "Say why it is taken back, or give none.")
    sent = [each for each in record.by_arrival() if each.is_correction or not each.is_set_off]
    last = (sent or record.submissions)[-1]
    at = entries.index(last)
    if not last.is_correction and all(each.undone or each.is_set_off for each in entries[at + 1 :]):
        # Nothing is judged, so that a record which the rules cannot play can still be mended.
        entries[at:] = (each._replace(undone=each.undone or reason) for each in entries[at:])
        return Proposal(last, game.holding(entries), is_take_back=True)
    entries[at] = last._replace(undone=reason)
    if last.is_correction:
        at -= 1
        entries[at] = entries[at]._replace(undone=None)
    return Proposal(last, played_on(game, entries, at), is_take_back=True)
