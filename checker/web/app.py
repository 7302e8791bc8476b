"""The Flask application: its limits, who may use which route, and how it shows a failure."""

import io
import mimetypes
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, Any

from flask import Flask, Request, g, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, InternalServerError, RequestEntityTooLarge

from checker.base.limits import MOST_BYTES
from checker.errors import BadInput, CasusError, Fault, Problem
from checker.language.turn_file import MOST_MAIL_BYTES
from checker.web.engine_queue import ENGINE
from checker.web.game_folder import GameFolder
from checker.web.guards import Door, shield
from checker.web.hosting import Host
from checker.web.keeper_forms import going_back
from checker.web.routes import games, keeper, looking, playing
from checker.web.routes.visits import Outdated, respond

#: A browser sends each line end as two bytes. The readers hold the text itself to the true limit.
_MOST_SENT = 2 * MOST_BYTES + 10_000
# Some Windows PCs have other types for these in their registry, and a browser then refuses them.
for _suffix, _kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_kind, _suffix)


class _Request(Request):
    def _get_file_stream(self, *arguments: Any, **named: Any) -> IO[bytes]:
        """Werkzeug would spool a large upload to a temporary file."""
        return io.BytesIO()


class _App(Flask):
    request_class = _Request

    def dispatch_request(self) -> ResponseReturnValue:
        door: Door = self.config["DOOR"]
        door.check_site(request)
        if request.endpoint == "static":
            return super().dispatch_request()
        g.seat, answer = door.admit(request)
        if answer is not None:
            return answer
        if request.endpoint == "keeper.mail":
            request.max_content_length = MOST_MAIL_BYTES + 10_000
        request.form.keys()  # Read the body first, so that a stalled upload holds up nobody.
        # The Play view is marked with the version that it shows, so no move may land while it is being made.
        may_pause = (request.blueprint or "").endswith("looking") or request.endpoint == "games.games"
        with ENGINE.held(may_pause):
            return super().dispatch_request()


def create_app(folder: GameFolder, door: Door, host: Host) -> Flask:
    app = _App(__name__)
    app.config.update(FOLDER=folder, DOOR=door, HOST=host, PROPAGATE_EXCEPTIONS=False)
    app.config.update(MAX_CONTENT_LENGTH=_MOST_SENT, MAX_FORM_MEMORY_SIZE=_MOST_SENT)
    app.after_request(shield)
    app.register_blueprint(games.routes)
    for each in (playing, looking, keeper):
        app.register_blueprint(each.routes, url_prefix="/games/<key>")
    # A seat has these routes and no others.
    for each in (playing, looking):
        app.register_blueprint(each.routes, url_prefix="/seats/<key>", name=f"seat_{each.routes.name}")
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
    is_keeper = "seat" in g and g.seat is None
    failed = g.get("game") if is_keeper else None
    home = "/games/" if is_keeper else g.seat.path if "seat" in g else None
    going = None
    if failed and status in (400, 500) and request.endpoint == "playing.play":
        with suppress(CasusError):
            going = going_back(failed.current), failed.version_of(failed.current)
    is_write = (request.endpoint or "").endswith((".accept", ".roll", ".undo")) and status != 409
    return respond(
        "failure.html", heading=heading, problems=problems, failed=failed, home=home, is_write=is_write, going=going
    ), status
