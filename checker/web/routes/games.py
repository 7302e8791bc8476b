"""Starting, opening, naming and downloading games."""

import io
from pathlib import Path

from flask import Blueprint, redirect, request, send_file
from flask.typing import ResponseReturnValue

from checker import game as api
from checker.base.nodes import MOST_BYTES
from checker.errors import bad
from checker.web import uploads
from checker.web.game_folder import shown_name
from checker.web.report import report_html
from checker.web.routes.responding import address, folder, respond, table_at, turn_asked

routes = Blueprint("games", __name__)


@routes.get("/")
def front() -> ResponseReturnValue:
    first = folder().first
    return redirect(address(first)) if first else games()


@routes.get("/games/")
def games() -> str:
    return respond("games.html", packs=folder().offered(), tables=folder().tables(), folder=folder().path)


@routes.post("/games/new")
def new() -> ResponseReturnValue:
    form = request.form
    rulings = {name.removeprefix("ruling."): value for name, value in form.items() if name.startswith("ruling.")}
    after = table_at(form["after"]).course if form.get("after") else None
    course, _ = api.start(
        form["game"], folder().packs, "game.yaml", form.get("scenario"), rulings, after, "strict" in form
    )
    table = folder().add(f"{form.get('name', '').strip() or course.manifest.title}.yaml", course.text)
    return redirect(address(table), 303)


@routes.post("/games/open")
def open_file() -> ResponseReturnValue:
    upload = request.files.get("file")
    if upload is None or not upload.filename:
        raise bad("no file was chosen", "Choose a game file.")
    name = shown_name(upload.filename)
    text = uploads.game_text(upload.stream.read(MOST_BYTES + 1), name, folder().packs)
    return redirect(address(folder().holding(name, text)), 303)


@routes.post("/games/<key>/rename")
def rename(key: str) -> ResponseReturnValue:
    folder().rename(table_at(key), request.form["name"])
    return redirect("/games/", 303)


@routes.post("/games/<key>/archive")
def archive(key: str) -> ResponseReturnValue:
    folder().shelve(table_at(key))
    return redirect("/games/", 303)


@routes.post("/games/<key>/restore")
def restore(key: str) -> ResponseReturnValue:
    table = table_at(key)
    if table.is_lost:
        table.restore()
    return redirect(address(table), 303)


@routes.get("/games/<key>/download")
def download(key: str) -> ResponseReturnValue:
    table = table_at(key)
    return _attachment(table.text, shown_name(str(table.path)), "application/octet-stream")


@routes.get("/games/<key>/report")
def report(key: str) -> ResponseReturnValue:
    course = table_at(key).course
    return _attachment(report_html(course, turn_asked()), f"{Path(course.record.file).stem}.html", "text/html")


def _attachment(text: str, name: str, kind: str) -> ResponseReturnValue:
    return send_file(io.BytesIO(text.encode("utf-8")), kind, as_attachment=True, download_name=name)
