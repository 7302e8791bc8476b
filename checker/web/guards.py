"""Lets in only those who hold a key, and keeps other web sites from driving the page through their browsers."""

import re
import secrets
import threading
import time
from collections import defaultdict, deque
from hashlib import sha256
from urllib.parse import urlsplit

from flask import abort, after_this_request, redirect, request
from werkzeug.exceptions import Forbidden, TooManyRequests
from werkzeug.wrappers import Response

from checker.club.seats import Seat, all_seats
from checker.club.store import Store

_LOOPBACK = re.compile(r"(?:127\.0\.0\.1|localhost|\[::1\])(?::\d{1,5})?")
_SEAT_PATH, _SEAT_COOKIE = re.compile(r"/seats/(\w+)/"), "casus-seat-"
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


class NoKey(Forbidden):
    """The visitor has not opened a link that works."""


class Door:
    def __init__(self, stores: list[Store], public: str | None = None, listen: str | None = None) -> None:
        self.stores, self.public, self.listen = stores, public, listen
        self.key = stores[0].keepers_key()
        #: A browser sends its cookies to every port of a host, so each folder's has a name of its own.
        self._cookie = f"casus-{sha256(self.key.encode()).hexdigest()[:8]}"
        self._wrong: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_FREE_TRIES))
        self._slowed = threading.Semaphore(2)

    def check_site(self) -> None:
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

    def take_key(self) -> None:
        """If the request brings a link's key, answers it with the cookie that then stands for the link.

        The page's script posts the key. One in the address is for this computer, or from a link of release 2.0.
        """
        is_posted = request.method == "POST" and request.path.endswith("/enter")
        key = request.form.get("key", "") if is_posted else request.args.get("key")
        if key is None or not is_posted and request.method != "GET":
            return
        seat = self._opened_by(key)
        answer = Response(status=204) if is_posted else redirect("/" + request.path.lstrip("/\\"), 303)
        abort(self._with_cookie(answer, seat, key))

    def admit(self) -> Seat | None:
        """The seat whose key the request holds, or None for the keeper. Each page that is opened renews the cookie."""
        named, key = _SEAT_PATH.match(request.path), request.cookies.get(self._cookie, "")
        if named:
            # Release 2.0 gave every seat's cookie one name, and sent it to that seat alone.
            key = request.cookies.get(_SEAT_COOKIE + named[1]) or request.cookies.get("casus-seat", "")
        seat = self._opened_by(key)
        if request.method == "GET" and "X-Fragment" not in request.headers:
            after_this_request(lambda answer: self._with_cookie(answer, seat, key))
        return seat

    def is_keeper(self, key: str | None = None) -> bool:
        """Whether this key, or else the one in the browser's cookie, is the keeper's."""
        key = request.cookies.get(self._cookie, "") if key is None else key
        return secrets.compare_digest(key.encode(errors="replace"), self.key.encode())

    def seats_held(self) -> tuple[list[Seat], bool]:
        """The seats whose keys the browser holds, and whether it has also opened a link that has since ended."""
        keys = {name: key for name, key in request.cookies.items() if name.startswith(_SEAT_COOKIE)}
        held = [each for each in all_seats(*self.stores) if each.opens_with(keys.get(_SEAT_COOKIE + each.id, ""))]
        return held, len(keys) > len(held)

    def _opened_by(self, key: str) -> Seat | None:
        named = _SEAT_PATH.match(request.path)
        seat = next((each for each in all_seats(*self.stores) if each.id == named[1]), None) if named else None
        if named and seat is None:
            raise NoKey("This link has ended. If you still play this seat, ask the keeper for a new one.")
        if seat.opens_with(key) if seat else self.is_keeper(key):
            return seat
        link = "the link that the keeper sent you" if seat else "the address that Casus Belli printed when it started"
        if key:
            self._slow_down(seat.id if seat else "")
            raise NoKey(f"That key does not fit. Open the whole of {link}: a mail program may have broken it.")
        raise NoKey(f"This browser has no key for this page yet. Open {link}, with cookies allowed.")

    def _with_cookie(self, answer: Response, seat: Seat | None, key: str) -> Response:
        name, public = _SEAT_COOKIE + seat.id if seat else self._cookie, urlsplit(self.public or "")
        is_proxied = not _LOOPBACK.fullmatch(request.host) or "X-Forwarded-Proto" in request.headers
        is_secure = public.scheme == "https" and (is_proxied or public.netloc == request.host.lower() or bool(seat))
        answer.set_cookie(name, key, _A_YEAR, secure=is_secure, httponly=True, samesite="Lax")
        return answer

    def _slow_down(self, seat: str) -> None:
        """Behind a proxy all callers look alike, so wrong keys are counted by seat. A right one is never held up."""
        now, wrong = time.monotonic(), self._wrong[seat]
        is_repeated = len(wrong) == _FREE_TRIES and now - wrong[0] < _WITHIN
        wrong.append(now)
        if not is_repeated:
            return
        if self._slowed.acquire(blocking=False):
            time.sleep(_DELAY)
            self._slowed.release()
        raise TooManyRequests("That key is wrong, as several have been. Wait a minute.", retry_after=_WITHIN)


def shield(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    # Behind a proxy we may know neither the scheme nor the host, so a redirect names only its path.
    if response.location:
        response.location = urlsplit(response.location)._replace(scheme="", netloc="").geturl()
    return response
