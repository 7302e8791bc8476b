"""The commands that write a game file: new, apply, roll, undo, merge and allow."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from checker import api
from checker.answers import changes
from checker.answers.outline import Line, Outline
from checker.answers.status import status_outline, still_awaited
from checker.answers.verdicts import as_read_json, as_read_outline
from checker.cli import confirming, options
from checker.cli.check import replying_if_unreadable
from checker.cli.options import FORMAT, FORMAT_OR_REPLY, TURN, FormatOption, GameFile, InTurn, RulesOption, Sender
from checker.cli.output import EXIT, say, say_document, say_json, warn
from checker.errors import CasusError, bad, printable, suggest
from checker.files.storage import create_text
from checker.files.writing import submission_data
from checker.packs.library import game_ids
from checker.recording import adding, merging
from checker.recording.changes import Change
from checker.recording.corrections import let_stand, take_back
from checker.recording.drafting import sent_turn


def new(
    game: Annotated[str | None, options.ID] = None,
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Where to write it; standard output if left out.")
    ] = None,
    scenario: Annotated[str | None, typer.Option(help="The scenario, where the game has them.")] = None,
    ruling: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A ruling; may be repeated.")] = None,
    strict: Annotated[bool, typer.Option("--strict", help="For players who send their own turns: see status.")] = False,
    after: Annotated[str | None, typer.Option(metavar="GAME", help="A finished game to continue.")] = None,
    pack: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a pack: house rules for ID or, with no ID, a new game.")
    ] = None,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Write a commented starter file for a game. Never overwrites."""
    if pack is not None:
        from checker.authoring.scaffold import scaffold

        files = [str(path) for path in scaffold(pack, game, rules or ())]
        loading = "".join(f" --rules {each}" for each in rules or ())
        lines = [*(f"Wrote {name}" for name in files), f"Next: casus test {pack}{loading}"]
        return say_json({"files": files}) if form == "json" else say(lines)
    if game is None:
        raise bad("name the game to start", suggest("", game_ids()))
    file = None if file == Path("-") else file
    packs = api.load_rules(rules)
    before, chosen = api.open_game(after, packs) if after else None, options.rulings_in(ruling)
    started, notes = api.start(game, packs, str(file or "game.yaml"), scenario, chosen, before, strict)
    if file is not None:
        create_text(file, started.text)
    if form == "json":
        made = {"game": started.id, "turn": started.turn, "file": file and str(file), "text": started.text}
        return say_json(made | {"notes": notes})
    return say([*notes, f"Wrote {file}. Next: casus status {file}"]) if file else say_document(started.text)


def apply(
    game: GameFile,
    turn: Annotated[Path | None, TURN] = None,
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
    sent = sent or confirming.edited_correction(opened, sender if replace else None, in_turn, which)
    sent, permissions = sent._replace(corrects=replace, which=which), adding.Permissions(accept, again, anyway, allow)
    with replying_if_unreadable(form, opened, sent):
        # Nobody waits on the lock while a person is asked, so the file may have moved on.
        draft = confirming.confirmed_draft(options.played_through(opened), sent, as_read)
        made = api.change_file(game, packs, partial(adding.add_turn, draft=draft, permissions=permissions), opened)
    options.warn_if_unused(str(game), made.before, packs)
    return _say_judged(made, "turn", game, form)


def roll(
    game: GameFile,
    purpose: Annotated[
        list[str] | None, typer.Argument(metavar="[FOR]", help="What to roll for, where no roll is awaited.")
    ] = None,
    turn: Annotated[
        str | None, typer.Option("--turn", metavar="TURN", help="Its turn, if not the one in play.")
    ] = None,
    rules: RulesOption = None,
    form: Annotated[Literal["text", "json", "reply"], FORMAT] = "text",
) -> int:
    """Roll the die that is awaited, and record it as the Umpire's."""
    rolling = partial(adding.roll, purpose=" ".join(purpose or ()), turn=turn)
    return _say_judged(api.change_file(game, api.load_rules(rules), rolling), "roll", game, form)


def undo(
    game: GameFile,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why; it is kept in the file.")] = None,
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """Take back what was last sent, with the dice and orders that it set off. It stays in the file, struck out."""
    made = api.change_file(game, api.load_rules(rules), partial(take_back, reason=reason))
    last, now = made.outcome, None
    try:
        now = made.game.status()
    except CasusError as error:
        warn(each.message for each in error.problems)
    data = {"undone": submission_data(made.before.manifest, last), "status": now and now.to_json()}
    done = f"The submission at line {last.line} was taken back."
    _say_change(made, form, done, data, changes.take_back_outline(made), status_outline(now) if now else [])


def merge(
    mine: Annotated[Path, typer.Argument(metavar="MINE", help="Your game file.")],
    theirs: Annotated[Path, typer.Argument(metavar="THEIRS", help="Another player's copy; it is only read.")],
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> int:
    """Bring your copy of a game up to date with another player's, unless the two have parted."""
    packs = api.load_rules(rules)
    made = api.change_file(mine, packs, partial(merging.merge, theirs=api.open_game(theirs, packs)))
    merged = made.outcome
    done = "Your copy is now up to date with theirs." if made.after else "Nothing was changed."
    below = [Line(done), Line(f"Fingerprint: {merged.fingerprint}")]
    _say_change(made, form, done, merged.to_json(), changes.merge_outline(merged, made.game), below)
    return 0 if merged.agrees else 1


def allow(
    game: GameFile,
    reason: Annotated[list[str], typer.Argument(metavar="REASON", help="Why; it is kept in the file.")],
    rules: RulesOption = None,
    form: FormatOption = "text",
) -> None:
    """As the Umpire, let every recorded move stand that is now illegal, as after a rule has been corrected."""
    made = api.change_file(game, api.load_rules(rules), partial(let_stand, reason=" ".join(reason)))
    data, below = {"allowed": [each.to_json() for each in made.outcome]}, status_outline(made.game.status())
    _say_change(made, form, f"The moves now stand in {game}.", data, changes.allowed_outline(made), below)


def _say_judged(made: Change[adding.Judged], what: str, game: Path, form: str) -> int:
    judged, manifest = made.outcome, made.before.manifest
    report, draft, amendment = judged.report, judged.draft, judged.amendment
    data = as_read_json(report, draft) | {"applied": bool(made.after)}
    data |= {"dropped": amendment.dropped, "added": amendment.added} if amendment else {}
    above = as_read_outline(report, draft, manifest.fact_words)
    below = [Line(_closing_line(judged, game), style="title")]
    above += [Line(f"Left open, and not played: {line.written}") for line in (draft.open_lines if draft else ())]
    above += changes.amendment_lines(amendment)
    if made.after and form != "reply":
        warn((now := made.after.status()).warnings)
        data["status"] = now.to_json()
        above += changes.knock_on_lines(made, made.game)
        below = [*still_awaited(manifest, judged.submission, now), *status_outline(now, with_duties=False), *below]
    done = f"The {what} was added to {game}." if made.after else "Nothing was added."
    _say_change(made, form, done, data, above, below)
    return EXIT[report.verdict]


def _closing_line(judged: adding.Judged, game: Path) -> str:
    if judged.report.verdict == "legal":
        instead = f", in place of the submission at line {judged.replaced.line}" if judged.replaced else ""
        return f"Added to {game}{instead}."
    if judged.report.verdict == "depends":
        return "Nothing was added. Have the facts stated, or add --accept to let it stand."
    if any(each.verdict == "illegal" and each.file != judged.submission.file for each in judged.report.results):
        remedy = f'The Umpire can let it stand: casus allow "{game}" REASON'
        return f"Nothing was added. The record itself breaks a rule. {remedy}"
    return "Nothing was added."


def _say_change(made: Change[Any], form: str, done: str, data: dict[str, Any], above: Outline, below: Outline) -> None:
    """Prints a change with what it did to the figures. Should that fail, the user is still told what was `done`."""
    try:
        if form == "reply":
            from checker.answers.reply import reply

            say_document(reply(made.outcome, made).text)
        elif form == "json":
            say_json(data | changes.change_json(made))
        else:
            say([*above, *changes.figures_outline(changes.figures_of(made)), *below])
    except OSError:
        with suppress(OSError):
            typer.echo(f"{printable(done)} Only the printing of that failed.", err=True)
        raise
