"""Checks the addresses that people type: the page's public one, and those for e-mail."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

import idna

from checker.errors import bad, quote

#: A mail program takes "=?" for the start of encoded text, which can hold anything.
_ATOM = r"(?:(?!=\?)[\w!#$%&'*+/=?^`{|}~-])+"
_EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@[\w-]+(?:\.[\w-]+)*", re.ASCII)
_HOST = re.compile(r"(?P<name>[\w.-]+|\[[\w:]+\])(?::(?P<port>\d{1,5}))?")


def checked_origin(url: str) -> str:
    """The address as a browser would send it."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        if parts.scheme in ("http", "https") and (host := _HOST.fullmatch(parts.netloc)):
            if parts.path.strip("/") or parts.query or parts.fragment:
                raise bad("the page needs a host of its own, with no path", f"Give {parts.scheme}://{parts.netloc}")
            is_usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
            return f"{parts.scheme}://{_in_ascii(host['name'])}" + ("" if is_usual else f":{parts.port}")
    raise bad(f"{quote(url)} is not an address", "Give it as https://games.example.org")


def checked_email(address: str, may_be_local: bool = False) -> str:
    """The address as a mail server takes it, or nothing for a blank. A typed one with no dot is taken for a slip."""
    if not address.strip():
        return ""
    name, _, domain = address.strip().rpartition("@")
    with suppress(ValueError):
        if _EMAIL.fullmatch(whole := f"{name}@{_in_ascii(domain)}") and ("." in domain or may_be_local):
            return whole
    raise bad(f"{quote(address)} is not an e-mail address", "Give one address, as name@example.org.")


def _in_ascii(host: str) -> str:
    return host if host.isascii() else idna.encode(host, uts46=True).decode()
