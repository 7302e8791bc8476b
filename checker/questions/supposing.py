"""Plays what is only supposed: moves added or struck, facts set, and turns gone by."""

from collections.abc import Sequence
from functools import reduce

from checker.base.terms import ANY, Atom, Term, as_atom, as_term, write
from checker.errors import BadInput, Problem, bad, quote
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
from checker.questions.asking.query import Supposition
from checker.solving.position import Position
from checker.solving.queries import Occasion

#: The reason given for a move that is played whatever forbids it.
SUPPOSED = "supposed"


def read_suppositions(manifest: Manifest, lines: Sequence[str]) -> list[Supposition]:
    found: list[Supposition] = []
    problems: list[Problem] = []
    for line in lines:
        try:
            found.append(_read(manifest, line))
        except BadInput as error:
            problems += error.problems
    if problems:
        raise BadInput(*problems)
    return found


def _read(manifest: Manifest, line: str) -> Supposition:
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


def supposing(replay: Replay, item: Supposition) -> Replay:
    if isinstance(item, Entry):
        return replay.played(item)
    if isinstance(item, Stated):
        return _set(replay, item)
    if item < replay.position.turn:
        raise bad(
            f"{replay.manifest.calendar.phrase(item)} is already past", terminal_hint="Name that turn with --turn."
        )
    return replay.ahead_to(item)


def _set(replay: Replay, stated: Stated) -> Replay:
    """With what a start would infer from it. A running total is set by way of the level that it carries."""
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
    return replay.moved_to(changed.changed(inferred, families), ((fact, value),), cause)


def without(game: Game, moves: Sequence[Atom]) -> tuple[Game, list[Result]]:
    """The game with the last recorded of each move struck, and the moves that this makes illegal."""
    submissions = list(game.record.submissions)
    for move in moves:
        at = next((at for at in reversed(range(len(submissions))) if _place(submissions[at].moves, move) >= 0), None)
        if at is None:
            raise bad(f"the record has no move {quote(game.manifest.sentences.write(move))}", "Strike one that it has.")
        entries = list(submissions[at].moves)
        del entries[_place(entries, move)]
        submissions[at] = submissions[at]._replace(moves=tuple(entries))
    other = Game(game.record._replace(submissions=tuple(submissions), strict=False))
    known = {(each.line, each.move) for each in game.replayed.results if each.verdict == "illegal"}
    refused = (each for each in other.replayed.results if each.move and each.verdict == "illegal")
    return other, [each for each in refused if (each.line, each.move) not in known]


def _place(entries: Sequence[Entry], move: Atom) -> int:
    return max((at for at, entry in enumerate(entries) if entry.move == move), default=-1)


def reaching(replay: Replay, move: Atom, may_wait: bool = True) -> Replay:
    """With the prerequisites that a move lacks, and at the turn in which it is open, if waiting helps."""
    referee = replay.referee
    if any(referee.pack.rule_for(each).chain for each in referee.judge(replay.position, move).reasons):
        return waiting_for(prepared_for(replay, move), move)
    return waiting_for(replay, move) if may_wait else replay


def prepared_for(replay: Replay, move: Atom) -> Replay:
    """With what must come before the steps that a move attempts or names."""
    for _, step, attempt in sorted(replay.referee.ask(replay.position, (("attempt", ANY, ANY),)), key=write):
        if as_atom(attempt) == move or step in move[1:]:
            ways = (reduce(_with_step, steps, replay) for steps in _routes(replay, step))
            # Take the soonest for which no rule has to give way.
            replay = min(
                ways, key=lambda way: (any(each.allowed for each in way.results), way.position.turn, len(way.results))
            )
    return replay


def _routes(replay: Replay, step: Term) -> list[list[Term]]:
    from checker.judging.prerequisites import routes_to, steps_done

    return routes_to(replay.referee, step, steps_done(replay.referee, replay.position))


def _with_step(replay: Replay, step: Term) -> Replay:
    """With the step done, or under way so that waiting will do it."""
    from checker.judging.prerequisites import prerequisite_graph

    referee, calendar = replay.referee, replay.manifest.calendar
    if _is_done(referee, replay.ahead_to(min(replay.position.turn + calendar.horizon, calendar.last)).position, step):
        return replay
    if sequel := _sequel(referee, replay.position, step):
        return replay.played(Entry(sequel))
    attempts = prerequisite_graph(referee).nodes[step]["moves"]
    return completing(waiting_for(replay, attempts[0]), attempts[0])[0] if attempts else replay


def waiting_for(replay: Replay, move: Atom) -> Replay:
    referee, calendar, later = replay.referee, replay.manifest.calendar, replay.position
    while later.turn < min(replay.position.turn + calendar.horizon, calendar.last):
        if referee.judge(later, move).verdict != "illegal":
            return replay.ahead_to(later.turn)
        later = referee.advance(referee.close(later).after).after
    return replay


def completing(replay: Replay, move: Atom) -> tuple[Replay, list[Atom]]:
    """With a move whatever forbids it, and then any that makes `done` the step that it attempts. Also, those moves."""
    referee, played = replay.referee, [move]
    is_open = referee.judge(replay.position, move).verdict != "illegal"
    attempts = referee.ask(replay.position, (("attempt", ANY, as_term(move)),))
    replay = replay.played(Entry(move, allowed=None if is_open else SUPPOSED))
    for step in sorted((atom[1] for atom in attempts if atom[2:] == (as_term(move),)), key=write):
        if sequel := _sequel(referee, replay.position, step):
            replay = replay.played(Entry(sequel))
            played.append(sequel)
    return replay, played


def _sequel(referee: Referee, position: Position, step: Term) -> Atom | None:
    """A legal move without which the step would not be done by the turn's end."""
    if _is_done(referee, position, step):
        return None
    needs = needs_for(referee, ("done", step, ANY), True, Occasion())
    of_facts = (need for need in needs if need.fact[0] in referee.manifest.facts)
    patterns = [*dict.fromkeys(writer.move for need in of_facts for writer in writers(referee, need)[0])]
    moves = (option.move for option in legal_moves(referee, position, patterns) if option.verdict == "legal")
    return next((move for move in moves if _is_done(referee, referee.judge(position, move).after, step)), None)


def _is_done(referee: Referee, position: Position, step: Term) -> bool:
    """By the turn's end."""
    goal = ("done", step, ANY)
    return any(atom[:2] == goal[:2] for atom in referee.ask(referee.close(position).after, (goal,)))
