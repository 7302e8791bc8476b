"""The page's server: the Flask application with its limits, and the socket on which it listens."""

import gc
import io
import logging
import mimetypes
import os
import socket
import tempfile
import threading
import webbrowser
from contextlib import suppress
from html import escape
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from flask import Flask, Request, g, request
from flask.typing import ResponseReturnValue
from waitress import create_server, wasyncore

from checker.base.text_files import MOST_BYTES
from checker.club.addresses import checked_origin
from checker.club.mailing import MailServer
from checker.errors import bad
from checker.language.mail import MOST_MAIL_BYTES
from checker.web.engine_queue import ENGINE
from checker.web.failures import handle_failures
from checker.web.game_folder import GameFolder
from checker.web.guards import Door, shield
from checker.web.hosting import Host
from checker.web.rendering import compile_templates
from checker.web.routes import keeper, lobby, looking, playing, seating, taking_back
from checker.web.routes.visits import visit_to

#: A browser sends each line end as two bytes. The readers hold the text itself to the true limit.
_MOST_SENT = 2 * MOST_BYTES + 10_000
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


class _App(Flask):
    request_class = _Request

    def dispatch_request(self) -> ResponseReturnValue:
        door: Door = self.config["DOOR"]
        door.check_site(request)
        if request.endpoint == "static":
            return super().dispatch_request()
        door.take_key(request)
        if request.endpoint == "lobby.own_seats" or request.endpoint == "games.front" and not door.is_keeper(request):
            with ENGINE.held():
                return lobby.own_seats()
        g.seat = door.admit(request)
        if request.endpoint == "keeper.mail":
            request.max_content_length = MOST_MAIL_BYTES + 10_000
        request.form.keys()  # Read the body first, so that a stalled upload holds up nobody.
        if request.endpoint == "seating.test_mail":  # Nor may a mail server that hangs.
            return super().dispatch_request()
        # The Play view is marked with the version that it shows, so no move may land while it is being made.
        may_pause = (request.blueprint or "").endswith("looking") or request.endpoint == "games.games"
        with ENGINE.held(may_pause):
            if request.view_args:  # A route for one game is given a visit to it, in place of its key.
                request.view_args = {"visit": visit_to(request.view_args["key"])}
            return super().dispatch_request()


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
        origin, self.folder = f"http://{name}:{port}", folder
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
        compile_templates()
        gc.freeze()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, object] = {}
        self._is_stopped = False
        self._launch_file: Path | None = None
        app = create_app(folder, self.door, self.host)
        app.before_request(lambda: self._remove_launch_file() if "key" in request.args else None)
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
            self._launch_file = Path(name)
            with os.fdopen(descriptor, "w") as page:
                page.write(f'<!doctype html><meta http-equiv="refresh" content="0;url={address}">')
                page.write(f'<title>Casus Belli</title><a href="{address}">Open Casus Belli</a>')
            # A text browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(self._launch_file.as_uri(),), daemon=True).start()

    def _remove_launch_file(self) -> None:
        if self._launch_file:
            with suppress(OSError):
                self._launch_file.unlink()
            self._launch_file = None

    def stop(self) -> None:
        self._is_stopped = True

    def run(self) -> None:
        """Serves until `stop` or Ctrl+C. Waitress's own loop would swallow the Ctrl+C."""
        self.host.start()
        try:
            while not self._is_stopped:
                wasyncore.loop(timeout=0.5, map=self._sockets, count=1)
        finally:
            self._remove_launch_file()
            self._waitress.task_dispatcher.shutdown(timeout=1)
            wasyncore.close_all(self._sockets)
            self.host.stop()


def create_app(folder: GameFolder, door: Door, host: Host) -> Flask:
    app = _App(__name__)
    app.config.update(FOLDER=folder, DOOR=door, HOST=host, PROPAGATE_EXCEPTIONS=False)
    app.config.update(MAX_CONTENT_LENGTH=_MOST_SENT, MAX_FORM_MEMORY_SIZE=_MOST_SENT)
    app.after_request(shield)
    for routes in (keeper.folder_routes, seating.routes, lobby.routes):
        app.register_blueprint(routes)
    for each in (playing, looking, taking_back, keeper):
        app.register_blueprint(each.routes, url_prefix="/games/<key>")
    # A seat has these routes and no others.
    for each in (playing, looking, taking_back):
        app.register_blueprint(each.routes, url_prefix="/seats/<key>", name=f"seat_{each.routes.name}")
    handle_failures(app)
    return app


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
