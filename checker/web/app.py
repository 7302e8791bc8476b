"""The Flask application: its limits, its lock, and how it shows a failure."""

from __future__ import annotations

import io
import threading
from collections.abc import Sequence
from typing import IO, Any

from flask import Flask, Request, g, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, InternalServerError, RequestEntityTooLarge

from checker.base.nodes import MOST_BYTES
from checker.errors import BadInput, Fault, Problem
from checker.web.game_folder import GameFolder, Outdated
from checker.web.guards import refuse_strangers, shield
from checker.web.routes import games, looking, playing
from checker.web.routes.responding import respond

#: A browser sends each line end as two bytes. The readers hold the text itself to the true limit.
_MOST_SENT = 2 * MOST_BYTES + 10_000
#: The solver's caches are shared by every game, and are not safe to use from two threads.
_ENGINE = threading.Lock()


class _Request(Request):
    def _get_file_stream(self, *arguments: Any, **named: Any) -> IO[bytes]:
        """Werkzeug would spool a large upload to a temporary file."""
        return io.BytesIO()


class _App(Flask):
    request_class = _Request

    def dispatch_request(self) -> ResponseReturnValue:
        if request.endpoint == "static":
            return super().dispatch_request()
        request.form.keys()  # Read the body first, so that a stalled upload holds no lock.
        with _ENGINE:
            return super().dispatch_request()


def create_app(folder: GameFolder) -> Flask:
    app = _App(__name__)
    app.config.update(
        FOLDER=folder, MAX_CONTENT_LENGTH=_MOST_SENT, MAX_FORM_MEMORY_SIZE=_MOST_SENT, PROPAGATE_EXCEPTIONS=False
    )
    app.before_request(lambda: refuse_strangers(request))
    app.after_request(shield)
    for each in (games, playing, looking):
        app.register_blueprint(each.routes)
    outdated = Problem("the game has changed since you last saw it", "Nothing was changed. Look again, and repeat.")
    app.register_error_handler(Outdated, lambda _: _failure("Not done", [outdated], 409))
    app.register_error_handler(BadInput, lambda error: _failure("That did not work", error.problems, 400))
    app.register_error_handler(Fault, lambda error: _failure("That did not work", error.problems, 500))
    app.register_error_handler(HTTPException, _refusal)
    return app


def _refusal(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, RequestEntityTooLarge):
        return _failure("That cannot be read", [Problem("it is larger than 5 MB", "Send a smaller file or turn.")], 413)
    if isinstance(error, InternalServerError):
        bug = Problem("a bug in casus", "Please report the trace in the window from which the page was started.")
        return _failure("A fault, and no verdict", [bug], 500)
    return _failure(error.name, [Problem(error.description or "")], error.code or 500)


def _failure(heading: str, problems: Sequence[Problem], status: int) -> ResponseReturnValue:
    is_write = request.endpoint in ("playing.accept", "playing.roll", "playing.undo") and status != 409
    return respond("failure.html", heading=heading, problems=problems, failed=g.get("table"), is_write=is_write), status
