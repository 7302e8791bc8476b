"""Edits a game file's text until it holds the record that is wanted. It is read back before it counts."""

from contextlib import suppress

from checker.base.limits import MOST_BYTES, MOST_MOVES, MOST_SEAT_CHARACTERS, MOST_SEAT_PLAYS, check_size
from checker.errors import BadInput, CasusError, bad, fault, quote
from checker.files import editing
from checker.files.game_file import is_a_reason, read_game
from checker.files.record import Record, Submission
from checker.files.writing import submission_data, write_record
from checker.judging.game_so_far import GameSoFar

#: The keys that a change may set or remove in a submission that is already in the file.
_MARKS = ("undone", "rolled_for", "orders_stay")


def entered_and_gone(before: Record, planned: Record) -> tuple[tuple[Submission, ...], tuple[Submission, ...]]:
    stood, stands = ({each.place for each in record.submissions} for record in (before, planned))
    entered = tuple(each for each in planned.submissions if each.place not in stood)
    return entered, tuple(each for each in before.submissions if each.place not in stands)


def rewritten(before: GameSoFar, planned: GameSoFar) -> GameSoFar:
    text, file, old = before.text, before.record.file, before.record.entries
    entries, count = planned.record.entries, len(old)
    for at, entry in enumerate(entries):
        if entry.place is not None:
            text = _marked(before, text, at, old[entry.place], entry)
            continue
        is_last, count = at == count, count + 1
        data = submission_data(before.manifest, entry._replace(arrived=count if entry.arrived or not is_last else None))
        text = editing.appended(text, file, data) if is_last else editing.inserted(text, file, at, data)
    return _read_back(before, text, planned.record)


def _marked(game: GameSoFar, text: str, at: int, old: Submission, new: Submission) -> str:
    if old == new:
        return text
    file, (had, has) = game.record.file, (submission_data(game.manifest, each) for each in (old, new))
    for key in (key for key in _MARKS if had.get(key) != has.get(key)):
        text = editing.without_key(text, file, at, key)
        text = editing.with_key(text, file, at, key, has[key]) if key in has else text
    for number, (was, entry) in enumerate(zip(old.moves, new.moves, strict=True)):
        if entry.allowed and not was.allowed:
            text = editing.allowed(text, file, at, number, entry.allowed)
    return text


def rewritten_with_room(before: GameSoFar, planned: GameSoFar) -> tuple[GameSoFar, bool]:
    """If no further turn would fit, the file is written afresh without what is struck out; then the second is true.

    Rolls stay even so, since they must come up the same again.
    """
    with suppress(CasusError):
        after = rewritten(before, planned)
        size, moves = len(after.text.encode()), sum(len(each.moves) for each in after.record.entries)
        if size + 10 * MOST_SEAT_CHARACTERS < MOST_BYTES and moves + MOST_SEAT_PLAYS < MOST_MOVES:
            return after, False
    kinds = before.manifest.sentences.kinds
    entries = []
    for each in planned.record.entries:
        rolls = tuple(entry for entry in each.moves if kinds[entry.move[0]].is_roll)
        if not each.undone:
            entries.append(each._replace(is_correction=False, arrived=None))
        elif rolls:
            entries.append(Submission(each.turn, rolls, rolled_for=each.rolled_for, undone=each.undone))
    record = planned.record.holding(entries)
    return _read_back(before, write_record(record, as_json=record.file.lower().endswith(".json")), record), True


def made_strict(so_far: GameSoFar) -> GameSoFar:
    after = _read_back(so_far, editing.made_strict(so_far.text, so_far.record.file), so_far.record)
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


def _read_back(before: GameSoFar, text: str, wanted: Record) -> GameSoFar:
    file, cause = wanted.file, "it would not read back the same"
    check_size(len(text.encode()), file)
    try:
        after = read_game(text, file, before.pack)
    except BadInput as error:
        cause = error.problems[0].message
    else:
        if [each.gist() for each in after.submissions] == [each.gist() for each in wanted.submissions]:
            return before.changed(after._replace(seen_by=wanted.seen_by), text)
    raise fault(f"the change could not be made to this file: {cause}", "It is unchanged. Make it by hand.", file)
