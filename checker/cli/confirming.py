"""Has a draft confirmed on a terminal: shows its verdicts, asks about its open lines, and opens it in an editor."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import typer

from checker.answers.changes import amendment_lines
from checker.answers.submissions import draft_outline
from checker.answers.terminal import terminal_text, without_colour
from checker.answers.verdicts import report_outline
from checker.base.text_files import read_bytes
from checker.errors import BadInput, bad, printable
from checker.files.record import Sent
from checker.game import Game
from checker.language.draft import Draft, DraftLine
from checker.recording.adding import judge_draft
from checker.recording.drafting import SentTurn, confirmed, needs_confirming, read_draft, recorded_draft, sent_turn


def _is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


def confirmed_draft(game: Game, sent: SentTurn, as_read: bool) -> Draft:
    draft = read_draft(game, sent)
    if as_read or not (sent.corrects or needs_confirming(draft)) or not _is_interactive():
        return confirmed(draft, as_read)
    if draft.open_lines:
        _show_with_verdicts(game, draft)
        for at, line in enumerate(draft.lines):
            if line.kind == "open":
                draft = draft.with_line(at, _ask_about_line(game, line))
    while True:
        is_legal, dropped = _show_with_verdicts(game, draft)
        record = "Record it" if is_legal else "Record it, which as it stands takes --allow or --accept"
        choices = {"record": record, "edit": "Edit it", "stop": "Stop, and add nothing"}
        answer = _choice_among(choices | ({"keep": "Keep what it drops, too"} if dropped else {}))
        if answer == "record":
            return replace(draft, is_unsigned=False)
        draft = draft.with_added(game.manifest, dropped) if answer == "keep" else _edited(game, draft, sent)


def edited_correction(game: Game, sender: str | None, in_turn: str | None, which: int | None) -> SentTurn:
    """The sender's recorded turn, as it comes back from the user's editor."""
    if not sender or not _is_interactive():
        hint = "Or, on a terminal, edit a recorded one with --replace --from WHO."
        raise bad("name the turn to apply", terminal_hint=hint)
    draft = recorded_draft(game, sender, in_turn, which)
    sent = sent_turn(draft.text, sender)._replace(corrects=True, which=which)
    return sent_turn(_edited(game, draft, sent).text, sender)


def _edited(game: Game, draft: Draft, sent: SentTurn) -> Draft:
    """The draft as it comes back from the user's editor. If that fails, the draft is as it was."""
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if sys.platform == "win32" else "vi")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "turn.txt")
        path.write_text(draft.text, encoding="utf-8")
        # As in git, the setting is a command line, which may hold options.
        if subprocess.run(f'{editor} "{path}"', shell=True, check=False).returncode:
            typer.echo("The editor failed, so the draft is unchanged. EDITOR names the one to use.", err=True)
            return draft
        try:
            return read_draft(game, sent._replace(sent=Sent(read_bytes(path), "edited")))
        except BadInput as error:
            typer.echo(f"{error}\nThe draft is unchanged.", err=True)
            return draft


def _show_with_verdicts(game: Game, draft: Draft) -> tuple[bool, tuple[str, ...]]:
    """Prints the draft and its verdicts. Returns whether it is legal, and the lines that a correction would drop."""
    typer.echo(without_colour(terminal_text(draft_outline(draft))) + "\n", err=True)
    try:
        judged = judge_draft(game, draft)
    except BadInput as error:
        typer.echo("\n".join(map(printable, str(error).split("\n"))) + "\n", err=True)
        return False, ()
    lines = report_outline(judged.report, game.manifest.fact_words, len(draft.open_lines))
    typer.echo(without_colour(terminal_text(lines + amendment_lines(judged.amendment))) + "\n", err=True)
    return judged.report.verdict == "legal", judged.amendment.dropped if judged.amendment else ()


def _ask_about_line(game: Game, line: DraftLine) -> DraftLine:
    typer.echo(f'Line {line.line}: "{printable(line.written)}" is open: {printable(line.cause)}', err=True)
    offered = {str(number): each for number, each in enumerate(line.candidates, 1)}
    others = {"talk": "It is talk", "move": "Type the move", "open": "Leave it open", "stop": "Stop, and add nothing"}
    while True:
        answer = _choice_among({key: "; ".join(each) for key, each in offered.items()} | others)
        if answer in ("talk", "open"):
            return line.chosen(game.manifest, "talk") if answer == "talk" else line
        prompt = "The exact sentence, or several with ; between"
        moves = offered.get(answer) or typer.prompt(prompt, err=True).split(";")
        try:
            return line.chosen(game.manifest, "read", moves)
        except BadInput as error:
            typer.echo(str(error), err=True)


def _choice_among(choices: Mapping[str, str]) -> str:
    """Asks until the user types a choice's word or its first letter. Choosing "stop" ends the command."""
    typer.echo("\n".join(f"  {key[0]}  {label}" for key, label in choices.items()), err=True)
    keys = {key[0]: key for key in choices} | {key: key for key in choices} | {"q": "stop"}
    while (typed := typer.prompt("Which", err=True).strip().casefold()) not in keys:
        typer.echo(f"Answer with one of: {', '.join(key[0] for key in choices)}.", err=True)
    if keys[typed] == "stop":
        raise bad("stopped, and nothing was added")
    return keys[typed]
