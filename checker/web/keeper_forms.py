"""What the keeper's forms offer: the turns to correct, what Take back would do, and the levels that sheets mark."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from checker.errors import bad
from checker.files.record import Sent
from checker.game import Game
from checker.judging.results import Unknown
from checker.judging.sheets import Sheet, fill_sheets
from checker.language.restating import described, plays_of
from checker.recording.adding import Judged, Permissions, add_turn
from checker.recording.changes import Proposal, entered_and_gone
from checker.recording.corrections import author_of, own_submissions, take_back
from checker.recording.drafting import SentTurn, drafted


class Correctable(NamedTuple):
    sender: str
    which: int
    label: str
    plays: list[str]


class GoingBack(NamedTuple):
    gone: list[str]
    restored: list[str]


def correctable(game: Game) -> list[Correctable]:
    """Every submission that was sent in the last recorded turn."""
    manifest, turn, found = game.manifest, game.record.last_turn, []
    authors = dict.fromkeys(author_of(manifest, each) for each in game.record.submissions if each.turn == turn)
    for author in authors:
        sender, own = manifest.sender_names(author), own_submissions(game, author, turn)
        for which, each in enumerate(own, 1):
            label = f"Correct the turn from {sender}" + (f" ({which} of {len(own)})" if len(own) > 1 else "")
            if author_of(manifest, each) == author:
                found.append((each.place, Correctable(sender, which, label, plays_of(manifest, each) or ["pass"])))
    return [each for _, each in sorted(found)]


def going_back(game: Game) -> GoingBack | None:
    planned = take_back(game).game if game.record.submissions else None
    if planned is None:
        return None
    restored, gone = entered_and_gone(game.record, planned.record)
    return GoingBack([described(game, each) for each in gone], [described(game, each) for each in restored])


class Level(NamedTuple):
    asked: Unknown
    #: Empty while it is not reported.
    value: str


def levels_of(sheets: Sequence[Sheet]) -> list[Level]:
    values = {mark.fact: str(mark.level) for sheet in sheets for mark in sheet.marks}
    asked = {each.fact: each for sheet in sheets for each in sheet.levels}
    return [Level(each, values.get(path, "")) for path, each in asked.items()]


def enter_levels(game: Game, typed: Mapping[str, str]) -> Proposal[Judged]:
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


def _reported(game: Game, facts: Mapping[str, str]) -> Proposal[Judged]:
    turn = SentTurn(Sent(json.dumps({"facts": facts}), "levels.json"), "Umpire", game.replayed().turn, is_chosen=True)
    proposal = add_turn(game, drafted(game, turn), Permissions(again=True))
    for result in (each for each in proposal.outcome.report.results if each.verdict != "legal"):
        message = f'the game would hold "{result.subject}", which is not legal'
        raise bad(message, f"{result.violations[0].message} Nothing was recorded.")
    return proposal
