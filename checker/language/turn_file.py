"""Reads a turn in any form into a draft: YAML, JSON, a saved mail, or the text of one."""

import re
from dataclasses import replace

from checker.base.decoding import check_text, decoded
from checker.base.spelling import keyword
from checker.base.yaml_nodes import compose
from checker.errors import Problems, bad, printable
from checker.files.game_file import read_submission
from checker.files.record import Sent
from checker.game import Game
from checker.language.draft import Draft
from checker.language.mail import KnownHeading, MailReader
from checker.language.restating import draft_of

#: A saved mail may be this large with its pictures. Its text is held to the limit of any other file.
MOST_MAIL_BYTES = 60_000_000
_OPENS_AS_DATA = re.compile(
    r"(?i)(?:\s|#.*+)*+(?:(\{)|---\s|(?:turn|from|note|facts|moves|claims|game|format|fingerprint) *:)"
)
_SECTION = re.compile(
    r"(?i)\n(?:game *:|(?:facts|claims) *:(?=\s*+(?:\{|[\w.]+ *:|#|\Z))|(?:moves|waiting) *:(?:\s|#.*+)*+[-\[]"
    r"|note *: *[|>][-+]?\d?[-+]? *(?:#.*)?\n)"
)
_SIGNATURE = re.compile(r"\n--[ \u00a0]*(?=\n|\Z)")
_MIME = re.compile(
    rb"(?i)(?:\xef\xbb\xbf)?(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+)*?(?:mime-version|content-type):"
)
_OUTLOOK = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def _is_plain_text(text: str) -> bool:
    """Whether text that has no telling file name is plain text rather than YAML or JSON."""
    text = "\n" + text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    opening = _OPENS_AS_DATA.match(text)
    if not opening or opening[1]:
        return not opening
    # YAML gives its turn a key; a mail may open with "From:" and have a list under "Moves:" all the same.
    is_yaml = _SECTION.search(text) and re.search(r"(?i)\n *(?:turn|game) *:", text)
    return not is_yaml or bool(_SIGNATURE.search(text))


def is_saved_mail(data: bytes, file: str) -> bool:
    return file.lower().endswith(".eml") or bool(_MIME.match(data[:100_000]))


def text_of(sent: Sent) -> str:
    content, file = sent
    if isinstance(content, str):
        check_text(content, file)
    data = content.encode() if isinstance(content, str) else content
    if data.startswith(_OUTLOOK):
        hint = "Open it in its own program, copy the text of the turn, and paste that."
        raise bad("this is an Outlook .msg or another Office file, which cannot be read", hint, file)
    if not is_saved_mail(data, file):
        return decoded(data, file)
    if len(data) > MOST_MAIL_BYTES:
        raise bad("this saved mail is larger than 60 MB", "Open it in your mail program, and paste its text.", file)
    from checker.language.saved_mail import saved_mail_text

    text = saved_mail_text(data, file).replace("\0", "")
    check_text(text, file)
    return text


def read_turn(sent: Sent, game: Game, given: KnownHeading) -> Draft:
    text, file, manifest = text_of(sent), sent.name, game.manifest
    if not re.search(r"(?i)\.(?:ya?ml|json)$", file) and _is_plain_text(text):
        return MailReader(game, given, file).read(text)
    root, problems = compose(text, file), Problems(file)
    with problems.at(root.line):
        if root.get("game") is not None:
            raise bad("this is a game file, not a turn file", "A turn file holds one submission: turn, moves.")
        if root.kind == "scalar":
            raise bad("this is plain text, not YAML or JSON", "Give the file a name that ends in .txt.")
        submission = read_submission(manifest, root, problems, ("fingerprint",), turn=given.turn)
        against = keyword(quoted.scalar("a fingerprint")) if (quoted := root.get("fingerprint")) else None
    problems.raise_any()
    senders = given.senders_of(manifest, submission.senders, file)
    turn = given.turn if given.is_chosen and given.turn else submission.turn
    draft = draft_of(game, submission._replace(senders=senders, turn=turn))
    return replace(draft, against=against and printable(against[:40]), is_data=True)
