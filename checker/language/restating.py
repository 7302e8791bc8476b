"""A submission said again in exact lines."""

from dataclasses import replace

from checker.files.record import Submission
from checker.game import Game
from checker.judging.secrecy import may_hide
from checker.language.draft import Draft, DraftLine, assumed_senders, exact_line
from checker.language.exact_lines import PASS, Exact
from checker.packs.pack import UMPIRE, Manifest


def _lines(manifest: Manifest, submission: Submission) -> list[DraftLine]:
    said = [
        *((each.line, Exact("fact", stated=each)) for each in submission.facts),
        *((each.line, Exact("move", each.move)) for each in submission.moves),
        *((each.line, Exact("waiting", each.move, condition=each.condition)) for each in submission.waiting),
        *([(submission.line, Exact("waiting"))] if submission.cancels_orders else []),
        *((each.line, Exact("claim", stated=each)) for each in submission.claims),
    ]
    return [exact_line(manifest, number, play) for number, play in said]


def plays_of(manifest: Manifest, submission: Submission) -> list[str]:
    """There are none in a pass."""
    return [line.written for line in _lines(manifest, submission)]


def draft_of(game: Game, submission: Submission) -> Draft:
    manifest = game.manifest
    lines = _lines(manifest, submission) or [exact_line(manifest, submission.line, Exact("pass"))]
    senders = submission.senders or assumed_senders(game, lines, ())
    draft = Draft(True, manifest, submission.turn, senders, tuple(lines), submission.file, submission.note)
    return replace(draft, line=submission.line, is_unsigned=not submission.senders)


def draft_of_recorded(game: Game, submission: Submission) -> Draft:
    """It says "pass" where, without that, it would be taken only to answer a question."""
    draft = draft_of(game, submission)
    could_be_partial = submission.cancels_orders or submission.facts and game.record.strict
    if submission.is_partial or submission.moves or submission.waiting or UMPIRE in submission.senders:
        return draft
    return draft.with_added([PASS]) if could_be_partial else draft


def described(game: Game, submission: Submission) -> str:
    """On one line, with its turn and its sender."""
    manifest = game.manifest
    if submission.is_in_advance:  # It only carries the other orders on.
        plays = plays_of(manifest, submission._replace(waiting=())) or ["waiting orders are dropped"]
    else:
        plays = plays_of(manifest, submission) or [
            "no move that you may see" if may_hide(game.record, submission) else PASS
        ]
    plays += (f"allowed against the rules: {entry.allowed}" for entry in submission.moves if entry.allowed)
    senders = f", from {manifest.sender_names(submission.senders)}" if submission.senders else ""
    return f"{manifest.calendar.phrase(submission.turn).capitalize()}{senders}: {'; '.join(plays)}"
