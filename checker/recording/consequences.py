"""What follows from a change: waiting orders are played when they are due, and dice stand or fall with their moves."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence

from checker.base.terms import Atom
from checker.files.fingerprint import meaning_of
from checker.files.record import FOLLOWED, Entry, Record, Submission, last_order
from checker.game import Game
from checker.judging.awaiting import awaited_rolls
from checker.judging.results import Result
from checker.packs.pack import UMPIRE
from checker.recording.waiting_orders import due_orders


def played_on(game: Game, entries: Sequence[Submission], first: int) -> Game:
    """The game with these entries, as if those from the `first` on had been sent in that order."""
    done, coming = list(entries[:first]), deque(entries[first:])
    game, due = game.holding(done), None
    while coming or due:
        if due and not any(_is_same(due, each) for each in _next_in_line(coming)):
            entry = due
        else:
            entry = _as_it_falls(game, coming.popleft(), due)
        done.append(entry)
        game = game.holding(done)
        due = due if entry.undone else due_orders(game) or _die_again(game)
    return game


def _die_again(game: Game) -> Submission | None:
    """For a move that a correction has only moved, the die that it had."""
    struck = [each for _, each in game.record.struck if each.undone == FOLLOWED and each.turn == game.record.last_turn]
    called_by = die_called_by(game) if struck and not game.record.submissions[-1].is_die else None
    found = next((each for each in struck if each.is_die and each.rolled_for == called_by), None)
    return found and found._replace(undone=None, place=None, arrived=None)


def _next_in_line(coming: Sequence[Submission]) -> Iterator[Submission]:
    """Those that could stand next: any that were only set off, and then the first that was sent."""
    for each in coming:
        if each.undone in (None, FOLLOWED):
            yield each
        if not each.undone and not each.is_set_off:
            return


def _as_it_falls(game: Game, entry: Submission, due: Submission | None) -> Submission:
    if not entry.is_set_off or entry.undone not in (None, FOLLOWED):
        return entry
    follows = due and _is_same(due, entry) if entry.is_in_advance else entry.rolled_for == die_called_by(game)
    return entry._replace(undone=None if follows else FOLLOWED)


def _is_same(one: Submission, other: Submission) -> bool:
    return meaning_of(one) == meaning_of(other) and one.gist() == other.gist()


def die_called_by(game: Game) -> Atom | None:
    """The move for which a die is awaited, if one is."""
    return last_order(game.pack, game.record.submissions) if _awaited(game) else None


def _awaited(game: Game) -> list[Atom]:
    last = game.replays()[-1]
    return awaited_rolls(last.referee, last.position) if game.pack.awaited_dice else []


def with_dice_rolled(game: Game) -> Game:
    while faces := _awaited(game):
        entries = game.record.entries
        rolled = played_on(game, [*entries, thrown(game, game.record.last_turn, faces)], len(entries))
        if new_faults(game, rolled):
            break
        game = rolled
    return game


def thrown(game: Game, turn: int, faces: Sequence[Atom]) -> Submission:
    """A die as the Umpire's submission. One that was taken back comes up the same again."""
    from secrets import choice

    rolled_for = die_called_by(game) if faces[0][0] in game.pack.awaited_dice else None
    face = next(
        (move for move, called_by in _taken_back(game.record, turn) if move in faces and called_by == rolled_for), None
    )
    note = "Rolled by casus; the same as the roll that was taken back." if face else "Rolled by casus."
    moves = (Entry(face or choice(faces)),)
    return Submission(turn, moves, senders=(UMPIRE,), note=note, file="roll", rolled_for=rolled_for)


def _taken_back(record: Record, turn: int) -> Iterator[tuple[Atom, Atom | None]]:
    """The turn's rolls that are struck out, each with the move that called for it if it was awaited."""
    kinds = record.pack.manifest.sentences.kinds
    for submission in (each for _, each in record.struck if each.turn == turn):
        called_by = submission.rolled_for
        for move in (entry.move for entry in submission.moves):
            if kinds[move[0]].is_roll:
                yield move, called_by if move[0] in record.pack.awaited_dice else None
            else:
                called_by = move


def new_faults(before: Game, after: Game) -> list[Result]:
    """The results that are not legal, and that the record did not have before."""

    def fault(result: Result) -> object:
        return result.turn, result.move, result.fact, result.verdict, tuple(each.rule for each in result.violations)

    old, new = ([each for each in game.replayed.results if each.verdict != "legal"] for game in (before, after))
    fresh = Counter(map(fault, new)) - Counter(map(fault, old))
    return [each for each in new if fault(each) in fresh]
