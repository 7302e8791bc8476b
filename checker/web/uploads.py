"""Files that are dropped on the page: a mail, a game, a rival's copy of a game that is here, or the wrong sort."""

import re
from pathlib import Path
from typing import NamedTuple

import filetype

from checker.base.text_files import decoded
from checker.errors import BadInput, bad
from checker.files.game_file import read_game
from checker.files.record import Sent
from checker.game import Game
from checker.language.mail import is_saved_mail, text_of
from checker.recording.merging import Merge, merge
from checker.web.game_folder import GameFolder, KeptGame
from checker.web.loaded_rules import LoadedRules

_GAME_KEY = re.compile(r"""(?im)(?:^|[{,\ufeff])\s*["']?game["']?\s*:""")
_TO_PLAY = "Open the game that it belongs to, and drop it on the box for the turn."


class Offer(NamedTuple):
    """What merging an uploaded file would do to one version of a game."""

    game: KeptGame
    version: str
    merge: Merge


def is_game_file(data: bytes, name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml", ".json")) and bool(_GAME_KEY.search(decoded(data, name)))


def game_in(data: bytes, name: str, rules: LoadedRules) -> Game:
    _refuse_other_sorts(data, name, "a game file", "Choose the file that ends in .yaml or .json.")
    if is_saved_mail(data, name):
        raise bad("this is a saved mail, not a game file", _TO_PLAY, name)
    text = decoded(data, name)
    try:
        with rules.explaining_what_is_missing():
            game = Game(read_game(text, name, rules.packs), text)
        # A start that no game could reach is refused here, and not on every page after.
        game.report()
    except BadInput:
        if text.strip() and not _GAME_KEY.search(text):
            raise bad("this is a turn or other text, not a game file", _TO_PLAY, name) from None
        raise
    return game


def mail_in(data: bytes, name: str) -> str:
    if not name.lower().endswith(".msg"):
        _refuse_other_sorts(data, name, "a mail", "Copy the text of the turn, and paste it.")
    return text_of(Sent(data, name)).removeprefix("\ufeff").replace("\r\n", "\n")


def offer_for(game: KeptGame, theirs: Game) -> Offer:
    return Offer(game, game.version_of(game.current), merge(game.current, theirs).outcome)


def offers_for(folder: GameFolder, theirs: Game, name: str) -> list[Offer]:
    """An offer for each game that the uploaded file may be a copy of, the likeliest first."""
    # A browser numbers a download whose name is taken.
    stem = re.sub(r" ?\(\d+\)$", "", Path(name).stem).casefold()
    active = (each for each in folder.games() if (game := each.active) and game.manifest.game == theirs.manifest.game)
    offers = [offer_for(each, theirs) for each in active]

    def likeness(offer: Offer) -> tuple[bool, bool, bool]:
        return offer.merge.is_same_game, offer.game.name.casefold() == stem, offer.merge.agrees

    return sorted((offer for offer in offers if any(likeness(offer))), key=likeness, reverse=True)


def _refuse_other_sorts(data: bytes, name: str, wanted: str, hint: str) -> None:
    # Some formats are known by two letters, which a text may begin with too.
    found = filetype.guess(data) if b"\0" in data or data.startswith((b"%PDF", b"{\\rtf", b"\xff\xd8")) else None
    if found and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        sort = "a picture" if found.mime.startswith("image/") else f"a file of the type {found.extension.upper()}"
        raise bad(f"this is {sort}, not {wanted}", hint, name)
