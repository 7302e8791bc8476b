"""A submission said again in exact lines."""

from checker.files.record import Submission
from checker.files.writing import waiting_line
from checker.game import Game
from checker.judging.secrecy import may_hide
from checker.language.draft import Draft, DraftLine, assumed_senders, playable
from checker.language.exact_lines import NO_ORDERS, PASS, stated_line
from checker.packs.pack import UMPIRE, Manifest


def _lines(manifest: Manifest, submission: Submission) -> list[DraftLine]:
    said = [
        *((each.line, stated_line(manifest, each)) for each in submission.facts),
        *((each.line, manifest.sentences.write(each.move)) for each in submission.moves),
        *((each.line, waiting_line(manifest, each)) for each in submission.waiting),
        *([(submission.line, NO_ORDERS)] if submission.cancels_orders else []),
        *((each.line, stated_line(manifest, each)) for each in submission.claims),
    ]
    return [DraftLine(line, text, "exact").playing(manifest, [playable(manifest, text)]) for line, text in said]


def plays_of(manifest: Manifest, submission: Submission) -> list[str]:
    """There are none in a pass."""
    return [line.written for line in _lines(manifest, submission)]


def draft_of(game: Game, submission: Submission) -> Draft:
    manifest = game.manifest
    lines = _lines(manifest, submission) or [DraftLine(submission.line, PASS, "exact", passes=True)]
    senders = tuple(map(manifest.sender_name, submission.senders or assumed_senders(game, lines, ())))
    turn = manifest.calendar.show(submission.turn)
    return Draft(
        True,
        turn,
        senders,
        tuple(lines),
        submission.file,
        submission.note,
        None,
        submission.line,
        is_unsigned=not submission.senders,
    )


def draft_of_recorded(game: Game, submission: Submission) -> Draft:
    """It says "pass" where, without that, it would be taken only to answer a question."""
    draft = draft_of(game, submission)
    could_be_partial = submission.cancels_orders or submission.facts and game.record.strict
    if submission.is_partial or submission.moves or submission.waiting or UMPIRE in submission.senders:
        return draft
    return draft.with_added(game.manifest, [PASS]) if could_be_partial else draft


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
