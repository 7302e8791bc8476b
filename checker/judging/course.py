"""The turns to the calendar's end, if nothing more is played, or only what falls due."""

from checker.base.terms import ANY, Atom, Term, fits, write
from checker.files.record import Entry
from checker.judging.replay import Replay
from checker.solving.position import Position

#: A rule that has a move fall due without end would never let the turn close.
_MOST_DUE_IN_A_TURN = 20


class Course:
    """Each turn is worked out when it is first wanted.

    `due_for` is a pattern of figures. The moves that the rules have fall due for those are played as soon as legal.
    """

    def __init__(self, replay: Replay, due_for: Term | None = None) -> None:
        self.referee, self.now, self._due_for = replay.referee, replay.position.turn, due_for
        self.turns = range(self.now, replay.manifest.calendar.last + 1)
        #: Those played so far, each with its turn.
        self.played: list[tuple[int, Atom]] = []
        self._first, self._begun = replay.afresh(), dict[int, Replay]()
        self._closed: dict[int, Replay] = {}

    def begun(self, turn: int) -> Replay:
        for each in range(self.now + len(self._begun), turn + 1):
            self._begun[each] = self._with_what_is_due(self._begun.get(each - 1, self._first).ahead_to(each))
        return self._begun[turn]

    def closed(self, turn: int) -> Replay:
        if turn not in self._closed:
            self._closed[turn] = self.begun(turn).closed().afresh()
        return self._closed[turn]

    def ended(self, turn: int) -> Position:
        """The last position of any turn, one that is past included."""
        return self.closed(max(turn, self.now)).history[turn]

    def _with_what_is_due(self, replay: Replay) -> Replay:
        referee, goal = self.referee, ("falls_due", self._due_for, ANY)
        for _ in range(_MOST_DUE_IN_A_TURN if self._due_for and referee.manifest.has_marks else 0):
            due = sorted((atom for atom in referee.ask(replay.position, (goal,)) if fits(atom, goal)), key=write)
            moves = (referee.known_move(atom[2]) for atom in due)
            move = next((each for each in moves if referee.judge(replay.position, each).verdict == "legal"), None)
            if move is None:
                break
            self.played.append((replay.position.turn, move))
            replay = replay.played(Entry(move)).afresh()
        return replay
