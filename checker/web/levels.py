"""The form in which the keeper enters the levels that the sheets mark, or puts one right."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from checker.errors import bad
from checker.files.record import Sent
from checker.judging.game_so_far import GameSoFar
from checker.judging.results import Unknown
from checker.judging.sheets import Sheet, fill_sheets
from checker.recording.adding import Judged, Leave, add_turn
from checker.recording.changing import Proposal
from checker.recording.drafting import SentTurn, drafted


class Level(NamedTuple):
    asked: Unknown
    #: Empty while it is not reported.
    value: str


def levels_of(sheets: Sequence[Sheet]) -> list[Level]:
    values = {mark.fact: str(mark.level) for sheet in sheets for mark in sheet.marks}
    asked = {each.fact: each for sheet in sheets for each in sheet.levels}
    return [Level(each, values.get(path, "")) for path, each in asked.items()]


def enter_levels(game: GameSoFar, typed: Mapping[str, str]) -> Proposal[Judged]:
    """As the Umpire's report. `typed` is by each fact's path, and an emptied box withdraws its level."""
    changed = [
        (each.asked.fact, each.value, typed[each.asked.fact].strip())
        for each in levels_of(fill_sheets(game.replayed()))
        if typed.get(each.asked.fact, each.value).strip() != each.value
    ]
    if not changed:
        raise bad("no level was entered or changed", "Go back, and fill in at least one.")
    # A fact that is fixed for the whole game takes another value only once it has been withdrawn.
    families = game.manifest.facts
    wrong = [path for path, old, new in changed if old and new and families[path.partition(".")[0]].lasts == "fixed"]
    if wrong:
        game = _reported(game, dict.fromkeys(wrong, "unknown")).game or game
    return _reported(game, {path: new or "unknown" for path, _, new in changed})


def _reported(game: GameSoFar, facts: Mapping[str, str]) -> Proposal[Judged]:
    turn = SentTurn(Sent(json.dumps({"facts": facts}), "levels.json"), "Umpire", game.replayed().turn, is_chosen=True)
    proposal = add_turn(game, drafted(game, turn), Leave(again=True))
    for result in (each for each in proposal.outcome.report.results if each.verdict != "legal"):
        message = f'the game would hold "{result.subject}", which is not legal'
        raise bad(message, f"{result.violations[0].message} Nothing was recorded.")
    return proposal
