"""The commands for a turn that a player has sent: read it, judge it, and apply it to the game file."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from checker import api
from checker.answers.outline import Line
from checker.answers.status import status_outline, still_awaited
from checker.answers.verdicts import as_read_json, as_read_outline
from checker.cli.options import (
    FORMAT_OR_REPLY,
    TURN_HELP,
    FormatOption,
    GameFile,
    InTurn,
    RulesOption,
    Sender,
    game_command,
    open_game,
    played_through,
    warn_if_unused,
)
from checker.cli.output import EXIT, if_printing_fails, say, say_data, say_document, say_json, warn
from checker.errors import BadInput, bad
from checker.game import Game
from checker.judging.status import status
from checker.language.draft import Draft
from checker.recording.adding import Judged, Permissions, add_turn, judge_draft, settled_report
from checker.recording.changes import Change
from checker.recording.drafting import SentTurn, confirmed, needs_confirming, read_draft, recorded_draft, sent_turn


@game_command
def read(
    game: Game,
    turn: Annotated[Path, typer.Argument(metavar="TURN", help=TURN_HELP)],
    sender: Sender = None,
    in_turn: InTurn = None,
    form: FormatOption = "text",
) -> None:
    """Print a mail's draft as an exact turn, to edit and apply."""
    draft = game.read(turn, sender=sender, in_turn=in_turn)
    return say_json(draft.to_json()) if form == "json" else say_document(draft.text)


def apply(
    game: GameFile,
    turn: Annotated[Path | None, typer.Argument(metavar="TURN", help=TURN_HELP)] = None,
    sender: Sender = None,
    in_turn: InTurn = None,
    accept: Annotated[bool, typer.Option("--accept", help="Let a move that depends stand, marked as allowed.")] = False,
    again: Annotated[bool, typer.Option("--again", help="Add a submission that is already in the file.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Correct the sender's turn; with no TURN, in your editor.")
    ] = False,
    which: Annotated[
        int | None, typer.Option(metavar="N", help="With --replace: the sender's Nth of the turn, and not its last.")
    ] = None,
    anyway: Annotated[bool, typer.Option("--anyway", help="Add it though it quotes another fingerprint.")] = False,
    allow: Annotated[str | None, typer.Option(metavar="REASON", help="As the Umpire, let illegal moves stand.")] = None,
    as_read: Annotated[bool, typer.Option("--as-read", help="Record prose as it was read, unconfirmed.")] = False,
    rules: RulesOption = None,
    form: Annotated[Literal["text", "json", "reply"], FORMAT_OR_REPLY] = "text",
) -> int:
    """Check a turn and, if it is legal, add it to the game file. Prose is first shown, for you to confirm."""
    packs, sent = api.load_rules(rules), sent_turn(turn, sender, in_turn) if turn else None
    with api.with_turn_problems(sent):
        opened = api.open_game(game, packs)
    sent = (
        sent._replace(corrects=replace, which=which)
        if sent
        else _edited_correction(opened, sender, in_turn, replace, which)
    )
    with _replying_if_unreadable(form, opened, sent):
        played_through(opened)
        # Nobody waits on the lock while a person is asked, so the file may have moved on.
        draft, permissions = _confirmed_draft(opened, sent, as_read), Permissions(accept, again, anyway, allow)
        made = api.change_file(game, packs, partial(add_turn, draft=draft, permissions=permissions), opened)
    with if_printing_fails(f"The turn was added to {game}." if made.after else "Nothing was added."):
        warn_if_unused(str(game), made.before, packs)
        say_judged(made, game, form)
    return EXIT[made.outcome.report.verdict]


def say_judged(made: Change[Judged], game: Path, form: str) -> None:
    from checker.answers.changes import amendment_lines, change_json, figures_of, figures_outline, knock_on_lines

    judged, manifest = made.outcome, made.before.manifest
    report, draft, amendment = judged.report, judged.draft, judged.amendment
    if form == "reply":
        return _say_reply(judged, made)
    now = status(made.after.replayed) if made.after else None
    if form == "json":
        more: dict[str, object] = {"status": now.to_json(), **change_json(made)} if now else {}
        more |= {"dropped": amendment.dropped, "added": amendment.added} if amendment else {}
        return say_json(as_read_json(report, draft) | {"applied": bool(now)} | more)
    lines = as_read_outline(report, draft, manifest.fact_words)
    lines += [Line(f"Left open, and not played: {line.written}") for line in (draft.open_lines if draft else ())]
    lines += amendment_lines(amendment)
    if now:
        warn(now.warnings)
        lines += [*knock_on_lines(made, made.game), *figures_outline(figures_of(made))]
        lines += [*still_awaited(manifest, judged.submission, now), *status_outline(now, with_duties=False)]
    return say([*lines, Line(_closing_line(judged, str(game)), style="title")])


def check_turn(name: str, sent: SentTurn, rules: list[Path] | None, seat: str | None, form: str) -> int:
    with api.with_turn_problems(sent):
        game = open_game(name, rules, seat)
    with _replying_if_unreadable(form, game, sent):
        judged = judge_draft(played_through(game), read_draft(game, sent))
    report, open_lines = judged.report, len(judged.draft.open_lines) if judged.draft else 0
    if form == "reply":
        _say_reply(judged)
    elif form == "text":
        say(as_read_outline(report, judged.draft, game.manifest.fact_words, open_lines))
    elif not open_lines:
        say_data(report, sent.sent.name, form, as_read_json(report, judged.draft))
    return EXIT[settled_report(judged).verdict]


def _confirmed_draft(game: Game, sent: SentTurn, as_read: bool) -> Draft:
    draft = read_draft(game, sent)
    if not as_read and (sent.corrects or needs_confirming(draft)):
        from checker.cli.confirming import confirmed_by_user, is_interactive

        if is_interactive():
            return confirmed_by_user(game, draft, sent)
    return confirmed(draft, as_read)


def _edited_correction(
    game: Game, sender: str | None, in_turn: str | None, corrects: bool, which: int | None
) -> SentTurn:
    """The sender's recorded turn, as it comes back from the user's editor."""
    from checker.cli.confirming import edited, is_interactive

    if not corrects or not sender or not is_interactive():
        hint = "Or, on a terminal, edit a recorded one with --replace --from WHO."
        raise bad("name the turn to apply", terminal_hint=hint)
    draft = recorded_draft(game, sender, in_turn, which)
    sent = sent_turn(draft.text, sender)._replace(corrects=True, which=which)
    return sent._replace(sent=sent_turn(edited(game, draft, sent).text).sent)


def _closing_line(judged: Judged, game: str) -> str:
    if judged.report.verdict == "legal":
        instead = f", in place of the submission at line {judged.replaced.line}" if judged.replaced else ""
        return f"Added to {game}{instead}."
    if judged.report.verdict == "depends":
        return "Nothing was added. Have the facts stated, or add --accept to let it stand."
    if any(each.verdict == "illegal" and each.file != judged.submission.file for each in judged.report.results):
        remedy = f'The Umpire can let it stand: casus allow "{game}" REASON'
        return f"Nothing was added. The record itself breaks a rule. {remedy}"
    return "Nothing was added."


def _say_reply(judged: Judged, made: Change[Judged] | None = None) -> None:
    from checker.answers.reply import reply

    say_document(reply(judged, made).text)


@contextmanager
def _replying_if_unreadable(form: str, game: Game, sent: SentTurn) -> Iterator[None]:
    """With --format reply, prints a reply for a turn that cannot be read, too."""
    try:
        yield
    except BadInput as error:
        if form == "reply" and all(each.file == sent.sent.name for each in error.problems):
            from checker.answers.reply import unread_reply

            say_document(unread_reply(game, error.problems).text)
        raise
