"""The commands for a turn that a player has sent: read it, check it, and apply it to the game file."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from checker import api
from checker.answers.outline import Line
from checker.answers.status import status_outline, still_awaited
from checker.answers.verdicts import draft_heading, report_outline
from checker.cli.options import (
    FormatOption,
    GameFile,
    RulesOption,
    SeatOption,
    complete_game,
    game_command,
    open_game,
    played_through,
    rulings_in,
    warn_if_unused,
)
from checker.cli.output import EXIT, already_done, say, say_document, say_json, show, warn
from checker.errors import BadInput, bad
from checker.game import Game
from checker.judging.results import Report
from checker.judging.status import status
from checker.language.draft import Draft
from checker.recording.adding import Judged, Permissions, add_turn, judge_draft, settled_report
from checker.recording.changes import Change
from checker.recording.drafting import SentTurn, confirmed, needs_confirming, read_draft, recorded_draft, sent_turn

_TURN_HELP = "A turn: a pasted or saved mail, YAML or JSON; or - for standard input."
_FORM_HELP = "The form of the output; reply is one to mail back."
Sender = Annotated[str | None, typer.Option("--from", metavar="WHO", help="Whom the turn came from.")]
InTurn = Annotated[str | None, typer.Option("--turn", metavar="TURN", help="Its turn, if it names none.")]


@game_command
def read(
    game: Game,
    turn: Annotated[Path, typer.Argument(metavar="TURN", help=_TURN_HELP)],
    sender: Sender = None,
    in_turn: InTurn = None,
    form: FormatOption = "text",
) -> None:
    """Print a mail's draft as an exact turn, to edit and apply."""
    draft = game.read(turn, sender=sender, in_turn=in_turn)
    return say_json(draft.to_json()) if form == "json" else say_document(draft.text)


def check(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game file, or a game's id.", autocompletion=complete_game)
    ] = None,
    turn: Annotated[Path | None, typer.Argument(metavar="TURN", help=_TURN_HELP)] = None,
    sender: Sender = None,
    in_turn: InTurn = None,
    every: Annotated[
        Path | None, typer.Option("--all", metavar="DIR", help="Judge every game file in a folder.")
    ] = None,
    ruling: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Show what another ruling would change in the record."),
    ] = None,
    seat: SeatOption = None,
    rules: RulesOption = None,
    form: Annotated[
        Literal["text", "json", "reply", "junit", "sarif", "github"], typer.Option("--format", help=_FORM_HELP)
    ] = "text",
) -> int:
    """Judge a submitted turn, or the whole record."""
    if (game is None) == (every is None):
        raise _misuse("name one game, or a folder with --all", "casus check GAME [TURN], or casus check --all DIR")
    if turn is None and (sender or in_turn or form == "reply"):
        raise _misuse("--from, --turn and --format reply are for a submitted turn", "casus check GAME TURN")
    if ruling and (turn or every or form not in ("text", "json")):
        raise _misuse("--ruling is for one whole record, as text or JSON", "casus check GAME --ruling NAME=VALUE")
    if every is not None and seat:
        raise _misuse("--as is for one game", "casus check GAME --as SEAT")
    if every is not None:
        from checker.cli.batch import check_all

        return check_all(every, tuple(rules or ()), form)
    sent = sent_turn(turn, sender, in_turn) if turn else None
    with api.with_turn_problems(sent):
        opened = open_game(game or "", rules, seat)
    if ruling:
        return _check_under_rulings(opened, rulings_in(ruling), form)
    if sent is not None:
        return _check_turn(opened, sent, form)
    report = played_through(opened).check()
    _say_report(opened, report, str(game), form)
    return EXIT[report.verdict]


def apply(
    game: GameFile,
    turn: Annotated[Path | None, typer.Argument(metavar="TURN", help=_TURN_HELP)] = None,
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
    form: Annotated[Literal["text", "json", "reply"], typer.Option("--format", help=_FORM_HELP)] = "text",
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
    with already_done(f"The turn was added to {game}." if made.after else "Nothing was added."):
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
        return say_json(report.to_json() | {"applied": bool(now)} | more | _draft_json(draft))
    lines = draft_heading(draft) + report_outline(report, manifest.fact_words)
    lines += [Line(f"Left open, and not played: {line.written}") for line in (draft.open_lines if draft else ())]
    lines += amendment_lines(amendment)
    if now:
        warn(now.warnings)
        lines += [*knock_on_lines(made, made.game), *figures_outline(figures_of(made))]
        lines += [*still_awaited(manifest, judged.submission, now), *status_outline(now, with_duties=False)]
    return say([*lines, Line(_closing_line(judged, str(game)), style="title")])


def _misuse(message: str, usage: str) -> BadInput:
    return bad(message, terminal_hint=usage)


def _check_turn(game: Game, sent: SentTurn, form: str) -> int:
    with _replying_if_unreadable(form, game, sent):
        judged = judge_draft(played_through(game), read_draft(game, sent))
    if form == "reply":
        _say_reply(judged)
    elif form == "text" or not (judged.draft and judged.draft.open_lines):
        _say_report(game, judged.report, sent.sent.name, form, judged.draft)
    return EXIT[settled_report(judged).verdict]


def _say_report(game: Game, report: Report, name: str, form: str, draft: Draft | None = None) -> None:
    if form == "json":
        say_json(report.to_json() | _draft_json(draft))
    elif form == "text":
        open_lines = len(draft.open_lines) if draft else 0
        say(draft_heading(draft) + report_outline(report, game.manifest.fact_words, open_lines))
    else:
        from checker.authoring.findings import report_trials, trials_text

        typer.echo(trials_text(report_trials(name, report), form))


def _draft_json(draft: Draft | None) -> dict[str, object]:
    return {"draft": draft.to_json()} if draft and not draft.exact else {}


def _check_under_rulings(game: Game, rulings: dict[str, str], form: str) -> int:
    from checker.answers.effects import ruled_outline
    from checker.questions.what_if import under_rulings

    ruled = under_rulings(game, rulings)
    show(ruled, form, lambda: ruled_outline(ruled, game))
    return EXIT[ruled.verdict]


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
        raise _misuse("name the turn to apply", "Or, on a terminal, edit a recorded one with --replace --from WHO.")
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
