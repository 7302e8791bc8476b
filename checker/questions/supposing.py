"""Plays what is only supposed: moves added or struck, facts set, and turns gone by."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import TypeAlias, TypeVar

from checker.base.terms import ANY, Atom, Term, as_atom, as_term
from checker.errors import Problems, bad, quote
from checker.files.facts import family_for
from checker.files.record import Entry, Stated
from checker.game import Game
from checker.judging.figures import evaluate
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.judging.replay import Cause, Replay
from checker.judging.results import Result
from checker.language.exact_lines import read_exact
from checker.packs.pack import Manifest
from checker.proving.obstacles import needs_for, writers
from checker.solving.position import Position
from checker.solving.queries import Occasion

#: The reason given for a move that is played whatever forbids it.
SUPPOSED = "supposed"
T = TypeVar("T")
#: A move to play, a fact to set, or a turn to move on to.
Supposition: TypeAlias = Entry | Stated | int


def read_each(read: Callable[[str], T], lines: str | Sequence[str]) -> list[T]:
    """Read every line, and report all the bad ones together."""
    problems, found = Problems(None), []
    for line in [lines] if isinstance(lines, str) else lines:
        with problems.at(None):
            found.append(read(line))
    problems.raise_any()
    return found


def supposing(replay: Replay, item: Supposition) -> Replay:
    if isinstance(item, Entry):
        return replay.played(item)
    if isinstance(item, Stated):
        return _with_fact(replay, item)
    if item < replay.position.turn:
        turn = replay.manifest.calendar.phrase(item)
        raise bad(f"{turn} is already past", terminal_hint="Name that turn with --turn.")
    return replay.ahead_to(item)


def without(game: Game, moves: Sequence[Atom]) -> tuple[Game, list[Result]]:
    """The game without the last recorded play of each of these moves, and the moves that this makes illegal."""
    submissions = list(game.record.submissions)
    for move in moves:
        recorded = ((at, *entry) for at, each in enumerate(submissions) for entry in enumerate(each.moves))
        places = [(at, number) for at, number, entry in recorded if entry.move == move]
        if not places:
            raise bad(f"the record has no move {quote(game.manifest.sentences.write(move))}", "Name a recorded move.")
        at, number = places[-1]
        entries = submissions[at].moves
        submissions[at] = submissions[at]._replace(moves=entries[:number] + entries[number + 1 :])
    other = Game(game.record._replace(submissions=tuple(submissions), strict=False))
    known = {(each.line, each.move) for each in game.replayed.illegal}
    return other, [each for each in other.replayed.illegal if each.move and (each.line, each.move) not in known]


def with_prerequisites(replay: Replay, move: Atom) -> Replay:
    """The replay with a move's missing prerequisites played, at the turn in which it is open if waiting helps."""
    referee = replay.referee
    is_early = any(referee.pack.rule_for(each).chain for each in referee.judge(replay.position, move).reasons)
    return waiting_for(prepared_for(replay, move) if is_early else replay, move)


def prepared_for(replay: Replay, move: Atom) -> Replay:
    """The replay after the prerequisites of the steps that a move attempts or names."""

    def cost(way: Replay) -> tuple[bool, int, int]:
        """The soonest way for which no rule is waived costs least."""
        return any(each.allowed for each in way.results), way.position.turn, len(way.results)

    for _, step, attempt in replay.referee.matching(replay.position, ("attempt", ANY, ANY)):
        if as_atom(attempt) == move or step in move[1:]:
            from checker.judging.prerequisites import routes_to, steps_done

            routes = routes_to(replay.referee, step, steps_done(replay.referee, replay.position))
            replay = min((reduce(_with_step, route, replay) for route in routes), key=cost)
    return replay


def waiting_for(replay: Replay, move: Atom) -> Replay:
    referee, calendar, later = replay.referee, replay.manifest.calendar, replay.position
    while later.turn < min(replay.position.turn + calendar.horizon, calendar.last):
        if referee.judge(later, move).verdict != "illegal":
            return replay.ahead_to(later.turn)
        later = referee.advance(referee.close(later).after).after
    return replay


def play_through(replay: Replay, move: Atom) -> tuple[Replay, list[Atom]]:
    """Play a move whatever forbids it, and any that completes its step. Gives the replay and the moves played."""
    referee, played = replay.referee, [move]
    is_open = referee.judge(replay.position, move).verdict != "illegal"
    attempts = referee.matching(replay.position, ("attempt", ANY, as_term(move)))
    replay = replay.played(Entry(move, allowed=None if is_open else SUPPOSED))
    for _, step, _ in attempts:
        if sequel := _completing_move(referee, replay.position, step):
            replay = replay.played(Entry(sequel))
            played.append(sequel)
    return replay, played


def read_supposition(manifest: Manifest, line: str) -> Supposition:
    exact = read_exact(manifest, line)
    if exact and exact.sort == "turn":
        return exact.turn
    stated = exact.stated if exact else None
    if stated is None and not manifest.sentences.is_move(line) and (worded := manifest.fact_words.read(line, False)):
        stated = Stated(*worded)
    if stated is None:
        return Entry(manifest.sentences.read(line))
    family_for(manifest, stated.fact[0], "start")
    return stated


def _with_fact(replay: Replay, stated: Stated) -> Replay:
    """The replay with a fact set, and what a start would infer. A running total is set through its level."""
    referee, families, position = replay.referee, replay.manifest.facts, replay.position
    fact, value, _ = stated
    if carrier := families[fact[0]].start:
        total = evaluate(referee, replay.ended(), [fact])[fact]
        fact = (carrier, *fact[1:])
        carried = position.value(families[carrier], fact)
        if isinstance(total, int) and isinstance(carried, int) and isinstance(value, int):
            value += carried - total
    changed = position.changed([(fact, value)], families)
    mentioned = [("stated", name) for name in families]
    before, after = (referee.event(each, "starting", mentioned).changes for each in (position, changed))
    inferred = [change for change in after if change not in before and change[0] != fact]
    cause = Cause(position.turn, "the supposition")
    return replay.moved_to(changed.changed(inferred, families), (fact, value), cause)


def _with_step(replay: Replay, step: Term) -> Replay:
    """The replay with a step done, or under way so that waiting will do it."""
    from checker.judging.prerequisites import prerequisite_graph

    referee, calendar = replay.referee, replay.manifest.calendar
    if _is_done(referee, replay.ahead_to(min(replay.position.turn + calendar.horizon, calendar.last)).position, step):
        return replay
    if sequel := _completing_move(referee, replay.position, step):
        return replay.played(Entry(sequel))
    attempts = prerequisite_graph(referee).nodes[step]["moves"]
    return play_through(waiting_for(replay, attempts[0]), attempts[0])[0] if attempts else replay


def _completing_move(referee: Referee, position: Position, step: Term) -> Atom | None:
    """A legal move without which the step would not be done by the turn's end."""
    if _is_done(referee, position, step):
        return None
    needs = needs_for(referee, ("done", step, ANY), True, Occasion())
    of_facts = (need for need in needs if need.fact[0] in referee.manifest.facts)
    patterns = [*dict.fromkeys(writer.move for need in of_facts for writer in writers(referee, need)[0])]
    moves = (option.move for option in legal_moves(referee, position, patterns) if option.verdict == "legal")
    return next((move for move in moves if _is_done(referee, referee.judge(position, move).after, step)), None)


def _is_done(referee: Referee, position: Position, step: Term) -> bool:
    """Whether a step is done by the turn's end."""
    return bool(referee.matching(referee.close(position).after, ("done", step, ANY)))
