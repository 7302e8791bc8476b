"""Listens, and serves the page until interrupted."""

import gc
import logging
import os
import socket
import threading
import webbrowser
from html import escape
from importlib import import_module

from waitress import create_server, wasyncore

from checker.club.mailer import MailServer
from checker.errors import bad
from checker.language.turn_file import MOST_MAIL_BYTES
from checker.web.app import create_app
from checker.web.game_folder import GameFolder
from checker.web.guards import Door
from checker.web.hosting import Host
from checker.web.rendering import compile_templates

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8039
_THREADS = 24


class Server:
    """Without a `port`, it takes the usual one or, if that is in use, any."""

    def __init__(
        self,
        folder: GameFolder,
        port: int | None,
        listen: str | None = None,
        public: str | None = None,
        mail: MailServer | None = None,
    ) -> None:
        self.socket = _bound(listen or LOOPBACK, port, may_move=public is None)
        bound, self.port = self.socket.getsockname()[:2]
        name = LOOPBACK if bound in ("0.0.0.0", "::") else f"[{bound}]" if ":" in bound else bound
        self.origin, self.folder = f"http://{name}:{self.port}", folder
        for store in folder.stores:
            store.set("local", self.origin)
            if public:
                store.set("public", public)
        self.door = Door(folder.stores, folder.stores[-1].setting("public"), listen)
        self.host = Host(folder, mail)
        # Paid for now, these do not hold up the first verdict.
        for module in ("judging.prerequisites", "language.prose"):
            import_module(f"checker.{module}")
        compile_templates()
        gc.freeze()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, object] = {}
        self._is_stopped = False
        self._waitress = create_server(
            create_app(folder, self.door, self.host),
            map=self._sockets,
            sockets=[self.socket],
            threads=_THREADS,
            max_request_body_size=MOST_MAIL_BYTES + 10_000,
            clear_untrusted_proxy_headers=False,
            ident="casus",
        )

    @property
    def keepers_address(self) -> str:
        return f"{self.origin}/?key={self.door.key}"

    def open_browser(self) -> None:
        """By way of a private file, since any account can read a command line."""
        file = self.folder.store.private / "open.html"
        with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as page:
            address = escape(self.keepers_address)
            page.write(f'<!doctype html><meta http-equiv="refresh" content="0;url={address}">')
            page.write(f'<title>Casus Belli</title><a href="{address}">Open Casus Belli</a>')
        # A text browser does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=(file.as_uri(),), daemon=True).start()

    def stop(self) -> None:
        self._is_stopped = True

    def run(self) -> None:
        """Until Ctrl+C, which waitress's own loop would swallow."""
        self.host.start()
        try:
            while not self._is_stopped:
                wasyncore.loop(timeout=0.5, map=self._sockets, count=1)
        finally:
            self._waitress.task_dispatcher.shutdown(timeout=1)
            wasyncore.close_all(self._sockets)
            self.host.stop()


def _bound(host: str, port: int | None, may_move: bool) -> socket.socket:
    """A proxy knows one port, so a public server never takes another."""
    wanted = USUAL_PORT if port is None else port
    try:
        return socket.create_server((host, wanted), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if port is None and may_move:
            return _bound(host, 0, may_move)
        cause = (error.strerror or "").partition(" (")[0]
        raise bad(f"cannot listen on port {wanted} of {host}: {cause}", "Choose another with --port.") from None
