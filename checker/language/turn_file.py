"""Reads one submission: YAML, JSON, a saved mail, or the text of one."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence

from checker.base.nodes import check_size, check_text, compose, decoded
from checker.base.spelling import keyword
from checker.errors import Problems, bad, printable
from checker.files.game_file import check_sequence, read_submission
from checker.files.record import Note, Record, Sent, Submission
from checker.language.mail.submission import Occasion, read_mail

_OPENS_AS_DATA = re.compile(
    r"(?:\s|#.*+)*+(?:(\{)|---\s|(?:turn|from|note|facts|moves|claims|game|format|fingerprint) *:)", re.I
)
_SECTION = re.compile(
    (
        r"\n(?:game *:|(?:facts|claims) *:(?=\s*+(?:\{|[\w.]+ *:|#|\Z))|moves *:(?:\s|#.*+)*+[-\[]|note *: *[|"
        r">][-+]?\d?[-+]? *(?:#.*)?\n)"
    ),
    re.I,
)
_SIGNATURE = re.compile(r"\n--[ \u00a0]*(?=\n|\Z)")
_MIME = re.compile(
    rb"(?i)(?:\xef\xbb\xbf)?(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+)*?(?:mime-version|content-type):"
)
#: How the page keeps, in the turn's own text, what the user has said that a doubtful sentence means.
SETTLED = re.compile(r"(?m)^\[read (\".*\") as (\[.*\])\]\r?$")


def settlement(written: str, moves: Sequence[str]) -> str:
    return f"[read {json.dumps(written, ensure_ascii=False)} as {json.dumps(list(moves), ensure_ascii=False)}]"


def is_mail(text: str) -> bool:
    """Whether text that has no telling file name is plain text rather than YAML or JSON."""
    text = "\n" + text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    opening = _OPENS_AS_DATA.match(text)
    if not opening or opening[1]:
        return not opening
    # YAML gives its turn a key; a mail may open with "From:" and have a list under "Moves:" all the same.
    return (
        not _SECTION.search(text) or bool(_SIGNATURE.search(text)) or not re.search(r"(?i)\n *(?:turn|game) *:", text)
    )


def is_saved_mail(data: bytes, file: str) -> bool:
    return file.lower().endswith(".eml") or bool(_MIME.match(data[:100_000]))


def read_turn(sent: Sent, occasion: Occasion, follows: bool = True, once: bool = False) -> Submission:
    """With `follows`, the submission must be able to follow the record; with `once`, it must not be in it already."""
    record, problems = occasion.record, Problems(sent.name)
    submission = skimmed(sent, occasion, problems)
    if follows and submission is not None:
        if once and not problems.found and (earlier := recorded_as(occasion, submission)):
            message = f"this submission is already in the game file, at line {earlier.line}"
            raise bad(message, "If it is meant to be played a second time, add --again.", sent.name, submission.line)
        check_sequence(record.followed_by(submission), [submission], problems)
        submission = submission._replace(remarks=(*submission.remarks, *_repeats(record, submission)))
    problems.raise_any()
    assert submission is not None
    return submission


def skimmed(sent: Sent, occasion: Occasion, problems: Problems) -> Submission | None:
    """As far as it can be read."""
    content, file = sent
    if isinstance(content, str):
        check_text(content, file)
        content, occasion = _without_settlements(content, occasion)
    data = content.encode() if isinstance(content, str) else content
    check_size(len(data), file)
    if is_saved_mail(data, file):
        from checker.language.mail.envelope import opened

        letter = opened(data, file)
        mailed = read_mail(letter.text, letter.subject or " ", occasion, problems)
        unread = (Note("skipped", 0, f"the attachment {name}, which is not read") for name in letter.attachments)
        return mailed and mailed._replace(remarks=(*mailed.remarks, *unread))
    if isinstance(content, bytes):
        return skimmed(Sent(decoded(content, file), file), occasion, problems)
    if not re.search(r"(?i)\.(?:ya?ml|json)$", file) and is_mail(content):
        return read_mail(content, "", occasion, problems)
    root = compose(content, file)
    with problems.at(root.line):
        if root.get("game") is not None:
            raise bad("this is a game file, not a turn file", "A turn file holds one submission: turn, moves.")
        if root.kind == "scalar":
            raise bad("this is plain text, not YAML or JSON", "Give the file a name that ends in .txt.")
        submission = read_submission(
            occasion.record.pack.manifest, root, problems, ("fingerprint",), turn=occasion.turn
        )
        against = keyword(quoted.scalar("a fingerprint")) if (quoted := root.get("fingerprint")) else None
        return submission._replace(
            senders=submission.senders or occasion.senders, against=against and printable(against[:40])
        )
    return None


def _without_settlements(text: str, occasion: Occasion) -> tuple[str, Occasion]:
    settled = dict(occasion.settled)

    def taken(line: re.Match[str]) -> str:
        try:
            settled[json.loads(line[1])] = list(map(str, json.loads(line[2])))
        except (ValueError, RecursionError):
            return line[0]
        return ""

    return SETTLED.sub(taken, text), occasion._replace(settled=settled)


def recorded_as(occasion: Occasion, submission: Submission) -> Submission | None:
    """The earlier one that it repeats. A strict table may ask for a second pass, and a die may show the same again."""
    gist, record = submission.gist(), occasion.record
    kinds, manifest = record.pack.manifest.sentences.kinds, record.pack.manifest
    if record.strict and not submission.facts and all(kinds[entry.move[0]].is_roll for entry in submission.moves):
        own = {*submission.senders, *manifest.players_of(submission.senders)}
        if any(own.intersection(manifest.members(wait.who)) for wait in occasion.replay().waits()):
            return None
    return next((each for each in record.submissions if each.turn == submission.turn and each.gist() == gist), None)


def _repeats(record: Record, submission: Submission) -> Iterator[Note]:
    manifest = record.pack.manifest
    players = manifest.players_of(submission.senders)
    recorded = {
        entry.move
        for earlier in record.submissions
        if earlier.turn == submission.turn
        if not players or not earlier.senders or players & manifest.players_of(earlier.senders)
        for entry in earlier.moves
    }
    for entry in submission.moves:
        if entry.move in recorded and not manifest.sentences.kinds[entry.move[0]].is_roll:
            said = f'"{manifest.sentences.write(entry.move)}" is already recorded for this turn, and would count twice.'
            yield Note(
                "repeated", entry.line, f"{said} If this turn corrects the earlier one, apply it with --replace."
            )
