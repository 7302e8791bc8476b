"""The turn being written. A mail is changed in one line only; YAML or JSON is written again as YAML."""

from __future__ import annotations

import re
from collections.abc import Sequence

from checker import keeping
from checker.base.terms import Atom
from checker.errors import bad
from checker.files.facts import family_for, read_keys, read_value, split_path
from checker.files.game_file import read_senders
from checker.files.record import Entry, Sent, Stated, Submission
from checker.files.writing import block, submission_data
from checker.judging.course import Course
from checker.keeping import Sending
from checker.language.mail.fixed_lines import FixedLines
from checker.language.mail.own_lines import own_lines
from checker.language.mail.prose import units
from checker.language.turn_file import is_mail, settlement
from checker.packs.pack import Manifest
from checker.web.game_folder import DRAFT
from checker.web.marking import span_of


def sending(text: str) -> Sending:
    return Sending(Sent(text + "\n", DRAFT))


def read_draft(course: Course, text: str) -> Submission:
    return keeping.read(course, sending(text))


def begun(course: Course, text: str, turn: str | None) -> str:
    """The draft or, in place of an empty one, the line that names its turn."""
    if text.strip():
        return text
    calendar = course.manifest.calendar
    return _heading(course.manifest, max(calendar.read(turn) if turn else 0, course.record.last_turn))


def with_sender(course: Course, text: str, name: str) -> str:
    manifest = course.manifest
    senders = read_senders(manifest, name)
    if not is_mail(text):
        return _as_yaml(manifest, read_draft(course, text)._replace(senders=senders))
    is_dated = FixedLines(manifest).sort(text.partition("\n")[0].strip()) == "turn"
    return _inserted(text, int(is_dated), f"from {manifest.sender_names(senders)}")


def with_pass(text: str) -> str:
    return f"{text.rstrip()}\nNo orders this turn.\n"


def with_turn(course: Course, text: str, turn: str) -> str:
    manifest = course.manifest
    wanted = manifest.calendar.read(turn)
    if not is_mail(text):
        return _as_yaml(manifest, keeping.read(course, sending(text), follows=False)._replace(turn=wanted))
    fixed = FixedLines(manifest)
    dated = [number for number, line in enumerate(text.split("\n"), 1) if fixed.sort(line.strip()) == "turn"]
    return with_line(text, dated[0], _heading(manifest, wanted)) if dated else f"{_heading(manifest, wanted)}\n{text}"


def with_meaning(text: str, written: str, moves: Sequence[str]) -> str:
    """Say what a doubtful sentence means, and leave the sentence as the player wrote it."""
    return f"{text.rstrip()}\n{settlement(written, moves)}\n"


def built(manifest: Manifest, sentence: str, amount: str | None) -> Atom:
    move = manifest.sentences.read(sentence)
    kind = manifest.sentences.kinds[move[0]]
    return kind.with_amount(move, kind.domains[kind.amount - 1].read(amount)) if amount and kind.amount else move


def with_move(course: Course, text: str, move: Atom) -> str:
    manifest, draft = course.manifest, read_draft(course, text)
    if not is_mail(text):
        return _as_yaml(manifest, draft._replace(moves=(*draft.moves, Entry(move))))
    last = max([_head_ends(text, draft), *(each.line for each in draft.moves)])
    return _inserted(text, _sentence_end(manifest, text, last), manifest.sentences.write(move))


def with_fact(course: Course, text: str, path: str, typed: str) -> str:
    manifest, draft = course.manifest, read_draft(course, text)
    name, *keys = split_path(path)
    family = family_for(manifest, name, "facts")
    fact, value = read_keys(family, keys), read_value(family, typed)
    if not is_mail(text):
        others = (each for each in draft.facts if each.fact != fact)
        return _as_yaml(manifest, draft._replace(facts=(*others, Stated(fact, value))))
    line = manifest.fact_words.of(fact, "unknown" if value is None else family.value.show(value)) + "."
    if earlier := [each.line for each in draft.facts if each.fact == fact and _is_alone(text, draft, each.line)]:
        return with_line(text, earlier[0], line)
    return _inserted(text, _head_ends(text, draft), line)


def with_line(text: str, number: int, line: str | None) -> str:
    """Without a `line` to put in its place, the old one becomes a comment."""
    lines = text.split("\n")
    if not 1 <= number <= len(lines):
        raise bad(f"the turn has no line {number}", "Check it again.")
    lines[number - 1] = f"# {lines[number - 1]}" if line is None else line
    return "\n".join(lines)


def _is_alone(text: str, draft: Submission, number: int) -> bool:
    """Whether a line holds one thing only, so that nothing else goes with it."""
    lines = [*(each.line for each in draft.moves), *(each.line for each in (*draft.facts, *draft.claims))]
    return lines.count(number) == 1 and ". " not in text.split("\n")[number - 1].strip()


def _heading(manifest: Manifest, turn: int) -> str:
    phrase = manifest.calendar.phrase(turn)
    return phrase[:1].upper() + phrase[1:]


def _head_ends(text: str, draft: Submission) -> int:
    """The last of the lines that follow the turn's own to give its sender, a note or a fact."""
    lines, last = text.split("\n"), draft.line
    while last < len(lines) and re.match(r"(?i)\s*(?:from|note|fact)\b", lines[last]):
        last += 1
    return last


def _sentence_end(manifest: Manifest, text: str, number: int) -> int:
    """The line on which the sentence of this one ends, so that nothing is put into the middle of a wrapped order."""
    found = units(own_lines(text, DRAFT).lines, manifest, lambda line: bool(FixedLines(manifest).sort(line)))
    own = (each for each in found if each.line <= number)
    spans = (span for each in own if (span := span_of(text, each.line, each.text)))
    return max([number, *(text.count("\n", 0, end) + 1 for _, end in spans)])


def _inserted(text: str, after: int, line: str) -> str:
    lines = text.split("\n")
    return "\n".join([*lines[:after], line, *(lines[after:] or [""])])


def _as_yaml(manifest: Manifest, draft: Submission) -> str:
    # Without a list of moves, a YAML turn of two lines would be taken for a mail.
    data = submission_data(manifest, draft)
    return "".join(f"{line}\n" for line in [*block(data), *["moves: []"] * ("moves" not in data)])
