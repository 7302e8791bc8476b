"""Keeps other web sites from reading or driving the page through the user's browser."""

import re

from flask import Request, Response
from werkzeug.exceptions import Forbidden

_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under "no-referrer" a browser sends the page's own forms with the Origin "null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers(request: Request) -> None:
    host = request.headers.get("Host", "")
    # A site can point its own name at 127.0.0.1, but its requests still carry that name.
    if not _LOOPBACK.fullmatch(host):
        raise Forbidden("This page answers only at 127.0.0.1 or localhost.")
    own = f"http://{host}".lower()
    followed_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if request.headers.get("Origin", own).lower() != own or from_elsewhere and not followed_link:
        raise Forbidden("This page takes no requests from other sites.")


def shield(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
