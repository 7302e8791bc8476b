"""A game file that has been opened on the page may be a rival's copy of a game that is already here."""

import re
from pathlib import Path
from typing import NamedTuple

from checker.judging.game_so_far import GameSoFar
from checker.recording.merging import Merge, merge
from checker.web.game_folder import GameFolder, KeptGame


class Offer(NamedTuple):
    """What the file would do to a game, as that is at one version."""

    game: KeptGame
    version: str
    merge: Merge


def offer_for(game: KeptGame, theirs: GameSoFar) -> Offer:
    return Offer(game, game.version_of(game.so_far), merge(game.so_far, theirs).outcome)


def offers_for(folder: GameFolder, theirs: GameSoFar, name: str) -> list[Offer]:
    """For each game that it may be a copy of, the likeliest first."""
    # A browser numbers a download whose name is taken.
    stem = re.sub(r" ?\(\d+\)$", "", Path(name).stem).casefold()
    offers = [
        offer_for(game, theirs)
        for game in folder.games()
        if not game.is_lost and not game.is_archived and (so_far := game.readable)
        if so_far.manifest.game == theirs.manifest.game
    ]

    def likeness(offer: Offer) -> tuple[bool, bool, bool]:
        return offer.merge.is_same_game, offer.game.name.casefold() == stem, offer.merge.agrees

    return sorted((offer for offer in offers if any(likeness(offer))), key=likeness, reverse=True)
