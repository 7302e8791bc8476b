"""The position from which a record begins, and the start that carries a game on from where another left off."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from checker.base.terms import ANY, Atom, as_atom, as_term
from checker.errors import BadInput, Problem, fault
from checker.files.game_file import fixed_facts
from checker.files.record import Record, Start, Stated
from checker.judging import wording
from checker.judging.figures import Uncertain, Value
from checker.judging.referee import Referee, make_setting, referee_for
from checker.solving.position import Position

_MOST_ROUNDS = 20


class Unreachable(BadInput):
    """A start that breaks the pack's invariants."""

    reasons: tuple[Atom, ...] = ()


def referee_of(record: Record) -> Referee:
    return referee_for(record.pack, make_setting(record.pack, record.scenario, record.rulings))


def broken_invariants(
    referee: Referee, position: Position, starting: bool = False, given: Iterable[Atom] = ()
) -> list[Atom]:
    atoms = referee.matching(position, ("broken", ANY), "starting" if starting else None, given)
    return [as_atom(reason) for _, reason in atoms]


def first_position(referee: Referee, record: Record) -> Position:
    """The record's start, or the game's opening, with all that it implies."""
    start, families = record.start or Start(record.first_turn), referee.manifest.facts
    presets = [(fact, preset.value) for fact, preset in record.pack.presets.items()]
    stated = [(each.fact, each.value) for each in start.facts]
    position = Position(start.turn, {}).changed([*presets, *stated, *fixed_facts(record).items()], families)
    if start.allowed:
        return position
    given = [("stated", name) for name in sorted(start.mentioned)]
    for _ in range(_MOST_ROUNDS):
        before, position = position, referee.event(position, "starting", given).after
        if position == before:
            break
    else:
        hint = 'A becomes/2 rule for the event "starting" must stop applying.'
        raise fault("the rules for a start never settle", hint)
    if record.start and (reasons := broken_invariants(referee, position, True, given)):
        hint = "Correct the start, or add  allowed: REASON  to it to have it taken as written."
        messages = (f"no game could reach this start: {wording.note(referee.pack, reason)}" for reason in reasons)
        error = Unreachable(*(Problem(message, hint, record.file, start.line) for message in messages))
        error.reasons = tuple(reasons)
        raise error
    return position


def starting_from(referee: Referee, position: Position) -> Record:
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


def inherited(referee: Referee, turn: int, closing: Mapping[Atom, Value], file: str) -> tuple[Record, tuple[str, ...]]:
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
    record = starting_from(referee, first_position(referee, Record(referee.pack, start=start, file=file)))
    return record, tuple(wording.note(referee.pack, reason) for reason in step.notes)
