"""The turns to the calendar's end, if nothing more is played."""

from checker.judging.replay import Replay
from checker.solving.position import Position


class Course:
    """Each turn is worked out when it is first wanted."""

    def __init__(self, replay: Replay) -> None:
        self.referee, self.now = replay.referee, replay.position.turn
        self.turns = range(self.now, replay.manifest.calendar.last + 1)
        self._begun = [replay.afresh()]
        self._closed: dict[int, Replay] = {}

    def begun(self, turn: int) -> Replay:
        while self._begun[-1].position.turn < turn:
            self._begun.append(self._begun[-1].ahead_to(self._begun[-1].position.turn + 1))
        return self._begun[turn - self.now]

    def closed(self, turn: int) -> Replay:
        if turn not in self._closed:
            self._closed[turn] = self.begun(turn).closed().afresh()
        return self._closed[turn]

    def ended(self, turn: int) -> Position:
        """The last position of any turn, one that is past included."""
        return self.closed(max(turn, self.now)).history[turn]
