"""The page's server: the Flask application, with its limits and its answers to failures, and its socket."""

import gc
import io
import logging
import mimetypes
import os
import socket
import tempfile
import threading
import webbrowser
from contextlib import ExitStack, suppress
from html import escape
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from flask import Flask, Request, g, request
from flask.typing import ResponseReturnValue
from waitress import create_server, wasyncore
from werkzeug.exceptions import Gone, HTTPException

from checker.base.text_files import MOST_BYTES
from checker.club.mailing import MailServer
from checker.club.seats import checked_origin
from checker.errors import BadInput, CasusError, Problem, bad
from checker.language.mail import MOST_MAIL_BYTES
from checker.web.desk import going_back
from checker.web.engine_queue import ENGINE
from checker.web.game_folder import GameFolder
from checker.web.guards import Door, NoKey, shield
from checker.web.hosting import Host
from checker.web.rendering import TEMPLATES
from checker.web.routes import keeper, looking, playing, seating
from checker.web.visits import Visit, respond

#: A browser sends each line end as two bytes. The readers hold the text itself to the true limit.
_MOST_SENT = 2 * MOST_BYTES + 10_000
_HEADINGS = {
    404: "This cannot be found",
    409: "Not done",
    410: "This game has been archived",
    413: "That cannot be read",
    500: "A fault, and no verdict",
}
#: What is said for an HTTP error that comes with no words of ours.
_PROBLEMS = {
    409: Problem("the game has changed since you last saw it", "Nothing was changed. Look again, and repeat."),
    413: Problem("it is larger than 5 MB", "Send a smaller file or turn."),
    500: Problem("a bug in casus", "Please report the trace in the window from which the page was started."),
}
_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8039
_THREADS = 24
# Some Windows PCs have other types for these in their registry, and a browser then refuses them.
for _suffix, _kind in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_kind, _suffix)


class _Request(Request):
    def _get_file_stream(self, *arguments: Any, **named: Any) -> IO[bytes]:
        """Keeps an upload in memory. Werkzeug would spool a large one to a temporary file."""
        return io.BytesIO()


class App(Flask):
    request_class = _Request

    def __init__(self, door: Door, host: Host) -> None:
        super().__init__(__name__)
        self.door = door
        self.config.update(HOST=host, PROPAGATE_EXCEPTIONS=False)
        self.config.update(MAX_CONTENT_LENGTH=_MOST_SENT, MAX_FORM_MEMORY_SIZE=_MOST_SENT)
        self.after_request(shield)
        self.register_error_handler(CasusError, _failure)
        self.register_error_handler(HTTPException, _failure)
        self.add_url_rule("/seats/", "lobby")
        for routes in (keeper.routes, seating.routes):
            self.register_blueprint(routes)
        # A seat has these routes and no others.
        for routes in (playing.routes, looking.routes):
            self.register_blueprint(routes, url_prefix="/games/<key>")
            self.register_blueprint(routes, url_prefix="/seats/<key>", name=f"seat_{routes.name}")

    def dispatch_request(self) -> ResponseReturnValue:
        self.door.check_site()
        if request.endpoint == "static":
            return super().dispatch_request()
        self.door.take_key()
        if request.endpoint == "lobby" or request.endpoint == "keeper.front" and not self.door.is_keeper():
            with ENGINE.held():
                return seating.lobby(*self.door.seats_held())
        seat = g.seat = self.door.admit()
        if request.endpoint == "keeper.mail":
            request.max_content_length = MOST_MAIL_BYTES + 10_000
        request.form.keys()  # Read the body first, so that a stalled upload holds up nobody.
        if request.endpoint == "seating.test_mail":  # Nor may a mail server that hangs.
            return super().dispatch_request()
        # Play is not among these: it is marked with the version that it shows, so no move may land while it is made.
        only_looks = (request.blueprint or "").endswith("looking") or request.endpoint == "keeper.games"
        with ENGINE.held(may_pause=only_looks):
            if request.view_args:  # A route for one game is given a visit to it, in place of its key.
                visit = Visit(seat.game if seat else request.view_args["key"], seat)
                request.view_args, g.game = {"visit": visit}, None if seat else visit.game
                if seat and not only_looks and visit.game.is_archived:
                    archived = "The keeper has archived this game, so it takes no moves."
                    raise Gone(f"{archived} You can still look at its record.")
            return super().dispatch_request()


def _failure(error: CasusError | HTTPException) -> ResponseReturnValue:
    if isinstance(error, CasusError):
        heading, problems, status = "That did not work", error.problems, 400 if isinstance(error, BadInput) else 500
    else:
        status = error.code or 500
        heading = "A link is needed" if isinstance(error, NoKey) else _HEADINGS.get(status, error.name)
        problems = (_PROBLEMS.get(status) or Problem((error.description or "").removesuffix(".")),)
    is_keeper = "seat" in g and g.seat is None
    if g.get("is_saved"):
        return respond("saved.html", problems=problems if is_keeper else [])
    if status == 500 and not is_keeper:  # A fault's words may name the keeper's files.
        logging.getLogger("casus").warning("%s", problems[0])
        problems = (Problem("the server has a fault", "Try again later, and tell the keeper if it lasts."),)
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


class Server:
    """Serves the page. With no `port` it takes the usual one or, if that is in use, any."""

    def __init__(
        self,
        folder: GameFolder,
        port: int | None,
        listen: str | None = None,
        public: str | None = None,
        mail: MailServer | None = None,
    ) -> None:
        public = public or folder.stores[-1].setting("public")
        public = public and checked_origin(public)
        self.socket = _listening_socket(listen or _LOOPBACK, port, may_move=public is None)
        bound, port = self.socket.getsockname()[:2]
        name = _LOOPBACK if bound in ("0.0.0.0", "::") else f"[{bound}]" if ":" in bound else bound
        origin = f"http://{name}:{port}"
        for store in folder.stores:
            store.set("local", origin)
            if public:
                store.set("public", public)
        self.door = Door(folder.stores, public, listen)
        self.keepers_address = f"{origin}/?key={self.door.key}"
        self.host = Host(folder, mail)
        # Importing and compiling now keeps the first verdict quick.
        for module in ("judging.prerequisites", "language.prose"):
            import_module(f"checker.{module}")
        for template in TEMPLATES.list_templates():
            TEMPLATES.get_template(template)
        gc.freeze()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, object] = {}
        #: Closing this removes the file through which the browser was opened.
        self._launch = ExitStack()
        app = App(self.door, self.host)
        app.before_request(lambda: self._launch.close() if "key" in request.args else None)
        self._waitress = create_server(
            app,
            map=self._sockets,
            sockets=[self.socket],
            threads=_THREADS,
            max_request_body_size=MOST_MAIL_BYTES + 10_000,
            clear_untrusted_proxy_headers=False,
            ident="casus",
        )

    def open_browser(self) -> None:
        """Opens the page through a private file, since any account could read the key on a command line.

        A snap's browser reads no hidden folder and has a /tmp of its own, so the file is briefly in the home folder.
        """
        address = escape(self.keepers_address)
        with suppress(OSError):  # The address has been printed.
            descriptor, name = tempfile.mkstemp(".html", "casus-belli-", Path.home())
            self._launch.enter_context(suppress(OSError))
            self._launch.callback(os.unlink, name)
            with os.fdopen(descriptor, "w") as page:
                page.write(f'<!doctype html><meta http-equiv="refresh" content="0;url={address}">')
                page.write(f'<title>Casus Belli</title><a href="{address}">Open Casus Belli</a>')
            # A text browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(Path(name).as_uri(),), daemon=True).start()

    def run(self) -> None:
        """Serves until the host is `stopped`, or Ctrl+C. Waitress's own loop would swallow the Ctrl+C."""
        self.host.start()
        try:
            while not self.host.stopped.is_set():
                wasyncore.loop(timeout=0.5, map=self._sockets, count=1)
        finally:
            self._launch.close()
            self._waitress.task_dispatcher.shutdown(timeout=1)
            wasyncore.close_all(self._sockets)
            self.host.stopped.set()


def _listening_socket(host: str, port: int | None, may_move: bool) -> socket.socket:
    """Binds the port. A proxy knows one port, so a public server never falls back to another."""
    wanted = _USUAL_PORT if port is None else port
    try:
        return socket.create_server((host, wanted), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if port is None and may_move:
            return _listening_socket(host, 0, may_move)
        cause = (error.strerror or "").partition(" (")[0]
        message = f"cannot listen on port {wanted} of {host}: {cause}"
        hint = "Choose another with --port." if may_move else "Free it, or give --port and point the proxy at that."
        raise bad(message, terminal_hint=hint) from None
