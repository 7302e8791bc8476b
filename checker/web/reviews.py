"""A draft's verdicts as the page shows them: one outcome, and the lines that belong to each thing that it plays."""

from collections import Counter
from typing import Any, NamedTuple

from checker.answers.outline import Line, Outline
from checker.answers.reply import Mail, reply
from checker.answers.status import owed_by
from checker.answers.verdicts import judged_in, verdict_lines
from checker.base.terms import Term
from checker.files.record import Submission, own_orders
from checker.judging.awaiting import has_roll, senders_of
from checker.judging.results import Result
from checker.judging.status import status
from checker.language.draft import Draft, submission_line
from checker.language.exact_lines import PLAYS, Exact, canonical
from checker.packs.pack import UMPIRE, Manifest
from checker.recording.adding import Judged, earlier_duplicate
from checker.recording.changes import Change, entered_and_gone

_ON_THE_WHOLE = ("fingerprint", "crossed", "orders", "presumed")


class Drafted(NamedTuple):
    """A move, a fact, a claim, an order or a pass in the draft, with what was said of it."""

    sentence: str
    #: How many of the same come before it.
    nth: int
    said: Exact
    lines: Outline


class DraftReview(NamedTuple):
    judged: Judged
    #: The verdict; or accepted, unfinished, early or empty.
    outcome: str
    lines: Outline
    #: Illegal moves already in the record, which keep any turn from being added.
    earlier: tuple[Result, ...]
    #: Whether the record holds this submission, or moves of it.
    repeated: bool
    #: The change that recorded it, if one did.
    made: Change[Any] | None

    @property
    def reply(self) -> Mail:
        return reply(self.judged, self.made)

    @property
    def senders(self) -> tuple[Term, ...]:
        return senders_of(self.judged.seen.manifest, self.judged.submission)

    @property
    def leaves_orders(self) -> bool:
        """Whether orders that the sender gave earlier would go on waiting."""
        sent = self.judged.submission
        earlier = own_orders(self.judged.seen.record, sent.senders, sent.turn)
        return bool(earlier) and not sent.waiting and not sent.cancels_orders

    @property
    def only_reports(self) -> bool:
        """Whether it would leave its senders awaited, as it holds nothing but facts."""
        sent, seen = self.judged.submission, self.judged.seen
        return bool(sent.is_partial and sent.facts and owed_by(seen.manifest, status(seen.replayed), sent.senders))

    @property
    def has_roll(self) -> bool:
        return has_roll(self.judged.seen.manifest, self.judged.submission)

    @property
    def undone_with_it(self) -> list[str]:
        """What a correction would undo of the later play: orders that were played in advance, and dice."""
        judged = self.judged
        if judged.replaced is None or judged.report.verdict == "illegal":
            return []
        entered, gone = entered_and_gone(judged.game.record, judged.planned().record)
        stays = [each.gist() for each in (judged.replaced, *entered)]
        return [submission_line(judged.game, each) for each in gone if each.moves and each.gist() not in stays]

    @property
    def quiet_turns(self) -> int:
        """How many turns the submission skips."""
        record = self.judged.seen.record
        first_unplayed = record.last_turn + 1 if record.submissions else record.last_turn
        return max(0, self.judged.submission.turn - first_unplayed)


def is_repeated(judged: Judged) -> bool:
    return bool(judged.notes("repeated")) or earlier_duplicate(judged.seen, judged.submission) is not None


def review(judged: Judged, made: Change[Any] | None = None) -> DraftReview:
    game, submission, report = judged.seen, judged.submission, judged.report
    every = verdict_lines(report.results, report.remarks, game.manifest.fact_words)
    lines = [
        each for each in every if judged_in(each).file == submission.file and each.mark not in ("skipped", "no order")
    ]
    faults = [each for each in report.results if each.verdict == "illegal"]
    earlier = tuple(result for result in report.results if result.file != submission.file)
    outcome: str = report.verdict
    if made and made.after:
        outcome = "accepted"
    elif judged.notes("empty"):
        outcome = "empty"
    elif faults and not earlier and _is_early(judged):
        outcome = "early"
        lines = [each._replace(mark="not yet") if each.mark == "illegal" else each for each in lines]
    elif faults and all(_is_unfinished(each, submission) for each in faults):
        outcome = "unfinished"
        lines = [
            each._replace(mark="pending", text="There is more to do") if each.mark == "illegal" else each
            for each in lines
        ]
    repeated = outcome not in ("accepted", "empty") and is_repeated(judged)
    return DraftReview(judged, outcome, lines, earlier, repeated, made)


def drafted_in(manifest: Manifest, draft: Draft, verdicts: Outline) -> tuple[list[Drafted], Outline]:
    """Each play of a draft with its own verdicts, and then the verdicts that are on the whole."""
    by_line: dict[int, Outline] = {}
    for each in verdicts:
        source = judged_in(each)
        if source.subject if isinstance(source, Result) else source.kind not in _ON_THE_WHOLE:
            by_line.setdefault(source.line, []).append(each)
    found, seen = [], Counter[str]()
    plays = Counter(line.line for line in draft.lines for _ in line.plays)
    for line in draft.lines:
        left = by_line.get(line.line, [])
        is_alone = plays[line.line] == 1
        for said in (each for each in line.said if each.sort in PLAYS):
            sentence = canonical(manifest, said)
            own = [*left] if is_alone else [each for each in left if sentence.casefold() in each.text.casefold()][:1]
            left[:] = [each for each in left if not any(each is one for one in own)]
            found.append(Drafted(sentence, seen[sentence], said, own or [Line(sentence)]))
            seen[sentence] += 1
    taken = {id(line) for each in found for line in each.lines}
    return found, [each for each in verdicts if id(each) not in taken]


def _is_unfinished(result: Result, submission: Submission) -> bool:
    """Whether an illegal result says only that the sender has more to do in this turn."""
    is_duty = not result.subject and not result.is_against_the_table
    return is_duty and result.file == submission.file and result.turn_number == submission.turn


def _is_early(judged: Judged) -> bool:
    """Whether others must move before the senders do."""
    game, sent = judged.seen, judged.submission
    replay, now, players = game.in_play, status(game.replayed), game.manifest.players_of(sent.senders)
    if now.over or UMPIRE in sent.senders or sent.is_correction or sent.turn < now.turn_number:
        return False
    if sent.turn > now.turn_number:
        return game.record.strict
    is_to_come = players.isdisjoint(replay.heard.players) or any(wait.how == "first" for wait in replay.waits())
    return is_to_come and not owed_by(game.manifest, now, sent.senders)
