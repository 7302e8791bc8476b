"""Files that are dropped on the page. One of the wrong sort is told what it is."""

import re

import filetype

from checker.base.nodes import check_size, decoded
from checker.errors import BadInput, bad
from checker.files.game_file import read_game
from checker.judging.course import Course
from checker.language.mail.envelope import Letter, opened
from checker.language.turn_file import is_saved_mail
from checker.packs.library import Outside

_GAME_KEY = re.compile(r"""(?im)(?:^|[{,\ufeff])\s*["']?game["']?\s*:""")
_TO_PLAY = "Open the game that it belongs to, and drop it on the box for the turn."


def game_text(data: bytes, name: str, packs: Outside) -> str:
    _refuse_other_sorts(data, name, "a game file", "Choose the file that ends in .yaml or .json.")
    if is_saved_mail(data, name):
        raise bad("this is a saved mail, not a game file", _TO_PLAY, name)
    text = decoded(data, name)
    try:
        # A start that no game could reach is refused here, and not on every page after.
        Course(read_game(text, name, packs), text).report()
    except BadInput:
        if text.strip() and not _GAME_KEY.search(text):
            raise bad("this is a turn or other text, not a game file", _TO_PLAY, name) from None
        raise
    return text


def letter(data: bytes, name: str) -> Letter:
    _refuse_other_sorts(data, name, "a mail", "Copy the text of the turn, and paste it.")
    return opened(data, name) if is_saved_mail(data, name) else Letter(decoded(data, name).removeprefix("\ufeff"))


def _refuse_other_sorts(data: bytes, name: str, wanted: str, hint: str) -> None:
    # Some formats are known by two letters, which a text may begin with too.
    found = filetype.guess(data) if b"\0" in data or data.startswith((b"%PDF", b"{\\rtf", b"\xff")) else None
    if found:
        sort = "a picture" if found.mime.startswith("image/") else f"a file of the type {found.extension.upper()}"
        raise bad(f"this is {sort}, not {wanted}", hint, name)
    check_size(len(data), name)
