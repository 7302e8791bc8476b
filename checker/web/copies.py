"""A game file that has been opened on the page may be a rival's copy of a game that is already here."""

import re
from pathlib import Path

from checker.files.fingerprint import meaning_of, setting_of
from checker.judging.game_so_far import GameSoFar
from checker.web.game_folder import GameFolder, KeptGame


def copies_of(folder: GameFolder, theirs: GameSoFar, name: str) -> tuple[list[KeptGame], bool]:
    """The games that it may be a copy of, and whether there is one beyond doubt."""
    alike = [
        (game, so_far)
        for game in folder.games()
        if not game.is_lost and not game.is_archived and (so_far := game.readable)
        if so_far.manifest.game == theirs.manifest.game
    ]
    # A browser numbers a download whose name is taken.
    stem = re.sub(r" ?\(\d+\)$", "", Path(name).stem).casefold()
    named = [game for game, _ in alike if game.name.casefold() == stem]
    set_alike = [(game, so_far) for game, so_far in alike if setting_of(so_far.record) == setting_of(theirs.record)]
    begun_alike = [game for game, so_far in set_alike if _opening(so_far) & _opening(theirs)]
    unbegun = [game for game, so_far in set_alike if not so_far.record.everything or not theirs.record.everything]
    if sure := [game for game in named if game in begun_alike or game in unbegun] or begun_alike:
        return sure, len(sure) == 1
    return list(dict.fromkeys([*named, *unbegun])), False


def _opening(so_far: GameSoFar) -> set[str]:
    """Its first few submissions with moves, since those that crossed in the mail may stand in another order."""
    return set([meaning_of(each) for each, _ in so_far.record.everything if each.moves][:3])
