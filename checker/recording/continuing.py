"""Begins a record where another leaves off: a saved position, or the start of the game that follows."""

from collections.abc import Mapping
from contextlib import suppress

from checker.base.terms import ANY, Atom, as_term
from checker.errors import BadInput, Problem, bad
from checker.files.record import Record, Start, Stated
from checker.game import Game
from checker.judging import awaiting, wording
from checker.judging.figures import Uncertain, Value, evaluate
from checker.judging.referee import Referee
from checker.judging.replay import Unreachable, first_position, referee_of
from checker.packs.vocabulary import Fact
from checker.solving.position import Position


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
    return _starting_from(later.referee, later.position)._replace(
        strict=game.record.strict, seen_by=game.record.seen_by
    )


def continued_as(game: Game, record: Record) -> tuple[Record, tuple[str, ...]]:
    """The start of the game that follows this one, and what could not be inferred."""
    manifest, replay, file = record.pack.manifest, game.replayed, game.record.file
    if manifest.follows != game.manifest.game:
        hint = f"It continues {manifest.follows}." if manifest.follows else "Start it from its opening."
        raise bad(f"{manifest.game} cannot continue a game of {game.manifest.game}", hint, file)
    if faults := [*replay.warnings(), *(each.message for each in replay.pending())]:
        raise bad(f"that game cannot be continued: {faults[0]}", None, file, terminal_hint="Run `casus check` on it.")
    values = evaluate(replay.referee, replay.ended(), map(Fact.pattern, game.manifest.facts.values()))
    begun, notes = _inherited(referee_of(record), manifest.calendar.read(replay.turn), values, file)
    duties = [each for each in replay.waits() if each.how != "once"]
    owed = (each.message for each in awaiting.as_violations(game.manifest, duties, "That game could still change."))
    return begun._replace(strict=record.strict or game.record.strict), (*owed, *notes)


def _starting_from(referee: Referee, position: Position) -> Record:
    """A record with no moves whose first position is exactly this one."""
    families, presets = referee.manifest.facts, referee.pack.presets
    facts = tuple(
        Stated(fact, position.value(family, fact))
        for name, family in families.items()
        for fact in family.instances
        if position.facts.get(name, {}).get(fact) != (presets[fact].value if fact in presets else None)
    )
    tested = {read[1] for each in referee.pack.statements for read in each.reads if read[0] == "stated" and read[1:]}
    mentioned = {name for name in tested if name in families and families[name].keys} | set(position.facts)
    setting = referee.setting
    start = Start(position.turn, facts, frozenset(mentioned))
    record = Record(referee.pack, setting.scenario, dict(setting.rulings), start)
    with suppress(Unreachable):
        if first_position(referee, record) == position:
            return record
    return record._replace(start=start._replace(allowed="saved from a game in which the umpire allowed an exception"))


def _inherited(referee: Referee, turn: int, closing: Mapping[Atom, Value], file: str) -> tuple[Record, tuple[str, ...]]:
    """The record that continues another game from its closing facts, and the rules' notes on that."""
    known = {fact: value for fact, value in closing.items() if value is not None and not isinstance(value, Uncertain)}
    given = [("previous", as_term(fact), value) for fact, value in known.items()]
    step = referee.event(Position(turn, {}), "inheriting", given)
    if step.reasons:
        hint = "Play it to its end first."
        raise BadInput(*(Problem(wording.note(referee.pack, reason), hint, file) for reason in step.reasons))
    begins = referee.ask(Position(turn, {}), (("begins", ANY),), "inheriting", given)
    turn = min((atom[1] for atom in begins if referee.manifest.calendar.holds(atom[1])), default=turn)
    facts = tuple(Stated(*change) for change in step.changes)
    start = Start(turn, facts, frozenset(fact[0] for fact, _ in step.changes))
    record = _starting_from(referee, first_position(referee, Record(referee.pack, start=start, file=file)))
    return record, tuple(wording.note(referee.pack, reason) for reason in step.notes)


def _unfinished(cause: str) -> BadInput:
    return bad(f"the turn cannot close yet: {cause}", "Finish it.", terminal_hint="Or save an earlier one with --turn.")
