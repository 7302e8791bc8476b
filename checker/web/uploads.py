"""Files that are dropped on the page. One of the wrong sort is told what it is."""

import re

import filetype

from checker.base.decoding import decoded
from checker.errors import BadInput, bad
from checker.files.game_file import read_game
from checker.files.record import Sent
from checker.judging.game_so_far import GameSoFar
from checker.language.turn_file import is_saved_mail, text_of
from checker.web.loaded_rules import LoadedRules

_GAME_KEY = re.compile(r"""(?im)(?:^|[{,\ufeff])\s*["']?game["']?\s*:""")
_TO_PLAY = "Open the game that it belongs to, and drop it on the box for the turn."


def is_game_file(data: bytes, name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml", ".json")) and bool(_GAME_KEY.search(decoded(data, name)))


def game_in(data: bytes, name: str, rules: LoadedRules) -> GameSoFar:
    _refuse_other_sorts(data, name, "a game file", "Choose the file that ends in .yaml or .json.")
    if is_saved_mail(data, name):
        raise bad("this is a saved mail, not a game file", _TO_PLAY, name)
    text = decoded(data, name)
    try:
        with rules.explaining_what_is_missing():
            so_far = GameSoFar(read_game(text, name, rules.packs), text)
        # A start that no game could reach is refused here, and not on every page after.
        so_far.report()
    except BadInput:
        if text.strip() and not _GAME_KEY.search(text):
            raise bad("this is a turn or other text, not a game file", _TO_PLAY, name) from None
        raise
    return so_far


def mail_in(data: bytes, name: str) -> str:
    if not name.lower().endswith(".msg"):
        _refuse_other_sorts(data, name, "a mail", "Copy the text of the turn, and paste it.")
    return text_of(Sent(data, name)).removeprefix("\ufeff").replace("\r\n", "\n")


def _refuse_other_sorts(data: bytes, name: str, wanted: str, hint: str) -> None:
    # Some formats are known by two letters, which a text may begin with too.
    found = filetype.guess(data) if b"\0" in data or data.startswith((b"%PDF", b"{\\rtf", b"\xff\xd8")) else None
    if found and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        sort = "a picture" if found.mime.startswith("image/") else f"a file of the type {found.extension.upper()}"
        raise bad(f"this is {sort}, not {wanted}", hint, name)
