"""What the page and the report explain when a move, a figure or a step is pressed, and the moment at which they do."""

from collections.abc import Sequence
from typing import NamedTuple

from checker.answers.kinds import outline_of
from checker.answers.outline import Line, Outline
from checker.files.record import Entry, Submission
from checker.game import Game
from checker.judging.replay import Replay
from checker.judging.results import Result
from checker.questions.why import why, why_step
from checker.questions.why_fact import WhyFact

_STEP = "step:"


class Explained(NamedTuple):
    outlines: list[Outline]
    #: What is illegal in the record up to that moment.
    faults: list[Result]


def explained(game: Game, replay: Replay, subjects: Sequence[str], sent: Entry | None = None) -> Explained:
    """Explains each subject as of `replay`. `sent` is the submitted move that was pressed, if any."""
    answers = [
        why_step(replay, each.removeprefix(_STEP)) if each.startswith(_STEP) else why(replay, each) for each in subjects
    ]
    outlines = [outline_of(answer, game) for answer in answers]
    if isinstance(answers[0], WhyFact) and (presumed := presumed_answers(replay)):
        outlines[0].insert(0, Line(f"An answer is still awaited. What follows holds if {' and '.join(presumed)}."))
    if sent and sent.allowed and replay.manifest.sentences.write(sent.move) in subjects:
        lead = Line(
            f"Allowed by the umpire: {sent.allowed}", children=[Line("The rules alone would say this:")], mark="allowed"
        )
        outlines[0].insert(0, lead)
    return Explained(outlines, replay.illegal)


def presumed_answers(replay: Replay) -> list[str]:
    """The answers that have yet to be given, and that a sheet counts as if they had been."""
    return [replay.manifest.sentences.in_a_clause(move) for move, _ in replay.referee.close(replay.position).presumed]


def in_record(game: Game, item: int, played: int | None) -> Replay:
    """The replay after `played` moves of the record's submission number `item`, or after all of them."""
    return _replayed_within(game.replayed_to(item), game.record.submissions[item], played)


def in_draft(game: Game, draft: Submission, played: int | None) -> Replay:
    """The replay after `played` moves of a draft that is to follow the record, or after all of them."""
    return _replayed_within(game.before(draft), draft, played)


def _replayed_within(replay: Replay, submission: Submission, played: int | None) -> Replay:
    reached = (
        replay.submitted(submission)
        if played is None
        else replay.begun(submission).after_first_moves(submission, played)
    )
    # The verdicts so far are on the page already, and need not come back as warnings.
    return reached.without_results()
