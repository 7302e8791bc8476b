"""The keeper's list of games: starting, opening, naming and archiving them."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from checker import api
from checker.base.limits import MOST_BYTES
from checker.club import drafts
from checker.errors import bad
from checker.judging.status import status
from checker.web import uploads
from checker.web.game_folder import shown_name
from checker.web.routes.visits import Visit, address, folder, respond, visit_to
from checker.web.uploads import offers_for

routes = Blueprint("games", __name__)


@routes.get("/")
def front() -> ResponseReturnValue:
    first = folder().first
    return redirect(address(first)) if first else games()


@routes.get("/games/")
def games() -> str:
    kept = folder().games()
    standing = {each.key: status(game.replayed) for each in kept if not each.is_archived and (game := each.readable)}
    drafted = {each.key for each in kept if not drafts.load(folder().store, each.key, drafts.KEEPER).is_blank}
    return respond(
        "games.html", packs=folder().rules.offered(), games=kept, standing=standing, drafted=drafted, folder=folder()
    )


@routes.post("/games/new")
def new() -> ResponseReturnValue:
    form, packs = request.form, folder().rules.packs
    rulings = {name.removeprefix("ruling."): value for name, value in form.items() if name.startswith("ruling.")}
    after = visit_to(form["after"]).view if form.get("after") else None
    opened, _ = api.start(form["game"], packs, "game.yaml", form.get("scenario"), rulings, after, "strict" in form)
    game = folder().add(f"{form.get('name', '').strip() or opened.manifest.title}.yaml", opened.text)
    return redirect(address(game), 303)


@routes.post("/games/open")
def open_file() -> ResponseReturnValue:
    """If it may be a copy of a game that is here, nothing is changed until the user has said which it is."""
    if "theirs" in request.form:
        name, text = shown_name(request.form["name"]), request.form["theirs"].replace("\r\n", "\n")
        return redirect(address(folder().add(name, uploads.game_in(text.encode(), name, folder().rules).text)), 303)
    upload = request.files.get("file")
    if upload is None or not upload.filename:
        raise bad("no file was chosen", "Choose a game file.")
    name = shown_name(upload.filename)
    theirs = uploads.game_in(upload.stream.read(MOST_BYTES + 1), name, folder().rules)
    if offers := offers_for(folder(), theirs, name):
        return respond("opened.html", offers=offers, theirs=theirs)
    return redirect(address(folder().add(name, theirs.text)), 303)


@routes.post("/games/<key>/rename")
def rename(visit: Visit) -> ResponseReturnValue:
    folder().rename(visit.game, request.form["name"])
    return redirect("/games/", 303)


@routes.post("/games/<key>/archive")
def archive(visit: Visit) -> ResponseReturnValue:
    folder().shelve(visit.game)
    return redirect("/games/", 303)


@routes.post("/games/<key>/restore")
def restore(visit: Visit) -> ResponseReturnValue:
    game = visit.game
    if game.is_lost:
        folder().restore(game)
    return redirect(address(game), 303)
