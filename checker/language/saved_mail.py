"""Takes the text out of a saved mail. In HTML, quotations go behind ">", cells between "|" and struck text in "~~"."""

import email
import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage
from typing import cast

import webencodings
from selectolax.lexbor import LexborHTMLParser, LexborNode

from checker.errors import bad, printable

_BLOCKS = frozenset({"p", "div", "li", "tr", "ul", "ol", "table", "pre", "h1", "h2", "h3", "h4", "h5", "h6"})
#: A block's edge ends a line only if the line has text. A <br> is marked, so that its line counts as having some.
_EDGE, _BREAK = "\x1e", "\x1f"


def saved_mail_text(data: bytes, file: str) -> str:
    """The mail's subject, every part that is text, and a line for each attachment that is not."""
    try:
        message = email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)
        subject = " ".join(str(message["subject"] or "").split())
        return "\n\n".join([f"Subject: {subject}", *_parts(message)])
    except (LookupError, ValueError, RecursionError, AttributeError, TypeError) as error:
        hint = "Open it in your mail program, and paste its text."
        raise bad(f"this saved mail cannot be opened: {printable(str(error))}", hint, file) from None


def _parts(part: EmailMessage) -> Iterator[str]:
    kind, name = part.get_content_type(), part.get_filename() or ""
    children = cast(list[EmailMessage], list(part.iter_parts()))
    if kind == "multipart/alternative":
        # The last is the one that a mail program shows. Only HTML can tell what is struck out.
        shown = ("\n\n".join(_parts(child)) for child in reversed(children) if any(map(_is_text, child.walk())))
        yield next((text for text in shown if text.strip()), "")
    elif part.get_content_maintype() == "multipart":
        yield from (text for child in children for text in _parts(child))
    elif _is_text(part):
        yield (f"[Attached: {printable(name)}]\n\n" if name else "") + _text(part)
    else:
        yield f"[Attached, and not read: {printable(name) or kind}]"


def _is_text(part: EmailMessage) -> bool:
    is_named_so = (part.get_filename() or "").lower().endswith(".txt")
    return is_named_so or part.get_content_type() in ("text/plain", "text/html")


def _text(part: EmailMessage) -> str:
    encoding = webencodings.lookup(part.get_content_charset("")) or webencodings.UTF8
    text: str = webencodings.decode(cast(bytes, part.get_payload(decode=True)), encoding)[0].replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        body = LexborHTMLParser(text).body
        return _as_lines(_node_text(body, False)) if body else ""
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, "" if str(part.get_param("delsp")).lower() == "yes" else " ")
    return text


def _unflowed(text: str, joint: str) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    lines: list[list[str]] = []
    flowing = None
    for line in text.split("\n"):
        depth = re.split("[^>]", line, maxsplit=1)[0]
        body = line.removeprefix(depth).removeprefix(" ")
        if depth == flowing and body != "-- ":
            lines[-1][-1] = lines[-1][-1][:-1]
            lines[-1] += [joint, body]
        else:
            lines.append([f"{depth} " if depth else "", body])
        flowing = depth if body.endswith(" ") and body != "-- " else None
    return "\n".join("".join(parts) for parts in lines)


def _as_lines(text: str) -> str:
    text = re.sub(rf"\n *{_EDGE}", _EDGE, text)
    lines = re.sub(rf" *{_EDGE}[ {_EDGE}]*", "\n", text).split("\n")
    return "\n".join(line.strip(" ").replace("\xa0", " ").replace(_BREAK, "") for line in lines).strip("\n")


def _node_text(node: LexborNode, is_preformatted: bool) -> str:
    tag = node.tag
    if tag == "-text":
        text = node.text_content or ""
        return text if is_preformatted else re.sub(r"[ \t\r\n]+", " ", text)
    if tag in ("-comment", "style", "script", "title"):
        return ""
    style = node.attributes.get("style") or ""
    if re.search(r"display:\s*none", style):
        return ""
    if tag in ("br", "hr"):
        return f"{_BREAK}\n" if tag == "br" else f"{_EDGE}----{_EDGE}"
    if tag == "tr":
        text = _row([_as_lines(_node_text(cell, False)) for cell in node.iter()])
    else:
        text = "".join(_node_text(child, is_preformatted or tag == "pre") for child in node.iter(include_text=True))
    if tag in ("s", "strike", "del") or "line-through" in style:
        text = re.sub(rf"[^\s{_EDGE}][^\n{_EDGE}]*", r"~~\g<0>~~", text.replace("~~", ""))
    if tag == "blockquote":
        return _EDGE + "\n".join(f"> {line}" for line in _as_lines(text).split("\n")) + _EDGE
    if tag == "li":
        text = "- " + text.lstrip(f" {_EDGE}")
    return f"{_EDGE}{text}{_EDGE}" if tag in _BLOCKS else text


def _row(cells: list[str]) -> str:
    """A table that only lays out a page has one cell, or whole paragraphs in its cells."""
    is_grid = len(cells) > 1 and not any("\n" in cell for cell in cells)
    return f"| {' | '.join(cells)} |" if is_grid else _EDGE.join(cells)
