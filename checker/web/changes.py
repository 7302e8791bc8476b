"""What a submission changes, in sentences and on the board."""

from dataclasses import dataclass

from checker.files.record import Submission
from checker.judging import wording
from checker.judging.figures import Uncertain, evaluate
from checker.judging.game_so_far import GameSoFar
from checker.packs.pack import Manifest
from checker.web.board import Drawing, drawing


@dataclass(frozen=True)
class Changes:
    news: tuple[str, ...]
    #: Those that the game's plot or board shows, or that are sums; and the rest.
    chief: tuple[str, ...]
    others: tuple[str, ...]
    board: Drawing | None


def changes(so_far: GameSoFar, submission: Submission) -> Changes:
    manifest, before, after = so_far.manifest, so_far.replayed(), so_far.judge(submission)[1]
    patterns = [
        family.pattern()
        for family in manifest.facts.values()
        if not family.internal and family.lasts in ("lasting", "fixed") and family.kind != "reported"
    ]
    old, new = (evaluate(each.referee, each.ended(), patterns, deciding=False) for each in (before, after))
    changed = {fact: value for fact, value in new.items() if value != old[fact]}
    chief = _chief_families(manifest)
    said: dict[str, list[str]] = {"news": [], "chief": [], "others": []}
    for fact, value in changed.items():
        if not isinstance(value, Uncertain) or value.low is not None:
            pair = (wording.value(manifest, fact, each) for each in (old[fact], value))
            rank = "news" if fact[0] in manifest.announce else "chief" if fact[0] in chief else "others"
            said[rank].append(manifest.fact_words.changed(manifest.path(fact), *pair))
    board = drawing(after, {manifest.path(fact) for fact in changed})
    is_moved = board and any(place and place.is_changed for row in board.rows for place in row)
    return Changes(tuple(said["news"]), tuple(said["chief"]), tuple(said["others"]), board if is_moved else None)


def _chief_families(manifest: Manifest) -> set[str]:
    shown = [each.fact for each in manifest.board.show] if manifest.board else []
    charted = manifest.plot or [name for name, each in manifest.facts.items() if each.is_sum]
    return {path.partition(".")[0] for path in (*charted, *shown)}
