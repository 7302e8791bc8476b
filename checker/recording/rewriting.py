"""The changes that can be made to a game file's text. Each is read back before it counts."""

from collections.abc import Sequence

from checker.base.limits import check_size
from checker.errors import BadInput, bad, fault, quote
from checker.files import editing
from checker.files.game_file import is_a_reason, read_game
from checker.files.record import Submission
from checker.files.writing import submission_data
from checker.judging.game_so_far import GameSoFar


def with_submission(so_far: GameSoFar, submission: Submission, index: int | None = None) -> GameSoFar:
    """At the end, or else before the standing submission that has this index."""
    record, data = so_far.record, submission_data(so_far.manifest, submission)
    if index is None or index == len(record.submissions):
        return read_back(so_far, editing.appended(so_far.text, record.file, data), [*record.submissions, submission])
    text = editing.inserted(so_far.text, record.file, record.place_of(index), data)
    return read_back(so_far, text, [*record.submissions[:index], submission, *record.submissions[index:]])


def taken_back(so_far: GameSoFar, reason: str | None, index: int | None = None) -> GameSoFar:
    """Nothing is judged, so that a record which the rules cannot play can still be mended."""
    record = so_far.record
    if not record.submissions:
        raise bad("there is no submission to take back", "The record has none that stands.", record.file)
    reason = checked_reason("taken back" if reason is None else reason, "Say why it is taken back, or give none.")
    index = len(record.submissions) - 1 if index is None else index
    text = editing.struck_out(so_far.text, record.file, record.place_of(index), reason)
    return read_back(so_far, text, record.submissions[:index] + record.submissions[index + 1 :])


def with_move_allowed(so_far: GameSoFar, index: int, number: int, reason: str) -> GameSoFar:
    record = so_far.record
    text = editing.allowed(so_far.text, record.file, record.place_of(index), number, reason)
    return read_back(so_far, text, record.submissions)


def made_strict(so_far: GameSoFar) -> GameSoFar:
    after = read_back(so_far, editing.made_strict(so_far.text, so_far.record.file), so_far.record.submissions)
    if after.report().verdict == "illegal" != so_far.report().verdict:
        hint = "Start a game at a strict table, or save the position with `casus state --save` and go on from that."
        raise bad(
            "a game with seats is strict, and this record does not keep to a strict table", hint, so_far.record.file
        )
    return after


def checked_reason(reason: str, hint: str) -> str:
    if not is_a_reason(reason):
        raise bad(f"{quote(reason)} is not a reason", hint)
    return reason.strip()


def read_back(so_far: GameSoFar, text: str, wanted: Sequence[Submission]) -> GameSoFar:
    record, cause = so_far.record, "it would not read back the same"
    check_size(len(text.encode()), record.file)
    try:
        after = read_game(text, record.file, so_far.pack)
    except BadInput as error:
        cause = error.problems[0].message
    else:
        if [each.gist() for each in after.submissions] == [each.gist() for each in wanted]:
            return GameSoFar(after, text)
    raise fault(f"the change could not be made to this file: {cause}", "It is unchanged. Make it by hand.", record.file)
