"""What only the keeper does in a game: taking back, correcting, overriding, merging, entering levels and inviting."""

from contextlib import suppress
from functools import partial
from typing import Any

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from checker.answers.changes import allowed_outline, merge_outline, take_back_outline
from checker.answers.outline import Line, Outline
from checker.answers.reply import Mail, reply
from checker.club import seats
from checker.club.seats import invite_seat, seat_names
from checker.errors import CasusError, bad
from checker.files.game_file import read_game, read_senders
from checker.files.writing import write_record
from checker.game import Game
from checker.language.draft import described
from checker.language.mail import MOST_MAIL_BYTES
from checker.recording import merging
from checker.recording.changes import Change
from checker.recording.corrections import let_stand, take_back
from checker.recording.drafting import recorded_draft
from checker.web import uploads
from checker.web.game_folder import shown_name
from checker.web.keeper_forms import choose_openness, enter_levels, last_change, own_turn
from checker.web.position import shown_changes
from checker.web.routes.visits import Visit, folder, respond
from checker.web.uploads import offer_for

routes = Blueprint("keeper", __name__)


@routes.post("/mail")
def mail(visit: Visit) -> ResponseReturnValue:
    """A dropped file: a mail for the box, or a rival's copy of the game."""
    upload = request.files["file"]
    data, name = upload.stream.read(MOST_MAIL_BYTES + 1), shown_name(upload.filename or "")
    if uploads.is_game_file(data, name):
        theirs = uploads.game_in(data, name, folder().rules)
        return {"notice": respond("opened.html", visit, offers=[offer_for(visit.game, theirs)], theirs=theirs)}
    return {"text": uploads.mail_in(data, name)}


def _theirs() -> Game:
    text = request.form["theirs"].replace("\r\n", "\n")
    return uploads.game_in(text.encode(), shown_name(request.form["name"]), folder().rules)


@routes.post("/merge")
def merge(visit: Visit) -> str:
    made = visit.change(partial(merging.merge, theirs=_theirs()))
    heading = "Your copy is now up to date" if made.after else "Nothing was changed"
    return _done(visit, heading, merge_outline(made.outcome, made.game), made)


@routes.post("/adopt")
def adopt(visit: Visit) -> ResponseReturnValue:
    """Their copy takes the place of mine, which is archived."""
    theirs = _theirs()
    game = visit.game
    is_json = game.path.suffix.lower() == ".json"
    text = (
        theirs.text if is_json == theirs.record.file.lower().endswith(".json") else write_record(theirs.record, is_json)
    )
    with game.changing():
        visit.check_version()
        if not offer_for(game, theirs).merge.is_same_game:
            raise bad("their file is another game", "Keep it as a new game.")
        folder().add(f"{game.path.stem} (my copy){game.path.suffix}", game.text, archived=True)
        game.replace_with(Game(read_game(text, shown_name(str(game.path)), theirs.pack), text))
    return redirect(visit.base, 303)


@routes.post("/undo")
def undo(visit: Visit) -> str:
    made = visit.change(partial(take_back, reason=_reason() or None))
    return _done(visit, "Taken back", take_back_outline(made), made)


@routes.post("/allow")
def allow(visit: Visit) -> str:
    made = visit.change(partial(let_stand, reason=_reason() or "legal when it was played"))
    return _done(visit, "Allowed", allowed_outline(made), made)


@routes.post("/levels")
def levels(visit: Visit) -> str:
    made = visit.change(partial(enter_levels, typed=request.form))
    return _done(visit, "The levels are recorded", [Line(described(made.game, each)) for each in made.entered])


def _reason() -> str:
    return request.form.get("reason", "").strip()


def _done(visit: Visit, heading: str, lines: Outline, made: Change[Any] | None = None) -> str:
    """With what `made` did to the figures, unless the rules still cannot play the record."""
    shown: dict[str, Any] = {"changes": None, "board": None}
    with suppress(CasusError):
        shown = shown_changes(made.before, made.game) if made else shown
    return respond("done.html", visit, heading=heading, lines=lines, **shown)


@routes.get("/recorded")
def recorded(visit: Visit) -> ResponseReturnValue:
    """One of a sender's submissions, to correct."""
    asked = request.args
    return {"text": recorded_draft(visit.view, asked["sender"], None, asked.get("which", None, int)).text}


@routes.route("/reply", methods=["GET", "POST"])
def last_reply(visit: Visit) -> str:
    if "senders" in request.form:
        choose_openness(
            visit.game, read_senders(visit.view.manifest, request.form["senders"]), "openly" in request.form
        )
    made = last_change(visit.view)
    shown = {"reply": reply(made.outcome, made), "own_turn": own_turn(visit.game, made.outcome)}
    return respond("last_reply.html", visit, **shown)


@routes.route("/seats", methods=["GET", "POST"])
def seating(visit: Visit) -> str:
    form, invitation = request.form, None
    game = visit.game
    if "invite" in form:
        with game.changing():
            name, link = invite_seat(
                game.store, game.key, game.current, form["invite"], form.get("email", ""), game.replace_with
            )
        body = f"You play {name} in {game.name}. This link is yours alone, so do not pass it on:\n\n{link}\n"
        invitation = name, link, Mail(f"Your seat at {game.name}", body, form.get("email", "").strip())
    elif "revoke" in form:
        seats.revoke(game.store, game.key, form["revoke"])
    taken = {seat.name: seat for seat in seats.seats_of(game.store, game.key)}
    is_local = game.store.setting("public") is None
    return respond(
        "seats.html", visit, names=seat_names(game.current), taken=taken, invitation=invitation, is_local=is_local
    )
