"""Lets in only those who hold a key, and keeps other web sites from driving the page through their browsers."""

import re
import secrets
import threading
import time
from collections import deque
from hashlib import sha256
from urllib.parse import urlsplit

from flask import Request, Response, abort, redirect
from werkzeug.exceptions import Forbidden, TooManyRequests

from checker.club import seats
from checker.club.seats import Seat
from checker.club.store import Store

_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?")
_A_YEAR = 365 * 24 * 3600
_FREE_TRIES, _WITHIN, _DELAY = 5, 60, 1.0
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # By this the page's script tells our own answers from those of a proxy.
    "X-Casus": "yes",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under "no-referrer" a browser sends the page's own forms with the Origin "null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Door:
    def __init__(self, stores: list[Store], public: str | None = None, listen: str | None = None) -> None:
        self.stores, self.public, self.listen = stores, public, listen
        self.key = seats.keepers_key(stores[0])
        #: A browser sends its cookies to every port of a host, so each folder's has a name of its own.
        self._cookie = f"casus-{sha256(self.key.encode()).hexdigest()[:8]}"
        self._wrong: deque[float] = deque(maxlen=_FREE_TRIES)
        self._slowed = threading.Semaphore(2)

    def check_site(self, request: Request) -> None:
        host = request.headers.get("Host", "").lower()
        public = urlsplit(self.public) if self.public else None
        is_public = public is not None and host.removesuffix(":443") in (public.netloc, public.hostname)
        is_direct = _LOOPBACK.fullmatch(host) or self.listen is not None and re.fullmatch(r"[\d.]+(?::\d+)?", host)
        # A site can point its own name at this computer, but its requests still carry that name.
        if not is_public and not is_direct and host.rpartition(":")[0] != self.listen:
            raise Forbidden("This page does not answer at that address.")
        # A proxy may pass on the public name, or its own.
        origins = [self.public] if is_public else [f"http://{host}", self.public]
        followed_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        from_elsewhere = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower() not in origins or from_elsewhere and not followed_link:
            raise Forbidden("This page takes no requests from other sites.")

    def admit(self, request: Request) -> Seat | None:
        """The seat whose key the request holds, or None for the keeper. A link's key is moved into a cookie."""
        named = re.match(r"/seats/(\w+)/", request.path)
        everyone = (seat for store in self.stores for seat in seats.seats_of(store))
        seat = next((each for each in everyone if each.id == named[1]), None) if named else None
        cookie = "casus-seat" if named else self._cookie
        linked = request.args.get("key") if request.method == "GET" else None
        key = linked or request.cookies.get(cookie, "")
        is_keeper = not named and secrets.compare_digest(key.encode(), self.key.encode())
        if not is_keeper and not (seat and seat.opens_with(key)):
            if key:
                self._slow_down()
            whose = (
                "the link that the keeper sent you; ask for a new one if it has ended"
                if named
                else "the address that Casus Belli printed when it started, or your seat's link"
            )
            raise Forbidden(f"This page needs a key. Open {whose}.")
        if linked is None:
            return seat
        answer = redirect(seat.path if seat else "/" + request.path.lstrip("/\\"), 303)
        path, is_secure = seat.path if seat else "/", self._is_secure(request)
        answer.set_cookie(cookie, key, _A_YEAR, path=path, secure=is_secure, httponly=True, samesite="Lax")
        return abort(answer)

    def _is_secure(self, request: Request) -> bool:
        is_proxied = not _LOOPBACK.fullmatch(request.host) or "X-Forwarded-Proto" in request.headers
        is_public_host = self.public is not None and urlsplit(self.public).netloc == request.host.lower()
        is_https = (self.public or "").startswith("https:")
        return is_https and (is_proxied or is_public_host or request.path.startswith("/seats/"))

    def _slow_down(self) -> None:
        """Behind a proxy all callers look alike, so wrong keys are counted together. A right one is never held up."""
        now = time.monotonic()
        is_repeated = len(self._wrong) == _FREE_TRIES and now - self._wrong[0] < _WITHIN
        self._wrong.append(now)
        if not is_repeated:
            return
        if self._slowed.acquire(blocking=False):
            time.sleep(_DELAY)
            self._slowed.release()
        raise TooManyRequests("That key is wrong, as several have been. Wait a minute.", retry_after=_WITHIN)


def shield(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
