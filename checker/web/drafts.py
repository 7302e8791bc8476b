"""The turn being written. A mail is changed in one line only; YAML or JSON is written again as YAML."""

from __future__ import annotations

import re
from collections.abc import Sequence

from checker.errors import bad
from checker.files.facts import family_for, read_keys, read_value, split_path
from checker.files.record import Entry, Stated, Submission
from checker.files.writing import block, submission_data
from checker.game import Game, Sending, as_sent
from checker.language.mail.fixed_lines import FixedLines
from checker.language.turn_file import is_mail, settlement
from checker.packs.pack import Manifest


def read_draft(game: Game, text: str) -> Submission:
    return game._read(Sending(as_sent(text + "\n")))


def begun(game: Game, text: str, turn: str | None) -> str:
    """The draft or, in place of an empty one, the line that names its turn."""
    if text.strip():
        return text
    manifest = game._manifest
    return _heading(manifest, max(manifest.calendar.read(turn) if turn else 0, game._record.turn_in_play))


def with_turn(game: Game, text: str, turn: str) -> str:
    manifest = game._manifest
    wanted = manifest.calendar.read(turn)
    if not is_mail(text):
        return _as_yaml(manifest, game._read(Sending(as_sent(text)), follows=False)._replace(turn=wanted))
    fixed = FixedLines(manifest)
    dated = [number for number, line in enumerate(text.split("\n"), 1) if fixed.sort(line.strip()) == "turn"]
    return with_line(text, dated[0], _heading(manifest, wanted)) if dated else f"{_heading(manifest, wanted)}\n{text}"


def with_meaning(text: str, written: str, moves: Sequence[str]) -> str:
    """Say what a doubtful sentence means, and leave the sentence as the player wrote it."""
    return f"{text.rstrip()}\n{settlement(written, moves)}\n"


def with_move(game: Game, text: str, sentence: str, amount: str | None) -> str:
    manifest, draft = game._manifest, read_draft(game, text)
    move = manifest.sentences.read(sentence)
    kind = manifest.sentences.kinds[move[0]]
    if amount is not None and kind.amount:
        move = kind.with_amount(move, kind.domains[kind.amount - 1].read(amount))
    if not is_mail(text):
        return _as_yaml(manifest, draft._replace(moves=(*draft.moves, Entry(move))))
    last = max([_head_ends(text, draft), *(each.line for each in draft.moves)])
    return _inserted(text, last, manifest.sentences.write(move))


def with_fact(game: Game, text: str, path: str, typed: str) -> str:
    manifest, draft = game._manifest, read_draft(game, text)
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


def _inserted(text: str, after: int, line: str) -> str:
    lines = text.split("\n")
    return "\n".join([*lines[:after], line, *(lines[after:] or [""])])


def _as_yaml(manifest: Manifest, draft: Submission) -> str:
    # Without a list of moves, a YAML turn of two lines would be taken for a mail.
    data = submission_data(manifest, draft)
    return "".join(f"{line}\n" for line in [*block(data), *["moves: []"] * ("moves" not in data)])
