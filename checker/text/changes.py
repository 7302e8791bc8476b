"""A change to a game, for the terminal and the reply."""

from typing import Any

from checker.base.spelling import counted
from checker.errors import printable
from checker.files.record import Submission
from checker.game import Game
from checker.language.restating import described, plays_of
from checker.recording.changes import Change
from checker.recording.merging import Merge
from checker.text.style import indented
from checker.text.verdicts import violation_lines
from checker.views.changes import Figures, changes_of

_OUTCOMES = {
    "same": "The two copies agree.",
    "ahead": "Your copy already continues theirs. Nothing was changed.",
    "merged": "Your copy is now up to date with theirs.",
    "parted": "The two copies have parted. Nothing was changed. The first difference:",
    "illegal": "What is new in their copy is illegal. Nothing was changed.",
}


def knock_on_lines(made: Change[Any], seen: Game) -> list[str]:
    """The dice and orders that a submission set off or undid, as far as they are in a view of the game after it."""
    write, lines = seen.manifest.sentences.write, []
    for each in (each for each in seen.record.submissions if each.place in made.set_off):
        how = ", as ordered in advance" if each.is_in_advance else ""
        lines += [f"Then: {write(entry.move)}{how}." for entry in each.moves]
        lines += [printable(each.note)] if each.is_in_advance and each.note else []
    gone = {each.place for each in made.gone if each.is_set_off}
    before = made.before if seen is made.game else made.before.known_to(seen.record.seen_by or ())
    moves = (entry.move for each in before.record.submissions if each.place in gone for entry in each.moves)
    return [*lines, *(f"No longer follows, and is struck out: {write(move)}." for move in moves)]


def change_lines(made: Change[Any]) -> list[str]:
    found = changes_of(made)
    if found is None:
        return []
    return [*_figure_lines("What it changed", found.certain), *_figure_lines(found.condition, found.conditional)]


def _figure_lines(lead: str, figures: Figures) -> list[str]:
    shown = (*figures.news, *(figures.chief or figures.others))
    rest = len(figures.sentences) - len(shown)
    more = [f"And {counted(rest, 'other change')}; see `casus state`."] if rest else []
    return [f"{lead}:", *indented([*(f"{each}." for each in shown), *more])] if shown else []


def take_back_lines(made: Change[Submission], file: str) -> list[str]:
    last, manifest = made.outcome, made.before.manifest
    sender = f" from {manifest.sender_names(last.senders)}" if last.senders else ""
    what = "correction" if last.is_correction else "submission"
    lines = [f"Took back the {what}{sender} for {manifest.calendar.phrase(last.turn)}."]
    lines += indented(plays_of(manifest, last) or ["pass"])
    for lead, game, others in (
        ("With it goes", made.before, made.gone),
        ("This stands again", made.game, made.entered),
    ):
        lines += [f"{lead}: {printable(described(game, each))}" for each in others if each != last]
    if made.is_cut:
        return [
            *lines,
            f"{file} was full, so it is written afresh without what is struck out. A .bak file keeps it all.",
        ]
    return [*lines, f"It stays in {file} at line {made.game.record.entries[last.place or 0].line}, marked as undone."]


def merge_lines(merge: Merge) -> list[str]:
    lines = [_OUTCOMES[merge.outcome]]
    if merge.outcome == "parted" and not merge.is_same_game:
        lines = [
            "These are two different games, or they parted at the start. Nothing was changed. The first difference:"
        ]
    lines += [f"    Taken back: {printable(each)}" for each in merge.taken_back]
    lines += [f"    Added: {printable(each)}" for each in merge.added]
    lines += [f"    Allowed against the rules: {printable(each)}" for each in merge.allowed]
    if difference := merge.difference:
        for whose, said, line in (
            ("Yours", difference.mine, difference.my_line),
            ("Theirs", difference.theirs, difference.their_line),
        ):
            lines.append(f"    {whose}{f', line {line}' if line else ''}: {printable(said)}")
    for result in merge.illegal:
        lines += indented(
            [f"{result.turn}: {result.move or 'the submission'}", *indented(violation_lines(result.violations))]
        )
    return [*lines, *(["Theirs lacks something of yours, so send them your file."] if merge.theirs_is_behind else [])]
