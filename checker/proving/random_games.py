"""Random legal games, drawn from the listed moves, and cut down to the plays that an outcome needs."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from math import prod
from random import Random
from typing import NamedTuple

from checker.base.terms import Atom, as_term
from checker.files.record import Entry, Record, Stated, Submission
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee, Setting, Step, make_setting, referee_for
from checker.judging.replay import Replay, opening
from checker.judging.starts import first_position
from checker.packs.pack import Pack
from checker.proving.obstacles import is_unmet, to_lift, writers
from checker.proving.search import Play, assuming, ending, turn_after
from checker.solving.position import Change, Position

#: The chances that a step closes the turn, that it reports a fact, and that a game uses a kind of move.
_CLOSING, _REPORTING, _KIND_IN_USE = 0.25, 0.1, 0.7
_MOST_MOVES_IN_A_TURN = 1000


class Moment(NamedTuple):
    position: Position
    #: What led here. One with no move reports facts, or only begins its turn.
    play: Play


def settings(pack: Pack) -> Iterator[Setting]:
    """Every choice of scenario and rulings, the default first. They may be too many to hold in a list."""
    return (_setting(pack, number) for number in range(_count_settings(pack)))


def random_setting(pack: Pack, random: Random) -> Setting:
    return _setting(pack, random.randrange(_count_settings(pack)))


def record_of(referee: Referee, plays: Sequence[Play] = ()) -> Record:
    """The plays as a record. An empty submission is left out, unless a play `begins` it or it is the last."""
    sent: list[Submission] = []
    for number, (turn, move, assumed, senders, begins) in enumerate(plays, 1):
        if not (move or assumed or begins or number == len(plays)):
            continue
        if assumed or begins or not sent or (sent[-1].turn, sent[-1].senders) != (turn, senders):
            sent.append(Submission(turn, facts=tuple(Stated(*change) for change in assumed), senders=senders))
        if move:
            sent[-1] = sent[-1]._replace(moves=(*sent[-1].moves, Entry(move)))
    return Record(referee.pack, referee.setting.scenario, dict(referee.setting.rulings), None, tuple(sent))


def opening_position(referee: Referee) -> Position:
    return first_position(referee, record_of(referee))


def playout(referee: Referee, random: Random) -> Iterator[Moment]:
    """A game from the opening until its last turn can close, or until it is stuck in a turn that cannot."""
    kinds = [kind.pattern for kind in referee.manifest.sentences.kinds.values()]
    # Each game leaves out some kinds of move, or one that ends the game at once would end them all.
    favoured = [kind for kind in kinds if random.random() < _KIND_IN_USE]
    position, made = opening_position(referee), list[Play]()
    yield Moment(position, Play(position.turn, None))
    while len(made) < _MOST_MOVES_IN_A_TURN:
        ended = ending(referee, position, made)
        moment = _random_report(referee, ended, random) if random.random() < _REPORTING else None
        move = partial(_random_move, referee, position, ended, random)
        if moment is None and random.random() > _CLOSING:
            moment = move(favoured)
        if moment is None and (duties := _moves_for_duties(referee, position, ended)) is not None:
            moment = move(duties) or move(kinds)
        elif moment is None and (later := turn_after(referee, ended.after)) is not None:
            moment, made = Moment(later, Play(later.turn, None)), []
        if moment is None:
            return
        position = moment.position
        made.append(moment.play)
        yield moment


def random_game(pack: Pack, seed: int) -> tuple[Referee, list[Moment]]:
    """A whole game, under a scenario and rulings that the seed also chooses."""
    random = Random(seed)
    referee = referee_for(pack, random_setting(pack, random))
    return referee, list(playout(referee, random))


def last_positions(referee: Referee, plays: Sequence[Play]) -> list[Position]:
    """Where the plays lead and, if their last submission may end there, where that does. None unless all are legal."""
    record = record_of(referee, plays)
    *earlier, last = record.submissions or [Submission(record.first_turn)]
    replay = reduce(Replay.submitted, earlier, opening(record)).begun(last).after_first_moves(last, len(last.moves))
    if any(result.verdict != "legal" for result in replay.results):
        return []
    ended = referee.end_submission(replay.position, last.senders, (each.move for each in last.moves))
    return [replay.position] if ended.reasons else [replay.position, ended.after]


def shrunk(plays: Sequence[Play], first_turn: int, still: Callable[[Sequence[Play]], object]) -> list[Play]:
    """The plays, less every run of them and every quiet turn without which `still` remains true."""
    plays, before = list(plays), None
    while plays != before:
        before = plays
        for size in sorted({max(1, len(plays) >> halvings) for halvings in range(12)} | {2, 3}, reverse=True):
            for at in range(len(plays) - size, -1, -1 if size <= 3 else -size):
                if at + size <= len(plays) and still(trial := plays[:at] + plays[at + size :]):
                    plays = trial
        for at in range(len(plays)):
            while plays[at].turn > (plays[at - 1].turn if at else first_turn):
                trial = plays[:at] + [play._replace(turn=play.turn - 1) for play in plays[at:]]
                if not still(trial):
                    break
                plays = trial
    return plays


def _count_settings(pack: Pack) -> int:
    rulings = pack.manifest.rulings.values()
    return prod(len(ruling.values.values) for ruling in rulings) * (len(pack.manifest.scenarios.values) or 1)


def _setting(pack: Pack, number: int) -> Setting:
    """The setting with this number, whose digits choose the scenario and then each ruling."""
    rulings = {}
    for name, ruling in reversed([*pack.manifest.rulings.items()]):
        number, digit = divmod(number, len(ruling.values.values))
        rulings[name] = ruling.values.values[digit]
    return make_setting(pack, (pack.manifest.scenarios.values or [None])[number], rulings)


def _moves_for_duties(referee: Referee, position: Position, submitted: Step) -> list[Atom] | None:
    """The moves that bear on what keeps the turn from closing. None if nothing does."""
    closed = referee.close(submitted.after)
    if not (submitted.reasons or closed.reasons):
        return None
    subject, step = ("submission", submitted) if submitted.reasons else ("turn", closed)
    needs = (need for reason in step.reasons for need in to_lift(referee, subject, as_term(reason)))
    helping = (each for need in needs if is_unmet(referee, position, need) for each in writers(referee, need)[0])
    return list(dict.fromkeys(each.move for each in helping))


def _random_move(
    referee: Referee, position: Position, ended: Step, random: Random, patterns: Sequence[Atom]
) -> Moment | None:
    for pattern in random.sample(patterns, len(patterns)):
        if options := legal_moves(referee, position, [pattern]):
            option = random.choice(options)
            kind = referee.manifest.sentences.kinds[pattern[0]]
            move = kind.with_amount(option.move, random.randint(*option.span)) if option.span else option.move
            if (found := assuming(referee, position, move)) is None:
                continue
            facts, before = found
            # Facts can be reported only by a new submission, and the one in hand may not be ready to end.
            if not (facts and ended.reasons):
                return Moment(referee.judge(before, move).after, Play(position.turn, move, facts))
    return None


def _random_report(referee: Referee, ended: Step, random: Random) -> Moment | None:
    # A fixed fact reaches backwards, so it is stated only where a move needs it.
    families = [fact for fact in referee.manifest.facts.values() if fact.kind == "reported" and fact.lasts != "fixed"]
    if not families or ended.reasons:
        return None
    family = random.choice(families)
    facts: tuple[Change, ...] = ((random.choice(family.instances), random.choice(family.value.values)),)
    return Moment(referee.after_reporting(ended.after, facts), Play(ended.after.turn, None, facts))
