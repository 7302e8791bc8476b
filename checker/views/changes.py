"""What a change did to the figures, in sentences: the game before it against the game after all that it set off."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from checker.errors import CasusError
from checker.game import Game
from checker.judging import wording
from checker.judging.comparison import Pairs, Side, differences, lasting_facts
from checker.judging.figures import Uncertain
from checker.judging.replay import Replay
from checker.language.restating import described
from checker.packs.pack import Manifest
from checker.recording.changes import Change


@dataclass(frozen=True)
class Figures:
    news: tuple[str, ...] = ()
    #: Those that the game's plot or board shows, or that are sums; and the rest.
    chief: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()

    @property
    def sentences(self) -> tuple[str, ...]:
        return (*self.news, *self.chief, *self.others)


@dataclass(frozen=True)
class Changes:
    certain: Figures
    #: An answer that has yet to be given, such as "If Red accepts", and what would follow from it.
    condition: str = ""
    conditional: Figures = Figures()


def changes(before: Game, after: Game) -> Changes:
    """Each game is taken as if its last turn ended there, but with no answer presumed."""
    old, new, manifest = before.replayed(), after.replayed(), after.manifest
    families = [family for family in lasting_facts(manifest) if family.kind != "reported"]
    certain = _worded(manifest, differences(_unanswered(old), _unanswered(new), families))
    owed, was_owed = ([move for move, _ in each.referee.close(each.position).presumed] for each in (new, old))
    if not owed or owed == was_owed:
        return Changes(certain)
    answered = differences(_unanswered(new), Side(new.referee, new.ended()), families)
    return Changes(
        certain, f"If {' and '.join(map(manifest.sentences.in_a_clause, owed))}", _worded(manifest, answered)
    )


def changes_of(made: Change[Any]) -> Changes | None:
    """None if nothing was changed, or if the rules cannot play the record that a take-back was to mend."""
    with suppress(CasusError):
        return changes(made.before, made.after) if made.after else None
    return None


def change_json(made: Change[Any]) -> dict[str, object]:
    found = changes_of(made)
    if found is None:
        return {}
    conditional = (f"{found.condition}: {each}" for each in found.conditional.sentences)
    return {
        "entered": [described(made.game, each) for each in made.entered],
        "gone": [described(made.before, each) for each in made.gone],
        "changes": [*found.certain.sentences, *conditional],
    }


def _unanswered(replay: Replay) -> Side:
    return Side(replay.referee, replay.referee.closed_unanswered(replay.position))


def _worded(manifest: Manifest, pairs: Pairs) -> Figures:
    chief = _chief_families(manifest)
    said: dict[str, list[str]] = {"news": [], "chief": [], "others": []}
    for fact, (old, new) in pairs.items():
        is_untold = isinstance(new, Uncertain) and new.low is None and new.shown is None
        # A secret that has come out was no other figure before.
        is_revealed = isinstance(old, Uncertain) and old.secret is not None
        if not is_untold and not (is_revealed and new in (None, manifest.facts[fact[0]].default)):
            rank = "news" if fact[0] in manifest.announce else "chief" if fact[0] in chief else "others"
            was, now = None if is_revealed else wording.value(manifest, fact, old), wording.value(manifest, fact, new)
            said[rank].append(manifest.fact_words.changed(manifest.path(fact), was, now))
    paths = tuple(map(manifest.path, pairs))
    return Figures(tuple(said["news"]), tuple(said["chief"]), tuple(said["others"]), paths)


def _chief_families(manifest: Manifest) -> set[str]:
    shown = [each.fact for each in manifest.board.show] if manifest.board else []
    charted = manifest.plot or [name for name, each in manifest.facts.items() if each.is_sum]
    return {path.partition(".")[0] for path in (*charted, *shown)}
