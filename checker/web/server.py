"""Listens on the loopback address, and serves the page until interrupted."""

from __future__ import annotations

import gc
import socket
import socketserver
import threading
import webbrowser
from importlib import import_module

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from checker.errors import bad
from checker.web.app import create_app
from checker.web.game_folder import GameFolder
from checker.web.rendering import compile_templates

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8039


class _QuietHandler(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """A line for each keystroke would bury the address that the terminal is there to show."""


def listen(folder: GameFolder, port: int | None) -> BaseWSGIServer:
    """Without a `port`, the usual one or, if that is taken, any."""
    # Paid for now, these do not hold up the first verdict.
    for name in ("judging.prerequisites", "language.mail.submission"):
        import_module(f"checker.{name}")
    compile_templates()
    gc.freeze()
    # Werkzeug would exit with status 1, which means illegal, if it could not bind the port itself.
    with _bound(port) as bound:
        return make_server(
            LOOPBACK,
            bound.getsockname()[1],
            create_app(folder),
            threaded=True,
            request_handler=_QuietHandler,
            fd=bound.fileno(),
        )


def _bound(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _bound(0)
        cause = (error.strerror or "").partition(" (")[0]
        raise bad(f"cannot listen on port {port}: {cause}", "Choose another with --port, or leave it out.") from None


def run(server: BaseWSGIServer, address: str | None) -> None:
    """Serve until Ctrl+C, first opening `address` in a browser."""
    if address is not None:
        # A text browser does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    # Werkzeug's own loop would swallow Ctrl+C.
    with server:
        socketserver.BaseServer.serve_forever(server)
