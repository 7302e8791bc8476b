"""Takes the text out of a saved mail."""

from __future__ import annotations

import email
import email.policy
import re
from html.parser import HTMLParser
from typing import NamedTuple

from checker.errors import bad, printable

_BLOCKS = frozenset(
    {"p", "div", "br", "li", "tr", "ul", "ol", "table", "blockquote", "hr", "pre", "h1", "h2", "h3", "h4"}
)
_UNSEEN = frozenset({"head", "style", "script", "title", "s", "strike", "del"})
_STRUCK = re.compile(r"line-through|display:\s*none")
_VOID = frozenset({"br", "hr", "img", "meta", "link", "input", "col", "wbr"})


class Letter(NamedTuple):
    text: str
    subject: str = ""
    attachments: tuple[str, ...] = ()


def opened(data: bytes, file: str) -> Letter:
    try:
        message = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)
        body = message.get_body(("plain", "html"))
        text = "" if body is None else body.get_payload(decode=True)
        if isinstance(text, bytes) and body is not None:
            text = text.decode(body.get_content_charset("utf-8"), "replace")
        others = (part for part in message.walk() if part is not body and (part.get_filename() or part.is_attachment()))
        attachments = tuple(printable(part.get_filename() or "one with no name") for part in others)
        subject = str(message["subject"] or "")
    except (LookupError, ValueError, RecursionError, AttributeError, TypeError) as error:
        hint = "Open it in your mail program, and paste its text."
        raise bad(f"this saved mail cannot be opened: {printable(str(error))}", hint, file) from None
    is_html = body is not None and body.get_content_subtype() == "html"
    return Letter(as_text(str(text)) if is_html else str(text), subject, attachments)


def as_text(html: str) -> str:
    """What a mail program would show, with quotations behind ">" and without what is struck out."""
    page = _Page()
    page.feed(html)
    page.close()
    page.end_line()
    return "\n".join(page.lines)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.line = ""
        #: The elements still open, each with whether it hides its text.
        self.open: list[tuple[str, bool]] = []

    def inside(self, tag: str) -> bool:
        return any(name == tag for name, _ in self.open)

    def end_line(self, even_blank: bool = False) -> None:
        if self.line.strip() not in ("", "-") or even_blank:
            line = "-- " if self.line.strip() == "--" and self.line != "--" else self.line.strip()
            self.lines.append("> " * self.inside("blockquote") + line)
            self.line = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS:
            self.end_line(tag == "br")
        self.line += {"li": "- ", "td": " ", "hr": "_" * 32}.get(tag, "")
        if tag not in _VOID and len(self.open) < 200:
            self.open.append((tag, tag in _UNSEEN or bool(_STRUCK.search(dict(attrs).get("style") or ""))))

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_line()
        while self.inside(tag) and self.open.pop()[0] != tag:
            pass

    def handle_data(self, data: str) -> None:
        if any(hides for _, hides in self.open):
            return
        for at, piece in enumerate(data.split("\n") if self.inside("pre") else [data]):
            if at:
                self.end_line(True)
            self.line += re.sub(r"\s+", " ", piece)
