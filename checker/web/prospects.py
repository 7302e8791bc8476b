"""What the senders of a draft could add to it: each move's verdict, a die's odds, and the answers owed."""

from collections.abc import Iterator
from functools import cache

from checker.base.caching import cached_property
from checker.base.terms import ANY, Atom, Term
from checker.files.record import Entry, Submission
from checker.game import Game
from checker.judging import wording
from checker.judging.awaiting import after_the_die, awaited_rolls
from checker.judging.figures import Value, evaluate
from checker.judging.legal_moves import Option, legal_moves
from checker.judging.replay import Replay
from checker.judging.results import Result
from checker.judging.status import after_moves, answering_moves
from checker.packs.sentences import MoveKind
from checker.solving.position import Position

#: Several dice in a row may fall in very many ways, and only so many are followed.
_MOST_WAYS = 6
#: How many of a rival's answers in a row a waiting order may look ahead to.
_ROUNDS = 2


def part_played(before: Replay, submission: Submission, played: int | None) -> Replay:
    """The replay after so many moves of a submission, or after all of it."""
    # The verdicts so far are on the page already, and need not come back as warnings.
    if played is None:
        return before.submitted(submission).without_results()
    return before.begun(submission).after_first_moves(submission, played).without_results()


class Prospect:
    def __init__(self, before: Game, draft: Submission) -> None:
        self.before, self.draft, self.manifest = before, draft, before.manifest
        #: The game as the draft finds it, and after the draft's moves.
        self.start = before.before(draft)
        self.replay = part_played(self.start, draft, len(draft.moves))
        self.referee = self.replay.referee
        #: Empty for the Umpire, who may move for anyone.
        self.senders = self.manifest.players_of(draft.senders)
        self.players = [each for each in self.manifest.players if each in self.senders or not self.senders]
        self.is_strict = before.record.strict and bool(self.senders)
        self.options, self.values = cache(self._options), cache(self._values)

    def _values(self, family: str) -> dict[Atom, Value]:
        return evaluate(self.referee, self.replay.position, [self.manifest.facts[family].pattern()], deciding=False)

    def is_own(self, move: Atom) -> bool:
        return not self.senders or self.manifest.is_made_by(move, self.senders)

    @cached_property
    def rolls(self) -> list[Atom]:
        """The faces of the die that is awaited after the draft."""
        return awaited_rolls(self.referee, self.replay.position)

    @cached_property
    def ways(self) -> list[Position]:
        """Where the next move would be made. After a move of the draft that calls for a die, that is several places."""
        if not self.rolls or not self.draft.moves:
            return [self.replay.position]
        ways = after_the_die(self.referee, self.replay.position)
        for order in (each for each in self.draft.waiting if each.condition is None):
            steps = (self.referee.judge(way, order.move, self.draft.senders) for way in ways)
            played = (step.after for step in steps if step.verdict != "illegal")
            ways = [way for each in played for way in after_the_die(self.referee, each)][:_MOST_WAYS] or ways
        return ways

    def _options(self, kind: MoveKind) -> dict[Atom, list[Option]]:
        """The moves of a kind that are legal or depend in any of the ways, by their atom with its amount left open.

        Where the rules propose the moves, one that they propose and then refuse is there too, with no option.
        """
        found: dict[Atom, list[Option]] = {}
        senders, everything = self._senders_of(kind), bool(kind.within)
        for way in [self.replay.position] if kind.is_roll else self.ways:
            for option in legal_moves(self.referee, way, [kind.pattern], everything, False, senders):
                own = found.setdefault(kind.with_amount(option.move, ANY), [])
                if option.verdict != "illegal":
                    own.append(option)
        return found

    def _senders_of(self, kind: MoveKind) -> tuple[Term, ...]:
        return () if kind.is_roll else self.draft.senders  # The page rolls as the Umpire.

    def results(self, move: Atom) -> list[Result]:
        """The move's verdict in each of the ways, as it would be if these senders sent it at this table."""
        senders = self._senders_of(self.manifest.sentences.kinds[move[0]])
        sent = Submission(self.draft.turn, (Entry(move),), senders=senders)
        return [self.replay._replace(position=way).after_first_moves(sent, 1).results[-1] for way in self.ways]

    def chances(self, move: Atom) -> list[str]:
        """If the move calls for a die: what the rules remark on it, and what each face would bring."""
        pack = self.referee.pack
        if not pack.awaited_dice:
            return []
        steps = [step for way in self.ways if (step := self.referee.judge(way, move)).verdict != "illegal"]
        rolls = awaited_rolls(self.referee, steps[0].after) if steps else []
        if rolls and len({step.notes for step in steps}) > 1:
            return ["The odds depend on the die before it."]
        faces: dict[Atom, list[str]] = {}
        for roll in rolls:
            for reason in self.referee.judge(steps[0].after, roll).notes[:1]:
                faces.setdefault(reason, []).extend(str(each) for each in roll if isinstance(each, int))
        said = [wording.note(pack, reason).message for reason in steps[0].notes] if rolls else []
        return said + [f"{', '.join(own)}: {wording.note(pack, reason).message}" for reason, own in faces.items()]

    @cached_property
    def answers(self) -> list[Atom]:
        """The senders' moves that answer what is owed after the draft."""
        owed = [] if self.rolls else answering_moves(self.replay, self.replay.heard.players)
        return list(filter(self.is_own, owed))

    def contingencies(self, *played: Atom) -> Iterator[tuple[Atom, list[Atom]]]:
        """Each answer that rivals could give after the draft and these moves, with the senders' own answers to it.

        Where an order waits for one, those that could follow that order come next.
        """
        if not self.senders or self.rolls or len(played) == 2 * _ROUNDS:
            return
        for theirs in (each for each in self._answers_after(*played) if not self.is_own(each)):
            if mine := list(filter(self.is_own, self._answers_after(*played, theirs))):
                yield theirs, mine
                chosen = next((each.move for each in self.draft.waiting if each.condition == theirs), None)
                if chosen in mine:
                    yield from self.contingencies(*played, theirs, chosen)

    def _answers_after(self, *moves: Atom) -> list[Atom]:
        sent: frozenset[Term] = self.senders if moves else frozenset()
        heard = self.replay.heard._replace(unresolved=(*self.replay.heard.unresolved, (sent, self.replay.position)))
        return answering_moves(after_moves(self.replay._replace(heard=heard), *moves), sent)
