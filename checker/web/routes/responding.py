"""What every route needs: the game that an address names, and a way to answer."""

from collections.abc import Sequence
from functools import partial
from typing import Any
from urllib.parse import urlencode

from flask import current_app, g, request
from werkzeug.exceptions import NotFound

from checker import keeping
from checker.judging.course import Course
from checker.web.drafts import sending
from checker.web.game_folder import GameFolder, Table
from checker.web.rendering import render


def respond(template: str, table: Table | None = None, **context: Any) -> str:
    """A whole page or, when the page's script asks, only its content."""
    if table is not None:
        course, base = table.course, address(table)
        explain = partial(why_address, base, {})
        context = {"record": course.record, "manifest": course.manifest, "base": base, "explain": explain} | context
    frame = "bare.html" if "X-Fragment" in request.headers else "frame.html"
    return render(template, frame=frame, table=table, live=True, **context)


def address(table: Table) -> str:
    return f"/games/{table.key}/"


def why_address(
    base: str, moment: dict[str, str], subject: str | Sequence[str], turn: str | None = None, **within: object
) -> str:
    """`moment` keeps the links in an explanation at the point of a submission that it is about."""
    place = moment or {name: str(value) for name, value in {"turn": turn, **within}.items() if value is not None}
    return f"{base}why?{urlencode({'subject': subject, **place}, doseq=True)}"


def folder() -> GameFolder:
    games: GameFolder = current_app.config["FOLDER"]
    return games


def table_at(key: str) -> Table:
    table = g.table = folder().find(key)
    if table is None:
        raise NotFound(
            "There is no game at this address. It may have been renamed or moved: look in the list of games."
        )
    return table


def draft_text() -> str:
    return request.form.get("text", "").replace("\r\n", "\n").replace("\r", "\n")


def course_for_draft(table: Table) -> Course:
    """The game as the draft finds it: without the turn that it corrects, if it does."""
    if "replace" not in request.form or not draft_text().strip():
        return table.course
    return keeping.corrected(table.course, sending(draft_text()))[0]


def turn_asked() -> str | None:
    return request.values.get("turn") or None
