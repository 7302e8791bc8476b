"""Begins a record where another leaves off: a saved position, or the start of the game that follows."""

from checker.errors import BadInput, bad
from checker.files.record import Record
from checker.game import Game
from checker.judging import awaiting
from checker.judging.figures import evaluate
from checker.judging.starts import inherited, referee_of, starting_from
from checker.packs.vocabulary import Fact


def saved(game: Game, turn: str | None) -> Record:
    """A record that starts at the next turn, and plays on exactly as this one would."""
    replay, families = game.at(turn), game.manifest.facts
    if replay.position.turn == game.manifest.calendar.last:
        raise bad(f"{replay.turn} is the last turn, so there is no next one to start from", "Save an earlier turn.")
    for result in replay.results:
        for path in (path for path in result.depends_on if families[path.partition(".")[0]].lasts == "fixed"):
            message = f"{result.move or 'a claim'} still hangs on {path}, and a saved game could not be judged again"
            raise bad(message, "Report that fact first.", result.file, result.line)
    if game.record.strict and replay.position.turn >= game.record.last_turn and (found := replay.waits()):
        who = game.manifest.sender_names(dict.fromkeys(each.who for each in found))
        raise _unfinished(f"it waits for {who}")
    later = replay.without_results().at_turn(replay.position.turn + 1)
    if duties := [each.message for one in later.illegal for each in one.violations]:
        raise _unfinished(" ".join(duties))
    return starting_from(later.referee, later.position)._replace(strict=game.record.strict, seen_by=game.record.seen_by)


def continued_as(game: Game, record: Record) -> tuple[Record, tuple[str, ...]]:
    """The start of the game that follows this one, and what could not be inferred."""
    manifest, replay, file = record.pack.manifest, game.replayed, game.record.file
    if manifest.follows != game.manifest.game:
        hint = f"It continues {manifest.follows}." if manifest.follows else "Start it from its opening."
        raise bad(f"{manifest.game} cannot continue a game of {game.manifest.game}", hint, file)
    if faults := [*replay.warnings(), *(each.message for each in replay.pending())]:
        raise bad(f"that game cannot be continued: {faults[0]}", None, file, terminal_hint="Run `casus check` on it.")
    values = evaluate(replay.referee, replay.ended(), map(Fact.pattern, game.manifest.facts.values()))
    begun, notes = inherited(referee_of(record), manifest.calendar.read(replay.turn), values, file)
    duties = [each for each in replay.waits() if each.how != "once"]
    owed = (each.message for each in awaiting.as_violations(game.manifest, duties, "That game could still change."))
    return begun._replace(strict=record.strict or game.record.strict), (*owed, *notes)


def _unfinished(cause: str) -> BadInput:
    return bad(f"the turn cannot close yet: {cause}", "Finish it.", terminal_hint="Or save an earlier one with --turn.")
