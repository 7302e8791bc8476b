"""check and apply."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from checker import game as api
from checker import keeping
from checker.cli.opening import open_game, replaying, rulings_in, warn_if_unused
from checker.cli.output import EXIT, RulesOption, already_done, complete_game, say, say_document, say_json, show
from checker.errors import BadInput, Problem, bad, printable
from checker.judging.course import Course
from checker.judging.status import status
from checker.keeping import Judged, Sending, Terms
from checker.text.verdicts import report_lines
from checker.views.status import status_lines


class ApplyFormat(StrEnum):
    text = "text"
    json = "json"
    reply = "reply"


class CheckFormat(StrEnum):
    text = "text"
    json = "json"
    reply = "reply"
    junit = "junit"
    sarif = "sarif"
    github = "github"


_TURN_HELP = "A turn: a pasted or saved mail, YAML or JSON; or - for standard input."
_FORM_HELP = "The form of the output; reply is one to mail back."
Sender = Annotated[str | None, typer.Option("--from", metavar="WHO", help="The sender, if the turn names none.")]
InTurn = Annotated[str | None, typer.Option("--turn", metavar="TURN", help="Its turn, if it names none.")]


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
    rules: RulesOption = None,
    form: Annotated[CheckFormat, typer.Option("--format", help=_FORM_HELP)] = CheckFormat.text,
) -> int:
    """Judge a submitted turn, or the whole record."""
    if (game is None) == (every is None):
        raise bad("name one game, or a folder with --all", "casus check GAME [TURN], or casus check --all DIR")
    if turn is None and (sender or in_turn or form == "reply"):
        raise bad("--from, --turn and --format reply are for a submitted turn", "casus check GAME TURN")
    if ruling and (turn or every or form not in ("text", "json")):
        raise bad("--ruling is for one whole record, as text or JSON", "casus check GAME --ruling NAME=VALUE")
    if every is not None:
        from checker.cli.batch import check_all

        return check_all(every, tuple(rules or ()), form)
    sending = Sending(api.as_sent(turn), sender, in_turn) if turn else None
    with api.and_the_turn(sending):
        course = open_game(game or "", rules)
    if ruling:
        return _under(course, rulings_in(ruling), form)
    with replaying(course) as advance, _queried(form, game or "", rules, sending):
        judged = keeping.checked(course, sending, advance) if sending else None
        report = judged.report if judged else api.Game(course).check(progress=advance)
    if judged and form == "reply":
        say_reply(judged)
    elif form in ("text", "json"):
        show(report, form, lambda: report_lines(report, course.manifest.fact_words))
    else:
        from checker.cli.ci import report_trials, say_trials

        say_trials(report_trials(str(turn or game), report), form)
    return EXIT[report.verdict]


def _under(course: Course, rulings: dict[str, str], form: str) -> int:
    from checker.questions.other_rulings import under_rulings
    from checker.text.answers import ruled_lines

    ruled = under_rulings(course, rulings)
    show(ruled, form, lambda: ruled_lines(ruled, course.manifest.fact_words))
    return EXIT[ruled.verdict]


def apply(
    game: Annotated[Path, typer.Argument(metavar="GAME", help="The game file.")],
    turn: Annotated[Path, typer.Argument(metavar="TURN", help=_TURN_HELP)],
    sender: Sender = None,
    in_turn: InTurn = None,
    accept: Annotated[bool, typer.Option("--accept", help="Let a move that depends stand, marked as allowed.")] = False,
    again: Annotated[bool, typer.Option("--again", help="Add a submission that is already in the file.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Take back the sender's last submission for this.")
    ] = False,
    anyway: Annotated[bool, typer.Option("--anyway", help="Add it though it quotes another fingerprint.")] = False,
    allow: Annotated[str | None, typer.Option(metavar="REASON", help="As the Umpire, let illegal moves stand.")] = None,
    as_read: Annotated[bool, typer.Option("--as-read", help="Record prose as it was read, unconfirmed.")] = False,
    rules: RulesOption = None,
    form: Annotated[ApplyFormat, typer.Option("--format", help=_FORM_HELP)] = ApplyFormat.text,
) -> int:
    """Check a turn and, if it is legal, add it to the game file. On a terminal, asks about what is doubtful."""
    packs, sending = api.outside(rules), Sending(api.as_sent(turn), sender, in_turn)

    def added(course: Course) -> Judged:
        with replaying(course) as advance:
            return keeping.added(course, sending, Terms(accept, again, replace, anyway, allow, as_read), advance)

    with _queried(form, str(game), rules, sending):
        while True:
            try:
                judged = api.change(game, packs, added, sending)
                break
            except keeping.Unconfirmed as error:
                if not sys.stdin.isatty() or not typer.confirm(f"{error.problems[0].message}\nRecord it?", err=True):
                    raise
                as_read = True
            except BadInput as error:
                sending = _settled(sending, error)
    with already_done(f"The turn was added to {game}." if judged.after else "Nothing was added."):
        warn_if_unused(str(game), judged.course, packs)
        say_judged(judged, game, form)
    return EXIT[judged.report.verdict]


def say_judged(judged: Judged, game: Path, form: str) -> None:
    report, after = judged.report, judged.after
    if form == "reply":
        return say_reply(judged)
    now = status(after.replayed()) if after else None
    if form == "json":
        return say_json(report.to_json() | {"applied": bool(after)} | ({"status": now.to_json()} if now else {}))
    in_record = any(each.verdict == "illegal" and each.file == str(game) for each in report.results)
    instead = f", in place of the submission at line {judged.replaced.line}" if judged.replaced else ""
    outcome = {
        "legal": f"Added to {printable(str(game))}{instead}.",
        "illegal": "Nothing was added." + " The record itself breaks a rule: correct that first." * in_record,
        "depends": "Nothing was added. State the facts in the turn, or add --accept to let it stand.",
    }
    lines = report_lines(report, judged.course.manifest.fact_words)
    return say([*lines, *(["", *status_lines(now, pending=False), ""] if now else []), outcome[report.verdict]])


def say_reply(judged: Judged) -> None:
    from checker.text.reply import reply

    say_document(reply(judged))


@contextmanager
def _queried(form: str, game: str, rules: list[Path] | None, sending: Sending | None) -> Iterator[None]:
    """Where a reply is wanted, a turn that cannot be read gets one too."""
    try:
        yield
    except BadInput as error:
        if form == "reply" and sending and all(each.file == sending.sent.name for each in error.problems):
            from checker.text.reply import queries

            say_document(queries(api.open_game(game, api.outside(rules)), error.problems))
        raise


def _settled(sending: Sending, error: BadInput) -> Sending:
    """Ask about the first doubt, since its answer may settle the next. Without a terminal, the error stands."""
    doubt = error.problems[0]
    is_interactive = sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
    is_answered = doubt.written in sending.settled if doubt.written else sending.turn is not None
    if not is_interactive or is_answered or any(each.candidates is None for each in error.problems):
        raise error
    chosen = _chosen(doubt)
    if chosen is None:
        raise error
    if doubt.written is None:
        return sending._replace(turn=chosen[0])
    return sending._replace(settled={**sending.settled, doubt.written: chosen})


def _chosen(doubt: Problem) -> tuple[str, ...] | None:
    choices: dict[str, tuple[str, ...] | None] = {str(at): each for at, each in enumerate(doubt.candidates or (), 1)}
    lines = [f"  {key}  {'; '.join(each or ())}" for key, each in choices.items()]
    if doubt.written:
        choices["t"] = ()
        lines.append("  t  It is talk, and orders nothing")
    choices["q"] = None
    typer.echo(
        "\n".join([f"Line {doubt.line}: {printable(doubt.message)}", *lines, "  q  Stop, and add nothing"]), err=True
    )
    while (key := typer.prompt("Which is meant", err=True).strip().casefold()) not in choices:
        typer.echo(f"Answer with one of: {', '.join(choices)}.", err=True)
    return choices[key]
