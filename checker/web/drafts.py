"""The turn being written. A mail is changed in one line only; YAML or JSON is written again as YAML."""

from __future__ import annotations

import re

from checker.errors import bad
from checker.files.facts import as_typed, family_for, read_keys, read_value, split_path
from checker.files.mail import is_mail
from checker.files.record import Entry, Record, Stated, Submission
from checker.files.turn_file import read_turn
from checker.files.writing import block, submission_data
from checker.packs.pack import Manifest
from checker.web.tables import DRAFT


def read_draft(record: Record, text: str) -> Submission:
    return read_turn(record.pack.manifest, text, DRAFT, record)


def begun(record: Record, text: str, turn: str | None) -> str:
    """The draft or, in place of an empty one, the line that names its turn."""
    if text.strip():
        return text
    manifest = record.pack.manifest
    return _heading(manifest, max(manifest.calendar.read(turn) if turn else 0, record.turn_in_play))


def with_turn(record: Record, text: str, turn: str) -> str:
    manifest = record.pack.manifest
    draft, wanted = read_turn(manifest, text, DRAFT), manifest.calendar.read(turn)
    if not is_mail(text):
        return _as_yaml(manifest, draft._replace(turn=wanted))
    return with_line(text, draft.line, _heading(manifest, wanted))


def with_move(record: Record, text: str, sentence: str, amount: str | None) -> str:
    manifest, draft = record.pack.manifest, read_draft(record, text)
    move = manifest.sentences.read(sentence)
    kind = manifest.sentences.kinds[move[0]]
    if amount is not None and kind.amount:
        move = kind.with_amount(move, kind.domains[kind.amount - 1].read(amount))
    if not is_mail(text):
        return _as_yaml(manifest, draft._replace(moves=(*draft.moves, Entry(move))))
    last = max([_head_ends(text, draft), *(each.line for each in draft.moves)])
    return _inserted(text, last, manifest.sentences.write(move))


def with_fact(record: Record, text: str, path: str, typed: str) -> str:
    manifest, draft = record.pack.manifest, read_draft(record, text)
    name, *keys = split_path(path)
    family = family_for(manifest, name, "facts")
    fact, value = read_keys(family, keys), read_value(family, typed)
    if not is_mail(text):
        others = (each for each in draft.facts if each.fact != fact)
        return _as_yaml(manifest, draft._replace(facts=(*others, Stated(fact, value))))
    line = f"fact {family.path(fact)} = {'unknown' if value is None else as_typed(family.value.show(value))}"
    if earlier := [each.line for each in draft.facts if each.fact == fact]:
        return with_line(text, earlier[0], line)
    return _inserted(text, _head_ends(text, draft), line)


def with_line(text: str, number: int, line: str | None) -> str:
    """Without a `line` to put in its place, the old one becomes a comment."""
    lines = text.split("\n")
    if not 1 <= number <= len(lines):
        raise bad(f"the turn has no line {number}", "Check it again.")
    lines[number - 1] = f"# {lines[number - 1]}" if line is None else line
    return "\n".join(lines)


def _heading(manifest: Manifest, turn: int) -> str:
    phrase = manifest.calendar.phrase(turn)
    return phrase[:1].upper() + phrase[1:]


def _head_ends(text: str, draft: Submission) -> int:
    """The last of the lines that follow the turn's own to give its sender, a note or a fact."""
    lines, last = text.split("\n"), draft.line
    while last < len(lines) and re.match(r"(?i)\s*(?:from|note|fact)\b", lines[last]):
        last += 1
    return last


def _inserted(text: str, after: int, line: str) -> str:
    lines = text.split("\n")
    return "\n".join([*lines[:after], line, *(lines[after:] or [""])])


def _as_yaml(manifest: Manifest, draft: Submission) -> str:
    # Without a list of moves, a YAML turn of two lines would be taken for a mail.
    data = submission_data(manifest, draft)
    return "".join(f"{line}\n" for line in [*block(data), *["moves: []"] * ("moves" not in data)])
