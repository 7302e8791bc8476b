"""What the page answers when a request fails."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from flask import Flask, g, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, InternalServerError, RequestEntityTooLarge

from checker.errors import BadInput, CasusError, Fault, Problem
from checker.web.guards import NoKey
from checker.web.keeper_forms import going_back
from checker.web.routes.visits import Outdated, respond

_HEADINGS = {404: "This cannot be found", 410: "This game has been archived"}
_OUTDATED = Problem("the game has changed since you last saw it", "Nothing was changed. Look again, and repeat.")


def handle_failures(app: Flask) -> None:
    app.register_error_handler(Outdated, lambda _: _failure("Not done", [_OUTDATED], 409))
    app.register_error_handler(BadInput, lambda error: _failure("That did not work", error.problems, 400))
    app.register_error_handler(Fault, lambda error: _failure("That did not work", error.problems, 500))
    app.register_error_handler(HTTPException, _http_failure)


def _http_failure(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, RequestEntityTooLarge):
        return _failure("That cannot be read", [Problem("it is larger than 5 MB", "Send a smaller file or turn.")], 413)
    if isinstance(error, InternalServerError):
        bug = Problem("a bug in casus", "Please report the trace in the window from which the page was started.")
        return _failure("A fault, and no verdict", [bug], 500)
    problem = Problem((error.description or "").removesuffix("."))
    heading = "A link is needed" if isinstance(error, NoKey) else _HEADINGS.get(error.code or 0, error.name)
    return _failure(heading, [problem], error.code or 500)


def _failure(heading: str, problems: Sequence[Problem], status: int) -> ResponseReturnValue:
    is_keeper = "seat" in g and g.seat is None
    if g.get("is_saved"):
        return respond("saved.html", problems=problems if is_keeper else [])
    if status == 500 and not is_keeper:  # A fault's words may name the keeper's files.
        logging.getLogger("casus").warning("%s", problems[0])
        problems = [Problem("the server has a fault", "Try again later, and tell the keeper if it lasts.")]
    failed, going = g.get("game"), None
    if failed and status in (400, 500) and request.endpoint == "playing.play":
        with suppress(CasusError):
            going = going_back(failed.current), failed.version_of(failed.current)
    is_write = (request.endpoint or "").endswith((".accept", ".roll", ".undo")) and status != 409
    shown: dict[str, Any] = {"heading": heading, "problems": problems, "ways": _ways_on(status)}
    return respond("failure.html", failed=failed, is_write=is_write, going=going, **shown), status


def _ways_on(status: int) -> dict[str, str]:
    if status == 410:
        return {"The record": f"{g.seat.path}record", "Your seats": "/seats/"}
    if "seat" not in g or "X-Fragment" in request.headers:
        return {}
    return {"Back to the game": g.seat.path} if g.seat else {"Back to the games": "/games/"}
