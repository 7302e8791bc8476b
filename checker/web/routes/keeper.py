"""The routes that only the keeper has: the list of games, and taking back, overriding and merging in one."""

from functools import partial
from typing import Any

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from checker import api
from checker.answers.changes import allowed_outline, figures_of, merge_outline, take_back_outline
from checker.answers.outline import Line, Outline
from checker.answers.reply import reply
from checker.base.text_files import MOST_BYTES
from checker.club import drafts, seats
from checker.errors import bad
from checker.files.game_file import read_game, read_senders
from checker.files.writing import write_record
from checker.game import Game
from checker.judging.status import status
from checker.language.draft import submission_line
from checker.language.mail import MOST_MAIL_BYTES
from checker.recording import merging
from checker.recording.changes import Change, made_ready_for_seats
from checker.recording.corrections import let_stand, take_back
from checker.recording.drafting import recorded_draft
from checker.web import uploads
from checker.web.game_folder import shown_name
from checker.web.keeper_forms import choose_openness, enter_levels, last_change, own_turn
from checker.web.routes.visits import Visit, address, folder, respond, visit_to

#: The list of games; and what is done inside one game, under its address.
folder_routes, routes = Blueprint("games", __name__), Blueprint("keeper", __name__)


@folder_routes.get("/")
def front() -> ResponseReturnValue:
    first = folder().first
    return redirect(address(first)) if first else games()


@folder_routes.get("/games/")
def games() -> str:
    kept = folder().games()
    standing = {each.key: status(game.replayed) for each in kept if not each.is_archived and (game := each.readable)}
    drafted = {each.key for each in kept if not drafts.load(folder().store, each.key, drafts.KEEPER).is_blank}
    seated = {each.key: seats.seats_of(each.store, each.key) for each in kept if each.key in standing}
    asking = {each.key: Visit(each, None).requests for each in kept if each.key in standing}
    about: dict[str, Any] = {"standing": standing, "drafted": drafted, "seated": seated, "asking": asking}
    return respond("games.html", packs=folder().rules.offered(), games=kept, folder=folder(), **about)


@folder_routes.post("/games/new")
def new() -> ResponseReturnValue:
    form, packs = request.form, folder().rules.packs
    rulings = {name.removeprefix("ruling."): value for name, value in form.items() if name.startswith("ruling.")}
    after = visit_to(form["after"]).view if form.get("after") else None
    opened, _ = api.start(form["game"], packs, "game.yaml", form.get("scenario"), rulings, after, "strict" in form)
    game = folder().add(f"{form.get('name', '').strip() or opened.manifest.title}.yaml", opened.text)
    return redirect(address(game), 303)


@folder_routes.post("/games/open")
def open_file() -> ResponseReturnValue:
    """Adds an uploaded game. If the file may be a copy of a game that is here, the user is first asked which."""
    if "theirs" in request.form:
        name, theirs = shown_name(request.form["name"]), _their_copy()
    else:
        upload = request.files.get("file")
        if upload is None or not upload.filename:
            raise bad("no file was chosen", "Choose a game file.")
        name = shown_name(upload.filename)
        theirs = uploads.game_in(upload.stream.read(MOST_BYTES + 1), name, folder().rules)
        if offers := uploads.offers_for(folder(), theirs, name):
            return respond("opened.html", offers=offers, theirs=theirs)
    return redirect(address(folder().add(name, theirs.text)), 303)


@folder_routes.post("/games/<key>/rename")
def rename(visit: Visit) -> ResponseReturnValue:
    folder().rename(visit.game, request.form["name"])
    return redirect("/games/", 303)


@folder_routes.post("/games/<key>/archive")
def archive(visit: Visit) -> ResponseReturnValue:
    folder().shelve(visit.game)
    return redirect("/games/", 303)


@folder_routes.post("/games/<key>/restore")
def restore(visit: Visit) -> ResponseReturnValue:
    if visit.game.is_lost:
        folder().restore(visit.game)
    return redirect(visit.base, 303)


@routes.post("/mail")
def mail(visit: Visit) -> ResponseReturnValue:
    """Reads a dropped file: a mail for the turn's box, or a rival's copy of the game."""
    upload = request.files["file"]
    data, name = upload.stream.read(MOST_MAIL_BYTES + 1), shown_name(upload.filename or "")
    if uploads.is_game_file(data, name):
        theirs = uploads.game_in(data, name, folder().rules)
        return {"notice": respond("opened.html", visit, offers=[uploads.offer_for(visit.game, theirs)], theirs=theirs)}
    return {"text": uploads.mail_in(data, name)}


@routes.post("/merge")
def merge(visit: Visit) -> str:
    made = visit.change(partial(merging.merge, theirs=_their_copy()))
    heading = "Your copy is now up to date" if made.after else "Nothing was changed"
    return _done(visit, heading, merge_outline(made.outcome, made.game), made)


@routes.post("/adopt")
def adopt(visit: Visit) -> ResponseReturnValue:
    """Replaces the keeper's copy of a game with a rival's, and archives the keeper's."""
    game, theirs = visit.game, _their_copy()
    is_json = game.path.suffix.lower() == ".json"
    is_same_format = is_json == theirs.record.file.lower().endswith(".json")
    text = theirs.text if is_same_format else write_record(theirs.record, is_json)
    with visit.changing():
        if not uploads.offer_for(game, theirs).merge.is_same_game:
            raise bad("their file is another game", "Keep it as a new game.")
        adopted = Game(read_game(text, shown_name(str(game.path)), theirs.pack), text)
        if known_as := game.current.record.id:
            adopted = made_ready_for_seats(adopted, known_as)
        folder().add(f"{game.path.stem} (my copy){game.path.suffix}", game.text, archived=True)
        game.replace_with(adopted)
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
    return _done(visit, "The levels are recorded", [Line(submission_line(made.game, each)) for each in made.entered])


@routes.get("/recorded")
def recorded(visit: Visit) -> ResponseReturnValue:
    """The text of one of a sender's submissions, for the keeper to correct."""
    asked = request.args
    return {"text": recorded_draft(visit.view, asked["sender"], None, asked.get("which", None, int)).text}


@routes.route("/reply", methods=["GET", "POST"])
def last_reply(visit: Visit) -> str:
    if "senders" in request.form:
        senders = read_senders(visit.view.manifest, request.form["senders"])
        choose_openness(visit.game, senders, "openly" in request.form)
    made = last_change(visit.view)
    judged = made.outcome
    return respond("last_reply.html", visit, reply=reply(judged, made), own_turn=own_turn(visit.game, judged))


def _their_copy() -> Game:
    text = request.form["theirs"].replace("\r\n", "\n")
    return uploads.game_in(text.encode(), shown_name(request.form["name"]), folder().rules)


def _reason() -> str:
    return request.form.get("reason", "").strip()


def _done(visit: Visit, heading: str, lines: Outline, made: Change[Any] | None = None) -> str:
    """The page that confirms a change. It shows the changed figures, unless the rules cannot play the record."""
    return respond("done.html", visit, heading=heading, lines=lines, changes=made and figures_of(made))
