"""The outlines of a change to a game: what it set off, what it did to the figures, a take-back, `allow` and a merge."""

from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from checker.answers.outline import Line, Outline, section
from checker.answers.verdicts import fault_lines
from checker.base.spelling import counted
from checker.errors import CasusError
from checker.files.record import Submission
from checker.game import Game
from checker.judging import wording
from checker.judging.comparison import Side, differences, lasting_facts
from checker.judging.figures import Uncertain
from checker.judging.replay import Replay
from checker.judging.results import Result
from checker.language.draft import plays_of, submission_line
from checker.packs.pack import Manifest
from checker.recording.changes import Change
from checker.recording.corrections import Amendment
from checker.recording.merging import Merge

_MERGE_OUTCOMES = {
    "same": "The two copies agree.",
    "ahead": "Your copy is already ahead of theirs.",
    "merged": "Their copy has news for yours.",
    "parted": "The two copies have parted.",
    "illegal": "What is new in their copy is illegal.",
}


class Sentences(NamedTuple):
    """What the pack announces, such as a war; what its plot or board shows, or failing a plot its sums; the rest."""

    news: list[str]
    chief: list[str]
    others: list[str]


class ChangedFigures(NamedTuple):
    """The figures in which two games differ, each as if its last turn ended there but with no answer presumed."""

    certain: Sentences
    #: An answer that has yet to be given, such as "If Red accepts", and what would follow from it.
    condition: str = ""
    conditional: Sentences = Sentences([], [], [])

    @property
    def news(self) -> list[str]:
        return self.certain.news


def changed_figures(before: Game, after: Game) -> ChangedFigures:
    old, new, manifest = before.replayed, after.replayed, after.manifest
    certain = _sentences(manifest, _unanswered(old), _unanswered(new))
    owed, was_owed = ([move for move, _ in each.referee.close(each.position).presumed] for each in (new, old))
    if not owed or owed == was_owed:
        return ChangedFigures(certain)
    answered = _sentences(manifest, _unanswered(new), Side(new.referee, new.ended()))
    return ChangedFigures(certain, f"If {' and '.join(map(manifest.sentences.in_a_clause, owed))}", answered)


def figures_of(made: Change[Any]) -> ChangedFigures | None:
    """None if nothing was changed, or if the rules cannot play the record that a take-back was to mend."""
    with suppress(CasusError):
        return changed_figures(made.before, made.after) if made.after else None
    return None


def figures_outline(found: ChangedFigures | None, heading: str = "What it changed") -> Outline:
    lines: Outline = []
    for lead, ranks in ((heading, found.certain), (found.condition, found.conditional)) if found else ():
        news, chief, others = ([Line(f"{each}.") for each in rank] for rank in ranks)
        rest = section(f"{counted(len(others), 'other change')}:", others, is_folded=True) if chief else others
        lines += section(f"{lead}:", [*(line._replace(style="heading") for line in news), *chief, *rest])
    return lines


def change_json(made: Change[Any]) -> dict[str, object]:
    if (found := figures_of(made)) is None:
        return {}
    return {
        "entered": [submission_line(made.game, each) for each in made.entered],
        "gone": [submission_line(made.before, each) for each in made.gone],
        "changes": [*chain(*found.certain), *(f"{found.condition}: {each}" for each in chain(*found.conditional))],
    }


def _unanswered(replay: Replay) -> Side:
    return Side(replay.referee, replay.referee.closed_unanswered(replay.position))


def _sentences(manifest: Manifest, before: Side, after: Side) -> Sentences:
    families = [family for family in lasting_facts(manifest) if family.kind != "reported"]
    on_board = [each.fact for each in manifest.board.show] if manifest.board else []
    plotted = manifest.plot or [name for name, each in manifest.facts.items() if each.is_sum]
    shown = {path.partition(".")[0] for path in (*plotted, *on_board)}
    found = Sentences([], [], [])
    for fact, (old, new) in differences(before, after, families).items():
        is_untold = isinstance(new, Uncertain) and new.low is None and new.shown is None
        # A secret that has come out was no other figure before.
        is_revealed = isinstance(old, Uncertain) and old.secret is not None
        if not is_untold and not (is_revealed and new in (None, manifest.facts[fact[0]].default)):
            rank = found.news if fact[0] in manifest.announce else found.chief if fact[0] in shown else found.others
            was, now = None if is_revealed else wording.value(manifest, fact, old), wording.value(manifest, fact, new)
            rank.append(manifest.fact_words.changed(manifest.path(fact), was, now))
    return found


def knock_on_lines(made: Change[Any], seen: Game) -> Outline:
    """The dice and orders that a submission set off or undid, as far as they are in a view of the game after it."""
    write, lines = seen.manifest.sentences.write, []
    for each in (each for each in seen.record.submissions if each.place in made.set_off):
        how = ", as ordered in advance" if each.is_in_advance else ""
        lines += [Line(f"Then: {write(entry.move)}{how}.") for entry in each.moves]
    gone = {each.place for each in made.gone if each.is_set_off}
    before = made.before if seen is made.game else made.before.known_to(seen.record.seen_by or ())
    moves = (entry.move for each in before.record.submissions if each.place in gone for entry in each.moves)
    return lines + [Line(f"No longer follows, and is struck out: {write(move)}.") for move in moves]


def amendment_lines(amendment: Amendment | None) -> Outline:
    if amendment is None:
        return []
    said = [*(f"Drops: {each}" for each in amendment.dropped), *(f"Adds: {each}" for each in amendment.added)]
    lines = map(Line, said or ["It changes no move, fact or claim."])
    return section("It corrects the earlier turn, which stays in the record, struck out.", lines)


def take_back_outline(made: Change[Submission]) -> Outline:
    last, manifest, file = made.outcome, made.before.manifest, made.before.record.file
    sender = f" from {manifest.sender_names(last.senders)}" if last.senders else ""
    title = f"Took back the {'correction' if last.is_correction else 'submission'}{sender}"
    plays = list(map(Line, plays_of(manifest, last) or ["pass"]))
    lines = [Line(f"{title} for {manifest.calendar.phrase(last.turn)}.", children=plays, style="title")]
    lines += [Line(f"With it goes: {submission_line(made.before, each)}") for each in made.gone if each != last]
    lines += [Line(f"This stands again: {submission_line(made.game, each)}") for each in made.entered]
    if made.is_cut:
        cut = f"{file} was full, so it is written afresh without what is struck out. A .bak file keeps it all."
        return [*lines, Line(cut)]
    line = made.game.record.entries[last.place or 0].line
    return [*lines, Line(f"It stays in {file} at line {line}, marked as undone.", style="hint")]


def allowed_outline(made: Change[tuple[Result, ...]]) -> Outline:
    lines = fault_lines(made.outcome, made.before.manifest.fact_words)
    return [Line("The record now stands.", children=[line._replace(mark="allowed") for line in lines], style="title")]


def merge_outline(merge: Merge, game: Game) -> Outline:
    """It reads the same before the merge is made, when the page offers it, and after."""
    lines = [Line(f"It takes back: {each}", mark="careful") for each in merge.taken_back]
    lines += [Line(f"It adds: {each}") for each in merge.added]
    lines += [Line(f"It waives the rules for: {each}", mark="careful") for each in merge.allowed]
    if first := merge.difference:
        mine = Line(f"Yours: {first.mine}", reference=f"line {first.my_line}" if first.my_line else "")
        theirs = Line(f"Theirs: {first.theirs}", reference=f"line {first.their_line}" if first.their_line else "")
        lines += section("The first difference:", [mine, theirs])
    lines += fault_lines(merge.illegal, game.manifest.fact_words)
    lines += [Line("Theirs lacks something of yours, so send them your file.")] if merge.theirs_is_behind else []
    title = _MERGE_OUTCOMES[merge.outcome]
    if merge.outcome == "parted" and not merge.is_same_game:
        title = "This looks like another game, or the two parted at the start."
    return [Line(title, children=lines, style="title")]
