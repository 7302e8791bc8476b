"""Reads one submission: YAML, JSON, or the text of an e-mail."""

from __future__ import annotations

import re

from checker.errors import Problems, bad
from checker.files.game_file import check_sequence, read_submission
from checker.files.mail import is_mail, read_mail
from checker.files.nodes import check_text, compose
from checker.files.record import Record, Submission
from checker.packs.pack import Manifest


def read_turn(manifest: Manifest, text: str, file: str, record: Record | None = None, once: bool = False) -> Submission:
    """Given the `record`, the submission must be able to follow it and, with `once`, must not be in it already."""
    check_text(text, file)
    problems, submission = Problems(file), None
    if not re.search(r"(?i)\.(?:ya?ml|json)$", file) and is_mail(text):
        submission = read_mail(manifest, text, problems)
    else:
        root = compose(text, file)
        with problems.at(root.line):
            if root.get("game") is not None:
                raise bad("this is a game file, not a turn file", "A turn file holds one submission: turn, moves.")
            if root.kind == "scalar":
                raise bad("this is plain text, not YAML or JSON", "Give the file a name that ends in .txt.")
            submission = read_submission(manifest, root, problems)
    if record is not None and submission is not None:
        if once and not problems.found:
            _refuse_repeat(record, submission)
        check_sequence(record.followed_by(submission), [submission], problems)
    problems.raise_any()
    assert submission is not None
    return submission


def _refuse_repeat(record: Record, submission: Submission) -> None:
    gist = submission.gist()
    for earlier in record.submissions:
        if earlier.turn == submission.turn and earlier.gist() == gist:
            message = f"this submission is already in the game file, at line {earlier.line}"
            hint = "If it is meant to be played a second time, add --again."
            raise bad(message, hint, submission.file, submission.line)
